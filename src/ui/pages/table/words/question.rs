//! The words of a question about how much something is worth.

use super::step::improvement;
use crate::model::advice::TradeQuestion;
use crate::model::table::Direction;
pub use crate::ui::messages::table_question::*;
use crate::ui::pages::table::analysis::Analysis;

pub fn total_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Lower => "Total cost",
        Direction::Higher => "Total income",
    }
}

/// With one amount it is a choice between two improvements.
pub fn has_brackets(question: &TradeQuestion) -> bool {
    question.amounts.len() > 1
}

/// In three parts, so that the middle can stand out.
pub fn headline(analysis: &Analysis, question: &TradeQuestion) -> [String; 3] {
    let (ruler, gain) = (question.second.cue, improvement(analysis, question.first));
    let (name, checked) = (
        analysis.name_in_trades(ruler),
        &analysis.table.cues()[ruler],
    );
    let is_a_price = analysis.is_money(ruler) && checked.direction == Direction::Lower;
    let before = match checked.direction {
        _ if !has_brackets(question) => {
            return ["Which would you ", "rather have", "?"].map(str::to_owned);
        }
        _ if checked.ideal.is_some() || checked.word_count > 0 => {
            format!("How much worse could {name} be for ")
        }
        _ if is_a_price => "What would you pay for ".to_owned(),
        Direction::Lower => format!("How much more {name} would you accept for "),
        Direction::Higher => format!("How much {name} would you give up for "),
    };
    [before, gain, "?".to_owned()]
}

/// Which money a price is in, since the headline does not say.
pub fn ruler(analysis: &Analysis, question: &TradeQuestion) -> Option<String> {
    let ruler = question.second.cue;
    let is_a_price =
        analysis.is_money(ruler) && analysis.table.cues()[ruler].direction == Direction::Lower;
    (is_a_price && has_brackets(question))
        .then(|| format!("It would go on top of {}.", analysis.name_in_trades(ruler)))
}

pub fn amount(analysis: &Analysis, cue: usize, amount: f64) -> String {
    match analysis.sheet.cues[cue].labels() {
        Some(_) if amount == 1.0 => "1 step".to_owned(),
        Some(_) => format!("{} steps", analysis.numbers().shown(amount)),
        None => analysis.amount_with_unit(cue, amount),
    }
}

/// "20 to 50 €".
pub fn between(analysis: &Analysis, cue: usize, low: f64, high: f64) -> String {
    format!(
        "{} to {}",
        analysis.amount_start(cue, low),
        amount(analysis, cue, high)
    )
}

/// From the lowest.
pub fn brackets(analysis: &Analysis, question: &TradeQuestion) -> Vec<String> {
    let (cue, amounts) = (question.second.cue, &question.amounts);
    let ends = [amounts[0], amounts[amounts.len() - 1]].map(|end| amount(analysis, cue, end));
    [format!("Under {}", ends[0])]
        .into_iter()
        .chain(
            amounts
                .windows(2)
                .map(|pair| between(analysis, cue, pair[0], pair[1])),
        )
        .chain([format!("Over {}", ends[1])])
        .collect()
}

pub fn own_amount(analysis: &Analysis, question: &TradeQuestion) -> String {
    match analysis.unit(question.second.cue) {
        Some(unit) => format!(
            "Or your own amount, in {}",
            unit.split(" from ").next().unwrap_or(unit)
        ),
        None => "Or your own amount".to_owned(),
    }
}

pub fn own_amount_in_short(analysis: &Analysis, question: &TradeQuestion) -> String {
    analysis
        .unit(question.second.cue)
        .map_or("or type it".to_owned(), |unit| {
            format!("or, in {}", unit.split(" from ").next().unwrap_or(unit))
        })
}

/// For where there are no buttons.
pub fn in_full(analysis: &Analysis, question: &TradeQuestion) -> String {
    match has_brackets(question) {
        true => headline(analysis, question).concat(),
        false => format!(
            "Which would you rather have: {}, or {}?",
            improvement(analysis, question.first),
            improvement(analysis, question.second)
        ),
    }
}
