//! Picking options from the file of past cases.

use super::ToolContext;
use crate::api::{FindRequest, Found, FoundCase, call, title_of_file};
use crate::model::learning::{Learned, SampleSettings};
use crate::sheet::{Sheet, adopt};
use crate::ui::controls::{button, checkbox, group, tag};
use crate::ui::kit::CaseSource;
use crate::ui::messages::reading;
use crate::ui::pages::table::words::learning as words;
use crate::ui::state::Change;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Picks {
    search: String,
    cases: Vec<FoundCase>,
    /// What their values belong to.
    from: Option<(CaseSource, SampleSettings)>,
}

fn name_of(case: &FoundCase) -> String {
    (case.name.clone()).unwrap_or_else(|| reading::unnamed_case((case.row + 1).to_string()))
}

pub fn view(
    tool: &ToolContext,
    source: &CaseSource,
    sample: &SampleSettings,
    learned: &Rc<Learned>,
) -> Vec<Html> {
    let (context, picks, from) = (
        tool.context,
        tool.context.local::<Picks>(),
        Some((source.clone(), sample.clone())),
    );
    let picked = if picks.from == from {
        picks.cases.clone()
    } else {
        Vec::new()
    };
    let search = context.bind_local(picks.search.clone(), |picks: &mut Picks, search| {
        picks.search = search
    });
    let job = source.job(
        call::FindCases,
        &FindRequest {
            search: picks.search.clone(),
            sample: sample.clone(),
        },
    );
    let list = context.computed(job, |found: &Rc<Found>| {
        let is_found = |case: &&FoundCase| found.cases.iter().any(|other| other.row == case.row);
        let tick = |case: &FoundCase| {
            let mut cases: Vec<FoundCase> = picked
                .iter()
                .filter(|other| other.row != case.row)
                .cloned()
                .collect();
            let (was_picked, from) = (cases.len() < picked.len(), from.clone());
            cases.extend((!was_picked).then(|| case.clone()));
            checkbox(
                &name_of(case),
                was_picked,
                context.update(move |picks: &mut Picks, _| {
                    (picks.cases, picks.from) = (cases.clone(), from.clone())
                }),
            )
        };
        let ticks = picked
            .iter()
            .filter(|case| !is_found(case))
            .chain(&found.cases)
            .map(tick);
        vec![
            group("div", "ticks", ticks.collect()),
            tag("p", "muted", &words::found(found)),
        ]
    });
    let start = |with_values: bool| {
        let row = |case: &FoundCase| {
            case.values
                .iter()
                .map(|value| value.filter(|_| with_values))
                .collect()
        };
        let mut sheet = Sheet::try_from(learned.model.scenario(
            picked.iter().map(name_of).collect(),
            picked.iter().map(row).collect(),
        ))
        .ok()?;
        adopt::adopt(&mut sheet, learned);
        let (title, sheet) = (title_of_file(source.name()).to_owned(), Rc::new(sheet));
        sheet.table().is_ok().then(|| {
            context
                .page
                .on_change
                .reform(move |_| Change::Replace(title.clone(), sheet.clone()))
        })
    };
    vec![
        group("div", "fields", vec![search.optional_text(words::search())]),
        list,
        group(
            "div",
            "buttons",
            vec![
                button("primary", words::with_values(), start(true)),
                button("", words::without_values(), start(false)),
            ],
        ),
        tag("p", "muted", words::pick_help()),
    ]
}
