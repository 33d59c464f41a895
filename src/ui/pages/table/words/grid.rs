//! The words in and around the grid.

use super::{settings, totals};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Direction, Forecast, Interval, PriorOrigin};
use crate::ui::format::whole_percent;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Measure;
use crate::ui::words::count;

pub const TABLE: &str = "Options and cues";
pub const KEYS: &str =
    "Arrows move, Enter edits, Delete makes a cell unknown, Alt with an arrow reorders.";
pub const ADD_OPTION: &str = "+ Option";
pub const ADD_CUE: &str = "+ Cue";
pub const PASTE: &str = "Paste or open";
pub const TURN: &str = "Turn";
pub const SORT_BY: &str = "Sort by";
pub const CHANCE: &str = "Chance";
pub const FOLD: &str = "Fold its group";
pub const SUBTOTAL: &str = "Subtotal";
pub const SCORE: &str = "Score";
pub const OUT: &str = "Out";
pub const IN_A_RANGE: &str = "range";
pub const HAS_NOTE: &str = "note";
pub const NEEDS_DIRECTION: &str = "which is better?";
pub const DOES_NOT_COUNT: &str = "does not count";
pub const NEXT: &str = "next";
pub const NEXT_STEP: &str = "next step";
pub const SUGGESTED: &str = "suggested next";
pub const UNKNOWN: &str = "unknown";
pub const SET_ASIDE: &str = "set aside";
pub const ESTIMATE: &str = "estimate";
pub const UNOBTAINABLE: &str = "unobtainable";
pub const NEEDS_A_RATE: &str = "needs a rate";
pub const NEEDS_AN_AMOUNT: &str = "how much?";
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
pub const NOTE: &str = "Note";
pub const NOTE_OR_COST: &str = "Note or cost";
pub const ADD_LOOK_UP: &str = "Add a look-up";
/// Each key of a range, and what is said for it.
pub const RANGE_KEYS: [(&str, &str); 3] = [("–", "Range to"), ("≤", "At most"), ("≥", "At least")];
pub const FORMULA: &str = "Formula";
pub const TYPING_HELP: &str = "Type a value, a range such as 42-47 or <20, a guess such as about 25, or a sum such as =560*1.2.";
pub const RANGE_HELP: &str = "The value lies somewhere in this range.";
pub const REMOVE: &str = "Remove";
pub const MOVE_UP: &str = "Move up";
pub const MOVE_DOWN: &str = "Move down";
pub const MOVE_LEFT: &str = "Move left";
pub const MOVE_RIGHT: &str = "Move right";
pub const OPTION_NAME: &str = "Option’s name";
pub const CUE_NAME: &str = "Cue’s name";
pub const ESTIMATE_HELP: &str = "A value after ~ is your own estimate.";
pub const SET_ASIDE_HELP: &str = "The strategies ignore this value, but the chances still use it.";
pub const UNOBTAINABLE_HELP: &str = "It stays unknown, and is never suggested.";
pub const WILL_BE_MARKED: &str = "This cannot be read yet.";

pub const SHOW_PARTS: &str = "Show what each cue adds to the score";
pub const PARTS_HELP: &str = "A cue adds its weight for each step better than usual. Unknowns count at their expected value.";
pub const SCORECARD_HELP: &str =
    "A cue adds its weight times its value. Unknowns count at their expected value.";
pub const SHOW_WORTH: &str = "Show what each unknown is worth";
pub const WORTH_LEGEND: &str = "Measure";
pub const WORTH_MEASURES: Labels<Measure> = labels![Measure { Probability => "Chance gained", Information => "Doubt removed", Worth => "Worth gained" }];
pub const WORTH_HELP: Labels<Measure> = labels![Measure {
    Probability => "The average rise in your chance of choosing the best, in points (probability gain).",
    Information => "The average fall in doubt about the best option, in bits (information gain).",
    Worth => "The average improvement in your choice, in the weights’ unit (worth gain).",
}];
pub const MEASURES_HELP: &str = "How evenly?";
pub const MEASURES_NOTE: &str = "The table gives the measures of Canellas 2017 as percentages.";
pub const IN_USE_NOTE: &str = "Its last column counts only cues with a known value.";
pub const MEASURE_COLUMNS: [&str; 3] = ["Measure", "Of all cues", "Of cues in use"];
pub const MEASURE_NAMES: [&str; 3] = ["Total information", "Option imbalance", "Cue balance"];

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

pub fn weight_for(weight: &str, amount: &str) -> String {
    format!("weight\u{a0}{weight} per\u{a0}{amount}")
}

/// "at most 50 €", "Yes" or "10 to 20 min".
pub fn interval(analysis: &Analysis, cue: usize, interval: Interval) -> String {
    let value = |value: f64| analysis.value_with_unit(cue, value);
    let top = analysis.sheet.cues[cue]
        .labels()
        .map(|words| words.len() as f64 - 1.0);
    match (interval.min, interval.max) {
        (Some(min), max) if max.or(top) == Some(min) => value(min),
        (None, Some(0.0)) if top.is_some() => value(0.0),
        (Some(min), Some(max)) => format!("{} to {}", analysis.range_start(cue, min), value(max)),
        (Some(min), None) => format!("at least {}", value(min)),
        (None, _) => format!("at most {}", value(interval.high())),
    }
}

/// What a heading says of its cue.
pub struct CueFacts {
    /// Which way is better and how much it counts, which the grid shows by signs.
    pub usual: Vec<String>,
    pub notable: Vec<String>,
}

impl CueFacts {
    pub fn all(self) -> Vec<String> {
        [self.usual, self.notable].concat()
    }
}

pub fn cue_facts(analysis: &Analysis, index: usize) -> CueFacts {
    let (sheet, checked) = (&analysis.sheet, &analysis.table.cues()[index]);
    let (cue, part) = (&sheet.cues[index], sheet.part_of(index));
    let (mut usual, mut notable) = (Vec::new(), Vec::new());
    match (cue.labels(), checked.ideal) {
        _ if let Some((total, times)) = part => usual.push(totals::part(analysis, total, times)),
        _ if !cue.counts() => notable.extend(cue.must.is_none().then(|| DOES_NOT_COUNT.to_owned())),
        _ if cue.is_unordered() => notable.push(NEEDS_ORDER.to_owned()),
        (_, Some(ideal)) => notable.push(sweet_spot(&interval(analysis, index, ideal))),
        _ if cue.is_direction_guessed && cue.direction.is_none() => notable.extend(
            sheet
                .lacks_direction(index)
                .then(|| NEEDS_DIRECTION.to_owned()),
        ),
        (Some([only]), None) => usual.push(best_word(only)),
        (Some(labels), None) => usual.push(best_word(settings::better_end(
            Some(labels),
            checked.direction,
        ))),
        (None, None) => usual.push(direction(checked.direction).to_owned()),
    }
    if cue.counts()
        && part.is_none()
        && !sheet.has_open_weights
        && sheet.weights().flatten().any(|weight| weight > 0.0)
    {
        let own = analysis.numbers().rounded(checked.weight);
        usual.push(
            match cue
                .per
                .filter(|_| cue.holds_numbers() && !analysis.is_scorecard())
            {
                Some(per) => weight_for(&own, &analysis.amount_with_unit(index, per)),
                None => weight(&own),
            },
        );
    }
    notable.extend(
        checked
            .must
            .map(|limit| match interval(analysis, index, limit) {
                word if cue.labels().is_some() => must(&word),
                amount => amount,
            }),
    );
    if checked.origin == PriorOrigin::Derived && !checked.prior.is_normal() {
        notable.push(READ_AS_YES_NO.to_owned());
    }
    CueFacts { usual, notable }
}

pub fn must(interval: &str) -> String {
    format!("must be {interval}")
}

pub fn sweet_spot(interval: &str) -> String {
    format!("{interval} is best")
}

/// The name of the cue or total that puts an option out, and what that has to be.
pub fn failed_must(analysis: &Analysis, option: usize) -> Option<(&str, String)> {
    if let Some(index) = analysis.out_by_total(option) {
        let total = &analysis.sheet.totals[index];
        return Some((
            &total.name,
            super::totals::limit(analysis, index, total.must?),
        ));
    }
    let cue = analysis.out_by(option)?;
    Some((
        analysis.cue_name(cue),
        interval(analysis, cue, analysis.table.cues()[cue].must?),
    ))
}

/// Why an option is out, if it is.
pub fn out(analysis: &Analysis, option: usize) -> Option<String> {
    failed_must(analysis, option).map(|(name, allowed)| format!("Out: {name} {}", must(&allowed)))
}

pub fn about_option(option: &str) -> String {
    format!("Ask about {option}")
}

pub fn about_cue(cue: &str) -> String {
    format!("Look up {cue} for all")
}

pub fn numbered_look_up(number: usize) -> String {
    format!("Look-up {number}")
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

pub fn known(count: usize, all: usize) -> String {
    format!("{count} of {all} values known. How evenly?")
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
