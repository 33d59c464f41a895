about-the-same = Quase igual
add-up = Só somar os dois
total-cost = Custo total
total-income = Receita total
rather-have = O que você **prefere**?
rather-have-either = O que você prefere: { $first } ou { $second }?
how-much-worse = Quanto { $cue } poderia piorar em troca de **{ $gain }**?
what-would-you-pay = Quanto você pagaria por **{ $gain }**?
how-much-more = Quanto a mais de { $cue } você aceitaria em troca de **{ $gain }**?
how-much-given-up = Quanto de { $cue } você cederia em troca de **{ $gain }**?
on-top-of = Isso se somaria a { $cue }.
steps =
    { $steps ->
        [1] { $steps } nível
       *[other] { $steps } níveis
    }
fractional-steps = { $steps } níveis
under-amount = Menos de { $amount }
over-amount = Mais de { $amount }
or-own-amount = Ou outro valor
or-own-amount-in = Ou outro valor, em { $unit }
or-type-it = ou digite
or-in = ou, em { $unit }
