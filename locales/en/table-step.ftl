enter-values = Enter values

# A button that leaves a cue out of the decision.
does-not-count = It does not count

see-record = See the record
see-group = See everyone’s choice

# A button that submits a value.
enter = Enter

# A button: this value cannot be obtained.
cannot-find-out = Can’t find out

needs-a-value = Type what you found out.
needs-more-than-0 = Enter a number above 0.

# The label of a field for a rate of exchange, as in “1 $ in €”.
# (from, to)
rate = 1 { $from } in { $to }

# A button, for two values.
enter-both = Enter both

# A button, for three or more values.
# (count: count)
enter-several = Enter all { $count }

# A field’s label. $cell is like “Rent for Flat A”.
# (cell)
value-of-cell = Value of { $cell }

# How far the search for the best option has come.
nearly-there = Nearly there

# How far the search for the best option has come.
narrowing-down = Narrowing down

# How far the search for the best option has come.
still-open = Still open

# Both are currencies, such as $ or EUR.
# (from, to)
ask-rate = What is 1 { $from } worth in { $to }?

# $cell is like “Rent for Flat A”. $text is what it holds, such as “$900”.
# (cell, text, currency)
why-rate = { $cell } is { $text }, and the others are in { $currency }.

# (cue)
ask-enough = What would be enough for { $cue }?

# $cell is like “Rent for Flat A”. $text is a word such as “unlimited”.
# (cell, text)
why-enough = { $cell } is “{ $text }”. Anything beyond enough adds nothing.

# The label of a field for the amount that would be enough.
enough = Enough

# The label of a field for the amount that would be enough.
# (unit)
enough-in = Enough, in { $unit }

# A headline. The cue’s values are words, such as “poor” and “good”.
# (cue)
put-in-order = Put the words of **{ $cue }** in order.

# A headline, above buttons for more and less.
# (cue)
which-is-better = Which is better for **{ $cue }**?

# A headline. $cell is like “Rent for Flat A”.
# (cell)
find-out-next = Find out **{ $cell }** next.

# A headline. $name is the user’s name for a look-up, such as “Call Supplier D”.
# (name)
look-up-next = Next: **{ $name }**.

# A headline. A must is a limit that an option has to meet.
no-option-qualifies = **No option** meets every must.

# A headline. $options is like “A”, “A and B” or “A or B”.
# (options)
choose-options = Choose **{ $options }**.

# A headline. $options is like “A, B and C”.
# (count: count, options)
choose-some-of = Choose **{ $count } of { $options }**.

# A headline.
# (option)
best-on-cues = **{ $option }** is best on your cues.

# A headline. $options names two or more.
# (options)
tie-on-cues = **{ $options }** tie on your cues.

# $cues is like “Price and Lead time”.
# (cues)
ask-for-too = Ask for { $cues } too.

# Each amount is a phrase such as “75 € in Rent”. It cannot be inflected, so you may set it after a colon.
# (this, all)
worth-of-this-and-all = On average, knowing this is worth { $this }, and knowing everything { $all }.

# $amount is a phrase such as “75 € in Rent”. It cannot be inflected, so you may set it after a colon.
# (amount)
worth-of-this = On average, knowing this is worth { $amount }.

# $amount is a phrase such as “75 € in Rent”. It cannot be inflected, so you may set it after a colon.
# (amount)
worth-of-all = On average, knowing everything is worth { $amount }.

advice-depends = The advice depends on this.

rough-answer = A rough answer will do.

# “It” is a look-up. $cells is like “Price and Lead time for Acme”.
# (cells)
it-tells-you = It tells you { $cells }.

# “What matters” is a tab.
ease-a-limit = Ease a limit under “What matters”, or add an option.

# As in “Garden: yes instead of no”. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (cue, better, worse)
better-word = { $cue }: { $better } instead of { $worse }

# As in “Condition 2 steps better”, on a scale of words. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (cue, steps: count)
steps-better =
    { $steps ->
        [one] { $cue } one step better
       *[other] { $cue } { $steps } steps better
    }

# As in “Condition 1.5 steps better”. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (cue, steps)
fractional-steps-better = { $cue } { $steps } steps better

# As in “Size 5 m² nearer its sweet spot”, which is its ideal value. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (cue, amount)
nearer-sweet-spot = { $cue } { $amount } nearer its sweet spot

# As in “10 m² more Size”. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (amount, cue)
more-of = { $amount } more { $cue }

# As in “80 € less Rent”. A phrase with no full stop. It stands alone on a button, and is an argument of other sentences.
# (amount, cue)
less-of = { $amount } less { $cue }

# As in “Delivery 12 days earlier”. A phrase with no full stop.
# (cue, amount)
earlier = { $cue } { $amount } earlier

# As in “Delivery 12 days later”. A phrase with no full stop.
# (cue, amount)
later = { $cue } { $amount } later

# As in “75 € in Rent”: a worth, told as an amount of one cue. A phrase that is an argument of other sentences.
# (amount, cue)
amount-in-cue = { $amount } in { $cue }

tie-for-now = For now it is a tie.

# (option, other)
likeliest-for-now = If you must choose now, { $option } is likeliest to be best, though { $other } is worth more on average.

# $options is like “A”, “A and B” or “A or B”.
# (options)
take-for-now = If you must choose now, take { $options }.

# It ranks just below those that are chosen.
# (option)
comes-next = { $option } comes next.

others-fail = Every other option fails a must.

# “It” is the best option.
unbeaten = No option beats it on any cue.

# “It” is the best option. One that is still in has failed no must.
unbeaten-by-those-in = No option that is still in beats it on any cue.

# (option, other)
worth-about-the-same = { $option } and { $other } are worth about the same to you.

# (option)
higher-but-unlikely-to-qualify = { $option } has the higher expected score, but is unlikely to meet your limits.

# (option)
higher-but-less-likely = { $option } has the higher expected score, but is less likely to be best.

# “It” is the best option. $amount is like “75 €”.
# (amount, other)
lead-in-money = With every cue put into money, it is { $amount } ahead of { $other }.

# Of the best option. $gain is a phrase such as “80 € less Rent”, “Size 2 steps better” or “Garden: yes instead of no”. It cannot be inflected, so you may set it after a colon.
# (other, gain)
lead-as-good-as = Its lead over { $other } is as good as { $gain }.

# “It” is the best option. $points is a number.
# (points, other)
lead-in-points = It scores { $points } more than { $other }.

settled-for-group = At everyone’s mean weights, no unknown value can change the choice.

# $count is the number of names in $cues.
# (cues, count: count)
settled-if-yes-no =
    { $count ->
        [one] Nothing left can change the choice, if { $cues } is only ever 0 or 1.
       *[other] Nothing left can change the choice, if { $cues } are only ever 0 or 1.
    }

settled = Nothing left can change the choice.

change-under-1-percent = What is left is unlikely to change the choice: under 1%.

change-unlikely = What is left is unlikely to change the choice.

little-to-gain = Finding out more is unlikely to help much.

not-worth-the-cost = No look-up is worth its cost.

nothing-obtainable = Nothing more can be found out.

nothing-left = There is nothing left to find out.

unknowns-do-not-matter = The remaining unknowns do not matter.

# $chance is like “62%” or “over 99%”. $leaders is how many options have it.
# (chance, leaders: count)
chance-of-best =
    { $leaders ->
        [one] The chance of being best is { $chance }.
       *[other] The chance of being best is { $chance } each.
    }

# $chance is like “62%” or “over 99%”. $leaders is how many options have it.
# (chance, leaders: count)
chance-of-best-for-group =
    { $leaders ->
        [one] The chance of being best is { $chance } if everyone’s mean weights are right.
       *[other] The chance of being best is { $chance } each if everyone’s mean weights are right.
    }

# $chance is like “62%” or “over 99%”. $leaders is how many options have it.
# (chance, leaders: count)
chance-of-best-with-noise =
    { $leaders ->
        [one] The chance of being best is { $chance }, allowing for what the table leaves out.
       *[other] The chance of being best is { $chance } each, allowing for what the table leaves out.
    }

# “It” is the value to find out next.
helps-once-compared = It will help once you can compare it with another option.

only-several-together = Only several values together can change the choice. Start with this one.

cheaper-than-deciding-value = This value alone cannot change the choice, but it removes most doubt for its cost.

# “It” is the value to find out next.
removes-most-doubt = It removes most doubt for its cost.

# “It” is the value to find out next. Both chances are like “62%” or “over 99%”.
# (now, after)
raises-chance = On average it raises your chance of choosing the best from { $now } to { $after }.

# “It” is the value to find out next.
settles-most = It does most to settle the choice.

# “It” is the value to find out next.
helps-most-for-cost = For its cost, it does most to help you choose the best.
