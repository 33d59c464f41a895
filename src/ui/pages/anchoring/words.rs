//! This page’s messages, and the choices between them.

use crate::ui::language::Text;
pub use crate::ui::messages::anchoring::*;

pub fn help() -> Vec<&'static str> {
    vec![help_idea(), help_use()]
}

pub fn half(is_low: bool, anchor: String) -> String {
    match is_low {
        true => low_anchor(anchor),
        false => high_anchor(anchor),
    }
}

/// What is asked in one prompt.
pub struct Wording {
    pub name: Text,
    pub question: Text,
    pub hint: Text,
}

pub const WASHINGTON: Wording = Wording {
    name: washington_name,
    question: washington_question,
    hint: washington_hint,
};
pub const EXPLORER: Wording = Wording {
    name: explorer_name,
    question: explorer_question,
    hint: explorer_hint,
};
pub const VODKA: Wording = Wording {
    name: vodka_name,
    question: vodka_question,
    hint: vodka_hint,
};
pub const BOILING: Wording = Wording {
    name: boiling_name,
    question: boiling_question,
    hint: boiling_hint,
};
pub const CHICAGO: Wording = Wording {
    name: chicago_name,
    question: chicago_question,
    hint: chicago_hint,
};
pub const REDWOOD: Wording = Wording {
    name: redwood_name,
    question: redwood_question,
    hint: redwood_hint,
};
pub const MISSISSIPPI: Wording = Wording {
    name: mississippi_name,
    question: mississippi_question,
    hint: mississippi_hint,
};
pub const EVEREST: Wording = Wording {
    name: everest_name,
    question: everest_question,
    hint: everest_hint,
};
