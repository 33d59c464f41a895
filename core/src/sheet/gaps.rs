//! Cells that make good sense, but have no value until the user gives a rate of exchange, or says how much is enough.

use super::{Entry, Sheet};
use crate::import::{Dialect, Format, Lack, Numeric, Scale, unit};
use crate::model::table::{Direction, Interval};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    pub cue: usize,
    /// Those whose cells wait for the answer.
    pub options: Vec<usize>,
    pub lack: Lack,
}

impl Gap {
    pub fn holds(&self, option: usize, cue: usize) -> bool {
        cue == self.cue && self.options.binary_search(&option).is_ok()
    }
}

/// One of a currency is worth so many of another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rate {
    pub from: String,
    pub to: String,
    pub factor: f64,
}

impl Sheet {
    /// What a cell that cannot be read is waiting for, if it is no slip.
    pub fn lack_at(&self, option: usize, cue: usize) -> Option<Lack> {
        let own = &self.cues[cue];
        let text = self
            .entry(option, cue)
            .typo()
            .filter(|_| own.holds_numbers())?;
        let numeric = Numeric {
            unit: own.unit.clone(),
            ..Numeric::default()
        };
        let lack =
            Format::new(Scale::Numbers(numeric), self.mark(), Dialect::default()).lack(text)?;
        (lack != Lack::Enough || own.direction != Some(Direction::Lower)).then_some(lack)
    }

    /// Those that the choice may rest on, cue by cue.
    pub fn gaps(&self) -> Vec<Gap> {
        let mut gaps: Vec<Gap> = Vec::new();
        for (cue, own) in self.cues.iter().enumerate() {
            let start = gaps.len();
            for option in (0..self.options.len()).filter(|_| own.counts() || own.must.is_some()) {
                let Some(lack) = self.lack_at(option, cue) else {
                    continue;
                };
                match gaps[start..].iter_mut().find(|gap| gap.lack == lack) {
                    Some(gap) => gap.options.push(option),
                    None => gaps.push(Gap {
                        cue,
                        options: vec![option],
                        lack,
                    }),
                }
            }
        }
        gaps
    }

    /// Takes the rate, or the amount that is enough, and reads every cell that waited for it. Each keeps its text as its note.
    pub fn fill(&mut self, gap: &Gap, amount: f64) {
        let cue = &mut self.cues[gap.cue];
        match &gap.lack {
            Lack::Enough => cue.ideal = Some(Interval::new(amount, f64::INFINITY)),
            Lack::Rate(currency) => {
                let own = unit::head(cue.unit.as_deref().unwrap_or_default()).to_owned();
                return self.set_rate(currency, &own, amount);
            }
        }
        self.read_typos_again();
    }

    /// It takes the place of any earlier rate between the two. Cells that have been converted stay as they are.
    pub fn set_rate(&mut self, from: &str, to: &str, factor: f64) {
        let are_one = |one: &str, other: &str| unit::factor(one, other).is_some();
        self.rates.retain(|rate| {
            !(are_one(&rate.from, from) && are_one(&rate.to, to)
                || are_one(&rate.from, to) && are_one(&rate.to, from))
        });
        self.rates.push(Rate {
            from: from.to_owned(),
            to: to.to_owned(),
            factor,
        });
        self.read_typos_again();
        self.guess_totals();
    }

    fn read_typos_again(&mut self) {
        for cue in 0..self.cues.len() {
            if self
                .column(cue)
                .any(|entry| matches!(entry, Entry::Typo { .. }))
            {
                self.enter_values(cue, &[], None);
            }
        }
    }

    /// The other currencies whose worth in this unit's is known, each with that worth.
    pub(super) fn rates_into(&self, own: &str) -> Vec<(String, f64)> {
        let into = |from: &str, to: &str, factor: f64| {
            Some((from.to_owned(), factor * unit::factor(to, unit::head(own))?))
        };
        let either_way = |Rate { from, to, factor }: &Rate| {
            into(from, to, *factor).or_else(|| into(to, from, 1.0 / factor))
        };
        self.rates.iter().filter_map(either_way).collect()
    }
}
