which = ¿Cuál eliges?
is-final = Tu elección es definitiva y revela la tabla real.
true-table = La tabla real
true-table-help = Tus vistazos están numerados. Los valores grises los dejaste tapados.
your-search = Tu búsqueda, junto al consejo y dos reglas prácticas
you = Tú
rivals-title = Búsquedas comparadas
rival-columns-who = Quién
rival-columns-looked-at = Miró
rival-columns-chose = Eligió
rivals-help = El consejo mira lo que más aumenta su probabilidad de elegir la mejor. OI-A mira la opción menos conocida, y CB-A, un factor al que le falta un valor. Ambas reglas empiezan por los factores de más peso.
each-look = Cuánto valió cada vistazo
look-columns-look = Vistazo
look-columns-gain = Ganancia
look-columns-best-gain-open = Máxima posible
look-columns-follows = Sigue
gain-help = La ganancia es el aumento esperado, en puntos, de tu probabilidad de elegir la mejor.
ask-choice = Terminar con una elección y mostrar luego la tabla real
no-values = La tabla aún no tiene valores. Pega o escribe algunos.
no-best = Ninguna opción cumple todos los requisitos. Cambia un requisito o un valor.
small-budget = El presupuesto no alcanza para ningún valor tapado. Auméntalo o no tapes ninguno.
first-looks = Dónde miró primero la clase
first-looks-help = Cada celda indica cuántos estudiantes la destaparon primero.
choices = Quién eligió qué
by-way-title = Quién eligió una opción óptima, según cómo buscó
way-columns-way-of-searching = Modo de buscar
way-columns-chose-a-best = Eligió una óptima
way-columns-students = Estudiantes
class-beside-rivals = El consejo y dos reglas prácticas buscarían así.
the-class = La clase
replay = Repasar una búsqueda
replay-start = Empezó con esta tabla.
student = Estudiante
back = Vistazo anterior
next-step = Vistazo siguiente
look-file-csv-a-row = CSV: una fila por vistazo
look-file-looks = Vistazos
rivals-advice = El consejo
rivals-oi-acquire = Igualar las opciones (OI-A)
rivals-cb-acquire = Completar un factor (CB-A)
ways-by-option = Opción por opción
ways-mixed = Sin un patrón claro
ways-by-cue = Factor por factor
needs-direction = ¿Qué es mejor para { $cue } en «{ $title }»? Responde para obtener el enlace.
needs-order = Para obtener el enlace, ordena las palabras de { $cue } en «{ $title }».
needs-answer = Para obtener el enlace, responde la pregunta sobre { $cue } que hay encima de «{ $title }».
out-of = { $some } de { $all }
class-was-right =
    { $right ->
        [one] { $right } de { $all } eligió una opción óptima.
       *[other] { $right } de { $all } eligieron una opción óptima.
    }
mean-looks = { $looks } valores en promedio
replayed-look = Vistazo { $number }: { $cell }, tras { $seconds } s.
replayed-choice = Luego eligió { $option }.
tap-to-uncover = Toca un valor tapado y luego «Destapar». Elige cuando sepas lo suficiente.
click-to-uncover = Haz doble clic en un valor tapado para destaparlo. Elige cuando sepas lo suficiente.
now-choose = Ahora elige, debajo de la tabla.
choose-nothing-yet = Elegir
choose-option = Elegir { $option }
none-qualifies = Ninguna opción cumple todos los requisitos.
best-is = Con la tabla completa, la mejor opción es { $option }.
best-are = Con la tabla completa, { $options } son opciones igual de buenas.
chose-the-best = Elegiste { $option }, y es la mejor opción.
chose-one-of-the-best = Elegiste { $option }, y es una de las mejores opciones.
you-chose = Elegiste { $option }.
searched-by-option = Buscaste sobre todo opción por opción.
searched-by-cue = Buscaste sobre todo factor por factor.
searched-both-ways = Buscaste en parte por opción y en parte por factor.
advice-also-right = El consejo también llega a una opción óptima.
advice-right = Con el mismo presupuesto, el consejo llega a { $chosen }.
advice-unlucky = Aquí el consejo llega a { $chosen }: una buena búsqueda también puede tener mala suerte.
looked-at-nothing = Nada
looked-at-more = { $cells } y { $more } más
chose-none = Ninguna
both-rules = OI-A y CB-A
neither-rule = Ninguna regla
earns-the-mark = Elegir { $options } da el punto, según los pesos de «Qué importa».
way-was-right =
    { $right ->
        [one] { $way }: { $right } de { $all } eligió una opción óptima.
       *[other] { $way }: { $right } de { $all } eligieron una opción óptima.
    }
nobody-looked = Nadie ha destapado aún un valor aquí.
looked-first-at =
    { $most ->
        [one] { $most } de { $all } miró primero { $cell }.
       *[other] { $most } de { $all } miraron primero { $cell }.
    }
commonest-first-looks = Los primeros vistazos más comunes son { $cells } ({ $most } de { $all } cada uno).
nobody-chose = Nadie ha elegido aún aquí.
most-chose =
    { $most ->
        [one] { $most } de { $all } eligió { $option }.
       *[other] { $most } de { $all } eligieron { $option }.
    }
each-chosen-by =
    { $most ->
        [one] { $options }: { $most } de { $all } eligió cada una de estas opciones.
       *[other] { $options }: { $most } de { $all } eligieron cada una de estas opciones.
    }
no-choice-yet = Aún sin elegir
later-attempt = { $student }, intento { $number }
numbered-look = { $number }. { $cell }
