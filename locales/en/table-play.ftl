title = Step by step
strategy = Strategy
board = What the strategy has seen
back = Back
step = Next look
play = Play
pause = Pause
again = Start again
out = out
not-seen = {" not looked at"}
never-seen = It never saw the shaded ones.
musts-first = An option that fails a must is out from the start.
comparison = All strategies on this table
comparison-columns-strategy = Strategy
comparison-columns-picks = Picks
comparison-columns-cells-needed = Cells needed
disagree = Show me a table where they disagree
dividing-title = Made-up flats on which the strategies disagree
none-found = No such table turned up. Try again.

# (most: count)
too-large = This works for tables of up to { $most } cells.
