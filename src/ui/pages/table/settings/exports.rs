//! The cue table's results, for export and print. What a lesson hides is left out.

use crate::api::Datum::{self, Number, Text};
use crate::model::advice::BayesianAdvice;
use crate::model::numeric::falling_order;
use crate::ui::charts::{self, Bar, bar_chart};
use crate::ui::pages::table::analysis::{Analysis, Strategy};
use crate::ui::pages::table::cursor::Spot;
use crate::ui::pages::table::edit::cells;
use crate::ui::pages::table::lesson::{ADVICE, ASSUMPTIONS, CHANCES, STRATEGIES};
use crate::ui::pages::table::view::{TableView, cue_facts};
use crate::ui::pages::table::words::{
    self as page_words, advice, exports as words, grid, settings,
};
use crate::ui::state::Export;
use crate::ui::words::list;

const BARS: usize = 20;

pub fn offer(view: &TableView) {
    let analysis = view.analysis.clone();
    let [advice, chances, strategies, assumptions] =
        [ADVICE, CHANCES, STRATEGIES, ASSUMPTIONS].map(|panel| view.shows(panel));
    let width = charts::width(view.narrow);
    view.props.exports.offer(
        "table",
        Box::new(move || {
            let (analysis, bayesian) = (&analysis, analysis.bayesian.as_deref());
            let mut exports = Vec::new();
            exports.extend(bayesian.filter(|_| advice).map(|bayesian| {
                Export::Sentence(format!(
                    "{} {}",
                    advice::headline(analysis, bayesian).concat(),
                    advice::reason(analysis, bayesian)
                ))
            }));
            exports.extend(inputs(analysis));
            exports.extend(
                bayesian
                    .filter(|_| chances)
                    .into_iter()
                    .flat_map(|bayesian| chances_of(analysis, bayesian, width)),
            );
            exports.extend(strategies.then(|| picks(analysis)));
            exports.extend(
                bayesian
                    .filter(|bayesian| advice && !bayesian.cells.is_empty())
                    .into_iter()
                    .flat_map(|bayesian| gains(analysis, bayesian, width)),
            );
            exports.extend(assumptions.then(|| assumptions_of(analysis)));
            exports
        }),
    );
}

fn text(text: &str) -> Datum {
    Text(text.to_owned())
}

pub fn table(
    analysis: &Analysis,
    name: &str,
    columns: &[&str],
    rows: Vec<Vec<Datum>>,
    on_paper: bool,
) -> Export {
    let rows = [columns.iter().map(|column| text(column)).collect()]
        .into_iter()
        .chain(rows)
        .collect();
    Export::Table {
        name: name.to_owned(),
        rows,
        decimal: analysis.sheet.decimal(),
        on_paper,
    }
}

fn inputs(analysis: &Analysis) -> Vec<Export> {
    let (sheet, cues) = (&analysis.sheet, 0..analysis.cue_count());
    let cell = |option: usize, cue: usize| match sheet.scenario.values[option][cue] {
        Some(value) if sheet.scenario.cues[cue].labels.is_none() => Number(value),
        Some(_) => Text(cells::text_at(sheet, Spot::cell(option, cue))),
        None => text(cells::typo_at(sheet, option, cue).unwrap_or("?")),
    };
    let rows = (0..analysis.option_count()).map(|option| {
        [text(analysis.option_name(option))]
            .into_iter()
            .chain(cues.clone().map(|cue| cell(option, cue)))
            .collect()
    });
    let columns: Vec<&str> = [page_words::OPTION]
        .into_iter()
        .chain(cues.clone().map(|cue| analysis.cue_name(cue)))
        .collect();
    let marks = sheet.scenario.marks.iter().map(|mark| {
        let kind = if mark.set_aside.is_some() {
            grid::SET_ASIDE
        } else if mark.estimate.is_some() {
            grid::ESTIMATE
        } else {
            grid::UNOBTAINABLE
        };
        vec![
            Text(page_words::cell(analysis, mark.option, mark.cue)),
            text(kind),
            mark.estimate
                .map_or(text(""), |value| Text(analysis.value(mark.cue, value))),
        ]
    });
    let mut exports = vec![table(
        analysis,
        words::TABLE,
        &columns,
        rows.collect(),
        true,
    )];
    exports.extend((!sheet.scenario.marks.is_empty()).then(|| {
        table(
            analysis,
            words::MARKS,
            &words::MARK_COLUMNS,
            marks.collect(),
            true,
        )
    }));
    exports
}

fn chances_of(analysis: &Analysis, bayesian: &BayesianAdvice, width: f64) -> [Export; 2] {
    let order = falling_order(&bayesian.posterior);
    let rows = order.iter().map(|&option| {
        vec![
            text(analysis.option_name(option)),
            Datum::Share(bayesian.posterior[option], 1),
        ]
    });
    let bar = |&option: &usize| Bar {
        name: analysis.option_name(option).to_owned(),
        length: bayesian.posterior[option],
        figure: analysis.chance(option).unwrap_or_default(),
        series: option,
    };
    let title = words::chances_title(
        &list(&analysis.option_names(&bayesian.leaders), "and"),
        bayesian.leaders.len(),
    );
    [
        table(
            analysis,
            advice::CHANCES,
            &[page_words::OPTION, advice::CHANCES],
            rows.collect(),
            true,
        ),
        Export::Chart {
            name: words::CHANCES_CHART.to_owned(),
            on_paper: false,
            picture: bar_chart(
                &title,
                width,
                &order.iter().take(BARS).map(bar).collect::<Vec<_>>(),
            ),
        },
    ]
}

fn picks(analysis: &Analysis) -> Export {
    let row = |strategy| {
        let names = analysis.option_names(&analysis.verdict(strategy)?.chosen);
        Some(vec![
            text(advice::strategy(strategy)),
            Text(if names.len() > 1 {
                words::tie(&names)
            } else {
                names.concat()
            }),
        ])
    };
    table(
        analysis,
        advice::STRATEGIES,
        &words::STRATEGY_COLUMNS,
        Strategy::ALL.into_iter().filter_map(row).collect(),
        true,
    )
}

fn gains(analysis: &Analysis, bayesian: &BayesianAdvice, width: f64) -> Vec<Export> {
    let rows = bayesian.cells.iter().map(|cell| {
        let figures = [
            cell.probability_gain,
            cell.information_gain,
            cell.worth_gain,
            analysis.sheet.cost(cell.cue),
        ]
        .map(Number);
        [
            text(analysis.option_name(cell.option)),
            text(analysis.cue_name(cell.cue)),
        ]
        .into_iter()
        .chain(figures)
        .collect()
    });
    let mut exports = vec![table(
        analysis,
        words::GAINS,
        &words::GAIN_COLUMNS,
        rows.collect(),
        false,
    )];
    let order = falling_order(
        &bayesian
            .cells
            .iter()
            .map(|cell| cell.probability_gain)
            .collect::<Vec<_>>(),
    );
    let most = bayesian.cells[order[0]].probability_gain;
    let bar = |&index: &usize| {
        let cell = &bayesian.cells[index];
        let figure = words::points(
            &analysis
                .numbers()
                .decimals(cell.probability_gain * 100.0, 1),
        );
        Bar {
            name: page_words::cell(analysis, cell.option, cell.cue),
            length: cell.probability_gain / most,
            figure,
            series: cell.option,
        }
    };
    if most >= 5e-4 {
        let bars: Vec<Bar> = order.iter().take(BARS).map(bar).collect();
        exports.push(Export::Chart {
            name: words::GAINS_CHART.to_owned(),
            on_paper: false,
            picture: bar_chart(&words::gains_title(&bars[0].name), width, &bars),
        });
    }
    exports
}

fn assumptions_of(analysis: &Analysis) -> Export {
    let cue = |index: usize| {
        let checked = &analysis.table.cues()[index];
        let name = analysis.unit(index).map_or_else(
            || analysis.cue_name(index).to_owned(),
            |unit| format!("{} ({unit})", analysis.cue_name(index)),
        );
        vec![
            Text(name),
            Text(cue_facts(analysis, index).remove(0)),
            Number(checked.weight),
            Number(checked.cost),
            Text(
                settings::prior(analysis, index)
                    + &words::reading_error(analysis.numbers(), checked.error),
            ),
        ]
    };
    let lone =
        |name: &str, value: f64| vec![text(name), text(""), Number(value), text(""), text("")];
    let mut rows: Vec<Vec<Datum>> = (0..analysis.cue_count()).map(cue).collect();
    rows.push(lone(settings::NOISE, analysis.table.noise()));
    rows.extend(analysis.table.stake().map(|stake| {
        vec![
            text(words::STAKE),
            text(""),
            text(""),
            Number(stake),
            text(""),
        ]
    }));
    table(
        analysis,
        words::ASSUMPTIONS,
        &words::ASSUMPTION_COLUMNS,
        rows,
        true,
    )
}
