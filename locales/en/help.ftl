course = New to this? A course explains the ideas in about 25 minutes.
start-course = Go to the course

# The label of the glossary’s search field.
search = Look up a word

not-found = The glossary has no such word.
on-this-page = Words on this page
elsewhere = Other words
everywhere = Tap a word with a dotted underline to see its meaning. Your work is saved in this browser, and Share turns it into a link or a file.
exercise-is-recorded = This is an exercise. Your looks and answers are recorded, and cannot be undone.
exercise-can-wait = You can leave, and carry on later where you stopped.
exercise-is-private = Nothing reaches your lecturer unless you hand it in, or a course system opened this page.
