title = Schritt für Schritt
strategy = Strategie
board = Was die Strategie gesehen hat
back = Zurück
step = Nächster Blick
play = Abspielen
pause = Pause
again = Von vorn
out = raus
not-seen = nicht angesehen
never-seen = Die schattierten Zellen hat die Strategie nie gesehen.
musts-first = Eine Option, die ein Muss verfehlt, ist von Anfang an raus.
comparison = Alle Strategien bei dieser Tabelle
column-strategy = Strategie
column-picks = Wählt
column-cells-needed = Nötige Zellen
disagree = Tabelle zeigen, bei der sie uneins sind
dividing-title = Erfundene Wohnungen, bei denen die Strategien uneins sind
none-found = Es fand sich keine solche Tabelle. Versuchen Sie es erneut.
too-large = Das geht bei Tabellen mit bis zu { $most } Zellen.
status-total = Summe { $score }
status-chosen = gewählt
status-tied = gleichauf
status-chosen-with-total = gewählt, Summe { $score }
status-tied-with-total = gleichauf, Summe { $score }
counts-good-values =
    { $good ->
        [one] Die Strategie prüft alle Werte von { $option } und zählt { $good } guten.
       *[other] Die Strategie prüft alle Werte von { $option } und zählt { $good } gute.
    }
adds-scores-shown = Die Strategie prüft { $option }. Die gewichteten Punkte unter den Werten ergeben { $sum }.
adds-weighted-scores = Die Strategie prüft { $option }. Die gewichteten Punkte ergeben { $sum }.
adds-scores = Die Strategie prüft { $option }. Die Punkte ergeben { $sum }.
weighted-additive-agrees = Die gewichtete Summe, die alles abwägt, wählt genauso.
weighted-additive-picks = Die gewichtete Summe, die alles abwägt, wählt { $options }.
disagree-help = Das erfindet drei Wohnungen, bei denen „{ $strategy }“ und „Gewichtete Summe“ uneins sind. „Rückgängig“ holt Ihre Tabelle zurück.
