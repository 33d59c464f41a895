//! The sum of many terms on an even lattice. It is quick, and serves for guessed priors, whose detail means nothing.

use super::term::Term;
use crate::table::Piece;

const STEPS_PER_SD: f64 = 12.0;

/// The lattice reaches this many steps either side, and what lies beyond joins its ends.
const REACH: isize = 96;

/// In rising order. The terms must vary.
pub fn sum(terms: &[&Term]) -> Vec<Piece> {
    let step = terms.iter().map(|term| term.variance()).sum::<f64>().sqrt() / STEPS_PER_SD;
    let (mut first, mut masses, mut ends) = (0, vec![1.0], (0.0, 0.0));
    for term in terms {
        let pieces = term.pieces();
        ends = (
            ends.0 + pieces[0].low,
            ends.1 + pieces[pieces.len() - 1].high,
        );
        let (own_first, own) = on_lattice(&pieces, step);
        let mut sums = vec![0.0; masses.len() + own.len() - 1];
        for (offset, chance) in own.iter().enumerate() {
            for (sum, mass) in sums[offset..].iter_mut().zip(&masses) {
                *sum += chance * mass;
            }
        }
        first += own_first;
        let (below, above) = (-REACH - first, first + sums.len() as isize - 1 - REACH);
        let (start, end) = (
            below.max(0) as usize,
            sums.len() - 1 - above.max(0) as usize,
        );
        sums[start] += sums[..start].iter().sum::<f64>();
        sums[end] += sums[end + 1..].iter().sum::<f64>();
        (first, masses) = (first + start as isize, sums[start..=end].to_vec());
    }
    let piece = |(place, &mass): (isize, &f64)| {
        let [low, high] =
            [-0.5, 0.5].map(|side| ((place as f64 + side) * step).clamp(ends.0, ends.1));
        Piece { low, high, mass }
    };
    (first..).zip(&masses).map(piece).collect()
}

/// The first point that has any mass, and the mass that is nearest to each point from there on.
fn on_lattice(pieces: &[Piece], step: f64) -> (isize, Vec<f64>) {
    let nearest = |amount: f64| ((amount / step + 0.5).floor() as isize).clamp(-REACH, REACH);
    let first = nearest(pieces[0].low);
    let mut masses = vec![0.0; (nearest(pieces[pieces.len() - 1].high) - first + 1) as usize];
    for piece in pieces {
        let (start, end) = (nearest(piece.low), nearest(piece.high));
        let mut left = piece.mass;
        for place in start..end {
            let beyond = piece.mass * (piece.high - (place as f64 + 0.5) * step) / piece.width();
            masses[(place - first) as usize] += left - beyond;
            left = beyond;
        }
        masses[(end - first) as usize] += left;
    }
    (first, masses)
}
