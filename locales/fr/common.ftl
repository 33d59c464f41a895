product = nextcue
undo = Annuler
redo = Rétablir
close = Fermer
done = Terminé
cancel = Annuler
try-again = Réessayer
examples = Exemples
open = Exemples et travaux enregistrés
saved-work = Enregistré sur cet appareil
delete = Supprimer
restore = Restaurer
copied = Copié
not-copied = Le navigateur a refusé la copie.
ok = OK
share = Partager
help = Aide
invitation = Vous débutez ? Suivez le mini-cours
reset = Revenir à l’original
loading = Chargement…
previewing = Voici ce que verront les autres. Rien de ce que vous faites ici n’est conservé.
end-preview = Quitter l’aperçu
theme = Thème
auto = Auto
light = Clair
dark = Sombre
projector = Projecteur
open-app = Ouvrir dans nextcue
new-tab = Ouvrir dans un nouvel onglet
private = Rien de ce que vous saisissez ne quitte ce navigateur.
saved-and-private = Enregistré seulement dans ce navigateur, qui peut l’effacer. Rien de ce que vous saisissez n’est envoyé.
sent-to-course = Vos réponses et votre note ne vont qu’à la plateforme de cours.
one-lesson = Cette activité ne peut pas ouvrir d’autre travail.
keep-a-copy = Garder une copie
storage-full = Le stockage du navigateur est plein : votre travail n’est pas enregistré. Gardez-le avec « Partager », ou supprimez d’autres travaux.
storage-forbidden = Cette page n’a pas accès au stockage : votre travail n’est pas enregistré. Gardez-le avec « Partager ».
rename = Renommer
title = Titre
note = Description
title-and-note = Titre et description
working = Calcul en cours…
stopped = Arrêté avant la fin du calcul.
over-99 = Plus de 99 %
under-1 = Moins de 1 %
series = Série
standard-error = Erreur type
numbers = Les chiffres
thinned = Seules certaines lignes sont affichées. « Partager » les exporte toutes.
open-cases = Ouvrir un fichier
paste-cases = Coller
paste-here = Collez ici les lignes, avec leurs en-têtes
pasted-cases = Cas collés
cases-in-columns = Chaque cas est une colonne
comma-is-decimal = La virgule sépare les décimales
sheet = Feuille
pages = Pages
reset-short = Réinitialiser
open-files = Ouvrir des fichiers
over = Plus de { $share }
under = Moins de { $share }
numbers-of = { $chart }, en chiffres
not-a-number = « { $text } » n’est pas un nombre.
ambiguous-number = « { $text } » peut valoir { $whole } ou { $fraction }. Saisissez l’un des deux.
not-loaded = Cette partie de nextcue n’a pas pu être chargée ({ $reason }). Vérifiez votre connexion. Votre travail est intact.
deleted = Supprimé : { $title }.
job-failed = Le calcul a échoué : { $reason }
cell = { $cue } pour { $option }
over-99-in-sentence = plus de 99 %
under-1-in-sentence = moins de 1 %
percent = { $number } %
between-sentences = { " " }
between-items = { ", " }
labelled = { $label } : { $value }
quoted = « { $text } »
bracketed = { $text } ({ $remark })
more-items =
    { $rest ->
        [one] { $rest } autre
       *[other] { $rest } autres
    }
file-size =
    { $file } : { $cases } cas, { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }, { $blanks ->
        [one] { $blanks } cellule vide
       *[other] { $blanks } cellules vides
    }.
saved = Enregistré le { $time }.
saved-and-open = Ouvert. Enregistré le { $time }.
delete-work = Supprimer { $title }
restore-work = Restaurer { $title }
change-sign = Changer le signe
change-sign-of = Changer le signe : { $field }
spoken-figure = { $name } { $value }
group-decide = Décider
group-learn = Apprendre
group-test-strategies = Tester des stratégies
group-weigh-evidence = Peser les preuves
group-judge-yourself = S’évaluer
group-teach = Enseigner
