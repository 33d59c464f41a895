table = Die Tabelle
marks = Vermerke
mark-columns-cell = Zelle
mark-columns-mark = Vermerk
mark-columns-cost = Kosten
mark-columns-note = Notiz
scores = Punktzahlen und der Beitrag jedes Merkmals
answers = Antworten dazu, was zählt
answer = Antwort
look-ups = Abfragen
look-up-columns-look-up = Abfrage
look-up-columns-cost = Kosten
look-up-columns-cells = Zellen
assumptions = Annahmen
gains = Was jede Unbekannte wert ist
gain-columns-option = Option
gain-columns-cue = Merkmal
gain-columns-probability-gain = Chancengewinn
gain-columns-information-gain-bits = Infogewinn, Bit
gain-columns-worth-gain = Nutzengewinn
gain-columns-cost = Kosten
strategy-columns-strategy = Strategie
strategy-columns-pick = Wahl
stake = Einsatz: die Kosten einer Nutzeneinheit
chances-chart = Diagramm der Chancen
gains-chart = Diagramm der Unbekannten
gains-title = { $cell } erhöht die Chance auf die beste Wahl am meisten
points = +{ $points } %-Punkte
none-qualifies = Keine Option erfüllt jedes Muss
likeliest-to-be-among = Am ehesten unter den besten { $wanted }: { $leaders }
likeliest-to-be-best =
    { $count ->
        [one] { $leaders } hat die höchste Siegchance
       *[other] { $leaders } teilen sich die höchste Siegchance
    }
tie-between = Gleichstand: { $names }
between-clauses = { "; " }
