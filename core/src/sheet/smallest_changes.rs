//! The smallest changes to a known value, a whole cue or a weight that would alter the choice.
//!
//! The expected scores say cheaply about how far each could move. The nearest are then really made, step by step, since
//! the choice goes by the chances, and a new value moves the guesses too. So every change that is listed holds.

use super::{Sheet, WhatIfChange};
use crate::model::advice::{Effort, at_mean_weights, leaders_of};
use crate::model::invalid::Invalid;
use crate::model::numeric::{falling_order, round_step, round_to_step, sort_rising};
use crate::model::table::{Prior, Scorecard, Table, scorecard};
use serde::{Deserialize, Serialize};

/// Each change is tried in steps of one per cent, up to this many.
const STEPS: usize = 300;
/// Beside the choice, this many options that are in have their values tried, and half as many that are out.
const RIVALS: usize = 6;
/// The most that are listed of values, of whole cues and of weights.
const LISTED: [usize; 3] = [4, 2, 1];
/// The trials together go through about this many cells, so a large table gets few of them.
const CELLS_TRIED: usize = 600_000;
const MOST_TRIALS: usize = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct DecisiveChange {
    pub change: WhatIfChange,
    /// As a share of what it changes. For a value with no true zero, it is a share of the cue's usual range.
    pub size: f64,
    /// The choice once it is made.
    pub leaders: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Target {
    Value { option: usize, cue: usize },
    Cue(usize),
    Weight(usize),
}

/// One thing to change, and the way in which it moves.
#[derive(Clone, Copy)]
struct Lever {
    target: Target,
    sign: f64,
}

struct Search<'a> {
    sheet: &'a Sheet,
    /// At the mean weights.
    table: Table,
    scores: Scorecard,
    leaders: Vec<usize>,
    rivals: Vec<usize>,
    /// What the leaders' scores lack, where the likeliest options do not also score highest.
    head_start: f64,
    trials_left: usize,
}

impl Sheet {
    /// The smallest first. There are none while the choice is a tie.
    ///
    /// # Errors
    /// If the sheet is invalid.
    pub fn smallest_changes(
        &self,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Vec<DecisiveChange>, Invalid> {
        let mut search = Search::new(self, &self.table()?);
        if search.leaders.len() != search.table.choose() {
            return Ok(Vec::new());
        }
        let guess = |lever| {
            Some((
                lever,
                (1..=STEPS).find(|&step| search.may_tip(lever, step))?,
            ))
        };
        let mut guesses = Vec::from_iter(search.levers().into_iter().filter_map(guess));
        sort_rising(&mut guesses, &|(lever, step)| {
            (search.change_at(lever, step)).map_or(f64::MAX, |change| change.1)
        });
        let (mut found, mut room, all) = (Vec::new(), LISTED, search.trials_left);
        for (lever, step) in guesses {
            let room = &mut room[match lever.target {
                Target::Value { .. } => 0,
                Target::Cue(_) => 1,
                Target::Weight(_) => 2,
            }];
            progress(1.0 - search.trials_left as f64 / all as f64);
            if *room > 0
                && let Some(change) = search.nearest(lever, step)
            {
                *room -= 1;
                let place =
                    found.partition_point(|other: &DecisiveChange| other.size <= change.size);
                found.insert(place, change);
            }
        }
        Ok(found)
    }
}

impl<'a> Search<'a> {
    fn new(sheet: &'a Sheet, stated: &Table) -> Self {
        let (table, leaders) = (at_mean_weights(stated), leaders_of(stated, Effort::Full));
        let scores = scorecard(&table);
        let others = |is_in: bool| {
            let fits = |option: &usize| {
                !leaders.contains(option) && scores.out_by[*option].is_none() == is_in
            };
            Vec::from_iter(falling_order(&scores.totals).into_iter().filter(fits))
        };
        let (still_in, out) = (others(true), others(false));
        let best_rival = still_in
            .first()
            .map_or(f64::MIN, |&rival| scores.totals[rival]);
        let lacks = leaders
            .iter()
            .map(|&leader| best_rival - scores.totals[leader]);
        Self {
            sheet,
            head_start: lacks.fold(0.0, f64::max),
            rivals: (still_in.into_iter().take(RIVALS))
                .chain(out.into_iter().take(RIVALS / 2))
                .collect(),
            trials_left: (CELLS_TRIED / (sheet.options.len() * sheet.cues.len())).min(MOST_TRIALS),
            table,
            scores,
            leaders,
        }
    }

    fn levers(&self) -> Vec<Lever> {
        // If merely fixing the weights alters the choice, no one weight can be said to.
        let are_weights_telling = !self.sheet.has_open_weights
            || self.trials_left > LISTED.iter().sum()
                && (self.sheet.with_fixed_weights().table())
                    .is_ok_and(|table| leaders_of(&table, Effort::Full) == self.leaders);
        let mut weakest = self.leaders.clone();
        sort_rising(&mut weakest, &|leader| self.scores.totals[leader]);
        weakest.truncate(RIVALS);
        let mut targets = Vec::new();
        for (cue, checked) in self.table.cues().iter().enumerate() {
            let is_known = |&&option: &&usize| self.table.rows()[option][cue].value().is_some();
            let options = weakest.iter().chain(&self.rivals).filter(is_known);
            targets.extend(options.map(|&option| Target::Value { option, cue }));
            if checked.word_count == 0 && checked.kind.has_true_zero() {
                targets.push(Target::Cue(cue));
            }
            if are_weights_telling && self.table.holder(cue) == cue && checked.counts() {
                targets.push(Target::Weight(cue));
            }
        }
        let both_ways = |target| [-1.0, 1.0].map(|sign| Lever { target, sign });
        targets.into_iter().flat_map(both_ways).collect()
    }

    /// With its size. `None` once it has gone beyond what is possible.
    fn change_at(&self, Lever { target, sign }: Lever, step: usize) -> Option<(WhatIfChange, f64)> {
        let size = step as f64 / 100.0;
        let factor = round_to_step(1.0 + sign * size, 0.01);
        let (option, cue) = match target {
            Target::Cue(cue) => {
                return (factor > 0.0).then_some((WhatIfChange::Factor { cue, factor }, size));
            }
            Target::Weight(cue) => {
                return (factor >= 0.0).then_some((WhatIfChange::Weight { cue, factor }, size));
            }
            Target::Value { option, cue } => (option, cue),
        };
        let (checked, was) = (
            &self.table.cues()[cue],
            self.table.rows()[option][cue].value()?,
        );
        let is_an_amount = checked.kind.has_true_zero() && was > 0.0 && !checked.has_steps();
        let whole = match checked.prior.ends() {
            _ if is_an_amount => was,
            (low, high) if checked.has_steps() => high - low,
            _ => 4.0 * checked.sd,
        };
        let moved = (whole > 0.0).then_some(was + sign * size * whole)?;
        let value = match &checked.prior {
            Prior::Levels { values, .. } => (values.iter().copied())
                .min_by(|a, b| (a - moved).abs().total_cmp(&(b - moved).abs()))?,
            _ if checked.possible.is_whole || checked.word_count > 0 => moved.round(),
            _ if is_an_amount && was.fract() == 0.0 && (2.0..100.0).contains(&was) => moved.round(),
            _ if is_an_amount => round_to_step(moved, round_step(whole / 100.0)),
            _ => round_to_step(moved, round_step(whole / 10.0)),
        };
        let is_possible = (checked.possible.within.contains(value) || checked.has_steps())
            && (value > 0.0 || !is_an_amount)
            && (checked.word_count == 0 || (0.0..checked.word_count as f64).contains(&value));
        let change = WhatIfChange::Value { option, cue, value };
        is_possible.then_some((change, (value - was).abs() / whole))
    }

    /// An option's expected score after a change, or `None` if it is then out.
    fn score_after(&self, change: WhatIfChange, own: usize) -> Option<f64> {
        let (table, score) = (&self.table, self.scores.totals[own]);
        let is_in = self.scores.out_by[own].is_none();
        let (cue, value) = match change {
            WhatIfChange::Value { option, cue, value } if option == own => (cue, value),
            WhatIfChange::Factor { cue, factor } => match table.rows()[own][cue].value() {
                Some(value) => (cue, value * factor),
                None => return is_in.then(|| score + (factor - 1.0) * self.scores.parts[own][cue]),
            },
            WhatIfChange::Weight { cue, factor } => {
                let parts = self.scores.parts[own].iter().enumerate();
                let held = parts.filter(|part| table.holder(part.0) == cue);
                let held: f64 = held.map(|part| part.1).sum();
                return is_in.then_some(score + (factor - 1.0) * held);
            }
            _ => return is_in.then_some(score),
        };
        let (checked, was) = (&table.cues()[cue], table.rows()[own][cue].value()?);
        let is_within_budget = checked.part_of.is_none_or(|part| {
            let sum = self.scores.sums[own][part.total] + part.times * (value - was);
            (table.totals()[part.total].must).is_none_or(|must| must.contains(sum))
        });
        let may_be_in =
            self.scores.out_by[own].is_none_or(|by| table.holder(by) == table.holder(cue));
        (may_be_in && is_within_budget && checked.allows(value))
            .then(|| score + checked.worth_of(checked.merit(value) - checked.merit(was)))
    }

    /// Whether the expected scores would be in another order.
    fn may_tip(&self, lever: Lever, step: usize) -> bool {
        self.change_at(lever, step).is_some_and(|(change, size)| {
            let score = |&option: &usize| self.score_after(change, option).unwrap_or(f64::MIN);
            let weakest = self.leaders.iter().map(score).fold(f64::MAX, f64::min);
            let passes = |rival: &usize| score(rival) > weakest + self.head_start;
            size > 0.0 && self.rivals.iter().any(passes)
        })
    }

    /// Makes the change. It is decisive if there is then another choice, with no tie.
    fn try_step(&mut self, lever: Lever, step: usize) -> Option<DecisiveChange> {
        let (change, size) = self
            .change_at(lever, step)
            .filter(|change| change.1 > 0.0)?;
        self.trials_left = self.trials_left.checked_sub(1)?;
        let table = self.sheet.with_changes(&[change]).ok()?.table().ok()?;
        let leaders = leaders_of(&table, Effort::Full);
        (leaders.len() == self.leaders.len() && leaders != self.leaders).then_some(DecisiveChange {
            change,
            size,
            leaders,
        })
    }

    /// Goes further than the guess until the choice changes, and then closes in by halves.
    fn nearest(&mut self, lever: Lever, guess: usize) -> Option<DecisiveChange> {
        let is_hurried = self.trials_left < LISTED.iter().sum();
        let (mut holds, mut tips) = (0, guess + if is_hurried { guess / 2 + 1 } else { 0 });
        let mut found = loop {
            match self.try_step(lever, tips) {
                Some(found) => break found,
                None if tips >= STEPS.min(4 * guess + 20) => return None,
                None => (holds, tips) = (tips, STEPS.min(tips + tips / 2 + 1)),
            }
        };
        while tips - holds > 1 && !is_hurried {
            let middle = (holds + tips) / 2;
            let is_the_same = self
                .change_at(lever, middle)
                .is_some_and(|own| own.0 == found.change);
            match is_the_same
                .then(|| found.clone())
                .or_else(|| self.try_step(lever, middle))
            {
                Some(nearer) => (found, tips) = (nearer, middle),
                None => holds = middle,
            }
        }
        Some(found)
    }
}
