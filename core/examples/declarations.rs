//! Prints the TypeScript declarations of every request and result.

use nextcue_core::calls as api;
use nextcue_core::model::{
    accumulation, advice, bayes, cases, detection, learning, planning, practice, search_stop, study,
};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() {
            let declaration = format!(
                "{}export {}",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            if self.0.insert(T::ident(&config), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
    }
}

macro_rules! visit {
    ($visitor:ident: $($root:ty,)*) => { $($visitor.visit::<$root>();)* };
}

fn main() {
    let mut declarations = Declarations::default();
    visit!(declarations:
        api::AdviseRequest, api::Advice, api::EncodeLinkRequest, api::Link, api::DecodedLink,
        api::FileOptions, api::ReadTable, api::ReadCases, cases::Rows,
        api::ScenarioRequest, api::CellRequest, api::PlanRequest, api::WeightRanges, api::UnknownEstimates,
        advice::Curve, advice::Plan, advice::NaiveBayes,
        api::RaceRequest, learning::SampleSettings, learning::Learned, learning::RaceSettings, learning::Race,
        api::StudyRequest, api::Study, api::Comparison, api::CountRequest, study::Tally, api::OneCueRequest, api::OneCue,
        api::LevelsRequest, api::Levels, api::AggregateRequest, study::AggregateEffect,
        study::DataStudy, api::ContestRequest, study::ContestSettings, study::Contest,
        api::TasksRequest, api::Tasks, api::RunsRequest, practice::PracticeResults, api::ChoicesRequest,
        api::AchievementRequest, api::Achievement,
        api::TreeRequest, api::BuiltTrees,
        api::ScoredTrees,
        api::ClassifyRequest, api::Classified,
        api::CascadeRequest, api::Cascade,
        api::SelectRequest, api::Selected,
        api::ScoreLevelsRequest, api::ScoreLevels,
        api::DetectionRequest, detection::DetectionFit,
        api::PlaceRequest, detection::Placement,
        api::CompareRequest, detection::DetectionComparison,
        api::SignRequest, detection::SignTest,
        api::BeliefRequest, api::Belief,
        api::TotalRequest, api::Total,
        bayes::Anchoring, bayes::Adjustment,
        bayes::Feedback, bayes::FeedbackResult,
        api::CalibrationRequest, bayes::Calibration,
        bayes::Friends, bayes::Pooling,
        bayes::SelfAssessment, bayes::SelfAssessed,
        search_stop::SearchCues, search_stop::SearchOrders,
        api::SearchRequest, search_stop::SearchFit,
        api::SearchFits,
        api::SearchersRequest, api::SimulatedChoices,
        accumulation::Diffusion, accumulation::Passage,
        accumulation::DiffusionSimulation, accumulation::DiffusionTrials,
        accumulation::Spreading, accumulation::Spread,
        accumulation::RewardTask, accumulation::Reward,
        accumulation::ProtocolSettings, accumulation::Protocols,
        accumulation::SampleTest, accumulation::FixedSample,
        accumulation::WaldSettings, accumulation::WaldTrials,
        accumulation::SequentialTest, accumulation::SequentialResult,
        accumulation::CueStairs,
        accumulation::Accumulators, accumulation::AccumulatorTrials,
        accumulation::Interrogation, accumulation::Interrogated,
        accumulation::HickSettings, accumulation::Hick,
        accumulation::SequenceSettings, accumulation::SequenceEffect,
        planning::Tracker, planning::Track,
        planning::MatchSettings, planning::Matched,
        planning::Actions, planning::ActionScores,
        planning::BalanceSettings, planning::Balance,
        planning::SweepSettings, planning::Sweep,
    );
    println!("// Generated from the Rust types by `npm run build`.");
    declarations
        .0
        .values()
        .for_each(|declaration| println!("\n{declaration}"));
}
