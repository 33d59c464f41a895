turn-back = Dejarlo como antes
fix = Corregir
add-word = Añadir como palabra
order-words = Ordenarlas
ok = Aceptar
no = No
use-1-to-5 = Sí, de 1 a 5
is-yes-no = Correcto, sí/no
is-a-count = No, una cantidad
change-usual = Cambiar los valores habituales
it-is-right = Es correcto
set-scales = No, definirlas
table-or-cells = Lo que pegaste incluye nombres. ¿Es otra tabla?
newer-version = Esa tabla se parece mucho a esta. ¿Es una versión más reciente?
new-round = Esa tabla tiene los mismos encabezados, pero otras opciones. ¿Se repite la misma decisión?
start-round = Empezar otra ronda
update-values = Actualizar valores, mantener mis ajustes
update-all = Actualizar valores y ajustes
as-new-table = Abrir como tabla nueva
into-cells = Pegar en estas celdas
at-end = Era la última celda. Puedes añadir una opción o un factor.
reading = Leyendo el archivo…
removed = Se quitó { $name }.
unknown-leader = { $option } va al frente porque no se sabe nada de esa opción, y podría sorprenderte.
rating-scale = ¿{ $cue } va en una escala de 1 a 5?
cell-reads = En { $cell } dice «{ $text }».
enter-a-word = Escribe { $words }, o déjalo en blanco.
enter-a-date = Escribe una fecha como 2027-03-31, o déjalo en blanco.
enter-a-number-in = Escribe un número o un rango en { $unit }, o déjalo en blanco.
enter-a-number = Escribe un número o un rango, o déjalo en blanco.
formula-too-long = Una fórmula admite hasta { $most } caracteres.
formula-character = Una fórmula admite números, + − * / % y paréntesis, pero no «{ $character }».
formula-brackets = A un paréntesis le falta su pareja.
formula-incomplete = Falta un número o un signo.
formula-has-no-value = La fórmula divide por cero o da un valor demasiado grande.
formula-mixes-percent = En un factor de porcentajes, pon el signo % a todos los números o a ninguno.
formula-needs-numbers = Solo un factor numérico admite fórmulas.
more-typos =
    { $count ->
        [one] Tampoco se puede leer { $count } celda más.
       *[other] Tampoco se pueden leer { $count } celdas más.
    }
read-as = «{ $text }» se lee como { $number }.
i-meant = Quise decir { $number }
now-counts-as-better = «{ $end }» cuenta ahora como mejor en { $cue }.
far-from-usual = { $cell } es { $value }, pero sus valores habituales están en torno a { $usual }. ¿Tienen la misma unidad?
cues-read-as-yes-no =
    { $count ->
        [one] { $cues } se lee como sí/no.
       *[other] { $cues } se leen como sí/no.
    }
