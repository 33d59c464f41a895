table = A tabela
marks = Marcações
mark-columns-cell = Célula
mark-columns-mark = Marcação
mark-columns-cost = Custo
mark-columns-note = Observação
scores = Pontuações, e o que cada atributo acrescenta
answers = Respostas sobre o que importa
answer = Resposta
look-ups = Consultas
look-up-columns-look-up = Consulta
look-up-columns-cost = Custo
look-up-columns-cells = Células
assumptions = Suposições
gains = Quanto vale cada incógnita
gain-columns-option = Opção
gain-columns-cue = Atributo
gain-columns-probability-gain = Ganho de probabilidade
gain-columns-information-gain-bits = Ganho de informação, bits
gain-columns-worth-gain = Ganho de benefício
gain-columns-cost = Custo
strategy-columns-strategy = Estratégia
strategy-columns-pick = Escolha
stake = Em jogo: o custo de uma unidade de benefício
chances-chart = Gráfico das chances
gains-chart = Gráfico das incógnitas
gains-title = { $cell } é o que mais aumenta a chance de escolher a melhor opção
points = +{ $points } pontos
none-qualifies = Nenhuma opção cumpre todos os requisitos
likeliest-to-be-among = Com mais chance de estar entre as { $wanted } melhores: { $leaders }
likeliest-to-be-best =
    { $count ->
        [1] { $leaders } tem a maior chance de ser a melhor opção
       *[other] { $leaders } empatam na maior chance de ser a melhor opção
    }
tie-between = Empate: { $names }
between-clauses = { "; " }
