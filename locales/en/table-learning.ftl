prompt = Drop a CSV or XLSX file here, with a row of cues and an outcome for each past case. It stays out of your saved work and links.
try-example = Try made-up cases
example-name = Past flats (made up)
outcome = Outcome
outcome-help = The outcome says how well each case turned out.
cues = Learn from these cues. Untick any that give the outcome away.
learned = What was learned
cue-columns-cue = Cue

# A column: which end of the cue is better.
cue-columns-better = Better

cue-columns-weight = Weight
cue-columns-validity = Validity
cue-columns-discrimination = Discrimination
cue-columns-usual-values = Usual values

# A column: the share of cases in which the cue is known.
cue-columns-known-in = Known in

cue-help = Discrimination is how often a cue tells two cases apart. Validity is how often it alone is then right. Weight and direction allow for the other cues.

# In place of a validity that cannot be worked out.
undefined = undefined

adopt = Use in my table
pick = Pick options from this file
search = Search by name
with-values = Compare these
without-values = Compare with values unknown
pick-help = Tick two or more to start a table with this model. Undo brings yours back.
race = Is the advice any good?
race-help = Race the advice against other ways of searching, on unseen cases.
race-method = In each of ten splits, half the cases train a model and the rest supply 100 tasks, with a quarter of the cells known. Every policy plays the same tasks at your table’s costs, and chooses the leader. Error bars show one standard error, which is too small because the splits share cases. Canellas 2017 proposed this comparison, and we designed it.
options-in-a-task = Options in a task

# A noun: how many values may be looked at.
looks = Looks

# A label, before a choice of “The learned model” and “A bare table”.
knowledge = The advice has

start = Start the race
with-gains = Also draw the three gains
cost = Mean cost of the looks

# An axis: the share of tasks in which the best option was chosen.
accuracy = Chose the best

race-chart = Accuracy against cost
race-result = The race after the last look

# A way of choosing what to look at next.
race-columns-policy = Policy

race-columns-chose-the-best = Chose the best
race-columns-cost = Cost
race-columns-advices-lead-points = Advice’s lead, points
race-columns-its-standard-error = Its standard error
knows-the-model = The learned model
knows-a-bare-table = A bare table

# (columns)
columns-left-out = Left out: { $columns }. To use a column of words, add a cue of that name with all its words in order.

# $share and $fitted are percentages. “Its own cases” are those that it learned from.
# (share, fit, cases: count, fitted)
tested = Of two unseen cases, the model picks the better { $share } of the time (R² { $fit }). On its own { $cases } cases it gets { $fitted }. Guessing gets 50%.

# $fitted is a percentage.
# (fitted, cases: count)
untested =
    { $cases ->
        [one] The model picks the better of two of its own cases { $fitted } of the time. { $cases } case is too few to test it on others.
       *[other] The model picks the better of two of its own cases { $fitted } of the time. { $cases } cases are too few to test it on others.
    }

# Which end of a cue is better, such as “Higher”: beside the other cues, and taken alone.
# (together, alone)
better-alone = { $together } (alone: { $alone })

# How many cases have a value, as in “40% Yes”.
# (share, value)
share-with-value = { $share } { $value }

# A cue’s usual value, which is a word such as “Good”.
# (value)
about = about { $value }

# (cues, count: count)
model-lacks =
    { $count ->
        [one] The model lacks { $cues }, which gets weight 0.
       *[other] The model lacks { $cues }, which get weight 0.
    }

model-is-in-use = Your table uses this model. Each unknown cell shows its estimate and spread.

no-column-matches = No column name matches your cues. Rename your cues, or pick options from this file.

# (cues: count)
cues-shared = Your table has { $cues } of these cues.

# (cues: count)
cues-added =
    { $cues ->
        [one] { $cues } cue will be added.
       *[other] { $cues } cues will be added.
    }

no-name-matches = No name matches.

# Of past cases.
# (shown: count, all: count)
first-of-many = These are the first { $shown } of { $all }. Search for others.

# Each policy-… names a way of choosing what to look at next.
policy-advice = The advice

policy-random = Random

policy-best-cue-first = Best cue first

policy-probability-gain = Probability gain

policy-information-gain = Information gain

policy-worth-gain = Worth gain

# The first sentence of a chart’s title.
beats-random = The advice beats random looks.

# The second sentence. “It” is the advice, and “completing a cue” is a rule of thumb.
beats-rule = It beats completing a cue (CB-A).

# The first sentence of a chart’s title.
loses-to-random = The advice loses to random looks.

# The second sentence. “It” is the advice, and “completing a cue” is a rule of thumb.
loses-to-rule = It loses to completing a cue (CB-A).

# The first sentence of a chart’s title.
level-with-random = The advice is level with random looks.

# The second sentence. “It” is the advice, and “completing a cue” is a rule of thumb.
level-with-rule = It is level with completing a cue (CB-A).

# $random and $rule are leads in percentage points, such as “+4.0 ± 1.2”.
# (looks: count, share, random, rule)
race-outcome =
    { $looks ->
        [one] After { $looks } look the advice chose the best in { $share } of tasks: { $random } points against random looks, and { $rule } against CB-A.
       *[other] After { $looks } looks the advice chose the best in { $share } of tasks: { $random } points against random looks, and { $rule } against CB-A.
    }
