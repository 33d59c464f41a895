# The name of the box that says what to do next.
advice = Advice

enter-value = Enter value
look-on = Keep looking anyway
why-this = Why this?
only-these-cues = These cues are all that I care about
how-many = How many to choose
awaits-direction = The results wait for your answer above.
strategies = What each strategy picks

# Stands before a list of options, each with the strategies that pick it.
strategies-pick = Strategies pick

press-a-strategy = Press a strategy to see its working.
watch = Watch them choose, step by step
bayesian-heading = How the advice is worked out
bayesian-method = The advice divides each unknown’s probability gain by its cost, and picks the highest. Information gain breaks ties, and worth gain shows how much the choice improves.
question-method = Your weights are open, so it considers all weights that fit your answers. It scores each value or question by averaging its worth gain if asked first and if asked last.
gains = The unknowns worth most

# A column’s heading. A noun: a value that is not known.
unknown-column = Unknown

# A column’s heading. The points are percentage points.
probability-gain-column = Probability gain, points

information-gain-column = Information gain, bits
worth-gain-column = Worth gain
cost-column = Cost
rules-heading = What simpler rules would do
rules-method = These rules of thumb go only by which values are known (Canellas 2017). Cells marked OI lower the option imbalance, and those marked CB aim at cue balance. The R rules are for when you have no time to look.
rule-oi-acquire = Find out about the least-known option (OI-A)
rule-cb-acquire = Find out what completes a cue (CB-A)
rule-oi-restrict = Set aside a cell of the best-known option (OI-R)
rule-cb-restrict = Set aside a cell of an incomplete cue (CB-R)

# In place of the cells that a rule of thumb points to.
no-cell = No cell fits.

# How many options are to be chosen.
# (count: count)
choose-the-best = Choose the best { $count }

# A button’s spoken name. $name is a strategy’s, such as “Tallying”.
# (name)
why-strategy = Why? { $name }

# (option_count: count)
show-all = All { $option_count } options

# A heading.
chance-of-being-best = Chance of being best

# A heading.
# (count: count)
chance-of-being-among = Chance of being in the best { $count }

# The heading of a narrow column.
short-chance-for-group = Chance at mean weights

# The heading of a narrow column: the chance of being best.
short-chance-of-best = Chance of best

# The heading of a narrow column: the chance of being among so many best options.
# (count: count)
short-chance-among = Chance of best { $count }

# A column’s heading. A noun.
score-heading = Score

# A column’s heading: each option’s worth, measured from that of the best.
worth-from-highest = Worth, from the highest

# Of an option. $worth is like “−40 €”.
# (worth)
exact-worth = Worth { $worth }

# Of an option. Each amount is like “−40 €”.
# (mean, low, high)
uncertain-worth = Worth { $mean }, 80% likely to be from { $low } to { $high }

# (number: count, all: count)
most-pick-nothing = { $number } of { $all } strategies pick nothing

# Each of them finds several options equally good.
# (number: count, all: count)
most-tie = { $number } of { $all } strategies tie

# (number: count, all: count, options)
most-pick-options = { $number } of { $all } strategies pick { $options }

rules-have-no-pick = The rules of thumb have no pick here.

both-rules-agree = Both rules for finding out agree with the advice.

# Of a rule of thumb for what to find out.
evening-out-agrees = Evening out the options (OI-A) agrees with the advice.

# $cell is like “Rent for Flat A”.
# (cell)
evening-out-points-to = Evening out the options (OI-A) points to { $cell }.

# $cell is like “Rent for Flat A”. The others are cells too.
# (cell, others: count)
evening-out-points-to-several =
    { $others ->
        [one] Evening out the options (OI-A) points to { $cell }, or { $others } other.
       *[other] Evening out the options (OI-A) points to { $cell }, or { $others } others.
    }

# Of a rule of thumb for what to find out.
completing-agrees = Completing a cue (CB-A) agrees with the advice.

# $cell is like “Rent for Flat A”.
# (cell)
completing-points-to = Completing a cue (CB-A) points to { $cell }.

# $cell is like “Rent for Flat A”. The others are cells too.
# (cell, others: count)
completing-points-to-several =
    { $others ->
        [one] Completing a cue (CB-A) points to { $cell }, or { $others } other.
       *[other] Completing a cue (CB-A) points to { $cell }, or { $others } others.
    }

# $chance is like “62%” or “over 99%”.
# (chance)
chance-of-switch = Chance that knowing everything would change the choice: { $chance }.

# What a value that is being typed would do. Both chances are like “62%” or “Over 99%”.
# (option, chance, before)
now-leads = { $option } now leads: { $chance } (was { $before })

# What a value that is being typed would do. Both chances are like “62%” or “Over 99%”.
# (option, chance, before)
still-leads = { $option } still leads: { $chance } (was { $before })

# What a value that is being typed would do. $options names two or more.
# (options)
would-tie = { $options } would tie

# The name of a strategy for choosing.
weighted-additive = Weighted additive

# The name of a strategy for choosing.
equal-weights = Equal weights

# The name of a strategy for choosing. It counts the cues in an option’s favour.
tallying = Tallying

# The name of a strategy for choosing. It stops once two cues agree.
take-two = Take-two

# The name of a strategy for choosing. It goes by the best cue that tells the options apart.
take-the-best = Take-the-best

# The name of a strategy for choosing.
elimination-by-aspects = Elimination by aspects

# The name of a strategy for choosing. It takes the first option that is good enough.
satisficing = Satisficing

# The name of a strategy for choosing.
own-strategy = Your strategy

# In place of the option that a strategy picks.
picks-none = None qualifies

# In place of the option that a strategy picks. A noun: all are equally good.
tie-of-all = Tie

# In place of the option that a strategy picks.
# (options)
tie-of = Tie: { $options }

# As in “40 min or less”. An argument of the sentences below.
# (amount)
or-less = { $amount } or less

# As in “40 min or more” or “10% or more”. An argument of the sentences below.
# (amount)
or-more = { $amount } or more

# On a scale of words. An argument of the sentences below.
# (word)
word-or-below = “{ $word }” or below

# On a scale of words. An argument of the sentences below.
# (word)
word-or-above = “{ $word }” or above

# $amount is what an unknown might turn out to be: “40 min or less”, “Fair to Good”, or a word in quotes. You may set it after a colon.
# (amount, option)
values-would-win = { $amount } would make { $option } the better choice.

# $amount is what an unknown might turn out to be: “40 min or less”, “Fair to Good”, or a word in quotes. You may set it after a colon.
# (amount, option, count: count)
values-would-bring-in = { $amount } would bring { $option } into the best { $count }.

# $amount is what an unknown might turn out to be: “40 min or less”, “Fair to Good”, or a word in quotes. You may set it after a colon.
# $wanted is how many options are to be chosen.
# (amount, wanted: count)
values-would-leave-too-few =
    { $wanted ->
        [one] { $amount } would leave no option that meets every must.
       *[other] { $amount } would leave too few options that meet every must.
    }

# $amount is what an unknown might turn out to be: “40 min” or “10 to 20 min”.
# (amount, option)
value-would-win = A value of { $amount } would make { $option } the better choice.

# $amount is what an unknown might turn out to be: “40 min” or “10 to 20 min”.
# (amount, option, count: count)
value-would-bring-in = A value of { $amount } would bring { $option } into the best { $count }.

# $amount is what an unknown might turn out to be: “40 min” or “10 to 20 min”.
# $wanted is how many options are to be chosen.
# (amount, wanted: count)
value-would-leave-too-few =
    { $wanted ->
        [one] A value of { $amount } would leave no option that meets every must.
       *[other] A value of { $amount } would leave too few options that meet every must.
    }

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# (amount, option)
rise-would-win = A rise of { $amount } would make { $option } the better choice.

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# (amount, option, count: count)
rise-would-bring-in = A rise of { $amount } would bring { $option } into the best { $count }.

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# $wanted is how many options are to be chosen.
# (amount, wanted: count)
rise-would-leave-too-few =
    { $wanted ->
        [one] A rise of { $amount } would leave no option that meets every must.
       *[other] A rise of { $amount } would leave too few options that meet every must.
    }

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# (amount, option)
fall-would-win = A fall of { $amount } would make { $option } the better choice.

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# (amount, option, count: count)
fall-would-bring-in = A fall of { $amount } would bring { $option } into the best { $count }.

# Of all the values of a cue. $amount is like “10%”, “10% or more” or “10% to 20%”.
# $wanted is how many options are to be chosen.
# (amount, wanted: count)
fall-would-leave-too-few =
    { $wanted ->
        [one] A fall of { $amount } would leave no option that meets every must.
       *[other] A fall of { $amount } would leave too few options that meet every must.
    }

# $chance is like “62%” or “over 99%”.
# (chance)
chance-of-none = The chance that no option meets every must is { $chance }.
