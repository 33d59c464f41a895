turn-back = Turn it back
fix = Fix it
add-word = Add it as a word
order-words = Put them in order
ok = OK
no = No
use-1-to-5 = Yes, 1 to 5
is-yes-no = Right, yes/no
is-a-count = No, a count
change-usual = Change the usual values
it-is-right = It is right
set-scales = No, set them
table-or-cells = What you pasted includes names. Is it a separate table?
newer-version = That table looks much like this one. Is it a newer version?
new-round = That table has the same headings but other options. Is it the same decision again?
start-round = Start a new round
update-values = Update the values, keep my settings
update-all = Update the values and settings
as-new-table = Open as a new table
into-cells = Paste into these cells
at-end = That was the last cell. You can add an option or a cue.
reading = Reading the file…

# (name)
removed = { $name } is removed.

# (option)
unknown-leader = { $option } leads because it is wholly unknown, and so could surprise you.

# (cue)
rating-scale = Is { $cue } on a scale of 1 to 5?
