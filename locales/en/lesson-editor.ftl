lesson-title = Lesson title
locked-draft = This is a lesson’s draft, which cannot be shown locked. Use the link or file that Share gives for it.
changed = You have changed this lesson since it had hand-ins. It will get a new link and new results. The earlier results stay under “Examples and saved work”, and take the codes of the earlier link.

# A button.
preview = Preview

# A button: give the lesson to the class.
give-out = Give it out

add-step = + Add a step
adapt = Or adapt a ready lesson

# Stands under a step that has a flaw.
needs-mending = not ready

move-up = Move up
move-down = Move down

# A button (a verb).
duplicate = Duplicate

delete = Delete the step
title = Step title
text = Text
text-help = What students read first. You can use {"**"}bold{"**"}, *italics*, lists and links.

# A button that adds a table, whose hidden values students uncover.
add-search = + Table to search

add-page = + Page
add-question = + Question
seconds = Time limit, in seconds

# Stands in the empty field of the time limit.
no-limit = none

times-task = Students start the clock, and only then see the page. What is not done in time earns nothing.
times-question = Students start the clock, and only then see the question. An answer that is not given in time earns nothing.
search = Table to search
page = Page

# The label of a list of examples and saved work.
start-from = Start from

pick-start = An example, or saved work…
remove = Remove
remove-page = Remove the page
remove-question = Remove the question
search-help = Paste your table here, or type it in. Students uncover its values on a budget, and then choose.
page-help = Set the page up here. Students get it as you leave it.
asking-page-help = Show the answer to reach this page’s settings. Students are asked its question first.
player-help = Students watch the strategies play on this table.
suggestion = Something to try (optional)
shown-and-locked = What students see and can change
question = Question
after-task = Students get this question once the page above has shown them its answer.

# The label of a choice between “Choice”, “Number” and “Free text”.
kind = Answer by

answers = Answers. Mark the right one.
another-answer = Another answer
remarks = Give each answer a remark of its own

# A field’s label: the correct answer, where that is a number.
number = Right number

# A field’s label: how far off an answer may be, and still be right.
tolerance = Give or take

explanation = Explanation, shown after the answer (optional)
unmarked = A free answer is not marked. You read it in Class results.

# A kind of question: multiple choice.
kinds-choice = Choice

kinds-number = Number
kinds-text = Free text

# (title)
example = { $title } (example)

# The label of one of the answers to choose from (a noun).
# (number: count)
answer-number = Answer { $number }

# (number: count)
answer-is-right = Answer { $number } is right

# A field’s label (a noun).
# (number: count)
remark-on-answer = Remark on answer { $number }

# In the list of steps: this step has a table to search (a noun).
holds-search = Search

# In the list of steps: a step’s time limit, in seconds.
# (seconds: count)
holds-clock = { $seconds } s
