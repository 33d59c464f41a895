page-title = Regla de Bayes
page-question = ¿Qué deberías creer ahora?
help-idea = La regla de Bayes dice cuánto debe hacerte cambiar de opinión la evidencia.
help-use = Haz primero un pronóstico y luego cuenta los taxis del dibujo. En la segunda parte puedes escribir tus propias hipótesis.
icon-columns-cabs = Taxis
icon-columns-would-get-this = Recibirían este testimonio
icon-columns-would-not = No lo recibirían
cabs = 1000 taxis
impossible-cab = Ningún taxi recibiría este testimonio, así que no hay respuesta.
green = Verde
blue = Azul
add-witness = Añadir testigo
remove-witness = Quitar uno
cab-question = ¿Qué probabilidad hay de que el taxi fuera azul?
cab-suggestion = Haz más comunes los taxis azules. ¿Por qué cambia la respuesta, si el testigo no es mejor?
base-rate = Taxis azules, %
accuracy = Cuánto acierta un testigo, %
cab-working = La mayoría responde con la exactitud del testigo y olvida lo raros que son los taxis azules. Es la falacia de la tasa base. Los taxis verdes tomados por azules pueden ser más que los azules bien identificados.
cab-source = El problema del taxi de Kahneman y Tversky, cuya respuesta es 41 %.
your-chance = Tu respuesta, en %
coin = La moneda
own-subject = Lo que es cierto
fair = Equilibrada
bent = Doblada
two-headed = De dos caras
heads = Cara
tails = Cruz
rescale = Reescalarlas
needs-a-chance = Escribe una probabilidad de 0 a 1, o un porcentaje como 15 %.
to-table = Usar esta creencia en una tabla de factores
take-back = Quitar la última
clear = Borrar
own-question = ¿Qué deberías creer después de lo que has visto?
hypotheses = Las hipótesis y sus probabilidades a priori
own-situation = Una de estas hipótesis es cierta. Lo que ves te da pistas sobre cuál.
own-suggestion = Pulsa un botón por cada cosa que veas y mira cómo se mueve la creencia.
likelihoods = Qué se puede ver y con qué probabilidad
type-run = Escribir o pegar muchas observaciones
own-working = Cada probabilidad a priori se multiplica por la verosimilitud de cada observación, y los resultados se escalan para que sumen 1. Se supone que las observaciones son independientes, dada la hipótesis.
path-title = La creencia tras cada observación
observations = Observaciones
chance = Probabilidad
beliefs = Creencias
prior = A priori
belief-columns-hypothesis = Hipótesis
belief-columns-posterior = A posteriori
rounded = Las cifras redondeadas pueden no sumar 100 %.
add-hypothesis = Añadir hipótesis
add-kind = Añadir observación
run = Los números de las observaciones, separados por espacios
related-cues = Esta tabla tiene factores relacionados, y todos deben ser curvas normales. Elige otra.
add-cue = Añadir como factor
to-table-help = Una copia de la tabla recibe un factor nuevo, con tus hipótesis como valores y esta creencia como distribución a priori.
cue-name = Nombre del factor
parts-cab = El taxi
parts-own = Tus hipótesis
terms-prior = a priori
terms-likelihood = verosimilitud
terms-marginal = verosimilitud marginal
terms-posterior = a posteriori
under = menos del { $chance }
over = más del { $chance }
icons-title =
    { $blue ->
        [one] De los { $fitting } taxis que recibirían este testimonio, { $blue } es azul
       *[other] De los { $fitting } taxis que recibirían este testimonio, { $blue } son azules
    }
rough-posterior-line = A posteriori: { $chance }, que no se puede mostrar con taxis enteros.
prior-line =
    { $blue ->
        [one] A priori: { $blue } de 1000 taxis es azul (cuadrados).
       *[other] A priori: { $blue } de 1000 taxis son azules (cuadrados).
    }
likelihood-line =
    { $fitting ->
        [one] Verosimilitud: { $fitting } de esos { $blue } recibiría este testimonio (rellenos).
       *[other] Verosimilitud: { $fitting } de esos { $blue } recibirían este testimonio (rellenos).
    }
marginal-line =
    { $fitting ->
        [one] Verosimilitud marginal: lo recibiría { $fitting } de los 1000.
       *[other] Verosimilitud marginal: lo recibirían { $fitting } de los 1000.
    }
posterior-line =
    { $blue ->
        [one] A posteriori: { $blue } de esos { $fitting } es azul.
       *[other] A posteriori: { $blue } de esos { $fitting } son azules.
    }
said = Tu primera respuesta fue { $guess } %.
cab-finding = La probabilidad de que el taxi fuera azul es de { $chance }.
without-base-rate = Ignorar cuántos taxis son azules daría { $chance }.
witness = El testigo { $number } dice
witnesses =
    { $blue ->
        [one] De { $count } testigos independientes, que aciertan cada uno el { $accuracy } de las veces, { $blue } dice azul.
       *[other] De { $count } testigos independientes, que aciertan cada uno el { $accuracy } de las veces, { $blue } dicen azul.
    }
story = Un taxi tuvo un accidente de noche. En esta ciudad, el { $share } de los taxis son azules y el resto, verdes.
bad-sum = Las probabilidades a priori suman { $total }, pero deben sumar 1.
unlisted = Si «{ $hypothesis }» es la hipótesis cierta, las probabilidades de las observaciones solo suman { $total }. El resto corresponde a algo que no está en la lista.
impossible = La observación { $number }, «{ $name }», es imposible: ninguna de las hipótesis que quedan la permite.
saw = Vi: { $name }
tie =
    { $seen ->
        [one] Tras { $seen } observación, hay empate: { $names } tienen { $chance } cada una.
       *[other] Tras { $seen } observaciones, hay empate: { $names } tienen { $chance } cada una.
    }
leader =
    { $seen ->
        [one] Tras { $seen } observación, la hipótesis más probable es { $name }, con { $chance }.
       *[other] Tras { $seen } observaciones, la hipótesis más probable es { $name }, con { $chance }.
    }
remove = Quitar { $name }
hypothesis = Hipótesis { $number }
prior-of = de { $name }
if-true = Si es { $name }
chance-of = probabilidad de { $name }
kind = Observación { $number }
bad-run = Escribe hasta 2000 números enteros de 1 a { $kinds }.
table-note = Los valores habituales de { $cue } vienen de la regla de Bayes. Revisa cuál de ellos es mejor.
times-seen = { $times } × { $name }
seen-so-far = Visto hasta ahora: { $list }.
hardly-any-fit = De 1000 taxis, casi ninguno recibiría este testimonio
about-so-many-fit =
    { $fitting ->
        [one] Cerca de { $fitting } de cada 1000 taxis recibiría este testimonio
       *[other] Cerca de { $fitting } de cada 1000 taxis recibirían este testimonio
    }
witness-says-blue = Un testigo que acierta el { $accuracy } de las veces dice que era azul.
witness-says-green = Un testigo que acierta el { $accuracy } de las veces dice que era verde.
too-likely = Si «{ $hypothesis }» es la hipótesis cierta, las probabilidades de las observaciones suman { $total }. Solo se ve una cada vez, así que haz que sumen 1 o menos en «{ $heading }».
