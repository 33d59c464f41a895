# A button (a verb).
hand-in = Hand in

try-again = Try again
unfinished = You have not finished yet. This code holds your work so far.
name = Your name or number (optional)
code = Hand-in code
qr-code = QR code of your hand-in
copy = Copy the code
how-to-hand-in = Paste the code where your lecturer asked, or show them the QR code. Nothing is sent until you do.
copied = The code is copied. Paste it where your lecturer asked.
not-copied = Copying was blocked. Copy the code by hand.
no-course = No course system has opened this, so no mark is sent.
not-reported = Your last step has not reached the course system. Carry on, and it will be sent again.
not-for-credit = This is a preview, so no mark is sent now. Your first attempt still counts, and is sent when you enter the activity on this device.
unkept = This page cannot save your attempt, so a reload would lose it. Your code tells your lecturer so.
who = Someone has begun this on this device. Was it you?
who-help = Each person has their own attempt. Your code tells your lecturer if the device was shared.
new-student = No, I am someone else
not-yours = Not your attempt?
download-scorm = Download a SCORM package
scorm-help = For homework with marks, in Moodle, Canvas or Blackboard. Set the activity to one attempt, and disable its preview mode.

# A remark on a hand-in, in a list with commas: the browser could not save the attempt, so the student could have started afresh.
was-unkept = made in a browser that could not save it

# A heading (a verb) over tick boxes: what students are shown.
panels = Show

# A heading (a verb) over tick boxes: what students cannot change.
locks = Lock

guess = Ask for a guess before showing the answer

# Stands in place of a student’s name.
# (number: count)
student = Student { $number }

# (lesson)
collector-title = Class results: { $lesson }

# Stands in place of a guess that only one student made, where results are shared without names.
# (number: count)
lone-guess = Other guess { $number }

finished-plainly = You have finished.

# A course system is one such as Moodle.
finished-and-confirmed = You have finished, and the course system has your mark.

finished-and-sent = You have finished, and your mark was sent. If your grades do not show it, open this again on this device, or hand in your code.

finished-but-not-sent = You have finished, but your mark has not reached the course system. Open this again on this device once you are online, or hand in your code.

finished-in-preview = You have finished, but a preview sends no mark. Enter the activity on this device to send it, or hand in your code.

# A remark on a hand-in, in a list with commas.
after-unknown-attempt = made on one device after an attempt that is not handed in

# A remark on a hand-in, in a list with commas. The name is another student’s.
# (name)
after-student = made on one device after { $name }

# A button that answers “Was it you?”. The time is a date with a time of day.
# (time)
go-on-from-time = Yes, on { $time }

# A button that answers “Was it you?”.
# (name)
go-on-by-name = Yes, I am { $name }

# (number: count)
later-attempt = This is attempt { $number }. Only your first attempt counts.

# The name in a hand-in, and that of whoever sent it.
# (name, sender)
sent-by = { $name } (sent by { $sender })

# (most: count)
too-long =
    { $most ->
        [one] Enter at most { $most } letter.
       *[other] Enter at most { $most } letters.
    }
