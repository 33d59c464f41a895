no-answers = Nobody has answered this yet.

# An axis (a noun).
answer = Answer

answers = What the class answered
answers-marked = The class’s answers, and the right one

# A chart’s title.
the-clock = Against the clock

# A bar: the students who ran out of time.
out-of-time = Out of time

# A bar: the students who did not.
the-others = The others

time-outs-count = Here, running out of time counts as wrong.
whole-lesson = The whole lesson
by-step = Right answers, by step
step-column = Step

# A column heading: the share of correct answers.
right-column = Right

answer-file-button = CSV: a row for each answer

# Names a table and its file.
answer-file-name = Answers

# The counts are of students.
# (late: count, all: count)
late = { $late } of { $all } ran out of time.

# The counts are of students.
# (right: count, all: count)
were-right = { $right } of { $all } had it right.

# (share)
overall = Of the class’s answers, { $share } are right.

# The counts are of students. The answer comes in quotes.
# (most: count, all: count, answer)
most-answered = { $most } of { $all } answered { $answer }.

# A list of answers, each in quotes.
# (answers)
split-between = The class is split between { $answers }.

# (median, answers: count)
median =
    { $answers ->
        [one] The median of { $answers } answer is { $median }.
       *[other] The median of { $answers } answers is { $median }.
    }

# (students: count)
wrote-answers =
    { $students ->
        [one] { $students } student answered in words.
       *[other] { $students } students answered in words.
    }

# (students: count)
wrote-unshared =
    { $students ->
        [one] { $students } student answered in words, which are not shared.
       *[other] { $students } students answered in words, which are not shared.
    }

# “These” are the written answers on screen.
# (shown: count)
among-the-first = These are among the first { $shown }, and the CSV file has all.

# The step’s name comes in quotes.
# (step)
hardest-step = The hardest step was { $step }.

# A list of names, each in quotes.
# (steps)
hardest-steps = The hardest steps were { $steps }.

# A column of a CSV file, in lower case with _ for a space: whether time ran out.
csv-timed-out = timed_out

# A column of a CSV file, in lower case with _ for a space: what the student guessed.
csv-guess = guess

# A column of a CSV file, in lower case with _ for a space: the step’s number.
csv-step = step

# A column of a CSV file, in lower case with _ for a space: the student’s answer, in the file of students.
csv-reply = reply

# A column of a CSV file, in lower case with _ for a space: the same, in the file of answers.
csv-answer = answer

# A column of a CSV file, in lower case with _ for a space: whether the answer is correct.
csv-right = right
