//! What every report on a class is drawn with: tallies, and the spread of numbers.

use super::{PageContext, row, words};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Bar, Colour, Figure, Pen, bar_chart};
use crate::ui::state::Class;
use std::collections::BTreeMap;
use yew::prelude::*;

/// Answers this close together, as a share of the axis, are drawn in one pile.
const PILE: f64 = 1.0 / 50.0;
const GUESSES_SHOWN: usize = 8;

impl PageContext {
    /// A bar for each name, by how many of `all` it has.
    pub fn tally(&self, title: &str, counts: &[(String, usize)], all: usize) -> Html {
        self.coloured_tally(title, counts, all, &Colour::of_series)
    }

    /// The same, with each bar's `colour` by its place.
    pub fn coloured_tally(
        &self,
        title: &str,
        counts: &[(String, usize)],
        all: usize,
        colour: &dyn Fn(usize) -> Colour,
    ) -> Html {
        let bar = |(index, (name, count)): (usize, &(String, usize))| Bar {
            name: name.clone(),
            length: *count as f64 / all.max(1) as f64,
            figure: count.to_string(),
            colour: colour(index),
        };
        let picture = bar_chart(
            title,
            self.chart_width(),
            &counts.iter().enumerate().map(bar).collect::<Vec<_>>(),
        );
        let rows = counts
            .iter()
            .map(|(name, count)| row![name.as_str(), *count]);
        self.figure(
            title,
            Figure {
                picture,
                rows: [row![title, words::students()]]
                    .into_iter()
                    .chain(rows)
                    .collect(),
            },
        )
    }

    /// The commonest guesses.
    pub fn guesses(&self, class: &Class) -> Vec<Html> {
        let mut counts: Vec<(String, usize)> = Vec::new();
        for guess in class
            .counted()
            .filter_map(|(_, student)| student.attempt.guess())
            .filter(|guess| !guess.is_empty())
        {
            match counts
                .iter_mut()
                .find(|(other, _)| other.to_lowercase() == guess.to_lowercase())
            {
                Some((_, count)) => *count += 1,
                None => counts.push((guess.to_owned(), 1)),
            }
        }
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let all = counts.iter().map(|(_, count)| count).sum();
        let leaders: Vec<String> = counts
            .iter()
            .filter(|other| other.1 == counts[0].1)
            .map(|(guess, _)| crate::ui::words::quoted(guess))
            .collect();
        match counts.first() {
            None => vec![self.finding(words::no_answers())],
            Some((_, most)) => vec![
                self.finding(&words::commonest_guess(&leaders, *most, all)),
                self.tally(
                    words::guesses(),
                    &counts[..counts.len().min(GUESSES_SHOWN)],
                    all,
                ),
            ],
        }
    }
}

/// Of values that are in order.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let place = share * (values.len() - 1) as f64;
    values[place.floor() as usize]
        + place.fract() * (values[place.ceil() as usize] - values[place.floor() as usize])
}

pub fn in_order(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

/// A dot for each answer. The axis suits `all` of the class, and a wild answer stands at its end.
pub fn spread(
    context: &PageContext,
    [title, label]: [&str; 2],
    colour: Colour,
    [values, all]: [&[f64]; 2],
    answer: Option<f64>,
) -> Html {
    let (lower, upper) = (quantile(all, 0.25), quantile(all, 0.75));
    let reach = 3.0 * (upper - lower).max(0.25 * upper.abs());
    let (low, high) = (
        all[0].max(lower - reach),
        all[all.len() - 1].min(upper + reach),
    );
    let axis = Axis::around(label, [low, high].into_iter().chain(answer));
    let mut piles: BTreeMap<usize, usize> = BTreeMap::new();
    let dot = |value: &f64| {
        let pile = (axis.place(*value) / PILE).round();
        let height = piles.entry(pile as usize).or_default();
        *height += 1;
        (axis.value_at(pile * PILE), *height as f64)
    };
    let dots: Vec<(f64, f64)> = values.iter().map(dot).collect();
    let tallest = piles.into_values().max().unwrap_or(0).max(3) + 1;
    let mut plot = context.plot(
        title,
        axis,
        Axis::new(words::students(), 0.0, tallest as f64).whole(),
    );
    plot.dots(Pen::new("", colour), dots);
    plot.vertical(words::median(), quantile(values, 0.5));
    if let Some(answer) = answer {
        plot.vertical(words::model(), answer);
    }
    let rows = values
        .iter()
        .map(|value| vec![Datum::Number(*value)])
        .collect();
    context.figure(title, plot.finish_with(&[label], rows))
}
