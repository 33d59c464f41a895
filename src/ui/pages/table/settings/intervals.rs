//! The fields for a cue's must and for its sweet spot.

use crate::import::{Number, leading_numbers};
use crate::model::table::Interval;
use crate::ui::controls::FieldKind;
use crate::ui::kit::{Binding, part};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn must(view: &TableView, index: usize, context: &str) -> Vec<Html> {
    let cue = view.actions.bind_cue(index);
    let must = part!(cue, must);
    match cue.value.labels() {
        Some([first, second]) => {
            let only = |word: f64| Some(Interval::new(word, word));
            let allowed: Vec<f64> = [0.0, 1.0]
                .into_iter()
                .filter(|&word| must.value.is_none_or(|must| must.contains(word)))
                .collect();
            let chosen = must.part(
                if let [word] = allowed[..] {
                    only(word)
                } else {
                    None
                },
                |must, chosen| *must = chosen,
            );
            vec![chosen.choice_about(
                words::MUST_BE,
                context,
                &[None, only(1.0), only(0.0)],
                &[words::EITHER, second, first],
            )]
        }
        _ => ends(view, index, &must, words::MUST_ENDS, context),
    }
}

pub fn sweet_spot(view: &TableView, index: usize) -> Vec<Html> {
    let cue = view.actions.bind_cue(index);
    ends(view, index, &part!(cue, ideal), words::SWEET_SPOT_ENDS, "")
}

/// A field for one of a cue's values. It takes what a cell would, such as a date or an amount in another unit.
pub fn value_field(
    view: &TableView,
    index: usize,
    value: &Binding<Option<f64>>,
    [label, context, placeholder]: [&str; 3],
) -> Html {
    let (sheet, numbers) = (view.analysis.sheet.clone(), view.analysis.numbers());
    let is_date = sheet.cues[index].spell(0.0).is_some();
    let shown = (value.value).map_or(String::new(), |value| sheet.value_text(index, value));
    let kind = if is_date {
        FieldKind::Text
    } else {
        FieldKind::Signed
    };
    value.typed(kind, label, context, shown, placeholder, move |text| {
        let has_unit =
            text.contains(|letter: char| !letter.is_ascii_digit() && !" .,+-−".contains(letter));
        match sheet.value_of(index, text) {
            _ if text.is_empty() => Ok(None),
            found if is_date => (found.filter(|_| numbers.read(text).is_err()).map(Some))
                .ok_or_else(|| words::NEEDS_A_DATE.to_owned()),
            Some(value) if has_unit && !leading_numbers(text).iter().any(Number::is_ambiguous) => {
                Ok(Some(value))
            }
            _ => numbers.read(text),
        }
    })
}

fn ends(
    view: &TableView,
    index: usize,
    interval: &Binding<Option<Interval>>,
    names: [&str; 2],
    context: &str,
) -> Vec<Html> {
    let whole = whole(interval);
    let field = |(end, name): (Binding<Option<f64>>, &str)| match view.analysis.sheet.cues[index]
        .labels()
    {
        None => value_field(view, index, &end, [name, context, words::ANY]),
        Some(labels) => {
            let listed = labels
                .iter()
                .enumerate()
                .map(|(index, word)| (Some(index as f64), word.as_str()));
            end.select_listed(name, [(None, words::ANY)].into_iter().chain(listed))
        }
    };
    [part!(whole, min), part!(whole, max)]
        .into_iter()
        .zip(names)
        .map(field)
        .collect()
}

/// An interval with no ends stands for none.
pub fn whole(interval: &Binding<Option<Interval>>) -> Binding<Interval> {
    interval.checked_part(
        interval.value.unwrap_or_default(),
        |interval, ends: Interval| {
            *interval = Some(ends).filter(|&ends| ends != Interval::EVERYTHING);
            if ends.low() > ends.high() {
                Err(words::ENDS_ARE_CROSSED.to_owned())
            } else {
                Ok(())
            }
        },
    )
}
