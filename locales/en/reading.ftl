## Why a table or file cannot be read. “This” is the file or the pasted text. A sheet is one of a workbook’s.

too-large = This is over 20 MB, which is the limit.

too-many-options = This has more than 1,000 options, which is the limit.

too-many-cases = This has more than 100,000 rows, which is the limit.

# (cases: count, columns: count)
too-many-cells = This has { $cases } cases in { $columns } columns. The limit is 10 million cells, blank ones included: leave out the columns that you do not need.

no-cases = No cases found. Put the columns’ names in the first row, and each case in a row below.

too-many-cues = This has more than 200 cues, which is the limit.

no-cues = No cues found. A table needs the names of its options along one edge, and those of its cues along the other.

too-few-options = A table needs two options or more, beside the names of its cues.

# (row, found: count, expected: count)
long-row = Row { $row } has { $found } cells, but the header has { $expected }. If a value holds the separator, put it in quotes.

# (row)
open-quote = Row { $row } opens a quotation mark that is never closed.

no-table-file = This is neither text nor a workbook. Save the table as XLSX or CSV, or copy it and paste it.

broken-workbook = This workbook is damaged, or has a password. Save it as a plain XLSX or CSV, or copy the table and paste it.

too-spread-out = The cells of a sheet in this workbook lie too far apart. Delete any stray ones, or save it as XLSX.

# The reason follows, as a sentence.
bad-setting = The table gives a setting that cannot be used.

workbook-too-large = This workbook is over 20 MB once unpacked, which is the limit. Save the sheet as CSV.

too-much-text = This workbook’s cells hold over 20 MB of text, which is the limit.

# (sheet)
no-such-sheet = This workbook has no sheet called “{ $sheet }”.

saved-work = This is saved work, not a table of cases.

# Follows the reason why nothing was read.
table-unchanged = Your table is unchanged.

## What was assumed or left out

# (row, text)
left-out = Row { $row }, “{ $text }”, is left out as a title, remark, units or total.

# (rows: count)
more-left-out =
    { $rows ->
        [one] { $rows } more row around the table is left out.
       *[other] { $rows } more rows around the table are left out.
    }

# The reason follows, as a sentence.
# (sheet)
passed-over = The sheet “{ $sheet }” is passed over.

# (rows: count)
hidden-rows =
    { $rows ->
        [one] The sheet hides { $rows } row, which is left out.
       *[other] The sheet hides { $rows } rows, which are left out.
    }

# (columns: count)
hidden-columns =
    { $columns ->
        [one] The sheet hides { $columns } column, which is left out.
       *[other] The sheet hides { $columns } columns, which are left out.
    }

# The cell is an address, such as B3.
# (cell)
uncomputed = The file stores no result for the formula in { $cell }, so that counts as unknown.

# The cell is an address, such as B3.
# (cell, more: count)
uncomputed-and-more = The file stores no result for the formula in { $cell } and { $more } more, so these count as unknown.

save-again = To get the results, open the file in a spreadsheet and save it again.

row-numbers = The first column only numbers the rows, so it is left out.

# “It” is the table.
# (low, high)
rising-scorecard = It is read as a scorecard: every cue is a score from { $low } to { $high }, and higher is better.

# “It” is the table.
# (low, high)
scorecard = It is read as a scorecard: every cue is on a scale from { $low } to { $high }.

totals-agree = The scores agree with the sheet’s own totals.

# (option, stated, found)
wrong-total = The sheet gives { $option } a total of { $stated }, but its scores and weights come to { $found }.

# (cue)
no-weight = { $cue } has no weight in the sheet, so it gets the lowest of the others.

# (cue)
no-limit = { $cue } is a must, but the sheet gives no limit for it. Set one at its heading.

# (text)
open-date = Nothing says whether the day or the month comes first in “{ $text }”.

no-header = The first row is read as values, so the cues are numbered.

decimal-comma = Commas are read as decimal marks.

# The mark is the comma or point in a number such as 1,250.
# (text, cue)
read-as-thousands = “{ $text }” in { $cue } is ambiguous: its mark is read as thousands, but could be decimals.

# The mark is the comma or point in a number such as 1,250.
# (text, cue)
read-as-decimals = “{ $text }” in { $cue } is ambiguous: its mark is read as decimals, but could be thousands.

# (name)
renamed = “{ $name }” appears more than once, so its repeats are numbered.

# Labels a row of the table as it was pasted.
# (number)
row = Row { $number }

# Labels a column of the table as it was pasted. The letters are a spreadsheet’s, such as B.
# (letters)
column = Column { $letters }

# The column is given by its name.
# (row, column, text)
typo = “{ $text }” in row { $row } of { $column } cannot be read, and counts as blank.

# (count: count)
more-typos =
    { $count ->
        [one] { $count } more cell cannot be read, and counts as blank.
       *[other] { $count } more cells cannot be read, and count as blank.
    }

# Stands for the name of a past case that has none.
# (number)
unnamed-case = Case { $number }

## The four tables of an experiment, each in a file of its own

# Keep the columns’ names, cue and validity, in English.
needs-cues = Still needed: the cues, with columns cue and validity.

needs-objects = Still needed: the objects, with a column for each cue.

# Keep the columns’ names, first and second, in English.
needs-questions = Still needed: the questions, with columns first and second.

needs-choices = Still needed: the choices, with a row for each person and a column for each question.

# (file)
no-cue-names = { $file }: a column must name the cues.

# (file, column)
not-all-numbers = { $file }: { $column } must have a number in every row.

# (file, cue)
no-cue-column = { $file }: there must be a column “{ $cue }”, with 0 or 1 in every row.

# The question is given by its number, and objects is the name of a file.
# (file, question: count, objects)
unknown-first-object = { $file }: the first object of question { $question } is not in { $objects }.

# The question is given by its number, and objects is the name of a file.
# (file, question: count, objects)
unknown-second-object = { $file }: the second object of question { $question } is not in { $objects }.

# (file, column)
not-choices = { $file }: { $column } must hold 1 for the first object, 0 for the second, or a blank.

# (file, people: count, most: count)
too-many-people = { $file } has { $people } people, but the limit is { $most }.

# (file, columns: count, questions: count)
wrong-columns =
    { $questions ->
        [one] { $file } needs a column of 0 and 1 for its { $questions } question, but has { $columns }.
       *[other] { $file } needs a column of 0 and 1 for each of the { $questions } questions, but has { $columns }.
    }

# Questions is the name of a file.
# (file, question, questions)
no-question-column = { $file } needs one column for question “{ $question }” of { $questions }. Give the column that name.

# The reason follows, as a sentence.
unusable-tables = These tables cannot be used.
