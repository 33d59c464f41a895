smallest = As menores mudanças que alteram a escolha
smallest-columns-what-changes = O que muda
smallest-columns-how = Como
smallest-columns-then-chosen = Nova escolha
none-found = Não se achou mudança isolada de valor conhecido, atributo ou peso que altere a escolha.
is-a-tie = Ainda não há uma escolha clara a alterar.
side-by-side = Cenários lado a lado
as-it-is = Como está
dropped = Retirada
kind = Tente mudar
kinds-one-value = Um valor
kinds-a-cue-by-percent = Um atributo, em %
kinds-a-cue-by-amount = Um atributo, em unidades
kinds-a-weight = Um peso
kinds-a-limit = Um limite
kinds-drop-an-option = Retirar uma opção
new-value = Novo valor
change-in-percent = Variação em %
amount = Variação
drag = Arraste
keep = Salvar como cenário
add-to = Juntar a um cenário
pin = Fixar a tabela toda
pinned = Versão fixada
adopt = Adotar como tabela
differences = O que difere
too-low = Digite uma variação acima de −100%.
brings-in = → { $names }
name-of = do cenário { $number }
pinned-on = Fixada em { $date }
before = Antes de “{ $name }”
trying = Testando: { $change }
cue-for-all = { $cue } de todas
weight-of = Peso de { $cue }
is-dropped = sai
what-and-how = { $what }: { $how }
and-more-changes =
    { $more ->
        [1] { $change } e mais { $more } mudança
       *[other] { $change } e mais { $more } mudanças
    }
figures-are-chances = Chance de ser a melhor.
figures-are-chances-among = Chance de estar entre as { $wanted } melhores.
small-figure = O número pequeno é { $total }.
would-make-it = Com “{ $change }”, a escolha seria { $options }.
would-bring-in = Com “{ $change }”, a escolha passaria a incluir { $options }.
