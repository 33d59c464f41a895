enter-values = Werte eingeben
does-not-count = Zählt nicht
see-record = Zum Protokoll
see-group = Wahl aller zeigen
enter = Eintragen
cannot-find-out = Nicht ermittelbar
needs-a-value = Geben Sie ein, was Sie erfahren haben.
needs-more-than-0 = Geben Sie eine Zahl über 0 ein.
rate = 1 { $from } in { $to }
enter-both = Beide eintragen
enter-several = Alle { $count } eintragen
value-of-cell = Wert für { $cell }
nearly-there = Fast am Ziel
narrowing-down = Wird klarer
still-open = Noch offen
ask-rate = Wie viel ist 1 { $from } in { $to }?
why-rate = { $cell } ist { $text }, die anderen Werte sind in { $currency }.
ask-enough = Was wäre bei { $cue } genug?
why-enough = { $cell } ist „{ $text }“. Mehr als genug bringt nichts.
enough = Genug
enough-in = Genug, in { $unit }
put-in-order = Ordnen Sie die Wörter von **{ $cue }**.
which-is-better = Was ist bei **{ $cue }** besser?
find-out-next = Klären Sie jetzt: **{ $cell }**.
look-up-next = Als Nächstes: **{ $name }**.
no-option-qualifies = **Keine Option** erfüllt jedes Muss.
choose-options = Wählen Sie **{ $options }**.
choose-some-of = Wählen Sie **{ $count } aus { $options }**.
best-on-cues = **{ $option }** ist nach Ihren Merkmalen am besten.
tie-on-cues = **{ $options }** liegen nach Ihren Merkmalen gleichauf.
ask-for-too = Fragen Sie auch nach { $cues }.
worth-of-this-and-all = Das zu wissen ist im Mittel { $this } wert, alles zu wissen { $all }.
worth-of-this = Das zu wissen ist im Mittel { $amount } wert.
worth-of-all = Alles zu wissen ist im Mittel { $amount } wert.
advice-depends = Die Empfehlung hängt davon ab.
rough-answer = Eine grobe Antwort genügt.
it-tells-you = Damit erfahren Sie { $cells }.
ease-a-limit = Lockern Sie eine Grenze unter „Was zählt“ oder ergänzen Sie eine Option.
better-word = { $cue }: { $better } statt { $worse }
steps-better =
    { $steps ->
        [one] { $cue } eine Stufe besser
       *[other] { $cue } { $steps } Stufen besser
    }
fractional-steps-better = { $cue } { $steps } Stufen besser
nearer-sweet-spot = { $cue } { $amount } näher am Ideal
more-of = { $amount } mehr { $cue }
less-of = { $amount } weniger { $cue }
earlier = { $cue } { $amount } früher
later = { $cue } { $amount } später
amount-in-cue = { $amount } { $cue }
tie-for-now = Vorerst herrscht Gleichstand.
likeliest-for-now = Wenn Sie jetzt wählen müssen: { $option } hat die höchste Siegchance, doch { $other } bringt im Mittel mehr Nutzen.
take-for-now = Wenn Sie jetzt wählen müssen, nehmen Sie { $options }.
comes-next = Danach folgt { $option }.
others-fail = Jede andere Option verfehlt ein Muss.
unbeaten = Keine andere Option ist in irgendeinem Merkmal besser.
unbeaten-by-those-in = Keine verbliebene Option ist in irgendeinem Merkmal besser.
worth-about-the-same = { $option } und { $other } sind Ihnen etwa gleich viel wert.
higher-but-unlikely-to-qualify = { $option } hat die höhere erwartete Punktzahl, hält Ihre Grenzen aber wohl nicht ein.
higher-but-less-likely = { $option } hat die höhere erwartete Punktzahl, aber die geringere Siegchance.
lead-in-money = Rechnet man alle Merkmale in Geld um, liegt diese Option { $amount } vor { $other }.
lead-as-good-as = Der Vorsprung vor { $other } ist so viel wert wie { $gain }.
lead-in-points = Die Punktzahl ist um { $points } höher als bei { $other }.
settled-for-group = Bei den mittleren Gewichten aller kann kein unbekannter Wert die Wahl ändern.
settled-if-yes-no =
    { $count ->
        [one] Nichts kann die Wahl noch ändern, sofern { $cues } immer 0 oder 1 ist.
       *[other] Nichts kann die Wahl noch ändern, sofern { $cues } immer 0 oder 1 sind.
    }
settled = Nichts kann die Wahl noch ändern.
change-under-1-percent = Der Rest dürfte die Wahl nicht ändern: Die Wahrscheinlichkeit dafür liegt unter 1 %.
change-unlikely = Der Rest dürfte die Wahl nicht ändern.
little-to-gain = Mehr zu klären dürfte kaum helfen.
not-worth-the-cost = Keine Abfrage ist ihre Kosten wert.
nothing-obtainable = Mehr lässt sich nicht klären.
nothing-left = Es gibt nichts mehr zu klären.
unknowns-do-not-matter = Die übrigen Unbekannten spielen keine Rolle.
chance-of-best =
    { $leaders ->
        [one] Die Siegchance beträgt { $chance }.
       *[other] Die Siegchance beträgt je { $chance }.
    }
chance-of-best-for-group =
    { $leaders ->
        [one] Die Siegchance beträgt { $chance }, wenn die mittleren Gewichte aller stimmen.
       *[other] Die Siegchance beträgt je { $chance }, wenn die mittleren Gewichte aller stimmen.
    }
chance-of-best-with-noise =
    { $leaders ->
        [one] Die Siegchance beträgt { $chance }, wenn man einrechnet, was die Tabelle auslässt.
       *[other] Die Siegchance beträgt je { $chance }, wenn man einrechnet, was die Tabelle auslässt.
    }
helps-once-compared = Der Wert hilft, sobald Sie ihn mit einer anderen Option vergleichen können.
only-several-together = Nur mehrere Werte zusammen können die Wahl ändern. Beginnen Sie mit diesem.
cheaper-than-deciding-value = Dieser Wert allein kann die Wahl nicht ändern, beseitigt für seine Kosten aber die meisten Zweifel.
removes-most-doubt = Dieser Wert beseitigt für seine Kosten die meisten Zweifel.
raises-chance = Das erhöht Ihre Chance auf die beste Wahl im Mittel von { $now } auf { $after }.
settles-most = Das trägt am meisten zur Entscheidung bei.
helps-most-for-cost = Gemessen an den Kosten hilft das am meisten, die beste Wahl zu treffen.
