//! Text for spreadsheets, in which no name can run as a formula.

use crate::import::Decimal;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Text(String),
    Number(f64),
    /// Shown to this many decimals, and exported with all of them.
    Fixed(f64, usize),
    /// From 0 to 1. Shown as a percentage to this many decimals, and exported as a fraction.
    Share(f64, usize),
    /// Shown in these words, such as “Over 99%”, and exported as the number.
    Worded(f64, String),
}

impl From<&str> for Datum {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Datum {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<usize> for Datum {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

/// One cell, quoted if it holds the separator. An apostrophe goes before what a spreadsheet would run.
pub fn spreadsheet_cell(text: &str, separator: char) -> String {
    let digits = text
        .strip_prefix(['-', '+'])
        .unwrap_or(text)
        .replace("e-", "e");
    let is_number = digits.starts_with(|letter: char| letter.is_ascii_digit())
        && digits
            .bytes()
            .all(|letter| letter.is_ascii_digit() || b".,e".contains(&letter));
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    let text = if is_formula {
        format!("'{text}")
    } else {
        text.to_owned()
    };
    // A spreadsheet may split on another separator than ours, and so find a formula inside a name.
    if text.contains([separator, '\t', '\n', '\r', '"'])
        || (separator != '\t' && text.contains([',', ';']))
    {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// With a byte-order mark, without which Excel garbles accents. Decimal commas go with semicolons.
pub fn csv_text(rows: &[Vec<Datum>], decimal: Decimal) -> String {
    let separator = if decimal == Decimal::Comma { ';' } else { ',' };
    let cell = |datum: &Datum| match datum {
        Datum::Text(text) => spreadsheet_cell(text, separator),
        Datum::Number(value)
        | Datum::Fixed(value, _)
        | Datum::Share(value, _)
        | Datum::Worded(value, _) => decimal.write(*value),
    };
    let lines = rows.iter().map(|row| {
        row.iter()
            .map(cell)
            .collect::<Vec<_>>()
            .join(&separator.to_string())
            + "\r\n"
    });
    ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_numbers_stay_numbers() {
        let row =
            ["=1+1", " @x", "-2", "a;=b", "5\" nail"].map(|text| Datum::Text(text.to_owned()));
        let rows = [
            row.to_vec(),
            vec![Datum::Number(-0.5), Datum::Number(100.0)],
        ];
        assert_eq!(
            csv_text(&rows, Decimal::Point),
            "\u{feff}'=1+1,' @x,-2,\"a;=b\",\"5\"\" nail\"\r\n-0.5,100\r\n"
        );
        assert!(csv_text(&rows, Decimal::Comma).ends_with("\n-0,5;100\r\n"));
    }
}
