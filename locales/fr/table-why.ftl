show-numbers = Le détail des chiffres
principle = Une valeur ne mérite d’être cherchée que si elle peut changer votre choix.
depends-on-weights = La meilleure option dépend de l’importance que vous donnez à chaque critère.
answer-helps-most = Pour l’instant, votre réponse aide plus que n’importe quelle valeur.
look-up-helps-most = Pour son coût, c’est la démarche qui améliore le plus votre choix.
look-up-tells-several = Elle vous donne plusieurs valeurs pour un seul coût.
look-up-is-better-buy = C’est plus rentable que toute valeur isolée.
some-unobtainable = Certaines valeurs sont introuvables.
chances-allow-for-them = Les chances tiennent compte de ce qu’elles pourraient être.
nothing-more-helps = Il ne reste rien d’utile à chercher.
looking-costs-more = Chercher encore coûterait sans doute plus que cela ne rapporterait.
none-much-better = Il est peu probable qu’une autre option soit bien meilleure.
hardly-overturned = Ce qui reste inconnu ne peut guère renverser le choix.
improves-most = Connaître { $cell } devrait améliorer le plus votre choix.
first-of-its-cue = Aucune option n’a encore de valeur pour { $cue }. Deux valeurs montreront à quel point les options diffèrent.
best-start = Il faut plusieurs valeurs à la fois pour changer le choix. { $cell } est le meilleur point de départ.
removes-doubt = { $cell } ne suffit pas à changer le choix, mais lève beaucoup de doute à peu de frais.
cue-rules-out = Le critère { $cue } peut exclure une option.
cue-counts-alike = Le critère { $cue } compte autant que chacun des autres.
cue-counts-a-lot = Le critère { $cue } compte beaucoup.
cue-counts-less = Le critère { $cue } compte moins que d’autres, mais il importe ici.
could-change-chosen = Sa valeur pour { $option } pourrait changer les options retenues.
could-break-tie = Sa valeur pour { $option } pourrait rompre l’égalité.
could-change-leader = Sa valeur pour { $option } pourrait changer l’option en tête.
could-lose-lead = { $option } pourrait y perdre son avance.
long-shot = Une valeur exceptionnellement bonne pourrait encore faire gagner { $option }.
close-enough = { $option } suit d’assez près pour gagner.
heavier-are-known =
    { $number ->
        [one] Le critère { $cues } compte plus, mais il est déjà connu pour toutes les options.
       *[other] Les critères { $cues } comptent plus, mais ils sont déjà connus pour toutes les options.
    }
raises-chance = Connaître { $cell } fait passer vos chances de choisir la meilleure option de { $now } à { $after }, en moyenne.
next-best-gives = La deuxième valeur la plus utile, { $cell }, donnerait { $chance }.
dearer-gives = { $cell } donnerait { $chance }, mais coûte plus cher.
no-imbalance = Toutes les options ont autant de valeurs connues : le déséquilibre des options est de 0.
imbalance =
    { $most ->
        [one] { $fullest } a { $most } valeur connue et { $emptiest } en a { $fewest } : le déséquilibre des options est de { $gap }.
       *[other] { $fullest } a { $most } valeurs connues et { $emptiest } en a { $fewest } : le déséquilibre des options est de { $gap }.
    }
imbalance-matters = Quand il est élevé, une heuristique peut favoriser une option juste parce qu’elle est mieux connue.
set-aside-are-unknown = Les valeurs mises de côté comptent ici comme inconnues.
no-balance = Aucun critère n’est connu pour toutes les options : l’équilibre des critères est de 0.
balance-of-one = Seul le critère { $cue } est connu pour toutes les options : l’équilibre des critères est de 1.
balance-of-several = Les critères { $cues } sont connus pour toutes les options : l’équilibre des critères est de { $number }.
balance-matters = Quand il est élevé, une heuristique peut comparer ce qui est comparable.
