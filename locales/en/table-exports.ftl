table = The table
marks = Marks
mark-columns-cell = Cell
mark-columns-mark = Mark
mark-columns-cost = Cost
mark-columns-note = Note
scores = Scores, and what each cue adds
answers = Answers about what matters
answer = Answer
look-ups = Look-ups
look-up-columns-look-up = Look-up
look-up-columns-cost = Cost
look-up-columns-cells = Cells
assumptions = Assumptions
gains = What each unknown is worth
gain-columns-option = Option
gain-columns-cue = Cue
gain-columns-probability-gain = Probability gain
gain-columns-information-gain-bits = Information gain, bits
gain-columns-worth-gain = Worth gain
gain-columns-cost = Cost
strategy-columns-strategy = Strategy
strategy-columns-pick = Pick
stake = Stake: the cost of one unit of worth
chances-chart = Chart of the chances
gains-chart = Chart of the unknowns

# (cell)
gains-title = { $cell } adds most to the chance of choosing the best

# (points)
points = +{ $points } points
