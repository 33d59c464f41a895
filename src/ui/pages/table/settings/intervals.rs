//! The fields for a cue's must and for its sweet spot.

use crate::model::table::Interval;
use crate::sheet::SheetCue;
use crate::ui::kit::{Binding, NumberField, part};
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn must(cue: &Binding<SheetCue>, context: &str) -> Vec<Html> {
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
        labels => ends(&must, labels, words::MUST_ENDS, context),
    }
}

pub fn sweet_spot(cue: &Binding<SheetCue>) -> Vec<Html> {
    ends(
        &part!(cue, ideal),
        cue.value.labels(),
        words::SWEET_SPOT_ENDS,
        "",
    )
}

fn ends(
    interval: &Binding<Option<Interval>>,
    labels: Option<&[String]>,
    names: [&str; 2],
    context: &str,
) -> Vec<Html> {
    let whole = interval.checked_part(
        interval.value.unwrap_or_default(),
        |interval, ends: Interval| {
            *interval = Some(ends).filter(|&ends| ends != Interval::EVERYTHING);
            if ends.low() > ends.high() {
                Err(words::ENDS_ARE_CROSSED.to_owned())
            } else {
                Ok(())
            }
        },
    );
    let field = |(end, name): (Binding<Option<f64>>, &str)| match labels {
        None => end.number(NumberField::signed(name).about(context).or(words::ANY)),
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
