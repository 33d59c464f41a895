//! How a table spells what its user did not: yes and no, new names, and the decimal mark that goes with their language.
//!
//! A program speaks one language for life, so it gives its spelling once. Until then that is English, as it stays for the
//! API and in workers. Nothing here is stored when a table is opened: a document keeps “No”, “Partly”, “Yes” and
//! “days from” as its tokens in every language.

use crate::import::{Decimal, THREE_STATES, key};
use crate::vocabulary::lines::DEFAULT_NOUNS;
use std::cell::Cell;

/// What a total of money comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sum {
    Cost,
    Income,
    NetIncome,
}

/// The time that it covers.
#[derive(Clone, Debug, PartialEq)]
pub enum Period {
    Unstated,
    Week,
    Month,
    Year,
    Years(usize),
    /// Their number, as it is written.
    Months(String),
}

pub struct Spelling {
    pub decimal: Decimal,
    pub no_yes: [String; 2],
    pub no_partly_yes: [String; 3],
    /// The words of a cue that has no values to take them from.
    pub low_medium_high: fn() -> [&'static str; 3],
    /// From its number.
    pub option: fn(usize) -> String,
    pub cue: fn(usize) -> String,
    /// From its two ends, where a dash could pass for a minus.
    pub range: fn(&str, &str) -> String,
    /// The unit of dates, from its origin.
    pub days_from: fn(&str) -> String,
    /// From a cell's earlier value and the note on that.
    pub earlier_note: fn(&str, &str) -> String,
    pub total: fn(Sum, Period) -> String,
}

thread_local! {
    static CURRENT: Cell<Option<&'static Spelling>> = const { Cell::new(None) };
}

pub fn current() -> &'static Spelling {
    CURRENT.get().unwrap_or_else(|| Spelling::english().adopt())
}

impl Spelling {
    /// Makes it the program's.
    pub fn adopt(self) -> &'static Self {
        let kept = Box::leak(Box::new(self));
        CURRENT.set(Some(kept));
        kept
    }

    pub fn english() -> Self {
        Self {
            decimal: Decimal::Point,
            no_yes: ["No", "Yes"].map(str::to_owned),
            no_partly_yes: THREE_STATES.map(str::to_owned),
            low_medium_high: || ["Low", "Medium", "High"],
            option: |number| format!("Option {number}"),
            cue: |number| format!("Cue {number}"),
            range: |low, high| format!("{low} to {high}"),
            days_from: |origin| format!("days from {origin}"),
            earlier_note: |value, note| format!("was {value}: {note}"),
            total: english_total,
        }
    }

    /// A cue's labels as they are shown. The user's own words are never translated.
    pub fn labels<'a>(&'a self, stored: &'a [String]) -> &'a [String] {
        match stored {
            _ if stored == ["No", "Yes"] => &self.no_yes,
            _ if stored == THREE_STATES => &self.no_partly_yes,
            _ => stored,
        }
    }

    /// Whether a name only numbers an option or a cue, whichever language made it.
    pub fn is_default_name(&self, name: &str) -> bool {
        let noun = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_numbered = name[noun.len()..].parse().is_ok_and(|number| {
            [self.option, self.cue]
                .iter()
                .any(|own| own(number) == name)
                || DEFAULT_NOUNS.has(&key(noun))
        });
        is_numbered || name.starts_with("Option ") || name.starts_with("Cue ")
    }
}

fn english_total(sum: Sum, period: Period) -> String {
    let name = match sum {
        Sum::Cost => "Total cost",
        Sum::Income => "Total income",
        Sum::NetIncome => "Net income",
    };
    match period {
        Period::Unstated => name.to_owned(),
        Period::Week => format!("{name} a week"),
        Period::Month => format!("{name} a month"),
        Period::Year => format!("{name} a year"),
        Period::Years(years) => format!("{name} over {years} years"),
        Period::Months(months) => format!("{name} over {months} months"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sheet::{Axis, Sheet, Spot};

    /// A table that was made in English, and then opened in German.
    fn opened_in_german(typed: &[&str]) -> (String, Sheet) {
        Spelling::english().adopt();
        let mut sheet = Sheet::from_state(
            r#"{"scenario":{"options":["P","Q"],"values":[[null,1],[null,0]],
            "cues":[{"name":"Size"},{"name":"Lift","labels":["No","Yes"]}]}}"#,
        )
        .unwrap();
        for (option, text) in typed.iter().enumerate() {
            sheet.enter(Spot::cell(option, 0), text);
        }
        let state = sheet.to_state();
        Spelling {
            decimal: Decimal::Comma,
            no_yes: ["Nein", "Ja"].map(str::to_owned),
            ..Spelling::english()
        }
        .adopt();
        let sheet = Sheet::from_state(&state).unwrap();
        (state, sheet)
    }

    #[test]
    fn another_language_changes_what_is_shown_and_not_what_is_stored() {
        let (state, sheet) = opened_in_german(&["1.5"]);
        assert_eq!(sheet.text_at(Spot::cell(0, 0)), "1,5");
        assert_eq!(sheet.text_at(Spot::cell(0, 1)), "Ja");
        assert_eq!(sheet.to_state(), state);
    }

    #[test]
    fn where_commas_are_usual_a_point_before_three_digits_parts_thousands() {
        let (_, mut sheet) = opened_in_german(&[]);
        sheet.enter(Spot::cell(0, 0), "1.250");
        assert_eq!(sheet.entry(0, 0).value(), Some(1250.0));
    }

    #[test]
    fn someone_who_types_points_where_commas_are_usual_is_asked() {
        let (_, mut sheet) = opened_in_german(&[]);
        sheet.grow(Axis::Cues, 3);
        sheet.enter(Spot::cell(0, 2), "0.5");
        for (option, text, meant) in [(0, "1.125", 1.125), (1, "1.250", 1.25)] {
            let asked = sheet.enter(Spot::cell(option, 0), text);
            assert_eq!(asked.len(), 1, "{text}");
            sheet.read_other_way(&asked);
            assert_eq!(sheet.entry(option, 0).value(), Some(meant));
        }
        let asked = sheet.enter(Spot::cell(0, 0), "=560*1.125");
        assert_eq!((asked[0].taken, asked[0].other), (630_000.0, 630.0));
        sheet.read_other_way(&asked);
        assert_eq!(sheet.entry(0, 0).value(), Some(630.0));
    }

    #[test]
    fn a_pasted_formula_takes_the_mark_of_its_block_or_is_asked_about() {
        for (beside, value, questions) in [("=9/2", 630_000.0, 1), ("7.5", 630.0, 0)] {
            let (_, mut sheet) = opened_in_german(&[]);
            let block = [beside, "=560*1.125"].map(|text| vec![text.to_owned()]);
            let (_, asked) = sheet.paste(Spot::cell(0, 0), &block, false).unwrap();
            let found = (sheet.entry(1, 0).value(), asked.len());
            assert_eq!(found, (Some(value), questions), "{beside}");
        }
    }

    #[test]
    fn thousands_beside_hundreds_need_no_question() {
        let (_, mut sheet) = opened_in_german(&["900"]);
        assert_eq!(sheet.enter(Spot::cell(1, 0), "1.250"), []);
        assert_eq!(sheet.entry(1, 0).value(), Some(1250.0));
    }

    #[test]
    fn a_formula_from_another_language_keeps_its_meaning_when_it_is_edited() {
        for (typed, value) in [("=560*1.125", 675.0), ("=1,200 + 560", 1800.0)] {
            let (_, mut sheet) = opened_in_german(&[typed]);
            let edited = sheet.text_to_edit(Spot::cell(0, 0)).replace("560", "600");
            assert_eq!(sheet.enter(Spot::cell(0, 0), &edited), []);
            assert_eq!(sheet.entry(0, 0).value(), Some(value), "{edited}");
        }
    }

    #[test]
    fn a_number_typed_in_another_language_keeps_its_value() {
        let (_, mut sheet) = opened_in_german(&["1,250"]);
        sheet.enter(Spot::cell(1, 0), "2,5");
        assert_eq!(sheet.entry(0, 0).value(), Some(1250.0));
        assert_eq!(sheet.entry(1, 0).value(), Some(2.5));
    }

    #[test]
    fn a_default_name_is_known_in_any_language() {
        for name in ["Option 3", "Opción 3", "选项 3", "Kriterium 12"] {
            assert!(current().is_default_name(name), "{name}");
        }
        assert!(!current().is_default_name("Flat 3"));
    }
}
