title = Eine andere Version dieser Tabelle
merge = Zusammenführen
open-instead = Stattdessen öffnen
name-fields-your-name = Ihr Name
name-fields-their-name = Name der anderen Person
all = Für alle
sides-mine = Meine
sides-theirs = Andere
conflict-help = Wählen Sie, was bleibt. Der andere Wert kommt in die Notiz der Zelle.
too-large = Die beiden Versionen passen nicht in eine Tabelle.
mine = Meine: { $value }
theirs = Andere: { $value }
not-taken = eine andere Version hat { $value }
more-people-than = Zusammen haben beide Versionen mehr als { $people } Personen.
they-add =
    { $values ->
        [one] Die andere Person ergänzt { $values } Wert: { $cells }.
       *[other] Die andere Person ergänzt { $values } Werte: { $cells }.
    }
only-you-have =
    { $values ->
        [one] { $values } Wert haben nur Sie: { $cells }.
       *[other] { $values } Werte haben nur Sie: { $cells }.
    }
added-as-a-person = Die andere Person kommt mit ihren Gewichten hinzu.
weights-added = Die Gewichte von { $people } kommen hinzu.
they-also-compare = Die andere Person vergleicht auch { $names }.
they-limit = Die andere Person setzt eine Grenze für { $cues }.
they-bring =
    { $count ->
        [one] Die andere Person bringt { $count } Szenario mit.
       *[other] Die andere Person bringt { $count } Szenarien mit.
    }
nothing-new = Die Version hat keine Werte, Grenzen oder Antworten, die Ihrer Tabelle fehlen.
undecided = { $person } hat noch nicht gesagt, was zählt, und bleibt daher außen vor.
counts-otherwise = Die andere Person rechnet mit anderen Jahren oder Wechselkursen oder wählt eine andere Anzahl. Ihre eigenen Angaben bleiben.
you-differ =
    { $things ->
        [one] Ein Unterschied
       *[other] { $things } Unterschiede
    }
you-differ-on-many = { $things } Unterschiede. Hier die ersten { $shown }
