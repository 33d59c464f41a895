other-parts = Otras partes de la página
settings = Ajustes
more-settings = Más ajustes
more-results = Más resultados
try-this = Prueba esto
working = Cómo funciona y su fuente
structure = El título y el ejemplo
your-guess = ¿Qué resultado esperas?
reveal = Ver la respuesta
parts = Partes de esta página
seed = Semilla
new-seed = Otra semilla
too-many-numbers = Escribe 100 000 números como máximo.
no-gaps = Esta lista no admite huecos.
one-column = Pega una sola columna o una sola fila.
penguins = Pingüinos de Palmer
penguins-credit = Datos: Gorman, Williams y Fraser 2014, Palmer Station LTER, en la versión de Horst, Hill y Gorman (CC0).
choose = Elige una columna
outcome = Resultado
choose-outcome = Elige la columna del resultado.
no-outcome = Ninguna de estas columnas puede ser el resultado.
cues = Factores
data-set = Conjunto de datos
own-cases = O usa los tuyos: un archivo CSV o XLSX con una fila por caso.
keep = Guardar estos casos con mi trabajo y en sus enlaces
too-large-to-keep = Este archivo es demasiado grande para guardarlo: vuelve a abrirlo si recargas.
read-as-usual = Leer el archivo del modo habitual
takes-no-file = Esta parte no admite archivos. Suelta las tablas y los trabajos guardados en la tabla de factores, en «Páginas».
setting-column = Ajuste
value-column = Valor
ask-again = Pregúntame otra vez
guess-first = Puedes hacer un pronóstico antes de ver el resultado.
cue-table = Tabla de factores
play = Reproducir
pause = Pausa
needs-a-number = Escribe un número.
needs-a-name = Escribe un nombre.
skip-guess = Solo mostrarla
which-option = ¿Cuál elegirías?
students = Estudiantes
guesses = Pronósticos de la clase
no-answers = Nadie ha respondido aún.
model = Solución
median = Mediana
ticked = Sí
not-ticked = No
model-answer = La respuesta es { $answer }.
guessed = Tu pronóstico: { $guess }.
open-again = Vuelve a abrir { $file }: no se guardó con este trabajo.
example-table = { $title } (el ejemplo)
too-many = Escribe { $most } como máximo.
median-answer =
    { $answers ->
        [one] La mediana de { $answers } respuesta es { $median }.
       *[other] La mediana de { $answers } respuestas es { $median }.
    }
median-answer-about =
    { $answers ->
        [one] { $about }: la mediana de { $answers } respuesta es { $median }.
       *[other] { $about }: la mediana de { $answers } respuestas es { $median }.
    }
one-commonest-guess = El pronóstico más común es { $guess } ({ $most } de { $all }).
commonest-guesses = Los pronósticos más comunes son { $guesses } ({ $most } de { $all } cada uno).
one-number-or-two = «{ $text }» puede ser un número o dos. Escribe { $one } o { $two }.
