language = Idioma
model-translated = Esto lo tradujo un modelo de lenguaje, y ningún hablante nativo lo ha revisado.
how-to-correct = Para corregir una palabra, avisa a quien te dio esta página o envía un cambio a la carpeta { $folder } del código fuente de nextcue. La página del manual sobre idiomas explica cómo.
