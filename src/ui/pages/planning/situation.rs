//! Tracking the cues, and matching the estimate to the stored situations.

use super::tracks::{self, Tracked};
use super::{Planning, actions, editor, map, tables, words};
use crate::model::invalid::Invalid;
use crate::model::numeric::falling_order;
use crate::model::planning::{MatchSettings, MatchStatus, Matched, Situation, match_situations};
use crate::ui::charts::{Bar, Colour, Figure, bar_chart};
use crate::ui::controls::{button, panel, ticker};
use crate::ui::format::{chance_datum, percent, percent_in_sentence};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, row, sentences};
use crate::ui::pages::words as shared;
use yew::Html;

/// The least chance that is shown as 80%.
const RECOGNISED: f64 = 0.795;

/// The least chance that is shown as 5%. Below it, a situation's action does not come to mind.
const PLAUSIBLE: f64 = 0.045;

#[derive(Clone, Default)]
struct Playing(bool);

pub fn draw(view: &PageView<Planning>) -> Layout {
    let state = &view.state;
    let length = state
        .world
        .cues
        .iter()
        .map(|cue| cue.readings.len())
        .max()
        .unwrap_or(0);
    let step = view.bind(
        state.step.unwrap_or(length).min(length),
        move |state, step| state.step = Some(step).filter(|step| *step < length),
    );
    let tracked: Result<Vec<Tracked>, Invalid> = (0..state.world.cues.len())
        .map(|cue| Tracked::new(state, cue, step.value))
        .collect();
    let mut more = Vec::new();
    let result = tracked.and_then(|tracked| {
        more.push(view.fold(words::fill(), || tables::fill(view, &tracked)));
        results(view, &tracked, length)
    });

    let (is_playing, now) = (view.local::<Playing>().0 && step.value < length, step.value);
    let (set_playing, advance) = (
        view.update(|playing: &mut Playing, is_playing| playing.0 = is_playing),
        step.adjuster("play"),
    );
    let rewind = advance.clone();
    let flip = set_playing.reform(move |_| {
        if now >= length {
            rewind.emit(0);
        }
        !is_playing
    });
    let timer = if is_playing {
        ticker(900, advance.reform(move |()| now + 1))
    } else {
        Html::default()
    };
    let player = vec![
        button(
            "",
            words::IS_PLAYING.of(is_playing),
            (length > 0).then_some(flip),
        ),
        step.slider(words::readings_in(), 0, length),
        timer,
    ];
    Layout {
        question: words::question().to_owned(),
        situation: words::story().to_owned(),
        suggestion: words::suggestion(),
        example: vec![panel("player", player)],
        result: result.unwrap_or_else(|error| refused(&error)),
        more_controls: vec![
            view.eager_fold(words::readings(), editor::readings(view)),
            view.more_settings(vec![
                bind!(view, by_forecast).choice(words::match_by(), &words::BY_FORECAST),
                bind!(view, with_monitor).checkbox(words::monitor()),
                bind!(view, reading_noise).percent(words::noise(), Span(1.0, 20.0, 1.0)),
                actions::priority(view),
            ]),
            view.fold(words::stored(), || editor::situations(view)),
            view.fold(words::cues(), || editor::cues(view)),
            view.fold(words::from_table(), || tables::load(view)),
        ],
        more,
        working: words::working().map(|text| prose("", text)).to_vec(),
        ..Layout::default()
    }
}

fn results(
    view: &PageView<Planning>,
    tracked: &[Tracked],
    length: usize,
) -> Result<Vec<Html>, Invalid> {
    let (state, situations) = (&view.state, &view.state.world.situations);
    let estimates = || tracked.iter().map(|cue| cue.estimate(state.by_forecast));
    let matched = match_situations(&MatchSettings {
        means: estimates().map(|estimate| Some(estimate?.0)).collect(),
        variances: estimates().map(|estimate| Some(estimate?.1)).collect(),
        situations: situations
            .iter()
            .map(|stored| Situation {
                name: String::new(),
                means: stored.means.clone(),
                spreads: stored.spreads.clone(),
                prior: 1.0,
                action: String::new(),
            })
            .collect(),
        confidence: Some(RECOGNISED),
        costs: None,
    })?;
    let bars: Vec<Bar> = situations
        .iter()
        .zip(&matched.probabilities)
        .enumerate()
        .map(|(series, (stored, &chance))| Bar {
            name: stored.name.clone(),
            length: chance,
            figure: percent(chance, false),
            colour: Colour::of_series(series),
        })
        .collect();
    let rows = [row![words::situation_column(), words::how_well_matched()]]
        .into_iter()
        .chain(
            bars.iter()
                .map(|bar| row![bar.name.as_str(), chance_datum(bar.length)]),
        );
    let title = if matched.status == MatchStatus::Unfamiliar {
        words::least_bad()
    } else {
        words::match_title()
    };
    let is_read = estimates().any(|estimate| estimate.is_some());
    let finding = if is_read {
        finding(view, &matched)?
    } else {
        words::nothing_read().to_owned()
    };
    let tracks = tracked
        .iter()
        .enumerate()
        .filter(|_| length > 0)
        .map(|(cue, tracked)| tracks::view(view, cue, tracked, length));
    let tracks = panel("side-by-side", tracks.collect());
    let (picture, tracks) = match tracked {
        [across, up, ..] => (map::view(view, across, up), tracks),
        _ => (tracks, Html::default()),
    };
    Ok(vec![
        view.finding(&finding),
        picture,
        view.more_results(vec![
            tracks,
            // Otherwise the shares would say nothing about the readings.
            if is_read && situations.len() > 1 {
                view.figure(
                    words::how_well_matched(),
                    Figure {
                        picture: bar_chart(title, view.chart_width(), &bars),
                        rows: rows.collect(),
                    },
                )
            } else {
                Html::default()
            },
        ]),
    ])
}

fn finding(view: &PageView<Planning>, matched: &Matched) -> Result<String, Invalid> {
    let (state, order) = (&view.state, falling_order(&matched.probabilities));
    let situations = &state.world.situations;
    let shown = |chance: f64| percent_in_sentence(chance, false);
    let (best, chance) = (
        &situations[matched.best],
        shown(matched.probabilities[matched.best]),
    );
    Ok(match matched.status {
        MatchStatus::Unfamiliar => words::unfamiliar().to_owned(),
        MatchStatus::Ambiguous => {
            let cue = &state.world.cues[matched.suggested_cue.unwrap_or(0)].name;
            match &shared::leaders(&matched.probabilities, shown)[..] {
                [_] => words::ambiguous(&best.name, chance, &situations[order[1]].name, cue),
                level => words::level(
                    shared::all_quoted(level.iter().map(|&index| &situations[index].name)),
                    chance,
                    cue,
                ),
            }
        }
        MatchStatus::Recognised => {
            let scores = actions::scores(
                state.priority,
                situations.iter().map(|stored| (stored.outcomes, 0.1)),
            )?
            .expected_utilities;
            let (name, action) = (&best.name, &best.action);
            let (recognised, would_fail) = match situations.len() {
                1 => (
                    words::only_one_recognised(name, action),
                    words::only_one_would_fail(name, action),
                ),
                _ => (
                    words::recognised(name, &chance, action),
                    words::would_fail(name, &chance, action),
                ),
            };
            let mut plausible = order
                .into_iter()
                .filter(|&index| matched.probabilities[index] >= PLAUSIBLE);
            match plausible.find(|&index| scores[index] >= 0.5) {
                Some(index) if index == matched.best => recognised,
                Some(index) => sentences![
                    would_fail,
                    words::second_thought(
                        &situations[index].name,
                        shown(matched.probabilities[index]),
                        &situations[index].action
                    )
                ],
                None => sentences![would_fail, words::no_action()],
            }
        }
    })
}
