page-title = Calibration
page-question = Do you know how much you know?
help-idea = The quiz compares how sure you are with how often you are right.
help-use = The other parts show what happens when confidence and skill differ.
question = Do you know how much you know?
quiz-situation = Answer 20 questions, and see whether you are right as often as you think.
another-quiz = Another confidence quiz
again = Take the quiz again
answers = The answers

# This column and the next hold cities.
answer-columns-larger = Larger

answer-columns-smaller = Smaller

# Heads a column of “Right” and “Wrong”.
answer-columns-you-were = You were

answer-columns-confidence = Confidence
quiz-working = You are calibrated if you are right 70% of the time when 70% sure. Twenty answers say little, and these pairs include surprises that make anyone look overconfident.
quiz-source = The Brier score is split as in Murphy 1973. The intervals are Wilson’s. The pairs are ours, by population in the early 2020s.
which = Which German city has more people?
how-sure = How sure are you? 50% is a pure guess.
underconfident = That is underconfident.
calibrated = That is well calibrated overall.
overconfident = That is overconfident.
plot-title = A dot below the diagonal is overconfidence; larger dots have more answers

# How sure someone is of an answer.
confidence = Confidence

correct = Share right, with its 95% interval
bin-columns-confidence = Confidence
bin-columns-answers = Answers

# A column’s heading: the share of correct answers.
bin-columns-right = Right

# This column and the next hold the ends of a 95% interval.
bin-columns-95-from = 95% from

bin-columns-to = to
brier = Brier score (0 is perfect, 0.25 is guessing)

# This and the next two are the parts of the Brier score.
reliability = Reliability (lower is better)

resolution = Resolution (higher is better)
uncertainty = Uncertainty
surer-when-right = Chance of being surer when right than when wrong
calibration = Calibration
score-table = Scores
score-columns-score = Score
score-columns-value = Value
accuracy = Accuracy
friends-title = Following the surer friend works best when both are calibrated
boldness = Friend B’s boldness (1 is calibrated)
together = Together
a-alone = A alone
b-alone = B alone
friends-question = Two friends disagree. Should you follow the surer one?
friends-situation = Both glimpse the same thing, and each says how sure they are.
friends-suggestion = Make Friend B bolder. When would you do better with A alone?
first-skill = Friend A’s sensitivity d′
second-skill = Friend B’s sensitivity d′
friends-working = Each friend sees their own noisy evidence and states the odds. A is calibrated. Boldness multiplies B’s log odds, so a bold B wins arguments that A should win.
friends-source = The two friends and this model are our illustration.
insight-question = Are the unskilled really unaware?
insight-situation = After a test, everyone guesses their own score. The weakest overrate themselves most. This is the Dunning–Kruger effect.
insight-suggestion = Move the second slider down, so that people notice more of their errors.
when-right = Right answers believed right, %
when-wrong = Wrong answers believed right, %
blinder = Give the lower half less insight, as in the original account
insight-working = The more errors you make, the more you can mistake for successes. So the weakest overrate themselves most under both accounts, and the pattern cannot tell them apart. With less insight, the lower half notice half as many of their errors.
insight-source = Kruger and Dunning 1999; McIntosh, Fowler, Lyu and Della Sala 2019. The figures are our illustration.
insight-title = The weak overrate themselves, and the strong underrate themselves
true-score = True score
own-estimate = Own estimate
same-insight = The same insight for all
less-insight = Less insight
perfect = With perfect insight, everyone knows their score.
answer-file-button = CSV: a row for each answer
answer-file-name = Answers
parts-quiz = The quiz
parts-friends = Two friends
parts-insight = Dunning–Kruger
wrong = Wrong

# Said of an answer: correct.
right = Right

# (number: count, count: count)
progress = Question { $number } of { $count }

# (sure, accuracy)
quiz-finding = You were { $sure } sure on average, and right { $accuracy } of the time.

# (first, second)
friends-alone = Friend A is right { $first } of the time, and B { $second }.

# Answers insight-question: they need not be unaware.
# (low, high, crossover)
insight-finding = They need not be. With the same insight for all, someone who scores 20% guesses { $low }, and someone who scores 90% guesses { $high }. Everyone below { $crossover } overrates themselves.

# (low)
blinder-finding = With less insight, someone who scores 20% guesses { $low }.

# (sure, right)
class-finding = The class was { $sure } sure on average, and right in { $right } of its answers.

# The argument is the percentage of right answers.
# (both)
together-same = Following the surer one gives { $both }, about the same as the better one alone.

# The argument is the percentage of right answers.
# (both)
together-better = Following the surer one gives { $both }, which is better than either alone.

# The argument is the percentage of right answers.
# (both)
together-worse = Following the surer one gives { $both }, which is worse than the better one alone.

# A heading in a CSV file for statistics programs: lower case, with no spaces.
csv-question = question

# A heading in a CSV file for statistics programs: lower case, with no spaces.
csv-larger-city = larger_city

# A heading in a CSV file for statistics programs: lower case, with no spaces.
csv-confidence = confidence

# A heading in a CSV file for statistics programs: lower case, with no spaces. Whether the answer was correct.
csv-right = right

## German cities, by their usual names in your language.

city-hamburg = Hamburg
city-munich = Munich
city-dortmund = Dortmund
city-bonn = Bonn
city-bielefeld = Bielefeld
city-heidelberg = Heidelberg
city-cologne = Cologne
city-frankfurt = Frankfurt am Main
city-wuppertal = Wuppertal
city-mainz = Mainz
city-stuttgart = Stuttgart
city-karlsruhe = Karlsruhe
city-gelsenkirchen = Gelsenkirchen
city-potsdam = Potsdam
city-essen = Essen
city-kiel = Kiel
city-hamm = Hamm
city-wolfsburg = Wolfsburg
city-nuremberg = Nuremberg
city-augsburg = Augsburg
city-duisburg = Duisburg
city-mannheim = Mannheim
city-herne = Herne
city-weimar = Weimar
city-bremen = Bremen
city-munster = Münster
city-monchengladbach = Mönchengladbach
city-lubeck = Lübeck
city-chemnitz = Chemnitz
city-ulm = Ulm
city-berlin = Berlin
city-krefeld = Krefeld
city-regensburg = Regensburg
city-bochum = Bochum
city-freiburg = Freiburg
city-leipzig = Leipzig
city-aachen = Aachen
city-salzgitter = Salzgitter
city-bayreuth = Bayreuth
