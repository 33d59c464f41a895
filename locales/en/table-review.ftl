paste-label = Copy a table with its headings, and paste it here
paste-help = Options can be in rows or columns, with any weights and totals. Blank cells are unknown. A colleague’s link or file of this table is merged. You can also paste or drop anywhere on the page.
read-it = Read this table
file-label = Open a spreadsheet or a saved file
review = How the table was read
source = Check or change how it was read
source-table = The table as it was written
is-edited = To read the table another way, undo your changes to its options and cues, or paste it again.

# One sheet of a workbook.
sheet = Sheet

# A label, before a choice of “Rows” and “Columns”.
options-are = The options are in

ways-rows = Rows
ways-columns = Columns
has-header = First row holds names
is-scorecard = All are scores on one scale

# A label, before a choice of “No” and “Not known yet”.
blanks-mean = A blank among the ticks means

blank-meanings-no = No
blank-meanings-not-known-yet = Not known yet

# A label, before a choice of “Day” and “Month”.
dates-start = Dates start with the

date-starts-day = Day
date-starts-month = Month

# This and the next three are buttons that page through a large table.
moves-earlier-rows = Earlier rows

moves-later-rows = Later rows
moves-earlier-columns = Earlier columns
moves-later-columns = Later columns
earlier-rounds = Earlier rounds
open-round = Open a copy

# (title, date)
round-title = { $title }, until { $date }

# A label, before a choice of two readings of a number such as “1,250”.
# (text)
number-means = “{ $text }” means

# (round: count)
this-is-round = This is round { $round }, with your settings and answers. The earlier options are under “Past cases”.

# An earlier round of the decision.
# (date, options)
round-until = Until { $date }: { $options }

# Each role-… says what a row or column of a pasted table holds.
role-option = Option

role-cue = Cue

role-names = Names

role-weight = Weight

# The amount of a cue that its weight is for.
role-per = Per

# Whether higher or lower is better.
role-direction = Direction

# A noun: a limit that an option has to meet.
role-must = Must

role-unit = Unit

role-group = Group

role-usual-values = Usual values

role-note = Note

role-total = Total

role-left-out = Left out

# A heading. $unknown counts the values that are unknown.
# (options: count, cues: count, unknown: count)
read-as =
    Read as { $options ->
        [one] { $options } option
       *[other] { $options } options
    }, { $cues ->
        [one] { $cues } cue
       *[other] { $cues } cues
    }, { $unknown } unknown

# Roughly.
# (number)
about = about { $number }

# Here and below, “it” is a newer version of the table.
# (cues)
other-weights-for = It has other weights for { $cues }.

# (cues)
other-settings-for = It has other settings for { $cues }.

# (changes, more: count)
and-more-changes = { $changes }; and { $more } more

# This and the next four are items of the list $changes.
# (cell, was, now)
value-changed = { $cell } from { $was } to { $now }

# (cell, now)
value-found = { $cell } from unknown to { $now }

# (setting, cue, was, now)
setting-changed = “{ $setting }” of { $cue } from { $was } to { $now }

# (setting, cue, now)
setting-added = “{ $setting }” of { $cue } from none to { $now }

# (setting, cue)
setting-removed = “{ $setting }” of { $cue } removed

no-value-changed = No value has changed.

# (count: count, changes)
values-changed =
    { $count ->
        [one] { $count } value changed: { $changes }.
       *[other] { $count } values changed: { $changes }.
    }

# (count: count, changes)
settings-changed =
    { $count ->
        [one] { $count } setting changed: { $changes }.
       *[other] { $count } settings changed: { $changes }.
    }

settings-kept = Your weights and musts are unchanged.

# $names lists options and cues.
# (names)
it-adds = It adds { $names }.

# $names lists one or more options and cues.
# (names)
it-lacks = It lacks { $names }, which you still have here.
