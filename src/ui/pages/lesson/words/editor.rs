//! The words of the editor.

use crate::classroom::QuestionKind;
use crate::document::PageId;
use crate::ui::classroom::steps::LessonStep;
use crate::ui::kit::{Labels, labels};

pub const LESSON_TITLE: &str = "Lesson title";
pub const LOCKED_DRAFT: &str = "This is a lesson’s draft, which cannot be shown locked. Use the link or file that Share gives for it.";
pub const CHANGED: &str = "You have changed this lesson since it had hand-ins. It will get a new link and new results. The earlier results stay under “Examples and saved work”, and take the codes of the earlier link.";
pub const PREVIEW: &str = "Preview";
pub const GIVE_OUT: &str = "Give it out";
pub const ADD_STEP: &str = "+ Add a step";
pub const ADAPT: &str = "Or adapt a ready lesson";
pub const NEEDS_MENDING: &str = "not ready";
pub const MOVE_UP: &str = "Move up";
pub const MOVE_DOWN: &str = "Move down";
pub const DUPLICATE: &str = "Duplicate";
pub const DELETE: &str = "Delete the step";

pub const TITLE: &str = "Step title";
pub const TEXT: &str = "Text";
pub const TEXT_HELP: &str =
    "What students read first. You can use **bold**, *italics*, lists and links.";
pub const ADD_SEARCH: &str = "+ Table to search";
pub const ADD_PAGE: &str = "+ Page";
pub const ADD_QUESTION: &str = "+ Question";
pub const SECONDS: &str = "Time limit, in seconds";
pub const NO_LIMIT: &str = "none";
pub const TIMES_TASK: &str =
    "Students start the clock, and only then see the page. What is not done in time earns nothing.";
pub const TIMES_QUESTION: &str = "Students start the clock, and only then see the question. An answer that is not given in time earns nothing.";

pub const SEARCH: &str = "Table to search";
pub const PAGE: &str = "Page";
pub const START_FROM: &str = "Start from";
pub const PICK_START: &str = "An example, or saved work…";
pub const REMOVE: &str = "Remove";
pub const REMOVE_PAGE: &str = "Remove the page";
pub const REMOVE_QUESTION: &str = "Remove the question";
pub const SEARCH_HELP: &str = "Paste your table here, or type it in. Students uncover its values on a budget, and then choose.";
pub const PAGE_HELP: &str = "Set the page up here. Students get it as you leave it.";
pub const ASKING_PAGE_HELP: &str =
    "Show the answer to reach this page’s settings. Students are asked its question first.";
pub const PLAYER_HELP: &str = "Students watch the strategies play on this table.";
pub const SUGGESTION: &str = "Something to try (optional)";
pub const SHOWN_AND_LOCKED: &str = "What students see and can change";

pub const QUESTION: &str = "Question";
pub const AFTER_TASK: &str =
    "Students get this question once the page above has shown them its answer.";
pub const KIND: &str = "Answer by";
pub const KINDS: Labels<QuestionKind> =
    labels![QuestionKind { Choice => "Choice", Number => "Number", Text => "Free text" }];
pub const ANSWERS: &str = "Answers. Mark the right one.";
pub const ANOTHER_ANSWER: &str = "Another answer";
pub const REMARKS: &str = "Give each answer a remark of its own";
pub const NUMBER: &str = "Right number";
pub const TOLERANCE: &str = "Give or take";
pub const EXPLANATION: &str = "Explanation, shown after the answer (optional)";
pub const UNMARKED: &str = "A free answer is not marked. You read it in Class results.";

pub fn answer(place: usize) -> String {
    format!("Answer {}", place + 1)
}

pub fn is_right(place: usize) -> String {
    format!("Answer {} is right", place + 1)
}

pub fn remark(place: usize) -> String {
    format!("Remark on answer {}", place + 1)
}

pub fn example(title: &str) -> String {
    format!("{title} (example)")
}

/// What a step holds, for the list of steps.
pub fn contents(step: &LessonStep, page_title: Option<&str>) -> String {
    let is_search = step
        .page
        .iter()
        .any(|own| own.page == PageId::Table && own.lesson.choose);
    let seconds = step.seconds.map(|seconds| format!("{seconds} s"));
    let parts = [
        (!step.text.trim().is_empty()).then_some(TEXT),
        if is_search {
            Some("Search")
        } else {
            page_title
        },
        step.question
            .as_ref()
            .map(|question| KINDS.of(question.kind)),
        seconds.as_deref(),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
