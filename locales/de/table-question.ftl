about-the-same = Etwa gleich
add-up = Beide addieren
total-cost = Gesamtkosten
total-income = Gesamteinnahmen
rather-have = Was **hätten Sie lieber**?
rather-have-either = Was hätten Sie lieber: { $first } oder { $second }?
how-much-worse = Wie viel schlechter dürfte { $cue } sein für **{ $gain }**?
what-would-you-pay = Was würden Sie zahlen für **{ $gain }**?
how-much-more = Wie viel mehr { $cue } nähmen Sie in Kauf für **{ $gain }**?
how-much-given-up = Auf wie viel { $cue } würden Sie verzichten für **{ $gain }**?
on-top-of = Das käme zu „{ $cue }“ hinzu.
steps =
    { $steps ->
        [one] { $steps } Stufe
       *[other] { $steps } Stufen
    }
fractional-steps = { $steps } Stufen
under-amount = Unter { $amount }
over-amount = Über { $amount }
or-own-amount = Oder eigener Wert
or-own-amount-in = Oder eigener Wert, in { $unit }
or-type-it = oder tippen
or-in = oder in { $unit }
