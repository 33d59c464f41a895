enter-values = Inserir valores
does-not-count = Não conta
see-record = Ver o registro
see-group = Ver a escolha de todos
enter = Inserir
cannot-find-out = Não há como saber
needs-a-value = Digite o que você descobriu.
needs-more-than-0 = Digite um número maior que 0.
rate = 1 { $from } em { $to }
enter-both = Inserir os dois
enter-several = Inserir os { $count }
value-of-cell = Valor de { $cell }
nearly-there = Quase lá
narrowing-down = Afunilando
still-open = Em aberto
ask-rate = Quanto vale 1 { $from } em { $to }?
why-rate = { $cell } é { $text }, e os outros valores estão em { $currency }.
ask-enough = Quanto bastaria de { $cue }?
why-enough = { $cell } é “{ $text }”. O que passa do suficiente não acrescenta nada.
enough = Quanto basta
enough-in = Quanto basta, em { $unit }
put-in-order = Ordene as palavras de **{ $cue }**.
which-is-better = O que é melhor em **{ $cue }**?
find-out-next = Descubra agora **{ $cell }**.
look-up-next = A seguir: **{ $name }**.
no-option-qualifies = **Nenhuma opção** cumpre todos os requisitos.
choose-options = Escolha **{ $options }**.
choose-some-of = Escolha **{ $count } entre { $options }**.
best-on-cues = **{ $option }** é a melhor opção pelos seus atributos.
tie-on-cues = **{ $options }** empatam nos seus atributos.
ask-for-too = Pergunte também por { $cues }.
worth-of-this-and-all = Em média, saber isto vale { $this }, e saber tudo, { $all }.
worth-of-this = Em média, saber isto vale { $amount }.
worth-of-all = Em média, saber tudo vale { $amount }.
advice-depends = A recomendação depende disto.
rough-answer = Basta uma resposta aproximada.
it-tells-you = Isso revela { $cells }.
ease-a-limit = Afrouxe um limite em “O que importa” ou adicione uma opção.
better-word = { $cue }: { $better } em vez de { $worse }
steps-better =
    { $steps ->
        [1] uma melhora de um nível em { $cue }
       *[other] uma melhora de { $steps } níveis em { $cue }
    }
fractional-steps-better = uma melhora de { $steps } níveis em { $cue }
nearer-sweet-spot = { $cue } { $amount } mais perto da faixa ideal
more-of = { $amount } a mais de { $cue }
less-of = { $amount } a menos de { $cue }
earlier = { $cue } { $amount } antes
later = { $cue } { $amount } depois
amount-in-cue = { $amount } em { $cue }
tie-for-now = Por enquanto, há empate.
likeliest-for-now = Se tiver de escolher já, { $option } tem a maior chance de ser a melhor opção, embora { $other } valha mais em média.
take-for-now = Se tiver de escolher já, fique com { $options }.
comes-next = Em seguida vem { $option }.
others-fail = Todas as outras opções descumprem algum requisito.
unbeaten = Nenhuma opção supera esta em atributo algum.
unbeaten-by-those-in = Nenhuma opção ainda na disputa supera esta em atributo algum.
worth-about-the-same = { $option } e { $other } valem quase o mesmo para você.
higher-but-unlikely-to-qualify = { $option } tem maior pontuação esperada, mas dificilmente cumpre os seus limites.
higher-but-less-likely = { $option } tem maior pontuação esperada, mas menor chance de ser a melhor opção.
lead-in-money = Com todos os atributos convertidos em dinheiro, fica { $amount } à frente de { $other }.
lead-as-good-as = A vantagem sobre { $other } equivale a { $gain }.
lead-in-points = Pontua { $points } a mais que { $other }.
settled-for-group = Com os pesos médios de todos, nenhuma incógnita pode mudar a escolha.
settled-if-yes-no =
    { $count ->
        [1] Nada do que resta pode mudar a escolha, se { $cues } só puder ser 0 ou 1.
       *[other] Nada do que resta pode mudar a escolha, se { $cues } só puderem ser 0 ou 1.
    }
settled = Nada do que resta pode mudar a escolha.
change-under-1-percent = É improvável que o que resta mude a escolha: menos de 1%.
change-unlikely = É improvável que o que resta mude a escolha.
little-to-gain = Descobrir mais não deve ajudar muito.
not-worth-the-cost = Nenhuma consulta vale o que custa.
nothing-obtainable = Não é possível descobrir mais nada.
nothing-left = Não resta nada a descobrir.
unknowns-do-not-matter = As incógnitas restantes não importam.
chance-of-best =
    { $leaders ->
        [1] A chance de ser a melhor é de { $chance }.
       *[other] A chance de ser a melhor é de { $chance } para cada opção.
    }
chance-of-best-for-group =
    { $leaders ->
        [1] A chance de ser a melhor é de { $chance }, se os pesos médios de todos estiverem certos.
       *[other] A chance de ser a melhor é de { $chance } para cada opção, se os pesos médios de todos estiverem certos.
    }
chance-of-best-with-noise =
    { $leaders ->
        [1] A chance de ser a melhor é de { $chance }, considerando o que a tabela deixa de fora.
       *[other] A chance de ser a melhor é de { $chance } para cada opção, considerando o que a tabela deixa de fora.
    }
helps-once-compared = Este valor vai ajudar quando você puder compará-lo com o de outra opção.
only-several-together = Só vários valores juntos podem mudar a escolha. Comece por este.
cheaper-than-deciding-value = Sozinho, este valor não muda a escolha, mas é o que tira mais dúvida pelo que custa.
removes-most-doubt = É o que tira mais dúvida pelo que custa.
raises-chance = Em média, isso eleva de { $now } para { $after } sua chance de escolher a melhor opção.
settles-most = É o que mais ajuda a definir a escolha.
helps-most-for-cost = Pelo que custa, é o que mais ajuda a escolher a melhor opção.
