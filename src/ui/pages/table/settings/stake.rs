//! Once costs are set, one question puts them on the scale of the worths.

use crate::model::numeric::round_step;
use crate::model::table::PriorOrigin;
use crate::sheet::Payment;
use crate::ui::controls::{group, tag};
use crate::ui::format::round;
use crate::ui::kit::NumberField;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::settings as words;
use yew::prelude::*;

pub fn view(view: &TableView) -> Option<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    if sheet.stake.is_none()
        && (sheet.has_open_weights || sheet.cues.iter().all(|cue| cue.cost.is_none()))
    {
        return None;
    }
    let has_a_scale = |&&index: &&usize| {
        let cue = &analysis.table.cues()[index];
        cue.weight > 0.0
            && cue.sd > 0.0
            && (cue.origin != PriorOrigin::Derived
                || !analysis.table.known_values(index).is_empty())
    };
    let step_of = |index: usize| {
        let cue = &analysis.table.cues()[index];
        if sheet.cues[index].labels().is_some() || cue.sd == 0.5 {
            1.0
        } else {
            round_step(cue.sd)
        }
    };
    // An answer keeps its question. A stake that came without one is put as a question about the heaviest cue.
    let (index, step, amount) = match sheet.payment() {
        Some((index, Payment { step, amount })) => (index, step, Some(amount)),
        None => {
            let index = *analysis
                .heuristics
                .strategies
                .wadd
                .cue_order
                .iter()
                .find(has_a_scale)?;
            let (cue, step) = (&analysis.table.cues()[index], step_of(index));
            (
                index,
                step,
                sheet.stake.map(|stake| round(stake * cue.worth_of(step))),
            )
        }
    };
    let question = words::stake_question(analysis, index, step);
    let answer = view.actions.bind(amount, move |sheet, amount| {
        sheet.set_payment(index, amount.map(|amount| Payment { step, amount }))
    });
    let field = answer.number(NumberField::amount(&question));
    Some(group(
        "div",
        "",
        vec![field, tag("p", "muted", words::stake_help())],
    ))
}
