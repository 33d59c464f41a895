page-title = Buscar y parar
page-question = ¿En qué orden busca la gente?
help-idea = Decide cuál de dos ciudades es más grande. Tus respuestas muestran en qué orden usas los factores y cuándo paras.
help-use = «Resultados» te compara con personas simuladas o con una clase cuyos archivos abras.
simulated-help = Cada persona se detiene pronto en el 90 % o en el 10 % de las preguntas.
people = Personas
stoppers = Suelen parar pronto, %
mean-weight = Peso que suelen dar a la validez
gamma = Cuánto siguen su regla, %
again = Repetir el test
simulated = Las personas simuladas
options-a = A
options-b = B
towns-town-a = Ciudad A
towns-town-b = Ciudad B
yes = Sí
no = No
cue = Factor
quiz-help = Cada factor indica con qué frecuencia acierta cuando las ciudades difieren (validez) y con qué frecuencia difieren (discriminación).
quiz-question = ¿Cuál es más grande?
quiz-situation = Adivina cuál de dos ciudades ficticias tiene más habitantes.
upload-question = ¿Cómo busca tu clase?
drop = Suelta aquí cuatro archivos CSV o XLSX. Su contenido pasa a formar parte de este trabajo y de sus enlaces.
files = Los cuatro archivos
file-columns-file = Archivo
file-columns-its-columns = Sus columnas
back-to-towns = Volver a las ciudades ficticias
matching = Las columnas de elecciones se asocian a las preguntas por nombre o número (q10 es la pregunta 10) o, si no, por orden.
towns-title = Las ciudades ficticias
class-title = Cómo busca una clase
fit = Ajustar los modelos
grid-key = Un cuadrado coincide con take-the-best por validez, y un punto, no. Arriba están quienes más tienden a parar pronto.
who = Quién
first = Primero
second = Segundo
answers = Respuestas
no-split = Ninguna pregunta distingue entre parar pronto y seguir leyendo, así que los resultados sobre parar solo repiten la distribución a priori.
question = ¿En qué orden busca la gente y cuándo para?
situation = Nadie vio dónde miraron estas personas, pero sus respuestas lo delatan. Cada fila es una persona, y cada columna, una pregunta.
suggestion = Cambia la regla y mira qué respuestas de la fila superior se invierten.
weight = Ordenar los factores por discriminación (0) o validez (1)
at-difference = En la primera diferencia
working-model = Cada persona ordena los factores según una mezcla de validez y discriminación. Se detiene en la primera diferencia (take-the-best) o sigue leyendo y los sopesa todos. A veces se despista.
working-scores = La coincidencia favorece a un modelo flexible, así que mira también la exactitud con datos reservados, que predice cada respuesta a partir de las demás. Las diferencias de log-evidencia son logaritmos de factores de Bayes.
source = van Ravenzwaaij, Moore, Lee y Newell 2014; el modelo de dos grupos es de Lee y Wagenmakers 2013. Las distribuciones a priori y los despistes son nuestros. Las ciudades son ficticias, así que las cifras no son las del artículo.
you = Tú
rule-row = Regla
person = Persona
six = Los seis modelos
model-columns-model = Modelo
model-columns-log-evidence = Log-evidencia
model-columns-agrees = Coincide
model-columns-held-out = Reservadas
rough = Con tantas respuestas, los últimos dígitos no son exactos.
how-likely = Probabilidad
search-order = Orden de búsqueda
orders = Los órdenes más probables
chance = Probabilidad
following-rule = Seguir la regla
stoppers-stopping = Parar pronto, entre quienes suelen hacerlo
others-stopping = Parar pronto, entre los demás
stoppers-weight = Peso de la validez, entre quienes suelen parar
recovery = Lo que recupera el ajuste
true-value = Real
fitted = Ajustado
fit-class = Ver cómo buscan y paran
answer-file-button = CSV: una fila por respuesta
answer-file-name = Respuestas
parts-quiz = El test
parts-results = Resultados
parts-upload = Archivos de clase
stop = Parar
read-on = Seguir leyendo
models-search-stop = Buscar y parar
models-stop = Dos grupos
models-ttb-weighted = Take-the-best, orden propio
models-ttb-validity = Take-the-best por validez
models-ttb-discrimination = Take-the-best por discriminación
models-wadd = Recuento ponderado
cue-facts = acierta { $validity }, difiere { $rate }
progress = Pregunta { $number } de { $count }
in-row = Fila { $number }
rule = La regla mira { $order }. Respuestas distintas de take-the-best por validez: { $flips }.
agreement = Coincide con el { $share } de las respuestas y predice el { $held_out } cuando cada una queda reservada.
own-finding = Parece que paras pronto en el { $share } de las preguntas.
person-title = Peso de la validez: cerca de { $weight }; se detiene pronto en cerca del { $share } de las preguntas
cues-file = Factores
cues-file-columns = cue, validity y, opcionalmente, discrimination rate
objects-file = Objetos
objects-file-columns = Un número o nombre, y luego 0 o 1 por cada factor
questions-file = Preguntas
questions-file-columns = first y second, cada una con el número o nombre de un objeto, y, opcionalmente, question
choices-file = Elecciones
choices-file-columns = Opcionalmente person, y luego una columna por pregunta, como q1: 1 para el primer objeto y 0 para el segundo
found =
    Datos leídos: { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }, { $questions ->
        [one] { $questions } pregunta
       *[other] { $questions } preguntas
    } y { $cues ->
        [one] { $cues } factor
       *[other] { $cues } factores
    }.
none-splits = Ninguna pregunta distingue entre parar pronto y seguir leyendo
some-split =
    { $questions ->
        [one] Solo la pregunta de la derecha distingue entre parar pronto y seguir leyendo
       *[other] Solo las { $questions } preguntas de la derecha distinguen entre parar pronto y seguir leyendo
    }
favoured-simulated = Con estas elecciones simuladas, la evidencia favorece a { $model }.
level-simulated = Con estas elecciones simuladas, { $models } empatan en evidencia.
favoured = Con estas elecciones, la evidencia favorece a { $model }.
level = Con estas elecciones, { $models } empatan en evidencia.
class-answered =
    { $students ->
        [one] Hay respuestas de { $students } estudiante a las { $questions } preguntas.
       *[other] Hay respuestas de { $students } estudiantes a las { $questions } preguntas.
    }
