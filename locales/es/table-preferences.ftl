source = Los pesos salen de
keep-ranking = Mantener el orden de los pesos que escribí
withdraw = Retirar
people-help = Las personas comparten los datos, pero cada una tiene sus pesos. Pide a alguien que se añada y luego pega su enlace para combinarlo.
everyone = Todos
group-help = Estos pesos son la media de los de todos.
add-person = Añadir persona
remove-person = Quitar a esta persona
in-use = Pesos de
person-name = Nombre de la persona
name-is-taken = Otra persona tiene este nombre.
by-person = Probabilidad de ser la mejor, por persona
source-answers = Mis respuestas
source-numbers = Números que escribo
share-of-weight = { $share } del peso
likely-share-of-weight = { $share } del peso; entre { $low } y { $high } con un 80 % de probabilidad
worth-between = «{ $gain }» vale { $range } en { $cue }.
worth-the-same = «{ $gain }» vale casi lo mismo que «{ $other }».
worth-more = «{ $gain }» vale más que «{ $other }».
not-in-use = (No se usa.)
person-number = Persona { $number }
everyone-agrees = Todos coinciden.
agree =
    { $number ->
        [one] { $people } coincide.
       *[other] { $people } coinciden.
    }
yet-to-say =
    { $number ->
        [one] { $people } aún no ha dicho qué le importa.
       *[other] { $people } aún no han dicho qué les importa.
    }
chance-for-person = { $chance } para { $person }
chances-by-own-weights = Con los pesos de cada persona, la probabilidad de que { $option } sea la mejor opción es de { $chances }.
questions-open = Quedan preguntas pendientes para { $people }, así que algunos pesos son suposiciones.
would-choose-none = { $person } no elegiría ninguna opción.
would-choose = { $person } elegiría { $options }.
would-choose-because = { $person } elegiría { $options }, y da más importancia a { $cue }.
