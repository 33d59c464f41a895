# A button that undoes a change in which end of a cue is better.
turn-back = Turn it back

fix = Fix it

# A button that adds what was typed to a cue’s scale of words.
add-word = Add it as a word

# A button. “Them” is a cue’s words.
order-words = Put them in order

ok = OK
no = No
use-1-to-5 = Yes, 1 to 5
is-yes-no = Right, yes/no

# A button: the cue counts things, and is no yes/no cue.
is-a-count = No, a count

change-usual = Change the usual values

# A button. “It” is a value that looked wrong.
it-is-right = It is right

# A button. “Them” is the cues’ scales.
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

# $name is an option’s or a cue’s.
# (name)
removed = { $name } is removed.

# (option)
unknown-leader = { $option } leads because it is wholly unknown, and so could surprise you.

# (cue)
rating-scale = Is { $cue } on a scale of 1 to 5?

# Of a cell that cannot be understood. $cell is like “Rent for Flat A”.
# (cell, text)
cell-reads = { $cell } reads “{ $text }”.

# $words is like “poor, fair or good”.
# (words)
enter-a-word = Enter { $words }, or leave it blank.

# Keep the date as it is written.
enter-a-date = Enter a date such as 2027-03-31, or leave it blank.

# (unit)
enter-a-number-in = Enter a number or a range in { $unit }, or leave it blank.

enter-a-number = Enter a number or a range, or leave it blank.

# (most: count)
formula-too-long = A formula holds up to { $most } characters.

# (character)
formula-character = A formula takes numbers, + − * / % and brackets, but not “{ $character }”.

formula-brackets = A bracket lacks its partner.

formula-incomplete = A number or a sign is missing.

# “It” is a formula.
formula-has-no-value = It divides by zero, or is too large.

formula-mixes-percent = In a cue of percentages, give every number a % sign, or none.

formula-needs-numbers = Only a cue of numbers takes a formula.

# (count: count)
more-typos =
    { $count ->
        [one] { $count } more cell cannot be read either.
       *[other] { $count } more cells cannot be read either.
    }

# (text, number)
read-as = “{ $text }” is read as { $number }.

# A button.
# (number)
i-meant = I meant { $number }

# $end is one of the cue’s words, or the label for more or for less.
# (end, cue)
now-counts-as-better = “{ $end }” now counts as better for { $cue }.

# $cell is like “Rent for Flat A”.
# (cell, value, usual)
far-from-usual = { $cell } is { $value }, but its usual values are around { $usual }. Are both in the same unit?

# $count is the number of names in $cues.
# (cues, count: count)
cues-read-as-yes-no =
    { $count ->
        [one] { $cues } is read as yes/no.
       *[other] { $cues } are read as yes/no.
    }
