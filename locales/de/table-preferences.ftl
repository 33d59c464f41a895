source = Quelle der Gewichte
keep-ranking = Rangfolge meiner eingegebenen Gewichte behalten
withdraw = Widerrufen
people-help = Alle teilen die Fakten, haben aber eigene Gewichte. Bitten Sie jemanden, sich einzutragen, und fügen Sie dann den Link ein, um beides zusammenzuführen.
everyone = Alle
group-help = Diese Gewichte sind das Mittel aller Personen.
add-person = Neue Person
remove-person = Person entfernen
in-use = Gewichte für
person-name = Name der Person
name-is-taken = Diesen Namen hat schon jemand.
by-person = Siegchance nach Person
source-answers = Meine Antworten
source-numbers = Eigene Zahlen
share-of-weight = { $share } des Gewichts
likely-share-of-weight = { $share } des Gewichts, zu 80 % zwischen { $low } und { $high }
worth-between = „{ $gain }“ ist { $range } bei { $cue } wert.
worth-the-same = „{ $gain }“ ist etwa so viel wert wie „{ $other }“.
worth-more = „{ $gain }“ ist mehr wert als „{ $other }“.
not-in-use = (Nicht genutzt.)
person-number = Person { $number }
everyone-agrees = Alle sind sich einig.
agree =
    { $number ->
        [one] { $people } stimmt zu.
       *[other] { $people } stimmen zu.
    }
yet-to-say =
    { $number ->
        [one] { $people } hat noch nicht gesagt, was zählt.
       *[other] { $people } haben noch nicht gesagt, was zählt.
    }
chance-for-person = { $chance } für { $person }
chances-by-own-weights = Siegchance von { $option } nach den jeweils eigenen Gewichten: { $chances }.
questions-open = Für { $people } sind noch Fragen offen, daher sind manche Gewichte geschätzt.
would-choose-none = { $person } würde keine Option wählen.
would-choose = { $person } würde { $options } wählen.
would-choose-because = { $person } würde { $options } wählen und legt mehr Wert auf { $cue }.
