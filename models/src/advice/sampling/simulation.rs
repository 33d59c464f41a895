//! Two thousand ways in which the weights and the unknown cells of the likeliest options may turn out, kept value by
//! value. They show what a step is worth if it is the last: what is lost by knowing all but that.

use super::best_few::Cut;
use super::drawn_row::{DrawnRow, Outcome};
use super::draws::{BATCH, Draws};
use super::pool::{KeptAmounts, Pools};
use super::sampled_worth::{Round, origin, worths_by_cue};
use crate::advice::beliefs::Beliefs;
use crate::advice::worth::chance_of_all;
use crate::numeric::{LANES, Lanes, falling_order, sort_rising, sum_of_lanes};
use crate::table::Table;

/// Rounds of eight draws. A large table gets fewer, so that they hold no more than `MOST_KEPT` rounds of cells.
const ROUNDS: usize = 256;
const ROUGH_ROUNDS: usize = 32;
const FEWEST_ROUNDS: usize = 4;
const MOST_KEPT: usize = 200_000;

/// Beyond those to be chosen, the fewest and the most options that take part. In between it takes this chance.
const FEWEST_RIVALS: usize = 7;
const MOST_RIVALS: usize = 40;
const LEAST_CHANCE: f64 = 0.001;

/// Which weights, and which cells, are drawn.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub is_rough: bool,
    /// By option and cue. The other unknown cells stand at their means.
    pub cells: &'a dyn Fn(usize, usize) -> bool,
}

pub struct Simulation<'a> {
    pub table: &'a Table,
    pub beliefs: &'a Beliefs,
    pub rounds: usize,
    /// By round and cue: the share of the weights that the cue's holder has.
    shares: Vec<Lanes>,
    /// The likeliest first.
    pub contenders: Vec<Contender>,
    /// For each round.
    pub cuts: Vec<Cut>,
}

pub struct Contender {
    pub option: usize,
    /// For each cue, what it is expected to add if it has all the weight.
    pub means: Vec<f64>,
    pub row: DrawnRow,
    /// For each drawn cell: the worth of a unit at all the weight, its expected merit, and its chance to pass its must.
    rates: Vec<f64>,
    merits: Vec<f64>,
    passes: Vec<f64>,
    /// The chance of meeting the musts that are not drawn.
    passes_rest: f64,
    /// By round and drawn cell.
    values: Vec<Lanes>,
    /// For each round, as are the next.
    pub outcomes: Vec<Outcome>,
    pub worths: Vec<Lanes>,
    /// At the drawn weights, with no cell seen.
    pub expected: Vec<Lanes>,
}

impl<'a> Simulation<'a> {
    pub(super) fn new(
        table: &'a Table,
        beliefs: &'a Beliefs,
        posterior: &[f64],
        drawn: Drawn,
        (draws, kept): (&mut Draws, &mut KeptAmounts),
    ) -> Self {
        let (mut worths, origin) = (worths_by_cue(table, beliefs), origin(table, beliefs));
        let mut contenders = Vec::new();
        for option in taking_part(beliefs, posterior) {
            let worth = worths.of_option(option);
            let matters =
                |cue: usize| beliefs.options[option].has_open(cue) && (drawn.cells)(option, cue);
            let row = DrawnRow::new(table, option, &matters, kept);
            let cues = || row.cells.iter().map(|cell| cell.cue);
            let part = |cue: usize| worth.parts.iter().find(|part| part.cue == cue);
            let undrawn = worth.parts.iter().filter(|part| !matters(part.cue));
            // Of a noisy cell, only what a reading would show is drawn.
            let rate =
                |cue: usize| worths.rates[cue] / (1.0 + table.cues()[cue].error_variance()).sqrt();
            contenders.push(Contender {
                option,
                means: (worths.rates.iter().enumerate())
                    .map(|(cue, rate)| rate * (worth.merits[cue] - origin[cue]))
                    .collect(),
                rates: cues().map(rate).collect(),
                merits: cues().map(|cue| worth.merits[cue]).collect(),
                passes: (cues().map(|cue| part(cue).filter(|_| table.cues()[cue].must.is_some())))
                    .map(|part| part.map_or(1.0, |part| part.passes))
                    .collect(),
                passes_rest: chance_of_all(&mut undrawn.map(|part| part.passes)),
                row,
                values: Vec::new(),
                outcomes: Vec::new(),
                worths: Vec::new(),
                expected: Vec::new(),
            });
        }

        let kept_a_round: usize = contenders.iter().map(|own| own.row.cells.len() + 4).sum();
        let most = if drawn.is_rough { ROUGH_ROUNDS } else { ROUNDS };
        let rounds = (MOST_KEPT / kept_a_round.max(1)).clamp(FEWEST_ROUNDS, most);
        let mut shares = Vec::new();
        for batch in draws.batches().take(rounds.div_ceil(BATCH / LANES)) {
            shares.extend_from_slice(&batch);
        }
        for (stream, contender) in contenders.iter_mut().enumerate() {
            let by_round = shares.chunks_exact(table.cues().len()).take(rounds);
            contender.draw(stream, by_round, beliefs);
        }
        let cut = |round: usize| {
            let worths = contenders.iter().map(|own| own.worths[round]);
            Cut::new(worths, table.choose(), beliefs.failure)
        };
        Self {
            cuts: (0..rounds).map(cut).collect(),
            table,
            beliefs,
            rounds,
            shares,
            contenders,
        }
    }

    #[inline(always)]
    pub fn share(&self, round: usize, cue: usize) -> Lanes {
        self.shares[round * self.table.cues().len() + cue]
    }

    /// Over all the draws.
    #[inline(always)]
    pub fn mean(&self, of_round: impl Fn(usize) -> Lanes) -> f64 {
        let sum = (0..self.rounds).fold(Lanes::ZERO, |sum, round| sum + of_round(round));
        sum_of_lanes(sum) / (self.rounds * LANES) as f64
    }

    /// A contender's outcome in one round, if the cell at this place had this value.
    #[inline(always)]
    pub fn with_value(&self, own: &Contender, round: usize, value: (usize, f64)) -> Outcome {
        let rate = |place: usize| self.share(round, own.row.cells[place].cue) * own.rates[place];
        (own.row).with_value(own.values(round), own.outcomes[round], value, rate)
    }

    /// What the choice loses if all is known but the cell at this place.
    pub fn last_gain_of_cell(&self, own: &Contender, place: usize) -> f64 {
        let (cell, failure) = (&own.row.cells[place], self.beliefs.failure);
        let (usual, passes) = (cell.usual_value(), own.passes[place]);
        let at_usual = Lanes::splat(usual);
        let (merit_off, fails) = (
            cell.merit(at_usual) - own.merits[place],
            cell.fails(at_usual),
        );
        let loss = |round: usize| {
            let mut blind = self.with_value(own, round, (place, usual));
            blind.worth -= self.share(round, cell.cue) * merit_off * own.rates[place];
            blind.fails -= fails;
            let guess = own.worth_of(blind, failure) * passes + (1.0 - passes) * failure;
            let (worth, bar) = (
                own.worths[round],
                self.cuts[round].bar_for(own.worths[round]),
            );
            worth.fast_max(bar) - guess.simd_gt(bar).select(worth, bar)
        };
        self.mean(loss) * self.beliefs.unit
    }

    /// What the choice loses if all is known but one weight, which is then guessed from another, or else from the rest.
    pub fn last_gain_of_weight(&self, holder: usize, beside: Option<usize>) -> f64 {
        let (table, floor) = (self.table, self.beliefs.failure);
        let base = |round: usize| match beside {
            Some(other) => self.share(round, other),
            None => Lanes::ONE - self.share(round, holder),
        };
        let ratio =
            self.mean(|round| self.share(round, holder)) / self.mean(base).max(f64::MIN_POSITIVE);
        let is_held = |cue: usize| table.holder(cue) == holder;
        // For each contender, what the weight's cues are expected to add, and the places of those that are drawn.
        let held = |own: &Contender| {
            let means = (0..own.means.len())
                .filter(|&cue| is_held(cue))
                .map(|cue| own.means[cue]);
            let places =
                (0..own.row.cells.len()).filter(|&place| is_held(own.row.cells[place].cue));
            (means.sum::<f64>(), places.collect::<Vec<_>>())
        };
        let held: Vec<(f64, Vec<usize>)> = self.contenders.iter().map(held).collect();
        let (mut guesses, mut loss) = (vec![Lanes::ZERO; held.len()], Lanes::ZERO);
        for round in 0..self.rounds {
            let error = base(round) * ratio - self.share(round, holder);
            for ((guess, own), (mean, places)) in
                guesses.iter_mut().zip(&self.contenders).zip(&held)
            {
                let mut adds = Lanes::splat(*mean);
                for &place in places {
                    let merit = own.row.cells[place].merit(own.values(round)[place]);
                    adds += (merit - own.merits[place]) * own.rates[place];
                }
                let mut outcome = own.outcomes[round];
                outcome.worth += error * adds;
                *guess = own.worth_of(outcome, self.beliefs.failure);
            }
            let bar = Cut::new(guesses.iter().copied(), table.choose(), floor).last_in;
            let (mut sum, mut count) = (Lanes::ZERO, Lanes::ZERO);
            for (guess, own) in guesses.iter().zip(&self.contenders) {
                sum += guess.simd_ge(bar) & own.worths[round];
                count += guess.simd_ge(bar) & Lanes::ONE;
            }
            let chosen = sum / count.fast_max(Lanes::ONE) * table.choose() as f64;
            loss += (self.cuts[round].sum - chosen).fast_max(Lanes::ZERO);
        }
        sum_of_lanes(loss) / (self.rounds * LANES) as f64 * self.beliefs.unit
    }

    /// What seeing all the drawn cells is expected to add to the worth of the choice.
    pub fn gain_of_all(&self) -> f64 {
        let means =
            (self.contenders.iter()).map(|own| Lanes::splat(self.mean(|round| own.worths[round])));
        let now = Cut::new(means, self.table.choose(), self.beliefs.failure).sum;
        self.mean(|round| self.cuts[round].sum - now).max(0.0) * self.beliefs.unit
    }
}

impl Contender {
    fn draw<'a>(
        &mut self,
        stream: usize,
        rounds: impl Iterator<Item = &'a [Lanes]>,
        beliefs: &Beliefs,
    ) {
        let (pools, count) = (Pools::shared(1), self.row.cells.len());
        let qualifies = beliefs.options[self.option].qualifies;
        for (number, shares) in (0..).zip(rounds) {
            let round = Round {
                shares,
                number,
                pools,
            };
            self.values.resize(self.values.len() + count, Lanes::ZERO);
            let values = &mut self.values[number as usize * count..];
            (self.row).draw(pools, |cue| round.luck(stream, cue), 0, values);
            let rate = |place: usize| shares[self.row.cells[place].cue] * self.rates[place];
            let mean = (shares.iter().zip(&self.means))
                .fold(Lanes::ZERO, |sum, (&share, &mean)| sum + share * mean);
            let mut outcome = self.row.outcome(values, rate);
            outcome.worth +=
                (0..count).fold(mean, |sum, place| sum - rate(place) * self.merits[place]);
            self.outcomes.push(outcome);
            self.worths.push(self.worth_of(outcome, beliefs.failure));
            self.expected
                .push(mean * qualifies + (1.0 - qualifies) * beliefs.failure);
        }
    }

    #[inline(always)]
    fn values(&self, round: usize) -> &[Lanes] {
        let count = self.row.cells.len();
        &self.values[round * count..][..count]
    }

    /// Allowing for the musts, drawn or not.
    #[inline(always)]
    pub fn worth_of(&self, outcome: Outcome, failure: f64) -> Lanes {
        outcome.or_failing(failure) * self.passes_rest + (1.0 - self.passes_rest) * failure
    }
}

/// The options that are in and could be chosen, by falling chance, and then by falling worth.
fn taking_part(beliefs: &Beliefs, posterior: &[f64]) -> Vec<usize> {
    let worths = Vec::from_iter((0..posterior.len()).map(|option| beliefs.expected_worth(option)));
    let mut options = falling_order(&worths);
    options.retain(|&option| beliefs.options[option].is_in());
    sort_rising(&mut options, &|option| -posterior[option]);
    let likely = options.partition_point(|&option| posterior[option] >= LEAST_CHANCE);
    let choose = beliefs.choose;
    options.truncate(likely.clamp(choose + FEWEST_RIVALS, 2 * choose + MOST_RIVALS));
    options
}
