page-title = Bayes’ rule
page-question = What should you believe now?
help-bayes-rule-says = Bayes’ rule says how far evidence should change your mind.
help-guess-first-then = Guess first, then count the cabs in the picture. In the second part you can enter your own hypotheses.
icon-columns-cabs = Cabs
icon-columns-would-get-this = Would get this report
icon-columns-would-not = Would not
cabs = 1,000 cabs
impossible-cab = No cab would get this report, so there is no answer.
green = Green
blue = Blue
add-witness = Add a witness
remove-witness = Remove one
cab-question = How likely is it that the cab was blue?
cab-suggestion = Make blue cabs more common. Why does the answer change, when the witness is no better?
base-rate = Cabs that are blue, %
accuracy = How often a witness is right, %
cab-working = Most people give the witness’s accuracy and forget how rare blue cabs are. This is base-rate neglect. Green cabs mistaken for blue can outnumber the blue cabs seen correctly.
cab-source = Kahneman and Tversky’s taxi cab problem, whose answer is 41%.
your-chance = Your answer, in %
coin = The coin
own-subject = What is true
fair = Fair
bent = Bent
two-headed = Two-headed
heads = Heads
tails = Tails
rescale = Rescale them
needs-a-chance = Enter a chance from 0 to 1, or a percentage such as 15%.
to-table = Use this belief in a cue table
take-back = Take back the last
clear = Clear
own-question = What should you believe after what you have seen?
hypotheses = The hypotheses, and their priors
own-situation = One of these hypotheses is true. What you see gives you clues to which.
own-suggestion = Press a button for each thing you see, and watch the belief move.
likelihoods = What can be seen, and its chances
type-run = Type or paste many observations
own-working = Each prior is multiplied by the likelihood of every observation, and the results are scaled to sum to 1. This assumes the observations are independent, given the hypothesis.
observation = observation
path-title = Belief after each observation
observations = Observations
chance = Chance
beliefs = Beliefs
prior = Prior
belief-columns-hypothesis = Hypothesis
belief-columns-posterior = Posterior
rounded = Rounded figures need not add up to 100%.
add-hypothesis = Add a hypothesis
add-kind = Add an observation
run = The observations’ numbers, with spaces between
related-cues = This table has related cues, which must all be bell curves. Pick another.
add-cue = Add it as a cue
to-table-help = A copy of the table gets a new cue, with your hypotheses as its values and this belief as its prior.
cue-name = The cue’s name
parts-cab = The taxi cab
parts-own = Your own hypotheses
terms-prior = prior
terms-likelihood = likelihood
terms-marginal = marginal likelihood
terms-posterior = posterior

# (chance)
under = under { $chance }

# (chance)
over = over { $chance }

# (fitting, blue)
icons-title = Of the { $fitting } cabs that would get this report, { $blue } are blue

# (chance)
rough-posterior-line = Posterior: { $chance }, which whole cabs cannot show.

# (blue)
prior-line = Prior: { $blue } of 1,000 cabs are blue (squares).

# (fitting, blue)
likelihood-line = Likelihood: { $fitting } of those { $blue } would get this report (filled).

# (fitting)
marginal-line = Marginal likelihood: { $fitting } of all 1,000 would get it.

# (blue, fitting)
posterior-line = Posterior: { $blue } of those { $fitting } are blue.

# (guess)
said = Your first answer was { $guess }%.

# (chance)
cab-finding = The chance that the cab was blue is { $chance }.

# (chance)
without-base-rate = Ignoring how many cabs are blue would give { $chance }.

# (number)
witness = Witness { $number } says

# (count, accuracy, blue)
witnesses = Of { $count } independent witnesses, each right { $accuracy } of the time, { $blue } say blue.

# (share)
story = A cab was in an accident at night. In this city { $share } of cabs are blue, and the rest are green.

# (total)
bad-sum = The priors sum to { $total }, but should sum to 1.

# (hypothesis, total)
unlisted = If “{ $hypothesis }” is true, the observations’ chances sum to only { $total }. The rest goes to something unlisted.

# (number, name)
impossible = Observation { $number }, “{ $name }”, is impossible: no remaining hypothesis allows it.

# (name)
saw = Saw: { $name }

# (seen, names, chance)
tie = After { $seen }, it is a tie: { $names } have { $chance } each.

# (seen, name, chance)
leader = After { $seen }, the likeliest is { $name }, at { $chance }.

# (name)
remove = Remove { $name }

# (number)
hypothesis = Hypothesis { $number }

# (name)
of = of { $name }

# (name)
if-true = If { $name }

# (name)
chance-of = chance of { $name }

# (number)
kind = Observation { $number }

# (kinds)
bad-run = Enter up to 2,000 whole numbers from 1 to { $kinds }.

# (cue)
table-note = { $cue } has its usual values from Bayes’ rule. Check which of them is better.
