paste-label = Copie uma tabela com os cabeçalhos e cole-a aqui
paste-help = As opções podem estar em linhas ou colunas, com pesos e totais, se houver. Células vazias são incógnitas. O link ou arquivo de um colega com esta tabela é combinado com ela. Você também pode colar ou soltar em qualquer lugar da página.
read-it = Ler esta tabela
file-label = Abrir planilha ou arquivo salvo
review = Como a tabela foi lida
source = Conferir ou mudar a leitura
source-table = A tabela como foi escrita
is-edited = Para ler a tabela de outro modo, desfaça as mudanças nas opções e nos atributos, ou cole-a de novo.
sheet = Aba
options-are = As opções estão em
ways-rows = Linhas
ways-columns = Colunas
has-header = A primeira linha tem nomes
is-scorecard = Tudo são notas na mesma escala
blanks-mean = Um vazio entre as marcas significa
blank-meanings-no = Não
blank-meanings-not-known-yet = Ainda não se sabe
dates-start = As datas começam pelo
date-starts-day = Dia
date-starts-month = Mês
moves-earlier-rows = Linhas anteriores
moves-later-rows = Linhas seguintes
moves-earlier-columns = Colunas anteriores
moves-later-columns = Colunas seguintes
earlier-rounds = Rodadas anteriores
open-round = Abrir uma cópia
round-title = { $title }, até { $date }
number-means = “{ $text }” significa
this-is-round = Esta é a rodada { $round }, com suas configurações e respostas. As opções anteriores estão em “Casos passados”.
round-until = Até { $date }: { $options }
role-option = Opção
role-cue = Atributo
role-names = Nomes
role-weight = Peso
role-per = Por
role-direction = Sentido
role-must = Requisito
role-unit = Unidade
role-group = Grupo
role-usual-values = Valores habituais
role-note = Observação
role-total = Total
role-left-out = De fora
read-as =
    Lida como { $options ->
        [1] { $options } opção
       *[other] { $options } opções
    }, { $cues ->
        [1] { $cues } atributo
       *[other] { $cues } atributos
    }, { $unknown ->
        [1] { $unknown } incógnita
       *[other] { $unknown } incógnitas
    }
about = cerca de { $number }
other-weights-for = Ela tem outros pesos para { $cues }.
other-settings-for = Ela tem outras configurações para { $cues }.
and-more-changes = { $changes }; e mais { $more }
value-changed = { $cell }, de { $was } para { $now }
value-found = { $cell }, de incógnita para { $now }
setting-changed = “{ $setting }” de { $cue }, de { $was } para { $now }
setting-added = “{ $setting }” de { $cue }, antes sem valor, agora { $now }
setting-removed = remoção de “{ $setting }” de { $cue }
no-value-changed = Nenhum valor mudou.
values-changed =
    { $count ->
        [1] { $count } valor mudou: { $changes }.
       *[other] { $count } valores mudaram: { $changes }.
    }
settings-changed =
    { $count ->
        [1] { $count } configuração mudou: { $changes }.
       *[other] { $count } configurações mudaram: { $changes }.
    }
settings-kept = Seus pesos e requisitos não mudaram.
it-adds = Ela acrescenta { $names }.
it-lacks = Ela não tem { $names }, que você ainda tem aqui.
