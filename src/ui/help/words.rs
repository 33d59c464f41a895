//! The words of Help.

use crate::document::PageId;

pub const COURSE: &str =
    "Are you new to the subject? A short course explains the ideas in about 25 minutes.";
pub const START_COURSE: &str = "Go to the course";
pub const SEARCH: &str = "Look up a word";
pub const NOT_FOUND: &str = "The glossary has no such word.";
pub const ON_THIS_PAGE: &str = "Words on this page";
pub const ELSEWHERE: &str = "Other words";
pub const EVERYWHERE: &str = "A word with a dotted line under it explains itself when you tap it. Undo takes back a change. Your work is saved in this browser, and Share makes a link or a file of it.";

pub const IN_AN_EXERCISE: &[&str] = &[
    "This is an exercise. What you look at and what you answer is recorded, and Undo does not take it back.",
    "You can leave and come back. The exercise goes on where you stopped.",
    "Nothing reaches your lecturer unless you hand it in, or a course system opened this page.",
];

/// What a page is for, and how to use it.
pub fn guide(page: PageId) -> &'static [&'static str] {
    match page {
        PageId::Table => &[
            "This page helps you choose when you do not know everything. The table holds your options, and the facts by which you judge them, which are called cues.",
            "The box at the top says what to do next: find out one value, answer a question, or choose. “Why this?” gives its reason.",
            "Select a cell to enter a value, a range such as 40-45, or nothing if it is unknown. Select a cue’s name to set its weight. “Set limits” rules out the options that break a cap or a must.",
            "To use a comparison of your own, copy it with its headings and press “Paste or open”. At the end, “Decision record” sets out the choice for others to read.",
            "By keyboard, the arrows move in the table, Enter edits a cell, and Delete makes it unknown.",
        ],
        PageId::Course => &[
            "Each step gives an idea, something to try, and a question that checks it. Where a lecturer has set the course, your first answer to a question is the one that counts.",
            "You can take the steps in any order, from the list at the foot of the page. The course goes on where you stopped.",
        ],
        PageId::Trees => &[
            "A fast-and-frugal tree sorts a case into one of two classes by a few questions. Read it from the top, and stop at the first answer that leads to a decision.",
            "“The tree” builds one from past cases, which can be your own, and tests it on others. “One case” takes you through its questions.",
        ],
        PageId::Planning => &[
            "Under time pressure, experts recognise a situation and do what usually works in it. This page follows noisy readings, and matches them to situations that it has stored.",
            "The other two parts ask what to do when the task in hand and the wider aim pull apart.",
        ],
        PageId::Studies => &[
            "These studies let strategies choose in very many tables whose best option is known, and count how often each is right.",
            "The first part lets you choose which values are known. The others repeat published studies on your device, with assumptions that you can change.",
        ],
        PageId::Practice => &[
            "You take part in an experiment, by choosing between pairs of options of which some values are unknown.",
            "At the end the page works out which strategy fits your choices best. You can pause at any time.",
        ],
        PageId::SearchStop => &[
            "In the quiz you judge which of two towns is larger. Your answers show in which order you use the cues, and whether you stop at the first that differs.",
            "“Results” compares you with simulated people, or with a class whose files you open.",
        ],
        PageId::Bayes => &[
            "Bayes’ rule says how much to believe something after you have seen evidence for it.",
            "Give your own answer first, and then count the cabs in the picture. In the second part you can enter hypotheses and observations of your own.",
        ],
        PageId::Detection => &[
            "Signal detection separates two things in a person’s yes/no judgments: how well they can tell, and how willing they are to say yes.",
            "Drag the knobs or use the sliders. To analyse counts of your own, enter them under “The counts, and more settings”.",
        ],
        PageId::Diffusion => &[
            "Each wandering line is one decision, in which evidence adds up until it reaches a bound. The shapes beyond the bounds show how long those decisions take.",
            "Drag the knobs or use the sliders. In the other two parts you make quick decisions yourself.",
        ],
        PageId::Sequential => &[
            "Each part shows a rule for stopping as soon as the evidence is strong enough, and what that saves.",
            "Start with Wald’s test, which has two hypotheses. The later parts have three or more.",
        ],
        PageId::Prediction => &[
            "You see how far something has got, and predict how far it will go. The best prediction depends on how such totals are usually spread.",
            "Give your own answers first, and then compare the kinds of total at the top of the page.",
        ],
        PageId::Anchoring => &[
            "You estimate a number that you do not know. The page then shows a model that starts from a number in mind and adjusts it step by step.",
            "Change what a step of thought costs, to see where it pays to stop. Other questions are under “More settings”.",
        ],
        PageId::Calibration => &[
            "The quiz compares how sure you are with how often you are right.",
            "The other two parts show what follows when confidence and skill come apart.",
        ],
        PageId::Feedback => &[
            "Software sends patrols where its records show most incidents, and the patrols add to those records.",
            "Change how the patrols are shared out, and compare the records with the truth.",
        ],
        PageId::Class => &[
            "Pick a ready exercise, and show its QR code to the class. To make your own, go to any page and press Share, then Lesson.",
            "Each student ends with a short code. Collect the codes in a poll, a form or a chat, and paste them here to see the results.",
            "For the back row, choose the Projector theme at the foot of the page.",
        ],
    }
}
