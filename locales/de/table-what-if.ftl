smallest = Die kleinsten Änderungen, die die Wahl kippen
smallest-columns-what-changes = Was sich ändert
smallest-columns-how = Wie
smallest-columns-then-chosen = Neue Wahl
none-found = Es fand sich keine einzelne Änderung eines bekannten Werts, Merkmals oder Gewichts, die die Wahl kippt.
is-a-tie = Noch gibt es keine klare Wahl, die kippen könnte.
side-by-side = Szenarien im Vergleich
as-it-is = Wie jetzt
dropped = Entfällt
kind = Probeweise ändern
kinds-one-value = Einen Wert
kinds-a-cue-by-percent = Merkmal, um %
kinds-a-cue-by-amount = Merkmal, um Betrag
kinds-a-weight = Ein Gewicht
kinds-a-limit = Eine Grenze
kinds-drop-an-option = Option streichen
new-value = Neuer Wert
change-in-percent = Änderung in %
amount = Ändern um
drag = Ziehen
keep = Als Szenario sichern
add-to = Zu Szenario hinzufügen
pin = Ganze Tabelle merken
pinned = Gemerkte Version
adopt = Übernehmen
differences = Unterschiede
too-low = Geben Sie eine Änderung über −100 % ein.
brings-in = → { $names }
name-of = von Szenario { $number }
pinned-on = Gemerkt am { $date }
before = Vor „{ $name }“
trying = Probe: { $change }
cue-for-all = { $cue } für alle
weight-of = Gewicht von { $cue }
is-dropped = entfällt
what-and-how = { $what } { $how }
and-more-changes =
    { $more ->
        [one] { $change } und { $more } weitere Änderung
       *[other] { $change } und { $more } weitere Änderungen
    }
figures-are-chances = Siegchance.
figures-are-chances-among = Chance auf die Top { $wanted }.
small-figure = Die kleine Zahl zeigt: { $total }.
would-make-it = Bei „{ $change }“ fiele die Wahl auf { $options }.
would-bring-in = „{ $change }“ brächte { $options } in die Auswahl.
