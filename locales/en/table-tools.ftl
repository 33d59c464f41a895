no-scale = This cue has no scale yet. Enter another option’s value, or set its usual values.
curve = The chances at every value
weights = How far can each weight move?
weight-columns-cue = Cue
weight-columns-weight = Weight

# A column: what happens if the weight is lowered.
weight-columns-lowered = Lowered

# A column: what happens if the weight is raised.
weight-columns-raised = Raised

weights-help = One weight moves at a time, from 0 to ten times the sum of all weights.
no-change = no change
changes = Changes since pinning
change-columns-what-changed = What changed

# A column: the value in the pinned version of the table.
change-columns-pinned = Pinned

change-columns-now = Now
noise = Noise

# What one unit of worth is worth, in the units of cost.
stake = Stake

relations = Relations between cues
own-strategy = Your strategy
open-weights = Answers about open weights
look-ups = Look-ups

# In a table of differences, said of any part of the table.
changed = changed

# In a table of differences: this version has it.
present = present

# In a table of differences: this version lacks it.
absent = absent

# In a table of differences: the setting was left as it comes.
default = default

plan-title = Plan what to find out
validities = Use validities in place of weights
other-models = Use this table in another model
plan = The plan

# A screen reader says this after the label “Budget”.
for-the-plan = for the plan

budget-help = The most to spend. A look costs 1 unless you set its cost.
exact = This plan is exact: under your assumptions, none within the budget does better, or as well for less.
greedy = This plan is greedy: it follows the advice step by step and groups numbers into ranges, so its figures are rough. An exact plan needs at most about ten unknowns, each with a few levels.
question-first = Answer the question above first. It costs nothing.
all-steps = The steps as a list
step-columns-step = Step
step-columns-then = Then
start-again = Start again with the whole budget

# A button that follows one branch of the plan.
and-then = And then?

back = Back a step

# A screen reader says this after the label of a cue’s field.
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

# An axis, of factors such as 0.5 and 2.
# (cue)
times-as-much = { $cue }, times what it is now

# (outcome, step: count)
leads-to = { $outcome }: step { $step }

# The label of an axis or a field, as in “Rent, £”.
# (name, unit)
name-and-unit = { $name }, { $unit }

# A chart’s title. Each argument names the options chosen there.
# (low, high)
choices-at-ends = At low values: { $low }. At high ones: { $high }

# A chart’s title: at low and at high values.
# (option)
leads-at-both-ends = { $option } leads at both ends

# A chart’s title. Each argument names an option.
# (low, high)
leaders-differ-at-ends = { $low } leads at low values, { $high } at high ones

# $name is a cell or a cue.
# (name)
no-break-even = { $name } can change the choice, but at no single break-even value.

# $name is a cell or a cue.
# (name)
no-value-matters = No usual value of { $name } would change the choice.

# (name, options)
choice-once-known = Once { $name } is known, the choice is { $options }, whatever its value.

# (name)
none-once-known = Once { $name } is known, no option meets every must, whatever its value.

# In a table: the weight at which the choice changes, and what it changes to.
# (weight, choice)
at-weight = at { $weight }: { $choice }

# (cue, new, old, options)
weight-changes-choice = The choice is most sensitive to { $cue }: a weight of { $new } instead of { $old } makes it { $options }.

# (cue, new, old)
weight-leaves-none = The choice is most sensitive to { $cue }: a weight of { $new } instead of { $old } leaves no option.

no-weight-matters = No single weight can change the choice.

# A cell’s value, and how it is marked.
# (value)
value-set-aside = { $value }, set aside

# A cell’s value, and how it is marked.
# (value)
value-unobtainable = { $value }, unobtainable

# (budget)
no-look-helps = With { $budget } to spend, no look helps.

# (options)
choose = Choose { $options }.

# (budget, before, after, cost)
plan-raises = With { $budget } to spend, this plan raises your chance of choosing the best from { $before } to { $after }, and costs { $cost } on average.

# (budget, before, after, cost)
plan-raises-roughly = With { $budget } to spend, this plan raises your chance of choosing the best from { $before } to about { $after }, and costs { $cost } on average.

# A step of a plan. $action is the user’s name for a look-up, such as “Call the agent”.
# (action, cell)
look-up-for = { $action }, for { $cell }.

# (cell)
same-look-up = The same look-up also tells you { $cell }.

# (cell)
find-out = Find out { $cell }.

# Follows the last step that a long plan lists.
go-on = Go on from there.

stop-with-none = Stop, since no option meets every must.

# (options, chance)
stop-and-choose = Stop, and choose { $options } ({ $chance }).

# Each range-… is what a look may turn up. It is the $outcome of other messages.
# (from, to)
range-closed = { $from } to { $to }

# (from, to)
range-without-top = { $from } to under { $to }

# (from, to)
range-without-bottom = over { $from } to { $to }

# (from, to)
range-open = over { $from } to under { $to }

# (value)
range-or-more = { $value } or more

# (value)
range-over = over { $value }

# (value)
range-or-less = { $value } or less

# (value)
range-under = under { $value }

range-any = any value

# “If over £500 (40%):”. The next step of the plan follows.
# (outcome, chance)
if-found = If { $outcome } ({ $chance }):

# What a screen reader calls the button “And then?” of one outcome.
# (outcome)
and-then-after = And then? { $outcome }

# (cell, outcome)
suppose = Suppose that { $cell } is { $outcome }.

# The first step of the plan follows.
first-step = First:

# (number: count, step)
numbered-step = { $number }. { $step }

# (looks: count)
paths-stop =
    { $looks ->
        [one] The plan is long, so some paths stop after { $looks } look until you enter values.
       *[other] The plan is long, so some paths stop after { $looks } looks until you enter values.
    }

# “Its” is the plan’s.
only-listed-steps-count = Its figures count only the listed steps.

# (spent, budget, left)
spent-so-far = You have spent { $spent } of { $budget }, leaving { $left }.

# (option, chance)
leads-by-validities = By validities, { $option } leads with { $chance }.

# (cell)
find-out-next = Find out { $cell } next.

# A field for a cue’s validity.
# (cue)
cue-in-percent = { $cue }, %

# The cost of finding out a value.
# (cell)
cost-of = Cost of { $cell }

# A row’s name. $setting is a label, such as “Weight”, and may be set off by a colon or brackets.
# (setting, cue)
setting-of = { $setting } for { $cue }

# A button that opens the table in another model.
staircase-name = A staircase of cues

staircase-help = Read the cues one by one, and stop at a chosen confidence.

# A button that opens the table in another model.
race-name = A race of options

race-help = Race the options as competing accumulators.

# A button that opens the table in another model.
situations-name = Stored situations

situations-help = Match new readings to the rows, for up to 30 options and 12 cues.

# A button that opens the table in another model.
goals-name = Two goals

goals-help = Tag each cue local or global, and see which options can ever win.
