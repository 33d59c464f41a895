//! What an option's worth is made of, cue by cue.
//!
//! This is the only place where a row becomes a worth. [`super::beliefs`] sums the parts at fixed weights, and
//! [`super::open_weights`] weighs them anew for each draw.

use super::sampling::{DrawnRow, KeptAmounts};
use super::term::Term;
use crate::numeric::dot;
use crate::table::{
    CheckedCue, Covariance, Expectations, Interval, Prospect, RowExpectation, Table,
};
use std::rc::Rc;

/// A term whose sd is below this share of the summed weights is rounding error.
const NEGLIGIBLE: f64 = 1e-14;

/// An option that can qualify at all has at least this chance to, however many musts it faces.
const LEAST_CHANCE: f64 = 1e-100;

/// An option that meets its musts in no draw is given this chance to.
const RARE: f64 = 1e-5;

/// All but `qualifies` describe the option given that it qualifies. One that is out has no parts.
pub struct Worth {
    /// For each cue, the expected merit in the cue's own unit.
    pub merits: Vec<f64>,
    /// The chance that it meets every must.
    pub qualifies: f64,
    pub parts: Vec<Part>,
    pub related: Option<Related>,
    /// A must or the like joins its cells, so they have to be drawn together. Its `merits` and `qualifies` come from such
    /// draws, and its parts are only a rough picture.
    pub is_joint: bool,
}

/// What one uncertain cell adds to a worth, beyond its mean.
pub struct Part {
    pub cue: usize,
    /// Of what is normal in it and independent of the other cells.
    pub normal_variance: f64,
    /// How much of that goes once the cell is seen.
    pub revealed_variance: f64,
    /// What seeing the cell would add. A normal term is already counted in the variances.
    pub term: Term,
    /// The least and the most that the term can be.
    pub ends: (f64, f64),
    /// The chance that the cell meets its must.
    pub passes: f64,
    pub is_obtainable: bool,
}

/// The normal cells of a row whose cues are related.
pub struct Related {
    /// For each cue, the worth of one sd.
    pub slopes: Vec<f64>,
    pub covariance: Covariance,
    /// The cues that can be found out.
    pub obtainable: Vec<usize>,
}

impl Part {
    pub fn varies(&self) -> bool {
        self.term.variance() > NEGLIGIBLE * NEGLIGIBLE
    }
}

impl Related {
    /// The covariance that is left once the obtainable cues among these are read.
    pub fn after_seeing(&self, cues: &[CheckedCue], is_seen: &dyn Fn(usize) -> bool) -> Covariance {
        let mut left = self.covariance.clone();
        for &cue in self.obtainable.iter().filter(|&&cue| is_seen(cue)) {
            left.read(cue, cues[cue].error_variance());
        }
        left
    }

    pub fn variance(&self) -> f64 {
        self.variance_under(&self.covariance)
    }

    /// By how much those readings shrink the variance of the worth.
    pub fn revealed_variance(&self, cues: &[CheckedCue], is_seen: &dyn Fn(usize) -> bool) -> f64 {
        (self.variance() - self.variance_under(&self.after_seeing(cues, is_seen))).max(0.0)
    }

    fn variance_under(&self, covariance: &Covariance) -> f64 {
        dot(&covariance.with_sum(&self.slopes), &self.slopes).max(0.0)
    }
}

/// Reads the rows of a table as worths.
pub struct Worths<'a> {
    table: &'a Table,
    expectations: Expectations<'a>,
    /// For each cue, the worth of one of its own units.
    pub rates: Vec<f64>,
    /// For each cue, the term that was made last. The cue's blank cells share their prospect, and so their term.
    last_terms: Vec<Option<(Rc<Prospect>, Term)>>,
    kept: KeptAmounts,
}

impl<'a> Worths<'a> {
    /// At the table's stated weights, in this unit of worth.
    pub fn new(table: &'a Table, unit: f64) -> Self {
        Self::at_rates(
            table,
            table
                .cues()
                .iter()
                .map(|cue| cue.worth_of(1.0) / unit)
                .collect(),
        )
    }

    pub fn at_rates(table: &'a Table, rates: Vec<f64>) -> Self {
        Self {
            table,
            expectations: Expectations::new(table),
            rates,
            kept: KeptAmounts::default(),
            last_terms: vec![None; table.cues().len()],
        }
    }

    pub fn of_option(&mut self, option: usize) -> Worth {
        let (cells, cues) = (&self.table.rows()[option], self.table.cues());
        let row = self.expectations.of_option(option);
        let mut worth = Worth {
            merits: row.cells.iter().map(|cell| cell.merit).collect(),
            qualifies: chance_of_all(&mut row.cells.iter().map(|cell| cell.passes)),
            parts: Vec::with_capacity(cues.len()),
            related: None,
            is_joint: false,
        };
        if (self.table.totals().iter()).any(|total| total.puts_out(self.table, option)) {
            worth.qualifies = 0.0;
        }
        if worth.qualifies == 0.0 {
            return worth;
        }
        let (joined, mut with_worth) = (self.joined_cues(option, &row), Vec::new());
        worth.related = row.covariance.map(|covariance| {
            let loadings = row.cells.iter().zip(&self.rates);
            let slopes: Vec<f64> = loadings.map(|(cell, rate)| cell.loading * rate).collect();
            with_worth = covariance.with_sum(&slopes);
            Related {
                slopes,
                covariance,
                obtainable: Vec::new(),
            }
        });
        for (index, (expected, cue)) in row.cells.iter().zip(cues).enumerate() {
            let (rate, is_obtainable) = (self.rates[index], cells[index].can_be_acquired());
            let sd = rate * expected.sd;
            let mut part = Part {
                cue: index,
                normal_variance: sd * sd,
                revealed_variance: 0.0,
                term: Term::Normal { sd: 0.0 },
                ends: (f64::NEG_INFINITY, f64::INFINITY),
                passes: expected.passes,
                is_obtainable,
            };
            match (&expected.prospect, &mut worth.related) {
                (Some(prospect), _) => {
                    let end = |merit: f64| rate * (merit - expected.merit);
                    part.ends = if rate > 0.0 {
                        (end(prospect.ends.0), end(prospect.ends.1))
                    } else {
                        (0.0, 0.0)
                    };
                    part.term = self.term(index, prospect);
                }
                _ if !is_obtainable && sd == 0.0 => continue,
                _ if !is_obtainable => {}
                (None, Some(related)) => {
                    related.obtainable.push(index);
                    let reading = related.covariance.variance(index) + cue.error_variance();
                    let sd = with_worth[index].abs() / reading.max(f64::EPSILON).sqrt();
                    part.term = Term::Normal { sd };
                }
                (None, None) => {
                    let sd = sd / (1.0 + cue.error_variance()).sqrt();
                    part.revealed_variance = if sd > NEGLIGIBLE { sd * sd } else { 0.0 };
                    part.term = Term::Normal { sd };
                }
            }
            worth.parts.push(part);
        }
        if let Some(limited) = joined {
            self.draw_together(option, &limited, &mut worth);
        }
        worth
    }

    /// `None` if an option's cells can be taken one by one. Otherwise the unknown ones that a must bears on.
    fn joined_cues(&self, option: usize, row: &RowExpectation) -> Option<Vec<usize>> {
        let table = self.table;
        let is_unknown = |&cue: &usize| table.rows()[option][cue].value().is_none();
        let mut limited = Vec::new();
        for total in table.totals() {
            let may_fail = |must: Interval| {
                total.ends(table, option) != must.overlap(total.ends(table, option))
            };
            if total.must.is_some_and(may_fail) {
                limited.extend(total.parts.iter().map(|part| part.cue).filter(is_unknown));
            }
        }
        let cues = 0..row.cells.len();
        let is_related = row.covariance.is_some()
            && row.cells.iter().any(|cell| cell.prospect.is_some())
            && cues.clone().filter(is_unknown).nth(1).is_some();
        (is_related || !limited.is_empty()).then(|| {
            cues.filter(|cue| limited.contains(cue) || row.cells[*cue].passes < 1.0)
                .collect()
        })
    }

    fn draw_together(&mut self, option: usize, limited: &[usize], worth: &mut Worth) {
        let table = self.table;
        let is_drawn = |cue: usize| table.correlation().is_some() || limited.contains(&cue);
        let row = DrawnRow::new(table, option, &is_drawn, &mut self.kept);
        let (qualifies, merits) = row
            .given_qualifying()
            .unwrap_or((RARE.min(worth.qualifies), Vec::new()));
        for (cell, merit) in row.cells.iter().zip(merits) {
            worth.merits[cell.cue] = merit;
        }
        // It may fail, even if it did so in no draw.
        let qualifies = qualifies.min(1.0 - f64::from(!limited.is_empty()) * RARE);
        for part in worth
            .parts
            .iter_mut()
            .filter(|part| limited.contains(&part.cue))
        {
            part.passes = libm::pow(qualifies, 1.0 / limited.len() as f64);
        }
        (worth.qualifies, worth.is_joint) = (qualifies, true);
    }

    fn term(&mut self, cue: usize, prospect: &Rc<Prospect>) -> Term {
        if let Some((last, term)) = &self.last_terms[cue]
            && Rc::ptr_eq(last, prospect)
        {
            return term.clone();
        }
        let term = Term::of(&prospect.merits, self.rates[cue]);
        self.last_terms[cue] = Some((prospect.clone(), term.clone()));
        term
    }
}

/// The chance that independent events all happen. It is 0 only if one of them cannot.
pub fn chance_of_all(chances: &mut dyn Iterator<Item = f64>) -> f64 {
    let mut product = 1.0;
    for chance in chances {
        if chance == 0.0 {
            return 0.0;
        }
        product = f64::max(product * chance, LEAST_CHANCE);
    }
    product
}
