//! The appendix of the record: all the facts, and how they were weighed.

use super::{Shown, section};
use crate::model::table::Subtotals;
use crate::sheet::Sheet;
use crate::ui::controls::{data_table, group, tag};
use crate::ui::language;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{
    exports, grid, preferences, record as words, settings, totals,
};
use yew::prelude::*;

/// This many options stand side by side, as fit across a sheet of paper.
const OPTIONS_ACROSS: usize = 4;
/// The facts are given for about this many cells, of the likeliest options.
const CELLS_IN_FULL: usize = 600;
/// A longer list is cut short, and says so.
const LINES: usize = 60;

pub(super) fn view(analysis: &Analysis, shown: Shown) -> Vec<Html> {
    let (sheet, is_decided) = (&analysis.sheet, analysis.open_direction.is_none());
    let order = if is_decided {
        analysis.ranking()
    } else {
        (0..analysis.option_count()).collect()
    };
    let with_scores = shown.scores && is_decided;
    // In a table that began blank, nothing was found out in any order that matters.
    let came_with_values =
        (sheet.cells()).any(|(_, _, cell)| cell.entry.value().is_some() && cell.found.is_none());
    let findings = sheet
        .findings()
        .into_iter()
        .filter(|_| came_with_values || sheet.has_hidden_values());
    let out = (0..analysis.option_count()).filter_map(|option| words::out(analysis, option));
    let at_risk = order
        .iter()
        .filter(|_| is_decided)
        .filter_map(|&option| words::may_be_out(analysis, option));
    let mut sections = vec![
        tag("h2", "", words::appendix()),
        section(words::facts(), facts(analysis, &order, with_scores)),
        listed(words::limits(), "ul", out.chain(at_risk).collect()),
        listed(
            words::found(),
            "ol",
            findings
                .map(|finding| words::finding(analysis, &finding))
                .collect(),
        ),
        listed(words::notes_and_sources(), "ul", words::notes(analysis)),
    ];
    if shown.assumptions {
        sections.extend([
            section(words::weighing(), weighing(analysis)),
            listed(
                words::assumptions(),
                "ul",
                words::general_assumptions(analysis),
            ),
        ]);
    }
    sections
}

fn list(name: &'static str, lines: Vec<String>) -> Option<Html> {
    let more = (lines.len() > LINES).then(|| words::more(lines.len() - LINES));
    let items = lines
        .iter()
        .take(LINES)
        .chain(&more)
        .map(|line| tag("li", "", line));
    (!lines.is_empty()).then(|| group(name, "", items.collect()))
}

fn listed(heading: &str, name: &'static str, lines: Vec<String>) -> Html {
    section(heading, Vec::from_iter(list(name, lines)))
}

/// The cues go down the side, so that any number of them fits.
fn facts(analysis: &Analysis, order: &[usize], with_scores: bool) -> Vec<Html> {
    let band = |options: &[usize]| {
        let parts: Vec<Vec<f64>> = options
            .iter()
            .map(|&option| analysis.parts(option))
            .collect();
        let row = |cue: usize| {
            let cell = |(&option, parts): (&usize, &Vec<f64>)| {
                let counts = with_scores
                    && analysis.table.cues()[cue].counts()
                    && analysis.out_by(option).is_none();
                let part = counts.then(|| {
                    tag(
                        "span",
                        "muted",
                        &format!(" ({})", analysis.points(parts[cue])),
                    )
                });
                Html::from_iter(
                    [words::value(analysis, option, cue).into()]
                        .into_iter()
                        .chain(part),
                )
            };
            [analysis.cue_name(cue).into()]
                .into_iter()
                .chain(options.iter().zip(&parts).map(cell))
                .collect()
        };
        let derived = |name: &str, text: &dyn Fn(usize) -> String| -> Vec<Html> {
            [tag("strong", "", name)]
                .into_iter()
                .chain(options.iter().map(|&option| text(option).into()))
                .collect()
        };
        let scored = |name: &str, score: &dyn Fn(usize) -> f64| {
            derived(name, &|option| {
                analysis.out_by(option).map_or_else(
                    || analysis.points(score(option)),
                    |_| grid::out_label().to_owned(),
                )
            })
        };
        let subtotal = |group: &Subtotals| {
            scored(&group.name, &|option| {
                analysis.subtotal(&group.cues, option)
            })
        };
        let mut rows = Vec::from_iter((0..analysis.cue_count()).map(row));
        for (index, total) in analysis.sheet.totals.iter().enumerate() {
            rows.push(derived(&total.name, &|option| {
                totals::sum(analysis, index, option, true)
            }));
        }
        if with_scores {
            rows.extend(analysis.heuristics.scores.groups.iter().map(subtotal));
            rows.push(scored(grid::score(), &|option| analysis.score(option)));
        }
        let names: Vec<&str> = options
            .iter()
            .map(|&option| analysis.option_name(option))
            .collect();
        let columns: Vec<&str> = [words::criterion()]
            .into_iter()
            .chain(names.iter().copied())
            .collect();
        data_table(&language::commas(&names), &columns, rows)
    };
    let shown = order
        .len()
        .min((CELLS_IN_FULL / analysis.cue_count()).max(OPTIONS_ACROSS));
    let mut parts: Vec<Html> = order[..shown].chunks(OPTIONS_ACROSS).map(band).collect();
    parts.extend(with_scores.then(|| tag("p", "muted", words::facts_help())));
    parts.extend((order.len() > shown).then(|| tag("p", "", &words::more(order.len() - shown))));
    parts
}

fn weighing(analysis: &Analysis) -> Vec<Html> {
    let sheet = &analysis.sheet;
    let row = |cue: usize| {
        let has_unknowns = sheet.column(cue).any(|entry| entry.value().is_none());
        let texts = [
            analysis.cue_name(cue).to_owned(),
            exports::clauses(&grid::cue_facts(analysis, cue).all()),
            preferences::trade_in_short(analysis, cue).unwrap_or_default(),
            if has_unknowns {
                settings::prior(analysis, cue)
            } else {
                String::new()
            },
        ];
        texts.map(|text| tag("span", "words", &text)).into()
    };
    let answers_of = |person: &Sheet| {
        let answers = person
            .answers()
            .into_iter()
            .filter(|answer| answer.is_in_force);
        Vec::from_iter(
            answers
                .map(|answer| words::said(&person.person, &preferences::answer(analysis, &answer))),
        )
    };
    let answers = list(
        "ul",
        sheet.each_person().iter().flat_map(answers_of).collect(),
    );
    let source = match (
        sheet.is_for_group,
        sheet.has_open_weights,
        answers.is_some(),
    ) {
        (true, ..) => preferences::group_help(),
        (_, true, true) => words::from_answers(),
        (_, true, false) => words::no_answers(),
        (_, false, _) => "",
    };
    let sums = (0..sheet.totals.len()).map(|total| totals::in_full(analysis, total));
    vec![
        data_table(
            words::weighing(),
            &words::weighing_columns(),
            (0..analysis.cue_count()).map(row).collect(),
        ),
        list(
            "ul",
            sums.chain(sheet.rates.iter().map(|rate| words::rate(analysis, rate)))
                .collect(),
        )
        .unwrap_or_default(),
        tag("p", "", source),
        answers.unwrap_or_default(),
    ]
}
