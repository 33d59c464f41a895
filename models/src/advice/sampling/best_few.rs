//! Where the best few options end, in each of eight draws.

use crate::numeric::{LANES, Lanes};

/// Up to this many are kept in order as they come. For more, each draw is split on its own.
const KEPT_IN_ORDER: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Cut {
    /// Of the worths that are among the best.
    pub sum: Lanes,
    pub last_in: Lanes,
    pub first_out: Lanes,
}

impl Cut {
    /// Between the best `count` worths and the rest. No worth counts as less than `floor`, and a place that no option
    /// fills has that.
    #[inline(always)]
    pub fn new(worths: impl Iterator<Item = Lanes> + Clone, count: usize, floor: f64) -> Self {
        let floors = Lanes::splat(floor);
        if count == 1 {
            let (mut first, mut second) = (floors, floors);
            for worth in worths {
                (first, second) = (
                    first.fast_max(worth),
                    second.fast_max(first.fast_min(worth)),
                );
            }
            return Self {
                sum: first,
                last_in: first,
                first_out: second,
            };
        }
        if count >= KEPT_IN_ORDER {
            return Self::of_many(&Vec::from_iter(worths), count, floor);
        }
        let best = &mut [floors; KEPT_IN_ORDER][..=count];
        for mut worth in worths {
            for kept in best.iter_mut() {
                (*kept, worth) = (kept.fast_max(worth), kept.fast_min(worth));
            }
        }
        Self {
            sum: (best[..count].iter()).fold(Lanes::ZERO, |sum, &worth| sum + worth),
            last_in: best[count - 1],
            first_out: best[count],
        }
    }

    #[cold]
    fn of_many(worths: &[Lanes], count: usize, floor: f64) -> Self {
        let cuts: [[f64; 3]; LANES] = std::array::from_fn(|lane| {
            let mut own =
                Vec::from_iter(worths.iter().map(|worth| worth.as_array()[lane].max(floor)));
            own.resize(own.len().max(count + 1), floor);
            let place = own.len() - count - 1;
            let (_, first_out, best) = own.select_nth_unstable_by(place, f64::total_cmp);
            [best.iter().sum(), crate::numeric::lowest(best), *first_out]
        });
        let [sum, last_in, first_out] =
            [0, 1, 2].map(|part| Lanes::from_array(cuts.map(|cut| cut[part])));
        Self {
            sum,
            last_in,
            first_out,
        }
    }

    /// What an option of this worth has to beat, to be among the best.
    #[inline(always)]
    pub fn bar_for(&self, worth: Lanes) -> Lanes {
        (worth.simd_ge(self.last_in)).select(self.first_out, self.last_in)
    }
}
