//! The advice for each person's weights, and for the mean of them all.

use super::analysis::Analysis;
use super::kept::kept;
use crate::model::invalid::Invalid;
use crate::sheet::Sheet;
use crate::ui::kit::{PageContext, refused};
use std::rc::Rc;
use yew::Html;

/// In the order of their names. They are worked out one after another, and until then the error is what to show.
pub fn everyone(context: &PageContext, sheet: &Rc<Sheet>) -> Result<Vec<Analysis>, Html> {
    let people = kept(context, sheet, ["everyone", ""], || {
        Vec::from_iter(sheet.each_person().into_iter().map(Analysis::of_sheet))
    });
    people
        .iter()
        .map(|person| advised(context, person))
        .collect()
}

/// The advice for the group, whoever's weights are in use.
pub fn together(context: &PageContext, analysis: &Analysis) -> Result<Analysis, Html> {
    if analysis.sheet.is_for_group || analysis.sheet.others.is_empty() {
        return Ok(analysis.clone());
    }
    let group = kept(context, &analysis.sheet, ["together", ""], || {
        let mut sheet = Sheet::clone(&analysis.sheet);
        sheet.switch_to_group();
        sheet.settle(&analysis.sheet)?;
        Analysis::of_sheet(sheet)
    });
    advised(context, &group)
}

fn advised(context: &PageContext, analysis: &Result<Analysis, Invalid>) -> Result<Analysis, Html> {
    let analysis = (analysis.as_ref()).map_err(|refusal| Html::from_iter(refused(refusal)))?;
    let (waiting, results): (_, Option<Rc<_>>) = context.awaited(analysis.job());
    (results.map(|results| analysis.clone().with_results(&results))).ok_or(waiting)
}
