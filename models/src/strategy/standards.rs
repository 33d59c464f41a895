//! Strategies that check each value against a standard, which here is its cue's cutoff.
//!
//! A value meets the standard unless it is worse than the cutoff, and an unknown counts as average (both ours).

use super::search::Places;
use super::{Stage, Step};
use crate::numeric::{falling_order, sort_rising};

fn meets_standard(utility: f64) -> bool {
    utility > 0.0
}

/// Elimination by aspects (Tversky 1972): on each cue in turn, the options that fall short drop out, until no more are
/// left than there are places.
///
/// Tversky draws the cues at random by their weights. This takes them in order, as Payne, Bettman and Johnson 1988 do.
/// A cue that too few options pass gives those their places, and drops none.
pub(super) fn eliminate_by_aspects(
    utilities: &[Vec<f64>],
    cues: &[usize],
    options: &[usize],
    mut places: Places,
) -> (Vec<usize>, Vec<Step>) {
    let (mut running, mut steps) = (options.to_vec(), Vec::new());
    for &cue in cues {
        if running.len() <= places.left {
            break;
        }
        let read = running.clone();
        let (passing, short): (Vec<usize>, _) =
            (read.iter()).partition(|&&option| meets_standard(utilities[option][cue]));
        running = if passing.len() >= places.left {
            passing
        } else {
            places.give_to(&passing);
            short
        };
        steps.push(Step {
            stage: Stage::Elimination,
            cue,
            read,
            ahead: places.with(&running),
        });
    }
    (places.with(&running), steps)
}

/// Satisficing (Simon 1955): takes the first options that meet every standard, and leaves an option at its first failing.
///
/// If too few do, the standards are given up from the lightest cue on, which picks the first that got furthest (ours).
pub(super) fn satisfice(
    utilities: &[Vec<f64>],
    cues: &[usize],
    options: &[usize],
    places: usize,
) -> (Vec<usize>, Vec<Step>) {
    let (mut progress, mut satisfying, mut steps) = (Vec::new(), 0, Vec::new());
    for &option in options {
        let mut met = 0;
        for &cue in cues {
            let passes = meets_standard(utilities[option][cue]);
            let ahead = vec![option; usize::from(passes)];
            steps.push(Step {
                stage: Stage::Screening,
                cue,
                read: vec![option],
                ahead,
            });
            if !passes {
                break;
            }
            met += 1;
        }
        progress.push(met as f64);
        satisfying += usize::from(met == cues.len());
        if satisfying == places {
            break;
        }
    }
    let furthest = falling_order(&progress).into_iter().take(places);
    let mut chosen: Vec<usize> = furthest.map(|place| options[place]).collect();
    sort_rising(&mut chosen, &|option| option as f64);
    (chosen, steps)
}
