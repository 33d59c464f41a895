too-large = Das überschreitet die Grenze von 20 MB.
too-many-options = Das überschreitet die Grenze von 1.000 Optionen.
too-many-cases = Das überschreitet die Grenze von 100.000 Zeilen.
too-many-cells = Das sind { $cases } Fälle in { $columns } Spalten. Die Grenze liegt bei 10 Millionen Zellen, leere mitgezählt: Lassen Sie unnötige Spalten weg.
no-cases = Keine Fälle gefunden. Setzen Sie die Spaltennamen in die erste Zeile und jeden Fall in eine Zeile darunter.
too-many-cues = Das überschreitet die Grenze von 200 Merkmalen.
no-cues = Keine Merkmale gefunden. Eine Tabelle braucht an einem Rand die Namen der Optionen, am anderen die der Merkmale.
too-few-options = Eine Tabelle braucht neben den Namen der Merkmale mindestens zwei Optionen.
long-row = Zeile { $row } hat { $found } Zellen, die Kopfzeile aber { $expected }. Enthält ein Wert das Trennzeichen, setzen Sie ihn in Anführungszeichen.
open-quote = Zeile { $row } öffnet ein Anführungszeichen, das nie geschlossen wird.
no-table-file = Das ist weder Text noch Arbeitsmappe. Speichern Sie die Tabelle als XLSX oder CSV oder fügen Sie eine Kopie ein.
broken-workbook = Diese Arbeitsmappe ist beschädigt oder hat ein Passwort. Speichern Sie sie als einfache XLSX oder CSV oder fügen Sie eine Kopie der Tabelle ein.
too-spread-out = Die Zellen eines Blatts dieser Arbeitsmappe liegen zu weit auseinander. Löschen Sie verstreute Zellen oder speichern Sie als XLSX.
bad-setting = Die Tabelle nennt eine Einstellung, die nicht nutzbar ist.
workbook-too-large = Diese Arbeitsmappe überschreitet entpackt die Grenze von 20 MB. Speichern Sie das Blatt als CSV.
too-much-text = Der Text in den Zellen dieser Arbeitsmappe überschreitet die Grenze von 20 MB.
no-such-sheet = Diese Arbeitsmappe hat kein Blatt „{ $sheet }“.
saved-work = Das ist gespeicherte Arbeit, keine Tabelle mit Fällen.
table-unchanged = Ihre Tabelle ist unverändert.
left-out = Zeile { $row }, „{ $text }“, entfällt als Titel, Anmerkung, Einheiten oder Summe.
more-left-out =
    { $rows ->
        [one] { $rows } weitere Zeile rund um die Tabelle entfällt.
       *[other] { $rows } weitere Zeilen rund um die Tabelle entfallen.
    }
passed-over = Das Blatt „{ $sheet }“ wird übersprungen.
hidden-rows =
    { $rows ->
        [one] { $rows } ausgeblendete Zeile des Blatts entfällt.
       *[other] { $rows } ausgeblendete Zeilen des Blatts entfallen.
    }
hidden-columns =
    { $columns ->
        [one] { $columns } ausgeblendete Spalte des Blatts entfällt.
       *[other] { $columns } ausgeblendete Spalten des Blatts entfallen.
    }
uncomputed = Die Datei enthält kein Ergebnis der Formel in { $cell }, es gilt daher als unbekannt.
uncomputed-and-more = Die Datei enthält kein Ergebnis für die Formel in { $cell } und { $more } weitere, sie gelten daher als unbekannt.
save-again = Um die Ergebnisse zu erhalten, öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie neu.
row-numbers = Die erste Spalte nummeriert nur die Zeilen und entfällt daher.
rising-scorecard = Gelesen als Nutzwertanalyse: Jedes Merkmal hat Punkte von { $low } bis { $high }, und mehr ist besser.
scorecard = Gelesen als Nutzwertanalyse: Jedes Merkmal hat eine Skala von { $low } bis { $high }.
totals-agree = Die Punktzahlen stimmen mit den Summen im Blatt überein.
wrong-total = Das Blatt nennt für { $option } die Summe { $stated }, Punkte und Gewichte ergeben aber { $found }.
no-weight = { $cue } hat im Blatt kein Gewicht und erhält daher das niedrigste der anderen.
no-limit = { $cue } ist ein Muss, doch das Blatt nennt keine Grenze. Legen Sie eine über die Überschrift fest.
open-date = Es ist unklar, ob in „{ $text }“ der Tag oder der Monat zuerst steht.
no-header = Die erste Zeile wird als Werte gelesen, daher sind die Merkmale nummeriert.
decimal-comma = Kommas werden als Dezimalzeichen gelesen.
read-as-thousands = „{ $text }“ bei { $cue } ist mehrdeutig: Das Zeichen wird als Tausendertrenner gelesen, könnte aber ein Dezimalzeichen sein.
read-as-decimals = „{ $text }“ bei { $cue } ist mehrdeutig: Das Zeichen wird als Dezimalzeichen gelesen, könnte aber Tausender trennen.
renamed = „{ $name }“ kommt mehrfach vor, daher sind die Wiederholungen nummeriert.
row = Zeile { $number }
column = Spalte { $letters }
typo = „{ $text }“ in Zeile { $row } von { $column } ist nicht lesbar und gilt als leer.
more-typos =
    { $count ->
        [one] { $count } weitere Zelle ist nicht lesbar und gilt als leer.
       *[other] { $count } weitere Zellen sind nicht lesbar und gelten als leer.
    }
unnamed-case = Fall { $number }
needs-cues = Es fehlen noch die Merkmale, mit den Spalten cue und validity.
needs-objects = Es fehlen noch die Objekte, mit einer Spalte je Merkmal.
needs-questions = Es fehlen noch die Fragen, mit den Spalten first und second.
needs-choices = Es fehlen noch die Antworten, mit einer Zeile je Person und einer Spalte je Frage.
no-cue-names = { $file }: Eine Spalte muss die Merkmale benennen.
not-all-numbers = { $file }: { $column } braucht in jeder Zeile eine Zahl.
no-cue-column = { $file }: Nötig ist eine Spalte „{ $cue }“ mit 0 oder 1 in jeder Zeile.
unknown-first-object = { $file }: Das erste Objekt von Frage { $question } fehlt in { $objects }.
unknown-second-object = { $file }: Das zweite Objekt von Frage { $question } fehlt in { $objects }.
not-choices = { $file }: { $column } muss 1 für das erste Objekt oder 0 für das zweite enthalten oder leer sein.
too-many-people = { $file } hat { $people } Personen, die Grenze liegt aber bei { $most }.
wrong-columns =
    { $questions ->
        [one] { $file } braucht für { $questions } Frage eine Spalte aus 0 und 1, hat aber { $columns }.
       *[other] { $file } braucht für jede der { $questions } Fragen eine Spalte aus 0 und 1, hat aber { $columns }.
    }
no-question-column = { $file } braucht genau eine Spalte für die Frage „{ $question }“ aus { $questions }. Geben Sie der Spalte diesen Namen.
unusable-tables = Diese Tabellen sind nicht nutzbar.
