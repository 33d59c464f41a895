language = Langue
model-translated = Cette traduction vient d’un modèle de langage. Aucun francophone natif ne l’a relue.
how-to-correct = Pour corriger un mot, prévenez la personne qui vous a donné cette page, ou proposez une modification du dossier { $folder } dans les sources de nextcue. La page du manuel sur les langues explique comment.
