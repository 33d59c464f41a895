//! Lists of numbers in one field, and the entries of any list.

use super::{Binding, words};
use crate::import::{Decimal, Token};
use crate::ui::controls::{Click, FieldKind};
use crate::ui::format::Numbers;
use crate::web::dom;
use std::rc::Rc;
use yew::prelude::*;

/// The longest list that a field takes.
const MOST_NUMBERS: usize = 100_000;

/// What the empty cells of a pasted column mean.
#[derive(Clone, Copy, PartialEq)]
enum Blanks {
    Nothing,
    Gaps,
}

/// Sets an entry of a list that may not reach it yet. Any entries added before it are blank.
pub fn set_entry<T: Clone>(list: &mut Vec<Option<T>>, index: usize, entry: Option<T>) {
    list.resize(list.len().max(index + 1), None);
    list[index] = entry;
}

impl Binding<Vec<f64>> {
    pub fn list(&self, label: &str) -> Html {
        self.numbers(label, &self.value, Ok)
    }
}

impl<T: Clone + 'static> Binding<T> {
    /// A field of numbers, for a value that `read` makes of them.
    pub fn numbers(
        &self,
        label: &str,
        shown: &[f64],
        read: impl Fn(Vec<f64>) -> Result<T, String> + 'static,
    ) -> Html {
        self.numbers_or(label, shown, "", read)
    }

    /// The same, with a `placeholder` that says what an empty list means.
    pub fn numbers_or(
        &self,
        label: &str,
        shown: &[f64],
        placeholder: &str,
        read: impl Fn(Vec<f64>) -> Result<T, String> + 'static,
    ) -> Html {
        let shown: Vec<Option<f64>> = shown.iter().copied().map(Some).collect();
        self.list_field(label, &shown, placeholder, Blanks::Nothing, move |values| {
            read(
                values
                    .into_iter()
                    .collect::<Option<_>>()
                    .ok_or(words::no_gaps())?,
            )
        })
    }

    fn list_field(
        &self,
        label: &str,
        shown: &[Option<f64>],
        placeholder: &str,
        blanks: Blanks,
        read: impl Fn(Vec<Option<f64>>) -> Result<T, String> + 'static,
    ) -> Html {
        let (numbers, binding) = (self.numbers, self.clone());
        let read = Rc::new(read);
        let read_pasted = read.clone();
        // A field would run a pasted column's lines together, and lose its blanks.
        let onpaste = move |event: Event| {
            let Some(cells) = dom::pasted_text(&event)
                .and_then(|text| pasted_cells(numbers, &text, blanks).transpose())
            else {
                return;
            };
            event.prevent_default();
            let (before, after) = dom::text_around_selection(&event);
            match cells.and_then(|cells| read_pasted(inserted(numbers, &before, cells, &after)?)) {
                Ok(value) => binding.setter().emit(value),
                Err(reason) => binding.refuse(reason),
            }
        };
        let field = self.typed(
            FieldKind::Text,
            label,
            "",
            write_list(numbers, shown),
            placeholder,
            move |text| read(read_list(numbers, text)?),
        );
        html! { <div {onpaste}>{ field }</div> }
    }
}

impl Binding<Vec<Option<f64>>> {
    /// A field of numbers in which `?`, `NA` and the like are gaps.
    pub fn with_gaps(&self, label: &str, most: usize) -> Html {
        self.list_field(label, &self.value, "", Blanks::Gaps, move |values| {
            match values.len() > most {
                true => Err(words::too_many(most)),
                false => Ok(values),
            }
        })
    }
}

fn write_list(numbers: Numbers, values: &[Option<f64>]) -> String {
    let texts: Vec<String> = values
        .iter()
        .map(|value| value.map_or("?".to_owned(), |value| numbers.exact(value)))
        .collect();
    texts.join(" ")
}

fn read_entry(numbers: Numbers, entry: &str) -> Result<Option<f64>, String> {
    match Token::read(entry) {
        Token::Unknown => Ok(None),
        _ => numbers.read(entry.trim().trim_end_matches('%')),
    }
}

/// Spaces, semicolons and commas all separate numbers, but beside other entries one comma inside an entry is its decimal mark.
fn read_list(numbers: Numbers, text: &str) -> Result<Vec<Option<f64>>, String> {
    let words = text
        .split([' ', ';', '\t', '\n'])
        .map(|word| word.trim_end_matches(','));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let entries: Vec<&str> = match words[..] {
        [only] if only.matches(',').count() > 1 || (only.contains(',') && only.contains('.')) => {
            only.split(',').collect()
        }
        [only] if only.contains(',') && numbers.0 == Decimal::Point => {
            return Err(words::one_or_two(only));
        }
        _ => words,
    };
    if entries.len() > MOST_NUMBERS {
        return Err(words::too_many_numbers().to_owned());
    }
    entries
        .into_iter()
        .map(|entry| read_entry(numbers, entry))
        .collect()
}

/// Pasted cells between the typed entries on either side of the caret.
fn inserted(
    numbers: Numbers,
    before: &str,
    cells: Vec<Option<f64>>,
    after: &str,
) -> Result<Vec<Option<f64>>, String> {
    let values = [
        read_list(numbers, before)?,
        cells,
        read_list(numbers, after)?,
    ]
    .concat();
    match values.len() > MOST_NUMBERS {
        true => Err(words::too_many_numbers().to_owned()),
        false => Ok(values),
    }
}

/// One row or column from a spreadsheet, in which each cell is one number. `None` for text of a single cell.
fn pasted_cells(
    numbers: Numbers,
    text: &str,
    blanks: Blanks,
) -> Result<Option<Vec<Option<f64>>>, String> {
    let text = text.trim_end_matches(['\r', '\n']);
    match (text.contains('\n'), text.contains('\t')) {
        (false, false) => Ok(None),
        (true, true) => Err(words::one_column().to_owned()),
        _ => text
            .split(['\n', '\t'])
            .filter(|cell| blanks == Blanks::Gaps || !cell.trim().is_empty())
            .map(|cell| read_entry(numbers, cell))
            .collect::<Result<_, _>>()
            .map(Some),
    }
}

impl<T: Clone + 'static> Binding<Vec<T>> {
    /// Adds an entry, unless there are `most` already.
    pub fn with(&self, entry: T, most: usize) -> Option<Click> {
        (self.value.len() < most)
            .then(|| self.set_to(self.value.iter().cloned().chain([entry]).collect()))
    }

    /// Removes an entry, unless it is the only one.
    pub fn without(&self, index: usize) -> Option<Click> {
        (self.value.len() > 1)
            .then(|| self.set_to([&self.value[..index], &self.value[index + 1..]].concat()))
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, Binding<T>)> {
        self.value.iter().enumerate().map(|(index, value)| {
            (
                index,
                self.part(value.clone(), move |list, value| list[index] = value),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_list_is_read_as_it_is_meant_or_is_asked_about() {
        let read = |text| read_list(Numbers::default(), text);
        assert_eq!(read("1,5 2,5; ?"), Ok(vec![Some(1.5), Some(2.5), None]));
        assert_eq!(read("85, 15%"), Ok(vec![Some(85.0), Some(15.0)]));
        assert_eq!(read("0.7,0.3"), Ok(vec![Some(0.7), Some(0.3)]));
        assert_eq!(
            read("85,15"),
            Err("“85,15” could be one number or two. Enter 85.15 or 85 15.".to_owned())
        );
    }

    #[test]
    fn each_pasted_cell_is_one_number_and_two_columns_are_refused() {
        let read = |text| pasted_cells(Numbers::default(), text, Blanks::Gaps);
        assert_eq!(
            read("12 400\r\n\r\n9\r\n"),
            Ok(Some(vec![Some(12_400.0), None, Some(9.0)]))
        );
        assert_eq!(read("1\t2\n3\t4"), Err(words::one_column().to_owned()));
    }

    #[test]
    fn pasted_cells_go_in_at_the_caret_as_the_numbers_that_they_were_read_as() {
        let (numbers, cells) = (Numbers(Decimal::Comma), vec![Some(1.125), None]);
        assert_eq!(
            inserted(numbers, "7 0,5 ", cells, " 9"),
            Ok(vec![Some(7.0), Some(0.5), Some(1.125), None, Some(9.0)])
        );
        assert!(inserted(numbers, "1", vec![None; MOST_NUMBERS], "").is_err());
    }

    #[test]
    fn empty_rows_are_passed_over_in_a_list_that_has_no_gaps() {
        assert_eq!(
            pasted_cells(Numbers::default(), "8,5\r\n\r\n20", Blanks::Nothing),
            Ok(Some(vec![Some(8.5), Some(20.0)]))
        );
    }
}
