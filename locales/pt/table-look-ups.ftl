could-matter = O que perguntar sobre cada opção
nothing-open = É improvável que algo que você possa descobrir mude a escolha.
copy = Copiar
copy-all = Copiar a lista
enter-answers = Inserir respostas
look-ups = Consultas
costs = Quanto custa descobrir
costs-help = Use qualquer unidade. Se um telefonema der vários valores, selecione as células e crie uma consulta.
entry-help = Digite um valor, um intervalo como 42-47 ou um palpite como aprox. 25. Deixe o resto em branco.
rest-in-grid = Digite os demais valores na tabela.
numbered = da consulta { $number }
line-to-ask = - { $cue }:
more-in-copy =
    { $options ->
        [1] A lista copiada tem mais { $options } opção.
       *[other] A lista copiada tem mais { $options } opções.
    }
nothing-to-tell = Ela não tem mais nada a revelar.
tells-you = Ela revela { $cells }.
worth-in-money = Isso vale cerca de { $amount }.
worth-in-score = Isso soma { $gain } à pontuação esperada da sua escolha.
