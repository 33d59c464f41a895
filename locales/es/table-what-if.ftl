smallest = Los menores cambios que alteran la elección
smallest-columns-what-changes = Qué cambia
smallest-columns-how = Cómo
smallest-columns-then-chosen = Se elegiría
none-found = No se encontró ningún cambio en un solo valor conocido, factor o peso que altere la elección.
is-a-tie = Aún no hay una elección clara que alterar.
side-by-side = Escenarios comparados
as-it-is = Tal cual
dropped = Fuera
kind = Prueba a cambiar
kinds-one-value = Un valor
kinds-a-cue-by-percent = Un factor, en %
kinds-a-cue-by-amount = Un factor, en una cantidad
kinds-a-weight = Un peso
kinds-a-limit = Un límite
kinds-drop-an-option = Descartar una opción
new-value = Nuevo valor
change-in-percent = Cambio en %
amount = Cambiar en
drag = Arrastra
keep = Guardar como escenario
add-to = Añadir a un escenario
pin = Fijar toda la tabla
pinned = Versión fijada
adopt = Aplicar a la tabla
differences = Diferencias
too-low = Escribe un cambio mayor que −100 %.
brings-in = → { $names }
name-of = del escenario { $number }
pinned-on = Fijada el { $date }
before = Antes de «{ $name }»
trying = Probando: { $change }
cue-for-all = { $cue } de todas
weight-of = Peso de { $cue }
is-dropped = se descarta
what-and-how = { $what }: { $how }
and-more-changes =
    { $more ->
        [one] { $change }, y { $more } cambio más
       *[other] { $change }, y { $more } cambios más
    }
figures-are-chances = Probabilidad de ser la mejor.
figures-are-chances-among = Probabilidad de estar entre las { $wanted } mejores.
small-figure = La cifra pequeña es { $total }.
would-make-it = Con «{ $change }», la elección sería { $options }.
would-bring-in = Con «{ $change }», la elección incluiría { $options }.
