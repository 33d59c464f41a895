page-title = Signal detection
page-question = Can they really tell, or do they just say yes a lot?
help-idea = Signal detection separates how well someone can tell from how readily they say yes.
help-use = Drag the knobs or use the sliders. Enter your own counts under “The counts, and more settings”.

# The kind of trial that has no signal.
noise = Noise

signal = Signal

# The name of a response. Use no comma in this or the next.
responses-says-no = Says no

responses-says-yes = Says yes
source = Green and Swets 1966. The fingerprint tables are from Busey’s talk “Cognitive Models of Decision Making”, and the fits are ours. We leave out its other models (the 12-point rule, the SWGFAST chart, FRStat), which do not account for errors.

# An axis. “sd” is standard deviations.
evidence = Strength of the impression, in sd

how-often = How often
false-alarms = False-alarm rate
hits = Hit rate
observed = Observed

# The plural of criterion: the level of evidence above which one says yes.
criteria = The criteria

# The receiver operating characteristic curve.
roc = ROC

use-equal = Assume equal spreads
pad = Add 0.5 to each count
fit-question = Can they really tell, or do they just say yes a lot?
statistics = How sure is the fit?
own-counts = The counts, and more settings
fit-situation = Someone must say whether a faint signal was there. The curves show how strong their impression is with and without it. They say yes above a line, the criterion.
fit-suggestion = Move the criterion to the left. Hits go up, but what else does?
fit-working-model = The evidence follows a bell curve, which a signal shifts up by d′. Moving a criterion slides its dot along the ROC, while changing the sensitivity moves the ROC itself.
fit-working-limits = Fitting needs the true answer for each trial. Real tails, where false alarms lie, may be thinner than a bell curve’s. Sensitivity looks lower if the criterion wanders or several people are pooled.
padded = This is with 0.5 added to each count.
curves-title = Trials to expect on each side of a criterion, in whole numbers
curves = The curves
counts = Observed counts (and predicted)
response = Response

# A button: fit the curves to the counts.
fit = Fit

sensitivity = Sensitivity d′
signal-sd = Spread of the signal
as-dots = Draw a dot for each trial, up to 300
spreads = The two curves’ spreads
names = Names
response-names = Responses, with commas between
tiny-p = p < 0.001
area = Area under the ROC
observed-area = Area under the observed points
no-test = The curves have as many settings as the table has free counts, so a close fit proves nothing.
estimates = Estimates
estimate-columns-estimate = Estimate
estimate-columns-value = Value

# This column and the next hold the ends of a 95% interval.
estimate-columns-95-from = 95% from

estimate-columns-to = to
table = The table
best-question = How cautious should you be?
costs = What each error costs
best-situation = How much evidence you need to say yes depends on how rare the signal is, and on what each error costs.
best-suggestion = Make the signal rarer, and watch the best criterion move.
best-working = The higher response pays once the likelihood ratio passes a limit: the odds of noise, times the response’s loss on noise, divided by its gain on a signal. So rarer signals and costlier false alarms call for more evidence. The costs are our illustration.
no-best = With these costs, the highest response should not depend on the evidence.
best-title = The criteria with the least expected cost
best-criteria = The best criteria
utility = Expected utility of a trial

# Marks the criterion that was fitted to the counts.
fitted = Fitted

# Marks the best criterion.
best = Best

# Stands in place of a ratio, for a response that noise never gets.
never-on-noise = never on noise

ratios = Likelihood ratios
ratio-columns-response = Response
ratio-columns-how-many-times = How many times likelier it is under signal
ratio-columns-the-ratio-from = The ratio from which it is best
# A row’s heading: an examiner’s number, and the kind of pair of prints.
# (examiner: count)
different-fingers = { $examiner }, different fingers
# A row’s heading: an examiner’s number, and the kind of pair of prints.
# (examiner: count)
same-finger = { $examiner }, same finger
picks-who-is-best = Who is best?
picks-who-is-second = Who is second?
picks-who-is-third = Who is third?
picks-and-last = And last?
rank-again = Rank them again
examiners-question = Which fingerprint examiner is best?
examiners-situation = Four invented examiners each judged 60 pairs of prints from different fingers and 40 from the same finger. Rank them by how well they tell the two apart.
examiners = The examiners
examiner-columns-examiner-and-pair = Examiner and pair

# This and the next two are an examiner’s verdicts on a pair of prints.
examiner-columns-exclude = Exclude

examiner-columns-unsure = Unsure
examiner-columns-identify = Identify
examiners-working = Counting errors confuses skill with caution, since saying “unsure” avoids them. The fit separates the two, assuming equal spreads. Intervals use profile likelihood, and p-values use likelihood-ratio tests.
intervals-title = The 95% intervals of the sensitivities overlap widely
examiner-axis = Examiner
fit-columns-who = Who
fit-columns-d = d′

# This column and the next hold the ends of an interval.
fit-columns-from = From

fit-columns-to = To
fit-columns-unsure = Unsure
fit-columns-identify = Identify
conclusions-exclusion = Exclusion
conclusions-different-sources = Support for different sources
conclusions-inconclusive = Inconclusive
conclusions-common-source = Support for a common source
conclusions-identification = Identification
scales = The two scales
scale-truths-different-fingers = Different fingers
scale-truths-same-finger = Same finger
both-scales = Three levels → five
scales-question = Does a finer scale change what examiners say?
scales-situation = Fingerprint examiners usually choose among three conclusions. One study also gave them a scale of five, adding two kinds of “support”.
scales-working = Both tables share one pair of curves, but have their own criteria. The p-values are approximate: the tables pool 27 people, and with unequal spreads the sensitivity test rests on one empty cell.
strip-title = Cases in the shaded strip were identifications, and became only “support”
three = Three levels
five = Five levels
estimates-caption = Sensitivity with its interval, and the two criteria
the-truth = The truth
bayes-title = What a response is worth
bayes-note = The chances come from observed ratings.
parts-fit = Fit a table
parts-best = Best criterion
parts-examiners = Four examiners
parts-scales = Three or five levels

# Said of the two curves’ spreads, as is the next.
variances-equal = Equal

variances-unequal = Unequal

# The name of a response that the user has not named.
# (number: count)
rating = Rating { $number }

# (area)
roc-title = The area under the ROC is { $area }

# (misplaced, trials)
hand-finding = These curves disagree with { $misplaced } of the { $trials } observed answers. Move them to match, or press Fit.

# (hits, false_alarms)
rates = This criterion gives hits on { $hits } of trials with a signal, and false alarms on { $false_alarms } of the rest.

# (sensitivity, area)
fit-finding = The sensitivity d′ is { $sensitivity }, so a signal makes a stronger impression than noise { $area } of the time.

# (response)
criterion = Criterion for “{ $response }”

# (truth)
counts-of = Counts for “{ $truth }”, lowest response first

# (truth)
needs-counts = Enter 2 to 100 counts for “{ $truth }”, one for each response.

# (truth, count)
negative-count = Counts for “{ $truth }” are numbers of trials. Change { $count } to 0 or more.

# (truth, count)
extreme-count = Counts for “{ $truth }” are numbers of trials. Change { $count } to 0, or to a number from a billionth to a trillion.

# (truth)
no-trials = Enter at least one count above 0 for “{ $truth }”.

# (p)
p-value = p = { $p }

# (truth)
share-of = Share of “{ $truth }”, %

# (response, truth)
cost-of = Cost of “{ $response }” for “{ $truth }”

# (response, hits, hits_now, false_alarms, false_alarms_now)
trade = In 1,000 trials of each kind, “{ $response }” would be right { $hits } times (now { $hits_now }) and wrong { $false_alarms } times (now { $false_alarms_now }).

# (best, fitted)
best-finding = The best criterion for the highest response is { $best }. The observed one is { $fitted }.

# (gain)
utility-title = Moving the top criterion to its best gains { $gain } a trial

# (number: count)
examiner = Examiner { $number }

# own and order are lists of examiners’ numbers. top and bottom are phrases such as “p = 0.03”.
# (own, order, top, bottom)
ranking-finding = You said { $own }. By sensitivity the order is { $order }. But 100 trials are too few to separate the best two ({ $top }). Only the last stands apart ({ $bottom }).

# (all: count, cautious: count, one, two)
signs = Of { $all } examiners, { $cautious } became more cautious. The chance of that by luck is { $one }, or { $two } counting both directions.

# (from, to, p)
criterion-shift = With five levels, examiners wanted more evidence to identify: the criterion moved from { $from } to { $to } ({ $p }).

# (response)
weigh = Weigh “{ $response }” by Bayes’ rule

# (bias)
bias-bold = The bias c is { $bias }, which leans towards yes.

# (bias)
bias-neutral = The bias c is { $bias }, which is neutral.

# (bias)
bias-cautious = The bias c is { $bias }, which leans towards no.

# (noise, signal, of_noise: count, of_signal: count)
uneven-counts = Enter as many counts for “{ $signal }” as for “{ $noise }”. They now have { $of_signal } and { $of_noise }.

# “df” is degrees of freedom, and p is a phrase such as “p = 0.03”.
# (statistic, df: count, p)
bad-fit = The curves do not fit the table (G² = { $statistic }, df { $df }, { $p }).

# “df” is degrees of freedom, and p is a phrase such as “p = 0.03”.
# (statistic, df: count, p)
good-fit = The curves fit the table (G² = { $statistic }, df { $df }, { $p }).

# “Their” is the examiners’.
# (p)
sensitivity-changed = Their curves seem to have changed too ({ $p }).

# (p)
sensitivity-unchanged = There is no sign that their sensitivity changed ({ $p }).

no-estimate-one-response = There is no estimate: only one response was ever given.
no-estimate-separated = There is no estimate: signal and noise overlap in at most one response, so curves further apart always fit better.
no-estimate-no-spread = There is no estimate of the signal’s spread: each row needs counts strictly inside the other’s range.
no-estimate-too-extreme = There is no estimate: the table is too extreme to fit.
