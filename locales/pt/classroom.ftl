hand-in = Entregar
try-again = Tentar de novo
unfinished = Você ainda não terminou. Este código contém o que fez até agora.
name = Seu nome ou número (opcional)
code = Código de entrega
qr-code = Código QR da sua entrega
copy = Copiar o código
how-to-hand-in = Cole o código onde o professor pediu, ou mostre-lhe o código QR. Nada é enviado antes disso.
copied = Código copiado. Cole-o onde o professor pediu.
not-copied = A cópia foi bloqueada. Copie o código manualmente.
no-course = Isto não foi aberto por uma plataforma de curso, por isso nenhuma nota é enviada.
not-reported = Seu último passo não chegou à plataforma do curso. Continue, e ele será reenviado.
not-for-credit = Isto é uma prévia, por isso nenhuma nota é enviada agora. Sua primeira tentativa ainda conta e será enviada quando você entrar na atividade neste aparelho.
unkept = Esta página não consegue salvar sua tentativa, que se perde se você recarregar. Seu código informa isso ao professor.
who = Alguém já começou isto neste aparelho. Foi você?
who-help = Cada pessoa tem a sua tentativa. Seu código informa ao professor se o aparelho foi compartilhado.
new-student = Não, sou outra pessoa
not-yours = A tentativa não é sua?
download-scorm = Baixar pacote SCORM
scorm-help = Para trabalhos com nota no Moodle, Canvas ou Blackboard. Limite a atividade a uma tentativa e desative o modo de pré-visualização.
was-unkept = feita onde recarregar a página recomeça tudo
panels = Mostrar
locks = Bloquear
guess = Pedir um palpite antes de mostrar a resposta
student = Aluno { $number }
collector-title = Resultados da turma: { $lesson }
lone-guess = Outro palpite { $number }
finished-plainly = Você terminou.
finished-and-confirmed = Você terminou, e a plataforma do curso recebeu sua nota.
finished-and-sent = Você terminou, e sua nota foi enviada. Se ela não aparecer nas suas notas, abra isto de novo neste aparelho ou entregue seu código.
finished-but-not-sent = Você terminou, mas sua nota não chegou à plataforma do curso. Abra isto de novo neste aparelho quando tiver internet, ou entregue seu código.
finished-in-preview = Você terminou, mas uma prévia não envia nota. Entre na atividade neste aparelho para enviá-la, ou entregue seu código.
after-unknown-attempt = feita no mesmo aparelho após uma tentativa não entregue
after-student = feita no mesmo aparelho depois de { $name }
go-on-from-time = Sim, em { $time }
go-on-by-name = Sim, sou { $name }
later-attempt = Esta é a tentativa { $number }. Só a primeira conta.
sent-by = { $name } (envio de { $sender })
too-long =
    { $most ->
        [1] Digite no máximo { $most } letra.
       *[other] Digite no máximo { $most } letras.
    }
