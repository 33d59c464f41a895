page-title = Rückkopplung
page-question = Wie führen Daten jene in die Irre, die sie sammeln?
help-idea = Eine Software schickt Streifen dorthin, wo sie die meisten Vorfälle erfasst hat, und die Streifen erfassen dort noch mehr.
help-use = Ändern Sie, wohin sie fahren, und vergleichen Sie die Einträge mit der Wahrheit.
suggestion = Verteilen Sie die Streifen gleichmäßig. Kommen die Einträge der Wahrheit näher?
rounds = Runden
patrols-go = Streifen fahren
discovery = Ungemeldete Vorfälle, die Streifen finden können, %
districts-northside = Nordstadt
districts-southside = Südstadt
invented = Diese zwei Bezirke sind erfunden.
software = Eine Software schickt Streifen los und erfasst, was sie finden.
question = Was lernt Software aus Daten, die sie selbst mit erzeugt hat?
working = Die Einträge beginnen mit den Meldungen einer Runde. Jede Runde kommen neue Meldungen und die Funde der Streifen hinzu. Ein Bias beim Melden bleibt bei allen drei Regeln bestehen, schaukelt sich aber nur auf, wenn alle Streifen der größeren Zahl folgen.
source = Dieses einfache Modell ist unser Beispiel zu einem Argument von Reese 2022. Es beschreibt keinen echten Ort und keine echte Gruppe.
true-incidents = Wahre Vorfälle
records = Einträge
patrols = Streifen
share = Anteil
lines-title = Anteil der Nordstadt an den Einträgen, Runde für Runde
truth = Die Wahrheit
shares = Anteile
policies-even = Gleichmäßig
policies-proportional = Im Verhältnis der Einträge
policies-greedy = Nur wo am meisten erfasst ist
short-policies-even = Gleich
short-policies-proportional = Anteilig
short-policies-greedy = Alle zum größeren
reported = Gemeldet in { $district }, %
incidents = Vorfälle je Runde in { $district }
district = { $name } hat { $incidents } Vorfälle je Runde, davon werden { $reported } gemeldet.
said = Ihre erste Antwort war { $guess } %.
finding = Die Nordstadt hat { $truth } der Vorfälle und { $records } der Einträge.
patrols-are-even = Die Streifen werden gleichmäßig verteilt.
patrols-are-proportional = Die Streifen werden im Verhältnis der Einträge verteilt.
patrols-are-greedy = Alle Streifen fahren in den Bezirk mit mehr Einträgen.
ask =
    Anteil der Nordstadt an den Einträgen nach { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }, in %
bars-title =
    Was wahr ist und was die Software nach { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } sieht
