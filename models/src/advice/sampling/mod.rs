//! What the integral cannot do: weights that are not known, as in SMAA (Lahdelma, Hokkanen and Salminen 1998), the best
//! few, and musts that join an option's cells.
//!
//! [`chain`] draws weights that fit the user's answers and [`draws`] keeps them. [`sampled_worth`] draws the unknown
//! cells from a [`pool`], and [`contest`] counts how often each option is then best. A smaller [`simulation`] keeps its
//! draws, to score the steps: [`question`] finds what is most worth asking, and [`cell_gains`] what a cell would bring.

mod best_few;
pub mod cell_gains;
mod chain;
mod contest;
mod drawn_row;
mod draws;
mod intervals;
mod offer;
mod pool;
mod question;
mod rough_answers;
mod sampled_worth;
mod simulation;

use super::beliefs::Beliefs;
use super::stop::Risk;
use crate::table::{Cell, Table};
use contest::Contest;
use draws::Draws;
use sampled_worth::{Addends, Uncertainty, origin, sampled_worths};

pub use contest::{Aim, Wanted};
pub use drawn_row::DrawnRow;
pub use intervals::{Intervals, Likely, intervals};
pub use pool::KeptAmounts;
pub use question::Asker;
pub use simulation::{Drawn, Simulation};

/// Half a curve. Each trial may need a pool of its own, and progress is told only between groups.
const TRIALS_AT_ONCE: usize = 21;

/// Samples a table and the trial tables that are made from it. What it keeps between them saves time, and never
/// changes a result.
#[derive(Default)]
pub struct Sampler {
    draws: Option<Draws>,
    amounts: KeptAmounts,
}

impl Sampler {
    fn draws(&mut self, table: &Table) -> &mut Draws {
        self.draws.take_if(|draws| !draws.serve(table));
        self.draws.get_or_insert_with(|| Draws::new(table))
    }

    /// Each cue's mean share of the summed weights.
    pub fn mean_shares(&mut self, table: &Table) -> Vec<f64> {
        table.shares_by_cue(&self.draws(table).means())
    }

    fn run(
        &mut self,
        table: &Table,
        beliefs: &Beliefs,
        drawn: Uncertainty,
        aim: Aim,
        chosen: &[usize],
    ) -> Contest {
        let worths = sampled_worths(
            table,
            beliefs,
            &origin(table, beliefs),
            drawn,
            &mut self.amounts,
        );
        let mut contest = Contest::new(worths, beliefs);
        contest.chosen = chosen
            .iter()
            .filter_map(|&option| contest.place_of(option))
            .collect();
        let mut contests = [contest];
        contest::run(&mut contests, &[], self.draws(table), aim);
        let [contest] = contests;
        contest
    }

    /// Each option's chance of being best, over the weights too.
    pub fn sample(&mut self, table: &Table, beliefs: &Beliefs, aim: Aim) -> Sampled {
        let contest = self.run(table, beliefs, Uncertainty::All, aim, &[]);
        Sampled {
            posterior: contest.posterior(),
            contest,
            aim,
        }
    }

    /// The posterior of each of some tables that differ in one cue. Neighbours that agree on all the other cues sum
    /// those only once.
    pub fn posteriors(
        &mut self,
        tables: &mut dyn Iterator<Item = Table>,
        cue: usize,
        aim: Aim,
    ) -> Vec<Option<Vec<f64>>> {
        let (mut posteriors, mut group) = (Vec::new(), Group::default());
        // The chances do not depend on the origin, and one that stays put lets the trials agree.
        let mut first_origin = None;
        let options =
            |contest: &Contest| Vec::from_iter(contest.worths.iter().map(|own| own.option));
        for table in tables {
            let beliefs = Beliefs::new(&table);
            let origin = first_origin.get_or_insert_with(|| origin(&table, &beliefs));
            let worths = sampled_worths(
                &table,
                &beliefs,
                origin,
                Uncertainty::All,
                &mut self.amounts,
            );
            let mut contest = Contest::new(worths, &beliefs);
            let rest: Vec<Addends> = (contest.worths.iter_mut())
                .map(|worth| worth.addends.split_off_all_but(cue))
                .collect();
            let fits = group
                .contests
                .first()
                .is_some_and(|first| options(first) == options(&contest))
                && group.contests.len() < TRIALS_AT_ONCE
                && group.shared == rest
                && self.draws.as_ref().is_some_and(|draws| draws.serve(&table));
            if !fits {
                posteriors.extend(self.run_group(std::mem::take(&mut group), aim));
                self.draws(&table);
                group.shared = rest;
            }
            group.contests.push(contest);
        }
        posteriors.extend(self.run_group(group, aim));
        posteriors
    }

    fn run_group(&mut self, mut group: Group, aim: Aim) -> Vec<Option<Vec<f64>>> {
        if let Some(draws) = &mut self.draws {
            contest::run(&mut group.contests, &group.shared, draws, aim);
        }
        group.contests.iter().map(Contest::posterior).collect()
    }

    /// What choosing these options now would risk, over all the weights.
    pub fn risk(
        &mut self,
        table: &Table,
        beliefs: &Beliefs,
        sampled: Sampled,
        chosen: &[usize],
    ) -> Risk {
        let has_lasting_doubt = table.noise() > 0.0
            || table.cues().iter().any(|cue| cue.error > 0.0)
            || (table.rows().iter().flatten()).any(|cell| *cell == Cell::Unobtainable);
        let aim = Aim {
            wanted: Wanted::Risk,
            ..sampled.aim
        };
        let contest = match has_lasting_doubt || beliefs.choose > 1 {
            true => self.run(table, beliefs, Uncertainty::Removable, aim, chosen),
            false => sampled.contest,
        };
        contest.risk(&Vec::from_iter(
            chosen.iter().filter_map(|&option| contest.place_of(option)),
        ))
    }

    pub fn simulate<'a>(
        &mut self,
        table: &'a Table,
        beliefs: &'a Beliefs,
        posterior: &[f64],
        drawn: Drawn,
    ) -> Simulation<'a> {
        // The table at the mean weights must not displace the draws of the open ones.
        let mut fixed = table.open_weights().is_none().then(|| Draws::new(table));
        if fixed.is_none() {
            self.draws(table);
        }
        let draws = fixed
            .as_mut()
            .or(self.draws.as_mut())
            .expect("one has just been made");
        Simulation::new(table, beliefs, posterior, drawn, (draws, &mut self.amounts))
    }
}

pub struct Sampled {
    /// `None` if no option qualified in any draw. The weights then hardly matter.
    pub posterior: Option<Vec<f64>>,
    contest: Contest,
    aim: Aim,
}

/// Trials that differ in one cue, and what the other cues add to each option in all of them.
#[derive(Default)]
struct Group {
    contests: Vec<Contest>,
    shared: Vec<Addends>,
}

/// Each cue's share of the summed weights. Where the weights are open these are their means, as in the advice.
pub fn weight_shares(table: &Table) -> Vec<f64> {
    if table.open_weights().is_some() {
        return Sampler::default().mean_shares(table);
    }
    let total = table.total_weight();
    table.shares_by_cue(&Vec::from_iter(
        table.held_weights().iter().map(|weight| weight / total),
    ))
}

/// The table with fixed weights. Where they were open, these are their means.
pub fn at_mean_weights(table: &Table) -> Table {
    table.with_weight_shares(&weight_shares(table))
}
