page-title = Bayes-Regel
page-question = Was sollten Sie jetzt glauben?
help-idea = Die Bayes-Regel sagt, wie stark Evidenz Ihre Meinung ändern sollte.
help-use = Raten Sie zuerst und zählen Sie dann die Taxis im Bild. Im zweiten Teil können Sie eigene Hypothesen eingeben.
icon-columns-cabs = Taxis
icon-columns-would-get-this = Mit dieser Aussage
icon-columns-would-not = Ohne sie
cabs = 1.000 Taxis
impossible-cab = Bei keinem Taxi gäbe es diese Aussage, also gibt es keine Antwort.
green = Grün
blue = Blau
add-witness = Ein Zeuge mehr
remove-witness = Einer weniger
cab-question = Wie wahrscheinlich ist es, dass das Taxi blau war?
cab-suggestion = Machen Sie blaue Taxis häufiger. Warum ändert sich die Antwort, obwohl der Zeuge nicht besser ist?
base-rate = Anteil blauer Taxis, %
accuracy = Wie oft ein Zeuge recht hat, %
cab-working = Die meisten nennen die Genauigkeit des Zeugen und vergessen, wie selten blaue Taxis sind. Das ist der Basisratenfehler. Es kann mehr grüne Taxis geben, die für blau gehalten werden, als richtig erkannte blaue.
cab-source = Das Taxiproblem von Kahneman und Tversky. Seine Lösung ist 41 %.
your-chance = Ihre Antwort, in %
coin = Die Münze
own-subject = Was wahr ist
fair = Fair
bent = Verbogen
two-headed = Zweimal Kopf
heads = Kopf
tails = Zahl
rescale = Auf 1 normieren
needs-a-chance = Geben Sie eine Wahrscheinlichkeit von 0 bis 1 ein oder Prozent wie 15 %.
to-table = In einer Merkmalstabelle nutzen
take-back = Letzte löschen
clear = Leeren
own-question = Was sollten Sie nach Ihren Beobachtungen glauben?
hypotheses = Die Hypothesen und ihre Priors
own-situation = Eine dieser Hypothesen ist wahr. Was Sie sehen, gibt Hinweise darauf, welche es ist.
own-suggestion = Drücken Sie für jede Beobachtung die passende Schaltfläche und sehen Sie, wie die Überzeugung wandert.
likelihoods = Was zu sehen ist, und wie wahrscheinlich
type-run = Viele Beobachtungen eingeben oder einfügen
own-working = Jeder Prior wird mit der Likelihood jeder Beobachtung multipliziert, dann wird auf die Summe 1 normiert. Das setzt voraus, dass die Beobachtungen bei gegebener Hypothese unabhängig sind.
path-title = Überzeugung nach jeder Beobachtung
observations = Beobachtungen
chance = Wahrscheinlichkeit
beliefs = Überzeugungen
prior = Prior
belief-columns-hypothesis = Hypothese
belief-columns-posterior = Posterior
rounded = Gerundete Zahlen ergeben nicht immer 100 %.
add-hypothesis = Neue Hypothese
add-kind = Neue Beobachtung
run = Nummern der Beobachtungen, mit Leerzeichen getrennt
related-cues = Diese Tabelle hat zusammenhängende Merkmale, die alle Glockenkurven sein müssen. Wählen Sie eine andere.
add-cue = Als Merkmal anlegen
to-table-help = Eine Kopie der Tabelle erhält ein neues Merkmal, mit Ihren Hypothesen als Werten und dieser Überzeugung als Prior.
cue-name = Name des Merkmals
parts-cab = Das Taxi
parts-own = Eigene Hypothesen
terms-prior = Prior
terms-likelihood = Likelihood
terms-marginal = marginale Likelihood
terms-posterior = Posterior
under = unter { $chance }
over = über { $chance }
icons-title =
    Von { $fitting } Taxis mit dieser Aussage { $blue ->
        [one] ist
       *[other] sind
    } { $blue } blau
rough-posterior-line = Posterior: { $chance }, was ganze Taxis nicht zeigen können.
prior-line =
    Prior: { $blue } von 1.000 Taxis { $blue ->
        [one] ist
       *[other] sind
    } blau (Quadrate).
likelihood-line = Likelihood: Bei { $fitting } dieser { $blue } gäbe es diese Aussage (gefüllt).
marginal-line = Marginale Likelihood: Bei { $fitting } aller 1.000 Taxis gäbe es diese Aussage.
posterior-line =
    Posterior: { $blue } dieser { $fitting } { $blue ->
        [one] ist
       *[other] sind
    } blau.
said = Ihre erste Antwort war { $guess } %.
cab-finding = Die Wahrscheinlichkeit, dass das Taxi blau war, beträgt { $chance }.
without-base-rate = Ohne den Anteil blauer Taxis käme man auf { $chance }.
witness = Zeuge { $number } sagt
witnesses =
    Von { $count } unabhängigen Zeugen, die je in { $accuracy } der Fälle recht haben, { $blue ->
        [one] sagt
       *[other] sagen
    } { $blue } „blau“.
story = Ein Taxi hatte nachts einen Unfall. In dieser Stadt sind { $share } der Taxis blau, die übrigen grün.
bad-sum = Die Priors ergeben { $total }, sollten aber 1 ergeben.
unlisted = Wenn „{ $hypothesis }“ wahr ist, ergeben die Wahrscheinlichkeiten der Beobachtungen nur { $total }. Der Rest entfällt auf Ungenanntes.
impossible = Beobachtung { $number }, „{ $name }“, ist unmöglich: Keine verbliebene Hypothese lässt sie zu.
saw = Gesehen: { $name }
tie =
    Nach { $seen } { $seen ->
        [one] Beobachtung
       *[other] Beobachtungen
    } herrscht Gleichstand: { $names } haben je { $chance }.
leader =
    Nach { $seen } { $seen ->
        [one] Beobachtung
       *[other] Beobachtungen
    } ist „{ $name }“ am wahrscheinlichsten, mit { $chance }.
remove = { $name } entfernen
hypothesis = Hypothese { $number }
prior-of = von { $name }
if-true = Wenn { $name }
chance-of = Wahrscheinlichkeit für { $name }
kind = Beobachtung { $number }
bad-run = Geben Sie bis zu 2.000 ganze Zahlen von 1 bis { $kinds } ein.
table-note = Die üblichen Werte von { $cue } stammen aus der Bayes-Regel. Prüfen Sie, welcher davon besser ist.
times-seen = { $times } × { $name }
seen-so-far = Bisher gesehen: { $list }.
hardly-any-fit = Bei kaum einem von 1.000 Taxis gäbe es diese Aussage
about-so-many-fit = Bei etwa { $fitting } von 1.000 Taxis gäbe es diese Aussage
witness-says-blue = Ein Zeuge, der in { $accuracy } der Fälle recht hat, sagt, es war blau.
witness-says-green = Ein Zeuge, der in { $accuracy } der Fälle recht hat, sagt, es war grün.
too-likely = Wenn „{ $hypothesis }“ wahr ist, ergeben die Wahrscheinlichkeiten der Beobachtungen { $total }. Man sieht immer nur eine, senken Sie die Summe also unter „{ $heading }“ auf höchstens 1.
