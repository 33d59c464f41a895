//! Everything that is derived from a sheet.

use crate::api::{AdviseRequest, Heuristics};
use crate::model::advice::{self, BayesianAdvice, BreakEven, CellGains, Stop};
use crate::model::strategy::{LinearModel, Verdict};
use crate::model::table::{Cell, Table};
use crate::sheet::Sheet;
use crate::ui::format::{self, Numbers};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Finding a break-even value takes a dozen posteriors, so larger tables go without.
const BREAK_EVEN_CELLS: usize = 80;

const ROUNDING_ERROR: f64 = 1e-14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Strategy {
    WeightedAdditive,
    EqualWeights,
    Tallying,
    TakeTwo,
    TakeTheBest,
    Own,
}

impl Strategy {
    pub const ALL: [Self; 6] = [
        Self::WeightedAdditive,
        Self::EqualWeights,
        Self::Tallying,
        Self::TakeTwo,
        Self::TakeTheBest,
        Self::Own,
    ];
}

#[derive(Clone)]
pub struct Analysis {
    pub sheet: Rc<Sheet>,
    pub table: Rc<Table>,
    pub heuristics: Rc<Heuristics>,
    /// `None` while a worker has it.
    pub bayesian: Option<Rc<BayesianAdvice>>,
    pub break_even: Option<BreakEven>,
}

impl Analysis {
    /// A change that leaves the numbers alone, such as a new name, keeps the Bayesian advice from `before`.
    pub fn new(sheet: Rc<Sheet>, table: Table, before: Option<&Self>) -> Self {
        let analysis = Self::without_bayesian(sheet, table);
        match before.filter(|before| before.table == analysis.table) {
            Some(before) => Self {
                sheet: analysis.sheet,
                heuristics: analysis.heuristics,
                ..before.clone()
            },
            None if advice::is_quick(&analysis.table) => {
                let bayesian = advice::bayesian_advice(&analysis.table, &mut |_| {});
                analysis.with_bayesian(Rc::new(bayesian))
            }
            None => analysis,
        }
    }

    pub fn without_bayesian(sheet: Rc<Sheet>, table: Table) -> Self {
        let heuristics = Rc::new(Heuristics::new(&table, sheet.own_strategy.as_ref()));
        Self {
            sheet,
            table: Rc::new(table),
            heuristics,
            bayesian: None,
            break_even: None,
        }
    }

    /// For a worker, which is asked only for the Bayesian advice.
    pub fn request(&self) -> AdviseRequest {
        AdviseRequest {
            scenario: self.sheet.scenario_for_advice(),
            own_strategy: None,
        }
    }

    pub fn with_bayesian(self, bayesian: Rc<BayesianAdvice>) -> Self {
        let break_even = match (bayesian.next, bayesian.leaders.as_slice()) {
            (Some(next), &[leader])
                if self.option_count() * self.cue_count() <= BREAK_EVEN_CELLS =>
            {
                advice::break_even(&self.table, next.option, next.cue, leader)
            }
            _ => None,
        };
        Self {
            bayesian: Some(bayesian),
            break_even,
            ..self
        }
    }

    pub fn option_count(&self) -> usize {
        self.table.rows().len()
    }

    pub fn cue_count(&self) -> usize {
        self.table.cues().len()
    }

    pub fn option_name(&self, option: usize) -> &str {
        &self.sheet.options[option].name
    }

    pub fn option_names(&self, options: &[usize]) -> Vec<String> {
        options
            .iter()
            .map(|&option| self.option_name(option).to_owned())
            .collect()
    }

    pub fn cue_name(&self, cue: usize) -> &str {
        &self.sheet.cues[cue].name
    }

    pub fn cue_names(&self, cues: &[usize]) -> Vec<String> {
        cues.iter()
            .map(|&cue| self.cue_name(cue).to_owned())
            .collect()
    }

    pub fn numbers(&self) -> Numbers {
        Numbers(self.sheet.decimal)
    }

    /// A value as its word, or with every digit.
    pub fn value(&self, cue: usize, value: f64) -> String {
        self.sheet.cues[cue]
            .label(value)
            .map_or_else(|| self.numbers().shown(value), str::to_owned)
    }

    pub fn unit(&self, cue: usize) -> Option<&str> {
        let cue = &self.sheet.cues[cue];
        cue.unit.as_deref().filter(|_| cue.holds_numbers())
    }

    pub fn value_with_unit(&self, cue: usize, value: f64) -> String {
        let text = self.value(cue, value);
        match self.unit(cue) {
            Some("%") => format!("{text}%"),
            Some(unit) => format!("{text}\u{a0}{unit}"),
            None => text,
        }
    }

    /// A cue's mean and sd as the strategies see them, without the values that are set aside.
    pub fn scale_for_strategies(&self, cue: usize) -> (f64, f64) {
        let prior = self.table.prior_without_set_aside(cue);
        (prior.mean(), prior.sd())
    }

    pub fn has_unobtainable_cells(&self) -> bool {
        self.table
            .rows()
            .iter()
            .flatten()
            .any(|cell| *cell == Cell::Unobtainable)
    }

    /// An option's chance of being best, in words; `None` while it is being worked out.
    pub fn chance(&self, option: usize) -> Option<String> {
        let bayesian = self.bayesian.as_ref()?;
        let is_exact =
            self.table.noise() == 0.0 && self.table.cues().iter().all(|cue| cue.error == 0.0);
        let certain = is_exact
            && matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled))
            && !self.has_unobtainable_cells();
        let chance = bayesian.posterior[option];
        Some(format::percent(
            chance,
            certain && chance.min(1.0 - chance) < ROUNDING_ERROR,
        ))
    }

    pub fn gains(&self, option: usize, cue: usize) -> Option<&CellGains> {
        let cells = &self.bayesian.as_ref()?.cells;
        cells
            .binary_search_by_key(&(option, cue), |cell| (cell.option, cell.cue))
            .ok()
            .map(|index| &cells[index])
    }

    pub fn verdict(&self, strategy: Strategy) -> Option<&Verdict> {
        let all = &self.heuristics.strategies;
        match strategy {
            Strategy::WeightedAdditive => Some(&all.wadd),
            Strategy::EqualWeights => Some(&all.equal_weights),
            Strategy::Tallying => Some(&all.tallying),
            Strategy::TakeTwo => Some(&all.take_two),
            Strategy::TakeTheBest => Some(&all.take_the_best),
            Strategy::Own => all.own.as_ref(),
        }
    }

    /// The settings by which a strategy scores a cell.
    pub fn model(&self, strategy: Strategy) -> LinearModel {
        match strategy {
            Strategy::WeightedAdditive => LinearModel::WEIGHTED_ADDITIVE,
            Strategy::EqualWeights => LinearModel::EQUAL_WEIGHTS,
            Strategy::Tallying => LinearModel::TALLYING,
            Strategy::TakeTwo | Strategy::TakeTheBest => LinearModel::TAKE_THE_BEST,
            Strategy::Own => self.sheet.own_strategy.clone().unwrap_or_default(),
        }
    }
}
