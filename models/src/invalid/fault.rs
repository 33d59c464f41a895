//! The models' own rules that a person can break through a page, so that the page can say so in any language.

use serde::{Deserialize, Serialize};

/// A rule that only a malformed request or a damaged document can break needs no entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    Table(TableFault),
    Cases(CasesFault),
    Model(ModelFault),
}

/// In a cue table. These are apart so that the first page needs no others' words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableFault {
    RepeatedWord,
    NoLimit,
    CrossedLimits,
    NoWordWithinLimits,
    NoLikelyLevel,
    ImpossibleCorrelation,
    CorrelationOutOfRange,
    TooLargeToRelate,
    CueAgainstItself,
    CueAddsNoWorth,
    AlreadyInTotal,
    ZeroTimes,
    NeedsNumbers,
    NotInTotal,
    ValiditiesPickOne,
    ValiditiesIgnoreTotals,
    NoValidity,
    OpenWeights,
    SameStrategies,
}

/// In past cases, or in what is asked of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CasesFault {
    NoSuchColumn(String),
    RepeatedCue,
    CueCount,
    TooManyCuesForContest,
    TooFewToHoldOut {
        needed: usize,
    },
    TooFewOutcomes(String),
    TooFewCompleteRows,
    ConstantOutcome(String),
    NoCueVaries,
    HoldsNumbers(String),
    HoldsWords(String),
    Unordered(String),
    BadOrder(String),
    WordNotInOrder {
        column: String,
        word: String,
    },
    BlankOutcome(String),
    /// `first` holds the first few.
    TooManyClasses {
        column: String,
        count: usize,
        first: Vec<String>,
    },
    NoSignal(String),
    /// Cases are counted from 1.
    NeitherTrainNorTest {
        case: usize,
        word: String,
    },
    OneClassInTraining,
    NodeCount,
    TooDeepForExactSearch {
        most: usize,
    },
}

/// In the settings of any other model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ModelFault {
    TooManySteps,
    TooLongToSimulate,
    StartOutsideBounds,
    ThresholdFarFromNoise,
    DriftTooStrong,
    LeakTooStrong,
    NoWait,
    AccuracyOutOfRange,
    ErrorRatesTooHigh,
    BadHistory,
    ValidityOutOfRange,
    TooManyStates,
    NoPrior,
    ImpossibleEvidence,
    BeyondKnownTotals,
    PredictionTooLarge,
    ExtremeCount,
    NoTrials,
    UnusedResponse,
    NoEstimate,
    FitDoesNotSettle,
    NoSensitivity,
    CostsOutOfOrder,
    NoWeightedGoal,
    OneSidedGoals,
    AlarmScaleTooLow,
    DoubtOverflows,
    SameLevels,
    NoStudyWeight,
    TooManyTasksToCount,
    TooManyScores,
    NoAnswer,
    SameOptionNames,
    EndsTooClose,
}

impl From<TableFault> for Fault {
    fn from(fault: TableFault) -> Self {
        Self::Table(fault)
    }
}

impl From<CasesFault> for Fault {
    fn from(fault: CasesFault) -> Self {
        Self::Cases(fault)
    }
}

impl From<ModelFault> for Fault {
    fn from(fault: ModelFault) -> Self {
        Self::Model(fault)
    }
}
