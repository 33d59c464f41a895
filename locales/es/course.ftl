page-title = Curso breve
page-question = ¿Cuándo conviene dejar de buscar?
help-steps = Cada paso tiene una idea, algo que probar y una pregunta. Si el curso lo mandó tu docente, solo cuenta tu primera respuesta.
help-order = Con los números de arriba puedes seguir los pasos en cualquier orden. Se guarda por dónde vas.
moral = Detente cuando lo que podrías aprender no valga lo que cuesta. Las reglas simples pueden acercarse a eso si repartes tus vistazos por igual entre las opciones.
further = Otras páginas profundizan en la pregunta
