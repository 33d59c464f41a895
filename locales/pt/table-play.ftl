title = Passo a passo
strategy = Estratégia
board = O que a estratégia já viu
back = Voltar
step = Próxima olhada
play = Reproduzir
pause = Pausar
again = Recomeçar
out = fora
not-seen = não olhou
never-seen = Ela nunca viu as células sombreadas.
musts-first = Uma opção que descumpre um requisito fica fora desde o início.
comparison = Todas as estratégias nesta tabela
column-strategy = Estratégia
column-picks = Escolhe
column-cells-needed = Células usadas
disagree = Mostrar uma tabela em que discordam
dividing-title = Imóveis fictícios sobre os quais as estratégias discordam
none-found = Não surgiu nenhuma tabela assim. Tente de novo.
too-large = Isto funciona em tabelas de até { $most } células.
status-total = total { $score }
status-chosen = a escolha
status-tied = empate
status-chosen-with-total = a escolha, total { $score }
status-tied-with-total = empate, total { $score }
counts-good-values =
    { $good ->
        [1] Ela olha todos os valores de { $option } e conta { $good } bom.
       *[other] Ela olha todos os valores de { $option } e conta { $good } bons.
    }
adds-scores-shown = Ela olha { $option }. As pontuações ponderadas sob os valores somam { $sum }.
adds-weighted-scores = Ela olha { $option }, cujas pontuações ponderadas somam { $sum }.
adds-scores = Ela olha { $option }, cujas pontuações somam { $sum }.
weighted-additive-agrees = A soma ponderada, que pesa tudo, concorda.
weighted-additive-picks = A soma ponderada, que pesa tudo, escolhe { $options }.
disagree-help = Isto inventa três imóveis sobre os quais “{ $strategy }” e “Soma ponderada” discordam. Desfazer traz sua tabela de volta.
