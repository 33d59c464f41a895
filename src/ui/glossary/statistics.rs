//! The terms of statistics and simulation.

use super::Term;

pub const TERMS: &[Term] = &[
    Term::new(
        "Median",
        &["median"],
        "The middle value, with half the values below it and half above.",
        "Unlike the mean, it is not swayed by a few extremes.",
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
        "How far a figure from a sample or simulation is typically off by chance.",
        "A difference under about two standard errors may be luck.",
    ),
    Term::new(
        "Bell curve",
        &["bell curve"],
        "The normal distribution: values cluster in the middle and thin out equally on both sides.",
        "Heights follow it closely. Incomes do not.",
    ),
    Term::new(
        "Power law",
        &["power law"],
        "A distribution with many small values and a few huge ones.",
        "Under it, the longer something has lasted, the longer it is likely to go on.",
    ),
    Term::new(
        "Erlang distribution",
        &["erlang"],
        "A distribution with one peak and a long tail.",
        "With this prior, the time left is the same however long you have waited.",
    ),
    Term::new(
        "Density",
        &["density", "densities"],
        "The height of a probability curve. The area under a stretch of it is the chance of landing there.",
        "It shows which values are common.",
    ),
    Term::new(
        "Decile",
        &["decile"],
        "One of nine values that cut a distribution into ten equally likely parts.",
        "Together they show its middle and its spread.",
    ),
    Term::new(
        "Correlation",
        &["correlation", "correlated"],
        "How closely two things rise and fall together, from −1 to 1.",
        "If two cues are correlated, one tells you something about the other.",
    ),
    Term::new(
        "Regression",
        &["regression"],
        "A way to find the weights that best predict an outcome from past cases. Logistic regression predicts yes or no.",
        "With few cases, it can fit flukes and predict worse than a heuristic.",
    ),
    Term::new(
        "R²",
        &["r²"],
        "The share of an outcome’s variation that a model explains, from 0 to 1.",
        "If it is low, no strategy can be very accurate on those cues.",
    ),
    Term::new(
        "Held out",
        &["held out", "held-out"],
        "Kept back while a model is built, and then used to test it.",
        "A model looks too good on the cases it was built from.",
    ),
    Term::new(
        "Achievement",
        &["achievement"],
        "Accuracy on a scale from guessing (0%) to knowing every value (100%).",
        "It lets you compare strategies across easy and hard data.",
    ),
    Term::new(
        "95% interval",
        &["95% interval", "profile likelihood"],
        "A range of values that the data fit reasonably well. Profile likelihood is one way to find it.",
        "A wide interval means there are too few data to be sure.",
    ),
    Term::new(
        "p-value",
        &["p-value", "g²"],
        "The chance that luck alone would give a gap at least this large. G² measures the gap between a model and the counts.",
        "A small one, such as under 0.05, makes luck a poor explanation.",
    ),
    Term::new(
        "Log evidence",
        &["log evidence", "bayes factor"],
        "How well a model predicted the data before being tuned to them, as a logarithm. Higher is better. A Bayes factor compares two models this way.",
        "It does not reward a model just for being flexible.",
    ),
    Term::everyday(
        "Trial",
        &["trial"],
        "One decision in an experiment or a simulation.",
        "Trials vary by chance, so results average many of them.",
    ),
    Term::new(
        "Seed",
        &["seed"],
        "The number that starts a simulation’s random draws.",
        "The same seed gives the same results, so your screen can match the lecturer’s.",
    ),
];
