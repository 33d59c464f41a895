which = Which do you choose?
is-final = Your choice is final, and reveals the true table.
true-table = The true table
true-table-help = Your looks are numbered. You left the grey values covered.
your-search = Your search, beside the advice and two rules of thumb
you = You
rivals-title = Searches compared
rival-columns-who = Who
rival-columns-looked-at = Looked at
rival-columns-chose = Chose
rivals-help = The advice takes the look that most raises its chance of choosing the best. OI-A looks at the least-known option, and CB-A at a cue with one value missing. Both rules start with the heaviest cues.
each-look = What each look was worth
look-columns-look = Look
look-columns-gain = Gain
look-columns-best-gain-open = Best gain open
look-columns-follows = Follows
gain-help = A gain is the expected rise, in points, in your chance of choosing the best.
ask-choice = End with a choice, and then show the true table
no-values = The table has no values yet. Paste or type some.
no-best = No option meets every must. Change a must or a value.
small-budget = The budget cannot pay for any covered value. Raise it, or cover none.
first-looks = Where the class looked first
first-looks-help = Each cell counts the students who uncovered it first.
choices = Who chose what
by-way-label = Who chose a best option, by how they searched
way-columns-way-of-searching = Way of searching
way-columns-chose-a-best = Chose a best option
way-columns-students = Students
class-beside-rivals = The advice and two rules of thumb would search like this.
the-class = The class
replay = Replay one search
replay-start = They started with this table.
student = Student
back = Earlier look
next-step = Next look
look-file-csv-a-row = CSV: a row for each look
look-file-looks = Looks
rivals-advice = The advice
rivals-oi-acquire = Even out the options (OI-A)
rivals-cb-acquire = Complete a cue (CB-A)
ways-by-option = Option by option
ways-mixed = Neither way
ways-by-cue = Cue by cue

# (number: count)
look-number = { $number }.

# (cue, title)
needs-direction = Which is better for { $cue } in “{ $title }”? Answer to get the link.

# (cue, title)
needs-order = To get the link, put the words of { $cue } in order in “{ $title }”.

# (cue, title)
needs-answer = To get the link, answer the question about { $cue } above “{ $title }”.

# (some: count, all: count)
out-of = { $some } of { $all }

# (right: count, all: count)
class-was-right = { $right } of { $all } chose a best option.

# (looks)
mean-looks = { $looks } values on average

# (number: count, cell, seconds)
replayed-look = Look { $number } was at { $cell }, after { $seconds } s.

# (option)
replayed-choice = Then they chose { $option }.
