turn-back = Wieder umkehren
fix = Korrigieren
add-word = Als Wort aufnehmen
order-words = Wörter ordnen
ok = OK
no = Nein
use-1-to-5 = Ja, 1 bis 5
is-yes-no = Stimmt, Ja/Nein
is-a-count = Nein, Anzahl
change-usual = Übliche Werte ändern
it-is-right = Stimmt so
set-scales = Nein, festlegen
table-or-cells = Das Eingefügte enthält Namen. Ist es eine separate Tabelle?
newer-version = Die andere Tabelle ähnelt dieser sehr. Ist sie eine neuere Version?
new-round = Die neue Tabelle hat dieselben Überschriften, aber andere Optionen. Ist es wieder dieselbe Entscheidung?
start-round = Neue Runde starten
update-values = Werte übernehmen, Einstellungen behalten
update-all = Werte und Einstellungen übernehmen
as-new-table = Als neue Tabelle öffnen
into-cells = In diese Zellen einfügen
at-end = Das war die letzte Zelle. Sie können eine Option oder ein Merkmal hinzufügen.
reading = Datei wird gelesen …
removed = { $name } wurde entfernt.
unknown-leader = { $option } führt, weil diese Option ganz unbekannt ist und daher überraschen könnte.
rating-scale = Hat { $cue } eine Skala von 1 bis 5?
cell-reads = Bei { $cell } steht „{ $text }“.
enter-a-word = Geben Sie { $words } ein oder lassen Sie die Zelle leer.
enter-a-date = Geben Sie ein Datum wie 2027-03-31 ein oder lassen Sie die Zelle leer.
enter-a-number-in = Geben Sie eine Zahl oder einen Bereich in { $unit } ein oder lassen Sie die Zelle leer.
enter-a-number = Geben Sie eine Zahl oder einen Bereich ein oder lassen Sie die Zelle leer.
formula-too-long = Eine Formel fasst bis zu { $most } Zeichen.
formula-character = Eine Formel erlaubt Zahlen, + − * / % und Klammern, aber nicht „{ $character }“.
formula-brackets = Einer Klammer fehlt das Gegenstück.
formula-incomplete = Eine Zahl oder ein Rechenzeichen fehlt.
formula-has-no-value = Die Formel teilt durch null oder ergibt eine zu große Zahl.
formula-mixes-percent = Geben Sie bei einem Merkmal in Prozent jeder Zahl ein %-Zeichen oder keiner.
formula-needs-numbers = Formeln gehen nur bei Merkmalen mit Zahlen.
more-typos =
    { $count ->
        [one] { $count } weitere Zelle ist auch nicht lesbar.
       *[other] { $count } weitere Zellen sind auch nicht lesbar.
    }
read-as = „{ $text }“ wird als { $number } gelesen.
i-meant = Ich meinte { $number }
now-counts-as-better = „{ $end }“ gilt bei { $cue } jetzt als besser.
far-from-usual = { $cell } ist { $value }, üblich sind aber Werte um { $usual }. Haben beide dieselbe Einheit?
cues-read-as-yes-no =
    { $count ->
        [one] { $cues } wird als Ja/Nein gelesen.
       *[other] { $cues } werden als Ja/Nein gelesen.
    }
