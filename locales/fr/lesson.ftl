page-title = Écrire une leçon
page-question = Vos textes, tableaux et questions, avec des notes
help-steps = Une leçon est une suite d’étapes. Chacune peut avoir un texte, un tableau à explorer, une autre page, une question et un chrono.
help-preview = « Aperçu » montre la leçon telle qu’un étudiant la reçoit, sans rien garder. « Distribuer » mène ensuite à son lien, son code QR et son paquet SCORM.
help-draft = Votre brouillon est enregistré dans ce navigateur. Gardez aussi son lien : collé dans « Résultats de la classe », il redevient modifiable.
steps = Étapes
check = Vérifier ma réponse
give = Donner ma réponse
next = Étape suivante
previous = Étape précédente
finish = Voir votre bilan
put-back = Réinitialiser cette étape
summary = Votre bilan
start = Lancer le chrono
clock-name = Temps restant
hurry = Il reste dix secondes.
time-ran-out = Le temps est écoulé. Ce que vous n’aviez pas validé ne compte pas.
needs-a-number = Saisissez un nombre de 15 chiffres au plus.
not-ready = Corrigez ceci avant de distribuer la leçon.
empty-step = Cette étape est vide. Écrivez-y quelque chose, ou supprimez-la.
idle-clock = Cette étape a un chrono, mais rien à faire. Ajoutez une question, ou effacez le temps limite.
asks-nothing = La leçon ne demande rien : les étudiants n’auraient rien à rendre. Ajoutez une question ou un tableau à explorer.
unkept-file = Les étudiants n’auraient pas les cas du fichier { $file }. Cochez « Garder ces cas » près des données, ou prenez d’autres données.
flaw-no-text = La question n’a pas encore d’énoncé.
flaw-too-few-answers = La question doit avoir au moins deux réponses.
flaw-same-answers = Deux des réponses sont identiques.
flaw-no-right-answer = La question n’a pas de corrigé. Cochez la bonne réponse.
flaw-no-right-number = La question n’a pas de corrigé. Saisissez le nombre attendu.
verdict-no-answer = Vous n’avez pas répondu à temps.
verdict-unmarked = Votre réponse est gardée, et n’est pas notée.
verdict-right = C’est juste.
verdict-wrong = Pas tout à fait.
standing-open = à faire
standing-late = ✗ hors délai
standing-done = fait
standing-right = ✓ juste
standing-wrong = ✗ faux
finish-before-handing-in = Il faut tout terminer avant de rendre.
standing-share = { $share } de réussite
step-of = Étape { $number } sur { $steps }
titled-step-of = Étape { $number } sur { $steps } : { $title }
untitled-step = Étape { $number }
titled-step = { $number }. { $title }
done-step = { $step } (fait)
go-to-step-number = Aller à l’étape { $number }
minutes-for-task =
    { $minutes ->
        [one] Vous avez { $minutes } minute pour cette tâche.
       *[other] Vous avez { $minutes } minutes pour cette tâche.
    }
seconds-for-task =
    { $seconds ->
        [one] Vous avez { $seconds } seconde pour cette tâche.
       *[other] Vous avez { $seconds } secondes pour cette tâche.
    }
minutes-for-question =
    { $minutes ->
        [one] Vous avez { $minutes } minute pour cette question.
       *[other] Vous avez { $minutes } minutes pour cette question.
    }
seconds-for-question =
    { $seconds ->
        [one] Vous avez { $seconds } seconde pour cette question.
       *[other] Vous avez { $seconds } secondes pour cette question.
    }
clock-runs-on = Le chrono ne peut pas être arrêté.
letters-left =
    { $letters ->
        [one] Il vous reste { $letters } caractère.
       *[other] Il vous reste { $letters } caractères.
    }
right-sentence = La bonne réponse est « { $answer } »
right-words = La bonne réponse est « { $answer } ».
right-number = La bonne réponse est { $number }.
right-number-within = La bonne réponse est { $number }, à { $tolerance } près.
points-earned = Vous avez obtenu { $earned } sur { $points }.
steps-open =
    { $steps ->
        [one] Il reste { $steps } étape à faire.
       *[other] Il reste { $steps } étapes à faire.
    }
