# The product’s name, which is never translated.
product = nextcue

undo = Undo
redo = Redo

# A button.
close = Close

# A button that closes a dialog.
done = Done

cancel = Cancel
try-again = Try again
examples = Examples

# A button, and the title of its dialog.
open = Examples and saved work

# A heading over a list of saved work.
saved-work = Saved on this device

delete = Delete

# A button that brings deleted work back.
restore = Restore

# Said after a press on Copy.
copied = Copied

not-copied = The browser did not allow copying.
ok = OK

# A button (a verb), and the title of its dialog.
share = Share

help = Help
invitation = New to this? Take the short course
reset = Reset to the original
loading = Loading…
previewing = This is what others will see. Nothing you do here is kept.
end-preview = End the preview

# The choice of colours: Auto, Light, Dark or Projector.
theme = Theme

# The theme that follows the device.
auto = Auto

# A theme.
light = Light

# A theme.
dark = Dark

# A theme with large text.
projector = Projector

open-app = Open in nextcue
new-tab = Open in a new tab
private = Nothing that you enter leaves this browser.
saved-and-private = Saved only in this browser, which may clear it. Nothing that you enter is sent anywhere.
sent-to-course = Your answers and mark go only to the course system.
one-lesson = This activity cannot open other work.
keep-a-copy = Keep a copy
storage-full = This browser’s storage is full, so your work is not being saved. Keep it with Share, or delete some saved work.
storage-forbidden = This page may not use storage, so your work is not being saved. Keep it with Share.
rename = Rename
title = Title
note = Description
title-and-note = Title and description
working = Working it out…
stopped = Stopped before the answer was ready.
over-99 = Over 99%
under-1 = Under 1%

# A column heading: which line or set of dots in a chart.
series = Series

standard-error = Standard error

# A link under a chart, which shows its numbers as a table.
numbers = The numbers

thinned = Only some rows are shown. Share exports them all.
open-cases = Open a file

# A button.
paste-cases = Paste

paste-here = Paste the rows here, with their headings

# Stands in place of a file’s name. A case is one row of data.
pasted-cases = Pasted cases

cases-in-columns = Each case is a column
comma-is-decimal = The comma is the decimal mark

# A sheet of a spreadsheet file.
sheet = Sheet

# The menu of the app’s pages.
pages = Pages

# A button (a verb).
reset-short = Reset

# A button (a verb).
open-files = Open files

# More than a percentage, as in “Over 99.9%”.
# (share)
over = Over { $share }

# Less than a percentage, as in “Under 0.1%”.
# (share)
under = Under { $share }

# (chart)
numbers-of = { $chart }, as numbers

# (text)
not-a-number = “{ $text }” is not a number.

# The two readings of a number such as 1,250.
# (text, whole, fraction)
ambiguous-number = “{ $text }” could be { $whole } or { $fraction }. Enter one of those.

# (reason)
not-loaded = That part of nextcue could not be fetched ({ $reason }). Check your connection. Your work is unchanged.

# (title)
deleted = { $title } is deleted.

# (reason)
job-failed = The calculation failed: { $reason }

# "Commute for Flat B".
# (cue, option)
cell = { $cue } for { $option }

# As it stands in the middle of a sentence.
over-99-in-sentence = over 99%

# As it stands in the middle of a sentence.
under-1-in-sentence = under 1%

# (number)
percent = { $number }%

# What stands between two sentences of a paragraph.
between-sentences = {" "}

# What stands between the items of a list with no “and”.
between-items = { ", " }

# (label, value)
labelled = { $label }: { $value }

# (text)
quoted = “{ $text }”

# (text, remark)
bracketed = { $text } ({ $remark })

# The last item of a list that is cut short, as in “A, B, C and 4 more”.
# (rest: count)
more-items = { $rest } more

# What was read from a file. A case is a row, and a blank is an empty cell.
# (file, cases: count, columns: count, blanks: count)
file-size =
    { $file }: { $cases ->
        [one] { $cases } case
       *[other] { $cases } cases
    }, { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }.

# Under the title of saved work. The time is a date with a time of day.
# (time)
saved = Saved { $time }.

# The same, for the work that is on screen.
# (time)
saved-and-open = Open now. Saved { $time }.

# What a screen reader calls the Delete button of some saved work.
# (title)
delete-work = Delete { $title }

# What a screen reader calls its Restore button.
# (title)
restore-work = Restore { $title }

# What a screen reader calls the ± button, which makes a number negative or positive.
change-sign = Change sign

# The same, with the label of the number’s field.
# (field)
change-sign-of = Change sign: { $field }

# One figure of a chart’s cell, for a screen reader, as in “Accuracy 80%”.
# (name, value)
spoken-figure = { $name } { $value }

# This and the next five are headings in the menu of pages. Each says what one can do there.
group-decide = Decide

group-learn = Learn

group-test-strategies = Test strategies

group-weigh-evidence = Weigh evidence

group-judge-yourself = Judge yourself

group-teach = Teach
