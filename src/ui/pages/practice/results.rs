//! What a run, or a class's runs, show.

use super::{Practice, Run, setup, words};
use crate::api::{RunsRequest, call};
use crate::model::numeric::{Estimate, falling_order, mean};
use crate::model::practice::{Buyer, Candidate, ChoiceFit, GroupCell, PracticeResults};
use crate::model::study::Measure;
use crate::model::study::published::WEIGHTS;
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Bar, Colour, Figure, HeatCell, HeatMap, Pen, bar_chart};
use crate::ui::controls::{group, line, tag};
use crate::ui::format::{chance_datum, percent, percent_in_sentence};
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageContext, PageView, row, sentences};
use crate::ui::pages::words as shared;
use yew::prelude::*;

const CANDIDATES_SHOWN: usize = 5;

pub fn draw(view: &PageView<Practice>) -> Layout {
    let run = &view.state.run;
    Layout {
        question: words::question().to_owned(),
        result: vec![view.computed(request(&[run]), |results| {
            findings(view, results, run).concat()
        })],
        controls: Vec::new(),
        example: Vec::from_iter(view.page.attempt.is_none().then(|| {
            line(
                "line",
                words::share_to_hand_in(),
                vec![setup::start_again(view)],
            )
        })),
        working: working(),
        ..Layout::default()
    }
}

pub fn working() -> Vec<Html> {
    words::fit_working().map(|text| prose("", text)).to_vec()
}

/// The runs must all be of one kind, and at one price.
fn request(runs: &[&Run]) -> JobRequest<call::ScoreRuns> {
    let setup = &runs[0].setup;
    let request = RunsRequest {
        runs: runs.iter().map(|run| run.answers.clone()).collect(),
        price: setup.is_buying().then_some(setup.price),
    };
    JobRequest::new(call::ScoreRuns, &request)
}

/// A class's findings, each by itself.
pub fn screens(context: &PageContext, runs: &[&Run]) -> Vec<Vec<Html>> {
    match context.awaited(request(runs)) {
        (_, Some(results)) => findings(context, &results, runs[0]),
        (waiting, None) => vec![vec![waiting]],
    }
}

fn findings(context: &PageContext, results: &PracticeResults, run: &Run) -> Vec<Vec<Html>> {
    let mut findings = vec![strategies(context, results), weights(context, results, run)];
    if run.setup.is_buying() {
        findings.insert(0, buying(context, results));
    } else {
        let tables = [
            (
                Measure::OptionImbalance,
                words::option_imbalance(),
                &results.by_option_imbalance,
            ),
            (
                Measure::CueBalance,
                words::cue_balance(),
                &results.by_cue_balance,
            ),
        ];
        findings.extend(tables.map(|(by, meaning, cells)| {
            let maps = [false, true].map(|is_time| beside_published(context, by, cells, is_time));
            vec![
                tag("p", "", meaning),
                group("div", "class-pictures", maps.to_vec()),
            ]
        }));
    }
    findings.retain(|parts| !parts.is_empty());
    findings
}

fn candidate_name(candidate: &Candidate) -> String {
    words::candidate(
        shared::STRATEGIES.of(candidate.strategy),
        candidate.estimates,
    )
}

fn strategies(context: &PageContext, results: &PracticeResults) -> Vec<Html> {
    let (fits, candidates) = (&results.fits, &results.fits[0].candidates);
    let over_runs = |index: usize, field: fn(&Candidate) -> f64| {
        mean(
            &fits
                .iter()
                .map(|fit| field(&fit.candidates[index]))
                .collect::<Vec<_>>(),
        )
    };
    let shares: Vec<f64> = (0..candidates.len())
        .map(|index| over_runs(index, |candidate| candidate.posterior))
        .collect();
    let (order, accuracy) = (
        falling_order(&shares),
        context.numbers.share(results.accuracy.mean, 0),
    );
    let shown = |share: f64| percent_in_sentence(share, false);
    let leaders: Vec<String> = shared::leaders(&shares, shown)
        .into_iter()
        .map(|index| candidate_name(&candidates[index]))
        .collect();
    let share = shown(shares[order[0]]);
    let (finding, title) = match fits.len() {
        1 => (
            sentences![
                words::own_accuracy(accuracy, results.tasks),
                words::own_leaders(&leaders, &share)
            ],
            words::own_strategies(),
        ),
        count => (
            sentences![
                words::class_accuracy(
                    count,
                    accuracy,
                    context.numbers.share(results.accuracy.standard_error, 1)
                ),
                words::class_leaders(&leaders, &share)
            ],
            words::class_strategies(),
        ),
    };
    let bar = |&index: &usize| Bar {
        name: candidate_name(&candidates[index]),
        length: shares[index],
        figure: percent(shares[index], false),
        colour: Colour::of_series(candidates[index].strategy as usize),
    };
    let rows = order.iter().map(|&index| {
        row![
            candidate_name(&candidates[index]),
            chance_datum(shares[index]),
            Datum::Share(over_runs(index, |candidate| candidate.agreement), 0)
        ]
    });
    let figure = Figure {
        picture: bar_chart(
            title,
            context.chart_width(),
            &order
                .iter()
                .take(CANDIDATES_SHOWN)
                .map(bar)
                .collect::<Vec<_>>(),
        ),
        rows: [words::candidate_columns().map(Datum::from).to_vec()]
            .into_iter()
            .chain(rows)
            .collect(),
    };
    vec![
        context.finding(&finding),
        context.figure(words::strategies(), figure),
    ]
}

fn weights(context: &PageContext, results: &PracticeResults, run: &Run) -> Vec<Html> {
    let pooled = |of: &dyn Fn(&ChoiceFit) -> Option<Estimate>| match results
        .fits
        .iter()
        .filter_map(of)
        .collect::<Vec<_>>()[..]
    {
        [] => None,
        [only] => Some(only),
        ref several => Some(Estimate::of(
            &several
                .iter()
                .map(|estimate| estimate.mean)
                .collect::<Vec<_>>(),
        )),
    };
    let weights: Vec<Estimate> = (0..WEIGHTS.len())
        .filter_map(|cue| pooled(&|fit| Some(fit.weights[cue])))
        .collect();
    let scale =
        weights.iter().map(|weight| weight.mean.abs()).sum::<f64>() / WEIGHTS.iter().sum::<f64>();
    let names = run.setup.story.short_cues().to_vec();
    let ends = weights
        .iter()
        .flat_map(|weight| {
            [
                0.0,
                weight.mean - weight.standard_error,
                weight.mean + weight.standard_error,
            ]
        })
        .chain([scale * WEIGHTS[0]]);
    let mut plot = context.plot(
        words::weights_title(),
        Axis::names(words::cue(), names),
        Axis::around(words::log_odds(), ends),
    );
    plot.line(
        Pen::new(words::true_weights(), Colour::Grey),
        WEIGHTS
            .iter()
            .enumerate()
            .map(|(cue, weight)| (cue as f64, scale * weight)),
    );
    plot.dots_with_errors(
        Pen::new(words::fitted(), Colour::Blue),
        weights
            .iter()
            .enumerate()
            .map(|(cue, weight)| (cue as f64, weight.mean, weight.standard_error)),
    );
    let fitted = pooled(&|fit| fit.pooled_estimate).map(|estimate| {
        words::fitted_estimate(
            context.numbers.signed(estimate.mean, 1),
            context.numbers.decimals(estimate.standard_error, 1),
        )
    });
    let stated = results
        .stated_estimate
        .map(|estimate| words::stated_estimate(context.numbers.decimals(estimate.mean, 0)));
    vec![
        context.figure(words::weights(), plot.finish()),
        tag("p", "", &sentences![fitted, stated]),
    ]
}

fn beside_published(
    context: &PageContext,
    by: Measure,
    cells: &[GroupCell],
    is_time: bool,
) -> Html {
    let slowest = cells.iter().map(|cell| cell.seconds).fold(0.1, f64::max);
    let cell = |cell: &GroupCell| {
        let (own, published, shade, decimals) = if is_time {
            (
                cell.seconds,
                cell.published_seconds,
                cell.seconds / slowest,
                1,
            )
        } else {
            (
                100.0 * cell.accuracy,
                100.0 * cell.published_accuracy,
                2.0 * cell.accuracy - 1.0,
                0,
            )
        };
        let (text, aside) = (
            context.numbers.decimals(own, decimals),
            format!("({})", context.numbers.decimals(published, decimals)),
        );
        HeatCell {
            x: cell.known,
            y: cell.level,
            shade,
            text,
            aside,
            data: row![
                Datum::Fixed(own, decimals),
                Datum::Fixed(published, decimals),
                cell.tasks
            ],
            on_pick: None,
        }
    };
    let figure = if is_time {
        words::seconds()
    } else {
        words::percent_right()
    };
    let title = words::map_title(by, is_time);
    let columns = [
        shared::known(),
        shared::measure(by),
        figure,
        words::published(),
        words::length(),
    ]
    .map(str::to_owned)
    .to_vec();
    let fewest = cells.iter().map(|cell| cell.tasks).min().unwrap_or(0);
    let caption = words::map_caption(fewest);
    context.heat_map(
        title,
        HeatMap {
            title: title.to_owned(),
            caption,
            columns,
            cells: cells.iter().map(cell).collect(),
        },
    )
}

fn buying(context: &PageContext, results: &PracticeResults) -> Vec<Html> {
    let numbers = context.numbers;
    let rows = results.buyers.iter().map(|result| {
        let lead = format!(
            "{}\u{a0}±\u{a0}{}",
            numbers.signed(result.persons_lead.mean, 1),
            numbers.decimals(result.persons_lead.standard_error, 1)
        );
        let name = if result.buyer == Buyer::Person && results.fits.len() > 1 {
            words::the_class()
        } else {
            words::BUYERS.of(result.buyer)
        };
        row![
            name,
            Datum::Fixed(result.points, 1),
            Datum::Fixed(result.cells, 1),
            Datum::Share(result.accuracy, 0),
            if result.buyer == Buyer::Person {
                String::new()
            } else {
                lead
            }
        ]
    });
    let [own, advice, nothing] = [Buyer::Person, Buyer::Advice, Buyer::Nothing].map(|buyer| {
        results
            .buyers
            .iter()
            .find(|result| result.buyer == buyer)
            .expect("every buyer is scored")
    });
    let finding = words::buying_finding(
        numbers.decimals(own.points, 1),
        numbers.decimals(own.cells, 1),
        numbers.decimals(advice.points, 1),
        numbers.decimals(advice.cells, 1),
    );
    let is_unlucky = shared::leaders(&[advice.points, nothing.points], |points| {
        numbers.decimals(points, 1)
    }) == [1];
    vec![
        context.finding(&sentences![
            finding,
            is_unlucky.then_some(words::unlucky_advice())
        ]),
        context.table(words::buying(), &words::buying_columns(), rows.collect()),
        prose("muted", words::buying_help()),
    ]
}
