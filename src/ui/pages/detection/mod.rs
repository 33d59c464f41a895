//! Signal detection: telling sensitivity from caution.

mod best;
mod curves;
mod examiners;
mod fitting;
mod scales;
mod statistics;
mod words;

use crate::document::PageId;
use crate::json::to_json;
use crate::model::detection::{Observer, RatingTable, Utilities, Variance};
use crate::model::tree::Side;
use crate::ui::kit::{Asks, Layout, Model, PageView, Reporter, bind, page, report};
use crate::ui::state::{About, Group, Page};
use serde::{Deserialize, Serialize};

pub static PAGE: Page = page::<Detection>(examples![
    "phantom-buzz",
    "four-examiners",
    "short-test",
    "fbi-noblis",
    "best-criteria",
    "three-or-five",
    "radiology"
]);
pub const REPORT: Reporter = report::<Detection>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Part {
    #[default]
    Fit,
    Best,
    Examiners,
    Scales,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Detection {
    part: Part,
    table: RatingTable,
    /// The names of noise and of signal.
    truths: [String; 2],
    /// The responses' names. Any that is missing is numbered.
    responses: Vec<String>,
    variance: Variance,
    is_padded: bool,
    /// Curves that were placed by hand. Without them the page shows the fit.
    by_hand: Option<Observer>,
    as_dots: bool,
    prior: f64,
    /// Used while it has an entry for each response.
    utilities: Option<Utilities>,
    /// The examiners in the order that the student has put them so far.
    ranking: Vec<usize>,
}

impl Default for Detection {
    fn default() -> Self {
        Self::of_counts(
            RatingTable {
                noise: vec![42.0, 8.0],
                signal: vec![10.0, 40.0],
            },
            [words::noise(), words::signal()].map(str::to_owned),
        )
    }
}

impl Detection {
    pub fn of_counts(table: RatingTable, truths: [String; 2]) -> Self {
        Self {
            part: Part::Fit,
            table,
            truths,
            responses: words::responses().map(str::to_owned).to_vec(),
            variance: Variance::Equal,
            is_padded: false,
            by_hand: None,
            as_dots: false,
            prior: 0.5,
            utilities: None,
            ranking: Vec::new(),
        }
    }

    fn truth(&self, side: Side) -> &str {
        let [noise, signal] = &self.truths;
        match side {
            Side::Noise => noise,
            Side::Signal => signal,
        }
    }

    fn pad(&self) -> f64 {
        if self.is_padded { 0.5 } else { 0.0 }
    }

    fn response(&self, index: usize) -> String {
        let name = self
            .responses
            .get(index)
            .filter(|_| self.responses.len() == self.table.noise.len());
        name.cloned().unwrap_or_else(|| words::rating(index + 1))
    }
}

impl Asks for Detection {}

impl Model for Detection {
    const ABOUT: About = About {
        id: PageId::Detection,
        title: words::page_title,
        question: words::page_question,
        group: Group::WeighEvidence,
    };
    const HELP: fn() -> Vec<&'static str> = words::help;

    fn subject(&self) -> String {
        to_json(&(&self.table, &self.truths))
    }

    fn draw(view: &PageView<Self>) -> Layout {
        let draw = match view.state.part {
            Part::Fit => fitting::draw,
            Part::Best => best::draw,
            Part::Examiners => examiners::draw,
            Part::Scales => scales::draw,
        };
        Layout {
            parts: bind!(view, part).parts(&words::PARTS),
            source: words::source(),
            ..draw(view)
        }
    }
}
