advice = Consejo
enter-value = Anotar valor
look-on = Seguir buscando
why-this = ¿Por qué?
only-these-cues = Solo me importan estos factores
how-many = Cuántas elegir
awaits-direction = Los resultados esperan tu respuesta de arriba.
strategies = Qué elige cada estrategia
strategies-pick = Las estrategias eligen
press-a-strategy = Pulsa una estrategia para ver cómo razona.
watch = Verlas elegir, paso a paso
bayesian-heading = Cómo se calcula el consejo
bayesian-method = El consejo divide la ganancia de probabilidad de cada incógnita por su costo y elige la más alta. La ganancia de información desempata, y la ganancia de utilidad indica cuánto mejora la elección.
question-method = Tienes pesos abiertos, así que considera todos los pesos compatibles con tus respuestas. Puntúa cada valor o pregunta con la media de su ganancia de utilidad si va en primer lugar y si va en último.
gains = Las incógnitas que más valen
unknown-column = Incógnita
probability-gain-column = Ganancia de probabilidad, puntos
information-gain-column = Ganancia de información, bits
worth-gain-column = Ganancia de utilidad
cost-column = Costo
rules-heading = Qué harían reglas más simples
rules-method = Estas reglas prácticas solo se fijan en qué valores se conocen (Canellas 2017). Las celdas marcadas OI reducen el desequilibrio de opciones, y las marcadas CB buscan el equilibrio de factores. Las reglas R son para cuando no hay tiempo de buscar.
rule-oi-acquire = Averiguar sobre la opción menos conocida (OI-A)
rule-cb-acquire = Averiguar lo que completa un factor (CB-A)
rule-oi-restrict = Apartar una celda de la opción más conocida (OI-R)
rule-cb-restrict = Apartar una celda de un factor incompleto (CB-R)
no-cell = Ninguna celda sirve.
choose-the-best =
    { $count ->
        [one] Elegir la mejor ({ $count })
       *[other] Elegir las { $count } mejores
    }
why-strategy = ¿Por qué? { $name }
show-all = Las { $option_count } opciones
chance-of-being-best = Probabilidad de ser la mejor
chance-of-being-among = Probabilidad de estar entre las { $count } mejores
short-chance-for-group = Prob. con pesos medios
short-chance-of-best = Prob. de ganar
short-chance-among = Prob. de top { $count }
score-heading = Puntuación
worth-from-highest = Utilidad, frente a la mayor
exact-worth = Utilidad: { $worth }
uncertain-worth = Utilidad: { $mean }; entre { $low } y { $high } con un 80 % de probabilidad
most-pick-nothing =
    { $number ->
        [one] { $number } de { $all } estrategias no elige nada
       *[other] { $number } de { $all } estrategias no eligen nada
    }
most-tie =
    { $number ->
        [one] { $number } de { $all } estrategias da empate
       *[other] { $number } de { $all } estrategias dan empate
    }
most-pick-options =
    { $number ->
        [one] { $number } de { $all } estrategias elige { $options }
       *[other] { $number } de { $all } estrategias eligen { $options }
    }
rules-have-no-pick = Aquí las reglas prácticas no proponen nada.
both-rules-agree = Las dos reglas para averiguar coinciden con el consejo.
evening-out-agrees = Igualar las opciones (OI-A) coincide con el consejo.
evening-out-points-to = Igualar las opciones (OI-A) apunta a { $cell }.
evening-out-points-to-several =
    { $others ->
        [one] Igualar las opciones (OI-A) apunta a { $cell }, o a { $others } celda más.
       *[other] Igualar las opciones (OI-A) apunta a { $cell }, o a { $others } celdas más.
    }
completing-agrees = Completar un factor (CB-A) coincide con el consejo.
completing-points-to = Completar un factor (CB-A) apunta a { $cell }.
completing-points-to-several =
    { $others ->
        [one] Completar un factor (CB-A) apunta a { $cell }, o a { $others } celda más.
       *[other] Completar un factor (CB-A) apunta a { $cell }, o a { $others } celdas más.
    }
chance-of-switch = Probabilidad de que saberlo todo cambie la elección: { $chance }.
now-leads = { $option } pasa al frente: { $chance } (antes: { $before })
still-leads = { $option } sigue al frente: { $chance } (antes: { $before })
would-tie = { $options } empatarían
weighted-additive = Suma ponderada
equal-weights = Pesos iguales
tallying = Recuento
take-two = Take-two
take-the-best = Take-the-best
elimination-by-aspects = Eliminación por aspectos
satisficing = Satisficing
own-strategy = Tu estrategia
picks-none = Ninguna cumple
tie-of-all = Empate
tie-of = Empate: { $options }
or-less = { $amount } o menos
or-more = { $amount } o más
word-or-below = «{ $word }» o inferior
word-or-above = «{ $word }» o superior
values-would-win = Con { $amount }, { $option } sería la mejor opción.
values-would-bring-in = Con { $amount }, { $option } quedaría entre las { $count } mejores opciones.
values-would-leave-too-few =
    { $wanted ->
        [one] Con { $amount }, ninguna opción cumpliría todos los requisitos.
       *[other] Con { $amount }, no quedarían suficientes opciones que cumplan todos los requisitos.
    }
value-would-win = Con un valor de { $amount }, { $option } sería la mejor opción.
value-would-bring-in = Con un valor de { $amount }, { $option } quedaría entre las { $count } mejores opciones.
value-would-leave-too-few =
    { $wanted ->
        [one] Con un valor de { $amount }, ninguna opción cumpliría todos los requisitos.
       *[other] Con un valor de { $amount }, no quedarían suficientes opciones que cumplan todos los requisitos.
    }
rise-would-win = Con un aumento de { $amount }, { $option } sería la mejor opción.
rise-would-bring-in = Con un aumento de { $amount }, { $option } quedaría entre las { $count } mejores opciones.
rise-would-leave-too-few =
    { $wanted ->
        [one] Con un aumento de { $amount }, ninguna opción cumpliría todos los requisitos.
       *[other] Con un aumento de { $amount }, no quedarían suficientes opciones que cumplan todos los requisitos.
    }
fall-would-win = Con una caída de { $amount }, { $option } sería la mejor opción.
fall-would-bring-in = Con una caída de { $amount }, { $option } quedaría entre las { $count } mejores opciones.
fall-would-leave-too-few =
    { $wanted ->
        [one] Con una caída de { $amount }, ninguna opción cumpliría todos los requisitos.
       *[other] Con una caída de { $amount }, no quedarían suficientes opciones que cumplan todos los requisitos.
    }
chance-of-none = La probabilidad de que ninguna opción cumpla todos los requisitos es de { $chance }.
