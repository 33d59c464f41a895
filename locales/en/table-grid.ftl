table = Options and cues
keys = Arrows move, Enter edits, Delete makes a cell unknown, Alt with an arrow reorders.
add-option = + Option
add-cue = + Cue
paste = Paste or open

# A button that swaps the rows and the columns.
turn = Turn

sort-by = Sort by

# Something to sort by: the chance of being best.
chance = Chance

# A button that hides a cue’s group behind its subtotal.
fold = Fold its group

subtotal = Subtotal

# A noun: an option’s score.
score = Score

# In place of the chance of an option that is ruled out.
out-label = Out

# A short remark on the value in a cell.
in-a-range = range

# A remark under the name of an option that has a note.
has-note = note

# A remark under a cue’s name.
needs-direction = which is better?

# A remark under a cue’s name.
does-not-count = does not count

# A small tag on the cell to find out next.
next = next

# A short remark on the value in a cell.
next-step = next step

# A short remark on the value in a cell.
suggested = suggested next

# A short remark on the value in a cell.
unknown = unknown

# A short remark on the value in a cell.
set-aside = set aside

# A short remark on the value in a cell.
estimate = estimate

# A short remark on the value in a cell.
unobtainable = unobtainable

# A short remark on the value in a cell.
needs-a-rate = needs a rate

# A short remark on the value in a cell.
needs-an-amount = how much?

# A short remark on the value in a cell.
unreadable = cannot be read

# A short remark on the value in a cell.
not-read = not read by this strategy

# A remark under a cue’s name.
read-as-yes-no = read as yes/no

# A remark under a cue’s name.
needs-order = words need an order

# The abbreviation of a rule of thumb in the literature. Keep it.
rule-tags-oi = OI

# The abbreviation of a rule of thumb in the literature. Keep it.
rule-tags-cb = CB

# The abbreviation of a rule of thumb in the literature. Keep it.
rule-tags-oi-r = OI-R

# The abbreviation of a rule of thumb in the literature. Keep it.
rule-tags-cb-r = CB-R

# A button that turns the page of a long table.
earlier-options = Earlier options

# A button that turns the page of a long table.
later-options = Later options

edit = Edit

# A button that marks a cell’s value so.
make-unknown = Unknown

# A button that marks a cell’s value so.
make-estimate = Estimate

# A button that marks a cell’s value so.
make-set-aside = Set aside

# A button that marks a cell’s value so.
make-unobtainable = Unobtainable

settings = Settings

# A button. A noun.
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

# A noun: the label of a choice between measures.
worth-legend = Measure

# How evenly the known values are spread over the table.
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

# A remark under a cue’s name. $word is one of its values.
# (word)
best-word = { $word } is best

# A remark under a cue’s name. A noun: how much it counts.
# (weight)
weight = weight { $weight }

# A remark under a cue’s name, as in “weight 2 per 100 €”.
# (weight, amount)
weight-for = weight { $weight } per { $amount }

# A remark under a cue’s name. $interval is like “at most 50 €”, “10 to 20 min” or a word of the table. You may set it after a colon.
# (interval)
must = must be { $interval }

# A remark under a cue’s name. $interval is like “at most 50 €”, “10 to 20 min” or a word of the table. You may set it after a colon.
# (interval)
sweet-spot = { $interval } is best

# The name of a new look-up, which finds out several values at once.
# (option)
about-option = Ask about { $option }

# The name of a new look-up, which finds out several values at once.
# (cue)
about-cue = Look up { $cue } for all

# The name of a new look-up, which finds out several values at once.
# (number: count)
numbered-look-up = Look-up { $number }

# A short remark on the value in a cell.
# (step: count)
read-at = read at step { $step }

# (first: count, last: count, all: count)
page = Options { $first } to { $last } of { $all }

# (count: count, all: count)
known = { $count } of { $all } values known. How evenly?

# The spoken name of the key “–”, which goes between the ends of a range.
range-key = Range to

# The spoken name of the key “≤”.
at-most-key = At most

# The spoken name of the key “≥”.
at-least-key = At least

# A remark under a cue’s name.
more-is-better = more is better

# A remark under a cue’s name.
less-is-better = less is better

# Why an option is ruled out. $interval is like “at most 50 €”, “10 to 20 min” or a word of the table. You may set it after a colon.
# (cue, interval)
out-because = Out: { $cue } must be { $interval }

# How many are selected.
# (count: count)
selected-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }

# In an unknown cell: the word that it most likely holds.
# (word)
likely-word = likely { $word }

# What stands between the remarks on a cell or a cue, as in “Rent for Flat A, unknown, suggested next”.
between-remarks = {", "}
