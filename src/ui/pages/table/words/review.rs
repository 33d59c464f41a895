//! The words about a table that comes in or goes out.

use super::exports::clauses;
use super::{cell, cue_settings};
use crate::import::Role;
use crate::sheet::{CueSetting, Sheet, Spot, Take, Update};
use crate::ui::format::Numbers;
use crate::ui::kit::sentences;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_review::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::list;

pub fn ways() -> [&'static str; 2] {
    [ways_rows(), ways_columns()]
}

pub fn blank_meanings() -> [&'static str; 2] {
    [blank_meanings_no(), blank_meanings_not_known_yet()]
}

pub fn date_starts() -> [&'static str; 2] {
    [date_starts_day(), date_starts_month()]
}

pub fn moves() -> [&'static str; 4] {
    [
        moves_earlier_rows(),
        moves_later_rows(),
        moves_earlier_columns(),
        moves_later_columns(),
    ]
}

const CHANGES_SHOWN: usize = 12;

/// In letters.
const LONGEST_NAME: usize = 24;

pub fn round_started(sheet: &Sheet) -> String {
    this_is_round(sheet.rounds.len() + 1)
}

pub fn round(date: &str, table: &Sheet) -> String {
    round_until(
        date,
        list(
            &Vec::from_iter(table.option_names().map(str::to_owned)),
            Joint::And,
        ),
    )
}

pub fn role(role: Role, is_beside_options: bool) -> &'static str {
    match role {
        Role::Values if is_beside_options => role_option(),
        Role::Values => role_cue(),
        Role::Names => role_names(),
        Role::Weight => role_weight(),
        Role::Per => role_per(),
        Role::Direction => role_direction(),
        Role::Must => role_must(),
        Role::Unit => role_unit(),
        Role::Group => role_group(),
        Role::Usual => role_usual_values(),
        Role::Note => role_note(),
        Role::Total => role_total(),
        Role::LeftOut => role_left_out(),
    }
}

/// The smaller is rounded, so that it cannot be misread in its turn.
pub fn readings(numbers: Numbers, large: f64, small: f64) -> [String; 2] {
    [numbers.shown(large), about(numbers.decimals(small, 1))]
}

/// A name for a table that came with no title.
pub fn title(options: &[String]) -> String {
    let short = |name: &String| name.chars().take(LONGEST_NAME).collect();
    list(
        &options.iter().map(short).collect::<Vec<String>>(),
        Joint::Or,
    )
}

/// `None` if a newer version states no setting otherwise.
pub fn other_settings(analysis: &Analysis, settings: &[(usize, CueSetting)]) -> Option<String> {
    let mut cues: Vec<usize> = settings.iter().map(|setting| setting.0).collect();
    cues.dedup();
    let names = list(&analysis.cue_names(&cues), Joint::And);
    let are_weights = settings
        .iter()
        .all(|setting| setting.1 == CueSetting::Weight);
    (!cues.is_empty()).then(|| match are_weights {
        true => other_weights_for(names),
        false => other_settings_for(names),
    })
}

fn some_of(changes: impl ExactSizeIterator<Item = String>) -> String {
    let more = changes.len().saturating_sub(CHANGES_SHOWN);
    let shown = clauses(&Vec::from_iter(changes.take(CHANGES_SHOWN)));
    match more {
        0 => shown,
        _ => and_more_changes(shown, more),
    }
}

pub fn updated(before: &Analysis, analysis: &Analysis, update: &Update, take: Take) -> String {
    let change = |&(option, cue, ref was): &(usize, usize, String)| {
        let (name, now) = (
            cell(analysis, option, cue),
            analysis.sheet.text_at(Spot::cell(option, cue)),
        );
        match was.is_empty() {
            true => value_found(name, now),
            false => value_changed(name, was, now),
        }
    };
    let setting = |&(cue, setting): &(usize, CueSetting)| {
        let values = [before, analysis].map(|analysis| {
            cue_settings::value(analysis, cue, setting)
                .map(|value| analysis.numbers().datum(&value))
        });
        let (name, cue) = (cue_settings::name(setting), analysis.cue_name(cue));
        match values {
            [Some(was), Some(now)] => setting_changed(name, cue, was, now),
            [None, Some(now)] => setting_added(name, cue, now),
            [_, None] => setting_removed(name, cue),
        }
    };
    let values = match update.changed.len() {
        0 => no_value_changed().to_owned(),
        number => values_changed(number, some_of(update.changed.iter().map(change))),
    };
    let settings = match (take, update.settings.len()) {
        (_, 0) => None,
        (Take::Values, _) => Some(settings_kept().to_owned()),
        (Take::Everything, number) => Some(settings_changed(
            number,
            some_of(update.settings.iter().map(setting)),
        )),
    };
    let (added, missing) = (&update.added, &update.missing);
    sentences![
        values,
        settings,
        (!added.is_empty()).then(|| it_adds(list(added, Joint::And))),
        (!missing.is_empty()).then(|| it_lacks(list(missing, Joint::And)))
    ]
}
