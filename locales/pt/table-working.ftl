arithmetic = As contas
total = Total
tie-break = Nenhuma opção chegou sozinha a dois pontos, então take-the-best decide, o que é um acréscimo nosso.
only-top = Aparecem as { $shown } de maior total. A tabela indica a pontuação de cada célula.
sign-not-good = não bom
sign-good = bom
sign-good-enough = bom o bastante
sign-middling = ½, médio
idea-weighted-additive = A soma ponderada multiplica a pontuação de cada valor pelo peso do atributo e escolhe o maior total.
idea-equal-weights = A estratégia de pesos iguais soma as pontuações como se todos os atributos importassem igualmente.
idea-tallying = A contagem simples escolhe a opção com mais valores bons.
idea-take-two = Take-two é uma heurística. Percorre os atributos por ordem de peso e escolhe a primeira opção que é boa em dois que distinguem as opções.
idea-take-the-best = Take-the-best é uma heurística. Fica com as opções que são boas no atributo mais importante e só continua se houver empate.
idea-elimination = A eliminação por aspectos é uma heurística. Percorre os atributos por ordem de peso e elimina as opções que ficam aquém, até sobrar uma.
idea-satisficing = Satisficing é uma heurística. Fica com a primeira opção que é boa o bastante em todos os atributos que contam.
idea-own = Sua estratégia segue as configurações de “Monte sua estratégia”.
scores-by-standard = Um valor é bom o bastante (✓), a menos que seja pior que o ponto de corte do atributo.
scores-by-how-much = Um valor habitual pontua 0; um passo melhor, +1; e um passo pior, −1. O passo é a quantidade em “A cada” do atributo ou, na falta dela, um desvio padrão.
scores-good-or-not = Um valor é bom (✓) se supera o ponto de corte do atributo.
scores-three-ways = Um valor pontua 1 se supera o ponto de corte do atributo, ½ se empata e 0 nos outros casos.
unknown-is-average = Uma incógnita conta como a média.
unknown-is-best = Uma incógnita conta como o melhor valor.
unknown-is-worst = Uma incógnita conta como o pior valor.
unknown-is-zero = Uma incógnita pontua 0.
unknown-is-not-good = Uma incógnita conta como não boa.
combines-in-order = Ela percorre os atributos por ordem de peso, eliminando as opções que ficam para trás.
combines-equally = Ela soma as pontuações.
combines-by-weight = Ela soma peso × pontuação.
needed-all = Precisou de todas as { $all } células.
needed-some = Precisou de { $read } das { $all } células.
all-fail-a-must = Todas as opções descumprem algum requisito.
most-good-cues =
    { $good ->
        [1] { $option } fica à frente, com { $good } atributo bom.
       *[other] { $option } fica à frente, com { $good } atributos bons.
    }
tie-in-good-cues =
    { $good ->
        [1] Empate: na contagem simples, { $options } têm { $good } atributo bom cada.
       *[other] Empate: na contagem simples, { $options } têm { $good } atributos bons cada.
    }
highest-total = { $option } tem o maior total.
tie-in-total = Empate: { $options } têm o mesmo total.
lowers-standards = Nenhuma opção é boa o bastante em todos os atributos. A estratégia baixa a exigência e fica com { $option }, a primeira das opções que foram mais longe.
first-good-enough = { $option } satisfaz em todos os atributos, e a estratégia para aí.
one-left = Sobra { $option }, e a estratégia para.
tie-on-every-cue = Empate: nenhum atributo distingue { $options }.
always-the-same = sempre igual
worse-with-distance = piora 1 a cada { $step } de distância de { $range }
formula-for-more = (valor − { $mean }) ÷ { $sd }
formula-for-less = ({ $mean } − valor) ÷ { $sd }
formula-for-words = { $formula }, contando de { $first } como 0 até { $last } como { $top }
good-in-range = bom é { $range }
nothing-is-good = nada é bom
good-is = bom é { $values }
good-is-over = bom é acima de { $amount }
good-is-under = bom é abaixo de { $amount }
nothing-is-enough = nada é bom o bastante
words-are-enough = basta { $values }
more-is-enough = basta { $amount } ou mais
less-is-enough = basta { $amount } ou menos
looks-at = Ela olha { $cue }: { $yardstick }.
no-point-as-none-is-good = Nenhuma opção é boa, então nenhuma ganha ponto.
no-point-as-all-are-good = Todas as opções são boas, então nenhuma ganha ponto.
first-point = Um ponto para { $options }.
second-point = Segundo ponto para { $options }.
is-dropped = { $option } fica aquém e sai.
passes = { $option } passa.
all-stay-as-none-is-good = Nenhuma das restantes é boa, então todas continuam.
all-stay-as-equal = Elas se saem igualmente bem, então todas continuam.
drop-out =
    { $number ->
        [1] { $options } fica aquém e sai.
       *[other] { $options } ficam aquém e saem.
    }
more-steps =
    { $steps ->
        [1] Ela dá mais { $steps } passo. A tabela numera as olhadas em ordem.
       *[other] Ela dá mais { $steps } passos. A tabela numera as olhadas em ordem.
    }
caveat-cutoff-is-mean = Sem valores habituais definidos, o ponto de corte de um atributo é a média dos valores conhecidos.
caveat-lone-value = Um único valor conhecido é o seu próprio ponto de corte, por isso não é bom.
caveat-all-good-stay = Continuam todas as opções que superam o ponto de corte, não só a melhor.
caveat-equal-weights = Os pesos são iguais, então os atributos seguem a ordem da tabela.
