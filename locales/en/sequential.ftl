page-title = Sequential tests
page-question = When have you seen enough?
help-idea = Each part shows a rule for stopping once the evidence is strong enough.
help-use = Start with Wald’s test, which has only two hypotheses.
source = McMillen 2007; Wald 1947; Usher and McClelland 2001; McMillen and Holmes 2006. The settings, and the reading of a cue table, are our illustration.
wald-question = Must you fix the number of samples beforehand?
wald-situation = An inspector samples a batch to learn whether it is faulty. One test takes a fixed number of samples. Wald’s test stops once the evidence reaches a bound.
wald-suggestion = Narrow the gap between good and faulty. Which test needs fewer samples?

# “sd” is standard deviations.
separation = Gap between good and faulty, in sd

false-alarms = False alarms allowed, %
misses = Misses allowed, %
wald-working = The Neyman–Pearson test always takes enough samples for the hard cases. Wald’s test adds up the log likelihood ratio, so easy cases end early. It overshoots its bounds, and so errs less than allowed.
overshoots = With so few samples it overshoots its bounds, so it takes longer and errs less than allowed.
wald-title = Each line is one run of Wald’s test, which ends at a bound
samples = Samples
log-ratio = Evidence so far (log likelihood ratio)
truths-a-good-batch = A good batch
truths-a-faulty-batch = A faulty batch
fixed-sample = Fixed sample
false-alarm-row = False alarms
miss-row = Misses
undecided = Undecided
two-tests = The two tests

# A column’s heading: which quantity a row holds.
test-columns-figure = Figure

test-columns-fixed-exact = Fixed, exact
test-columns-wald = Wald, 10,000 trials
triangle-question = Which of three sources are the samples from?
triangle-situation = You draw numbers from a hidden source, one of three bell curves. At each corner of the triangle, you are certain which it is.
triangle-suggestion = Draw samples until the belief crosses a line.

# A button: take a sample at random.
draw = Draw a sample

new-bell = Hide a new source
priors = Priors
triangle-working = The curves have means −1, 0 and 2, and an sd of 1. Test a compares the leader with all the others together, so its line is straight. Test b compares it only with the runner-up, so its line bends and it never stops later.
confidence = Confidence at which to stop, %
triangle-title = Each sample moves the belief; a test stops at its line
tests-test-a = Test a
tests-test-b = Test b
belief = Belief

# A column’s heading: which sample it is.
number = Number

sample = Sample
no-sample = Before any sample, the belief is the prior.
triangle = The triangle

# “Its” is the chosen cue table’s.
race-help = Its best 16 options get inputs from 1 to 2, by their weighted additive scores.

race-them = Race its options
race-question = How might a brain choose among several options?
race-situation = Each option has an accumulator, a running total of noisy evidence. The totals fade and hold each other back as they race.
race-suggestion = Raise the threshold. Does the strongest option win more often?

# Labels a choice of the four rule-phrases, each of which completes it.
rule = Stop when the leader

threshold = Threshold
decay = Decay
inhibition = Inhibition
options = Options
inputs = Their inputs
floor = Never fall below 0
from-table = Options from a cue table
race-working = Each accumulator gains its input and some noise, and loses to decay and inhibition. When those two are equal, the gaps between accumulators keep all the evidence, as the best test requires.
activity = Activity
option-heading = Option

# A button that skips to the end of the race.
finish = Finish

one-trial = One trial

# A noun.
wins = Wins

win-columns-option = Option
win-columns-input = Input
win-columns-wins = Wins
win-columns-standard-error = Standard error
above-title = The same trial by its differences alone
path = Path
hick-question = How much do more options slow you down?
hick-situation = A longer menu takes longer to choose from, but not in proportion. Here, each stopping rule must stay as accurate while the options multiply.
hick-suggestion = Ask for more accuracy. Does each doubling still add the same time?
accuracy = Accuracy to reach, %
hick-working = One option has an input of 2, and the rest 1. Each rule’s threshold is tuned to your accuracy. A point is missing if that fails, or if over 2% of trials stay undecided for a minute. The deadline’s times are exact, and the others are ± one standard error.
deadline = At a deadline
options-axis = Options (each step doubles them)
hick-title = Time grows with the logarithm of the number of options
mean-time = Mean time, in seconds
out-of-reach = With decay and inhibition this far apart, some rules cannot reach that accuracy among many options.

# Labels a choice between “All others” and “The next”.
against = The leader’s odds are against

validities = Validities
another-table = Another cue table
read-table = Read this table
stairs-question = How many cues must you read?
stairs-suggestion = Lower the confidence until one cue is enough, as in take-the-best.
stairs-working = A good value raises an option’s log odds by half the cue’s, a poor one lowers them, and an unknown does nothing. This assumes that cues are independent, given the answer. Low confidence acts like take-the-best, and high confidence like adding up. A missing validity comes from the cue’s weight.
stairs-title = Each cue that you read moves the chances
cues-read = Cues read
chance = Chance of being best

# Marks the place on a chart where reading stops.
stop = Stop

not-read = –
cue = Cue
ask-table = Ask the cue table what to find out
stairs-table = From the staircase
staircase = The staircase
parts-wald = Wald’s test
parts-triangle = Three hypotheses
parts-race = The race
parts-hick = Hick’s law
parts-stairs = A cue table

# Said of the three priors.
equal-priors = Equal

unequal-priors = 80%, 15%, 5%
rule-phrases-absolute = Reaches the threshold

# “It” is the threshold, here and in the next.
rule-phrases-max-vs-next = Leads the next by it

rule-phrases-max-vs-average = Leads the average by it
rule-phrases-posterior = Has those log odds
rules-absolute = Reaching a level
rules-max-vs-next = Lead over the next
rules-max-vs-average = Lead over the average
rules-posterior = Posterior
rivals-posterior = All others
rivals-max-vs-next = The next

# Said of a cue’s value, as is the next.
poor-value = Poor

good-value = Good

# (fixed, sequential)
wald-finding = For the same reliability, a fixed test needs a sample of { $fixed }, and Wald’s test { $sequential } on average.

# Names a bell curve by its mean.
# (mean)
bell = Mean { $mean }

# leader and truth are the means of bell curves.
# (count: count, leader, truth)
a-stops = Test a stops at sample { $count } and picks mean { $leader }. The true mean was { $truth }.

# (count: count, sample, leader, chance)
still-open = Sample { $count } is { $sample }. The likeliest is mean { $leader }, at { $chance }.

# (count: count, leader)
b-stops = Test b stopped at sample { $count } and picked mean { $leader }.

# (number: count)
option = Option { $number }

# (name, time)
won = One trial: { $name } wins at { $time } seconds

# (time)
racing = One trial, at { $time } seconds

# (name, share, time, error, trials: count, undecided: count)
race-finding =
    { $undecided ->
        [one] { $name } wins { $share } of the decided trials, which take { $time } ± { $error } seconds on average. Of { $trials }, { $undecided } was undecided after a minute.
       *[other] { $name } wins { $share } of the decided trials, which take { $time } ± { $error } seconds on average. Of { $trials }, { $undecided } were undecided after a minute.
    }

# (trials: count, undecided: count)
never =
    { $undecided ->
        [one] Of { $trials } trials, { $undecided } was undecided after a minute. Lower the threshold or the decay.
       *[other] Of { $trials } trials, { $undecided } were undecided after a minute. Lower the threshold or the decay.
    }

# (free, fixed)
hick-finding = Each doubling of the options adds about { $free } seconds if you stop at a clear lead over the next, and { $fixed } at a deadline.

# (trials: count, undecided: count)
hick-trials =
    { $undecided ->
        [one] Each simulated point has { $trials } trials. In all, { $undecided } was undecided.
       *[other] Each simulated point has { $trials } trials. In all, { $undecided } were undecided.
    }

# A slider: how often the named cue points to the better option.
# (cue)
validity = { $cue } is right, %

# (names)
stairs-situation = To choose among { $names }, you read the cues, most valid first, until you are sure enough.

# (shown: count, all: count)
some-shown = The { $shown } likeliest of the { $all } options are shown. The chances count them all.

# (read: count, cues: count, leader, chance)
stairs-stop = Stop after { $read } of the { $cues } cues, and choose { $leader } ({ $chance }).

# (chance)
stairs-open = The cues run out with the highest chance at { $chance }. Find out more, or accept less confidence.

# A row’s heading, as in “1. Rent (80%)”.
# (place: count, cue, validity)
cue-in-order = { $place }. { $cue } ({ $validity })
