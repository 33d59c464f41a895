which = Which do you choose?
is-final = Your choice is final, and reveals the true table.
true-table = The true table
true-table-help = Your looks are numbered. You left the grey values covered.
your-search = Your search, beside the advice and two rules of thumb
you = You
rivals-title = Searches compared
rival-columns-who = Who
rival-columns-looked-at = Looked at

# A column: the option chosen.
rival-columns-chose = Chose

rivals-help = The advice takes the look that most raises its chance of choosing the best. OI-A looks at the least-known option, and CB-A at a cue with one value missing. Both rules start with the heaviest cues.
each-look = What each look was worth

# A noun: the uncovering of one value.
look-columns-look = Look

look-columns-gain = Gain

# A column: the highest gain of any look that could have been made.
look-columns-best-gain-open = Best gain open

# A column: which rules of thumb would have made this look.
look-columns-follows = Follows

gain-help = A gain is the expected rise, in points, in your chance of choosing the best.
ask-choice = End with a choice, and then show the true table
no-values = The table has no values yet. Paste or type some.
no-best = No option meets every must. Change a must or a value.
small-budget = The budget cannot pay for any covered value. Raise it, or cover none.
first-looks = Where the class looked first
first-looks-help = Each cell counts the students who uncovered it first.
choices = Who chose what
by-way-title = Who chose a best option, by how they searched
way-columns-way-of-searching = Way of searching
way-columns-chose-a-best = Chose a best option
way-columns-students = Students
class-beside-rivals = The advice and two rules of thumb would search like this.
the-class = The class
replay = Replay one search
replay-start = They started with this table.
student = Student

# A button.
back = Earlier look

next-step = Next look
look-file-csv-a-row = CSV: a row for each look

# A noun: the name of an exported table.
look-file-looks = Looks

rivals-advice = The advice
rivals-oi-acquire = Even out the options (OI-A)
rivals-cb-acquire = Complete a cue (CB-A)
ways-by-option = Option by option
ways-mixed = No clear pattern
ways-by-cue = Cue by cue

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

# $looks is a number with one decimal.
# (looks)
mean-looks = { $looks } values on average

# (number: count, cell, seconds)
replayed-look = Look { $number } was at { $cell }, after { $seconds } s.

# (option)
replayed-choice = Then they chose { $option }.

# “Uncover” is a button.
tap-to-uncover = Tap a covered value, and then Uncover. Choose when you know enough.

click-to-uncover = Double-click a covered value to uncover it. Choose when you know enough.

now-choose = Now choose, below the table.

# A button, before an option is picked.
choose-nothing-yet = Choose

# A button.
# (option)
choose-option = Choose { $option }

none-qualifies = No option meets every must.

# (option)
best-is = On the full table, { $option } is best.

# (options)
best-are = On the full table, { $options } are equally good.

# (option)
chose-the-best = You chose { $option }, and it is the best option.

# (option)
chose-one-of-the-best = You chose { $option }, and it is one of the best options.

# (option)
you-chose = You chose { $option }.

searched-by-option = You searched mostly option by option.

searched-by-cue = You searched mostly cue by cue.

searched-both-ways = You searched partly by option and partly by cue.

advice-also-right = The advice also ends at a best option.

# (chosen)
advice-right = With the same budget, the advice ends at { $chosen }.

# (chosen)
advice-unlucky = The advice ends at { $chosen } here: a good search can still be unlucky.

# In the column “Looked at”.
looked-at-nothing = Nothing

# (cells, more: count)
looked-at-more = { $cells }, and { $more } more

# In the column “Chose”: no option.
chose-none = None

both-rules = OI-A and CB-A

neither-rule = Neither rule

# (options)
earns-the-mark = Choosing { $options } earns the mark, by the weights under “What matters”.

# $way is a way of searching. The counts are of students, here and below.
# (way, right: count, all: count)
way-was-right = { $way }: { $right } of { $all } chose a best option.

nobody-looked = Nobody has uncovered a value here yet.

# (most: count, all: count, cell)
looked-first-at = { $most } of { $all } looked first at { $cell }.

# (cells, most: count, all: count)
commonest-first-looks = The commonest first looks are { $cells }, each by { $most } of { $all }.

nobody-chose = Nobody has chosen here yet.

# (most: count, all: count, option)
most-chose = { $most } of { $all } chose { $option }.

# (options, most: count, all: count)
each-chosen-by = { $options } were each chosen by { $most } of { $all }.

no-choice-yet = No choice yet

# (student, number: count)
later-attempt = { $student }, attempt { $number }

# (number: count, cell)
numbered-look = { $number }. { $cell }
