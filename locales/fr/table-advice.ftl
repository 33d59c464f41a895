advice = Conseil
enter-value = Saisir la valeur
look-on = Chercher quand même
why-this = Pourquoi ?
only-these-cues = Seuls ces critères comptent pour moi
how-many = Combien en choisir
awaits-direction = Les résultats attendent votre réponse ci-dessus.
strategies = Le choix de chaque stratégie
strategies-pick = Choix des stratégies
press-a-strategy = Appuyez sur une stratégie pour voir son raisonnement.
watch = Les voir choisir, pas à pas
bayesian-heading = Comment le conseil est calculé
bayesian-method = Le conseil divise le gain de probabilité de chaque inconnue par son coût, et retient le rapport le plus élevé. Le gain d’information départage les ex æquo, et le gain de valeur montre de combien le choix s’améliore.
question-method = Vos poids sont libres : le conseil envisage donc tous les poids compatibles avec vos réponses. Il note chaque valeur ou question par la moyenne de son gain de valeur selon qu’elle vient en premier ou en dernier.
gains = Les inconnues les plus utiles
unknown-column = Inconnue
probability-gain-column = Gain de probabilité, points
information-gain-column = Gain d’information, bits
worth-gain-column = Gain de valeur
cost-column = Coût
rules-heading = Ce que feraient des règles plus simples
rules-method = Ces règles empiriques regardent seulement quelles valeurs sont connues (Canellas 2017). Les cellules marquées OI réduisent le déséquilibre des options, celles marquées CB visent l’équilibre des critères. Les règles R servent quand le temps manque pour chercher.
rule-oi-acquire = Se renseigner sur l’option la moins connue (OI-A)
rule-cb-acquire = Chercher ce qui complète un critère (CB-A)
rule-oi-restrict = Mettre de côté une cellule de l’option la mieux connue (OI-R)
rule-cb-restrict = Mettre de côté une cellule d’un critère incomplet (CB-R)
no-cell = Aucune cellule ne convient.
choose-the-best =
    { $count ->
        [one] Choisir la meilleure ({ $count })
       *[other] Choisir les { $count } meilleures
    }
why-strategy = Pourquoi ? { $name }
show-all = Les { $option_count } options
chance-of-being-best = Chances de l’emporter
chance-of-being-among = Chances d’être dans le top { $count }
short-chance-for-group = Chances aux poids moyens
short-chance-of-best = Chances de gagner
short-chance-among = Chances top { $count }
score-heading = Score
worth-from-highest = Écart à la meilleure
exact-worth = Valeur globale : { $worth }
uncertain-worth = Valeur globale : { $mean }, avec 80 % de chances d’être entre { $low } et { $high }
most-pick-nothing =
    { $number ->
        [one] { $number } stratégie sur { $all } ne choisit rien
       *[other] { $number } stratégies sur { $all } ne choisissent rien
    }
most-tie =
    { $number ->
        [one] { $number } stratégie sur { $all } ne tranche pas
       *[other] { $number } stratégies sur { $all } ne tranchent pas
    }
most-pick-options =
    { $number ->
        [one] { $number } stratégie sur { $all } choisit { $options }
       *[other] { $number } stratégies sur { $all } choisissent { $options }
    }
rules-have-no-pick = Les règles empiriques ne proposent rien ici.
both-rules-agree = Les deux règles de recherche rejoignent le conseil.
evening-out-agrees = Équilibrer les options (OI-A) rejoint le conseil.
evening-out-points-to = Équilibrer les options (OI-A) désigne { $cell }.
evening-out-points-to-several =
    { $others ->
        [one] Équilibrer les options (OI-A) désigne { $cell }, ou { $others } autre cellule.
       *[other] Équilibrer les options (OI-A) désigne { $cell }, ou { $others } autres cellules.
    }
completing-agrees = Compléter un critère (CB-A) rejoint le conseil.
completing-points-to = Compléter un critère (CB-A) désigne { $cell }.
completing-points-to-several =
    { $others ->
        [one] Compléter un critère (CB-A) désigne { $cell }, ou { $others } autre cellule.
       *[other] Compléter un critère (CB-A) désigne { $cell }, ou { $others } autres cellules.
    }
chance-of-switch = Probabilité que tout savoir change le choix : { $chance }.
now-leads = { $option } passe en tête : { $chance } (avant : { $before })
still-leads = { $option } reste en tête : { $chance } (avant : { $before })
would-tie = { $options } seraient à égalité
weighted-additive = Somme pondérée
equal-weights = Poids égaux
tallying = Comptage
take-two = Take-two
take-the-best = Take-the-best
elimination-by-aspects = Élimination par aspects
satisficing = Satisficing
own-strategy = Votre stratégie
picks-none = Aucune ne convient
tie-of-all = Égalité
tie-of = Égalité : { $options }
or-less = { $amount } ou moins
or-more = { $amount } ou plus
word-or-below = « { $word } » ou moins
word-or-above = « { $word } » ou plus
values-would-win = Avec { $amount }, { $option } deviendrait le meilleur choix.
values-would-bring-in = Avec { $amount }, { $option } entrerait dans le top { $count }.
values-would-leave-too-few =
    { $wanted ->
        [one] Avec { $amount }, aucune option ne remplirait toutes les exigences.
       *[other] Avec { $amount }, trop peu d’options rempliraient toutes les exigences.
    }
value-would-win = Avec une valeur de { $amount }, { $option } deviendrait le meilleur choix.
value-would-bring-in = Avec une valeur de { $amount }, { $option } entrerait dans le top { $count }.
value-would-leave-too-few =
    { $wanted ->
        [one] Avec une valeur de { $amount }, aucune option ne remplirait toutes les exigences.
       *[other] Avec une valeur de { $amount }, trop peu d’options rempliraient toutes les exigences.
    }
rise-would-win = Avec une hausse de { $amount }, { $option } deviendrait le meilleur choix.
rise-would-bring-in = Avec une hausse de { $amount }, { $option } entrerait dans le top { $count }.
rise-would-leave-too-few =
    { $wanted ->
        [one] Avec une hausse de { $amount }, aucune option ne remplirait toutes les exigences.
       *[other] Avec une hausse de { $amount }, trop peu d’options rempliraient toutes les exigences.
    }
fall-would-win = Avec une baisse de { $amount }, { $option } deviendrait le meilleur choix.
fall-would-bring-in = Avec une baisse de { $amount }, { $option } entrerait dans le top { $count }.
fall-would-leave-too-few =
    { $wanted ->
        [one] Avec une baisse de { $amount }, aucune option ne remplirait toutes les exigences.
       *[other] Avec une baisse de { $amount }, trop peu d’options rempliraient toutes les exigences.
    }
chance-of-none = La probabilité qu’aucune option ne remplisse toutes les exigences est de { $chance }.
