prompt = Déposez ici un fichier CSV ou XLSX, avec une ligne de critères et un résultat par cas passé. Il reste hors de vos travaux enregistrés et de vos liens.
try-example = Essayer des cas fictifs
example-name = Anciens logements (fictifs)
outcome = Résultat
outcome-help = Le résultat dit dans quelle mesure chaque cas a bien tourné.
cues = Apprendre sur ces critères. Décochez ceux qui trahissent le résultat.
learned = Ce qui a été appris
cue-columns-cue = Critère
cue-columns-better = Mieux
cue-columns-weight = Poids
cue-columns-validity = Validité
cue-columns-discrimination = Discrimination
cue-columns-usual-values = Valeurs habituelles
cue-columns-known-in = Connu dans
cue-help = La discrimination dit à quelle fréquence un critère distingue deux cas. La validité, à quelle fréquence il a alors raison à lui seul. Le poids et le sens tiennent compte des autres critères.
undefined = indéfinie
adopt = Utiliser dans mon tableau
pick = Prendre des options dans ce fichier
search = Chercher par nom
with-values = Les comparer
without-values = Comparer sans les valeurs
pick-help = Cochez-en au moins deux pour créer un tableau avec ce modèle. « Annuler » rétablit le vôtre.
race = Le conseil est-il bon ?
race-help = Mettez le conseil en course contre d’autres façons de chercher, sur des cas nouveaux.
race-method = Dans chacun des dix découpages, la moitié des cas entraîne un modèle et le reste fournit 100 tâches, dont un quart des cellules est connu. Toutes les méthodes font les mêmes tâches, aux coûts de votre tableau, et choisissent l’option en tête. Les barres montrent une erreur type, sous-estimée car les découpages ont des cas en commun. Canellas 2017 a proposé cette comparaison, et nous en avons conçu le protocole.
options-in-a-task = Options par tâche
looks = Consultations
knowledge = Le conseil connaît
start = Lancer la course
with-gains = Tracer aussi les trois gains
cost = Coût moyen des consultations
accuracy = Choix optimal
race-chart = Exactitude selon le coût
race-result = La course après la dernière consultation
race-columns-policy = Méthode
race-columns-chose-the-best = Choix optimal
race-columns-cost = Coût
race-columns-advices-lead-points = Avance du conseil, points
race-columns-its-standard-error = Son erreur type
knows-the-model = Le modèle appris
knows-a-bare-table = Le tableau seul
columns-left-out = Colonnes ignorées : { $columns }. Pour utiliser une colonne de mots, ajoutez un critère du même nom, avec tous ses mots dans l’ordre.
tested = Entre deux cas nouveaux, le modèle choisit le meilleur { $share } du temps (R² { $fit }). Sur ses propres { $cases } cas, il obtient { $fitted }. Le hasard donne 50 %.
untested = Entre deux de ses propres cas, le modèle choisit le meilleur { $fitted } du temps. { $cases } cas, c’est trop peu pour le tester sur d’autres.
better-alone = { $together } (seul : { $alone })
share-with-value = { $share } { $value }
about = plutôt { $value }
model-lacks =
    { $count ->
        [one] Le modèle ne contient pas { $cues }, qui reçoit le poids 0.
       *[other] Le modèle ne contient pas { $cues }, qui reçoivent le poids 0.
    }
model-is-in-use = Votre tableau utilise ce modèle. Chaque cellule inconnue montre son estimation et sa dispersion.
no-column-matches = Aucun nom de colonne ne correspond à vos critères. Renommez-les, ou prenez des options dans ce fichier.
cues-shared = Votre tableau contient { $cues } de ces critères.
cues-added =
    { $cues ->
        [one] { $cues } critère sera ajouté.
       *[other] { $cues } critères seront ajoutés.
    }
no-name-matches = Aucun nom ne correspond.
first-of-many = Voici les { $shown } premiers sur { $all }. Cherchez pour voir les autres.
policy-advice = Le conseil
policy-random = Au hasard
policy-best-cue-first = Meilleur critère d’abord
policy-probability-gain = Gain de probabilité
policy-information-gain = Gain d’information
policy-worth-gain = Gain de valeur
beats-random = Le conseil fait mieux que le hasard.
beats-rule = Il fait mieux que compléter un critère (CB-A).
loses-to-random = Le conseil fait moins bien que le hasard.
loses-to-rule = Il fait moins bien que compléter un critère (CB-A).
level-with-random = Le conseil fait jeu égal avec le hasard.
level-with-rule = Il fait aussi bien que compléter un critère (CB-A).
race-outcome =
    { $looks ->
        [one] Après { $looks } consultation, le conseil a choisi la meilleure option dans { $share } des tâches : { $random } points face au hasard, et { $rule } face à CB-A.
       *[other] Après { $looks } consultations, le conseil a choisi la meilleure option dans { $share } des tâches : { $random } points face au hasard, et { $rule } face à CB-A.
    }
