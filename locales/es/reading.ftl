too-large = Esto supera el límite de 20 MB.
too-many-options = Esto supera el límite de 1000 opciones.
too-many-cases = Esto supera el límite de 100 000 filas.
too-many-cells = Esto tiene { $cases } casos en { $columns } columnas. El límite es de 10 millones de celdas, incluidas las vacías: quita las columnas que no necesites.
no-cases = No se encontraron casos. Pon los nombres de las columnas en la primera fila y cada caso en una fila debajo.
too-many-cues = Esto supera el límite de 200 factores.
no-cues = No se encontraron factores. Una tabla necesita los nombres de sus opciones en un borde y los de sus factores en el otro.
too-few-options = Una tabla necesita dos opciones o más, además de los nombres de sus factores.
long-row = La fila { $row } tiene { $found } celdas, pero el encabezado tiene { $expected }. Si un valor contiene el separador, ponlo entre comillas.
open-quote = La fila { $row } abre unas comillas que no se cierran.
no-table-file = Esto no es texto ni un libro de cálculo. Guarda la tabla como XLSX o CSV, o cópiala y pégala.
broken-workbook = Este libro está dañado o tiene contraseña. Guárdalo como XLSX o CSV simple, o copia la tabla y pégala.
too-spread-out = Las celdas de una hoja de este libro están demasiado dispersas. Elimina las que estén sueltas o guárdalo como XLSX.
bad-setting = La tabla incluye un ajuste que no se puede usar.
workbook-too-large = Descomprimido, este libro supera el límite de 20 MB. Guarda la hoja como CSV.
too-much-text = Las celdas de este libro superan el límite de 20 MB de texto.
no-such-sheet = Este libro no tiene ninguna hoja llamada «{ $sheet }».
saved-work = Esto es un trabajo guardado, no una tabla de casos.
table-unchanged = Tu tabla sigue igual.
left-out = La fila { $row }, «{ $text }», se omite por ser un título, un comentario, unidades o un total.
more-left-out =
    { $rows ->
        [one] Se omite { $rows } fila más alrededor de la tabla.
       *[other] Se omiten { $rows } filas más alrededor de la tabla.
    }
passed-over = Se omite la hoja «{ $sheet }».
hidden-rows =
    { $rows ->
        [one] La hoja oculta { $rows } fila, que se omite.
       *[other] La hoja oculta { $rows } filas, que se omiten.
    }
hidden-columns =
    { $columns ->
        [one] La hoja oculta { $columns } columna, que se omite.
       *[other] La hoja oculta { $columns } columnas, que se omiten.
    }
uncomputed = El archivo no guarda el resultado de la fórmula de { $cell }, así que cuenta como incógnita.
uncomputed-and-more = El archivo no guarda el resultado de la fórmula de { $cell } ni de { $more } más, así que cuentan como incógnitas.
save-again = Para obtener los resultados, abre el archivo en una hoja de cálculo y vuelve a guardarlo.
row-numbers = La primera columna solo numera las filas, así que se omite.
rising-scorecard = Se lee como tabla de puntuaciones: cada factor es una puntuación de { $low } a { $high }, y más es mejor.
scorecard = Se lee como tabla de puntuaciones: cada factor va en una escala de { $low } a { $high }.
totals-agree = Las puntuaciones coinciden con los totales de la hoja.
wrong-total = La hoja da a { $option } un total de { $stated }, pero sus puntuaciones y pesos dan { $found }.
no-weight = { $cue } no tiene peso en la hoja, así que recibe el más bajo de los demás.
no-limit = { $cue } es un requisito, pero la hoja no indica su límite. Ponlo en su encabezado.
open-date = Nada indica si en «{ $text }» va primero el día o el mes.
no-header = La primera fila se lee como valores, así que los factores se numeran.
decimal-comma = Las comas se leen como separadores decimales.
read-as-thousands = «{ $text }» en { $cue } es ambiguo: su separador se lee como de miles, pero podría ser decimal.
read-as-decimals = «{ $text }» en { $cue } es ambiguo: su separador se lee como decimal, pero podría ser de miles.
renamed = «{ $name }» aparece más de una vez, así que se numeran sus repeticiones.
row = Fila { $number }
column = Columna { $letters }
typo = «{ $text }», en la fila { $row } de { $column }, no se puede leer y cuenta como celda vacía.
more-typos =
    { $count ->
        [one] { $count } celda más no se puede leer y cuenta como vacía.
       *[other] { $count } celdas más no se pueden leer y cuentan como vacías.
    }
unnamed-case = Caso { $number }
needs-cues = Aún faltan los factores, con las columnas cue y validity.
needs-objects = Aún faltan los objetos, con una columna por factor.
needs-questions = Aún faltan las preguntas, con las columnas first y second.
needs-choices = Aún faltan las elecciones, con una fila por persona y una columna por pregunta.
no-cue-names = { $file }: una columna debe nombrar los factores.
not-all-numbers = { $file }: { $column } debe tener un número en cada fila.
no-cue-column = { $file }: debe haber una columna «{ $cue }», con 0 o 1 en cada fila.
unknown-first-object = { $file }: el primer objeto de la pregunta { $question } no está en { $objects }.
unknown-second-object = { $file }: el segundo objeto de la pregunta { $question } no está en { $objects }.
not-choices = { $file }: { $column } debe contener 1 para el primer objeto, 0 para el segundo, o nada.
too-many-people = { $file } tiene { $people } personas, pero el límite es { $most }.
wrong-columns =
    { $questions ->
        [one] { $file } necesita una columna de 0 y 1 para su { $questions } pregunta, pero tiene { $columns }.
       *[other] { $file } necesita una columna de 0 y 1 para cada una de las { $questions } preguntas, pero tiene { $columns }.
    }
no-question-column = { $file } necesita una columna para la pregunta «{ $question }» de { $questions }. Ponle ese nombre a la columna.
unusable-tables = Estas tablas no se pueden usar.
