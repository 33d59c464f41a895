//! The fields for a cue's must and for its sweet spot.

use crate::import::{Number, leading_numbers};
use crate::model::table::{Direction, Interval};
use crate::sheet::is_formula;
use crate::ui::controls::FieldKind;
use crate::ui::kit::{Binding, part};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{hints, settings as words};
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
                words::must_be(),
                context,
                &[None, only(1.0), only(0.0)],
                &[words::either(), second, first],
            )]
        }
        _ => ends(view, index, &must, words::must_ends(), context),
    }
}

/// The end of a must that keeps the bad values out.
pub fn worse_end(must: &mut Interval, direction: Direction) -> &mut Option<f64> {
    match direction {
        Direction::Higher => &mut must.min,
        Direction::Lower => &mut must.max,
    }
}

/// Of the fields for both ends of a must, the one for its worse end, and the other only if it is in use.
pub fn ends_in_use(fields: Vec<Html>, must: Option<Interval>, direction: Direction) -> Vec<Html> {
    let must = must.unwrap_or_default();
    let is_used = [(must.min, Direction::Higher), (must.max, Direction::Lower)]
        .map(|(end, own)| end.is_some() || own == direction);
    let is_a_choice = fields.len() == 1;
    (fields.into_iter().zip(is_used))
        .filter_map(|(field, is_used)| (is_used || is_a_choice).then_some(field))
        .collect()
}

pub fn limit(view: &TableView, index: usize, context: &str) -> Vec<Html> {
    let cue = &view.analysis.sheet.cues[index];
    match cue.is_unordered() {
        true => Vec::new(),
        false => ends_in_use(
            must(view, index, context),
            cue.must,
            view.analysis.table.cues()[index].direction,
        ),
    }
}

/// A sweet spot that goes on for ever at its better end. Any other is set in the cue's dialog.
pub fn enough(view: &TableView, index: usize, context: &str) -> Option<Html> {
    let (cue, direction) = (
        view.actions.bind_cue(index),
        view.analysis.table.cues()[index].direction,
    );
    let mut ideal = cue.value.ideal.unwrap_or_default();
    let end = worse_end(&mut ideal, direction).take();
    let has_direction = cue.value.direction.is_some() || !cue.value.is_direction_guessed;
    (ideal.if_any().is_none() && cue.value.holds_numbers() && has_direction).then_some(())?;
    let end = cue.part(end, move |cue, end| {
        let mut ideal = Interval::EVERYTHING;
        *worse_end(&mut ideal, direction) = end;
        cue.ideal = ideal.if_any();
    });
    Some(value_field(
        view.analysis,
        index,
        &end,
        [words::enough(), context, ""],
    ))
}

pub fn sweet_spot(view: &TableView, index: usize) -> Vec<Html> {
    let cue = view.actions.bind_cue(index);
    ends(
        view,
        index,
        &part!(cue, ideal),
        words::sweet_spot_ends(),
        "",
    )
}

/// A field for one of a cue's values. It takes what a cell would, such as a date or an amount in another unit.
pub fn value_field(
    analysis: &Analysis,
    index: usize,
    value: &Binding<Option<f64>>,
    [label, context, placeholder]: [&str; 3],
) -> Html {
    let (sheet, numbers) = (analysis.sheet.clone(), analysis.numbers());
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
            _ if is_formula(text) => ((typing().calculate)(&sheet, index, text).map(Some))
                .map_err(|fault| hints::bad_formula(&fault)),
            found if is_date => (found.filter(|_| numbers.read(text).is_err()).map(Some))
                .ok_or_else(|| words::needs_a_date().to_owned()),
            Some(value) if has_unit && !leading_numbers(text).iter().any(Number::is_ambiguous) => {
                Ok(Some(value))
            }
            _ => numbers.read(text),
        }
    })
}

/// The same, or a list for a cue of words.
pub fn any_value(
    analysis: &Analysis,
    index: usize,
    value: &Binding<Option<f64>>,
    texts: [&str; 3],
) -> Html {
    let Some(labels) = analysis.sheet.cues[index].labels() else {
        return value_field(analysis, index, value, texts);
    };
    let listed =
        (labels.iter().enumerate()).map(|(index, word)| (Some(index as f64), word.as_str()));
    let label = match texts {
        [label, "", _] => label.to_owned(),
        [label, context, _] => words::label_in_context(label, context),
    };
    value.select_listed(&label, [(None, texts[2])].into_iter().chain(listed))
}

fn ends(
    view: &TableView,
    index: usize,
    interval: &Binding<Option<Interval>>,
    names: [&str; 2],
    context: &str,
) -> Vec<Html> {
    let whole = whole(interval);
    let field = |(end, name): (Binding<Option<f64>>, &str)| {
        any_value(view.analysis, index, &end, [name, context, words::any()])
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
            *interval = ends.if_any();
            if ends.low() > ends.high() {
                Err(words::ends_are_crossed().to_owned())
            } else {
                Ok(())
            }
        },
    )
}
