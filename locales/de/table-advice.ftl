advice = Empfehlung
enter-value = Wert eingeben
look-on = Trotzdem weitersuchen
why-this = Warum das?
only-these-cues = Nur diese Merkmale sind mir wichtig
how-many = Wie viele wählen
awaits-direction = Die Ergebnisse warten auf Ihre Antwort oben.
strategies = Was jede Strategie wählt
strategies-pick = Die Strategien wählen
press-a-strategy = Tippen Sie auf eine Strategie, um ihr Vorgehen zu sehen.
watch = Schritt für Schritt zusehen
bayesian-heading = So entsteht die Empfehlung
bayesian-method = Die Empfehlung teilt den Chancengewinn jeder Unbekannten durch ihre Kosten und nimmt den höchsten. Bei Gleichstand entscheidet der Informationsgewinn. Der Nutzengewinn zeigt, wie viel besser die Wahl wird.
question-method = Ihre Gewichte sind offen, daher zählen alle, die zu Ihren Antworten passen. Für jeden Wert und jede Frage wird der Nutzengewinn gemittelt: einmal zuerst geklärt, einmal zuletzt.
gains = Die lohnendsten Unbekannten
unknown-column = Unbekannte
probability-gain-column = Chancengewinn, %-Punkte
information-gain-column = Infogewinn, Bit
worth-gain-column = Nutzengewinn
cost-column = Kosten
rules-heading = Was einfachere Regeln täten
rules-method = Diese Faustregeln achten nur darauf, welche Werte bekannt sind (Canellas 2017). Zellen mit OI senken das Optionsgefälle, Zellen mit CB zielen auf Merkmalsbalance. Die R-Regeln gelten, wenn zum Suchen keine Zeit ist.
rule-oi-acquire = Mehr über die am wenigsten bekannte Option erfahren (OI-A)
rule-cb-acquire = Klären, was ein Merkmal komplett macht (CB-A)
rule-oi-restrict = Eine Zelle der am besten bekannten Option zurückstellen (OI-R)
rule-cb-restrict = Eine Zelle eines lückenhaften Merkmals zurückstellen (CB-R)
no-cell = Keine Zelle passt.
choose-the-best =
    { $count ->
        [one] Die beste wählen ({ $count })
       *[other] Die { $count } besten wählen
    }
why-strategy = Warum? { $name }
show-all = Alle { $option_count } Optionen
chance-of-being-best = Siegchance
chance-of-being-among = Chance auf die Top { $count }
short-chance-for-group = Chance bei Ø-Gewichten
short-chance-of-best = Siegchance
short-chance-among = Chance auf Top { $count }
score-heading = Punkte
worth-from-highest = Nutzen, Abstand zur Spitze
exact-worth = Nutzen { $worth }
uncertain-worth = Nutzen { $mean }, zu 80 % zwischen { $low } und { $high }
most-pick-nothing =
    { $number } von { $all } Strategien { $number ->
        [one] wählt
       *[other] wählen
    } nichts
most-tie = Gleichstand bei { $number } von { $all } Strategien
most-pick-options =
    { $number } von { $all } Strategien { $number ->
        [one] wählt
       *[other] wählen
    } { $options }
rules-have-no-pick = Die Faustregeln schlagen hier nichts vor.
both-rules-agree = Beide Suchregeln decken sich mit der Empfehlung.
evening-out-agrees = „Optionen angleichen“ (OI-A) deckt sich mit der Empfehlung.
evening-out-points-to = „Optionen angleichen“ (OI-A) zeigt auf { $cell }.
evening-out-points-to-several = „Optionen angleichen“ (OI-A) zeigt auf { $cell } oder { $others } weitere.
completing-agrees = „Merkmal ergänzen“ (CB-A) deckt sich mit der Empfehlung.
completing-points-to = „Merkmal ergänzen“ (CB-A) zeigt auf { $cell }.
completing-points-to-several = „Merkmal ergänzen“ (CB-A) zeigt auf { $cell } oder { $others } weitere.
chance-of-switch = Wahrscheinlichkeit, dass volles Wissen die Wahl ändern würde: { $chance }.
now-leads = { $option } führt jetzt: { $chance } (zuvor: { $before })
still-leads = { $option } führt weiter: { $chance } (zuvor: { $before })
would-tie = { $options } lägen gleichauf
weighted-additive = Gewichtete Summe
equal-weights = Gleiche Gewichte
tallying = Tallying
take-two = Take-two
take-the-best = Take-the-best
elimination-by-aspects = Elimination nach Aspekten
satisficing = Satisficing
own-strategy = Ihre Strategie
picks-none = Keine genügt
tie-of-all = Gleichstand
tie-of = Gleichstand: { $options }
or-less = { $amount } oder weniger
or-more = { $amount } oder mehr
word-or-below = „{ $word }“ oder darunter
word-or-above = „{ $word }“ oder darüber
values-would-win = Bei { $amount } wäre { $option } die bessere Wahl.
values-would-bring-in = Bei { $amount } käme { $option } unter die besten { $count }.
values-would-leave-too-few =
    { $wanted ->
        [one] Bei { $amount } bliebe keine Option, die jedes Muss erfüllt.
       *[other] Bei { $amount } blieben zu wenige Optionen, die jedes Muss erfüllen.
    }
value-would-win = Bei einem Wert von { $amount } wäre { $option } die bessere Wahl.
value-would-bring-in = Bei einem Wert von { $amount } käme { $option } unter die besten { $count }.
value-would-leave-too-few =
    { $wanted ->
        [one] Bei einem Wert von { $amount } bliebe keine Option, die jedes Muss erfüllt.
       *[other] Bei einem Wert von { $amount } blieben zu wenige Optionen, die jedes Muss erfüllen.
    }
rise-would-win = Bei einem Anstieg um { $amount } wäre { $option } die bessere Wahl.
rise-would-bring-in = Bei einem Anstieg um { $amount } käme { $option } unter die besten { $count }.
rise-would-leave-too-few =
    { $wanted ->
        [one] Bei einem Anstieg um { $amount } bliebe keine Option, die jedes Muss erfüllt.
       *[other] Bei einem Anstieg um { $amount } blieben zu wenige Optionen, die jedes Muss erfüllen.
    }
fall-would-win = Bei einem Rückgang um { $amount } wäre { $option } die bessere Wahl.
fall-would-bring-in = Bei einem Rückgang um { $amount } käme { $option } unter die besten { $count }.
fall-would-leave-too-few =
    { $wanted ->
        [one] Bei einem Rückgang um { $amount } bliebe keine Option, die jedes Muss erfüllt.
       *[other] Bei einem Rückgang um { $amount } blieben zu wenige Optionen, die jedes Muss erfüllen.
    }
chance-of-none = Die Wahrscheinlichkeit, dass keine Option jedes Muss erfüllt, beträgt { $chance }.
