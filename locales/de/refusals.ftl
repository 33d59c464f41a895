enter-zero-or-more = Geben Sie eine Zahl ab 0 ein.
enter-above-zero = Geben Sie eine Zahl über 0 ein.
enter-within = Geben Sie eine Zahl von { $min } bis { $max } ein.
enter-chance = Geben Sie eine Wahrscheinlichkeit über 0 % und unter 100 % ein.
extreme-size = Das ist zum Rechnen zu groß oder zu klein. Nutzen Sie andere Einheiten.
setting-negative = Eine dieser Zahlen ist negativ, muss aber mindestens 0 sein.
setting-not-positive = Eine dieser Zahlen muss über 0 liegen, tut es aber nicht.
setting-out-of-range = Eine dieser Zahlen liegt außerhalb ihres Bereichs von { $min } bis { $max }.
setting-not-a-chance = Eine dieser Wahrscheinlichkeiten muss über 0 % und unter 100 % liegen, tut es aber nicht.
setting-extreme = Eine dieser Zahlen ist zum Rechnen zu groß oder zu klein. Nutzen Sie andere Einheiten.
unusable = Das ist nicht nutzbar (technisches Detail: { $detail }).
entries-at-least =
    { $min ->
        [one] Die Liste braucht mindestens { $min } Eintrag.
       *[other] Die Liste braucht mindestens { $min } Einträge.
    }
entries-at-most = Die Liste fasst höchstens { $max } Einträge.
entries-within = Die Liste braucht { $min } bis { $max } Einträge.
entries-exactly =
    { $expected ->
        [one] Die Liste braucht { $expected } Eintrag, hat aber { $found }.
       *[other] Die Liste braucht { $expected } Einträge, hat aber { $found }.
    }
levels-within = Geben Sie { $min } bis { $max } Stufen ein.
words-within = Geben Sie { $min } bis { $max } Wörter ein.
cells-within = Das geht mit { $min } bis { $max } Zellen.
cells-at-most = Das geht mit höchstens { $max } Zellen.
answers-at-most = Eine Tabelle fasst höchstens { $max } Antworten dazu, was zählt.
changes-at-most = Ein Szenario fasst höchstens { $max } Änderungen.
look-ups-at-most = Eine Tabelle fasst höchstens { $max } Abfragen.
rounds-at-most = Eine Tabelle fasst höchstens { $max } frühere Runden.
what-ifs-at-most = Eine Tabelle fasst höchstens { $max } Szenarien.
people-limit = Diese Zahl von Personen ist für die Tabelle nicht möglich.
option-count = Eine Tabelle fasst 2 bis 1.000 Optionen.
cue-count = Eine Tabelle fasst 1 bis 200 Merkmale.
no-weight = Mindestens ein Merkmal braucht ein Gewicht über 0.
empty-range = Der höchste Wert muss über dem niedrigsten liegen.
needs-bell-curve = Zusammenhängende Merkmale und ungenaue Messungen brauchen eine Glockenkurve als übliche Werte.
repeated-word = Jedes Wort darf nur einmal vorkommen.
no-limit = Geben Sie eine untere Grenze, eine obere oder beide ein.
crossed-limits = Die obere Grenze darf nicht unter der unteren liegen.
no-word-within-limits = Die Grenzen müssen mindestens ein Wort des Merkmals zulassen.
no-likely-level = Mindestens eine Stufe braucht eine Wahrscheinlichkeit über 0.
impossible-correlation = Diese Korrelationen können nicht alle zugleich gelten. Rücken Sie eine näher an 0.
correlation-out-of-range = Eine Korrelation muss zwischen −1 und 1 liegen.
too-large-to-relate = Diese Tabelle ist zu groß für zusammenhängende Merkmale und offene Gewichte zugleich.
cue-against-itself = Wählen Sie zwei verschiedene Merkmale.
cue-adds-no-worth = Wählen Sie ein Merkmal, das zur Punktzahl einer Option beiträgt.
already-in-total = Dieses Merkmal gehört schon zu einer Summe.
zero-times = Ein Teil einer Summe kann nicht 0-mal zählen.
needs-numbers = Dazu braucht es ein Merkmal mit Zahlen.
not-in-total = Dazu braucht es ein Merkmal, das zu einer Summe gehört.
validities-pick-one = Mit Validitäten lässt sich nur eine Option wählen, nicht mehrere.
validities-ignore-totals = Validitäten betrachten jedes Merkmal einzeln und können daher kein Muss für eine Summe prüfen.
no-validity = Mindestens ein Merkmal braucht eine Validität.
open-weights = Dazu braucht es feste Gewichte.
same-strategies = Wählen Sie zwei verschiedene Strategien.
contradiction = Dann würden keine Gewichte zu all Ihren Antworten passen. Widerrufen Sie eine unter „Was zählt“.
no-such-column = Die Fälle haben keine Spalte „{ $column }“.
repeated-cue = Jedes Merkmal muss eine eigene Spalte sein, getrennt von der Zielgröße.
case-cue-count = Wählen Sie neben der Zielgröße 1 bis 200 Spalten als Merkmale.
too-many-cues-for-contest = Der Wettstreit erlaubt höchstens 40 Merkmale. Lassen Sie einige weg.
too-few-to-hold-out = Dazu braucht es mindestens { $needed } Zeilen, da die Hälfte zurückgehalten wird.
too-few-outcomes = Dazu braucht es mindestens 3 Zeilen mit einem Wert für „{ $column }“.
too-few-complete-rows = Dazu braucht es mindestens 3 Zeilen mit Werten für alle Merkmale, nicht alle mit gleicher Zielgröße.
constant-outcome = Die Zielgröße muss variieren, doch „{ $column }“ ist in jeder Zeile gleich.
no-cue-varies = In den Zeilen, aus denen gelernt wird, muss mindestens ein Merkmal variieren.
holds-numbers = „{ $column }“ enthält Zahlen, nötig sind aber Wörter.
holds-words = „{ $column }“ enthält Wörter, nötig sind aber Zahlen.
unordered = „{ $column }“ enthält Wörter ohne Reihenfolge. Ordnen Sie sie oder lassen Sie die Spalte weg.
bad-order = Die Reihenfolge für „{ $column }“ muss jedes Wort einmal nennen und darf höchstens 1.000 Wörter haben.
word-not-in-order = In der Reihenfolge für „{ $column }“ fehlt „{ $word }“.
blank-outcome = Die Zielgröße muss zwei Klassen haben, doch „{ $column }“ ist leer.
too-many-classes = Die Zielgröße darf nur zwei Klassen haben, doch „{ $column }“ hat { $count }: { $classes }.
too-many-classes-to-list = Die Zielgröße darf nur zwei Klassen haben, doch „{ $column }“ hat { $count }, etwa { $classes }.
no-signal = Wählen Sie, welche Klasse von „{ $column }“ das Signal ist.
neither-train-nor-test = In der Spalte, die die Fälle aufteilt, muss überall „train“ oder „test“ stehen, doch Fall { $case } hat „{ $word }“.
one-class-in-training = Die Aufteilung muss beide Klassen in den Trainingszeilen lassen.
node-count = Ein Baum braucht 1 bis { $most } Fragen.
too-deep-for-exact-search =
    Eine exakte Suche reicht bei diesen Merkmalen nur { $most } { $most ->
        [one] Frage
       *[other] Fragen
    } tief. Lassen Sie Merkmale weg, um tiefer zu gehen.
too-many-steps = Das bräuchte zu viele Schritte. Kürzen Sie das Zeitlimit oder verlängern Sie den Zeitschritt.
too-long-to-simulate = Die Simulation würde zu lange dauern. Nutzen Sie weniger Durchgänge oder Einstellungen, die früher entscheiden.
start-outside-bounds = Der Start muss zwischen den Schranken liegen.
threshold-far-from-noise = Die Schwelle darf höchstens eine Million Mal größer oder kleiner sein als das Rauschen.
drift-too-strong = Die Drift ist zu stark für dieses Rauschen und diese Schwelle. Senken Sie sie oder erhöhen Sie das Rauschen.
leak-too-strong = Der Zerfall ist zu stark für die anderen Einstellungen. Rücken Sie ihn näher an 0.
no-wait = Die Pause muss über 0 liegen, wenn es keine andere Wartezeit gibt.
accuracy-out-of-range = Die Genauigkeit muss über 50 % und unter 100 % liegen.
error-rates-too-high = Die Raten der Verpasser und Fehlalarme müssen zusammen unter 100 % liegen, sonst genügt Raten.
bad-history = Der Verlauf braucht mindestens eine Wiederholung oder einen Wechsel.
validity-out-of-range = Eine Validität muss mindestens 0,5 und kleiner als 1 sein. Kehren Sie ein Merkmal unter 0,5 um.
too-many-states = Der Schritt ist zum Rechnen zu klein. Vergrößern Sie ihn.
no-prior = Jeder Prior muss mindestens 0 sein, und wenigstens einer über 0.
impossible-evidence = Diese Evidenz ist unmöglich: Keine verbliebene Hypothese lässt sie zu.
beyond-known-totals = Der bisherige Stand darf nicht über dem größten bekannten Endwert liegen.
prediction-too-large = Mit diesem Prior ist die Vorhersage zu groß zum Berechnen. Geben Sie einen kleineren bisherigen Stand ein.
extreme-count = Eine Häufigkeit ist negativ oder zum Rechnen zu groß oder zu klein.
no-trials = Jede Zeile braucht mindestens eine Häufigkeit über 0.
unused-response = Die Tabellen lassen sich nicht vergleichen, solange eine von ihnen eine Antwort hat, die niemand gab.
no-estimate = Mindestens eine Tabelle muss allein eine Schätzung erlauben.
fit-does-not-settle = Diese Häufigkeiten sind zu extrem: Die Anpassung konvergiert nicht.
no-sensitivity = Die Sensitivität muss über 0 liegen und darf höchstens 100 betragen, damit es ein bestes Kriterium gibt.
costs-out-of-order = Die Kosten müssen steigen, je weiter eine Antwort von der Wahrheit entfernt ist.
no-weighted-goal = Mindestens ein Ziel braucht ein Gewicht über 0.
one-sided-goals = Unter den Merkmalen müssen ein lokales und ein globales mit Gewicht sein.
alarm-scale-too-low = Der Faktor des Alarms muss über 1 liegen.
doubt-overflows = Der Diskontfaktor muss höher sein: Bei diesen Messwerten wächst der Zweifel ins Unendliche.
same-levels = Die Stufen dürfen nicht alle gleich sein.
no-study-weight = Die Gewichte dürfen nicht alle 0 sein.
too-many-tasks-to-count = Dazu braucht es zwei Optionen und so wenige Merkmale und Stufen, dass sich jede Aufgabe zählen lässt.
too-many-scores = Es gibt zu viele mögliche Punktzahlen für eine Liste. Nutzen Sie weniger Merkmale.
no-answer = Es muss mindestens eine Antwort vorliegen.
same-option-names = Die Optionen müssen verschiedene Namen haben.
ends-too-close = Die Enden eines Merkmals müssen weiter auseinanderliegen.
broken-link = Dieser Link ist abgeschnitten oder beschädigt. Fordern Sie ihn erneut an und kopieren Sie ihn ganz.
document-too-large = Das überschreitet entpackt die Grenze von 20 MB.
newer-format = Das hat ein neueres nextcue in Formatversion { $version } gespeichert. Laden Sie die Seite zum Aktualisieren neu oder öffnen Sie es dort, wo es entstand.
unknown-page = Dieses nextcue hat keine Seite „{ $page }“. Laden Sie die Seite zum Aktualisieren neu.
unknown-example = Dieses nextcue hat kein Beispiel „{ $example }“.
damaged = Das ist beschädigt oder stammt nicht von nextcue (technisches Detail: { $detail }).
work-unchanged = Ihre Arbeit ist unverändert.
