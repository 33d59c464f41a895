# A noun: an exercise in choosing.
page-title = Practice
page-question = Which strategy do you use?
help-choose-between-pairs = Choose between pairs of options with some values unknown.
help-at-the-end = At the end you see which strategy fits your choices best. You can pause at any time.
source = The experiment is from Canellas 2017, with 30 people. Its exact tasks are not published, so these follow its design. The flats, the buying and the fitting are ours.
how-cues-count = Cues with higher weights count more. Each has four evenly spaced, equally likely values.
start = Start
buying-question = Do you know what is worth finding out?
question = Which strategy do you use?
cues = The cues
cue = Cue
weight = Weight
design = The tasks cover all 13 combinations of option imbalance and cue balance with 2, 4, 6 or 8 known cells. Unless you buy cells, treating unknowns as average always gives the right answer. Treating them as best or worst misleads in about a third of tasks. Your answers stay on this device, so you can continue later.
start-again = Start again
another-run = Another run
marked-cells = Cells that a rule names
ask-estimates = Ask for an estimate of each unknown
class-help = Press Share, then Lesson, then “Make this an exercise”. Everyone gets these settings and the same tasks, and hands in a code at the end.
share-to-hand-in = To hand this run in, press Share and send the link.
open-earlier = Show their results
trial-file-button = CSV: a row for each task
trial-file-tasks = Tasks

# A label, completed by “Choose” or “Buy cells, then choose”.
kind = In each task
price = Price of a cell, in points

# The number of tasks.
length = Tasks

# The cover story that the tasks are dressed in.
story = Story
stories-flats = Flats
stories-naval-defence = Naval defence

# Your own story.
stories-your-own = Your own
own-question = Question
own-options-first-option = First option
own-options-second-option = Second option

# A field for a word such as “Worst”. The next is for one such as “Best”.
own-losing-end = Word for the end that loses
own-winning-end = Word for the end that wins
time-limit = Time limit
feedback = Show the right answer after each task
for-a-class = For a class

# A button.
pause = Pause
estimate-first = Estimate each unknown, and then choose.
acquire-note = A rule of thumb would find out a cell with a ★.
restrict-note = A rule of thumb would ignore a cell with a ★.

# A button: pay to see a value.
buy = Buy
out-of-time = Time ran out.

# The choice was correct.
right = Right.
wrong = Wrong.
next = Next task
see-results = See your results
fit-working-each-of-the = Each of the 12 candidates pairs a strategy with a way to fill in unknowns. We assume you follow one, and slip less than half the time. Below about 50 tasks several often fit, so compare their chances.
fit-working-the-weights-and = The weights and the estimate come from a logistic regression of the choices on the known values and on which were unknown. Running out of time counts as wrong. Our times are medians.
own-strategies = The chance that you used each strategy
class-strategies = The estimated share of the class that used each strategy
candidate-columns-strategy = Strategy
candidate-columns-chance = Chance
candidate-columns-choices-that-match = Choices that match it
strategies = Strategies
weights-title = How much each cue swayed the choices, ± one standard error

# An axis. sd is a standard deviation.
log-odds = Log odds for one sd
true-weights = True weights, to scale

# In a legend: the weights that were estimated from the choices.
fitted = Fitted
weights = Weights
percent-right = Percent right
seconds = Seconds

# A column of published figures.
published = Published
the-class = The class

# A table of how well each way of buying values did.
buying = Buying
buying-columns-who = Who
buying-columns-points = Points
buying-columns-cells = Cells

# A column: the share of choices that were correct.
buying-columns-right = Right

# A column: by how many points the student beat this row's buyer.
buying-columns-lead = Lead over it
buying-help = OI-A buys until both options are equally known, and CB-A until no cue is half known, starting with the heaviest cue. All rivals then choose by weighted additive. Leads are ± one standard error.
unlucky-advice = Buying nothing beat the advice here by luck. The advice pays on average, not every time.
class-question = Which strategies does the class use?
option-imbalance = Option imbalance is how many more values were known for one option than the other.
cue-balance = Cue balance is how many cues were known for both.
kinds-choose = Choose
kinds-buy = Buy cells, then choose
buyers-person = You
buyers-advice = The advice
buyers-oi-acquire = OI-A
buyers-cb-acquire = CB-A
buyers-nothing = Buying nothing
buyers-everything = Buying everything

# (count: count)
brief = You will see { $count } pairs, each with some values unknown.

# $price is a number of points.
# (price)
buying-brief = You earn your choice’s score, from 20 to 80 points. Finding out a value costs { $price }.

# (seconds: count)
timed-brief =
    { $seconds ->
        [one] You have { $seconds } second for each pair.
       *[other] You have { $seconds } seconds for each pair.
    }

# (task: count)
resume = Continue with task { $task }

# (task: count, count: count)
progress = Task { $task } of { $count }

# Under a cue's name: its weight, and the range of its values.
# (weight: count, worst, best)
cue-facts = weight { $weight } · { $worst } to { $best }

# $best and $other are the points of the better option and of the other.
# (option, best, other)
scores = { $option } scores { $best } against { $other }.

# (mean, error)
fitted-estimate = An unknown counted as { $mean } (standard error { $error }), where −1.3 is the worst value, 0 the average and +1.3 the best.

# (mean)
stated-estimate = The stated estimates averaged { $mean } on a scale from 20 to 80. The true mean is 50.

# (fewest: count)
map-caption =
    { $fewest ->
        [one] Published figures are in brackets. The smallest cell here has { $fewest } task.
       *[other] Published figures are in brackets. The smallest cell here has { $fewest } tasks.
    }

# All four have a decimal. $advice is points, and $advice_cells is cells.
# (points, cells, advice, advice_cells)
buying-finding = A task earned { $points } points on average, with { $cells } cells bought. The Bayesian advice earned { $advice } on the same tasks, with { $advice_cells }.

# Headings in a CSV file, with the next six. Keep them in lower case, with _ for a space.
heading-task = task

heading-known-cells = known_cells

heading-cells-bought = cells_bought

heading-chosen = chosen

heading-right = right

heading-seconds = seconds

heading-tasks = tasks

# The longest run, beside the choices 26 and 52.
# (tasks: count)
all-tasks = All { $tasks }

# No time limit.
no-time-limit = None

# A time limit, or the time that is left.
# (seconds: count)
in-seconds = { $seconds } s

# A strategy's name, and how it fills in unknown values. So are the next three.
# (strategy)
unknown-as-average = { $strategy }, unknown as average

# (strategy)
unknown-as-best = { $strategy }, unknown as best

# (strategy)
unknown-as-worst = { $strategy }, unknown as worst

# (strategy)
unknown-as-not-good = { $strategy }, unknown as not good

# $accuracy is a percentage.
# (accuracy, tasks: count)
own-accuracy =
    { $tasks ->
        [one] You were right in { $accuracy } of { $tasks } task.
       *[other] You were right in { $accuracy } of { $tasks } tasks.
    }

# (name, chance)
likeliest-strategy = Your likeliest strategy is “{ $name }” ({ $chance } chance).

# $names lists two or more strategies, already in quotes.
# (names, chance)
likeliest-strategies = Your choices fit { $names } alike ({ $chance } chance each).

# There are at least two people.
# (people: count, accuracy, error)
class-accuracy = These { $people } people were right in { $accuracy } of tasks (standard error { $error }).

# $share is a percentage of the people.
# (name, share)
commonest-strategy = The commonest strategy is “{ $name }”, at an estimated { $share } of them.

# $names lists two or more strategies, already in quotes.
# (names, share)
commonest-strategies = The commonest strategies are { $names }, at an estimated { $share } each.

right-by-imbalance = Percent right, by option imbalance

right-by-balance = Percent right, by cue balance

seconds-by-imbalance = Seconds, by option imbalance

seconds-by-balance = Seconds, by cue balance

# (runs: count)
earlier-class =
    { $runs ->
        [one] This holds { $runs } hand-in from a class.
       *[other] This holds { $runs } hand-ins from a class.
    }

# The title of a run. $kind is “Choose” or “Buy cells, then choose”.
# (kind, tasks: count, seed, seconds: count)
condition = { $kind }: { $tasks } tasks, seed { $seed }, { $seconds } s.

# A flat is an apartment.
flats-question = Which flat is better?

flat-a = Flat A

flat-b = Flat B

# The cues of a flat, with and without their units. Keep the units, since the numbers do not change.
rent-with-unit = Rent, €

commute-with-unit = Commute, min

flat-size-with-unit = Size, m²

noise-with-unit = Noise, dB

rent = Rent

commute = Commute

flat-size = Size

noise = Noise

# Columns: each cue's worst value, and its best.
flats-worst = Worst

flats-best = Best

# A target is an aircraft or a missile on a ship's radar.
naval-question = Which target is more dangerous?

target-a = Target A

target-b = Target B

# The cues of a target, with and without their units: knots, nautical miles and feet. Do not convert them.
speed-with-unit = Speed, kt

distance-with-unit = Distance, nmi

altitude-with-unit = Altitude, ft

target-size-with-unit = Size, m²

speed = Speed

distance = Distance

altitude = Altitude

target-size = Size

# Columns: each cue's safest value, and its most dangerous.
naval-safest = Safest

naval-most-dangerous = Most dangerous

# What is unknown of a target. All four may share one short line of a picture.
speed-unknown = speed?

distance-unknown = distance?

altitude-unknown = altitude?

size-unknown = size?

# (number: count)
numbered-cue = Cue { $number }

# (number: count, weight: count)
cue-with-weight = Cue { $number }, with weight { $weight }

# $values lists four numbers, with “or”.
# (values)
values-shown = Students see { $values }.

# Answers to “Cells that a rule names”, with the next two. $rule is an abbreviation, such as OI-A.
marking-none = Leave them alone

# (rule)
marking-highlight = Highlight those of { $rule }

# (rule)
marking-hide = Hide those of { $rule }

# The button “Buy”, as it is read aloud. $cell is such as “Rent for Flat A”.
# (cell)
buy-cell = Buy { $cell }
