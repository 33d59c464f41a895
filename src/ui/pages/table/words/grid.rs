//! The words in and around the grid.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Direction, Forecast, Measures};
use crate::ui::format::whole_percent;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::table::action::Measure;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::count;

pub const TABLE: &str = "Options and cues";
pub const KEYS: &str =
    "Arrows move, Enter edits, Delete makes a cell unknown, Alt with an arrow reorders.";
pub const ADD_OPTION: &str = "+ Option";
pub const ADD_CUE: &str = "+ Cue";
pub const PASTE: &str = "Paste or open";
pub const BEST: &str = "Chance best";
pub const NEXT: &str = "next";
pub const SUGGESTED: &str = "suggested next";
pub const UNKNOWN: &str = "unknown";
pub const SET_ASIDE: &str = "set aside";
pub const ESTIMATE: &str = "estimate";
pub const UNOBTAINABLE: &str = "unobtainable";
pub const UNREADABLE: &str = "cannot be read";
pub const NOT_READ: &str = "not read by this strategy";
pub const READ_AS_YES_NO: &str = "read as yes/no";
pub const NEEDS_ORDER: &str = "words need an order";
pub const RULE_TAGS: [&str; 4] = ["OI", "CB", "OI-R", "CB-R"];
pub const EARLIER_OPTIONS: &str = "Earlier options";
pub const LATER_OPTIONS: &str = "Later options";

pub const EDIT: &str = "Edit";
pub const MAKE_UNKNOWN: &str = "Unknown";
pub const MAKE_ESTIMATE: &str = "Estimate";
pub const MAKE_SET_ASIDE: &str = "Set aside";
pub const MAKE_UNOBTAINABLE: &str = "Unobtainable";
pub const SETTINGS: &str = "Settings";
pub const REMOVE: &str = "Remove";
pub const MOVE_UP: &str = "Move up";
pub const MOVE_DOWN: &str = "Move down";
pub const MOVE_LEFT: &str = "Move left";
pub const MOVE_RIGHT: &str = "Move right";
pub const OPTION_NAME: &str = "Option’s name";
pub const CUE_NAME: &str = "Cue’s name";
pub const ESTIMATE_HELP: &str = "A value after ~ is your own estimate.";
pub const SET_ASIDE_HELP: &str = "The strategies ignore it. The chances still use it.";
pub const UNOBTAINABLE_HELP: &str = "It stays unknown, and is never suggested.";
pub const WILL_BE_MARKED: &str = "This cannot be read yet.";

pub const SHOW_WORTH: &str = "Show what each unknown is worth";
pub const WORTH_LEGEND: &str = "Measure";
pub const WORTH_MEASURES: Labels<Measure> = labels![Measure { Probability => "Chance gained", Information => "Doubt removed", Worth => "Worth gained" }];
pub const WORTH_HELP: Labels<Measure> = labels![Measure {
    Probability => "Points by which seeing the cell raises your chance of choosing the best, on average (probability gain).",
    Information => "Bits of doubt about the best option that seeing the cell removes, on average (information gain).",
    Worth => "How much better your choice becomes on average, in the unit of the weights (worth gain).",
}];
pub const MEASURES_HELP: &str = "What are these?";
pub const MEASURES_NOTE: &str = "Relative figures count only the cues that have a known cell. The measures are those of Canellas 2017.";
pub const MEASURE_COLUMNS: [&str; 3] = ["Measure", "Fixed", "Relative"];
pub const MEASURE_NAMES: [&str; 3] = [
    "Total information: the share of cells that are known",
    "Option imbalance: how many more cues are known for one option than for another",
    "Cue balance: the cues that are known for every option",
];

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Higher => "more is better",
        Direction::Lower => "less is better",
    }
}

pub fn best_word(word: &str) -> String {
    format!("{word} is best")
}

pub fn weight(weight: &str) -> String {
    format!("weight\u{a0}{weight}")
}

pub fn read_at(step: usize) -> String {
    format!("read at step {step}")
}

pub fn page(first: usize, last: usize, all: usize) -> String {
    format!("Options {first} to {last} of {all}")
}

pub fn block(rows: usize, columns: usize) -> String {
    count(rows * columns, "cell")
}

pub fn measures(measures: &Measures, cell_count: usize) -> [String; 3] {
    let counts = measures.counts;
    [
        format!("{} of {cell_count} known", counts.total_information),
        format!("Option imbalance {}", counts.option_imbalance),
        format!("Cue balance {}", counts.cue_balance),
    ]
}

pub fn share(share: f64) -> String {
    format!("{}%", whole_percent(share))
}

/// What an unknown is expected to be: a number with its sd, or the nearest word.
pub fn forecast(analysis: &Analysis, cue: usize, Forecast { mean, sd }: Forecast) -> String {
    let round = |value: f64| {
        analysis
            .numbers()
            .shown(round_to_step(value, round_step(sd.max(1e-50)) / 10.0))
    };
    match analysis.table.cues()[cue].word_count {
        0 => format!("{} ±\u{a0}{}", round(mean), round(sd)),
        count => format!(
            "likely {}",
            analysis.value(cue, mean.round().clamp(0.0, count as f64 - 1.0))
        ),
    }
}
