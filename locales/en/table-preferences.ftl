# A label, followed by the choice of “My answers” or “Numbers that I type”.
source = The weights come from

keep-ranking = Keep the order of the weights that I typed

# A button that takes back an answer.
withdraw = Withdraw

people-help = People share the facts but have their own weights. Ask a colleague to add themselves, then paste their link to merge it.
everyone = Everyone
group-help = These weights are the mean of everyone’s.
add-person = Add a person
remove-person = Remove this person

# A label, followed by a choice of a person’s name or “Everyone”.
in-use = Weights of

person-name = Name of the person
name-is-taken = Someone else has this name.
by-person = Chance of being best, by person
source-answers = My answers
source-numbers = Numbers that I type

# A cue’s percentage of all the weights.
# (share)
share-of-weight = { $share } of the weight

# (share, low, high)
likely-share-of-weight = { $share } of the weight, 80% likely to be from { $low } to { $high }

# An answer that the user gave. $gain is such as “10 min less Commute”, and $range such as “20 to 50 €”.
# (gain, range, cue)
worth-between = “{ $gain }” is worth { $range } in { $cue }.

# (gain, other)
worth-the-same = “{ $gain }” is worth about as much as “{ $other }”.

# (gain, other)
worth-more = “{ $gain }” is worth more than “{ $other }”.

# Follows an answer that does not count at present.
not-in-use = (Not in use.)

# The name of a person who has not given one.
# (number: count)
person-number = Person { $number }

everyone-agrees = Everyone agrees.

# $people lists $number names. They would choose as the group does.
# (people, number: count)
agree =
    { $number ->
        [one] { $people } agrees.
       *[other] { $people } agree.
    }

# $people lists $number names.
# (people, number: count)
yet-to-say =
    { $number ->
        [one] { $people } has not yet said what matters.
       *[other] { $people } have not yet said what matters.
    }

# An item of the list in the next message, such as “40% for Ann”.
# (chance, person)
chance-for-person = { $chance } for { $person }

# (option, chances)
chances-by-own-weights = By their own weights, the chance that { $option } is best is { $chances }.

# (people)
questions-open = Questions are still open for { $people }, so some weights are guesses.

# (person)
would-choose-none = { $person } would choose no option.

# (person, options)
would-choose = { $person } would choose { $options }.

# (person, options, cue)
would-choose-because = { $person } would choose { $options }, and cares more about { $cue }.
