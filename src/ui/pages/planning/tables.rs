//! The ties to the cue table: its rows as situations, its options on two goals, and a tracked cue in one of its cells.

use super::tracks::Tracked;
use super::{MOST_CUES, MOST_SITUATIONS, Planning, StoredSituation, TrackedCue, World, words};
use crate::model::invalid::{Invalid, ModelFault};
use crate::model::numeric::{falling_order, level_with_highest};
use crate::model::planning::{Action, Actions, Goal, can_win, score_actions};
use crate::model::table::{Scenario, Table};
use crate::sheet::{Entry, Sheet};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, checkbox, group, select, tag};
use crate::ui::format::round;
use crate::ui::kit::{PageView, refused, row};
use yew::Html;

const OPTIONS_NAMED: usize = 8;

/// A known value is taken as typical, give or take half its cue's sd. An unknown one has its cue's prior.
pub fn world_of(scenario: &Scenario) -> Option<World> {
    let table = Table::new(scenario).ok().filter(|_| {
        scenario.options.len() <= MOST_SITUATIONS && scenario.cues.len() <= MOST_CUES
    })?;
    let stored = |(name, row): (&String, &Vec<Option<f64>>)| {
        let cell = |(value, cue): (&Option<f64>, &crate::model::table::CheckedCue)| {
            (
                value.unwrap_or_else(|| round(cue.mean)),
                round(if value.is_some() { 0.5 } else { 1.0 } * cue.sd).max(1e-9),
            )
        };
        let (means, spreads) = row.iter().zip(table.cues()).map(cell).unzip();
        StoredSituation {
            name: name.clone(),
            action: words::treat_as(name),
            means,
            spreads,
            outcomes: [0.6; 2],
        }
    };
    Some(World {
        cues: scenario
            .cues
            .iter()
            .map(|cue| TrackedCue {
                name: cue.name.clone(),
                readings: Vec::new(),
            })
            .collect(),
        situations: scenario
            .options
            .iter()
            .zip(&scenario.values)
            .map(stored)
            .collect(),
    })
}

pub fn load(view: &PageView<Planning>) -> Vec<Html> {
    let (picker, table) = view.table_picker();
    let action = match Planning::situations_of(&table.sheet.scenario()) {
        Some(state) => group(
            "div",
            "buttons",
            vec![button(
                "",
                words::use_rows(),
                view.replace(&table.title, state),
            )],
        ),
        None => tag("p", "hint", words::too_large()),
    };
    vec![picker, action]
}

/// Which tracked cue goes into which option and cue.
#[derive(Clone, Default)]
struct Filling {
    source: usize,
    option: usize,
    /// Among the table's cues of numbers.
    cue: usize,
    with_error: bool,
}

pub fn fill(view: &PageView<Planning>, tracked: &[Tracked]) -> Vec<Html> {
    let ((picker, table), filling) = (view.table_picker(), view.local::<Filling>());
    let scenario = &table.sheet.scenario();
    let numeric: Vec<usize> = (0..scenario.cues.len())
        .filter(|&cue| scenario.cues[cue].labels.is_none())
        .collect();
    let list = |label: &str, names: &[String], chosen: usize, set: fn(&mut Filling, usize)| {
        let chosen = chosen.min(names.len().saturating_sub(1));
        (chosen, select(label, names, chosen, view.update(set)))
    };
    let source_names: Vec<String> = tracked.iter().map(|cue| cue.axis.label.clone()).collect();
    let cue_names: Vec<String> = numeric
        .iter()
        .map(|&cue| scenario.cues[cue].name.clone())
        .collect();
    let (source, sources) = list(
        words::fill_from(),
        &source_names,
        filling.source,
        |filling, index| filling.source = index,
    );
    let (option, options) = list(
        words::fill_option(),
        &scenario.options,
        filling.option,
        |filling, index| filling.option = index,
    );
    let (cue, cues) = list(
        words::fill_cue(),
        &cue_names,
        filling.cue,
        |filling, index| filling.cue = index,
    );
    let action = match tracked[source].estimate(false).zip(numeric.get(cue)) {
        None => tag("p", "hint", words::nothing_to_fill()),
        Some(((level, variance), &cue)) => {
            let (mut sheet, level, sd) = (
                Sheet::clone(&table.sheet),
                round(level),
                round(variance.sqrt()),
            );
            sheet.cell_mut(option, cue).entry = Entry::Known(level);
            if filling.with_error {
                sheet.cues[cue].error = Some(sd);
            }
            let text = words::fill_with(view.numbers.shown(level), view.numbers.shown(sd));
            match sheet.table() {
                Ok(_) => group(
                    "div",
                    "buttons",
                    vec![button(
                        "primary",
                        &text,
                        view.sheet_opener(&table.title, words::filled_note())
                            .reform(move |_| sheet.clone()),
                    )],
                ),
                Err(error) => refused(&error).remove(0),
            }
        }
    };
    let with_error = checkbox(
        words::with_error(),
        filling.with_error,
        view.update(|filling: &mut Filling, _| filling.with_error = !filling.with_error),
    );
    vec![
        group("div", "fields", vec![picker, sources, options, cues]),
        with_error,
        action,
    ]
}

/// Each option's score on its local and on its global cues. A cue's aspiration is its usual value, and its tolerance one sd.
pub fn two_scores(view: &PageView<Planning>, scenario: &Scenario) -> Result<Vec<Html>, Invalid> {
    let (table, state) = (Table::new(scenario)?, &view.state);
    let action = |row: &Vec<Option<f64>>| {
        let (means, uncertainties) = row
            .iter()
            .zip(table.cues())
            .map(|(value, cue)| {
                value.map_or((0.0, 1.0), |value| {
                    (
                        (cue.direction.sign() * cue.standardise(value) * 1e9).round() / 1e9,
                        0.0,
                    )
                })
            })
            .unzip();
        Action {
            name: String::new(),
            means,
            uncertainties,
        }
    };
    let side = |is_global: bool| {
        let goal = |(index, cue): (usize, &crate::model::table::CheckedCue)| Goal {
            weight: if state.global_cues.contains(&index) == is_global {
                cue.weight
            } else {
                0.0
            },
            aspiration: 0.0,
            tolerance: 1.0,
        };
        let scores = score_actions(&Actions {
            goals: table.cues().iter().enumerate().map(goal).collect(),
            options: scenario.values.iter().map(action).collect(),
        });
        scores.map(|scores| scores.expected_utilities).map_err(|_| {
            Invalid::new(
                "cues",
                (
                    ModelFault::OneSidedGoals,
                    "must include a local and a global one that have weight",
                ),
            )
        })
    };
    let points: Vec<(f64, f64)> = side(false)?.into_iter().zip(side(true)?).collect();
    let scores: Vec<f64> = points
        .iter()
        .map(|point| state.priority * point.0 + (1.0 - state.priority) * point.1)
        .collect();
    let can: Vec<bool> = points
        .iter()
        .map(|&point| can_win(point, &points))
        .collect();
    let order = falling_order(&scores);
    let mut plot = view.plot(
        words::hull_title(),
        Axis::new(words::local_score(), 0.0, 1.0),
        Axis::new(words::global_score(), 0.0, 1.0),
    );
    let those = |wins: bool| -> Vec<(f64, f64)> {
        points
            .iter()
            .zip(&can)
            .filter(|entry| *entry.1 == wins)
            .map(|entry| *entry.0)
            .collect()
    };
    let mut front = those(true);
    crate::model::numeric::sort_by_first(&mut front);
    plot.tall()
        .line(Pen::new("", Colour::Blue), front.clone())
        .dots(Pen::new(words::can_win(), Colour::Blue), front)
        .dots(
            Pen::new(words::never_wins(), Colour::Grey).with(Style::Ring),
            those(false),
        );
    for &option in order.iter().take(OPTIONS_NAMED) {
        plot.label(
            Pen::new("", Colour::Grey),
            (points[option].0, points[option].1 + 0.05),
            &scenario.options[option],
        );
    }
    let rows = order.iter().map(|&option| {
        row![
            scenario.options[option].as_str(),
            Datum::Fixed(points[option].0, 2),
            Datum::Fixed(points[option].1, 2),
            if can[option] {
                words::can_win()
            } else {
                words::never_wins()
            }
        ]
    });
    let best: Vec<&str> = level_with_highest(&scores, 1e-9)
        .into_iter()
        .map(|option| scenario.options[option].as_str())
        .collect();
    let finding = words::hull_finding(&best, points.len(), those(false).len());
    Ok(vec![
        view.finding(&finding),
        view.figure(
            words::two_scores(),
            plot.finish_with(
                &[
                    words::option(),
                    words::local_score(),
                    words::global_score(),
                    words::can_win(),
                ],
                rows.collect(),
            ),
        ),
    ])
}
