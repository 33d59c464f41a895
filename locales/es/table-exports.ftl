table = La tabla
marks = Marcas
mark-columns-cell = Celda
mark-columns-mark = Marca
mark-columns-cost = Costo
mark-columns-note = Comentario
scores = Puntuaciones y aporte de cada factor
answers = Respuestas sobre qué importa
answer = Respuesta
look-ups = Consultas
look-up-columns-look-up = Consulta
look-up-columns-cost = Costo
look-up-columns-cells = Celdas
assumptions = Supuestos
gains = Cuánto vale cada incógnita
gain-columns-option = Opción
gain-columns-cue = Factor
gain-columns-probability-gain = Ganancia de probabilidad
gain-columns-information-gain-bits = Ganancia de información, bits
gain-columns-worth-gain = Ganancia de utilidad
gain-columns-cost = Costo
strategy-columns-strategy = Estrategia
strategy-columns-pick = Elección
stake = En juego: el costo de una unidad de utilidad
chances-chart = Gráfico de probabilidades
gains-chart = Gráfico de incógnitas
gains-title = { $cell } es lo que más aumenta la probabilidad de elegir la mejor
points = +{ $points } puntos
none-qualifies = Ninguna opción cumple todos los requisitos
likeliest-to-be-among = Con más probabilidad de estar entre las { $wanted } mejores: { $leaders }
likeliest-to-be-best =
    { $count ->
        [one] { $leaders } tiene la mayor probabilidad de ser la mejor opción
       *[other] { $leaders } comparten la mayor probabilidad de ser la mejor opción
    }
tie-between = Empate: { $names }
between-clauses = { "; " }
