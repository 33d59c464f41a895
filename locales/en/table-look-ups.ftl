could-matter = What to ask about each option
nothing-open = Nothing you can find out is likely to change the choice.

# A button.
copy = Copy

copy-all = Copy the list
enter-answers = Enter answers

# A heading. A look-up is one act, such as a call or a visit, that tells several values.
look-ups = Look-ups

costs = What finding out costs
costs-help = Use any unit. If one call gives several values, select their cells and add a look-up.
entry-help = Enter a value, a range such as 42-47, or a guess such as about 25. Leave the rest blank.
rest-in-grid = Enter the remaining values in the table.

# Spoken after the label “Name”.
# (number: count)
numbered = of look-up { $number }

# A line of a list to send to someone, who writes the answer after it.
# (cue)
line-to-ask = - { $cue }:

# (options: count)
more-in-copy =
    { $options ->
        [one] The copied list has { $options } more option.
       *[other] The copied list has { $options } more options.
    }

# “It” is a look-up.
nothing-to-tell = It has nothing more to tell.

# “It” is a look-up. $cells is such as “Rent and Size for Flat A”.
# (cells)
tells-you = It tells you { $cells }.

# $amount is such as “75 € in Rent”.
# (amount)
worth-in-money = That is worth about { $amount }.

# (gain)
worth-in-score = That adds { $gain } to the expected score of your choice.
