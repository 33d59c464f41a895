arithmetic = Die Rechnung
total = Summe
tie-break = Keine Option kam allein auf zwei Punkte, daher entscheidet Take-the-best. Das ist unsere Ergänzung.
only-top = Sie sehen die { $shown } höchsten. Die Tabelle zeigt die Punkte jeder Zelle.
sign-not-good = nicht gut
sign-good = gut
sign-good-enough = gut genug
sign-middling = ½, mittel
idea-weighted-additive = Die gewichtete Summe multipliziert die Punkte jedes Werts mit dem Gewicht seines Merkmals und wählt die höchste Summe.
idea-equal-weights = „Gleiche Gewichte“ addiert die Punkte, als wären alle Merkmale gleich wichtig.
idea-tallying = Tallying wählt die Option mit den meisten guten Werten.
idea-take-two = Take-two ist eine Heuristik. Sie geht die Merkmale nach Gewicht durch und wählt die erste Option, die in zwei unterscheidenden Merkmalen gut ist.
idea-take-the-best = Take-the-best ist eine Heuristik. Sie behält die Optionen, die im wichtigsten Merkmal gut sind, und liest nur bei Gleichstand weiter.
idea-elimination = Elimination nach Aspekten ist eine Heuristik. Sie geht die Merkmale nach Gewicht durch und streicht Optionen, die nicht genügen, bis eine bleibt.
idea-satisficing = Satisficing ist eine Heuristik. Sie nimmt die erste Option, die in jedem Merkmal, das zählt, gut genug ist.
idea-own = Ihre Strategie folgt den Einstellungen unter „Eigene Strategie bauen“.
scores-by-standard = Ein Wert ist gut genug (✓), wenn er nicht schlechter ist als der Trennwert seines Merkmals.
scores-by-how-much = Ein üblicher Wert zählt 0, eine Stufe besser +1, eine Stufe schlechter −1. Eine Stufe ist der Betrag unter „Je“, sonst eine Standardabweichung.
scores-good-or-not = Ein Wert ist gut (✓), wenn er besser ist als der Trennwert seines Merkmals.
scores-three-ways = Ein Wert zählt 1, wenn er besser ist als der Trennwert seines Merkmals, ½ bei Gleichstand und sonst 0.
unknown-is-average = Eine Unbekannte zählt als Durchschnitt.
unknown-is-best = Eine Unbekannte zählt als bester Wert.
unknown-is-worst = Eine Unbekannte zählt als schlechtester Wert.
unknown-is-zero = Eine Unbekannte zählt 0.
unknown-is-not-good = Eine Unbekannte zählt als nicht gut.
combines-in-order = Die Strategie geht die Merkmale nach Gewicht durch und streicht Optionen, die zurückfallen.
combines-equally = Die Strategie addiert die Punkte.
combines-by-weight = Die Strategie addiert Gewicht × Punkte.
needed-all = Nötig waren alle { $all } Zellen.
needed-some = Die Strategie brauchte { $read } der { $all } Zellen.
all-fail-a-must = Jede Option verfehlt ein Muss.
most-good-cues =
    { $good ->
        [one] { $option } führt mit { $good } guten Merkmal.
       *[other] { $option } führt mit { $good } guten Merkmalen.
    }
tie-in-good-cues =
    { $good ->
        [one] Gleichstand: Tallying zählt für { $options } je { $good } gutes Merkmal.
       *[other] Gleichstand: Tallying zählt für { $options } je { $good } gute Merkmale.
    }
highest-total = { $option } hat die höchste Summe.
tie-in-total = Gleichstand: { $options } haben dieselbe Summe.
lowers-standards = Keine Option ist in jedem Merkmal gut genug. Die Strategie senkt ihre Ansprüche und nimmt { $option }, die erste der Optionen, die am weitesten kamen.
first-good-enough = { $option } ist in jedem Merkmal gut genug, hier endet die Suche.
one-left = Übrig bleibt { $option }, hier endet die Suche.
tie-on-every-cue = Gleichstand: Kein Merkmal unterscheidet { $options }.
always-the-same = immer gleich
worse-with-distance = um 1 schlechter je { $step } Abstand von { $range }
formula-for-more = (Wert − { $mean }) ÷ { $sd }
formula-for-less = ({ $mean } − Wert) ÷ { $sd }
formula-for-words = { $formula }, gezählt von { $first } als 0 bis { $last } als { $top }
good-in-range = gut ist { $range }
nothing-is-good = nichts ist gut
good-is = gut ist { $values }
good-is-over = gut ist über { $amount }
good-is-under = gut ist unter { $amount }
nothing-is-enough = nichts ist gut genug
words-are-enough = { $values } ist gut genug
more-is-enough = { $amount } oder mehr ist gut genug
less-is-enough = { $amount } oder weniger ist gut genug
looks-at = Die Strategie prüft { $cue }: { $yardstick }.
no-point-as-none-is-good = Keine Option ist gut, also bekommt keine einen Punkt.
no-point-as-all-are-good = Alle Optionen sind gut, also bekommt keine einen Punkt.
first-point = Das ist ein Punkt für { $options }.
second-point = Das ist der zweite Punkt für { $options }.
is-dropped = { $option } genügt nicht und scheidet aus.
passes = { $option } besteht.
all-stay-as-none-is-good = Keine der übrigen ist gut, also bleiben alle drin.
all-stay-as-equal = Alle sind gleich gut und bleiben drin.
drop-out =
    { $number ->
        [one] { $options } genügt nicht und scheidet aus.
       *[other] { $options } genügen nicht und scheiden aus.
    }
more-steps =
    { $steps ->
        [one] Es folgt noch { $steps } Schritt. Die Tabelle nummeriert die Blicke der Reihe nach.
       *[other] Es folgen noch { $steps } Schritte. Die Tabelle nummeriert die Blicke der Reihe nach.
    }
caveat-cutoff-is-mean = Sind keine üblichen Werte festgelegt, ist der Trennwert eines Merkmals das Mittel seiner bekannten Werte.
caveat-lone-value = Ein einziger bekannter Wert ist sein eigener Trennwert und daher nicht gut.
caveat-all-good-stay = Jede Option, die den Trennwert schlägt, bleibt drin, nicht nur die beste.
caveat-equal-weights = Die Gewichte sind gleich, daher gilt die Reihenfolge der Tabelle.
