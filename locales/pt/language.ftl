language = Idioma
model-translated = Esta tradução foi feita por um modelo de linguagem e não foi revisada por nenhum falante nativo.
how-to-correct = Para corrigir uma palavra, avise quem lhe deu esta página ou envie uma alteração para a pasta { $folder } do código-fonte do nextcue. A página do manual sobre idiomas explica como.
