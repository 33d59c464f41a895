//! Turns a grid into a scenario. The first row names the cues and the first column the options.

use super::column::{self, Evidence, Kind};
use super::{Decimal, Grid, Note, Token, Unreadable, layout};
use crate::model::table::{Cue, MAX_CUES, MAX_OPTIONS, Scenario};
use serde::{Deserialize, Serialize};

/// The user's answers to what a table itself may leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The options are in columns and the cues in rows.
    pub transposed: bool,
    /// Whether the first row holds names.
    pub header: Option<bool>,
    /// The decimal mark of numbers that could be read either way.
    pub decimal: Option<Decimal>,
}

/// A cell whose text could not be read. It counts as unknown until it is mended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Typo {
    pub option: usize,
    pub cue: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub scenario: Scenario,
    pub typos: Vec<Typo>,
    /// The cues whose words are in order of appearance, not yet of rank.
    pub unordered: Vec<usize>,
    pub decimal: Decimal,
    pub header: bool,
    pub notes: Vec<Note>,
    /// The source row of each option, or its column if transposed.
    pub places: Vec<usize>,
}

impl Reading {
    /// Enough rows to see that a table is over the limit, whatever stands above it.
    pub const MAX_ROWS: usize = MAX_OPTIONS + 50;
}

/// # Errors
/// If the grid holds no table, or one over the limits. A bad cell is no error: see [`Reading::typos`].
pub fn read_table(grid: &Grid, options: ReadOptions) -> Result<Reading, Unreadable> {
    let mut notes = grid.notes.clone();
    if grid.rows.len() >= Reading::MAX_ROWS {
        return Err(Unreadable::TooManyOptions);
    }
    let mut rows = layout::trim(grid.rows.clone(), &mut notes)?;
    if options.transposed {
        if layout::width(&rows) >= Reading::MAX_ROWS {
            return Err(Unreadable::TooManyOptions);
        }
        rows = layout::transpose(rows);
    }
    if (3..=MAX_OPTIONS + 1).contains(&rows.len()) {
        layout::lead_with_names(&mut rows, &mut notes);
    }
    let first = rows
        .first()
        .filter(|row| row.width > 1)
        .ok_or(Unreadable::NoCues)?;
    let header = options.header.unwrap_or_else(|| layout::is_header(first));
    let (body, cue_count) = (&rows[usize::from(header)..], first.width - 1);
    match body.len() {
        _ if cue_count > MAX_CUES => return Err(Unreadable::TooManyCues),
        0 | 1 => return Err(Unreadable::TooFewOptions),
        count if count > MAX_OPTIONS => return Err(Unreadable::TooManyOptions),
        _ if !header => notes.push(Note::NoHeader),
        _ => {}
    }
    let cue_names = layout::distinct_names(
        (1..first.width).map(|column| if header { first.cell(column) } else { "" }),
        "Cue",
        &mut notes,
    );
    let mut scenario = Scenario {
        options: layout::distinct_names(body.iter().map(|row| row.cell(0)), "Option", &mut notes),
        values: vec![Vec::new(); body.len()],
        ..Scenario::default()
    };

    let texts: Vec<Vec<&str>> = (1..=cue_count)
        .map(|column| body.iter().map(|row| row.cell(column)).collect())
        .collect();
    let tokens: Vec<Vec<Token>> = texts
        .iter()
        .map(|column| column.iter().map(|text| Token::read(text)).collect())
        .collect();
    let proven = Evidence::of(tokens.iter().flatten()).decimal();
    let decimal = options
        .decimal
        .or(proven)
        .or(grid.usual_decimal)
        .unwrap_or_default();
    let (mut typos, mut unordered, mut any_fraction) = (Vec::new(), Vec::new(), proven.is_some());

    for (index, name) in cue_names.iter().enumerate() {
        let (texts, tokens) = (&texts[index], &tokens[index]);
        let own = Evidence::of(tokens.iter()).decimal();
        let column_decimal = own.unwrap_or(decimal);
        let column = column::read(texts, tokens, column_decimal);
        let mut cue = Cue::named(name);
        match column.kind {
            Kind::Numbers { unit } => {
                if own.or(proven).is_none() {
                    any_fraction |= tokens.iter().any(column::is_ambiguous);
                    let is_beyond_doubt =
                        grid.usual_decimal == Some(Decimal::Point) && options.decimal.is_none();
                    notes.extend(column::ambiguity(
                        name,
                        texts,
                        tokens,
                        column_decimal,
                        is_beyond_doubt,
                    ));
                }
                notes.extend(unit.clone().map(|unit| Note::Unit {
                    cue: name.clone(),
                    unit,
                }));
                cue.unit = unit;
            }
            Kind::YesNo => cue.labels = Some(Cue::yes_no_labels()),
            Kind::Words(words) => {
                unordered.push(index);
                notes.push(Note::Words { cue: name.clone() });
                cue.labels = Some(words);
            }
        }
        scenario.cues.push(cue);
        typos.extend(column.typos.iter().map(|&option| Typo {
            option,
            cue: index,
            text: texts[option].to_owned(),
        }));
        scenario
            .values
            .iter_mut()
            .zip(column.values)
            .for_each(|(row, value)| row.push(value));
    }
    let decimal = if any_fraction {
        decimal
    } else {
        Decimal::Point
    };
    if decimal == Decimal::Comma {
        notes.push(Note::DecimalComma);
    }
    Ok(Reading {
        scenario,
        typos,
        unordered,
        decimal,
        header,
        notes,
        places: body.iter().map(|row| row.number).collect(),
    })
}
