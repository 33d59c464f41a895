# Published research studies.
page-title = Studies
page-question = Does it matter which values you know?
help-these-studies-count = These studies count how often each strategy picks the best option, over many tables.
help-in-the-first = In the first part, you choose which values are known. The others repeat published studies.
spread-question = Does it matter which values you know?
spread-situation = You choose between two options, knowing only the ticked values. Weighted additive adds up what is known. Take-the-best, a heuristic, follows the first cue that favours one option.
spread-suggestion = Hide two values of A, and tick two of B instead. Which strategy notices?

# The names of the two options.
spread-options-a = A
spread-options-b = B
known-values = The values that are known
unknown-is-average = Let take-the-best count an unknown as average
bars-title = How often each picks the better option
last-bar = The last bar counts only the tables in which take-the-best finds a reason. Those are easier, so do not compare it with the first bar.
nothing-known = With nothing known, both strategies can only guess.
no-shared-cue = Take-the-best favours neither option, but with no cue known for both, it never compares like with like.
even = Take-the-best favours neither option, since they are equally well known. A cue known for both gives it a sounder reason.
fair-to-unknowns = Take-the-best now counts an unknown as average, so it no longer favours the better-known option.
setting-aside-helped = Knowing less helped take-the-best by making the comparison fairer.
spread-working-each-value-is = Each value is 20, 40, 60 or 80, and the weights are 4, 3, 2 and 1. The better option has the higher weighted sum of all its values. The figures are exact, over every possible table and order of the weights.
spread-working-take-the-best = Take-the-best counts a value above 50 as good, and guesses if no cue decides. Between equal options either answer is right, so guessing earns a little over 50%.
strategy = Strategy
unknown-as = An unknown counts as
scoring = Scoring
options = Options
cues = Cues

# The values that a cue can take.
levels = Levels of each cue
weights = Weights

# A label, completed by “Its size”, “0 or 1” or “0, ½ or 1”.
utility = A value scores

# A label about a value, completed by “The median” or “The other options”.
cutoff = It is good if it beats

# A column of published figures.
published = Published
curves-help = These curves mix the measures: a table with a high cue balance also has many known cells. Each column in the charts above keeps that number fixed.
task-effects = Points of accuracy gained by following a rule once (scoring: all tasks)
aggregate-effects = The same, measured between neighbouring tiles
rules-help = OI-A finds out a cell of the least-known option, and CB-A completes a cue. OI-R sets aside a cell of the best-known option, and CB-R a cell of an incomplete cue.
artificial-question = Does it matter which cells are known, or only how many?
artificial-situation = A strategy chooses in millions of tables. Each tile shows how often it is right, for one way of spreading the known cells.
artificial-suggestion = Compare weighted additive with take-the-best. Read up a column, where equally many cells are known.
do-rules-help = Do the rules of thumb help?
each-measure = All strategies, by each measure alone
artificial-working-a-task-is = A task is one table with some cells known. All levels are equally common, and the better option has the higher weighted sum.
artificial-working-under-all-tasks = Under “All tasks”, a tie counts as a guess, and either of two equal options is right. “Decided tasks” leaves out ties. The strictest scoring also leaves out equal options.
artificial-working-the-four-published = The four published tables need different scorings, so each names its own. Take-the-best seems to gain from knowing less only when its ties are left out.
artificial-working-two-options-are = Two options are counted exactly. More options, or very many cues and levels, go beyond the source and are sampled. A tile too rare to sample is left blank.
artificial-source = Canellas 2017, Decision making with incomplete information, Study 1. It gives no weights, but 4, 3, 2 and 1 reproduce all 56 of its figures.
in-brackets = The published figure is in brackets.
pick-a-cell = Tap a tile to open one of its tables.
task-title = A task from Study 1
task-note = This table was drawn at random from your tile.

# Which of the options A and B have a known value, with the next three.
neither = Neither
a-only = A only
b-only = B only
both = Both

# In the column “Choice”: the strategy has to guess.
guess = Guess
one-cue = The four patterns
one-cue-columns-known = Known
one-cue-columns-a = A
one-cue-columns-b = B
one-cue-columns-choice = Choice

# A column: the share of choices that are correct.
one-cue-columns-right = Right
mean = Mean
one-cue-question = Does it matter what you assume about an unknown?
one-cue-suggestion = Count an unknown as 0, the worst value. Which pattern becomes a guess?
one-cue-situation = On a single cue, A scores 1 and B scores 0. Half of the time a value is unknown, and you estimate it.
validity = Chance that A really is better
one-cue-working = An estimate of 0 ties with B’s known 0, and an estimate of 1 with A’s known 1. Either forces a guess, which any estimate in between avoids.
one-cue-source = Canellas 2017, which gives 75% against 87.5% for a cue that is always right.
towns = Made-up towns
towns-credit = These 80 made-up towns imitate the German cities task.
data-question = In real data, when does option imbalance hurt?
data = The data
data-situation = Strategies judge which of two cases has the higher outcome. They count hidden values as average, or as the best or worst.
data-working-a-task-is = A task is two rows with different outcomes and some cells known. It uses the five cues most correlated with the outcome, and only rows that have all five. Strategies learn from the same rows, and a tie scores ½.
data-working-the-18-variants = The 18 variants score a value 0, ½ or 1 against the median or the other option. They count an unknown as average (accurate) or as the best or worst (inaccurate). They weight cues equally, by rank or by correlation.
data-working-achievement-is-accuracy = Achievement is accuracy over all patterns, on a scale from guessing (0%) to knowing everything (100%).
data-working-these-results-do = These results do not reproduce the source. Study 2’s house-price table could not be rebuilt from the public data. Study 3 does not name its data sets. On other data, its effects have the same signs but are larger.
data-source = Canellas 2017, Studies 2 and 3. How tasks are formed and averaged is our reading.
accurate = Accurate estimates
inaccurate = Inaccurate estimates
as-published = Published, on other data
variants = Variants
by-balance = The same by cue balance

# A heading over the data set's statistics.
environment = What kind of data set is this?
five = The five strategies (Study 2)
eighteen = The 18 variants (Study 3)
predictability = Predictability: R² of the regression
redundancy = Redundancy: the mean correlation between cues
variability = Variability: the largest less the smallest weight
distribution = Distribution of the weights

# The statistical structure of a data set.
parameter-table = The environment
parameter-columns-parameter = Parameter
parameter-columns-value = Value
cue-columns-cue = Cue
cue-columns-direction = Points to a higher outcome
cue-columns-weight = Weight
five-columns-strategy = Strategy
five-columns-everything-known = Everything known
five-columns-all-patterns = All patterns
five-columns-achievement = Achievement

# A column: what an unknown value counts as.
variant-columns-unknown-as = Unknown as

# A column: what a value must beat to count as good.
variant-columns-cutoff = Cutoff
variant-columns-weights = Weights
variant-columns-everything-known = Everything known
variant-columns-achievement = Achievement
contest-question = Can one good reason beat a regression?
contest-situation = Take-the-best decides on one cue, while regression weighs them all. Both learn from a few cases, and are tested on new ones.
contest-working-each-strategy-sees = Each strategy sees all the cues of two rows, and says which has the higher outcome. A tie scores ½.
contest-working-each-point-is = Each point is the mean of many random splits of the rows, ± one standard error.
contest-source = Gigerenzer and Goldstein 1996; Czerlinski, Gigerenzer and Goldstein 1999.
experience = Experience: rows learned from

# A column: accuracy on the same rows that were learned from.
fitting-all = Fitting all rows
contest = The contest
prediction-curve = Prediction: accuracy on rows not yet seen
fitting-curve = Fitting: accuracy on the rows learned from
by-known-alone = Accuracy by known cells alone
parts-spread = Try it
parts-artificial = Study 1
parts-one-cue = One cue
parts-data = Real data
parts-contest = The contest
choosers-weighted-additive = Weighted additive
choosers-take-the-best = Take-the-best
choosers-without-guesses = Take-the-best, leaving out its guesses
imbalance-title = With four values known, option imbalance hurts only the heuristic
imbalance-title-as-average = With unknowns as average, option imbalance hurts neither
balance-title = With four values known, cue balance helps only the heuristic, and a little
balance-title-as-average = Cue balance with four values known, and unknowns as average

# Which weights a strategy uses: the true ones, equal ones, or by rank.
weightings-cue = True
weightings-equal = Equal
weightings-ranked = By rank
utilities-continuous = Its size
utilities-binary = 0 or 1
utilities-three-state = 0, ½ or 1
cutoffs-prior = The median
cutoffs-relative = The other options

# How the weights are distributed, with the next two.
spreads-equal = Equal
spreads-compensatory = Compensatory
spreads-noncompensatory = Non-compensatory

# Whether more or less of a cue points to a higher outcome.
directions-higher = More
directions-lower = Less
variant-cutoffs-prior = Median
variant-cutoffs-relative = Relative
variant-weights-cue = Correlation
variant-weights-equal = Equal
variant-weights-ranked = By rank
contestants-take-the-best = Take-the-best
contestants-unit-weights = Tallying
contestants-regression = Regression
contestants-regression-no-intercept = Regression with no intercept

# (number: count)
cue = Cue { $number }

# (known: count, imbalance: count, balance: count)
spread = Known values: { $known }. Option imbalance: { $imbalance }. Cue balance: { $balance }.

# (option)
favoured = Take-the-best counts an unknown as not good, so it favours { $option } just for being better known. Weighted additive counts it as average, which is fair to both.

# (cue: count)
weight = Weight of cue { $cue }

# Each number counts strategies.
# (count: count, oi: count, cb: count, oi_aside: count, cb_aside: count)
rules-finding = Of the { $count } strategies, OI-A helps { $oi } by over half a point, CB-A helps { $cb }, OI-R { $oi_aside } and CB-R { $cb_aside }.

# $full and $mean are percentages.
# (strategy, full, mean)
artificial-finding = “{ $strategy }” is right in { $full } of tasks with everything known, and in { $mean } over all patterns of known cells.

# A title, or a name, where it stands among sentences.
# (title)
with-full-stop = { $title }.

# $tasks is a large number.
# (tasks)
counted = Exact, over { $tasks } tasks.

# $tasks is a large number.
# (tasks)
sampled = From { $tasks } sampled tasks, ± one standard error.

# (own, extreme, middle)
one-cue-finding = With your estimate, { $own } of choices are right. The worst or best value gives { $extreme }, and anything between gives { $middle }.

# Both are signed numbers of percentage points.
# (accurate, inaccurate)
data-finding = Evening out the options by one cell changes accuracy by { $accurate } points if unknowns count as average, and by { $inaccurate } if they count as the best or worst.

# A column: accuracy on the rows learned from, when there are this many.
# (rows: count)
fitting = Fitting { $rows }

# A column: accuracy on new rows, after learning from this many.
# (rows: count)
predicting = Predicting from { $rows }

# Answers to “An unknown counts as”, with the next three.
unknown-as-assumed = What the strategy assumes

unknown-as-worst = The worst level

unknown-as-average = Average

unknown-as-best = The best level

# Ways of scoring, with the next three. A decided task is one in which the strategy did not have to guess.
scoring-as-published = As each table was published

scoring-all = All tasks

scoring-decided = Decided tasks

scoring-strict = Decided tasks with a better option

# Beside a bar. Both are percentages.
# (now, first)
changed-accuracy = { $now } (at first { $first })

# A chart's title, as are the next seven. Points are percentage points.
imbalance-hardly-matters = For this strategy, option imbalance hardly matters

balance-hardly-matters = For this strategy, cue balance hardly matters

# (points)
imbalance-costs = Each step of option imbalance costs { $points } points of accuracy

# (points)
imbalance-adds = Each step of option imbalance adds { $points } points of accuracy

# (points)
balance-costs = Each step of cue balance costs { $points } points of accuracy

# (points)
balance-adds = Each step of cue balance adds { $points } points of accuracy

by-imbalance-alone = Accuracy by option imbalance alone

by-balance-alone = Accuracy by cue balance alone

# $scoring is the name of a way of scoring, here and in the next two.
# (scoring)
scored = Scoring: { $scoring }.

# (scoring)
in-brackets-other = The published figure, in brackets, scores “{ $scoring }”.

# (scoring)
map-caption = Percent right, scoring “{ $scoring }”.

# (pairs: count, rows: count)
all-pairs-caption = Percent right over all { $pairs } pairs of { $rows } rows, with a tie as ½.

# (pairs: count, rows: count)
sampled-pairs-caption = Percent right over a sample of { $pairs } pairs of { $rows } rows, with a tie as ½.

# $name is a strategy's name, already in quotes.
# (rows: count, name, accuracy)
fits-best = When fitting all { $rows } rows, { $name } does best ({ $accuracy }).

# $names lists two or more strategies, already in quotes.
# (rows: count, names, accuracy)
fit-alike = When fitting all { $rows } rows, { $names } are level ({ $accuracy }).

# $name is a strategy's name, already in quotes.
# (rows: count, name, accuracy)
predicts-best = On new rows, after learning from { $rows }, { $name } does best ({ $accuracy }).

# $names lists two or more strategies, already in quotes.
# (rows: count, names, accuracy)
predict-alike = On new rows, after learning from { $rows }, { $names } are level ({ $accuracy }).
