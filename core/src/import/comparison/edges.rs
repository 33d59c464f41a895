//! Finds the rows and the columns that hold names, and the name of each line.

use super::sort::Sort;
use super::{Layout, Matrix, Role, Way};
use crate::import::cell::{Token, key, unit};
use crate::import::frame::is_header;
use crate::vocabulary::lines::{CUES, DIRECTION, GROUP, NOTE, NUMBERING, OPTIONS, UNIT, WEIGHT};
use crate::vocabulary::words_of;
use std::collections::HashSet;

/// A column is judged by this many rows.
const SAMPLE: usize = 200;

/// Every line of the table holds values, but for its header, its names and its numbering.
pub fn layout(matrix: &Matrix, header: Option<bool>) -> Layout {
    let frame = matrix.frame.clone();
    let mut layout = Layout {
        options_in: Way::Rows,
        is_way_open: false,
        sums: Vec::new(),
        rows: (0..matrix.count(Way::Rows))
            .map(|row| {
                if frame.contains(&row) {
                    Role::Values
                } else {
                    Role::LeftOut
                }
            })
            .collect(),
        columns: vec![Role::LeftOut; matrix.count(Way::Columns)],
    };
    for row in &matrix.rows()[frame.clone()] {
        row.cells()
            .for_each(|(column, _)| layout.columns[column] = Role::Values);
    }
    let Some(first) = matrix.rows().get(frame.start) else {
        return layout;
    };
    if header.unwrap_or_else(|| is_header(first)) {
        layout.rows[frame.start] = Role::Names;
    }
    find_name_columns(matrix, &mut layout);
    if layout.rows[frame.start] == Role::Names && has_second_header(matrix, &layout) {
        layout.rows[frame.start + 1] = Role::Names;
    }
    layout
}

fn distinct_share(texts: &[&str]) -> f64 {
    texts
        .iter()
        .filter(|text| !text.is_empty())
        .collect::<HashSet<_>>()
        .len() as f64
        / texts.len().max(1) as f64
}

pub fn is_numbering(heading: &str, texts: &[&str]) -> bool {
    let numbers: Option<Vec<u32>> = texts
        .iter()
        .filter(|text| !text.is_empty())
        .map(|text| text.trim_end_matches('.').parse().ok())
        .collect();
    let counts = numbers.is_some_and(|numbers| {
        numbers.first() <= Some(&1) && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
    });
    let is_named = NUMBERING.has(&key(heading)) || NUMBERING.has(&words_of(heading).join(" "));
    is_named || (counts && heading.is_empty())
}

/// Such as K1, K2 and K3.
fn are_codes(texts: &[&str]) -> bool {
    let is_code = |text: &str| {
        let number = text.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        (1..=3).contains(&(text.len() - number.len()))
            && number.trim_start_matches(['-', '.']).parse::<f64>().is_ok()
    };
    2 * texts.iter().filter(|text| is_code(text)).count() > texts.len()
}

fn find_name_columns(matrix: &Matrix, layout: &mut Layout) {
    let mut body = layout.lines(Way::Rows, Role::Values);
    // A section's heading stands alone in its row, and in whatever column.
    if body
        .iter()
        .filter(|&&row| matrix.rows()[row].filled() > 1)
        .count()
        > 1
    {
        body.retain(|&row| matrix.rows()[row].filled() > 1);
    }
    body.truncate(SAMPLE);
    let (columns, header) = (
        layout.lines(Way::Columns, Role::Values),
        layout.lines(Way::Rows, Role::Names),
    );
    let heading = |column: usize| {
        header
            .first()
            .map_or("", |&row| matrix.cell(Way::Columns, column, row))
    };
    let texts = |column: usize| matrix.cells(Way::Columns, column, &body);
    let is_numbered = |column: usize| is_numbering(heading(column), &texts(column));
    let first = columns
        .iter()
        .position(|&column| !is_numbered(column))
        .unwrap_or(0);
    let has_criteria = (columns.iter().take(12)).any(|&column| CUES.has(&key(heading(column))));
    let evidence = |place: usize| {
        let (texts, words) = (texts(columns[place]), words_of(heading(columns[place])));
        let names: Vec<&str> = texts
            .iter()
            .map(|text| {
                if Sort::of(text).can_be_a_name(text) {
                    text
                } else {
                    ""
                }
            })
            .collect();
        let filled = |texts: &[&str]| texts.iter().filter(|text| !text.is_empty()).count();
        let has_names = filled(&names) > 0 && 2 * filled(&names) >= filled(&texts);
        let is_an_id = words
            .last()
            .is_some_and(|last| NUMBERING.has(last) || last == "code");
        let is_called_so = OPTIONS.is_in(&words) || CUES.is_in(&words);
        let is_dates = texts
            .first()
            .is_some_and(|text| matches!(Token::read(text), Token::Date(_)));
        [
            (3.0, distinct_share(&names)),
            (
                1.5,
                f64::from(has_names && is_called_so && !(is_an_id && are_codes(&texts))),
            ),
            (1.5, f64::from(place == first && has_names)),
            (1.0, f64::from(place == 0 && !is_dates)),
            (
                -1.5,
                f64::from((is_an_id || !is_called_so) && are_codes(&texts)),
            ),
            (-2.0, f64::from(NOTE.is_in(&words))),
            (
                -3.0,
                f64::from(has_criteria && GROUP.is_in(&words) && !is_called_so),
            ),
            (-0.9, f64::from(place < first)),
            (-0.15, place.min(4) as f64),
        ]
        .iter()
        .map(|(weight, found)| weight * found)
        .sum::<f64>()
    };
    // Names stand near an edge.
    let near_an_edge = (0..columns.len()).filter(|&place| place < 12 || place + 3 > columns.len());
    let Some((_, best)) = near_an_edge
        .rev()
        .map(|place| (evidence(place), place))
        .max_by(|a, b| a.0.total_cmp(&b.0))
    else {
        return;
    };
    for (place, &column) in columns[..first.max(best)].iter().enumerate() {
        let texts = texts(column);
        let counts_up = (1..)
            .zip(&texts)
            .take_while(|(number, text)| text.parse() == Ok(*number))
            .count();
        if place < first
            || place + 1 == best
                && (are_codes(&texts) || counts_up >= texts.len().saturating_sub(2).max(3))
        {
            layout.columns[column] = Role::LeftOut;
        }
    }
    layout.columns[columns[best]] = Role::Names;

    // Two columns may name a line together, as a model and its size do.
    if let Some(&next) = columns
        .get(best + 1)
        .filter(|_| columns.len() > best + 2 && distinct_share(&texts(columns[best])) < 1.0)
    {
        let pairs: HashSet<(&str, &str)> =
            texts(columns[best]).into_iter().zip(texts(next)).collect();
        let is_text = texts(next).iter().all(|text| Sort::of(text) == Sort::Word);
        if is_text && pairs.len() == body.len() && !NOTE.is_in(&words_of(heading(next))) {
            layout.columns[next] = Role::Names;
        }
    }
}

/// Whether the second row has no name of its own, and has words above columns of values. Units and directions are not names.
fn has_second_header(matrix: &Matrix, layout: &Layout) -> bool {
    let (first, columns) = (matrix.frame.start, layout.lines(Way::Columns, Role::Values));
    if matrix.frame.len() < 4 {
        return false;
    }
    let [upper, lower] = [first, first + 1].map(|row| matrix.cells(Way::Rows, row, &columns));
    let names = layout.lines(Way::Columns, Role::Names);
    let [corner, own_name] =
        [first, first + 1].map(|row| matrix.cells(Way::Rows, row, &names).concat());
    let is_grouped = distinct_share(&upper) < 1.0;
    let is_setting = [&UNIT, &DIRECTION, &WEIGHT]
        .iter()
        .any(|words| words.has(&key(&own_name)));
    let filled: Vec<(usize, &str)> = columns
        .iter()
        .copied()
        .zip(lower)
        .filter(|cell| !cell.1.is_empty())
        .collect();
    let is_over_values = |column: usize| {
        (first + 2..matrix.frame.end.min(first + 8))
            .any(|row| Sort::of(matrix.cell(Way::Rows, row, column)).is_value())
    };
    let names_lines = [&CUES, &OPTIONS]
        .iter()
        .any(|words| words.has(&key(&own_name)));
    (own_name.is_empty() || own_name == corner || corner.is_empty() || names_lines)
        && is_grouped
        && !is_setting
        && filled.len() > 1
        && filled
            .iter()
            .all(|cell| Sort::of(cell.1).can_be_a_name(cell.1) || Sort::of(cell.1) == Sort::Graded)
        && !filled
            .iter()
            .all(|cell| unit::is_known(cell.1.trim_matches(['(', ')', '[', ']'])))
        && filled.iter().any(|cell| is_over_values(cell.0))
}

/// What a line is called.
#[derive(Clone, Default)]
pub struct Label<'a> {
    /// The heading that it shares with its neighbours, where there are two levels.
    pub group: &'a str,
    pub own: &'a str,
}

/// For every line of one way.
pub fn labels<'a>(matrix: &'a Matrix, layout: &Layout, way: Way) -> Vec<Label<'a>> {
    let (levels, mut group) = (layout.lines(way.across(), Role::Names), "");
    let label = |index: usize| match matrix.cells(way, index, &levels)[..] {
        [] => Label::default(),
        [own] => Label { group: "", own },
        [upper, .., lower] => {
            if !upper.is_empty() || layout.roles(way)[index] == Role::Names {
                group = upper;
            }
            match lower.is_empty() || lower == upper {
                true => Label {
                    group: "",
                    own: upper,
                },
                false => Label { group, own: lower },
            }
        }
    };
    (0..matrix.count(way)).map(label).collect()
}

/// The shortest names that tell these lines apart.
pub fn names(labels: &[Label], lines: &[usize]) -> Vec<String> {
    let own: Vec<&str> = lines.iter().map(|&line| labels[line].own).collect();
    let groups: Vec<&str> = lines
        .iter()
        .map(|&line| {
            Some(labels[line].group)
                .filter(|group| !group.is_empty())
                .unwrap_or(labels[line].own)
        })
        .collect();
    match [&own, &groups]
        .into_iter()
        .find(|names| distinct_share(names) == 1.0)
    {
        Some(names) => names.iter().map(|name| (*name).to_owned()).collect(),
        None => lines
            .iter()
            .map(|&line| format!("{} {}", labels[line].group, labels[line].own))
            .collect(),
    }
}
