no-answers = Nobody has answered this yet.
answer = Answer
answers = What the class answered
answers-marked = The class’s answers, and the right one
the-clock = Against the clock
out-of-time = Out of time
the-others = The others
time-outs-count = Here, running out of time counts as wrong.
whole-lesson = The whole lesson
by-step = Right answers, by step
by-step-columns-step = Step
by-step-columns-right = Right
answer-file-csv-a-row = CSV: a row for each answer
answer-file-answers = Answers

# (late: count, all: count)
late = { $late } of { $all } ran out of time.

# (right: count, all: count)
were-right = { $right } of { $all } had it right.

# (share)
overall = Of the class’s answers, { $share } are right.
