too-large = Isto passa de 20 MB, que é o limite.
too-many-options = Isto tem mais de 1.000 opções, que é o limite.
too-many-cases = Isto tem mais de 100.000 linhas, que é o limite.
too-many-cells = Isto tem { $cases } casos em { $columns } colunas. O limite é de 10 milhões de células, contando as vazias: retire as colunas de que não precisa.
no-cases = Nenhum caso encontrado. Ponha os nomes das colunas na primeira linha e cada caso numa linha abaixo.
too-many-cues = Isto tem mais de 200 atributos, que é o limite.
no-cues = Nenhum atributo encontrado. A tabela precisa dos nomes das opções numa borda e dos atributos na outra.
too-few-options = A tabela precisa de duas opções ou mais, além dos nomes dos atributos.
long-row = A linha { $row } tem { $found } células, mas o cabeçalho tem { $expected }. Se um valor contém o separador, ponha-o entre aspas.
open-quote = A linha { $row } abre aspas que nunca se fecham.
no-table-file = Isto não é texto nem planilha. Salve a tabela como XLSX ou CSV, ou copie e cole.
broken-workbook = Esta planilha está danificada ou tem senha. Salve-a como XLSX ou CSV simples, ou copie e cole a tabela.
too-spread-out = As células de uma aba desta planilha estão afastadas demais. Apague as que estiverem soltas ou salve como XLSX.
bad-setting = A tabela traz uma configuração que não pode ser usada.
workbook-too-large = Descompactada, esta planilha passa de 20 MB, que é o limite. Salve a aba como CSV.
too-much-text = As células desta planilha têm mais de 20 MB de texto, que é o limite.
no-such-sheet = Esta planilha não tem nenhuma aba chamada “{ $sheet }”.
saved-work = Isto é um trabalho salvo, não uma tabela de casos.
table-unchanged = Sua tabela não mudou.
left-out = A linha { $row }, “{ $text }”, ficou de fora como título, comentário, unidades ou total.
more-left-out =
    { $rows ->
        [1] Mais { $rows } linha em volta da tabela ficou de fora.
       *[other] Mais { $rows } linhas em volta da tabela ficaram de fora.
    }
passed-over = A aba “{ $sheet }” foi ignorada.
hidden-rows =
    { $rows ->
        [1] A aba tem { $rows } linha oculta, que ficou de fora.
       *[other] A aba tem { $rows } linhas ocultas, que ficaram de fora.
    }
hidden-columns =
    { $columns ->
        [1] A aba tem { $columns } coluna oculta, que ficou de fora.
       *[other] A aba tem { $columns } colunas ocultas, que ficaram de fora.
    }
uncomputed = O arquivo não guarda o resultado da fórmula em { $cell }, que conta como incógnita.
uncomputed-and-more = O arquivo não guarda o resultado da fórmula em { $cell } e de mais { $more }, que contam como incógnitas.
save-again = Para obter os resultados, abra o arquivo num programa de planilhas e salve-o de novo.
row-numbers = A primeira coluna só numera as linhas, por isso ficou de fora.
rising-scorecard = Foi lida como tabela de notas: cada atributo é uma nota de { $low } a { $high }, e maior é melhor.
scorecard = Foi lida como tabela de notas: cada atributo usa uma escala de { $low } a { $high }.
totals-agree = As pontuações coincidem com os totais da própria planilha.
wrong-total = A planilha dá a { $option } um total de { $stated }, mas as notas e os pesos resultam em { $found }.
no-weight = { $cue } não tem peso na planilha, por isso recebe o menor dos outros.
no-limit = { $cue } é um requisito, mas a planilha não dá o limite. Defina um no cabeçalho.
open-date = Nada indica se em “{ $text }” vem primeiro o dia ou o mês.
no-header = A primeira linha foi lida como valores, por isso os atributos foram numerados.
decimal-comma = As vírgulas são lidas como separador decimal.
read-as-thousands = “{ $text }” em { $cue } é ambíguo: o separador foi lido como de milhar, mas pode ser decimal.
read-as-decimals = “{ $text }” em { $cue } é ambíguo: o separador foi lido como decimal, mas pode ser de milhar.
renamed = “{ $name }” aparece mais de uma vez, por isso as repetições foram numeradas.
row = Linha { $number }
column = Coluna { $letters }
typo = “{ $text }”, na linha { $row } de { $column }, é ilegível e conta como vazio.
more-typos =
    { $count ->
        [1] Mais { $count } célula é ilegível e conta como vazia.
       *[other] Mais { $count } células são ilegíveis e contam como vazias.
    }
unnamed-case = Caso { $number }
needs-cues = Ainda faltam os atributos, com as colunas cue e validity.
needs-objects = Ainda faltam os objetos, com uma coluna por atributo.
needs-questions = Ainda faltam as perguntas, com as colunas first e second.
needs-choices = Ainda faltam as escolhas, com uma linha por pessoa e uma coluna por pergunta.
no-cue-names = { $file }: uma coluna deve ter os nomes dos atributos.
not-all-numbers = { $file }: { $column } deve ter um número em todas as linhas.
no-cue-column = { $file }: deve haver uma coluna “{ $cue }”, com 0 ou 1 em todas as linhas.
unknown-first-object = { $file }: o primeiro objeto da pergunta { $question } não está em { $objects }.
unknown-second-object = { $file }: o segundo objeto da pergunta { $question } não está em { $objects }.
not-choices = { $file }: { $column } deve ter 1 para o primeiro objeto, 0 para o segundo, ou ficar em branco.
too-many-people = { $file } tem { $people } pessoas, mas o limite é { $most }.
wrong-columns =
    { $questions ->
        [1] { $file } precisa de uma coluna de 0 e 1 para { $questions } pergunta, mas tem { $columns }.
       *[other] { $file } precisa de uma coluna de 0 e 1 para cada uma das { $questions } perguntas, mas tem { $columns }.
    }
no-question-column = { $file } precisa de uma coluna para a pergunta “{ $question }” de { $questions }. Dê esse nome à coluna.
unusable-tables = Estas tabelas não podem ser usadas.
