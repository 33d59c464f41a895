page-title = Retroalimentação
page-question = Como os registros podem enganar quem os faz?
help-idea = Um software manda patrulhas para onde registrou mais ocorrências, e elas registram ainda mais.
help-use = Mude para onde elas vão e compare os registros com a verdade.
suggestion = Distribua as patrulhas por igual. Os registros chegam mais perto da verdade?
rounds = Rodadas
patrols-go = As patrulhas vão
discovery = Ocorrências não denunciadas que as patrulhas podem achar, %
districts-northside = Vila Norte
districts-southside = Vila Sul
invented = Estes dois bairros são fictícios.
software = Um software envia patrulhas e registra o que elas encontram.
question = O que um software aprende com registros que ajudou a criar?
working = Os registros começam com as denúncias de uma rodada. Cada rodada acrescenta novas denúncias e o que as patrulhas encontram. Um viés nas denúncias persiste nas três políticas, mas só dispara quando todas as patrulhas vão para o bairro com mais registros.
source = Este modelo simplificado é ilustração nossa de um argumento de Reese 2022. Não descreve nenhum lugar ou grupo real.
true-incidents = Ocorrências reais
records = Registros
patrols = Patrulhas
share = Parcela
lines-title = A parcela de Vila Norte nos registros, rodada a rodada
truth = A verdade
shares = Parcelas
policies-even = Por igual
policies-proportional = Em proporção aos registros
policies-greedy = Só para onde há mais registros
short-policies-even = Por igual
short-policies-proportional = Proporcional
short-policies-greedy = Todas ao maior
reported = Denunciadas em { $district }, %
incidents = Ocorrências por rodada em { $district }
district = { $name } tem { $incidents } ocorrências por rodada, das quais { $reported } são denunciadas.
said = Sua primeira resposta foi { $guess }%.
finding = Vila Norte tem { $truth } das ocorrências e { $records } dos registros.
patrols-are-even = As patrulhas são divididas por igual.
patrols-are-proportional = As patrulhas são divididas em proporção aos registros.
patrols-are-greedy = Todas as patrulhas vão para o bairro com mais registros.
ask =
    { $rounds ->
        [1] Parcela de Vila Norte nos registros após { $rounds } rodada, em %
       *[other] Parcela de Vila Norte nos registros após { $rounds } rodadas, em %
    }
bars-title =
    { $rounds ->
        [1] O que é verdade, e o que o software vê após { $rounds } rodada
       *[other] O que é verdade, e o que o software vê após { $rounds } rodadas
    }
