prompt = Solte aqui um arquivo CSV ou XLSX com uma linha de atributos e um resultado para cada caso passado. Ele fica fora dos seus trabalhos salvos e links.
try-example = Usar casos fictícios
example-name = Imóveis anteriores (fictícios)
outcome = Resultado
outcome-help = O resultado diz como cada caso se saiu.
cues = Aprender com estes atributos. Desmarque os que revelam o resultado.
learned = O que foi aprendido
cue-columns-cue = Atributo
cue-columns-better = Melhor
cue-columns-weight = Peso
cue-columns-validity = Validade
cue-columns-discrimination = Discriminação
cue-columns-usual-values = Valores habituais
cue-columns-known-in = Conhecido em
cue-help = Discriminação é a frequência com que um atributo distingue dois casos. Validade é a frequência com que, então, ele acerta sozinho. O peso e o sentido levam em conta os outros atributos.
undefined = indefinida
adopt = Usar na minha tabela
pick = Escolher opções deste arquivo
search = Buscar por nome
with-values = Comparar estas
without-values = Comparar sem saber os valores
pick-help = Marque duas ou mais para começar uma tabela com este modelo. Desfazer traz a sua de volta.
race = A recomendação é boa?
race-help = Ponha a recomendação para competir com outros modos de busca, em casos novos.
race-method = Em cada uma de dez divisões, metade dos casos treina um modelo e o resto fornece 100 tarefas, com um quarto das células conhecidas. Todas as políticas fazem as mesmas tarefas, com os custos da sua tabela, e escolhem a opção líder. As barras mostram um erro padrão, que é subestimado porque as divisões têm casos em comum. Canellas 2017 propôs esta comparação, e o desenho é nosso.
options-in-a-task = Opções por tarefa
looks = Olhadas
knowledge = A recomendação tem
start = Iniciar a corrida
with-gains = Traçar também os três ganhos
cost = Custo médio das olhadas
accuracy = Escolheu a melhor
race-chart = Acurácia em função do custo
race-result = A corrida após a última olhada
race-columns-policy = Política
race-columns-chose-the-best = Escolheu a melhor
race-columns-cost = Custo
race-columns-advices-lead-points = Vantagem da recomendação, pontos
race-columns-its-standard-error = Erro padrão da vantagem
knows-the-model = O modelo aprendido
knows-a-bare-table = Só a tabela
columns-left-out = Ficou de fora: { $columns }. Para usar uma coluna de palavras, adicione um atributo com esse nome e todas as palavras em ordem.
tested = De dois casos novos, o modelo escolhe o melhor em { $share } das vezes (R² { $fit }). Nos { $cases } casos de treino, acerta { $fitted }. Ao acaso, acerta-se 50%.
untested =
    { $cases ->
        [1] O modelo escolhe o melhor de dois casos de treino em { $fitted } das vezes. { $cases } caso é pouco para testá-lo em outros.
       *[other] O modelo escolhe o melhor de dois casos de treino em { $fitted } das vezes. { $cases } casos são poucos para testá-lo em outros.
    }
better-alone = { $together } (sozinho: { $alone })
share-with-value = { $share } { $value }
about = perto de { $value }
model-lacks =
    { $count ->
        [1] O modelo não tem { $cues }, que fica com peso 0.
       *[other] O modelo não tem { $cues }, que ficam com peso 0.
    }
model-is-in-use = Sua tabela usa este modelo. Cada célula desconhecida mostra a estimativa e a dispersão.
no-column-matches = Nenhuma coluna tem o nome de um atributo seu. Renomeie os atributos ou escolha opções deste arquivo.
cues-shared = Sua tabela tem { $cues } destes atributos.
cues-added =
    { $cues ->
        [1] Será adicionado { $cues } atributo.
       *[other] Serão adicionados { $cues } atributos.
    }
no-name-matches = Nenhum nome corresponde.
first-of-many = Estes são os primeiros { $shown } de { $all }. Use a busca para ver outros.
policy-advice = A recomendação
policy-random = Ao acaso
policy-best-cue-first = Melhor atributo primeiro
policy-probability-gain = Ganho de probabilidade
policy-information-gain = Ganho de informação
policy-worth-gain = Ganho de benefício
beats-random = A recomendação supera as olhadas ao acaso.
beats-rule = Supera a regra de completar um atributo (CB-A).
loses-to-random = A recomendação perde para as olhadas ao acaso.
loses-to-rule = Perde para a regra de completar um atributo (CB-A).
level-with-random = A recomendação empata com as olhadas ao acaso.
level-with-rule = Empata com a regra de completar um atributo (CB-A).
race-outcome =
    { $looks ->
        [1] Após { $looks } olhada, a recomendação escolheu a melhor opção em { $share } das tarefas: { $random } pontos em relação às olhadas ao acaso e { $rule } em relação a CB-A.
       *[other] Após { $looks } olhadas, a recomendação escolheu a melhor opção em { $share } das tarefas: { $random } pontos em relação às olhadas ao acaso e { $rule } em relação a CB-A.
    }
