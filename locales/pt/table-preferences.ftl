source = Os pesos vêm de
keep-ranking = Manter a ordem dos pesos que digitei
withdraw = Retirar
people-help = Os fatos são comuns a todos, mas cada pessoa tem seus pesos. Peça a um colega que se inclua e depois cole o link dele para combinar as tabelas.
everyone = Todos
group-help = Estes pesos são a média dos de todos.
add-person = Adicionar pessoa
remove-person = Remover esta pessoa
in-use = Pesos de
person-name = Nome da pessoa
name-is-taken = Outra pessoa já tem este nome.
by-person = Chance de ser a melhor, por pessoa
source-answers = Minhas respostas
source-numbers = Números que digito
share-of-weight = { $share } do peso
likely-share-of-weight = { $share } do peso, com 80% de chance de estar entre { $low } e { $high }
worth-between = “{ $gain }” vale { $range } em { $cue }.
worth-the-same = “{ $gain }” vale mais ou menos o mesmo que “{ $other }”.
worth-more = “{ $gain }” vale mais que “{ $other }”.
not-in-use = (Fora de uso.)
person-number = Pessoa { $number }
everyone-agrees = Todos concordam.
agree =
    { $number ->
        [1] { $people } concorda.
       *[other] { $people } concordam.
    }
yet-to-say =
    { $number ->
        [1] { $people } ainda não disse o que importa.
       *[other] { $people } ainda não disseram o que importa.
    }
chance-for-person = { $chance } para { $person }
chances-by-own-weights = Pelos pesos de cada um, a chance de { $option } ser a melhor opção é de { $chances }.
questions-open = Ainda há perguntas em aberto para { $people }, por isso alguns pesos são palpites.
would-choose-none = { $person } não escolheria nenhuma opção.
would-choose = { $person } escolheria { $options }.
would-choose-because = { $person } escolheria { $options } e dá mais importância a { $cue }.
