//! The words of this page.

use super::Marking;
use crate::model::practice::{Buyer, TaskKind};
use crate::model::strategy::Estimates;
use crate::model::study::Measure;
use crate::ui::kit::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::practice::*;
use crate::ui::pages::words as shared;
use crate::ui::words::count;
use std::fmt::Display;

pub fn help() -> Vec<&'static str> {
    vec![help_choose_between_pairs(), help_at_the_end()]
}

pub fn trial_file() -> [&'static str; 2] {
    [trial_file_csv_a_row(), trial_file_tasks()]
}

pub const KINDS: Labels<TaskKind> = labels![TaskKind {
    Choose => kinds_choose(),
    Buy => kinds_buy(),
}];
/// By the number of blocks.
pub const LENGTHS: [(usize, &str); 3] = [(1, "26"), (2, "52"), (6, "All 156")];

pub fn stories() -> [&'static str; 3] {
    [stories_flats(), stories_naval_defence(), stories_your_own()]
}

pub fn own_options() -> [&'static str; 2] {
    [own_options_first_option(), own_options_second_option()]
}

pub fn own_ends() -> [&'static str; 2] {
    [own_ends_word_for_the(), own_ends_word_for_the_2()]
}

/// By the number of seconds.
pub const TIME_LIMITS: [(usize, &str); 4] = [(0, "None"), (10, "10 s"), (20, "20 s"), (60, "60 s")];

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
        buying_columns_lead_over_it(),
    ]
}

pub fn candidate(strategy: &str, estimates: Estimates) -> String {
    match estimates {
        Estimates::Average => format!("{strategy}, unknown as average"),
        Estimates::Positive => format!("{strategy}, unknown as best"),
        Estimates::Negative => format!("{strategy}, unknown as worst"),
        Estimates::None => format!("{strategy}, unknown as not good"),
    }
}

pub fn own_finding(
    accuracy: impl Display,
    tasks: impl Display,
    leaders: &[String],
    chance: impl Display,
) -> String {
    let (right, names) = (
        format!("You were right in {accuracy} of {tasks} tasks."),
        shared::all_quoted(leaders),
    );
    match leaders {
        [leader] => format!("{right} Your likeliest strategy is {leader} ({chance} chance)."),
        _ => format!("{right} Your choices fit {names} alike ({chance} chance each)."),
    }
}

pub fn class_finding(
    count: impl Display,
    accuracy: impl Display,
    error: impl Display,
    leaders: &[String],
    share: impl Display,
) -> String {
    let right =
        format!("These {count} people were right in {accuracy} of tasks (standard error {error}).");
    let names = shared::all_quoted(leaders);
    match leaders {
        [leader] => {
            format!("{right} The commonest strategy is {leader}, at an estimated {share} of them.")
        }
        _ => format!("{right} The commonest strategies are {names}, at an estimated {share} each."),
    }
}

pub fn by_measure(figure: &str, measure: Measure) -> String {
    format!("{figure}, by {}", shared::measure_in_sentence(measure))
}

pub fn earlier_class(runs: usize) -> String {
    format!("This holds {} from a class.", count(runs, "hand-in"))
}

pub fn condition(kind: TaskKind, tasks: usize, seed: u32, limit: usize) -> String {
    format!("{}: {tasks} tasks, seed {seed}, {limit} s.", KINDS.of(kind))
}

/// The words of one cover story.
pub struct StoryWords {
    pub question: &'static str,
    pub options: [&'static str; 2],
    /// The heaviest first.
    pub cues: [&'static str; 4],
    /// For a cue's two ends.
    pub ends: [&'static str; 2],
}

pub const FLATS: StoryWords = StoryWords {
    question: "Which flat is better?",
    options: ["Flat A", "Flat B"],
    cues: ["Rent, €", "Commute, min", "Size, m²", "Noise, dB"],
    ends: ["Worst", "Best"],
};
pub const NAVAL: StoryWords = StoryWords {
    question: "Which target is more dangerous?",
    options: ["Target A", "Target B"],
    cues: ["Speed, kt", "Distance, nmi", "Altitude, ft", "Size, m²"],
    ends: ["Safest", "Most dangerous"],
};

pub fn cue_with_weight(index: usize, weight: usize) -> String {
    format!("Cue {}, with weight {weight}", index + 1)
}

pub fn values_shown(values: &[String]) -> String {
    format!(
        "Students see {}.",
        crate::ui::words::list(values, Joint::Or)
    )
}

pub fn of_cue(index: usize) -> String {
    format!("for cue {}", index + 1)
}

/// By the places of the naval cues.
pub fn unknown_of_contact(cues: &[usize]) -> String {
    let names = cues
        .iter()
        .map(|&cue| ["speed?", "distance?", "altitude?", "size?"][cue]);
    Vec::from_iter(names).join(" ")
}

pub fn marking(marking: Marking) -> String {
    match marking {
        Marking::None => "Leave them alone".to_owned(),
        Marking::Highlight(rule) => format!("Highlight those of {}", shared::RULES.of(rule)),
        Marking::Hide(rule) => format!("Hide those of {}", shared::RULES.of(rule)),
    }
}
