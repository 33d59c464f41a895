page-title = Diffusion
page-question = How do you trade speed for accuracy?
help-idea = Each wandering line is one decision. The hills beyond the bounds show how long decisions take.
help-use = Drag the knobs or use the sliders. In the other parts, you make quick decisions yourself.
source = McMillen 2007, Mathematical problems of decision making; Navarro and Fuss 2009 for the densities. The settings and the form of the sequential effects are our illustration.
question = How do you trade speed for accuracy?
situation = You must call a ball in or out. Noisy evidence drifts towards the right answer until it reaches a bound. Each thin line is one decision.
suggestion = Move the bounds apart. What do you gain, and what do you lose?
deadline-situation = You must call a ball in or out at a set moment. Noisy evidence drifts towards the right answer, and you pick the side that it has reached.
deadline-suggestion = Allow more time. How much does each further second help?

# Labels a choice between “A bound” and “A deadline”.
stop-at = Stop at

deadline = Deadline, in seconds
threshold = Bounds (threshold)
drift = Strength of the evidence (drift)
start = Starting bias
leak = Leak (below 0, evidence feeds itself)
noise = Noise
working = The drift moves the evidence, the noise shakes it, and the leak pulls it back to 0. A leak turns drift-diffusion into an Ornstein–Uhlenbeck process. The curves are exact, and the times leave out seeing and moving.
time = Decision time, in seconds
evidence = Evidence

# A noun, beside an arrow on the chart.
drift-arrow = drift

paths-title = Evidence wanders to a bound, and the hills show how long decisions take
upper = Upper bound
lower = Lower bound
upper-density = Upper density, per second
lower-density = Lower density, per second
paths = Paths
error-rate = Share at the lower bound
mean-time = Mean time, in seconds
over-an-hour = Over an hour
simulated = Exact and simulated

# A column’s heading: which quantity a row holds.
simulated-columns-figure = Figure

simulated-columns-exact = Exact
simulated-columns-simulated = Simulated
simulated-columns-standard-error = Standard error
deadline-title = The shaded part of the bell is on the lower side
spread-columns-evidence = Evidence
spread-columns-density = Density

# A chart’s name: how the evidence is distributed.
spread = The spread

play = Play the game
next-round = Next round
game-title = Is it drifting up or down?
seconds = Seconds
up = Up ↑
down = Down ↓
keys = The arrow keys work too.
reward-question = How careful should you be, if time is money?
reward-situation = You are paid for each right answer, and time is short. Haste causes errors, but care takes time.
delay = Wait after each round, in seconds
penalty = Further wait after an error, in seconds
another-game = Another reward game
new-game = New game
reward-working = The reward rate is accuracy divided by the mean time of a round. Your threshold is the mean size of the evidence when you answered. Fifteen rounds leave a lot to luck.
rate = Right answers a minute
hill-title = A middling threshold earns the most
hill-axis = Threshold
model = The model

# Marks the best threshold.
best = Best

you = You
protocols-title = Being free to stop is quicker than a deadline
accuracy = Accuracy
free = Free to stop
fixed = At a deadline
sequence-question = Do the last few trials change the next one?
sequence-situation = A light comes on at random, left or right, and you press that side. People still expect patterns, and slow down when one breaks. In the chart, R is a repeat and A an alternation.
start-pressing = Try it: 200 presses
clear = Clear my times
gap = Delay before each light, in seconds
facilitation = Pull to repeat
expectancy = Pull of expectation
memory = Memory of earlier trials
sequence-working = The last letter is the present trial. After a short delay, repeating is easier. After a long one, you expect the pattern to go on. Either brings one bound nearer. Your errors and times over 2 seconds are left out, and the model is shifted to your mean.
pause = Pause, and see the times
press-help = Press the side that lights up, as fast as you can. The arrow keys work too.
milliseconds = Time, in milliseconds
sequence-title = Time by the last four trials

# An axis: the last four trials.
history = History

you-with-error = You, ± one standard error
parts-paths = Paths
parts-reward = The reward game
parts-sequence = Sequences
at-a-bound = A bound
at-a-deadline = A deadline
left-side = ← Left

# A direction.
right-side = Right →

# (errors, time)
finding = { $errors } of decisions end at the lower bound, and a decision takes { $time } s on average.

# (errors)
slow-finding = { $errors } of decisions end at the lower bound, but the leak makes the average decision take over an hour. Lower the leak or the bounds, or raise the noise.

# (trials: count, undecided: count)
undecided =
    { $undecided ->
        [one] Of { $trials } simulated trials, { $undecided } was undecided after 20 seconds and is left out.
       *[other] Of { $trials } simulated trials, { $undecided } were undecided after 20 seconds and are left out.
    }

# (mean, sd, errors)
deadline-finding = At the deadline, the evidence averages { $mean } (sd { $sd }). It is below 0 in { $errors } of trials.

# (rounds: count, delay, penalty)
game-brief = A line will drift up or down. Say which, as soon as you dare. Each of the { $rounds } rounds costs your time plus { $delay } s, and an error costs { $penalty } s more.

# (drift, delay, penalty)
game-settings = This game has a drift of { $drift }, a wait of { $delay } s, and { $penalty } s more after an error. To change these, start a new game. This one stays saved.

# (seconds: count)
timed-out = No answer came in { $seconds } seconds, so that round does not count.

# (done: count, rounds: count)
round = That was round { $done } of { $rounds }.

# (threshold, errors, rate)
reward-finding = The best threshold is { $threshold }. It is wrong { $errors } of the time, but earns { $rate } right answers a minute.

# The rate is in right answers a minute.
# (threshold, rate)
own-reward = You stopped at about { $threshold }, and earned { $rate }.

# A button that resumes the 200 presses.
# (done: count)
go-on = Go on from { $done } of 200

# “Press” is a noun: the press of a key.
# (number: count)
press-progress = Press { $number } of 200

# (repeats, alternations)
sequence-finding = In the model, breaking a run changes the time by { $repeats } ms after repeats, and by { $alternations } ms after alternations.

# The answer was correct. The seconds have a decimal.
# (seconds)
answered-right = Right, after { $seconds } seconds.

# (seconds)
answered-wrong = Wrong, after { $seconds } seconds.

# One character for a repeat, as sequence-situation explains it.
repeat-letter = R

# One character for an alternation, as sequence-situation explains it.
alternation-letter = A
