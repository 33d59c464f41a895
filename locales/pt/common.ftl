product = nextcue
undo = Desfazer
redo = Refazer
close = Fechar
done = Pronto
cancel = Cancelar
try-again = Tentar de novo
examples = Exemplos
open = Exemplos e trabalhos salvos
saved-work = Salvos neste aparelho
delete = Apagar
restore = Restaurar
copied = Copiado
not-copied = O navegador não permitiu copiar.
ok = OK
share = Compartilhar
help = Ajuda
invitation = Primeira vez? Faça o minicurso
reset = Voltar ao original
loading = Carregando…
previewing = É isto que os outros verão. Nada do que você fizer aqui fica salvo.
end-preview = Sair da prévia
theme = Tema
auto = Auto
light = Claro
dark = Escuro
projector = Projetor
open-app = Abrir no nextcue
new-tab = Abrir em nova aba
private = Nada do que você digita sai deste navegador.
saved-and-private = Salvo só neste navegador, que pode apagá-lo. Nada do que você digita é enviado.
sent-to-course = Suas respostas e sua nota vão só para a plataforma do curso.
one-lesson = Esta atividade não abre outros trabalhos.
keep-a-copy = Guardar uma cópia
storage-full = O armazenamento do navegador está cheio, e seu trabalho não está sendo salvo. Guarde-o com Compartilhar ou apague trabalhos salvos.
storage-forbidden = Esta página não pode usar o armazenamento, e seu trabalho não está sendo salvo. Guarde-o com Compartilhar.
rename = Renomear
title = Título
note = Descrição
title-and-note = Título e descrição
working = Calculando…
stopped = Parou antes de chegar à resposta.
over-99 = Mais de 99%
under-1 = Menos de 1%
series = Série
standard-error = Erro padrão
numbers = Os números
thinned = Só aparecem algumas linhas. Compartilhar exporta todas.
open-cases = Abrir arquivo
paste-cases = Colar
paste-here = Cole aqui as linhas, com os cabeçalhos
pasted-cases = Casos colados
cases-in-columns = Cada caso é uma coluna
comma-is-decimal = A vírgula é o separador decimal
sheet = Aba
pages = Páginas
reset-short = Reiniciar
open-files = Abrir arquivos
over = Mais de { $share }
under = Menos de { $share }
numbers-of = { $chart }, em números
not-a-number = “{ $text }” não é um número.
ambiguous-number = “{ $text }” pode ser { $whole } ou { $fraction }. Digite um dos dois.
not-loaded = Não foi possível carregar essa parte do nextcue ({ $reason }). Verifique a conexão. Seu trabalho não mudou.
deleted = Você apagou { $title }.
job-failed = O cálculo falhou: { $reason }
cell = { $cue } de { $option }
over-99-in-sentence = mais de 99%
under-1-in-sentence = menos de 1%
percent = { $number }%
between-sentences = { " " }
between-items = { ", " }
labelled = { $label }: { $value }
quoted = “{ $text }”
bracketed = { $text } ({ $remark })
more-items = mais { $rest }
file-size =
    { $file }: { $cases ->
        [1] { $cases } caso
       *[other] { $cases } casos
    }, { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }, { $blanks ->
        [1] { $blanks } célula vazia
       *[other] { $blanks } células vazias
    }.
saved = Salvo em { $time }.
saved-and-open = Aberto agora. Salvo em { $time }.
delete-work = Apagar { $title }
restore-work = Restaurar { $title }
change-sign = Trocar o sinal
change-sign-of = Trocar o sinal: { $field }
spoken-figure = { $name } { $value }
group-decide = Decidir
group-learn = Aprender
group-test-strategies = Testar estratégias
group-weigh-evidence = Pesar evidências
group-judge-yourself = Avaliar-se
group-teach = Ensinar
