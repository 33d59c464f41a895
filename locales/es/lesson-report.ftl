no-answers = Nadie ha respondido aún a esto.
answer = Respuesta
answers = Qué respondió la clase
answers-marked = Las respuestas de la clase y la correcta
the-clock = Contra reloj
out-of-time = Sin tiempo
the-others = Los demás
time-outs-count = Aquí, quedarse sin tiempo cuenta como error.
whole-lesson = Toda la lección
by-step = Respuestas correctas, por paso
step-column = Paso
right-column = Correctas
answer-file-button = CSV: una fila por respuesta
answer-file-name = Respuestas
late =
    { $late ->
        [one] { $late } de { $all } se quedó sin tiempo.
       *[other] { $late } de { $all } se quedaron sin tiempo.
    }
were-right =
    { $right ->
        [one] { $right } de { $all } acertó.
       *[other] { $right } de { $all } acertaron.
    }
overall = El { $share } de las respuestas de la clase son correctas.
most-answered =
    { $most ->
        [one] { $most } de { $all } respondió { $answer }.
       *[other] { $most } de { $all } respondieron { $answer }.
    }
split-between = La clase se divide entre { $answers }.
median =
    { $answers ->
        [one] La mediana de { $answers } respuesta es { $median }.
       *[other] La mediana de { $answers } respuestas es { $median }.
    }
wrote-answers =
    { $students ->
        [one] { $students } estudiante respondió con texto.
       *[other] { $students } estudiantes respondieron con texto.
    }
wrote-unshared =
    { $students ->
        [one] { $students } estudiante respondió con texto, que no se comparte.
       *[other] { $students } estudiantes respondieron con texto, que no se comparte.
    }
among-the-first = Estas están entre las primeras { $shown }; el archivo CSV las tiene todas.
hardest-step = El paso más difícil fue { $step }.
hardest-steps = Los pasos más difíciles fueron { $steps }.
