page-title = Resultados de la clase
page-question = Propón un ejercicio y mira qué hizo la clase
help-setting = Elige un ejercicio y muestra su código QR a la clase.
help-collecting = Cada estudiante termina con un código. Reúne los códigos por encuesta, formulario o chat y pégalos aquí.
help-showing = Recorre los resultados con un control de diapositivas o con las flechas del teclado.
start = ¿Qué ejercicio hará tu clase?
own-lesson = Usa una de estas lecciones o adáptala.
write = Escribir tu propia lección
adapt = Adaptar
use-with-class = Usar con mi clase
try-it = Probar
phone-calls = Los estudiantes destapan dos de cuatro valores y eligen un piso. Una buena llamada muestra que el favorito no es el mejor.
searches = Los estudiantes exploran tres tablas, con presupuesto para la mitad de cada una. Mirar primero los factores de más peso es mejor que ir opción por opción.
target = Los estudiantes eligen el más peligroso de dos objetivos y luego ven discrepar a las estrategias.
cab = El testigo acierta el 80 % de las veces, pero lo más probable es que el taxi fuera verde.
tree = Sin saberlo, media clase recibe un ancla baja y la otra media, una alta.
sure = Veinte preguntas muestran si los estudiantes aciertan tanto como creen.
practice = En tres minutos, un experimento publicado muestra qué estrategia parece usar la clase.
course = Manda el curso breve como tarea. Sus doce preguntas con nota muestran qué ideas costaron más.
hand-out = Escanea este código o abre el enlace. Al final recibirás un código para entregar.
hand-out-link = Este enlace es demasiado largo para un código QR: envíalo a la clase. Cada estudiante termina con un código para entregar.
qr-code = Código QR de la lección
link = Enlace para la clase
copy-link = Copiar el enlace
edit = Editar esta lección
under-way = Alguien empezó esta lección en este dispositivo, así que sus respuestas quedan ocultas hasta que termine.
the-lesson = Enlace y código QR de la lección
another-class = Empezar con otra clase
another-exercise = Elegir otro ejercicio
which-lesson = Estas entregas tienen ajustes distintos. Mostrar
no-lesson-yet = Pega aquí el enlace de una lección compartida para recibir entregas o editarla.
drop = Pega las entregas o suelta el archivo de una encuesta o un formulario. Los nombres junto a los códigos se guardan, solo en este dispositivo.
field = Códigos o enlaces
add = Añadir lo escrito
camera = Leer códigos QR con la cámara
camera-picture = Lo que ve la cámara
unused = Lo que no se pudo usar
too-large = Este texto supera el límite de 20 MB.
screen-list = Pantalla
back = Atrás
next = Siguiente
full-screen = Pantalla completa
student-file-button = CSV: estudiantes y notas
student-file-name = Estudiantes
roster = Las entregas, por nombre
student-column = Estudiante
attempt-column = Intento
mark-column = Nota
change-column = Cambiar
remove = Quitar
search = Buscar por nombre
more = Hay { $hand_ins } más: usa la búsqueda o el archivo CSV.
no-camera = La cámara no se activó ({ $reason }). Dale permiso en el navegador o pega los códigos.
no-hand-ins = Nadie ha entregado aún.
no-first-attempts = Aún no se ha entregado ningún primer intento.
link-copied = Enlace copiado.
link-not-copied = Se bloqueó la copia. Copia el enlace a mano.
first-attempt = Primero
unfinished-attempt = Primero, sin terminar
lesson-added = La lección está lista para recibir entregas.
nothing-added = No se añadió nada.
link-without-answers = Este es el enlace de la lección, no un código de entrega.
nameless-repeat = Esto ya se entregó, sin nombre.
other-lesson = Esto es de otra lección o versión. Abre sus resultados en «Ejemplos y trabajos guardados».
unknown-lesson = Su lección no está en este dispositivo. Pega el enlace de la lección y luego esto otra vez.
damaged-code = El código está cortado o mal escrito. Vuelve a pedirlo.
damaged-link = El enlace está cortado o dañado. Vuelve a pedirlo.
no-code = No contiene ninguna entrega. Los códigos empiezan por NC1-.
repeat-of = Esto ya lo entregó { $name }. Si no es suyo, quita su entrega y vuelve a añadir esto.
too-many-hand-ins = Ya hay { $most } entregas, que es el límite.
line = Línea { $number }
line-of-file = { $file }, línea { $number }
screen-number = { $number } de { $screens }
screen-with-heading = { $number } de { $screens } · { $heading }
handed-in =
    { $students ->
        [one] Ha entregado { $students } estudiante.
       *[other] Han entregado { $students } estudiantes.
    }
attempts-left-out =
    { $attempts ->
        [one] Los gráficos omiten { $attempts } intento posterior.
       *[other] Los gráficos omiten { $attempts } intentos posteriores.
    }
lesson =
    { $hand_ins ->
        [one] { $number }. { $title } ({ $hand_ins } entrega)
       *[other] { $number }. { $title } ({ $hand_ins } entregas)
    }
later-attempt = Número { $number }, no cuenta
hand-ins-added =
    { $hand_ins ->
        [one] Se añadió { $hand_ins } entrega.
       *[other] Se añadieron { $hand_ins } entregas.
    }
hand-ins-updated =
    { $hand_ins ->
        [one] Se actualizó { $hand_ins } entrega.
       *[other] Se actualizaron { $hand_ins } entregas.
    }
lines-unused =
    { $lines ->
        [one] No se pudo usar { $lines }:
       *[other] No se pudieron usar { $lines }:
    }
remove-student = Quitar a { $name }
