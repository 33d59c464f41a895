//! Everyday predictions: how long something will last, from how long it has lasted.

mod picture;
mod words;

use super::problem;
use crate::document::PageId;
use crate::json::to_json;
use crate::model::bayes::{TotalPrior, predict};
use crate::model::numeric::{highest, lowest};
use crate::ui::format::{Numbers, round};
use crate::ui::glossary::prose;
use crate::ui::kit::{
    Asks, Binding, FirstAnswer, FirstQuestion, Layout, Model, PageView, Reporter, Span, bind, page,
    refused, report, sentences,
};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use yew::Html;

pub static PAGE: Page = page::<Prediction>(examples!["life-spans", "film-takings", "own-totals"]);
pub const REPORT: Reporter = report::<Prediction>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Topic {
    #[default]
    Lives,
    Films,
    Reigns,
    Own,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Prediction {
    topic: Topic,
    prior: TotalPrior,
    observed: f64,
    first: FirstAnswer,
    /// The work on the other topics.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<Prediction>,
}

impl Default for Prediction {
    fn default() -> Self {
        Self::of(Topic::Lives)
    }
}

impl Prediction {
    fn of(topic: Topic) -> Self {
        let (prior, observed) = match topic {
            Topic::Lives => (
                TotalPrior::Normal {
                    mean: 75.0,
                    sd: 16.0,
                },
                61.0,
            ),
            Topic::Films => (TotalPrior::PowerLaw { exponent: 1.2 }, 40.0),
            Topic::Reigns => (TotalPrior::Erlang { scale: 9.0 }, 11.0),
            Topic::Own => (
                TotalPrior::Samples {
                    values: vec![
                        2.0, 3.0, 3.0, 4.0, 5.0, 5.0, 6.0, 8.0, 9.0, 12.0, 15.0, 18.0, 25.0, 40.0,
                    ],
                },
                7.0,
            ),
        };
        Self {
            topic,
            prior,
            observed,
            first: FirstAnswer::default(),
            others: Vec::new(),
        }
    }

    fn turn_to(&mut self, topic: Topic) {
        let mut others = std::mem::take(&mut self.others);
        others.push(self.clone());
        let place = others.iter().rposition(|other| other.topic == topic);
        let chosen = place.map_or_else(|| Self::of(topic), |place| others.remove(place));
        *self = Self { others, ..chosen };
    }

    /// What to change, if the known totals give no prediction.
    fn remedy(&self, numbers: Numbers) -> Option<String> {
        let TotalPrior::Samples { values } = &self.prior else {
            return None;
        };
        let (smallest, largest) = (lowest(values), highest(values));
        if values.is_empty() {
            Some(words::no_totals().to_owned())
        } else if smallest <= 0.0 {
            Some(words::bad_total(numbers.shown(smallest)))
        } else {
            (self.observed > largest).then(|| {
                words::past_every_total(numbers.shown(self.observed), numbers.shown(largest))
            })
        }
    }

    /// The five points at which the student predicts, and the end of the axes.
    fn scale(&self) -> ([f64; 5], f64) {
        match (&self.prior, self.topic) {
            (TotalPrior::Samples { values }, _) => {
                let largest = highest(values).clamp(1e-40, 1e40);
                (
                    [0.05, 0.1, 0.2, 0.4, 0.7].map(|share| round(share * largest)),
                    1.1 * largest,
                )
            }
            (_, Topic::Films) => ([1.0, 6.0, 10.0, 40.0, 100.0], 250.0),
            (_, Topic::Reigns) => ([1.0, 3.0, 7.0, 11.0, 23.0], 60.0),
            _ => ([18.0, 39.0, 61.0, 83.0, 96.0], 130.0),
        }
    }
}

impl Asks for Prediction {
    fn first_question(&self) -> Option<FirstQuestion> {
        let label = |probe| words::probe(self.topic, Numbers::default().shown(probe));
        (self.topic != Topic::Own).then(|| FirstQuestion {
            number: self.topic as usize,
            labels: self.scale().0.map(label).to_vec(),
        })
    }

    fn first_answer(&mut self) -> Option<&mut FirstAnswer> {
        Some(&mut self.first)
    }

    fn model_answers(&self) -> Vec<Option<f64>> {
        self.scale()
            .0
            .map(|probe| predict(&self.prior, probe).ok())
            .to_vec()
    }
}

impl Model for Prediction {
    const ABOUT: About = About {
        id: PageId::Prediction,
        title: words::page_title,
        question: words::page_question,
        group: Group::JudgeYourself,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn subject(&self) -> String {
        match &self.prior {
            TotalPrior::Samples { values } => to_json(values),
            _ => to_json(&self.topic),
        }
    }

    fn draw(view: &PageView<Self>) -> Layout {
        let (state, numbers, topic) = (&view.state, view.numbers, view.state.topic);
        let (probes, end) = state.scale();
        let observed = bind!(view, observed);
        let result = predict(&state.prior, state.observed).map_or_else(
            |error| {
                state
                    .remedy(numbers)
                    .map_or_else(|| refused(&error), |remedy| problem(&remedy))
            },
            |median| {
                let rule = match state.prior {
                    TotalPrior::Normal { .. } => words::normal_rule().to_owned(),
                    TotalPrior::PowerLaw { .. } => {
                        words::power_rule(numbers.rounded(median / state.observed))
                    }
                    TotalPrior::Erlang { .. } => {
                        words::erlang_rule(numbers.rounded(median - state.observed))
                    }
                    TotalPrior::Samples { .. } => words::samples_rule().to_owned(),
                };
                vec![
                    view.finding(&sentences![
                        words::finding(
                            topic,
                            numbers.shown(state.observed),
                            numbers.rounded(median)
                        ),
                        rule
                    ]),
                    picture::prior(view, &observed, median, end),
                    view.more_results(vec![picture::predictions(view, median, probes, end)]),
                ]
            },
        );
        let step = crate::model::numeric::round_step(end / 100.0);
        let topics = view.bind(state.topic, Self::turn_to);
        let layout = Layout {
            parts: topics.parts(&words::TOPICS),
            question: words::QUESTIONS.of(topic).to_owned(),
            situation: words::situation().to_owned(),
            suggestion: words::suggestion(),
            result,
            controls: vec![
                observed.slider(words::so_far(topic), Span(step, round(0.9 * end), step)),
            ],
            more_controls: vec![view.eager_fold_held_open(
                words::the_prior(),
                topic == Topic::Own,
                parameters(&bind!(view, prior)),
            )],
            working: vec![prose("", words::working())],
            source: words::source(),
            ..Layout::default()
        };
        if state.topic == Topic::Own {
            return layout;
        }
        bind!(view, first).before(
            view,
            &probes.map(|probe| (words::probe(topic, numbers.shown(probe)), probe..=1e6)),
            layout,
        )
    }

    fn for_class(self) -> Self {
        Self {
            first: FirstAnswer::default(),
            others: self.others.into_iter().map(Self::for_class).collect(),
            ..self
        }
    }
}

fn parameters(prior: &Binding<TotalPrior>) -> Vec<Html> {
    match prior.value.clone() {
        TotalPrior::Normal { mean, sd } => vec![
            prior
                .part(mean, move |prior, mean| {
                    *prior = TotalPrior::Normal { mean, sd }
                })
                .slider(words::mean(), Span(30.0, 100.0, 1.0)),
            prior
                .part(sd, move |prior, sd| {
                    *prior = TotalPrior::Normal { mean, sd }
                })
                .slider(words::sd(), Span(2.0, 30.0, 1.0)),
        ],
        TotalPrior::PowerLaw { exponent } => vec![
            prior
                .part(exponent, |prior, exponent| {
                    *prior = TotalPrior::PowerLaw { exponent }
                })
                .slider(words::exponent(), Span(0.5, 4.0, 0.1)),
        ],
        TotalPrior::Erlang { scale } => vec![
            prior
                .part(scale, |prior, scale| *prior = TotalPrior::Erlang { scale })
                .slider(words::scale(), Span(1.0, 20.0, 0.5)),
        ],
        TotalPrior::Samples { values } => vec![
            prior
                .part(values, |prior, values| {
                    *prior = TotalPrior::Samples { values }
                })
                .list(words::totals()),
        ],
    }
}
