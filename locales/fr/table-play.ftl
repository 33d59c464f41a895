title = Pas à pas
strategy = Stratégie
board = Ce que la stratégie a vu
back = Retour
step = Pas suivant
play = Lancer
pause = Pause
again = Recommencer
out = exclue
not-seen = non consultée
never-seen = Elle n’a jamais vu les cellules grisées.
musts-first = Une option qui ne remplit pas une exigence est exclue d’emblée.
comparison = Toutes les stratégies sur ce tableau
column-strategy = Stratégie
column-picks = Choix
column-cells-needed = Cellules lues
disagree = Voir un tableau où elles divergent
dividing-title = Logements fictifs sur lesquels les stratégies divergent
none-found = Aucun tableau de ce genre n’a été trouvé. Réessayez.
too-large = Ceci fonctionne jusqu’à { $most } cellules.
status-total = total { $score }
status-chosen = choisie
status-tied = ex æquo
status-chosen-with-total = choisie, total { $score }
status-tied-with-total = ex æquo, total { $score }
counts-good-values =
    { $good ->
        [one] Elle consulte toutes les valeurs pour { $option }, et en compte { $good } bonne.
       *[other] Elle consulte toutes les valeurs pour { $option }, et en compte { $good } bonnes.
    }
adds-scores-shown = Elle consulte { $option }. Les scores pondérés, sous ses valeurs, totalisent { $sum }.
adds-weighted-scores = Elle consulte { $option }, dont les scores pondérés totalisent { $sum }.
adds-scores = Elle consulte { $option }, dont les scores totalisent { $sum }.
weighted-additive-agrees = La somme pondérée, qui pèse tout, fait le même choix.
weighted-additive-picks = La somme pondérée, qui pèse tout, choisit { $options }.
disagree-help = Ceci invente trois logements sur lesquels « { $strategy } » et « Somme pondérée » divergent. « Annuler » rétablit votre tableau.
