title = Paso a paso
strategy = Estrategia
board = Lo que ha visto la estrategia
back = Atrás
step = Otro vistazo
play = Reproducir
pause = Pausa
again = Reiniciar
out = fuera
not-seen = sin mirar
never-seen = Nunca vio las sombreadas.
musts-first = Una opción que incumple un requisito queda fuera desde el principio.
comparison = Todas las estrategias en esta tabla
column-strategy = Estrategia
column-picks = Elige
column-cells-needed = Celdas usadas
disagree = Ver una tabla en la que discrepen
dividing-title = Pisos ficticios en los que las estrategias discrepan
none-found = No apareció ninguna tabla así. Prueba otra vez.
too-large = Esto funciona con tablas de hasta { $most } celdas.
status-total = total { $score }
status-chosen = gana
status-tied = empata
status-chosen-with-total = gana, total { $score }
status-tied-with-total = empata, total { $score }
counts-good-values =
    { $good ->
        [one] La estrategia mira todos los valores de { $option } y cuenta { $good } bueno.
       *[other] La estrategia mira todos los valores de { $option } y cuenta { $good } buenos.
    }
adds-scores-shown = La estrategia mira { $option }. Las puntuaciones ponderadas bajo sus valores suman { $sum }.
adds-weighted-scores = La estrategia mira { $option }, cuyas puntuaciones ponderadas suman { $sum }.
adds-scores = La estrategia mira { $option }, cuyas puntuaciones suman { $sum }.
weighted-additive-agrees = La suma ponderada, que lo sopesa todo, coincide.
weighted-additive-picks = La suma ponderada, que lo sopesa todo, elige { $options }.
disagree-help = Esto inventa tres pisos en los que «{ $strategy }» y «Suma ponderada» discrepan. «Deshacer» recupera tu tabla.
