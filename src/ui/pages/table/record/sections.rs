//! The parts of the record, in their order. One that has nothing to say is left out.

use crate::model::numeric::falling_order;
use crate::model::table::Subtotals;
use crate::ui::controls::{data_table, group, tag};
use crate::ui::kit::PageContext;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::everyone::everyone;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::view::heading::cue_facts;
use crate::ui::pages::table::words::{
    self as page_words, advice, grid, preferences, record as words, settings, step, totals,
};
use yew::prelude::*;

/// This many options stand side by side, as fit across a sheet of paper.
const OPTIONS_ACROSS: usize = 4;
/// The facts are given for this many options, the likeliest first.
const OPTIONS_IN_FULL: usize = 20;
/// A longer list is cut short, and says so.
const LINES: usize = 60;

pub fn all(
    context: &PageContext,
    analysis: &Analysis,
    with_scores: bool,
    with_assumptions: bool,
) -> Vec<Html> {
    let Some(next) = NextStep::of(analysis) else {
        return vec![tag("p", "", crate::ui::words::WORKING)];
    };
    let is_decided = analysis.open_direction.is_none();
    let order = match analysis.bayesian.as_ref().filter(|_| is_decided) {
        Some(bayesian) => {
            // Options with no chance at all follow by their scores, and those that are out come last.
            let mut order = falling_order(
                &(0..analysis.option_count())
                    .map(|option| analysis.score(option))
                    .collect::<Vec<_>>(),
            );
            order.sort_by(|&a, &b| {
                bayesian.posterior[b]
                    .total_cmp(&bayesian.posterior[a])
                    .then(
                        analysis
                            .out_by(a)
                            .is_some()
                            .cmp(&analysis.out_by(b).is_some()),
                    )
            });
            order
        }
        None => (0..analysis.option_count()).collect(),
    };
    let with_scores = with_scores && is_decided;
    let choice = vec![
        tag("p", "finding", &words::choice(analysis, next)),
        words::beside_runner_up(analysis)
            .map(|text| tag("p", "", &text))
            .unwrap_or_default(),
        tag("p", "", &step::reason(analysis, next)),
    ];
    let mut sections = vec![
        section(words::CHOICE, choice),
        section(
            words::STANDING,
            if is_decided {
                standing(analysis, &order, with_scores)
            } else {
                Vec::new()
            },
        ),
        listed(
            words::OUT,
            "ul",
            (0..analysis.option_count())
                .filter_map(|option| words::out(analysis, option))
                .collect(),
        ),
        section(
            words::GROUPS,
            Vec::from_iter(with_scores.then(|| groups(analysis, &order)).flatten()),
        ),
        section(words::FACTS, facts(analysis, &order, with_scores)),
        listed(
            words::FOUND,
            "ol",
            analysis
                .sheet
                .findings()
                .iter()
                .map(|finding| words::finding(analysis, finding))
                .collect(),
        ),
        listed(words::UNKNOWN, "ul", words::unknowns(analysis)),
        listed(words::NOTES, "ul", words::notes(analysis)),
    ];
    if with_assumptions {
        sections.extend([
            section(words::WEIGHING, weighing(context, analysis)),
            section(words::ASSUMPTIONS, assumptions(analysis)),
        ]);
    }
    sections
}

fn section(heading: &str, parts: Vec<Html>) -> Html {
    match parts.is_empty() {
        true => Html::default(),
        false => group(
            "section",
            "",
            [tag("h3", "", heading)].into_iter().chain(parts).collect(),
        ),
    }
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

fn standing(analysis: &Analysis, order: &[usize], with_scores: bool) -> Vec<Html> {
    let still_in: Vec<usize> = order
        .iter()
        .copied()
        .filter(|&option| analysis.out_by(option).is_none())
        .collect();
    if still_in.is_empty() {
        return Vec::new();
    }
    let row = |&option: &usize| {
        let score = with_scores.then(|| analysis.points(analysis.score(option)));
        let texts = [
            Some(analysis.option_name(option).to_owned()),
            analysis.chance(option),
            score,
        ];
        let sums = (0..analysis.sheet.totals.len())
            .map(|total| totals::sum(analysis, total, option, true));
        (texts.into_iter().flatten().chain(sums))
            .map(Html::from)
            .collect()
    };
    let chances = advice::chances(analysis);
    let mut columns = vec![page_words::OPTION, &chances];
    columns.extend(with_scores.then_some(grid::SCORE));
    columns.extend(
        analysis
            .sheet
            .totals
            .iter()
            .map(|total| total.name.as_str()),
    );
    let table = data_table(
        words::STANDING,
        &columns,
        still_in.iter().take(LINES).map(row).collect(),
    );
    let more = (still_in.len() > LINES).then(|| tag("p", "", &words::more(still_in.len() - LINES)));
    let chances = analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.qualifies.as_ref());
    let at_risk = still_in.iter().take(LINES).filter_map(|&option| {
        let chance = Some(chances?[option]).filter(|chance| *chance < 0.995)?;
        Some(tag(
            "p",
            "",
            &words::may_be_out(analysis.option_name(option), chance, with_scores),
        ))
    });
    [table]
        .into_iter()
        .chain(more)
        .chain(at_risk)
        .chain([tag(
            "p",
            "muted",
            &words::standing_help(analysis, with_scores),
        )])
        .collect()
}

/// For the likeliest options.
fn groups(analysis: &Analysis, order: &[usize]) -> Option<Html> {
    let (groups, options) = (
        &analysis.heuristics.scores.groups,
        &order[..order.len().min(OPTIONS_ACROSS)],
    );
    let row = |group: &Subtotals| {
        let scores = options
            .iter()
            .map(|&option| analysis.points(analysis.subtotal(group, option)));
        [group.name.clone()]
            .into_iter()
            .chain(scores)
            .map(Html::from)
            .collect()
    };
    let names = options.iter().map(|&option| analysis.option_name(option));
    let columns: Vec<&str> = [words::GROUP].into_iter().chain(names).collect();
    (!groups.is_empty())
        .then(|| data_table(words::GROUPS, &columns, groups.iter().map(row).collect()))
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
        let names: Vec<&str> = options
            .iter()
            .map(|&option| analysis.option_name(option))
            .collect();
        let columns: Vec<&str> = [words::CRITERION]
            .into_iter()
            .chain(names.iter().copied())
            .collect();
        data_table(
            &names.join(", "),
            &columns,
            (0..analysis.cue_count()).map(row).collect(),
        )
    };
    let mut parts: Vec<Html> = order[..order.len().min(OPTIONS_IN_FULL)]
        .chunks(OPTIONS_ACROSS)
        .map(band)
        .collect();
    parts.extend(with_scores.then(|| tag("p", "muted", words::FACTS_HELP)));
    parts.extend(
        (order.len() > OPTIONS_IN_FULL)
            .then(|| tag("p", "", &words::more(order.len() - OPTIONS_IN_FULL))),
    );
    parts
}

fn weighing(context: &PageContext, analysis: &Analysis) -> Vec<Html> {
    let sheet = &analysis.sheet;
    let cues = (0..analysis.cue_count())
        .map(|cue| words::criterion(analysis.cue_name(cue), &cue_facts(analysis, cue)));
    let answers = sheet
        .answers()
        .into_iter()
        .filter(|answer| answer.is_in_force);
    let answers = list(
        "ul",
        answers
            .map(|answer| preferences::answer(analysis, &answer))
            .collect(),
    );
    let trades = list(
        "ul",
        if analysis.is_scorecard() {
            Vec::new()
        } else {
            preferences::trades(analysis)
        },
    );
    let introduced = |text: &str, list: Option<Html>| {
        list.map(|list| Html::from_iter([tag("p", "", text), list]))
    };
    let people = (!sheet.others.is_empty() && analysis.open_direction.is_none()).then(|| {
        match everyone(context, analysis) {
            Ok(people) => tag(
                "p",
                "",
                &words::people(&sheet.person, &preferences::agreement(&people)),
            ),
            Err(waiting) => waiting,
        }
    });
    let source = sheet.has_open_weights.then(|| {
        tag(
            "p",
            "",
            if answers.is_some() {
                words::FROM_ANSWERS
            } else {
                words::NO_ANSWERS
            },
        )
    });
    [
        list(
            "ul",
            (0..sheet.totals.len())
                .map(|total| totals::in_full(analysis, total))
                .chain(cues)
                .collect(),
        ),
        source,
        answers,
        introduced(
            if sheet.has_open_weights {
                words::OPEN_TRADES
            } else {
                words::TRADES
            },
            trades,
        ),
        people,
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn assumptions(analysis: &Analysis) -> Vec<Html> {
    let has_unknowns = |&cue: &usize| {
        analysis
            .sheet
            .column(cue)
            .any(|entry| entry.value().is_none())
    };
    let usual = (0..analysis.cue_count())
        .filter(has_unknowns)
        .map(|cue| words::usual(analysis.cue_name(cue), &settings::prior(analysis, cue)));
    Vec::from_iter(list(
        "ul",
        words::general_assumptions(analysis)
            .into_iter()
            .chain(usual)
            .collect(),
    ))
}
