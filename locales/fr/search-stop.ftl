page-title = Chercher et s’arrêter
page-question = Dans quel ordre cherche-t-on ?
help-idea = Dites laquelle de deux villes est la plus grande. Vos réponses montrent dans quel ordre vous utilisez les critères, et quand vous vous arrêtez.
help-use = « Résultats » vous compare à des personnes simulées, ou à une classe dont vous ouvrez les fichiers.
simulated-help = Chaque personne s’arrête tôt soit à 90 %, soit à 10 % des questions.
people = Personnes
stoppers = Part qui s’arrête tôt en général, %
mean-weight = Leur poids habituel sur la validité
gamma = Respect de leur règle, %
again = Refaire le quiz
simulated = Les personnes simulées
options-a = A
options-b = B
towns-town-a = Ville A
towns-town-b = Ville B
yes = Oui
no = Non
cue = Critère
quiz-help = Chaque critère indique à quelle fréquence il a raison quand les villes diffèrent (validité), et à quelle fréquence elles diffèrent (discrimination).
quiz-question = Laquelle est la plus grande ?
quiz-situation = Devinez laquelle de deux villes fictives est la plus peuplée.
upload-question = Comment votre classe cherche-t-elle ?
drop = Déposez ici quatre fichiers CSV ou XLSX. Leur contenu fera partie de ce travail et de ses liens.
files = Les quatre fichiers
file-columns-file = Fichier
file-columns-its-columns = Ses colonnes
back-to-towns = Revenir aux villes fictives
matching = Les colonnes de choix sont associées aux questions par nom ou numéro (q10 est la question 10), ou sinon par ordre.
towns-title = Les villes fictives
class-title = Comment cherche une classe
fit = Ajuster les modèles
grid-key = Un carré s’accorde avec take-the-best par validité, un point non. Les personnes les plus enclines à s’arrêter tôt sont en haut.
who = Qui
first = Premier
second = Second
answers = Réponses
no-split = Aucune question ne distingue l’arrêt précoce de la poursuite : les résultats sur l’arrêt ne font que répéter l’a priori.
question = Dans quel ordre cherche-t-on, et quand s’arrête-t-on ?
situation = Nul n’a vu où ces personnes ont regardé, mais leurs réponses le trahissent. Chaque ligne est une personne, et chaque colonne une question.
suggestion = Changez la règle, et voyez quelles réponses basculent dans la ligne du haut.
weight = Ordonner les critères par discrimination (0) ou validité (1)
at-difference = À la première différence
working-model = Chaque personne ordonne les critères selon un mélange de validité et de discrimination. Elle s’arrête à la première différence (take-the-best), ou continue et les pèse tous. Parfois, elle se trompe.
working-scores = L’accord flatte un modèle souple : lisez donc aussi l’exactitude hors échantillon, qui prédit chaque réponse d’après les autres. Les écarts de log-évidence sont des logarithmes de facteurs de Bayes.
source = van Ravenzwaaij, Moore, Lee et Newell 2014 ; le modèle à deux groupes vient de Lee et Wagenmakers 2013. Les a priori et le modèle d’erreur sont de nous. Les villes sont fictives : les chiffres ne sont pas ceux de l’article.
you = Vous
rule-row = Règle
person = Personne
six = Les six modèles
model-columns-model = Modèle
model-columns-log-evidence = Log-évidence
model-columns-agrees = Accord
model-columns-held-out = Hors échantillon
rough = Avec autant de réponses, les derniers chiffres ne sont pas exacts.
how-likely = Probabilité
search-order = Ordre de recherche
orders = Les ordres les plus probables
chance = Probabilité
following-rule = Respect de la règle
stoppers-stopping = Arrêt précoce, chez ceux qui s’arrêtent tôt en général
others-stopping = Arrêt précoce, chez les autres
stoppers-weight = Poids sur la validité, chez ceux qui s’arrêtent tôt en général
recovery = Ce que l’ajustement retrouve
true-value = Vrai
fitted = Ajusté
fit-class = Voir comment ils cherchent et s’arrêtent
answer-file-button = CSV : une ligne par réponse
answer-file-name = Réponses
parts-quiz = Le quiz
parts-results = Résultats
parts-upload = Fichiers d’une classe
stop = S’arrêter
read-on = Continuer
models-search-stop = Chercher et s’arrêter
models-stop = Deux groupes
models-ttb-weighted = Take-the-best, ordre personnel
models-ttb-validity = Take-the-best par validité
models-ttb-discrimination = Take-the-best par discrimination
models-wadd = Comptage pondéré
cue-facts = juste { $validity }, diffère { $rate }
progress = Question { $number } sur { $count }
in-row = Ligne { $number }
rule = La règle consulte { $order }. Réponses différentes de take-the-best par validité : { $flips }.
agreement = Ce modèle s’accorde avec { $share } des réponses, et en prédit { $held_out } quand chacune est réservée tour à tour.
own-finding = Vous semblez vous arrêter tôt dans { $share } des questions.
person-title = Poids sur la validité : environ { $weight } ; arrêt précoce dans environ { $share } des questions
cues-file = Critères
cues-file-columns = cue, validity et discrimination rate (facultatif)
objects-file = Objets
objects-file-columns = Un numéro ou un nom, puis 0 ou 1 pour chaque critère
questions-file = Questions
questions-file-columns = first et second, avec le numéro ou le nom d’un objet, et question (facultatif)
choices-file = Choix
choices-file-columns = person (facultatif), puis une colonne par question, comme q1 : 1 pour le premier objet et 0 pour le second
found =
    Lu : { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    } et { $cues ->
        [one] { $cues } critère
       *[other] { $cues } critères
    }.
none-splits = Aucune question ne distingue l’arrêt précoce de la poursuite
some-split =
    { $questions ->
        [one] Seule la question de droite distingue l’arrêt précoce de la poursuite
       *[other] Seules les { $questions } questions de droite distinguent l’arrêt précoce de la poursuite
    }
favoured-simulated = Pour ces choix simulés, les données favorisent le modèle { $model }.
level-simulated = Pour ces choix simulés, les données ne départagent pas { $models }.
favoured = Pour ces choix, les données favorisent le modèle { $model }.
level = Pour ces choix, les données ne départagent pas { $models }.
class-answered =
    { $students ->
        [one] { $students } étudiant a répondu aux { $questions } questions.
       *[other] { $students } étudiants ont répondu aux { $questions } questions.
    }
