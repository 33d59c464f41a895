## Under a field, about what was typed in it

enter-zero-or-more = Enter a number of 0 or more.

enter-above-zero = Enter a number above 0.

# (min, max)
enter-within = Enter a number from { $min } to { $max }.

enter-chance = Enter a chance above 0% and below 100%.

extreme-size = This is too large or too small to compute with. Use other units.

## Where the setting at fault cannot be pointed at

setting-negative = One of these numbers is negative, but must be 0 or more.

setting-not-positive = One of these numbers must be above 0, but is not.

# (min, max)
setting-out-of-range = One of these numbers is outside its range, which is { $min } to { $max }.

setting-not-a-chance = One of these chances must be above 0% and below 100%, but is not.

setting-extreme = One of these numbers is too large or too small to compute with. Use other units.

# The detail is in English, for a programmer.
# (detail)
unusable = This cannot be used (technical detail: { $detail }).

## Lists that are too long or too short

# (min: count)
entries-at-least =
    { $min ->
        [one] The list needs at least { $min } entry.
       *[other] The list needs at least { $min } entries.
    }

# (max: count)
entries-at-most = The list holds at most { $max } entries.

# (min: count, max: count)
entries-within = The list needs { $min } to { $max } entries.

# (expected: count, found: count)
entries-exactly =
    { $expected ->
        [one] The list needs { $expected } entry, but has { $found }.
       *[other] The list needs { $expected } entries, but has { $found }.
    }

# The values that a cue can take.
# (min: count, max: count)
levels-within = Enter { $min } to { $max } levels.

# (min: count, max: count)
words-within = Enter { $min } to { $max } words.

# (min: count, max: count)
cells-within = This works with { $min } to { $max } cells.

# (max: count)
cells-at-most = This works with at most { $max } cells.

# (max: count)
answers-at-most = A table holds at most { $max } answers about what matters.

# (max: count)
changes-at-most = A what-if holds at most { $max } changes.

# (max: count)
look-ups-at-most = A table holds at most { $max } look-ups.

# (max: count)
rounds-at-most = A table holds at most { $max } earlier rounds.

# (max: count)
what-ifs-at-most = A table holds at most { $max } what-ifs.

people-limit = The table cannot have this number of people.

## The cue table

option-count = A table holds 2 to 1,000 options.
cue-count = A table holds 1 to 200 cues.
no-weight = At least one cue needs a weight above 0.
empty-range = The highest value must be above the lowest.
needs-bell-curve = Related cues and noisy readings need a bell curve for the cue’s usual values.
repeated-word = Each word may be listed only once.
no-limit = Enter a lower limit, an upper limit or both.
crossed-limits = The upper limit must not be below the lower limit.
no-word-within-limits = The limits must allow at least one of the cue’s words.
no-likely-level = At least one level needs a chance above 0.
impossible-correlation = These correlations cannot all hold at once. Move one closer to 0.
correlation-out-of-range = A correlation must be from −1 to 1.
too-large-to-relate = This table is too large to have both related cues and open weights.
cue-against-itself = Choose two different cues.
cue-adds-no-worth = Choose a cue that counts towards an option’s score.
already-in-total = This cue is in a total already.
zero-times = A part of a total cannot count 0 times.
needs-numbers = This needs a cue that holds numbers.
not-in-total = This needs a cue that is part of a total.
validities-pick-one = Validities can pick only one option, not several.
validities-ignore-totals = Validities take each cue alone, so they cannot judge a must on a total.
no-validity = At least one cue needs a validity.
open-weights = This needs fixed weights.
same-strategies = Choose two different strategies.

# The quoted words are a heading of the cue table’s page.
contradiction = No weights would then fit all your answers. Withdraw one under “What matters”.

## Past cases. A column is given by its name, and the outcome is the column to be predicted.

# (column)
no-such-column = The cases have no column called “{ $column }”.

repeated-cue = Each cue must be a column of its own, apart from the outcome.

case-cue-count = Choose 1 to 200 columns as cues, besides the outcome.

too-many-cues-for-contest = The contest takes at most 40 cues. Leave some out.

# (needed: count)
too-few-to-hold-out = This needs { $needed } rows or more, since half of them are held out.

# (column)
too-few-outcomes = This needs 3 rows or more with a value for “{ $column }”.

too-few-complete-rows = This needs 3 rows or more with a value for every cue, and not all with one outcome.

# (column)
constant-outcome = The outcome must vary, but “{ $column }” is the same in every row.

no-cue-varies = At least one cue must vary among the rows that are learned from.

# (column)
holds-numbers = “{ $column }” holds numbers, but this needs words.

# (column)
holds-words = “{ $column }” holds words, but this needs numbers.

# (column)
unordered = “{ $column }” holds words in no order. Put them in order, or leave the column out.

# (column)
bad-order = The order for “{ $column }” must list each word once, and at most 1,000 words.

# (column, word)
word-not-in-order = The order for “{ $column }” leaves out “{ $word }”.

# (column)
blank-outcome = The outcome must have two classes, but “{ $column }” is blank.

# The classes are a list of the column’s values.
# (column, count: count, classes)
too-many-classes = The outcome must have only two classes, but “{ $column }” has { $count }: { $classes }.

# The classes are a list of the column’s first few values.
# (column, count: count, classes)
too-many-classes-to-list = The outcome must have only two classes, but “{ $column }” has { $count }, such as { $classes }.

# (column)
no-signal = Choose which class of “{ $column }” is the signal.

# Keep “train” and “test” in English: the file must hold these very words. The case is given by its number.
# (case: count, word)
neither-train-nor-test = The column that splits the cases must read “train” or “test” in every row, but case { $case } has “{ $word }”.

one-class-in-training = The split must leave both classes among the training rows.

# (most: count)
node-count = A tree needs 1 to { $most } questions.

# (most: count)
too-deep-for-exact-search =
    { $most ->
        [one] An exact search of these cues can go only { $most } question deep. Leave some cues out to go deeper.
       *[other] An exact search of these cues can go only { $most } questions deep. Leave some cues out to go deeper.
    }

## The settings of the other pages

too-many-steps = This would take too many steps. Shorten the time limit, or lengthen the time step.
too-long-to-simulate = This would take too long to simulate. Use fewer trials, or settings that decide sooner.
start-outside-bounds = The start must lie between the bounds.
threshold-far-from-noise = The threshold must be within a million times the noise, either way.
drift-too-strong = The drift is too strong for this noise and threshold. Weaken it, or add noise.
leak-too-strong = The leak is too strong for the other settings. Move it closer to 0.
no-wait = The wait after each round must be above 0 if there is no other wait.
accuracy-out-of-range = The accuracy must be above 50% and below 100%.
error-rates-too-high = The rates of misses and false alarms must add up to less than 100%, or guessing would do.
bad-history = The history needs at least one repetition or alternation.
validity-out-of-range = A validity must be at least 0.5, and below 1. Reverse a cue that is below 0.5.
too-many-states = The step is too small to compute with. Make it larger.
no-prior = Each prior must be 0 or more, and at least one must be above 0.
impossible-evidence = This evidence is impossible: no hypothesis that is still in play allows it.
beyond-known-totals = The amount so far must not be above the largest known total.
prediction-too-large = With this prior, the prediction is too large to compute. Enter a smaller amount so far.
extreme-count = A count is negative, or too large or too small to compute with.
no-trials = Each row needs at least one count above 0.
unused-response = The tables cannot be compared while one has a response that nobody gave.
no-estimate = At least one table must allow an estimate on its own.
fit-does-not-settle = These counts are too extreme: the fit does not settle.
no-sensitivity = The sensitivity must be above 0, and at most 100, for any criterion to be best.
costs-out-of-order = The costs must rise as a response gets further from the truth.
no-weighted-goal = At least one goal needs a weight above 0.
one-sided-goals = The cues must include a local and a global one that have weight.
alarm-scale-too-low = The scale of the alarm must be above 1.
doubt-overflows = The discount must be higher: with these readings, the doubt grows past any number.
same-levels = The levels must not all be the same.
no-study-weight = The weights must not all be 0.
too-many-tasks-to-count = This needs two options, and few enough cues and levels to count every task.
too-many-scores = There are too many possible scores to list. Use fewer cues.
no-answer = The choices must hold at least one answer.
same-option-names = The options must have different names.
ends-too-close = The ends of a cue must be further apart.

## Links and saved files

broken-link = This link is cut short or damaged. Ask for it again, and copy all of it.

document-too-large = This is over 20 MB once unpacked, which is the limit.

# (version)
newer-format = This was saved in format version { $version }, by a newer nextcue. Reload the page to update, or open it where it was made.

# (page)
unknown-page = This nextcue has no page called “{ $page }”. Reload the page to update.

# (example)
unknown-example = This nextcue has no example called “{ $example }”.

# The detail is in English, for a programmer.
# (detail)
damaged = This is damaged, or is not nextcue’s (technical detail: { $detail }).

# Follows the reason why a link or file did not open.
work-unchanged = Your work is unchanged.
