over-budget = The budget cannot pay for this.

# Said of a value that students cannot see yet.
covered = covered

# Said of a value that students will not see at first.
to-be-covered = to be covered

hidden-values = Values to uncover
hidden-help = Press a value to cover or uncover it. Anyone who decodes the link can see covered values.
too-large-to-cover = Values can be covered in tables of up to 600 cells.
cover-all = Cover all
cover-none = Cover none
budget-field = Budget

# Shown in the empty budget field.
no-budget = no limit

section-advice = What to find out next
section-chances = Chances
section-strategies = Strategies
section-measures = Measures
section-assumptions = Assumptions
section-own-strategy = Own strategy
section-tools = What if, plan, learning
lock-values = Values

# Marks are remarks on cells, such as “set aside”. They are not grades.
lock-marks = Estimates and marks

lock-structure = Options, cues and title
lock-assumptions = Assumptions

locked-structure = The options and cues are locked in this lesson.

locked-value = This value is locked in this lesson.

locked-marks = Estimates and marks are locked in this lesson.

locked-assumption = This assumption is locked in this lesson.

locked-other = This is locked in this lesson.

# A button that shows a covered value, at a cost.
# (cost)
uncover-for = Uncover for { $cost }

# A button that shows a covered value.
uncover-free = Uncover

# (left, all)
budget-left = Budget: { $left } of { $all } left.
