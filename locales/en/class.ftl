page-title = Class results
page-question = Set an exercise, and see what the class did
help-setting = Pick an exercise, and show its QR code to the class.
help-collecting = Each student ends with a code. Collect the codes by poll, form or chat, and paste them here.
help-showing = Step through the results with a clicker or the arrow keys.
start = Which exercise will your class do?

# “These” are the ready lessons in a list.
own-lesson = Use one of these, or adapt it.

write = Write your own lesson

# A button that opens a ready lesson in the editor.
adapt = Adapt

use-with-class = Use with my class
try-it = Try it

# This and the next seven each describe a ready lesson.
phone-calls = Students uncover two of four values and choose a flat. One good call shows that the favourite is not the best.

searches = Students search three tables, with a budget for half of each. Checking the heaviest cues first beats going option by option.
target = Students pick the more dangerous of two targets, then see the strategies disagree.
cab = The witness is right 80% of the time, yet the cab was more likely green.
tree = Without knowing it, half the class gets a low anchor and half a high one.
sure = Twenty questions show whether students are right as often as they think.
practice = In three minutes, a published experiment shows which strategy the class seems to use.
course = Set the short course as homework. Its twelve marked questions show which ideas were hard.
hand-out = Scan this code, or open the link. At the end you get a code to hand in.
hand-out-link = This link is too long for a QR code, so send it to the class. Each student ends with a code to hand in.
qr-code = QR code of the lesson
link = Link for the class
copy-link = Copy the link
edit = Edit this lesson
under-way = Someone began this lesson on this device, so its answers stay hidden until they finish.
the-lesson = The lesson’s link and QR code
another-class = Begin with another class
another-exercise = Choose another exercise

# The label of a list from which one lesson is picked.
which-lesson = These hand-ins have different settings. Show

no-lesson-yet = Paste a shared lesson’s link here to collect hand-ins or edit it.
drop = Paste the hand-ins, or drop a file from a poll or form. Names beside the codes are kept, on this device only.

# The label of the field into which hand-ins are pasted.
field = Codes or links

add = Add what I typed
camera = Read QR codes with the camera
camera-picture = What the camera sees
unused = What could not be used
too-large = This text is over the 20 MB limit.

# The label of a list of the results’ screens, which are like slides.
screen-list = Screen

# A button: the screen before.
back = Back

# A button: the next screen.
next = Next

full-screen = Full screen
student-file-button = CSV: students and marks

# Names a table and its file.
student-file-name = Students

roster = The hand-ins, by name
student-column = Student
attempt-column = Attempt

# A column heading: the student’s grade.
mark-column = Mark

# The heading of the column with the Remove buttons.
change-column = Change

remove = Remove
search = Search by name

# The count is of hand-ins.
# (hand_ins: count)
more = Find the other { $hand_ins } by searching, or in the CSV file.

# (reason)
no-camera = The camera did not start ({ $reason }). Allow it in the browser, or paste the codes.

no-hand-ins = Nobody has handed in yet.

no-first-attempts = No first attempt has been handed in yet.

link-copied = The link is copied.

link-not-copied = Copying was blocked. Copy the link by hand.

# In the column “Attempt”.
first-attempt = First

# In the column “Attempt”.
unfinished-attempt = First, unfinished

lesson-added = The lesson is ready for hand-ins.

nothing-added = Nothing was added.

link-without-answers = This is the lesson’s own link, not a hand-in code.

nameless-repeat = This was handed in already, with no name.

other-lesson = This is from another lesson or version. Open its results under “Examples and saved work”.

unknown-lesson = Its lesson is not on this device. Paste the lesson’s link, and then this again.

damaged-code = The code is cut short or mistyped. Ask for it again.

damaged-link = The link is cut short or damaged. Ask for it again.

# “It” is a line of what was pasted. NC1- is not translated.
no-code = It has no hand-in. A code begins with NC1-.

# (name)
repeat-of = This was handed in already by { $name }. If it is not theirs, remove their hand-in and add this again.

# (most: count)
too-many-hand-ins = There are { $most } hand-ins already, which is the limit.

# A line of what was pasted.
# (number: count)
line = Line { $number }

# (file, number: count)
line-of-file = { $file }, line { $number }

# Which screen of the results is on show.
# (number: count, screens: count)
screen-number = { $number } of { $screens }

# (number: count, screens: count, heading)
screen-with-heading = { $number } of { $screens } · { $heading }

# (students: count)
handed-in =
    { $students ->
        [one] { $students } student has handed in.
       *[other] { $students } students have handed in.
    }

# (attempts: count)
attempts-left-out =
    { $attempts ->
        [one] The pictures leave out { $attempts } later attempt.
       *[other] The pictures leave out { $attempts } later attempts.
    }

# An entry in a numbered list of lessons.
# (number: count, title, hand_ins: count)
lesson =
    { $hand_ins ->
        [one] { $number }. { $title } ({ $hand_ins } hand-in)
       *[other] { $number }. { $title } ({ $hand_ins } hand-ins)
    }

# In the column “Attempt”.
# (number: count)
later-attempt = Number { $number }, not counted

# (hand_ins: count)
hand-ins-added =
    { $hand_ins ->
        [one] Added { $hand_ins } hand-in.
       *[other] Added { $hand_ins } hand-ins.
    }

# How many hand-ins were replaced by newer ones.
# (hand_ins: count)
hand-ins-updated = Updated { $hand_ins }.

# How many pasted lines. A list of them follows.
# (lines: count)
lines-unused = Could not use { $lines }:

# What a screen reader calls the button that removes a student’s hand-in.
# (name)
remove-student = Remove { $name }

# A column of a CSV file, in lower case with _ for a space: the student’s name.
csv-student = student

# A column of a CSV file, in lower case with _ for a space: the student’s identifier.
csv-id = id

# A column of a CSV file, in lower case with _ for a space: the attempt’s number.
csv-attempt = attempt

# A column of a CSV file, in lower case with _ for a space: who sent the hand-in.
csv-sender = sender

# A column of a CSV file, in lower case with _ for a space: whether the attempt counts.
csv-counted = counted

# A column of a CSV file, in lower case with _ for a space: whether it was finished.
csv-finished = finished

# A column of a CSV file, in lower case with _ for a space: the time taken.
csv-seconds = seconds

# A column of a CSV file, in lower case with _ for a space: the grade, in %.
csv-mark = mark

# A column of a CSV file, in lower case with _ for a space: what the student guessed.
csv-guess = guess

# A column of a CSV file, in lower case with _ for a space: remarks on the hand-in.
csv-remark = remark
