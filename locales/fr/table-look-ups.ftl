could-matter = Que demander sur chaque option
nothing-open = Rien de ce que vous pouvez apprendre ne devrait changer le choix.
copy = Copier
copy-all = Copier la liste
enter-answers = Saisir les réponses
look-ups = Démarches
costs = Ce que coûte la recherche
costs-help = L’unité est libre. Si un appel donne plusieurs valeurs, sélectionnez leurs cellules et ajoutez une démarche.
entry-help = Saisissez une valeur, une plage comme 42-47 ou une estimation comme environ 25. Laissez le reste vide.
rest-in-grid = Saisissez les autres valeurs dans le tableau.
numbered = de la démarche { $number }
line-to-ask = - { $cue } :
more-in-copy =
    { $options ->
        [one] La liste copiée contient { $options } option de plus.
       *[other] La liste copiée contient { $options } options de plus.
    }
nothing-to-tell = Elle n’a plus rien à vous apprendre.
tells-you = Elle vous donne { $cells }.
worth-in-money = Cela vaut environ { $amount }.
worth-in-score = Cela ajoute { $gain } au score espéré de votre choix.
