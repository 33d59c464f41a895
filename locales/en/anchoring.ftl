page-title = Anchoring
page-question = Why do estimates stay near the start?
help-estimate-a-number = Estimate a number, then see how a model adjusts its own guess step by step.
help-other-questions-are = Other questions are under “More settings”.
suggestion = Make thinking cheaper. Does the estimate get further from the anchor?
model = The model starts at the anchor and adjusts in small steps, each costing time.
halves = Half your class first saw a low number, and half a high one. Estimates tend to stay near that anchor.
anchor = Anchor
mean = What you would believe after long thought
sd = How unsure you would still be (sd)
time-cost = Cost of one step of thought
prompt = Question
working = The estimate takes small random steps, and tends to keep those that make it more plausible. It falls short most when little is known. Higher stakes make more steps worthwhile, unless you know too little for any to pay.
source = Lieder, Griffiths, Huys and Goodman 2018, with questions from Epley and Gilovich 2005. The beliefs, steps and costs are our illustration, not a fit to data.
your-estimate = Your estimate
cloud-title = Step by step, estimates move from the anchor to the belief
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
best = Best

# (anchor)
more-or-less = Ask yourself first: is it more or less than { $anchor }?

# (guess)
said = You said { $guess }.

# (answer)
truth = We take { $answer } as the right answer.

# (steps: count, estimate, share)
unfinished = It pays to take all { $steps } steps shown and reach about { $estimate }: { $share } of the way to where long thought would lead.
