//! A strategy's work as a row of pictures, from before its first look to its choice.

use crate::model::strategy::{Stage, Strategy, Verdict};
use crate::ui::kit::sentences;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{play as words, working};

#[derive(Default)]
pub struct Frame {
    /// The cells that it looks at now, by option and cue.
    pub looks: Vec<(usize, usize)>,
    /// Every option that is out by the end of this frame.
    pub out: Vec<usize>,
    pub text: String,
}

pub fn frames(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> Vec<Frame> {
    let all_but = |kept: &[usize]| {
        (0..analysis.option_count())
            .filter(|option| !kept.contains(option))
            .collect::<Vec<_>>()
    };
    let mut running: Vec<usize> = (0..analysis.option_count())
        .filter(|&option| analysis.out_by(option).is_none())
        .collect();
    let opening = sentences![
        working::idea(strategy),
        working::method(strategy, &analysis.model(strategy)),
        (running.len() < analysis.option_count()).then_some(words::musts_first())
    ];
    let mut frames = vec![Frame {
        out: all_but(&running),
        text: opening,
        ..Frame::default()
    }];
    if !verdict.scores.is_empty() {
        let cues = || (0..analysis.cue_count()).filter(|&cue| verdict.weights[cue] > 0.0);
        frames.extend(running.iter().map(|&option| Frame {
            looks: cues().map(|cue| (option, cue)).collect(),
            out: all_but(&running),
            text: words::added_up(analysis, strategy, option, verdict.scores[option]),
        }));
    }
    for (index, step) in verdict.steps.iter().enumerate() {
        match step.stage {
            Stage::Points => {}
            Stage::Elimination => running.clone_from(&step.ahead),
            Stage::Screening => {
                running.retain(|option| !step.read.contains(option) || step.ahead.contains(option))
            }
        }
        frames.push(Frame {
            looks: step.read.iter().map(|&option| (option, step.cue)).collect(),
            out: all_but(&running),
            text: working::step(analysis, strategy, verdict, index),
        });
    }
    let ending = sentences![
        working::conclusion(analysis, strategy, verdict),
        working::cells_needed(analysis, verdict),
        (verdict.cells_read < analysis.option_count() * analysis.cue_count())
            .then_some(words::never_seen()),
        words::beside_weighted_additive(analysis, strategy, verdict)
    ];
    frames.push(Frame {
        out: all_but(&verdict.chosen),
        text: ending,
        ..Frame::default()
    });
    frames
}
