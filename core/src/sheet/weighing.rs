//! The weights: typed, or left open and narrowed by answers.

use super::new_table::MISJUDGING;
use super::{Axis, Sheet};
use crate::model::advice::{Reply, TradeQuestion, about_the_same, at_mean_weights};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Improvement, Preferences, Scenario, Table, TradeAnswer, failed_cue};
use std::ops::Range;

/// One reply of the user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub prefer: Improvement,
    pub over: Improvement,
    pub said: Said,
    /// Where it stands among the preferences' answers.
    pub places: Range<usize>,
    pub is_in_force: bool,
}

/// What the first improvement is worth, beside the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Said {
    More,
    AboutTheSame,
    /// More, but less than this amount of the second's cue.
    UpTo(f64),
}

impl Sheet {
    pub fn weights(&self) -> impl Iterator<Item = Option<f64>> {
        self.cues.iter().map(|cue| cue.weight)
    }

    pub fn set_weight(&mut self, cue: usize, weight: Option<f64>, at_means: &Table) {
        self.close_weights_for(weight, at_means);
        self.cues[cue].weight = weight;
    }

    /// Typing a weight ends open weights, and the others start from those in `at_means`.
    /// Taking a cue out by a weight of 0, or clearing that, does not.
    pub fn close_weights_for(&mut self, weight: Option<f64>, at_means: &Table) {
        if weight.is_some_and(|weight| weight != 0.0) {
            self.close_weights(at_means);
        }
    }

    /// Fixes open weights at their means, to three digits, and writes down the round amounts that they are for.
    /// The answers stay, for when the weights are opened again.
    pub fn close_weights(&mut self, at_means: &Table) {
        if !std::mem::take(&mut self.has_open_weights) {
            return;
        }
        if self.correlation.is_none() {
            self.write_pers(at_means);
        }
        // Rounding an amount must not move what the answers came to.
        let is_informed = self.has_preferences();
        let fix = |own: &mut Option<f64>, per: Option<f64>, (mean, its_per): (f64, f64)| {
            let weight = mean * per.filter(|_| is_informed).map_or(1.0, |per| per / its_per);
            if mean > 0.0 {
                *own = Some(round_to_step(weight, round_step(weight) / 100.0));
            }
        };
        for (cue, mean) in self.cues.iter_mut().zip(at_means.cues()) {
            if mean.part_of.is_none() {
                fix(&mut cue.weight, cue.per, (mean.weight, mean.per));
            }
        }
        for (total, mean) in self.totals.iter_mut().zip(at_means.totals()) {
            fix(&mut total.weight, total.per, (mean.weight, mean.per));
        }
    }

    /// Whether an answer or a ranking says anything of the weights.
    pub fn has_preferences(&self) -> bool {
        let Preferences {
            ranked, answers, ..
        } = self.preferences_in_force();
        ranked == Some(true) || !answers.is_empty()
    }

    /// With any open weights closed, so that the same option is best for everyone.
    pub fn with_fixed_weights(&self) -> Self {
        let mut sheet = self.clone();
        if let Ok(table) = self.table() {
            sheet.close_weights(&at_mean_weights(&table));
        }
        sheet
    }

    /// The table for a model that knows no musts, totals or open weights: at the mean weights, and without the options that
    /// are out, for as long as two are left.
    pub fn scenario_of_contenders(&self) -> Scenario {
        let mut sheet = self.with_fixed_weights();
        if let Ok(table) = sheet.table() {
            sheet.dissolve_totals(&table);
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
        if self.preferences.answers.is_empty() {
            self.preferences.misjudging.get_or_insert(MISJUDGING);
        }
        self.preferences.answers.extend(question.answers(reply));
    }

    /// An answer rests while one of its cues does not count, or has too few steps for it.
    fn is_in_force(&self, answer: &TradeAnswer) -> bool {
        [answer.prefer, answer.over]
            .iter()
            .all(|&Improvement { cue, by }| {
                self.counts(cue)
                    && self.cues[cue]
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
            let (prefer, said) = match stored.get(place + 1) {
                Some(next) if [*answer, *next] == about_the_same(next.over, answer.over) => {
                    (next.over, Said::AboutTheSame)
                }
                Some(next)
                    if next.over == answer.prefer
                        && next.prefer.cue == answer.over.cue
                        && next.prefer.by > answer.over.by =>
                {
                    (answer.prefer, Said::UpTo(next.prefer.by))
                }
                _ => (answer.prefer, Said::More),
            };
            let end = place + 1 + usize::from(said != Said::More);
            answers.push(Answer {
                prefer,
                over: answer.over,
                said,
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
