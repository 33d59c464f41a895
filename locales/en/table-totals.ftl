# A heading. A total is a sum of cues, such as a total cost.
totals = Totals

help = Amounts that add up count as one cue.

# A button.
add = Add up some cues

# The name of a new total.
new-name = Total

# A label, followed by a choice of a cue to add to the total.
add-part = Also add

pick-a-cue = Pick a cue

# A button that turns a total back into separate cues.
remove = Take it apart

change = Change the total
parts-help = Each cue is multiplied by its number, such as 36 for 36 months or −1 to subtract it. Clear the number to leave it out.

# Of a cue or a limit that belongs to the total with this name.
# (total)
in-total = in { $total }

# The label of a field for the number that the cue is multiplied by.
# (cue)
times = { $cue } ×

# Of a cue that is part of the only total.
in-the-total = in the total

# Of a cue that is multiplied by $times in the only total.
# (times)
times-in-the-total = × { $times } in the total

# (times, total)
times-in-total = × { $times } in { $total }

# The limit on a total.
# (min, max)
limit-between = { $min } to { $max }

# The limit on a total.
# (min)
limit-at-least = at least { $min }

# The limit on a total.
# (max)
limit-at-most = at most { $max }

# $formula is such as “Setup + 36 × Licence”.
# (total, formula)
made-of = { $total } is { $formula }.

# “It” is the total, here and below.
# (min, max)
must-be-between = It must be { $min } to { $max }.

# (min)
must-be-at-least = It must be at least { $min }.

# (max)
must-be-at-most = It must be at most { $max }.
