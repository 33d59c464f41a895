page-title = Arbres
page-question = Quelques questions suffisent-elles à juger un cas ?
help-read-a-fast = Lisez un arbre rapide et frugal de haut en bas, et arrêtez-vous à la première réponse qui mène à une décision.
help-the-tree-learns = « L’arbre » apprend sur des cas passés, qui peuvent être les vôtres. « Un cas » vous guide dans ses questions.
contraception = Usage de la contraception, aux valeurs seuils publiées
contraception-credit = Effectifs de 1 473 femmes, d’après l’enquête indonésienne de 1987 : Tjen-Sien Lim, UCI Machine Learning Repository (CC BY 4.0).
noise-class = Bruit
signal-class = Signal
use-data = Construire plutôt un arbre sur des données
from-data = Un arbre tiré de données
data = Données
source = Martignon, Katsikopoulos et Woike 2008 ; Phillips, Neth, Woike et Gaissmaier 2017 (FFTrees) ; Canellas 2017. Les règles pour les inconnues et la recherche exacte sont de nous.
signal = Quelle classe est le signal, celle à détecter ?
choose = Choisir
method = Méthode
most-nodes = Maximum de questions (nœuds)
held-out = Lignes réservées, %
at-unknown = Face à une inconnue
building = Sa construction
costs = Coûts
by-cost = Choisir l’arbre le moins coûteux
cost = coût
miss = Une omission
false-alarm = Une fausse alarme
cue-costs = Saisissez le coût de chaque critère dans la même unité. La recherche exacte s’en sert pour construire un arbre, les autres méthodes seulement pour en choisir un.
picture-columns-question = Question
picture-columns-answer = Réponse
picture-columns-decision = Décision
tally-columns-right = Justes
tally-columns-wrong = Faux
tree = L’arbre
up = Monter
down = Descendre
remove = Retirer
edit = Modifier l’arbre
add = Ajouter un nœud
set-by-hand = Cet arbre a été réglé à la main.
rebuild = En construire un sur les données
node-exit = Sortie
cue = Critère
holds = Contenu
cutoff = Valeur seuil
no-counts = L’arbre. Faute de cas, il n’a pas d’effectifs
in-words = L’arbre en toutes lettres
candidates = Choisir parmi les candidats
stress = Si des critères sont mal lus ou manquants
each-cue = Chaque critère seul
question = Quelques questions suffisent-elles à juger un cas ?
suggestion = N’autorisez qu’une question. Combien d’exactitude y perd-on ?
own-suggestion = Dans « Modifier l’arbre », inversez une sortie. Quelle erreur devient plus fréquente ?
situation = Une infirmière doit trier des patients en deux classes, vite et de mémoire. Un arbre rapide et frugal pose quelques questions, dont chacune peut clore la décision.
working-every-question-has = Chaque question a une sortie. L’exactitude équilibrée compte autant le signal que le bruit, et la frugalité est le nombre moyen de questions posées.
working-d-comes-from = d′ vient des taux de détection et de fausses alarmes. Si un effectif est nul, on ajoute un quart aux quatre. Une inconnue au dernier nœud donne la classe la plus fréquente.
working-a-tree-looks = Un arbre paraît trop bon sur ses lignes d’apprentissage, surtout après une recherche exacte. Jugez-le sur les lignes réservées, sauf si vous l’avez aussi réglé sur elles.
not-available = non disponible
detection-title = Les effectifs d’un arbre
open-detection = Ouvrir ces effectifs en détection du signal
balanced-accuracy = Exactitude équilibrée
hits = Détections correctes
misses = Omissions
false-alarms = Fausses alarmes
correct-rejections = Rejets corrects
d-prime = d′
frugality = Frugalité
undecided = Indécis
cost-of-case = Coût d’un cas
results = Résultats
figure = Mesure
training-rows = Lignes d’apprentissage
held-out-rows = Lignes réservées
regression-held-out = Régression, lignes réservées
roc-title = Multiplier les sorties « signal » détecte davantage de signaux, et donne davantage de fausses alarmes
false-alarm-rate = Taux de fausses alarmes (apprentissage)
hit-rate = Taux de détection (apprentissage)
built-trees = Candidats
regression = Régression logistique
on-show = Affiché
own-tree = Votre arbre
show = Afficher
candidate-table = L’exactitude équilibrée des candidats
candidate-columns-tree = Arbre
candidate-columns-nodes = Nœuds
candidate-columns-training = Apprentissage
candidate-columns-held-out = Réservées
candidate-columns-frugality = Frugalité
cost-column = Coût
misread = Si des réponses sont mal lues
misread-chance = Probabilité que chaque réponse soit fausse
missing = Si des valeurs manquent
missing-chance = Probabilité que chaque valeur soit inconnue
stress-help = Ce sont des moyennes exactes, sur les lignes réservées s’il y en a. Chaque lecture échoue indépendamment des autres.
split-columns-best-test = Meilleur test du signal
split-columns-balanced-accuracy = Exactitude équilibrée
split-columns-known-in = Connu dans
new-case = Nouveau cas
path = Le chemin de ce cas dans l’arbre
walk-question = Que faut-il demander sur ce cas ?
walk-situation = Vous ne savez encore rien de ce cas. L’arbre indique le prochain fait qu’il lui faut.
walk-suggestion = Répondez jusqu’à ce que l’arbre décide. Puis répondez autrement pour un nouveau cas.
walk-working = L’arbre ne demande que les valeurs qui peuvent compter. Si l’une est introuvable, il suit le réglage « Face à une inconnue ».
pass-over = Impossible de le savoir
passed-over = Introuvable
unknown = Inconnue
something-else = Autre chose
score = Score
states = États
state-counts-two = Deux
state-counts-three = Trois
threshold = Seuil
linear-question = Un arbre est-il si différent d’une somme ?
linear-situation = Un arbre s’arrête tôt et n’additionne rien. Mais supposez que chaque question pèse plus que toutes les suivantes réunies.
weights = Poids
weight-columns-question = Question
weight-columns-answer-that-counts = Réponse qui compte
weight-columns-weight = Poids
scores = Scores
linear-working-each-weight-is = Chaque poids vaut un quart du précédent : les réponses suivantes ne l’emportent jamais sur une réponse antérieure. Le seuil additionne les poids du dernier nœud et des nœuds à sortie « bruit ». Inverser une sortie ne fait que déplacer le seuil.
linear-working-an-unknown-that = Une inconnue qui vaut ½ prend la sortie de son nœud, ou donne « bruit » au dernier nœud.
chance = Chances de l’emporter
find-out = Se renseigner
back = Retour
open-table = Ouvrir dans le tableau de critères
cascade-title = Un tour de la cascade
cascade-note = Chaque critère est le verdict d’un arbre sur un logement fictif.
cascade-question = Comment juger, décider et agir s’alimentent-ils ?
cascade-situation = Trois arbres jugent trois logements fictifs, et leurs verdicts remplissent un tableau de critères. Un arbre à qui manque un fait laisse sa cellule inconnue.
verdicts = Verdicts
facts = Faits
cascade-source = Canellas 2017 esquisse de telles cascades, sans résultats. Celle-ci est notre illustration, et donne une chance sur deux à chaque verdict indécis.
parts-tree = L’arbre
parts-walk = Un cas
parts-linear = Comme une somme
parts-cascade = Cascade
methods-ifan = Classer les critères une fois (ifan)
methods-dfan = Les classer à chaque nœud (dfan)
methods-max = Le plus valide d’abord (max)
methods-zigzag = Alterner les sorties (zigzag)
methods-exact = Recherche exacte du meilleur ajustement
unknowns-skip = Passer au nœud suivant
unknowns-exit = Prendre la sortie du nœud
unknowns-ask = S’arrêter sans décider
no = Non
yes = Oui
holds-yes-or-no = Oui ou non
holds-number = Un nombre
split-column = La colonne { $column } indique les lignes réservées.
otherwise = Sinon, « { $name } ».
tally =
    { $right ->
        [one] { $right } juste
       *[other] { $right } justes
    }, { $wrong } faux
new-question = Question { $number }
remove-node = Retirer le nœud { $number }
points-to = Indique « { $name } »
held-out-finding =
    { $rows ->
        [one] Sur { $rows } ligne réservée, cet arbre a une exactitude équilibrée de { $accuracy }. Questions posées : { $questions } en moyenne.
       *[other] Sur { $rows } lignes réservées, cet arbre a une exactitude équilibrée de { $accuracy }. Questions posées : { $questions } en moyenne.
    }
fitted-finding = Sur ses { $rows } lignes d’apprentissage, cet arbre a une exactitude équilibrée de { $accuracy }. Questions posées : { $questions } en moyenne.
rival-finding = La régression logistique sur tous les critères obtient { $accuracy }.
held-out-title =
    { $rows ->
        [one] Où { $rows } ligne réservée quitte l’arbre
       *[other] Où les { $rows } lignes réservées quittent l’arbre
    }
fitted-title = Où les { $rows } lignes quittent l’arbre
candidate = Arbre { $number }
known-in = { $known } sur { $rows }
decided =
    { $asked ->
        [one] Décision : « { $name } ». Il a fallu { $asked } question sur { $count }.
       *[other] Décision : « { $name } ». Il a fallu { $asked } questions sur { $count }.
    }
needs = À chercher : « { $cue } ».
needs-or-skip = À chercher : « { $cue } ». À défaut, l’arbre dit « { $name } ».
stopped = Sans « { $cue } », le cas reste indécis, car cet arbre s’arrête à une inconnue.
guess-needs-file = Sans « { $cue } », il n’y a plus de questions. Rouvrez le fichier pour voir la meilleure supposition.
guessed = Sans « { $cue } », il n’y a plus de questions : « { $name } » n’est qu’une supposition.
scores-title =
    { $nodes ->
        [one] Avec un troisième état pour l’inconnue, { $nodes } nœud donne { $three } scores au lieu de { $two }
       *[other] Avec un troisième état pour l’inconnue, { $nodes } nœuds donnent { $three } scores au lieu de { $two }
    }
linear-finding = Non. Additionnez les poids des réponses qui indiquent « { $name } ». L’arbre dit « { $name } » si et seulement si cette somme atteint { $threshold }.
new-fact = { $value } (nouveau)
judgment = { $name }, poids { $weight }
cascade-next = Tour { $round } : le plus important est le verdict « { $verdict } » pour { $option }. Cherchez donc « { $fact } ».
cascade-end = Tour { $round } : choisissez { $option }. Il a fallu { $looks } des { $hidden } faits inconnus.
other-than = Pas { $class }
op-above = Au-dessus
op-at-most = Au plus
ask-whether = { $cue } ?
ask-among = { $cue } : { $words } ?
ask-above = { $cue } : plus de { $cutoff } ?
ask-at-most = { $cue } : au plus { $cutoff } ?
numbered-node = { $number }. { $question }
question-and-answer = { $question } { $answer }
rule-if-yes = Si oui, décider « { $name } ».
rule-if-no = Si non, décider « { $name } ».
exit-if-yes = Si oui : { $name }
exit-if-no = Si non : { $name }
