//! "Why this?": the reason in words, the gains behind it, and the cells that the rules of thumb point to.

use crate::model::advice::{BayesianAdvice, Stop};
use crate::model::numeric::falling_order;
use crate::ui::controls::{data_table, group, tag};
use crate::ui::glossary::prose;
use crate::ui::pages::table::parts::Panel;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{advice as words, cell, step, why};
use yew::prelude::*;

const GAINS_SHOWN: usize = 6;

pub fn view(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let [reason, support] = match (NextStep::of(analysis), &analysis.bayesian) {
        (Some(step), Some(bayesian)) => why::reason(analysis, bayesian, step),
        _ => Default::default(),
    };
    let rest = NextStep::of(analysis).map(|next| step::further_reasons(analysis, next));
    vec![
        group(
            "div",
            "stack",
            vec![
                tag("p", "in-words", &reason),
                tag("p", "", &support),
                tag("p", "", &rest.unwrap_or_default()),
            ],
        ),
        group(
            "div",
            "buttons",
            vec![view.disclosure("link", why::show_numbers(), Panel::Gains)],
        ),
        if view.screen.is_open(Panel::Gains) {
            figures(view)
        } else {
            Html::default()
        },
    ]
}

fn figures(view: &TableView) -> Html {
    let analysis = view.analysis;
    let mut method = vec![
        tag("h2", "", words::bayesian_heading()),
        prose("muted", words::bayesian_method()),
    ];
    method.extend(
        analysis
            .sheet
            .has_open_weights
            .then(|| tag("p", "muted", words::question_method())),
    );
    if let Some(bayesian) = analysis
        .bayesian
        .as_ref()
        .filter(|bayesian| bayesian.stop != Some(Stop::Complete) && !bayesian.cells.is_empty())
    {
        method.push(gains_table(view, bayesian));
        if bayesian.stop != Some(Stop::Settled) {
            method.push(tag("p", "", &words::switch_chance(bayesian.switch_chance)));
        }
    }
    let (rules, next) = (
        &analysis.heuristics.rules,
        analysis
            .bayesian
            .as_ref()
            .and_then(|bayesian| bayesian.next),
    );
    let mut listed = Vec::new();
    for (name, cells) in words::rule_names().iter().zip([
        &rules.oi_acquire,
        &rules.cb_acquire,
        &rules.oi_restrict,
        &rules.cb_restrict,
    ]) {
        listed.push(tag("dt", "", name));
        listed.push(tag(
            "dd",
            "",
            &if cells.is_empty() {
                words::no_cell().to_owned()
            } else {
                words::cells(analysis, cells)
            },
        ));
    }
    let rules = vec![
        tag("h2", "", words::rules_heading()),
        prose("muted", words::rules_method()),
        next.map(|next| tag("p", "rules", &words::rules_beside(analysis, next)))
            .unwrap_or_default(),
        group("dl", "", listed),
    ];
    group(
        "div",
        "columns",
        vec![group("div", "stack", method), group("div", "stack", rules)],
    )
}

fn gains_table(view: &TableView, bayesian: &BayesianAdvice) -> Html {
    let (analysis, numbers) = (view.analysis, view.analysis.numbers());
    let pick = bayesian
        .next
        .or(bayesian.look_on)
        .map(|next| (next.option, next.cue));
    let rank = bayesian.cells.iter().map(|cell| {
        if pick == Some((cell.option, cell.cue)) {
            f64::MAX
        } else {
            cell.probability_gain_per_cost + 1e-3 * cell.information_gain_per_cost
        }
    });
    let order = falling_order(&rank.collect::<Vec<_>>());
    let rows = order.iter().take(GAINS_SHOWN).map(|&index| {
        let gains = &bayesian.cells[index];
        let figures = [
            (gains.probability_gain * 100.0, 1),
            (gains.information_gain, 3),
            (gains.worth_gain, 3),
        ]
        .map(|(value, decimals)| numbers.decimals(value, decimals));
        let cost = numbers.shown(analysis.sheet.cost(gains.option, gains.cue));
        [cell(analysis, gains.option, gains.cue)]
            .into_iter()
            .chain(figures)
            .chain([cost])
            .map(Html::from)
            .collect()
    });
    data_table(words::gains(), &words::gain_columns(), rows.collect())
}
