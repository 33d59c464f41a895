//! Search and stop: in what order do people look at cues, and when do they stop?

mod exercise;
mod grid;
mod quiz;
mod results;
mod upload;
mod words;

use crate::api::SearchRequest;
use crate::document::PageId;
use crate::import::Experiment;
use crate::json::from_stored_json;
use crate::model::invalid::Invalid;
use crate::model::search_stop::{Questions, Searcher, VALIDITY_WEIGHTS, simulate};
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Focus, Layout, Model, PageView, Reporter, Span, bind, page, report};
use crate::ui::messages::document;
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use yew::Html;

pub static PAGE: Page = page::<SearchStopPage>(examples!["search-quiz", "search-simulated"]);
pub const REPORT: Reporter = report::<SearchStopPage>;

const MOST_SIMULATED: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Quiz,
    Results,
    Upload,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Simulation {
    people: usize,
    /// The share who mostly stop early. The rest mostly read on.
    stoppers: f64,
    /// People's weights on validity spread by 0.2 either side of this.
    validity_weight: f64,
    gamma: f64,
    seed: u32,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            people: 20,
            stoppers: 0.5,
            validity_weight: 0.8,
            gamma: 0.92,
            seed: 1,
        }
    }
}

impl Simulation {
    fn people(&self) -> Vec<Searcher> {
        let person = |index: usize| Searcher {
            validity_weight: (self.validity_weight + 0.1 * (index % 5) as f64 - 0.2)
                .clamp(0.0, 1.0),
            stop_early: if (index as f64 + 0.5) / (self.people as f64) < self.stoppers {
                0.9
            } else {
                0.1
            },
        };
        (0..self.people).map(person).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct SearchStopPage {
    part: Part,
    /// Without it, the questions are on made-up towns and the people are simulated.
    uploaded: Option<Rc<Experiment>>,
    simulation: Simulation,
    /// The student's own: 1 for a question's first object, as it is stored and not as it was shown.
    answers: Vec<u8>,
    /// The rule that is tried out above the grid.
    rule_weight: f64,
    rule_stops: bool,
}

impl Default for SearchStopPage {
    fn default() -> Self {
        Self {
            part: Part::Quiz,
            uploaded: None,
            simulation: Simulation::default(),
            answers: Vec::new(),
            rule_weight: 1.0,
            rule_stops: true,
        }
    }
}

/// The questions on show, and everyone's choices. The student, if they have answered, is last.
struct Class {
    experiment: Rc<Experiment>,
    questions: Questions,
    choices: Vec<Vec<Option<u8>>>,
}

impl SearchStopPage {
    fn experiment(&self) -> Rc<Experiment> {
        self.uploaded.clone().unwrap_or_else(|| {
            from_stored_json(document!("examples/data", "towns")).expect("a test draws the example")
        })
    }

    fn class(&self) -> Class {
        let experiment = self.experiment();
        let questions = experiment
            .questions()
            .expect("a state is checked when it is opened");
        let mut choices = experiment.choices.clone();
        if self.uploaded.is_none() {
            let simulated = simulate(
                &questions,
                &self.simulation.people(),
                self.simulation.gamma,
                self.simulation.seed,
            );
            choices.extend(
                simulated
                    .into_iter()
                    .map(|row| row.into_iter().map(Some).collect::<Vec<_>>()),
            );
        }
        choices.extend((!self.answers.is_empty()).then(|| {
            (0..experiment.pairs.len())
                .map(|question| self.answers.get(question).copied())
                .collect()
        }));
        Class {
            experiment,
            questions,
            choices,
        }
    }
}

impl Class {
    fn request(&self) -> SearchRequest {
        let Questions { cues, differences } = &self.questions;
        SearchRequest {
            differences: differences.clone(),
            validities: cues.validities.clone(),
            discrimination_rates: cues.discrimination_rates.clone(),
            choices: self.choices.clone(),
            model: None,
        }
    }

    fn cue_name(&self, cue: usize) -> String {
        self.experiment.names[cue].replace('_', " ")
    }
}

impl Model for SearchStopPage {
    const ABOUT: About = About {
        id: PageId::SearchStop,
        title: words::page_title,
        question: words::page_question,
        group: Group::TestStrategies,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn draw(view: &PageView<Self>) -> Layout {
        let class = view.state.class();
        let layout = match view.state.part {
            Part::Quiz if view.state.answers.len() < class.experiment.pairs.len() => {
                quiz::draw(view, &class)
            }
            Part::Upload => upload::draw(view),
            _ => {
                let layout = results::draw(view, &class);
                Layout {
                    more_controls: [layout.more_controls.clone(), people_controls(view)].concat(),
                    ..layout
                }
            }
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            ..layout
        }
    }

    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_within(
            "simulation.people",
            self.simulation.people,
            1..=MOST_SIMULATED,
        )?;
        Invalid::unless_within("ruleWeight", self.rule_weight, VALIDITY_WEIGHTS)?;
        self.uploaded
            .as_ref()
            .map_or(Ok(()), |experiment| experiment.questions().map(drop))
    }

    fn names_people(&self) -> bool {
        self.uploaded
            .as_ref()
            .is_some_and(|experiment| !experiment.people.is_empty())
    }

    fn anonymous(mut self) -> Self {
        if let Some(experiment) = self.uploaded.as_mut().map(Rc::make_mut) {
            experiment.people.clear();
            // Their order would tell who is who.
            experiment.choices.sort();
        }
        self
    }

    fn for_class(self) -> Self {
        Self {
            answers: Vec::new(),
            ..self
        }
    }
}

fn people_controls(view: &PageView<SearchStopPage>) -> Vec<Html> {
    let simulation = || {
        vec![
            tag("p", "muted", words::simulated_help()),
            bind!(view, simulation.people).slider(words::people(), 1, MOST_SIMULATED),
            bind!(view, simulation.stoppers).percent(words::stoppers(), Span(0.0, 100.0, 5.0)),
            bind!(view, simulation.validity_weight)
                .slider(words::mean_weight(), Span(0.0, 1.0, 0.05)),
            bind!(view, simulation.gamma).percent(words::gamma(), Span(50.0, 100.0, 1.0)),
            bind!(view, simulation.seed).seed(),
        ]
    };
    let again = view.bind((), |state, ()| {
        (state.answers, state.part) = (Vec::new(), Part::Quiz)
    });
    vec![
        group(
            "div",
            "buttons",
            Vec::from_iter(
                (!view.state.answers.is_empty() && view.page.attempt.is_none()).then(|| {
                    button(
                        "",
                        words::again(),
                        view.then_focus(&[Focus::Task], again.set_to(())),
                    )
                }),
            ),
        ),
        if view.state.uploaded.is_none() {
            view.fold(words::simulated(), simulation)
        } else {
            Html::default()
        },
    ]
}
