//! The chances under each what-if, beside those of the table as it is.

use super::ToolContext;
use super::draft::Draft;
use crate::api::{ChangesRequest, TriedChanges, call};
use crate::model::advice::{Curve, likeliest};
use crate::model::numeric::{falling_order, highest};
use crate::sheet::{Sheet, WhatIf, WhatIfChange};
use crate::spreadsheet::Datum;
use crate::ui::controls::{bar, button, data_table, group, labelled_button, option_dot, tag};
use crate::ui::format::percent;
use crate::ui::kit::JobRequest;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::kept::kept;
use crate::ui::pages::table::tools::differences::differences;
use crate::ui::pages::table::words::{self as page_words, grid, settings, tools, what_if as words};
use yew::prelude::*;

/// Of more options, those with the highest chance under any what-if are shown.
const OPTIONS_SHOWN: usize = 10;
const DIFFERENCES_SHOWN: usize = 30;

/// An option under one what-if.
#[derive(Clone)]
struct Standing {
    chance: f64,
    text: String,
    leads: bool,
    /// What the table's first total comes to.
    sum: Option<f64>,
}

struct Outcome {
    name: String,
    /// For each of the table's options, unless it is still being worked out.
    standings: Option<Vec<Standing>>,
}

fn standings(tried: &TriedChanges) -> Vec<Standing> {
    let standing = |(option, &chance): (usize, &f64)| Standing {
        chance,
        text: if tried.out.contains(&option) {
            grid::out_label().to_owned()
        } else {
            percent(chance, false)
        },
        leads: tried.leaders.contains(&option),
        sum: tried
            .sums
            .get(option)
            .and_then(|sums| sums.first().copied()),
    };
    tried.posterior.iter().enumerate().map(standing).collect()
}

pub fn view(tool: &ToolContext, draft: &Draft, curve: Option<&Curve>) -> Vec<Html> {
    let (analysis, sheet) = (tool.analysis, &tool.analysis.sheet);
    let now = analysis.latest_whole();
    let as_it_is = now.bayesian.as_ref().map(|found| {
        let standing = |(option, &chance): (usize, &f64)| Standing {
            chance,
            text: now.chance(option).unwrap_or_default(),
            leads: found.leaders.contains(&option),
            sum: now.heuristics.scores.sums[option].first().copied(),
        };
        found.posterior.iter().enumerate().map(standing).collect()
    });
    let mut outcomes = vec![Outcome {
        name: words::as_it_is().to_owned(),
        standings: as_it_is,
    }];
    let mut waits = Vec::new();
    for (index, what_if) in sheet.what_ifs.iter().enumerate() {
        let version = what_if.version.as_deref().unwrap_or(sheet);
        let standings = tried(
            tool,
            &index.to_string(),
            version,
            &what_if.changes,
            &mut waits,
        );
        outcomes.push(Outcome {
            name: words::name(analysis, what_if),
            standings,
        });
    }
    if let Some(change) = draft.change(analysis) {
        let on_curve = curve.and_then(|curve| {
            let chances = &curve.posteriors[draft.place_on(curve)?];
            let leaders = likeliest(chances, analysis.table.choose());
            TriedChanges::new(sheet, &[change], |_| (chances.clone(), leaders)).ok()
        });
        let standings = match on_curve {
            Some(tried) => Some(standings(&tried)),
            None => tried(tool, "draft", sheet, &[change], &mut waits),
        };
        outcomes.push(Outcome {
            name: words::not_saved(analysis, change),
            standings,
        });
    }
    let date = tool.context.page.host.clone();
    let pin = tool
        .actions
        .edit(move |sheet| sheet.pin(&words::pinned_on(date.local_time(date.storage().now()))));
    let kept = sheet
        .what_ifs
        .iter()
        .enumerate()
        .map(|(index, what_if)| controls(tool, index, what_if));
    vec![
        group(
            "div",
            "line",
            vec![
                tag("h3", "", words::side_by_side()),
                button("quiet", words::pin(), pin),
            ],
        ),
        // Above the table, whose height a typed amount changes just as a button is pressed.
        draft.controls(tool, curve),
        table(tool, &outcomes),
        tag("p", "muted", &words::figures(analysis)),
        group("ul", "rows what-ifs", kept.collect()),
        Html::from_iter(waits),
    ]
}

/// The standings of the table's options in a version of it, once these changes are made.
fn tried(
    tool: &ToolContext,
    name: &str,
    version: &Sheet,
    changes: &[WhatIfChange],
    waits: &mut Vec<Html>,
) -> Option<Vec<Standing>> {
    let job = tool.job([name, &format!("{changes:?}")], || {
        let (scenario, changes) = (version.scenario_for_advice(), changes.to_vec());
        JobRequest::new(call::TryChanges, &ChangesRequest { scenario, changes })
    });
    let (waiting, tried) = tool.context.awaited(job);
    waits.push(waiting);
    let mut all = standings(&*tried?);
    let first_total = |sheet: &Sheet| sheet.totals.first().map(|total| total.name.clone());
    if first_total(version) != first_total(&tool.analysis.sheet) {
        all.iter_mut().for_each(|own| own.sum = None);
    }
    let absent = || Standing {
        chance: 0.0,
        text: tools::absent().to_owned(),
        leads: false,
        sum: None,
    };
    let own = |(option, name): (usize, &str)| {
        let in_place = version.options.get(option).map(|own| own.name.as_str());
        let is_renamed = |earlier: &str| {
            version.options.len() == tool.analysis.option_count()
                && tool.analysis.sheet.option_names().all(|own| own != earlier)
        };
        let place = (in_place == Some(name))
            .then_some(option)
            .or_else(|| version.option_names().position(|own| own == name))
            .or_else(|| in_place.is_some_and(is_renamed).then_some(option));
        let mut standing = place.map_or_else(absent, |place| all[place].clone());
        if changes.contains(&WhatIfChange::Drop { option }) && standing.chance == 0.0 {
            standing.text = words::dropped().to_owned();
        }
        standing
    };
    Some(
        tool.analysis
            .sheet
            .option_names()
            .enumerate()
            .map(own)
            .collect(),
    )
}

fn table(tool: &ToolContext, outcomes: &[Outcome]) -> Html {
    let analysis = tool.analysis;
    let of = |option: usize| {
        outcomes
            .iter()
            .map(move |outcome| outcome.standings.as_ref().map(|all| &all[option]))
    };
    let peak = |option: usize| highest(&Vec::from_iter(of(option).flatten().map(|own| own.chance)));
    let likeliest = falling_order(&Vec::from_iter((0..analysis.option_count()).map(peak)));
    let shown = || {
        (0..likeliest.len()).filter(|option| {
            likeliest
                .iter()
                .take(OPTIONS_SHOWN)
                .any(|own| own == option)
        })
    };
    let drawn = |option: usize| {
        let cell = |standing: Option<&Standing>| match standing {
            Some(own) => {
                let chance = vec![
                    bar(option, own.chance),
                    tag(if own.leads { "strong" } else { "span" }, "", &own.text),
                ];
                let sum = own
                    .sum
                    .filter(|_| !analysis.sheet.totals.is_empty())
                    .map(|sum| analysis.total_with_unit(0, analysis.numbers().rounded(sum)));
                Html::from_iter([
                    group("span", "chance", chance),
                    tag("span", "facts", &sum.unwrap_or_default()),
                ])
            }
            None => "…".into(),
        };
        let name = Html::from_iter([
            option_dot(option),
            tag("bdi", "", analysis.option_name(option)),
        ]);
        [name].into_iter().chain(of(option).map(cell)).collect()
    };
    let exported = |option: usize| {
        let datum = |own: Option<&Standing>| {
            own.map_or("".into(), |own| Datum::Worded(own.chance, own.text.clone()))
        };
        [analysis.option_name(option).into()]
            .into_iter()
            .chain(of(option).map(datum))
            .collect()
    };
    let columns = Vec::from_iter(
        [page_words::option()]
            .into_iter()
            .chain(outcomes.iter().map(|outcome| &*outcome.name)),
    );
    tool.context.offer_table(
        words::side_by_side(),
        &columns,
        shown().map(exported).collect(),
    );
    group(
        "div",
        "outcomes",
        vec![data_table(
            words::side_by_side(),
            &columns,
            shown().map(drawn).collect(),
        )],
    )
}

fn controls(tool: &ToolContext, index: usize, what_if: &WhatIf) -> Html {
    let (analysis, context) = (tool.analysis, tool.context);
    let name = words::name(analysis, what_if);
    let rename = tool.actions.bind(name.clone(), move |sheet, name| {
        sheet.what_ifs[index].name = name
    });
    let action = |text: &str, onclick| {
        labelled_button("quiet", text, &settings::about(text, &name), Some(onclick))
    };
    let before = words::before(&name);
    // A group's weights follow from its people's, and a lesson's covered values must not be had by guessing them.
    let sets_a_weight =
        (what_if.changes.iter()).any(|change| matches!(change, WhatIfChange::Weight { .. }));
    let may_adopt = !(tool.is_fixed || analysis.sheet.is_for_group && sets_a_weight);
    let adopt = may_adopt.then(|| {
        action(
            words::adopt(),
            tool.actions
                .edit(move |sheet| sheet.adopt_what_if(index, &before)),
        )
    });
    let buttons = vec![
        adopt.unwrap_or_default(),
        action(
            grid::remove(),
            tool.actions
                .edit(move |sheet| drop(sheet.what_ifs.remove(index))),
        ),
    ];
    let details = match &what_if.version {
        // A lone change is its own name.
        None if what_if.name.is_empty() && what_if.changes.len() == 1 => tag("p", "facts", ""),
        None => tag("p", "facts", &words::changes(analysis, &what_if.changes)),
        Some(version) => {
            let (opener, is_open) =
                context.opener("link", words::differences(), &index.to_string());
            let rows = is_open.then(|| {
                kept(
                    context,
                    &analysis.sheet,
                    [&format!("differences {index}"), ""],
                    || {
                        let then = Analysis::of_sheet(Sheet::clone(version));
                        then.map(|then| differences(&then, analysis))
                            .unwrap_or_default()
                    },
                )
            });
            let table = rows.map(|rows| {
                context.table(
                    tools::changes(),
                    &tools::change_columns(),
                    rows.iter().take(DIFFERENCES_SHOWN).cloned().collect(),
                )
            });
            group(
                "div",
                "differences",
                vec![opener, table.unwrap_or_default()],
            )
        }
    };
    group(
        "li",
        "",
        vec![
            rename.text_about(settings::name(), &words::name_of(index + 1)),
            group("div", "buttons", buttons),
            details,
        ],
    )
}
