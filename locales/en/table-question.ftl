# A button: two improvements are worth about the same.
about-the-same = About the same

# A button: two cues of money become one total.
add-up = Just add the two up

# The name of a new sum of cues.
total-cost = Total cost

# The name of a new sum of cues.
total-income = Total income

# A headline, above a button for each of two improvements.
rather-have = Which would you **rather have**?

# Each is a phrase such as “80 € less Rent” or “Size 2 steps better”.
# (first, second)
rather-have-either = Which would you rather have: { $first }, or { $second }?

# A headline. “For” means in exchange for.
# $gain is a phrase such as “80 € less Rent”, “Size 2 steps better” or “Garden: yes instead of no”. It cannot be inflected, so you may set it after a colon.
# (cue, gain)
how-much-worse = How much worse could { $cue } be for **{ $gain }**?

# A headline.
# $gain is a phrase such as “80 € less Rent”, “Size 2 steps better” or “Garden: yes instead of no”. It cannot be inflected, so you may set it after a colon.
# (gain)
what-would-you-pay = What would you pay for **{ $gain }**?

# A headline. “For” means in exchange for.
# $gain is a phrase such as “80 € less Rent”, “Size 2 steps better” or “Garden: yes instead of no”. It cannot be inflected, so you may set it after a colon.
# (cue, gain)
how-much-more = How much more { $cue } would you accept for **{ $gain }**?

# A headline. “For” means in exchange for.
# $gain is a phrase such as “80 € less Rent”, “Size 2 steps better” or “Garden: yes instead of no”. It cannot be inflected, so you may set it after a colon.
# (cue, gain)
how-much-given-up = How much { $cue } would you give up for **{ $gain }**?

# “It” is what you would pay. $cue is like “Rent”.
# (cue)
on-top-of = It would go on top of { $cue }.

# An amount on a scale of words, such as poor, fair, good.
# (steps: count)
steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }

# As in “1.5 steps”, on a scale of words.
# (steps)
fractional-steps = { $steps } steps

# A button. $amount is like “30 €” or “2 steps”.
# (amount)
under-amount = Under { $amount }

# A button. $amount is like “30 €” or “2 steps”.
# (amount)
over-amount = Over { $amount }

# The label of a field that follows buttons with amounts.
or-own-amount = Or your own amount

# The label of a field that follows buttons with amounts.
# (unit)
or-own-amount-in = Or your own amount, in { $unit }

# The placeholder of that field, which is narrow.
or-type-it = or type it

# The placeholder of that field, which is narrow.
# (unit)
or-in = or, in { $unit }
