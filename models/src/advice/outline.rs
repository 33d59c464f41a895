//! The distribution function of a sum of ranges and levels, as straight lines and jumps.
//!
//! Nothing is blurred, so the sum keeps its ends, its gaps and its ties. Detail is dropped only where that moves the
//! function by less than a [`Tolerance`], whatever the scale of the detail.

use crate::numeric::{greater, lesser};
use crate::table::Piece;

/// Places closer than this are one. It is far below the width of a tie, and far above rounding error.
const SAME_PLACE: f64 = 1e-12;

/// A piece narrower than this is added as a point, since its worths all tie.
const NARROWEST: f64 = 1e-9;

/// The lower tail is followed down to about this share of the tolerance.
const LOWER_TAIL: f64 = 0.01;

/// How far one simplification may move a distribution function.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// As a share of the chance of a higher worth, since many rivals multiply an error in the upper tail.
    pub share: f64,
    /// Upper tails smaller than this count as this large.
    pub least_tail: f64,
    /// An outline with no more knots than this is left exact.
    pub exact_knots: usize,
}

impl Tolerance {
    fn at(&self, below: f64) -> f64 {
        self.share
            * lesser(
                1.0 - below + self.least_tail,
                below.abs().sqrt() + LOWER_TAIL,
            )
    }
}

/// The function's value on either side of a place. It runs straight from one knot to the next.
#[derive(Clone, Copy)]
struct Knot {
    place: f64,
    before: f64,
    after: f64,
}

impl Knot {
    fn smooth(place: f64, value: f64) -> Self {
        Self {
            place,
            before: value,
            after: value,
        }
    }
}

/// Knots in rising order, from a value of 0 to one of 1.
#[derive(Clone)]
pub struct Outline(Vec<Knot>);

impl Outline {
    /// From rising `(amount, chance)` pairs.
    pub fn of_levels(levels: &[(f64, f64)]) -> Self {
        let mut total = 0.0;
        let knots = levels.iter().map(|&(place, chance)| {
            let before = total;
            total += chance;
            Knot {
                place,
                before,
                after: total,
            }
        });
        Self(knots.collect())
    }

    /// From pieces that rise, and do not overlap.
    pub fn of_pieces(pieces: &[Piece]) -> Self {
        let mut knots = vec![Knot::smooth(pieces[0].low, 0.0)];
        for piece in pieces {
            let mut last = knots.len() - 1;
            let total = knots[last].after;
            if piece.low > knots[last].place + SAME_PLACE {
                knots.push(Knot::smooth(piece.low, total));
                last += 1;
            }
            match piece.high > knots[last].place + SAME_PLACE {
                true => knots.push(Knot::smooth(piece.high, total + piece.mass)),
                false => knots[last].after += piece.mass,
            }
        }
        Self(knots)
    }

    /// In rising order.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(self.0.len());
        let mut last = self.0[0];
        for &knot in &self.0 {
            for (low, mass) in [
                (last.place, knot.before - last.after),
                (knot.place, knot.after - knot.before),
            ] {
                if mass > 0.0 {
                    let high = knot.place;
                    pieces.push(Piece { low, high, mass });
                }
            }
            last = knot;
        }
        pieces
    }

    /// The distribution of the sum with an independent amount, which is given by its pieces.
    pub fn plus(&self, pieces: &[Piece], tolerance: &Tolerance) -> Self {
        let sum = match *pieces {
            [Piece { low, high, .. }] if high - low < NARROWEST => {
                return self.shifted(0.5 * (low + high));
            }
            [Piece { low, high, .. }] => self.spread(low, high, tolerance),
            _ => {
                let (lower, upper) = pieces.split_at(pieces.len() / 2);
                let mass = |pieces: &[Piece]| pieces.iter().map(|piece| piece.mass).sum::<f64>();
                let share = mass(upper) / mass(pieces);
                self.plus(lower, tolerance)
                    .mixed(&self.plus(upper, tolerance), share)
            }
        };
        sum.simplified(tolerance)
    }

    fn shifted(&self, amount: f64) -> Self {
        let knots = self.0.iter().map(|knot| Knot {
            place: knot.place + amount,
            ..*knot
        });
        Self(knots.collect())
    }

    /// The other distribution with the chance `share`, and otherwise this one.
    fn mixed(&self, other: &Self, share: f64) -> Self {
        let mut knots = Vec::with_capacity(self.0.len() + other.0.len());
        self.walk_with(other, SAME_PLACE, |own, other| {
            knots.push(Knot {
                place: own.place,
                before: own.before + share * (other.before - own.before),
                after: own.after + share * (other.after - own.after),
            })
        });
        Self(knots)
    }

    /// Adds an amount that is even from `low` to `high`. The sum's density at t is
    /// (F(t − low) − F(t − high)) / (high − low), so its distribution function is a chain of parabolas.
    fn spread(&self, low: f64, high: f64, tolerance: &Tolerance) -> Self {
        let per_width = 1.0 / (high - low);
        let mut knots: Vec<Knot> = Vec::with_capacity(4 * self.0.len());
        let mut density = 0.0;
        let (early, late) = (self.shifted(low), self.shifted(high));
        early.walk_with(&late, 0.0, |early, late| {
            let mut total = 0.0;
            if let Some(&start) = knots.last() {
                let width = early.place - start.place;
                let end_density = greater((early.before - late.before) * per_width, 0.0);
                let (slope, bend) = (density * width, 0.5 * (end_density - density) * width);
                total = start.after + slope + bend;
                // A parabola leaves its chord by a quarter of its bend.
                let sag = 0.25 * bend.abs() / tolerance.at(lesser(total, 1.0));
                let steps = 2 * (sag.sqrt().ceil() as usize);
                let step = 1.0 / steps as f64;
                for index in 1..steps {
                    let u = index as f64 * step;
                    // Every other knot overshoots, so that the lines enclose the same area as the parabola.
                    let overshoot = (index % 2) as f64 * step * step / 3.0;
                    let value = start.after + slope * u + bend * (u * u - overshoot);
                    knots.push(Knot::smooth(start.place + u * width, value));
                }
            }
            knots.push(Knot::smooth(early.place, total));
            density = greater((early.after - late.after) * per_width, 0.0);
        });
        let total = knots[knots.len() - 1].after;
        if total <= 0.0 {
            // So far from 0 that the width is lost in rounding.
            return early;
        }
        for knot in &mut knots {
            *knot = Knot::smooth(knot.place, knot.after / total);
        }
        Self(knots)
    }

    /// Visits both functions at each knot of either, in rising order. Knots within `same` are visited together.
    fn walk_with(&self, other: &Self, same: f64, mut visit: impl FnMut(Knot, Knot)) {
        let (mut own_next, mut other_next) = (0, 0);
        while own_next < self.0.len() || other_next < other.0.len() {
            let (own_place, other_place) = (self.place(own_next), other.place(other_next));
            let place = lesser(own_place, other_place);
            visit(
                self.advance(&mut own_next, place, same),
                other.advance(&mut other_next, place, same),
            );
        }
    }

    #[inline(always)]
    fn place(&self, index: usize) -> f64 {
        self.0.get(index).map_or(f64::INFINITY, |knot| knot.place)
    }

    /// The function at a place that is not beyond the knot `next`. Moves on if it is at that knot.
    #[inline(always)]
    fn advance(&self, next: &mut usize, place: f64, same: f64) -> Knot {
        let Some(&right) = self.0.get(*next) else {
            return Knot::smooth(place, self.0[*next - 1].after);
        };
        if right.place - place <= same {
            *next += 1;
            return Knot { place, ..right };
        }
        if *next == 0 {
            return Knot::smooth(place, 0.0);
        }
        let left = self.0[*next - 1];
        let along = greater((place - left.place) / (right.place - left.place), 0.0);
        Knot::smooth(place, left.after + along * (right.before - left.after))
    }

    /// Replaces each run of knots that stays within the tolerance of its chord by a single knot.
    pub fn simplified(self, tolerance: &Tolerance) -> Self {
        if self.0.len() <= tolerance.exact_knots {
            return self;
        }
        let mut kept = Vec::with_capacity(self.0.len());
        kept.push(self.0[0]);
        let mut start = 0;
        while start + 1 < self.0.len() {
            let end = start + straight_run(&self.0[start..], tolerance);
            match end - start {
                1 => {}
                2 => kept.push(self.0[start + 1]),
                _ => kept.push(centroid(&self.0[start..=end])),
            }
            kept.push(self.0[end]);
            start = end;
        }
        Self(kept)
    }
}

/// How many knots on from the first a chord can reach, and pass all those between within the tolerance.
fn straight_run(knots: &[Knot], tolerance: &Tolerance) -> usize {
    let start = knots[0];
    let (mut flattest, mut steepest) = (f64::NEG_INFINITY, f64::INFINITY);
    let mut index = 1;
    while index < knots.len() {
        let knot = knots[index];
        let per_width = 1.0 / greater(knot.place - start.place, f64::MIN_POSITIVE);
        let slope = (knot.before - start.after) * per_width;
        if slope < flattest || slope > steepest {
            break;
        }
        let slack = tolerance.at(knot.after);
        flattest = greater((knot.after - slack - start.after) * per_width, flattest);
        steepest = lesser((knot.before + slack - start.after) * per_width, steepest);
        index += 1;
    }
    index - 1
}

/// The one knot that keeps both the chance and the mean of what lies between the ends of a run.
/// A bare chord would widen the distribution a little at every sum.
fn centroid(run: &[Knot]) -> Knot {
    let (start, end) = (run[0], run[run.len() - 1]);
    let (width, mass) = (end.place - start.place, end.before - start.after);
    let mut area = 0.0;
    for index in 1..run.len() {
        let (left, right) = (&run[index - 1], &run[index]);
        area += (right.place - left.place) * (0.5 * (left.after + right.before) - start.after);
    }
    let filled = if width * mass > 0.0 {
        (area / (width * mass)).clamp(0.0, 1.0)
    } else {
        0.5
    };
    Knot::smooth(end.place - filled * width, start.after + filled * mass)
}
