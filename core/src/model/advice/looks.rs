//! What a look-up is expected to bring, and whether one is a better step than the best cell.

use super::assessment::Assessment;
use super::beliefs::{Belief, Beliefs, rates, related_slopes, variance_revealed};
use super::max_integral::MaxIntegral;
use super::next::Candidates;
use super::resolution::Resolution;
use super::stop::is_settled;
use super::term::Term;
use super::{BayesianAdvice, CellGains, LookGain, Next, Reason, Stop};
use crate::model::numeric::level_with_highest;
use crate::model::table::{Expectations, LookUp, Table};

/// A look-up must beat the best cell by this factor, so that rounding never prefers it to an equal one.
const CLEARLY_MORE: f64 = 1.001;

/// A gain under this share of the summed weights is within the error of the integral.
const NO_GAIN: f64 = 1e-4;

/// Fills in the look-ups' gains, and puts the best that is within `budget` in place of the best cell if it is the
/// better buy. `table` has the weights at which the assessment was made.
pub fn offer(table: &Table, assessment: &Assessment, advice: &mut BayesianAdvice, budget: f64) {
    let beliefs = &assessment.beliefs;
    let open = Candidates::new(table, beliefs, &assessment.cells, f64::INFINITY);
    let cell_at = |place: (usize, usize)| {
        let index = (open.cells).binary_search_by_key(&place, |cell| (cell.option, cell.cue));
        index.ok().map(|index| open.cells[index])
    };
    let chosen = advice
        .next
        .or(advice.look_on.filter(|_| advice.stop != Some(Stop::Cost)));
    let mut rate_to_beat = match chosen.and_then(|next| cell_at((next.option, next.cue))) {
        Some(cell) => cell.worth_gain / open.price(cell),
        None => table.stake().map_or(0.0, |stake| 1.0 / stake),
    };
    let mut best = None;
    for (index, look) in table.looks().iter().enumerate() {
        let cells: Vec<&CellGains> = look
            .cells
            .iter()
            .filter_map(|&place| cell_at(place))
            .collect();
        let most_useful = cells.iter().rev().max_by(|a, b| {
            let by_information = a.information_gain.total_cmp(&b.information_gain);
            a.worth_gain.total_cmp(&b.worth_gain).then(by_information)
        });
        let worth_gain = match most_useful {
            None => 0.0,
            Some(cell) if cells.len() == 1 => cell.worth_gain,
            Some(cell) => (joint_gain(table, beliefs, look) * beliefs.unit).max(cell.worth_gain),
        };
        let rate = worth_gain / look.cost();
        advice.looks.push(LookGain {
            worth_gain,
            worth_gain_per_cost: rate,
        });
        if look.cost() <= budget
            && worth_gain > NO_GAIN * table.total_weight()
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
    match advice.stop {
        _ if best.is_none() => {}
        None | Some(Stop::Cost) => {
            (advice.next, advice.swing) = (best, None);
            (advice.stop, advice.look_on) = (None, None);
        }
        Some(Stop::Unlikely | Stop::SmallLoss) => advice.look_on = best,
        Some(_) => {}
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
    if is_settled(&seen, favourite) {
        return 0.0;
    }
    let integral = MaxIntegral::new(&seen, Resolution::for_beliefs(&seen));
    (integral.expected_best(beliefs.failure) - worths[favourite]).max(0.0)
}

/// The part of an option's normal variance that goes once these cues are seen.
fn normal_variance_seen(table: &Table, beliefs: &Beliefs, option: usize, cues: &[usize]) -> f64 {
    if table.correlation().is_some() {
        let row = Expectations::new(table).of_option(option);
        let slopes = related_slopes(&row.cells, &rates(table, beliefs.unit));
        let mut related = cues.to_vec();
        related.retain(|&cue| row.cells[cue].prospect.is_none());
        return row.covariance.map_or(0.0, |covariance| {
            variance_revealed(covariance, &slopes, table.cues(), &related)
        });
    }
    (beliefs.options[option].open.iter())
        .filter(|cell| matches!(cell.term, Term::Normal { .. }) && cues.contains(&cell.cue))
        .map(|cell| cell.term.variance())
        .sum()
}
