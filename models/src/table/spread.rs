//! A distribution as a list of even pieces. Every prior takes this form once it is cut or folded.

use super::Interval;
use super::prior::HALF_TOLERANCE;
use crate::numeric::sort_by_first;

/// A chance spread evenly from `low` to `high`, which are equal at a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub low: f64,
    pub high: f64,
    pub mass: f64,
}

impl Piece {
    pub fn point(place: f64, mass: f64) -> Self {
        Self {
            low: place,
            high: place,
            mass,
        }
    }

    pub fn middle(&self) -> f64 {
        0.5 * (self.low + self.high)
    }

    pub fn width(&self) -> f64 {
        self.high - self.low
    }
}

/// One or more pieces that rise, do not overlap, and have a total mass of 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread(Vec<Piece>);

impl Spread {
    /// Scales the masses to a total of 1. If there is no mass at all, it is the point `fallback`.
    pub fn new(mut pieces: Vec<Piece>, fallback: f64) -> Self {
        pieces.retain(|piece| piece.mass > 0.0);
        if pieces.is_empty() {
            pieces.push(Piece::point(fallback, 1.0));
        }
        let total: f64 = pieces.iter().map(|piece| piece.mass).sum();
        for piece in &mut pieces {
            piece.mass /= total;
        }
        Self(pieces)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// Whether it takes only certain values.
    pub fn is_discrete(&self) -> bool {
        self.0.iter().all(|piece| piece.low == piece.high)
    }

    pub fn ends(&self) -> (f64, f64) {
        (self.0[0].low, self.0[self.0.len() - 1].high)
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|piece| piece.mass * piece.middle()).sum()
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        let mut variance = 0.0;
        for piece in &self.0 {
            let (off, width) = (piece.middle() - mean, piece.width());
            variance += piece.mass * (off * off + width * width / 12.0);
        }
        variance
    }

    /// The value with this chance below it.
    pub fn quantile(&self, chance: f64) -> f64 {
        let mut left = chance;
        for piece in &self.0 {
            if left < piece.mass {
                return piece.low + piece.width() * left / piece.mass;
            }
            left -= piece.mass;
        }
        self.ends().1
    }

    /// Where the chances split evenly between two levels, the median is halfway between them.
    pub fn median(&self) -> f64 {
        0.5 * (self.quantile(0.5 - HALF_TOLERANCE) + self.quantile(0.5 + HALF_TOLERANCE))
    }

    /// What is left of its pieces in a stretch, ends included. Their masses sum to the chance of that.
    pub fn pieces_in(&self, stretch: Interval) -> Vec<Piece> {
        let cut = |piece: &Piece| {
            let (low, high) = (piece.low.max(stretch.low()), piece.high.min(stretch.high()));
            let share = if piece.width() > 0.0 {
                (high - low) / piece.width()
            } else {
                1.0
            };
            let mass = piece.mass * share;
            (low <= high).then_some(Piece { low, high, mass })
        };
        self.0.iter().filter_map(cut).collect()
    }

    /// The distribution of `scale` × (value − `origin`) + `shift`.
    pub fn mapped(&self, origin: f64, scale: f64, shift: f64) -> Self {
        let mut pieces = self.0.clone();
        for piece in &mut pieces {
            let [one, other] = [piece.low, piece.high].map(|end| scale * (end - origin) + shift);
            (piece.low, piece.high) = (one.min(other), one.max(other));
        }
        if scale < 0.0 {
            pieces.reverse();
        }
        Self(pieces)
    }

    /// The distribution of the distance from a sweet spot. Its two sides fold onto each other.
    pub fn distance_from(&self, ideal: Interval) -> Self {
        // The sweep meets jumps with their mass, and the ends of wide pieces with none.
        let mut stops = vec![(0.0, 0.0)];
        for piece in &self.0 {
            let inside = piece.high.min(ideal.high()) - piece.low.max(ideal.low());
            if piece.low == piece.high {
                stops.push((ideal.distance(piece.low), piece.mass));
            } else {
                stops[0].1 += piece.mass * inside.max(0.0) / piece.width();
                stops.push((ideal.distance(piece.low), 0.0));
                stops.push((ideal.distance(piece.high), 0.0));
            }
        }
        sort_by_first(&mut stops);
        let (mut pieces, mut near) = (vec![Piece::point(0.0, 0.0)], 0.0);
        let is_discrete = self.is_discrete();
        for (far, jump) in stops {
            if far > near {
                let mass = if is_discrete {
                    0.0
                } else {
                    self.wide_mass(ideal.low() - far, ideal.low() - near)
                        + self.wide_mass(ideal.high() + near, ideal.high() + far)
                };
                let (low, high) = (near, far);
                pieces.extend([Piece { low, high, mass }, Piece::point(far, 0.0)]);
            }
            let last = pieces.len() - 1;
            pieces[last].mass += jump;
            near = far;
        }
        Self::new(pieces, near)
    }

    /// The mass that the wide pieces have between two values.
    fn wide_mass(&self, low: f64, high: f64) -> f64 {
        let mut mass = 0.0;
        for piece in &self.0 {
            let shared = piece.high.min(high) - piece.low.max(low);
            if shared > 0.0 {
                mass += piece.mass * shared / piece.width();
            }
        }
        mass
    }
}
