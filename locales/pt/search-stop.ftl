page-title = Buscar e parar
page-question = Em que ordem as pessoas olham?
help-idea = Julgue qual de duas cidades é maior. Suas respostas mostram em que ordem você usa os atributos e quando para.
help-use = “Resultados” compara você com pessoas simuladas ou com uma turma cujos arquivos você abrir.
simulated-help = Cada pessoa para cedo em 90% ou em 10% das perguntas.
people = Pessoas
stoppers = Que costumam parar cedo, %
mean-weight = Peso que costumam dar à validade
gamma = Quanto seguem a própria regra, %
again = Refazer o quiz
simulated = As pessoas simuladas
options-a = A
options-b = B
towns-town-a = Cidade A
towns-town-b = Cidade B
yes = Sim
no = Não
cue = Atributo
quiz-help = Cada atributo mostra com que frequência acerta quando as cidades diferem (validade) e com que frequência elas diferem (discriminação).
quiz-question = Qual é maior?
quiz-situation = Adivinhe qual de duas cidades fictícias tem mais habitantes.
upload-question = Como a sua turma busca?
drop = Solte aqui quatro arquivos CSV ou XLSX. O conteúdo passa a fazer parte deste trabalho e dos seus links.
files = Os quatro arquivos
file-columns-file = Arquivo
file-columns-its-columns = Colunas
back-to-towns = Voltar às cidades fictícias
matching = As colunas de escolhas são ligadas às perguntas pelo nome ou número (q10 é a pergunta 10) ou, na falta deles, pela ordem.
towns-title = As cidades fictícias
class-title = Como uma turma busca
fit = Ajustar os modelos
grid-key = Um quadrado concorda com take-the-best por validade, e um ponto, não. No alto estão os que mais tendem a parar cedo.
who = Quem
first = Primeiro
second = Segundo
answers = Respostas
no-split = Nenhuma pergunta distingue parar cedo de continuar, por isso os resultados sobre a parada só repetem a priori.
question = Em que ordem as pessoas olham, e quando param?
situation = Ninguém viu para onde estas pessoas olharam, mas as respostas o revelam. Cada linha é uma pessoa, e cada coluna, uma pergunta.
suggestion = Mude a regra e veja quais respostas se invertem na linha de cima.
weight = Ordenar os atributos por discriminação (0) ou validade (1)
at-difference = Na primeira diferença
working-model = Cada pessoa ordena os atributos por uma mistura de validade e discriminação. Ela para na primeira diferença (take-the-best) ou continua e pesa todos. Às vezes comete um deslize.
working-scores = A concordância favorece modelos flexíveis, então veja também a acurácia nas respostas reservadas, que prevê cada uma a partir das outras. As diferenças de log-evidência são logaritmos de fatores de Bayes.
source = van Ravenzwaaij, Moore, Lee e Newell 2014; o modelo de dois grupos é de Lee e Wagenmakers 2013. As prioris e os deslizes são nossos. As cidades são fictícias, por isso os números não são os do artigo.
you = Você
rule-row = Regra
person = Pessoa
six = Os seis modelos
model-columns-model = Modelo
model-columns-log-evidence = Log-evidência
model-columns-agrees = Concorda
model-columns-held-out = Reservadas
rough = Com tantas respostas, os últimos dígitos não são exatos.
how-likely = Probabilidade
search-order = Ordem de busca
orders = As ordens mais prováveis
chance = Chance
following-rule = Seguir a regra
stoppers-stopping = Parar cedo, entre quem costuma parar
others-stopping = Parar cedo, entre os demais
stoppers-weight = Peso da validade, entre quem costuma parar
recovery = O que o ajuste recupera
true-value = Real
fitted = Ajustado
fit-class = Ver como buscam e param
answer-file-button = CSV: uma linha por resposta
answer-file-name = Respostas
parts-quiz = O quiz
parts-results = Resultados
parts-upload = Arquivos da turma
stop = Parar
read-on = Continuar
models-search-stop = Buscar e parar
models-stop = Dois grupos
models-ttb-weighted = Take-the-best, ordem própria
models-ttb-validity = Take-the-best por validade
models-ttb-discrimination = Take-the-best por discriminação
models-wadd = Contagem ponderada
cue-facts = acerta { $validity }, difere { $rate }
progress = Pergunta { $number } de { $count }
in-row = Linha { $number }
rule = A regra olha { $order }. Respostas diferentes das de take-the-best por validade: { $flips }.
agreement = Concorda com { $share } das respostas e prevê { $held_out } quando cada uma é reservada.
own-finding = Você parece parar cedo em { $share } das perguntas.
person-title = Peso da validade de cerca de { $weight }; para cedo em cerca de { $share } das perguntas
cues-file = Atributos
cues-file-columns = cue, validity e, opcionalmente, discrimination rate
objects-file = Objetos
objects-file-columns = Um número ou nome, depois 0 ou 1 para cada atributo
questions-file = Perguntas
questions-file-columns = first e second, cada uma com o número ou nome de um objeto, e, opcionalmente, question
choices-file = Escolhas
choices-file-columns = Opcionalmente person, depois uma coluna por pergunta, como q1: 1 para o primeiro objeto e 0 para o segundo
found =
    Dados lidos: { $people ->
        [1] { $people } pessoa
       *[other] { $people } pessoas
    }, { $questions ->
        [1] { $questions } pergunta
       *[other] { $questions } perguntas
    } e { $cues ->
        [1] { $cues } atributo
       *[other] { $cues } atributos
    }.
none-splits = Nenhuma pergunta distingue parar cedo de continuar
some-split =
    { $questions ->
        [1] Só a pergunta à direita distingue parar cedo de continuar
       *[other] Só as { $questions } perguntas à direita distinguem parar cedo de continuar
    }
favoured-simulated = Nestas escolhas simuladas, a evidência favorece { $model }.
level-simulated = Nestas escolhas simuladas, { $models } empatam em evidência.
favoured = Nestas escolhas, a evidência favorece { $model }.
level = Nestas escolhas, { $models } empatam em evidência.
class-answered =
    { $students ->
        [1] Há respostas de { $students } aluno às { $questions } perguntas.
       *[other] Há respostas de { $students } alunos às { $questions } perguntas.
    }
