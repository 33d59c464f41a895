//! Chooses the messages of a question about how much something is worth.

use super::amounts::{as_count, from_to};
use super::step::improvement;
use crate::model::advice::TradeQuestion;
use crate::model::table::Direction;
use crate::ui::language::Emphasised;
pub use crate::ui::messages::table_question::*;
use crate::ui::pages::table::analysis::Analysis;

pub fn total_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Lower => total_cost(),
        Direction::Higher => total_income(),
    }
}

/// With one amount it is a choice between two improvements.
pub fn has_brackets(question: &TradeQuestion) -> bool {
    question.amounts.len() > 1
}

pub fn headline(analysis: &Analysis, question: &TradeQuestion) -> Emphasised {
    let (ruler, gain) = (question.second.cue, improvement(analysis, question.first));
    let (name, checked) = (
        analysis.name_in_trades(ruler),
        &analysis.table.cues()[ruler],
    );
    let is_a_price = analysis.is_money(ruler) && checked.direction == Direction::Lower;
    match checked.direction {
        _ if !has_brackets(question) => rather_have(),
        _ if checked.ideal.is_some() || checked.word_count > 0 => how_much_worse(name, gain),
        _ if is_a_price => what_would_you_pay(gain),
        Direction::Lower => how_much_more(name, gain),
        Direction::Higher => how_much_given_up(name, gain),
    }
}

/// Which money a price is in, since the headline does not say.
pub fn ruler(analysis: &Analysis, question: &TradeQuestion) -> Option<String> {
    let ruler = question.second.cue;
    let is_a_price =
        analysis.is_money(ruler) && analysis.table.cues()[ruler].direction == Direction::Lower;
    (is_a_price && has_brackets(question)).then(|| on_top_of(analysis.name_in_trades(ruler)))
}

pub fn amount(analysis: &Analysis, cue: usize, amount: f64) -> String {
    match analysis.sheet.cues[cue].labels() {
        Some(_) if let Some(count) = as_count(amount) => steps(count),
        Some(_) => fractional_steps(analysis.numbers().shown(amount)),
        None => analysis.amount_with_unit(cue, amount),
    }
}

/// "20 to 50 €".
pub fn between(analysis: &Analysis, cue: usize, low: f64, high: f64) -> String {
    from_to(analysis.amount_start(cue, low), amount(analysis, cue, high))
}

/// From the lowest.
pub fn brackets(analysis: &Analysis, question: &TradeQuestion) -> Vec<String> {
    let (cue, amounts) = (question.second.cue, &question.amounts);
    let ends = [amounts[0], amounts[amounts.len() - 1]].map(|end| amount(analysis, cue, end));
    [under_amount(&ends[0])]
        .into_iter()
        .chain(
            amounts
                .windows(2)
                .map(|pair| between(analysis, cue, pair[0], pair[1])),
        )
        .chain([over_amount(&ends[1])])
        .collect()
}

pub fn own_amount(analysis: &Analysis, question: &TradeQuestion) -> String {
    match analysis.amount_unit(question.second.cue) {
        Some(unit) => or_own_amount_in(unit),
        None => or_own_amount().to_owned(),
    }
}

pub fn own_amount_in_short(analysis: &Analysis, question: &TradeQuestion) -> String {
    analysis
        .amount_unit(question.second.cue)
        .map_or(or_type_it().to_owned(), or_in)
}

/// For where there are no buttons.
pub fn in_full(analysis: &Analysis, question: &TradeQuestion) -> String {
    match has_brackets(question) {
        true => headline(analysis, question).plain(),
        false => rather_have_either(
            improvement(analysis, question.first),
            improvement(analysis, question.second),
        ),
    }
}
