other-parts = Die anderen Teile der Seite
settings = Einstellungen
more-settings = Mehr Einstellungen
more-results = Mehr Ergebnisse
try-this = Zum Ausprobieren
working = Funktionsweise und Quelle
structure = Titel und Beispiel
your-guess = Was erwarten Sie?
reveal = Antwort zeigen
parts = Teile dieser Seite
seed = Seed
new-seed = Neuer Seed
too-many-numbers = Geben Sie höchstens 100.000 Zahlen ein.
no-gaps = Diese Liste darf keine Lücken haben.
one-column = Fügen Sie nur eine Spalte oder Zeile ein.
penguins = Palmer-Pinguine
penguins-credit = Daten: Gorman, Williams und Fraser 2014, Palmer Station LTER, aufbereitet von Horst, Hill und Gorman (CC0).
choose = Spalte wählen
outcome = Zielgröße
choose-outcome = Wählen Sie die Spalte der Zielgröße.
no-outcome = Keine Spalte eignet sich als Zielgröße.
cues = Merkmale
data-set = Datensatz
own-cases = Oder eigene Daten: eine CSV- oder XLSX-Datei mit einer Zeile je Fall.
keep = Diese Fälle behalten, in meiner Arbeit und ihren Links
too-large-to-keep = Diese Datei ist zu groß zum Behalten. Öffnen Sie sie nach dem Neuladen erneut.
read-as-usual = Datei wie üblich lesen
takes-no-file = Dieser Teil nimmt keine Datei an. Ziehen Sie Tabellen und Gespeichertes auf die Merkmalstabelle, unter „Seiten“.
setting-column = Einstellung
value-column = Wert
ask-again = Erneut fragen
guess-first = Sie können raten, bevor Sie das Ergebnis sehen.
cue-table = Merkmalstabelle
play = Abspielen
pause = Pause
needs-a-number = Geben Sie eine Zahl ein.
needs-a-name = Geben Sie einen Namen ein.
skip-guess = Gleich zeigen
which-option = Was würden Sie wählen?
students = Studierende
guesses = Was der Kurs vermutete
no-answers = Noch hat niemand geantwortet.
model = Lösung
median = Median
ticked = Ja
not-ticked = Nein
model-answer = Die Lösung ist { $answer }.
guessed = Ihr Tipp: { $guess }.
open-again = Öffnen Sie { $file } erneut: Die Datei wurde nicht mitgespeichert.
example-table = { $title } (das Beispiel)
too-many = Geben Sie höchstens { $most } ein.
median-answer =
    { $answers ->
        [one] Der Median aus { $answers } Antwort ist { $median }.
       *[other] Der Median aus { $answers } Antworten ist { $median }.
    }
median-answer-about =
    { $answers ->
        [one] { $about }: Der Median aus { $answers } Antwort ist { $median }.
       *[other] { $about }: Der Median aus { $answers } Antworten ist { $median }.
    }
one-commonest-guess = Der häufigste Tipp ist { $guess } ({ $most } von { $all }).
commonest-guesses = Die häufigsten Tipps sind { $guesses } (je { $most } von { $all }).
one-number-or-two = „{ $text }“ kann eine Zahl sein oder zwei. Geben Sie { $one } oder { $two } ein.
