advice = Advice
enter-value = Enter value
look-on = Keep looking anyway
why-this = Why this?
only-these-cues = These cues are all that I care about
how-many = How many to choose
awaits-direction = The results wait for your answer above.
strategies = What each strategy picks
strategies-pick = Strategies pick
press-a-strategy = Press a strategy to see its working.
watch = Watch them choose, step by step
bayesian-heading = How the advice is worked out
bayesian-method = The advice divides each unknown’s probability gain by its cost, and picks the highest. Information gain breaks ties, and worth gain shows how much the choice improves.
question-method = Your weights are open, so it considers all weights that fit your answers. It scores each value or question by averaging its worth gain if asked first and if asked last.
gains = The unknowns worth most
gain-columns-unknown = Unknown
gain-columns-probability-gain-points = Probability gain, points
gain-columns-information-gain-bits = Information gain, bits
gain-columns-worth-gain = Worth gain
gain-columns-cost = Cost
rules-heading = What simpler rules would do
rules-method = These rules of thumb go only by which values are known (Canellas 2017). Cells marked OI lower the option imbalance, and those marked CB aim at cue balance. The R rules are for when you have no time to look.
rule-names-find-out-about = Find out about the least-known option (OI-A)
rule-names-find-out-what = Find out what completes a cue (CB-A)
rule-names-set-aside-a = Set aside a cell of the best-known option (OI-R)
rule-names-set-aside-a-2 = Set aside a cell of an incomplete cue (CB-R)
no-cell = No cell fits.

# (count: count)
choose-the-best = Choose the best { $count }

# (name)
why-label = Why? { $name }

# (option_count: count)
show-all = All { $option_count } options
