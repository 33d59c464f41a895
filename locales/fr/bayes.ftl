page-title = Règle de Bayes
page-question = Que faut-il croire maintenant ?
help-idea = La règle de Bayes dit à quel point une preuve doit vous faire changer d’avis.
help-use = Devinez d’abord, puis comptez les taxis sur l’image. Dans la deuxième partie, vous pouvez saisir vos propres hypothèses.
icon-columns-cabs = Taxis
icon-columns-would-get-this = Seraient décrits ainsi
icon-columns-would-not = Autrement
cabs = 1 000 taxis
impossible-cab = Aucun taxi ne serait décrit ainsi : il n’y a pas de réponse.
green = Vert
blue = Bleu
add-witness = Ajouter un témoin
remove-witness = En retirer un
cab-question = Quelle est la probabilité que le taxi ait été bleu ?
cab-suggestion = Rendez les taxis bleus plus fréquents. Pourquoi la réponse change-t-elle, alors que le témoin n’est pas meilleur ?
base-rate = Part de taxis bleus, %
accuracy = Fiabilité d’un témoin, %
cab-working = La plupart des gens donnent la fiabilité du témoin et oublient la rareté des taxis bleus. C’est la négligence du taux de base. Les taxis verts pris pour bleus peuvent être plus nombreux que les bleus bien reconnus.
cab-source = Le problème des taxis de Kahneman et Tversky, dont la réponse est 41 %.
your-chance = Votre réponse, en %
coin = La pièce
own-subject = Ce qui est vrai
fair = Équilibrée
bent = Tordue
two-headed = Double face
heads = Face
tails = Pile
rescale = Les normaliser
needs-a-chance = Saisissez une probabilité de 0 à 1, ou un pourcentage comme 15 %.
to-table = Utiliser cette croyance dans un tableau de critères
take-back = Retirer la dernière
clear = Effacer
own-question = Que faut-il croire après ce que vous avez vu ?
hypotheses = Les hypothèses et leurs a priori
own-situation = L’une de ces hypothèses est vraie. Ce que vous voyez aide à deviner laquelle.
own-suggestion = Appuyez sur un bouton pour chaque chose vue, et regardez la croyance évoluer.
likelihoods = Observations possibles et probabilités
type-run = Saisir ou coller plusieurs observations
own-working = Chaque a priori est multiplié par la vraisemblance de chaque observation, puis la somme des résultats est ramenée à 1. Cela suppose les observations indépendantes, sachant l’hypothèse.
path-title = La croyance après chaque observation
observations = Observations
chance = Probabilité
beliefs = Croyances
prior = A priori
belief-columns-hypothesis = Hypothèse
belief-columns-posterior = A posteriori
rounded = La somme des arrondis peut différer de 100 %.
add-hypothesis = Ajouter une hypothèse
add-kind = Ajouter une observation
run = Numéros des observations, séparés par des espaces
related-cues = Ce tableau a des critères liés, qui doivent tous suivre une courbe en cloche. Choisissez-en un autre.
add-cue = Ajouter comme critère
to-table-help = Une copie du tableau reçoit un nouveau critère, avec vos hypothèses pour valeurs et cette croyance pour a priori.
cue-name = Nom du critère
parts-cab = Le taxi
parts-own = Vos hypothèses
terms-prior = a priori
terms-likelihood = vraisemblance
terms-marginal = vraisemblance marginale
terms-posterior = a posteriori
under = moins de { $chance }
over = plus de { $chance }
icons-title =
    { $blue ->
        [one] Sur { $fitting } taxis qui seraient décrits ainsi, { $blue } est bleu
       *[other] Sur { $fitting } taxis qui seraient décrits ainsi, { $blue } sont bleus
    }
rough-posterior-line = A posteriori : { $chance }, ce que des taxis entiers ne peuvent pas montrer.
prior-line =
    { $blue ->
        [one] A priori : { $blue } taxi sur 1 000 est bleu (carrés).
       *[other] A priori : { $blue } taxis sur 1 000 sont bleus (carrés).
    }
likelihood-line =
    { $fitting ->
        [one] Vraisemblance : { $fitting } sur ces { $blue } serait décrit ainsi (pleins).
       *[other] Vraisemblance : { $fitting } sur ces { $blue } seraient décrits ainsi (pleins).
    }
marginal-line =
    { $fitting ->
        [one] Vraisemblance marginale : { $fitting } sur les 1 000 le serait.
       *[other] Vraisemblance marginale : { $fitting } sur les 1 000 le seraient.
    }
posterior-line =
    { $blue ->
        [one] A posteriori : { $blue } sur ces { $fitting } est bleu.
       *[other] A posteriori : { $blue } sur ces { $fitting } sont bleus.
    }
said = Votre première réponse était { $guess } %.
cab-finding = La probabilité que le taxi ait été bleu est de { $chance }.
without-base-rate = Ignorer la part de taxis bleus donnerait { $chance }.
witness = Le témoin { $number } dit
witnesses =
    { $blue ->
        [one] Sur { $count } témoins indépendants, qui ont chacun raison { $accuracy } du temps, { $blue } dit bleu.
       *[other] Sur { $count } témoins indépendants, qui ont chacun raison { $accuracy } du temps, { $blue } disent bleu.
    }
story = Un taxi a eu un accident de nuit. Dans cette ville, { $share } des taxis sont bleus, et les autres verts.
bad-sum = La somme des a priori est { $total }, mais devrait être 1.
unlisted = Si l’hypothèse « { $hypothesis } » est vraie, les probabilités des observations ne totalisent que { $total }. Le reste va à une observation non listée.
impossible = L’observation { $number }, « { $name } », est impossible : aucune hypothèse restante ne la permet.
saw = Vu : { $name }
tie =
    { $seen ->
        [one] Après { $seen } observation, il y a égalité entre { $names }, à { $chance } pour chaque hypothèse.
       *[other] Après { $seen } observations, il y a égalité entre { $names }, à { $chance } pour chaque hypothèse.
    }
leader =
    { $seen ->
        [one] Après { $seen } observation, l’hypothèse la plus probable est « { $name } », à { $chance }.
       *[other] Après { $seen } observations, l’hypothèse la plus probable est « { $name } », à { $chance }.
    }
remove = Retirer { $name }
hypothesis = Hypothèse { $number }
prior-of = pour { $name }
if-true = Si { $name }
chance-of = probabilité pour { $name }
kind = Observation { $number }
bad-run = Saisissez au plus 2 000 entiers de 1 à { $kinds }.
table-note = { $cue } tient ses valeurs habituelles de la règle de Bayes. Vérifiez laquelle est la meilleure.
times-seen = { $times } × { $name }
seen-so-far = Vu jusqu’ici : { $list }.
hardly-any-fit = Sur 1 000 taxis, presque aucun ne serait décrit ainsi
about-so-many-fit =
    { $fitting ->
        [one] Environ { $fitting } taxi sur 1 000 serait décrit ainsi
       *[other] Environ { $fitting } taxis sur 1 000 seraient décrits ainsi
    }
witness-says-blue = Un témoin, qui a raison { $accuracy } du temps, dit qu’il était bleu.
witness-says-green = Un témoin, qui a raison { $accuracy } du temps, dit qu’il était vert.
too-likely = Si l’hypothèse « { $hypothesis } » est vraie, les probabilités des observations totalisent { $total }. On n’en voit qu’une à la fois : ramenez leur somme à 1 ou moins dans « { $heading } ».
