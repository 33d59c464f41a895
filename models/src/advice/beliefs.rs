//! Each option's worth as a mean, normal noise, a term for each unknown cell, and a chance of failing a must.

use super::term::Term;
use super::worth::{Worth, Worths, chance_of_all};
use crate::numeric::nth_highest;
use crate::table::{CheckedCue, Table};

/// Worths within this share of the summed weights tie.
const TIE: f64 = 1e-9;

/// The unit of worth grows where an unknown cell would otherwise spread over more units than this.
const WIDEST_CELL: f64 = 1000.0;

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
    /// How many options are to be chosen.
    pub choose: usize,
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
    pub open: Vec<UnknownCell>,
    /// Unobtainable cells whose prior is not normal.
    pub hidden: Vec<UnknownCell>,
    /// The chance that it meets every must.
    pub qualifies: f64,
    /// See [`Worth::is_joint`].
    pub is_joint: bool,
}

#[derive(Clone)]
pub struct UnknownCell {
    pub cue: usize,
    pub term: Term,
    /// The least and the most that the term can be.
    pub ends: (f64, f64),
    /// The chance that the cell meets its must.
    pub passes: f64,
    /// Its term is a guess at an amount, and has many pieces or levels.
    pub is_guessed: bool,
}

impl Beliefs {
    pub fn new(table: &Table) -> Self {
        let unit = unit_of_worth(table);
        let mut reader = Worths::new(table, unit);
        let (mut options, mut merits) = (Vec::new(), Vec::new());
        let mut best = vec![f64::MIN; table.cues().len()];
        for option in 0..table.rows().len() {
            let (belief, own) = Belief::with_merits(reader.of_option(option), table.cues());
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
            choose: table.choose(),
            failure: worst - table.total_weight() / unit,
        }
    }

    /// Whether the integral can give the chances at fixed weights.
    pub fn are_integrable(&self) -> bool {
        self.choose == 1 && !self.options.iter().any(|belief| belief.is_joint)
    }

    pub fn needs_sampling(&self, table: &Table) -> bool {
        table.open_weights().is_some() || !self.are_integrable()
    }

    pub fn guessed_cells(&self) -> usize {
        let cells = self.options.iter().flat_map(Belief::cells);
        cells.filter(|cell| cell.is_guessed).count()
    }

    /// With a bell curve of the same mean deviation in place of each guessed term, which makes the gains quick.
    /// `None` if there is no such term.
    pub fn with_bell_curves(&self) -> Option<Self> {
        if self.guessed_cells() == 0 {
            return None;
        }
        let mut options = self.options.clone();
        for belief in &mut options {
            for cell in
                (belief.open.iter_mut().chain(&mut belief.hidden)).filter(|cell| cell.is_guessed)
            {
                let sd = cell.term.worth_gain(0.0) * std::f64::consts::TAU.sqrt();
                (cell.term, cell.is_guessed) = (Term::Normal { sd }, false);
                belief.normal_variance += sd * sd;
            }
        }
        Some(Self { options, ..*self })
    }

    /// Whether no cell that matters is left to find out.
    pub fn is_complete(&self) -> bool {
        self.options.iter().all(|belief| belief.open.is_empty())
    }

    /// The first option that is in and has the highest mean.
    pub fn highest_mean(&self) -> usize {
        let is_top = |belief: &Belief| belief.is_in() && belief.mean == 0.0;
        self.options.iter().position(is_top).unwrap_or(0)
    }

    /// The expected worth of an option with this mean, and this chance of qualifying.
    pub fn discounted(&self, mean: f64, qualifies: f64) -> f64 {
        qualifies * mean + (1.0 - qualifies) * self.failure
    }

    pub fn expected_worth(&self, option: usize) -> f64 {
        self.discounted(self.options[option].mean, self.options[option].qualifies)
    }

    /// The expected worth that an option must beat to be chosen: that of the last to be chosen among the others.
    pub fn best_rival(&self, option: usize) -> f64 {
        let rivals = (0..self.options.len()).filter(|&rival| rival != option);
        let worths = Vec::from_iter(rivals.map(|rival| self.expected_worth(rival)));
        match worths.len() < self.choose {
            true => self.failure,
            false => nth_highest(&worths, self.choose),
        }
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
    pub fn once_all_is_seen(&self) -> Self {
        let seen = |(option, belief): (usize, &Belief)| {
            self.after_seeing(option, &|_| true, belief.revealed_variance)
        };
        self.without_noise(self.options.iter().enumerate().map(seen).collect())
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
    /// Sums the parts of a worth. The mean is still to be summed from the merits.
    fn with_merits(worth: Worth, cues: &[CheckedCue]) -> (Self, Vec<f64>) {
        let mut belief = Self {
            qualifies: worth.qualifies,
            is_joint: worth.is_joint,
            open: Vec::with_capacity(worth.parts.len()),
            ..Self::default()
        };
        for part in worth.parts {
            belief.normal_variance += part.normal_variance;
            belief.revealed_variance += part.revealed_variance;
            let (varies, cue) = (part.varies(), &cues[part.cue]);
            let cells = match part.is_obtainable {
                true if varies || part.passes < 1.0 => &mut belief.open,
                false if varies => &mut belief.hidden,
                _ => continue,
            };
            let is_many =
                matches!(part.term, Term::Pieces(_) | Term::Levels(_)) && cue.prior.is_normal();
            cells.push(UnknownCell {
                cue: part.cue,
                is_guessed: varies && is_many && cue.guessed.is_some(),
                term: part.term,
                ends: part.ends,
                passes: part.passes,
            });
        }
        if let Some(related) = worth.related {
            belief.normal_variance += related.variance();
            belief.revealed_variance = related.revealed_variance(cues, &|_| true);
        }
        (belief, worth.merits)
    }

    pub fn is_in(&self) -> bool {
        self.qualifies > 0.0
    }

    /// Whether the cell of this cue is among the open ones.
    pub fn has_open(&self, cue: usize) -> bool {
        self.open
            .binary_search_by_key(&cue, |open| open.cue)
            .is_ok()
    }

    /// The hidden cells, and then the open ones.
    pub fn cells(&self) -> impl Iterator<Item = &UnknownCell> {
        self.hidden.iter().chain(&self.open)
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.cells().map(|cell| &cell.term)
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
