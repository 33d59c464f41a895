source = Origine des poids
keep-ranking = Garder l’ordre des poids que j’ai saisis
withdraw = Retirer
people-help = Les faits sont communs, mais chacun a ses poids. Demandez à un collègue de s’ajouter, puis collez son lien pour fusionner.
everyone = Tout le monde
group-help = Ces poids sont la moyenne de ceux de chacun.
add-person = Ajouter une personne
remove-person = Retirer cette personne
in-use = Poids selon
person-name = Nom de la personne
name-is-taken = Quelqu’un d’autre porte ce nom.
by-person = Chances de l’emporter, par personne
source-answers = Mes réponses
source-numbers = Des nombres saisis
share-of-weight = { $share } du poids
likely-share-of-weight = { $share } du poids, avec 80 % de chances d’être entre { $low } et { $high }
worth-between = « { $gain } » vaut { $range } sur { $cue }.
worth-the-same = « { $gain } » vaut à peu près autant que « { $other } ».
worth-more = « { $gain } » vaut plus que « { $other } ».
not-in-use = (Non utilisée.)
person-number = Personne { $number }
everyone-agrees = Tout le monde est d’accord.
agree =
    { $number ->
        [one] { $people } est d’accord.
       *[other] { $people } sont d’accord.
    }
yet-to-say =
    { $number ->
        [one] { $people } n’a pas encore donné ses priorités.
       *[other] { $people } n’ont pas encore donné leurs priorités.
    }
chance-for-person = { $chance } pour { $person }
chances-by-own-weights = Selon les poids de chacun, { $option } a ces chances de l’emporter : { $chances }.
questions-open = Des questions restent ouvertes pour { $people } : certains poids sont donc supposés.
would-choose-none = { $person } ne choisirait aucune option.
would-choose = { $person } choisirait { $options }.
would-choose-because = { $person } choisirait { $options }, et tient davantage au critère { $cue }.
