decision-record = Relevé de décision
print = Imprimer
save = Enregistrer le fichier
standing = Où en sont les options
remarks = Votre commentaire, pour la première page
dissent = Qui est d’accord
could-change = Ce qui pourrait encore changer le choix
appendix = Annexe
limits = Limites non respectées, ou qui risquent de ne pas l’être
weighing-columns-how-it-counts = Comment il compte
weighing-columns-trade = Équivalence
weighing-columns-assumed-where-unknown = Supposé si inconnu
facts = Les faits
facts-help = Entre parenthèses, l’apport approximatif de chaque valeur au score.
criterion = Critère
found = Ce qui a été appris, dans l’ordre
notes-and-sources = Remarques et sources
weighing = Comment les critères ont été pondérés
from-answers = Aucun poids n’a été fixé. Les résultats sont une moyenne sur tous les poids compatibles avec ces réponses :
no-answers = Aucun poids n’a été fixé. Les résultats sont une moyenne sur tous les poids possibles.
assumptions = Hypothèses
not-saved = Le relevé n’a pas pu être enregistré : { $reason }
more =
    { $count ->
        [one] { $count } autre ne figure pas ici.
       *[other] { $count } autres ne figurent pas ici.
    }
wins-and-losses = Où { $leader } gagne et perd face à { $rival }
title-of = Relevé de décision : { $title }
title-of-round = Relevé de décision, tour { $round } : { $title }
made-on = Établi le { $date } avec nextcue { $version }.
choice-is = Le choix se porte sur { $options }.
equally-good = { $options } sont des choix équivalents.
choice-so-far = Pour l’instant, le choix se porte sur { $options }.
choice-is-open = Le choix reste ouvert.
total-is = { $total } : { $amount }.
total-against = { $total } : { $amount }, contre { $other } pour { $rival }.
amount-for = { $amount } pour { $option }
dot-is-score = Un point est le score espéré d’une option.
dot-is-money = Un point est la valeur globale d’une option en argent, par rapport à la plus élevée.
dot-is-points = Un point est la valeur globale d’une option en points de score, par rapport à la plus élevée.
band-help = La vraie valeur a 80 % de chances d’être dans sa bande.
value-against = { $own } contre { $other }
other-criteria =
    { $criteria ->
        [one] { $criteria } autre
       *[other] { $criteria } autres
    }
questions-are-open = Des questions sur les priorités restent ouvertes.
unlikely-to-change = En savoir plus ne devrait pas changer ce choix.
not-worth-finding-out = Ce qui reste inconnu, sans mériter de recherche : { $cells }.
worth-finding-out = À chercher en priorité : { $cells }.
chance-of-qualifying = { $option } a { $chance } de chances de remplir toutes les exigences.
counts-as = 1 { $from } compte pour { $factor } { $to }.
about = environ { $amount }
taken-as-unknown = « { $text } », traité comme une inconnue
breaks-a-must = { $option } : { $cue } vaut { $value } (exigé : { $limit }).
fact = { $cell } : { $value }.
no-noise = Seuls ces critères comptent.
noise-moves-score = Ce qui échappe à ces critères fait varier un score d’environ { $amount }.
criteria-are-related = Les critères sont liés : les valeurs connues d’une option aident à estimer ses inconnues.
criteria-are-unrelated = Les valeurs connues d’une option ne servent pas à estimer ses inconnues.
gains-offset-losses = Un gain sur un critère peut compenser une perte sur un autre, sauf si cela enfreint une exigence.
