product = nextcue
undo = Deshacer
redo = Rehacer
close = Cerrar
done = Listo
cancel = Cancelar
try-again = Reintentar
examples = Ejemplos
open = Ejemplos y trabajos guardados
saved-work = Guardado en este dispositivo
delete = Eliminar
restore = Restaurar
copied = Copiado
not-copied = El navegador no permitió copiar.
ok = Aceptar
share = Compartir
help = Ayuda
invitation = ¿Primera vez? Haz el curso breve
reset = Volver al original
loading = Cargando…
previewing = Esto es lo que verán los demás. Nada de lo que hagas aquí se guarda.
end-preview = Salir de la vista previa
theme = Tema
auto = Auto
light = Claro
dark = Oscuro
projector = Proyector
open-app = Abrir en nextcue
new-tab = Abrir en otra pestaña
private = Nada de lo que escribes sale de este navegador.
saved-and-private = Se guarda solo en este navegador, que podría borrarlo. Nada de lo que escribes se envía.
sent-to-course = Tus respuestas y tu nota van solo al aula virtual.
one-lesson = Esta actividad no puede abrir otros trabajos.
keep-a-copy = Guardar una copia
storage-full = El almacenamiento de este navegador está lleno y tu trabajo no se está guardando. Consérvalo con «Compartir» o elimina algún trabajo guardado.
storage-forbidden = Esta página no puede usar el almacenamiento y tu trabajo no se está guardando. Consérvalo con «Compartir».
rename = Renombrar
title = Título
note = Descripción
title-and-note = Título y descripción
working = Calculando…
stopped = Se detuvo antes de tener la respuesta.
over-99 = Más del 99 %
under-1 = Menos del 1 %
series = Serie
standard-error = Error estándar
numbers = Las cifras
thinned = Solo se muestran algunas filas. «Compartir» las exporta todas.
open-cases = Abrir un archivo
paste-cases = Pegar
paste-here = Pega aquí las filas, con sus encabezados
pasted-cases = Casos pegados
cases-in-columns = Cada caso es una columna
comma-is-decimal = La coma es el separador decimal
sheet = Hoja
pages = Páginas
reset-short = Reiniciar
open-files = Abrir archivos
over = Más del { $share }
under = Menos del { $share }
numbers-of = { $chart }, en cifras
not-a-number = «{ $text }» no es un número.
ambiguous-number = «{ $text }» puede ser { $whole } o { $fraction }. Escribe uno de los dos.
not-loaded = No se pudo cargar esa parte de nextcue ({ $reason }). Revisa tu conexión. Tu trabajo sigue igual.
deleted = Se eliminó «{ $title }».
job-failed = El cálculo falló: { $reason }
cell = { $cue } de { $option }
over-99-in-sentence = más del 99 %
under-1-in-sentence = menos del 1 %
percent = { $number } %
between-sentences = { " " }
between-items = { ", " }
labelled = { $label }: { $value }
quoted = «{ $text }»
bracketed = { $text } ({ $remark })
more-items = { $rest } más
file-size =
    { $file }: { $cases ->
        [one] { $cases } caso
       *[other] { $cases } casos
    }, { $columns ->
        [one] { $columns } columna
       *[other] { $columns } columnas
    }, { $blanks ->
        [one] { $blanks } celda vacía
       *[other] { $blanks } celdas vacías
    }.
saved = Guardado: { $time }.
saved-and-open = Abierto ahora. Guardado: { $time }.
delete-work = Eliminar { $title }
restore-work = Restaurar { $title }
change-sign = Cambiar el signo
change-sign-of = Cambiar el signo: { $field }
spoken-figure = { $name } { $value }
group-decide = Decidir
group-learn = Aprender
group-test-strategies = Probar estrategias
group-weigh-evidence = Sopesar evidencia
group-judge-yourself = Evaluarte
group-teach = Enseñar
