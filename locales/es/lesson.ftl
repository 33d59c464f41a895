page-title = Escribir una lección
page-question = Tus propios textos, tablas y preguntas, con nota
help-steps = Una lección es una lista de pasos. Cada uno puede tener un texto, una tabla para explorar, otra página, una pregunta y un reloj.
help-preview = «Vista previa» muestra la lección tal como la recibe un estudiante y no guarda nada. Luego, «Distribuir» lleva a su enlace, su código QR y su paquete SCORM.
help-draft = Tu borrador se guarda en este navegador. Conserva también su enlace: si lo pegas en «Resultados de la clase», podrás volver a editarlo.
steps = Pasos
check = Comprobar respuesta
give = Dar mi respuesta
next = Paso siguiente
previous = Paso anterior
finish = Ver cómo te fue
put-back = Dejar este paso como estaba
summary = Cómo te fue
start = Iniciar el reloj
clock-name = Tiempo restante
hurry = Quedan diez segundos.
time-ran-out = Se acabó el tiempo. Lo que no habías confirmado no cuenta.
needs-a-number = Escribe un número de 15 cifras como máximo.
not-ready = Corrige esto antes de distribuir la lección.
empty-step = Este paso está vacío. Escribe algo o elimínalo.
idle-clock = Este paso tiene reloj, pero nada que hacer en ese tiempo. Añade una pregunta o borra el tiempo límite.
asks-nothing = La lección no pregunta nada, así que no habría nada que entregar. Añade una pregunta o una tabla para explorar.
unkept-file = Los estudiantes no recibirían los casos de { $file }. Marca «Guardar estos casos» junto a los datos, o usa otros datos.
flaw-no-text = La pregunta aún no tiene enunciado.
flaw-too-few-answers = La pregunta necesita al menos dos respuestas.
flaw-same-answers = Dos de las respuestas son iguales.
flaw-no-right-answer = La pregunta no tiene solución. Marca la respuesta correcta.
flaw-no-right-number = La pregunta no tiene solución. Escribe el número correcto.
verdict-no-answer = No respondiste a tiempo.
verdict-unmarked = Tu respuesta se guarda y no se califica.
verdict-right = Correcto.
verdict-wrong = No exactamente.
standing-open = sin hacer
standing-late = ✗ fuera de tiempo
standing-done = hecho
standing-right = ✓ correcto
standing-wrong = ✗ incorrecto
finish-before-handing-in = Debes completar cada paso antes de entregar.
standing-share = { $share } correcto
step-of = Paso { $number } de { $steps }
titled-step-of = Paso { $number } de { $steps }: { $title }
untitled-step = Paso { $number }
titled-step = { $number }. { $title }
done-step = { $step } (hecho)
go-to-step-number = Ir al paso { $number }
minutes-for-task =
    { $minutes ->
        [one] Tienes { $minutes } minuto para esta tarea.
       *[other] Tienes { $minutes } minutos para esta tarea.
    }
seconds-for-task =
    { $seconds ->
        [one] Tienes { $seconds } segundo para esta tarea.
       *[other] Tienes { $seconds } segundos para esta tarea.
    }
minutes-for-question =
    { $minutes ->
        [one] Tienes { $minutes } minuto para esta pregunta.
       *[other] Tienes { $minutes } minutos para esta pregunta.
    }
seconds-for-question =
    { $seconds ->
        [one] Tienes { $seconds } segundo para esta pregunta.
       *[other] Tienes { $seconds } segundos para esta pregunta.
    }
clock-runs-on = El reloj no se puede detener.
letters-left =
    { $letters ->
        [one] Te queda { $letters } carácter.
       *[other] Te quedan { $letters } caracteres.
    }
right-sentence = La respuesta correcta es: «{ $answer }»
right-words = La respuesta correcta es «{ $answer }».
right-number = La respuesta correcta es { $number }.
right-number-within = La respuesta correcta es { $number }, con un margen de { $tolerance }.
points-earned =
    { $points ->
        [one] Obtuviste { $earned } de { $points } punto.
       *[other] Obtuviste { $earned } de { $points } puntos.
    }
steps-open =
    { $steps ->
        [one] Queda un paso pendiente.
       *[other] Quedan { $steps } pasos pendientes.
    }
