page-title = Retroalimentación
page-question = ¿Cómo pueden los registros engañar a quien los lleva?
help-idea = Un programa envía patrullas adonde ha registrado más incidentes, y estas registran más.
help-use = Cambia adónde van y compara los registros con la realidad.
suggestion = Reparte las patrullas por igual. ¿Se acercan los registros a la realidad?
rounds = Rondas
patrols-go = Las patrullas van
discovery = Incidentes sin denunciar que las patrullas pueden hallar, %
districts-northside = Barrio Norte
districts-southside = Barrio Sur
invented = Estos dos barrios son ficticios.
software = Un programa envía patrullas y registra lo que encuentran.
question = ¿Qué aprende un programa a partir de registros que él mismo ayudó a crear?
working = Los registros empiezan con las denuncias de una ronda. Cada ronda añade nuevas denuncias y lo que encuentren las patrullas. Un sesgo en las denuncias persiste con las tres políticas, pero solo se dispara cuando todas las patrullas van adonde hay más registros.
source = Este modelo simplificado es nuestra ilustración de un argumento de Reese 2022. No describe ningún lugar ni grupo real.
true-incidents = Incidentes reales
records = Registros
patrols = Patrullas
share = Proporción
lines-title = Proporción de registros de Barrio Norte, ronda a ronda
truth = La realidad
shares = Proporciones
policies-even = Por igual
policies-proportional = En proporción a los registros
policies-greedy = Solo adonde hay más registros
short-policies-even = Por igual
short-policies-proportional = Proporcional
short-policies-greedy = Todas al mayor
reported = Denunciados en { $district }, %
incidents = Incidentes por ronda en { $district }
district = { $name } tiene { $incidents } incidentes por ronda, de los que se denuncia el { $reported }.
said = Tu primera respuesta fue { $guess } %.
finding = Barrio Norte tiene el { $truth } de los incidentes y el { $records } de los registros.
patrols-are-even = Las patrullas se reparten por igual.
patrols-are-proportional = Las patrullas se reparten en proporción a los registros.
patrols-are-greedy = Todas las patrullas van al barrio con más registros.
ask =
    { $rounds ->
        [one] Proporción de registros de Barrio Norte tras { $rounds } ronda, en %
       *[other] Proporción de registros de Barrio Norte tras { $rounds } rondas, en %
    }
bars-title =
    { $rounds ->
        [one] La realidad y lo que ve el programa tras { $rounds } ronda
       *[other] La realidad y lo que ve el programa tras { $rounds } rondas
    }
