page-title = Árvores
page-question = Poucas perguntas bastam para julgar um caso?
help-read-a-fast = Leia uma árvore rápida e frugal de cima para baixo e pare na primeira resposta que leva a uma decisão.
help-the-tree-learns = “A árvore” aprende com casos passados, que podem ser os seus. “Um caso” guia você pelas perguntas.
contraception = Uso de contraceptivos, com os pontos de corte publicados
contraception-credit = Contagens de 1.473 mulheres, da pesquisa indonésia de 1987: Tjen-Sien Lim, UCI Machine Learning Repository (CC BY 4.0).
noise-class = Ruído
signal-class = Sinal
use-data = Construir uma árvore com dados
from-data = Uma árvore a partir de dados
data = Dados
source = Martignon, Katsikopoulos e Woike 2008; Phillips, Neth, Woike e Gaissmaier 2017 (FFTrees); Canellas 2017. As regras para incógnitas e a busca exata são nossas.
signal = Qual classe é o sinal, a que se quer detectar?
choose = Escolha
method = Método
most-nodes = Máximo de perguntas (nós)
held-out = Linhas reservadas, %
at-unknown = Diante de uma incógnita
building = Como é construída
costs = Custos
by-cost = Escolher a árvore de menor custo
cost = custo
miss = Uma omissão
false-alarm = Um alarme falso
cue-costs = Digite o custo de cada atributo na mesma unidade. A busca exata usa-os para construir a árvore, e os outros métodos, só para escolher uma.
picture-columns-question = Pergunta
picture-columns-answer = Resposta
picture-columns-decision = Decisão
tally-columns-right = Certos
tally-columns-wrong = Errados
tree = A árvore
up = Subir
down = Descer
remove = Remover
edit = Mudar a árvore
add = Adicionar nó
set-by-hand = Esta árvore foi montada à mão.
rebuild = Construir uma com os dados
node-exit = Saída
cue = Atributo
holds = Contém
cutoff = Ponto de corte
no-counts = A árvore. Como não há casos aqui, não tem contagens
in-words = A árvore em palavras
candidates = Escolher entre as candidatas
stress = Quando os atributos são mal lidos ou faltam
each-cue = Cada atributo sozinho
question = Poucas perguntas bastam para julgar um caso?
suggestion = Permita só uma pergunta. Quanta acurácia se perde?
own-suggestion = Em “Mudar a árvore”, inverta uma saída. Que erro fica mais comum?
situation = Uma enfermeira precisa separar pacientes em duas classes, depressa e de memória. Uma árvore rápida e frugal faz poucas perguntas, e cada uma pode encerrar a decisão.
working-every-question-has = Toda pergunta tem uma saída. A acurácia balanceada conta sinal e ruído por igual, e a frugalidade é o número médio de perguntas feitas.
working-d-comes-from = O d′ vem da taxa de acertos e da de alarmes falsos. Se uma contagem é 0, soma-se 0,25 a cada uma das quatro. Uma incógnita no último nó dá a classe mais comum.
working-a-tree-looks = Uma árvore parece boa demais nas linhas de treino, sobretudo após uma busca exata. Julgue-a pelas linhas reservadas, a menos que também a tenha ajustado a elas.
not-available = indisponível
detection-title = As contagens de uma árvore
open-detection = Abrir estas contagens na detecção de sinais
balanced-accuracy = Acurácia balanceada
hits = Acertos
misses = Omissões
false-alarms = Alarmes falsos
correct-rejections = Rejeições corretas
d-prime = d′
frugality = Frugalidade
undecided = Sem decisão
cost-of-case = Custo por caso
results = Resultados
figure = Medida
training-rows = Linhas de treino
held-out-rows = Linhas reservadas
regression-held-out = Regressão, nas reservadas
roc-title = Mais saídas para sinal captam mais sinais e dão mais alarmes falsos
false-alarm-rate = Taxa de alarmes falsos no treino
hit-rate = Taxa de acertos no treino
built-trees = Candidatas
regression = Regressão logística
on-show = Em exibição
own-tree = Sua árvore
show = Mostrar
candidate-table = A acurácia balanceada das candidatas
candidate-columns-tree = Árvore
candidate-columns-nodes = Nós
candidate-columns-training = Treino
candidate-columns-held-out = Reservadas
candidate-columns-frugality = Frugalidade
cost-column = Custo
misread = Quando as respostas são mal lidas
misread-chance = Chance de cada resposta estar errada
missing = Quando faltam valores
missing-chance = Chance de cada valor ser desconhecido
stress-help = São médias exatas, nas linhas reservadas, se houver. Cada leitura falha de modo independente.
split-columns-best-test = Melhor teste do sinal
split-columns-balanced-accuracy = Acurácia balanceada
split-columns-known-in = Conhecido em
new-case = Novo caso
path = O caminho deste caso pela árvore
walk-question = O que é preciso perguntar sobre este caso?
walk-situation = Você ainda não sabe nada sobre este caso. A árvore indica o próximo fato de que precisa.
walk-suggestion = Responda até a árvore decidir. Depois responda de outro modo num novo caso.
walk-working = A árvore só pede valores que podem importar. Se você não conseguir descobrir um, ela segue a configuração “Diante de uma incógnita”.
pass-over = Não consigo descobrir
passed-over = Inacessível
unknown = Desconhecido
something-else = Outra coisa
score = Pontuação
states = Estados
state-counts-two = Dois
state-counts-three = Três
threshold = Limiar
linear-question = Uma árvore é mesmo tão diferente de uma soma?
linear-situation = Uma árvore para cedo e não soma nada. Mas suponha que cada pergunta pesasse mais que todas as seguintes juntas.
weights = Pesos
weight-columns-question = Pergunta
weight-columns-answer-that-counts = Resposta que conta
weight-columns-weight = Peso
scores = Pontuações
linear-working-each-weight-is = Cada peso é um quarto do anterior, por isso as respostas seguintes nunca superam uma anterior. O limiar soma os pesos do último nó e dos nós com saída para ruído. Inverter uma saída só move o limiar.
linear-working-an-unknown-that = Uma incógnita que pontua ½ toma a saída do seu nó ou, no último nó, dá ruído.
chance = Chance de ser a melhor
find-out = Descobrir
back = Voltar
open-table = Abrir na tabela de atributos
cascade-title = Uma rodada da cascata
cascade-note = Cada atributo é o veredito de uma árvore sobre um imóvel fictício.
cascade-question = Como julgar, decidir e agir se realimentam?
cascade-situation = Três árvores julgam três imóveis fictícios, e os vereditos preenchem uma tabela de atributos. Se falta um fato a uma árvore, a célula dela fica desconhecida.
verdicts = Vereditos
facts = Fatos
cascade-source = Canellas 2017 esboça cascatas assim, sem resultados. Esta é ilustração nossa e dá 50% de chance a cada veredito em aberto.
parts-tree = A árvore
parts-walk = Um caso
parts-linear = Como soma
parts-cascade = Cascata
methods-ifan = Ordenar os atributos uma vez (ifan)
methods-dfan = Ordená-los em cada nó (dfan)
methods-max = O mais válido primeiro (max)
methods-zigzag = Alternar as saídas (zigzag)
methods-exact = Busca exata do melhor ajuste
unknowns-skip = Passar ao nó seguinte
unknowns-exit = Tomar a saída do nó
unknowns-ask = Parar sem decidir
no = Não
yes = Sim
holds-yes-or-no = Sim ou não
holds-number = Um número
split-column = A coluna { $column } diz quais linhas são reservadas.
otherwise = Caso contrário, “{ $name }”.
tally =
    { $right ->
        [1] { $right } certo
       *[other] { $right } certos
    }, { $wrong ->
        [1] { $wrong } errado
       *[other] { $wrong } errados
    }
new-question = Pergunta { $number }
remove-node = Remover o nó { $number }
points-to = Aponta para “{ $name }”
held-out-finding =
    { $rows ->
        [1] Em { $rows } linha reservada, esta árvore tem acurácia balanceada de { $accuracy }, com { $questions } perguntas em média.
       *[other] Em { $rows } linhas reservadas, esta árvore tem acurácia balanceada de { $accuracy }, com { $questions } perguntas em média.
    }
fitted-finding = Nas { $rows } linhas de treino, esta árvore tem acurácia balanceada de { $accuracy }, com { $questions } perguntas em média.
rival-finding = A regressão logística com todos os atributos tem { $accuracy }.
held-out-title =
    { $rows ->
        [1] Por onde { $rows } linha reservada sai da árvore
       *[other] Por onde as { $rows } linhas reservadas saem da árvore
    }
fitted-title = Por onde as { $rows } linhas saem da árvore
candidate = Árvore { $number }
known-in = { $known } de { $rows }
decided =
    { $count ->
        [1] Decida “{ $name }”. A árvore usou { $asked } de { $count } pergunta.
       *[other] Decida “{ $name }”. A árvore usou { $asked } das suas { $count } perguntas.
    }
needs = Descubra agora “{ $cue }”.
needs-or-skip = Descubra agora “{ $cue }”. Se não conseguir, a árvore diz “{ $name }”.
stopped = Sem “{ $cue }”, o caso fica sem decisão, pois esta árvore para diante de uma incógnita.
guess-needs-file = Sem “{ $cue }”, as perguntas acabam. Abra o arquivo de novo para ver o melhor palpite.
guessed = Sem “{ $cue }”, as perguntas acabam, e “{ $name }” é só um palpite.
scores-title =
    { $nodes ->
        [1] Com um terceiro estado para a incógnita, { $nodes } nó dá { $three } pontuações em vez de { $two }
       *[other] Com um terceiro estado para a incógnita, { $nodes } nós dão { $three } pontuações em vez de { $two }
    }
linear-finding = Não. Some os pesos das respostas que apontam para “{ $name }”. A árvore diz “{ $name }” exatamente quando essa soma é de pelo menos { $threshold }.
new-fact = { $value } (novo)
judgment = { $name }, peso { $weight }
cascade-next = Rodada { $round }: o que mais importa é o veredito “{ $verdict }” para { $option }, então descubra “{ $fact }”.
cascade-end = Rodada { $round }: escolha { $option }. Foi preciso descobrir { $looks } dos { $hidden } fatos desconhecidos.
other-than = Não { $class }
op-above = Acima
op-at-most = No máximo
ask-whether = { $cue }?
ask-among = { $cue } é { $words }?
ask-above = { $cue } acima de { $cutoff }?
ask-at-most = { $cue } no máximo { $cutoff }?
numbered-node = { $number }. { $question }
question-and-answer = { $question } { $answer }
rule-if-yes = Se sim, decida “{ $name }”.
rule-if-no = Se não, decida “{ $name }”.
exit-if-yes = Se sim: { $name }
exit-if-no = Se não: { $name }
