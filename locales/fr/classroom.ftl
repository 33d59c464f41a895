hand-in = Rendre
try-again = Réessayer
unfinished = Vous n’avez pas encore fini. Ce code contient votre travail en l’état.
name = Votre nom ou numéro (facultatif)
code = Code de rendu
qr-code = Code QR de votre rendu
copy = Copier le code
how-to-hand-in = Collez le code là où votre enseignant l’a demandé, ou montrez-lui le code QR. Rien n’est envoyé avant.
copied = Le code est copié. Collez-le là où votre enseignant l’a demandé.
not-copied = La copie a été bloquée. Copiez le code à la main.
no-course = Aucune plateforme de cours n’a ouvert ceci : aucune note n’est envoyée.
not-reported = Votre dernière étape n’est pas parvenue à la plateforme de cours. Continuez, elle sera renvoyée.
not-for-credit = Ceci est un aperçu : aucune note n’est envoyée pour l’instant. Votre première tentative compte quand même, et sera envoyée quand vous entrerez dans l’activité sur cet appareil.
unkept = Cette page ne peut pas enregistrer votre tentative : vous la perdriez en rechargeant. Votre code le signale à votre enseignant.
who = Quelqu’un a déjà commencé sur cet appareil. Était-ce vous ?
who-help = Chacun a sa propre tentative. Votre code signale à votre enseignant si l’appareil a été partagé.
new-student = Non, je suis quelqu’un d’autre
not-yours = Ce n’est pas votre tentative ?
download-scorm = Télécharger un paquet SCORM
scorm-help = Pour un devoir noté dans Moodle, Canvas ou Blackboard. Limitez l’activité à une tentative, et désactivez son mode aperçu.
was-unkept = fait sur une page où recharger permet de recommencer
panels = Afficher
locks = Verrouiller
guess = Demander un pronostic avant de montrer la réponse
student = Étudiant { $number }
collector-title = Résultats de la classe : { $lesson }
lone-guess = Autre pronostic { $number }
finished-plainly = Vous avez terminé.
finished-and-confirmed = Vous avez terminé, et la plateforme de cours a reçu votre note.
finished-and-sent = Vous avez terminé, et votre note a été envoyée. Si elle n’apparaît pas dans vos notes, rouvrez ceci sur cet appareil, ou rendez votre code.
finished-but-not-sent = Vous avez terminé, mais votre note n’est pas parvenue à la plateforme de cours. Rouvrez ceci sur cet appareil une fois en ligne, ou rendez votre code.
finished-in-preview = Vous avez terminé, mais un aperçu n’envoie pas de note. Entrez dans l’activité sur cet appareil pour l’envoyer, ou rendez votre code.
after-unknown-attempt = fait sur le même appareil après une tentative non rendue
after-student = fait sur le même appareil après { $name }
go-on-from-time = Oui, le { $time }
go-on-by-name = Oui, je suis { $name }
later-attempt = Ceci est la tentative { $number }. Seule la première compte.
sent-by = { $name } (envoyé par { $sender })
too-long =
    { $most ->
        [one] Saisissez au plus { $most } caractère.
       *[other] Saisissez au plus { $most } caractères.
    }
