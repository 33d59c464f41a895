too-large = Ceci dépasse la limite de 20 Mo.
too-many-options = Ceci dépasse la limite de 1 000 options.
too-many-cases = Ceci dépasse la limite de 100 000 lignes.
too-many-cells = Ceci compte { $cases } cas sur { $columns } colonnes. La limite est de 10 millions de cellules, vides comprises : retirez les colonnes inutiles.
no-cases = Aucun cas trouvé. Mettez les noms des colonnes sur la première ligne, puis un cas par ligne.
too-many-cues = Ceci dépasse la limite de 200 critères.
no-cues = Aucun critère trouvé. Un tableau doit porter les noms des options sur un bord, et ceux des critères sur l’autre.
too-few-options = Un tableau doit avoir au moins deux options, en plus des noms des critères.
long-row = La ligne { $row } a { $found } cellules, mais l’en-tête en a { $expected }. Si une valeur contient le séparateur, mettez-la entre guillemets droits.
open-quote = La ligne { $row } ouvre un guillemet qui n’est jamais fermé.
no-table-file = Ce n’est ni du texte ni un classeur. Enregistrez le tableau en XLSX ou en CSV, ou copiez-collez-le.
broken-workbook = Ce classeur est endommagé ou protégé par un mot de passe. Enregistrez-le en simple XLSX ou CSV, ou copiez-collez le tableau.
too-spread-out = Les cellules d’une feuille de ce classeur sont trop éloignées. Supprimez celles qui traînent, ou enregistrez en XLSX.
bad-setting = Le tableau contient un réglage inutilisable.
workbook-too-large = Décompressé, ce classeur dépasse la limite de 20 Mo. Enregistrez la feuille en CSV.
too-much-text = Les cellules de ce classeur dépassent la limite de 20 Mo de texte.
no-such-sheet = Ce classeur n’a pas de feuille « { $sheet } ».
saved-work = C’est un travail enregistré, pas un tableau de cas.
table-unchanged = Votre tableau est inchangé.
left-out = La ligne { $row }, « { $text } », est ignorée : titre, remarque, unités ou total.
more-left-out =
    { $rows ->
        [one] { $rows } autre ligne autour du tableau est ignorée.
       *[other] { $rows } autres lignes autour du tableau sont ignorées.
    }
passed-over = La feuille « { $sheet } » est ignorée.
hidden-rows =
    { $rows ->
        [one] La feuille masque { $rows } ligne, qui est ignorée.
       *[other] La feuille masque { $rows } lignes, qui sont ignorées.
    }
hidden-columns =
    { $columns ->
        [one] La feuille masque { $columns } colonne, qui est ignorée.
       *[other] La feuille masque { $columns } colonnes, qui sont ignorées.
    }
uncomputed = Le fichier ne contient pas le résultat de la formule en { $cell } : elle compte comme inconnue.
uncomputed-and-more = Le fichier ne contient pas de résultat pour la formule en { $cell }, ni pour { $more } de plus : ces cellules comptent comme inconnues.
save-again = Pour obtenir les résultats, ouvrez le fichier dans un tableur et réenregistrez-le.
row-numbers = La première colonne ne fait que numéroter les lignes : elle est ignorée.
rising-scorecard = Il est lu comme une grille de notation : chaque critère est noté de { $low } à { $high }, et plus, c’est mieux.
scorecard = Il est lu comme une grille de notation : chaque critère est sur une échelle de { $low } à { $high }.
totals-agree = Les scores concordent avec les totaux de la feuille.
wrong-total = La feuille donne à { $option } un total de { $stated }, mais ses scores et ses poids donnent { $found }.
no-weight = { $cue } n’a pas de poids dans la feuille, et reçoit donc le plus faible des autres.
no-limit = { $cue } est une exigence, mais la feuille n’en donne pas la limite. Fixez-la depuis son en-tête.
open-date = Rien n’indique si le jour ou le mois vient en premier dans « { $text } ».
no-header = La première ligne est lue comme des valeurs : les critères sont donc numérotés.
decimal-comma = Les virgules sont lues comme des séparateurs décimaux.
read-as-thousands = « { $text } » dans { $cue } est ambigu : son séparateur est lu comme celui des milliers, mais pourrait être décimal.
read-as-decimals = « { $text } » dans { $cue } est ambigu : son séparateur est lu comme décimal, mais pourrait être celui des milliers.
renamed = « { $name } » apparaît plusieurs fois : ses doublons sont numérotés.
row = Ligne { $number }
column = Colonne { $letters }
typo = « { $text } », ligne { $row } de la colonne { $column }, est illisible et compte comme vide.
more-typos =
    { $count ->
        [one] { $count } autre cellule est illisible et compte comme vide.
       *[other] { $count } autres cellules sont illisibles et comptent comme vides.
    }
unnamed-case = Cas { $number }
needs-cues = Il manque encore les critères, avec les colonnes cue et validity.
needs-objects = Il manque encore les objets, avec une colonne par critère.
needs-questions = Il manque encore les questions, avec les colonnes first et second.
needs-choices = Il manque encore les choix, avec une ligne par personne et une colonne par question.
no-cue-names = { $file } : une colonne doit nommer les critères.
not-all-numbers = { $file } : { $column } doit contenir un nombre à chaque ligne.
no-cue-column = { $file } : il faut une colonne « { $cue } », avec 0 ou 1 à chaque ligne.
unknown-first-object = { $file } : le premier objet de la question { $question } n’est pas dans { $objects }.
unknown-second-object = { $file } : le second objet de la question { $question } n’est pas dans { $objects }.
not-choices = { $file } : { $column } doit contenir 1 pour le premier objet, 0 pour le second, ou rien.
too-many-people = { $file } compte { $people } personnes, mais la limite est de { $most }.
wrong-columns =
    { $questions ->
        [one] { $file } doit avoir une colonne de 0 et de 1 pour { $questions } question, mais en a { $columns }.
       *[other] { $file } doit avoir une colonne de 0 et de 1 pour chacune des { $questions } questions, mais en a { $columns }.
    }
no-question-column = { $file } doit avoir une colonne pour la question « { $question } » du fichier { $questions }. Donnez ce nom à la colonne.
unusable-tables = Ces tableaux sont inutilisables.
