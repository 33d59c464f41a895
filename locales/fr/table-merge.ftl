title = Une autre version de ce tableau
merge = Fusionner
open-instead = L’ouvrir à la place
name-fields-your-name = Votre nom
name-fields-their-name = Son nom
all = Pour toutes
sides-mine = La mienne
sides-theirs = La sienne
conflict-help = Choisissez la valeur à garder. L’autre ira dans la remarque de la cellule.
too-large = Les deux versions ne tiennent pas dans un seul tableau.
mine = La mienne : { $value }
theirs = La sienne : { $value }
not-taken = une autre version donne { $value }
more-people-than = Ensemble, les deux versions comptent plus de { $people } personnes.
they-add =
    { $values ->
        [one] Sa version ajoute { $values } valeur : { $cells }.
       *[other] Sa version ajoute { $values } valeurs : { $cells }.
    }
only-you-have =
    { $values ->
        [one] { $values } valeur n’est que dans votre version : { $cells }.
       *[other] { $values } valeurs ne sont que dans votre version : { $cells }.
    }
added-as-a-person = Cette personne est ajoutée, avec ses poids.
weights-added = Les poids donnés par { $people } sont ajoutés.
they-also-compare = Sa version compare aussi { $names }.
they-limit = Sa version fixe une limite sur { $cues }.
they-bring =
    { $count ->
        [one] Sa version apporte { $count } scénario.
       *[other] Sa version apporte { $count } scénarios.
    }
nothing-new = Elle n’a aucune valeur, limite ou réponse qui manque à votre tableau.
undecided = { $person } n’a pas encore donné ses priorités, et n’entre donc pas en ligne de compte.
counts-otherwise = Sa version a d’autres durées, d’autres taux ou un autre nombre à choisir. Les vôtres sont conservés.
you-differ =
    { $things ->
        [one] Vous divergez sur { $things } point
       *[other] Vous divergez sur { $things } points
    }
you-differ-on-many = Vous divergez sur { $things } points. Voici les { $shown } premiers
