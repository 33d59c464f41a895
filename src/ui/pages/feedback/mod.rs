//! How unequal reporting biases a learner that is trained on its own records.

mod words;

use crate::document::PageId;
use crate::model::bayes::{Feedback, PatrolPolicy, feedback_rounds, simulate_feedback};
use crate::model::invalid::Invalid;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Bar, Colour, Figure, Pen, Style, bar_chart};
use crate::ui::glossary::prose;
use crate::ui::kit::{
    Asks, FirstAnswer, FirstQuestion, Layout, Model, PageView, Reporter, Span, bind, page, refused,
    report, row, sentences,
};
use crate::ui::state::{About, Group, Page};
use crate::ui::words::labelled;
use serde::{Deserialize, Serialize};
use yew::Html;

pub static PAGE: Page = page::<FeedbackPage>(examples!["two-districts"]);
pub const REPORT: Reporter = report::<FeedbackPage>;

const MOST_ROUNDS: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct FeedbackPage {
    true_rates: [f64; 2],
    report_rates: [f64; 2],
    discovery: f64,
    policy: PatrolPolicy,
    rounds: usize,
    first: FirstAnswer,
}

impl Default for FeedbackPage {
    fn default() -> Self {
        Self {
            true_rates: [100.0; 2],
            report_rates: [0.3, 0.2],
            discovery: 0.5,
            policy: PatrolPolicy::Greedy,
            rounds: 50,
            first: FirstAnswer::default(),
        }
    }
}

impl FeedbackPage {
    fn settings(&self, policy: PatrolPolicy, rounds: usize) -> Feedback {
        Feedback {
            true_rates: self.true_rates.to_vec(),
            report_rates: self.report_rates.to_vec(),
            discovery: self.discovery,
            policy,
            rounds,
        }
    }
}

impl Asks for FeedbackPage {
    fn first_question(&self) -> Option<FirstQuestion> {
        Some(FirstQuestion {
            number: 0,
            labels: vec![words::ask(self.rounds)],
        })
    }

    fn first_answer(&mut self) -> Option<&mut FirstAnswer> {
        Some(&mut self.first)
    }

    fn model_answers(&self) -> Vec<Option<f64>> {
        let found = simulate_feedback(&self.settings(self.policy, self.rounds));
        vec![found.ok().map(|found| 100.0 * found.record_share[0])]
    }
}

impl Model for FeedbackPage {
    const ABOUT: About = About {
        id: PageId::Feedback,
        title: words::page_title,
        question: words::page_question,
        group: Group::JudgeYourself,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let (state, numbers) = (&view.state, view.numbers);
        let mut further = vec![
            bind!(view, rounds).slider(words::rounds(), 0, MOST_ROUNDS),
            bind!(view, discovery).percent(words::discovery(), Span(0.0, 100.0, 1.0)),
        ];
        for (district, name) in words::districts().into_iter().enumerate() {
            further.push(
                bind!(view, report_rates[district])
                    .percent(&words::reported(name), Span(1.0, 100.0, 1.0)),
            );
            further.push(
                bind!(view, true_rates[district])
                    .slider(&words::incidents(name), Span(10.0, 200.0, 5.0)),
            );
        }
        let [north, south] = [0, 1].map(|district| {
            words::district(
                words::districts()[district],
                numbers.shown(state.true_rates[district]),
                numbers.share(state.report_rates[district], 0),
            )
        });
        let layout = Layout {
            question: words::question().to_owned(),
            situation: sentences![
                words::invented(),
                north,
                south,
                words::software(),
                words::policy(state.policy)
            ],
            suggestion: words::suggestion(),
            result: results(view).unwrap_or_else(|error| refused(&error)),
            controls: vec![bind!(view, policy).select(words::patrols_go(), &words::POLICIES)],
            more_controls: vec![view.more_settings(further)],
            working: vec![prose("", words::working())],
            source: words::source(),
            ..Layout::default()
        };
        bind!(view, first).before(view, &[(words::ask(state.rounds), 0.0..=100.0)], layout)
    }

    fn for_class(self) -> Self {
        Self {
            first: FirstAnswer::default(),
            ..self
        }
    }
}

fn results(view: &PageView<FeedbackPage>) -> Result<Vec<Html>, Invalid> {
    let (state, numbers) = (&view.state, view.numbers);
    let found = simulate_feedback(&state.settings(state.policy, state.rounds))?;
    let kinds = [
        (words::true_incidents(), &found.true_share),
        (words::records(), &found.record_share),
        (words::patrols(), &found.patrol_share),
    ]
    .into_iter();
    let bar = |kind: &str, shares: &[f64], district: usize| Bar {
        name: labelled(kind, words::districts()[district]),
        length: shares[district],
        figure: numbers.share(shares[district], 0),
        colour: Colour::of_series(district),
    };
    let bars: Vec<Bar> = kinds
        .clone()
        .flat_map(|(kind, shares)| [0, 1].map(|district| bar(kind, shares, district)))
        .collect();
    let [north, south] = words::districts();
    let rows =
        [row![words::share(), north, south]]
            .into_iter()
            .chain(kinds.map(|(kind, shares)| {
                row![kind, Datum::Share(shares[0], 1), Datum::Share(shares[1], 1)]
            }));
    let picture = bar_chart(&words::bars_title(state.rounds), view.chart_width(), &bars);

    let mut plot = view.plot(
        words::lines_title(),
        Axis::new(words::rounds(), 0.0, MOST_ROUNDS as f64).whole(),
        Axis::new(words::share(), 0.0, 1.0).shares(),
    );
    for (policy, name) in words::SHORT_POLICIES.iter() {
        let colour = match policy {
            PatrolPolicy::Even => Colour::Purple,
            PatrolPolicy::Proportional => Colour::Pink,
            PatrolPolicy::Greedy => Colour::Olive,
        };
        let pen = Pen::new(name, colour).heavy_if(policy == state.policy);
        plot.line(
            pen,
            feedback_rounds(&state.settings(policy, MOST_ROUNDS))?
                .enumerate()
                .map(|(round, shares)| (round as f64, shares[0])),
        );
    }
    plot.line(
        Pen::new(words::truth(), Colour::Grey).with(Style::Thin),
        [0.0, MOST_ROUNDS as f64].map(|round| (round, found.true_share[0])),
    )
    .vertical("", state.rounds as f64);
    let said = state
        .first
        .value(0)
        .map(|guess| words::said(numbers.shown(guess)));
    Ok(vec![
        view.finding(&sentences![
            words::finding(
                numbers.share(found.true_share[0], 0),
                numbers.share(found.record_share[0], 0)
            ),
            said
        ]),
        view.figure(
            words::shares(),
            Figure {
                picture,
                rows: rows.collect(),
            },
        ),
        view.more_results(vec![view.figure(words::lines_title(), plot.finish())]),
    ])
}
