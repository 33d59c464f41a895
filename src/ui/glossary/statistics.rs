//! The terms of statistics and simulation.

use super::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        "Median",
        &["median"],
        "The middle value: half of all values are below it, and half above.",
        "Unlike the mean, it is not pulled about by a few extreme values.",
    ),
    Term::new(
        "Standard deviation (sd)",
        &["sd", "standard deviation"],
        "How far values typically lie from their mean. On a bell curve, about two in three lie within one sd.",
        "It puts things with different units on one scale.",
    ),
    Term::new(
        "Standard error",
        &["standard error"],
        "How far a figure from a sample or a simulation is typically off, by chance alone.",
        "A difference of less than about two standard errors may be luck.",
    ),
    Term::new(
        "Bell curve",
        &["bell curve"],
        "The normal distribution: values cluster around a middle, and get rarer on both sides alike.",
        "Heights and errors of measurement follow it closely. Incomes and film takings do not.",
    ),
    Term::new(
        "Power law",
        &["power law"],
        "A distribution with very many small values and a few huge ones.",
        "Under a power law, the longer something has lasted, the longer you should expect it to go on.",
    ),
    Term::new(
        "Erlang distribution",
        &["erlang"],
        "A distribution that rises to a peak, and then falls away in a long tail.",
        "With it as a prior, the time still to come is the same however long you have waited.",
    ),
    Term::new(
        "Density",
        &["density", "densities"],
        "The height of a curve of probability. The area under a stretch of the curve is the chance of landing there.",
        "It shows which values are common and which are rare.",
    ),
    Term::new(
        "Decile",
        &["decile"],
        "One of the nine values that cut a distribution into ten equally likely parts.",
        "Together they show both its middle and its spread.",
    ),
    Term::new(
        "Correlation",
        &["correlation", "correlated"],
        "How closely two things rise and fall together, from −1 through 0 to 1.",
        "Cues that are correlated partly repeat each other, so one tells you something about the other.",
    ),
    Term::new(
        "Regression",
        &["regression"],
        "A way to find the weights that predict an outcome best from past cases. Logistic regression does so for a yes/no outcome.",
        "It is the usual rival of a heuristic. With few cases, it can fit accidents and predict worse.",
    ),
    Term::new(
        "R²",
        &["r²"],
        "The share of the variation in an outcome that a model accounts for, from 0 to 1.",
        "A low R² means that no strategy can be very accurate on those cues.",
    ),
    Term::new(
        "Held out",
        &["held out", "held-out"],
        "Cases that are kept back while a model is built from the others, and then used to test it.",
        "A model always looks better on the cases that it was built from, so only held-out cases show how it predicts.",
    ),
    Term::new(
        "Achievement",
        &["achievement"],
        "An accuracy placed on a scale from guessing (0%) to the accuracy with everything known (100%).",
        "It lets you compare strategies across easy and hard sets of data.",
    ),
    Term::new(
        "95% interval",
        &["95% interval", "profile likelihood"],
        "A range of values that the data fit reasonably well. Profile likelihood is one way to find it.",
        "A wide interval means that there are too few data to be sure.",
    ),
    Term::new(
        "p-value",
        &["p-value", "g²"],
        "The chance of a gap at least as large as the one seen, if only luck were at work. G² measures such a gap between a model and the counts.",
        "A small p-value, such as under 0.05, says that luck alone is a poor explanation.",
    ),
    Term::new(
        "Log evidence",
        &["log evidence", "bayes factor"],
        "How well a model predicted the data before it was tuned to them, as a logarithm. Higher is better. A Bayes factor compares two models in this way.",
        "It does not favour a model merely for being flexible.",
    ),
    Term::everyday(
        "Trial",
        &["trial"],
        "One round of an experiment or a simulation, with one decision in it.",
        "Single trials vary by chance, so results are averaged over many.",
    ),
    Term::new(
        "Seed",
        &["seed"],
        "The number from which a simulation’s random draws start.",
        "The same seed gives the same results, so your screen can match the lecturer’s.",
    ),
];
