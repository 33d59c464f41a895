//! What one unknown cell adds to an option's worth.

use crate::numeric::normal;
use crate::table::{Piece, Spread};
use std::rc::Rc;

/// A list of levels is dense if no gap in it is wider than this many sd.
const DENSE_GAP: f64 = 0.1;

/// A random amount with mean 0. The blank cells of a cue share one list.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Normal {
        sd: f64,
    },
    Uniform {
        half_width: f64,
    },
    /// `(amount, chance)`, rising.
    Levels(Rc<[(f64, f64)]>),
    /// A bell curve that is cut, or a prior that is folded at a sweet spot.
    Pieces(Rc<Spread>),
}

impl Term {
    /// How far a merit lies from its mean, at this worth for each unit.
    pub fn of(merits: &Spread, rate: f64) -> Self {
        let amounts = merits.mapped(merits.mean(), rate, 0.0);
        let (low, high) = amounts.ends();
        if low == high {
            Self::Levels(vec![(0.0, 1.0)].into())
        } else if amounts.pieces().len() == 1 {
            let half_width = 0.5 * (high - low);
            Self::Uniform { half_width }
        } else {
            Self::of_values(amounts)
        }
    }

    /// The values themselves, to draw from. Their mean is not 0.
    pub fn of_values(values: Spread) -> Self {
        match values.is_discrete() {
            true => Self::Levels(
                values
                    .pieces()
                    .iter()
                    .map(|piece| (piece.low, piece.mass))
                    .collect(),
            ),
            false => Self::Pieces(Rc::new(values)),
        }
    }

    /// The amount times a factor above 0.
    pub fn scaled(&self, factor: f64) -> Self {
        match self {
            _ if factor == 1.0 => self.clone(),
            Self::Normal { sd } => Self::Normal { sd: sd * factor },
            _ => Self::of(&Spread::new(self.pieces(), 0.0), factor),
        }
    }

    /// In rising order. A normal term has none.
    pub fn pieces(&self) -> Vec<Piece> {
        match self {
            Self::Normal { .. } => Vec::new(),
            &Self::Uniform { half_width } => vec![Piece {
                low: -half_width,
                high: half_width,
                mass: 1.0,
            }],
            Self::Levels(levels) => points(levels),
            Self::Pieces(amounts) => amounts.pieces().to_vec(),
        }
    }

    pub fn variance(&self) -> f64 {
        match self {
            Self::Normal { sd } => sd * sd,
            Self::Uniform { half_width } => half_width * half_width / 3.0,
            Self::Levels(levels) => second_moment(levels),
            Self::Pieces(amounts) => amounts.variance(),
        }
    }

    /// Whether it takes all values between its ends, or as good as all, and none of them often.
    pub fn is_dense(&self) -> bool {
        match self {
            Self::Levels(levels) => {
                let widest = DENSE_GAP * self.variance().sqrt();
                levels
                    .windows(2)
                    .all(|pair| pair[1].0 - pair[0].0 <= widest)
            }
            Self::Pieces(amounts) => amounts.pieces().iter().all(|piece| piece.width() > 0.0),
            _ => true,
        }
    }

    /// The expected gain in worth from seeing this amount, for an option whose mean is `lead`
    /// above its best rival's: E max(lead + amount, 0) − max(lead, 0).
    pub fn worth_gain(&self, lead: f64) -> f64 {
        let gap = lead.abs();
        if let Self::Normal { sd } = self {
            return (sd * normal::density(gap / sd) - gap * normal::cdf(-gap / sd)).max(0.0);
        }
        let towards_rival = if lead > 0.0 { -1.0 } else { 1.0 };
        let mut gain = 0.0;
        for piece in self.pieces() {
            let (middle, half) = (towards_rival * piece.middle() - gap, 0.5 * piece.width());
            if middle >= half {
                gain += piece.mass * middle;
            } else if middle > -half {
                gain += piece.mass * (middle + half) * (middle + half) / (4.0 * half);
            }
        }
        gain
    }
}

/// From `(amount, chance)` pairs.
pub fn points(atoms: &[(f64, f64)]) -> Vec<Piece> {
    atoms
        .iter()
        .map(|&(amount, chance)| Piece::point(amount, chance))
        .collect()
}

/// Of `(amount, chance)` pairs.
pub fn second_moment(atoms: &[(f64, f64)]) -> f64 {
    atoms
        .iter()
        .map(|(amount, chance)| chance * amount * amount)
        .sum()
}
