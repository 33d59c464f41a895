//! The reader spreads the known values, and sees what that does to a heuristic and to weighted additive.

use super::{Studies, words};
use crate::api::{StudyRequest, score_spreads};
use crate::model::strategy::Estimates;
use crate::model::study::{Mask, Measure, Scoring, SpreadScore, StrategyName};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Bar, Colour, Figure, Pen, bar_chart};
use crate::ui::controls::{group, tag};
use crate::ui::format::whole_percent;
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, Layout, PageView, bind, part, row, sentences};
use crate::ui::pages::words as shared;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use yew::prelude::*;

const CUES: usize = 4;

/// Known cells, option imbalance and cue balance.
type Spread = (usize, usize, usize);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Pattern {
    /// A row for each option.
    known: [[bool; CUES]; 2],
    /// Take-the-best counts an unknown as average, and not as "not good".
    is_unknown_average: bool,
}

impl Default for Pattern {
    fn default() -> Self {
        Self {
            known: [[true; CUES], [false; CUES]],
            is_unknown_average: false,
        }
    }
}

impl Pattern {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    fn spread(self) -> Spread {
        let bits = self
            .known
            .iter()
            .flatten()
            .rev()
            .fold(0, |bits, &is_known| bits << 1 | usize::from(is_known));
        Mask::of_pair(CUES, bits).spread()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Chooser {
    WeightedAdditive,
    TakeTheBest,
    /// Only the tables in which take-the-best finds a reason are counted.
    WithoutGuesses,
}

impl Chooser {
    fn colour(self) -> Colour {
        match self {
            Self::WeightedAdditive => Colour::Blue,
            Self::TakeTheBest => Colour::Pink,
            Self::WithoutGuesses => Colour::Purple,
        }
    }
}

/// Every spread's accuracy, for each chooser and each way of counting an unknown.
struct Scores(Vec<(Chooser, bool, Vec<SpreadScore>)>);

impl Scores {
    fn count() -> Self {
        let score = |chooser: Chooser, is_unknown_average: bool| {
            let (strategy, scoring) = match chooser {
                Chooser::WeightedAdditive => (StrategyName::Wadd, Scoring::All),
                Chooser::TakeTheBest => (StrategyName::TakeTheBest, Scoring::All),
                Chooser::WithoutGuesses => (StrategyName::TakeTheBest, Scoring::Decided),
            };
            let estimates = is_unknown_average.then_some(Estimates::Average);
            let study = StudyRequest {
                strategy,
                scoring,
                estimates,
                ..StudyRequest::default()
            };
            (
                chooser,
                is_unknown_average,
                score_spreads(&study)
                    .expect("Study 1 can be counted")
                    .spreads,
            )
        };
        Self(
            words::CHOOSERS
                .values
                .iter()
                .flat_map(|&chooser| [score(chooser, false), score(chooser, true)])
                .collect(),
        )
    }

    /// `None` where there are only guesses, and they are left out.
    fn at(&self, chooser: Chooser, is_unknown_average: bool, spread: Spread) -> Option<f64> {
        let (.., scores) = self
            .0
            .iter()
            .find(|own| (own.0, own.1) == (chooser, is_unknown_average))?;
        scores
            .iter()
            .find(|own| (own.known, own.option_imbalance, own.cue_balance) == spread)?
            .accuracy
    }

    fn of(&self, chooser: Chooser, pattern: Pattern) -> Option<f64> {
        self.at(chooser, pattern.is_unknown_average, pattern.spread())
    }
}

/// The pattern on show, and the one before it.
#[derive(Default)]
struct Seen(Cell<(Option<Pattern>, Option<Pattern>)>);

impl Seen {
    fn before(&self, pattern: Pattern) -> Option<Pattern> {
        let (last, _) = self.0.get();
        if last != Some(pattern) {
            self.0.set((Some(pattern), last));
        }
        self.0.get().1
    }
}

pub fn draw(view: &PageView<Studies>) -> Layout {
    let (pattern, scores) = (
        bind!(view, pattern),
        view.remembered(String::new(), Scores::count),
    );
    let before = view.local::<Seen>().before(pattern.value);
    let [by_imbalance, by_balance] = super::MEASURES.map(|by| contrast(view, &scores, by));
    Layout {
        question: words::SPREAD_QUESTION.to_owned(),
        situation: words::SPREAD_SITUATION.to_owned(),
        suggestion: words::SPREAD_SUGGESTION,
        controls: vec![switches(&pattern)],
        more_controls: vec![part!(pattern, is_unknown_average).checkbox(words::UNKNOWN_IS_AVERAGE)],
        result: vec![
            bars(view, &scores, before),
            view.finding(&finding(&scores, pattern.value, before)),
            by_imbalance,
            view.more_results(vec![by_balance]),
        ],
        working: words::SPREAD_WORKING.map(|text| prose("", text)).to_vec(),
        source: words::ARTIFICIAL_SOURCE,
        ..Layout::default()
    }
}

fn switches(pattern: &Binding<Pattern>) -> Html {
    let switch = |option: usize, cue: usize| {
        let is_known = pattern.value.known[option][cue];
        let flip = pattern.part(is_known, move |pattern, is_known| {
            pattern.known[option][cue] = is_known
        });
        let name = crate::ui::words::cell(&words::cue(cue + 1), words::SPREAD_OPTIONS[option]);
        html! {
            <td>
                <button type="button" aria-label={name} aria-pressed={is_known.to_string()} onclick={flip.set_to(!is_known)}>
                    { words::KNOWN_SIGNS.of(is_known) }
                </button>
            </td>
        }
    };
    let row = |option: usize| html! { <tr><th scope="row">{ words::SPREAD_OPTIONS[option] }</th>{ for (0..CUES).map(|cue| switch(option, cue)) }</tr> };
    let (known, imbalance, balance) = pattern.value.spread();
    let table = html! {
        <table class="pattern" aria-label={words::KNOWN_VALUES}>
            <thead><tr><td />{ for (1..=CUES).map(|cue| tag("th", "", &words::cue(cue))) }</tr></thead>
            <tbody>{ for (0..2).map(row) }</tbody>
        </table>
    };
    group(
        "div",
        "stack",
        vec![
            table,
            prose("spread", &words::spread(known, imbalance, balance)),
        ],
    )
}

fn bars(view: &PageView<Studies>, scores: &Scores, before: Option<Pattern>) -> Html {
    let bar = |(chooser, name): (Chooser, &str)| {
        let now = scores.of(chooser, view.state.pattern);
        let was = before.and_then(|before| scores.of(chooser, before));
        Bar {
            name: name.to_owned(),
            length: now.unwrap_or(0.0),
            figure: words::accuracy(now.map(whole_percent), was.map(whole_percent)),
            colour: chooser.colour(),
        }
    };
    let bars: Vec<Bar> = words::CHOOSERS.iter().map(bar).collect();
    let rows = words::CHOOSERS.iter().map(|(chooser, name)| {
        row![
            name,
            scores
                .of(chooser, view.state.pattern)
                .map_or("–".into(), |accuracy| Datum::Share(accuracy, 1))
        ]
    });
    let figure = Figure {
        picture: bar_chart(words::BARS_TITLE, view.chart_width(), &bars),
        rows: [row![words::STRATEGY, shared::ACCURACY]]
            .into_iter()
            .chain(rows)
            .collect(),
    };
    view.figure(shared::ACCURACY, figure)
}

fn finding(scores: &Scores, pattern: Pattern, before: Option<Pattern>) -> String {
    let (known, imbalance, balance) = pattern.spread();
    let accuracy = |pattern| scores.of(Chooser::TakeTheBest, pattern).map(whole_percent);
    let was_helped = before.is_some_and(|before| {
        before.is_unknown_average == pattern.is_unknown_average
            && before.spread().0 == known + 1
            && accuracy(before) < accuracy(pattern)
    });
    let [first, second] = pattern
        .known
        .map(|row| row.iter().filter(|&&is_known| is_known).count());
    let reason = match (imbalance, balance) {
        _ if known == 0 => words::NOTHING_KNOWN.to_owned(),
        (0, 0) => words::NO_SHARED_CUE.to_owned(),
        (0, _) => words::EVEN.to_owned(),
        _ if pattern.is_unknown_average => words::FAIR_TO_UNKNOWNS.to_owned(),
        _ => words::favoured(words::SPREAD_OPTIONS[usize::from(second > first)]),
    };
    sentences![was_helped.then_some(words::SETTING_ASIDE_HELPED), reason]
}

/// Half of the values are known throughout, and only one measure changes.
fn contrast(view: &PageView<Studies>, scores: &Scores, by: Measure) -> Html {
    let is_unknown_average = view.state.pattern.is_unknown_average;
    let (levels, title, rival) = match by {
        Measure::OptionImbalance => (
            [0, 2, 4],
            words::IMBALANCE_TITLES.of(is_unknown_average),
            Chooser::TakeTheBest,
        ),
        Measure::CueBalance => ([0, 1, 2], words::BALANCE_TITLE, Chooser::WithoutGuesses),
    };
    let x = Axis::new(shared::measure(by), 0.0, levels[2] as f64).whole();
    let mut plot = view.plot(title, x, Axis::new(shared::ACCURACY, 0.5, 0.85).shares());
    for chooser in [Chooser::WeightedAdditive, rival] {
        let points = levels.into_iter().filter_map(|level| {
            let spread = if by == Measure::OptionImbalance {
                (CUES, level, 0)
            } else {
                (CUES, 0, level)
            };
            Some((
                level as f64,
                scores.at(chooser, is_unknown_average, spread)?,
            ))
        });
        let pen = Pen::new(words::CHOOSERS.of(chooser), chooser.colour());
        plot.line(pen.clone(), points.clone()).dots(pen, points);
    }
    view.figure(shared::measure(by), plot.finish())
}
