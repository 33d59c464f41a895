headline = First, what only you know.
years = Years to count the costs over
open-ways = Which is better?

# Spoken after a cue’s name, as the name of a choice between its highest and lowest values.
which-is-better = which is better

# A third choice beside those two: this cue does not matter.
does-not-count = No matter

continue-label = Continue

# A button. “These” are cues of money.
keep-apart = Do not add these up

nothing-answered = Answer at least one of these.

# $cues names two or more.
# (cues)
will-add-up = { $cues } will add up to one total.

# The label of a field for the amount that would be enough, as in “Enough Storage”.
# (cue)
enough-of = Enough { $cue }

# The label of a field, as in “Enough Storage, in GB”.
# (cue, unit)
enough-of-in = Enough { $cue }, in { $unit }

# A cue with its best value, as in “Rent 640 €”. $value may be the label for more or for less.
# (cue, value)
best-value = { $cue } { $value }

# $values is like “Rent 640 € · Size 70 m²”.
# (values)
taken-as-best = Taken as best: { $values }
