//! The cover stories, which dress the levels 20 to 80 in units. The figures of those that are built in are made up.

use super::words;
use crate::model::invalid::{Invalid, ModelFault};
use crate::model::numeric::{power_of_ten, round_to_step};
use crate::model::practice::CUES;
use crate::ui::controls::{group, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{Binding, NumberField, PageContext, part};
use crate::ui::language::{Joint, list};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use yew::Html;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StoryChoice {
    #[default]
    Flats,
    Naval,
    Own(Rc<Story>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub question: String,
    pub options: [String; 2],
    /// The heaviest first.
    pub cues: [StoryCue; CUES],
    /// The words for a cue's two ends.
    pub ends: [String; 2],
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryCue {
    pub name: String,
    /// Its values at the levels 20 and 80: where it speaks least for choosing an option, and most.
    pub ends: [f64; 2],
}

impl StoryChoice {
    /// The cues' names without their units. In a lecturer's own, a unit follows a comma.
    pub fn short_cues(&self) -> [String; CUES] {
        match self {
            Self::Flats => words::flats().short_cues.map(str::to_owned),
            Self::Naval => words::naval().short_cues.map(str::to_owned),
            Self::Own(story) => story.cues.each_ref().map(|cue| {
                let name = cue.name.split([',', '，']).next();
                name.unwrap_or_default().to_owned()
            }),
        }
    }

    pub fn story(&self) -> Rc<Story> {
        let (words, ends) = match self {
            Self::Own(story) => return story.clone(),
            Self::Flats => (
                words::flats(),
                [[1100.0, 800.0], [50.0, 20.0], [40.0, 70.0], [60.0, 30.0]],
            ),
            Self::Naval => (
                words::naval(),
                [[400.0, 1600.0], [11.0, 2.0], [8000.0, 2000.0], [0.1, 0.4]],
            ),
        };
        Rc::new(Story {
            question: words.question.to_owned(),
            options: words.options.map(str::to_owned),
            cues: std::array::from_fn(|cue| StoryCue {
                name: words.cues[cue].to_owned(),
                ends: ends[cue],
            }),
            ends: words.ends.map(str::to_owned),
        })
    }
}

impl Story {
    /// Between the ends it is rounded, to a thirtieth of the way or finer.
    pub fn value(&self, cue: usize, level: u8) -> String {
        let [low, high] = self.cues[cue].ends;
        let exact = low + (high - low) * (f64::from(level) - 20.0) / 60.0;
        Numbers::default().precise(match level {
            21..80 if low != high => round_to_step(
                exact,
                power_of_ten(((high - low).abs() / 29.9).log10().floor()),
            ),
            _ => exact,
        })
    }

    fn values(&self, cue: usize) -> [String; 4] {
        [20, 40, 60, 80].map(|level| self.value(cue, level))
    }

    /// # Errors
    /// If a student could not tell two options apart, or two levels of a cue.
    pub fn check(&self) -> Result<(), Invalid> {
        Invalid::unless(
            self.options[0] != self.options[1],
            "options",
            (ModelFault::SameOptionNames, "must have different names"),
        )?;
        for (index, cue) in self.cues.iter().enumerate() {
            let shown = self.values(index);
            Invalid::unless_each_within("ends", &cue.ends, -1e12..=1e12)
                .and(Invalid::unless(
                    shown.windows(2).all(|pair| pair[0] != pair[1]),
                    "ends",
                    (ModelFault::EndsTooClose, "must be further apart"),
                ))
                .map_err(|error| error.at("cues", index))?;
        }
        Ok(())
    }
}

/// The lecturer's own story, while another is on show.
#[derive(Default)]
struct LastOwn(RefCell<Option<Rc<Story>>>);

/// A lecturer's own story begins as a copy of the one on show.
pub fn picker(context: &PageContext, choice: &Binding<StoryChoice>) -> Html {
    let last = context.local::<LastOwn>();
    if let StoryChoice::Own(story) = &choice.value {
        last.0.replace(Some(story.clone()));
    }
    let own = StoryChoice::Own((last.0.borrow().clone()).unwrap_or_else(|| choice.value.story()));
    choice.choice_among(
        words::story(),
        &[StoryChoice::Flats, StoryChoice::Naval, own],
        &words::stories(),
    )
}

pub fn editor(choice: &Binding<StoryChoice>) -> Option<Html> {
    let StoryChoice::Own(own) = &choice.value else {
        return None;
    };
    let story = choice.part(Story::clone(own), |choice, story| {
        *choice = StoryChoice::Own(Rc::new(story))
    });
    let pair = |names: Binding<[String; 2]>, labels: [&str; 2]| {
        group(
            "div",
            "story-pair",
            vec![
                part!(names, [0]).text(labels[0]),
                part!(names, [1]).text(labels[1]),
            ],
        )
    };
    let cue = |index: usize| {
        let cue = story.part(own.cues[index].clone(), move |story, cue| {
            story.cues[index] = cue
        });
        let end = |end: usize| {
            let value = cue.part(cue.value.ends[end], move |cue, value| cue.ends[end] = value);
            value.number(NumberField::signed(&own.ends[end]).about(&words::numbered_cue(index + 1)))
        };
        group(
            "div",
            "story-pair story-cue",
            vec![
                part!(cue, name).text(&words::cue_with_weight(index + 1, CUES - index)),
                end(0),
                end(1),
                tag(
                    "p",
                    "muted",
                    &words::values_shown(list(&own.values(index), Joint::Or)),
                ),
            ],
        )
    };
    let parts = [
        part!(story, question).text(words::own_question()),
        pair(part!(story, options), words::own_options()),
        pair(part!(story, ends), words::own_ends()),
    ];
    Some(group(
        "div",
        "panel own-story",
        parts.into_iter().chain((0..CUES).map(cue)).collect(),
    ))
}
