//! The next step and its reason, in sentences.

use super::{advice, cell, question};
use crate::import::Lack;
use crate::model::advice::{BayesianAdvice, DecidingCell, Next, Reason, Stop, is_first_of_its_cue};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Direction, Improvement, PriorOrigin};
use crate::sheet::{Gap, Spot};
use crate::ui::format::{percent_in_sentence, whole_percent};
use crate::ui::language::Joint;
pub use crate::ui::messages::table_step::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::list;

pub struct GapWords {
    pub headline: String,
    pub reason: String,
    /// Of the field for the answer.
    pub label: String,
}

pub fn value_of(analysis: &Analysis, option: usize, cue: usize) -> String {
    format!("Value of {}", cell(analysis, option, cue))
}

/// From the share of the search that is left.
pub fn way_to_go(share: f64) -> &'static str {
    match share {
        ..0.33 => "Nearly there",
        ..0.67 => "Narrowing down",
        _ => "Still open",
    }
}

pub fn enter_all(count: usize) -> String {
    match count {
        2 => "Enter both".to_owned(),
        _ => format!("Enter all {count}"),
    }
}

/// The cues of the next step's errand. Covered values are paid for one by one, and make none.
pub fn errand(analysis: &Analysis) -> &[usize] {
    match &analysis.bayesian {
        Some(bayesian) if !analysis.sheet.has_hidden_values() => &bayesian.errand,
        _ => &[],
    }
}

pub fn gap(analysis: &Analysis, gap: &Gap) -> GapWords {
    let ((option, cue), name) = ((gap.options[0], gap.cue), analysis.cue_name(gap.cue));
    let (place, text) = (
        cell(analysis, option, cue),
        analysis.sheet.text_at(Spot::cell(option, cue)),
    );
    match (&gap.lack, analysis.unit(cue)) {
        (Lack::Rate(currency), unit) => {
            let own = unit
                .unwrap_or_default()
                .split('/')
                .next()
                .unwrap_or_default();
            GapWords {
                headline: format!("What is 1 {currency} worth in {own}?"),
                reason: format!("{place} is {text}, and the others are in {own}."),
                label: rate(currency, own),
            }
        }
        (Lack::Enough, unit) => GapWords {
            headline: format!("What would be enough for {name}?"),
            reason: format!("{place} is “{text}”. Anything beyond enough adds nothing."),
            label: unit.map_or("Enough".to_owned(), |unit| format!("Enough, in {unit}")),
        },
    }
}

/// A sentence in three parts, so that the middle can stand out.
pub fn headline(analysis: &Analysis, step: NextStep) -> [String; 3] {
    let (before, middle, after) = match (step, &analysis.bayesian) {
        (NextStep::Direction(cue), _) if analysis.sheet.cues[cue].is_unordered() => (
            "Put the words of ",
            analysis.cue_name(cue).to_owned(),
            " in order.",
        ),
        (NextStep::Direction(cue), _) => (
            "Which is better for ",
            analysis.cue_name(cue).trim_end_matches('?').to_owned(),
            "?",
        ),
        (NextStep::Question, _) => {
            return (analysis
                .question()
                .map(|asked| question::headline(analysis, asked)))
            .unwrap_or_default();
        }
        (NextStep::Cell(next), _) => ("Find out ", cell(analysis, next.option, next.cue), " next."),
        (NextStep::LookUp(index), _) => ("Next: ", analysis.sheet.looks[index].name.clone(), "."),
        (NextStep::Choose, Some(bayesian)) => choice(analysis, bayesian),
        (NextStep::NoneQualifies | NextStep::Choose, _) => {
            ("", "No option".to_owned(), " meets every must.")
        }
    };
    [before.to_owned(), middle, after.to_owned()]
}

fn choice(analysis: &Analysis, bayesian: &BayesianAdvice) -> (&'static str, String, &'static str) {
    let leaders = analysis.option_names(&bayesian.leaders);
    let on_cues = matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled))
        && !analysis.has_unobtainable_cells();
    let wanted = analysis.table.choose();
    match leaders.len() {
        count if wanted > 1 && count > wanted => (
            "Choose ",
            format!("{wanted} of {}", list(&leaders, Joint::And)),
            ".",
        ),
        _ if wanted > 1 => ("Choose ", list(&leaders, Joint::And), "."),
        1 if on_cues => ("", list(&leaders, Joint::And), " is best on your cues."),
        _ if on_cues => ("", list(&leaders, Joint::And), " tie on your cues."),
        _ => ("Choose ", list(&leaders, Joint::Or), "."),
    }
}

pub fn reason(analysis: &Analysis, step: NextStep) -> String {
    joined(vec![
        main_reason(analysis, step),
        further_reasons(analysis, step),
    ])
}

fn joined(mut sentences: Vec<String>) -> String {
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// What the box of the next step leaves to “Why this?”.
pub fn further_reasons(analysis: &Analysis, step: NextStep) -> String {
    let Some(bayesian) = analysis.bayesian.as_deref() else {
        return String::new();
    };
    let errand = match (step, errand(analysis)) {
        (NextStep::Cell(_), [_, others @ ..]) if !others.is_empty() => {
            format!(
                "Ask for {} too.",
                list(&analysis.cue_names(others), Joint::And)
            )
        }
        _ => String::new(),
    };
    joined(match step {
        NextStep::Choose => vec![chance_of_choice(analysis, bayesian)],
        NextStep::Question if analysis.table.choose() > 1 => Vec::new(),
        NextStep::Direction(_) | NextStep::NoneQualifies => Vec::new(),
        _ => vec![errand, for_now(analysis, bayesian), stakes(analysis, step)],
    })
}

/// What the step and all remaining ones are worth, where a cue is money. The latter is the expected loss from choosing now.
fn stakes(analysis: &Analysis, step: NextStep) -> String {
    let gain = match (step, analysis.bayesian.as_deref()) {
        (NextStep::Cell(next), _) => analysis
            .gains(next.option, next.cue)
            .map_or(0.0, |gains| gains.worth_gain),
        (NextStep::LookUp(index), Some(bayesian)) => bayesian.looks[index].worth_gain,
        _ => return String::new(),
    };
    let loss = analysis
        .bayesian
        .as_ref()
        .map_or(0.0, |bayesian| bayesian.expected_loss);
    match [gain, loss].map(|worth| in_money(analysis, worth)) {
        [Some(gain), Some(loss)] => {
            format!("On average, knowing this is worth {gain}, and knowing everything {loss}.")
        }
        [Some(gain), None] => {
            format!("On average, knowing this is worth {gain}.")
        }
        [None, Some(loss)] => {
            format!("On average, knowing everything is worth {loss}.")
        }
        [None, None] => String::new(),
    }
}

pub fn main_reason(analysis: &Analysis, step: NextStep) -> String {
    match (step, analysis.bayesian.as_deref()) {
        (NextStep::Direction(_), _) | (_, None) => "The advice depends on this.".to_owned(),
        (NextStep::Question, Some(bayesian)) => joined(vec![
            (analysis.question())
                .and_then(|asked| question::ruler(analysis, asked))
                .unwrap_or_else(|| "A rough answer will do.".to_owned()),
            // Several names are harder to pick out of the table than one.
            if analysis.table.choose() > 1 {
                for_now(analysis, bayesian)
            } else {
                String::new()
            },
        ]),
        (NextStep::Cell(next), Some(bayesian)) => reason_to_look(analysis, bayesian, next),
        (NextStep::LookUp(index), Some(_)) => {
            let cells = analysis.sheet.still_to_reveal(&analysis.sheet.looks[index]);
            format!("It tells you {}.", some_cells(analysis, &cells))
        }
        (NextStep::Choose, Some(bayesian)) => joined(vec![
            why_it_leads(analysis, bayesian),
            reason_to_stop(analysis, bayesian),
        ]),
        (NextStep::NoneQualifies, _) => {
            "Ease a limit under “What matters”, or add an option.".to_owned()
        }
    }
}

/// The headline with all that its buttons would add, for where there are none.
pub fn in_full(analysis: &Analysis, step: NextStep) -> String {
    match (step, analysis.question()) {
        (NextStep::Question, Some(asked)) => question::in_full(analysis, asked),
        _ => headline(analysis, step).concat(),
    }
}

/// "Price and Lead time for Acme", with an option or a cue that they all share named once.
pub fn some_cells(analysis: &Analysis, cells: &[(usize, usize)]) -> String {
    let (options, cues): (Vec<usize>, Vec<usize>) = cells.iter().copied().unzip();
    let is_one =
        |indices: &[usize]| !indices.is_empty() && indices.iter().all(|&index| index == indices[0]);
    if is_one(&options) {
        format!(
            "{} for {}",
            list(&analysis.cue_names(&cues), Joint::And),
            analysis.option_name(options[0])
        )
    } else if is_one(&cues) {
        format!(
            "{} for {}",
            analysis.cue_name(cues[0]),
            list(&analysis.option_names(&options), Joint::And)
        )
    } else {
        list(
            &cells
                .iter()
                .map(|&(option, cue)| cell(analysis, option, cue))
                .collect::<Vec<_>>(),
            Joint::And,
        )
    }
}

/// "80 € less Rent".
pub fn improvement(analysis: &Analysis, Improvement { cue, by }: Improvement) -> String {
    let (name, checked) = (analysis.name_in_trades(cue), &analysis.table.cues()[cue]);
    let (amount, is_higher) = (
        analysis.numbers().shown(by),
        checked.direction == Direction::Higher,
    );
    match analysis.sheet.cues[cue].labels() {
        Some([low, high]) if by == 1.0 && checked.ideal.is_none() => {
            let (better, worse) = if is_higher { (high, low) } else { (low, high) };
            format!(
                "{}: {better} instead of {worse}",
                name.trim_end_matches('?')
            )
        }
        Some(_) if by == 1.0 => format!("{name} one step better"),
        Some(_) => format!("{name} {amount} steps better"),
        None if checked.ideal.is_some() => format!(
            "{name} {} nearer its sweet spot",
            analysis.with_unit(cue, amount)
        ),
        None => format!(
            "{} {} {name}",
            analysis.with_unit(cue, amount),
            if is_higher { "more" } else { "less" }
        ),
    }
}

/// The amount of one cue that has this worth, to two digits.
pub fn rounded_amount(analysis: &Analysis, cue: usize, worth: f64) -> f64 {
    let amount = analysis.amount_worth(cue, worth);
    if amount > 0.0 {
        round_to_step(amount, round_step(amount) / 10.0)
    } else {
        0.0
    }
}

/// "75 € in Rent".
pub fn as_much_as(analysis: &Analysis, cue: usize, worth: f64) -> String {
    let amount = analysis.amount_with_unit(cue, rounded_amount(analysis, cue, worth));
    format!("{amount} in {}", analysis.name_in_trades(cue))
}

/// "75 € less Rent".
fn as_good_as(analysis: &Analysis, cue: usize, worth: f64) -> String {
    let by = rounded_amount(analysis, cue, worth);
    improvement(analysis, Improvement { cue, by })
}

/// A worth in money. `None` where no cue is money, or the worth is next to nothing.
pub fn in_money(analysis: &Analysis, worth: f64) -> Option<String> {
    let cue = analysis
        .yardstick(None)
        .filter(|&cue| analysis.is_money(cue))?;
    (worth > 1e-4 * analysis.table.total_weight()).then(|| as_much_as(analysis, cue, worth))
}

fn for_now(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    let (count, wanted) = (bayesian.leaders.len(), analysis.table.choose());
    if count > wanted && (wanted > 1 || count == analysis.option_count()) {
        return "For now it is a tie.".to_owned();
    }
    let leaders = advice::choice(analysis, &bayesian.leaders);
    match bayesian.lead.filter(|lead| lead.margin < 0.0 && count == 1) {
        Some(lead) => format!(
            "If you must choose now, {leaders} is likeliest to be best, though {} is worth more on average.",
            analysis.option_name(lead.runner_up)
        ),
        None => format!("If you must choose now, take {leaders}."),
    }
}

pub fn why_it_leads(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    if analysis.table.choose() > 1 {
        let next = bayesian
            .lead
            .filter(|lead| !bayesian.leaders.contains(&lead.runner_up));
        return next
            .map(|lead| format!("{} comes next.", analysis.option_name(lead.runner_up)))
            .unwrap_or_default();
    }
    let (&[leader], lead) = (bayesian.leaders.as_slice(), bayesian.lead) else {
        return String::new();
    };
    let Some(lead) = lead else {
        return "Every other option fails a must.".to_owned();
    };
    let runner_up = analysis.option_name(lead.runner_up);
    if lead.wins_on_every_cue {
        let some_are_out =
            (0..analysis.option_count()).any(|option| analysis.out_by(option).is_some());
        return format!(
            "No option {}beats it on any cue.",
            if some_are_out {
                "that is still in "
            } else {
                ""
            }
        );
    }
    if lead.about_the_same {
        return format!(
            "{} and {runner_up} are worth about the same to you.",
            analysis.option_name(leader)
        );
    }
    if lead.margin <= 0.0 {
        if (bayesian.qualifies.as_ref()).is_some_and(|chances| chances[lead.runner_up] < 0.5) {
            return format!(
                "{runner_up} has the higher expected score, but is unlikely to meet your limits."
            );
        }
        return format!(
            "{runner_up} has the higher expected score, but is less likely to be best."
        );
    }
    let points = analysis.points(lead.margin);
    let points = points.trim_start_matches('+');
    match analysis
        .yardstick(None)
        .filter(|_| !analysis.is_scorecard())
    {
        Some(cue) if analysis.is_money(cue) => {
            let lead = analysis.amount_with_unit(cue, rounded_amount(analysis, cue, lead.margin));
            format!("With every cue put into money, it is {lead} ahead of {runner_up}.")
        }
        Some(cue) => format!(
            "Its lead over {runner_up} is as good as {}.",
            as_good_as(analysis, cue, lead.margin)
        ),
        None => format!("It scores {points} more than {runner_up}."),
    }
}

fn reason_to_stop(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    let is_open_guess = |&cue: &usize| {
        let checked = &analysis.table.cues()[cue];
        checked.origin == PriorOrigin::Derived
            && checked.weight > 0.0
            && analysis
                .table
                .rows()
                .iter()
                .any(|row| row[cue].can_be_acquired())
    };
    let guessed: Vec<usize> = (0..analysis.cue_count()).filter(is_open_guess).collect();
    let yes_no: Vec<usize> = guessed
        .iter()
        .copied()
        .filter(|&cue| !analysis.table.cues()[cue].prior.is_normal())
        .collect();
    match bayesian.stop {
        Some(Stop::Settled) if analysis.sheet.is_for_group => {
            "At everyone’s mean weights, no unknown value can change the choice."
        }
        Some(Stop::Settled) if !yes_no.is_empty() => {
            let verb = if yes_no.len() == 1 { "is" } else { "are" };
            return format!(
                "Nothing left can change the choice, if {} {verb} only ever 0 or 1.",
                list(&analysis.cue_names(&yes_no), Joint::And)
            );
        }
        Some(Stop::Settled) => "Nothing left can change the choice.",
        Some(Stop::Unlikely) if guessed.is_empty() => {
            "What is left is unlikely to change the choice: under 1%."
        }
        Some(Stop::Unlikely) => "What is left is unlikely to change the choice.",
        Some(Stop::SmallLoss) => "Finding out more is unlikely to help much.",
        Some(Stop::Cost) => "No look-up is worth its cost.",
        _ if analysis.has_unobtainable_cells() => "Nothing more can be found out.",
        _ if bayesian.cells.is_empty() => "There is nothing left to find out.",
        _ => "The remaining unknowns do not matter.",
    }
    .to_owned()
}

pub fn chance_of_choice(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    if analysis.table.choose() > 1 {
        return String::new();
    }
    let chance = analysis.chance(bayesian.leaders[0]).unwrap_or_default();
    let each = if bayesian.leaders.len() > 1 {
        " each"
    } else {
        ""
    };
    let allowing = if analysis.sheet.is_for_group {
        " if everyone’s mean weights are right"
    } else if analysis.table.noise() > 0.0 {
        ", allowing for what the table leaves out"
    } else {
        ""
    };
    format!(
        "The chance of being best is {}{each}{allowing}.",
        chance.to_ascii_lowercase()
    )
}

fn reason_to_look(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> String {
    if is_first_of_its_cue(&analysis.table, next.cue) {
        return "It will help once you can compare it with another option.".to_owned();
    }
    if let Some(found) = bayesian.break_even {
        return advice::break_even(analysis, next.cue, found);
    }
    let now = bayesian
        .leaders
        .first()
        .map_or(0.0, |&leader| bayesian.posterior[leader]);
    let after = now
        + analysis
            .gains(next.option, next.cue)
            .map_or(0.0, |gains| gains.probability_gain);
    match (bayesian.swing, next.reason) {
        (Some(DecidingCell::NoSingleCell), _) => {
            "Only several values together can change the choice. Start with this one."
        }
        (Some(DecidingCell::DearerCell), _) => {
            "This value alone cannot change the choice, but it removes most doubt for its cost."
        }
        (_, Reason::InformationGain) => "It removes most doubt for its cost.",
        _ if whole_percent(after) > whole_percent(now) && analysis.table.choose() == 1 => {
            let [now, after] = [now, after].map(|chance| percent_in_sentence(chance, false));
            return format!(
                "On average it raises your chance of choosing the best from {now} to {after}."
            );
        }
        (_, Reason::WorthGain) => "It does most to settle the choice.",
        _ => "For its cost, it does most to help you choose the best.",
    }
    .to_owned()
}
