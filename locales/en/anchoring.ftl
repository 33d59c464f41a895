page-title = Anchoring
page-question = Why do estimates stay near the start?
help-idea = Estimate a number, then see how a model adjusts its own guess step by step.
help-use = Other questions are under “More settings”.
suggestion = Make thinking cheaper. Does the estimate get further from the anchor?
model = The model starts at the anchor and adjusts in small steps, each costing time.
halves = Half your class first saw a low number, and half a high one. Estimates tend to stay near that anchor.

# A noun: the number from which an estimate starts.
anchor = Anchor

mean = What you would believe after long thought

# “sd” is the standard deviation.
sd = How unsure you would still be (sd)

time-cost = Cost of one step of thought
prompt = Question
working = The estimate takes small random steps, and tends to keep those that make it more plausible. It falls short most when little is known. Higher stakes make more steps worthwhile, unless you know too little for any to pay.
source = Lieder, Griffiths, Huys and Goodman 2018, with questions from Epley and Gilovich 2005. The beliefs, steps and costs are our illustration, not a fit to data.
your-estimate = Your estimate
cloud-title = Step by step, estimates move from the anchor to the belief

# A noun.
estimate = Estimate

steps = Steps taken
belief = Belief
deciles = The spread of estimates
stop = Where it pays to stop
cost = Cost, in the estimate’s units
cost-title = It pays to stop where error plus time is lowest
total = Error plus time
error = Error
no-steps = No step is worth its time, so it pays not to adjust.

# Marks the best number of steps.
best = Best

# (anchor)
more-or-less = Ask yourself first: is it more or less than { $anchor }?

# (guess)
said = You said { $guess }.

# (answer)
truth = We take { $answer } as the right answer.

# (steps: count, estimate, share)
unfinished = It pays to take all { $steps } steps shown and reach about { $estimate }: { $share } of the way to where long thought would lead.

# (steps: count, estimate, share)
finding =
    { $steps ->
        [one] It pays to stop after { $steps } step, at about { $estimate }: { $share } of the way to where long thought would lead.
       *[other] It pays to stop after { $steps } steps, at about { $estimate }: { $share } of the way to where long thought would lead.
    }

# Names the half of a class that saw this number first.
# (anchor)
low-anchor = Low anchor of { $anchor }

# Names the half of a class that saw this number first.
# (anchor)
high-anchor = High anchor of { $anchor }

## The questions. Keep their numbers and units (°F, feet, miles, thousands): answers are stored and judged in them.

washington-name = Washington’s election
washington-question = In what year was George Washington first elected president?
washington-hint = You may know that independence was declared in 1776.
explorer-name = The second explorer
explorer-question = In what year did the second European explorer land in the West Indies?
explorer-hint = You may know that Columbus landed in 1492.
vodka-name = Freezing vodka
vodka-question = At how many °F does vodka freeze?
vodka-hint = You may know that water freezes at 32 °F.
boiling-name = Boiling on Everest
boiling-question = At how many °F does water boil on top of Everest?
boiling-hint = You may know that it boils at 212 °F at sea level.
chicago-name = Chicago
chicago-question = How many thousand people live in Chicago?
chicago-hint = First: is it more or less than 200 thousand?
redwood-name = The tallest redwood
redwood-question = How many feet tall is the tallest redwood?
redwood-hint = First: is it more or less than 65 feet?
mississippi-name = The Mississippi
mississippi-question = How many miles long is the Mississippi?
mississippi-hint = First: is it more or less than 2,000 miles?
everest-name = Everest’s height
everest-question = How many feet high is Everest?
everest-hint = First: is it more or less than 45,500 feet?
