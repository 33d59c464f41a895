show-numbers = Os números por trás disto
principle = Só vale a pena descobrir um valor se ele puder mudar sua escolha.
depends-on-weights = A melhor opção depende de quanto cada atributo importa para você.
answer-helps-most = Neste momento, sua resposta ajuda mais do que qualquer valor.
look-up-helps-most = Pelo que custa, é o que mais melhora sua escolha.
look-up-tells-several = A consulta revela vários valores por um só custo.
look-up-is-better-buy = Isso compensa mais do que qualquer valor isolado.
some-unobtainable = Não é possível descobrir alguns valores.
chances-allow-for-them = As chances levam em conta o que eles podem ser.
nothing-more-helps = Não há mais nada a descobrir que possa ajudar.
looking-costs-more = Continuar procurando deve custar mais do que rende.
none-much-better = É improvável que outra opção seja muito melhor.
hardly-overturned = O que ainda não se sabe dificilmente mudaria a escolha.
improves-most = Espera-se que { $cell } seja o que mais melhora sua escolha.
first-of-its-cue = Nenhuma opção tem ainda um valor para { $cue }. Dois valores mostrarão como as opções diferem.
best-start = Só vários valores juntos podem mudar a escolha. { $cell } é o melhor começo.
removes-doubt = { $cell } não basta para mudar a escolha, mas tira muita dúvida por pouco custo.
cue-rules-out = { $cue } pode eliminar uma opção.
cue-counts-alike = { $cue } conta tanto quanto qualquer outro atributo.
cue-counts-a-lot = { $cue } conta muito.
cue-counts-less = { $cue } conta menos que alguns atributos, mas aqui importa.
could-change-chosen = O valor desse atributo para { $option } pode mudar quais opções são escolhidas.
could-break-tie = O valor desse atributo para { $option } pode desempatar.
could-change-leader = O valor desse atributo para { $option } pode mudar a opção que lidera.
could-lose-lead = { $option } pode perder a liderança por causa desse atributo.
long-shot = Um valor excepcionalmente bom ainda pode fazer { $option } vencer.
close-enough = { $option } está perto o bastante para vencer.
heavier-are-known =
    { $number ->
        [1] { $cues } conta mais, mas seu valor já é conhecido em todas as opções.
       *[other] { $cues } contam mais, mas seus valores já são conhecidos em todas as opções.
    }
raises-chance = Saber { $cell } eleva de { $now } para { $after }, em média, sua chance de escolher a melhor opção.
next-best-gives = O segundo melhor valor, { $cell }, daria { $chance }.
dearer-gives = { $cell } daria { $chance }, mas custa mais.
no-imbalance = Todas as opções têm o mesmo número de valores conhecidos, logo o desequilíbrio de opções é 0.
imbalance =
    { $most ->
        [1] { $fullest } tem { $most } valor conhecido e { $emptiest } tem { $fewest }, logo o desequilíbrio de opções é { $gap }.
       *[other] { $fullest } tem { $most } valores conhecidos e { $emptiest } tem { $fewest }, logo o desequilíbrio de opções é { $gap }.
    }
imbalance-matters = Quando ele é alto, uma heurística pode favorecer uma opção só por ser mais conhecida.
set-aside-are-unknown = Aqui, os valores postos de lado contam como incógnitas.
no-balance = Nenhum atributo é conhecido em todas as opções, logo o equilíbrio de atributos é 0.
balance-of-one = Só o atributo { $cue } é conhecido em todas as opções, logo o equilíbrio de atributos é 1.
balance-of-several = Os atributos { $cues } são conhecidos em todas as opções, logo o equilíbrio de atributos é { $number }.
balance-matters = Quando ele é alto, uma heurística pode comparar igual com igual.
