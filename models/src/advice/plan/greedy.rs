//! The plan that asks for `next` at every step.
//!
//! Its steps multiply with every look, so only the first are listed. What the rest of the budget brings is estimated by
//! following the advice to the end on seeded draws of the values.

use super::outcomes::{FEW_LEVELS, outcomes, readings};
use super::{Branch, Cut, Look, Plan, PlanStep};
use crate::advice::assessment::Assessment;
use crate::advice::break_even::break_even;
use crate::advice::queue::next_within;
use crate::advice::{Adviser, Effort, Next, chance_of_choice};
use crate::numeric::random;
use crate::table::Table;
use std::collections::VecDeque;

/// The most steps that are listed: enough for every path through eight yes/no cells, or four looks at numbers.
const STEPS_WITH_LEVELS: usize = 511;
const STEPS_WITH_NUMBERS: usize = 121;

/// A large table gets fewer steps, so that their cells come to no more than this.
const MAX_CELLS: usize = 50_000;

/// Paths that are followed beyond the listed steps, and the fewest from which to estimate anything.
const PATHS: usize = 48;
const FEWEST_PATHS: usize = 8;

/// Those paths may take this many steps in all, or fewer in a large table.
const STEPS_BEYOND: usize = 400;

/// Once a look-up is paid for, its other cells cost this share of it. That puts them first, and counts as nothing.
const ALREADY_PAID: f64 = 1e-12;

/// What is known, and what is left to spend, at one step.
#[derive(Clone)]
struct Position {
    table: Table,
    left: f64,
    /// The cells of the look-ups that have been made.
    paid: Vec<(usize, usize)>,
    looks_made: usize,
    /// The chance of getting here.
    probability: f64,
}

impl Position {
    /// The step to take here, with no branches yet.
    fn step(&self, adviser: &Adviser) -> PlanStep {
        let table = &self.table;
        let (posterior, next) = if self.can_look_on() {
            let assessment = Assessment::new(adviser, table);
            let next = match next_within(adviser, table, &assessment, f64::INFINITY) {
                Some(next) if self.cost(next) > self.left => self.next_within_budget(adviser),
                next => next,
            };
            (assessment.standing.posterior, next)
        } else {
            (adviser.chances(table), None)
        };
        PlanStep {
            chance: chance_of_choice(&posterior, table.choose()),
            leaders: adviser.leaders_given(table, &posterior),
            look: next.map(|next| Look {
                option: next.option,
                cue: next.cue,
                look: next.look,
                cost: self.cost(next),
                branches: Vec::new(),
            }),
        }
    }

    /// Whether any unknown cell is still within reach.
    fn can_look_on(&self) -> bool {
        let table = &self.table;
        let is_open = |&(option, cue): &(usize, usize)| table.rows()[option][cue].can_be_acquired();
        let mut cells = (0..table.rows().len())
            .flat_map(|option| (0..table.cues().len()).map(move |cue| (option, cue)));
        self.paid.iter().any(is_open)
            || cells.any(|cell| is_open(&cell) && table.cost(cell.0, cell.1) <= self.left)
            || (table.looks().iter())
                .any(|look| look.cost() <= self.left && look.cells.iter().any(is_open))
    }

    fn cost(&self, next: Next) -> f64 {
        match next.look {
            Some(look) => self.table.looks()[look].cost(),
            None if self.paid.contains(&(next.option, next.cue)) => 0.0,
            None => self.table.cost(next.option, next.cue),
        }
    }

    /// Cells that are out of reach count as unobtainable, so that the plan stops once the rest cannot change the choice.
    fn next_within_budget(&self, adviser: &Adviser) -> Option<Next> {
        let table = &self.table;
        let mut in_reach = vec![vec![false; table.cues().len()]; table.rows().len()];
        for look in table.looks().iter().filter(|look| look.cost() <= self.left) {
            look.cells
                .iter()
                .for_each(|&(option, cue)| in_reach[option][cue] = true);
        }
        let barred = table.without_access(&|option, cue| {
            table.cost(option, cue) > self.left && !in_reach[option][cue]
        });
        next_within(
            adviser,
            &barred,
            &Assessment::new(adviser, &barred),
            self.left,
        )
    }

    fn after(&self, look: &Look, value: f64, probability: f64) -> Self {
        let mut next = Self {
            table: self.table.with_value(look.option, look.cue, value),
            left: self.left - look.cost,
            paid: self.paid.clone(),
            looks_made: self.looks_made + 1,
            probability: self.probability * probability,
        };
        if let Some(made) = look.look.map(|index| &self.table.looks()[index]) {
            next.table = next
                .table
                .with_cost(&made.cells, ALREADY_PAID * made.cost());
            next.paid.extend(&made.cells);
        }
        next
    }
}

pub fn plan(table: &Table, budget: f64, progress: &mut dyn FnMut(f64)) -> Plan {
    let all_steps = table.cues().iter().all(|cue| cue.has_steps());
    let affordable = MAX_CELLS / (table.rows().len() * table.cues().len());
    let most = affordable.clamp(
        3 + FEW_LEVELS,
        if all_steps {
            STEPS_WITH_LEVELS
        } else {
            STEPS_WITH_NUMBERS
        },
    );
    let mut waiting = VecDeque::from([Position {
        table: table.clone(),
        left: budget,
        paid: Vec::new(),
        looks_made: 0,
        probability: 1.0,
    }]);
    let adviser = &Adviser::new(Effort::Step);
    let (mut steps, mut unlisted) = (Vec::new(), Vec::new());
    while let Some(position) = waiting.pop_front() {
        progress(0.5 * steps.len() as f64 / most as f64);
        let mut step = position.step(adviser);
        if let Some(look) = &mut step.look {
            let (cell, room) = (
                (look.option, look.cue),
                most - steps.len() - 1 - waiting.len(),
            );
            let break_even =
                || (room > 1).then(|| break_even(adviser, &position.table, cell, &step.leaders))?;
            let outcomes = outcomes(&position.table, cell, &break_even);
            if outcomes.len() > room {
                unlisted.push((steps.len(), position));
            } else {
                for outcome in outcomes {
                    waiting.push_back(position.after(
                        look,
                        outcome.value,
                        outcome.branch.probability,
                    ));
                    look.branches.push(Branch {
                        step: steps.len() + waiting.len(),
                        ..outcome.branch
                    });
                }
            }
        }
        steps.push(step);
    }

    let mut plan = Plan::of_steps(steps, false);
    if let Some(after_looks) = unlisted
        .iter()
        .map(|(_, position)| position.looks_made)
        .min()
    {
        let probability: f64 = unlisted
            .iter()
            .map(|(_, position)| position.probability)
            .sum();
        let beyond = beyond(
            &plan.steps,
            &unlisted,
            (2 * affordable).min(STEPS_BEYOND),
            progress,
        );
        if let Some((gain, cost)) = beyond {
            plan.chance = (plan.chance + probability * gain).min(1.0);
            plan.expected_cost += probability * cost;
        }
        plan.cut = Some(Cut {
            after_looks,
            probability: probability.min(1.0),
            is_counted: beyond.is_some(),
        });
    }
    plan
}

/// The mean rise in chance, and the mean cost, from the steps at which the list ends. `None` if it is too much work.
fn beyond(
    steps: &[PlanStep],
    unlisted: &[(usize, Position)],
    most_steps: usize,
    progress: &mut dyn FnMut(f64),
) -> Option<(f64, f64)> {
    let total: f64 = unlisted
        .iter()
        .map(|(_, position)| position.probability)
        .sum();
    // So few paths leave far more doubt than rough advice adds.
    let adviser = &Adviser::new(Effort::Rough);
    let generator = &mut random::stream(1, 0);
    let (mut gain, mut cost, mut paths, mut taken) = (0.0, 0.0, 0, 0);
    'paths: while paths < PATHS {
        // Multiples of the golden ratio cover the starts evenly, however few paths there is time for.
        let mut place = total * ((paths as f64 + 0.5) * 0.618_033_988_749_895).fract();
        let (index, start) = unlisted.iter().find(|(_, position)| {
            place -= position.probability;
            place <= 0.0
        })?;
        let (mut position, mut step) = (start.clone(), steps[*index].clone());
        while let Some(look) = &step.look {
            if taken == most_steps {
                break 'paths;
            }
            progress(0.5 + 0.5 * taken as f64 / most_steps as f64);
            let value = readings(&position.table, look.option, look.cue)
                .quantile(random::uniform(generator));
            position = position.after(look, value, 1.0);
            (step, taken) = (position.step(adviser), taken + 1);
        }
        gain += step.chance - steps[*index].chance;
        cost += start.left - position.left;
        paths += 1;
    }
    (paths >= FEWEST_PATHS).then(|| ((gain / paths as f64).max(0.0), cost / paths as f64))
}
