title = Otra versión de esta tabla
merge = Combinar
open-instead = Abrirla sin combinar
name-fields-your-name = Tu nombre
name-fields-their-name = Nombre de la otra persona
all = Para todo
sides-mine = Mío
sides-theirs = Suyo
conflict-help = Elige cuál conservar. El otro valor pasa al comentario de la celda.
too-large = Las dos versiones no caben en una tabla.
mine = Mío: { $value }
theirs = Suyo: { $value }
not-taken = otra versión tiene { $value }
more-people-than = Las dos versiones suman más de { $people } personas.
they-add =
    { $values ->
        [one] La otra persona añade { $values } valor: { $cells }.
       *[other] La otra persona añade { $values } valores: { $cells }.
    }
only-you-have =
    { $values ->
        [one] Solo tú tienes { $values } valor: { $cells }.
       *[other] Solo tú tienes { $values } valores: { $cells }.
    }
added-as-a-person = Se añade a la otra persona, con sus pesos.
weights-added = Se añaden los pesos de { $people }.
they-also-compare = La otra persona también compara { $names }.
they-limit = La otra persona pone un límite en { $cues }.
they-bring =
    { $count ->
        [one] La otra persona aporta { $count } escenario.
       *[other] La otra persona aporta { $count } escenarios.
    }
nothing-new = No tiene ningún valor, límite ni respuesta que falte en tu tabla.
undecided = { $person } aún no ha dicho qué le importa, así que queda fuera.
counts-otherwise = La otra persona usa otros años o tipos de cambio, o elige otro número de opciones. Se conservan los tuyos.
you-differ =
    { $things ->
        [one] Hay una diferencia
       *[other] Hay { $things } diferencias
    }
you-differ-on-many = Hay { $things } diferencias. Estas son las primeras { $shown }
