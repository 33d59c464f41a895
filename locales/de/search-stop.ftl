page-title = Suchen und stoppen
page-question = In welcher Reihenfolge suchen Menschen?
help-idea = Schätzen Sie, welche von zwei Städten größer ist. Ihre Antworten zeigen, in welcher Reihenfolge Sie die Merkmale nutzen und wann Sie stoppen.
help-use = „Ergebnisse“ vergleicht Sie mit simulierten Personen oder einem Kurs, dessen Dateien Sie öffnen.
simulated-help = Jede Person stoppt bei entweder 90 % oder 10 % der Fragen früh.
people = Personen
stoppers = Stoppen meist früh, %
mean-weight = Deren übliches Gewicht der Validität
gamma = Wie oft sie ihrer Regel folgen, %
again = Quiz wiederholen
simulated = Die simulierten Personen
options-a = A
options-b = B
towns-town-a = Stadt A
towns-town-b = Stadt B
yes = Ja
no = Nein
cue = Merkmal
quiz-help = Bei jedem Merkmal steht, wie oft es stimmt, wenn sich die Städte unterscheiden (Validität), und wie oft sie sich unterscheiden (Diskrimination).
quiz-question = Welche ist größer?
quiz-situation = Raten Sie, welche von zwei erfundenen Städten mehr Einwohner hat.
upload-question = Wie sucht Ihr Kurs?
drop = Ziehen Sie vier CSV- oder XLSX-Dateien hierher. Ihr Inhalt wird Teil dieser Arbeit und ihrer Links.
files = Die vier Dateien
file-columns-file = Datei
file-columns-its-columns = Spalten
back-to-towns = Zu den erfundenen Städten
matching = Antwortspalten werden den Fragen nach Name oder Nummer zugeordnet (q10 ist Frage 10), sonst der Reihe nach.
towns-title = Die erfundenen Städte
class-title = Wie ein Kurs sucht
fit = Modelle anpassen
grid-key = Ein Quadrat passt zu Take-the-best nach Validität, ein Punkt nicht. Wer am ehesten früh stoppt, steht oben.
who = Wer
first = Erstes
second = Zweites
answers = Antworten
no-split = Keine Frage trennt frühes Stoppen vom Weiterlesen. Die Ergebnisse zum Stoppen wiederholen also nur den Prior.
question = In welcher Reihenfolge suchen Menschen, und wann stoppen sie?
situation = Niemand sah, wohin diese Personen schauten, doch ihre Antworten verraten es. Jede Zeile ist eine Person, jede Spalte eine Frage.
suggestion = Ändern Sie die Regel und sehen Sie, welche Antworten in der obersten Zeile kippen.
weight = Merkmale nach Diskrimination (0) oder Validität (1) ordnen
at-difference = Beim ersten Unterschied
working-model = Jede Person ordnet die Merkmale nach einer Mischung aus Validität und Diskrimination. Sie stoppt beim ersten Unterschied (Take-the-best) oder liest weiter und wägt alle ab. Manchmal vertut sie sich.
working-scores = Die Übereinstimmung schmeichelt einem flexiblen Modell. Beachten Sie daher auch die Testgenauigkeit, bei der jede Antwort aus den anderen vorhergesagt wird. Differenzen der Log-Evidenz sind logarithmierte Bayes-Faktoren.
source = van Ravenzwaaij, Moore, Lee und Newell 2014; das Zwei-Gruppen-Modell stammt aus Lee und Wagenmakers 2013. Priors und Ausführungsfehler stammen von uns. Die Städte sind erfunden, die Zahlen also nicht die des Artikels.
you = Sie
rule-row = Regel
person = Person
six = Die sechs Modelle
model-columns-model = Modell
model-columns-log-evidence = Log-Evidenz
model-columns-agrees = Passt
model-columns-held-out = Im Test
rough = Bei so vielen Antworten sind die letzten Ziffern nicht exakt.
how-likely = Wie wahrscheinlich
search-order = Suchreihenfolge
orders = Die wahrscheinlichsten Reihenfolgen
chance = Chance
following-rule = Befolgen der Regel
stoppers-stopping = Früher Stopp bei denen, die meist früh stoppen
others-stopping = Früher Stopp bei den Übrigen
stoppers-weight = Gewicht der Validität bei denen, die meist stoppen
recovery = Was die Anpassung wiederfindet
true-value = Wahr
fitted = Geschätzt
fit-class = Suchen und Stoppen zeigen
answer-file-button = CSV: eine Zeile je Antwort
answer-file-name = Antworten
parts-quiz = Das Quiz
parts-results = Ergebnisse
parts-upload = Kursdateien
stop = Stoppen
read-on = Weiterlesen
models-search-stop = Suchen und stoppen
models-stop = Zwei Gruppen
models-ttb-weighted = Take-the-best, eigene Reihenfolge
models-ttb-validity = Take-the-best nach Validität
models-ttb-discrimination = Take-the-best nach Diskrimination
models-wadd = Gewichtetes Tallying
cue-facts = stimmt { $validity }, trennt { $rate }
progress = Frage { $number } von { $count }
in-row = Zeile { $number }
rule = Die Regel prüft { $order }. Abweichungen von Take-the-best nach Validität: { $flips }.
agreement = Das Modell passt zu { $share } der Antworten und sagt { $held_out } vorher, wenn jede einzeln zurückgehalten wird.
own-finding = Sie stoppen anscheinend bei { $share } der Fragen früh.
person-title = Gewicht der Validität etwa { $weight }; stoppt bei etwa { $share } der Fragen früh
cues-file = Merkmale
cues-file-columns = cue, validity und optional discrimination rate
objects-file = Objekte
objects-file-columns = Nummer oder Name, dann 0 oder 1 je Merkmal
questions-file = Fragen
questions-file-columns = first und second, je Nummer oder Name eines Objekts, und optional question
choices-file = Antworten
choices-file-columns = Optional person, dann eine Spalte je Frage, etwa q1: 1 für das erste Objekt, 0 für das zweite
found =
    Gelesen: { $people ->
        [one] { $people } Person
       *[other] { $people } Personen
    }, { $questions ->
        [one] { $questions } Frage
       *[other] { $questions } Fragen
    } und { $cues ->
        [one] { $cues } Merkmal
       *[other] { $cues } Merkmale
    }.
none-splits = Keine Frage trennt frühes Stoppen vom Weiterlesen
some-split =
    { $questions ->
        [one] Nur die Frage rechts trennt frühes Stoppen vom Weiterlesen
       *[other] Nur die { $questions } Fragen rechts trennen frühes Stoppen vom Weiterlesen
    }
favoured-simulated = Bei diesen simulierten Antworten spricht die Evidenz für { $model }.
level-simulated = Bei diesen simulierten Antworten liegen { $models } in der Evidenz gleichauf.
favoured = Bei diesen Antworten spricht die Evidenz für { $model }.
level = Bei diesen Antworten liegen { $models } in der Evidenz gleichauf.
class-answered =
    { $students ->
        [one] Zu den { $questions } Fragen gibt es Antworten von { $students } Person.
       *[other] Zu den { $questions } Fragen gibt es Antworten von { $students } Studierenden.
    }
