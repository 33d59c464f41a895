# A link under “Why this?”, which explains the advice on what to find out next.
show-numbers = The numbers behind this

principle = A value is worth finding out only if it could change your choice.

depends-on-weights = The best option depends on how much each cue matters to you.

answer-helps-most = Right now, your answer helps more than any value would.

# “It” is a look-up, such as a phone call.
look-up-helps-most = For its cost, it does most to improve your choice.

# “It” is a look-up, such as a phone call.
look-up-tells-several = It tells you several values for one cost.

look-up-is-better-buy = That is a better buy than any single value.

some-unobtainable = Some values cannot be found out.

# “They” are the values that cannot be found out.
chances-allow-for-them = The chances allow for what they might be.

nothing-more-helps = There is nothing more to find out that could help.

looking-costs-more = Looking further is likely to cost more than it gains.

none-much-better = No other option is likely to be much better.

hardly-overturned = What is still unknown could hardly overturn the choice.

# Here and below, $cell names a value, as in “Rent for Flat A”.
# (cell)
improves-most = { $cell } is expected to improve your choice most.

# (cue)
first-of-its-cue = No option has a value for { $cue } yet. Two values will show how the options differ.

# (cell)
best-start = Only several values together can change the choice. { $cell } is the best start.

# (cell)
removes-doubt = { $cell } cannot change the choice alone, but it removes much doubt for little cost.

# (cue)
cue-rules-out = An option can be ruled out on { $cue }.

# “Counts” means matters, here and below.
# (cue)
cue-counts-alike = { $cue } counts as much as any other cue.

# (cue)
cue-counts-a-lot = { $cue } counts a lot.

# (cue)
cue-counts-less = { $cue } counts for less than some cues, but it matters here.

# Follows a sentence on how much a cue counts. “Its value” is that cue’s.
# (option)
could-change-chosen = Its value for { $option } could change which options are chosen.

# Follows a sentence on how much a cue counts. “Its value” is that cue’s.
# (option)
could-break-tie = Its value for { $option } could break the tie.

# Follows a sentence on how much a cue counts. “Its value” is that cue’s.
# (option)
could-change-leader = Its value for { $option } could change which option leads.

# Follows a sentence on how much a cue counts. “It” is that cue.
# (option)
could-lose-lead = { $option } could lose its lead because of it.

# Follows a sentence on how much a cue counts.
# (option)
long-shot = An unusually good value could still make { $option } win.

# Follows a sentence on how much a cue counts.
# (option)
close-enough = { $option } is close enough to win.

# $cues lists $number cues.
# (cues, number: count)
heavier-are-known =
    { $number ->
        [one] { $cues } counts for more, but is already known for every option.
       *[other] { $cues } count for more, but are already known for every option.
    }

# $now and $after are percentages.
# (cell, now, after)
raises-chance = Knowing { $cell } raises your chance of choosing the best from { $now } to { $after }, on average.

# The next best value to find out.
# (cell, chance)
next-best-gives = The next best, { $cell }, would give { $chance }.

# (cell, chance)
dearer-gives = { $cell } would give { $chance }, but costs more.

no-imbalance = All options have equally many known values, so the option imbalance is 0.

# $fullest and $emptiest are options.
# (fullest, most: count, emptiest, fewest: count, gap: count)
imbalance =
    { $most ->
        [one] { $fullest } has { $most } known value and { $emptiest } has { $fewest }, so the option imbalance is { $gap }.
       *[other] { $fullest } has { $most } known values and { $emptiest } has { $fewest }, so the option imbalance is { $gap }.
    }

# “It” is the option imbalance.
imbalance-matters = When it is high, a heuristic may favour an option just for being better known.

set-aside-are-unknown = Values set aside count as unknown here.

no-balance = No cue is known for every option, so the cue balance is 0.

# (cue)
balance-of-one = Only { $cue } is known for every option, so the cue balance is 1.

# $cues lists two or more.
# (cues, number: count)
balance-of-several = { $cues } are known for every option, so the cue balance is { $number }.

# “It” is the cue balance.
balance-matters = When it is high, a heuristic can compare like with like.
