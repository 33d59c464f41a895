smallest = The smallest changes that alter the choice
smallest-columns-what-changes = What changes
smallest-columns-how = How
smallest-columns-then-chosen = Then chosen
none-found = No single change to a known value, cue or weight was found to alter the choice.
is-a-tie = There is no clear choice to alter yet.
side-by-side = What-ifs, side by side

# A column: the table with no change.
as-it-is = As it is

# In place of the chance of an option that a what-if takes out.
dropped = Dropped

# The label of a list of things to change.
kind = Try changing

kinds-one-value = One value
kinds-a-cue-by-percent = A cue, by %
kinds-a-cue-by-amount = A cue, by an amount
kinds-a-weight = A weight
kinds-a-limit = A limit
kinds-drop-an-option = Drop an option
new-value = New value
change-in-percent = Change in %

# The label of a field for an amount.
amount = Change by

# The label of a slider.
drag = Drag it

keep = Save as a what-if
add-to = Add it to a what-if

# A button that keeps a copy of the table as it is now, to compare with later.
pin = Pin the whole table

pinned = Pinned version

# A button: the what-if becomes the real table.
adopt = Make it the table

differences = What differs
too-low = Enter a change above −100%.

# (names)
brings-in = → { $names }

# A screen reader says this after the label “Name”.
# (number: count)
name-of = of what-if { $number }

# (date)
pinned-on = Pinned { $date }

# The name of the copy that is kept when the what-if $name becomes the table.
# (name)
before = Before “{ $name }”

# The name of a what-if that is not saved yet.
# (change)
trying = Trying: { $change }

# What a what-if changes: this cue’s value for every option.
# (cue)
cue-for-all = { $cue } for all

# What a what-if changes.
# (cue)
weight-of = Weight of { $cue }

# How a what-if changes an option: it is taken out. Follows the option’s name.
is-dropped = dropped

# A change as a short label, such as “Rent for all +10%” or “Flat B dropped”. A colon may stand between the two.
# (what, how)
what-and-how = { $what } { $how }

# The name of a what-if.
# (change, more: count)
and-more-changes =
    { $more ->
        [one] { $change }, and { $more } more change
       *[other] { $change }, and { $more } more changes
    }

# A caption, which says what a table’s figures are.
figures-are-chances = Chance of being best.

# (wanted: count)
figures-are-chances-among = Chance of being in the best { $wanted }.

# $total is a name, such as “Total cost”.
# (total)
small-figure = The small figure is { $total }.

# “It” is the choice. $change is a label such as “Rent for all +10%”, which may go in quotes or before a colon.
# (change, options)
would-make-it = { $change } would make it { $options }.

# The same, where several are chosen: these options would be among them.
# (change, options)
would-bring-in = { $change } would bring in { $options }.
