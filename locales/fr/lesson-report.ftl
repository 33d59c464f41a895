no-answers = Personne n’y a encore répondu.
answer = Réponse
answers = Les réponses de la classe
answers-marked = Les réponses de la classe, et la bonne
the-clock = Contre la montre
out-of-time = Hors délai
the-others = Les autres
time-outs-count = Ici, être hors délai compte comme une erreur.
whole-lesson = Toute la leçon
by-step = Bonnes réponses, par étape
step-column = Étape
right-column = Justes
answer-file-button = CSV : une ligne par réponse
answer-file-name = Réponses
late =
    { $late ->
        [one] { $late } sur { $all } a manqué de temps.
       *[other] { $late } sur { $all } ont manqué de temps.
    }
were-right =
    { $right ->
        [one] { $right } sur { $all } a répondu juste.
       *[other] { $right } sur { $all } ont répondu juste.
    }
overall = La classe a { $share } de réponses justes.
most-answered =
    { $most ->
        [one] { $most } sur { $all } a répondu { $answer }.
       *[other] { $most } sur { $all } ont répondu { $answer }.
    }
split-between = La classe est partagée entre { $answers }.
median =
    { $answers ->
        [one] Sur { $answers } réponse, la médiane est { $median }.
       *[other] La médiane des { $answers } réponses est { $median }.
    }
wrote-answers =
    { $students ->
        [one] { $students } étudiant a rédigé une réponse.
       *[other] { $students } étudiants ont rédigé une réponse.
    }
wrote-unshared =
    { $students ->
        [one] { $students } étudiant a rédigé une réponse, qui n’est pas partagée.
       *[other] { $students } étudiants ont rédigé des réponses, qui ne sont pas partagées.
    }
among-the-first = Celles-ci sont parmi les { $shown } premières. Le fichier CSV les contient toutes.
hardest-step = L’étape la plus difficile était { $step }.
hardest-steps = Les étapes les plus difficiles étaient { $steps }.
