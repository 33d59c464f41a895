no-answers = Das hat noch niemand beantwortet.
answer = Antwort
answers = Was der Kurs antwortete
answers-marked = Die Antworten des Kurses und die richtige
the-clock = Gegen die Uhr
out-of-time = Zeit um
the-others = Die anderen
time-outs-count = Abgelaufene Zeit zählt hier als falsch.
whole-lesson = Die ganze Lektion
by-step = Richtige Antworten je Schritt
step-column = Schritt
right-column = Richtig
answer-file-button = CSV: eine Zeile je Antwort
answer-file-name = Antworten
late = Bei { $late } von { $all } lief die Zeit ab.
were-right =
    { $right } von { $all } { $right ->
        [one] lag
       *[other] lagen
    } richtig.
overall = { $share } der Antworten des Kurses sind richtig.
most-answered =
    { $most } von { $all } { $most ->
        [one] antwortete
       *[other] antworteten
    } { $answer }.
split-between = Der Kurs ist gespalten zwischen { $answers }.
median =
    { $answers ->
        [one] Der Median aus { $answers } Antwort ist { $median }.
       *[other] Der Median aus { $answers } Antworten ist { $median }.
    }
wrote-answers =
    { $students ->
        [one] { $students } Person antwortete mit Freitext.
       *[other] { $students } Studierende antworteten mit Freitext.
    }
wrote-unshared =
    { $students ->
        [one] { $students } Person antwortete mit Freitext. Dieser wird nicht geteilt.
       *[other] { $students } Studierende antworteten mit Freitext. Dieser wird nicht geteilt.
    }
among-the-first = Diese gehören zu den ersten { $shown }. Die CSV-Datei enthält alle.
hardest-step = Der schwerste Schritt war { $step }.
hardest-steps = Die schwersten Schritte waren { $steps }.
