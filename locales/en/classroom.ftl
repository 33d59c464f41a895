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
was-unkept = made where a reload begins again
panels = Show
locks = Lock
guess = Ask for a guess before showing the answer

# (most: count)
too-long = Enter at most { $most } letters.

# (number: count)
student = Student { $number }

# (lesson)
collector-title = Class results: { $lesson }

# (number: count)
lone-guess = Other guess { $number }
