enter-zero-or-more = Saisissez un nombre supérieur ou égal à 0.
enter-above-zero = Saisissez un nombre supérieur à 0.
enter-within = Saisissez un nombre de { $min } à { $max }.
enter-chance = Saisissez une probabilité supérieure à 0 % et inférieure à 100 %.
extreme-size = C’est trop grand ou trop petit pour le calcul. Changez d’unité.
setting-negative = L’un de ces nombres est négatif, mais doit valoir 0 ou plus.
setting-not-positive = L’un de ces nombres doit être supérieur à 0, et ne l’est pas.
setting-out-of-range = L’un de ces nombres sort de sa plage, qui va de { $min } à { $max }.
setting-not-a-chance = L’une de ces probabilités doit être supérieure à 0 % et inférieure à 100 %, et ne l’est pas.
setting-extreme = L’un de ces nombres est trop grand ou trop petit pour le calcul. Changez d’unité.
unusable = Ceci est inutilisable (détail technique : { $detail }).
entries-at-least =
    { $min ->
        [one] La liste doit avoir au moins { $min } élément.
       *[other] La liste doit avoir au moins { $min } éléments.
    }
entries-at-most = La liste contient au plus { $max } éléments.
entries-within = La liste doit avoir de { $min } à { $max } éléments.
entries-exactly =
    { $expected ->
        [one] La liste doit avoir { $expected } élément, mais en a { $found }.
       *[other] La liste doit avoir { $expected } éléments, mais en a { $found }.
    }
levels-within = Saisissez de { $min } à { $max } niveaux.
words-within = Saisissez de { $min } à { $max } mots.
cells-within = Ceci fonctionne avec { $min } à { $max } cellules.
cells-at-most = Ceci fonctionne avec { $max } cellules au plus.
answers-at-most = Un tableau contient au plus { $max } réponses sur les priorités.
changes-at-most = Un scénario contient au plus { $max } changements.
look-ups-at-most = Un tableau contient au plus { $max } démarches.
rounds-at-most = Un tableau contient au plus { $max } tours précédents.
what-ifs-at-most = Un tableau contient au plus { $max } scénarios.
people-limit = Le tableau ne peut pas avoir ce nombre de personnes.
option-count = Un tableau contient de 2 à 1 000 options.
cue-count = Un tableau contient de 1 à 200 critères.
no-weight = Au moins un critère doit avoir un poids supérieur à 0.
empty-range = Le maximum doit être supérieur au minimum.
needs-bell-curve = Les critères liés et les mesures bruitées exigent une courbe en cloche pour les valeurs habituelles.
repeated-word = Chaque mot ne peut figurer qu’une fois.
no-limit = Saisissez une limite basse, une limite haute, ou les deux.
crossed-limits = La limite haute ne doit pas être sous la limite basse.
no-word-within-limits = Les limites doivent admettre au moins un mot du critère.
no-likely-level = Au moins un niveau doit avoir une probabilité supérieure à 0.
impossible-correlation = Ces corrélations sont incompatibles. Rapprochez-en une de 0.
correlation-out-of-range = Une corrélation doit aller de −1 à 1.
too-large-to-relate = Ce tableau est trop grand pour avoir à la fois des critères liés et des poids libres.
cue-against-itself = Choisissez deux critères différents.
cue-adds-no-worth = Choisissez un critère qui compte dans le score des options.
already-in-total = Ce critère fait déjà partie d’un total.
zero-times = Un élément d’un total ne peut pas compter 0 fois.
needs-numbers = Il faut un critère numérique.
not-in-total = Il faut un critère qui fasse partie d’un total.
validities-pick-one = Les validités ne peuvent choisir qu’une option, pas plusieurs.
validities-ignore-totals = Les validités prennent chaque critère isolément : elles ne peuvent pas juger une exigence sur un total.
no-validity = Au moins un critère doit avoir une validité.
open-weights = Il faut des poids fixés.
same-strategies = Choisissez deux stratégies différentes.
contradiction = Aucun jeu de poids ne conviendrait alors à toutes vos réponses. Retirez-en une dans « Priorités ».
no-such-column = Les cas n’ont pas de colonne « { $column } ».
repeated-cue = Chaque critère doit avoir sa propre colonne, distincte du résultat.
case-cue-count = Choisissez de 1 à 200 colonnes comme critères, en plus du résultat.
too-many-cues-for-contest = Le concours accepte au plus 40 critères. Retirez-en.
too-few-to-hold-out = Il faut au moins { $needed } lignes, car la moitié est réservée.
too-few-outcomes = Il faut au moins 3 lignes avec une valeur pour « { $column } ».
too-few-complete-rows = Il faut au moins 3 lignes avec une valeur pour chaque critère, et pas toutes de même résultat.
constant-outcome = Le résultat doit varier, mais « { $column } » est identique à chaque ligne.
no-cue-varies = Au moins un critère doit varier parmi les lignes d’apprentissage.
holds-numbers = « { $column } » contient des nombres, mais il faut des mots.
holds-words = « { $column } » contient des mots, mais il faut des nombres.
unordered = « { $column } » contient des mots sans ordre. Classez-les, ou écartez la colonne.
bad-order = L’ordre pour « { $column } » doit citer chaque mot une fois, et 1 000 mots au plus.
word-not-in-order = L’ordre pour « { $column } » omet « { $word } ».
blank-outcome = Le résultat doit avoir deux classes, mais « { $column } » est vide.
too-many-classes = Le résultat ne doit avoir que deux classes, mais « { $column } » en a { $count } : { $classes }.
too-many-classes-to-list = Le résultat ne doit avoir que deux classes, mais « { $column } » en a { $count }, dont { $classes }.
no-signal = Choisissez la classe de « { $column } » qui est le signal.
neither-train-nor-test = La colonne qui répartit les cas doit indiquer « train » ou « test » à chaque ligne, mais le cas { $case } porte « { $word } ».
one-class-in-training = Le découpage doit laisser les deux classes parmi les lignes d’apprentissage.
node-count = Un arbre doit avoir de 1 à { $most } questions.
too-deep-for-exact-search =
    { $most ->
        [one] Avec ces critères, une recherche exacte se limite à { $most } question. Retirez des critères pour aller plus loin.
       *[other] Avec ces critères, une recherche exacte se limite à { $most } questions. Retirez des critères pour aller plus loin.
    }
too-many-steps = Il faudrait trop de pas. Raccourcissez le temps limite, ou allongez le pas de temps.
too-long-to-simulate = La simulation serait trop longue. Prenez moins d’essais, ou des réglages qui décident plus vite.
start-outside-bounds = Le départ doit se situer entre les bornes.
threshold-far-from-noise = Le seuil et le bruit ne doivent pas différer d’un facteur supérieur à un million.
drift-too-strong = La dérive est trop forte pour ce bruit et ce seuil. Réduisez-la, ou ajoutez du bruit.
leak-too-strong = La fuite est trop forte pour les autres réglages. Rapprochez-la de 0.
no-wait = Le délai doit être supérieur à 0 s’il n’y a pas d’autre attente.
accuracy-out-of-range = L’exactitude doit être supérieure à 50 % et inférieure à 100 %.
error-rates-too-high = Les taux d’omissions et de fausses alarmes doivent totaliser moins de 100 %, sinon le hasard suffirait.
bad-history = L’historique doit contenir au moins une répétition ou une alternance.
validity-out-of-range = Une validité doit valoir au moins 0,5, et moins de 1. Inversez un critère qui est sous 0,5.
too-many-states = Le pas est trop petit pour le calcul. Augmentez-le.
no-prior = Chaque a priori doit valoir 0 ou plus, et au moins un doit dépasser 0.
impossible-evidence = Cette observation est impossible : aucune hypothèse encore en jeu ne la permet.
beyond-known-totals = La valeur atteinte jusqu’ici ne doit pas dépasser le plus grand total connu.
prediction-too-large = Avec cet a priori, la prédiction est trop grande pour le calcul. Saisissez une valeur « Jusqu’ici » plus petite.
extreme-count = Un effectif est négatif, ou trop grand ou trop petit pour le calcul.
no-trials = Chaque ligne doit avoir au moins un effectif supérieur à 0.
unused-response = On ne peut pas comparer les tableaux tant que l’un contient une réponse que personne n’a donnée.
no-estimate = Au moins un tableau doit permettre une estimation à lui seul.
fit-does-not-settle = Ces effectifs sont trop extrêmes : l’ajustement ne converge pas.
no-sensitivity = La sensibilité doit être supérieure à 0, et au plus de 100, pour qu’un critère de réponse soit optimal.
costs-out-of-order = Les coûts doivent croître à mesure qu’une réponse s’éloigne de la vérité.
no-weighted-goal = Au moins un objectif doit avoir un poids supérieur à 0.
one-sided-goals = Il faut un critère local et un critère global de poids non nul.
alarm-scale-too-low = L’échelle de l’alarme doit être supérieure à 1.
doubt-overflows = Le facteur d’escompte doit être plus élevé : avec ces mesures, le doute croît sans limite.
same-levels = Les niveaux ne doivent pas être tous identiques.
no-study-weight = Les poids ne doivent pas être tous nuls.
too-many-tasks-to-count = Il faut deux options, et assez peu de critères et de niveaux pour compter toutes les tâches.
too-many-scores = Il y a trop de scores possibles pour les lister. Prenez moins de critères.
no-answer = Les choix doivent contenir au moins une réponse.
same-option-names = Les options doivent avoir des noms différents.
ends-too-close = Les extrêmes d’un critère doivent être plus éloignés.
broken-link = Ce lien est tronqué ou endommagé. Redemandez-le, et copiez-le en entier.
document-too-large = Une fois décompressé, ceci dépasse la limite de 20 Mo.
newer-format = Ceci a été enregistré au format { $version } par un nextcue plus récent. Rechargez la page pour mettre à jour, ou ouvrez-le là où il a été créé.
unknown-page = Ce nextcue n’a pas de page « { $page } ». Rechargez la page pour mettre à jour.
unknown-example = Ce nextcue n’a pas d’exemple « { $example } ».
damaged = Ceci est endommagé, ou ne vient pas de nextcue (détail technique : { $detail }).
work-unchanged = Votre travail est intact.
