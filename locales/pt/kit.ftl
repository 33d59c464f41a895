other-parts = As outras partes da página
settings = Configurações
more-settings = Mais configurações
more-results = Mais resultados
try-this = Experimente
working = Como funciona, e a fonte
structure = O título e o exemplo
your-guess = O que você espera?
reveal = Mostrar a resposta
parts = Partes desta página
seed = Semente
new-seed = Nova semente
too-many-numbers = Digite no máximo 100.000 números.
no-gaps = Esta lista não pode ter lacunas.
one-column = Cole só uma coluna ou uma linha.
penguins = Pinguins de Palmer
penguins-credit = Dados: Gorman, Williams e Fraser 2014, Palmer Station LTER, organizados por Horst, Hill e Gorman (CC0).
choose = Escolha uma coluna
outcome = Resultado
choose-outcome = Escolha a coluna do resultado.
no-outcome = Nenhuma destas colunas pode ser o resultado.
cues = Atributos
data-set = Conjunto de dados
own-cases = Ou use os seus: um arquivo CSV ou XLSX com uma linha por caso.
keep = Guardar estes casos no meu trabalho e nos links dele
too-large-to-keep = Este arquivo é grande demais para guardar. Abra-o de novo se recarregar a página.
read-as-usual = Ler o arquivo do modo habitual
takes-no-file = Esta parte não aceita arquivos. Solte tabelas e trabalhos salvos na tabela de atributos, em Páginas.
setting-column = Configuração
value-column = Valor
ask-again = Perguntar de novo
guess-first = Você pode dar um palpite antes de ver o resultado.
cue-table = Tabela de atributos
play = Reproduzir
pause = Pausar
needs-a-number = Digite um número.
needs-a-name = Digite um nome.
skip-guess = Só mostrar
which-option = Qual você escolheria?
students = Alunos
guesses = Os palpites da turma
no-answers = Ninguém respondeu ainda.
model = Resposta certa
median = Mediana
ticked = Sim
not-ticked = Não
model-answer = A resposta é { $answer }.
guessed = Seu palpite foi { $guess }.
open-again = Abra { $file } de novo: o arquivo não foi guardado com este trabalho.
example-table = { $title } (o exemplo)
too-many = Digite no máximo { $most }.
median-answer =
    { $answers ->
        [1] A mediana de { $answers } resposta é { $median }.
       *[other] A mediana de { $answers } respostas é { $median }.
    }
median-answer-about =
    { $answers ->
        [1] { $about }: a mediana de { $answers } resposta é { $median }.
       *[other] { $about }: a mediana de { $answers } respostas é { $median }.
    }
one-commonest-guess = O palpite mais comum é { $guess }, dado por { $most } de { $all }.
commonest-guesses = Os palpites mais comuns são { $guesses }, cada um dado por { $most } de { $all }.
one-number-or-two = “{ $text }” pode ser um número ou dois. Digite { $one } ou { $two }.
