product = nextcue
undo = Undo
redo = Redo
close = Close
done = Done
cancel = Cancel
try-again = Try again
examples = Examples
open = Examples and saved work
saved-work = Saved on this device
delete = Delete
restore = Restore
copied = Copied
not-copied = The browser did not allow copying.
ok = OK
share = Share
help = Help
invitation = New to this? Take the short course
reset = Reset to the original
loading = Loading…
previewing = This is what others will see. Nothing you do here is kept.
end-preview = End the preview
theme = Theme
auto = Auto
light = Light
dark = Dark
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
change-sign = Change sign
working = Working it out…
stopped = Stopped before the answer was ready.
over-99 = Over 99%
under-1 = Under 1%
series = Series
standard-error = Standard error
numbers = The numbers
thinned = Only some rows are shown. Share exports them all.
open-cases = Open a file
paste-cases = Paste
paste-here = Paste the rows here, with their headings
pasted-cases = Pasted cases
cases-in-columns = Each case is a column
comma-is-decimal = The comma is the decimal mark
sheet = Sheet
pages = Pages
reset-short = Reset
open-files = Open files

# (share)
over = Over { $share }

# (share)
under = Under { $share }

# (chart)
numbers-of = { $chart }, as numbers

# (text)
not-a-number = “{ $text }” is not a number.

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

# (label, value)
labelled = { $label }: { $value }

# (text)
quoted = “{ $text }”

# (text, remark)
bracketed = { $text } ({ $remark })

# The last item of a list that is cut short, as in “A, B, C and 4 more”.
# (rest: count)
more-items = { $rest } more
