paste-label = Tabelle samt Überschriften kopieren und hier einfügen
paste-help = Optionen können in Zeilen oder Spalten stehen, auch mit Gewichten und Summen. Leere Zellen sind unbekannt. Ein Link oder eine Datei mit einer anderen Version dieser Tabelle wird mit ihr zusammengeführt. Einfügen und Ablegen geht überall auf der Seite.
read-it = Tabelle lesen
file-label = Tabellendatei oder gespeicherte Datei öffnen
review = So wurde die Tabelle gelesen
source = Lesart prüfen oder ändern
source-table = Die Tabelle im Original
is-edited = Um die Tabelle anders zu lesen, machen Sie Ihre Änderungen an Optionen und Merkmalen rückgängig oder fügen Sie sie neu ein.
sheet = Blatt
options-are = Die Optionen stehen in
ways-rows = Zeilen
ways-columns = Spalten
has-header = Erste Zeile enthält Namen
is-scorecard = Alles sind Punkte auf einer Skala
blanks-mean = Eine Lücke zwischen Haken heißt
blank-meanings-no = Nein
blank-meanings-not-known-yet = Noch unbekannt
dates-start = Ein Datum beginnt mit dem
date-starts-day = Tag
date-starts-month = Monat
moves-earlier-rows = Vorige Zeilen
moves-later-rows = Nächste Zeilen
moves-earlier-columns = Vorige Spalten
moves-later-columns = Nächste Spalten
earlier-rounds = Frühere Runden
open-round = Kopie öffnen
round-title = { $title }, bis { $date }
number-means = „{ $text }“ heißt
this-is-round = Dies ist Runde { $round }, mit Ihren Einstellungen und Antworten. Die früheren Optionen stehen unter „Alte Fälle“.
round-until = Bis { $date }: { $options }
role-option = Option
role-cue = Merkmal
role-names = Namen
role-weight = Gewicht
role-per = Je
role-direction = Richtung
role-must = Muss
role-unit = Einheit
role-group = Gruppe
role-usual-values = Übliche Werte
role-note = Notiz
role-total = Summe
role-left-out = Weggelassen
read-as =
    Gelesen: { $options ->
        [one] { $options } Option
       *[other] { $options } Optionen
    }, { $cues ->
        [one] { $cues } Merkmal
       *[other] { $cues } Merkmale
    }, { $unknown } unbekannt
about = etwa { $number }
other-weights-for = Die Version hat andere Gewichte für { $cues }.
other-settings-for = Die Version hat andere Einstellungen für { $cues }.
and-more-changes = { $changes }; und { $more } weitere
value-changed = { $cell }: von { $was } auf { $now }
value-found = { $cell }: von unbekannt auf { $now }
setting-changed = „{ $setting }“ bei { $cue } von { $was } auf { $now }
setting-added = „{ $setting }“ bei { $cue } von leer auf { $now }
setting-removed = „{ $setting }“ bei { $cue } entfernt
no-value-changed = Kein Wert hat sich geändert.
values-changed =
    { $count ->
        [one] { $count } Wert geändert: { $changes }.
       *[other] { $count } Werte geändert: { $changes }.
    }
settings-changed =
    { $count ->
        [one] { $count } Einstellung geändert: { $changes }.
       *[other] { $count } Einstellungen geändert: { $changes }.
    }
settings-kept = Ihre Gewichte und jedes Muss bleiben unverändert.
it-adds = Neu dabei: { $names }.
it-lacks = Dort nicht enthalten, hier aber noch: { $names }.
