//! What the next value of a cue may be, given a few that are known.
//!
//! The values are normal around an unknown mean, with an unknown sd whose logarithm is normal around that of a typical
//! one. A grid of sds is weighed by the values' likelihood. The next value is then their mean plus a draw of that
//! sd × √(1 + 1/n). Each side of the mean keeps half the chance, within what is possible.

use super::{Interval, Piece, Possible, Spread};
use crate::numeric::normal::CdfTable;
use crate::numeric::{mean, shares_from_logs};

/// The sd of the logarithm of the sd, before any value is seen.
const DOUBT: f64 = 0.9;

/// The sds of the grid lie this many of their own sds from the likeliest, in logarithms.
const GRID: [f64; 9] = [-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 5.0];

/// Amounts with no upper end have a long tail. A rise that is large beside their mean is stretched by up to this share.
const STRETCH: f64 = 0.5;

const PIECES_A_SIDE: usize = 16;

/// Whole numbers count as any amount once there would be more of them than this.
const MOST_LEVELS: f64 = 60.0;

/// From this many values on the spread is as good as known, and a bell curve serves unless it comes near an end.
const MANY_VALUES: usize = 12;
const FAR_END: f64 = 3.3;

/// Values that happen to be equal still count as this share of the typical sd apart.
const LEAST_SCATTER: f64 = 0.1;

pub(super) struct Predictive {
    pub centre: f64,
    /// The likeliest.
    pub sd: f64,
    /// Each sd, with its chance.
    sds: Vec<(f64, f64)>,
    /// No value is expected further from the centre.
    reach: f64,
    count: usize,
    possible: Possible,
}

impl Predictive {
    /// There must be a value, and `typical` must be above 0.
    pub fn new(values: &[f64], typical: f64, possible: Possible) -> Self {
        let (centre, freedom) = (mean(values), values.len() as f64 - 1.0);
        let deviation = |value: &f64| ((value - centre) / typical).powi(2);
        // Whole numbers hide up to half a unit each way.
        let rounding = f64::from(possible.is_whole) / (12.0 * typical * typical);
        let least = freedom * rounding.max(LEAST_SCATTER * LEAST_SCATTER);
        let squares = values.iter().map(deviation).sum::<f64>().max(least);

        // In the logarithm of sd ÷ typical the density is concave, so Newton's method finds its peak.
        let fit = |log: f64| squares * libm::exp(-2.0 * log);
        let curvature = |log: f64| 2.0 * fit(log) + 1.0 / (DOUBT * DOUBT);
        let mut peak = 0.5 * libm::log((squares + 1.0) / (freedom + 1.0));
        for _ in 0..6 {
            let slope = fit(peak) - freedom - peak / (DOUBT * DOUBT);
            peak += (slope / curvature(peak)).clamp(-0.5, 0.5);
        }
        let width = 1.0 / curvature(peak).sqrt();
        let logs = GRID.map(|step| peak + step * width);
        let density = |log: f64| -freedom * log - 0.5 * (fit(log) + (log / DOUBT).powi(2));
        let sd_at = |log: f64| typical * libm::exp(log) * (1.0 + 1.0 / (freedom + 1.0)).sqrt();
        Self {
            centre,
            sd: sd_at(peak),
            sds: (logs.map(sd_at).into_iter())
                .zip(shares_from_logs(&logs.map(density)))
                .collect(),
            reach: 4.0 * sd_at(peak + 1.8 * width),
            count: values.len(),
            possible,
        }
    }

    /// The chance of a value between the centre and this far above it.
    fn chance_up_to(&self, distance: f64) -> f64 {
        let table = CdfTable::shared();
        let part = |&(sd, chance): &(f64, f64)| chance * (table.at(distance / sd) - 0.5);
        self.sds.iter().map(part).sum()
    }

    /// `None` where a plain bell curve serves.
    pub fn spread(&self) -> Option<Spread> {
        let within = self.possible.within;
        let [low, high] = [-self.reach, self.reach].map(|off| within.nearest(self.centre + off));
        if self.possible.is_whole && high - low <= MOST_LEVELS {
            return Some(self.levels(low.floor(), high.ceil()));
        }
        let room = f64::min(self.centre - within.low(), within.high() - self.centre);
        if self.count >= MANY_VALUES && room > FAR_END * self.sd {
            return None;
        }
        let mut pieces = self.side(low);
        pieces.reverse();
        pieces.extend(self.side(high));
        Some(Spread::new(pieces, self.centre))
    }

    /// From the centre to an end, in pieces that widen on the way.
    fn side(&self, end: f64) -> Vec<Piece> {
        let length = (end - self.centre).abs();
        let whole = self.chance_up_to(length);
        if whole < 1e-6 {
            return vec![Piece::point(end, 0.5)];
        }
        let (span, mut pieces) = (libm::asinh(length / self.sd), Vec::new());
        let is_stretched =
            end > self.centre && self.possible.within == Interval::new(0.0, f64::INFINITY);
        let (mut near, mut chance_near) = (self.centre, 0.0);
        for step in 1..=PIECES_A_SIDE {
            let distance = self.sd * libm::sinh(span * step as f64 / PIECES_A_SIDE as f64);
            let far = match step {
                _ if is_stretched => {
                    self.centre + distance * (1.0 + STRETCH * distance / (self.centre + distance))
                }
                PIECES_A_SIDE => end,
                _ => self.centre + distance.copysign(end - self.centre),
            };
            let chance_far = self.chance_up_to(distance);
            pieces.push(Piece {
                low: near.min(far),
                high: near.max(far),
                mass: 0.5 * (chance_far - chance_near) / whole,
            });
            (near, chance_near) = (far, chance_far);
        }
        pieces
    }

    /// Each whole number takes the values that round to it.
    fn levels(&self, first: f64, last: f64) -> Spread {
        let below = |value: f64| {
            let end = if value < self.centre {
                first - 0.5
            } else {
                last + 0.5
            };
            let whole = self.chance_up_to((end - self.centre).abs());
            0.5 * self.chance_up_to(value - self.centre) / whole
        };
        let level = |step: usize| {
            let value = first + step as f64;
            Piece::point(value, below(value + 0.5) - below(value - 0.5))
        };
        Spread::new((0..=(last - first) as usize).map(level).collect(), first)
    }
}
