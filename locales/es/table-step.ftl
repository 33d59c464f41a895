enter-values = Anotar valores
does-not-count = No cuenta
see-record = Ver el informe
see-group = Ver la elección de todos
enter = Anotar
cannot-find-out = No puedo saberlo
needs-a-value = Escribe lo que averiguaste.
needs-more-than-0 = Escribe un número mayor que 0.
rate = 1 { $from } en { $to }
enter-both = Anotar ambos
enter-several = Anotar los { $count }
value-of-cell = Valor de { $cell }
nearly-there = Falta poco
narrowing-down = Se va aclarando
still-open = Aún sin decidir
ask-rate = ¿Cuánto vale 1 { $from } en { $to }?
why-rate = { $cell } es { $text }, y los demás valores están en { $currency }.
ask-enough = ¿Cuánto bastaría en { $cue }?
why-enough = { $cell } es «{ $text }». Lo que pase de lo suficiente no aporta nada.
enough = Basta con
enough-in = Cuánto basta, en { $unit }
put-in-order = Ordena las palabras de **{ $cue }**.
which-is-better = ¿Qué es mejor en **{ $cue }**?
find-out-next = Ahora averigua **{ $cell }**.
look-up-next = Ahora: **{ $name }**.
no-option-qualifies = **Ninguna opción** cumple todos los requisitos.
choose-options = Elige **{ $options }**.
choose-some-of = Elige **{ $count } entre { $options }**.
best-on-cues = **{ $option }** es la mejor opción según tus factores.
tie-on-cues = **{ $options }** empatan según tus factores.
ask-for-too = Pregunta también por { $cues }.
worth-of-this-and-all = En promedio, saber esto vale { $this }, y saberlo todo, { $all }.
worth-of-this = En promedio, saber esto vale { $amount }.
worth-of-all = En promedio, saberlo todo vale { $amount }.
advice-depends = El consejo depende de esto.
rough-answer = Basta una respuesta aproximada.
it-tells-you = Te revela { $cells }.
ease-a-limit = Relaja un límite en «Qué importa» o añade una opción.
better-word = { $cue }: { $better } en vez de { $worse }
steps-better =
    { $steps ->
        [one] un paso de mejora en { $cue }
       *[other] { $steps } pasos de mejora en { $cue }
    }
fractional-steps-better = { $steps } pasos de mejora en { $cue }
nearer-sweet-spot = { $cue } { $amount } más cerca de su rango ideal
more-of = { $amount } más de { $cue }
less-of = { $amount } menos de { $cue }
earlier = { $cue } { $amount } antes
later = { $cue } { $amount } después
amount-in-cue = { $amount } de { $cue }
tie-for-now = Por ahora hay empate.
likeliest-for-now = Si tienes que elegir ya, { $option } tiene más probabilidad de ser la mejor opción, aunque { $other } vale más en promedio.
take-for-now = Si tienes que elegir ya, quédate con { $options }.
comes-next = Después viene { $option }.
others-fail = Todas las demás opciones incumplen algún requisito.
unbeaten = Ninguna otra supera a esta opción en ningún factor.
unbeaten-by-those-in = Ninguna de las que quedan supera a esta opción en ningún factor.
worth-about-the-same = { $option } y { $other } valen casi lo mismo para ti.
higher-but-unlikely-to-qualify = { $option } tiene mayor puntuación esperada, pero es poco probable que cumpla tus límites.
higher-but-less-likely = { $option } tiene mayor puntuación esperada, pero menos probabilidad de ser la mejor opción.
lead-in-money = Con todos los factores pasados a dinero, aventaja a { $other } en { $amount }.
lead-as-good-as = Su ventaja sobre { $other } equivale a { $gain }.
lead-in-points = Su puntuación supera en { $points } a la de { $other }.
settled-for-group = Con los pesos medios de todos, ninguna incógnita puede cambiar la elección.
settled-if-yes-no =
    { $count ->
        [one] Nada de lo que falta puede cambiar la elección, si { $cues } solo puede valer 0 o 1.
       *[other] Nada de lo que falta puede cambiar la elección, si { $cues } solo pueden valer 0 o 1.
    }
settled = Nada de lo que falta puede cambiar la elección.
change-under-1-percent = Es poco probable que lo que falta cambie la elección: menos del 1 %.
change-unlikely = Es poco probable que lo que falta cambie la elección.
little-to-gain = Es poco probable que averiguar más ayude mucho.
not-worth-the-cost = Ninguna consulta vale lo que cuesta.
nothing-obtainable = No se puede averiguar nada más.
nothing-left = No queda nada por averiguar.
unknowns-do-not-matter = Las incógnitas que quedan no importan.
chance-of-best =
    { $leaders ->
        [one] La probabilidad de ser la mejor es de { $chance }.
       *[other] La probabilidad de ser la mejor es de { $chance } para cada una.
    }
chance-of-best-for-group =
    { $leaders ->
        [one] La probabilidad de ser la mejor es de { $chance } si los pesos medios de todos son correctos.
       *[other] La probabilidad de ser la mejor es de { $chance } para cada una si los pesos medios de todos son correctos.
    }
chance-of-best-with-noise =
    { $leaders ->
        [one] La probabilidad de ser la mejor es de { $chance }, contando con lo que la tabla omite.
       *[other] La probabilidad de ser la mejor es de { $chance } para cada una, contando con lo que la tabla omite.
    }
helps-once-compared = Ayudará cuando puedas compararlo con otra opción.
only-several-together = Solo varios valores juntos pueden cambiar la elección. Empieza por este.
cheaper-than-deciding-value = Este valor no puede cambiar la elección por sí solo, pero es el que más dudas despeja para lo que cuesta.
removes-most-doubt = Es lo que más dudas despeja para lo que cuesta.
raises-chance = En promedio, tu probabilidad de elegir la mejor sube de { $now } a { $after }.
settles-most = Es lo que más ayuda a decidir.
helps-most-for-cost = Para lo que cuesta, es lo que más te ayuda a elegir la mejor.
