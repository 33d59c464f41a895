//! The words of the assumptions, a cue's settings, and the user's own strategy.

use crate::model::numeric::{round_step, round_to_step};
use crate::model::strategy::{Cutoffs, Estimates, Utility, Weights};
use crate::model::table::{Direction, Prior, PriorOrigin, Quantity};
use crate::sheet::Holds;
use crate::ui::kit::{Labels, labels};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_settings::*;
use crate::ui::pages::table::analysis::Analysis;
pub use crate::ui::words::labelled as about;
use crate::ui::words::{bracketed, list};

pub fn columns() -> [&'static str; 8] {
    [
        columns_cue(),
        better(),
        columns_how_much_it_counts(),
        weight(),
        per_label(),
        columns_limit(),
        enough(),
        columns_usual_values(),
    ]
}

pub const KINDS: Labels<Holds> =
    labels![Holds { Numbers => kinds_numbers(), YesNo => kinds_yes_no(), Words => kinds_words() }];
pub const DIRECTIONS: Labels<Direction> =
    labels![Direction { Higher => directions_higher(), Lower => directions_lower() }];

pub fn must_ends() -> [&'static str; 2] {
    [must_be_at_least(), must_be_at_most()]
}

pub fn sweet_spot_ends() -> [&'static str; 2] {
    [sweet_spot_from(), sweet_spot_to()]
}

pub const QUANTITIES: Labels<Quantity> = labels![Quantity { Money => quantities_money(), Time => quantities_time(), Length => quantities_length(), Mass => quantities_mass(), Size => quantities_size(), Count => quantities_count(), Year => quantities_year(), Temperature => quantities_temperature(), Percentage => quantities_percentage(), Other => quantities_other() }];

pub const WEIGHTS: Labels<Weights> =
    labels![Weights { Cue => weights_cue(), Equal => weights_equal(), Ranked => weights_ranked() }];
pub const UTILITIES: Labels<Utility> = labels![Utility { Continuous => utilities_continuous(), Binary => utilities_binary(), ThreeState => utilities_three_state() }];
pub const ESTIMATES: Labels<Estimates> = labels![Estimates { Average => estimates_average(), Positive => estimates_positive(), Negative => estimates_negative(), None => estimates_none() }];
pub const CUTOFFS: Labels<Cutoffs> =
    labels![Cutoffs { Prior => cutoffs_prior(), Relative => cutoffs_relative() }];

pub fn per(unit: Option<&str>) -> String {
    unit.map_or(per_label().to_owned(), |unit| bracketed(per_label(), unit))
}

pub fn prior(analysis: &Analysis, index: usize) -> String {
    let cue = &analysis.table.cues()[index];
    let rounded = |value: f64| analysis.numbers().rounded(value);
    let what = match &cue.prior {
        Prior::Normal { .. }
            if cue.origin == PriorOrigin::Derived
                && analysis.table.known_values(index).is_empty() =>
        {
            return prior_unknown().to_owned();
        }
        Prior::Normal { mean, sd } => {
            let mean = &cue.guessed.as_ref().map_or(*mean, |guessed| guessed.mean());
            prior_around(
                rounded(*mean),
                rounded(round_to_step(*sd, round_step(*sd) / 10.0)),
            )
        }
        Prior::Range { min, max } => prior_range(
            analysis.range_start(index, *min),
            analysis.value_with_unit(index, *max),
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
                false => bracketed(
                    analysis.value(index, value),
                    analysis.numbers().share(chance, 0),
                ),
            };
            // “1, 2, 3 or 2 more” would read as a value.
            match &values
                .iter()
                .zip(probabilities)
                .map(level)
                .collect::<Vec<_>>()[..]
            {
                all @ [first, _, _, _, .., last] => prior_many(all.len(), first, last),
                few => list(few, Joint::Or),
            }
        }
    };
    if cue.origin == PriorOrigin::Derived {
        prior_guessed(what)
    } else {
        what
    }
}

pub fn stake_question(analysis: &Analysis, cue: usize, step: f64) -> String {
    let name = analysis.cue_name(cue);
    if analysis.sheet.cues[cue].labels().is_some() {
        return pay_for_a_step(name);
    }
    let amount = analysis.amount_with_unit(cue, step);
    match analysis.table.cues()[cue].direction {
        Direction::Higher => pay_for_more(amount, name),
        Direction::Lower => pay_for_less(amount, name),
    }
}

pub fn own_pick(analysis: &Analysis, chosen: &[usize]) -> String {
    let names = list(&analysis.option_names(chosen), Joint::And);
    if chosen.len() == 1 {
        own_picks(names)
    } else {
        own_ties(names)
    }
}

/// The end of a cue that a direction favours, named by its word where it has words.
pub fn better_end(labels: Option<&[String]>, direction: Direction) -> &str {
    match (
        labels.map(|labels| crate::spelling::current().labels(labels)),
        direction,
    ) {
        (Some([_, .., best]), Direction::Higher) | (Some([best, _, ..]), Direction::Lower) => best,
        _ => DIRECTIONS.of(direction),
    }
}
