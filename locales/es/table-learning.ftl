prompt = Suelta aquí un archivo CSV o XLSX con una fila de factores y un resultado por cada caso previo. No se incluye en tu trabajo guardado ni en tus enlaces.
try-example = Probar casos ficticios
example-name = Pisos previos (ficticios)
outcome = Resultado
outcome-help = El resultado indica lo bien que salió cada caso.
cues = Aprender de estos factores. Desmarca los que delaten el resultado.
learned = Lo aprendido
cue-columns-cue = Factor
cue-columns-better = Mejor
cue-columns-weight = Peso
cue-columns-validity = Validez
cue-columns-discrimination = Discriminación
cue-columns-usual-values = Valores habituales
cue-columns-known-in = Conocido en
cue-help = La discriminación es la frecuencia con que un factor distingue dos casos. La validez es la frecuencia con que entonces acierta por sí solo. El peso y el sentido tienen en cuenta los demás factores.
undefined = indefinida
adopt = Usar en mi tabla
pick = Tomar opciones de este archivo
search = Buscar por nombre
with-values = Comparar estas
without-values = Comparar sin conocer los valores
pick-help = Marca dos o más para empezar una tabla con este modelo. «Deshacer» recupera la tuya.
race = ¿Es bueno el consejo?
race-help = Haz competir al consejo con otros modos de buscar, en casos nuevos.
race-method = En cada una de diez particiones, la mitad de los casos entrena un modelo y el resto aporta 100 tareas, con una cuarta parte de las celdas conocida. Cada política resuelve las mismas tareas con los costos de tu tabla y elige la opción que va al frente. Las barras muestran un error estándar, que se queda corto porque las particiones comparten casos. Canellas 2017 propuso esta comparación; el diseño es nuestro.
options-in-a-task = Opciones por tarea
looks = Vistazos
knowledge = El consejo tiene
start = Iniciar la carrera
with-gains = Trazar también las tres ganancias
cost = Costo medio de los vistazos
accuracy = Eligió la mejor
race-chart = Exactitud frente a costo
race-result = La carrera tras el último vistazo
race-columns-policy = Política
race-columns-chose-the-best = Eligió la mejor
race-columns-cost = Costo
race-columns-advices-lead-points = Ventaja del consejo, puntos
race-columns-its-standard-error = Su error estándar
knows-the-model = El modelo aprendido
knows-a-bare-table = Solo la tabla
columns-left-out = Se omite: { $columns }. Para usar una columna de palabras, añade un factor con ese nombre y todas sus palabras en orden.
tested = De dos casos nuevos, el modelo elige el mejor el { $share } de las veces (R² { $fit }). En sus propios { $cases } casos logra el { $fitted }. Al azar se logra el 50 %.
untested =
    { $cases ->
        [one] El modelo elige el mejor de dos de sus propios casos el { $fitted } de las veces. { $cases } caso no basta para probarlo con otros.
       *[other] El modelo elige el mejor de dos de sus propios casos el { $fitted } de las veces. { $cases } casos no bastan para probarlo con otros.
    }
better-alone = { $together } (por sí solo: { $alone })
share-with-value = { $share } { $value }
about = aprox. { $value }
model-lacks =
    { $count ->
        [one] El modelo no incluye { $cues }, que recibe peso 0.
       *[other] El modelo no incluye { $cues }, que reciben peso 0.
    }
model-is-in-use = Tu tabla usa este modelo. Cada celda desconocida muestra su estimación y su dispersión.
no-column-matches = Ningún nombre de columna coincide con tus factores. Renómbralos o toma opciones de este archivo.
cues-shared = Tu tabla tiene { $cues } de estos factores.
cues-added =
    { $cues ->
        [one] Se añadirá { $cues } factor.
       *[other] Se añadirán { $cues } factores.
    }
no-name-matches = Ningún nombre coincide.
first-of-many = Estos son los primeros { $shown } de { $all }. Busca para ver otros.
policy-advice = El consejo
policy-random = Al azar
policy-best-cue-first = El mejor factor primero
policy-probability-gain = Ganancia de probabilidad
policy-information-gain = Ganancia de información
policy-worth-gain = Ganancia de utilidad
beats-random = El consejo supera a la búsqueda al azar.
beats-rule = Supera a la regla de completar un factor (CB-A).
loses-to-random = El consejo pierde frente a la búsqueda al azar.
loses-to-rule = Pierde frente a la regla de completar un factor (CB-A).
level-with-random = El consejo empata con la búsqueda al azar.
level-with-rule = Empata con la regla de completar un factor (CB-A).
race-outcome =
    { $looks ->
        [one] Tras { $looks } vistazo, el consejo eligió la mejor en el { $share } de las tareas: { $random } puntos frente a la búsqueda al azar y { $rule } frente a CB-A.
       *[other] Tras { $looks } vistazos, el consejo eligió la mejor en el { $share } de las tareas: { $random } puntos frente a la búsqueda al azar y { $rule } frente a CB-A.
    }
