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
use yew::prelude::*;

const CUES: usize = 4;

/// A row for each option.
type Known = [[bool; CUES]; 2];

/// Known cells, option imbalance and cue balance.
type Spread = (usize, usize, usize);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Pattern {
    known: Known,
    /// What was known before the reader's first change.
    at_first: Option<Known>,
    /// Take-the-best counts an unknown as average, and not as "not good".
    is_unknown_average: bool,
}

impl Default for Pattern {
    fn default() -> Self {
        Self {
            known: [[true; CUES], [false; CUES]],
            at_first: None,
            is_unknown_average: false,
        }
    }
}

impl Pattern {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    fn first(self) -> Self {
        Self {
            known: self.at_first.unwrap_or(self.known),
            ..self
        }
    }

    fn set(&mut self, option: usize, cue: usize, is_known: bool) {
        let first = self.first().known;
        self.known[option][cue] = is_known;
        self.at_first = Some(first).filter(|&first| first != self.known);
    }

    /// Whether values have been hidden, and none shown.
    fn has_only_set_aside(self) -> bool {
        let mut pairs = self
            .known
            .into_iter()
            .flatten()
            .zip(self.first().known.into_iter().flatten());
        self.at_first.is_some() && pairs.all(|(now, at_first)| at_first || !now)
    }

    fn spread(self) -> Spread {
        Mask::of_known_pair(CUES, self.known.into_iter().flatten()).spread()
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

pub fn draw(view: &PageView<Studies>) -> Layout {
    let (pattern, scores) = (
        bind!(view, pattern),
        view.remembered(String::new(), Scores::count),
    );

    let mut measures = super::MEASURES;
    // A pattern that starts out even is about the other measure.
    if let (_, 0, _) = pattern.value.first().spread() {
        measures.reverse();
    }
    let [main, other] = measures.map(|by| contrast(view, &scores, by));
    Layout {
        question: words::spread_question().to_owned(),
        situation: words::spread_situation().to_owned(),
        suggestion: words::spread_suggestion(),
        controls: vec![switches(&pattern)],
        more_controls: vec![
            part!(pattern, is_unknown_average).checkbox(words::unknown_is_average()),
        ],
        result: vec![
            bars(view, &scores),
            view.finding(&finding(&scores, pattern.value)),
            tag("p", "muted", words::last_bar()),
            main,
            view.more_results(vec![other]),
        ],
        working: words::spread_working().map(|text| prose("", text)).to_vec(),
        source: words::artificial_source(),
        ..Layout::default()
    }
}

fn switches(pattern: &Binding<Pattern>) -> Html {
    let switch = |option: usize, cue: usize| {
        let is_known = pattern.value.known[option][cue];
        let flip = pattern.part(is_known, move |pattern, is_known| {
            pattern.set(option, cue, is_known)
        });
        let name = crate::ui::words::cell(words::cue(cue + 1), words::spread_options()[option]);
        html! {
            <td>
                <button type="button" aria-label={name} aria-pressed={is_known.to_string()} onclick={flip.set_to(!is_known)}>
                    { words::KNOWN_SIGNS.of(is_known) }
                </button>
            </td>
        }
    };
    let row = |option: usize| html! { <tr><th scope="row">{ words::spread_options()[option] }</th>{ for (0..CUES).map(|cue| switch(option, cue)) }</tr> };
    let (known, imbalance, balance) = pattern.value.spread();
    let table = html! {
        <table class="pattern" aria-label={words::known_values()}>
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

fn bars(view: &PageView<Studies>, scores: &Scores) -> Html {
    let bar = |(chooser, name): (Chooser, &str)| {
        let now = scores.of(chooser, view.state.pattern);
        let at_first = scores.of(chooser, view.state.pattern.first());
        Bar {
            name: name.to_owned(),
            length: now.unwrap_or(0.0),
            figure: words::accuracy(now.map(whole_percent), at_first.map(whole_percent)),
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
        picture: bar_chart(words::bars_title(), view.chart_width(), &bars),
        rows: [row![words::strategy(), shared::accuracy()]]
            .into_iter()
            .chain(rows)
            .collect(),
    };
    view.figure(shared::accuracy(), figure)
}

fn finding(scores: &Scores, pattern: Pattern) -> String {
    let (known, imbalance, balance) = pattern.spread();
    let accuracy = |pattern| scores.of(Chooser::TakeTheBest, pattern).map(whole_percent);
    let was_helped = pattern.has_only_set_aside() && accuracy(pattern.first()) < accuracy(pattern);
    let [first, second] = pattern
        .known
        .map(|row| row.iter().filter(|&&is_known| is_known).count());
    let reason = match (imbalance, balance) {
        _ if known == 0 => words::nothing_known().to_owned(),
        (0, 0) => words::no_shared_cue().to_owned(),
        (0, _) => words::even().to_owned(),
        _ if pattern.is_unknown_average => words::fair_to_unknowns().to_owned(),
        _ => words::favoured(words::spread_options()[usize::from(second > first)]),
    };
    sentences![was_helped.then_some(words::setting_aside_helped()), reason]
}

/// Half of the values are known throughout, and only one measure changes.
fn contrast(view: &PageView<Studies>, scores: &Scores, by: Measure) -> Html {
    let is_unknown_average = view.state.pattern.is_unknown_average;
    let (levels, title) = match by {
        Measure::OptionImbalance => ([0, 2, 4], words::IMBALANCE_TITLES.of(is_unknown_average)),
        Measure::CueBalance => ([0, 1, 2], words::BALANCE_TITLES.of(is_unknown_average)),
    };
    let x = Axis::new(shared::measure(by), 0.0, levels[2] as f64).whole();
    let mut plot = view.plot(title, x, Axis::new(shared::accuracy(), 0.5, 0.85).shares());
    for chooser in [Chooser::WeightedAdditive, Chooser::TakeTheBest] {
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
