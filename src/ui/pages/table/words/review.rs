//! The words about a table that comes in or goes out.

use super::{cell, cue_settings};
use crate::import::Role;
use crate::sheet::{CueSetting, Sheet, Spot, Take, Update};
use crate::ui::format::Numbers;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::words::{count, list};

pub const PASTE_LABEL: &str = "Copy a table with its headings, and paste it here";
pub const PASTE_HELP: &str = "Options can be in rows or columns, with any weights and totals. Blank cells are unknown. A colleague’s link or file of this table is merged. You can also paste or drop anywhere on the page.";
pub const READ_IT: &str = "Read this table";
pub const FILE_LABEL: &str = "Open a spreadsheet or a saved file";

pub const REVIEW: &str = "How the table was read";
pub const SOURCE: &str = "Check or change how it was read";
pub const SOURCE_TABLE: &str = "The table as it was written";
pub const IS_EDITED: &str =
    "To read the table another way, undo your changes to its options and cues, or paste it again.";
pub const SHEET: &str = "Sheet";
pub const OPTIONS_ARE: &str = "The options are in";
pub const WAYS: [&str; 2] = ["Rows", "Columns"];
pub const HAS_HEADER: &str = "First row holds names";
pub const IS_SCORECARD: &str = "All are scores on one scale";
pub const BLANKS_MEAN: &str = "A blank among the ticks means";
pub const BLANK_MEANINGS: [&str; 2] = ["No", "Not known yet"];
pub const DATES_START: &str = "Dates start with the";
pub const DATE_STARTS: [&str; 2] = ["Day", "Month"];
pub const MOVES: [&str; 4] = [
    "Earlier rows",
    "Later rows",
    "Earlier columns",
    "Later columns",
];

pub const EARLIER_ROUNDS: &str = "Earlier rounds";
pub const OPEN_ROUND: &str = "Open a copy";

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
            "and"
        )
    )
}

pub fn round_title(title: &str, date: &str) -> String {
    format!("{title}, until {date}")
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

pub fn number_means(text: &str) -> String {
    format!("“{text}” means")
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
    list(&options.iter().map(short).collect::<Vec<String>>(), "or")
}

/// `None` if a newer version states no setting otherwise.
pub fn other_settings(analysis: &Analysis, settings: &[(usize, CueSetting)]) -> Option<String> {
    let mut cues: Vec<usize> = settings.iter().map(|setting| setting.0).collect();
    cues.dedup();
    let names = list(&analysis.cue_names(&cues), "and");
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
        (!update.added.is_empty()).then(|| format!("It adds {}.", list(&update.added, "and"))),
        (!update.missing.is_empty()).then(|| {
            format!(
                "It lacks {}, which you still have here.",
                list(&update.missing, "and")
            )
        }),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
