which = Qual você escolhe?
is-final = Sua escolha é definitiva e revela a tabela real.
true-table = A tabela real
true-table-help = Suas olhadas estão numeradas. Você deixou ocultos os valores em cinza.
your-search = Sua busca, ao lado da recomendação e de duas regras práticas
you = Você
rivals-title = Buscas comparadas
rival-columns-who = Quem
rival-columns-looked-at = Olhou
rival-columns-chose = Escolheu
rivals-help = A recomendação dá a olhada que mais aumenta a chance de escolher a melhor opção. OI-A olha a opção menos conhecida, e CB-A, um atributo ao qual falta um valor. As duas regras começam pelos atributos de maior peso.
each-look = Quanto valeu cada olhada
look-columns-look = Olhada
look-columns-gain = Ganho
look-columns-best-gain-open = Maior ganho possível
look-columns-follows = Segue
gain-help = O ganho é o aumento esperado, em pontos, da sua chance de escolher a melhor opção.
ask-choice = Terminar com uma escolha e depois mostrar a tabela real
no-values = A tabela ainda não tem valores. Cole ou digite alguns.
no-best = Nenhuma opção cumpre todos os requisitos. Mude um requisito ou um valor.
small-budget = O orçamento não paga nenhum valor oculto. Aumente-o ou não oculte nada.
first-looks = Onde a turma olhou primeiro
first-looks-help = Cada célula conta os alunos que a revelaram primeiro.
choices = Quem escolheu o quê
by-way-title = Quem escolheu uma das melhores opções, por modo de busca
way-columns-way-of-searching = Modo de busca
way-columns-chose-a-best = Escolheram a melhor
way-columns-students = Alunos
class-beside-rivals = A recomendação e duas regras práticas buscariam assim.
the-class = A turma
replay = Rever uma busca
replay-start = A busca começou com esta tabela.
student = Aluno
back = Olhada anterior
next-step = Próxima olhada
look-file-csv-a-row = CSV: uma linha por olhada
look-file-looks = Olhadas
rivals-advice = A recomendação
rivals-oi-acquire = Nivelar as opções (OI-A)
rivals-cb-acquire = Completar um atributo (CB-A)
ways-by-option = Opção por opção
ways-mixed = Sem padrão claro
ways-by-cue = Atributo por atributo
needs-direction = O que é melhor para { $cue } em “{ $title }”? Responda para obter o link.
needs-order = Para obter o link, ordene as palavras de { $cue } em “{ $title }”.
needs-answer = Para obter o link, responda à pergunta sobre { $cue } acima de “{ $title }”.
out-of = { $some } de { $all }
class-was-right =
    { $right ->
        [1] { $right } de { $all } escolheu uma opção vencedora.
       *[other] { $right } de { $all } escolheram uma opção vencedora.
    }
mean-looks = { $looks } valores em média
replayed-look = A olhada { $number } foi em { $cell }, após { $seconds } s.
replayed-choice = Depois escolheu { $option }.
tap-to-uncover = Toque num valor oculto e depois em Revelar. Escolha quando souber o bastante.
click-to-uncover = Dê um clique duplo num valor oculto para revelá-lo. Escolha quando souber o bastante.
now-choose = Agora escolha, abaixo da tabela.
choose-nothing-yet = Escolher
choose-option = Escolher { $option }
none-qualifies = Nenhuma opção cumpre todos os requisitos.
best-is = Na tabela completa, { $option } é a melhor opção.
best-are = Na tabela completa, { $options } são opções igualmente boas.
chose-the-best = Você escolheu { $option }, que é a melhor opção.
chose-one-of-the-best = Você escolheu { $option }, que é uma das melhores opções.
you-chose = Você escolheu { $option }.
searched-by-option = Você buscou sobretudo opção por opção.
searched-by-cue = Você buscou sobretudo atributo por atributo.
searched-both-ways = Você buscou em parte por opção e em parte por atributo.
advice-also-right = A recomendação também chega a uma opção vencedora.
advice-right = Com o mesmo orçamento, a recomendação chega a { $chosen }.
advice-unlucky = Aqui a recomendação chega a { $chosen }: até uma boa busca pode ter azar.
looked-at-nothing = Nada
looked-at-more = { $cells } e mais { $more }
chose-none = Nenhuma
both-rules = OI-A e CB-A
neither-rule = Nenhuma regra
earns-the-mark = Escolher { $options } garante a nota, pelos pesos em “O que importa”.
way-was-right =
    { $right ->
        [1] { $way }: { $right } de { $all } escolheu uma opção vencedora.
       *[other] { $way }: { $right } de { $all } escolheram uma opção vencedora.
    }
nobody-looked = Ninguém revelou um valor aqui ainda.
looked-first-at =
    { $most ->
        [1] { $most } de { $all } olhou primeiro { $cell }.
       *[other] { $most } de { $all } olharam primeiro { $cell }.
    }
commonest-first-looks = As primeiras olhadas mais comuns são { $cells }, cada uma dada por { $most } de { $all }.
nobody-chose = Ninguém escolheu aqui ainda.
most-chose =
    { $most ->
        [1] { $most } de { $all } escolheu { $option }.
       *[other] { $most } de { $all } escolheram { $option }.
    }
each-chosen-by = As opções { $options } foram escolhidas, cada uma, por { $most } de { $all }.
no-choice-yet = Ainda sem escolha
later-attempt = { $student }, tentativa { $number }
numbered-look = { $number }. { $cell }
