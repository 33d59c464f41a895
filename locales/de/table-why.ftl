show-numbers = Die Zahlen dahinter
principle = Einen Wert zu klären lohnt nur, wenn er Ihre Wahl ändern könnte.
depends-on-weights = Welche Option die beste ist, hängt davon ab, wie wichtig Ihnen jedes Merkmal ist.
answer-helps-most = Im Moment hilft Ihre Antwort mehr als jeder Wert.
look-up-helps-most = Gemessen an den Kosten verbessert diese Abfrage Ihre Wahl am meisten.
look-up-tells-several = Sie liefert mehrere Werte und kostet nur einmal.
look-up-is-better-buy = Das lohnt mehr als jeder einzelne Wert.
some-unobtainable = Manche Werte sind nicht ermittelbar.
chances-allow-for-them = Die Chancen berücksichtigen, wie sie ausfallen könnten.
nothing-more-helps = Es gibt nichts mehr zu klären, was helfen könnte.
looking-costs-more = Weitersuchen kostet wohl mehr, als es bringt.
none-much-better = Keine andere Option dürfte viel besser sein.
hardly-overturned = Was noch unbekannt ist, kann die Wahl kaum kippen.
improves-most = { $cell } dürfte Ihre Wahl am meisten verbessern.
first-of-its-cue = Noch hat keine Option einen Wert für { $cue }. Zwei Werte zeigen, wie sich die Optionen unterscheiden.
best-start = Nur mehrere Werte zusammen können die Wahl ändern. { $cell } ist der beste Anfang.
removes-doubt = { $cell } allein kann die Wahl nicht ändern, beseitigt aber günstig viele Zweifel.
cue-rules-out = Wegen { $cue } kann eine Option ausscheiden.
cue-counts-alike = { $cue } zählt so viel wie jedes andere Merkmal.
cue-counts-a-lot = { $cue } zählt viel.
cue-counts-less = { $cue } zählt weniger als manche Merkmale, ist hier aber wichtig.
could-change-chosen = Der Wert für { $option } könnte ändern, welche Optionen gewählt werden.
could-break-tie = Der Wert für { $option } könnte den Gleichstand auflösen.
could-change-leader = Der Wert für { $option } könnte ändern, welche Option führt.
could-lose-lead = { $option } könnte dabei die Führung verlieren.
long-shot = Mit einem ungewöhnlich guten Wert könnte { $option } noch gewinnen.
close-enough = { $option } liegt nah genug, um zu gewinnen.
heavier-are-known =
    { $number ->
        [one] { $cues } zählt mehr, ist aber schon für jede Option bekannt.
       *[other] { $cues } zählen mehr, sind aber schon für jede Option bekannt.
    }
raises-chance = { $cell } zu kennen erhöht Ihre Chance auf die beste Wahl im Mittel von { $now } auf { $after }.
next-best-gives = Der nächstbeste Wert, { $cell }, ergäbe { $chance }.
dearer-gives = { $cell } ergäbe { $chance }, kostet aber mehr.
no-imbalance = Alle Optionen haben gleich viele bekannte Werte, das Optionsgefälle ist also 0.
imbalance =
    { $fullest } hat { $most } { $most ->
        [one] bekannten Wert
       *[other] bekannte Werte
    }, { $emptiest } hat { $fewest }. Das Optionsgefälle ist also { $gap }.
imbalance-matters = Ist es hoch, kann eine Heuristik eine Option bevorzugen, nur weil sie besser bekannt ist.
set-aside-are-unknown = Zurückgestellte Werte gelten hier als unbekannt.
no-balance = Kein Merkmal ist für jede Option bekannt, die Merkmalsbalance ist also 0.
balance-of-one = Nur { $cue } ist für jede Option bekannt, die Merkmalsbalance ist also 1.
balance-of-several = { $cues } sind für jede Option bekannt, die Merkmalsbalance ist also { $number }.
balance-matters = Ist sie hoch, kann eine Heuristik Gleiches mit Gleichem vergleichen.
