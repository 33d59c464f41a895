page-title = Tableau de critères
page-question = Que faut-il chercher ensuite ?
help-table = Le tableau contient vos options et les critères, ou faits, qui servent à les juger.
help-next-step = L’encadré du haut dit quoi faire ensuite, et « Pourquoi ? » en donne la raison.
help-colours = Les valeurs en vert sont bonnes, celles en violet mauvaises. Un point montre la valeur globale d’une option, et sa bande l’incertitude.
help-entering = Sélectionnez une cellule pour saisir une valeur, une plage comme 40-45 ou un calcul comme =560*1,2. Les poids et les limites sont dans « Priorités ».
help-own-table = Pour utiliser votre tableau, collez-le ici avec ses en-têtes. « Relevé » rédige votre choix pour les autres.
help-keys = Les flèches déplacent la sélection, Entrée modifie une cellule et Suppr la rend inconnue.
option = Option
cue = Critère
tabs-what-matters = Priorités
tabs-find-out = À chercher
tabs-what-if = Et si…
tabs-strategies = Stratégies
tabs-past-cases = Cas passés
tabs-record = Relevé
was = avant : { $earlier }
