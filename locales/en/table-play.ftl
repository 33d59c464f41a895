title = Step by step
strategy = Strategy
board = What the strategy has seen

# A button: one step back.
back = Back

# A button: the strategy looks at its next cells.
step = Next look

# A button, as on a video player.
play = Play

pause = Pause
again = Start again

# Under an option that the strategy has dropped.
out = out

# Of an option or a cell that the strategy has not looked at.
not-seen = not looked at

# “It” is the strategy, and the shaded ones are cells.
never-seen = It never saw the shaded ones.

musts-first = An option that fails a must is out from the start.
comparison = All strategies on this table
column-strategy = Strategy

# A column’s heading: the option that each strategy picks.
column-picks = Picks

column-cells-needed = Cells needed

# A button. “They” are the strategies.
disagree = Show me a table where they disagree

dividing-title = Made-up flats on which the strategies disagree
none-found = No such table turned up. Try again.

# (most: count)
too-large = This works for tables of up to { $most } cells.

# Under an option’s name. The total is the sum of its scores.
# (score)
status-total = total { $score }

# Under an option’s name.
status-chosen = chosen

# Under the name of an option that is level with another.
status-tied = tied

# Under an option’s name. The total is the sum of its scores.
# (score)
status-chosen-with-total = chosen, total { $score }

# Under an option’s name. The total is the sum of its scores.
# (score)
status-tied-with-total = tied, total { $score }

# “It” is the strategy, here and below.
# (option, good: count)
counts-good-values =
    { $good ->
        [one] It looks at every value of { $option }, and counts { $good } good one.
       *[other] It looks at every value of { $option }, and counts { $good } good ones.
    }

# (option, sum)
adds-scores-shown = It looks at { $option }. The weighted scores under its values add up to { $sum }.

# (option, sum)
adds-weighted-scores = It looks at { $option }, whose weighted scores add up to { $sum }.

# (option, sum)
adds-scores = It looks at { $option }, whose scores add up to { $sum }.

weighted-additive-agrees = Weighted additive, which weighs everything, agrees.

# (options)
weighted-additive-picks = Weighted additive, which weighs everything, picks { $options }.

# “Makes up” means invents. “Undo” is a button.
# (strategy)
disagree-help = This makes up three flats on which “{ $strategy }” and “Weighted additive” disagree. Undo brings your table back.
