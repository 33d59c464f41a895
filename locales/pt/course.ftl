page-title = Minicurso
page-question = Quando parar de procurar?
help-steps = Cada passo tem uma ideia, algo para experimentar e uma pergunta. Se um professor passou o curso, só a primeira resposta conta.
help-order = Use os números no alto para fazer os passos em qualquer ordem. O ponto onde você parou fica salvo.
moral = Pare quando o que você poderia descobrir não valer o custo. Regras simples chegam perto disso se você distribuir as olhadas por igual entre as opções.
further = Outras páginas aprofundam a questão
