# A cue is a fact by which options are judged, such as a price.
page-title = Cue table

page-question = What should you find out next?
help-table = The table holds your options and the cues, or facts, that you judge them by.
help-next-step = The box at the top says what to do next, and “Why this?” gives the reason.
help-colours = Green values are good and purple ones poor. A dot shows an option’s worth, and its band shows the uncertainty.
help-entering = Select a cell to enter a value, a range such as 40-45, or a sum such as =560*1.2. Weights and limits are under “What matters”.
help-own-table = To use your own table, paste it here with its headings. “Record” writes up your choice for others.
help-keys = The arrow keys move, Enter edits a cell, and Delete makes it unknown.

# A heading: one of the things to choose between.
option = Option

# A heading: a fact by which options are judged.
cue = Cue

tabs-what-matters = What matters

# A tab: the values that are still unknown.
tabs-find-out = To find out

tabs-what-if = What if
tabs-strategies = Strategies
tabs-past-cases = Past cases

# A tab. A noun: the write-up of the decision.
tabs-record = Record

# Beside a chance or a pick that has just changed. $earlier is what stood there before, such as “62%” or “Flat A”.
# (earlier)
was = was { $earlier }
