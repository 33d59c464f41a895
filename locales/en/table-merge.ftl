title = Another version of this table

# A button.
merge = Merge

open-instead = Open it instead

name-fields-your-name = Your name

name-fields-their-name = Their name

# The label of a choice between “Mine” and “Theirs” for every difference at once.
all = For all of them

# My value.
sides-mine = Mine

# The colleague’s value.
sides-theirs = Theirs

conflict-help = Choose which to keep. The other value goes in the cell’s note.
too-large = The two versions do not fit into one table.

# (value)
mine = Mine: { $value }

# (value)
theirs = Theirs: { $value }

# Added to a cell’s note.
# (value)
not-taken = another version has { $value }

# (people: count)
more-people-than = Together the two versions have more than { $people } people.

# Here and below, “they” is the colleague whose version is being merged.
# (values: count, cells)
they-add =
    { $values ->
        [one] They add { $values } value: { $cells }.
       *[other] They add { $values } values: { $cells }.
    }

# (values: count, cells)
only-you-have =
    { $values ->
        [one] Only you have { $values } value: { $cells }.
       *[other] Only you have { $values } values: { $cells }.
    }

added-as-a-person = They are added as a person, with their weights.

# (people)
weights-added = The weights of { $people } are added.

# (names)
they-also-compare = They also compare { $names }.

# (cues)
they-limit = They set a limit on { $cues }.

# (count: count)
they-bring =
    { $count ->
        [one] They bring { $count } what-if.
       *[other] They bring { $count } what-ifs.
    }

# “It” is the other version.
nothing-new = It has no value, limit or answer that your table lacks.

# (person)
undecided = { $person } has not yet said what matters, and so is left out.

# The years that a total covers, exchange rates, and the number of options to choose.
counts-otherwise = They use other years or rates, or choose another number. Yours are kept.

# A heading. “You” are the user and the colleague.
# (things: count)
you-differ =
    { $things ->
        [one] You differ on one thing
       *[other] You differ on { $things } things
    }

# (things: count, shown: count)
you-differ-on-many = You differ on { $things } things. Here are the first { $shown }
