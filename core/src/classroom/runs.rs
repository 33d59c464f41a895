//! An attempt's events in few bytes, since polls limit the length of an answer.
//!
//! The acts that come by the dozen are written in runs of one kind, each act as two or three small numbers.
//! Codes hold these types, so they never change, and a new kind goes last.

use super::{Act, Event, Reply};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Run {
    One(Event),
    Many(Kind, Vec<u32>),
}

/// With the numbers of each act. A task or question is the one after the last in that step.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// The tenths, the option and the cue.
    Look,
    /// The tenths beyond its own time, and one more; and three times its hundredths, plus the option or else 2.
    Trial,
    /// An answer of two values: the tenths, and each value in hundredths.
    Pair,
    /// The tenths, the step and the place of the answer.
    Choice,
}

impl Kind {
    fn width(self) -> usize {
        if self == Self::Trial { 2 } else { 3 }
    }

    /// `next` is the number of the task or question.
    fn event(self, numbers: &[u32], next: usize) -> Option<Event> {
        let (tenths, act) = match (self, numbers) {
            (Self::Look, &[tenths, option, cue]) => {
                let [option, cue] = [option, cue].map(|place| place as usize);
                (
                    tenths,
                    Act::Look {
                        turn: 0,
                        option,
                        cue,
                    },
                )
            }
            (Self::Trial, &[pause, both]) => {
                let act = Act::Trial {
                    task: next,
                    chosen: Some(both as usize % 3).filter(|&option| option < 2),
                    hundredths: both / 3,
                    bought: 0,
                    estimates: Vec::new(),
                };
                (pause.checked_add(both / 30)?.checked_sub(1)?, act)
            }
            (Self::Pair, &[tenths, first, second]) => {
                let values = Vec::from([first, second].map(|value| Some(f64::from(value) / 100.0)));
                (
                    tenths,
                    Act::Answer {
                        question: next,
                        values,
                    },
                )
            }
            (Self::Choice, &[tenths, step, place]) => {
                let (step, reply) = (step as usize, Reply::Choice(place as usize));
                (tenths, Act::Reply { step, reply })
            }
            _ => return None,
        };
        Some(Event { tenths, act })
    }
}

/// They may leave something out, which reading them back shows.
fn numbers_of(&Event { tenths, ref act }: &Event) -> Option<(Kind, Vec<u32>)> {
    Some(match *act {
        Act::Look { option, cue, .. } => (Kind::Look, vec![tenths, option as u32, cue as u32]),
        Act::Trial {
            chosen, hundredths, ..
        } => {
            let pause = tenths.checked_add(1)?.checked_sub(hundredths / 10)?;
            let both = (hundredths.checked_mul(3)?).checked_add(chosen.unwrap_or(2) as u32)?;
            (Kind::Trial, vec![pause, both])
        }
        Act::Answer { ref values, .. } => {
            let hundredths = |place: usize| Some((100.0 * (*values.get(place)?)?).round() as u32);
            (Kind::Pair, vec![tenths, hundredths(0)?, hundredths(1)?])
        }
        Act::Reply {
            step,
            reply: Reply::Choice(place),
        } => (Kind::Choice, vec![tenths, step as u32, place as u32]),
        _ => return None,
    })
}

fn next_after(event: &Event, next: usize) -> usize {
    match event.act {
        Act::Trial { task: last, .. } | Act::Answer { question: last, .. } => {
            last.saturating_add(1)
        }
        Act::GoTo { .. } => 0,
        _ => next,
    }
}

pub fn pack(events: &[Event]) -> Vec<Run> {
    let (mut runs, mut next) = (Vec::new(), 0);
    for event in events {
        let short = numbers_of(event)
            .filter(|(kind, numbers)| kind.event(numbers, next).as_ref() == Some(event));
        match (short, runs.last_mut()) {
            (Some((kind, numbers)), Some(Run::Many(last, all))) if *last == kind => {
                all.extend(numbers)
            }
            (Some((kind, numbers)), _) => runs.push(Run::Many(kind, numbers)),
            (None, _) => runs.push(Run::One(event.clone())),
        }
        next = next_after(event, next);
    }
    runs
}

pub fn unpack(runs: Vec<Run>) -> Option<Vec<Event>> {
    let (mut events, mut next) = (Vec::new(), 0);
    for run in runs {
        match run {
            Run::One(event) => {
                next = next_after(&event, next);
                events.push(event);
            }
            Run::Many(kind, all) => {
                for numbers in all.chunks(kind.width()) {
                    let event = kind.event(numbers, next)?;
                    next = next_after(&event, next);
                    events.push(event);
                }
            }
        }
    }
    Some(events)
}
