enter-zero-or-more = Digite um número igual ou maior que 0.
enter-above-zero = Digite um número maior que 0.
enter-within = Digite um número de { $min } a { $max }.
enter-chance = Digite uma probabilidade acima de 0% e abaixo de 100%.
extreme-size = Isto é grande ou pequeno demais para calcular. Use outras unidades.
setting-negative = Um destes números é negativo, mas deve ser 0 ou mais.
setting-not-positive = Um destes números deve ser maior que 0, mas não é.
setting-out-of-range = Um destes números está fora do seu intervalo, que vai de { $min } a { $max }.
setting-not-a-chance = Uma destas probabilidades deve ficar acima de 0% e abaixo de 100%, mas não fica.
setting-extreme = Um destes números é grande ou pequeno demais para calcular. Use outras unidades.
unusable = Isto não pode ser usado (detalhe técnico: { $detail }).
entries-at-least =
    { $min ->
        [1] A lista precisa de pelo menos { $min } item.
       *[other] A lista precisa de pelo menos { $min } itens.
    }
entries-at-most = A lista aceita no máximo { $max } itens.
entries-within = A lista precisa ter de { $min } a { $max } itens.
entries-exactly =
    { $expected ->
        [1] A lista precisa de { $expected } item, mas tem { $found }.
       *[other] A lista precisa de { $expected } itens, mas tem { $found }.
    }
levels-within = Digite de { $min } a { $max } níveis.
words-within = Digite de { $min } a { $max } palavras.
cells-within = Isto funciona com { $min } a { $max } células.
cells-at-most = Isto funciona com no máximo { $max } células.
answers-at-most = Uma tabela aceita no máximo { $max } respostas sobre o que importa.
changes-at-most = Um cenário aceita no máximo { $max } mudanças.
look-ups-at-most = Uma tabela aceita no máximo { $max } consultas.
rounds-at-most = Uma tabela aceita no máximo { $max } rodadas anteriores.
what-ifs-at-most = Uma tabela aceita no máximo { $max } cenários.
people-limit = A tabela não pode ter este número de pessoas.
option-count = Uma tabela tem de 2 a 1.000 opções.
cue-count = Uma tabela tem de 1 a 200 atributos.
no-weight = Pelo menos um atributo precisa de peso maior que 0.
empty-range = O valor máximo deve ser maior que o mínimo.
needs-bell-curve = Atributos relacionados e leituras com ruído exigem uma curva normal para os valores habituais do atributo.
repeated-word = Cada palavra só pode aparecer uma vez.
no-limit = Digite um limite inferior, um superior ou ambos.
crossed-limits = O limite superior não pode ficar abaixo do inferior.
no-word-within-limits = Os limites devem admitir pelo menos uma das palavras do atributo.
no-likely-level = Pelo menos um nível precisa de chance maior que 0.
impossible-correlation = Estas correlações não podem valer todas ao mesmo tempo. Aproxime uma delas de 0.
correlation-out-of-range = Uma correlação deve ir de −1 a 1.
too-large-to-relate = Esta tabela é grande demais para ter atributos relacionados e pesos em aberto ao mesmo tempo.
cue-against-itself = Escolha dois atributos diferentes.
cue-adds-no-worth = Escolha um atributo que conte para a pontuação das opções.
already-in-total = Este atributo já está num total.
zero-times = Uma parte de um total não pode contar 0 vezes.
needs-numbers = Isto exige um atributo numérico.
not-in-total = Isto exige um atributo que faça parte de um total.
validities-pick-one = As validades só podem escolher uma opção, não várias.
validities-ignore-totals = As validades tratam cada atributo isoladamente, por isso não avaliam um requisito sobre um total.
no-validity = Pelo menos um atributo precisa de validade.
open-weights = Isto exige pesos fixos.
same-strategies = Escolha duas estratégias diferentes.
contradiction = Assim, não haveria pesos compatíveis com todas as suas respostas. Retire uma em “O que importa”.
no-such-column = Os casos não têm nenhuma coluna chamada “{ $column }”.
repeated-cue = Cada atributo deve ser uma coluna própria, diferente da do resultado.
case-cue-count = Escolha de 1 a 200 colunas como atributos, além do resultado.
too-many-cues-for-contest = O torneio aceita no máximo 40 atributos. Deixe alguns de fora.
too-few-to-hold-out = Isto exige { $needed } linhas ou mais, pois metade fica reservada.
too-few-outcomes = Isto exige 3 linhas ou mais com valor em “{ $column }”.
too-few-complete-rows = Isto exige 3 linhas ou mais com valor em todos os atributos, e nem todas com o mesmo resultado.
constant-outcome = O resultado deve variar, mas “{ $column }” é igual em todas as linhas.
no-cue-varies = Pelo menos um atributo deve variar nas linhas de treino.
holds-numbers = “{ $column }” contém números, mas isto exige palavras.
holds-words = “{ $column }” contém palavras, mas isto exige números.
unordered = “{ $column }” contém palavras sem ordem. Ordene-as ou deixe a coluna de fora.
bad-order = A ordem de “{ $column }” deve listar cada palavra uma vez, e no máximo 1.000 palavras.
word-not-in-order = Na ordem de “{ $column }” falta “{ $word }”.
blank-outcome = O resultado deve ter duas classes, mas “{ $column }” está em branco.
too-many-classes = O resultado deve ter só duas classes, mas “{ $column }” tem { $count }: { $classes }.
too-many-classes-to-list = O resultado deve ter só duas classes, mas “{ $column }” tem { $count }, como { $classes }.
no-signal = Escolha qual classe de “{ $column }” é o sinal.
neither-train-nor-test = A coluna que divide os casos deve ter “train” ou “test” em todas as linhas, mas o caso { $case } tem “{ $word }”.
one-class-in-training = A divisão deve deixar as duas classes nas linhas de treino.
node-count = Uma árvore precisa ter de 1 a { $most } perguntas.
too-deep-for-exact-search =
    { $most ->
        [1] Com estes atributos, a busca exata só chega a { $most } pergunta. Deixe alguns de fora para ir mais fundo.
       *[other] Com estes atributos, a busca exata só chega a { $most } perguntas. Deixe alguns de fora para ir mais fundo.
    }
too-many-steps = Isto exigiria passos demais. Encurte o limite de tempo ou alongue o passo de tempo.
too-long-to-simulate = A simulação demoraria demais. Use menos ensaios ou configurações que decidam mais cedo.
start-outside-bounds = O início deve ficar entre as barreiras.
threshold-far-from-noise = O limiar não pode ser mais de um milhão de vezes maior ou menor que o ruído.
drift-too-strong = A deriva é forte demais para este ruído e este limiar. Reduza-a ou aumente o ruído.
leak-too-strong = O vazamento é forte demais para as outras configurações. Aproxime-o de 0.
no-wait = A espera deve ser maior que 0 se não houver nenhuma outra.
accuracy-out-of-range = A acurácia deve ficar acima de 50% e abaixo de 100%.
error-rates-too-high = As taxas de omissões e de alarmes falsos devem somar menos de 100%; senão, bastaria responder ao acaso.
bad-history = O histórico precisa de pelo menos uma repetição ou alternância.
validity-out-of-range = A validade deve ser de pelo menos 0,5 e menor que 1. Inverta o atributo que ficar abaixo de 0,5.
too-many-states = O passo é pequeno demais para calcular. Aumente-o.
no-prior = Cada priori deve ser 0 ou mais, e pelo menos uma deve ser maior que 0.
impossible-evidence = Esta evidência é impossível: nenhuma hipótese ainda em jogo a admite.
beyond-known-totals = O valor até agora não pode passar do maior total conhecido.
prediction-too-large = Com esta priori, a previsão é grande demais para calcular. Digite um valor menor em “Até agora”.
extreme-count = Uma contagem é negativa, ou grande ou pequena demais para calcular.
no-trials = Cada linha precisa de pelo menos uma contagem maior que 0.
unused-response = Não é possível comparar as tabelas enquanto uma tiver uma resposta que ninguém deu.
no-estimate = Pelo menos uma tabela deve permitir, sozinha, uma estimativa.
fit-does-not-settle = Estas contagens são extremas demais: o ajuste não converge.
no-sensitivity = Para haver um melhor critério, a sensibilidade deve ser maior que 0 e no máximo 100.
costs-out-of-order = Os custos devem subir conforme a resposta se afasta da verdade.
no-weighted-goal = Pelo menos um objetivo precisa de peso maior que 0.
one-sided-goals = Os atributos devem incluir um local e um global que tenham peso.
alarm-scale-too-low = A escala do alarme deve ser maior que 1.
doubt-overflows = O fator de desconto deve ser maior: com estas leituras, a dúvida cresce sem limite.
same-levels = Os níveis não podem ser todos iguais.
no-study-weight = Os pesos não podem ser todos 0.
too-many-tasks-to-count = Isto exige duas opções e poucos atributos e níveis, para que se possam contar todas as tarefas.
too-many-scores = Há pontuações possíveis demais para listar. Use menos atributos.
no-answer = As escolhas devem ter pelo menos uma resposta.
same-option-names = As opções devem ter nomes diferentes.
ends-too-close = Os extremos de um atributo devem ficar mais afastados.
broken-link = Este link está cortado ou danificado. Peça-o de novo e copie-o inteiro.
document-too-large = Descompactado, isto passa de 20 MB, que é o limite.
newer-format = Isto foi salvo na versão { $version } do formato, por um nextcue mais novo. Recarregue a página para atualizar, ou abra-o onde foi criado.
unknown-page = Este nextcue não tem nenhuma página chamada “{ $page }”. Recarregue a página para atualizar.
unknown-example = Este nextcue não tem nenhum exemplo chamado “{ $example }”.
damaged = Isto está danificado ou não é do nextcue (detalhe técnico: { $detail }).
work-unchanged = Seu trabalho não mudou.
