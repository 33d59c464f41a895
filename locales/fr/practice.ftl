page-title = Entraînement
page-question = Quelle stratégie suivez-vous ?
help-choose-between-pairs = Choisissez dans des paires d’options dont certaines valeurs sont inconnues.
help-at-the-end = À la fin, vous verrez quelle stratégie décrit le mieux vos choix. Vous pouvez faire une pause à tout moment.
source = L’expérience vient de Canellas 2017, avec 30 personnes. Ses tâches exactes ne sont pas publiées : celles-ci suivent son protocole. Les logements, l’achat et l’ajustement sont de nous.
how-cues-count = Les critères de plus grand poids comptent davantage. Chacun a quatre valeurs équidistantes et équiprobables.
start = Commencer
buying-question = Savez-vous ce qui mérite d’être cherché ?
question = Quelle stratégie suivez-vous ?
cues = Les critères
cue = Critère
weight = Poids
design = Les tâches couvrent les 13 combinaisons de déséquilibre des options et d’équilibre des critères, avec 2, 4, 6 ou 8 cellules connues. Sauf si vous achetez des cellules, compter les inconnues comme moyennes donne toujours la bonne réponse. Les compter comme les meilleures ou les pires trompe dans environ un tiers des tâches. Vos réponses restent sur cet appareil : vous pouvez reprendre plus tard.
start-again = Recommencer
another-run = Une autre série
marked-cells = Cellules désignées par une règle
ask-estimates = Demander une estimation de chaque inconnue
class-help = Appuyez sur « Partager », puis « Leçon », puis « En faire un exercice ». Chacun reçoit ces réglages et les mêmes tâches, et rend un code à la fin.
share-to-hand-in = Pour rendre cette série, appuyez sur « Partager » et envoyez le lien.
open-earlier = Voir leurs résultats
trial-file-button = CSV : une ligne par tâche
trial-file-tasks = Tâches
kind = À chaque tâche
price = Prix d’une cellule, en points
length = Tâches
story = Contexte
stories-flats = Logements
stories-naval-defence = Défense navale
stories-your-own = Le vôtre
own-question = Question
own-options-first-option = Première option
own-options-second-option = Deuxième option
own-losing-end = Mot pour l’extrême perdant
own-winning-end = Mot pour l’extrême gagnant
time-limit = Temps limite
feedback = Montrer la bonne réponse après chaque tâche
for-a-class = Pour une classe
pause = Pause
estimate-first = Estimez chaque inconnue, puis choisissez.
acquire-note = Une règle empirique chercherait une cellule marquée ★.
restrict-note = Une règle empirique ignorerait une cellule marquée ★.
buy = Acheter
out-of-time = Le temps est écoulé.
right = Juste.
wrong = Faux.
next = Tâche suivante
see-results = Voir vos résultats
fit-working-each-of-the = Chacun des 12 candidats associe une stratégie à une façon de combler les inconnues. Nous supposons que vous en suivez un, et vous en écartez moins d’une fois sur deux. Sous 50 tâches environ, plusieurs conviennent souvent : comparez leurs probabilités.
fit-working-the-weights-and = Les poids et l’estimation viennent d’une régression logistique des choix sur les valeurs connues et sur la position des inconnues. Être hors délai compte comme une erreur. Nos temps sont des médianes.
own-strategies = La probabilité que vous ayez suivi chaque stratégie
class-strategies = La part estimée de la classe qui a suivi chaque stratégie
candidate-columns-strategy = Stratégie
candidate-columns-chance = Probabilité
candidate-columns-choices-that-match = Choix conformes
strategies = Stratégies
weights-title = L’influence de chaque critère sur les choix, ± une erreur type
log-odds = Log-cote pour un σ
true-weights = Vrais poids, à l’échelle
fitted = Ajustés
weights = Poids
percent-right = Réussite, %
seconds = Secondes
published = Publié
the-class = La classe
buying = Achats
buying-columns-who = Qui
buying-columns-points = Points
buying-columns-cells = Cellules
buying-columns-right = Justes
buying-columns-lead = Avance sur lui
buying-help = OI-A achète jusqu’à connaître autant les deux options, et CB-A jusqu’à ce qu’aucun critère ne soit à moitié connu, en commençant par celui de plus grand poids. Tous les rivaux choisissent ensuite par somme pondérée. Les avances sont à ± une erreur type.
unlucky-advice = Ne rien acheter a battu le conseil ici, par chance. Le conseil paie en moyenne, pas à chaque fois.
class-question = Quelles stratégies la classe suit-elle ?
option-imbalance = Le déséquilibre des options est le nombre de valeurs connues en plus pour une option par rapport à l’autre.
cue-balance = L’équilibre des critères est le nombre de critères connus pour les deux.
kinds-choose = Choisir
kinds-buy = Acheter, puis choisir
buyers-person = Vous
buyers-advice = Le conseil
buyers-oi-acquire = OI-A
buyers-cb-acquire = CB-A
buyers-nothing = Ne rien acheter
buyers-everything = Tout acheter
brief = Vous verrez { $count } paires, chacune avec des valeurs inconnues.
buying-brief = Vous gagnez le score de votre choix, de 20 à 80 points. Connaître une valeur en coûte { $price }.
timed-brief =
    { $seconds ->
        [one] Vous avez { $seconds } seconde par paire.
       *[other] Vous avez { $seconds } secondes par paire.
    }
resume = Reprendre à la tâche { $task }
progress = Tâche { $task } sur { $count }
cue-facts = poids { $weight } · { $worst } à { $best }
scores = { $option } obtient { $best } contre { $other }.
fitted-estimate = Une inconnue a compté pour { $mean } (erreur type { $error }), où −1,3 est la pire valeur, 0 la moyenne et +1,3 la meilleure.
stated-estimate = Les estimations données valaient { $mean } en moyenne, sur une échelle de 20 à 80. La vraie moyenne est 50.
map-caption =
    { $fewest ->
        [one] Les chiffres publiés sont entre parenthèses. La plus petite case compte ici { $fewest } tâche.
       *[other] Les chiffres publiés sont entre parenthèses. La plus petite case compte ici { $fewest } tâches.
    }
buying-finding = Une tâche a rapporté { $points } points en moyenne (cellules achetées : { $cells }). Sur les mêmes tâches, le conseil bayésien en a rapporté { $advice } (cellules : { $advice_cells }).
all-tasks = Les { $tasks }
no-time-limit = Aucun
in-seconds = { $seconds } s
unknown-as-average = { $strategy }, inconnue = moyenne
unknown-as-best = { $strategy }, inconnue = meilleure
unknown-as-worst = { $strategy }, inconnue = pire
unknown-as-not-good = { $strategy }, inconnue = pas bonne
own-accuracy =
    { $tasks ->
        [one] Vous avez { $accuracy } de réussite sur { $tasks } tâche.
       *[other] Vous avez { $accuracy } de réussite sur { $tasks } tâches.
    }
likeliest-strategy = Votre stratégie la plus probable est « { $name } » ({ $chance } de chances).
likeliest-strategies = Vos choix ne départagent pas { $names } ({ $chance } de chances chacune).
class-accuracy = Ces { $people } personnes ont réussi { $accuracy } des tâches (erreur type { $error }).
commonest-strategy = La stratégie la plus fréquente est « { $name } », pour une part estimée à { $share }.
commonest-strategies = Les stratégies les plus fréquentes sont { $names }, pour une part estimée à { $share } chacune.
right-by-imbalance = Réussite en %, selon le déséquilibre des options
right-by-balance = Réussite en %, selon l’équilibre des critères
seconds-by-imbalance = Secondes, selon le déséquilibre des options
seconds-by-balance = Secondes, selon l’équilibre des critères
earlier-class =
    { $runs ->
        [one] Ceci contient { $runs } rendu d’une classe.
       *[other] Ceci contient { $runs } rendus d’une classe.
    }
condition = { $kind } : { $tasks } tâches, graine { $seed }, { $seconds } s.
flats-question = Quel logement est le meilleur ?
flat-a = Logement A
flat-b = Logement B
rent-with-unit = Loyer, €
commute-with-unit = Trajet, min
flat-size-with-unit = Surface, m²
noise-with-unit = Bruit, dB
rent = Loyer
commute = Trajet
flat-size = Surface
noise = Bruit
flats-worst = Pire
flats-best = Meilleur
naval-question = Quelle cible est la plus dangereuse ?
target-a = Cible A
target-b = Cible B
speed-with-unit = Vitesse, kt
distance-with-unit = Distance, nmi
altitude-with-unit = Altitude, ft
target-size-with-unit = Taille, m²
speed = Vitesse
distance = Distance
altitude = Altitude
target-size = Taille
naval-safest = Danger min.
naval-most-dangerous = Danger max.
speed-unknown = vitesse ?
distance-unknown = distance ?
altitude-unknown = altitude ?
size-unknown = taille ?
numbered-cue = Critère { $number }
cue-with-weight = Critère { $number }, de poids { $weight }
values-shown = Les étudiants voient { $values }.
marking-none = Ne pas y toucher
marking-highlight = Signaler celles de la règle { $rule }
marking-hide = Masquer celles de la règle { $rule }
buy-cell = Acheter { $cell }
