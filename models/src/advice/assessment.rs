//! Where the choice stands in one table, and what each unknown cell would bring.

use super::beliefs::Beliefs;
use super::gains::{self, Gains};
use super::max_integral::MaxIntegral;
use super::sampling::{Drawn, Wanted, cell_gains};
use super::stop::{Risk, Standing};
use super::{Adviser, CellGains, Effort};
use crate::table::Table;
use std::borrow::Cow;

/// With more guessed cells than this, or open weights, bell curves stand in for them in two of the gains.
const FEW_GUESSES: usize = 8;

pub struct Assessment<'a> {
    /// With open weights, their means as shares of 1.
    pub weight_shares: Option<Vec<f64>>,
    /// The table at those means.
    pub at_means: Cow<'a, Table>,
    pub beliefs: Beliefs,
    pub standing: Standing,
    /// The integral at the means, if the standing needed it.
    integral: Option<MaxIntegral>,
}

impl<'a> Assessment<'a> {
    pub fn new(adviser: &Adviser, table: &'a Table) -> Self {
        let weight_shares =
            (table.open_weights()).map(|_| adviser.sampler.borrow_mut().mean_shares(table));
        let at_means = match &weight_shares {
            Some(shares) => Cow::Owned(table.with_weight_shares(shares)),
            None => Cow::Borrowed(table),
        };
        let beliefs = Beliefs::new(&at_means);
        // The loss of a choice of several takes a run of its own, once that choice is known.
        let aim = adviser.aim(match table.choose() {
            1 => Wanted::ChancesAndLosses,
            _ => Wanted::Chances,
        });
        let sampled = (beliefs.needs_sampling(table))
            .then(|| adviser.sampler.borrow_mut().sample(table, &beliefs, aim));
        let (resolution, mut integral) = (adviser.resolution(&beliefs), None);
        let posterior = match &sampled {
            Some(sampled) => sampled
                .posterior
                .clone()
                .unwrap_or_else(|| adviser.integrated(table)),
            None => integral
                .insert(MaxIntegral::new(&beliefs, resolution))
                .posterior
                .clone(),
        };
        let leaders = adviser.leaders_given(table, &posterior);
        let standing = Standing::new(
            table,
            &beliefs,
            posterior,
            leaders,
            |chosen| match sampled {
                Some(sampled) => {
                    (adviser.sampler.borrow_mut()).risk(table, &beliefs, sampled, chosen)
                }
                None => Risk::at_fixed_weights(&beliefs, chosen[0], resolution),
            },
        );
        Self {
            weight_shares,
            at_means,
            beliefs,
            standing,
            integral,
        }
    }

    /// The gains of every unknown cell, at the mean weights.
    pub fn cells(
        &self,
        adviser: &Adviser,
        table: &Table,
        progress: &mut dyn FnMut(f64),
    ) -> Vec<CellGains> {
        let beliefs = &self.beliefs;
        if !beliefs.are_integrable() {
            let gains = self.sampled_gains(adviser);
            return list(table, beliefs, progress, &|option| gains[option].clone());
        }
        let is_exact = self.weight_shares.is_none() && beliefs.guessed_cells() <= FEW_GUESSES;
        let bell_curves = (!is_exact).then(|| beliefs.with_bell_curves()).flatten();
        let made = &mut None;
        let plain = bell_curves.as_ref().unwrap_or(beliefs);
        let integral = match &self.integral {
            Some(integral) if bell_curves.is_none() => integral,
            _ => made.insert(MaxIntegral::new(plain, adviser.resolution(plain))),
        };
        let of_option = |option| gains::of_option(plain, integral, option, table.cues().len());
        list(table, beliefs, progress, &of_option)
    }

    /// [`Self::cells`] with their worth gains alone, which is far less work.
    pub fn worth_gains(&self, adviser: &Adviser, table: &Table) -> Vec<CellGains> {
        if self.beliefs.options.iter().any(|belief| belief.is_joint) {
            return self.cells(adviser, table, &mut |_| {});
        }
        let none = |_| vec![Gains::default(); table.cues().len()];
        list(table, &self.beliefs, &mut |_| {}, &none)
    }

    /// By option and cue.
    fn sampled_gains(&self, adviser: &Adviser) -> Vec<Vec<Gains>> {
        let (table, posterior) = (&*self.at_means, &self.standing.posterior);
        let drawn = Drawn {
            is_rough: adviser.effort == Effort::Rough,
            cells: &|_, _| true,
        };
        let simulation =
            (adviser.sampler.borrow_mut()).simulate(table, &self.beliefs, posterior, drawn);
        let mut gains = vec![vec![Gains::default(); table.cues().len()]; table.rows().len()];
        for own in &simulation.contenders {
            for (cell, found) in own
                .row
                .cells
                .iter()
                .zip(cell_gains::of_contender(&simulation, own))
            {
                gains[own.option][cell.cue] = found;
            }
        }
        gains
    }
}

/// Every unknown cell, by option and then cue. `of_option` gives the gains by cue. The worth gain has a closed form, and
/// is taken from there only for an option whose cells are joined.
fn list(
    table: &Table,
    beliefs: &Beliefs,
    progress: &mut dyn FnMut(f64),
    of_option: &dyn Fn(usize) -> Vec<Gains>,
) -> Vec<CellGains> {
    let mut cells = Vec::new();
    for (option, (row, belief)) in table.rows().iter().zip(&beliefs.options).enumerate() {
        progress(option as f64 / table.rows().len() as f64);
        let mut by_cue = of_option(option);
        if !belief.is_joint && !belief.open.is_empty() {
            let best_rival = beliefs.best_rival(option);
            for cell in &belief.open {
                by_cue[cell.cue].worth =
                    beliefs.worth_gain(option, best_rival, &cell.term, cell.passes);
            }
        }
        for (cue, gains) in by_cue
            .iter()
            .enumerate()
            .filter(|&(cue, _)| row[cue].value().is_none())
        {
            let (cost, worth_gain) = (table.cost(option, cue), gains.worth * beliefs.unit);
            cells.push(CellGains {
                option,
                cue,
                probability_gain: gains.probability,
                information_gain: gains.information,
                worth_gain,
                probability_gain_per_cost: gains.probability / cost,
                information_gain_per_cost: gains.information / cost,
                worth_gain_per_cost: worth_gain / cost,
            });
        }
    }
    cells
}
