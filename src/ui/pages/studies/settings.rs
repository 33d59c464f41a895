//! The controls of Study 1.

use super::{Studies, words};
use crate::model::strategy::{CueSettings, Cutoffs, Estimates, LinearModel, Utility, Weights};
use crate::model::study::{MAX_STUDY_CUES, MAX_STUDY_OPTIONS, Scoring, StrategyName};
use crate::ui::controls::group;
use crate::ui::kit::{Binding, PageView, Span, bind, part};
use crate::ui::pages::words as shared;
use yew::Html;

pub fn controls(view: &PageView<Studies>, is_exact: bool) -> Vec<Html> {
    let study = &view.state.study;
    let names: Vec<StrategyName> = StrategyName::STANDARD
        .into_iter()
        .chain([StrategyName::Own])
        .collect();
    let strategy = view.bind(study.strategy, |state, name| {
        state.study.strategy = name;
        if name == StrategyName::Own {
            state.study.own_strategy.get_or_insert_default();
        }
    });
    let scoring = view.bind(
        Some(study.scoring).filter(|_| !view.state.as_published),
        |state, scoring| {
            (state.as_published, state.study.scoring) =
                (scoring.is_none(), scoring.unwrap_or_default())
        },
    );
    let cues = view.bind(study.weights.len(), |state, count| {
        state.study.weights.resize(count, 1.0);
        let own = state
            .study
            .own_strategy
            .iter_mut()
            .filter(|own| !own.cues.is_empty());
        own.for_each(|own| own.cues.resize(count, own.cues[0]));
    });
    let weights = bind!(view, study.weights);
    let weights = weights
        .entries()
        .take(MAX_STUDY_CUES)
        .map(|(cue, weight)| weight.slider(&words::weight(cue + 1), Span(0.0, 10.0, 0.5)));
    let mut controls = vec![
        strategy.select_among(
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
                &view.bind(own, |state, own| state.study.own_strategy = Some(own)),
                view,
            ),
            None => bind!(view, study.estimates).select_among(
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
        scoring.select_among(
            words::SCORING,
            &[
                None,
                Some(Scoring::All),
                Some(Scoring::Decided),
                Some(Scoring::Strict),
            ],
            &words::SCORINGS,
        ),
        bind!(view, study.options).slider(words::OPTIONS, 2, MAX_STUDY_OPTIONS),
        cues.slider(words::CUES, 1, MAX_STUDY_CUES),
    ];
    controls.extend(weights);
    controls.push(bind!(view, study.levels).list(words::LEVELS));
    controls.extend((!is_exact).then(|| bind!(view, study.seed).seed()));
    controls
}

fn own_strategy(own: &Binding<LinearModel>, view: &PageView<Studies>) -> Html {
    let (model, study) = (&own.value, &view.state.study);
    let mut parts = vec![
        part!(own, weights).choice_among(
            words::WEIGHTS,
            &[Weights::Cue, Weights::Equal, Weights::Ranked],
            &words::WEIGHTINGS,
        ),
        part!(own, utility).choice_among(
            words::UTILITY,
            &[Utility::Continuous, Utility::Binary, Utility::ThreeState],
            &words::UTILITIES,
        ),
    ];
    if model.utility != Utility::Continuous {
        parts.push(part!(own, cutoffs).choice_among(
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
