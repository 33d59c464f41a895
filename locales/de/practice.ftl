page-title = Training
page-question = Welche Strategie nutzen Sie?
help-choose-between-pairs = Wählen Sie zwischen je zwei Optionen, bei denen manche Werte unbekannt sind.
help-at-the-end = Am Ende sehen Sie, welche Strategie am besten zu Ihren Entscheidungen passt. Sie können jederzeit pausieren.
source = Das Experiment stammt aus Canellas 2017, mit 30 Personen. Die genauen Aufgaben sind nicht publiziert, diese folgen daher seinem Design. Wohnungen, Kaufen und Modellanpassung stammen von uns.
how-cues-count = Merkmale mit höherem Gewicht zählen mehr. Jedes hat vier gleich wahrscheinliche Werte in gleichem Abstand.
start = Start
buying-question = Wissen Sie, was sich zu klären lohnt?
question = Welche Strategie nutzen Sie?
cues = Die Merkmale
cue = Merkmal
weight = Gewicht
design = Die Aufgaben decken alle 13 Kombinationen aus Optionsgefälle und Merkmalsbalance bei 2, 4, 6 oder 8 bekannten Zellen ab. Sofern Sie keine Zellen kaufen, liegt immer richtig, wer Unbekannte als Durchschnitt zählt. Wer sie als besten oder schlechtesten Wert zählt, irrt in etwa einem Drittel der Aufgaben. Ihre Antworten bleiben auf diesem Gerät, Sie können also später weitermachen.
start-again = Von vorn
another-run = Noch ein Lauf
marked-cells = Zellen, die eine Regel nennt
ask-estimates = Jede Unbekannte schätzen lassen
class-help = Drücken Sie „Teilen“, dann „Lektion“, dann „Zur Übung machen“. Alle erhalten diese Einstellungen und dieselben Aufgaben und geben am Ende einen Code ab.
share-to-hand-in = Um diesen Lauf abzugeben, drücken Sie „Teilen“ und senden Sie den Link.
open-earlier = Ergebnisse zeigen
trial-file-button = CSV: eine Zeile je Aufgabe
trial-file-tasks = Aufgaben
kind = In jeder Aufgabe
price = Preis einer Zelle, in Punkten
length = Aufgaben
story = Thema
stories-flats = Wohnungen
stories-naval-defence = Abwehr auf See
stories-your-own = Eigenes
own-question = Frage
own-options-first-option = Erste Option
own-options-second-option = Zweite Option
own-losing-end = Wort für das Ende, das verliert
own-winning-end = Wort für das Ende, das gewinnt
time-limit = Zeitlimit
feedback = Nach jeder Aufgabe die Lösung zeigen
for-a-class = Für einen Kurs
pause = Pause
estimate-first = Schätzen Sie jede Unbekannte und wählen Sie dann.
acquire-note = Eine Faustregel würde eine Zelle mit ★ klären.
restrict-note = Eine Faustregel würde eine Zelle mit ★ ignorieren.
buy = Kaufen
out-of-time = Die Zeit ist um.
right = Richtig.
wrong = Falsch.
next = Nächste Aufgabe
see-results = Zum Ergebnis
fit-working-each-of-the = Jeder der 12 Kandidaten verbindet eine Strategie mit einer Art, Unbekannte zu füllen. Wir nehmen an, dass Sie einem folgen und sich in weniger als der Hälfte der Fälle vertun. Bei unter etwa 50 Aufgaben passen oft mehrere, vergleichen Sie also ihre Wahrscheinlichkeiten.
fit-working-the-weights-and = Gewichte und Schätzung stammen aus einer logistischen Regression der Entscheidungen auf die bekannten Werte und darauf, welche unbekannt waren. Abgelaufene Zeit zählt als falsch. Unsere Zeiten sind Mediane.
own-strategies = Wie wahrscheinlich Sie jede Strategie genutzt haben
class-strategies = Geschätzter Anteil des Kurses je Strategie
candidate-columns-strategy = Strategie
candidate-columns-chance = Chance
candidate-columns-choices-that-match = Passende Antworten
strategies = Strategien
weights-title = Wie stark jedes Merkmal die Wahl beeinflusste, ± ein Standardfehler
log-odds = Log-Odds je SD
true-weights = Wahre Gewichte, skaliert
fitted = Geschätzt
weights = Gewichte
percent-right = Prozent richtig
seconds = Sekunden
published = Publiziert
the-class = Der Kurs
buying = Kaufen
buying-columns-who = Wer
buying-columns-points = Punkte
buying-columns-cells = Zellen
buying-columns-right = Richtig
buying-columns-lead = Ihr Vorsprung
buying-help = OI-A kauft, bis beide Optionen gleich gut bekannt sind, CB-A, bis kein Merkmal halb bekannt ist, jeweils ab dem wichtigsten Merkmal. Alle Gegner wählen dann nach der gewichteten Summe. Vorsprünge sind ± ein Standardfehler.
unlucky-advice = Nichts zu kaufen schlug die Empfehlung hier durch Glück. Sie lohnt im Mittel, nicht jedes Mal.
class-question = Welche Strategien nutzt der Kurs?
option-imbalance = Das Optionsgefälle sagt, wie viele Werte mehr für eine Option bekannt waren als für die andere.
cue-balance = Die Merkmalsbalance sagt, wie viele Merkmale für beide bekannt waren.
kinds-choose = Wählen
kinds-buy = Zellen kaufen, dann wählen
buyers-person = Sie
buyers-advice = Die Empfehlung
buyers-oi-acquire = OI-A
buyers-cb-acquire = CB-A
buyers-nothing = Nichts kaufen
buyers-everything = Alles kaufen
brief = Sie sehen { $count } Paare, bei denen je einige Werte unbekannt sind.
buying-brief = Sie erhalten die Punktzahl Ihrer Wahl, 20 bis 80 Punkte. Einen Wert zu klären kostet { $price }.
timed-brief =
    { $seconds ->
        [one] Sie haben { $seconds } Sekunde je Paar.
       *[other] Sie haben { $seconds } Sekunden je Paar.
    }
resume = Weiter mit Aufgabe { $task }
progress = Aufgabe { $task } von { $count }
cue-facts = Gewicht { $weight } · { $worst } bis { $best }
scores = { $option } erreicht { $best } gegenüber { $other }.
fitted-estimate = Eine Unbekannte zählte als { $mean } (Standardfehler { $error }). Dabei ist −1,3 der schlechteste Wert, 0 der Durchschnitt und +1,3 der beste.
stated-estimate = Die genannten Schätzungen lagen im Mittel bei { $mean } auf einer Skala von 20 bis 80. Der wahre Mittelwert ist 50.
map-caption =
    Publizierte Zahlen stehen in Klammern. Die kleinste Zelle hat hier { $fewest } { $fewest ->
        [one] Aufgabe
       *[other] Aufgaben
    }.
buying-finding = Eine Aufgabe brachte im Mittel { $points } Punkte, bei { $cells } gekauften Zellen. Die bayessche Empfehlung kam in denselben Aufgaben auf { $advice }, bei { $advice_cells }.
all-tasks = Alle { $tasks }
no-time-limit = Keins
in-seconds = { $seconds } s
unknown-as-average = { $strategy }, Unbekanntes als Mittel
unknown-as-best = { $strategy }, Unbekanntes als Bestes
unknown-as-worst = { $strategy }, Unbekanntes als Schlechtestes
unknown-as-not-good = { $strategy }, Unbekanntes als nicht gut
own-accuracy =
    { $tasks ->
        [one] Sie lagen bei { $tasks } Aufgabe zu { $accuracy } richtig.
       *[other] Sie lagen bei { $tasks } Aufgaben zu { $accuracy } richtig.
    }
likeliest-strategy = Ihre wahrscheinlichste Strategie ist „{ $name }“ ({ $chance }).
likeliest-strategies = Ihre Entscheidungen passen gleich gut zu { $names } (Wahrscheinlichkeit je { $chance }).
class-accuracy = Diese { $people } Personen lagen in { $accuracy } der Aufgaben richtig (Standardfehler { $error }).
commonest-strategy = Die häufigste Strategie ist „{ $name }“, bei geschätzt { $share } von ihnen.
commonest-strategies = Die häufigsten Strategien sind { $names }, mit geschätzt je { $share }.
right-by-imbalance = Prozent richtig, nach Optionsgefälle
right-by-balance = Prozent richtig, nach Merkmalsbalance
seconds-by-imbalance = Sekunden, nach Optionsgefälle
seconds-by-balance = Sekunden, nach Merkmalsbalance
earlier-class =
    { $runs ->
        [one] Dies enthält { $runs } Abgabe aus einem Kurs.
       *[other] Dies enthält { $runs } Abgaben aus einem Kurs.
    }
condition = { $kind }: { $tasks } Aufgaben, Seed { $seed }, { $seconds } s.
flats-question = Welche Wohnung ist besser?
flat-a = Wohnung A
flat-b = Wohnung B
rent-with-unit = Miete, €
commute-with-unit = Fahrzeit, min
flat-size-with-unit = Größe, m²
noise-with-unit = Lärm, dB
rent = Miete
commute = Fahrzeit
flat-size = Größe
noise = Lärm
flats-worst = Schlechtester
flats-best = Bester
naval-question = Welches Ziel ist gefährlicher?
target-a = Ziel A
target-b = Ziel B
speed-with-unit = Tempo, kn
distance-with-unit = Distanz, sm
altitude-with-unit = Höhe, ft
target-size-with-unit = Größe, m²
speed = Tempo
distance = Distanz
altitude = Höhe
target-size = Größe
naval-safest = Harmlosester
naval-most-dangerous = Gefährlichster
speed-unknown = Tempo?
distance-unknown = Distanz?
altitude-unknown = Höhe?
size-unknown = Größe?
numbered-cue = Merkmal { $number }
cue-with-weight = Merkmal { $number }, mit Gewicht { $weight }
values-shown = Die Studierenden sehen { $values }.
marking-none = Unverändert lassen
marking-highlight = Die von { $rule } hervorheben
marking-hide = Die von { $rule } verbergen
buy-cell = Kaufen: { $cell }
