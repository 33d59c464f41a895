advice = Recomendação
enter-value = Inserir valor
look-on = Procurar mesmo assim
why-this = Por quê?
only-these-cues = Só estes atributos me importam
how-many = Quantas escolher
awaits-direction = Os resultados aguardam sua resposta acima.
strategies = O que cada estratégia escolhe
strategies-pick = As estratégias escolhem
press-a-strategy = Toque numa estratégia para ver as contas.
watch = Ver a escolha passo a passo
bayesian-heading = Como a recomendação é calculada
bayesian-method = A recomendação divide o ganho de probabilidade de cada incógnita pelo seu custo e escolhe o maior. O ganho de informação desempata, e o ganho de benefício mostra quanto a escolha melhora.
question-method = Seus pesos estão em aberto, por isso ela considera todos os pesos compatíveis com suas respostas. Cada valor ou pergunta é avaliado pela média entre o ganho de benefício se vier primeiro e se vier por último.
gains = As incógnitas que mais valem
unknown-column = Incógnita
probability-gain-column = Ganho de probabilidade, pontos
information-gain-column = Ganho de informação, bits
worth-gain-column = Ganho de benefício
cost-column = Custo
rules-heading = O que fariam regras mais simples
rules-method = Estas regras práticas só consideram quais valores são conhecidos (Canellas 2017). As células com OI reduzem o desequilíbrio de opções, e as com CB visam ao equilíbrio de atributos. As regras R servem para quando não há tempo de procurar.
rule-oi-acquire = Descobrir algo da opção menos conhecida (OI-A)
rule-cb-acquire = Descobrir o que completa um atributo (CB-A)
rule-oi-restrict = Pôr de lado uma célula da opção mais conhecida (OI-R)
rule-cb-restrict = Pôr de lado uma célula de um atributo incompleto (CB-R)
no-cell = Nenhuma célula serve.
choose-the-best =
    { $count ->
        [1] Escolher { $count }, a melhor
       *[other] Escolher as { $count } melhores
    }
why-strategy = Por quê? { $name }
show-all = Todas as { $option_count } opções
chance-of-being-best = Chance de ser a melhor
chance-of-being-among = Chance de estar entre as { $count } melhores
short-chance-for-group = Chance com pesos médios
short-chance-of-best = Chance de vencer
short-chance-among = Chance de ser top { $count }
score-heading = Pontuação
worth-from-highest = Benefício relativo ao maior
exact-worth = Benefício de { $worth }
uncertain-worth = Benefício de { $mean }, com 80% de chance de estar entre { $low } e { $high }
most-pick-nothing =
    { $number ->
        [1] { $number } de { $all } estratégias não escolhe nada
       *[other] { $number } de { $all } estratégias não escolhem nada
    }
most-tie =
    { $number ->
        [1] { $number } de { $all } estratégias dá empate
       *[other] { $number } de { $all } estratégias dão empate
    }
most-pick-options =
    { $number ->
        [1] { $number } de { $all } estratégias escolhe { $options }
       *[other] { $number } de { $all } estratégias escolhem { $options }
    }
rules-have-no-pick = As regras práticas não indicam nada aqui.
both-rules-agree = As duas regras sobre o que descobrir concordam com a recomendação.
evening-out-agrees = Nivelar as opções (OI-A) coincide com a recomendação.
evening-out-points-to = Nivelar as opções (OI-A) aponta para { $cell }.
evening-out-points-to-several =
    { $others ->
        [1] Nivelar as opções (OI-A) aponta para { $cell }, ou mais { $others } célula.
       *[other] Nivelar as opções (OI-A) aponta para { $cell }, ou outras { $others } células.
    }
completing-agrees = Completar um atributo (CB-A) coincide com a recomendação.
completing-points-to = Completar um atributo (CB-A) aponta para { $cell }.
completing-points-to-several =
    { $others ->
        [1] Completar um atributo (CB-A) aponta para { $cell }, ou mais { $others } célula.
       *[other] Completar um atributo (CB-A) aponta para { $cell }, ou outras { $others } células.
    }
chance-of-switch = Chance de a escolha mudar se você soubesse tudo: { $chance }.
now-leads = { $option } passa a liderar: { $chance } (antes: { $before })
still-leads = { $option } ainda lidera: { $chance } (antes: { $before })
would-tie = { $options } empatariam
weighted-additive = Soma ponderada
equal-weights = Pesos iguais
tallying = Contagem simples
take-two = Take-two
take-the-best = Take-the-best
elimination-by-aspects = Eliminação por aspectos
satisficing = Satisficing
own-strategy = Sua estratégia
picks-none = Nenhuma serve
tie-of-all = Empate
tie-of = Empate: { $options }
or-less = { $amount } ou menos
or-more = { $amount } ou mais
word-or-below = “{ $word }” ou abaixo
word-or-above = “{ $word }” ou acima
values-would-win = Com { $amount }, { $option } seria a melhor escolha.
values-would-bring-in = Com { $amount }, { $option } ficaria entre as { $count } melhores opções.
values-would-leave-too-few =
    { $wanted ->
        [1] Com { $amount }, nenhuma opção cumpriria todos os requisitos.
       *[other] Com { $amount }, faltariam opções que cumprissem todos os requisitos.
    }
value-would-win = Com um valor de { $amount }, { $option } seria a melhor escolha.
value-would-bring-in = Com um valor de { $amount }, { $option } ficaria entre as { $count } melhores opções.
value-would-leave-too-few =
    { $wanted ->
        [1] Com um valor de { $amount }, nenhuma opção cumpriria todos os requisitos.
       *[other] Com um valor de { $amount }, faltariam opções que cumprissem todos os requisitos.
    }
rise-would-win = Com um aumento de { $amount }, { $option } seria a melhor escolha.
rise-would-bring-in = Com um aumento de { $amount }, { $option } ficaria entre as { $count } melhores opções.
rise-would-leave-too-few =
    { $wanted ->
        [1] Com um aumento de { $amount }, nenhuma opção cumpriria todos os requisitos.
       *[other] Com um aumento de { $amount }, faltariam opções que cumprissem todos os requisitos.
    }
fall-would-win = Com uma queda de { $amount }, { $option } seria a melhor escolha.
fall-would-bring-in = Com uma queda de { $amount }, { $option } ficaria entre as { $count } melhores opções.
fall-would-leave-too-few =
    { $wanted ->
        [1] Com uma queda de { $amount }, nenhuma opção cumpriria todos os requisitos.
       *[other] Com uma queda de { $amount }, faltariam opções que cumprissem todos os requisitos.
    }
chance-of-none = A chance de nenhuma opção cumprir todos os requisitos é de { $chance }.
