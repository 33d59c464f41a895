//! The cue table's results, for export and print. What a lesson hides is left out.

use crate::document::Section;
use crate::model::advice::BayesianAdvice;
use crate::model::numeric::falling_order;
use crate::model::strategy::Strategy;
use crate::sheet::{CueSetting, Entry, Sheet, SheetCell, Spot, Written};
use crate::spreadsheet::Datum::{self, Number, Text};
use crate::ui::charts::{self, Bar, Colour, bar_chart};
use crate::ui::language::{self, Joint};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{
    self as page_words, advice, cue_settings, exports as words, grid, preferences, settings, step,
    totals,
};
use crate::ui::state::Export;
use crate::ui::words::list;
use std::rc::Rc;

const BARS: usize = 20;

pub fn offer(view: &TableView) {
    let analysis = view.analysis.clone();
    let [advice, chances, strategies, assumptions] = [
        Section::Advice,
        Section::Chances,
        Section::Strategies,
        Section::Assumptions,
    ]
    .map(|panel| view.shows(panel));
    let is_fixed = view.is_fixed;
    let width = charts::width(view.narrow);
    view.props.exports.offer(
        "table",
        Box::new(move || {
            let analysis = &analysis;
            // Until every direction is given, nothing may name an option.
            let is_decided = analysis.open_direction.is_none();
            let bayesian = analysis.bayesian.as_deref().filter(|_| is_decided);
            let whole = analysis.latest_whole().clone();
            let present = analysis.sheet.clone();
            let sheet = Export::Sheet(Rc::new(move || {
                written(&present, &whole, chances && strategies, assumptions)
            }));
            let mut exports = Vec::from_iter((!is_fixed).then_some(sheet));
            exports.extend(NextStep::of(analysis).filter(|_| advice).map(|next| {
                Export::Sentence(language::sentences([
                    step::in_full(analysis, next),
                    step::reason(analysis, next),
                ]))
            }));
            exports.extend(inputs(analysis));
            exports.extend(
                bayesian
                    .filter(|_| chances)
                    .into_iter()
                    .flat_map(|bayesian| chances_of(analysis, bayesian, width)),
            );
            exports.extend((is_decided && chances && strategies).then(|| scores(analysis)));
            exports.extend((is_decided && strategies).then(|| picks(analysis)));
            exports.extend(
                bayesian
                    .filter(|bayesian| advice && !bayesian.cells.is_empty())
                    .into_iter()
                    .flat_map(|bayesian| gains(analysis, bayesian, width)),
            );
            exports.extend(assumptions.then(|| assumptions_of(analysis)));
            exports.extend(
                assumptions
                    .then(|| answers_and_look_ups(analysis))
                    .into_iter()
                    .flatten(),
            );
            exports
        }),
    );
}

fn written(
    present: &Sheet,
    analysis: &Analysis,
    with_scores: bool,
    with_settings: bool,
) -> Written {
    // Answers have no place in a sheet, so the weights that they come to stand in for them.
    let mut sheet = present.clone();
    if sheet.has_preferences() {
        sheet.close_weights(&analysis.table);
    }
    // Nor have totals. Under open weights the reader proposes its own again.
    if let Some(table) = (!sheet.has_open_weights)
        .then(|| sheet.table().ok())
        .flatten()
    {
        sheet.dissolve_totals(&table);
    }
    let score = |option: usize| match analysis.out_by(option) {
        Some(_) => grid::out_label().to_owned(),
        None => sheet.mark().write(crate::model::numeric::round_to_step(
            analysis.score(option),
            0.001,
        )),
    };
    let scores = (with_scores && analysis.open_direction.is_none())
        .then(|| (0..analysis.option_count()).map(score).collect::<Vec<_>>());
    sheet.write_in(
        &crate::ui::language::sheet_words(),
        scores.as_deref(),
        with_settings,
    )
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
        decimal: analysis.sheet.mark(),
        on_paper,
    }
}

fn inputs(analysis: &Analysis) -> Vec<Export> {
    let (sheet, cues) = (&analysis.sheet, 0..analysis.cue_count());
    let cell = |option: usize, cue: usize| match sheet.entry(option, cue).value() {
        Some(value) if sheet.cues[cue].holds_numbers() => Number(value),
        Some(value) => Text(sheet.value_text(cue, value)),
        None if matches!(
            sheet.entry(option, cue),
            Entry::Unknown | Entry::Unobtainable
        ) =>
        {
            text("?")
        }
        None => Text(sheet.text_at(Spot::cell(option, cue))),
    };
    let rows = (0..analysis.option_count()).map(|option| {
        [text(analysis.option_name(option))]
            .into_iter()
            .chain(cues.clone().map(|cue| cell(option, cue)))
            .chain((0..sheet.totals.len()).map(|total| {
                Datum::Worded(
                    analysis.heuristics.scores.sums[option][total],
                    totals::sum(analysis, total, option, false),
                )
            }))
            .collect()
    });
    let headings: Vec<String> = cues
        .clone()
        .map(|cue| words::heading(analysis.cue_name(cue), analysis.unit(cue)))
        .chain(
            sheet
                .totals
                .iter()
                .map(|total| words::heading(&total.name, total.unit.as_deref())),
        )
        .collect();
    let columns: Vec<&str> = [page_words::option()]
        .into_iter()
        .chain(headings.iter().map(String::as_str))
        .collect();
    let mark = |(option, cue, cell): (usize, usize, &SheetCell)| {
        let kind = match cell.entry {
            Entry::SetAside(_) => grid::set_aside(),
            _ if cell.entry.is_unobtainable() => grid::unobtainable(),
            Entry::Estimate(_) => grid::estimate(),
            _ if cell.cost.is_some() || cell.note.is_some() => "",
            _ => return None,
        };
        Some(vec![
            Text(page_words::cell(analysis, option, cue)),
            text(kind),
            cell.cost.map_or(text(""), Number),
            text(cell.note.as_deref().unwrap_or_default()),
        ])
    };
    let marks: Vec<Vec<Datum>> = sheet.cells().filter_map(mark).collect();
    let mut exports = vec![table(
        analysis,
        words::table(),
        &columns,
        rows.collect(),
        true,
    )];
    exports.extend((!marks.is_empty()).then(|| {
        table(
            analysis,
            words::marks(),
            &words::mark_columns(),
            marks,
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
            Datum::Worded(
                bayesian.posterior[option],
                analysis.chance(option).unwrap_or_default(),
            ),
        ]
    });
    let bar = |&option: &usize| Bar {
        name: analysis.option_name(option).to_owned(),
        length: bayesian.posterior[option],
        figure: analysis.chance(option).unwrap_or_default(),
        colour: Colour::of_series(option),
    };
    let title = words::chances_title(
        &list(&analysis.option_names(&bayesian.leaders), Joint::And),
        bayesian.leaders.len(),
        analysis.table.choose(),
    );
    [
        table(
            analysis,
            &advice::chances(analysis),
            &[page_words::option(), &advice::chances(analysis)],
            rows.collect(),
            true,
        ),
        Export::Chart {
            name: words::chances_chart().to_owned(),
            on_paper: false,
            picture: bar_chart(
                &title,
                width,
                &order.iter().take(BARS).map(bar).collect::<Vec<_>>(),
            ),
        },
    ]
}

fn scores(analysis: &Analysis) -> Export {
    let groups = &analysis.heuristics.scores.groups;
    let row = |option: usize| {
        let points = |points: f64| Datum::Worded(points, analysis.points(points));
        let score =
            grid::out(analysis, option).map_or_else(|| points(analysis.score(option)), Text);
        [text(analysis.option_name(option)), score]
            .into_iter()
            .chain(analysis.parts(option).into_iter().map(points))
            .chain(
                groups
                    .iter()
                    .map(|group| points(analysis.subtotal(&group.cues, option))),
            )
            .collect()
    };
    let columns: Vec<&str> = [page_words::option(), grid::score()]
        .into_iter()
        .chain(analysis.sheet.cue_names())
        .chain(groups.iter().map(|group| group.name.as_str()))
        .collect();
    table(
        analysis,
        words::scores(),
        &columns,
        (0..analysis.option_count()).map(row).collect(),
        true,
    )
}

fn answers_and_look_ups(analysis: &Analysis) -> Vec<Export> {
    let answers = analysis.sheet.answers();
    let answers = answers
        .iter()
        .map(|answer| vec![Text(preferences::answer(analysis, answer))]);
    let look_ups = analysis.sheet.looks.iter().map(|look| {
        let cells: Vec<String> = look
            .cells
            .iter()
            .map(|&(option, cue)| page_words::cell(analysis, option, cue))
            .collect();
        vec![
            text(&look.name),
            Number(look.cost()),
            Text(words::clauses(&cells)),
        ]
    });
    let filled = |name: &str, columns: &[&str], rows: Vec<Vec<Datum>>| {
        (!rows.is_empty()).then(|| table(analysis, name, columns, rows, true))
    };
    let totals = (analysis.table.totals().iter().enumerate()).map(|(index, total)| {
        vec![
            Text(totals::in_full(analysis, index)),
            Number(total.weight),
            Number(total.per),
        ]
    });
    let tables = [
        filled(
            totals::totals(),
            &[
                totals::new_name(),
                settings::weight(),
                settings::per_label(),
            ],
            totals.collect(),
        ),
        filled(words::answers(), &[words::answer()], answers.collect()),
        filled(
            words::look_ups(),
            &words::look_up_columns(),
            look_ups.collect(),
        ),
    ];
    tables.into_iter().flatten().collect()
}

fn picks(analysis: &Analysis) -> Export {
    let row = |strategy| {
        let names = analysis.option_names(&analysis.verdict(strategy)?.chosen);
        Some(vec![
            text(advice::strategy(strategy)),
            Text(if names.len() > analysis.table.choose() {
                words::tie(&names)
            } else {
                language::commas(&names)
            }),
        ])
    };
    table(
        analysis,
        advice::strategies(),
        &words::strategy_columns(),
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
            analysis.sheet.cost(cell.option, cell.cue),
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
        words::gains(),
        &words::gain_columns(),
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
            analysis
                .numbers()
                .decimals(cell.probability_gain * 100.0, 1),
        );
        Bar {
            name: page_words::cell(analysis, cell.option, cell.cue),
            length: cell.probability_gain / most,
            figure,
            colour: Colour::of_series(cell.option),
        }
    };
    if most >= 5e-4 {
        let bars: Vec<Bar> = order.iter().take(BARS).map(bar).collect();
        exports.push(Export::Chart {
            name: words::gains_chart().to_owned(),
            on_paper: false,
            picture: bar_chart(&words::gains_title(&bars[0].name), width, &bars),
        });
    }
    exports
}

/// A column for each setting that some cue has. The noise stands among the weights and the stake among the costs, whose units they have.
fn assumptions_of(analysis: &Analysis) -> Export {
    let cues = 0..analysis.cue_count();
    let is_in_use = |setting: &CueSetting| {
        cues.clone()
            .any(|cue| cue_settings::value(analysis, cue, *setting).is_some())
    };
    let in_use: Vec<CueSetting> = CueSetting::ALL.iter().copied().filter(is_in_use).collect();
    let row = |name: &str, value: &dyn Fn(CueSetting) -> Option<Datum>| {
        [text(name)]
            .into_iter()
            .chain(
                in_use
                    .iter()
                    .map(|&setting| value(setting).unwrap_or(text(""))),
            )
            .collect()
    };
    let lone = |name: &str, column: CueSetting, value: f64| {
        row(name, &|setting| {
            (setting == column).then_some(Number(value))
        })
    };
    let mut rows: Vec<Vec<Datum>> = cues
        .clone()
        .map(|cue| {
            row(analysis.cue_name(cue), &|setting| {
                cue_settings::value(analysis, cue, setting)
            })
        })
        .collect();
    rows.push(lone(
        settings::noise(),
        CueSetting::Weight,
        analysis.table.noise(),
    ));
    rows.extend(
        analysis
            .table
            .stake()
            .map(|stake| lone(words::stake(), CueSetting::Cost, stake)),
    );
    let columns: Vec<&str> = [page_words::cue()]
        .into_iter()
        .chain(in_use.iter().copied().map(cue_settings::name))
        .collect();
    table(analysis, words::assumptions(), &columns, rows, true)
}
