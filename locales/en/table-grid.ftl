table = Options and cues
keys = Arrows move, Enter edits, Delete makes a cell unknown, Alt with an arrow reorders.
add-option = + Option
add-cue = + Cue
paste = Paste or open
turn = Turn
sort-by = Sort by
chance = Chance
fold = Fold its group
subtotal = Subtotal
score = Score
out-label = Out
in-a-range = range
has-note = note
needs-direction = which is better?
does-not-count = does not count
next = next
next-step = next step
suggested = suggested next
unknown = unknown
set-aside = set aside
estimate = estimate
unobtainable = unobtainable
needs-a-rate = needs a rate
needs-an-amount = how much?
unreadable = cannot be read
not-read = not read by this strategy
read-as-yes-no = read as yes/no
needs-order = words need an order
rule-tags-oi = OI
rule-tags-cb = CB
rule-tags-oi-r = OI-R
rule-tags-cb-r = CB-R
earlier-options = Earlier options
later-options = Later options
edit = Edit
make-unknown = Unknown
make-estimate = Estimate
make-set-aside = Set aside
make-unobtainable = Unobtainable
settings = Settings
note = Note
note-or-cost = Note or cost
add-look-up = Add a look-up
formula = Formula
typing-help = Type a value, a range such as 42-47 or <20, a guess such as about 25, or a sum such as =560*1.2.
range-help = The value lies somewhere in this range.
remove = Remove
move-up = Move up
move-down = Move down
move-left = Move left
move-right = Move right
option-name = Option’s name
cue-name = Cue’s name
estimate-help = A value after ~ is your own estimate.
set-aside-help = The strategies ignore this value, but the chances still use it.
unobtainable-help = It stays unknown, and is never suggested.
will-be-marked = This cannot be read yet.
show-parts = Show what each cue adds to the score
parts-help = A cue adds its weight for each step better than usual. Unknowns count at their expected value.
scorecard-help = A cue adds its weight times its value. Unknowns count at their expected value.
show-worth = Show what each unknown is worth
worth-legend = Measure
measures-help = How evenly?
measures-note = The table gives the measures of Canellas 2017 as percentages.
in-use-note = Its last column counts only cues with a known value.
measure-columns-measure = Measure
measure-columns-of-all-cues = Of all cues
measure-columns-of-cues-in = Of cues in use
measure-names-total-information = Total information
measure-names-option-imbalance = Option imbalance
measure-names-cue-balance = Cue balance
worth-measures-probability = Chance gained
worth-measures-information = Doubt removed
worth-measures-worth = Worth gained
worth-help-probability = The average rise in your chance of choosing the best, in points (probability gain).
worth-help-information = The average fall in doubt about the best option, in bits (information gain).
worth-help-worth = The average improvement in your choice, in the weights’ unit (worth gain).

# (word)
best-word = { $word } is best

# (weight)
weight = weight { $weight }

# (weight, amount)
weight-for = weight { $weight } per { $amount }

# (interval)
must = must be { $interval }

# (interval)
sweet-spot = { $interval } is best

# (option)
about-option = Ask about { $option }

# (cue)
about-cue = Look up { $cue } for all

# (number: count)
numbered-look-up = Look-up { $number }

# (step: count)
read-at = read at step { $step }

# (first: count, last: count, all: count)
page = Options { $first } to { $last } of { $all }

# (count: count, all: count)
known = { $count } of { $all } values known. How evenly?
