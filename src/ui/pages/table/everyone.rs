//! The advice for each person's weights.

use crate::ui::kit::{PageContext, refused};
use crate::ui::pages::table::analysis::Analysis;
use std::rc::Rc;
use yew::Html;

/// In the order of their names. They are worked out one after another, and until then the error is what to show.
pub fn everyone(context: &PageContext, analysis: &Analysis) -> Result<Vec<Analysis>, Html> {
    let analyse = |(_, other): (&str, Option<usize>)| {
        let mut sheet = (*analysis.sheet).clone();
        other.into_iter().for_each(|other| sheet.switch_to(other));
        let table = sheet
            .table()
            .map_err(|refusal| Html::from_iter(refused(&refusal)))?;
        let theirs = Analysis::without_bayesian(Rc::new(sheet), table);
        let (waiting, advice) = context.awaited(theirs.job());
        advice
            .map(|advice| theirs.with_bayesian(advice))
            .ok_or(waiting)
    };
    analysis.sheet.people().into_iter().map(analyse).collect()
}
