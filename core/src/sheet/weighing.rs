//! The weights: typed, or left open and narrowed by answers.

use super::{Axis, Sheet};
use crate::model::advice::{Reply, TradeQuestion, at_mean_weights};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Improvement, Preferences, Scenario, Table, TradeAnswer, failed_cue};
use std::ops::Range;

/// One reply of the user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub prefer: Improvement,
    pub over: Improvement,
    /// Neither was preferred.
    pub is_same: bool,
    /// Where it stands among the preferences' answers.
    pub places: Range<usize>,
    pub is_in_force: bool,
}

impl Sheet {
    pub fn weights(&self) -> impl Iterator<Item = Option<f64>> {
        self.cues.iter().map(|cue| cue.weight)
    }

    /// Typing a weight ends open weights, and the other cues start from those in `at_means`.
    /// Taking a cue out by a weight of 0, or clearing that, does not.
    pub fn set_weight(&mut self, cue: usize, weight: Option<f64>, at_means: &Table) {
        if weight.is_some_and(|weight| weight != 0.0) {
            self.close_weights(at_means);
        }
        self.cues[cue].weight = weight;
    }

    /// Fixes open weights at their means, to three digits. The answers stay, for when they are opened again.
    pub fn close_weights(&mut self, at_means: &Table) {
        if std::mem::take(&mut self.has_open_weights) {
            for (cue, mean) in self.cues.iter_mut().zip(at_means.cues()) {
                if mean.weight > 0.0 {
                    cue.weight = Some(round_to_step(mean.weight, round_step(mean.weight) / 100.0));
                }
            }
        }
    }

    /// With any open weights closed, so that the same option is best for everyone.
    pub fn with_fixed_weights(&self) -> Self {
        let mut sheet = self.clone();
        if let Ok(table) = self.table() {
            sheet.close_weights(&at_mean_weights(&table));
        }
        sheet
    }

    /// The table for a model that knows neither musts nor open weights: at the mean weights, and without the options that
    /// are out, for as long as two are left.
    pub fn scenario_of_contenders(&self) -> Scenario {
        let mut sheet = self.with_fixed_weights();
        if let Ok(table) = self.table() {
            for option in (0..self.options.len())
                .rev()
                .filter(|&option| failed_cue(&table, option).is_some())
            {
                if Axis::Options.can_shrink(&sheet) {
                    sheet.remove(Axis::Options, option);
                }
            }
        }
        sheet.scenario_for_advice()
    }

    pub fn reply(&mut self, question: &TradeQuestion, reply: Reply) {
        self.preferences.answers.extend(question.answers(reply));
    }

    /// An answer rests while one of its cues does not count, or has too few steps for it.
    fn is_in_force(&self, answer: &TradeAnswer) -> bool {
        [answer.prefer, answer.over]
            .iter()
            .all(|&Improvement { cue, by }| {
                let cue = &self.cues[cue];
                cue.counts()
                    && cue
                        .labels()
                        .is_none_or(|words| words.len() > 1 && by <= 2.0 * words.len() as f64)
            })
    }

    pub fn preferences_in_force(&self) -> Preferences {
        let mut preferences = self.preferences.clone();
        preferences
            .answers
            .retain(|answer| self.is_in_force(answer));
        preferences
    }

    /// The earliest first.
    pub fn answers(&self) -> Vec<Answer> {
        let (stored, mut answers, mut place) = (&self.preferences.answers, Vec::new(), 0);
        while let Some(answer) = stored.get(place) {
            let as_same = stored.get(place + 1).map(|next| TradeQuestion {
                first: next.over,
                second: answer.over,
                worth_gain: 0.0,
            });
            let as_same = as_same.filter(|question| {
                stored[place..].starts_with(&question.answers(Reply::AboutTheSame))
            });
            let end = place + 1 + usize::from(as_same.is_some());
            answers.push(Answer {
                prefer: as_same.map_or(answer.prefer, |question| question.first),
                over: answer.over,
                is_same: as_same.is_some(),
                places: place..end,
                is_in_force: self.has_open_weights && self.is_in_force(answer),
            });
            place = end;
        }
        answers
    }

    pub fn withdraw(&mut self, answer: &Answer) {
        self.preferences.answers.drain(answer.places.clone());
    }
}
