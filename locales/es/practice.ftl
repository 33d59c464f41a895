page-title = Práctica
page-question = ¿Qué estrategia usas?
help-choose-between-pairs = Elige entre pares de opciones con algunos valores desconocidos.
help-at-the-end = Al final verás qué estrategia encaja mejor con tus elecciones. Puedes hacer una pausa cuando quieras.
source = El experimento es de Canellas 2017, con 30 personas. Sus tareas exactas no están publicadas, así que estas siguen su diseño. Los pisos, las compras y el ajuste son nuestros.
how-cues-count = Los factores de más peso cuentan más. Cada uno tiene cuatro valores equidistantes e igual de probables.
start = Empezar
buying-question = ¿Sabes qué vale la pena averiguar?
question = ¿Qué estrategia usas?
cues = Los factores
cue = Factor
weight = Peso
design = Las tareas cubren las 13 combinaciones de desequilibrio de opciones y equilibrio de factores con 2, 4, 6 u 8 celdas conocidas. Salvo que compres celdas, tratar las incógnitas como la media da siempre la respuesta correcta. Tratarlas como lo mejor o lo peor engaña en cerca de un tercio de las tareas. Tus respuestas se quedan en este dispositivo, así que puedes seguir más tarde.
start-again = Reiniciar
another-run = Otra sesión
marked-cells = Celdas que indica una regla
ask-estimates = Pedir una estimación de cada incógnita
class-help = Pulsa «Compartir», luego «Lección» y luego «Convertir en ejercicio». Todos reciben estos ajustes y las mismas tareas, y entregan un código al final.
share-to-hand-in = Para entregar esta sesión, pulsa «Compartir» y envía el enlace.
open-earlier = Ver sus resultados
trial-file-button = CSV: una fila por tarea
trial-file-tasks = Tareas
kind = En cada tarea
price = Precio de una celda, en puntos
length = Tareas
story = Historia
stories-flats = Pisos
stories-naval-defence = Defensa naval
stories-your-own = La tuya
own-question = Pregunta
own-options-first-option = Primera opción
own-options-second-option = Segunda opción
own-losing-end = Palabra para el extremo que pierde
own-winning-end = Palabra para el extremo que gana
time-limit = Tiempo límite
feedback = Mostrar la respuesta correcta tras cada tarea
for-a-class = Para una clase
pause = Pausa
estimate-first = Estima cada incógnita y luego elige.
acquire-note = Una regla práctica averiguaría una celda con ★.
restrict-note = Una regla práctica ignoraría una celda con ★.
buy = Comprar
out-of-time = Se acabó el tiempo.
right = Correcto.
wrong = Incorrecto.
next = Siguiente tarea
see-results = Ver tus resultados
fit-working-each-of-the = Cada una de las 12 candidatas combina una estrategia con un modo de rellenar las incógnitas. Suponemos que sigues una y que te despistas menos de la mitad de las veces. Con menos de unas 50 tareas suelen encajar varias, así que compara sus probabilidades.
fit-working-the-weights-and = Los pesos y la estimación salen de una regresión logística de las elecciones sobre los valores conocidos y sobre cuáles se desconocían. Quedarse sin tiempo cuenta como error. Nuestros tiempos son medianas.
own-strategies = La probabilidad de que usaras cada estrategia
class-strategies = La proporción estimada de la clase que usó cada estrategia
candidate-columns-strategy = Estrategia
candidate-columns-chance = Probabilidad
candidate-columns-choices-that-match = Elecciones que coinciden
strategies = Estrategias
weights-title = Cuánto influyó cada factor en las elecciones, ± un error estándar
log-odds = Log-odds por cada σ
true-weights = Pesos reales, a escala
fitted = Ajustados
weights = Pesos
percent-right = % de correctas
seconds = Segundos
published = Publicado
the-class = La clase
buying = Compras
buying-columns-who = Quién
buying-columns-points = Puntos
buying-columns-cells = Celdas
buying-columns-right = Correctas
buying-columns-lead = Ventaja sobre este
buying-help = OI-A compra hasta conocer por igual ambas opciones, y CB-A, hasta que ningún factor quede a medias, empezando por el de más peso. Luego todos los rivales eligen por suma ponderada. Las ventajas son ± un error estándar.
unlucky-advice = Aquí, no comprar nada superó al consejo por suerte. El consejo compensa en promedio, no siempre.
class-question = ¿Qué estrategias usa la clase?
option-imbalance = El desequilibrio de opciones es cuántos valores más se conocían de una opción que de la otra.
cue-balance = El equilibrio de factores es cuántos factores se conocían de ambas.
kinds-choose = Elegir
kinds-buy = Comprar celdas y elegir
buyers-person = Tú
buyers-advice = El consejo
buyers-oi-acquire = OI-A
buyers-cb-acquire = CB-A
buyers-nothing = No comprar nada
buyers-everything = Comprarlo todo
brief = Verás { $count } pares, cada uno con algunos valores desconocidos.
buying-brief = Ganas la puntuación de lo que elijas, de 20 a 80 puntos. Averiguar un valor cuesta { $price }.
timed-brief =
    { $seconds ->
        [one] Tienes { $seconds } segundo para cada par.
       *[other] Tienes { $seconds } segundos para cada par.
    }
resume = Seguir con la tarea { $task }
progress = Tarea { $task } de { $count }
cue-facts = peso { $weight } · { $worst } a { $best }
scores = { $option } obtiene { $best } frente a { $other }.
fitted-estimate = Una incógnita contó como { $mean } (error estándar { $error }), donde −1,3 es el peor valor, 0 la media y +1,3 el mejor.
stated-estimate = Las estimaciones declaradas promediaron { $mean } en una escala de 20 a 80. La media real es 50.
map-caption =
    { $fewest ->
        [one] Las cifras publicadas van entre paréntesis. Aquí, la celda más pequeña tiene { $fewest } tarea.
       *[other] Las cifras publicadas van entre paréntesis. Aquí, la celda más pequeña tiene { $fewest } tareas.
    }
buying-finding = Cada tarea dio { $points } puntos en promedio, con { $cells } celdas compradas. El consejo bayesiano obtuvo { $advice } en las mismas tareas, con { $advice_cells }.
all-tasks = Las { $tasks }
no-time-limit = Ninguno
in-seconds = { $seconds } s
unknown-as-average = { $strategy }, incógnita como la media
unknown-as-best = { $strategy }, incógnita como lo mejor
unknown-as-worst = { $strategy }, incógnita como lo peor
unknown-as-not-good = { $strategy }, incógnita como no buena
own-accuracy =
    { $tasks ->
        [one] Acertaste el { $accuracy } de { $tasks } tarea.
       *[other] Acertaste el { $accuracy } de { $tasks } tareas.
    }
likeliest-strategy = Tu estrategia más probable es «{ $name }» (probabilidad: { $chance }).
likeliest-strategies = Tus elecciones encajan por igual con { $names } (probabilidad de cada una: { $chance }).
class-accuracy = Estas { $people } personas acertaron el { $accuracy } de las tareas (error estándar { $error }).
commonest-strategy = La estrategia más común es «{ $name }» (proporción estimada: { $share }).
commonest-strategies = Las estrategias más comunes son { $names } (proporción estimada de cada una: { $share }).
right-by-imbalance = % de correctas, por desequilibrio de opciones
right-by-balance = % de correctas, por equilibrio de factores
seconds-by-imbalance = Segundos, por desequilibrio de opciones
seconds-by-balance = Segundos, por equilibrio de factores
earlier-class =
    { $runs ->
        [one] Esto contiene { $runs } entrega de una clase.
       *[other] Esto contiene { $runs } entregas de una clase.
    }
condition = { $kind }: { $tasks } tareas, semilla { $seed }, { $seconds } s.
flats-question = ¿Qué piso es mejor?
flat-a = Piso A
flat-b = Piso B
rent-with-unit = Alquiler, €
commute-with-unit = Trayecto, min
flat-size-with-unit = Tamaño, m²
noise-with-unit = Ruido, dB
rent = Alquiler
commute = Trayecto
flat-size = Tamaño
noise = Ruido
flats-worst = Peor
flats-best = Mejor
naval-question = ¿Qué objetivo es más peligroso?
target-a = Objetivo A
target-b = Objetivo B
speed-with-unit = Velocidad, kt
distance-with-unit = Distancia, nmi
altitude-with-unit = Altitud, ft
target-size-with-unit = Tamaño, m²
speed = Velocidad
distance = Distancia
altitude = Altitud
target-size = Tamaño
naval-safest = Más seguro
naval-most-dangerous = Más peligroso
speed-unknown = ¿vel.?
distance-unknown = ¿dist.?
altitude-unknown = ¿altitud?
size-unknown = ¿tamaño?
numbered-cue = Factor { $number }
cue-with-weight = Factor { $number }, con peso { $weight }
values-shown = Los estudiantes ven { $values }.
marking-none = Dejarlas igual
marking-highlight = Resaltar las de { $rule }
marking-hide = Ocultar las de { $rule }
buy-cell = Comprar { $cell }
