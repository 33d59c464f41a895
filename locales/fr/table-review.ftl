paste-label = Copiez un tableau avec ses en-têtes, et collez-le ici
paste-help = Les options peuvent être en lignes ou en colonnes, avec ou sans poids et totaux. Les cellules vides sont des inconnues. Le lien ou le fichier d’un collègue pour ce tableau est fusionné. Vous pouvez aussi coller ou déposer n’importe où sur la page.
read-it = Lire ce tableau
file-label = Ouvrir un classeur ou un fichier enregistré
review = Comment le tableau a été lu
source = Vérifier ou modifier la lecture
source-table = Le tableau tel qu’il était écrit
is-edited = Pour lire le tableau autrement, annulez vos modifications des options et des critères, ou recollez-le.
sheet = Feuille
options-are = Les options sont en
ways-rows = Lignes
ways-columns = Colonnes
has-header = La 1re ligne contient les noms
is-scorecard = Tout est noté sur une même échelle
blanks-mean = Un vide parmi les coches signifie
blank-meanings-no = Non
blank-meanings-not-known-yet = Pas encore connu
dates-start = Les dates commencent par le
date-starts-day = Jour
date-starts-month = Mois
moves-earlier-rows = Lignes précédentes
moves-later-rows = Lignes suivantes
moves-earlier-columns = Colonnes précédentes
moves-later-columns = Colonnes suivantes
earlier-rounds = Tours précédents
open-round = Ouvrir une copie
round-title = { $title }, jusqu’au { $date }
number-means = « { $text } » signifie
this-is-round = Voici le tour { $round }, avec vos réglages et vos réponses. Les options précédentes sont dans « Cas passés ».
round-until = Jusqu’au { $date } : { $options }
role-option = Option
role-cue = Critère
role-names = Noms
role-weight = Poids
role-per = Par
role-direction = Sens
role-must = Exigence
role-unit = Unité
role-group = Groupe
role-usual-values = Valeurs habituelles
role-note = Remarque
role-total = Total
role-left-out = Ignorée
read-as =
    Lu : { $options ->
        [one] { $options } option
       *[other] { $options } options
    }, { $cues ->
        [one] { $cues } critère
       *[other] { $cues } critères
    }, { $unknown ->
        [one] { $unknown } inconnue
       *[other] { $unknown } inconnues
    }
about = environ { $number }
other-weights-for = Cette version a d’autres poids pour { $cues }.
other-settings-for = Cette version a d’autres réglages pour { $cues }.
and-more-changes = { $changes } ; et { $more } de plus
value-changed = { $cell }, { $was } → { $now }
value-found = { $cell }, inconnue → { $now }
setting-changed = « { $setting } » pour { $cue }, { $was } → { $now }
setting-added = « { $setting } » pour { $cue }, rien → { $now }
setting-removed = réglage « { $setting } » retiré pour { $cue }
no-value-changed = Aucune valeur n’a changé.
values-changed =
    { $count ->
        [one] { $count } valeur a changé : { $changes }.
       *[other] { $count } valeurs ont changé : { $changes }.
    }
settings-changed =
    { $count ->
        [one] { $count } réglage a changé : { $changes }.
       *[other] { $count } réglages ont changé : { $changes }.
    }
settings-kept = Vos poids et vos exigences sont inchangés.
it-adds = Cette version ajoute { $names }.
it-lacks = Cette version ne contient pas { $names }, que vous avez toujours ici.
