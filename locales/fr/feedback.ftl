page-title = Rétroaction
page-question = Comment des données trompent-elles ceux qui les recueillent ?
help-idea = Un logiciel envoie les patrouilles là où il a recensé le plus d’incidents, et elles en recensent d’autres.
help-use = Changez leur répartition, et comparez les cas recensés à la vérité.
suggestion = Répartissez les patrouilles à parts égales. Les cas recensés se rapprochent-ils de la vérité ?
rounds = Tours
patrols-go = Envoi des patrouilles
discovery = Incidents non signalés que les patrouilles peuvent trouver, %
districts-northside = Quartier Nord
districts-southside = Quartier Sud
invented = Ces deux quartiers sont fictifs.
software = Un logiciel envoie des patrouilles et recense ce qu’elles trouvent.
question = Qu’apprend un logiciel de données qu’il a contribué à produire ?
working = Le recensement part des signalements d’un tour. Chaque tour y ajoute les nouveaux signalements et ce que trouvent les patrouilles. Un biais de signalement survit aux trois politiques, mais ne s’emballe que si toutes les patrouilles vont là où l’on a recensé le plus.
source = Ce modèle jouet est notre illustration d’un argument de Reese 2022. Il ne décrit aucun lieu ni groupe réel.
true-incidents = Incidents réels
records = Cas recensés
patrols = Patrouilles
share = Part
lines-title = Part du Quartier Nord dans les cas recensés, tour par tour
truth = La vérité
shares = Parts
policies-even = À parts égales
policies-proportional = Au prorata des cas recensés
policies-greedy = Seulement là où il y en a le plus
short-policies-even = Égal
short-policies-proportional = Au prorata
short-policies-greedy = Tout au premier
reported = Signalés, { $district }, %
incidents = Incidents par tour, { $district }
district = { $name } : { $incidents } incidents par tour, dont { $reported } sont signalés.
said = Votre première réponse était { $guess } %.
finding = Le Quartier Nord a { $truth } des incidents, et { $records } des cas recensés.
patrols-are-even = Les patrouilles sont réparties à parts égales.
patrols-are-proportional = Les patrouilles sont réparties au prorata des cas recensés.
patrols-are-greedy = Toutes les patrouilles vont au quartier qui a le plus de cas recensés.
ask =
    { $rounds ->
        [one] Part du Quartier Nord dans les cas recensés après { $rounds } tour, en %
       *[other] Part du Quartier Nord dans les cas recensés après { $rounds } tours, en %
    }
bars-title =
    { $rounds ->
        [one] La vérité, et ce que voit le logiciel après { $rounds } tour
       *[other] La vérité, et ce que voit le logiciel après { $rounds } tours
    }
