page-title = Mini-cours
page-question = Quand faut-il arrêter de chercher ?
help-steps = Chaque étape offre une idée, une chose à essayer et une question. Si un enseignant a donné ce cours, seule votre première réponse compte.
help-order = Les numéros du haut permettent de suivre les étapes dans n’importe quel ordre. Votre progression est enregistrée.
moral = Arrêtez quand ce que vous pourriez apprendre ne vaut pas son coût. Des règles simples s’en approchent, si vous répartissez vos consultations à parts égales entre les options.
further = D’autres pages approfondissent la question
