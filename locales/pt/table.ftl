page-title = Tabela de atributos
page-question = O que descobrir a seguir?
help-table = A tabela traz suas opções e os atributos, ou fatos, pelos quais você as julga.
help-next-step = O quadro no alto diz o que fazer a seguir, e “Por quê?” dá o motivo.
help-colours = Os valores verdes são bons, e os roxos, fracos. O ponto mostra o benefício de uma opção, e a faixa, a incerteza.
help-entering = Selecione uma célula para digitar um valor, um intervalo como 40-45 ou uma conta como =560*1,2. Pesos e limites ficam em “O que importa”.
help-own-table = Para usar sua tabela, cole-a aqui com os cabeçalhos. “Registro” descreve sua escolha para outras pessoas.
help-keys = As setas movem, Enter edita a célula e Delete a torna desconhecida.
option = Opção
cue = Atributo
tabs-what-matters = O que importa
tabs-find-out = A descobrir
tabs-what-if = E se…
tabs-strategies = Estratégias
tabs-past-cases = Casos passados
tabs-record = Registro
was = antes: { $earlier }
