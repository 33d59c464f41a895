product = nextcue
undo = Rückgängig
redo = Wiederholen
close = Schließen
done = Fertig
cancel = Abbrechen
try-again = Noch einmal
examples = Beispiele
open = Beispiele und Gespeichertes
saved-work = Auf diesem Gerät gespeichert
delete = Löschen
restore = Zurückholen
copied = Kopiert
not-copied = Der Browser hat das Kopieren nicht erlaubt.
ok = OK
share = Teilen
help = Hilfe
invitation = Neu hier? Zur kurzen Einführung
reset = Auf das Original zurücksetzen
loading = Lädt …
previewing = So sehen es andere. Was Sie hier tun, wird nicht gespeichert.
end-preview = Vorschau beenden
theme = Design
auto = Auto
light = Hell
dark = Dunkel
projector = Beamer
open-app = In nextcue öffnen
new-tab = In neuem Tab öffnen
private = Ihre Eingaben verlassen diesen Browser nicht.
saved-and-private = Nur in diesem Browser gespeichert, der es auch löschen kann. Ihre Eingaben werden nirgendwohin gesendet.
sent-to-course = Ihre Antworten und Ihre Bewertung gehen nur an die Lernplattform.
one-lesson = Diese Aktivität kann keine andere Arbeit öffnen.
keep-a-copy = Kopie behalten
storage-full = Der Speicher dieses Browsers ist voll, Ihre Arbeit wird nicht gespeichert. Sichern Sie sie mit „Teilen“ oder löschen Sie Gespeichertes.
storage-forbidden = Diese Seite darf nichts speichern, auch Ihre Arbeit nicht. Sichern Sie sie mit „Teilen“.
rename = Umbenennen
title = Titel
note = Beschreibung
title-and-note = Titel und Beschreibung
working = Wird berechnet …
stopped = Gestoppt, bevor die Antwort fertig war.
over-99 = Über 99 %
under-1 = Unter 1 %
series = Reihe
standard-error = Standardfehler
numbers = Die Zahlen
thinned = Sie sehen nur einige Zeilen. „Teilen“ exportiert alle.
open-cases = Datei öffnen
paste-cases = Einfügen
paste-here = Zeilen samt Überschriften hier einfügen
pasted-cases = Eingefügte Fälle
cases-in-columns = Jeder Fall ist eine Spalte
comma-is-decimal = Das Komma ist das Dezimalzeichen
sheet = Blatt
pages = Seiten
reset-short = Zurücksetzen
open-files = Dateien öffnen
over = Über { $share }
under = Unter { $share }
numbers-of = { $chart }, in Zahlen
not-a-number = „{ $text }“ ist keine Zahl.
ambiguous-number = „{ $text }“ kann { $whole } oder { $fraction } sein. Geben Sie eins davon ein.
not-loaded = Dieser Teil von nextcue ließ sich nicht laden ({ $reason }). Prüfen Sie die Verbindung. Ihre Arbeit ist unverändert.
deleted = { $title } wurde gelöscht.
job-failed = Die Berechnung ist fehlgeschlagen: { $reason }
cell = { $cue } von { $option }
over-99-in-sentence = über 99 %
under-1-in-sentence = unter 1 %
percent = { $number } %
between-sentences = { " " }
between-items = { ", " }
labelled = { $label }: { $value }
quoted = „{ $text }“
bracketed = { $text } ({ $remark })
more-items = { $rest } weitere
file-size =
    { $file }: { $cases ->
        [one] { $cases } Fall
       *[other] { $cases } Fälle
    }, { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }, { $blanks ->
        [one] { $blanks } Lücke
       *[other] { $blanks } Lücken
    }.
saved = Gespeichert: { $time }.
saved-and-open = Gerade offen. Gespeichert: { $time }.
delete-work = { $title } löschen
restore-work = { $title } zurückholen
change-sign = Vorzeichen ändern
change-sign-of = Vorzeichen ändern: { $field }
spoken-figure = { $name } { $value }
group-decide = Entscheiden
group-learn = Lernen
group-test-strategies = Strategien testen
group-weigh-evidence = Evidenz abwägen
group-judge-yourself = Sich einschätzen
group-teach = Lehren
