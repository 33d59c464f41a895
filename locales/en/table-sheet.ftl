## Words that the cue table writes into cells and exports, and reads back. The reader knows only the words that are listed here.

# Use exactly: de “Option”; es “Opción”; fr “Option”; pt “Opção”; zh “选项”.
option = Option

# Use exactly: de “Kriterium”; es “Criterio”; fr “Critère”; pt “Critério”; zh “标准”.
criterion = Criterion

# Use exactly: de “Einheit”; es “Unidad”; fr “Unité”; pt “Unidade”; zh “单位”.
unit = Unit

# Use exactly: de “Besser”; es “Sentido”; fr “Sens”; pt “Sentido”; zh “方向”.
better = Better

# Use exactly: de “Gewicht”; es “Peso”; fr “Poids”; pt “Peso”; zh “权重”.
weight = Weight

# Use exactly: de “Je”; es “Por”; fr “Par”; pt “Por”; zh “每”.
per = Per

# Use exactly: de “Muss”; es “Requisito”; fr “Obligatoire”; pt “Requisito”; zh “必须”.
must = Must

# Use exactly: de “Übliche Werte”; es “Valores habituales”; fr “Valeurs habituelles”; pt “Valores habituais”; zh “常见值”.
usual-values = Usual values

# Use exactly: de “Gruppe”; es “Grupo”; fr “Groupe”; pt “Grupo”; zh “分组”.
group = Group

# Use exactly: de “Notiz”; es “Comentario”; fr “Remarque”; pt “Observação”; zh “备注”.
note = Note

# Use exactly: de “Gesamtpunktzahl”; es “Puntuación total”; fr “Score total”; pt “Pontuação total”; zh “加权总分”.
total-score = Total score

# Use exactly: de “Notizen”; es “Comentarios”; fr “Remarques”; pt “Observações”; zh “备注”.
notes = Notes

# Use exactly: de “mehr”; es “más”; fr “plus”; pt “mais”; zh “越高越好”.
more = more

# Use exactly: de “weniger”; es “menos”; fr “moins”; pt “menos”; zh “越低越好”.
less = less

# Use exactly: de “ideal”; es “ideal”; fr “idéal”; pt “ideal”; zh “理想”.
ideal = ideal

# Use exactly: de “zurückgestellt”; es “apartado”; fr “mis de côté”; pt “posto de lado”; zh “已搁置”.
set-aside = set aside

# Use exactly: de “nicht ermittelbar”; es “inaccesible”; fr “introuvable”; pt “inacessível”; zh “无法获得”.
unobtainable = unobtainable

# A cell’s value. Use exactly: de “Nein”; es “No”; fr “Non”; pt “Não”; zh “否”.
no = No

# A cell’s value. Use exactly: de “Teilweise”; es “Parcial”; fr “Partiel”; pt “Parcial”; zh “部分”.
partly = Partly

# A cell’s value. Use exactly: de “Ja”; es “Sí”; fr “Oui”; pt “Sim”; zh “是”.
yes = Yes

# A cell’s value. Use exactly: de “Niedrig”; es “Bajo”; fr “Faible”; pt “Baixo”; zh “低”.
low = Low

# A cell’s value. Use exactly: de “Mittel”; es “Medio”; fr “Moyen”; pt “Médio”; zh “中”.
medium = Medium

# A cell’s value. Use exactly: de “Hoch”; es “Alto”; fr “Élevé”; pt “Alto”; zh “高”.
high = High

# A range. Keep the order, and a plain space on either side of the word. Use exactly: de “bis”; es “a”; fr “à”; pt “a”; zh “至”.
# (low, high)
range = { $low } to { $high }

# The unit of a cue of dates. The date comes last, after a plain space. Use exactly: de “Tage ab”; es “días desde”; fr “jours depuis le”; pt “dias desde”; zh “天数 起自”.
# (date)
days-from = days from { $date }

## Names and notes that the table gives by itself.

# The unit in which the user types a difference between two dates.
days-unit = days

# A difference between two dates.
# (amount, days: count)
days =
    { $days ->
        [one] { $amount } day
       *[other] { $amount } days
    }

# The name of a new option.
# (number)
new-option = Option { $number }

# The name of a new cue.
# (number)
new-cue = Cue { $number }

# A cell’s note, once the value that it was about has been replaced.
# (value, note)
earlier-note = was { $value }: { $note }

# The name of a total of money, as are the next five.
total-cost = Total cost
total-cost-a-week = Total cost a week
total-cost-a-month = Total cost a month
total-cost-a-year = Total cost a year

# Two or more.
# (years: count)
total-cost-over-years = Total cost over { $years } years

# More or less than one, and perhaps no whole number.
# (months)
total-cost-over-months = Total cost over { $months } months

# The name of a total of money, as are the next five.
total-income = Total income
total-income-a-week = Total income a week
total-income-a-month = Total income a month
total-income-a-year = Total income a year

# Two or more.
# (years: count)
total-income-over-years = Total income over { $years } years

# More or less than one, and perhaps no whole number.
# (months)
total-income-over-months = Total income over { $months } months

# The name of a total of money, as are the next five.
net-income = Net income
net-income-a-week = Net income a week
net-income-a-month = Net income a month
net-income-a-year = Net income a year

# Two or more.
# (years: count)
net-income-over-years = Net income over { $years } years

# More or less than one, and perhaps no whole number.
# (months)
net-income-over-months = Net income over { $months } months
