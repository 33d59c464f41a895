about-the-same = Casi igual
add-up = Sumar los dos
total-cost = Costo total
total-income = Ingreso total
rather-have = ¿Qué **preferirías**?
rather-have-either = ¿Qué preferirías: «{ $first }» o «{ $second }»?
how-much-worse = ¿Cuánto podría empeorar { $cue } a cambio de **{ $gain }**?
what-would-you-pay = ¿Cuánto pagarías por **{ $gain }**?
how-much-more = ¿Cuánto más de { $cue } aceptarías a cambio de **{ $gain }**?
how-much-given-up = ¿Cuánto cederías de { $cue } a cambio de **{ $gain }**?
on-top-of = Se sumaría a { $cue }.
steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
fractional-steps = { $steps } pasos
under-amount = Menos de { $amount }
over-amount = Más de { $amount }
or-own-amount = U otra cantidad
or-own-amount-in = U otra cantidad, en { $unit }
or-type-it = o escríbelo
or-in = o, en { $unit }
