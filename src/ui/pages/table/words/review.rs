//! The words about a table that comes in or goes out.

use super::{cell, cue_settings};
use crate::import::Role;
use crate::sheet::{CueSetting, Sheet, Spot, Take, Update};
use crate::ui::format::Numbers;
use crate::ui::language::Joint;
pub use crate::ui::messages::table_review::*;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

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
    format!(
        "This is round {}, with your settings and answers. The earlier options are under “Past cases”.",
        sheet.rounds.len() + 1
    )
}

pub fn round(date: &str, table: &Sheet) -> String {
    format!(
        "Until {date}: {}",
        list(
            &Vec::from_iter(table.option_names().map(str::to_owned)),
            Joint::And
        )
    )
}

pub fn role(role: Role, is_beside_options: bool) -> &'static str {
    match role {
        Role::Values if is_beside_options => "Option",
        Role::Values => "Cue",
        Role::Names => "Names",
        Role::Weight => "Weight",
        Role::Per => "Per",
        Role::Direction => "Direction",
        Role::Must => "Must",
        Role::Unit => "Unit",
        Role::Group => "Group",
        Role::Usual => "Usual values",
        Role::Note => "Note",
        Role::Total => "Total",
        Role::LeftOut => "Left out",
    }
}

pub fn read_as(options: usize, cues: usize, unknown: usize) -> String {
    format!(
        "Read as {}, {}, {unknown} unknown",
        count(options, "option"),
        count(cues, "cue")
    )
}

/// The smaller is rounded, so that it cannot be misread in its turn.
pub fn readings(numbers: Numbers, large: f64, small: f64) -> [String; 2] {
    [
        numbers.shown(large),
        format!("about {}", numbers.decimals(small, 1)),
    ]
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
        true => format!("It has other weights for {names}."),
        false => format!("It has other settings for {names}."),
    })
}

fn some_of(changes: impl ExactSizeIterator<Item = String>) -> String {
    let more = changes
        .len()
        .checked_sub(CHANGES_SHOWN)
        .filter(|more| *more > 0);
    let shown = changes
        .take(CHANGES_SHOWN)
        .chain(more.map(|more| format!("and {more} more")));
    shown.collect::<Vec<_>>().join("; ")
}

pub fn updated(before: &Analysis, analysis: &Analysis, update: &Update, take: Take) -> String {
    let change = |(option, cue, was): &(usize, usize, String)| {
        let was = if was.is_empty() { "unknown" } else { was };
        format!(
            "{} from {was} to {}",
            cell(analysis, *option, *cue),
            analysis.sheet.text_at(Spot::cell(*option, *cue))
        )
    };
    let setting = |&(cue, setting): &(usize, CueSetting)| {
        let [was, now] = [before, analysis].map(|analysis| {
            let value = cue_settings::value(analysis, cue, setting);
            value.map_or("none".to_owned(), |value| analysis.numbers().datum(&value))
        });
        let (name, cue) = (cue_settings::name(setting), analysis.cue_name(cue));
        format!("“{name}” of {cue} from {was} to {now}")
    };
    let sentences = [
        Some(match update.changed.len() {
            0 => "No value has changed.".to_owned(),
            number => format!(
                "{} changed: {}.",
                count(number, "value"),
                some_of(update.changed.iter().map(change))
            ),
        }),
        match (take, update.settings.len()) {
            (_, 0) => None,
            (Take::Values, _) => Some("Your weights and musts are unchanged.".to_owned()),
            (Take::Everything, number) => Some(format!(
                "{} changed: {}.",
                count(number, "setting"),
                some_of(update.settings.iter().map(setting))
            )),
        },
        (!update.added.is_empty()).then(|| format!("It adds {}.", list(&update.added, Joint::And))),
        (!update.missing.is_empty()).then(|| {
            format!(
                "It lacks {}, which you still have here.",
                list(&update.missing, Joint::And)
            )
        }),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
