//! Which of this page's messages goes with which value.

use super::Marking;
use crate::model::practice::{Buyer, TASKS_PER_BLOCK, TaskKind};
use crate::model::strategy::Estimates;
use crate::model::study::Measure;
use crate::ui::kit::{Labels, labels};
use crate::ui::language::sentences;
pub use crate::ui::messages::practice::*;
use crate::ui::pages::words as shared;

pub fn help() -> Vec<&'static str> {
    vec![help_choose_between_pairs(), help_at_the_end()]
}

pub fn trial_file() -> [&'static str; 2] {
    [trial_file_button(), trial_file_tasks()]
}

pub const KINDS: Labels<TaskKind> = labels![TaskKind {
    Choose => kinds_choose(),
    Buy => kinds_buy(),
}];

/// The length of a run of this many blocks.
pub fn run_length(blocks: usize, is_longest: bool) -> String {
    match is_longest {
        true => all_tasks(TASKS_PER_BLOCK * blocks),
        false => (TASKS_PER_BLOCK * blocks).to_string(),
    }
}

pub fn stories() -> [&'static str; 3] {
    [stories_flats(), stories_naval_defence(), stories_your_own()]
}

pub fn own_options() -> [&'static str; 2] {
    [own_options_first_option(), own_options_second_option()]
}

pub fn own_ends() -> [&'static str; 2] {
    [own_losing_end(), own_winning_end()]
}

pub fn limit(seconds: usize) -> String {
    match seconds {
        0 => no_time_limit().to_owned(),
        _ => in_seconds(seconds),
    }
}

pub fn fit_working() -> [&'static str; 2] {
    [fit_working_each_of_the(), fit_working_the_weights_and()]
}

pub fn candidate_columns() -> [&'static str; 3] {
    [
        candidate_columns_strategy(),
        candidate_columns_chance(),
        candidate_columns_choices_that_match(),
    ]
}

pub const BUYERS: Labels<Buyer> = labels![Buyer {
    Person => buyers_person(),
    Advice => buyers_advice(),
    OiAcquire => buyers_oi_acquire(),
    CbAcquire => buyers_cb_acquire(),
    Nothing => buyers_nothing(),
    Everything => buyers_everything(),
}];

pub fn buying_columns() -> [&'static str; 5] {
    [
        buying_columns_who(),
        buying_columns_points(),
        buying_columns_cells(),
        buying_columns_right(),
        buying_columns_lead(),
    ]
}

pub fn candidate(strategy: &str, estimates: Estimates) -> String {
    match estimates {
        Estimates::Average => unknown_as_average(strategy),
        Estimates::Positive => unknown_as_best(strategy),
        Estimates::Negative => unknown_as_worst(strategy),
        Estimates::None => unknown_as_not_good(strategy),
    }
}

pub fn own_leaders(leaders: &[String], chance: &str) -> String {
    match leaders {
        [leader] => likeliest_strategy(leader, chance),
        _ => likeliest_strategies(shared::all_quoted(leaders), chance),
    }
}

pub fn class_leaders(leaders: &[String], share: &str) -> String {
    match leaders {
        [leader] => commonest_strategy(leader, share),
        _ => commonest_strategies(shared::all_quoted(leaders), share),
    }
}

pub fn map_title(measure: Measure, is_time: bool) -> &'static str {
    match (measure, is_time) {
        (Measure::OptionImbalance, false) => right_by_imbalance(),
        (Measure::OptionImbalance, true) => seconds_by_imbalance(),
        (Measure::CueBalance, false) => right_by_balance(),
        (Measure::CueBalance, true) => seconds_by_balance(),
    }
}

/// The words of one cover story.
pub struct StoryWords {
    pub question: &'static str,
    pub options: [&'static str; 2],
    /// The heaviest first.
    pub cues: [&'static str; 4],
    /// The same without their units.
    pub short_cues: [&'static str; 4],
    /// For a cue's two ends.
    pub ends: [&'static str; 2],
}

pub fn flats() -> StoryWords {
    StoryWords {
        question: flats_question(),
        options: [flat_a(), flat_b()],
        cues: [
            rent_with_unit(),
            commute_with_unit(),
            flat_size_with_unit(),
            noise_with_unit(),
        ],
        short_cues: [rent(), commute(), flat_size(), noise()],
        ends: [flats_worst(), flats_best()],
    }
}

pub fn naval() -> StoryWords {
    StoryWords {
        question: naval_question(),
        options: [target_a(), target_b()],
        cues: [
            speed_with_unit(),
            distance_with_unit(),
            altitude_with_unit(),
            target_size_with_unit(),
        ],
        short_cues: [speed(), distance(), altitude(), target_size()],
        ends: [naval_safest(), naval_most_dangerous()],
    }
}

/// By the places of the naval cues.
pub fn unknown_of_contact(cues: &[usize]) -> String {
    let names = [
        speed_unknown(),
        distance_unknown(),
        altitude_unknown(),
        size_unknown(),
    ];
    sentences(cues.iter().map(|&cue| names[cue]))
}

pub fn marking(marking: Marking) -> String {
    match marking {
        Marking::None => marking_none().to_owned(),
        Marking::Highlight(rule) => marking_highlight(shared::RULES.of(rule)),
        Marking::Hide(rule) => marking_hide(shared::RULES.of(rule)),
    }
}
