could-matter = Qué preguntar sobre cada opción
nothing-open = Es poco probable que algo de lo que puedes averiguar cambie la elección.
copy = Copiar
copy-all = Copiar la lista
enter-answers = Anotar respuestas
look-ups = Consultas
costs = Cuánto cuesta averiguar
costs-help = Usa cualquier unidad. Si una llamada da varios valores, selecciona sus celdas y añade una consulta.
entry-help = Escribe un valor, un rango como 42-47 o una estimación como aprox. 25. Deja el resto en blanco.
rest-in-grid = Escribe los demás valores en la tabla.
numbered = de la consulta { $number }
line-to-ask = - { $cue }:
more-in-copy =
    { $options ->
        [one] La lista copiada tiene { $options } opción más.
       *[other] La lista copiada tiene { $options } opciones más.
    }
nothing-to-tell = No tiene nada más que revelar.
tells-you = Te revela { $cells }.
worth-in-money = Eso vale cerca de { $amount }.
worth-in-score = Eso suma { $gain } a la puntuación esperada de tu elección.
