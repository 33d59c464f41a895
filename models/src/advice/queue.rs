//! One queue for all that can be done next: find out a cell, make a look-up, or answer a question about the weights.
//!
//! For one option at fixed weights, a cell is chosen by its probability and information gains. Otherwise each step is
//! scored by the mean of two worths: if it were taken first, and if it were taken last of all. The first alone is often 0
//! for every question, which would put the facts first, and for options that the answers then rule out.

use super::assessment::Assessment;
use super::break_even::{SMALL_TABLE, break_even, can_change_choice};
use super::looks::Offers;
use super::next::Candidates;
use super::sampling::{Asker, Drawn, Simulation};
use super::{
    Adviser, BayesianAdvice, CellGains, DecidingCell, Effort, Lead, Next, Stop, TradeQuestion,
    deciding_cell,
};
use crate::table::{MAX_ANSWERS, Table};

/// A question costs this share of the cheapest cell that is left.
const QUESTION_COST: f64 = 0.7;

/// Where answers may be off, some loss remains however many are given. So the advice also stops once the best step's
/// score times the expected loss, both as shares of the summed weights, is below this.
const LEAST_USE: f64 = 2e-5;

/// A step, and what it is worth.
pub struct Scored<Step> {
    pub step: Step,
    pub score: f64,
}

impl<Step> Scored<Step> {
    /// From its worth gain if it is taken first, and if it is taken last.
    pub fn new(step: Step, first: f64, last: f64) -> Self {
        let score = 0.5 * (first + last);
        Self { step, score }
    }

    /// The first of those that score highest.
    pub fn best(steps: impl Iterator<Item = Self>) -> Option<Self> {
        steps.reduce(|best, other| {
            if other.score > best.score {
                other
            } else {
                best
            }
        })
    }
}

/// The advice on a table. `progress` is told the share of the work done, from 0 to 1.
pub fn advice(table: &Table, effort: Effort, progress: &mut dyn FnMut(f64)) -> BayesianAdvice {
    let adviser = &Adviser::new(effort);
    let assessment = Assessment::new(adviser, table);
    let cells = assessment.cells(adviser, table, progress);
    let simulation = simulation(adviser, table, &assessment);
    let queue = Queue::new(
        adviser,
        table,
        &assessment,
        &cells,
        simulation.as_ref(),
        f64::INFINITY,
    );
    let (beliefs, standing) = (&assessment.beliefs, &assessment.standing);

    let Steps {
        question,
        next,
        mut swing,
        stop,
    } = queue.steps();
    let look_on = match stop {
        Some(Stop::Cost) => queue.candidates.best(),
        Some(Stop::Unlikely | Stop::SmallLoss) => {
            let cell = queue.candidates.best();
            queue.offers.better_than(cell, &queue.candidates).or(cell)
        }
        _ => None,
    };
    // A break-even value takes a dozen posteriors, so a large table goes without.
    let has_break_even =
        effort == Effort::Full && table.rows().len() * table.cues().len() <= SMALL_TABLE;
    let cell = next.map(|next| (next.option, next.cue));
    let break_even = (cell.filter(|_| has_break_even))
        .and_then(|cell| break_even(adviser, table, cell, &standing.leaders));
    if simulation.is_some()
        && effort == Effort::Full
        && next.is_some_and(|next| next.look.is_none())
    {
        let decides =
            |cell| !has_break_even && can_change_choice(adviser, table, cell, &standing.leaders);
        swing = (break_even.is_some() || cell.is_some_and(decides)).then_some(DecidingCell::Next);
    }
    let qualifies = beliefs.options.iter().map(|belief| belief.qualifies);
    BayesianAdvice {
        question,
        next,
        errand: next
            .map(|next| queue.candidates.errand(next))
            .unwrap_or_default(),
        swing,
        break_even,
        stop,
        look_on,
        posterior: standing.posterior.clone(),
        leaders: standing.leaders.clone(),
        lead: Lead::of(table, beliefs, standing, stop.is_some()),
        switch_chance: standing.risk.switch_chance,
        expected_loss: standing.risk.expected_loss * beliefs.unit,
        qualifies: table.has_must().then(|| qualifies.collect()),
        none_qualifies: table.has_must().then(|| beliefs.all_fail(None)),
        looks: queue.offers.gains(),
        weight_shares: assessment.weight_shares.clone(),
        cells,
    }
}

/// The advice's `next` for someone who can spend no more than `budget` on it.
pub(super) fn next_within(
    adviser: &Adviser,
    table: &Table,
    assessment: &Assessment,
    budget: f64,
) -> Option<Next> {
    if assessment.standing.stop.is_some() {
        return None;
    }
    let simulation = simulation(adviser, table, assessment);
    let cells = match simulation {
        Some(_) => assessment.worth_gains(adviser, table),
        None => assessment.cells(adviser, table, &mut |_| {}),
    };
    let queue = Queue::new(
        adviser,
        table,
        assessment,
        &cells,
        simulation.as_ref(),
        budget,
    );
    queue.next().0
}

/// `None` where the integral gives the chances, or no step is left.
fn simulation<'a>(
    adviser: &Adviser,
    table: &'a Table,
    assessment: &'a Assessment,
) -> Option<Simulation<'a>> {
    let Assessment {
        beliefs, standing, ..
    } = assessment;
    let drawn = Drawn {
        is_rough: adviser.effort == Effort::Rough,
        cells: &|_, _| true,
    };
    (beliefs.needs_sampling(table)
        && matches!(standing.stop, None | Some(Stop::SmallLoss | Stop::Unlikely)))
    .then(|| (adviser.sampler.borrow_mut()).simulate(table, beliefs, &standing.posterior, drawn))
}

/// The cells and look-ups that are within a budget.
struct Queue<'a> {
    adviser: &'a Adviser,
    table: &'a Table,
    assessment: &'a Assessment<'a>,
    simulation: Option<&'a Simulation<'a>>,
    candidates: Candidates<'a>,
    offers: Offers<'a>,
}

impl<'a> Queue<'a> {
    fn new(
        adviser: &'a Adviser,
        table: &'a Table,
        assessment: &'a Assessment,
        cells: &'a [CellGains],
        simulation: Option<&'a Simulation<'a>>,
        budget: f64,
    ) -> Self {
        let open = Candidates::new(table, &assessment.beliefs, cells, simulation);
        let mut candidates = open.clone();
        candidates.keep(&|cell| table.cost(cell.option, cell.cue) <= budget);
        Self {
            offers: Offers::new(adviser, assessment, &open, budget),
            adviser,
            table,
            assessment,
            simulation,
            candidates,
        }
    }

    /// The best cell, or a look-up that is the better buy.
    fn next(&self) -> (Option<Next>, Option<DecidingCell>) {
        let standing = &self.assessment.standing;
        if standing.stop.is_some() {
            return (None, None);
        }
        let (cell, deciding) = match self.simulation {
            Some(_) => (self.candidates.that_pay().best(), None),
            None => deciding_cell::next(
                self.adviser,
                self.table,
                &self.candidates,
                &standing.leaders,
            ),
        };
        match self.offers.better_than(cell, &self.candidates) {
            None => (cell, deciding),
            look => (look, None),
        }
    }

    /// What to do next. A question comes first if it scores as much for its cost as `next` does.
    fn steps(&self) -> Steps {
        let (
            table,
            Assessment {
                beliefs, standing, ..
            },
        ) = (self.table, self.assessment);
        let ((mut next, swing), mut stop) = (self.next(), standing.stop);
        // A bracket takes two answers.
        let open =
            (table.open_weights()).filter(|open| open.stated.answers.len() + 2 <= MAX_ANSWERS);
        let mut question = None;
        if let Some((simulation, open)) = self.simulation.zip(open) {
            let asker = Asker::new(simulation, open);
            let costs =
                (self.candidates.cells.iter()).map(|cell| table.cost(cell.option, cell.cue));
            let cheapest = costs.reduce(f64::min).unwrap_or(1.0);
            let of_next = next.map_or(0.0, |next| {
                self.offers.rate_of(next, &self.candidates) * cheapest
            });
            let best = stop.is_none().then(|| asker.best()).flatten();
            let of_question = best.as_ref().map_or(0.0, |best| best.score / QUESTION_COST);
            let [step, loss] = [
                of_next.max(of_question),
                standing.risk.expected_loss * beliefs.unit,
            ]
            .map(|worth| worth / table.total_weight());
            if stop.is_none()
                && open.misjudging > 0.0
                && !standing.may_fail
                && step * loss < LEAST_USE
            {
                (next, stop) = (None, Some(Stop::SmallLoss));
            }
            question = best
                .filter(|_| stop.is_none() && of_question >= of_next)
                .map(|best| best.step);
            // Little can be lost only by guesses at the weights, until the trade that decides has been put.
            if next.is_none() && question.is_none() {
                question = asker.on_untested_trade(&standing.chosen);
            }
        }
        Steps {
            stop: match stop {
                _ if next.is_some() || question.is_some() => None,
                None if beliefs.is_complete() => Some(Stop::Complete),
                None => Some(Stop::Cost),
                stop => stop,
            },
            question,
            next,
            swing,
        }
    }
}

/// As in the [`BayesianAdvice`].
struct Steps {
    question: Option<TradeQuestion>,
    next: Option<Next>,
    swing: Option<DecidingCell>,
    stop: Option<Stop>,
}
