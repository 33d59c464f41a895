//! Where the criteria should be.

use super::{Detection, curves, fitting, words};
use crate::api::{PlaceRequest, place_criteria};
use crate::model::detection::{Observer, Placement, Utilities, expected_utility};
use crate::model::invalid::{Invalid, ModelFault};
use crate::model::tree::Side;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, steps};
use crate::ui::controls::{button, group};
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, Layout, PageView, Span, bind, refused, row, sentences};
use crate::ui::pages::bayes::{Bayes, Evidence, Hypothesis, Observation};
use yew::prelude::*;

/// The stored ones if they fit the table, or else a cost of 1 for each step away from the right end.
fn utilities(state: &Detection) -> Utilities {
    let count = state.table.noise.len();
    let even = || Utilities {
        noise: (0..count).map(|step| 0.0 - step as f64).collect(),
        signal: (0..count).rev().map(|step| 0.0 - step as f64).collect(),
    };
    state
        .utilities
        .clone()
        .filter(|utilities| utilities.noise.len() == count && utilities.signal.len() == count)
        .unwrap_or_else(even)
}

pub fn draw(view: &PageView<Detection>) -> Layout {
    let utilities = view.bind(utilities(&view.state), |state, utilities| {
        state.utilities = Some(utilities)
    });
    let result = fitting::fitted(view).and_then(|observer| {
        results(view, &observer, &utilities.value).map_err(|error| refused(&error))
    });
    let controls = vec![bind!(view, prior).percent(
        &words::share_of(view.state.truth(Side::Signal)),
        Span(1.0, 99.0, 1.0),
    )];
    let costs = [Side::Noise, Side::Signal]
        .into_iter()
        .flat_map(|truth| costs(view, &utilities, truth));
    let more_controls = vec![
        view.eager_fold(words::costs(), costs.collect()),
        view.fold(words::table(), || fitting::table_controls(view)),
    ];
    Layout {
        question: words::best_question().to_owned(),
        situation: words::best_situation().to_owned(),
        suggestion: words::best_suggestion(),
        result: result.unwrap_or_else(|reason| reason),
        controls,
        more_controls,
        working: vec![prose("", words::best_working())],
        ..Layout::default()
    }
}

/// A slider for each response but the right one.
fn costs(view: &PageView<Detection>, utilities: &Binding<Utilities>, truth: Side) -> Vec<Html> {
    let Utilities { noise, signal } = &utilities.value;
    let (row, right) = match truth {
        Side::Noise => (noise, 0),
        Side::Signal => (signal, signal.len().saturating_sub(1)),
    };
    let slider = |response: usize| {
        let cost = utilities.part(0.0 - row[response], move |utilities, cost| {
            let row = match truth {
                Side::Noise => &mut utilities.noise,
                Side::Signal => &mut utilities.signal,
            };
            row[response] = 0.0 - cost;
        });
        cost.slider(
            &words::cost_of(view.state.response(response), view.state.truth(truth)),
            Span(0.5, 200.0, 0.5),
        )
    };
    (0..row.len())
        .filter(|&response| response != right)
        .map(slider)
        .collect()
}

fn results(
    view: &PageView<Detection>,
    fitted: &Observer,
    utilities: &Utilities,
) -> Result<Vec<Html>, Invalid> {
    let (state, numbers) = (&view.state, view.numbers);
    let is_ordered =
        utilities.noise.is_sorted_by(|a, b| a > b) && utilities.signal.is_sorted_by(|a, b| a < b);
    Invalid::unless(
        is_ordered,
        "costs",
        (
            ModelFault::CostsOutOfOrder,
            "must rise as a response gets further from the truth",
        ),
    )?;
    Invalid::unless(
        fitted.d_prime > 0.0,
        "sensitivity",
        (ModelFault::NoSensitivity, "must be above 0"),
    )?;
    let placed = place_criteria(&PlaceRequest {
        d_prime: fitted.d_prime,
        signal_sd: Some(fitted.signal_sd),
        prior: state.prior,
        utilities: utilities.clone(),
    })?;
    let (last, [noise_now, signal_now]) = (fitted.criteria.len() - 1, fitted.rates());
    let per_thousand = |rate: f64| numbers.decimals(1000.0 * rate, usize::from(rate < 0.01));
    let trade = words::trade(
        state.response(last + 1),
        per_thousand(placed.signal_rates[last + 1]),
        per_thousand(signal_now[last + 1]),
        per_thousand(placed.noise_rates[last + 1]),
        per_thousand(noise_now[last + 1]),
    );
    let finding = match placed.criteria[last] {
        Some(best) => words::best_finding(
            numbers.decimals(best, 2),
            numbers.decimals(fitted.criteria[last].clamp(-99.0, 99.0), 2),
        ),
        None => words::no_best().to_owned(),
    };
    let mut plot = curves::plot(view, words::best_title(), fitted, &state.truths, None);
    for (index, criterion) in placed.criteria.iter().enumerate() {
        plot.vertical(
            &state.response(index + 1),
            criterion.unwrap_or(f64::INFINITY),
        );
    }
    Ok(vec![
        view.finding(&sentences![finding, trade]),
        view.figure(words::best_criteria(), plot.finish()),
        view.more_results(vec![
            cost_curve(view, fitted, &placed, utilities),
            ratios(view, &placed),
        ]),
    ])
}

/// The top criterion moves, and the others stay at their best unless it pushes them.
fn cost_curve(
    view: &PageView<Detection>,
    fitted: &Observer,
    placed: &Placement,
    utilities: &Utilities,
) -> Html {
    let (x, last) = (curves::evidence_axis(fitted), placed.criteria.len() - 1);
    let utility = |top: f64| {
        let lower = (0..last).map(|index| {
            placed.criteria[index]
                .unwrap_or(if placed.noise_rates[..=index].iter().sum::<f64>() < 0.5 {
                    f64::NEG_INFINITY
                } else {
                    top
                })
                .min(top)
        });
        expected_utility(
            &Observer {
                criteria: lower.chain([top]).collect(),
                ..fitted.clone()
            },
            view.state.prior,
            utilities,
        )
    };
    let (best, own) = (placed.expected_utility, utility(fitted.criteria[last]));
    let floor = best - (2.0 * (best - own)).max(best.abs()).max(1e-9);
    let points: Vec<(f64, f64)> = steps(x.low, x.high, 180)
        .map(|top| (top, utility(top)))
        .filter(|point| point.1 >= floor)
        .collect();
    let title = words::utility_title(view.numbers.rounded((best - own).max(0.0)));
    let mut plot = view.plot(&title, x, Axis::around(words::utility(), [floor, best]));
    plot.line(Pen::new(words::utility(), Colour::Purple), points)
        .vertical(words::fitted(), fitted.criteria[last])
        .vertical(
            words::best(),
            placed.criteria[last].unwrap_or(f64::INFINITY),
        );
    view.figure(words::utility(), plot.finish())
}

fn ratios(view: &PageView<Detection>, placed: &Placement) -> Html {
    let state = &view.state;
    let rates = |response: usize| {
        state
            .table
            .rows()
            .map(|row| row[response] / row.iter().sum::<f64>())
    };
    let row = |response: usize| {
        let [noise, signal] = rates(response);
        let rounded = |ratio: f64| Datum::from(crate::ui::format::round(ratio));
        let needed = response.checked_sub(1).map_or("".into(), |boundary| {
            rounded(placed.likelihood_ratios[boundary])
        });
        row![
            state.response(response),
            if noise > 0.0 {
                rounded(signal / noise)
            } else {
                words::never_on_noise().into()
            },
            needed
        ]
    };
    let table = view.table(
        words::ratios(),
        &words::ratio_columns(),
        (0..state.table.noise.len()).map(row).collect(),
    );
    let evidence = |seen: usize| Evidence {
        subject: words::the_truth().to_owned(),
        hypotheses: state
            .truths
            .iter()
            .zip([1.0 - state.prior, state.prior])
            .map(|(name, prior)| Hypothesis {
                name: name.clone(),
                prior,
            })
            .collect(),
        kinds: (0..state.table.noise.len())
            .map(|response| Observation {
                name: state.response(response),
                likelihoods: rates(response).to_vec(),
            })
            .collect(),
        run: vec![seen],
        coin: None,
    };
    let weigh = |response: usize| {
        let evidence = evidence(response);
        let open = view
            .opener_of(words::bayes_title(), words::bayes_note())
            .reform(move |_| Bayes::of(evidence.clone()));
        button("", &words::weigh(state.response(response)), open)
    };
    // On the Bayes page, any response can then be picked.
    group(
        "div",
        "panel",
        vec![
            table,
            group(
                "div",
                "buttons",
                (state.table.noise.len().saturating_sub(3)..state.table.noise.len())
                    .map(weigh)
                    .collect(),
            ),
        ],
    )
}
