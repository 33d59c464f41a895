page-title = Résultats de la classe
page-question = Donnez un exercice, et voyez ce qu’a fait la classe
help-setting = Choisissez un exercice, et montrez son code QR à la classe.
help-collecting = Chaque étudiant obtient un code à la fin. Recueillez les codes par sondage, formulaire ou messagerie, et collez-les ici.
help-showing = Faites défiler les résultats avec une télécommande ou les flèches.
start = Quel exercice fera votre classe ?
own-lesson = Prenez l’une de ces leçons, ou adaptez-la.
write = Écrire votre leçon
adapt = Adapter
use-with-class = Utiliser en classe
try-it = Essayer
phone-calls = Les étudiants dévoilent deux valeurs sur quatre et choisissent un logement. Un appel bien choisi montre que le favori n’est pas le meilleur.
searches = Les étudiants explorent trois tableaux, avec un budget pour la moitié de chacun. Commencer par les critères de plus grand poids vaut mieux qu’aller option par option.
target = Les étudiants désignent la plus dangereuse de deux cibles, puis voient les stratégies diverger.
cab = Le témoin a raison 80 % du temps, et pourtant le taxi était plus probablement vert.
tree = Sans le savoir, la moitié de la classe reçoit une ancre basse, et l’autre une ancre haute.
sure = Vingt questions montrent si les étudiants ont raison aussi souvent qu’ils le pensent.
practice = En trois minutes, une expérience publiée montre quelle stratégie la classe semble suivre.
course = Donnez le mini-cours en devoir. Ses douze questions notées montrent quelles idées ont posé problème.
hand-out = Scannez ce code, ou ouvrez le lien. À la fin, vous aurez un code à rendre.
hand-out-link = Ce lien est trop long pour un code QR : envoyez-le à la classe. Chaque étudiant obtient à la fin un code à rendre.
qr-code = Code QR de la leçon
link = Lien pour la classe
copy-link = Copier le lien
edit = Modifier cette leçon
under-way = Quelqu’un a commencé cette leçon sur cet appareil : ses réponses restent masquées tant qu’elle n’est pas finie.
the-lesson = Lien et code QR de la leçon
another-class = Passer à une autre classe
another-exercise = Choisir un autre exercice
which-lesson = Ces rendus ont des réglages différents. Afficher
no-lesson-yet = Collez ici le lien d’une leçon partagée, pour recueillir des rendus ou la modifier.
drop = Collez les rendus, ou déposez un fichier de sondage ou de formulaire. Les noms à côté des codes sont gardés, sur cet appareil seulement.
field = Codes ou liens
add = Ajouter ma saisie
camera = Lire les codes QR avec la caméra
camera-picture = Ce que voit la caméra
unused = Ce qui n’a pas pu servir
too-large = Ce texte dépasse la limite de 20 Mo.
screen-list = Écran
back = Retour
next = Suivant
full-screen = Plein écran
student-file-button = CSV : étudiants et notes
student-file-name = Étudiants
roster = Les rendus, par nom
student-column = Étudiant
attempt-column = Tentative
mark-column = Note
change-column = Modifier
remove = Retirer
search = Chercher par nom
more =
    { $hand_ins ->
        [one] Il reste { $hand_ins } rendu : cherchez-le, ou voyez le fichier CSV.
       *[other] Il reste { $hand_ins } rendus : cherchez-les, ou voyez le fichier CSV.
    }
no-camera = La caméra n’a pas démarré ({ $reason }). Autorisez-la dans le navigateur, ou collez les codes.
no-hand-ins = Personne n’a encore rendu son travail.
no-first-attempts = Aucune première tentative n’a encore été rendue.
link-copied = Le lien est copié.
link-not-copied = La copie a été bloquée. Copiez le lien à la main.
first-attempt = Première
unfinished-attempt = Première, inachevée
lesson-added = La leçon est prête à recevoir des rendus.
nothing-added = Rien n’a été ajouté.
link-without-answers = C’est le lien de la leçon, pas un code de rendu.
nameless-repeat = Ceci a déjà été rendu, sans nom.
other-lesson = Ceci vient d’une autre leçon ou version. Ouvrez ses résultats dans « Exemples et travaux enregistrés ».
unknown-lesson = Sa leçon n’est pas sur cet appareil. Collez le lien de la leçon, puis de nouveau ceci.
damaged-code = Le code est tronqué ou mal saisi. Redemandez-le.
damaged-link = Le lien est tronqué ou endommagé. Redemandez-le.
no-code = Cette ligne ne contient aucun rendu. Un code commence par NC1-.
repeat-of = Ceci a déjà été rendu par { $name }. Si ce n’est pas son travail, retirez son rendu et ajoutez de nouveau ceci.
too-many-hand-ins = Il y a déjà { $most } rendus, ce qui est la limite.
line = Ligne { $number }
line-of-file = { $file }, ligne { $number }
screen-number = { $number } sur { $screens }
screen-with-heading = { $number } sur { $screens } · { $heading }
handed-in =
    { $students ->
        [one] { $students } étudiant a rendu son travail.
       *[other] { $students } étudiants ont rendu leur travail.
    }
attempts-left-out =
    { $attempts ->
        [one] Les graphiques omettent { $attempts } tentative ultérieure.
       *[other] Les graphiques omettent { $attempts } tentatives ultérieures.
    }
lesson =
    { $hand_ins ->
        [one] { $number }. { $title } ({ $hand_ins } rendu)
       *[other] { $number }. { $title } ({ $hand_ins } rendus)
    }
later-attempt = N° { $number }, non comptée
hand-ins-added =
    { $hand_ins ->
        [one] { $hand_ins } rendu ajouté.
       *[other] { $hand_ins } rendus ajoutés.
    }
hand-ins-updated = { $hand_ins } mis à jour.
lines-unused =
    { $lines ->
        [one] { $lines } ligne inutilisable :
       *[other] { $lines } lignes inutilisables :
    }
remove-student = Retirer { $name }
