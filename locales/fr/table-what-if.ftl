smallest = Les plus petits changements qui modifient le choix
smallest-columns-what-changes = Ce qui change
smallest-columns-how = Comment
smallest-columns-then-chosen = Nouveau choix
none-found = Nous n’avons trouvé aucune valeur connue, aucun critère ni aucun poids dont le seul changement modifie le choix.
is-a-tie = Il n’y a pas encore de choix net à modifier.
side-by-side = Les scénarios côte à côte
as-it-is = Tel quel
dropped = Retirée
kind = Essayer de changer
kinds-one-value = Une valeur
kinds-a-cue-by-percent = Un critère, en %
kinds-a-cue-by-amount = Un critère, d’une quantité
kinds-a-weight = Un poids
kinds-a-limit = Une limite
kinds-drop-an-option = Retirer une option
new-value = Nouvelle valeur
change-in-percent = Variation en %
amount = Variation
drag = Faire glisser
keep = Garder ce scénario
add-to = Ajouter à un scénario
pin = Épingler tout le tableau
pinned = Version épinglée
adopt = En faire le tableau
differences = Ce qui diffère
too-low = Saisissez une variation supérieure à −100 %.
brings-in = → { $names }
name-of = du scénario { $number }
pinned-on = Épinglé le { $date }
before = Avant « { $name } »
trying = Essai : { $change }
cue-for-all = { $cue } partout
weight-of = Poids pour { $cue }
is-dropped = option retirée
what-and-how = { $what } : { $how }
and-more-changes =
    { $more ->
        [one] { $change }, et { $more } autre changement
       *[other] { $change }, et { $more } autres changements
    }
figures-are-chances = Chances de l’emporter.
figures-are-chances-among = Chances d’être dans le top { $wanted }.
small-figure = En petit : { $total }.
would-make-it = Avec « { $change } », le choix se porterait sur { $options }.
would-bring-in = Avec « { $change } », le choix inclurait { $options }.
