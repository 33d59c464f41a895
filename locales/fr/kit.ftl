other-parts = Les autres parties de la page
settings = Réglages
more-settings = Plus de réglages
more-results = Plus de résultats
try-this = À essayer
working = Fonctionnement et source
structure = Le titre et l’exemple
your-guess = À quoi vous attendez-vous ?
reveal = Voir la réponse
parts = Parties de cette page
seed = Graine
new-seed = Autre graine
too-many-numbers = Saisissez au plus 100 000 nombres.
no-gaps = Cette liste ne peut pas avoir de vides.
one-column = Collez une seule colonne ou une seule ligne.
penguins = Manchots de Palmer
penguins-credit = Données : Gorman, Williams et Fraser 2014, Palmer Station LTER, préparées par Horst, Hill et Gorman (CC0).
choose = Choisir une colonne
outcome = Résultat
choose-outcome = Choisissez la colonne du résultat.
no-outcome = Aucune colonne ne peut servir de résultat.
cues = Critères
data-set = Jeu de données
own-cases = Ou prenez le vôtre : un fichier CSV ou XLSX, avec une ligne par cas.
keep = Garder ces cas avec mon travail et dans ses liens
too-large-to-keep = Ce fichier est trop gros pour être gardé : rouvrez-le si vous rechargez la page.
read-as-usual = Lire le fichier normalement
takes-no-file = Cette partie n’accepte pas de fichier. Déposez tableaux et travaux sur le tableau de critères, dans « Pages ».
setting-column = Réglage
value-column = Valeur
ask-again = Me reposer la question
guess-first = Vous pouvez deviner avant de voir le résultat.
cue-table = Tableau de critères
play = Lancer
pause = Pause
needs-a-number = Saisissez un nombre.
needs-a-name = Saisissez un nom.
skip-guess = Voir directement
which-option = Que choisiriez-vous ?
students = Étudiants
guesses = Les pronostics de la classe
no-answers = Personne n’a encore répondu.
model = Bonne réponse
median = Médiane
ticked = Oui
not-ticked = Non
model-answer = La réponse est { $answer }.
guessed = Vous avez dit { $guess }.
open-again = Rouvrez { $file } : ce fichier n’a pas été gardé avec ce travail.
example-table = { $title } (l’exemple)
too-many = Saisissez-en au plus { $most }.
median-answer =
    { $answers ->
        [one] Sur { $answers } réponse, la médiane est { $median }.
       *[other] La médiane des { $answers } réponses est { $median }.
    }
median-answer-about =
    { $answers ->
        [one] { $about } : sur { $answers } réponse, la médiane est { $median }.
       *[other] { $about } : la médiane des { $answers } réponses est { $median }.
    }
one-commonest-guess = Le pronostic le plus fréquent est { $guess } ({ $most } sur { $all }).
commonest-guesses = Les pronostics les plus fréquents sont { $guesses } ({ $most } sur { $all } chacun).
one-number-or-two = « { $text } » peut être un nombre ou deux. Saisissez { $one } ou { $two }.
