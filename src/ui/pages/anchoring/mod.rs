//! Anchoring: why it is rational to stop adjusting too soon.

mod words;

use crate::classroom::Attempt;
use crate::document::{Lesson, PageId};
use crate::model::bayes::{Adjustment, Anchoring, adjust};
use crate::model::invalid::Invalid;
use crate::model::numeric::normal::density;
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::format::Numbers;
use crate::ui::glossary::prose;
use crate::ui::kit::{
    Asks, Binding, FirstAnswer, FirstQuestion, Layout, Model, PageView, Reporter, Span, bind, page,
    refused, replay_first_answer, report, sentences,
};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use yew::{Callback, Html};

pub static PAGE: Page = page::<AnchoringPage>(examples!["washington"]);
pub const REPORT: Reporter = report::<AnchoringPage>;

struct Prompt {
    wording: words::Wording,
    anchor: f64,
    /// The rough answer, which is also the starting belief.
    answer: f64,
    /// The size of one adjustment.
    step: f64,
}

/// A stored state names its prompt by its place here.
const PROMPTS: [Prompt; 8] = [
    Prompt {
        wording: words::WASHINGTON,
        anchor: 1776.0,
        answer: 1789.0,
        step: 1.0,
    },
    Prompt {
        wording: words::EXPLORER,
        anchor: 1492.0,
        answer: 1501.0,
        step: 1.0,
    },
    Prompt {
        wording: words::VODKA,
        anchor: 32.0,
        answer: -20.0,
        step: 4.0,
    },
    Prompt {
        wording: words::BOILING,
        anchor: 212.0,
        answer: 160.0,
        step: 4.0,
    },
    Prompt {
        wording: words::CHICAGO,
        anchor: 200.0,
        answer: 2700.0,
        step: 200.0,
    },
    Prompt {
        wording: words::REDWOOD,
        anchor: 65.0,
        answer: 380.0,
        step: 25.0,
    },
    Prompt {
        wording: words::MISSISSIPPI,
        anchor: 2000.0,
        answer: 2340.0,
        step: 25.0,
    },
    Prompt {
        wording: words::EVEREST,
        anchor: 45500.0,
        answer: 29000.0,
        step: 1250.0,
    },
];

const MOST_STEPS: usize = 120;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct AnchoringPage {
    prompt: usize,
    anchor: f64,
    mean: f64,
    sd: f64,
    /// Of one step, as a share of one adjustment's size.
    time_cost: f64,
    first: FirstAnswer,
}

impl Default for AnchoringPage {
    fn default() -> Self {
        Self::of(0)
    }
}

impl AnchoringPage {
    fn of(prompt: usize) -> Self {
        let Prompt {
            anchor,
            answer: mean,
            step,
            ..
        } = PROMPTS[prompt];
        Self {
            prompt,
            anchor,
            mean,
            sd: 5.0 * step,
            time_cost: 0.05,
            first: FirstAnswer::default(),
        }
    }

    fn span(&self) -> Span {
        let Prompt {
            anchor,
            answer: mean,
            step,
            ..
        } = PROMPTS[self.prompt];
        Span(
            anchor.min(mean) - 12.0 * step,
            anchor.max(mean) + 12.0 * step,
            step / 5.0,
        )
    }

    /// In a class that hands in, half get the question's own anchor, and half one as far on the other side of the answer.
    fn dealt_anchor(&self, lesson: &Lesson, attempt: &Attempt) -> Option<f64> {
        let (Prompt { anchor, answer, .. }, Span(low, high, _)) =
            (&PROMPTS[self.prompt], self.span());
        let dealt = if attempt.student.is_multiple_of(2) {
            *anchor
        } else {
            2.0 * answer - anchor
        };
        lesson.hand_in.then_some(dealt.clamp(low, high))
    }

    fn settings(&self) -> Anchoring {
        let (Span(low, high, _), step) = (self.span(), PROMPTS[self.prompt].step);
        let (anchor, mean, sd) = (
            self.anchor.clamp(low, high),
            self.mean.clamp(low, high),
            self.sd.clamp(step, 20.0 * step),
        );
        Anchoring {
            anchor,
            mean,
            sd,
            step,
            time_cost: self.time_cost * step,
            max_steps: Some(MOST_STEPS),
        }
    }
}

impl Asks for AnchoringPage {
    fn first_question(&self) -> Option<FirstQuestion> {
        Some(FirstQuestion {
            number: self.prompt,
            labels: vec![words::estimate().to_owned()],
        })
    }

    fn first_answer(&mut self) -> Option<&mut FirstAnswer> {
        Some(&mut self.first)
    }

    fn model_answers(&self) -> Vec<Option<f64>> {
        vec![Some(PROMPTS[self.prompt].answer)]
    }

    fn half(&self, lesson: &Lesson, attempt: &Attempt) -> Option<String> {
        let anchor = self.dealt_anchor(lesson, attempt)?;
        Some(words::half(
            anchor < PROMPTS[self.prompt].answer,
            Numbers::default().shown(anchor),
        ))
    }

    fn replay(mut self, lesson: &Lesson, attempt: &Attempt) -> Self {
        self.anchor = self.dealt_anchor(lesson, attempt).unwrap_or(self.anchor);
        replay_first_answer(self, attempt)
    }
}

impl Model for AnchoringPage {
    const ABOUT: About = About {
        id: PageId::Anchoring,
        title: words::page_title,
        question: words::page_question,
        group: Group::JudgeYourself,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let (state, numbers, settings) = (&view.state, view.numbers, view.state.settings());
        let asked = &PROMPTS[state.prompt];
        let result = adjust(&settings).map_or_else(
            |error| refused(&error),
            |found| {
                let said = state
                    .first
                    .value(0)
                    .map(|guess| words::said(numbers.shown(guess)));
                let finding = match found.adjustment.filter(|_| found.best_steps > 0) {
                    Some(share) if found.best_steps == MOST_STEPS => words::unfinished(
                        MOST_STEPS,
                        numbers.rounded(found.estimate),
                        numbers.share(share, 0),
                    ),
                    Some(share) => words::finding(
                        found.best_steps,
                        numbers.rounded(found.estimate),
                        numbers.share(share, 0),
                    ),
                    None => words::no_steps().to_owned(),
                };
                vec![
                    view.finding(&sentences![
                        words::truth(numbers.shown(asked.answer)),
                        said,
                        view.page.lesson.hand_in.then_some(words::halves()),
                        words::model(),
                        finding
                    ]),
                    cloud(view, &settings, &found),
                    view.more_results(vec![costs(view, &settings, &found)]),
                ]
            },
        );
        let dealt = view
            .page
            .attempt
            .as_ref()
            .and_then(|attempt| state.dealt_anchor(&view.page.lesson, attempt));
        let prompt = prompt(view);
        let names = PROMPTS.iter().map(|prompt| (prompt.wording.name)());
        let layout = Layout {
            question: (asked.wording.question)().to_owned(),
            situation: dealt.map_or_else(
                || (asked.wording.hint)().to_owned(),
                |anchor| words::more_or_less(numbers.shown(anchor)),
            ),
            suggestion: words::suggestion(),
            result,
            controls: vec![
                bind!(view, time_cost).slider(words::time_cost(), Span(0.01, 0.3, 0.01)),
                if dealt.is_some() {
                    Html::default()
                } else {
                    bind!(view, anchor).slider(words::anchor(), state.span())
                },
            ],
            more_controls: vec![view.more_settings(vec![
                bind!(view, mean).slider(words::mean(), state.span()),
                bind!(view, sd).slider(
                    words::sd(),
                    Span(settings.step, 20.0 * settings.step, settings.step / 5.0),
                ),
                prompt.select_listed(words::prompt(), names.enumerate()),
            ])],
            working: vec![prose("", words::working())],
            source: words::source(),
            ..Layout::default()
        };
        bind!(view, first).before(
            view,
            &[(words::your_estimate().to_owned(), -1e9..=1e9)],
            layout,
        )
    }

    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_within("prompt", self.prompt, 0..=PROMPTS.len() - 1)
    }

    fn for_class(self) -> Self {
        Self {
            first: FirstAnswer::default(),
            ..self
        }
    }
}

/// Another question starts from nothing. So once this one has an answer or other settings, that is new work.
fn prompt(view: &PageView<AnchoringPage>) -> Binding<usize> {
    let state = &view.state;
    let untouched = AnchoringPage {
        first: state.first.clone(),
        ..AnchoringPage::of(state.prompt)
    };
    if **state == untouched && state.first.value(0).is_none() {
        return view.bind(state.prompt, |state, prompt| {
            *state = AnchoringPage::of(prompt)
        });
    }
    let starts: [Callback<()>; PROMPTS.len()] = std::array::from_fn(|prompt| {
        view.replace((PROMPTS[prompt].wording.name)(), AnchoringPage::of(prompt))
    });
    Binding::new(
        state.prompt,
        view.numbers,
        Callback::noop(),
        move |_, prompt| {
            starts[prompt].emit(());
            Ok(())
        },
    )
}

fn cloud(view: &PageView<AnchoringPage>, settings: &Anchoring, found: &Adjustment) -> Html {
    let (Span(low, high, _), top) = (view.state.span(), MOST_STEPS as f64);
    let mut plot = view.plot(
        words::cloud_title(),
        Axis::new(words::estimate(), low, high),
        Axis::new(words::steps(), 0.0, top).whole(),
    );
    let belief = |x: f64| 0.9 * top * density((x - settings.mean) / settings.sd) / density(0.0);
    plot.area(
        Pen::new("", Colour::Green),
        steps(low, high, 80).map(|x| (x, belief(x))),
    )
    .label(
        Pen::new("", Colour::Green),
        (settings.mean, 0.97 * top),
        words::belief(),
    );
    let counted = found.steps.iter().enumerate().step_by(6);
    plot.specks(
        Pen::new(words::deciles(), Colour::Blue).with(Style::Pale),
        counted
            .clone()
            .flat_map(|(count, step)| step.deciles.map(|estimate| (estimate, count as f64))),
    );
    plot.dots(
        Pen::new(words::stop(), Colour::Pink).with(Style::Ring),
        [(found.estimate, found.best_steps as f64)],
    )
    .vertical("", settings.anchor);
    plot.label(
        Pen::new("", Colour::Grey),
        (settings.anchor, 0.88 * top),
        words::anchor(),
    );
    if !view.is_locked() {
        let Anchoring { mean, sd, step, .. } = *settings;
        let width = bind!(view, sd).adjuster("sd").reform(move |x: f64| {
            crate::ui::format::tidy((x - mean).abs().clamp(step, 20.0 * step))
        });
        plot.handle(
            Colour::Grey,
            settings.anchor,
            None,
            bind!(view, anchor).adjuster("anchor"),
        );
        plot.handle(
            Colour::Green,
            mean + sd * if mean < settings.anchor { -1.0 } else { 1.0 },
            Some(belief(mean + sd)),
            width,
        );
    }
    view.figure(words::estimate(), plot.finish())
}

fn costs(view: &PageView<AnchoringPage>, settings: &Anchoring, found: &Adjustment) -> Html {
    let errors = found
        .steps
        .iter()
        .enumerate()
        .map(|(count, step)| (count as f64, step.expected_error));
    let totals = errors
        .clone()
        .map(|(count, error)| (count, error + settings.time_cost * count));
    let y = Axis::around(
        words::cost(),
        totals.clone().map(|point| point.1).chain([0.0]),
    );
    let mut plot = view.plot(
        words::cost_title(),
        Axis::new(words::steps(), 0.0, MOST_STEPS as f64).whole(),
        y,
    );
    plot.line(
        Pen::new(words::total(), Colour::Pink).with(Style::Heavy),
        totals,
    )
    .line(Pen::new(words::error(), Colour::Blue), errors)
    .vertical(words::best(), found.best_steps as f64);
    view.figure(words::total(), plot.finish())
}
