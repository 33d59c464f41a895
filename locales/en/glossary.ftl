### The glossary. Each term has four messages.
###
### The name is its heading. The meaning says what it is, and the why says why it matters.
### The forms are never shown: by them the term is found in the app’s sentences, and underlined. List every form in
### which your translation uses it, with plurals and cases spelled out, in lower case and between commas. There may be
### more or fewer than in English, but no form may belong to two terms.

## The terms of choosing among options.

option-name = Option
option-forms = option, options
option-meaning = One of the things you are choosing between, such as a flat.
option-why = The rest of the table is there to tell them apart.

cue-name = Cue
cue-forms = cue, cues
cue-meaning = A kind of fact by which you judge the options, such as rent. It is also called an attribute or a criterion.
cue-why = Finding out takes time or money, so you rarely know every value.

cell-name = Cell
cell-forms = cell, cells
cell-meaning = One value in the table, such as the rent of Flat A.
cell-why = Strategies differ in how many cells they look at.

unknown-name = Unknown
unknown-forms = unknown, unknowns
unknown-meaning = A value you have not found out, shown as a question mark.
unknown-why = It is not a zero. What you assume about it can decide the choice.

weight-name = Weight
weight-forms = weight, weights
weight-meaning = How much a cue counts. Weight 4 counts twice as much as weight 2.
weight-why = Some strategies multiply by the weights. Others only order the cues by them.

open-weights-name = Open weights
open-weights-forms = open weights, weights are open
open-weights-meaning = Weights you have not fixed. The advice allows for any that fit your answers so far.
open-weights-why = Saying what you prefer is easier than naming a weight.

score-name = Score
score-forms = score, scores
score-meaning = An option’s total over all cues, with each unknown at its expected value.
score-why = The highest score is the best bet, but not always a safe one.

chance-of-being-best-name = Chance of being best
chance-of-being-best-forms = chance of being best, chance best
chance-of-being-best-meaning = How likely an option is to win once everything is known.
chance-of-being-best-why = When two options have similar chances, finding out more can change your choice.

must-name = Must
must-forms = a must, every must, musts, must be
must-meaning = A limit that an option has to meet, such as a top price.
must-why = An option that fails a must is out, however good otherwise.

sweet-spot-name = Sweet spot
sweet-spot-forms = sweet spot, sweet spots
sweet-spot-meaning = The best range for a cue that can be too high or too low.
sweet-spot-why = A room, for example, can be too warm or too cold.

look-up-name = Look-up
look-up-forms = look-up, look-ups
look-up-meaning = One action, such as a phone call, that reveals several values for one cost.
look-up-why = It can be a better buy than any single value.

set-aside-name = Set aside
set-aside-forms = set aside, setting aside, sets aside, set it aside
set-aside-meaning = To treat a known value as unknown.
set-aside-why = A fair comparison on a few facts can beat a lopsided one on many.

estimate-name = Estimate
estimate-forms = estimate, estimates
estimate-meaning = A guess that stands in for an unknown value.
estimate-why = With good estimates, it hardly matters which values are missing.

strategy-name = Strategy
strategy-forms = strategy, strategies
strategy-meaning = A fixed recipe for choosing from a table.
strategy-why = Strategies can disagree, and some take far more work than others.

heuristic-name = Heuristic
heuristic-forms = heuristic, heuristics
heuristic-meaning = A strategy that ignores some information to decide quickly.
heuristic-why = A good one can come close to a full calculation, but it fails in predictable ways.

weighted-additive-name = Weighted additive
weighted-additive-forms = weighted additive
weighted-additive-meaning = A strategy that multiplies each value’s score by its cue’s weight, and picks the highest sum.
weighted-additive-why = It uses everything, so it is the usual benchmark, and the most work.

equal-weights-name = Equal weights
equal-weights-forms = equal weights
equal-weights-meaning = A strategy that adds up the scores as if all cues mattered equally.
equal-weights-why = It shows how much the weights matter, which is often surprisingly little.

tallying-name = Tallying
tallying-forms = tallying
tallying-meaning = A strategy that picks the option with the most good values.
tallying-why = You only need to count, but it often ends in a tie.

take-the-best-name = Take-the-best
take-the-best-forms = take-the-best
take-the-best-meaning = A heuristic that tries the most important cue first, then the next, and stops when one favours an option.
take-the-best-why = One good reason decides, and no later cue can make up for it.

take-two-name = Take-two
take-two-forms = take-two
take-two-meaning = A heuristic that goes down the cues by importance until one option is good on two that tell the options apart.
take-two-why = One misleading cue cannot decide alone.

elimination-by-aspects-name = Elimination by aspects
elimination-by-aspects-forms = elimination by aspects
elimination-by-aspects-meaning = A heuristic that goes down the cues by importance, dropping options that miss the cutoff until one is left.
elimination-by-aspects-why = Like a shop’s filters, it can lose an excellent option for one narrow miss.

satisficing-name = Satisficing
satisficing-forms = satisficing
satisficing-meaning = A heuristic that takes the first option that is good enough on every cue.
satisficing-why = It works when options come one at a time, but their order affects the choice.

compensatory-name = Compensatory
compensatory-forms = compensatory, non-compensatory
compensatory-meaning = A strategy is compensatory if doing well on some cues can make up for doing badly on another.
compensatory-why = Weighted additive is, and take-the-best is not. That is mainly why they disagree.

cutoff-name = Cutoff
cutoff-forms = cutoff, cutoffs
cutoff-meaning = The line between a cue’s good and poor values. By default it is the middle of the usual values.
cutoff-why = Heuristics ask only which side a value is on.

option-imbalance-name = Option imbalance
option-imbalance-forms = option imbalance, option imbalances, oi
option-imbalance-meaning = How many more values are known for the best-known option than for the least-known one.
option-imbalance-why = A heuristic that counts unknowns as not good favours the better-known option, even if it is worse.

cue-balance-name = Cue balance
cue-balance-forms = cue balance, cue balances, cb
cue-balance-meaning = The number of cues that are known for every option.
cue-balance-why = Only these cues compare like with like, so they lead to better choices.

total-information-name = Total information
total-information-forms = total information
total-information-meaning = The share of a table’s values that are known.
total-information-why = More usually helps, but for a heuristic it also matters which ones.

rule-of-thumb-name = Rule of thumb
rule-of-thumb-forms = rule of thumb, rules of thumb
rule-of-thumb-meaning = Here, a rule for what to find out or ignore, based only on where the unknowns are.
rule-of-thumb-why = You can follow one in your head.

oi-a-name = OI-A
oi-a-forms = oi-a
oi-a-meaning = Option imbalance, acquire: find out a value of the option you know least about.
oi-a-why = It evens out the options, which helps a heuristic most.

cb-a-name = CB-A
cb-a-forms = cb-a
cb-a-meaning = Cue balance, acquire: find out the last missing value of a cue.
cb-a-why = It gives you one more cue to compare all options on.

oi-r-name = OI-R
oi-r-forms = oi-r
oi-r-meaning = Option imbalance, restrict: set aside a value of the option you know most about.
oi-r-why = It evens out the options when you cannot find out more.

cb-r-name = CB-R
cb-r-forms = cb-r
cb-r-meaning = Cue balance, restrict: set aside a value whose cue is not known for every option.
cb-r-why = You then compare only like with like.

validity-name = Validity
validity-forms = validity, validities, most valid
validity-meaning = How often a cue points to the better of two options when they differ on it. A useless cue has 50%.
validity-why = Take-the-best was designed to try the most valid cue first.

discrimination-name = Discrimination
discrimination-forms = discrimination
discrimination-meaning = How often two options differ on a cue.
discrimination-why = Even a valid cue rarely helps if most options are alike on it.

probability-gain-name = Probability gain
probability-gain-forms = probability gain, probability gains, chance gained
probability-gain-meaning = How much finding out a value raises your chance of choosing the best option, on average.
probability-gain-why = It is zero for a value that could not change your choice.

information-gain-name = Information gain
information-gain-forms = information gain, information gains, doubt removed, bits
information-gain-meaning = How much finding out a value reduces your doubt about which option is best. One bit is the doubt in a coin toss.
information-gain-why = It suggests where to start when no single value could change your choice.

worth-gain-name = Worth gain
worth-gain-forms = worth gain, worth gains, worth gained
worth-gain-meaning = How much better your choice turns out, on average, if you find out a value first.
worth-gain-why = Stop looking when finding out costs more than it gains.

break-even-value-name = Break-even value
break-even-value-forms = break-even
break-even-value-meaning = The value at which an unknown would change your choice.
break-even-value-why = If that value is far-fetched, you need not check.

expected-utility-name = Expected utility
expected-utility-forms = expected utility, utility
expected-utility-meaning = Utility is how good an outcome is for you. Expected utility averages it over all outcomes, weighted by their chances.
expected-utility-why = It lets you compare actions with uncertain outcomes.

greedy-name = Greedy
greedy-forms = greedy
greedy-meaning = A greedy plan takes the best next step without looking further ahead.
greedy-why = It is quick, and usually close to the best plan.

fast-and-frugal-tree-name = Fast-and-frugal tree
fast-and-frugal-tree-forms = fast-and-frugal tree, fast-and-frugal trees, fast-and-frugal
fast-and-frugal-tree-meaning = A short list of yes/no questions, each of which can end the decision.
fast-and-frugal-tree-why = It is easy to remember under pressure, and most cases need only one or two questions.

node-name = Node
node-forms = node, nodes
node-meaning = One question in a tree.
node-why = A tree with fewer nodes is quicker, and less likely to fit flukes.

exit-name = Exit
exit-forms = exit, exits
exit-meaning = The answer at which a tree stops asking and decides.
exit-why = More exits to “signal” catch more signals, but raise more false alarms.

frugality-name = Frugality
frugality-forms = frugality
frugality-meaning = How many questions a tree asks per case, on average.
frugality-why = Weigh this effort against the tree’s accuracy.

hysteresis-name = Hysteresis
hysteresis-forms = hysteresis
hysteresis-meaning = A lag that makes a decision switch at one point on the way up and another on the way down.
hysteresis-why = It explains why people stick to a plan they would no longer choose.

local-and-global-goals-name = Local and global goals
local-and-global-goals-forms = local goal, local goals, global goal, global goals
local-and-global-goals-meaning = A local goal is the task at hand. A global goal is the wider aim it serves.
local-and-global-goals-why = When they conflict, a compromise can be worse than serving either one.

## The terms of weighing evidence, once or over time.

hypothesis-name = Hypothesis
hypothesis-forms = hypothesis, hypotheses
hypothesis-meaning = Something that might be true, such as “the cab was blue”.
hypothesis-why = Evidence counts only if it fits one hypothesis better than another.

bayes-rule-name = Bayes’ rule
bayes-rule-forms = bayes’ rule, bayesian
bayes-rule-meaning = To update a belief, multiply each hypothesis’s prior by its likelihood, and scale the results to sum to 100%.
bayes-rule-why = Evidence should often move you less than you think.

prior-name = Prior
prior-forms = prior, priors, usual values
prior-meaning = What you expect before you see the evidence. A cue’s prior is its usual values.
prior-why = The same evidence leads to different conclusions from different priors.

base-rate-name = Base rate
base-rate-forms = base rate, base rates, base-rate
base-rate-meaning = How common something is in general.
base-rate-why = People tend to forget it. Even good evidence for something rare is often a false alarm.

likelihood-name = Likelihood
likelihood-forms = likelihood, likelihoods
likelihood-meaning = The chance of the evidence if a hypothesis is true.
likelihood-why = It is not the chance that the hypothesis is true, which also depends on the prior.

likelihood-ratio-name = Likelihood ratio
likelihood-ratio-forms = likelihood ratio, likelihood ratios, likelihood-ratio
likelihood-ratio-meaning = How many times likelier the evidence is under one hypothesis than another.
likelihood-ratio-why = It measures the strength of the evidence.

marginal-likelihood-name = Marginal likelihood
marginal-likelihood-forms = marginal likelihood, marginal likelihoods
marginal-likelihood-meaning = The overall chance of the evidence, across all hypotheses.
marginal-likelihood-why = Dividing by it makes the updated chances sum to 100%.

posterior-name = Posterior
posterior-forms = posterior, posteriors
posterior-meaning = What you should believe after seeing the evidence.
posterior-why = It becomes the prior for the next piece of evidence.

log-odds-name = Log odds
log-odds-forms = log odds, odds
log-odds-meaning = A 75% chance is odds of 3 to 1. Log odds are the logarithm of the odds, and are 0 at 50%.
log-odds-why = On this scale, independent pieces of evidence add up.

naive-bayes-name = Naive Bayes
naive-bayes-forms = naive bayes
naive-bayes-meaning = Bayes’ rule with each cue treated as independent evidence.
naive-bayes-why = It needs only the cues’ validities, but is too sure when cues overlap.

signal-name = Signal
signal-forms = signal, signals
signal-meaning = What you are trying to detect, such as an illness.
signal-why = You can go wrong by a miss or by a false alarm.

noise-name = Noise
noise-forms = noise
noise-meaning = Chance variation. In detection it also means the cases with no signal, and in a cue table whatever the cues leave out.
noise-why = It is why one look can mislead, and more looks help.

hit-name = Hit
hit-forms = hit rate, hit rates, hits
hit-meaning = You rightly say that the signal is there. The hit rate is the share of signals you catch.
hit-why = Saying yes more often gets more hits, so check the false alarms too.

miss-name = Miss
miss-forms = misses, a miss
miss-meaning = The signal is there, but you say it is not.
miss-why = When a miss is costly, it pays to say yes on weak evidence.

false-alarm-name = False alarm
false-alarm-forms = false alarm, false alarms, false-alarm, false-alarms
false-alarm-meaning = You say the signal is there, but it is not.
false-alarm-why = Without better evidence, fewer false alarms mean more misses.

correct-rejection-name = Correct rejection
correct-rejection-forms = correct rejection, correct rejections
correct-rejection-meaning = You rightly say that there is no signal.
correct-rejection-why = Each one is a false alarm avoided.

sensitivity-name = Sensitivity (d′)
sensitivity-forms = sensitivity, sensitivities, d′
sensitivity-meaning = How well you can tell signal from noise: the distance between their curves. A d′ (“d prime”) of 0 is guessing, and 2 is good.
sensitivity-why = It measures your skill, however readily you say yes.

criterion-name = Criterion
criterion-forms = criterion, criteria
criterion-meaning = In detection, how much evidence you need to say yes. In a decision record, the criteria are the cues.
criterion-why = Moving it trades misses against false alarms, but adds no skill.

bias-name = Bias
bias-forms = bias
bias-meaning = A leaning to one answer, whatever the evidence. In detection, a bias c above 0 leans to no.
bias-why = It can be sensible when one answer is more common or one error costs more.

roc-curve-name = ROC curve
roc-curve-forms = roc, rocs
roc-curve-meaning = The receiver operating characteristic plots the hit rate against the false-alarm rate for every criterion.
roc-curve-why = The more it bows to the top left, the higher the sensitivity.

balanced-accuracy-name = Balanced accuracy
balanced-accuracy-forms = balanced accuracy
balanced-accuracy-meaning = The average of your accuracy on signals and your accuracy on other cases.
balanced-accuracy-why = Always giving the commoner answer earns only 50%.

drift-diffusion-name = Drift-diffusion
drift-diffusion-forms = drift-diffusion, diffusion
drift-diffusion-meaning = A model in which noisy evidence adds up until it reaches the bound for one of two answers.
drift-diffusion-why = It explains both how often people are right and how long they take.

drift-name = Drift
drift-forms = drift, drifts
drift-meaning = How fast the evidence moves towards the right answer, on average.
drift-why = Easy decisions have a strong drift, so they are quick and accurate.

threshold-name = Threshold
threshold-forms = threshold, thresholds, bound, bounds
threshold-meaning = How much evidence you need to stop and decide, also called a bound. In your own strategy, it is how far a value must be from its cutoff to count.
threshold-why = A higher threshold gives fewer errors but slower decisions.

leak-name = Leak
leak-forms = leak, leaks, leaky, decay
leak-meaning = The fading of earlier evidence.
leak-why = With a strong leak, waiting longer stops helping.

accumulator-name = Accumulator
accumulator-forms = accumulator, accumulators
accumulator-meaning = A running total of the evidence for one option.
accumulator-why = A brain could choose among many options by letting their accumulators race.

inhibition-name = Inhibition
inhibition-forms = inhibition
inhibition-meaning = The way one accumulator pushes the others down as it grows.
inhibition-why = It makes the race depend on the differences between options.

reward-rate-name = Reward rate
reward-rate-forms = reward rate, reward rates
reward-rate-meaning = How many right answers you get in a given time.
reward-rate-why = It peaks at a middling threshold, so a few errors are worth making.

sequential-test-name = Sequential test
sequential-test-forms = sequential test, sequential tests, wald’s test
sequential-test-meaning = A test, devised by Abraham Wald, that stops sampling as soon as the evidence is strong enough.
sequential-test-why = On average, it needs fewer samples than an equally accurate fixed test.

fixed-sample-test-name = Fixed-sample test
fixed-sample-test-forms = neyman–pearson, fixed test, fixed tests, fixed sample, fixed samples
fixed-sample-test-meaning = A test that sets the number of samples in advance. Neyman and Pearson found the best one.
fixed-sample-test-why = It keeps sampling even when the answer is plain.

hicks-law-name = Hick’s law
hicks-law-forms = hick’s law
hicks-law-meaning = Each doubling of the options adds about the same time to a decision.
hicks-law-why = With more options, staying accurate takes more evidence.

anchor-name = Anchor
anchor-forms = anchor, anchors, anchoring
anchor-meaning = The number you start from when you estimate. Anchoring is staying too near it.
anchor-why = Thinking takes time, so it can be sensible to stop adjusting early.

calibration-name = Calibration
calibration-forms = calibration, calibrated
calibration-meaning = You are calibrated if your confidence matches your record: when 70% sure, you are right 70% of the time.
calibration-why = Only then can your confidence tell you when to stop looking.

overconfidence-name = Overconfidence
overconfidence-forms = overconfidence, overconfident
overconfidence-meaning = Being surer than your record warrants.
overconfidence-why = Overconfident people stop looking too soon.

brier-score-name = Brier score
brier-score-forms = brier score, brier scores
brier-score-meaning = The average squared gap between your confidence and what happened. Its parts are reliability (your calibration error), resolution (how well your confidence separates right from wrong) and uncertainty (how open the outcome was).
brier-score-why = You score best by saying what you really believe.

dunning-kruger-effect-name = Dunning–Kruger effect
dunning-kruger-effect-forms = dunning–kruger
dunning-kruger-effect-meaning = Those who score worst overrate themselves most.
dunning-kruger-effect-why = It is often blamed on poor insight, but appears even when everyone’s insight is the same.

feedback-loop-name = Feedback loop
feedback-loop-forms = feedback loop, feedback loops
feedback-loop-meaning = Your belief decides where you look, and what you find there strengthens it.
feedback-loop-why = It can turn a small bias into a large one.

## The terms of statistics and simulation.

median-name = Median
median-forms = median, medians
median-meaning = The middle value, with half the values below it and half above.
median-why = Unlike the mean, it is not swayed by a few extremes.

standard-deviation-name = Standard deviation (sd)
standard-deviation-forms = sd, sds, standard deviation, standard deviations
standard-deviation-meaning = How far values typically lie from their mean. On a bell curve, about two in three lie within one sd.
standard-deviation-why = It puts things with different units on one scale.

standard-error-name = Standard error
standard-error-forms = standard error, standard errors
standard-error-meaning = How far a figure from a sample or simulation is typically off by chance.
standard-error-why = A difference under about two standard errors may be luck.

bell-curve-name = Bell curve
bell-curve-forms = bell curve, bell curves
bell-curve-meaning = The normal distribution: values cluster in the middle and thin out equally on both sides.
bell-curve-why = Heights follow it closely. Incomes do not.

power-law-name = Power law
power-law-forms = power law, power laws
power-law-meaning = A distribution with many small values and a few huge ones.
power-law-why = Under it, the longer something has lasted, the longer it is likely to go on.

erlang-distribution-name = Erlang distribution
erlang-distribution-forms = erlang
erlang-distribution-meaning = A distribution with one peak and a long tail.
erlang-distribution-why = With this prior, the predicted time left is the same however long you have waited.

density-name = Density
density-forms = density, densities
density-meaning = The height of a probability curve. The area under a stretch of it is the chance of landing there.
density-why = It shows which values are common.

decile-name = Decile
decile-forms = decile, deciles
decile-meaning = One of nine values that cut a distribution into ten equally likely parts.
decile-why = Together they show its middle and its spread.

correlation-name = Correlation
correlation-forms = correlation, correlations, correlated
correlation-meaning = How closely two things rise and fall together, from −1 to 1.
correlation-why = If two cues are correlated, one tells you something about the other.

regression-name = Regression
regression-forms = regression, regressions
regression-meaning = A way to find the weights that best predict an outcome from past cases. Logistic regression predicts yes or no.
regression-why = With few cases, it can fit flukes and predict worse than a heuristic.

r-squared-name = R²
r-squared-forms = r²
r-squared-meaning = The share of an outcome’s variation that a model explains, from 0 to 1.
r-squared-why = If it is low, no strategy can be very accurate on those cues.

held-out-name = Held out
held-out-forms = held out, held-out
held-out-meaning = Kept back while a model is built, and then used to test it.
held-out-why = A model looks too good on the cases it was built from.

achievement-name = Achievement
achievement-forms = achievement, achievements
achievement-meaning = Accuracy on a scale from guessing (0%) to knowing every value (100%).
achievement-why = It lets you compare strategies across easy and hard data.

interval-95-name = 95% interval
interval-95-forms = 95% interval, 95% intervals, profile likelihood, profile likelihoods
interval-95-meaning = A range of values that the data fit reasonably well. Profile likelihood is one way to find it.
interval-95-why = A wide interval means there are too few data to be sure.

p-value-name = p-value
p-value-forms = p-value, p-values, g²
p-value-meaning = The chance that luck alone would give a gap at least this large. G² measures the gap between a model and the counts.
p-value-why = A small one, such as under 0.05, makes luck a poor explanation.

log-evidence-name = Log evidence
log-evidence-forms = log evidence, bayes factor, bayes factors
log-evidence-meaning = How well a model predicted the data before being tuned to them, as a logarithm. Higher is better. A Bayes factor compares two models this way.
log-evidence-why = It does not reward a model just for being flexible.

trial-name = Trial
trial-forms = trial, trials
trial-meaning = One decision in an experiment or a simulation.
trial-why = Trials vary by chance, so results average many of them.

seed-name = Seed
seed-forms = seed, seeds
seed-meaning = The number that starts a simulation’s random draws.
seed-why = The same seed gives the same results, so your screen can match the lecturer’s.
