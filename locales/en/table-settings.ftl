columns-cue = Cue
columns-how-much-it-counts = How much it counts
columns-limit = Limit
columns-usual-values = Usual values

# A field’s label: the value beyond which a cue gets no better.
enough = Enough

totals-and-noise = Totals, and what the table leaves out
name = Name
unit = Unit

# A field’s label: what the cue holds (numbers, yes/no or words).
kind = Holds

# A field’s label: whether more or less is better.
better = Better

validity = Validity, %
validity-help = How often this cue points to the better of two options.
needs-percent = Enter a percentage, such as 80.
weight = Weight

# A field’s label: the amount of the cue that its weight is for, as in “weight 2 for every 100 €”.
per-label = For every

# A field’s label, followed by the value that an option must have.
must-be = Must be

must-be-at-least = Must be at least
must-be-at-most = Must be at most

# A choice under “Must be”: both values are allowed.
either = Either

# Stands in an empty field: there is no limit.
any = any

needs-a-date = Enter a date such as 2027-03-31.
ends-are-crossed = The upper end cannot be below the lower one.

# The range of values that is best.
sweet-spot = Sweet spot

# A field’s label: the lower end.
sweet-spot-from = Sweet spot from

# A field’s label: the upper end.
sweet-spot-to = Sweet spot to

sweet-spot-help = Values in this range are best. The further outside it, the worse.

# A field’s label, followed by a choice such as “Money”. “It” is the cue.
quantity = It measures

quantity-help = This helps to guess its usual values. If it is money, the advice shows worths in money.

# A noun: the group of cues that this one is in.
group = Group

# A noun.
note = Note

note-help = Add a source or a remark for the decision record.
cell-cost = Cost of finding it out
cost = Cost

# The error of a measurement.
error = Reading error

error-help = A reading’s typical error (sd), in the cue’s unit. Noisy readings count for less.
related = The cues are related, so an option’s known values help to guess its unknown ones.

# A button. “Them” is the cues.
forget-relations = Treat them as unrelated

cutoff = Cutoff
cutoff-help = Tallying, take-two and take-the-best count a value as good if it beats the cutoff.
prior-label = Usual values (prior)

# A choice: the usual values are guessed from the table.
guessed = From the table

bell-curve = Bell curve

# A choice: the usual values lie between two ends.
range = Range

# A choice: the usual values are listed.
list-label = List

mean = Mean
sd = Spread (sd)
min = Lowest
max = Highest
levels = Values, with spaces between
level-chances = How common each is, with spaces between
equally-likely = Equally common
noise = What the table leaves out (noise)
noise-help = In the unit of the weights. By default it matters as much as all the cues together.
stake-help = Answer in the unit of the costs, and the advice will stop when no look-up is worth its cost.
words = Words, from least to most
word = Word
new-word = Add a word
confirm-order = This order is right
needs-two-words = Add this cue’s other possible words.
word-is-taken = The cue already has this word.
own = Build your own strategy
own-help = A strategy fills in the unknowns, scores each value and adds up the weighted scores.
own-add = Add my strategy
own-remove = Remove my strategy
own-cues = Cue by cue
own-weights = Weights

# A field’s label, followed by a choice such as “By how much”.
own-utility = A value scores

# A field’s label, followed by a choice such as “Average”.
own-estimates = An unknown counts as

# A field’s label, followed by a choice such as “The cue’s cutoff”.
own-cutoffs = Good means better than

# A noun: what an unknown value counts as.
own-estimate = Estimate

own-threshold = Least gap
own-cues-help = These change only your strategy. The least gap (threshold) is how far from the cutoff a value must be to count. Words count 0, 1, 2 and so on.
kinds-numbers = Numbers
kinds-yes-no = Yes/no
kinds-words = Words

# More is better.
directions-higher = More

# Less is better.
directions-lower = Less

quantities-money = Money
quantities-time = A length of time
quantities-length = A distance
quantities-mass = A mass
quantities-size = A size

# A number of things.
quantities-count = A count

quantities-year = A year
quantities-temperature = A temperature
quantities-percentage = A percentage
quantities-other = Something else

# A choice of weights.
weights-cue = The cues’ own

weights-equal = Equal
weights-ranked = Strictly in order
utilities-continuous = By how much
utilities-binary = Good or not
utilities-three-state = Good, middling or poor
estimates-average = Average
estimates-positive = Best
estimates-negative = Worst
estimates-none = Nothing
cutoffs-prior = The cue’s cutoff
cutoffs-relative = The options’ mean

# Spoken after a field’s label, as in “Weight for Rent”.
# (cue)
of = for { $cue }

# Spoken after a field’s label.
# (cue)
in-own-strategy = for { $cue } in your strategy

# (cue)
cue-settings = Settings for { $cue }

# A field’s label and what tells it from others, as in “Must be at least” and “for Size”.
# (label, context)
label-in-context = { $label } { $context }

# A field’s label: what it costs to find out a value of this cue.
# (cue)
cost-for = Cost for { $cue }

# The name of a cue’s setting.
validity-name = Validity

# A cue’s usual values.
prior-unknown = Not known yet

# A cue’s usual values.
# (mean, sd)
prior-around = Around { $mean }, give or take { $sd }

# A cue’s usual values.
# (min, max)
prior-range = From { $min } to { $max }

# A cue’s usual values. There are at least five.
# (number: count, first, last)
prior-many = One of { $number } values, from { $first } to { $last }

# $values describes a cue’s usual values, which were guessed from the table.
# (values)
prior-guessed = { $values } (guessed)

# (cue)
pay-for-a-step = What would you pay for { $cue } to be one step better?

# (amount, cue)
pay-for-more = What would you pay for { $amount } more in { $cue }?

# (amount, cue)
pay-for-less = What would you pay for { $amount } less in { $cue }?

# (option)
own-picks = Your strategy picks { $option }.

# It finds these options equally good.
# (options)
own-ties = Your strategy ties { $options }.
