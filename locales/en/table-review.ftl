paste-label = Copy a table with its headings, and paste it here
paste-help = Options can be in rows or columns, with any weights and totals. Blank cells are unknown. A colleague’s link or file of this table is merged. You can also paste or drop anywhere on the page.
read-it = Read this table
file-label = Open a spreadsheet or a saved file
review = How the table was read
source = Check or change how it was read
source-table = The table as it was written
is-edited = To read the table another way, undo your changes to its options and cues, or paste it again.
sheet = Sheet
options-are = The options are in
ways-rows = Rows
ways-columns = Columns
has-header = First row holds names
is-scorecard = All are scores on one scale
blanks-mean = A blank among the ticks means
blank-meanings-no = No
blank-meanings-not-known-yet = Not known yet
dates-start = Dates start with the
date-starts-day = Day
date-starts-month = Month
moves-earlier-rows = Earlier rows
moves-later-rows = Later rows
moves-earlier-columns = Earlier columns
moves-later-columns = Later columns
earlier-rounds = Earlier rounds
open-round = Open a copy

# (title, date)
round-title = { $title }, until { $date }

# (text)
number-means = “{ $text }” means
