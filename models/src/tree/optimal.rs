//! The best possible tree, by branch and bound over sets of rows held as bits.

use super::node::closed;
use super::walk::Test;
use super::{Node, Side, Splitter};
use crate::invalid::{CasesFault, Invalid};

/// Up to this many words, every subset of them is a condition. Beyond it, only the runs from either end of their ranking.
const FEW_WORDS: usize = 6;

/// The conditions to the power of the levels, times the words of a set. This much takes some minutes.
const MOST_WORK: f64 = 5e12;

struct Condition {
    cue: usize,
    /// The test, and its opposite.
    tests: [Test; 2],
    /// The rows for which the test is true.
    passing: Vec<u64>,
    /// Those that it calls signal as a last node, where blanks make that another set.
    called: Option<Vec<u64>>,
}

fn tests_of(splitter: &Splitter, cue: usize) -> Vec<[Test; 2]> {
    let mut bins = splitter.bins(cue, &splitter.data.train);
    let count = bins.len();
    if splitter.cues[cue].words.is_empty() {
        return Splitter::cutoffs(count)
            .filter(|place| place + 1 < count)
            .map(|place| [Test::Above(bins[place].0), Test::AtMost(bins[place].0)])
            .collect();
    }
    Splitter::rank_words(&mut bins);
    let divide = |is_in: &dyn Fn(usize) -> bool| {
        [true, false].map(|side| {
            Test::Among(
                (0..count)
                    .filter(|&word| is_in(word) == side)
                    .map(|word| bins[word].0)
                    .collect(),
            )
        })
    };
    match count {
        0 | 1001.. => Vec::new(),
        ..=FEW_WORDS => (1..1 << (count - 1))
            .map(|subset| divide(&|word| subset >> word & 1 == 1))
            .collect(),
        _ => Splitter::cutoffs(count)
            .filter(|last| last + 1 < count)
            .map(|last| divide(&|word| word <= last))
            .collect(),
    }
}

struct Search<'a> {
    conditions: &'a [Condition],
    /// The noise rows fill this many words of a set, and the signal rows the rest.
    noise_words: usize,
    /// Of wrongly calling a noise row, and a signal row.
    error_costs: [f64; 2],
    cue_costs: &'a [f64],
    /// Each node's condition, and the side on which its rows leave.
    path: Vec<(usize, Side)>,
    best: (f64, Vec<(usize, Side)>),
    progress: &'a mut dyn FnMut(f64),
    done: f64,
}

impl Search<'_> {
    #[inline]
    fn classes(&self, rows: &[u64], set: &[u64]) -> [f64; 2] {
        let shared = |rows: &[u64], set: &[u64]| {
            f64::from(
                rows.iter()
                    .zip(set)
                    .map(|(rows, set)| (rows & set).count_ones())
                    .sum::<u32>(),
            )
        };
        let ((noise_rows, signal_rows), (noise_set, signal_set)) = (
            rows.split_at(self.noise_words),
            set.split_at(self.noise_words),
        );
        [
            shared(noise_rows, noise_set),
            shared(signal_rows, signal_set),
        ]
    }

    /// `stack` starts with the rows that remain, and has room for those of each deeper level.
    fn descend(&mut self, stack: &mut [u64], remaining: [f64; 2], spent: f64, levels: usize) {
        let (rows, deeper) = stack.split_at_mut(self.conditions[0].passing.len());
        let [noise_cost, signal_cost] = self.error_costs;
        for (index, condition) in self.conditions.iter().enumerate() {
            if self.path.is_empty() {
                self.done = index as f64 / self.conditions.len() as f64;
            }
            let leaving = self.classes(rows, &condition.passing);
            if leaving == [0.0; 2] || leaving == remaining {
                continue;
            }
            let price = self.cue_costs[condition.cue];
            let is_paid = price == 0.0
                || self
                    .path
                    .iter()
                    .any(|node| self.conditions[node.0].cue == condition.cue);
            let spent = if is_paid {
                spent
            } else {
                spent + price * (remaining[0] + remaining[1])
            };
            let called = condition
                .called
                .as_ref()
                .map_or(leaving, |called| self.classes(rows, called));
            let total = spent + called[0] * noise_cost + (remaining[1] - called[1]) * signal_cost;
            if total < self.best.0 {
                self.best = (total, [&self.path[..], &[(index, Side::Signal)]].concat());
            }
            let (as_signal, as_noise) = (leaving[0] * noise_cost, leaving[1] * signal_cost);
            if levels > 1 && spent + as_signal.min(as_noise) < self.best.0 {
                if levels > 2 {
                    (self.progress)(self.done);
                }
                deeper
                    .iter_mut()
                    .zip(&*rows)
                    .zip(&condition.passing)
                    .for_each(|((left, rows), passing)| *left = rows & !passing);
                self.path.push((index, Side::of(as_signal <= as_noise)));
                self.descend(
                    deeper,
                    [remaining[0] - leaving[0], remaining[1] - leaving[1]],
                    spent + as_signal.min(as_noise),
                    levels - 1,
                );
                self.path.pop();
            }
        }
    }
}

/// The cheapest tree of up to 1, 2 and so on nodes, without repeats, and the number of tests tried. Unknown values are skipped.
///
/// `error_costs` are those of a false alarm and a miss, and `cue_costs` has an entry for each cue.
///
/// # Errors
/// If the search would take far too long.
pub fn best_trees(
    splitter: &Splitter,
    max_levels: usize,
    error_costs: [f64; 2],
    cue_costs: &[f64],
    progress: &mut dyn FnMut(f64),
) -> Result<(Vec<Vec<Node>>, usize), Invalid> {
    let data = splitter.data;
    let by_class = [false, true].map(|class| {
        data.train
            .iter()
            .copied()
            .filter(|&row| data.is_signal[row] == class)
            .collect::<Vec<_>>()
    });
    let set = |is_in: &dyn Fn(usize) -> bool| -> Vec<u64> {
        by_class
            .iter()
            .flat_map(|rows| rows.chunks(64))
            .map(|rows| {
                rows.iter()
                    .rev()
                    .fold(0, |bits, &row| bits << 1 | u64::from(is_in(row)))
            })
            .collect()
    };
    let tests: Vec<(usize, [Test; 2])> = (0..splitter.cues.len())
        .flat_map(|cue| {
            tests_of(splitter, cue)
                .into_iter()
                .flat_map(move |[a, b]| [(cue, [a.clone(), b.clone()]), (cue, [b, a])])
        })
        .collect();
    let (mut stack, count) = (set(&|_| true), tests.len() as f64);
    let most_levels = (1..=max_levels)
        .take_while(|&levels| count.powi(levels as i32) * stack.len() as f64 <= MOST_WORK)
        .count();
    Invalid::unless(
        most_levels == max_levels,
        "maxLevels",
        (
            CasesFault::TooDeepForExactSearch { most: most_levels },
            format!(
                "must be at most {most_levels} for an exact search of these cues. Leave some out to go deeper"
            ),
        ),
    )?;
    let blank_is_signal = data.fallback() == Side::Signal;
    let condition = |(cue, tests): (usize, [Test; 2])| {
        let rows_where = |blank: bool| {
            set(&|row| splitter.cues[cue].values[row].map_or(blank, |value| tests[0].holds(value)))
        };
        let passing = rows_where(false);
        Condition {
            cue,
            called: blank_is_signal
                .then(|| rows_where(true))
                .filter(|called| *called != passing),
            passing,
            tests,
        }
    };
    let conditions: Vec<Condition> = tests.into_iter().map(condition).collect();
    stack.resize(stack.len() * max_levels, 0);

    let (mut trees, mut best) = (Vec::new(), (f64::INFINITY, Vec::new()));
    for levels in (1..=max_levels).filter(|_| !conditions.is_empty()) {
        let progress = &mut |share: f64| progress(if levels == max_levels { share } else { 0.0 });
        let mut search = Search {
            conditions: &conditions,
            noise_words: by_class[0].len().div_ceil(64),
            error_costs,
            cue_costs,
            path: Vec::new(),
            best,
            progress,
            done: 0.0,
        };
        search.descend(&mut stack, data.classes(&data.train), 0.0, levels);
        best = search.best;
        // Rows leave as noise where a node's test is false, so such a node has the opposite test.
        let node = |&(index, side): &(usize, Side)| {
            conditions[index].tests[1 - side as usize]
                .node(splitter.cues[conditions[index].cue], side.exit())
        };
        trees.push(closed(best.1.iter().map(node).collect()));
    }
    trees.dedup();
    Ok((trees, conditions.len()))
}
