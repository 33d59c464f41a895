turn-back = Rétablir le sens
fix = Corriger
add-word = Ajouter ce mot
order-words = Les classer
ok = OK
no = Non
use-1-to-5 = Oui, de 1 à 5
is-yes-no = C’est bien oui/non
is-a-count = Non, un nombre
change-usual = Modifier les valeurs habituelles
it-is-right = C’est correct
set-scales = Non, les régler
table-or-cells = Ce que vous avez collé contient des noms. Est-ce un autre tableau ?
newer-version = Ce tableau ressemble beaucoup au vôtre. Est-ce une version plus récente ?
new-round = Ce tableau a les mêmes en-têtes, mais d’autres options. Est-ce la même décision qui revient ?
start-round = Commencer un nouveau tour
update-values = Actualiser les valeurs, garder mes réglages
update-all = Actualiser valeurs et réglages
as-new-table = Ouvrir comme nouveau tableau
into-cells = Coller dans ces cellules
at-end = C’était la dernière cellule. Vous pouvez ajouter une option ou un critère.
reading = Lecture du fichier…
removed = Vous avez retiré { $name }.
unknown-leader = { $option } est en tête parce qu’on ne sait rien de cette option, qui pourrait donc vous surprendre.
rating-scale = Le critère { $cue } est-il noté de 1 à 5 ?
cell-reads = { $cell } contient « { $text } ».
enter-a-word = Saisissez { $words }, ou laissez vide.
enter-a-date = Saisissez une date comme 2027-03-31, ou laissez vide.
enter-a-number-in = Saisissez un nombre ou une plage en { $unit }, ou laissez vide.
enter-a-number = Saisissez un nombre ou une plage, ou laissez vide.
formula-too-long = Une formule compte au plus { $most } caractères.
formula-character = Une formule accepte des nombres, + − * / % et des parenthèses, mais pas « { $character } ».
formula-brackets = Il manque une parenthèse.
formula-incomplete = Il manque un nombre ou un signe.
formula-has-no-value = Elle divise par zéro, ou son résultat est trop grand.
formula-mixes-percent = Dans un critère en pourcentages, mettez le signe % à tous les nombres, ou à aucun.
formula-needs-numbers = Seul un critère numérique accepte une formule.
more-typos =
    { $count ->
        [one] { $count } autre cellule est aussi illisible.
       *[other] { $count } autres cellules sont aussi illisibles.
    }
read-as = « { $text } » est lu comme { $number }.
i-meant = Je voulais dire { $number }
now-counts-as-better = Désormais, « { $end } » vaut mieux pour { $cue }.
far-from-usual = { $cell } vaut { $value }, mais ses valeurs habituelles avoisinent { $usual }. Est-ce bien la même unité ?
cues-read-as-yes-no =
    { $count ->
        [one] { $cues } se lit comme oui/non.
       *[other] { $cues } se lisent comme oui/non.
    }
