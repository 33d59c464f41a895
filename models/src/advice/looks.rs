//! What a look-up is expected to bring, and whether one is a better step than the best cell.

use super::assessment::Assessment;
use super::beliefs::{Belief, Beliefs};
use super::max_integral::MaxIntegral;
use super::next::Candidates;
use super::resolution::Resolution;
use super::sampling::Drawn;
use super::stop::is_settled;
use super::term::Term;
use super::worth::Worths;
use super::{Adviser, CellGains, Effort, LookGain, Next, Reason};
use crate::numeric::{level_with_highest, sort_rising};
use crate::table::{LookUp, Table};

/// A look-up must beat the best cell by this factor, so that rounding never prefers it to an equal one.
const CLEARLY_MORE: f64 = 1.001;

/// A gain under this share of the summed weights is within the error of the integral.
const NO_GAIN: f64 = 1e-4;

/// A table's look-ups, beside its open cells.
pub struct Offers<'a> {
    table: &'a Table,
    budget: f64,
    offers: Vec<Offer<'a>>,
}

struct Offer<'a> {
    worth_gain: f64,
    /// See [`Candidates::score`].
    score: f64,
    most_useful: Option<&'a CellGains>,
}

impl<'a> Offers<'a> {
    pub fn new(
        adviser: &Adviser,
        assessment: &'a Assessment,
        open: &Candidates<'a>,
        budget: f64,
    ) -> Self {
        let (table, beliefs) = (&*assessment.at_means, &assessment.beliefs);
        let together = |look: &LookUp| {
            if beliefs.are_integrable() {
                return joint_gain(table, beliefs, look) * beliefs.unit;
            }
            let drawn = Drawn {
                is_rough: adviser.effort == Effort::Rough,
                cells: &|option, cue| look.cells.contains(&(option, cue)),
            };
            let mut sampler = adviser.sampler.borrow_mut();
            (sampler.simulate(table, beliefs, &assessment.standing.posterior, drawn)).gain_of_all()
        };
        let offer = |look: &LookUp| {
            let mut cells = Vec::from_iter(look.cells.iter().filter_map(|&place| open.at(place)));
            sort_rising(&mut cells, &|cell| {
                (cell.option * crate::table::MAX_CUES + cell.cue) as f64
            });
            cells.dedup();
            let score = |cell: &CellGains| open.score(&[cell], cell.worth_gain);
            let most_useful = cells.iter().rev().copied().max_by(|a, b| {
                let by_information = a.information_gain.total_cmp(&b.information_gain);
                score(a).total_cmp(&score(b)).then(by_information)
            });
            let mut worth_gain = cells.iter().map(|cell| cell.worth_gain).fold(0.0, f64::max);
            if cells.len() > 1 {
                worth_gain = worth_gain.max(together(look));
            }
            Offer {
                worth_gain,
                score: open.score(&cells, worth_gain),
                most_useful,
            }
        };
        Self {
            table,
            offers: table.looks().iter().map(offer).collect(),
            budget,
        }
    }

    /// The score of a step for its cost.
    pub fn rate_of(&self, next: Next, open: &Candidates) -> f64 {
        match next.look {
            Some(look) => self.offers[look].score / self.table.looks()[look].cost(),
            None => (open.at((next.option, next.cue))).map_or(0.0, |cell| open.rate(cell)),
        }
    }

    pub fn gains(&self) -> Vec<LookGain> {
        (self.table.looks().iter().zip(&self.offers))
            .map(|(look, &Offer { worth_gain, .. })| LookGain {
                worth_gain,
                worth_gain_per_cost: worth_gain / look.cost(),
            })
            .collect()
    }

    /// The best look-up within the budget, if it is a better buy than this cell or, without one, worth its cost.
    pub fn better_than(&self, cell: Option<Next>, open: &Candidates) -> Option<Next> {
        let (table, mut best) = (self.table, None);
        let mut rate_to_beat = match cell {
            Some(cell) => self.rate_of(cell, open),
            None => table.stake().map_or(0.0, |stake| 1.0 / stake),
        };
        for (
            index,
            (
                look,
                &Offer {
                    score, most_useful, ..
                },
            ),
        ) in table.looks().iter().zip(&self.offers).enumerate()
        {
            let rate = score / look.cost();
            if look.cost() <= self.budget
                && score > NO_GAIN * table.total_weight()
                && rate > CLEARLY_MORE * rate_to_beat
            {
                rate_to_beat = rate;
                best = most_useful.map(|cell| Next {
                    option: cell.option,
                    cue: cell.cue,
                    reason: Reason::WorthGain,
                    look: Some(index),
                });
            }
        }
        best
    }
}

/// E max of the expected worths once the look-up's cells are seen, less their max now. Options are independent, so
/// this is the integral of the posterior again, over what the look-up reveals of each.
fn joint_gain(table: &Table, beliefs: &Beliefs, look: &LookUp) -> f64 {
    let mut cues_seen = vec![Vec::new(); beliefs.options.len()];
    for &(option, cue) in &look.cells {
        if table.rows()[option][cue].can_be_acquired() && !cues_seen[option].contains(&cue) {
            cues_seen[option].push(cue);
        }
    }
    let (mut options, mut worths) = (Vec::new(), Vec::new());
    let mut best_unseen = None;
    for (option, cues) in cues_seen.iter().enumerate() {
        let worth = beliefs.expected_worth(option);
        if cues.is_empty() {
            best_unseen = Some(worth.max(best_unseen.unwrap_or(worth)));
        } else {
            let variance = normal_variance_seen(table, beliefs, option, cues);
            options.push(beliefs.after_seeing(option, &|cue| cues.contains(&cue), variance));
            worths.push(worth);
        }
    }
    // Of the options that the look-up leaves alone, only the best can be chosen.
    worths.extend(best_unseen);
    options.extend(best_unseen.map(|mean| Belief {
        mean,
        qualifies: 1.0,
        ..Belief::default()
    }));
    let (seen, favourite) = (
        beliefs.without_noise(options),
        level_with_highest(&worths, 0.0)[0],
    );
    if is_settled(&seen, &[favourite]) {
        return 0.0;
    }
    let integral = MaxIntegral::new(&seen, Resolution::for_beliefs(&seen));
    (integral.expected_best(beliefs.failure) - worths[favourite]).max(0.0)
}

/// The part of an option's normal variance that goes once these cues are seen.
fn normal_variance_seen(table: &Table, beliefs: &Beliefs, option: usize, cues: &[usize]) -> f64 {
    if table.correlation().is_some() {
        let related = Worths::new(table, beliefs.unit).of_option(option).related;
        return related.map_or(0.0, |related| {
            related.revealed_variance(table.cues(), &|cue| cues.contains(&cue))
        });
    }
    (beliefs.options[option].open.iter())
        .filter(|cell| matches!(cell.term, Term::Normal { .. }) && cues.contains(&cell.cue))
        .map(|cell| cell.term.variance())
        .sum()
}
