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
marking-label = Cells that a rule names
ask-estimates = Ask for an estimate of each unknown
class-help = Press Share, then Lesson, then “Make this an exercise”. Everyone gets these settings and the same tasks, and hands in a code at the end.
share-to-hand-in = To hand this run in, press Share and send the link.
open-earlier = Show their results
trial-file-csv-a-row = CSV: a row for each task
trial-file-tasks = Tasks
kind = In each task
price = Price of a cell, in points
length = Tasks
story = Story
stories-flats = Flats
stories-naval-defence = Naval defence
stories-your-own = Your own
own-question = Question
own-options-first-option = First option
own-options-second-option = Second option
own-ends-word-for-the = Word for the end that loses
own-ends-word-for-the-2 = Word for the end that wins
time-limit = Time limit
feedback = Show the right answer after each task
for-a-class = For a class
pause = Pause
estimate-first = Estimate each unknown, and then choose.
acquire-note = A rule of thumb would find out a cell with a ★.
restrict-note = A rule of thumb would ignore a cell with a ★.
buy = Buy
out-of-time = Time ran out.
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
log-odds = Log odds for one sd
true-weights = True weights, to scale
fitted = Fitted
weights = Weights
percent-right = Percent right
seconds = Seconds
published = Published
the-class = The class
buying = Buying
buying-columns-who = Who
buying-columns-points = Points
buying-columns-cells = Cells
buying-columns-right = Right
buying-columns-lead-over-it = Lead over it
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

# (price)
buying-brief = You earn your choice’s score, from 20 to 80 points. Finding out a value costs { $price }.

# (seconds)
timed-brief = You have { $seconds } seconds for each pair.

# (task)
resume = Continue with task { $task }

# (task, count)
progress = Task { $task } of { $count }

# (weight, worst, best)
cue-facts = weight { $weight } · { $worst } to { $best }

# (seconds)
seconds-left = { $seconds } s

# (option, best, other)
scores = { $option } scores { $best } against { $other }.

# (mean, error)
fitted-estimate = An unknown counted as { $mean } (standard error { $error }), where −1.3 is the worst value, 0 the average and +1.3 the best.

# (mean)
stated-estimate = The stated estimates averaged { $mean } on a scale from 20 to 80. The true mean is 50.

# (fewest)
map-caption = Published figures are in brackets. The smallest cell here has { $fewest } tasks.

# (points, cells, advice, advice_cells)
buying-finding = A task earned { $points } points on average, with { $cells } cells bought. The Bayesian advice earned { $advice } on the same tasks, with { $advice_cells }.
