other-parts = The page’s other parts
settings = Settings
more-settings = More settings
more-results = More results
try-this = Try this
working = How it works, and its source
structure = The title and the example
your-guess = What do you expect?
reveal = Show the answer
parts = Parts of this page
seed = Seed
new-seed = New seed
too-many-numbers = Enter at most 100,000 numbers.
no-gaps = This list can have no blanks.
one-column = Paste just one column or one row.
penguins = Palmer penguins
penguins-credit = Data: Gorman, Williams and Fraser 2014, Palmer Station LTER, as packaged by Horst, Hill and Gorman (CC0).
choose = Choose a column
outcome = Outcome
choose-outcome = Choose the outcome column.
no-outcome = No column here can be the outcome.
cues = Cues
data-set = Data set
own-cases = Or use your own: a CSV or XLSX file with a row for each case.
keep = Keep these cases with my work, and in its links
too-large-to-keep = This file is too large to keep, so open it again after a reload.
read-as-usual = Read the file the usual way
takes-no-file = This part takes no file. Drop tables and saved work on the cue table, under Pages.
setting-columns-setting = Setting
setting-columns-value = Value
ask-again = Ask me again
guess-first = You can guess before you see the result.
cue-table = Cue table
play = Play
pause = Pause
needs-a-number = Enter a number.
needs-a-name = Enter a name.
skip-guess = Just show it
which-option = Which would you choose?
students = Students
guesses = What the class guessed
no-answers = Nobody has answered yet.
model = Answer
median = Median
is-ticked-true = Yes
is-ticked-false = No

# (answer)
model-answer = The answer is { $answer }.

# (guess)
guessed = You guessed { $guess }.

# (file)
open-again = Open { $file } again: it was not kept with this work.

# (title)
example-table = { $title } (the example)

# (most)
too-many = Enter at most { $most }.
