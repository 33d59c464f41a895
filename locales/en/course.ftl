page-title = A short course
page-question = When should you stop looking?
help-steps = Each step has an idea, something to try and a question. If a lecturer set the course, only your first answer counts.
help-order = Use the numbers at the top to take the steps in any order. Your place is saved.
moral = Stop when what you could learn is not worth its cost. Simple rules can come close to that if you spread your looks evenly over the options.

# A caption over links to other pages.
further = Other pages take the question further
