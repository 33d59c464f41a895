//! The calls that the page leaves to workers. A worker runs the page's own program, with the piece that holds its call.

use super::piece::{Piece, piece};
use crate::api::{Attachment, Call, Invalid, Progress, call};
use crate::json::to_json;

/// From a request in JSON to its result in JSON.
pub type Answer = fn(&str, &Attachment, Progress) -> Result<String, Invalid>;

/// A call that is in the list below.
pub trait InWorker: Call {}

fn answer<C: Call>(
    request: &str,
    attachment: &Attachment,
    progress: Progress,
) -> Result<String, Invalid> {
    Ok(to_json(&C::answer(request, attachment, progress)?))
}

macro_rules! in_workers {
    ($($piece:ident: $($call:ident),*;)*) => {
        $($(impl InWorker for call::$call {})*)*

        /// What answers the call of this name.
        pub fn answerer(name: &str) -> Piece<Answer> {
            match name {
                $($(<call::$call as Call>::NAME => piece!($piece, Answer, answer::<call::$call>),)*)*
                _ => unreachable!("a job's request is of a call in this list"),
            }
        }
    };
}

// A call that a page needs for its first result is in that page's piece.
in_workers! {
    advice: AdviseBayesian;
    tools: WhatIf, WeightRanges, FindSmallestChanges, TryChanges, PlanLooks;
    files: OpenFile, ReadLargeGrid, OpenAsDocument, TextOfFile;
    cases: SummariseCases, FindCases, ReadCases, LearnModel, RacePolicies, BuildTrees, ScoreTrees, StudyData, RunContest;
    debrief: JudgeSearches;
    detection: FitDetection;
    diffusion: SimulateDiffusion;
    practice: ScoreRuns;
    search_stop: CompareSearchStop;
    sequential: SimulateWald, SimulateAccumulators, HicksLaw;
    studies: RunStudy, CompareStrategies;
}
