//! Why a table or file cannot be read, and what was assumed in reading it.

use super::{beside_field, of_settings, shown, unopenable};
use crate::api::{FileFault, FileSummary};
use crate::import::{Line, Note, Unreadable, Way, column_letters};
use crate::model::invalid::Invalid;
use crate::ui::kit::failure_in_words;
use crate::ui::language::sentences;
use crate::ui::messages::reading as words;
use crate::ui::words::labelled;
use crate::web::job::Failure;

pub fn unreadable(problem: &Unreadable) -> String {
    let sentence = match problem {
        Unreadable::TooLarge => words::too_large(),
        Unreadable::TooManyOptions => words::too_many_options(),
        Unreadable::TooManyCases => words::too_many_cases(),
        Unreadable::TooManyCells { cases, columns } => {
            return words::too_many_cells(*cases, *columns);
        }
        Unreadable::NoCases => words::no_cases(),
        Unreadable::TooManyCues => words::too_many_cues(),
        Unreadable::NoCues => words::no_cues(),
        Unreadable::TooFewOptions => words::too_few_options(),
        Unreadable::LongRow {
            row,
            found,
            expected,
        } => return words::long_row(row.to_string(), *found, *expected),
        Unreadable::OpenQuote { row } => return words::open_quote(row.to_string()),
        Unreadable::NoTableFile => words::no_table_file(),
        Unreadable::BrokenWorkbook => words::broken_workbook(),
        Unreadable::TooSpreadOut => words::too_spread_out(),
        Unreadable::BadSetting(refusal) => {
            return sentences([words::bad_setting(), beside_field(refusal).as_str()]);
        }
        Unreadable::WorkbookTooLarge => words::workbook_too_large(),
        Unreadable::TooMuchText => words::too_much_text(),
        Unreadable::NoSuchSheet(sheet) => return words::no_such_sheet(sheet),
    };
    sentence.to_owned()
}

/// For a file that is refused by its size, before it is read.
pub fn too_large(file: &str) -> String {
    labelled(file, words::too_large())
}

pub fn not_read(reason: &str) -> String {
    sentences([reason, words::table_unchanged()])
}

/// Why a job failed, of any kind.
pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Refused(refusal) => {
            let refusal = refusal.read();
            of_file(&refusal).unwrap_or_else(|| of_settings(&refusal))
        }
        other => failure_in_words(other),
    }
}

/// A file's refusal has the file's name as its path.
fn of_file(refusal: &Invalid) -> Option<String> {
    let reason = match FileFault::of(&refusal.problem)? {
        FileFault::Unreadable(problem) => unreadable(&problem),
        FileFault::Unopenable(problem) => unopenable(&problem),
        FileFault::SavedWork => words::saved_work().to_owned(),
    };
    Some(labelled(refusal.path.to_string(), reason))
}

/// `None` for what the page shows in other ways: the source has the roles, the grid the units and the words, and a switch the rest.
pub fn note(note: &Note) -> Option<String> {
    Some(match note {
        Note::LeftOut { row, text } => words::left_out(row.to_string(), text),
        Note::MoreLeftOut { rows } => words::more_left_out(*rows),
        Note::PassedOver { sheet, reason } => {
            sentences([words::passed_over(sheet), unreadable(reason)])
        }
        Note::Hidden { rows, columns } => {
            let rows = (*rows > 0).then(|| words::hidden_rows(*rows));
            let columns = (*columns > 0).then(|| words::hidden_columns(*columns));
            sentences(rows.into_iter().chain(columns))
        }
        Note::Uncomputed { count, row, column } => {
            let cell = format!("{}{row}", column_letters(*column));
            let unknown = match count {
                0 | 1 => words::uncomputed(cell),
                _ => words::uncomputed_and_more(cell, count - 1),
            };
            sentences([unknown.as_str(), words::save_again()])
        }
        Note::RowNumbers => words::row_numbers().to_owned(),
        Note::Scorecard {
            low,
            high,
            is_rising,
        } => {
            let (low, high) = (shown(f64::from(*low)), shown(f64::from(*high)));
            match is_rising {
                true => words::rising_scorecard(low, high),
                false => words::scorecard(low, high),
            }
        }
        Note::TotalsAgree => words::totals_agree().to_owned(),
        Note::WrongTotal {
            option,
            stated,
            found,
        } => words::wrong_total(option, stated, found),
        Note::NoWeight { cue } => words::no_weight(cue),
        Note::NoLimit { cue } => words::no_limit(cue),
        Note::OpenDate { text } => words::open_date(text),
        Note::NoHeader => words::no_header().to_owned(),
        Note::DecimalComma => words::decimal_comma().to_owned(),
        Note::Ambiguous { cue, text, decimal } => match text.contains(decimal.mark()) {
            true => words::read_as_decimals(text, cue),
            false => words::read_as_thousands(text, cue),
        },
        Note::Renamed { name } => words::renamed(name),
        Note::Role { .. }
        | Note::Unit { .. }
        | Note::Words { .. }
        | Note::OptionsInColumns { .. }
        | Note::BlanksAmongTicks { .. } => return None,
    })
}

pub fn notes(notes: &[Note]) -> String {
    sentences(notes.iter().filter_map(note))
}

/// The cells of a file of cases that could not be read. It is empty if there are none.
pub fn typos(summary: &FileSummary) -> String {
    let named = (summary.typos.iter()).map(|(row, column, text)| {
        words::typo(row.to_string(), &summary.columns[*column].name, text)
    });
    let more = summary.typo_count - summary.typos.len();
    sentences(named.chain((more > 0).then(|| words::more_typos(more))))
}

/// As a spreadsheet names it.
pub fn line(line: Line) -> String {
    match line.way {
        Way::Rows => words::row(line.number.to_string()),
        Way::Columns => words::column(column_letters(line.number.saturating_sub(1))),
    }
}
