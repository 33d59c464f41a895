//! The controls of Study 1.

use super::{Studies, words};
use crate::model::strategy::{CueSettings, LinearModel, Utility};
use crate::model::study::{MAX_STUDY_CUES, MAX_STUDY_OPTIONS, StrategyName};
use crate::ui::controls::group;
use crate::ui::kit::{Binding, PageView, Span, bind, part};
use crate::ui::pages::{FullList, words as shared};
use yew::Html;

pub fn strategy(view: &PageView<Studies>) -> Html {
    let strategy = view.bind(view.state.study.strategy, |state, name| {
        state.study.strategy = name;
        if name == StrategyName::Own {
            state.study.own_strategy.get_or_insert_default();
        }
    });
    strategy.select(words::strategy(), &shared::STRATEGIES)
}

pub fn others(view: &PageView<Studies>, is_exact: bool) -> Vec<Html> {
    let study = &view.state.study;
    let scoring = view.bind(
        Some(study.scoring).filter(|_| !view.state.as_published),
        |state, scoring| {
            (state.as_published, state.study.scoring) =
                (scoring.is_none(), scoring.unwrap_or_default())
        },
    );
    let full_list = view.local::<FullList>();
    let cues = view.bind(study.weights.len(), move |state, count| {
        full_list.resize(&mut state.study.weights, count);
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
        match study
            .own_strategy
            .clone()
            .filter(|_| study.strategy == StrategyName::Own)
        {
            Some(own) => own_strategy(
                &view.bind(own, |state, own| state.study.own_strategy = Some(own)),
                view,
            ),
            None => {
                bind!(view, study.estimates).select_listed(words::unknown_as(), words::estimates())
            }
        },
        scoring.select_listed(
            words::scoring(),
            [(None, words::scoring_as_published())].into_iter().chain(
                words::SCORINGS
                    .iter()
                    .map(|(scoring, name)| (Some(scoring), name)),
            ),
        ),
        bind!(view, study.options).slider(words::options(), 2, MAX_STUDY_OPTIONS),
        cues.slider(words::cues(), 1, MAX_STUDY_CUES),
    ];
    controls.extend(weights);
    controls.push(bind!(view, study.levels).list(words::levels()));
    controls.extend((!is_exact).then(|| bind!(view, study.seed).seed()));
    controls
}

fn own_strategy(own: &Binding<LinearModel>, view: &PageView<Studies>) -> Html {
    let (model, study) = (&own.value, &view.state.study);
    let mut parts = vec![
        part!(own, weights).choice(words::weights(), &words::WEIGHTINGS),
        part!(own, utility).choice(words::utility(), &words::UTILITIES),
    ];
    if model.utility != Utility::Continuous {
        parts.push(part!(own, cutoffs).choice(words::cutoff(), &words::CUTOFFS));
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
        parts.push(estimate.slider(words::unknown_as(), Span(low, high, (high - low) / 60.0)));
    }
    group("div", "panel inset", parts)
}
