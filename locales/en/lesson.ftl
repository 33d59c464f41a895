page-title = Write a lesson
page-question = Your own text, tables and questions, with marks
help-a-lesson-is = A lesson is a list of steps. Each has any of a text, a table to search, another page, a question and a clock.
help-preview-shows-the = Preview shows the lesson just as a student gets it, and keeps nothing. “Give it out” then leads to its link, its QR code and its SCORM package.
help-your-draft-is = Your draft is saved in this browser. Keep its link too: pasted into Class results, it can be edited again.
steps = Steps
check = Check my answer
give = Give my answer
next = Next step
previous = Previous step
finish = See how you did
put-back = Put this step back as it was
summary = How you did
start = Start the clock
time-left-label = Time left
hurry = Ten seconds are left.
time-ran-out = Time ran out. What you had not confirmed by then does not count.
needs-a-number = Enter a number of at most 15 digits.
not-ready = Mend this before you give the lesson out.
empty-step = This step is empty. Write something in it, or delete it.
idle-clock = This step has a clock, but nothing to do against it. Add a question, or clear the time limit.
asks-nothing = The lesson asks nothing, so students would have nothing to hand in. Add a question or a table to search.

# (file)
unkept-file = Students would not get the cases of { $file }. Tick “Keep these cases” beside the data, or use other data.
