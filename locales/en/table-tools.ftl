no-scale = This cue has no scale yet. Enter another option’s value, or set its usual values.
curve = The chances at every value
weights = How far can each weight move?
weight-columns-cue = Cue
weight-columns-weight = Weight
weight-columns-lowered = Lowered
weight-columns-raised = Raised
weights-help = One weight moves at a time, from 0 to ten times the sum of all weights.
no-change = no change
changes = Changes since pinning
change-columns-what-changed = What changed
change-columns-pinned = Pinned
change-columns-now = Now
noise = Noise
stake = Stake
relations = Relations between cues
own-strategy = Your strategy
open-weights = Answers about open weights
look-ups = Look-ups
changed = changed
present = present
absent = absent
default = default
plan-title = Plan what to find out
validities = Use validities in place of weights
other-models = Use this table in another model
plan = The plan
for-the-plan = for the plan
budget-help = The most to spend. A look costs 1 unless you set its cost.
exact = This plan is exact: under your assumptions, none within the budget does better, or as well for less.
greedy = This plan is greedy: it follows the advice step by step and groups numbers into ranges, so its figures are rough. An exact plan needs at most about ten unknowns, each with a few levels.
question-first = Answer the question above first. It costs nothing.
all-steps = The steps as a list
step-columns-step = Step
step-columns-then = Then
start-again = Start again with the whole budget
and-then = And then?
back = Back a step
validity = validity
validity-help = Validity is how often the option that beats a cue’s cutoff is the better of two. Enter those you know.
naive-chances = Chances by naive Bayes
naive-gains = Gains by naive Bayes
naive-columns-chance-of-being = Chance of being best
naive-columns-by-validities = By validities
naive-columns-by-weights = By weights
naive-source = Naive Bayes (Lee and Cummins 2004) assumes independent cues, so related ones make it too sure. We extended it to unknowns and more than two options. It does not affect the advice.

# (cells: count)
too-large = This is drawn for tables of up to { $cells } cells.

# (cue)
times-as-much = { $cue }, times what it is now

# (outcome, step: count)
leads-to = { $outcome }: step { $step }
