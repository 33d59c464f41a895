could-matter = Was Sie zu jeder Option fragen sollten
nothing-open = Nichts, was Sie klären können, dürfte die Wahl ändern.
copy = Kopieren
copy-all = Liste kopieren
enter-answers = Antworten eingeben
look-ups = Abfragen
costs = Was das Klären kostet
costs-help = Die Einheit ist beliebig. Liefert ein Anruf mehrere Werte, markieren Sie deren Zellen und legen Sie eine Abfrage an.
entry-help = Geben Sie einen Wert, einen Bereich wie 42-47 oder eine Schätzung wie ca. 25 ein. Lassen Sie den Rest leer.
rest-in-grid = Geben Sie die übrigen Werte in der Tabelle ein.
numbered = von Abfrage { $number }
line-to-ask = - { $cue }:
more-in-copy =
    { $options ->
        [one] Die kopierte Liste hat { $options } weitere Option.
       *[other] Die kopierte Liste hat { $options } weitere Optionen.
    }
nothing-to-tell = Diese Abfrage liefert nichts Neues mehr.
tells-you = Damit erfahren Sie { $cells }.
worth-in-money = Das ist etwa { $amount } wert.
worth-in-score = Das erhöht die erwartete Punktzahl Ihrer Wahl um { $gain }.
