hand-in = Entregar
try-again = Reintentar
unfinished = Aún no has terminado. Este código contiene lo que llevas hecho.
name = Tu nombre o número (opcional)
code = Código de entrega
qr-code = Código QR de tu entrega
copy = Copiar el código
how-to-hand-in = Pega el código donde indicó tu docente o muéstrale el código QR. Hasta entonces no se envía nada.
copied = Código copiado. Pégalo donde indicó tu docente.
not-copied = Se bloqueó la copia. Copia el código a mano.
no-course = Esto no se abrió desde un aula virtual, así que no se envía ninguna nota.
not-reported = Tu último paso no ha llegado al aula virtual. Continúa y se volverá a enviar.
not-for-credit = Es una vista previa, así que ahora no se envía ninguna nota. Tu primer intento cuenta igualmente, y se enviará cuando entres en la actividad en este dispositivo.
unkept = Esta página no puede guardar tu intento: se perdería al recargar. Tu código se lo indica a tu docente.
who = Alguien empezó esto en este dispositivo. ¿Fuiste tú?
who-help = Cada persona tiene su propio intento. Tu código indica a tu docente si se compartió el dispositivo.
new-student = No, soy otra persona
not-yours = ¿No es tu intento?
download-scorm = Descargar paquete SCORM
scorm-help = Para tareas con nota en Moodle, Canvas o Blackboard. Limita la actividad a un intento y desactiva su vista previa.
was-unkept = hecha donde recargar reinicia el intento
panels = Mostrar
locks = Bloquear
guess = Pedir un pronóstico antes de mostrar la respuesta
student = Estudiante { $number }
collector-title = Resultados de la clase: { $lesson }
lone-guess = Otro pronóstico { $number }
finished-plainly = Has terminado.
finished-and-confirmed = Has terminado y el aula virtual tiene tu nota.
finished-and-sent = Has terminado y tu nota se envió. Si no aparece en tus calificaciones, vuelve a abrir esto en este dispositivo o entrega tu código.
finished-but-not-sent = Has terminado, pero tu nota no ha llegado al aula virtual. Vuelve a abrir esto en este dispositivo cuando tengas conexión, o entrega tu código.
finished-in-preview = Has terminado, pero una vista previa no envía la nota. Entra en la actividad en este dispositivo para enviarla, o entrega tu código.
after-unknown-attempt = hecha en el mismo dispositivo tras un intento no entregado
after-student = hecha en el mismo dispositivo después de { $name }
go-on-from-time = Sí, el { $time }
go-on-by-name = Sí, soy { $name }
later-attempt = Este es el intento { $number }. Solo cuenta el primero.
sent-by = { $name } (lo envió { $sender })
too-long =
    { $most ->
        [one] Escribe { $most } carácter como máximo.
       *[other] Escribe { $most } caracteres como máximo.
    }
