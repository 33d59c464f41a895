page-title = Trees
page-question = Can a few questions judge a case?
help-read-a-fast = Read a fast-and-frugal tree from the top, and stop at the first answer that leads to a decision.
help-the-tree-learns = “The tree” learns from past cases, which can be your own. “One case” takes you through its questions.
contraception = Contraceptive use, at the published cutoffs
contraception-credit = Counts of 1,473 women from the 1987 Indonesian summary: Tjen-Sien Lim, UCI Machine Learning Repository (CC BY 4.0).
noise-class = Noise
signal-class = Signal
use-data = Build a tree from data instead
from-data = A tree from data
data = Data
source = Martignon, Katsikopoulos and Woike 2008; Phillips, Neth, Woike and Gaissmaier 2017 (FFTrees); Canellas 2017. The rules for unknowns and the exact search are ours.
signal = Which class is the signal, the one to detect?
choose = Choose
method = Method
most-nodes = Most questions (nodes)
held-out = Rows held out, %
at-unknown = At an unknown value
building = How it is built
costs = Costs
by-cost = Choose the tree that costs least
cost = cost
miss = A miss
false-alarm = A false alarm
cue-costs = Enter each cue’s cost in the same unit. The exact search uses these to build a tree, and the other methods only to choose one.
or = {" or "}
picture-columns-question = Question
picture-columns-answer = Answer
picture-columns-decision = Decision
tally-columns-right = Right
tally-columns-wrong = Wrong
tree = The tree
up = Move up
down = Move down
remove = Remove
edit = Change the tree
add = Add a node
set-by-hand = This tree was set by hand.
rebuild = Build one from the data
exit-label = Exit
cue = Cue
holds = It holds
cutoff = Cutoff
no-counts = The tree. With no cases here, it has no counts
in-words = The tree in words
candidates = Choose among the candidates
stress = When cues are misread or missing
each-cue = Each cue alone
question = Can a few questions judge a case?
suggestion = Allow only one question. How much accuracy does that lose?
own-suggestion = Under “Change the tree”, flip an exit. Which mistake becomes more common?
situation = A nurse must sort patients into two classes, quickly and from memory. A fast-and-frugal tree asks a few questions, and each can end the decision.
working-every-question-has = Every question has an exit. Balanced accuracy counts signal and noise equally, and frugality is the mean number of questions asked.
working-d-comes-from = d′ comes from the hit and false-alarm rates. If a count is 0, a quarter is added to all four. An unknown at the last node gives the commoner class.
working-a-tree-looks = A tree looks too good on its training rows, especially after an exact search. Judge it by the held-out rows, unless you have tuned it to those too.
not-available = not available
detection-title = A tree’s counts
open-detection = Open these counts in signal detection
balanced-accuracy = Balanced accuracy
hits = Hits
misses = Misses
false-alarms = False alarms
correct-rejections = Correct rejections
d-prime = d′
frugality = Frugality
undecided = Undecided
cost-of-case = Cost of a case
results = Results
figure = Figure
training-rows = Training rows
held-out-rows = Held-out rows
regression-held-out = Regression, held out
roc-title = More signal exits catch more signals, and raise more false alarms
false-alarm-rate = False-alarm rate in training
hit-rate = Hit rate in training
built-trees = Candidates
regression = Logistic regression
on-show = On show
own-tree = Your tree
show = Show
candidate-table = The candidates’ balanced accuracy
candidate-columns-tree = Tree
candidate-columns-nodes = Nodes
candidate-columns-training = Training
candidate-columns-held-out = Held out
candidate-columns-frugality = Frugality
cost-column = Cost
misread = When answers are misread
misread-chance = Chance that each answer is the wrong one
missing = When values are missing
missing-chance = Chance that each value is unknown
stress-help = These are exact averages, on the held-out rows if there are any. Each reading goes wrong independently.
split-columns-best-test-for = Best test for signal
split-columns-balanced-accuracy = Balanced accuracy
split-columns-known-in = Known in
new-case = New case
path = This case’s path through the tree
walk-question = What must you ask about this case?
walk-situation = You know nothing about this case yet. The tree names the fact that it needs next.
walk-suggestion = Answer until the tree decides. Then answer differently for a new case.
walk-working = The tree asks only for values that could matter. If you cannot find one out, it follows the setting “At an unknown value”.
pass-over = I cannot find it out
passed-over = Not to be had
unknown = Unknown
other = Something else
score = Score
states = States
state-counts-two = Two
state-counts-three = Three
threshold = Threshold
linear-question = Is a tree really so different from adding up?
linear-situation = A tree stops early and adds nothing up. But suppose that each question outweighed all later ones together.
weights = Weights
weight-columns-question = Question
weight-columns-answer-that-counts = Answer that counts
weight-columns-weight = Weight
scores = Scores
linear-working-each-weight-is = Each weight is a quarter of the one before, so later answers never outweigh an earlier one. The threshold adds up the weights of the last node and the nodes with a noise exit. Flipping an exit only moves the threshold.
linear-working-an-unknown-that = An unknown that scores ½ takes its node’s exit, or gives noise at the last node.
chance = Chance of being best
find-out = Find it out
back = Back
open-table = Open in the cue table
cascade-title = A round of the cascade
cascade-note = Each cue is a tree’s verdict on a made-up flat.
cascade-question = How do judging, deciding and acting feed each other?
cascade-situation = Three trees judge three made-up flats, and their verdicts fill a cue table. A tree that lacks a fact leaves its cell unknown.
verdicts = Verdicts
facts = Facts
cascade-source = Canellas 2017 sketches such cascades, without results. This one is our illustration, and gives each undecided verdict an even chance.
parts-tree = The tree
parts-walk = One case
parts-linear = As a sum
parts-cascade = Cascade
methods-ifan = Rank the cues once (ifan)
methods-dfan = Rank them at each node (dfan)
methods-max = Most valid first (max)
methods-zigzag = Alternate the exits (zigzag)
methods-exact = Exact search for the best fit
unknowns-skip = Go on to the next node
unknowns-exit = Take the node’s exit
unknowns-ask = Stop, undecided
answers-false = No
answers-true = Yes
is-number-false = Yes or no
is-number-true = A number

# (criterion, class)
class = { $criterion }: { $class }

# (column)
split-column = The column { $column } says which rows are held out.

# (cue, words)
among = { $cue } is { $words }

# (cue, cutoff)
above = { $cue } above { $cutoff }

# (cue, cutoff)
at-most = { $cue } at most { $cutoff }

# (name)
otherwise = Otherwise, “{ $name }”.

# (right, wrong)
tally = { $right } right, { $wrong } wrong

# (number)
new-question = Question { $number }

# (number)
remove-node = Remove node { $number }

# (name)
points-to = Points to “{ $name }”

# (rows, accuracy, questions)
held-out-finding = On { $rows } held-out rows, this tree has a balanced accuracy of { $accuracy }, asking { $questions } questions on average.

# (rows, accuracy, questions)
fitted-finding = On its { $rows } training rows, this tree has a balanced accuracy of { $accuracy }, asking { $questions } questions on average.

# (accuracy)
rival-finding = Logistic regression on every cue has { $accuracy }.

# (rows)
held-out-title = Where the { $rows } held-out rows leave the tree

# (rows)
fitted-title = Where the { $rows } rows leave the tree

# (number)
candidate = Tree { $number }

# (known, rows)
known-in = { $known } of { $rows }

# (name, asked, count)
decided = Decide “{ $name }”. That took { $asked } of the tree’s { $count } questions.

# (cue)
needs = Find out “{ $cue }” next.

# (cue, name)
needs-or-skip = Find out “{ $cue }” next. If you cannot, the tree says “{ $name }”.

# (cue)
stopped = Without “{ $cue }” the case is undecided, since this tree stops at an unknown.

# (cue)
guess-needs-file = Without “{ $cue }” the questions run out. Open the file again to see the best guess.

# (cue, name)
guessed = Without “{ $cue }” the questions run out, so “{ $name }” is only a guess.

# (nodes, three, two)
scores-title = With a third state for unknown, { $nodes } nodes give { $three } scores in place of { $two }

# (name, threshold)
linear-finding = No. Add the weights of the answers that point to “{ $name }”. The tree says “{ $name }” exactly when that sum is at least { $threshold }.

# (value)
new-fact = { $value } (new)

# (name, weight)
judgment = { $name }, weight { $weight }

# (round, option, verdict, fact)
cascade-next = Round { $round }: what matters most is whether { $option } is { $verdict }, so find out “{ $fact }”.

# (round, option, looks, hidden)
cascade-end = Round { $round }: choose { $option }. It took { $looks } of the { $hidden } unknown facts.

# (verdict)
not = not { $verdict }

# (class)
other-than = Not { $class }
