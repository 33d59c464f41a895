# Decision trees.
page-title = Trees
page-question = Can a few questions judge a case?
help-read-a-fast = Read a fast-and-frugal tree from the top, and stop at the first answer that leads to a decision.
help-the-tree-learns = “The tree” learns from past cases, which can be your own. “One case” takes you through its questions.
contraception = Contraceptive use, at the published cutoffs
contraception-credit = Counts of 1,473 women from the 1987 Indonesian survey: Tjen-Sien Lim, UCI Machine Learning Repository (CC BY 4.0).

# The two classes of signal detection theory. Signal is the one to detect.
noise-class = Noise
signal-class = Signal
use-data = Build a tree from data instead
from-data = A tree from data
data = Data
source = Martignon, Katsikopoulos and Woike 2008; Phillips, Neth, Woike and Gaissmaier 2017 (FFTrees); Canellas 2017. The rules for unknowns and the exact search are ours.
signal = Which class is the signal, the one to detect?

# A list's entry while nothing is chosen.
choose = Choose
method = Method
most-nodes = Most questions (nodes)

# The share of rows kept out of training, to test the tree on.
held-out = Rows held out, %

# A label: what the tree does when a value is unknown.
at-unknown = At an unknown value
building = How it is built
costs = Costs
by-cost = Choose the tree that costs least

# Only read aloud, after a field's label, to say that the field holds its cost.
cost = cost

# The label of a cost: a signal that was called noise.
miss = A miss
false-alarm = A false alarm
cue-costs = Enter each cue’s cost in the same unit. The exact search uses these to build a tree, and the other methods only to choose one.
picture-columns-question = Question
picture-columns-answer = Answer
picture-columns-decision = Decision

# Columns: how many cases were judged correctly, and how many not.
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

# A noun: the answer that ends the decision at this question.
node-exit = Exit
cue = Cue

# A label: what kind of value the cue has, “Yes or no” or “A number”.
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

# The mean number of questions asked.
frugality = Frugality

# The number of cases without a decision.
undecided = Undecided
cost-of-case = Cost of a case
results = Results

# A column that names each statistic.
figure = Figure
training-rows = Training rows
held-out-rows = Held-out rows
regression-held-out = Regression, held out
roc-title = More signal exits catch more signals, and raise more false alarms
false-alarm-rate = False-alarm rate in training
hit-rate = Hit rate in training
built-trees = Candidates
regression = Logistic regression

# The tree that is being shown.
on-show = On show
own-tree = Your tree

# A label: which tree to show.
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
split-columns-best-test = Best test for signal
split-columns-balanced-accuracy = Balanced accuracy

# A column: in how many rows the cue is known.
split-columns-known-in = Known in
new-case = New case
path = This case’s path through the tree
walk-question = What must you ask about this case?
walk-situation = You know nothing about this case yet. The tree names the fact that it needs next.
walk-suggestion = Answer until the tree decides. Then answer differently for a new case.
walk-working = The tree asks only for values that could matter. If you cannot find one out, it follows the setting “At an unknown value”.
pass-over = I cannot find it out

# Shown in place of a value that could not be found out.
passed-over = Not to be had
unknown = Unknown
something-else = Something else

# A noun: the weighted sum.
score = Score

# An axis: how many states an answer can have, two or three.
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

# A button: go to the round before.
back = Back
open-table = Open in the cue table
cascade-title = A round of the cascade

# A flat is an apartment.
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
no = No
yes = Yes
holds-yes-or-no = Yes or no
holds-number = A number

# (column)
split-column = The column { $column } says which rows are held out.

# (name)
otherwise = Otherwise, “{ $name }”.

# Numbers of cases that were judged correctly, and wrongly.
# (right: count, wrong: count)
tally = { $right } right, { $wrong } wrong

# (number: count)
new-question = Question { $number }

# (number: count)
remove-node = Remove node { $number }

# A label: which values of the cue speak for this class.
# (name)
points-to = Points to “{ $name }”

# $accuracy is a percentage, and $questions has a decimal.
# (rows: count, accuracy, questions)
held-out-finding =
    { $rows ->
        [one] On { $rows } held-out row, this tree has a balanced accuracy of { $accuracy }, asking { $questions } questions on average.
       *[other] On { $rows } held-out rows, this tree has a balanced accuracy of { $accuracy }, asking { $questions } questions on average.
    }

# $accuracy is a percentage, and $questions has a decimal.
# (rows: count, accuracy, questions)
fitted-finding = On its { $rows } training rows, this tree has a balanced accuracy of { $accuracy }, asking { $questions } questions on average.

# $accuracy is its balanced accuracy.
# (accuracy)
rival-finding = Logistic regression on every cue has { $accuracy }.

# (rows: count)
held-out-title =
    { $rows ->
        [one] Where the { $rows } held-out row leaves the tree
       *[other] Where the { $rows } held-out rows leave the tree
    }

# (rows: count)
fitted-title = Where the { $rows } rows leave the tree

# (number: count)
candidate = Tree { $number }

# Numbers of rows.
# (known: count, rows: count)
known-in = { $known } of { $rows }

# (name, asked: count, count: count)
decided =
    { $count ->
        [one] Decide “{ $name }”. That took { $asked } of the tree’s { $count } question.
       *[other] Decide “{ $name }”. That took { $asked } of the tree’s { $count } questions.
    }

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

# $three and $two are the numbers of different scores with three states and with two.
# (nodes: count, three: count, two: count)
scores-title =
    { $nodes ->
        [one] With a third state for unknown, { $nodes } node gives { $three } scores in place of { $two }
       *[other] With a third state for unknown, { $nodes } nodes give { $three } scores in place of { $two }
    }

# (name, threshold)
linear-finding = No. Add the weights of the answers that point to “{ $name }”. The tree says “{ $name }” exactly when that sum is at least { $threshold }.

# A value that has just been found out.
# (value)
new-fact = { $value } (new)

# (name, weight)
judgment = { $name }, weight { $weight }

# $verdict names what a tree judges, such as “Quiet”.
# (round: count, option, verdict, fact)
cascade-next = Round { $round }: what matters most is the verdict “{ $verdict }” for { $option }, so find out “{ $fact }”.

# (round: count, option, looks: count, hidden: count)
cascade-end = Round { $round }: choose { $option }. It took { $looks } of the { $hidden } unknown facts.

# The name of the class of all other cases.
# (class)
other-than = Not { $class }

# Answers to “Points to …”: which side of the cutoff.
op-above = Above

op-at-most = At most

# A tree's question about a yes/no cue, such as “Damp?”.
# (cue)
ask-whether = { $cue }?

# $words lists values, such as “Dream or Biscoe”.
# (cue, words)
ask-among = { $cue } is { $words }?

# Is the cue's value above this number?
# (cue, cutoff)
ask-above = { $cue } above { $cutoff }?

# (cue, cutoff)
ask-at-most = { $cue } at most { $cutoff }?

# $question is one of the four above.
# (number: count, question)
numbered-node = { $number }. { $question }

# A whole question, and then Yes or No.
# (question, answer)
question-and-answer = { $question } { $answer }

# Follows a question. $name is a class, here and wherever a tree decides.
# (name)
rule-if-yes = If yes, decide “{ $name }”.

# (name)
rule-if-no = If no, decide “{ $name }”.

# (name)
exit-if-yes = If yes: { $name }

# (name)
exit-if-no = If no: { $name }
