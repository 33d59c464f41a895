page-title = Prática
page-question = Que estratégia você usa?
help-choose-between-pairs = Escolha entre pares de opções com alguns valores desconhecidos.
help-at-the-end = No fim, você vê que estratégia melhor explica suas escolhas. Pode pausar a qualquer momento.
source = O experimento é de Canellas 2017, com 30 pessoas. As tarefas exatas não foram publicadas, por isso estas seguem o mesmo desenho. Os imóveis, a compra e o ajuste são nossos.
how-cues-count = Atributos de maior peso contam mais. Cada um tem quatro valores igualmente espaçados e equiprováveis.
start = Começar
buying-question = Você sabe o que vale a pena descobrir?
question = Que estratégia você usa?
cues = Os atributos
cue = Atributo
weight = Peso
design = As tarefas cobrem as 13 combinações de desequilíbrio de opções e equilíbrio de atributos com 2, 4, 6 ou 8 células conhecidas. A menos que você compre células, tratar as incógnitas como a média sempre dá a resposta certa. Tratá-las como o melhor ou o pior valor engana em cerca de um terço das tarefas. Suas respostas ficam neste aparelho, e você pode continuar depois.
start-again = Recomeçar
another-run = Outra sessão
marked-cells = Células que uma regra indica
ask-estimates = Pedir uma estimativa de cada incógnita
class-help = Toque em Compartilhar, depois em Lição e em “Transformar em exercício”. Todos recebem estas configurações e as mesmas tarefas, e entregam um código no fim.
share-to-hand-in = Para entregar esta sessão, toque em Compartilhar e envie o link.
open-earlier = Mostrar os resultados
trial-file-button = CSV: uma linha por tarefa
trial-file-tasks = Tarefas
kind = Em cada tarefa
price = Preço de uma célula, em pontos
length = Tarefas
story = Enredo
stories-flats = Imóveis
stories-naval-defence = Defesa naval
stories-your-own = O seu
own-question = Pergunta
own-options-first-option = Primeira opção
own-options-second-option = Segunda opção
own-losing-end = Palavra para o extremo que perde
own-winning-end = Palavra para o extremo que vence
time-limit = Limite de tempo
feedback = Mostrar a resposta certa após cada tarefa
for-a-class = Para uma turma
pause = Pausar
estimate-first = Estime cada incógnita e depois escolha.
acquire-note = Uma regra prática descobriria uma célula com ★.
restrict-note = Uma regra prática ignoraria uma célula com ★.
buy = Comprar
out-of-time = O tempo acabou.
right = Certo.
wrong = Errado.
next = Próxima tarefa
see-results = Ver seus resultados
fit-working-each-of-the = Cada uma das 12 candidatas junta uma estratégia a um modo de preencher as incógnitas. Supomos que você segue uma delas e comete deslizes em menos da metade das vezes. Com menos de umas 50 tarefas, várias costumam se ajustar, então compare as chances.
fit-working-the-weights-and = Os pesos e a estimativa vêm de uma regressão logística das escolhas sobre os valores conhecidos e sobre quais eram desconhecidos. Esgotar o tempo conta como erro. Nossos tempos são medianas.
own-strategies = A chance de você ter usado cada estratégia
class-strategies = A proporção estimada da turma que usou cada estratégia
candidate-columns-strategy = Estratégia
candidate-columns-chance = Chance
candidate-columns-choices-that-match = Escolhas compatíveis
strategies = Estratégias
weights-title = Quanto cada atributo influiu nas escolhas, ± um erro padrão
log-odds = Log-odds por dp
true-weights = Pesos reais, em escala
fitted = Ajustados
weights = Pesos
percent-right = % de acerto
seconds = Segundos
published = Publicado
the-class = A turma
buying = Compras
buying-columns-who = Quem
buying-columns-points = Pontos
buying-columns-cells = Células
buying-columns-right = Certas
buying-columns-lead = Sua vantagem
buying-help = OI-A compra até as duas opções serem igualmente conhecidas, e CB-A, até nenhum atributo ser conhecido só pela metade, começando pelo de maior peso. Depois, todos os rivais escolhem por soma ponderada. As vantagens vêm com ± um erro padrão.
unlucky-advice = Aqui, não comprar nada superou a recomendação por sorte. A recomendação compensa em média, não todas as vezes.
class-question = Que estratégias a turma usa?
option-imbalance = O desequilíbrio de opções é quantos valores a mais se conheciam de uma opção do que da outra.
cue-balance = O equilíbrio de atributos é quantos atributos eram conhecidos nas duas.
kinds-choose = Escolher
kinds-buy = Comprar células e escolher
buyers-person = Você
buyers-advice = A recomendação
buyers-oi-acquire = OI-A
buyers-cb-acquire = CB-A
buyers-nothing = Não comprar nada
buyers-everything = Comprar tudo
brief = Você verá { $count } pares, cada um com alguns valores desconhecidos.
buying-brief = Você ganha a pontuação da sua escolha, de 20 a 80 pontos. Descobrir um valor custa { $price }.
timed-brief =
    { $seconds ->
        [1] Você tem { $seconds } segundo para cada par.
       *[other] Você tem { $seconds } segundos para cada par.
    }
resume = Continuar na tarefa { $task }
progress = Tarefa { $task } de { $count }
cue-facts = peso { $weight } · { $worst } a { $best }
scores = { $option } pontua { $best } contra { $other }.
fitted-estimate = Uma incógnita contou como { $mean } (erro padrão { $error }), sendo −1,3 o pior valor, 0 a média e +1,3 o melhor.
stated-estimate = A média das estimativas declaradas foi { $mean }, numa escala de 20 a 80. A média real é 50.
map-caption =
    { $fewest ->
        [1] Os números publicados estão entre parênteses. A menor célula aqui tem { $fewest } tarefa.
       *[other] Os números publicados estão entre parênteses. A menor célula aqui tem { $fewest } tarefas.
    }
buying-finding = Cada tarefa rendeu em média { $points } pontos, com { $cells } células compradas. A recomendação bayesiana rendeu { $advice } nas mesmas tarefas, com { $advice_cells }.
all-tasks = Todas as { $tasks }
no-time-limit = Nenhum
in-seconds = { $seconds } s
unknown-as-average = { $strategy }, incógnita como média
unknown-as-best = { $strategy }, incógnita como melhor
unknown-as-worst = { $strategy }, incógnita como pior
unknown-as-not-good = { $strategy }, incógnita como não boa
own-accuracy =
    { $tasks ->
        [1] Você acertou { $accuracy } de { $tasks } tarefa.
       *[other] Você acertou { $accuracy } de { $tasks } tarefas.
    }
likeliest-strategy = Sua estratégia mais provável é “{ $name }” ({ $chance } de chance).
likeliest-strategies = Suas escolhas combinam igualmente com { $names } ({ $chance } de chance cada).
class-accuracy = Estas { $people } pessoas acertaram { $accuracy } das tarefas (erro padrão { $error }).
commonest-strategy = A estratégia mais comum é “{ $name }”: estima-se que seja a de { $share } delas.
commonest-strategies = As estratégias mais comuns são { $names }, com uma estimativa de { $share } cada.
right-by-imbalance = % de acerto, por desequilíbrio de opções
right-by-balance = % de acerto, por equilíbrio de atributos
seconds-by-imbalance = Segundos, por desequilíbrio de opções
seconds-by-balance = Segundos, por equilíbrio de atributos
earlier-class =
    { $runs ->
        [1] Isto contém { $runs } entrega de uma turma.
       *[other] Isto contém { $runs } entregas de uma turma.
    }
condition = { $kind }: { $tasks } tarefas, semente { $seed }, { $seconds } s.
flats-question = Qual imóvel é melhor?
flat-a = Imóvel A
flat-b = Imóvel B
rent-with-unit = Aluguel, €
commute-with-unit = Trajeto, min
flat-size-with-unit = Área, m²
noise-with-unit = Barulho, dB
rent = Aluguel
commute = Trajeto
flat-size = Área
noise = Barulho
flats-worst = Pior
flats-best = Melhor
naval-question = Qual alvo é mais perigoso?
target-a = Alvo A
target-b = Alvo B
speed-with-unit = Velocidade, kt
distance-with-unit = Distância, nmi
altitude-with-unit = Altitude, ft
target-size-with-unit = Tamanho, m²
speed = Velocidade
distance = Distância
altitude = Altitude
target-size = Tamanho
naval-safest = Mais seguro
naval-most-dangerous = Mais perigoso
speed-unknown = veloc.?
distance-unknown = dist.?
altitude-unknown = altitude?
size-unknown = tamanho?
numbered-cue = Atributo { $number }
cue-with-weight = Atributo { $number }, com peso { $weight }
values-shown = Os alunos veem { $values }.
marking-none = Deixar como estão
marking-highlight = Destacar as de { $rule }
marking-hide = Ocultar as de { $rule }
buy-cell = Comprar { $cell }
