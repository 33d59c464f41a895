//! The first page of the record, which must be enough for someone who reads no further.

use crate::api::{ScenarioRequest, SmallestChanges, call};
use crate::model::numeric::falling_order;
use crate::sheet::Sheet;
use crate::ui::controls::{Colour, group, panel, percent_of_width, tag};
use crate::ui::kit::{JobRequest, PageContext};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::everyone::everyone;
use crate::ui::pages::table::kept::kept;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::view::results::Results;
use crate::ui::pages::table::words::{preferences, record as words, what_if};
use std::rc::Rc;
use yew::prelude::*;

/// So many of each fit on one sheet of paper together.
const OPTIONS: usize = 8;
const CUES: usize = 7;
const CHANGES: usize = 3;

/// `stored` is the page's own sheet, which `analysis` may have put the group's weights into.
pub(super) fn view(
    context: &PageContext,
    stored: &Rc<Sheet>,
    analysis: &Analysis,
    next: NextStep,
    shown: super::Shown,
) -> Vec<Html> {
    let choice = vec![
        tag("p", "finding", &words::choice(analysis, next)),
        tag("p", "", &words::grounds(analysis, next)),
    ];
    let remarks = panel(
        "remarks",
        analysis
            .sheet
            .remarks
            .lines()
            .map(|line| tag("p", "", line))
            .collect(),
    );
    if analysis.open_direction.is_some() {
        return vec![group("section", "", choice), remarks];
    }
    let mut order = analysis.ranking();
    order.truncate(OPTIONS.max(analysis.table.choose() + 1));
    let more = analysis.option_count() - order.len();
    let standing = vec![
        Results::new(analysis).list(&order, shown.scores),
        tag(
            "p",
            "muted",
            &words::standing_help(analysis, shown.scores, more),
        ),
    ];
    let dissent = (shown.assumptions && !stored.others.is_empty()).then(|| {
        everyone(context, stored).map_or_else(
            |waiting| waiting,
            |people| tag("p", "", &preferences::dissent(analysis, &people)),
        )
    });
    vec![
        group("section", "", choice),
        remarks,
        super::section(words::standing(), standing),
        shown
            .scores
            .then(|| wins_and_losses(analysis))
            .flatten()
            .unwrap_or_default(),
        super::section(words::dissent(), Vec::from_iter(dissent)),
        super::section(
            words::could_change(),
            could_change(
                context,
                stored,
                analysis,
                shown.what_if && *stored == analysis.sheet,
            ),
        ),
    ]
}

/// The cues and totals on which the choice and the runner-up differ most. Of several chosen, it is the weakest.
fn wins_and_losses(analysis: &Analysis) -> Option<Html> {
    let bayesian = analysis.bayesian.as_ref()?;
    let rival = bayesian.lead?.runner_up;
    let chosen = bayesian.leaders.iter().filter(|&&leader| leader != rival);
    let leader = *chosen.min_by(|&&a, &&b| analysis.score(a).total_cmp(&analysis.score(b)))?;
    let leads = analysis.leads(leader, rival);
    let mut largest = falling_order(&Vec::from_iter(leads.iter().map(|lead: &f64| lead.abs())));
    let longest = leads[largest[0]].abs();
    largest.retain(|&cue| leads[cue].abs() > 1e-9 * longest);
    let rest = largest.split_off(CUES.min(largest.len()));
    let rate = analysis
        .money_cue()
        .map_or(1.0, |cue| analysis.amount_worth(cue, 1.0));
    let row = |name: &str, values: &str, lead: f64| {
        let length = 0.5 * (lead.abs() / longest).min(1.0);
        let (start, option) = if lead > 0.0 {
            (0.5, leader)
        } else {
            (0.5 - length, rival)
        };
        html! {
            <li>
                <span>{ tag("bdi", "", name) }{ " " }{ tag("span", "muted", values) }</span>
                <svg class={Colour::of_series(option).class()} aria-hidden="true">
                    <rect x={percent_of_width(start)} width={percent_of_width(length)} y="20%" height="60%" rx="2" />
                    <line class="zero" x1="50%" x2="50%" y2="100%" />
                </svg>
                { tag("span", "", &words::lead(analysis, lead * rate)) }
            </li>
        }
    };
    let shown = falling_order(&leads)
        .into_iter()
        .filter(|cue| largest.contains(cue));
    let mut rows = Vec::from_iter(shown.map(|cue| {
        row(
            analysis.weight_name(cue),
            &words::against(analysis, cue, [leader, rival]),
            leads[cue],
        )
    }));
    rows.extend((!rest.is_empty()).then(|| {
        row(
            &words::other_criteria(rest.len()),
            "",
            rest.iter().map(|&cue| leads[cue]).sum(),
        )
    }));
    let heading = words::wins_and_losses(analysis.option_name(leader), analysis.option_name(rival));
    (!rows.is_empty()).then(|| super::section(&heading, vec![group("ul", "leads", rows)]))
}

fn could_change(
    context: &PageContext,
    stored: &Rc<Sheet>,
    analysis: &Analysis,
    with_changes: bool,
) -> Vec<Html> {
    if !with_changes {
        return vec![tag("p", "", &words::still_open(analysis))];
    }
    let job = kept(context, stored, ["smallest", ""], || {
        let scenario = analysis.sheet.scenario_for_advice();
        JobRequest::new(call::FindSmallestChanges, &ScenarioRequest { scenario })
    });
    let (waiting, found): (_, Option<Rc<SmallestChanges>>) = context.awaited((*job).clone());
    let changes = found.iter().flat_map(|found| &found.changes).take(CHANGES);
    let lines = [words::still_open(analysis)]
        .into_iter()
        .chain(changes.map(|change| what_if::decisive(analysis, change)));
    vec![
        group("ul", "", lines.map(|line| tag("li", "", &line)).collect()),
        waiting,
    ]
}
