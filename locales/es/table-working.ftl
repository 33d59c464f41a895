arithmetic = El cálculo
total = Total
tie-break = No hubo una única opción con dos puntos, así que decide take-the-best, que es un añadido nuestro.
only-top = Se muestran las { $shown } más altas. La tabla indica la puntuación de cada celda.
sign-not-good = no bueno
sign-good = bueno
sign-good-enough = aceptable
sign-middling = ½, regular
idea-weighted-additive = La suma ponderada multiplica la puntuación de cada valor por el peso de su factor y elige el total más alto.
idea-equal-weights = La estrategia de pesos iguales suma las puntuaciones como si todos los factores importaran lo mismo.
idea-tallying = El recuento elige la opción con más valores buenos.
idea-take-two = Take-two es una heurística. Recorre los factores por peso y elige la primera opción que es buena en dos que distingan las opciones.
idea-take-the-best = Take-the-best es una heurística. Se queda con las opciones buenas en el factor más importante y solo sigue leyendo si empatan.
idea-elimination = La eliminación por aspectos es una heurística. Recorre los factores por peso y descarta las opciones que se quedan cortas hasta que queda una.
idea-satisficing = Satisficing es una heurística. Toma la primera opción aceptable en todos los factores que cuentan.
idea-own = Tu estrategia sigue los ajustes de «Crea tu propia estrategia».
scores-by-standard = Un valor es aceptable (✓) salvo que sea peor que el punto de corte de su factor.
scores-by-how-much = Un valor habitual puntúa 0; un paso mejor, +1, y un paso peor, −1. Un paso es la cantidad «Por cada» del factor o, si no la hay, una desviación estándar.
scores-good-or-not = Un valor es bueno (✓) si supera el punto de corte de su factor.
scores-three-ways = Un valor puntúa 1 si supera el punto de corte de su factor, ½ si lo iguala y 0 en otro caso.
unknown-is-average = Una incógnita cuenta como la media.
unknown-is-best = Una incógnita cuenta como el mejor valor.
unknown-is-worst = Una incógnita cuenta como el peor valor.
unknown-is-zero = Una incógnita puntúa 0.
unknown-is-not-good = Una incógnita cuenta como no buena.
combines-in-order = La estrategia recorre los factores por peso y descarta las opciones que se quedan atrás.
combines-equally = La estrategia suma las puntuaciones.
combines-by-weight = La estrategia suma peso × puntuación.
needed-all = Necesitó las { $all } celdas.
needed-some = Necesitó { $read } de las { $all } celdas.
all-fail-a-must = Todas las opciones incumplen algún requisito.
most-good-cues =
    { $good ->
        [one] { $option } es la opción que más tiene: { $good } factor bueno.
       *[other] { $option } es la opción que más tiene: { $good } factores buenos.
    }
tie-in-good-cues =
    { $good ->
        [one] Empate: en el recuento, { $options } tienen { $good } factor bueno por opción.
       *[other] Empate: en el recuento, { $options } tienen { $good } factores buenos por opción.
    }
highest-total = { $option } tiene el total más alto.
tie-in-total = Empate: { $options } tienen el mismo total.
lowers-standards = Ninguna opción es aceptable en todos los factores. La estrategia baja su exigencia y toma { $option }, la primera de las que llegaron más lejos.
first-good-enough = { $option } es aceptable en todos los factores, así que la estrategia se detiene ahí.
one-left = Solo queda { $option }, así que la estrategia se detiene.
tie-on-every-cue = Empate: ningún factor distingue entre { $options }.
always-the-same = siempre igual
worse-with-distance = empeora 1 por cada { $step } fuera de { $range }
formula-for-more = (valor − { $mean }) ÷ { $sd }
formula-for-less = ({ $mean } − valor) ÷ { $sd }
formula-for-words = { $formula }, contando desde { $first } como 0 hasta { $last } como { $top }
good-in-range = bueno es { $range }
nothing-is-good = nada es bueno
good-is = bueno es { $values }
good-is-over = bueno es más de { $amount }
good-is-under = bueno es menos de { $amount }
nothing-is-enough = nada es aceptable
words-are-enough = { $values } es aceptable
more-is-enough = { $amount } o más es aceptable
less-is-enough = { $amount } o menos es aceptable
looks-at = La estrategia mira { $cue }: { $yardstick }.
no-point-as-none-is-good = Ninguna opción es buena, así que ninguna suma un punto.
no-point-as-all-are-good = Todas las opciones son buenas, así que ninguna suma un punto.
first-point = Un punto para { $options }.
second-point = Segundo punto para { $options }.
is-dropped = { $option } no da la talla y queda fuera.
passes = { $option } pasa.
all-stay-as-none-is-good = Ninguna de las que quedan es buena, así que siguen todas.
all-stay-as-equal = Están igualadas, así que siguen todas.
drop-out =
    { $number ->
        [one] { $options } no da la talla y queda fuera.
       *[other] { $options } no dan la talla y quedan fuera.
    }
more-steps =
    { $steps ->
        [one] La estrategia da { $steps } paso más. La tabla numera sus vistazos en orden.
       *[other] La estrategia da { $steps } pasos más. La tabla numera sus vistazos en orden.
    }
caveat-cutoff-is-mean = Si no hay valores habituales definidos, el punto de corte de un factor es la media de sus valores conocidos.
caveat-lone-value = Un único valor conocido es su propio punto de corte, así que no es bueno.
caveat-all-good-stay = Siguen todas las opciones que superan el punto de corte, no solo la mejor.
caveat-equal-weights = Los pesos son iguales, así que los factores van en el orden de la tabla.
