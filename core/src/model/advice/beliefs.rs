//! Each option's worth as a mean, normal noise, a term for each unknown cell, and a chance of failing a must.

use super::term::Term;
use crate::model::numeric::dot;
use crate::model::table::{
    CheckedCue, Covariance, Expectation, Expectations, PriorOrigin, Prospect, RowExpectation, Table,
};
use std::rc::Rc;

/// Worths within this share of the summed weights tie.
const TIE: f64 = 1e-9;

/// A term whose sd is below this share of the summed weights is rounding error.
const NEGLIGIBLE: f64 = 1e-14;

/// The unit of worth grows where an unknown cell would otherwise spread over more units than this.
const WIDEST_CELL: f64 = 1000.0;

/// An option that can qualify at all has at least this chance to, however many musts it faces.
const LEAST_CHANCE: f64 = 1e-100;

/// Failing a must is worth the summed weights less than the worst option that is in, taken this many sd below its mean.
const FAILURE_REACH: f64 = 2.0;

pub struct Beliefs {
    pub options: Vec<Belief>,
    /// Worths here are in this unit, as a rule the summed weights, and shifted so that the highest mean is 0.
    pub unit: f64,
    pub noise: f64,
    pub tie: f64,
    /// The worth of choosing an option that fails a must. The chances do not depend on it, but the worth gains do.
    pub failure: f64,
}

/// All but `qualifies` describe the option given that it qualifies. One that is out has no cells.
#[derive(Clone, Default)]
pub struct Belief {
    pub mean: f64,
    /// The variance of all that is normal in the worth, open cells included and noise left out.
    pub normal_variance: f64,
    /// The part of that which goes once every open cell is seen.
    pub revealed_variance: f64,
    /// The unknown cells that can be found out and could matter.
    pub open: Vec<OpenCell>,
    /// Unobtainable cells whose prior is not normal.
    pub hidden: Vec<Term>,
    /// The chance that it meets every must.
    pub qualifies: f64,
}

#[derive(Clone)]
pub struct OpenCell {
    pub cue: usize,
    pub term: Term,
    /// The least and the most that the term can be.
    pub ends: (f64, f64),
    /// The chance that the cell meets its must.
    pub passes: f64,
    pub derived: bool,
}

impl Beliefs {
    pub fn new(table: &Table) -> Self {
        let unit = unit_of_worth(table);
        let mut reader = RowReader {
            table,
            rates: rates(table, unit),
            last_terms: vec![None; table.cues().len()],
        };
        let (mut options, mut merits) = (Vec::new(), Vec::new());
        let mut best = vec![f64::MIN; table.cues().len()];
        let mut expectations = Expectations::new(table);
        for option in 0..table.rows().len() {
            let row = expectations.of_option(option);
            let own: Vec<f64> = row.cells.iter().map(|cell| cell.merit).collect();
            let belief = reader.belief(option, row);
            for (best, merit) in best.iter_mut().zip(&own).filter(|_| belief.is_in()) {
                *best = merit.max(*best);
            }
            options.push(belief);
            merits.push(own);
        }

        // Each cue is measured from its best entry, so that a huge value shared by the front
        // runners cannot swallow their other cues in rounding.
        let mut top = f64::MIN;
        for (belief, own) in options.iter_mut().zip(&merits) {
            if belief.is_in() {
                for (cue, rate) in reader.rates.iter().enumerate() {
                    belief.mean += rate * (own[cue] - best[cue]);
                }
                top = top.max(belief.mean);
            }
        }
        let mut worst = 0.0;
        for belief in options.iter_mut().filter(|belief| belief.is_in()) {
            belief.mean -= top;
            worst = f64::min(
                worst,
                belief.mean - FAILURE_REACH * belief.variance().sqrt(),
            );
        }
        Self {
            options,
            unit,
            noise: table.noise() / unit,
            tie: TIE,
            failure: worst - table.total_weight() / unit,
        }
    }

    /// The expected worth of an option with this mean, and this chance of qualifying.
    pub fn discounted(&self, mean: f64, qualifies: f64) -> f64 {
        qualifies * mean + (1.0 - qualifies) * self.failure
    }

    pub fn expected_worth(&self, option: usize) -> f64 {
        self.discounted(self.options[option].mean, self.options[option].qualifies)
    }

    /// The highest expected worth among the other options.
    pub fn best_rival(&self, option: usize) -> f64 {
        let mut best = f64::MIN;
        for rival in (0..self.options.len()).filter(|&rival| rival != option) {
            best = best.max(self.expected_worth(rival));
        }
        best
    }

    /// The expected rise in the worth of the choice from seeing a term of an option, together with whether it passes a
    /// must that it has this chance to pass.
    pub fn worth_gain(&self, option: usize, best_rival: f64, term: &Term, passes: f64) -> f64 {
        let belief = &self.options[option];
        let rest = (belief.qualifies / passes).min(1.0);
        let lead_now = self.expected_worth(option) - best_rival;
        let lead_on_passing = self.discounted(belief.mean, rest) - best_rival;
        let from_passing = passes * lead_on_passing.max(0.0) - lead_now.max(0.0);
        (from_passing + passes * rest * term.worth_gain(lead_on_passing / rest)).max(0.0)
    }

    /// What an option's expected worth may become once some open cells are seen. They reveal this much normal variance.
    pub fn after_seeing(
        &self,
        option: usize,
        is_seen: &dyn Fn(usize) -> bool,
        normal_variance: f64,
    ) -> Belief {
        let belief = &self.options[option];
        let mut open = belief.open.clone();
        open.retain(|cell| is_seen(cell.cue));
        let passes = chance_of_all(&mut open.iter().map(|cell| cell.passes));
        // A must that stays unseen is a risk, which shrinks every worth towards that of failing.
        let rest = (belief.qualifies / passes).min(1.0);
        for cell in &mut open {
            cell.term = cell.term.scaled(rest);
            cell.ends = (cell.ends.0 * rest, cell.ends.1 * rest);
        }
        Belief {
            mean: self.discounted(belief.mean, rest),
            normal_variance: normal_variance * rest * rest,
            open,
            qualifies: if belief.is_in() { passes } else { 0.0 },
            ..Belief::default()
        }
    }

    /// The worths that the options could turn out to have on their cues, once every open cell is seen.
    /// The sd of each guessed bell curve is multiplied by `widening`.
    pub fn once_all_is_seen(&self, widening: f64) -> Self {
        let mut options = Vec::new();
        for (option, belief) in self.options.iter().enumerate() {
            let mut variance = belief.revealed_variance;
            for cell in belief.open.iter().filter(|cell| cell.is_guessed_bell()) {
                variance += (widening * widening - 1.0) * cell.term.variance();
            }
            options.push(self.after_seeing(option, &|_| true, variance));
        }
        self.without_noise(options)
    }

    /// Other options on the same scale of worth.
    pub fn without_noise(&self, options: Vec<Belief>) -> Self {
        Self {
            options,
            noise: 0.0,
            ..*self
        }
    }

    /// The chance that no option qualifies, leaving out `except`.
    pub fn all_fail(&self, except: Option<usize>) -> f64 {
        let mut chance = 1.0;
        for (option, belief) in self.options.iter().enumerate() {
            if Some(option) != except {
                chance *= 1.0 - belief.qualifies;
            }
        }
        chance
    }
}

impl Belief {
    pub fn is_in(&self) -> bool {
        self.qualifies > 0.0
    }

    /// The hidden terms, and then those of the open cells.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.hidden
            .iter()
            .chain(self.open.iter().map(|cell| &cell.term))
    }

    /// Noise left out.
    pub fn variance(&self) -> f64 {
        let mut variance = self.normal_variance;
        for term in self.terms() {
            if !matches!(term, Term::Normal { .. }) {
                variance += term.variance();
            }
        }
        variance
    }

    /// The lowest and highest worth that the open cells could give it.
    pub fn ends(&self) -> (f64, f64) {
        self.open.iter().fold((self.mean, self.mean), |sum, cell| {
            (sum.0 + cell.ends.0, sum.1 + cell.ends.1)
        })
    }
}

impl OpenCell {
    pub fn is_guessed_bell(&self) -> bool {
        self.derived && matches!(self.term, Term::Normal { .. })
    }
}

/// The summed weights, unless a `per` is so small beside its cue's spread that the sums would lose their precision.
fn unit_of_worth(table: &Table) -> f64 {
    let mut unit = table.total_weight();
    for (option, row) in table.rows().iter().enumerate() {
        for (index, cue) in table.cues().iter().enumerate() {
            let width = table
                .between(option, index)
                .and_then(|range| Some(range.max? - range.min?));
            if row[index].value().is_none() || cue.error > 0.0 {
                unit = unit.max(cue.worth_of(width.unwrap_or(cue.sd)) / WIDEST_CELL);
            }
        }
    }
    unit
}

/// For each cue, the worth of one of its own units, in this unit of worth.
pub fn rates(table: &Table, unit: f64) -> Vec<f64> {
    let rate = |cue: &CheckedCue| cue.worth_of(1.0) / unit;
    table.cues().iter().map(rate).collect()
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

/// For related cues: by how much exact or noisy readings of some of them shrink the variance of a weighted sum.
pub fn variance_revealed(
    mut covariance: Covariance,
    slopes: &[f64],
    cues: &[CheckedCue],
    seen: &[usize],
) -> f64 {
    let before = dot(&covariance.with_sum(slopes), slopes);
    for &index in seen {
        covariance.read(index, cues[index].error_variance());
    }
    (before - dot(&covariance.with_sum(slopes), slopes).max(0.0)).max(0.0)
}

/// The worth of one sd of each cell that is in the row's covariance.
pub fn related_slopes(cells: &[Expectation], rates: &[f64]) -> Vec<f64> {
    let slope = |(cell, rate): (&Expectation, &f64)| cell.loading * rate;
    cells.iter().zip(rates).map(slope).collect()
}

/// Turns rows into beliefs whose means are still to be summed.
struct RowReader<'a> {
    table: &'a Table,
    rates: Vec<f64>,
    /// For each cue, the term that was made last. The cue's blank cells share their prospect, and so their term.
    last_terms: Vec<Option<(Rc<Prospect>, Term)>>,
}

impl RowReader<'_> {
    fn belief(&mut self, option: usize, row: RowExpectation) -> Belief {
        let (cells, cues) = (&self.table.rows()[option], self.table.cues());
        let mut belief = Belief {
            qualifies: chance_of_all(&mut row.cells.iter().map(|cell| cell.passes)),
            ..Belief::default()
        };
        if !belief.is_in() {
            return belief;
        }
        let slopes = related_slopes(&row.cells, &self.rates);
        let related = row
            .covariance
            .as_ref()
            .map(|covariance| (covariance, covariance.with_sum(&slopes)));
        let mut seen_together = Vec::new();
        for (index, (expected, cue)) in row.cells.iter().zip(cues).enumerate() {
            let (rate, is_obtainable) = (self.rates[index], cells[index].can_be_acquired());
            let sd = rate * expected.sd;
            belief.normal_variance += sd * sd;
            let mut ends = (f64::NEG_INFINITY, f64::INFINITY);
            let term = match (&expected.prospect, &related) {
                (Some(prospect), _) => {
                    let end = |merit: f64| {
                        if rate > 0.0 {
                            rate * (merit - expected.merit)
                        } else {
                            0.0
                        }
                    };
                    ends = (end(prospect.ends.0), end(prospect.ends.1));
                    self.term(index, prospect)
                }
                _ if !is_obtainable => continue,
                (None, Some((covariance, with_worth))) => {
                    seen_together.push(index);
                    let reading_variance = covariance.variance(index) + cue.error_variance();
                    let sd = with_worth[index].abs() / reading_variance.max(f64::EPSILON).sqrt();
                    Term::Normal { sd }
                }
                (None, None) => {
                    let sd = sd / (1.0 + cue.error_variance()).sqrt();
                    belief.revealed_variance += if sd > NEGLIGIBLE { sd * sd } else { 0.0 };
                    Term::Normal { sd }
                }
            };
            let adds_doubt = term.variance() > NEGLIGIBLE * NEGLIGIBLE;
            if is_obtainable && (adds_doubt || expected.passes < 1.0) {
                belief.open.push(OpenCell {
                    cue: index,
                    term,
                    ends,
                    passes: expected.passes,
                    derived: cue.origin == PriorOrigin::Derived,
                });
            } else if adds_doubt {
                belief.hidden.push(term);
            }
        }
        if let Some((covariance, with_worth)) = related {
            belief.normal_variance += dot(&with_worth, &slopes).max(0.0);
            belief.revealed_variance =
                variance_revealed(covariance.clone(), &slopes, cues, &seen_together);
        }
        belief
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
