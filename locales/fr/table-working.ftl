arithmetic = Le calcul
total = Total
tie-break = Aucune option n’est seule à atteindre deux points : take-the-best tranche donc, ce qui est un ajout de notre part.
only-top = Voici les { $shown } totaux les plus élevés. Le tableau indique le score de chaque cellule.
sign-not-good = pas bonne
sign-good = bonne
sign-good-enough = suffisante
sign-middling = ½, moyenne
idea-weighted-additive = La somme pondérée multiplie le score de chaque valeur par le poids de son critère, et choisit le total le plus élevé.
idea-equal-weights = La stratégie des poids égaux additionne les scores comme si tous les critères comptaient autant.
idea-tallying = La stratégie du comptage choisit l’option qui a le plus de bonnes valeurs.
idea-take-two = Take-two est une heuristique. Elle parcourt les critères par poids décroissant, et choisit la première option bonne sur deux critères qui distinguent les options.
idea-take-the-best = Take-the-best est une heuristique. Elle garde les options bonnes sur le critère le plus important, et ne continue qu’en cas d’égalité.
idea-elimination = L’élimination par aspects est une heuristique. Elle parcourt les critères par poids décroissant, et écarte les options insuffisantes jusqu’à n’en garder qu’une.
idea-satisficing = Le satisficing est une heuristique. Elle prend la première option suffisante sur tous les critères qui comptent.
idea-own = Votre stratégie suit les réglages de « Créer votre stratégie ».
scores-by-standard = Une valeur est suffisante (✓), sauf si elle est pire que la valeur seuil de son critère.
scores-by-how-much = Une valeur habituelle vaut 0, un cran de mieux +1, et un cran de moins bien −1. Un cran est la quantité « Par tranche de » du critère, ou sinon un écart-type.
scores-good-or-not = Une valeur est bonne (✓) si elle fait mieux que la valeur seuil de son critère.
scores-three-ways = Une valeur vaut 1 si elle fait mieux que la valeur seuil de son critère, ½ si elle l’égale, et 0 sinon.
unknown-is-average = Une inconnue compte comme la moyenne.
unknown-is-best = Une inconnue compte comme la meilleure valeur.
unknown-is-worst = Une inconnue compte comme la pire valeur.
unknown-is-zero = Une inconnue vaut 0.
unknown-is-not-good = Une inconnue compte comme pas bonne.
combines-in-order = Elle parcourt les critères par poids décroissant, en écartant les options distancées.
combines-equally = Elle additionne les scores.
combines-by-weight = Elle additionne poids × score.
needed-all = Il lui a fallu les { $all } cellules.
needed-some = Il lui a fallu { $read } des { $all } cellules.
all-fail-a-must = Toutes les options enfreignent une exigence.
most-good-cues =
    { $good ->
        [one] { $option } en a le plus, avec { $good } critère favorable.
       *[other] { $option } en a le plus, avec { $good } critères favorables.
    }
tie-in-good-cues =
    { $good ->
        [one] Égalité entre { $options } : le comptage trouve { $good } critère favorable par option.
       *[other] Égalité entre { $options } : le comptage trouve { $good } critères favorables par option.
    }
highest-total = { $option } a le total le plus élevé.
tie-in-total = Égalité : { $options } ont le même total.
lowers-standards = Aucune option n’est suffisante sur tous les critères. La stratégie en demande moins et prend { $option }, la première des options allées le plus loin.
first-good-enough = { $option } convient sur tous les critères : la stratégie s’arrête là.
one-left = Il reste { $option } : la stratégie s’arrête.
tie-on-every-cue = Égalité : aucun critère ne départage { $options }.
always-the-same = toujours pareil
worse-with-distance = 1 de moins pour chaque écart de { $step } hors de la zone { $range }
formula-for-more = (valeur − { $mean }) ÷ { $sd }
formula-for-less = ({ $mean } − valeur) ÷ { $sd }
formula-for-words = { $formula }, en comptant de 0 pour { $first } à { $top } pour { $last }
good-in-range = bon si { $range }
nothing-is-good = rien n’est bon
good-is = bon si { $values }
good-is-over = bon au-dessus de { $amount }
good-is-under = bon en dessous de { $amount }
nothing-is-enough = rien ne suffit
words-are-enough = { $values } suffit
more-is-enough = { $amount } ou plus suffit
less-is-enough = { $amount } ou moins suffit
looks-at = Elle consulte { $cue } : { $yardstick }.
no-point-as-none-is-good = Aucune option n’est bonne, donc aucune ne marque de point.
no-point-as-all-are-good = Toutes les options sont bonnes, donc aucune ne marque de point.
first-point = Cela fait un point pour { $options }.
second-point = Cela fait un deuxième point pour { $options }.
is-dropped = { $option } n’est pas à la hauteur, et quitte la course.
passes = { $option } passe.
all-stay-as-none-is-good = Aucune des options restantes n’est bonne, donc toutes restent.
all-stay-as-equal = Les options se valent, donc toutes restent.
drop-out =
    { $number ->
        [one] { $options } n’est pas à la hauteur, et quitte la course.
       *[other] { $options } ne sont pas à la hauteur, et quittent la course.
    }
more-steps =
    { $steps ->
        [one] Il lui faut encore { $steps } étape. Le tableau numérote ses consultations dans l’ordre.
       *[other] Il lui faut encore { $steps } étapes. Le tableau numérote ses consultations dans l’ordre.
    }
caveat-cutoff-is-mean = Sans valeurs habituelles définies, la valeur seuil d’un critère est la moyenne de ses valeurs connues.
caveat-lone-value = Une valeur connue isolée est sa propre valeur seuil : elle n’est donc pas bonne.
caveat-all-good-stay = Toutes les options qui font mieux que la valeur seuil restent, pas seulement la meilleure.
caveat-equal-weights = Les poids sont égaux : les critères suivent donc l’ordre du tableau.
