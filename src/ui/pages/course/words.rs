//! The words around the steps of the course.

pub const PAGE_TITLE: &str = "A short course";
pub const PAGE_QUESTION: &str = "When should you stop looking?";
pub const HELP: &[&str] = &[
    "Each step gives an idea, something to try, and a question that checks it. Where a lecturer has set the course, your first answer to a question is the one that counts.",
    "You can take the steps in any order, by the numbers at the top of the page. The course goes on where you stopped.",
];
pub const MORAL: &str = "Stop when what you could still learn is no longer worth what it costs. Simple rules can come close to that, as long as you spread your looks evenly over the options.";
pub const FURTHER: &str = "Other pages take the question further";
