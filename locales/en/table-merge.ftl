title = Another version of this table
merge = Merge
open-instead = Open it instead

# For the own weights, and for theirs.
name-fields-your-name = Your name

# For the own weights, and for theirs.
name-fields-their-name = Their name

all = For all of them
sides-mine = Mine
sides-theirs = Theirs
conflict-help = Choose which to keep. The other value goes in the cell’s note.
too-large = The two versions do not fit into one table.

# (value)
mine = Mine: { $value }

# (value)
theirs = Theirs: { $value }

# (value)
not-taken = another version has { $value }
