no-answers = Ninguém respondeu a isto ainda.
answer = Resposta
answers = O que a turma respondeu
answers-marked = As respostas da turma, e a certa
the-clock = Contra o relógio
out-of-time = Tempo esgotado
the-others = Os demais
time-outs-count = Aqui, esgotar o tempo conta como erro.
whole-lesson = A lição toda
by-step = Respostas certas, por passo
step-column = Passo
right-column = Certas
answer-file-button = CSV: uma linha por resposta
answer-file-name = Respostas
late = O tempo acabou para { $late } de { $all }.
were-right =
    { $right ->
        [1] { $right } de { $all } acertou.
       *[other] { $right } de { $all } acertaram.
    }
overall = Das respostas da turma, { $share } estão certas.
most-answered =
    { $most ->
        [1] { $most } de { $all } respondeu { $answer }.
       *[other] { $most } de { $all } responderam { $answer }.
    }
split-between = A turma está dividida entre { $answers }.
median =
    { $answers ->
        [1] A mediana de { $answers } resposta é { $median }.
       *[other] A mediana de { $answers } respostas é { $median }.
    }
wrote-answers =
    { $students ->
        [1] { $students } aluno respondeu com texto.
       *[other] { $students } alunos responderam com texto.
    }
wrote-unshared =
    { $students ->
        [1] { $students } aluno respondeu com texto, que não é compartilhado.
       *[other] { $students } alunos responderam com textos, que não são compartilhados.
    }
among-the-first = Estas estão entre as primeiras { $shown }, e o arquivo CSV tem todas.
hardest-step = O passo mais difícil foi { $step }.
hardest-steps = Os passos mais difíceis foram { $steps }.
