enter-values = Saisir les valeurs
does-not-count = Il ne compte pas
see-record = Voir le relevé
see-group = Voir le choix de chacun
enter = Valider
cannot-find-out = Introuvable
needs-a-value = Saisissez ce que vous avez appris.
needs-more-than-0 = Saisissez un nombre supérieur à 0.
rate = 1 { $from } en { $to }
enter-both = Valider les deux
enter-several = Valider les { $count }
value-of-cell = Valeur : { $cell }
nearly-there = Presque décidé
narrowing-down = Ça se précise
still-open = Encore ouvert
ask-rate = Combien vaut 1 { $from } en { $to } ?
why-rate = { $cell } vaut { $text }, et les autres sont en { $currency }.
ask-enough = Quelle quantité suffirait pour { $cue } ?
why-enough = { $cell } vaut « { $text } ». Au-delà de ce qui suffit, on ne gagne rien.
enough = Suffisant
enough-in = Suffisant, en { $unit }
put-in-order = Classez les mots du critère **{ $cue }**.
which-is-better = Qu’est-ce qui vaut mieux pour **{ $cue }** ?
find-out-next = À chercher : **{ $cell }**.
look-up-next = À faire : **{ $name }**.
no-option-qualifies = **Aucune option** ne remplit toutes les exigences.
choose-options = Choisissez **{ $options }**.
choose-some-of = Choisissez-en **{ $count } parmi { $options }**.
best-on-cues = **{ $option }** l’emporte sur vos critères.
tie-on-cues = **{ $options }** sont à égalité sur vos critères.
ask-for-too = Demandez aussi { $cues }.
worth-of-this-and-all = En moyenne, cette information vaut { $this }, et tout savoir vaut { $all }.
worth-of-this = En moyenne, cette information vaut { $amount }.
worth-of-all = En moyenne, tout savoir vaut { $amount }.
advice-depends = Le conseil en dépend.
rough-answer = Une réponse approximative suffit.
it-tells-you = Vous saurez ainsi : { $cells }.
ease-a-limit = Assouplissez une limite dans « Priorités », ou ajoutez une option.
better-word = { $cue } : { $better } au lieu de { $worse }
steps-better =
    { $steps ->
        [one] { $cue } : { $steps } cran de mieux
       *[other] { $cue } : { $steps } crans de mieux
    }
fractional-steps-better = { $cue } : { $steps } cran(s) de mieux
nearer-sweet-spot = { $cue } : { $amount } plus près de la zone idéale
more-of = { $cue } : { $amount } de plus
less-of = { $cue } : { $amount } de moins
earlier = { $cue } : { $amount } plus tôt
later = { $cue } : { $amount } plus tard
amount-in-cue = { $amount } sur { $cue }
tie-for-now = Pour l’instant, il y a égalité.
likeliest-for-now = S’il faut choisir maintenant, { $option } a le plus de chances de l’emporter, même si { $other } vaut plus en moyenne.
take-for-now = S’il faut choisir maintenant, prenez { $options }.
comes-next = { $option } vient ensuite.
others-fail = Toutes les autres options enfreignent une exigence.
unbeaten = Aucune autre option ne fait mieux, sur aucun critère.
unbeaten-by-those-in = Aucune autre option en lice ne fait mieux, sur aucun critère.
worth-about-the-same = Pour vous, { $option } et { $other } se valent à peu près.
higher-but-unlikely-to-qualify = { $option } a un meilleur score espéré, mais peu de chances de respecter vos limites.
higher-but-less-likely = { $option } a un meilleur score espéré, mais moins de chances de l’emporter.
lead-in-money = Tous critères convertis en argent, son avance sur { $other } est de { $amount }.
lead-as-good-as = Son avance sur { $other } équivaut à « { $gain } ».
lead-in-points = Son score dépasse de { $points } celui qu’obtient { $other }.
settled-for-group = Aux poids moyens du groupe, aucune inconnue ne peut changer le choix.
settled-if-yes-no =
    { $count ->
        [one] Plus rien ne peut changer le choix, si { $cues } vaut toujours 0 ou 1.
       *[other] Plus rien ne peut changer le choix, si { $cues } valent toujours 0 ou 1.
    }
settled = Plus rien ne peut changer le choix.
change-under-1-percent = Le reste a peu de chances de changer le choix : moins de 1 %.
change-unlikely = Le reste a peu de chances de changer le choix.
little-to-gain = En savoir plus ne devrait guère aider.
not-worth-the-cost = Aucune démarche ne vaut son coût.
nothing-obtainable = On ne peut rien apprendre de plus.
nothing-left = Il ne reste rien à chercher.
unknowns-do-not-matter = Les inconnues restantes sont sans importance.
chance-of-best =
    { $leaders ->
        [one] Ses chances de l’emporter sont de { $chance }.
       *[other] Chacune de ces options a { $chance } de chances de l’emporter.
    }
chance-of-best-for-group =
    { $leaders ->
        [one] Ses chances de l’emporter sont de { $chance }, si les poids moyens du groupe sont justes.
       *[other] Chacune de ces options a { $chance } de chances de l’emporter, si les poids moyens du groupe sont justes.
    }
chance-of-best-with-noise =
    { $leaders ->
        [one] Ses chances de l’emporter sont de { $chance }, compte tenu de ce que le tableau omet.
       *[other] Chacune de ces options a { $chance } de chances de l’emporter, compte tenu de ce que le tableau omet.
    }
helps-once-compared = Cette valeur servira dès que vous pourrez la comparer à celle d’une autre option.
only-several-together = Il faut plusieurs valeurs à la fois pour changer le choix. Commencez par celle-ci.
cheaper-than-deciding-value = Seule, cette valeur ne peut pas changer le choix, mais c’est elle qui lève le plus de doute pour son coût.
removes-most-doubt = C’est la valeur qui lève le plus de doute pour son coût.
raises-chance = En moyenne, vos chances de choisir la meilleure option passent ainsi de { $now } à { $after }.
settles-most = C’est la valeur qui aide le plus à trancher.
helps-most-for-cost = Pour son coût, c’est la valeur qui aide le plus à choisir la meilleure option.
