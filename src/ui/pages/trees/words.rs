//! Which of this page's messages goes with which value.

use super::Part;
use crate::model::tree::{Algorithm, Op, Unknowns};
use crate::ui::kit::{Labels, labels};
pub use crate::ui::messages::trees::*;

pub fn help() -> Vec<&'static str> {
    vec![help_read_a_fast(), help_the_tree_learns()]
}

pub const PARTS: Labels<Part> = labels![Part {
    Tree => parts_tree(),
    Walk => parts_walk(),
    Linear => parts_linear(),
    Cascade => parts_cascade(),
}];
pub const METHODS: Labels<Algorithm> = labels![Algorithm {
    Ifan => methods_ifan(),
    Dfan => methods_dfan(),
    Max => methods_max(),
    Zigzag => methods_zigzag(),
    Exact => methods_exact(),
}];
pub const UNKNOWNS: Labels<Unknowns> = labels![Unknowns {
    Skip => unknowns_skip(),
    Exit => unknowns_exit(),
    Ask => unknowns_ask(),
}];
pub const ANSWERS: Labels<bool> = labels![false => no(), true => yes()];

pub fn picture_columns() -> [&'static str; 3] {
    [
        picture_columns_question(),
        picture_columns_answer(),
        picture_columns_decision(),
    ]
}

pub fn tally_columns() -> [&'static str; 2] {
    [tally_columns_right(), tally_columns_wrong()]
}

pub const IS_NUMBER: Labels<bool> = labels![false => holds_yes_or_no(), true => holds_number()];

pub fn ops() -> [(Op, &'static str); 2] {
    [(Op::Above, op_above()), (Op::AtMost, op_at_most())]
}

pub fn working() -> [&'static str; 3] {
    [
        working_every_question_has(),
        working_d_comes_from(),
        working_a_tree_looks(),
    ]
}

pub fn candidate_columns() -> [&'static str; 5] {
    [
        candidate_columns_tree(),
        candidate_columns_nodes(),
        candidate_columns_training(),
        candidate_columns_held_out(),
        candidate_columns_frugality(),
    ]
}

pub fn split_columns() -> [&'static str; 3] {
    [
        split_columns_best_test(),
        split_columns_balanced_accuracy(),
        split_columns_known_in(),
    ]
}

pub fn state_counts() -> [&'static str; 2] {
    [state_counts_two(), state_counts_three()]
}

pub fn weight_columns() -> [&'static str; 3] {
    [
        weight_columns_question(),
        weight_columns_answer_that_counts(),
        weight_columns_weight(),
    ]
}

pub fn linear_working() -> [&'static str; 2] {
    [
        linear_working_each_weight_is(),
        linear_working_an_unknown_that(),
    ]
}

pub fn rule(is_yes: bool, name: &str) -> String {
    match is_yes {
        true => rule_if_yes(name),
        false => rule_if_no(name),
    }
}

pub fn exit(is_yes: bool, name: &str) -> String {
    match is_yes {
        true => exit_if_yes(name),
        false => exit_if_no(name),
    }
}
