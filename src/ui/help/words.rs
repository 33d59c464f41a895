//! The words of Help.

pub const COURSE: &str = "New to this? A course explains the ideas in about 25 minutes.";
pub const START_COURSE: &str = "Go to the course";
pub const SEARCH: &str = "Look up a word";
pub const NOT_FOUND: &str = "The glossary has no such word.";
pub const ON_THIS_PAGE: &str = "Words on this page";
pub const ELSEWHERE: &str = "Other words";
pub const EVERYWHERE: &str = "Tap a word with a dotted underline to see its meaning. Your work is saved in this browser, and Share turns it into a link or a file.";

pub const IN_AN_EXERCISE: &[&str] = &[
    "This is an exercise. Your looks and answers are recorded, and cannot be undone.",
    "You can leave, and carry on later where you stopped.",
    "Nothing reaches your lecturer unless you hand it in, or a course system opened this page.",
];
