page-title = Rapid planning
page-question = What kind of situation is this?
help-under-time-pressure = Under time pressure, experts recognise a situation and do what usually works. This page matches noisy readings to stored situations.
help-the-other-parts = The other parts weigh the task in hand against the wider aim.
source = The structure is from Dodd, Moffat and Smith 2006, after Klein 1997 and West and Harrison 1997. The formulas and numbers are ours, so they are no evidence for the theory.

# One measurement of a cue.
reading = Reading
alarm = Alarm
track-columns-step = Step
track-columns-reading = Reading
track-columns-estimate = Estimate

# A column: the standard deviation of the estimate.
track-columns-its-sd = Its sd
map-title = The line is the estimate so far, and each patch is a known situation
trail = Estimates so far
forecast = Forecast
map = The map
situation-column = Situation
fill = Put an estimate in a cue table
readings-in = Readings so far
question = What is happening, and what should you do?
readings = The readings
story = A commander has no time to compare options. They watch a few cues, recognise the situation, and do what usually works.
suggestion = Press Play. How many readings does it take to recognise the situation?

# A label: what is compared with the situations, “The estimate” or “The forecast”.
match-by = Match
monitor = Watch for sudden changes
noise = Noise of a reading, % of the situations’ range
stored = The stored situations
cues = The cues
from-table = Situations from a cue table
working-each-cue-is = Each cue is tracked as a level and a slope, and older readings count for less. A surprise sets off an alarm, and the estimate jumps towards the new readings. The forecast looks three steps ahead. Cues are scaled to the stored situations’ range, so units do not matter.
working-a-situation-is = A situation is recognised at a chance of 80%. If none fits well, nothing is recommended. If the likeliest situation’s action scores under 0.5 on the two goals, other situations with a chance of 5% or more are tried.

# A noun: how well a situation fits the readings.
how-well-matched = Match
least-bad = None fits; these shares only rank the misfits
match-title = How well each situation matches
unfamiliar = Nothing stored fits, so no action is recommended.
nothing-read = Nothing has been read yet, so no situation is recognised.
no-action = No other likely situation has an action that would meet them.
local-outcome = Local outcome
global-outcome = Global outcome

# A field's label: the margin around a typical value.
spread = Give or take

# What to do in a new situation. It stands for $action in the message `recognised`.
new-action = wait
add-situation = Add a situation
add-cue = Add a cue
add-action = Add an action
use-rows = Use its rows as situations
too-large = This page takes up to 30 situations and 12 cues.

# Three labels, with the next two: which estimate goes into which cell of the table.
fill-from = Tracked cue
fill-option = For the option
fill-cue = Into the cue
nothing-to-fill = This needs a tracked cue with readings, and a cue of numbers in the table.
filled-note = A copy, with one cell filled from a tracked cue.
with-error = Use its sd as the reading error of that whole cue
hull-title = An option below the line never wins, whatever the priority
local-score = Local score
global-score = Global score
can-win = Can win
never-wins = Never wins
two-scores = Two scores
option = Option
priority = Priority of the local goal, %
score-options = Score its options
doubt = Doubt about the risky actions
the-actions = The actions

# The local goal is the task in hand, and the global goal is the wider aim.
local = Local
global = Global
actions-question = Which action is best when your goals pull apart?
actions-story = Tanks hidden on a ridge have a local goal: to delay an advance. Then a landing to the west threatens the global goal.
actions-suggestion = Change the priority of the local goal. Where does the best action switch?
table-story = Each cue serves either the local goal (the task in hand) or the global goal (the wider aim).
options-from-table = Options from a cue table
actions-working = An outcome is worth little below your target, and almost its full value above it. Doubt pulls every score towards ½, which hurts a promising action and helps a poor one.
plane-title = The winning action at each priority and doubt
priority-axis = Priority of the local goal
doubt-axis = Doubt

# A chart of priority against doubt.
plane = The plane
area-columns-action = Action
area-columns-share = Share of the plane that it wins
action-columns-action = Action
action-columns-local = Local
action-columns-global = Global
action-columns-expected-utility = Expected utility
goals-question = When goals conflict, is the middle way best?
goals-situation = More force serves the local goal, but harms the global one. The curve combines both, so its hilltops are the good decisions.
goals-suggestion = Change the force that the local goal needs, until one hill splits in two.
weight = Weight of the local goal, %
local-centre = Force that the local goal needs
global-centre = Force that the global goal allows

# A label, completed by “A ramp” or “A bell”, the shapes of a curve.
shape = Each goal is
widths = Tolerance and uncertainty
goals-working = With ramps, force helps one goal and harms the other. With bells, each goal has an ideal amount. Staying on a hill until it vanishes is called hysteresis. Uncertainty flattens the curves, and can merge two hills.

# An axis: how much military force is used.
force = Degree of force
landscape-title = Someone who only adjusts their last decision stays on its hill
utility = Expected utility
both = Both goals

# In a legend: the decision that is being kept to.
held = Held
fresh = A fresh choice
loop-title = The held decision, as the weight rises and falls
weight-axis = Weight of the local goal

# In a legend: while the weight rises, and while it falls.
rising = Rising
falling = Falling
fork-title = The hilltops, as the goals move apart
separation = Gap between the goals
hilltops = Hilltops
indifferent = It makes no difference: what one goal gains, the other loses.
landscape = The landscape
hysteresis-loop = The loop

# A chart in which one line splits in two.
fork = The fork
parts-situation = The situation
parts-actions = Actions
parts-goals = Conflicting goals

# A button that plays the readings one by one.
play = Play
pause = Pause
by-estimate = The estimate
by-forecast = The forecast
shapes-ramp = A ramp
shapes-bell = A bell

# sd is standard deviations.
# (cue)
track-title = { $cue }, ± two sd

# $best and $second are situations, and $chance is a percentage.
# (best, chance, second, cue)
ambiguous = It is unclear: “{ $best }” ({ $chance }) leads “{ $second }”. Find out more about { $cue }, or prepare for both.

# $name is a situation. $action is the user's own verb phrase, such as “wait”: put it in quotes or after a colon if your grammar needs that.
# (name, chance, action)
recognised = This is “{ $name }” ({ $chance }), so { $action }.

# $names lists two or more situations, already in quotes.
# (names, chance, cue)
level = It is unclear: { $names } are level, at { $chance } each. Find out more about { $cue }.

# $name is a situation. $action is the user's own verb phrase, such as “wait”: put it in quotes or after a colon if your grammar needs that.
# (name, chance, action)
would-fail = This is “{ $name }” ({ $chance }), but to { $action } would fail your goals.

# $name is a situation. $action is the user's own verb phrase, such as “wait”: put it in quotes or after a colon if your grammar needs that.
# (name, chance, action)
second-thought = It could also be “{ $name }” ({ $chance }), so { $action }.

# (cue)
readings-of = Readings of { $cue }, with ? for a gap

# (name)
remove = Remove { $name }

# (number: count)
action-in = What to do in situation { $number }

# (number: count)
situation = Situation { $number }

# (number: count)
cue = Cue { $number }

# (name)
is-risky = { $name } is risky

# (number: count)
action = Action { $number }

# What to do in the situation $name. It stands for $action in the message `recognised`.
# (name)
treat-as = treat it as { $name }

# A button. “It” is a cell of the table.
# (level, sd)
fill-with = Fill it with { $level } ± { $sd }

# (force)
compromise = Yes: the best compromise is a force of { $force }.

# (force)
one-sided = No: one goal has its way, at a force of { $force }.

# (force)
extreme = No: the best force lies at an extreme ({ $force }).

# All four are degrees of force.
# (low, high, held, fresh)
split = No: the middle is worse than the hills at { $low } and { $high }. You hold { $held }; a fresh choice would be { $fresh }.

# $weight is a percentage.
# (weight)
effective = Force affects the goals unequally, so the local one really counts for { $weight }.

local-tolerance = Local goal’s tolerance

local-uncertainty = Local goal’s uncertainty

global-tolerance = Global goal’s tolerance

global-uncertainty = Global goal’s uncertainty

# $name is a situation. $action is the user's own verb phrase, such as “wait”: put it in quotes or after a colon if your grammar needs that.
# (name, action)
only-one-recognised = This is “{ $name }” (the only one stored), so { $action }.

# $name is a situation. $action is the user's own verb phrase, such as “wait”: put it in quotes or after a colon if your grammar needs that.
# (name, action)
only-one-would-fail = This is “{ $name }” (the only one stored), but to { $action } would fail your goals.

# (name)
best-option = At this priority, { $name } is best.

# $names lists two or more options.
# (names)
level-options = At this priority, { $names } are level.

# (options: count, losers: count)
losing-options = Of the { $options } options, { $losers } can never win.

# (name, utility)
best-action = The best action is “{ $name }”, with an expected utility of { $utility }.

# $names lists two or more actions, already in quotes.
# (names, utility)
level-actions = { $names } are level, with an expected utility of { $utility } each.
