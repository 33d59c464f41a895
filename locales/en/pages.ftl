# An axis: how many of a table's values are known.
known = Known cells

# The share of choices that are right.
accuracy = Accuracy

# The four rules of thumb, as the source abbreviates them: option imbalance or cue balance, acquire or restrict. Keep these.
rules-oi-acquire = OI-A
rules-cb-acquire = CB-A
rules-oi-restrict = OI-R
rules-cb-restrict = CB-R

# The names of decision strategies. This one adds up each value times its cue's weight.
strategies-wadd = Weighted additive
strategies-equal-weights = Equal weights

# Counts the cues that favour each option.
strategies-tallying = Tallying

# Takes the first option that two cues favour.
strategies-take-two = Take-two

# Follows the most important cue that favours one option. Keep the English if the literature does.
strategies-take-the-best = Take-the-best
strategies-own = Your strategy

# What an unknown value counts as, in a table's column “Unknown as”. So are the next three.
unknown-as-average = Average

unknown-as-best = Best

unknown-as-worst = Worst

unknown-as-not-good = Not good

# How many more values are known for one option than for the other.
option-imbalance = Option imbalance

# How many cues are known for both options.
cue-balance = Cue balance
