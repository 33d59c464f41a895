page-title = Bayes’ rule
page-question = What should you believe now?
help-idea = Bayes’ rule says how far evidence should change your mind.
help-use = Guess first, then count the cabs in the picture. In the second part you can enter your own hypotheses.
icon-columns-cabs = Cabs
icon-columns-would-get-this = Would get this report
icon-columns-would-not = Would not
cabs = 1,000 cabs
impossible-cab = No cab would get this report, so there is no answer.

# A witness’s answer: the colour of the cab.
green = Green

# A witness’s answer: the colour of the cab.
blue = Blue

add-witness = Add a witness

# A button that removes one witness.
remove-witness = Remove one

cab-question = How likely is it that the cab was blue?
cab-suggestion = Make blue cabs more common. Why does the answer change, when the witness is no better?
base-rate = Cabs that are blue, %
accuracy = How often a witness is right, %
cab-working = Most people give the witness’s accuracy and forget how rare blue cabs are. This is base-rate neglect. Green cabs mistaken for blue can outnumber the blue cabs seen correctly.
cab-source = Kahneman and Tversky’s taxi cab problem, whose answer is 41%.
your-chance = Your answer, in %
coin = The coin

# The default name of what the user’s hypotheses are about.
own-subject = What is true

# A kind of coin, as are the next two.
fair = Fair

bent = Bent
two-headed = Two-headed

# A side of a coin.
heads = Heads

tails = Tails

# A button that makes the priors sum to 1.
rescale = Rescale them

needs-a-chance = Enter a chance from 0 to 1, or a percentage such as 15%.
to-table = Use this belief in a cue table

# A button that removes the last observation.
take-back = Take back the last

# A button that removes all observations.
clear = Clear

own-question = What should you believe after what you have seen?
hypotheses = The hypotheses, and their priors
own-situation = One of these hypotheses is true. What you see gives you clues to which.
own-suggestion = Press a button for each thing you see, and watch the belief move.
likelihoods = What can be seen, and its chances
type-run = Type or paste many observations
own-working = Each prior is multiplied by the likelihood of every observation, and the results are scaled to sum to 1. This assumes the observations are independent, given the hypothesis.
path-title = Belief after each observation
observations = Observations

# An axis: probability.
chance = Chance

beliefs = Beliefs

# A noun: the probability before the evidence.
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

# This and the next three stand in a formula.
terms-prior = prior

terms-likelihood = likelihood
terms-marginal = marginal likelihood
terms-posterior = posterior

# Stands for a percentage, in a table or within a sentence.
# (chance)
under = under { $chance }

# Stands for a percentage, in a table or within a sentence.
# (chance)
over = over { $chance }

# (fitting: count, blue: count)
icons-title =
    { $blue ->
        [one] Of the { $fitting } cabs that would get this report, { $blue } is blue
       *[other] Of the { $fitting } cabs that would get this report, { $blue } are blue
    }

# (chance)
rough-posterior-line = Posterior: { $chance }, which whole cabs cannot show.

# (blue: count)
prior-line =
    { $blue ->
        [one] Prior: { $blue } of 1,000 cabs is blue (squares).
       *[other] Prior: { $blue } of 1,000 cabs are blue (squares).
    }

# (fitting: count, blue: count)
likelihood-line = Likelihood: { $fitting } of those { $blue } would get this report (filled).

# (fitting: count)
marginal-line = Marginal likelihood: { $fitting } of all 1,000 would get it.

# (blue: count, fitting: count)
posterior-line =
    { $blue ->
        [one] Posterior: { $blue } of those { $fitting } is blue.
       *[other] Posterior: { $blue } of those { $fitting } are blue.
    }

# (guess)
said = Your first answer was { $guess }%.

# (chance)
cab-finding = The chance that the cab was blue is { $chance }.

# (chance)
without-base-rate = Ignoring how many cabs are blue would give { $chance }.

# Labels a choice between “Green” and “Blue”.
# (number: count)
witness = Witness { $number } says

# There are at least two witnesses.
# (count: count, accuracy, blue: count)
witnesses =
    { $blue ->
        [one] Of { $count } independent witnesses, each right { $accuracy } of the time, { $blue } says blue.
       *[other] Of { $count } independent witnesses, each right { $accuracy } of the time, { $blue } say blue.
    }

# (share)
story = A cab was in an accident at night. In this city { $share } of cabs are blue, and the rest are green.

# (total)
bad-sum = The priors sum to { $total }, but should sum to 1.

# (hypothesis, total)
unlisted = If “{ $hypothesis }” is true, the observations’ chances sum to only { $total }. The rest goes to something unlisted.

# (number: count, name)
impossible = Observation { $number }, “{ $name }”, is impossible: no remaining hypothesis allows it.

# A button that records an observation.
# (name)
saw = Saw: { $name }

# (seen: count, names, chance)
tie =
    { $seen ->
        [one] After { $seen } observation, it is a tie: { $names } have { $chance } each.
       *[other] After { $seen } observations, it is a tie: { $names } have { $chance } each.
    }

# (seen: count, name, chance)
leader =
    { $seen ->
        [one] After { $seen } observation, the likeliest is { $name }, at { $chance }.
       *[other] After { $seen } observations, the likeliest is { $name }, at { $chance }.
    }

# (name)
remove = Remove { $name }

# (number: count)
hypothesis = Hypothesis { $number }

# A screen reader says this after the label “Prior”. The name is a hypothesis’s.
# (name)
prior-of = of { $name }

# Labels the chance of an observation if the named hypothesis is true.
# (name)
if-true = If { $name }

# A screen reader says this after the label “If …”. The name is an observation’s.
# (name)
chance-of = chance of { $name }

# (number: count)
kind = Observation { $number }

# (kinds: count)
bad-run = Enter up to 2,000 whole numbers from 1 to { $kinds }.

# (cue)
table-note = { $cue } has its usual values from Bayes’ rule. Check which of them is better.

# An item of a list, as in “3 × Heads”.
# (times: count, name)
times-seen = { $times } × { $name }

# (list)
seen-so-far = Seen so far: { $list }.

hardly-any-fit = Hardly any of 1,000 cabs would get this report

# (fitting: count)
about-so-many-fit = About { $fitting } in 1,000 cabs would get this report

# “It” is the cab, and the accuracy is a percentage.
# (accuracy)
witness-says-blue = A witness who is right { $accuracy } of the time says that it was blue.

# “It” is the cab, and the accuracy is a percentage.
# (accuracy)
witness-says-green = A witness who is right { $accuracy } of the time says that it was green.

# (hypothesis, total, heading)
too-likely = If “{ $hypothesis }” is true, the observations’ chances sum to { $total }. Only one is seen at a time, so make them sum to 1 or less under “{ $heading }”.
