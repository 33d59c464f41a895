about-the-same = À peu près pareil
add-up = Additionner les deux
total-cost = Coût total
total-income = Revenu total
rather-have = Que **préférez-vous** ?
rather-have-either = Que préférez-vous : { $first }, ou { $second } ?
how-much-worse = Que céderiez-vous sur { $cue } en échange de « **{ $gain }** » ?
what-would-you-pay = Combien paieriez-vous pour « **{ $gain }** » ?
how-much-more = Quelle hausse accepteriez-vous sur { $cue } en échange de « **{ $gain }** » ?
how-much-given-up = Quelle baisse accepteriez-vous sur { $cue } en échange de « **{ $gain }** » ?
on-top-of = Cela s’ajouterait à { $cue }.
steps =
    { $steps ->
        [one] { $steps } cran
       *[other] { $steps } crans
    }
fractional-steps = { $steps } cran(s)
under-amount = Moins de { $amount }
over-amount = Plus de { $amount }
or-own-amount = Ou votre propre chiffre
or-own-amount-in = Ou votre propre chiffre, en { $unit }
or-type-it = ou saisir
or-in = ou, en { $unit }
