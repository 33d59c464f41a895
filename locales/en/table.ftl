page-title = Cue table
page-question = What should you find out next?
help-the-table-holds = The table holds your options and the cues, or facts, that you judge them by.
help-the-box-at = The box at the top says what to do next, and “Why this?” gives the reason.
help-green-values-are = Green values are good and purple ones poor. A dot shows an option’s worth, and its band shows the uncertainty.
help-select-a-cell = Select a cell to enter a value, a range such as 40-45, or a sum such as =560*1.2. Weights and limits are under “What matters”.
help-to-use-your = To use your own table, paste it here with its headings. “Record” writes up your choice for others.
help-the-arrow-keys = The arrow keys move, Enter edits a cell, and Delete makes it unknown.
option = Option
cue = Cue
tabs-what-matters = What matters
tabs-find-out = To find out
tabs-what-if = What if
tabs-strategies = Strategies
tabs-past-cases = Past cases
tabs-record = Record

# (earlier)
was = was { $earlier }
