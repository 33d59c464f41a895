table = Le tableau
marks = Mentions
mark-columns-cell = Cellule
mark-columns-mark = Mention
mark-columns-cost = Coût
mark-columns-note = Remarque
scores = Scores, et apport de chaque critère
answers = Réponses sur les priorités
answer = Réponse
look-ups = Démarches
look-up-columns-look-up = Démarche
look-up-columns-cost = Coût
look-up-columns-cells = Cellules
assumptions = Hypothèses
gains = L’intérêt de chaque inconnue
gain-columns-option = Option
gain-columns-cue = Critère
gain-columns-probability-gain = Gain de probabilité
gain-columns-information-gain-bits = Gain d’information, bits
gain-columns-worth-gain = Gain de valeur
gain-columns-cost = Coût
strategy-columns-strategy = Stratégie
strategy-columns-pick = Choix
stake = Enjeu : le coût d’une unité de valeur globale
chances-chart = Graphique des chances
gains-chart = Graphique des inconnues
gains-title = { $cell } augmente le plus les chances de choisir la meilleure option
points = +{ $points } pts
none-qualifies = Aucune option ne remplit toutes les exigences
likeliest-to-be-among = Meilleures chances d’être dans le top { $wanted } : { $leaders }
likeliest-to-be-best =
    { $count ->
        [one] { $leaders } a le plus de chances de l’emporter
       *[other] { $leaders } ont, à égalité, le plus de chances de l’emporter
    }
tie-between = Égalité : { $names }
between-clauses = { " ; " }
