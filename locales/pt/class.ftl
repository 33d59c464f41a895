page-title = Resultados da turma
page-question = Passe um exercício e veja o que a turma fez
help-setting = Escolha um exercício e mostre o código QR à turma.
help-collecting = Cada aluno termina com um código. Recolha os códigos por enquete, formulário ou chat e cole-os aqui.
help-showing = Percorra os resultados com um passador de slides ou com as setas.
start = Que exercício a turma vai fazer?
own-lesson = Use uma destas lições ou adapte-a.
write = Escrever sua própria lição
adapt = Adaptar
use-with-class = Usar com a turma
try-it = Experimentar
phone-calls = Os alunos revelam dois de quatro valores e escolhem um imóvel. Um bom telefonema mostra que o favorito não é o melhor.
searches = Os alunos exploram três tabelas, com orçamento para metade de cada uma. Ver primeiro os atributos de maior peso é melhor que ir opção por opção.
target = Os alunos escolhem o mais perigoso de dois alvos e depois veem as estratégias discordarem.
cab = A testemunha acerta 80% das vezes, mas é mais provável que o táxi fosse verde.
tree = Sem saber, metade da turma recebe uma âncora baixa, e metade, uma alta.
sure = Vinte perguntas mostram se os alunos acertam tanto quanto pensam.
practice = Em três minutos, um experimento publicado mostra que estratégia a turma parece usar.
course = Passe o minicurso como tarefa de casa. As doze perguntas com nota mostram quais ideias foram difíceis.
hand-out = Escaneie este código ou abra o link. No fim, você recebe um código para entregar.
hand-out-link = Este link é longo demais para um código QR, então envie-o à turma. Cada aluno termina com um código para entregar.
qr-code = Código QR da lição
link = Link para a turma
copy-link = Copiar o link
edit = Editar esta lição
under-way = Alguém começou esta lição neste aparelho, por isso as respostas ficam ocultas até essa pessoa terminar.
the-lesson = Link e código QR da lição
another-class = Começar com outra turma
another-exercise = Escolher outro exercício
which-lesson = Estas entregas têm configurações diferentes. Mostrar
no-lesson-yet = Cole aqui o link de uma lição compartilhada para recolher entregas ou editá-la.
drop = Cole as entregas ou solte o arquivo de uma enquete ou formulário. Os nomes junto aos códigos são guardados, só neste aparelho.
field = Códigos ou links
add = Adicionar o que digitei
camera = Ler códigos QR com a câmera
camera-picture = O que a câmera vê
unused = O que não pôde ser usado
too-large = Este texto passa do limite de 20 MB.
screen-list = Slide
back = Voltar
next = Avançar
full-screen = Tela cheia
student-file-button = CSV: alunos e notas
student-file-name = Alunos
roster = As entregas, por nome
student-column = Aluno
attempt-column = Tentativa
mark-column = Nota
change-column = Alterar
remove = Remover
search = Buscar por nome
more = Há mais { $hand_ins }: use a busca ou veja o arquivo CSV.
no-camera = A câmera não ligou ({ $reason }). Autorize-a no navegador ou cole os códigos.
no-hand-ins = Ninguém entregou ainda.
no-first-attempts = Nenhuma primeira tentativa foi entregue ainda.
link-copied = Link copiado.
link-not-copied = A cópia foi bloqueada. Copie o link manualmente.
first-attempt = Primeira
unfinished-attempt = Primeira, incompleta
lesson-added = A lição está pronta para receber entregas.
nothing-added = Nada foi adicionado.
link-without-answers = Este é o link da própria lição, não um código de entrega.
nameless-repeat = Isto já foi entregue, sem nome.
other-lesson = Isto é de outra lição ou versão. Abra os resultados dela em “Exemplos e trabalhos salvos”.
unknown-lesson = A lição não está neste aparelho. Cole o link dela e depois isto de novo.
damaged-code = O código está cortado ou mal digitado. Peça-o de novo.
damaged-link = O link está cortado ou danificado. Peça-o de novo.
no-code = Não contém entrega. Um código começa com NC1-.
repeat-of = Isto já foi entregue por { $name }. Se não for dessa pessoa, remova a entrega dela e adicione isto de novo.
too-many-hand-ins = Já há { $most } entregas, que é o limite.
line = Linha { $number }
line-of-file = { $file }, linha { $number }
screen-number = { $number } de { $screens }
screen-with-heading = { $number } de { $screens } · { $heading }
handed-in =
    { $students ->
        [1] { $students } aluno entregou.
       *[other] { $students } alunos entregaram.
    }
attempts-left-out =
    { $attempts ->
        [1] Os gráficos deixam de fora { $attempts } tentativa posterior.
       *[other] Os gráficos deixam de fora { $attempts } tentativas posteriores.
    }
lesson =
    { $hand_ins ->
        [1] { $number }. { $title } ({ $hand_ins } entrega)
       *[other] { $number }. { $title } ({ $hand_ins } entregas)
    }
later-attempt = { $number }ª, não conta
hand-ins-added =
    { $hand_ins ->
        [1] { $hand_ins } entrega adicionada.
       *[other] { $hand_ins } entregas adicionadas.
    }
hand-ins-updated =
    { $hand_ins ->
        [1] { $hand_ins } atualizada.
       *[other] { $hand_ins } atualizadas.
    }
lines-unused = Não foi possível usar { $lines }:
remove-student = Remover { $name }
