title = Outra versão desta tabela
merge = Combinar
open-instead = Só abrir a outra
name-fields-your-name = Seu nome
name-fields-their-name = Nome do colega
all = Para todas
sides-mine = Meu
sides-theirs = Do colega
conflict-help = Escolha qual manter. O outro valor vai para a observação da célula.
too-large = As duas versões não cabem numa só tabela.
mine = Meu: { $value }
theirs = Do colega: { $value }
not-taken = outra versão tem { $value }
more-people-than = Juntas, as duas versões têm mais de { $people } pessoas.
they-add =
    { $values ->
        [1] A outra pessoa acrescenta { $values } valor: { $cells }.
       *[other] A outra pessoa acrescenta { $values } valores: { $cells }.
    }
only-you-have =
    { $values ->
        [1] Só você tem { $values } valor: { $cells }.
       *[other] Só você tem { $values } valores: { $cells }.
    }
added-as-a-person = A outra pessoa é incluída, com os pesos dela.
weights-added = São incluídos os pesos de { $people }.
they-also-compare = A outra pessoa também compara { $names }.
they-limit = A outra pessoa pôs um limite em { $cues }.
they-bring =
    { $count ->
        [1] A outra pessoa traz { $count } cenário.
       *[other] A outra pessoa traz { $count } cenários.
    }
nothing-new = Essa versão não tem valor, limite ou resposta que falte na sua tabela.
undecided = { $person } ainda não disse o que importa, por isso fica de fora.
counts-otherwise = A outra pessoa usa outros anos ou câmbios, ou escolhe outro número de opções. Ficam valendo os seus.
you-differ =
    { $things ->
        [1] Vocês divergem em um ponto
       *[other] Vocês divergem em { $things } pontos
    }
you-differ-on-many = Vocês divergem em { $things } pontos. Estes são os primeiros { $shown }
