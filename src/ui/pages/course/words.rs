//! The words around the steps of the course.

pub const PAGE_TITLE: &str = "A short course";
pub const PAGE_QUESTION: &str = "When should you stop looking?";
pub const HELP: &[&str] = &[
    "Each step has an idea, something to try and a question. If a lecturer set the course, only your first answer counts.",
    "Use the numbers at the top to take the steps in any order. Your place is saved.",
];
pub const MORAL: &str = "Stop when what you could learn is not worth its cost. Simple rules can come close to that if you spread your looks evenly over the options.";
pub const FURTHER: &str = "Other pages take the question further";
