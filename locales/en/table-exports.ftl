table = The table

# Remarks on cells, such as “estimate” or “set aside”. Not grades.
marks = Marks

mark-columns-cell = Cell

# Such as “estimate” or “set aside”.
mark-columns-mark = Mark

mark-columns-cost = Cost
mark-columns-note = Note
scores = Scores, and what each cue adds
answers = Answers about what matters
answer = Answer

# A look-up is one action, such as a phone call, that reveals several values.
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

# A noun: the option that a strategy chooses.
strategy-columns-pick = Pick

stake = Stake: the cost of one unit of worth
chances-chart = Chart of the chances
gains-chart = Chart of the unknowns

# (cell)
gains-title = { $cell } adds most to the chance of choosing the best

# Percentage points.
# (points)
points = +{ $points } points

# A chart’s title.
none-qualifies = No option meets every must

# A chart’s title.
# (wanted: count, leaders)
likeliest-to-be-among = The likeliest to be in the best { $wanted }: { $leaders }

# A chart’s title. $leaders lists $count options.
# (leaders, count: count)
likeliest-to-be-best =
    { $count ->
        [one] { $leaders } has the highest chance of being best
       *[other] { $leaders } share the highest chance of being best
    }

# A strategy finds these options equally good.
# (names)
tie-between = Tie: { $names }

# What stands between the items of a list, where they may have commas of their own.
between-clauses = {"; "}
