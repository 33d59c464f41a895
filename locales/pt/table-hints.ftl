turn-back = Reverter
fix = Corrigir
add-word = Incluir como palavra
order-words = Ordenar
ok = OK
no = Não
use-1-to-5 = Sim, de 1 a 5
is-yes-no = Certo, sim/não
is-a-count = Não, é contagem
change-usual = Mudar os valores habituais
it-is-right = Está certo
set-scales = Não, definir escalas
table-or-cells = O que você colou inclui nomes. É outra tabela?
newer-version = Essa tabela é muito parecida com esta. É uma versão mais nova?
new-round = Essa tabela tem os mesmos cabeçalhos, mas outras opções. É a mesma decisão outra vez?
start-round = Começar nova rodada
update-values = Atualizar valores, manter configurações
update-all = Atualizar valores e configurações
as-new-table = Abrir como nova tabela
into-cells = Colar nestas células
at-end = Essa foi a última célula. Você pode adicionar uma opção ou um atributo.
reading = Lendo o arquivo…
removed = Você removeu { $name }.
unknown-leader = { $option } lidera porque nada se sabe sobre essa opção, e por isso pode surpreender.
rating-scale = { $cue } usa uma escala de 1 a 5?
cell-reads = Em { $cell } está escrito “{ $text }”.
enter-a-word = Digite { $words }, ou deixe em branco.
enter-a-date = Digite uma data como 2027-03-31, ou deixe em branco.
enter-a-number-in = Digite um número ou intervalo em { $unit }, ou deixe em branco.
enter-a-number = Digite um número ou intervalo, ou deixe em branco.
formula-too-long = Uma fórmula pode ter até { $most } caracteres.
formula-character = Uma fórmula aceita números, + − * / % e parênteses, mas não “{ $character }”.
formula-brackets = Há um parêntese sem par.
formula-incomplete = Falta um número ou um operador.
formula-has-no-value = A fórmula divide por zero ou é grande demais.
formula-mixes-percent = Num atributo de porcentagens, ponha % em todos os números ou em nenhum.
formula-needs-numbers = Só um atributo numérico aceita fórmulas.
more-typos =
    { $count ->
        [1] Há mais { $count } célula ilegível.
       *[other] Há mais { $count } células ilegíveis.
    }
read-as = “{ $text }” foi lido como { $number }.
i-meant = Quis dizer { $number }
now-counts-as-better = “{ $end }” agora conta como melhor em { $cue }.
far-from-usual = { $cell } é { $value }, mas os valores habituais ficam perto de { $usual }. A unidade é a mesma?
cues-read-as-yes-no =
    { $count ->
        [1] O atributo { $cues } é lido como sim/não.
       *[other] Os atributos { $cues } são lidos como sim/não.
    }
