//! "Why?": a strategy's arithmetic, or the steps that it took.

use crate::model::numeric::falling_order;
use crate::model::strategy::{Strategy, Verdict, Weights};
use crate::ui::controls::{data_table, group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::sentences;
use crate::ui::language;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{self as page_words, working as words};
use yew::prelude::*;

const OPTIONS_SHOWN: usize = 6;
const STEPS_SHOWN: usize = 40;

pub fn view(view: &TableView, strategy: Strategy, verdict: &Verdict) -> Html {
    let (analysis, model) = (view.analysis, view.analysis.model(strategy));
    let mut parts = vec![
        prose("", words::idea(strategy)),
        prose("muted", &words::method(strategy, &model)),
    ];
    parts.extend(if verdict.scores.is_empty() {
        steps(analysis, strategy, verdict)
    } else {
        sums(analysis, strategy, verdict)
    });
    parts.extend([
        tag(
            "p",
            "",
            &sentences![
                words::conclusion(analysis, strategy, verdict),
                words::cells_needed(analysis, verdict)
            ],
        ),
        tag(
            "p",
            "muted",
            &language::sentences(words::caveats(analysis, strategy, verdict)),
        ),
    ]);
    group("div", "working", parts)
}

fn sums(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> Vec<Html> {
    let (numbers, count) = (analysis.numbers(), analysis.option_count());
    // The winner comes first, since the last columns may have to be scrolled to.
    let mut options = falling_order(&verdict.scores);
    options.retain(|&option| analysis.out_by(option).is_none());
    options.truncate(OPTIONS_SHOWN);
    let is_whole = verdict
        .scores
        .iter()
        .chain(verdict.utilities.iter().flatten())
        .all(|figure| figure.fract() == 0.0);
    let decimals = if is_whole { 0 } else { 2 };
    let mut rows: Vec<Vec<Html>> = Vec::new();
    for cue in 0..analysis.cue_count() {
        let weight = if analysis.model(strategy).weights == Weights::Cue {
            format!("{}\u{a0}×\u{a0}", numbers.rounded(verdict.weights[cue]))
        } else {
            String::new()
        };
        let name = vec![
            tag("bdi", "", analysis.cue_name(cue)),
            tag(
                "span",
                "facts",
                &words::yardstick(analysis, strategy, verdict, cue),
            ),
        ];
        let terms = options.iter().map(|&option| {
            format!(
                "{weight}{}",
                numbers.decimals(verdict.utilities[option][cue], decimals)
            )
            .into()
        });
        rows.push([Html::from_iter(name)].into_iter().chain(terms).collect());
    }
    let totals = options.iter().map(|&option| {
        tag(
            "strong",
            "",
            &numbers.decimals(verdict.scores[option], decimals),
        )
    });
    rows.push(
        [tag("strong", "", words::total())]
            .into_iter()
            .chain(totals)
            .collect(),
    );
    let columns: Vec<&str> = [page_words::cue()]
        .into_iter()
        .chain(options.iter().map(|&option| analysis.option_name(option)))
        .collect();
    let remark = if count > OPTIONS_SHOWN {
        words::only_top(OPTIONS_SHOWN)
    } else {
        String::new()
    };
    vec![
        data_table(words::arithmetic(), &columns, rows),
        tag("p", "muted", &remark),
    ]
}

fn steps(analysis: &Analysis, strategy: Strategy, verdict: &Verdict) -> Vec<Html> {
    let shown = verdict.steps.len().min(STEPS_SHOWN);
    let items =
        (0..shown).map(|index| tag("li", "", &words::step(analysis, strategy, verdict, index)));
    let more = (shown < verdict.steps.len()).then(|| {
        tag(
            "p",
            "muted",
            &words::more_steps(verdict.steps.len() - shown),
        )
    });
    vec![group("ol", "", items.collect()), more.unwrap_or_default()]
}
