//! The value of a cell, or the factor for a whole cue, that would change the choice.
//!
//! Trial values are really entered, because a new value moves a derived prior. A value read off the
//! present prior would often fail once it was typed in.

use super::Adviser;
use super::trials::{Trials, Varied};
use crate::numeric::sort_rising;
use crate::table::Table;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// A table of up to this many cells is small enough to try values in for every advice.
pub const SMALL_TABLE: usize = 80;

/// The search for a factor starts from ranks this far apart, which are those of its curve.
pub const FACTORS_APART: usize = 10;

/// Values tried between the break-even value and the end of the search, to see that the change holds.
const CHECKS: usize = 3;

/// `value`, or any further to `side`, makes `winner` the sole leader, or brings it among the best few.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct BreakEven {
    pub value: f64,
    pub side: Side,
    /// With a must or a sweet spot, or for a whole cue, the change may hold only from `value` up to this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub until: Option<f64>,
    /// `null` if no option then qualifies for the place.
    pub winner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(rename = "BreakEvenSide"))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    OrLess,
    OrMore,
    /// The value is the end of its scale, or the only one that does it.
    Exactly,
}

/// Whether [`break_even`] would find a value, for a small part of its work.
pub fn can_change_choice(
    adviser: &Adviser,
    table: &Table,
    cell: (usize, usize),
    leaders: &[usize],
) -> bool {
    Search::new(table, cell.into(), leaders, adviser)
        .is_some_and(|search| search.first_change().is_some())
}

/// A round value of a cell that would unseat the table's present leaders, if the cell's usual values hold one.
pub fn break_even(
    adviser: &Adviser,
    table: &Table,
    cell: (usize, usize),
    leaders: &[usize],
) -> Option<BreakEven> {
    break_even_given(adviser, table, cell.into(), leaders, Vec::new())
}

/// [`break_even`], where the leaders at some ranks of the cell's [`Trials`] are known.
pub fn break_even_given(
    adviser: &Adviser,
    table: &Table,
    varied: Varied,
    leaders: &[usize],
    known: Vec<(usize, Vec<usize>)>,
) -> Option<BreakEven> {
    let mut search = Search::new(table, varied, leaders, adviser)?;
    for (rank, leaders) in known {
        search.tried[rank] = leaders.into();
    }
    let (probe, winners) = search.first_change()?;
    let (trials, last) = (&search.trials, search.trials.last);
    let low = search.furthest(probe, 0, winners);
    let high = search.furthest(probe, last, winners);
    let reaches_both_ends = low == 0 && high == last;
    let is_below_one = matches!(varied, Varied::Cue(_)) && trials.value(high) < 1.0;
    let (rank, side) = match () {
        () if is_below_one && low < high => (high, Side::OrLess),
        () if low == high
            && (table.cues()[varied.cue()].has_steps() || (low > 0 && high < last)) =>
        {
            (low, Side::Exactly)
        }
        () if low == 0 && !(reaches_both_ends && probe == last) => (high, Side::OrLess),
        () => (low, Side::OrMore),
    };
    Some(BreakEven {
        value: trials.value(rank),
        side,
        until: match side {
            Side::OrMore if high < last => Some(trials.value(high)),
            Side::OrLess if low > 0 => Some(trials.value(low)),
            _ => None,
        },
        winner: (winners.iter().find(|winner| !leaders.contains(winner)))
            .or(winners.first().filter(|_| table.choose() == 1))
            .copied(),
    })
}

struct Search<'a> {
    table: &'a Table,
    varied: Varied,
    /// The choice changes once one of these no longer leads.
    holders: Vec<usize>,
    adviser: &'a Adviser,
    trials: Trials,
    /// The ranks at which the option is at its best or worst, the likeliest to change the choice first.
    probes: Vec<usize>,
    /// The leaders at each rank.
    tried: Vec<OnceCell<Vec<usize>>>,
}

impl<'a> Search<'a> {
    fn new(
        table: &'a Table,
        varied: Varied,
        leaders: &[usize],
        adviser: &'a Adviser,
    ) -> Option<Self> {
        let (cue, trials) = (&table.cues()[varied.cue()], Trials::new(table, varied)?);
        let mut holders = leaders.to_vec();
        let mut probes = vec![trials.last, 0];
        match varied {
            Varied::Cell { option, .. } => {
                // In a tie, the change of interest is the one that puts this cell's option ahead.
                if leaders.len() > table.choose() {
                    holders.retain(|&leader| leader != option);
                }
                // As a rule a leader must fall, and any other option rise. Related cues or a third option can turn that round.
                if (cue.direction.sign() > 0.0) == holders.contains(&option) {
                    probes.reverse();
                }
                let ends = [cue.must, cue.ideal].into_iter().flatten();
                probes.extend(ends.flat_map(|stretch| trials.ranks_within(stretch)));
            }
            // Several options may take the lead in turn, and the nearest change is the one of interest.
            Varied::Cue(_) => {
                probes = (0..trials.last)
                    .step_by(FACTORS_APART)
                    .chain([trials.last])
                    .collect();
                sort_rising(&mut probes, &|rank| libm::log(trials.value(rank)).abs());
            }
        }
        holders.truncate(table.choose());
        (!holders.is_empty()).then(|| Self {
            table,
            varied,
            holders,
            adviser,
            tried: vec![OnceCell::new(); trials.last + 1],
            trials,
            probes,
        })
    }

    fn leaders_at(&self, rank: usize) -> &[usize] {
        self.tried[rank].get_or_init(|| {
            let value = self.trials.value(rank);
            self.adviser
                .leaders(&self.varied.entered(self.table, value))
        })
    }

    /// A probe at which another option leads alone, or none is left, with the leaders there.
    fn first_change(&self) -> Option<(usize, &[usize])> {
        self.probes.iter().find_map(|&probe| {
            let leaders = self.leaders_at(probe);
            let is_a_repeat = |&&option: &&usize| {
                self.table.choose() == 1
                    && leaders.contains(&self.table.original(option))
                    && self.table.original(option) != option
            };
            let is_clear =
                leaders.iter().filter(|option| !is_a_repeat(option)).count() <= self.table.choose();
            (is_clear && self.holders.iter().any(|holder| !leaders.contains(holder)))
                .then_some((probe, leaders))
        })
    }

    /// How far from `start`, where `winners` lead, they go on leading on the way to `end`.
    fn furthest(&self, start: usize, end: usize, winners: &[usize]) -> usize {
        let rank_at = |steps: usize| {
            if end > start {
                start + steps
            } else {
                start - steps
            }
        };
        let holds_at = |steps: usize| steps == 0 || self.leaders_at(rank_at(steps)) == winners;
        let mut fails = start.abs_diff(end) + 1;
        for &probe in &self.probes {
            let steps = probe.abs_diff(start);
            if (probe > start) == (end > start) && steps < fails && !holds_at(steps) {
                fails = steps;
            }
        }
        loop {
            let mut holds = if fails > start.abs_diff(end) {
                fails - 1
            } else {
                0
            };
            while fails - holds > 1 {
                let middle = (fails + holds) / 2;
                if holds_at(middle) {
                    holds = middle
                } else {
                    fails = middle
                }
            }
            // Halving can leap over a stretch in which the change does not hold.
            let mut checks = (1..=CHECKS).map(|check| holds * check / (CHECKS + 1));
            match checks.find(|&steps| !holds_at(steps)) {
                Some(gap) => fails = gap,
                None => return rank_at(holds),
            }
        }
    }
}
