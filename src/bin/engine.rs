//! The whole API without the page, for workers and the npm package.

use js_sys::{Float64Array, Function, Reflect};
use nextcue::api::{self, CaseFile, FileJob, Invalid, from_json};
use nextcue::model::accumulation;
use nextcue::model::cases::Cases;
use nextcue::web::values::to_js;
use wasm_bindgen::prelude::*;

type Progress<'a> = &'a mut dyn FnMut(f64);

/// Runs the call of this name on a request in JSON. `bytes` holds its file, or its `{columns, rows}` in JSON,
/// if it takes either. `progress` is told the share done of a long job.
///
/// # Errors
/// Throws an `Error` that names the field at fault.
#[wasm_bindgen]
pub fn call(
    name: &str,
    request: &str,
    bytes: Option<Vec<u8>>,
    progress: Option<Function>,
) -> Result<JsValue, JsError> {
    let report = &mut |share: f64| {
        if let Some(progress) = &progress {
            // A listener that throws is no reason to give up the job.
            let _ = progress.call1(&JsValue::NULL, &share.into());
        }
    };
    let bytes = &bytes.unwrap_or_default();
    Ok(match name {
        "advise" => to_js(&api::advise(&from_json(request)?)?),
        "outlook" => to_js(&api::outlook(&from_json(request)?, report)?),
        "whatIf" => to_js(&api::what_if(&from_json(request)?, report)?),
        "weightRanges" => to_js(&api::weight_ranges(&from_json(request)?, report)?),
        "planLooks" => to_js(&api::plan_looks(&from_json(request)?, report)?),
        "naiveBayes" => to_js(&api::naive_bayes(&from_json(request)?)?),
        "estimateUnknowns" => to_js(&api::estimate_unknowns(&from_json(request)?)?),
        "runStudy" => to_js(&api::run_study(&from_json(request)?, report)?),
        "compareStrategies" => to_js(&api::compare_strategies(&from_json(request)?, report)?),
        "countTasks" => to_js(&api::count_tasks(&from_json(request)?)?),
        "oneCue" => to_js(&api::one_cue(&from_json(request)?)?),
        "distributionLevels" => to_js(&api::distribution_levels(&from_json(request)?)?),
        "aggregateRuleEffect" => to_js(&api::aggregate_rule_effect(&from_json(request)?)?),
        "practiceTasks" => to_js(&api::practice_tasks(&from_json(request)?)?),
        "scoreRuns" => to_js(&api::score_runs(&from_json(request)?, report)?),
        "fitChoices" => to_js(&api::fit_choices(&from_json(request)?)?),
        "achievement" => to_js(&api::achievement(&from_json(request)?)?),
        "selectTree" => to_js(&api::select_tree(&from_json(request)?)?),
        "scoreLevels" => to_js(&api::score_levels(&from_json(request)?)?),
        "fitDetection" => to_js(&api::fit_detection(&from_json(request)?)?),
        "placeCriteria" => to_js(&api::place_criteria(&from_json(request)?)?),
        "compareDetection" => to_js(&api::compare_detection(&from_json(request)?)?),
        "signTest" => to_js(&api::sign_test(&from_json(request)?)?),
        "updateBelief" => to_js(&api::update_belief(&from_json(request)?)?),
        "predictTotal" => to_js(&api::predict_total(&from_json(request)?)?),
        "adjustFromAnchor" => to_js(&api::adjust_from_anchor(&from_json(request)?)?),
        "simulateFeedback" => to_js(&api::simulate_feedback(&from_json(request)?)?),
        "scoreCalibration" => to_js(&api::score_calibration(&from_json(request)?)?),
        "followConfident" => to_js(&api::follow_confident(&from_json(request)?)?),
        "selfAssess" => to_js(&api::self_assess(&from_json(request)?)?),
        "searchOrders" => to_js(&api::search_orders(&from_json(request)?)?),
        "fitSearchStop" => to_js(&api::fit_search_stop(&from_json(request)?, report)?),
        "compareSearchStop" => to_js(&api::compare_search_stop(&from_json(request)?, report)?),
        "simulateSearchStop" => to_js(&api::simulate_search_stop(&from_json(request)?)?),
        "solveDiffusion" => to_js(&api::solve_diffusion(&from_json(request)?)?),
        "simulateDiffusion" => to_js(&api::simulate_diffusion(&from_json(request)?, report)?),
        "spreadEvidence" => to_js(&api::spread_evidence(&from_json(request)?)?),
        "optimiseThreshold" => to_js(&api::optimise_threshold(&from_json(request)?)?),
        "compareProtocols" => to_js(&api::compare_protocols(&from_json(request)?)?),
        "planFixedSample" => to_js(&api::plan_fixed_sample(&from_json(request)?)?),
        "simulateWald" => to_js(&api::simulate_wald(&from_json(request)?, report)?),
        "runSequentialTest" => to_js(&api::run_sequential_test(&from_json(request)?)?),
        "accumulateCues" => to_js(&api::accumulate_cues(&from_json(request)?)?),
        "simulateAccumulators" => to_js(&api::simulate_accumulators(&from_json(request)?, report)?),
        "interrogateAccumulators" => to_js(&api::interrogate_accumulators(&from_json(request)?)?),
        "hicksLaw" => to_js(&api::hicks_law(&from_json(request)?, report)?),
        "predictSequenceEffect" => to_js(&api::predict_sequence_effect(&from_json(request)?)?),
        "trackCue" => to_js(&api::track_cue(&from_json(request)?)?),
        "matchSituations" => to_js(&api::match_situations(&from_json(request)?)?),
        "scoreActions" => to_js(&api::score_actions(&from_json(request)?)?),
        "balanceGoals" => to_js(&api::balance_goals(&from_json(request)?)?),
        "sweepGoals" => to_js(&api::sweep_goals(&from_json(request)?)?),
        "encodeLink" => to_js(&api::encode_link(&from_json(request)?)?),
        "decodeLink" => to_js(&api::decode_link(&from_json(request)?)?),
        "readTable" => to_js(&api::read_table(&from_json(request)?, bytes)?),
        "readCases" => to_js(&api::read_cases(&from_json(request)?, bytes)?),
        "openFile" => to_js(&api::open_file(&from_json(request)?, bytes)?),
        "openAsDocument" => {
            api::to_json(&api::open_as_document(&from_json(request)?, bytes)?).into()
        }
        "onFile" => on_file(&from_json(request)?, bytes, report)?,
        _ => on_cases(
            name,
            request,
            &Cases::new(&from_json(&String::from_utf8_lossy(bytes))?)?,
            report,
        )?,
    })
}

/// `solveDiffusion` for long lists of times, which come and go as typed arrays and not as text.
///
/// # Errors
/// As [`call`].
#[wasm_bindgen(js_name = solveAtTimes)]
pub fn solve_at_times(request: &str, times: &[f64]) -> Result<JsValue, JsError> {
    let mut passage = accumulation::solve(&from_json(request)?, times)?;
    let lists = [
        ("upperDensity", &mut passage.upper_density),
        ("lowerDensity", &mut passage.lower_density),
    ]
    .map(|(name, list)| (name, std::mem::take(list)));
    let result = to_js(&passage);
    for (name, list) in lists {
        Reflect::set(&result, &name.into(), &Float64Array::from(list.as_slice()))
            .expect("a result is a plain object");
    }
    Ok(result)
}

fn on_file(job: &FileJob, bytes: &[u8], report: Progress) -> Result<JsValue, Invalid> {
    let (file, request) = (CaseFile::read(&job.file, bytes)?, job.request.get());
    Ok(match job.call.as_str() {
        "survey" => to_js(&file.survey()),
        "find" => to_js(&file.find(&from_json(request)?)?),
        name => on_cases(name, request, file.cases(), report)?,
    })
}

fn on_cases(
    name: &str,
    request: &str,
    cases: &Cases,
    report: Progress,
) -> Result<JsValue, Invalid> {
    Ok(match name {
        "learnModel" => to_js(&api::learn_model(cases, &from_json(request)?, report)?),
        "racePolicies" => to_js(&api::race_policies(cases, &from_json(request)?, report)?),
        "studyData" => to_js(&api::study_data(cases, &from_json(request)?, report)?),
        "runContest" => to_js(&api::run_contest(cases, &from_json(request)?, report)?),
        "buildTrees" => to_js(&api::build_trees(cases, &from_json(request)?, report)?),
        "scoreTrees" => to_js(&api::score_trees(cases, &from_json(request)?)?),
        "classify" => to_js(&api::classify(cases, &from_json(request)?)?),
        "runCascade" => to_js(&api::run_cascade(cases, &from_json(request)?)?),
        _ => return Err(Invalid::new(name, "is not a call")),
    })
}

fn main() {}
