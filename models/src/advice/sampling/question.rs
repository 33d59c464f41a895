//! The question about the weights whose answer is worth most (Chajewska, Koller and Parr 2000).
//!
//! It asks how much of one cue, the ruler, an improvement in another is worth. Its amounts are the rounded quintiles of
//! that. Its worth gain is Σ over brackets of P(bracket) × max E[worth | bracket], less max E[worth].

use super::best_few::Cut;
use super::offer::Offer;
use super::pool::{Luck, Pools};
use super::simulation::{Contender, Simulation};
use crate::advice::{Scored, TradeQuestion};
use crate::numeric::{Lanes, falling_order, sort_rising};
use crate::table::{Improvement, OpenWeights, TradeAnswer};

/// Only the cues whose weights matter most are asked about. Where no ruler is endless, this many are tried.
const CUES_ASKED_ABOUT: usize = 12;
const SHORT_RULERS: usize = 4;

/// The quintiles are rounded anyway, so this many rounds of draws serve to find them.
const QUANTILE_ROUNDS: usize = 32;

/// Each bracket must have at least this chance.
const POSSIBLE: f64 = 0.03;

/// A trade is not asked about again once its answers would vary by less than this many times the user's own error.
const SETTLED: f64 = 1.8;

/// The leader's trade with this many of its rivals is put to the user before the advice stops.
const RIVALS_PUT: usize = 2;

/// The stream of luck for the errors in answers.
const STREAM: u32 = u32::MAX - 1;

pub struct Asker<'a> {
    simulation: &'a Simulation<'a>,
    open: &'a OpenWeights,
    offers: Vec<Offer>,
    rulers: Vec<Offer>,
    /// See [`OpenWeights::linked`].
    linked: Vec<usize>,
    /// For each round, the factors by which an answer is off.
    errors: Vec<Lanes>,
}

impl<'a> Asker<'a> {
    pub fn new(simulation: &'a Simulation<'a>, open: &'a OpenWeights) -> Self {
        let offers = Offer::all(simulation);
        let mut rulers = offers.clone();
        let answers_on = |offer: &Offer| {
            let bounds = open.bounds.iter().chain(&open.rough_bounds);
            bounds
                .filter(|bound| [bound.heavier, bound.lighter].contains(&offer.holder))
                .count()
        };
        // The last of these counts most.
        sort_rising(&mut rulers, &|offer| -offer.size);
        sort_rising(&mut rulers, &|offer| -(answers_on(&offer) as f64));
        sort_rising(&mut rulers, &|offer| -f64::from(offer.fitness as u8));
        rulers.truncate(if rulers.first().is_some_and(Offer::is_long) {
            1
        } else {
            SHORT_RULERS
        });
        let error = |round: usize| {
            let normals = Pools::shared(1)
                .normal
                .read(Luck::new(STREAM, 0).further(round as u32), 0);
            Lanes::from_array(normals.to_array().map(|z| libm::exp(open.misjudging * z)))
        };
        Self {
            errors: (0..simulation.rounds).map(error).collect(),
            linked: open.linked(),
            simulation,
            open,
            offers,
            rulers,
        }
    }

    pub fn best(&self) -> Option<Scored<TradeQuestion>> {
        let ruler = self.rulers.first()?;
        let last_gain = |offer: &Offer| {
            let is_linked =
                offer.holder != ruler.holder && self.are_linked(offer.holder, ruler.holder);
            (self.simulation).last_gain_of_weight(offer.holder, is_linked.then_some(ruler.holder))
        };
        let lasts: Vec<f64> = self.offers.iter().map(last_gain).collect();
        let asked = falling_order(&lasts).into_iter().take(CUES_ASKED_ABOUT);
        let questions = asked.flat_map(|place| {
            let (offer, last) = (self.offers[place], lasts[place]);
            (self.rulers.iter()).filter_map(move |&ruler| self.question(offer, ruler, last))
        });
        Scored::best(questions).filter(|best| best.score > 0.0)
    }

    /// A question on a trade that decides between a leader and a rival, where no answer bears on that yet.
    pub fn on_untested_trade(&self, chosen: &[usize]) -> Option<TradeQuestion> {
        let (leaders, rivals): (Vec<&Contender>, Vec<_>) =
            (self.simulation.contenders.iter()).partition(|own| chosen.contains(&own.option));
        let leader = leaders.last()?;
        let trade = |rival: &&Contender| {
            Some([
                self.greatest_edge(rival, leader)?,
                self.greatest_edge(leader, rival)?,
            ])
        };
        let question = |[one, other]: [Offer; 2]| {
            let ruler = self.rulers.first().copied().filter(Offer::is_long);
            let by_ruler = ruler.and_then(|ruler| {
                let loose = [one, other]
                    .into_iter()
                    .find(|offer| !self.are_linked(offer.holder, ruler.holder))?;
                self.question(loose, ruler, 0.0)
            });
            by_ruler
                .or_else(|| self.question(one, other, 0.0))
                .or_else(|| self.question(other, one, 0.0))
        };
        (rivals.iter().filter_map(trade).take(RIVALS_PUT))
            .filter(|[one, other]| !self.are_linked(one.holder, other.holder))
            .find_map(question)
            .map(|scored| scored.step)
    }

    fn are_linked(&self, one: usize, other: usize) -> bool {
        self.linked[one] == self.linked[other]
    }

    /// The cue on which one option is expected to gain most over another, if it gains on any.
    fn greatest_edge(&self, own: &Contender, other: &Contender) -> Option<Offer> {
        let table = self.simulation.table;
        let edge = |offer: &Offer| {
            let held = (0..own.means.len()).filter(|&cue| table.holder(cue) == offer.holder);
            let gap: f64 = held.map(|cue| own.means[cue] - other.means[cue]).sum();
            gap * self
                .simulation
                .mean(|round| self.simulation.share(round, offer.holder))
        };
        let edges: Vec<f64> = self.offers.iter().map(edge).collect();
        let greatest = *falling_order(&edges).first()?;
        (edges[greatest] > self.simulation.beliefs.tie).then_some(self.offers[greatest])
    }

    /// `last` is what knowing the offer's weight exactly would gain, last of all. `None` if the answer is as good as known.
    fn question(&self, offer: Offer, ruler: Offer, last: f64) -> Option<Scored<TradeQuestion>> {
        if offer.holder == ruler.holder {
            return None;
        }
        let simulation = self.simulation;
        // One unit of the offer is worth this many of the ruler, in truth and as the user would say.
        let rate = |round: usize| {
            let share = |offer: Offer| {
                simulation
                    .share(round, offer.holder)
                    .fast_max(Lanes::splat(1e-100))
            };
            share(offer) / share(ruler) * (ruler.per / offer.per)
        };
        let said =
            Vec::from_iter((0..simulation.rounds).map(|round| rate(round) * self.errors[round]));
        let quintiles = quintiles(&said);
        let by = offer.improvement(ruler.most / quintiles[3])?;
        let (mut amounts, mut chances, mut above) = (Vec::new(), Vec::new(), 1.0);
        for amount in ruler.amounts(quintiles.map(|rate| rate * by)) {
            let beyond = simulation
                .mean(|round| (said[round] * by).simd_ge(Lanes::splat(amount)) & Lanes::ONE);
            if beyond >= POSSIBLE && above - beyond >= POSSIBLE {
                amounts.push(amount);
                chances.push(above - beyond);
                above = beyond;
            }
        }
        chances.push(above);
        let [first, second] = [
            (offer.cue, by),
            (ruler.cue, *amounts.get(amounts.len() / 2)?),
        ]
        .map(|(cue, by)| Improvement { cue, by });
        let sides = |answer: &TradeAnswer| [answer.prefer, answer.over];
        let is_answered = |&by: &f64| {
            let second = Improvement { by, ..second };
            (self.open.stated.answers.iter().map(sides))
                .any(|sides| sides.contains(&first) && sides.contains(&second))
        };
        if amounts.len() == 1 && amounts.iter().all(is_answered) {
            return None;
        }

        // An answer leaves the doubt within its bracket, and that of the user's own error.
        let variance = (libm::log(quintiles[3] / quintiles[0]) / 1.68).powi(2);
        if variance < SETTLED * self.open.misjudging.powi(2) {
            return None;
        }
        let told = (1.0 - chances.iter().map(|chance| chance.powi(3)).sum::<f64>())
            * (1.0 - self.open.misjudging.powi(2) / variance.max(f64::MIN_POSITIVE)).max(0.0);
        let worth_gain = self.worth_gain(
            &said,
            &Vec::from_iter(amounts.iter().map(|amount| amount / by)),
        );
        Some(Scored::new(
            TradeQuestion {
                first,
                second,
                amounts,
                worth_gain,
            },
            worth_gain,
            told * last,
        ))
    }

    /// Of hearing between which of these rising borders the rate lies.
    fn worth_gain(&self, said: &[Lanes], borders: &[f64]) -> f64 {
        let (simulation, beliefs) = (self.simulation, self.simulation.beliefs);
        // Each bracket has a lane, and the last lane stands for them all.
        let by_bracket = |own: &Contender| {
            let mut sums = [0.0; 8];
            let beyond = |border: f64| {
                simulation
                    .mean(|round| said[round].simd_ge(Lanes::splat(border)) & own.expected[round])
            };
            sums[7] = simulation.mean(|round| own.expected[round]);
            sums[0] = sums[7];
            for (place, &border) in borders.iter().enumerate() {
                sums[place + 1] = beyond(border);
                sums[place] -= sums[place + 1];
            }
            Lanes::from_array(sums)
        };
        let sums: Vec<Lanes> = simulation.contenders.iter().map(by_bracket).collect();
        let places = beliefs.choose.min(sums.len());
        let best = Cut::new(sums.iter().copied(), places, f64::MIN)
            .sum
            .to_array();
        (best[..7].iter().sum::<f64>() - best[7]).max(0.0) * beliefs.unit
    }
}

fn quintiles(draws: &[Lanes]) -> [f64; 4] {
    let step = draws.len().div_ceil(QUANTILE_ROUNDS);
    let mut values = Vec::from_iter(
        draws
            .iter()
            .step_by(step)
            .flat_map(|lanes| lanes.to_array()),
    );
    let count = values.len();
    [1, 2, 3, 4].map(|fifth| {
        *values
            .select_nth_unstable_by(fifth * count / 5, f64::total_cmp)
            .1
    })
}
