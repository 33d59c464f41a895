//! The words of the assumptions, a cue's settings, and the user's own strategy.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::strategy::{Cutoffs, Estimates, Utility, Weights};
use crate::model::table::{Direction, Prior, PriorOrigin, Quantity};
use crate::sheet::Holds;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

pub const COLUMNS: [&str; 8] = [
    "Cue",
    BETTER,
    "How much it counts",
    WEIGHT,
    PER,
    "Limit",
    ENOUGH,
    "Usual values",
];
pub const ENOUGH: &str = "Enough";
pub const TOTALS_AND_NOISE: &str = "Totals, and what the table leaves out";
pub const NAME: &str = "Name";
pub const UNIT: &str = "Unit";
pub const KIND: &str = "Holds";
pub const KINDS: Labels<Holds> =
    labels![Holds { Numbers => "Numbers", YesNo => "Yes/no", Words => "Words" }];
pub const BETTER: &str = "Better";
pub const DIRECTIONS: Labels<Direction> = labels![Direction { Higher => "More", Lower => "Less" }];
pub const VALIDITY: &str = "Validity, %";
pub const VALIDITY_HELP: &str =
    "How often this cue points to the better of two options. Only the validities tool uses it.";
pub const NEEDS_PERCENT: &str = "Enter a percentage, such as 80.";
pub const WEIGHT: &str = "Weight";
pub const PER: &str = "For every";
pub const MUST_BE: &str = "Must be";
pub const MUST_ENDS: [&str; 2] = ["Must be at least", "Must be at most"];
pub const EITHER: &str = "Either";
pub const ANY: &str = "any";
pub const NEEDS_A_DATE: &str = "Enter a date such as 2027-03-31.";
pub const ENDS_ARE_CROSSED: &str = "The upper end cannot be below the lower one.";
pub const SWEET_SPOT: &str = "Sweet spot";
pub const SWEET_SPOT_ENDS: [&str; 2] = ["Sweet spot from", "Sweet spot to"];
pub const SWEET_SPOT_HELP: &str =
    "Values in this range are best. The further outside it, the worse.";
pub const QUANTITY: &str = "It measures";
pub const QUANTITIES: Labels<Quantity> = labels![Quantity { Money => "Money", Time => "A length of time", Length => "A distance", Mass => "A mass", Size => "A size", Count => "A count", Year => "A year", Temperature => "A temperature", Percentage => "A percentage", Other => "Something else" }];
pub const QUANTITY_HELP: &str =
    "This helps to guess its usual values. If it is money, the advice shows worths in money.";
pub const GROUP: &str = "Group";
pub const NOTE: &str = "Note";
pub const NOTE_HELP: &str = "Add a source or a remark for the decision record.";
pub const CELL_COST: &str = "Cost of finding it out";
pub const COST: &str = "Cost";
pub const ERROR: &str = "Reading error";
pub const ERROR_HELP: &str =
    "A reading’s typical error (sd), in the cue’s unit. Noisy readings count for less.";
pub const RELATED: &str =
    "The cues are related, so an option’s known values help to guess its unknown ones.";
pub const FORGET_RELATIONS: &str = "Treat them as unrelated";
pub const CUTOFF: &str = "Cutoff";
pub const CUTOFF_HELP: &str =
    "Tallying, take-two and take-the-best count a value as good if it beats the cutoff.";
pub const PRIOR: &str = "Usual values (prior)";

pub const GUESSED: &str = "From the table";
pub const BELL_CURVE: &str = "Bell curve";
pub const RANGE: &str = "Range";
pub const LIST: &str = "List";
pub const MEAN: &str = "Mean";
pub const SD: &str = "Spread (sd)";
pub const MIN: &str = "Lowest";
pub const MAX: &str = "Highest";
pub const LEVELS: &str = "Values, with spaces between";
pub const LEVEL_CHANCES: &str = "How common each is, with spaces between";
pub const EQUALLY_LIKELY: &str = "Equally common";

pub const NOISE: &str = "What the table leaves out (noise)";
pub const NOISE_HELP: &str =
    "In the unit of the weights. By default it matters as much as all the cues together.";
pub const STAKE_HELP: &str =
    "Answer in the unit of the costs, and the advice will stop when no look-up is worth its cost.";
pub const WORDS: &str = "Words, from least to most";
pub const WORD: &str = "Word";
pub const NEW_WORD: &str = "Add a word";
pub const CONFIRM_ORDER: &str = "This order is right";
pub const NEEDS_TWO_WORDS: &str = "Add this cue’s other possible words.";
pub const WORD_IS_TAKEN: &str = "The cue already has this word.";

pub const OWN: &str = "Build your own strategy";
pub const OWN_HELP: &str =
    "A strategy fills in the unknowns, scores each value and adds up the weighted scores.";
pub const OWN_ADD: &str = "Add my strategy";
pub const OWN_REMOVE: &str = "Remove my strategy";
pub const OWN_CUES: &str = "Cue by cue";
pub const OWN_WEIGHTS: &str = "Weights";
pub const WEIGHTS: Labels<Weights> =
    labels![Weights { Cue => "The cues’ own", Equal => "Equal", Ranked => "Strictly in order" }];
pub const OWN_UTILITY: &str = "A value scores";
pub const UTILITIES: Labels<Utility> = labels![Utility { Continuous => "By how much", Binary => "Good or not", ThreeState => "Good, middling or poor" }];
pub const OWN_ESTIMATES: &str = "An unknown counts as";
pub const ESTIMATES: Labels<Estimates> = labels![Estimates { Average => "Average", Positive => "Best", Negative => "Worst", None => "Nothing" }];
pub const OWN_CUTOFFS: &str = "Good means better than";
pub const CUTOFFS: Labels<Cutoffs> =
    labels![Cutoffs { Prior => "The cue’s cutoff", Relative => "The options’ mean" }];
pub const OWN_ESTIMATE: &str = "Estimate";
pub const OWN_THRESHOLD: &str = "Least gap";
pub const OWN_CUES_HELP: &str = "These change only your strategy. The least gap (threshold) is how far from the cutoff a value must be to count. Words count 0, 1, 2 and so on.";

pub fn of(cue: &str) -> String {
    format!("for {cue}")
}

pub fn per(unit: Option<&str>) -> String {
    unit.map_or(PER.to_owned(), |unit| format!("{PER} ({unit})"))
}

pub fn in_own_strategy(cue: &str) -> String {
    format!("for {cue} in your strategy")
}

pub fn about(action: &str, thing: &str) -> String {
    format!("{action}: {thing}")
}

pub fn cue_settings(cue: &str) -> String {
    format!("Settings for {cue}")
}

pub fn prior(analysis: &Analysis, index: usize) -> String {
    let cue = &analysis.table.cues()[index];
    let rounded = |value: f64| analysis.numbers().rounded(value);
    let what = match &cue.prior {
        Prior::Normal { .. }
            if cue.origin == PriorOrigin::Derived
                && analysis.table.known_values(index).is_empty() =>
        {
            return "Not known yet".to_owned();
        }
        Prior::Normal { mean, sd } => {
            let mean = &cue.guessed.as_ref().map_or(*mean, |guessed| guessed.mean());
            format!(
                "Around {}, give or take {}",
                rounded(*mean),
                rounded(round_to_step(*sd, round_step(*sd) / 10.0))
            )
        }
        Prior::Range { min, max } => format!(
            "From {} to {}",
            analysis.range_start(index, *min),
            analysis.value_with_unit(index, *max)
        ),
        Prior::Levels {
            values,
            probabilities,
        } => {
            let is_even = probabilities
                .iter()
                .all(|&chance| chance == probabilities[0]);
            let level = |(&value, &chance): (&f64, &f64)| match is_even {
                true => analysis.value(index, value),
                false => format!(
                    "{} ({})",
                    analysis.value(index, value),
                    analysis.numbers().share(chance, 0)
                ),
            };
            // “1, 2, 3 or 2 more” would read as a value.
            match &values
                .iter()
                .zip(probabilities)
                .map(level)
                .collect::<Vec<_>>()[..]
            {
                all @ [first, _, _, _, .., last] => {
                    format!("One of {} values, from {first} to {last}", all.len())
                }
                few => list(few, "or"),
            }
        }
    };
    if cue.origin == PriorOrigin::Derived {
        format!("{what} (guessed)")
    } else {
        what
    }
}

pub fn stake_question(analysis: &Analysis, cue: usize, step: f64) -> String {
    let name = analysis.cue_name(cue);
    if analysis.sheet.cues[cue].labels().is_some() {
        return format!("What would you pay for {name} to be one step better?");
    }
    let way = if analysis.table.cues()[cue].direction == Direction::Higher {
        "more"
    } else {
        "less"
    };
    format!(
        "What would you pay for {} {way} in {name}?",
        analysis.amount_with_unit(cue, step)
    )
}

pub fn own_pick(analysis: &Analysis, chosen: &[usize]) -> String {
    let names = list(&analysis.option_names(chosen), "and");
    if chosen.len() == 1 {
        format!("Your strategy picks {names}.")
    } else {
        format!("Your strategy ties {names}.")
    }
}

/// The end of a cue that a direction favours, named by its word where it has words.
pub fn better_end(labels: Option<&[String]>, direction: Direction) -> &str {
    match (labels, direction) {
        (Some([_, .., best]), Direction::Higher) | (Some([best, _, ..]), Direction::Lower) => best,
        _ => DIRECTIONS.of(direction),
    }
}
