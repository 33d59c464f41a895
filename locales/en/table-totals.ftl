totals = Totals
help = Amounts that add up count as one cue.
add = Add up some cues
new-name = Total
add-part = Also add
pick-a-cue = Pick a cue
remove = Take it apart
change = Change the total
parts-help = Each cue is multiplied by its number, such as 36 for 36 months or −1 to subtract it. Clear the number to leave it out.

# (total)
in-total = in { $total }

# (cue)
times = { $cue } ×
