//! The places to which the keyboard's focus is moved, for when its control is about to go.

use crate::web::dom;
use crate::web::host::Host;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Question,
    Guess,
    RefusedGuess,
    GuessMade,
    AttemptPlace,
    Answer,
    /// What a lesson says to an answer.
    CheckResult,
    /// The title of a step, in the editor of lessons.
    StepTitle,
    /// Its entry in the list of steps, where the keys for Undo reach the lesson and not a field.
    ListedStep,
    /// The part of a step that has just been added there.
    StepPage,
    StepQuestion,
    Flaws,
    Start,
    Clock,
    Task,
    NextTask,
    TreeNode,
    OpenTreeNode,
    /// The grid's cell that has the cursor.
    Cursor,
    /// The cell's editor, with its text selected or else the caret at its end.
    Editor {
        select: bool,
    },
    /// The table on which a strategy is played.
    Board,
    Review,
    /// The box of the next step, and its field.
    Step,
    StepField,
    /// The first answer to a question under the grid, which on a phone is out of sight.
    NoticeAnswer,
    OpenTab,
    WhatIfs,
    ShareButton,
    MenuButton,
    HelpButton,
}

impl Focus {
    fn selector(self) -> &'static str {
        match self {
            Self::Question => ".question",
            Self::Guess => ".guess input",
            Self::RefusedGuess => ".guess [aria-invalid=true]",
            Self::GuessMade => ".lesson-facts",
            Self::AttemptPlace => ".attempt-place",
            Self::Answer => ".answer",
            Self::CheckResult => ".check-result",
            Self::StepTitle => ".step-form input",
            Self::ListedStep => ".step-list [aria-current]",
            Self::StepPage => ".step-page",
            Self::StepQuestion => ".step-question textarea",
            Self::Flaws => ".flaws",
            Self::Start => ".start",
            Self::Clock => ".countdown",
            Self::Task => ".task",
            Self::NextTask => ".next-task",
            Self::TreeNode => ".node button",
            Self::OpenTreeNode => ".node [aria-expanded=true]",
            Self::Cursor => ".grid [tabindex='0']",
            Self::Editor { .. } => ".cell-input",
            Self::Board => ".board-frame",
            Self::Review => ".review",
            Self::Step => ".advice",
            Self::StepField => ".answer-form input",

            Self::NoticeAnswer => ".hint .primary",
            Self::WhatIfs => ".outcomes .scroller",
            Self::OpenTab => ".tab[aria-expanded=true]",
            Self::ShareButton => ".bar > :last-child",
            Self::MenuButton => ".menu",
            Self::HelpButton => ".help",
        }
    }

    pub fn is_on_screen(self, host: &Host) -> bool {
        dom::find(host, self.selector()).is_some()
    }

    /// Moves the focus here, if this is on screen.
    pub fn take(self, host: &Host) {
        match self {
            Self::Editor { select } => dom::focus_input(host, self.selector(), select),
            _ => dom::focus(host, self.selector()),
        }
    }
}
