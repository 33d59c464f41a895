headline = First, what only you know.
years = Years to count the costs over
open-ways = Which is better?
which-is-better = which is better
does-not-count = No matter
continue-label = Continue
keep-apart = Do not add these up
nothing-answered = Answer at least one of these.
