page-title = Prediction
page-question = How long will it last?
help-idea = Predict how far something will go from how far it has got. The best answer depends on what totals are usual.
help-use = Guess first, then compare the kinds of total at the top.
situation = You have one observation and a prior: your sense of how large such totals usually are.
suggestion = Move the slider and watch the prediction. Then try another kind of total.
the-prior = The usual totals (prior)
normal-rule = With a bell curve, predict about the usual total, or a little more once you are near it.
samples-rule = That is the middle of the totals still possible, with shorter ones counting more.
working = You are as likely to meet something early in its course as late. Totals below what you have seen are ruled out. Very long ones become less likely, since you would probably have come along later. The prediction is the posterior’s median.
source = Griffiths and Tenenbaum 2006. The priors’ parameters, and the totals under “Your own”, are our illustration.
mean = Usual total
sd = Spread of totals (sd)
exponent = Exponent

# The scale parameter of a distribution.
scale = Scale

totals = Known totals: type them, or paste a column
prior-title = Totals below the present point are ruled out
how-common = How common

# A noun: the distribution before the observation.
prior = Prior

possible = Still possible
prediction = Prediction
predicted = Predicted total
line-title = The prediction at every point
model = The model
now = Now
yours = Your answers
no-totals = Enter one or more known totals.

# A noun: life spans.
topics-lives = Lives

topics-films = Films
topics-reigns = Reigns
topics-own = Your own
questions-lives = You meet someone of a certain age. How long will they live?

# “Taken” at the box office.
questions-films = A film has taken so much so far. What will it take in all?

questions-reigns = A ruler has reigned so long. How long will the reign be?
questions-own = Something has lasted so long. How long will it last in all?

# (total)
bad-total = A known total must be above 0. Change or remove { $total }.

# “So far” is the start of the slider’s label, so-far-in-units.
# (observed, largest)
past-every-total = No known total reaches { $observed }. Set “So far” to { $largest } or less, or add a larger total.

# (factor)
power-rule = With a power law, always multiply by { $factor }.

# (amount)
erlang-rule = With an Erlang prior, always add { $amount }.

so-far-in-years = So far, in years
total-in-years = Total, in years

# (observed, median)
finding-in-years = At { $observed } years so far, predict { $median } in all.

# Labels the field for a guess.
# (probe)
probe-in-years = Total, if { $probe } years so far

# Millions of money, taken by a film.
so-far-in-millions = So far, in millions

# Millions of money, taken by a film.
total-in-millions = Total, in millions

# Millions of money, taken by a film.
# (observed, median)
finding-in-millions = At { $observed } million so far, predict { $median } in all.

# Labels the field for a guess. Millions of money, taken by a film.
# (probe)
probe-in-millions = Total, if { $probe } million so far

# The user’s own totals, in any unit.
so-far-in-units = So far, in units

# The user’s own totals, in any unit.
total-in-units = Total, in units

# The user’s own totals, in any unit.
# (observed, median)
finding-in-units = At { $observed } units so far, predict { $median } in all.
