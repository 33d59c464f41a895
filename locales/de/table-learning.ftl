prompt = Ziehen Sie eine CSV- oder XLSX-Datei hierher, mit einer Zeile je Fall: Merkmale und Zielgröße. Die Datei kommt weder in Ihre gespeicherte Arbeit noch in Links.
try-example = Erfundene Fälle testen
example-name = Frühere Wohnungen (erfunden)
outcome = Zielgröße
outcome-help = Die Zielgröße sagt, wie gut jeder Fall ausging.
cues = Aus diesen Merkmalen lernen. Wählen Sie alle ab, die die Zielgröße verraten.
learned = Was gelernt wurde
cue-columns-cue = Merkmal
cue-columns-better = Besser
cue-columns-weight = Gewicht
cue-columns-validity = Validität
cue-columns-discrimination = Diskrimination
cue-columns-usual-values = Übliche Werte
cue-columns-known-in = Bekannt in
cue-help = Die Diskrimination sagt, wie oft ein Merkmal zwei Fälle unterscheidet, die Validität, wie oft es dann allein richtig liegt. Gewicht und Richtung berücksichtigen die anderen Merkmale.
undefined = undefiniert
adopt = In meiner Tabelle nutzen
pick = Optionen aus dieser Datei wählen
search = Nach Namen suchen
with-values = Diese vergleichen
without-values = Ohne Werte vergleichen
pick-help = Haken Sie zwei oder mehr an, um eine Tabelle mit diesem Modell zu beginnen. „Rückgängig“ holt Ihre zurück.
race = Taugt die Empfehlung etwas?
race-help = Lassen Sie die Empfehlung an neuen Fällen gegen andere Suchweisen antreten.
race-method = In jeder von zehn Aufteilungen trainiert die Hälfte der Fälle ein Modell. Der Rest liefert 100 Aufgaben, in denen ein Viertel der Zellen bekannt ist. Jede Suchweise spielt dieselben Aufgaben zu den Kosten Ihrer Tabelle und wählt die führende Option. Fehlerbalken zeigen einen Standardfehler. Er ist zu klein, da die Aufteilungen Fälle gemeinsam haben. Canellas 2017 schlug diesen Vergleich vor, wir haben ihn entworfen.
options-in-a-task = Optionen je Aufgabe
looks = Blicke
knowledge = Die Empfehlung hat
start = Rennen starten
with-gains = Auch die drei Gewinne zeichnen
cost = Mittlere Kosten der Blicke
accuracy = Beste Wahl
race-chart = Genauigkeit und Kosten
race-result = Das Rennen nach dem letzten Blick
race-columns-policy = Suchweise
race-columns-chose-the-best = Beste Wahl
race-columns-cost = Kosten
race-columns-advices-lead-points = Vorsprung der Empfehlung, %-Punkte
race-columns-its-standard-error = Standardfehler
knows-the-model = Das gelernte Modell
knows-a-bare-table = Nur die Tabelle
columns-left-out = Weggelassen: { $columns }. Um eine Spalte mit Wörtern zu nutzen, legen Sie ein gleichnamiges Merkmal an und ordnen Sie alle seine Wörter.
tested = Von zwei neuen Fällen wählt das Modell zu { $share } den besseren (R² { $fit }). Bei seinen eigenen { $cases } Fällen schafft es { $fitted }. Raten schafft 50 %.
untested =
    { $cases ->
        [one] Von zwei eigenen Fällen wählt das Modell zu { $fitted } den besseren. { $cases } Fall ist zu wenig, um es an anderen zu testen.
       *[other] Von zwei eigenen Fällen wählt das Modell zu { $fitted } den besseren. { $cases } Fälle sind zu wenig, um es an anderen zu testen.
    }
better-alone = { $together } (allein: { $alone })
share-with-value = { $share } { $value }
about = etwa { $value }
model-lacks =
    { $count ->
        [one] Dem Modell fehlt { $cues }, daher Gewicht 0.
       *[other] Dem Modell fehlen { $cues }, daher Gewicht 0.
    }
model-is-in-use = Ihre Tabelle nutzt dieses Modell. Jede unbekannte Zelle zeigt ihre Schätzung und Streuung.
no-column-matches = Kein Spaltenname passt zu Ihren Merkmalen. Benennen Sie sie um oder wählen Sie Optionen aus dieser Datei.
cues-shared = Ihre Tabelle hat { $cues } dieser Merkmale.
cues-added =
    { $cues ->
        [one] { $cues } Merkmal kommt hinzu.
       *[other] { $cues } Merkmale kommen hinzu.
    }
no-name-matches = Kein Name passt.
first-of-many = Das sind die ersten { $shown } von { $all }. Andere finden Sie per Suche.
policy-advice = Die Empfehlung
policy-random = Zufall
policy-best-cue-first = Bestes Merkmal zuerst
policy-probability-gain = Chancengewinn
policy-information-gain = Informationsgewinn
policy-worth-gain = Nutzengewinn
beats-random = Die Empfehlung schlägt zufällige Blicke.
beats-rule = Sie schlägt „Merkmal ergänzen“ (CB-A).
loses-to-random = Die Empfehlung verliert gegen zufällige Blicke.
loses-to-rule = Sie verliert gegen „Merkmal ergänzen“ (CB-A).
level-with-random = Die Empfehlung liegt gleichauf mit zufälligen Blicken.
level-with-rule = Sie liegt gleichauf mit „Merkmal ergänzen“ (CB-A).
race-outcome =
    Nach { $looks } { $looks ->
        [one] Blick
       *[other] Blicken
    } traf die Empfehlung in { $share } der Aufgaben die beste Wahl: { $random } Prozentpunkte gegenüber zufälligen Blicken und { $rule } gegenüber CB-A.
