page-title = Search and stop
page-question = In what order do people look?
help-judge-which-of = Judge which of two towns is larger. Your answers show in what order you use the cues, and when you stop.
help-results-compares-you = “Results” compares you with simulated people, or with a class whose files you open.
simulated-help = Each person stops early on either 90% or 10% of questions.
people = People
stoppers = Who mostly stop early, %
mean-weight = Their usual weight on validity
gamma = How often they follow their rule, %
again = Take the quiz again
simulated = The simulated people
options-a = A
options-b = B
towns-town-a = Town A
towns-town-b = Town B
yes = Yes
no = No
cue = Cue
quiz-help = Each cue shows how often it is right when the towns differ (validity), and how often they differ (discrimination).
quiz-question = Which is larger?
quiz-situation = Guess which of two made-up towns has more people.
upload-question = How does your class search?
drop = Drop four CSV or XLSX files here. Their contents become part of this work and its links.
files = The four files
file-columns-file = File
file-columns-its-columns = Its columns
back-to-towns = Back to the made-up towns
matching = Choice columns are matched to questions by name or number (q10 is question 10), or else by order.
towns-title = The made-up towns
class-title = How a class searches
fit = Fit the models
grid-key = A square agrees with take-the-best by validity, and a dot does not. Those likeliest to stop early are at the top.
who = Who
first = First
second = Second
answers = Answers
no-split = No question tells stopping early from reading on, so the results on stopping only repeat the prior.
question = In what order do people look, and when do they stop?
situation = Nobody saw where these people looked, but their answers give it away. Each row is a person, and each column a question.
suggestion = Change the rule, and see which answers in the top row flip.
weight = Order the cues by discrimination (0) or validity (1)
at-difference = At the first difference
working-each-person-orders = Each person orders the cues by a mix of validity and discrimination. They stop at the first difference (take-the-best), or read on and weigh them all. Sometimes they slip.
working-agreement-flatters-a = Agreement flatters a flexible model, so also read the held-out accuracy, which predicts each answer from the others. Differences in log evidence are log Bayes factors.
source = van Ravenzwaaij, Moore, Lee and Newell 2014; the two-groups model is from Lee and Wagenmakers 2013. The priors and slips are ours. The towns are made up, so the figures are not the paper’s.
you = You
rule-label = Rule
person = Person
six = The six models
model-columns-model = Model
model-columns-log-evidence = Log evidence
model-columns-agrees = Agrees
model-columns-held-out = Held out
rough = With so many answers, the last digits are not exact.
how-likely = How likely
search-order = Search order
orders = The likeliest orders
chance = Chance
following-rule = Following the rule
stoppers-stopping = Stopping early, among those who mostly do
others-stopping = Stopping early, among the rest
stoppers-weight = Weight on validity, among those who mostly stop
recovery = What the fit recovers
true-label = True
fitted = Fitted
fit-class = See how they search and stop
answer-file-csv-a-row = CSV: a row for each answer
answer-file-answers = Answers
parts-quiz = The quiz
parts-results = Results
parts-upload = A class’s files
rule-stops-true = Stop
rule-stops-false = Read on
models-search-stop = Search and stop
models-stop = Two groups
models-ttb-weighted = Take-the-best, own order
models-ttb-validity = Take-the-best by validity
models-ttb-discrimination = Take-the-best by discrimination
models-wadd = Weighted tallying

# (validity, rate)
cue-facts = right { $validity }, differs { $rate }

# (number, count)
progress = Question { $number } of { $count }

# A bare number would pass for the person's own.
# (number: count)
in-row = Row { $number }

# (order, flips)
rule = The rule looks at { $order }. Answers that differ from take-the-best by validity: { $flips }.

# (share, held_out)
agreement = It agrees with { $share } of the answers, and predicts { $held_out } when each is held out.

# (share)
own-finding = You seem to stop early on { $share } of questions.

# (weight, share)
person-title = Weight on validity about { $weight }; stops early on about { $share } of questions
