page-title = Tabla de factores
page-question = ¿Qué conviene averiguar ahora?
help-table = La tabla contiene tus opciones y los factores, o datos, con que las juzgas.
help-next-step = El recuadro de arriba dice qué hacer ahora, y «¿Por qué?» da la razón.
help-colours = Los valores verdes son buenos y los morados, malos. Un punto marca la utilidad de una opción, y su banda, la incertidumbre.
help-entering = Selecciona una celda para escribir un valor, un rango como 40-45 o una operación como =560*1,2. Los pesos y los límites están en «Qué importa».
help-own-table = Para usar tu propia tabla, pégala aquí con sus encabezados. «Informe» redacta tu elección para otras personas.
help-keys = Con las flechas te mueves, Enter edita una celda y Supr la deja como incógnita.
option = Opción
cue = Factor
tabs-what-matters = Qué importa
tabs-find-out = Por averiguar
tabs-what-if = ¿Y si…?
tabs-strategies = Estrategias
tabs-past-cases = Casos previos
tabs-record = Informe
was = antes { $earlier }
