title-label = Decision record
print = Print
save = Save as a file
standing = How the options stand
remarks = Your own words, for the first page
dissent = Who agrees
could-change = What could still change it
appendix = Appendix
limits = Limits that are broken, or may be
weighing-columns-how-it-counts = How it counts
weighing-columns-trade = Trade
weighing-columns-assumed-where-unknown = Assumed where unknown
facts = The facts
facts-help = Brackets show roughly what each value adds to the score.
criterion = Criterion (cue)
found = What was found out, in order
notes-label = Notes and sources
weighing = How the criteria were weighed
from-answers = No weights were stated. The results average over all weights that fit these answers:
no-answers = No weights were stated. The results average over all possible weights.
assumptions = Assumptions

# (reason)
not-saved = The record could not be saved: { $reason }

# (count: count)
more = { $count } more are not listed.

# (leader, rival)
wins-and-losses = Where { $leader } wins and loses against { $rival }
