//! Random numbers that are made once and read many times.
//!
//! A pool holds evenly spaced quantiles of a distribution in shuffled order. Eight neighbours from a random place are
//! as good as eight fresh draws, and cost one load. The place is a hash of what is drawn and of the draw's number, so
//! that two tables which differ in one cell meet the same luck in all the others.

use crate::advice::term::Term;
use crate::numeric::{LANES, Lanes, QuickLanes, lanes_at, normal, random};
use crate::table::Piece;
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::OnceLock;

const SMALLEST: usize = 1 << 12;

/// The best of n options lies in an upper tail of about 1/n. That tail gets at least this many quantiles.
const QUANTILES_PER_OPTION: usize = 256;

/// The pools of a table's terms hold no more numbers than this between them.
const MOST_KEPT: usize = 1 << 21;

/// Its second half mirrors its first, quantile for quantile. The first few values come again at the end.
#[derive(Clone)]
pub struct Pool(Vec<f64>);

/// Where to read a pool, twice over.
#[derive(Clone, Copy)]
pub struct Luck(u64);

impl Luck {
    /// The finaliser of SplitMix64 (Steele, Lea and Flood 2014).
    #[inline(always)]
    pub fn new(stream: u32, step: u32) -> Self {
        let mut bits = (u64::from(stream) << 32 | u64::from(step)).wrapping_add(1);
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }

    #[inline(always)]
    fn place(self, sample: usize, size: usize) -> usize {
        let place = (self.0 >> (32 * (sample / 2))) as usize;
        place.wrapping_add(sample % 2 * size / 2) & (size - 1)
    }

    /// The places so many readings further on, which are likely to be in the cache.
    #[inline(always)]
    pub fn further(self, readings: u32) -> Self {
        Self(
            self.0
                .wrapping_add(u64::from(readings) * LANES as u64 * (1 << 32 | 1)),
        )
    }
}

impl Pool {
    pub fn size(&self) -> usize {
        self.0.len() - LANES
    }

    pub fn mapped(&self, quantile: &dyn Fn(f64) -> f64) -> Self {
        Self(self.0.iter().map(|&chance| quantile(chance)).collect())
    }

    /// Samples 0 and 2 are independent, and samples 1 and 3 are their mirror images.
    #[inline(always)]
    pub fn read(&self, luck: Luck, sample: usize) -> Lanes {
        lanes_at(&self.0, luck.place(sample, self.size()))
    }
}

/// The standard distributions, all in one order.
pub struct Pools {
    pub uniform: Pool,
    pub normal: Pool,
    pub exponential: Pool,
    /// The places, from that of the lowest quantile on.
    rising: Vec<usize>,
}

impl Pools {
    /// Fine enough for so many options.
    pub fn shared(option_count: usize) -> &'static Self {
        static BY_SIZE: [OnceLock<Pools>; 8] = [const { OnceLock::new() }; 8];
        let size = (option_count * QUANTILES_PER_OPTION).next_power_of_two();
        let size = size.max(SMALLEST);
        BY_SIZE[(size / SMALLEST).ilog2() as usize].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let (half, generator) = (size / 2, &mut random::stream(1, 0));
        let mut chances = vec![0.0; size];
        for (place, rank) in random::shuffled(generator, half).into_iter().enumerate() {
            let (chance, side) = (
                (rank as f64 + 0.5) / size as f64,
                random::below(generator, 2),
            );
            chances[place + side * half] = chance;
            chances[place + (1 - side) * half] = 1.0 - chance;
        }
        let mut rising = vec![0; size];
        for (place, chance) in chances.iter().enumerate() {
            rising[(chance * size as f64) as usize] = place;
        }
        chances.extend_from_within(..LANES);
        let uniform = Pool(chances);
        Self {
            normal: uniform.mapped(&normal::quantile),
            exponential: uniform.mapped(&|chance| -libm::log(chance)),
            uniform,
            rising,
        }
    }
}

/// The amounts that a term of levels or pieces may add. Such a term has ends, so the smallest pools serve any table.
pub struct Amounts {
    term: Term,
    pieces: Vec<Piece>,
    /// The mass up to the end of each piece.
    totals: Vec<f64>,
    /// Each piece's width for its mass.
    slopes: Vec<f64>,
    /// Without one, the same values are worked out at each reading.
    pool: Option<Pool>,
    quick: OnceCell<Option<QuickPool>>,
}

/// The pool of a term that has no single values to tie on.
#[derive(Clone)]
pub struct QuickPool(Rc<[f32; SMALLEST + LANES]>);

impl QuickPool {
    /// As [`Amounts::add_to`].
    #[inline(always)]
    pub fn add_to(&self, sums: &mut [QuickLanes; 4], share: QuickLanes, luck: Luck) {
        for (sample, sum) in sums.iter_mut().enumerate() {
            let eight = self.0[luck.place(sample, SMALLEST)..].first_chunk();
            *sum += share * QuickLanes::from_array(*eight.expect("the pool has eight more"));
        }
    }
}

/// Equal terms share one pool.
impl PartialEq for QuickPool {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Amounts {
    pub fn term(&self) -> &Term {
        &self.term
    }

    pub fn quick_pool(&self) -> Option<QuickPool> {
        let make = || {
            let pool = self.pool.as_ref()?;
            let is_smooth = self.pieces.iter().all(|piece| piece.width() > 0.0);
            is_smooth.then(|| QuickPool(Rc::new(std::array::from_fn(|place| pool.0[place] as f32))))
        };
        self.quick.get_or_init(make).clone()
    }

    /// Adds an amount, times `share`, to each of four samples.
    #[inline(always)]
    pub fn add_to(&self, sums: &mut [Lanes; 4], share: Lanes, luck: Luck) {
        for (sample, sum) in sums.iter_mut().enumerate() {
            *sum += share * self.read(luck, sample);
        }
    }

    #[inline(always)]
    pub fn read(&self, luck: Luck, sample: usize) -> Lanes {
        match &self.pool {
            Some(pool) => pool.read(luck, sample),
            None => self.read_without_pool(luck, sample),
        }
    }

    #[cold]
    fn read_without_pool(&self, luck: Luck, sample: usize) -> Lanes {
        let chances = Pools::shared(1).uniform.read(luck, sample).to_array();
        Lanes::from_array(chances.map(|chance| self.quantile(chance)))
    }

    /// All the quantiles, in one walk through the pieces.
    fn pool(&self) -> Pool {
        let (
            Pools {
                uniform, rising, ..
            },
            mut index,
        ) = (Pools::shared(1), 0);
        let mut pool = uniform.clone();
        for &place in rising {
            let chance = uniform.0[place];
            while index + 1 < self.totals.len() && self.totals[index] <= chance {
                index += 1;
            }
            pool.0[place] = self.in_piece(index, chance);
        }
        pool.0.copy_within(..LANES, rising.len());
        pool
    }

    pub fn quantile(&self, chance: f64) -> f64 {
        let index = self.totals.partition_point(|&total| total <= chance);
        self.in_piece(index.min(self.totals.len() - 1), chance)
    }

    #[inline(always)]
    fn in_piece(&self, index: usize, chance: f64) -> f64 {
        self.pieces[index].high - (self.totals[index] - chance) * self.slopes[index]
    }
}

/// The terms that have a pool, the latest last.
#[derive(Default)]
pub struct KeptAmounts(Vec<Rc<Amounts>>);

impl KeptAmounts {
    pub fn of(&mut self, term: &Term) -> Rc<Amounts> {
        if let Some(kept) = self.0.iter().rev().find(|kept| kept.term == *term) {
            return kept.clone();
        }
        let most = MOST_KEPT / SMALLEST;
        if self.0.len() == most {
            self.0.retain(|kept| Rc::strong_count(kept) > 1);
        }
        let pieces = term.pieces();
        let totals = pieces.iter().scan(0.0, |total, piece| {
            *total += piece.mass;
            Some(*total)
        });
        let mut amounts = Amounts {
            term: term.clone(),
            totals: totals.collect(),
            slopes: pieces
                .iter()
                .map(|piece| piece.width() / piece.mass)
                .collect(),
            pieces,
            pool: None,
            quick: OnceCell::new(),
        };
        if self.0.len() == most {
            return Rc::new(amounts);
        }
        amounts.pool = Some(amounts.pool());
        let amounts = Rc::new(amounts);
        self.0.push(amounts.clone());
        amounts
    }
}

impl PartialEq for Amounts {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.term == other.term
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use approx::assert_abs_diff_eq;

    #[test]
    fn two_streams_are_independent_and_a_mirror_image_is_the_opposite_quantile() {
        const STEPS: u32 = 50_000;
        let pool = &Pools::shared(2).uniform;
        let mut both_low = 0;
        for step in 0..STEPS {
            let (one, other) = (Luck::new(0, step), Luck::new(1, step));
            let mirrored = pool.read(one, 2) + pool.read(one, 3);
            assert_eq!(mirrored.to_array(), [1.0; LANES]);
            let higher = pool.read(one, 0).fast_max(pool.read(other, 0));
            both_low += higher.to_array().iter().filter(|&&u| u < 0.3).count();
        }
        // The standard error is 0.00045.
        let share = both_low as f64 / f64::from(STEPS) / LANES as f64;
        assert_abs_diff_eq!(share, 0.09, epsilon = 0.002);
    }

    #[test]
    fn a_term_gives_the_same_amounts_once_there_is_no_room_for_its_pool() {
        let mut full = KeptAmounts::default();
        let coin = |size: f64| Term::Levels([(-size, 0.5), (size, 0.5)].into());
        let held: Vec<_> = (1..=513)
            .map(|size| full.of(&coin(f64::from(size))))
            .collect();
        let (direct, pooled) = (&held[512], KeptAmounts::default().of(&coin(513.0)));
        assert!(direct.pool.is_none() && pooled.pool.is_some());
        let read = |amounts: &Amounts| {
            let mut sums = [Lanes::ZERO; 4];
            amounts.add_to(&mut sums, Lanes::ONE, Luck::new(3, 5));
            sums.map(Lanes::to_array)
        };
        assert_eq!(read(direct), read(&pooled));
    }
}
