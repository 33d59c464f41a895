page-title = Escrever uma lição
page-question = Seus textos, tabelas e perguntas, com nota
help-steps = Uma lição é uma lista de passos. Cada um pode ter texto, tabela para explorar, outra página, pergunta e relógio.
help-preview = “Prévia” mostra a lição tal como o aluno a recebe e não guarda nada. Depois, “Distribuir” leva ao link, ao código QR e ao pacote SCORM.
help-draft = Seu rascunho fica salvo neste navegador. Guarde também o link: colado em Resultados da turma, ele pode ser editado de novo.
steps = Passos
check = Conferir a resposta
give = Responder
next = Próximo passo
previous = Passo anterior
finish = Ver como você se saiu
put-back = Restaurar este passo
summary = Como você se saiu
start = Iniciar o relógio
clock-name = Tempo restante
hurry = Faltam dez segundos.
time-ran-out = O tempo acabou. O que você não tinha confirmado até então não conta.
needs-a-number = Digite um número de até 15 dígitos.
not-ready = Corrija isto antes de distribuir a lição.
empty-step = Este passo está vazio. Escreva algo nele ou apague-o.
idle-clock = Este passo tem relógio, mas nada a fazer nesse tempo. Adicione uma pergunta ou apague o limite de tempo.
asks-nothing = A lição não pergunta nada, e os alunos não teriam o que entregar. Adicione uma pergunta ou uma tabela para explorar.
unkept-file = Os alunos não receberiam os casos de { $file }. Marque “Guardar estes casos” junto aos dados, ou use outros dados.
flaw-no-text = A pergunta ainda não tem enunciado.
flaw-too-few-answers = A pergunta precisa de pelo menos duas respostas.
flaw-same-answers = Duas respostas são iguais.
flaw-no-right-answer = A pergunta não tem gabarito. Marque a resposta certa.
flaw-no-right-number = A pergunta não tem gabarito. Digite o número certo.
verdict-no-answer = Você não respondeu a tempo.
verdict-unmarked = Sua resposta foi guardada e não vale nota.
verdict-right = Está certo.
verdict-wrong = Não é bem isso.
standing-open = pendente
standing-late = ✗ tempo esgotado
standing-done = feito
standing-right = ✓ certo
standing-wrong = ✗ errado
finish-before-handing-in = É preciso fazer todos antes de entregar.
standing-share = { $share } de acerto
step-of = Passo { $number } de { $steps }
titled-step-of = Passo { $number } de { $steps }: { $title }
untitled-step = Passo { $number }
titled-step = { $number }. { $title }
done-step = { $step } (feito)
go-to-step-number = Ir para o passo { $number }
minutes-for-task =
    { $minutes ->
        [1] Você tem { $minutes } minuto para esta tarefa.
       *[other] Você tem { $minutes } minutos para esta tarefa.
    }
seconds-for-task =
    { $seconds ->
        [1] Você tem { $seconds } segundo para esta tarefa.
       *[other] Você tem { $seconds } segundos para esta tarefa.
    }
minutes-for-question =
    { $minutes ->
        [1] Você tem { $minutes } minuto para esta pergunta.
       *[other] Você tem { $minutes } minutos para esta pergunta.
    }
seconds-for-question =
    { $seconds ->
        [1] Você tem { $seconds } segundo para esta pergunta.
       *[other] Você tem { $seconds } segundos para esta pergunta.
    }
clock-runs-on = Não é possível parar o relógio.
letters-left =
    { $letters ->
        [1] Cabe mais { $letters } letra.
       *[other] Cabem mais { $letters } letras.
    }
right-sentence = A resposta certa é “{ $answer }”
right-words = A resposta certa é “{ $answer }”.
right-number = A resposta certa é { $number }.
right-number-within = A resposta certa é { $number }, com margem de { $tolerance }.
points-earned =
    { $points ->
        [1] Você fez { $earned } de { $points } ponto.
       *[other] Você fez { $earned } de { $points } pontos.
    }
steps-open =
    { $steps ->
        [1] Ainda falta um passo.
       *[other] Ainda faltam { $steps } passos.
    }
