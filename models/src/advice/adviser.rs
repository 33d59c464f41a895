//! How hard to work on a table, and the draws that all the trials on it share.

use super::beliefs::Beliefs;
use super::likeliest;
use super::max_integral::MaxIntegral;
use super::resolution::{COARSE, MEDIUM, Resolution};
use super::sampling::{Aim, Sampler, Wanted};
use crate::numeric::level_with_highest;
use crate::table::Table;
use std::cell::RefCell;

/// A lead of this much in chance is far beyond the error of the medium grid.
const CLEAR_LEAD: f64 = 0.01;

/// And this much is beyond what other draws could make a tie of.
const CLEAR_SAMPLED_LEAD: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// All that a person is shown.
    Full,
    /// The same without the break-even value, for following the advice through many steps.
    Step,
    /// A step on the coarsest grid and few draws, for simulations that need thousands.
    Rough,
}

/// Serves one table, and those that are made from it by entering values.
pub struct Adviser {
    pub effort: Effort,
    pub sampler: RefCell<Sampler>,
}

impl Adviser {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            sampler: RefCell::default(),
        }
    }

    pub fn resolution(&self, beliefs: &Beliefs) -> &'static Resolution {
        match self.effort {
            Effort::Rough => &COARSE,
            Effort::Full | Effort::Step => Resolution::for_beliefs(beliefs),
        }
    }

    pub fn aim(&self, wanted: Wanted) -> Aim {
        Aim {
            is_rough: self.effort == Effort::Rough,
            wanted,
        }
    }

    /// The advice's `posterior`.
    pub fn chances(&self, table: &Table) -> Vec<f64> {
        let beliefs = Beliefs::new(table);
        (self.sampled(table, &beliefs, Wanted::Chances))
            .unwrap_or_else(|| MaxIntegral::new(&beliefs, self.resolution(&beliefs)).posterior)
    }

    /// [`Self::chances`] in each of so many tables that differ in one cue.
    pub fn chances_in(
        &self,
        count: usize,
        cue: usize,
        table_at: &dyn Fn(usize) -> Table,
        progress: &mut dyn FnMut(f64),
    ) -> Vec<Vec<f64>> {
        let mut entered = |step: usize| {
            progress(step as f64 / count as f64);
            table_at(step)
        };
        if count == 0 || table_at(0).open_weights().is_none() {
            return (0..count)
                .map(|step| self.chances(&entered(step)))
                .collect();
        }
        let (tables, aim) = (&mut (0..count).map(&mut entered), self.aim(Wanted::Chances));
        let sampled = self.sampler.borrow_mut().posteriors(tables, cue, aim);
        (sampled.into_iter().enumerate())
            .map(|(step, sampled)| sampled.unwrap_or_else(|| self.integrated(&entered(step))))
            .collect()
    }

    /// The advice's `leaders`, with no more work than it takes to be sure of them.
    pub fn leaders(&self, table: &Table) -> Vec<usize> {
        if table.has_repeats() {
            return self.leaders_given(table, &self.chances(table));
        }
        let beliefs = Beliefs::new(table);
        if let Some(chances) = self.sampled(table, &beliefs, Wanted::Leaders) {
            return likeliest(&chances, table.choose());
        }
        let resolution = self.resolution(&beliefs);
        if resolution.bins > MEDIUM.bins {
            let rough = MaxIntegral::new(&beliefs, &MEDIUM).posterior;
            let ahead = level_with_highest(&rough, CLEAR_LEAD);
            if ahead.len() == 1 {
                return ahead;
            }
        }
        likeliest(
            &MaxIntegral::new(&beliefs, resolution).posterior,
            table.choose(),
        )
    }

    /// The leaders of a table with these chances. Equal options are one choice, so that they cannot split its chance and
    /// hand the lead to a third.
    pub fn leaders_given(&self, table: &Table, posterior: &[f64]) -> Vec<usize> {
        let ahead = likeliest(posterior, table.choose());
        if table.choose() > 1 || !table.has_repeats() {
            return ahead;
        }
        let with_repeats = |leaders: &[usize]| {
            let leads = |&option: &usize| {
                leaders
                    .iter()
                    .any(|&leader| table.original(leader) == table.original(option))
            };
            (0..posterior.len()).filter(leads).collect::<Vec<_>>()
        };
        let mut together = vec![0.0; posterior.len()];
        for (option, chance) in posterior.iter().enumerate() {
            together[table.original(option)] += chance;
        }
        if with_repeats(&level_with_highest(&together, CLEAR_SAMPLED_LEAD)) == with_repeats(&ahead)
        {
            return with_repeats(&ahead);
        }
        let (distinct, options) = table.without_repeats();
        with_repeats(&Vec::from_iter(
            self.leaders(&distinct)
                .iter()
                .map(|&leader| options[leader]),
        ))
    }

    /// The chances at the table's stated weights.
    pub fn integrated(&self, table: &Table) -> Vec<f64> {
        let beliefs = Beliefs::new(table);
        MaxIntegral::new(&beliefs, self.resolution(&beliefs)).posterior
    }

    fn sampled(&self, table: &Table, beliefs: &Beliefs, wanted: Wanted) -> Option<Vec<f64>> {
        beliefs.needs_sampling(table).then_some(())?;
        let mut sampler = self.sampler.borrow_mut();
        sampler.sample(table, beliefs, self.aim(wanted)).posterior
    }
}
