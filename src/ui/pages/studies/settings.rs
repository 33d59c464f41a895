//! The controls of Study 1.

use super::{Studies, words};
use crate::model::strategy::{CueSettings, Cutoffs, Estimates, LinearModel, Utility, Weights};
use crate::model::study::{MAX_STUDY_CUES, MAX_STUDY_OPTIONS, Scoring, StrategyName};
use crate::ui::controls::group;
use crate::ui::pages::words as shared;
use crate::ui::scene::{Binding, Scene, Span, bind, part};
use yew::Html;

pub fn controls(scene: &Scene<Studies>, is_exact: bool) -> Vec<Html> {
    let study = &scene.state.study;
    let names: Vec<StrategyName> = StrategyName::STANDARD
        .into_iter()
        .chain([StrategyName::Own])
        .collect();
    let strategy = scene.bind(study.strategy, |state, name| {
        state.study.strategy = name;
        if name == StrategyName::Own {
            state.study.own_strategy.get_or_insert_default();
        }
    });
    let scoring = scene.bind(
        Some(study.scoring).filter(|_| !scene.state.as_published),
        |state, scoring| {
            (state.as_published, state.study.scoring) =
                (scoring.is_none(), scoring.unwrap_or_default())
        },
    );
    let cues = scene.bind(study.weights.len(), |state, count| {
        state.study.weights.resize(count, 1.0);
        let own = state
            .study
            .own_strategy
            .iter_mut()
            .filter(|own| !own.cues.is_empty());
        own.for_each(|own| own.cues.resize(count, own.cues[0]));
    });
    let weights = bind!(scene, study.weights);
    let weights = weights
        .entries()
        .take(MAX_STUDY_CUES)
        .map(|(cue, weight)| weight.slider(&words::weight(cue + 1), Span(0.0, 10.0, 0.5)));
    let mut controls = vec![
        strategy.select(
            words::STRATEGY,
            &names,
            &names
                .iter()
                .map(|&name| shared::strategy(name))
                .collect::<Vec<_>>(),
        ),
        match study
            .own_strategy
            .clone()
            .filter(|_| study.strategy == StrategyName::Own)
        {
            Some(own) => own_strategy(
                &scene.bind(own, |state, own| state.study.own_strategy = Some(own)),
                scene,
            ),
            None => bind!(scene, study.estimates).select(
                words::UNKNOWN_AS,
                &[
                    None,
                    Some(Estimates::Negative),
                    Some(Estimates::Average),
                    Some(Estimates::Positive),
                ],
                &words::ESTIMATES,
            ),
        },
        scoring.select(
            words::SCORING,
            &[
                None,
                Some(Scoring::All),
                Some(Scoring::Decided),
                Some(Scoring::Strict),
            ],
            &words::SCORINGS,
        ),
        bind!(scene, study.options).slider(words::OPTIONS, 2, MAX_STUDY_OPTIONS),
        cues.slider(words::CUES, 1, MAX_STUDY_CUES),
    ];
    controls.extend(weights);
    controls.push(bind!(scene, study.levels).list(words::LEVELS));
    controls.extend((!is_exact).then(|| bind!(scene, study.seed).seed()));
    controls
}

fn own_strategy(own: &Binding<LinearModel>, scene: &Scene<Studies>) -> Html {
    let (model, study) = (&own.value, &scene.state.study);
    let mut parts = vec![
        part!(own, weights).choice(
            words::WEIGHTS,
            &[Weights::Cue, Weights::Equal, Weights::Ranked],
            &words::WEIGHTINGS,
        ),
        part!(own, utility).choice(
            words::UTILITY,
            &[Utility::Continuous, Utility::Binary, Utility::ThreeState],
            &words::UTILITIES,
        ),
    ];
    if model.utility != Utility::Continuous {
        parts.push(part!(own, cutoffs).choice(
            words::CUTOFF,
            &[Cutoffs::Prior, Cutoffs::Relative],
            &words::CUTOFFS,
        ));
    }
    if let Ok(environment) = study.environment() {
        let (prior, count) = (&environment.table.cues()[0].prior, environment.cue_count());
        let estimate = own.part(
            model.settings(0).estimate.unwrap_or(prior.median()),
            move |model, estimate| {
                model.cues = vec![
                    CueSettings {
                        estimate: Some(estimate),
                        ..CueSettings::default()
                    };
                    count
                ];
            },
        );
        let (low, high) = prior.ends();
        parts.push(estimate.slider(words::UNKNOWN_AS, Span(low, high, (high - low) / 60.0)));
    }
    group("div", "panel inset", parts)
}
