enter-zero-or-more = Escribe un número igual o mayor que 0.
enter-above-zero = Escribe un número mayor que 0.
enter-within = Escribe un número de { $min } a { $max }.
enter-chance = Escribe una probabilidad mayor que 0 % y menor que 100 %.
extreme-size = Es demasiado grande o pequeño para calcular. Usa otras unidades.
setting-negative = Uno de estos números es negativo, pero debe ser 0 o más.
setting-not-positive = Uno de estos números debe ser mayor que 0 y no lo es.
setting-out-of-range = Uno de estos números está fuera de su rango, que va de { $min } a { $max }.
setting-not-a-chance = Una de estas probabilidades debe ser mayor que 0 % y menor que 100 %, y no lo es.
setting-extreme = Uno de estos números es demasiado grande o pequeño para calcular. Usa otras unidades.
unusable = Esto no se puede usar (detalle técnico: { $detail }).
entries-at-least =
    { $min ->
        [one] La lista necesita al menos { $min } elemento.
       *[other] La lista necesita al menos { $min } elementos.
    }
entries-at-most = La lista admite { $max } elementos como máximo.
entries-within = La lista necesita de { $min } a { $max } elementos.
entries-exactly =
    { $expected ->
        [one] La lista necesita { $expected } elemento, pero tiene { $found }.
       *[other] La lista necesita { $expected } elementos, pero tiene { $found }.
    }
levels-within = Escribe de { $min } a { $max } niveles.
words-within = Escribe de { $min } a { $max } palabras.
cells-within = Esto funciona con entre { $min } y { $max } celdas.
cells-at-most = Esto funciona con { $max } celdas como máximo.
answers-at-most = Una tabla admite como máximo { $max } respuestas sobre qué importa.
changes-at-most = Un escenario admite { $max } cambios como máximo.
look-ups-at-most = Una tabla admite { $max } consultas como máximo.
rounds-at-most = Una tabla admite { $max } rondas anteriores como máximo.
what-ifs-at-most = Una tabla admite { $max } escenarios como máximo.
people-limit = La tabla no admite este número de personas.
option-count = Una tabla admite de 2 a 1000 opciones.
cue-count = Una tabla admite de 1 a 200 factores.
no-weight = Al menos un factor necesita un peso mayor que 0.
empty-range = El valor máximo debe ser mayor que el mínimo.
needs-bell-curve = Con factores relacionados o lecturas ruidosas, los valores habituales del factor deben ser una curva normal.
repeated-word = Cada palabra solo puede figurar una vez.
no-limit = Escribe un límite inferior, uno superior o ambos.
crossed-limits = El límite superior no puede ser menor que el inferior.
no-word-within-limits = Los límites deben permitir al menos una de las palabras del factor.
no-likely-level = Al menos un nivel necesita una probabilidad mayor que 0.
impossible-correlation = Estas correlaciones no pueden darse todas a la vez. Acerca una a 0.
correlation-out-of-range = Una correlación debe estar entre −1 y 1.
too-large-to-relate = Esta tabla es demasiado grande para tener a la vez factores relacionados y pesos abiertos.
cue-against-itself = Elige dos factores distintos.
cue-adds-no-worth = Elige un factor que cuente en la puntuación de una opción.
already-in-total = Este factor ya está en un total.
zero-times = Una parte de un total no puede contar 0 veces.
needs-numbers = Hace falta un factor numérico.
not-in-total = Hace falta un factor que forme parte de un total.
validities-pick-one = Las valideces solo pueden elegir una opción, no varias.
validities-ignore-totals = Las valideces toman cada factor por separado, así que no pueden juzgar un requisito sobre un total.
no-validity = Al menos un factor necesita una validez.
open-weights = Hacen falta pesos fijos.
same-strategies = Elige dos estrategias distintas.
contradiction = Así, ningún conjunto de pesos encajaría con todas tus respuestas. Retira una en «Qué importa».
no-such-column = Los casos no tienen ninguna columna llamada «{ $column }».
repeated-cue = Cada factor debe ser una columna propia, distinta del resultado.
case-cue-count = Elige de 1 a 200 columnas como factores, además del resultado.
too-many-cues-for-contest = El torneo admite 40 factores como máximo. Quita algunos.
too-few-to-hold-out = Hacen falta { $needed } filas o más, porque la mitad se reserva.
too-few-outcomes = Hacen falta 3 filas o más con valor en «{ $column }».
too-few-complete-rows = Hacen falta 3 filas o más con valor en todos los factores, y que no tengan todas el mismo resultado.
constant-outcome = El resultado debe variar, pero «{ $column }» es igual en todas las filas.
no-cue-varies = Al menos un factor debe variar entre las filas de las que se aprende.
holds-numbers = «{ $column }» contiene números, pero hacen falta palabras.
holds-words = «{ $column }» contiene palabras, pero hacen falta números.
unordered = «{ $column }» contiene palabras sin orden. Ordénalas u omite la columna.
bad-order = El orden de «{ $column }» debe incluir cada palabra una vez, y 1000 palabras como máximo.
word-not-in-order = En el orden de «{ $column }» falta «{ $word }».
blank-outcome = El resultado debe tener dos clases, pero «{ $column }» está en blanco.
too-many-classes = El resultado debe tener solo dos clases, pero «{ $column }» tiene { $count }: { $classes }.
too-many-classes-to-list = El resultado debe tener solo dos clases, pero «{ $column }» tiene { $count }, como { $classes }.
no-signal = Elige qué clase de «{ $column }» es la señal.
neither-train-nor-test = La columna que divide los casos debe decir «train» o «test» en cada fila, pero el caso { $case } tiene «{ $word }».
one-class-in-training = La partición debe dejar ambas clases entre las filas de entrenamiento.
node-count = Un árbol necesita de 1 a { $most } preguntas.
too-deep-for-exact-search =
    { $most ->
        [one] Una búsqueda exacta con estos factores solo llega a { $most } pregunta de profundidad. Quita factores para llegar más lejos.
       *[other] Una búsqueda exacta con estos factores solo llega a { $most } preguntas de profundidad. Quita factores para llegar más lejos.
    }
too-many-steps = Harían falta demasiados pasos. Acorta el tiempo límite o alarga el paso de tiempo.
too-long-to-simulate = La simulación tardaría demasiado. Usa menos ensayos o ajustes que decidan antes.
start-outside-bounds = El inicio debe estar entre las barreras.
threshold-far-from-noise = El umbral no puede ser más de un millón de veces mayor ni menor que el ruido.
drift-too-strong = La deriva es demasiado fuerte para este ruido y este umbral. Redúcela o añade ruido.
leak-too-strong = La fuga es demasiado fuerte para los demás ajustes. Acércala a 0.
no-wait = La demora debe ser mayor que 0 si no hay otra espera.
accuracy-out-of-range = La exactitud debe ser mayor que 50 % y menor que 100 %.
error-rates-too-high = Las tasas de omisiones y de falsas alarmas deben sumar menos de 100 %; si no, bastaría con adivinar.
bad-history = El historial necesita al menos una repetición o alternancia.
validity-out-of-range = Una validez debe ser al menos 0,5 y menor que 1. Invierte el factor si está por debajo de 0,5.
too-many-states = El paso es demasiado pequeño para calcular. Auméntalo.
no-prior = Cada probabilidad a priori debe ser 0 o más, y al menos una debe ser mayor que 0.
impossible-evidence = Esta evidencia es imposible: ninguna de las hipótesis que quedan la permite.
beyond-known-totals = La cantidad hasta ahora no puede superar el mayor total conocido.
prediction-too-large = Con esta distribución a priori, la predicción es demasiado grande para calcularla. Escribe una cantidad menor en «Hasta ahora».
extreme-count = Una frecuencia es negativa, o demasiado grande o pequeña para calcular.
no-trials = Cada fila necesita al menos una frecuencia mayor que 0.
unused-response = Las tablas no se pueden comparar mientras una tenga una respuesta que nadie dio.
no-estimate = Al menos una tabla debe permitir una estimación por sí sola.
fit-does-not-settle = Estas frecuencias son demasiado extremas: el ajuste no converge.
no-sensitivity = Para que haya un mejor criterio, la sensibilidad debe ser mayor que 0 y como máximo 100.
costs-out-of-order = Los costos deben crecer a medida que la respuesta se aleja de la verdad.
no-weighted-goal = Al menos una meta necesita un peso mayor que 0.
one-sided-goals = Debe haber un factor local y uno global que tengan peso.
alarm-scale-too-low = La escala de la alarma debe ser mayor que 1.
doubt-overflows = El descuento debe ser mayor: con estas lecturas, la duda crece sin límite.
same-levels = Los niveles no pueden ser todos iguales.
no-study-weight = Los pesos no pueden ser todos 0.
too-many-tasks-to-count = Hacen falta dos opciones, y pocos factores y niveles, para poder contar todas las tareas.
too-many-scores = Hay demasiadas puntuaciones posibles para enumerarlas. Usa menos factores.
no-answer = Las elecciones deben contener al menos una respuesta.
same-option-names = Las opciones deben tener nombres distintos.
ends-too-close = Los extremos de un factor deben estar más separados.
broken-link = Este enlace está cortado o dañado. Vuelve a pedirlo y cópialo entero.
document-too-large = Descomprimido, esto supera el límite de 20 MB.
newer-format = Esto se guardó en la versión { $version } del formato, con un nextcue más reciente. Recarga la página para actualizar, o ábrelo donde se creó.
unknown-page = Este nextcue no tiene ninguna página llamada «{ $page }». Recarga la página para actualizar.
unknown-example = Este nextcue no tiene ningún ejemplo llamado «{ $example }».
damaged = Esto está dañado o no es de nextcue (detalle técnico: { $detail }).
work-unchanged = Tu trabajo sigue igual.
