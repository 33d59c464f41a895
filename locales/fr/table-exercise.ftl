which = Que choisissez-vous ?
is-final = Votre choix est définitif, et dévoile le vrai tableau.
true-table = Le vrai tableau
true-table-help = Vos consultations sont numérotées. Vous n’avez pas dévoilé les valeurs en gris.
your-search = Votre recherche, face au conseil et à deux règles empiriques
you = Vous
rivals-title = Recherches comparées
rival-columns-who = Qui
rival-columns-looked-at = A consulté
rival-columns-chose = A choisi
rivals-help = Le conseil consulte ce qui augmente le plus ses chances de choisir la meilleure option. OI-A consulte l’option la moins connue, et CB-A un critère auquel il manque une seule valeur. Les deux règles commencent par les critères de plus grand poids.
each-look = L’apport de chaque consultation
look-columns-look = Consultation
look-columns-gain = Gain
look-columns-best-gain-open = Gain maximal
look-columns-follows = Règle suivie
gain-help = Un gain est la hausse espérée, en points, de vos chances de choisir la meilleure option.
ask-choice = Finir par un choix, puis montrer le vrai tableau
no-values = Le tableau n’a pas encore de valeurs. Collez-en ou saisissez-en.
no-best = Aucune option ne remplit toutes les exigences. Modifiez une exigence ou une valeur.
small-budget = Le budget ne suffit pour aucune valeur masquée. Augmentez-le, ou ne masquez rien.
first-looks = Où la classe a regardé d’abord
first-looks-help = Chaque cellule compte les étudiants qui l’ont dévoilée en premier.
choices = Qui a choisi quoi
by-way-title = Qui a fait un choix optimal, selon sa façon de chercher
way-columns-way-of-searching = Façon de chercher
way-columns-chose-a-best = Choix optimal
way-columns-students = Étudiants
class-beside-rivals = Le conseil et deux règles empiriques chercheraient ainsi.
the-class = La classe
replay = Revoir une recherche
replay-start = Voici le tableau de départ.
student = Étudiant
back = Précédente
next-step = Suivante
look-file-csv-a-row = CSV : une ligne par consultation
look-file-looks = Consultations
rivals-advice = Le conseil
rivals-oi-acquire = Équilibrer les options (OI-A)
rivals-cb-acquire = Compléter un critère (CB-A)
ways-by-option = Option par option
ways-mixed = Sans ordre net
ways-by-cue = Critère par critère
needs-direction = Qu’est-ce qui vaut mieux pour { $cue } dans « { $title } » ? Répondez pour obtenir le lien.
needs-order = Pour obtenir le lien, classez les mots du critère { $cue } dans « { $title } ».
needs-answer = Pour obtenir le lien, répondez à la question sur { $cue } au-dessus de « { $title } ».
out-of = { $some } sur { $all }
class-was-right =
    { $right ->
        [one] { $right } sur { $all } a fait un choix optimal.
       *[other] { $right } sur { $all } ont fait un choix optimal.
    }
mean-looks = Valeurs vues : { $looks } en moyenne
replayed-look = Consultation { $number } : { $cell }, après { $seconds } s.
replayed-choice = Puis son choix : { $option }.
tap-to-uncover = Touchez une valeur masquée, puis « Dévoiler ». Choisissez quand vous en savez assez.
click-to-uncover = Double-cliquez sur une valeur masquée pour la dévoiler. Choisissez quand vous en savez assez.
now-choose = Choisissez maintenant, sous le tableau.
choose-nothing-yet = Choisir
choose-option = Choisir { $option }
none-qualifies = Aucune option ne remplit toutes les exigences.
best-is = Sur le tableau complet, { $option } l’emporte.
best-are = Sur le tableau complet, { $options } se valent.
chose-the-best = Vous avez choisi { $option }, et c’est la meilleure option.
chose-one-of-the-best = Vous avez choisi { $option }, et c’est l’une des meilleures options.
you-chose = Vous avez choisi { $option }.
searched-by-option = Vous avez surtout cherché option par option.
searched-by-cue = Vous avez surtout cherché critère par critère.
searched-both-ways = Vous avez cherché tantôt par option, tantôt par critère.
advice-also-right = Le conseil aboutit lui aussi à un choix optimal.
advice-right = Avec le même budget, le conseil aboutit à { $chosen }.
advice-unlucky = Ici, le conseil aboutit à { $chosen } : même une bonne recherche peut manquer de chance.
looked-at-nothing = Rien
looked-at-more = { $cells }, et { $more } de plus
chose-none = Aucune
both-rules = OI-A et CB-A
neither-rule = Aucune des deux
earns-the-mark = Choisir { $options } rapporte le point, d’après les poids de l’onglet « Priorités ».
way-was-right =
    { $right ->
        [one] { $way } : { $right } sur { $all } a fait un choix optimal.
       *[other] { $way } : { $right } sur { $all } ont fait un choix optimal.
    }
nobody-looked = Personne n’a encore dévoilé de valeur ici.
looked-first-at =
    { $most ->
        [one] { $most } sur { $all } a d’abord consulté { $cell }.
       *[other] { $most } sur { $all } ont d’abord consulté { $cell }.
    }
commonest-first-looks = Les premières consultations les plus fréquentes sont { $cells } ({ $most } sur { $all } chacune).
nobody-chose = Personne n’a encore choisi ici.
most-chose =
    { $most ->
        [one] { $most } sur { $all } a choisi { $option }.
       *[other] { $most } sur { $all } ont choisi { $option }.
    }
each-chosen-by = Les options { $options } ont chacune été choisies par { $most } sur { $all }.
no-choice-yet = Pas encore de choix
later-attempt = { $student }, tentative { $number }
numbered-look = { $number }. { $cell }
