//! The distribution of a worth: a normal part, plus a sum of ranges and levels.

use super::atoms::Atoms;
use super::beliefs::{Belief, Beliefs};
use super::cdf::Cdf;
use super::lattice;
use super::outline::{Outline, Tolerance};
use super::resolution::Resolution;
use super::term::Term;
use crate::numeric::falling_order;

/// A remainder below this share of a variance is rounding error.
const NOTHING_LEFT: f64 = 1e-12;

/// This many dense terms of one size add up to something as smooth as a normal one.
const MANY_TERMS: f64 = 24.0;

/// The most by which the other dense terms, in smoothing over a list of levels, widen its tolerance.
const MOST_SMOOTHING: f64 = 16.0;

/// Once a worth holds a cut bell curve, its outline is simplified whenever it has more knots than this.
const KNOTS_WITH_PIECES: usize = 72;

#[derive(Clone)]
pub struct Mixture {
    mean: f64,
    normal_variance: f64,
    bounded: Bounded,
}

/// The sum of the ranges and levels.
#[derive(Clone)]
enum Bounded {
    Blurred(Atoms),
    Sharp {
        outline: Outline,
        tolerance: Tolerance,
        /// Of all the worth's dense terms, added yet or not.
        dense_variance: f64,
    },
}

impl Mixture {
    /// A worth before its open ranges and levels are added.
    pub fn base(
        belief: &Belief,
        beliefs: &Beliefs,
        resolution: &Resolution,
        tolerance: Tolerance,
    ) -> Self {
        Self::empty(belief, beliefs, resolution, tolerance).plus_all(
            belief.hidden.iter().map(|cell| &cell.term).collect(),
            beliefs,
            resolution,
        )
    }

    pub fn whole(belief: &Belief, beliefs: &Beliefs, resolution: &Resolution) -> Self {
        let tolerance = resolution.for_posterior(beliefs.options.len());
        let mut mixture = Self::empty(belief, beliefs, resolution, tolerance);
        let terms = |are_guessed: bool| {
            let cells = belief.cells().filter(|cell| cell.is_guessed == are_guessed);
            cells.map(|cell| &cell.term).collect::<Vec<_>>()
        };
        let (guessed, mut others) = (terms(true), terms(false));
        // Sums of a few levels must keep their ties.
        let has_pieces = guessed.iter().any(|term| matches!(term, Term::Pieces(_)));
        match &mut mixture.bounded {
            Bounded::Sharp {
                outline, tolerance, ..
            } if has_pieces => {
                let pieces = match guessed[..] {
                    [only] => only.pieces(),
                    _ => lattice::sum(&guessed),
                };
                tolerance.exact_knots = tolerance.exact_knots.min(KNOTS_WITH_PIECES);
                *outline = Outline::of_pieces(&pieces).simplified(tolerance);
            }
            _ => others.extend(guessed),
        }
        mixture.plus_all(others, beliefs, resolution)
    }

    /// The normal part alone, ready to take the rest in the quickest form that is accurate for this worth.
    fn empty(
        belief: &Belief,
        beliefs: &Beliefs,
        resolution: &Resolution,
        tolerance: Tolerance,
    ) -> Self {
        let normal_variance = belief.normal_variance + beliefs.noise * beliefs.noise;
        let bounded = match dense_variance_if_sharp(belief, beliefs, resolution) {
            None => Bounded::Blurred(Atoms::point()),
            Some(dense_variance) => Bounded::Sharp {
                outline: Outline::of_levels(&[(0.0, 1.0)]),
                tolerance,
                dense_variance,
            },
        };
        Self {
            mean: belief.mean,
            normal_variance,
            bounded,
        }
    }

    /// Adds independent terms. Normal ones change nothing, since the base already holds them.
    pub fn plus_all(
        mut self,
        terms: Vec<&Term>,
        beliefs: &Beliefs,
        resolution: &Resolution,
    ) -> Self {
        match &mut self.bounded {
            Bounded::Blurred(atoms) => {
                for term in terms {
                    atoms.add_term(term, beliefs, resolution);
                }
            }
            Bounded::Sharp {
                outline,
                tolerance,
                dense_variance,
            } => {
                // Narrow terms go first: they are summed at their own scale, and the wide ones smooth their errors.
                let narrowness: Vec<f64> = terms.iter().map(|term| -term.variance()).collect();
                for index in falling_order(&narrowness) {
                    let pieces = match terms[index] {
                        Term::Normal { .. } => continue,
                        _ if narrowness[index] == 0.0 => continue,
                        Term::Levels(levels) => {
                            let smoothing =
                                (*dense_variance / -narrowness[index]).clamp(1.0, MOST_SMOOTHING);
                            let tolerance = Tolerance {
                                share: tolerance.share * smoothing,
                                ..*tolerance
                            };
                            Outline::of_levels(levels).simplified(&tolerance).pieces()
                        }
                        term => term.pieces(),
                    };
                    // Pieces only stand for a bell curve, so a sum with them has no exact form that is worth keeping.
                    if matches!(terms[index], Term::Pieces(_)) {
                        tolerance.exact_knots = tolerance.exact_knots.min(KNOTS_WITH_PIECES);
                    }
                    *outline = outline.plus(&pieces, tolerance);
                }
            }
        }
        self
    }

    pub fn cdf(&self) -> Cdf {
        self.cdf_without_normal(0.0)
    }

    /// With this much of the normal part's variance taken out.
    pub fn cdf_without_normal(&self, variance: f64) -> Cdf {
        let rest = self.normal_variance - variance;
        let rest = if rest < NOTHING_LEFT * self.normal_variance {
            0.0
        } else {
            rest
        };
        let (pieces, blur_variance) = match &self.bounded {
            Bounded::Blurred(atoms) => (atoms.pieces(), atoms.blur_variance),
            Bounded::Sharp { outline, .. } => (outline.pieces(), 0.0),
        };
        Cdf::new(self.mean, pieces, (rest + blur_variance).sqrt())
    }
}

/// `None` for a worth that is smooth enough for atoms. Otherwise the variance of all its dense terms.
pub fn dense_variance_if_sharp(
    belief: &Belief,
    beliefs: &Beliefs,
    resolution: &Resolution,
) -> Option<f64> {
    let normal_variance = belief.normal_variance + beliefs.noise * beliefs.noise;
    let (mut widest_normal, mut widest_bounded) = (0.0, 0.0);
    let (mut bounded_variance, mut dense_variance) = (0.0, 0.0);
    for term in belief.terms() {
        let variance = term.variance();
        if matches!(term, Term::Normal { .. }) {
            widest_normal = variance.max(widest_normal);
        } else {
            widest_bounded = variance.max(widest_bounded);
            bounded_variance += variance;
            dense_variance += if term.is_dense() { variance } else { 0.0 };
        }
    }
    // The gains take one cell out, so the worth must be smooth without it.
    let is_smooth = normal_variance - widest_normal >= resolution.smooth_share * bounded_variance
        || dense_variance >= MANY_TERMS * widest_bounded;
    (!is_smooth && bounded_variance > 0.0).then_some(dense_variance)
}
