other-parts = The page’s other parts
settings = Settings
more-settings = More settings
more-results = More results
try-this = Try this

# The title of a folded section. The source is the published work behind the page.
working = How it works, and its source

# Names a part of a page, in a list of what students may change.
structure = The title and the example

your-guess = What do you expect?
reveal = Show the answer
parts = Parts of this page

# The number from which a simulation’s random numbers start.
seed = Seed

new-seed = New seed
too-many-numbers = Enter at most 100,000 numbers.
no-gaps = This list can have no blanks.
one-column = Paste just one column or one row.
penguins = Palmer penguins
penguins-credit = Data: Gorman, Williams and Fraser 2014, Palmer Station LTER, as packaged by Horst, Hill and Gorman (CC0).
choose = Choose a column

# The column of a data set that is to be predicted.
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

# A column heading.
setting-column = Setting

# A column heading.
value-column = Value

ask-again = Ask me again
guess-first = You can guess before you see the result.
cue-table = Cue table

# A button that starts an animation.
play = Play

# A button that stops it for now.
pause = Pause

needs-a-number = Enter a number.
needs-a-name = Enter a name.
skip-guess = Just show it
which-option = Which would you choose?

# An axis or column heading: how many students.
students = Students

guesses = What the class guessed
no-answers = Nobody has answered yet.

# Marks the right answer on a chart.
model = Right answer

median = Median

# The value of a tick box, in a list of settings.
ticked = Yes

# The value of a tick box, in a list of settings.
not-ticked = No

# (answer)
model-answer = The answer is { $answer }.

# (guess)
guessed = You guessed { $guess }.

# (file)
open-again = Open { $file } again: it was not kept with this work.

# (title)
example-table = { $title } (the example)

# The greatest number of entries that a list may have.
# (most: count)
too-many = Enter at most { $most }.

# (answers: count, median)
median-answer =
    { $answers ->
        [one] The median of { $answers } answer is { $median }.
       *[other] The median of { $answers } answers is { $median }.
    }

# It begins with the name of a question, or of one half of the class.
# (about, answers: count, median)
median-answer-about =
    { $answers ->
        [one] { $about }: the median of { $answers } answer is { $median }.
       *[other] { $about }: the median of { $answers } answers is { $median }.
    }

# The two counts are of students.
# (guess, most: count, all: count)
one-commonest-guess = The commonest guess is { $guess }, from { $most } of { $all }.

# The two counts are of students.
# (guesses, most: count, all: count)
commonest-guesses = The commonest guesses are { $guesses }, each from { $most } of { $all }.

# As in “1,5”, which could be 1.5, or 1 and 5.
# (text, one, two)
one-number-or-two = “{ $text }” could be one number or two. Enter { $one } or { $two }.
