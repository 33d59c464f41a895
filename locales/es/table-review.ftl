paste-label = Copia una tabla con sus encabezados y pégala aquí
paste-help = Las opciones pueden ir en filas o en columnas, con o sin pesos y totales. Las celdas vacías son incógnitas. El enlace o archivo de esta tabla que te pase otra persona se combina. También puedes pegar o soltar en cualquier parte de la página.
read-it = Leer esta tabla
file-label = Abrir una hoja de cálculo o un archivo guardado
review = Cómo se leyó la tabla
source = Revisar o cambiar cómo se leyó
source-table = La tabla tal como se escribió
is-edited = Para leer la tabla de otro modo, deshaz tus cambios en sus opciones y factores, o vuelve a pegarla.
sheet = Hoja
options-are = Las opciones van en
ways-rows = Filas
ways-columns = Columnas
has-header = La primera fila tiene nombres
is-scorecard = Todo son puntuaciones en una misma escala
blanks-mean = Un hueco entre las marcas significa
blank-meanings-no = No
blank-meanings-not-known-yet = Aún no se sabe
dates-start = Las fechas empiezan por el
date-starts-day = Día
date-starts-month = Mes
moves-earlier-rows = Filas anteriores
moves-later-rows = Filas siguientes
moves-earlier-columns = Columnas anteriores
moves-later-columns = Columnas siguientes
earlier-rounds = Rondas anteriores
open-round = Abrir una copia
round-title = { $title }, hasta el { $date }
number-means = «{ $text }» significa
this-is-round = Esta es la ronda { $round }, con tus ajustes y respuestas. Las opciones anteriores están en «Casos previos».
round-until = Hasta el { $date }: { $options }
role-option = Opción
role-cue = Factor
role-names = Nombres
role-weight = Peso
role-per = Por
role-direction = Sentido
role-must = Requisito
role-unit = Unidad
role-group = Grupo
role-usual-values = Valores habituales
role-note = Comentario
role-total = Total
role-left-out = Se omite
read-as =
    Leída como { $options ->
        [one] { $options } opción
       *[other] { $options } opciones
    }, { $cues ->
        [one] { $cues } factor
       *[other] { $cues } factores
    }, { $unknown ->
        [one] { $unknown } incógnita
       *[other] { $unknown } incógnitas
    }
about = aprox. { $number }
other-weights-for = Tiene otros pesos para { $cues }.
other-settings-for = Tiene otros ajustes para { $cues }.
and-more-changes = { $changes }; y { $more } más
value-changed = { $cell }, de { $was } a { $now }
value-found = { $cell }, de incógnita a { $now }
setting-changed = «{ $setting }» de { $cue }, de { $was } a { $now }
setting-added = «{ $setting }» de { $cue }, de nada a { $now }
setting-removed = se quitó «{ $setting }» de { $cue }
no-value-changed = No cambió ningún valor.
values-changed =
    { $count ->
        [one] Cambió { $count } valor: { $changes }.
       *[other] Cambiaron { $count } valores: { $changes }.
    }
settings-changed =
    { $count ->
        [one] Cambió { $count } ajuste: { $changes }.
       *[other] Cambiaron { $count } ajustes: { $changes }.
    }
settings-kept = Tus pesos y requisitos siguen igual.
it-adds = Esa versión añade { $names }.
it-lacks = No incluye { $names }, que aquí conservas.
