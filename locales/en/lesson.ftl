page-title = Write a lesson
page-question = Your own text, tables and questions, with marks
help-steps = A lesson is a list of steps. Each has any of a text, a table to search, another page, a question and a clock.
help-preview = Preview shows the lesson just as a student gets it, and keeps nothing. “Give it out” then leads to its link, its QR code and its SCORM package.
help-draft = Your draft is saved in this browser. Keep its link too: pasted into Class results, it can be edited again.
steps = Steps
check = Check my answer
give = Give my answer
next = Next step
previous = Previous step
finish = See how you did
put-back = Put this step back as it was

# The heading of a student’s results.
summary = How you did

start = Start the clock

# What a screen reader calls the countdown.
clock-name = Time left

hurry = Ten seconds are left.
time-ran-out = Time ran out. What you had not confirmed by then does not count.
needs-a-number = Enter a number of at most 15 digits.
not-ready = Mend this before you give the lesson out.
empty-step = This step is empty. Write something in it, or delete it.
idle-clock = This step has a clock, but nothing to do against it. Add a question, or clear the time limit.
asks-nothing = The lesson asks nothing, so students would have nothing to hand in. Add a question or a table to search.

# (file)
unkept-file = Students would not get the cases of { $file }. Tick “Keep these cases” beside the data, or use other data.

flaw-no-text = The question has no wording yet.

flaw-too-few-answers = The question needs at least two answers.

flaw-same-answers = Two of the answers are the same.

# A question’s key is its right answer.
flaw-no-right-answer = The question has no key. Mark its right answer.

flaw-no-right-number = The question has no key. Enter the right number.

verdict-no-answer = You gave no answer in time.

verdict-unmarked = Your answer is kept, and is not marked.

verdict-right = That is right.

verdict-wrong = Not quite.

# How a student did on a step, beside its name in a list.
standing-open = not done

standing-late = ✗ out of time

standing-done = done

standing-right = ✓ right

standing-wrong = ✗ wrong

# “Each” is each step that is still open.
finish-before-handing-in = Each must be done before you can hand in.

# As in “75% right”.
# (share)
standing-share = { $share } right

# (number: count, steps: count)
step-of = Step { $number } of { $steps }

# (number: count, steps: count, title)
titled-step-of = Step { $number } of { $steps }: { $title }

# (number: count)
untitled-step = Step { $number }

# An entry in the numbered list of steps.
# (number: count, title)
titled-step = { $number }. { $title }

# The name of a step that the student has done.
# (step)
done-step = { $step } (done)

# (number: count)
go-to-step-number = Go to step { $number }

# (minutes: count)
minutes-for-task =
    { $minutes ->
        [one] You have { $minutes } minute for this task.
       *[other] You have { $minutes } minutes for this task.
    }

# (seconds: count)
seconds-for-task =
    { $seconds ->
        [one] You have { $seconds } second for this task.
       *[other] You have { $seconds } seconds for this task.
    }

# (minutes: count)
minutes-for-question =
    { $minutes ->
        [one] You have { $minutes } minute for this question.
       *[other] You have { $minutes } minutes for this question.
    }

# (seconds: count)
seconds-for-question =
    { $seconds ->
        [one] You have { $seconds } second for this question.
       *[other] You have { $seconds } seconds for this question.
    }

clock-runs-on = The clock cannot be stopped.

# (letters: count)
letters-left =
    { $letters ->
        [one] You have room for { $letters } more character.
       *[other] You have room for { $letters } more characters.
    }

# The answer ends with its own full stop.
# (answer)
right-sentence = The right answer is “{ $answer }”

# (answer)
right-words = The right answer is “{ $answer }”.

# (number)
right-number = The right answer is { $number }.

# (number, tolerance)
right-number-within = The right answer is { $number }, give or take { $tolerance }.

# (earned, points: count)
points-earned =
    { $points ->
        [one] You got { $earned } of { $points } point.
       *[other] You got { $earned } of { $points } points.
    }

# An open step is one that is not done yet.
# (steps: count)
steps-open =
    { $steps ->
        [one] One step is still open.
       *[other] { $steps } steps are still open.
    }
