decision-record = Decision record

# A button.
print = Print

save = Save as a file
standing = How the options stand
remarks = Your own words, for the first page

# A heading, over which people of a group would choose the same.
dissent = Who agrees

# A heading. “It” is the choice.
could-change = What could still change it

appendix = Appendix
limits = Limits that are broken, or may be
weighing-columns-how-it-counts = How it counts

# A column: how much of this criterion is worth how much of another.
weighing-columns-trade = Trade

weighing-columns-assumed-where-unknown = Assumed where unknown
facts = The facts
facts-help = Brackets show roughly what each value adds to the score.

# The record’s reader may never have seen the app, so it calls a cue a criterion.
criterion = Criterion (cue)

found = What was found out, in order
notes-and-sources = Notes and sources
weighing = How the criteria were weighed
from-answers = No weights were stated. The results average over all weights that fit these answers:
no-answers = No weights were stated. The results average over all possible weights.
assumptions = Assumptions

# (reason)
not-saved = The record could not be saved: { $reason }

# Options, or lines of a list.
# (count: count)
more = { $count } more are not listed.

# (leader, rival)
wins-and-losses = Where { $leader } wins and loses against { $rival }

# (title)
title-of = Decision record: { $title }

# The same decision is being made again, with new options.
# (round: count, title)
title-of-round = Decision record, round { $round }: { $title }

# (date, version)
made-on = Made on { $date } with nextcue { $version }.

# $options names one option or several.
# (options)
choice-is = The choice is { $options }.

# (options)
equally-good = { $options } are equally good choices.

# $options names one option or several.
# (options)
choice-so-far = The choice so far is { $options }.

choice-is-open = The choice is still open.

# $total is a name, such as “Total cost”. $amount may be a list of amount-for.
# (total, amount)
total-is = { $total } is { $amount }.

# “Total cost is £500, against £600 for Flat B.”
# (total, amount, other, rival)
total-against = { $total } is { $amount }, against { $other } for { $rival }.

# “£500 for Flat A”.
# (amount, option)
amount-for = { $amount } for { $option }

dot-is-score = A dot is an option’s expected score.

dot-is-money = A dot is an option’s overall worth in money, relative to the highest.

dot-is-points = A dot is an option’s overall worth in points, relative to the highest.

band-help = The true value is 80% likely to lie in its band.

# Two options’ values, as in “99.9% against 99.5%”.
# (own, other)
value-against = { $own } against { $other }

# The last row of a chart, which stands for the remaining criteria.
# (criteria: count)
other-criteria =
    { $criteria ->
        [one] { $criteria } other
       *[other] { $criteria } others
    }

questions-are-open = Some questions about what matters are still open.

# “It” is the choice.
unlikely-to-change = Finding out more is unlikely to change it.

# (cells)
not-worth-finding-out = Still unknown, though not worth finding out: { $cells }.

# (cells)
worth-finding-out = Most worth finding out: { $cells }.

# (option, chance)
chance-of-qualifying = The chance that { $option } meets every must is { $chance }.

# An exchange rate. $from and $to are currencies.
# (from, factor, to)
counts-as = 1 { $from } counts as { $factor } { $to }.

# Roughly.
# (amount)
about = about { $amount }

# In a cell whose text could not be read.
# (text)
taken-as-unknown = “{ $text }”, taken as unknown

# “Flat C: Rent is £700, but must be at most £500.”
# (option, cue, value, limit)
breaks-a-must = { $option }: { $cue } is { $value }, but must be { $limit }.

# “Rent for Flat A is £500.”
# (cell, value)
fact = { $cell } is { $value }.

no-noise = Only these criteria count.

# (amount)
noise-moves-score = Things outside these criteria move a score by about { $amount }.

criteria-are-related = The criteria are related, so an option’s known values help to guess its unknown ones.

criteria-are-unrelated = An option’s known values are not used to guess its unknown ones.

gains-offset-losses = A gain on one criterion can make up for a loss on another, unless that breaks a must.
