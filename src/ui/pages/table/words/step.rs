//! Chooses the sentences for the next step and its reasons.

use super::amounts::as_count;
use super::{advice, cell, question};
use crate::import::Lack;
use crate::model::advice::{BayesianAdvice, Next};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Direction, Improvement};
use crate::sheet::{Gap, Spot};
use crate::ui::format::percent_in_sentence;
use crate::ui::kit::sentences;
use crate::ui::language::{Emphasised, Joint};
pub use crate::ui::messages::table_step::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::reasons::{self, Choice, ForNow, Standing, WhyLook, WhyStop};
use crate::ui::pages::table::step::NextStep;
use crate::ui::words::{self as common, list};

pub struct GapWords {
    pub headline: String,
    pub reason: String,
    /// Of the field for the answer.
    pub label: String,
}

pub fn value_of(analysis: &Analysis, option: usize, cue: usize) -> String {
    value_of_cell(cell(analysis, option, cue))
}

/// From the share of the search that is left.
pub fn way_to_go(share: f64) -> &'static str {
    match share {
        ..0.33 => nearly_there(),
        ..0.67 => narrowing_down(),
        _ => still_open(),
    }
}

pub fn enter_all(count: usize) -> String {
    match count {
        2 => enter_both().to_owned(),
        _ => enter_several(count),
    }
}

/// The `€` of `€/month`.
pub fn currency(analysis: &Analysis, cue: usize) -> &str {
    let unit = analysis.unit(cue).unwrap_or_default();
    unit.split('/').next().unwrap_or_default()
}

pub fn gap(analysis: &Analysis, gap: &Gap) -> GapWords {
    let ((option, cue), name) = ((gap.options[0], gap.cue), analysis.cue_name(gap.cue));
    let (place, text) = (
        cell(analysis, option, cue),
        analysis.sheet.text_at(Spot::cell(option, cue)),
    );
    match &gap.lack {
        Lack::Rate(other) => {
            let own = currency(analysis, cue);
            GapWords {
                headline: ask_rate(other, own),
                reason: why_rate(place, text, own),
                label: rate(other, own),
            }
        }
        Lack::Enough => GapWords {
            headline: ask_enough(name),
            reason: why_enough(place, text),
            label: analysis
                .unit(cue)
                .map_or_else(|| enough().to_owned(), enough_in),
        },
    }
}

pub fn headline(analysis: &Analysis, step: NextStep) -> Emphasised {
    match (step, &analysis.bayesian) {
        (NextStep::Direction(cue), _) if analysis.sheet.cues[cue].is_unordered() => {
            put_in_order(analysis.cue_name(cue))
        }
        (NextStep::Direction(cue), _) => {
            which_is_better(analysis.cue_name(cue).trim_end_matches('?'))
        }
        (NextStep::Question, _) => (analysis.question())
            .map(|asked| question::headline(analysis, asked))
            .unwrap_or_default(),
        (NextStep::Cell(next), _) => find_out_next(cell(analysis, next.option, next.cue)),
        (NextStep::LookUp(index), _) => look_up_next(&analysis.sheet.looks[index].name),
        (NextStep::Choose, Some(bayesian)) => choice(analysis, bayesian),
        (NextStep::NoneQualifies | NextStep::Choose, _) => no_option_qualifies(),
    }
}

fn choice(analysis: &Analysis, bayesian: &BayesianAdvice) -> Emphasised {
    let leaders = |joint| list(&analysis.option_names(&bayesian.leaders), joint);
    match Choice::of(analysis, bayesian) {
        Choice::SomeOf(wanted) => choose_some_of(wanted, leaders(Joint::And)),
        Choice::All => choose_options(leaders(Joint::And)),
        Choice::AnyOne => choose_options(leaders(Joint::Or)),
        Choice::BestOnCues => best_on_cues(leaders(Joint::And)),
        Choice::TieOnCues => tie_on_cues(leaders(Joint::And)),
    }
}

pub fn reason(analysis: &Analysis, step: NextStep) -> String {
    sentences![main_reason(analysis, step), further_reasons(analysis, step)]
}

/// What the box of the next step leaves to “Why this?”.
pub fn further_reasons(analysis: &Analysis, step: NextStep) -> String {
    let Some(bayesian) = analysis.bayesian.as_deref() else {
        return String::new();
    };
    let errand = match (step, reasons::errand(analysis)) {
        (NextStep::Cell(_), [_, others @ ..]) if !others.is_empty() => {
            Some(ask_for_too(list(&analysis.cue_names(others), Joint::And)))
        }
        _ => None,
    };
    match step {
        NextStep::Choose => chance_of_choice(analysis, bayesian),
        NextStep::Question if analysis.table.choose() > 1 => String::new(),
        NextStep::Direction(_) | NextStep::NoneQualifies => String::new(),
        _ => sentences![
            errand,
            for_now(analysis, bayesian),
            stakes(analysis, bayesian, step)
        ],
    }
}

/// Only where a cue is money.
fn stakes(analysis: &Analysis, bayesian: &BayesianAdvice, step: NextStep) -> Option<String> {
    match reasons::stakes(analysis, bayesian, step)?.map(|worth| in_money(analysis, worth)) {
        [Some(this), Some(all)] => Some(worth_of_this_and_all(this, all)),
        [Some(this), None] => Some(worth_of_this(this)),
        [None, all] => all.map(worth_of_all),
    }
}

pub fn main_reason(analysis: &Analysis, step: NextStep) -> String {
    match (step, analysis.bayesian.as_deref()) {
        (NextStep::Direction(_), _) | (_, None) => advice_depends().to_owned(),
        (NextStep::Question, Some(bayesian)) => {
            let ruler = (analysis.question()).and_then(|asked| question::ruler(analysis, asked));
            // Several names are harder to pick out of the table than one.
            let leaders = (analysis.table.choose() > 1).then(|| for_now(analysis, bayesian));
            sentences![ruler.as_deref().unwrap_or(rough_answer()), leaders]
        }
        (NextStep::Cell(next), Some(bayesian)) => reason_to_look(analysis, bayesian, next),
        (NextStep::LookUp(index), Some(_)) => {
            let cells = analysis.sheet.still_to_reveal(&analysis.sheet.looks[index]);
            it_tells_you(some_cells(analysis, &cells))
        }
        (NextStep::Choose, Some(bayesian)) => sentences![
            why_it_leads(analysis, bayesian),
            reason_to_stop(analysis, bayesian)
        ],
        (NextStep::NoneQualifies, _) => ease_a_limit().to_owned(),
    }
}

/// The headline with all that its buttons would add, for where there are none.
pub fn in_full(analysis: &Analysis, step: NextStep) -> String {
    match (step, analysis.question()) {
        (NextStep::Question, Some(asked)) => question::in_full(analysis, asked),
        _ => headline(analysis, step).plain(),
    }
}

/// "Price and Lead time for Acme", with an option or a cue that they all share named once.
pub fn some_cells(analysis: &Analysis, cells: &[(usize, usize)]) -> String {
    let (options, cues): (Vec<usize>, Vec<usize>) = cells.iter().copied().unzip();
    let is_one =
        |indices: &[usize]| !indices.is_empty() && indices.iter().all(|&index| index == indices[0]);
    if is_one(&options) {
        common::cell(
            list(&analysis.cue_names(&cues), Joint::And),
            analysis.option_name(options[0]),
        )
    } else if is_one(&cues) {
        common::cell(
            analysis.cue_name(cues[0]),
            list(&analysis.option_names(&options), Joint::And),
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
            better_word(name.trim_end_matches('?'), better, worse)
        }
        Some(_) => match as_count(by) {
            Some(steps) => steps_better(name, steps),
            None => fractional_steps_better(name, amount),
        },
        None if checked.ideal.is_some() => nearer_sweet_spot(name, analysis.with_unit(cue, amount)),
        None if analysis.holds_dates(cue) => match is_higher {
            true => later(name, analysis.with_unit(cue, amount)),
            false => earlier(name, analysis.with_unit(cue, amount)),
        },
        None if is_higher => more_of(analysis.with_unit(cue, amount), name),
        None => less_of(analysis.with_unit(cue, amount), name),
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
    amount_in_cue(amount, analysis.name_in_trades(cue))
}

/// A worth in money. `None` where no cue is money, or the worth is next to nothing.
pub fn in_money(analysis: &Analysis, worth: f64) -> Option<String> {
    let cue = analysis
        .yardstick(None)
        .filter(|&cue| analysis.is_money(cue))?;
    (worth > 1e-4 * analysis.table.total_weight()).then(|| as_much_as(analysis, cue, worth))
}

fn for_now(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    let leaders = advice::choice(analysis, &bayesian.leaders);
    match ForNow::of(analysis, bayesian) {
        ForNow::Tie => tie_for_now().to_owned(),
        ForNow::LikeliestDespite(other) => likeliest_for_now(leaders, analysis.option_name(other)),
        ForNow::Leaders => take_for_now(leaders),
    }
}

pub fn why_it_leads(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    let Some(standing) = Standing::of(analysis, bayesian) else {
        return String::new();
    };
    let name = |option| analysis.option_name(option);
    match standing {
        Standing::FollowedBy(other) => comes_next(name(other)),
        Standing::OnlyOneIn => others_fail().to_owned(),
        Standing::Unbeaten => unbeaten().to_owned(),
        Standing::UnbeatenByThoseIn => unbeaten_by_those_in().to_owned(),
        Standing::LevelWith(other) => worth_about_the_same(name(bayesian.leaders[0]), name(other)),
        Standing::LikelierToQualifyThan(other) => higher_but_unlikely_to_qualify(name(other)),
        Standing::LikelierThan(other) => higher_but_less_likely(name(other)),
        Standing::AheadOf(other, margin) => lead_over(analysis, name(other), margin),
    }
}

fn lead_over(analysis: &Analysis, other: &str, margin: f64) -> String {
    let Some(cue) = analysis
        .yardstick(None)
        .filter(|_| !analysis.is_scorecard())
    else {
        return lead_in_points(analysis.points(margin).trim_start_matches('+'), other);
    };
    let by = rounded_amount(analysis, cue, margin);
    match analysis.is_money(cue) {
        true => lead_in_money(analysis.amount_with_unit(cue, by), other),
        false => lead_as_good_as(other, improvement(analysis, Improvement { cue, by })),
    }
}

fn reason_to_stop(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    match WhyStop::of(analysis, bayesian) {
        WhyStop::SettledIfYesNo(cues) => {
            return settled_if_yes_no(list(&analysis.cue_names(&cues), Joint::And), cues.len());
        }
        WhyStop::SettledForGroup => settled_for_group(),
        WhyStop::Settled => settled(),
        WhyStop::Unlikely => change_under_1_percent(),
        WhyStop::UnlikelyOnGuesses => change_unlikely(),
        WhyStop::SmallLoss => little_to_gain(),
        WhyStop::Cost => not_worth_the_cost(),
        WhyStop::NothingObtainable => nothing_obtainable(),
        WhyStop::NothingLeft => nothing_left(),
        WhyStop::NothingMatters => unknowns_do_not_matter(),
    }
    .to_owned()
}

pub fn chance_of_choice(analysis: &Analysis, bayesian: &BayesianAdvice) -> String {
    if analysis.table.choose() > 1 {
        return String::new();
    }
    let leaders = bayesian.leaders.len();
    match analysis.chance_in_sentence(bayesian.leaders[0]) {
        Some(chance) if analysis.sheet.is_for_group => chance_of_best_for_group(chance, leaders),
        Some(chance) if analysis.table.noise() > 0.0 => chance_of_best_with_noise(chance, leaders),
        Some(chance) => chance_of_best(chance, leaders),
        None => String::new(),
    }
}

fn reason_to_look(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> String {
    match WhyLook::of(analysis, bayesian, next) {
        WhyLook::CanTurn(found) => return advice::break_even(analysis, next.cue, found),
        WhyLook::RaisesChance(now, after) => {
            return raises_chance(
                percent_in_sentence(now, false),
                percent_in_sentence(after, false),
            );
        }
        WhyLook::FirstOfItsCue => helps_once_compared(),
        WhyLook::OnlySeveralTogether => only_several_together(),
        WhyLook::CheaperThanDecidingCell => cheaper_than_deciding_value(),
        WhyLook::RemovesDoubt => removes_most_doubt(),
        WhyLook::SettlesMost => settles_most(),
        WhyLook::HelpsMostForCost => helps_most_for_cost(),
    }
    .to_owned()
}
