smallest = The smallest changes that alter the choice
smallest-columns-what-changes = What changes
smallest-columns-how = How
smallest-columns-then-chosen = Then chosen
none-found = No single change to a known value, cue or weight was found to alter the choice.
is-a-tie = There is no clear choice to alter yet.
side-by-side = What-ifs, side by side
as-it-is = As it is
dropped = Dropped
kind = Try changing
kinds-one-value = One value
kinds-a-cue-by = A cue, by %
kinds-a-cue-by-2 = A cue, by an amount
kinds-a-weight = A weight
kinds-a-limit = A limit
kinds-drop-an-option = Drop an option
new-value = New value
per-cent-label = Change in %
amount = Change by
drag = Drag it
keep = Save as a what-if
add-to = Add it to a what-if
pin = Pin the whole table
pinned = Pinned version
adopt = Make it the table
differences = What differs
too-low = Enter a change above −100%.

# (names)
brings-in = → { $names }

# (number: count)
name-of = of what-if { $number }

# (date)
pinned-on = Pinned { $date }

# (name)
before = Before “{ $name }”
