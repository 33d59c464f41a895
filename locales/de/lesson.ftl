page-title = Lektion schreiben
page-question = Eigene Texte, Tabellen und Fragen, mit Bewertung
help-steps = Eine Lektion ist eine Liste von Schritten. Jeder kann einen Text, eine Suchtabelle, eine andere Seite, eine Frage und eine Uhr haben.
help-preview = „Vorschau“ zeigt die Lektion so, wie Studierende sie erhalten, und speichert nichts. „Austeilen“ führt dann zu Link, QR-Code und SCORM-Paket.
help-draft = Ihr Entwurf wird in diesem Browser gespeichert. Heben Sie auch den Link auf: Unter „Kursergebnisse“ eingefügt, lässt er sich wieder bearbeiten.
steps = Schritte
check = Antwort prüfen
give = Antworten
next = Nächster Schritt
previous = Voriger Schritt
finish = Zum Ergebnis
put-back = Schritt zurücksetzen
summary = Ihr Ergebnis
start = Uhr starten
clock-name = Restzeit
hurry = Noch zehn Sekunden.
time-ran-out = Die Zeit ist um. Was Sie bis dahin nicht bestätigt hatten, zählt nicht.
needs-a-number = Geben Sie eine Zahl mit höchstens 15 Ziffern ein.
not-ready = Beheben Sie das, bevor Sie die Lektion austeilen.
empty-step = Dieser Schritt ist leer. Schreiben Sie etwas hinein oder löschen Sie ihn.
idle-clock = Dieser Schritt hat eine Uhr, aber keine Aufgabe. Ergänzen Sie eine Frage oder löschen Sie das Zeitlimit.
asks-nothing = Die Lektion fragt nichts, es gäbe also nichts abzugeben. Ergänzen Sie eine Frage oder eine Suchtabelle.
unkept-file = Die Studierenden bekämen die Fälle aus { $file } nicht. Haken Sie bei den Daten „Diese Fälle behalten“ an oder nutzen Sie andere Daten.
flaw-no-text = Die Frage hat noch keinen Text.
flaw-too-few-answers = Die Frage braucht mindestens zwei Antworten.
flaw-same-answers = Zwei Antworten sind gleich.
flaw-no-right-answer = Die Frage hat keine Lösung. Markieren Sie die richtige Antwort.
flaw-no-right-number = Die Frage hat keine Lösung. Geben Sie die richtige Zahl ein.
verdict-no-answer = Sie haben nicht rechtzeitig geantwortet.
verdict-unmarked = Ihre Antwort wird gespeichert und nicht bewertet.
verdict-right = Das ist richtig.
verdict-wrong = Nicht ganz.
standing-open = offen
standing-late = ✗ Zeit um
standing-done = erledigt
standing-right = ✓ richtig
standing-wrong = ✗ falsch
finish-before-handing-in = Vor der Abgabe muss jeder Schritt erledigt sein.
standing-share = { $share } richtig
step-of = Schritt { $number } von { $steps }
titled-step-of = Schritt { $number } von { $steps }: { $title }
untitled-step = Schritt { $number }
titled-step = { $number }. { $title }
done-step = { $step } (erledigt)
go-to-step-number = Zu Schritt { $number }
minutes-for-task =
    Sie haben { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } für diese Aufgabe.
seconds-for-task =
    Sie haben { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } für diese Aufgabe.
minutes-for-question =
    Sie haben { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } für diese Frage.
seconds-for-question =
    Sie haben { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } für diese Frage.
clock-runs-on = Die Uhr lässt sich nicht anhalten.
letters-left = Sie haben noch Platz für { $letters } Zeichen.
right-sentence = Die richtige Antwort ist: „{ $answer }“
right-words = Die richtige Antwort ist „{ $answer }“.
right-number = Die richtige Antwort ist { $number }.
right-number-within = Die richtige Antwort ist { $number }, plus/minus { $tolerance }.
points-earned =
    { $points ->
        [one] Sie haben { $earned } von { $points } Punkt erreicht.
       *[other] Sie haben { $earned } von { $points } Punkten erreicht.
    }
steps-open =
    { $steps ->
        [one] Ein Schritt ist noch offen.
       *[other] { $steps } Schritte sind noch offen.
    }
