page-title = Kursergebnisse
page-question = Eine Übung stellen und sehen, was der Kurs getan hat
help-setting = Wählen Sie eine Übung und zeigen Sie dem Kurs ihren QR-Code.
help-collecting = Alle erhalten am Ende einen Code. Sammeln Sie die Codes per Umfrage, Formular oder Chat und fügen Sie sie hier ein.
help-showing = Blättern Sie mit Presenter oder Pfeiltasten durch die Ergebnisse.
start = Welche Übung soll Ihr Kurs machen?
own-lesson = Nutzen Sie eine davon oder passen Sie sie an.
write = Eigene Lektion schreiben
adapt = Anpassen
use-with-class = Im Kurs nutzen
try-it = Testen
phone-calls = Die Studierenden decken zwei von vier Werten auf und wählen eine Wohnung. Ein guter Anruf zeigt, dass der Favorit nicht die beste Wahl ist.
searches = Die Studierenden durchsuchen drei Tabellen, mit Budget für je die Hälfte. Die wichtigsten Merkmale zuerst zu prüfen schlägt die Suche Option für Option.
target = Die Studierenden wählen das gefährlichere von zwei Zielen und sehen dann, dass die Strategien uneins sind.
cab = Der Zeuge hat in 80 % der Fälle recht, und doch war das Taxi eher grün.
tree = Ohne es zu wissen, erhält der halbe Kurs einen niedrigen Anker, der Rest einen hohen.
sure = Zwanzig Fragen zeigen, ob die Studierenden so oft recht haben, wie sie denken.
practice = In drei Minuten zeigt ein publiziertes Experiment, welche Strategie der Kurs wohl nutzt.
course = Stellen Sie die Einführung als Hausaufgabe. Die zwölf bewerteten Fragen zeigen, welche Ideen schwer waren.
hand-out = Scannen Sie diesen Code oder öffnen Sie den Link. Am Ende erhalten Sie einen Code zum Abgeben.
hand-out-link = Dieser Link ist zu lang für einen QR-Code, senden Sie ihn also an den Kurs. Alle erhalten am Ende einen Code zum Abgeben.
qr-code = QR-Code der Lektion
link = Link für den Kurs
copy-link = Link kopieren
edit = Lektion bearbeiten
under-way = Jemand hat diese Lektion auf diesem Gerät begonnen. Bis zum Abschluss bleiben die Antworten verborgen.
the-lesson = Link und QR-Code der Lektion
another-class = Mit anderem Kurs beginnen
another-exercise = Andere Übung wählen
which-lesson = Diese Abgaben haben verschiedene Einstellungen. Anzeigen
no-lesson-yet = Fügen Sie hier den Link einer geteilten Lektion ein, um Abgaben zu sammeln oder sie zu bearbeiten.
drop = Fügen Sie die Abgaben ein oder ziehen Sie die Datei einer Umfrage oder eines Formulars hierher. Namen neben den Codes werden gespeichert, nur auf diesem Gerät.
field = Codes oder Links
add = Eingabe hinzufügen
camera = QR-Codes mit Kamera lesen
camera-picture = Was die Kamera sieht
unused = Was nicht nutzbar war
too-large = Dieser Text überschreitet die Grenze von 20 MB.
screen-list = Folie
back = Zurück
next = Weiter
full-screen = Vollbild
student-file-button = CSV: Studierende und Bewertungen
student-file-name = Studierende
roster = Die Abgaben nach Namen
student-column = Person
attempt-column = Versuch
mark-column = Bewertung
change-column = Ändern
remove = Entfernen
search = Nach Namen suchen
more = Den Rest ({ $hand_ins }) finden Sie per Suche oder in der CSV-Datei.
no-camera = Die Kamera startete nicht ({ $reason }). Erlauben Sie sie im Browser oder fügen Sie die Codes ein.
no-hand-ins = Noch hat niemand abgegeben.
no-first-attempts = Noch wurde kein erster Versuch abgegeben.
link-copied = Der Link ist kopiert.
link-not-copied = Das Kopieren wurde blockiert. Kopieren Sie den Link von Hand.
first-attempt = Erster
unfinished-attempt = Erster, unfertig
lesson-added = Die Lektion ist bereit für Abgaben.
nothing-added = Nichts wurde hinzugefügt.
link-without-answers = Das ist der Link der Lektion, kein Abgabecode.
nameless-repeat = Das wurde schon abgegeben, ohne Namen.
other-lesson = Das gehört zu einer anderen Lektion oder Version. Öffnen Sie deren Ergebnisse unter „Beispiele und Gespeichertes“.
unknown-lesson = Die Lektion dazu ist nicht auf diesem Gerät. Fügen Sie ihren Link ein und dann dies erneut.
damaged-code = Der Code ist abgeschnitten oder vertippt. Fordern Sie ihn erneut an.
damaged-link = Der Link ist abgeschnitten oder beschädigt. Fordern Sie ihn erneut an.
no-code = Hier steht keine Abgabe. Ein Code beginnt mit NC1-.
repeat-of = Das hat { $name } schon abgegeben. Stammt es nicht von dieser Person, entfernen Sie deren Abgabe und fügen Sie dies erneut hinzu.
too-many-hand-ins = Es gibt schon { $most } Abgaben, mehr geht nicht.
line = Zeile { $number }
line-of-file = { $file }, Zeile { $number }
screen-number = { $number } von { $screens }
screen-with-heading = { $number } von { $screens } · { $heading }
handed-in =
    { $students ->
        [one] { $students } Person hat abgegeben.
       *[other] { $students } Studierende haben abgegeben.
    }
attempts-left-out =
    { $attempts ->
        [one] Die Bilder lassen { $attempts } späteren Versuch aus.
       *[other] Die Bilder lassen { $attempts } spätere Versuche aus.
    }
lesson =
    { $hand_ins ->
        [one] { $number }. { $title } ({ $hand_ins } Abgabe)
       *[other] { $number }. { $title } ({ $hand_ins } Abgaben)
    }
later-attempt = Nr. { $number }, zählt nicht
hand-ins-added =
    { $hand_ins ->
        [one] { $hand_ins } Abgabe hinzugefügt.
       *[other] { $hand_ins } Abgaben hinzugefügt.
    }
hand-ins-updated = { $hand_ins } aktualisiert.
lines-unused = { $lines } nicht nutzbar:
remove-student = { $name } entfernen
