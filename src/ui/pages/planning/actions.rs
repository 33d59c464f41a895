//! Which action wins, by priority and by doubt.

use super::{Planning, editor, tables, words};
use crate::json::to_json;
use crate::model::invalid::Invalid;
use crate::model::numeric::mean;
use crate::model::planning::{Action, ActionScores, Actions, Goal, score_actions};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, group};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, row};
use crate::ui::pages::words as shared;
use yew::Html;

const CELLS: usize = 40;

/// The doubt of an action that is not risky.
const SAFE: f64 = 0.05;

/// For actions given as their two outcomes and their doubt.
pub fn scores(
    priority: f64,
    actions: impl Iterator<Item = ([f64; 2], f64)>,
) -> Result<ActionScores, Invalid> {
    score_actions(&Actions {
        goals: [priority, 1.0 - priority]
            .map(|weight| Goal {
                weight,
                aspiration: 0.5,
                tolerance: 0.12,
            })
            .to_vec(),
        options: actions
            .map(|(outcomes, doubt)| Action {
                name: String::new(),
                means: outcomes.to_vec(),
                uncertainties: vec![doubt; 2],
            })
            .collect(),
    })
}

pub fn priority(view: &PageView<Planning>) -> Html {
    bind!(view, priority).percent(words::priority(), Span(0.0, 100.0, 1.0))
}

pub fn draw(view: &PageView<Planning>) -> Layout {
    let state = &view.state;
    let from_table = || {
        let (picker, table) = view.table_picker();
        vec![
            picker,
            group(
                "div",
                "buttons",
                vec![button(
                    "",
                    words::score_options(),
                    view.replace(
                        &table.title,
                        Planning::goals_of(&table.sheet.scenario_of_contenders()),
                    ),
                )],
            ),
        ]
    };
    let (result, doubt, further) = match &state.table {
        None => (
            results(view),
            bind!(view, doubt).slider(words::doubt(), Span(0.0, 1.0, 0.01)),
            view.fold(words::the_actions(), || editor::courses(view)),
        ),
        Some(table) => {
            let global = bind!(view, global_cues);
            let tag_of = |(cue, own): (usize, &crate::model::table::Cue)| {
                let is_global = global.part(global.value.contains(&cue), move |cues, is_global| {
                    if is_global {
                        cues.push(cue)
                    } else {
                        cues.retain(|other| *other != cue)
                    }
                });
                is_global.choice(&own.name, &words::IS_GLOBAL)
            };
            (
                tables::two_scores(view, table),
                Html::default(),
                group(
                    "div",
                    "fields",
                    table.cues.iter().enumerate().map(tag_of).collect(),
                ),
            )
        }
    };
    Layout {
        question: words::actions_question().to_owned(),
        situation: match state.table {
            None => words::actions_story(),
            Some(_) => words::table_story(),
        }
        .to_owned(),
        suggestion: words::actions_suggestion(),
        result: result.unwrap_or_else(|error| refused(&error)),
        controls: vec![priority(view), doubt],
        more_controls: vec![further, view.fold(words::options_from_table(), from_table)],
        working: vec![prose("", words::actions_working())],
        ..Layout::default()
    }
}

fn results(view: &PageView<Planning>) -> Result<Vec<Html>, Invalid> {
    let (state, courses) = (&view.state, &view.state.courses);
    let at = |priority: f64, doubt: f64| {
        scores(
            priority,
            courses
                .iter()
                .map(|course| (course.outcomes, if course.is_risky { doubt } else { SAFE })),
        )
    };
    let now = at(state.priority, state.doubt)?;
    let regions = view.remembered(to_json(courses), || {
        let mut regions = vec![Vec::new(); courses.len()];
        for point in (0..CELLS * CELLS)
            .map(|cell| [cell % CELLS, cell / CELLS].map(|step| (step as f64 + 0.5) / CELLS as f64))
        {
            at(point[0], point[1])
                .into_iter()
                .for_each(|scores| regions[scores.best].push((point[0], point[1])));
        }
        regions
    });
    let mut plot = view.plot(
        words::plane_title(),
        Axis::new(words::priority_axis(), 0.0, 1.0).shares(),
        Axis::new(words::doubt_axis(), 0.0, 1.0),
    );
    plot.tall();
    for (series, region) in regions.iter().enumerate() {
        plot.tiles(
            Pen::of_series("", series),
            1.0 / CELLS as f64,
            region.iter().copied(),
        );
    }
    for (series, region) in regions
        .iter()
        .enumerate()
        .filter(|(_, region)| !region.is_empty())
    {
        let (across, up): (Vec<f64>, Vec<f64>) = region.iter().copied().unzip();
        plot.label(
            Pen::of_series("", series).with(Style::Strong),
            (mean(&across), mean(&up)),
            &courses[series].name,
        );
    }
    plot.dots(Pen::new("", Colour::Grey), [(state.priority, state.doubt)]);
    if !view.is_locked() {
        plot.knob(
            Colour::Grey,
            (state.priority, state.doubt),
            view.bind((0.0, 0.0), |state, point| {
                (state.priority, state.doubt) = point
            })
            .adjuster("position"),
        );
    }
    let areas = courses.iter().zip(regions.iter()).map(|(course, region)| {
        row![
            course.name.as_str(),
            Datum::Share(region.len() as f64 / (CELLS * CELLS) as f64, 0)
        ]
    });
    let rows = courses
        .iter()
        .zip(&now.expected_utilities)
        .map(|(course, &utility)| {
            row![
                course.name.as_str(),
                course.outcomes[0],
                course.outcomes[1],
                Datum::Fixed(utility, 2)
            ]
        });
    let shown = |utility: f64| view.numbers.decimals(utility, 2);
    let leaders = shared::leaders(&now.expected_utilities, shown);
    let best: Vec<&str> = leaders
        .iter()
        .map(|&index| courses[index].name.as_str())
        .collect();
    Ok(vec![
        view.finding(&words::actions_finding(
            &best,
            &shown(now.expected_utilities[now.best]),
        )),
        view.figure(
            words::plane(),
            plot.finish_with(&words::area_columns(), areas.collect()),
        ),
        view.more_results(vec![view.table(
            words::the_actions(),
            &words::action_columns(),
            rows.collect(),
        )]),
    ])
}
