//! The advice on single cells at fixed weights. Look-ups and open weights build on it.

use super::beliefs::Beliefs;
use super::break_even::{Judge, SMALL_TABLE, among_leaders};
use super::max_integral::MaxIntegral;
use super::next::Candidates;
use super::resolution::Resolution;
use super::stop::Standing;
use super::{BayesianAdvice, CellGains, Lead, Stop, gains, swing};
use crate::model::table::Table;

/// What each unknown cell would bring.
pub struct Assessment {
    pub beliefs: Beliefs,
    pub cells: Vec<CellGains>,
    pub posterior: Vec<f64>,
    resolution: &'static Resolution,
}

impl Assessment {
    /// At the table's stated weights. Without a `resolution`, the table's size sets it.
    pub fn new(
        table: &Table,
        resolution: Option<&'static Resolution>,
        progress: &mut dyn FnMut(f64),
    ) -> Self {
        let beliefs = Beliefs::new(table);
        let resolution = resolution.unwrap_or_else(|| Resolution::for_beliefs(&beliefs));
        let integral = MaxIntegral::new(&beliefs, resolution);
        let mut cells = Vec::new();
        for (option, row) in table.rows().iter().enumerate() {
            progress(option as f64 / table.rows().len() as f64);
            let by_cue = gains::of_option(&beliefs, &integral, option, row.len());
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
        Self {
            beliefs,
            cells,
            posterior: integral.posterior,
            resolution,
        }
    }

    pub fn standing(&self) -> Standing {
        Standing::new(&self.beliefs, self.posterior.clone(), self.resolution)
    }

    /// Chooses among the cells that cost no more than `budget`. It gives no break-even value.
    pub fn advice(
        &self,
        table: &Table,
        standing: Standing,
        judge: Judge,
        budget: f64,
    ) -> BayesianAdvice {
        let (beliefs, has_must) = (
            &self.beliefs,
            table.cues().iter().any(|cue| cue.must.is_some()),
        );
        let candidates = Candidates::new(table, beliefs, &self.cells, budget);
        let mut advice = BayesianAdvice {
            question: None,
            next: None,
            swing: None,
            break_even: None,
            stop: standing.stop,
            look_on: None,
            posterior: standing.posterior,
            leaders: standing.leaders,
            lead: None,
            switch_chance: standing.switch_chance,
            expected_loss: standing.expected_loss * beliefs.unit,
            qualifies: has_must.then(|| {
                beliefs
                    .options
                    .iter()
                    .map(|belief| belief.qualifies)
                    .collect()
            }),
            none_qualifies: has_must.then(|| beliefs.all_fail(None)),
            weight_shares: None,
            cells: self.cells.clone(),
            looks: Vec::new(),
        };
        if advice.stop.is_none() {
            (advice.next, advice.swing) = swing::next(table, &candidates, &advice.leaders, judge);
            advice.stop = advice.next.is_none().then_some(Stop::Cost);
        }
        if matches!(
            advice.stop,
            Some(Stop::Unlikely | Stop::SmallLoss | Stop::Cost)
        ) {
            advice.look_on = candidates.best();
        }
        advice.lead = Lead::of(table, beliefs, &advice);
        advice
    }
}

/// Adds the break-even value of `next`. That takes a dozen posteriors, so a large table goes without.
pub fn with_break_even(mut advice: BayesianAdvice, table: &Table, judge: Judge) -> BayesianAdvice {
    if let Some(next) = advice.next
        && table.rows().len() * table.cues().len() <= SMALL_TABLE
    {
        advice.break_even = among_leaders(table, (next.option, next.cue), &advice.leaders, judge);
    }
    advice
}
