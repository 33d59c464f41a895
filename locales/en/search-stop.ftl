page-title = Search and stop
page-question = In what order do people look?
help-idea = Judge which of two towns is larger. Your answers show in what order you use the cues, and when you stop.
help-use = “Results” compares you with simulated people, or with a class whose files you open.
simulated-help = Each person stops early on either 90% or 10% of questions.
people = People

# A slider: the share of people who mostly stop early.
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

# The first of a question’s two objects.
first = First

second = Second
answers = Answers
no-split = No question tells stopping early from reading on, so the results on stopping only repeat the prior.
question = In what order do people look, and when do they stop?
situation = Nobody saw where these people looked, but their answers give it away. Each row is a person, and each column a question.
suggestion = Change the rule, and see which answers in the top row flip.
weight = Order the cues by discrimination (0) or validity (1)

# Labels a choice between “Stop” and “Read on”.
at-difference = At the first difference

working-model = Each person orders the cues by a mix of validity and discrimination. They stop at the first difference (take-the-best), or read on and weigh them all. Sometimes they slip.
working-scores = Agreement flatters a flexible model, so also read the held-out accuracy, which predicts each answer from the others. Differences in log evidence are log Bayes factors.
source = van Ravenzwaaij, Moore, Lee and Newell 2014; the two-groups model is from Lee and Wagenmakers 2013. The priors and slips are ours. The towns are made up, so the figures are not the paper’s.
you = You
rule-row = Rule
person = Person
six = The six models
model-columns-model = Model
model-columns-log-evidence = Log evidence

# A column’s heading: the share of answers that a model agrees with.
model-columns-agrees = Agrees

# A column’s heading: accuracy on answers that were left out of the fit.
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

# A column’s heading: the value that the simulation really used.
true-value = True

fitted = Fitted
fit-class = See how they search and stop
answer-file-button = CSV: a row for each answer
answer-file-name = Answers
parts-quiz = The quiz
parts-results = Results
parts-upload = A class’s files
stop = Stop
read-on = Read on
models-search-stop = Search and stop
models-stop = Two groups
models-ttb-weighted = Take-the-best, own order
models-ttb-validity = Take-the-best by validity
models-ttb-discrimination = Take-the-best by discrimination
models-wadd = Weighted tallying

# Two percentages under a cue’s name: how often it is right, and how often the towns differ on it.
# (validity, rate)
cue-facts = right { $validity }, differs { $rate }

# (number: count, count: count)
progress = Question { $number } of { $count }

# A bare number would pass for the person's own.
# (number: count)
in-row = Row { $number }

# The order is a list of cues’ names.
# (order, flips: count)
rule = The rule looks at { $order }. Answers that differ from take-the-best by validity: { $flips }.

# (share, held_out)
agreement = It agrees with { $share } of the answers, and predicts { $held_out } when each is held out.

# (share)
own-finding = You seem to stop early on { $share } of questions.

# (weight, share)
person-title = Weight on validity about { $weight }; stops early on about { $share } of questions

# One of the four files.
cues-file = Cues

# Leave “cue”, “validity” and “discrimination rate” in English: the file must have these headings.
cues-file-columns = cue, validity, and optionally discrimination rate

# One of the four files.
objects-file = Objects

objects-file-columns = A number or name, then 0 or 1 for each cue

# One of the four files.
questions-file = Questions

# Leave “first”, “second” and “question” in English: the file must have these headings.
questions-file-columns = first and second, each an object’s number or name, and optionally question

# One of the four files.
choices-file = Choices

# Leave “person” and “q1” in English: the file must have these headings.
choices-file-columns = Optionally person, then a column for each question, such as q1: 1 for the first object and 0 for the second

# “Read” is in the past tense: this is what the files held.
# (people: count, questions: count, cues: count)
found =
    Read { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    } and { $cues ->
        [one] { $cues } cue
       *[other] { $cues } cues
    }.

# A chart’s title. To tell one from the other is to distinguish them.
none-splits = No question tells stopping early from reading on

# (questions: count)
some-split =
    { $questions ->
        [one] Only the question on the right tells stopping early from reading on
       *[other] Only the { $questions } questions on the right tell stopping early from reading on
    }

# The model’s name comes in quotes.
# (model)
favoured-simulated = For these simulated choices, the evidence favours { $model }.

# A list of two or more models’ names, each in quotes.
# (models)
level-simulated = For these simulated choices, { $models } are level in evidence.

# The model’s name comes in quotes.
# (model)
favoured = For these choices, the evidence favours { $model }.

# A list of two or more models’ names, each in quotes.
# (models)
level = For these choices, { $models } are level in evidence.

# (students: count, questions: count)
class-answered =
    { $students ->
        [one] There are answers to the { $questions } questions from { $students } student.
       *[other] There are answers to the { $questions } questions from { $students } students.
    }

# A heading in a CSV file for statistics programs: lower case, with no spaces.
csv-question = question

# A heading in a CSV file for statistics programs: lower case, with no spaces.
csv-chose-first = chose_first
