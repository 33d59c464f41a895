show-numbers = Las cifras que hay detrás
principle = Solo vale la pena averiguar un valor si puede cambiar tu elección.
depends-on-weights = La mejor opción depende de cuánto te importe cada factor.
answer-helps-most = Ahora mismo, tu respuesta ayuda más que cualquier valor.
look-up-helps-most = Para lo que cuesta, es lo que más mejora tu elección.
look-up-tells-several = Te revela varios valores por un solo costo.
look-up-is-better-buy = Eso rinde más que cualquier valor suelto.
some-unobtainable = Algunos valores no se pueden averiguar.
chances-allow-for-them = Las probabilidades tienen en cuenta lo que podrían ser.
nothing-more-helps = No queda nada por averiguar que pueda ayudar.
looking-costs-more = Seguir buscando probablemente cueste más de lo que aporta.
none-much-better = Es poco probable que otra opción sea mucho mejor.
hardly-overturned = Lo que aún se desconoce difícilmente cambiaría la elección.
improves-most = Se espera que { $cell } sea lo que más mejore tu elección.
first-of-its-cue = Ninguna opción tiene aún valor en { $cue }. Dos valores mostrarán cuánto difieren las opciones.
best-start = Solo varios valores juntos pueden cambiar la elección. Lo mejor es empezar por { $cell }.
removes-doubt = { $cell } no basta para cambiar la elección, pero despeja muchas dudas a bajo costo.
cue-rules-out = Una opción puede quedar descartada por { $cue }.
cue-counts-alike = El factor { $cue } cuenta tanto como cualquier otro.
cue-counts-a-lot = El factor { $cue } cuenta mucho.
cue-counts-less = El factor { $cue } cuenta menos que otros, pero aquí importa.
could-change-chosen = Su valor para { $option } podría cambiar qué opciones se eligen.
could-break-tie = Su valor para { $option } podría deshacer el empate.
could-change-leader = Su valor para { $option } podría cambiar qué opción va al frente.
could-lose-lead = { $option } podría perder ahí su ventaja.
long-shot = Con un valor excepcionalmente bueno, { $option } aún podría ganar.
close-enough = { $option } está lo bastante cerca para ganar.
heavier-are-known =
    { $number ->
        [one] { $cues } cuenta más, pero ya se conoce para todas las opciones.
       *[other] { $cues } cuentan más, pero ya se conocen para todas las opciones.
    }
raises-chance = Conocer { $cell } sube tu probabilidad de elegir la mejor de { $now } a { $after }, en promedio.
next-best-gives = El siguiente mejor valor, { $cell }, daría { $chance }.
dearer-gives = { $cell } daría { $chance }, pero cuesta más.
no-imbalance = Todas las opciones tienen el mismo número de valores conocidos, así que el desequilibrio de opciones es 0.
imbalance =
    { $most ->
        [one] { $fullest } tiene { $most } valor conocido y { $emptiest } tiene { $fewest }, así que el desequilibrio de opciones es { $gap }.
       *[other] { $fullest } tiene { $most } valores conocidos y { $emptiest } tiene { $fewest }, así que el desequilibrio de opciones es { $gap }.
    }
imbalance-matters = Si es alto, una heurística puede favorecer una opción solo por ser más conocida.
set-aside-are-unknown = Aquí los valores apartados cuentan como incógnitas.
no-balance = Ningún factor se conoce para todas las opciones, así que el equilibrio de factores es 0.
balance-of-one = Solo el factor { $cue } se conoce para todas las opciones, así que el equilibrio de factores es 1.
balance-of-several = { $cues } se conocen para todas las opciones, así que el equilibrio de factores es { $number }.
balance-matters = Si es alto, una heurística puede comparar lo comparable.
