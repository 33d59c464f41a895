//! Refusals by any model, of its settings or of past cases.

use super::{beside_field, shown};
use crate::model::invalid::{CasesFault, Fault, Invalid, ModelFault, Problem};
use crate::model::tree::MAX_NODES;
use crate::ui::language::{self, Joint};
use crate::ui::messages::refusals as words;

/// For in place of a result, or wherever the setting at fault may be another than the one that was changed.
pub fn of_settings(refusal: &Invalid) -> String {
    match &refusal.problem {
        Problem::Negative => words::setting_negative().to_owned(),
        Problem::NotPositive => words::setting_not_positive().to_owned(),
        Problem::ExtremeSize => words::setting_extreme().to_owned(),
        Problem::OutOfRange { min, max } => words::setting_out_of_range(shown(*min), shown(*max)),
        Problem::NotStrictlyAChance => words::setting_not_a_chance().to_owned(),
        Problem::Fault(Fault::Cases(fault), _) => of_cases(fault),
        Problem::Fault(Fault::Model(fault), _) => of_model(*fault).to_owned(),
        _ => beside_field(refusal),
    }
}

fn of_cases(fault: &CasesFault) -> String {
    match fault {
        CasesFault::NoSuchColumn(column) => words::no_such_column(column),
        CasesFault::RepeatedCue => words::repeated_cue().to_owned(),
        CasesFault::CueCount => words::case_cue_count().to_owned(),
        CasesFault::TooManyCuesForContest => words::too_many_cues_for_contest().to_owned(),
        CasesFault::TooFewToHoldOut { needed } => words::too_few_to_hold_out(*needed),
        CasesFault::TooFewOutcomes(column) => words::too_few_outcomes(column),
        CasesFault::TooFewCompleteRows => words::too_few_complete_rows().to_owned(),
        CasesFault::ConstantOutcome(column) => words::constant_outcome(column),
        CasesFault::NoCueVaries => words::no_cue_varies().to_owned(),
        CasesFault::HoldsNumbers(column) => words::holds_numbers(column),
        CasesFault::HoldsWords(column) => words::holds_words(column),
        CasesFault::Unordered(column) => words::unordered(column),
        CasesFault::BadOrder(column) => words::bad_order(column),
        CasesFault::WordNotInOrder { column, word } => words::word_not_in_order(column, word),
        CasesFault::BlankOutcome(column) => words::blank_outcome(column),
        CasesFault::TooManyClasses {
            column,
            count,
            first,
        } => {
            let classes = language::list(first, Joint::And);
            match *count > first.len() {
                true => words::too_many_classes_to_list(column, *count, classes),
                false => words::too_many_classes(column, *count, classes),
            }
        }
        CasesFault::NoSignal(column) => words::no_signal(column),
        CasesFault::NeitherTrainNorTest { case, word } => {
            words::neither_train_nor_test(*case, word)
        }
        CasesFault::OneClassInTraining => words::one_class_in_training().to_owned(),
        CasesFault::NodeCount => words::node_count(MAX_NODES),
        CasesFault::TooDeepForExactSearch { most } => words::too_deep_for_exact_search(*most),
    }
}

fn of_model(fault: ModelFault) -> &'static str {
    match fault {
        ModelFault::TooManySteps => words::too_many_steps(),
        ModelFault::TooLongToSimulate => words::too_long_to_simulate(),
        ModelFault::StartOutsideBounds => words::start_outside_bounds(),
        ModelFault::ThresholdFarFromNoise => words::threshold_far_from_noise(),
        ModelFault::DriftTooStrong => words::drift_too_strong(),
        ModelFault::LeakTooStrong => words::leak_too_strong(),
        ModelFault::NoWait => words::no_wait(),
        ModelFault::AccuracyOutOfRange => words::accuracy_out_of_range(),
        ModelFault::ErrorRatesTooHigh => words::error_rates_too_high(),
        ModelFault::BadHistory => words::bad_history(),
        ModelFault::ValidityOutOfRange => words::validity_out_of_range(),
        ModelFault::TooManyStates => words::too_many_states(),
        ModelFault::NoPrior => words::no_prior(),
        ModelFault::ImpossibleEvidence => words::impossible_evidence(),
        ModelFault::BeyondKnownTotals => words::beyond_known_totals(),
        ModelFault::PredictionTooLarge => words::prediction_too_large(),
        ModelFault::ExtremeCount => words::extreme_count(),
        ModelFault::NoTrials => words::no_trials(),
        ModelFault::UnusedResponse => words::unused_response(),
        ModelFault::NoEstimate => words::no_estimate(),
        ModelFault::FitDoesNotSettle => words::fit_does_not_settle(),
        ModelFault::NoSensitivity => words::no_sensitivity(),
        ModelFault::CostsOutOfOrder => words::costs_out_of_order(),
        ModelFault::NoWeightedGoal => words::no_weighted_goal(),
        ModelFault::OneSidedGoals => words::one_sided_goals(),
        ModelFault::AlarmScaleTooLow => words::alarm_scale_too_low(),
        ModelFault::DoubtOverflows => words::doubt_overflows(),
        ModelFault::SameLevels => words::same_levels(),
        ModelFault::NoStudyWeight => words::no_study_weight(),
        ModelFault::TooManyTasksToCount => words::too_many_tasks_to_count(),
        ModelFault::TooManyScores => words::too_many_scores(),
        ModelFault::NoAnswer => words::no_answer(),
        ModelFault::SameOptionNames => words::same_option_names(),
        ModelFault::EndsTooClose => words::ends_too_close(),
    }
}
