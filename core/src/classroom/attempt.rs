//! One student's try at a lesson, as a log that only grows.
//!
//! A hand-in code holds these types field by field. So their fields never change, and a new act goes last.

use crate::document::LessonId;
use serde::{Deserialize, Serialize};

/// In letters.
pub const LONGEST_NAME: usize = 60;
pub const LONGEST_GUESS: usize = 200;
pub const LONGEST_REPLY: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub lesson: LessonId,
    /// Drawn at random for the first attempt, and kept for later ones.
    pub student: u32,
    /// From 1.
    pub number: u32,
    pub name: String,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Tenths of a second since the event before, or since the lesson was opened.
    pub tenths: u32,
    pub act: Act,
}

/// An act belongs to the step that the log last went to, or else to the first. So a `turn`, by which codes up to format
/// version 6 numbered a lesson's tables, says nothing more, and is now always 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Look {
        turn: usize,
        option: usize,
        cue: usize,
    },
    Choose {
        turn: usize,
        option: usize,
    },
    /// Up to format version 6: the student has gone on from this step to the next.
    GoOn {
        turn: usize,
    },
    /// It is empty if the student skipped it.
    Guess {
        turn: usize,
        text: String,
    },
    /// To one of a page's own questions.
    Answer {
        question: usize,
        values: Vec<Option<f64>>,
    },
    /// A cell of a practice task, by its place.
    Buy {
        task: usize,
        place: usize,
    },
    /// A practice task, as in [`crate::model::practice::Answer`].
    Trial {
        task: usize,
        chosen: Option<usize>,
        hundredths: u32,
        bought: u8,
        estimates: Vec<u8>,
    },
    Finish,
    /// This other student's attempt had been on the same device, and may have shown the answers.
    After {
        student: u32,
    },
    /// The page could keep nothing, so a reload would have begun it again.
    Unkept,
    /// The acts that follow are in this step, from 0.
    GoTo {
        step: usize,
    },
    /// The step's clock was started, so many tenths of a second after 1970 began.
    Start {
        at: u64,
    },
    TimeUp,
    /// To a step's own question.
    Reply {
        step: usize,
        reply: Reply,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// By its place among the answers.
    Choice(usize),
    Number(f64),
    Text(String),
}

impl Act {
    /// Whether it tells the lecturer how the attempt was made, and is nothing that the student did.
    pub fn is_remark(&self) -> bool {
        matches!(self, Self::After { .. } | Self::Unkept)
    }

    /// The step that it belongs to, where the log is at `present`. Some acts are of the whole lesson.
    fn step(&self, present: usize) -> Option<usize> {
        match self {
            Self::Finish | Self::GoOn { .. } | Self::GoTo { .. } => None,
            _ if self.is_remark() => None,
            Self::Reply { step, .. } => Some(*step),
            _ => Some(present),
        }
    }

    fn leads_to(&self) -> Option<usize> {
        match *self {
            Self::GoOn { turn } => Some(turn.saturating_add(1)),
            Self::GoTo { step } => Some(step),
            _ => None,
        }
    }

    /// Whether this leaves no room for a `later` act in its step, as a choice does for another choice or for one more look.
    fn rules_out(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Choose { .. }, Self::Choose { .. } | Self::Look { .. } | Self::TimeUp)
            | (Self::Guess { .. }, Self::Guess { .. })
            | (Self::Start { .. }, Self::Start { .. })
            | (Self::Reply { .. }, Self::Reply { .. }) => true,
            // A question may follow the task that was on the clock.
            (Self::TimeUp, _) => !matches!(later, Self::Reply { .. }),
            (
                Self::Look { option, cue, .. },
                Self::Look {
                    option: other_option,
                    cue: other_cue,
                    ..
                },
            ) => (option, cue) == (other_option, other_cue),
            (
                Self::Answer { question, .. },
                Self::Answer {
                    question: other, ..
                },
            ) => question == other,
            (
                Self::Trial { task, .. },
                Self::Trial { task: other, .. } | Self::Buy { task: other, .. },
            ) => task == other,
            _ => self == later,
        }
    }
}

impl Attempt {
    pub fn first(lesson: LessonId, student: u32) -> Self {
        Self {
            lesson,
            student,
            number: 1,
            name: String::new(),
            events: Vec::new(),
        }
    }

    /// A fresh try by the same student.
    pub fn again(&self) -> Self {
        Self {
            number: self.number.saturating_add(1),
            events: Vec::new(),
            ..self.clone()
        }
    }

    /// Only a first attempt counts, since later ones are made knowing the answers.
    pub fn is_first(&self) -> bool {
        self.number == 1
    }

    /// Whether anyone has put anything into it.
    pub fn is_begun(&self) -> bool {
        !self.is_first() || !self.name.is_empty() || self.acts().any(|act| !act.is_remark())
    }

    /// What is marked. After the finish the student has seen the answers.
    pub fn until_finish(&self) -> Self {
        let mut marked = self.clone();
        if let Some(finish) = self.acts().position(|act| *act == Act::Finish) {
            marked.events.truncate(finish + 1);
        }
        marked
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.events.iter().map(|event| &event.act)
    }

    /// Each event, with the step that it belongs to.
    fn placed(&self) -> impl Iterator<Item = (Option<usize>, &Event)> {
        self.events.iter().scan(0, |present, event| {
            *present = event.act.leads_to().unwrap_or(*present);
            Some((event.act.step(*present), event))
        })
    }

    /// What was done in one step, as if that were the whole lesson. Times still count from the opening of the lesson.
    pub fn of_step(&self, step: usize) -> Self {
        let (mut events, mut tenths) = (Vec::new(), 0_u32);
        for (place, event) in self.placed() {
            tenths = tenths.saturating_add(event.tenths);
            if place == Some(step) {
                let (tenths, act) = (std::mem::take(&mut tenths), event.act.clone());
                events.push(Event { tenths, act });
            }
        }
        Self {
            events,
            name: self.name.clone(),
            ..*self
        }
    }

    /// With only so many letters of each free answer.
    pub fn with_texts_cut(&self, letters: usize) -> Self {
        let mut cut = self.clone();
        for event in &mut cut.events {
            if let Act::Reply {
                reply: Reply::Text(text),
                ..
            } = &mut event.act
            {
                *text = text.chars().take(letters).collect();
            }
        }
        cut
    }

    /// As [`Self::record_in`], for a lesson of one step.
    pub fn record(&mut self, act: Act, tenths: u32) -> bool {
        self.record_in(0, act, tenths)
    }

    /// Adds an act, unless an earlier one has settled the matter. Says whether it did.
    pub fn record_in(&mut self, step: usize, act: Act, mut tenths: u32) -> bool {
        let own = act.step(step);
        if (self.placed()).any(|(place, earlier)| place == own && earlier.act.rules_out(&act)) {
            return false;
        }
        let present = self.acts().filter_map(Act::leads_to).last().unwrap_or(0);
        if act.step(present) != own {
            let act = Act::GoTo { step };
            self.events.push(Event { tenths: 0, act });
        }
        // A trial names the cells that were bought for it, and a long run must fit into a course system's memory.
        let is_summed_up =
            |last: &mut Event| matches!(last.act, Act::Buy { .. }) && act.rules_out(&last.act);
        while let Some(purchase) = self.events.pop_if(is_summed_up) {
            tenths = tenths.saturating_add(purchase.tenths);
        }
        self.events.push(Event { tenths, act });
        true
    }

    /// Each act, with the seconds from the opening of the lesson to it.
    pub fn timed_acts(&self) -> impl Iterator<Item = (f64, &Act)> {
        self.events.iter().scan(0.0, |tenths, event| {
            *tenths += f64::from(event.tenths);
            Some((*tenths / 10.0, &event.act))
        })
    }

    /// Up to the finish, or else to the last act.
    pub fn seconds(&self) -> f64 {
        let finish = self.timed_acts().find(|(_, act)| **act == Act::Finish);
        finish
            .or_else(|| self.timed_acts().last())
            .map_or(0.0, |(seconds, _)| seconds)
    }

    pub fn is_finished(&self) -> bool {
        self.acts().any(|act| *act == Act::Finish)
    }

    /// Each as its option and its cue, and when it was made.
    pub fn looks(&self) -> impl Iterator<Item = ((usize, usize), f64)> {
        self.timed_acts().filter_map(|(seconds, act)| match *act {
            Act::Look { option, cue, .. } => Some(((option, cue), seconds)),
            _ => None,
        })
    }

    pub fn choice(&self) -> Option<usize> {
        self.acts().find_map(|act| match *act {
            Act::Choose { option, .. } => Some(option),
            _ => None,
        })
    }

    pub fn guess(&self) -> Option<&str> {
        self.acts().find_map(|act| match act {
            Act::Guess { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }

    /// In milliseconds since 1970.
    pub fn started_at(&self) -> Option<f64> {
        self.acts().find_map(|act| match *act {
            Act::Start { at } => Some(at as f64 * 100.0),
            _ => None,
        })
    }

    pub fn is_time_up(&self) -> bool {
        self.acts().any(|act| *act == Act::TimeUp)
    }

    pub fn reply(&self, to: usize) -> Option<&Reply> {
        self.acts().find_map(|act| match act {
            Act::Reply { step, reply } if *step == to => Some(reply),
            _ => None,
        })
    }

    pub fn answer(&self, to: usize) -> Option<&[Option<f64>]> {
        self.acts().find_map(|act| match act {
            Act::Answer { question, values } if *question == to => Some(values.as_slice()),
            _ => None,
        })
    }

    /// Whether this is the same attempt as `other`, handed in at a later point or under a new name.
    pub fn continues(&self, other: &Self) -> bool {
        // A trial takes the place of its purchases.
        let is_lasting = |act: &&Act| !matches!(act, Act::Buy { .. });
        let mut own = self.acts().filter(is_lasting);
        let is_renamed = !self.name.is_empty() && self.name != other.name;
        other
            .acts()
            .filter(is_lasting)
            .all(|act| own.next() == Some(act))
            && (own.next().is_some()
                || self.events.len() > other.events.len()
                || (self.events == other.events && is_renamed))
    }
}
