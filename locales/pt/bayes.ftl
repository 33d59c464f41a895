page-title = Regra de Bayes
page-question = Em que acreditar agora?
help-idea = A regra de Bayes diz quanto a evidência deve mudar sua opinião.
help-use = Dê um palpite e depois conte os táxis na figura. Na segunda parte, você pode usar suas próprias hipóteses.
icon-columns-cabs = Táxis
icon-columns-would-get-this = Teriam este relato
icon-columns-would-not = Não teriam
cabs = 1.000 táxis
impossible-cab = Nenhum táxi teria este relato, por isso não há resposta.
green = Verde
blue = Azul
add-witness = Mais uma testemunha
remove-witness = Remover uma
cab-question = Qual é a probabilidade de o táxi ser azul?
cab-suggestion = Torne os táxis azuis mais comuns. Por que a resposta muda, se a testemunha não melhorou?
base-rate = Táxis azuis, %
accuracy = Quanto uma testemunha acerta, %
cab-working = A maioria responde com a acurácia da testemunha e esquece como os táxis azuis são raros. É a negligência da taxa-base. Os táxis verdes tomados por azuis podem ser mais numerosos que os azuis vistos corretamente.
cab-source = O problema do táxi, de Kahneman e Tversky, cuja resposta é 41%.
your-chance = Sua resposta, em %
coin = A moeda
own-subject = O que é verdade
fair = Honesta
bent = Viciada
two-headed = De duas caras
heads = Cara
tails = Coroa
rescale = Normalizar
needs-a-chance = Digite uma probabilidade de 0 a 1, ou uma porcentagem como 15%.
to-table = Usar esta crença numa tabela de atributos
take-back = Retirar a última
clear = Limpar
own-question = Em que acreditar depois do que você viu?
hypotheses = As hipóteses e suas prioris
own-situation = Uma destas hipóteses é verdadeira. O que você vê dá pistas de qual.
own-suggestion = Toque num botão para cada coisa que vir e observe a crença mudar.
likelihoods = O que se pode ver, e com que probabilidade
type-run = Digitar ou colar muitas observações
own-working = Cada priori é multiplicada pela verossimilhança de cada observação, e os resultados são normalizados para somar 1. Isso supõe que as observações são independentes, dada a hipótese.
path-title = A crença após cada observação
observations = Observações
chance = Probabilidade
beliefs = Crenças
prior = Priori
belief-columns-hypothesis = Hipótese
belief-columns-posterior = Posteriori
rounded = Números arredondados podem não somar 100%.
add-hypothesis = Adicionar hipótese
add-kind = Adicionar observação
run = Os números das observações, separados por espaços
related-cues = Esta tabela tem atributos relacionados, e todos precisam seguir curvas normais. Escolha outra.
add-cue = Adicionar como atributo
to-table-help = Uma cópia da tabela ganha um novo atributo, com suas hipóteses como valores e esta crença como priori.
cue-name = Nome do atributo
parts-cab = O táxi
parts-own = Suas hipóteses
terms-prior = priori
terms-likelihood = verossimilhança
terms-marginal = verossimilhança marginal
terms-posterior = posteriori
under = menos de { $chance }
over = mais de { $chance }
icons-title =
    { $blue ->
        [1] Dos { $fitting } táxis que teriam este relato, { $blue } é azul
       *[other] Dos { $fitting } táxis que teriam este relato, { $blue } são azuis
    }
rough-posterior-line = Posteriori: { $chance }, o que não se pode mostrar com táxis inteiros.
prior-line =
    { $blue ->
        [1] Priori: { $blue } de 1.000 táxis é azul (quadrados).
       *[other] Priori: { $blue } de 1.000 táxis são azuis (quadrados).
    }
likelihood-line =
    { $fitting ->
        [1] Verossimilhança: { $fitting } desses { $blue } teria este relato (preenchido).
       *[other] Verossimilhança: { $fitting } desses { $blue } teriam este relato (preenchidos).
    }
marginal-line =
    { $fitting ->
        [1] Verossimilhança marginal: { $fitting } de todos os 1.000 o teria.
       *[other] Verossimilhança marginal: { $fitting } de todos os 1.000 o teriam.
    }
posterior-line =
    { $blue ->
        [1] Posteriori: { $blue } desses { $fitting } é azul.
       *[other] Posteriori: { $blue } desses { $fitting } são azuis.
    }
said = Sua primeira resposta foi { $guess }%.
cab-finding = A probabilidade de o táxi ser azul é de { $chance }.
without-base-rate = Ignorar quantos táxis são azuis daria { $chance }.
witness = A testemunha { $number } diz
witnesses =
    { $blue ->
        [1] De { $count } testemunhas independentes, cada uma acertando { $accuracy } das vezes, { $blue } diz azul.
       *[other] De { $count } testemunhas independentes, cada uma acertando { $accuracy } das vezes, { $blue } dizem azul.
    }
story = Um táxi se envolveu num acidente à noite. Nesta cidade, { $share } dos táxis são azuis, e os demais são verdes.
bad-sum = As prioris somam { $total }, mas deveriam somar 1.
unlisted = Se a hipótese “{ $hypothesis }” for verdadeira, as probabilidades das observações somam só { $total }. O resto vai para algo fora da lista.
impossible = A observação { $number }, “{ $name }”, é impossível: nenhuma hipótese restante a admite.
saw = Vi: { $name }
tie =
    { $seen ->
        [1] Após { $seen } observação, há empate: { $names } têm { $chance } cada.
       *[other] Após { $seen } observações, há empate: { $names } têm { $chance } cada.
    }
leader =
    { $seen ->
        [1] Após { $seen } observação, a hipótese mais provável é { $name }, com { $chance }.
       *[other] Após { $seen } observações, a hipótese mais provável é { $name }, com { $chance }.
    }
remove = Remover { $name }
hypothesis = Hipótese { $number }
prior-of = de { $name }
if-true = Se { $name }
chance-of = probabilidade de { $name }
kind = Observação { $number }
bad-run = Digite até 2.000 números inteiros de 1 a { $kinds }.
table-note = Os valores habituais de { $cue } vêm da regra de Bayes. Confira qual deles é melhor.
times-seen = { $times } × { $name }
seen-so-far = Visto até agora: { $list }.
hardly-any-fit = Quase nenhum de 1.000 táxis teria este relato
about-so-many-fit =
    { $fitting ->
        [1] Cerca de { $fitting } em 1.000 táxis teria este relato
       *[other] Cerca de { $fitting } em 1.000 táxis teriam este relato
    }
witness-says-blue = Uma testemunha que acerta { $accuracy } das vezes diz que ele era azul.
witness-says-green = Uma testemunha que acerta { $accuracy } das vezes diz que ele era verde.
too-likely = Se a hipótese “{ $hypothesis }” for verdadeira, as probabilidades das observações somam { $total }. Só se vê uma de cada vez, então faça-as somar 1 ou menos em “{ $heading }”.
