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

/// Each value's pile, and its height in it. The piles are evenly spaced, and one stands exactly at `origin`.
fn piled(values: &[f64], origin: f64, [low, high]: [f64; 2]) -> Vec<(f64, f64)> {
    let width = PILE * (high - low);
    let mut heights: BTreeMap<i64, f64> = BTreeMap::new();
    let dot = |value: &f64| {
        let pile = ((value.max(low).min(high) - origin) / width).round();
        let height = heights.entry(pile as i64).or_default();
        *height += 1.0;
        ((origin + pile * width).max(low).min(high), *height)
    };
    values.iter().map(dot).collect()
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
    let median = quantile(values, 0.5);
    let dots = piled(values, answer.unwrap_or(median), [axis.low, axis.high]);
    let tallest = dots.iter().map(|dot| dot.1).fold(3.0, f64::max) + 1.0;
    let mut plot = context.plot(
        title,
        axis,
        Axis::new(words::students(), 0.0, tallest).whole(),
    );
    plot.dots(Pen::new("", colour), dots);
    plot.vertical(words::median(), median);
    if let Some(answer) = answer {
        plot.vertical(words::model(), answer);
    }
    let rows = values
        .iter()
        .map(|value| vec![Datum::Number(*value)])
        .collect();
    context.figure(title, plot.finish_with(&[label], rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_answers_stand_on_the_key_and_a_wild_one_at_the_end() {
        assert_eq!(
            piled(&[3748.5, 3748.5, 3850.0, 1e9], 3748.5, [1000.0, 6000.0]),
            [(3748.5, 1.0), (3748.5, 2.0), (3848.5, 1.0), (6000.0, 1.0)]
        );
    }
}
