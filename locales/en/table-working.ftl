# The caption of a table that shows how a strategy scores each option.
arithmetic = The arithmetic

# A row’s heading: the sum of an option’s scores.
total = Total

tie-break = No single option reached two points, so take-the-best decides, which is our addition.

# The options with the highest totals.
# (shown: count)
only-top = The { $shown } highest are shown. The table marks every cell’s score.

# Spoken for the sign beside a value.
sign-not-good = not good

# Spoken for the sign beside a value.
sign-good = good

# Spoken for the sign beside a value.
sign-good-enough = good enough

# Spoken for the sign beside a value.
sign-middling = ½, middling

idea-weighted-additive = Weighted additive multiplies each value’s score by its cue’s weight, and picks the highest total.

idea-equal-weights = Equal weights adds up the scores as if all cues mattered alike.

idea-tallying = Tallying picks the option with the most good values.

idea-take-two = Take-two is a heuristic. It goes down the cues by weight, and picks the first option that is good on two that tell the options apart.

idea-take-the-best = Take-the-best is a heuristic. It keeps the options that are good on the most important cue, and reads on only if they tie.

idea-elimination = Elimination by aspects is a heuristic. It goes down the cues by weight, and drops options that fall short until one is left.

idea-satisficing = Satisficing is a heuristic. It takes the first option that is good enough on every cue that counts.

idea-own = Your strategy follows the settings under “Build your own strategy”.

scores-by-standard = A value is good enough (✓) unless it is worse than its cue’s cutoff.

scores-by-how-much = A usual value scores 0, one step better +1, and one step worse −1. A step is the cue’s “For every” amount, or else one standard deviation.

scores-good-or-not = A value is good (✓) if it beats its cue’s cutoff.

scores-three-ways = A value scores 1 if it beats its cue’s cutoff, ½ if it ties, and 0 otherwise.

# “An unknown” is a value that is not known.
unknown-is-average = An unknown counts as average.

unknown-is-best = An unknown counts as the best value.

unknown-is-worst = An unknown counts as the worst value.

unknown-is-zero = An unknown scores 0.

unknown-is-not-good = An unknown counts as not good.

# “It” is the strategy, here and below.
combines-in-order = It goes down the cues by weight, dropping options that fall behind.

combines-equally = It adds up the scores.

combines-by-weight = It adds up weight × score.

# (all: count)
needed-all = It needed all { $all } cells.

# (read: count, all: count)
needed-some = It needed { $read } of the { $all } cells.

# A “must” is a limit that the user has set.
all-fail-a-must = Every option fails a must.

# (option, good: count)
most-good-cues =
    { $good ->
        [one] { $option } has the most, with { $good } good cue.
       *[other] { $option } has the most, with { $good } good cues.
    }

# (good: count, options)
tie-in-good-cues =
    { $good ->
        [one] Tie: tallying counts { $good } good cue each for { $options }.
       *[other] Tie: tallying counts { $good } good cues each for { $options }.
    }

# (option)
highest-total = { $option } has the highest total.

# (options)
tie-in-total = Tie: { $options } have the same total.

# (option)
lowers-standards = No option is good enough on every cue. It lowers its standards and takes { $option }, the first of those that got furthest.

# “It” is the strategy.
# (option)
first-good-enough = { $option } is good enough on every cue, so it stops there.

# “It” is the strategy.
# (option)
one-left = That leaves { $option }, so it stops.

# (options)
tie-on-every-cue = Tie: no cue tells { $options } apart.

# A yardstick: a remark on how a cue’s values are judged, under its name or after a colon.
always-the-same = always the same

# A yardstick. $range is the sweet spot, such as “20 to 30 °C”.
# (step, range)
worse-with-distance = worse by 1 for every { $step } away from { $range }

# A yardstick.
# (mean, sd)
formula-for-more = (value − { $mean }) ÷ { $sd }

# A yardstick.
# (mean, sd)
formula-for-less = ({ $mean } − value) ÷ { $sd }

# A yardstick. $first and $last are the user’s words, such as “Used” and “New”.
# (formula, first, last, top: count)
formula-for-words = { $formula }, counting from { $first } as 0 to { $last } as { $top }

# A yardstick. $range is such as “20 to 30 °C” or “at least 20 °C”.
# (range)
good-in-range = good is { $range }

# A yardstick.
nothing-is-good = nothing is good

# A yardstick. $values is one value, or several joined by “or”.
# (values)
good-is = good is { $values }

# A yardstick.
# (amount)
good-is-over = good is over { $amount }

# A yardstick.
# (amount)
good-is-under = good is under { $amount }

# A yardstick.
nothing-is-enough = nothing is good enough

# A yardstick. $values is one value, or several joined by “or”.
# (values)
words-are-enough = { $values } is good enough

# A yardstick.
# (amount)
more-is-enough = { $amount } or more is good enough

# A yardstick.
# (amount)
less-is-enough = { $amount } or less is good enough

# “It” is the strategy. $yardstick is one of those above.
# (cue, yardstick)
looks-at = It looks at { $cue }: { $yardstick }.

no-point-as-none-is-good = No option is good, so none gets a point.

no-point-as-all-are-good = All options are good, so none gets a point.

# (options)
first-point = That is a point for { $options }.

# (options)
second-point = That is a second point for { $options }.

# “It” is the option.
# (option)
is-dropped = { $option } falls short, so it is dropped.

# The option is good enough on this cue.
# (option)
passes = { $option } passes.

# Of the options.
all-stay-as-none-is-good = None of those left is good, so all stay in.

# Of the options.
all-stay-as-equal = They do equally well, so all stay in.

# $options lists $number options.
# (options, number: count)
drop-out =
    { $number ->
        [one] { $options } falls short, and drops out.
       *[other] { $options } fall short, and drop out.
    }

# “It” is the strategy, and the looks are the strategy’s.
# (steps: count)
more-steps =
    { $steps ->
        [one] It takes { $steps } more step. The table numbers its looks in order.
       *[other] It takes { $steps } more steps. The table numbers its looks in order.
    }

caveat-cutoff-is-mean = Where usual values are not set, a cue’s cutoff is the mean of its known values.

caveat-lone-value = A lone known value is its own cutoff, so it is not good.

caveat-all-good-stay = Every option that beats the cutoff stays in, not just the best.

caveat-equal-weights = The weights are equal, so the cues go in the table’s order.
