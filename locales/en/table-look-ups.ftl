could-matter = What to ask about each option
nothing-open = Nothing you can find out is likely to change the choice.
copy = Copy
copy-all = Copy the list
enter-answers = Enter answers
look-ups = Look-ups
costs = What finding out costs
costs-help = Use any unit. If one call gives several values, select their cells and add a look-up.
entry-help = Enter a value, a range such as 42-47, or a guess such as about 25. Leave the rest blank.
rest-in-grid = Enter the remaining values in the table.

# (number: count)
numbered = of look-up { $number }
