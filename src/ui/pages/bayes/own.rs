//! The user's own hypotheses, and any run of observations.

use super::evidence::{
    Evidence, Hypothesis, LONGEST_RUN, MOST_HYPOTHESES, MOST_KINDS, Observation,
};
use super::{Bayes, chances, words};
use crate::model::bayes::belief_path;
use crate::model::invalid::{Invalid, ModelFault};
use crate::model::table::{Cue, Prior};
use crate::sheet::{Sheet, SheetCue};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Pen};
use crate::ui::controls::{button, group, labelled_button, line, panel, tag};
use crate::ui::format::{Numbers, tidy};
use crate::ui::glossary::prose;
use crate::ui::kit::{Binding, Layout, PageView, bind, part, refused, row};
use crate::ui::pages::words as shared;
use yew::prelude::*;

/// Chances that were typed or rescaled may miss a sum of 1 by this much.
const SLACK: f64 = 1e-9;

pub fn draw(view: &PageView<Bayes>) -> Layout {
    let evidence = view.bind(view.state.evidence.clone(), |state, edited| {
        state.evidence.take_edit(edited)
    });
    let now = &evidence.value;
    let prior: Vec<f64> = now
        .hypotheses
        .iter()
        .map(|hypothesis| hypothesis.prior)
        .collect();
    let (total, rows): (f64, Vec<Vec<f64>>) = (
        prior.iter().sum(),
        now.run
            .iter()
            .map(|&kind| now.kinds[kind].likelihoods.clone())
            .collect(),
    );
    let mut more = Vec::new();
    let result = match belief_path(&prior, &rows) {
        _ if (total - 1.0).abs() > SLACK => {
            let rescaled = (total > 0.0).then(|| {
                evidence.set_to(now.changed(|now| {
                    now.hypotheses
                        .iter_mut()
                        .for_each(|hypothesis| hypothesis.prior /= total)
                }))
            });
            vec![
                html! { <div role="status">{ line("hint", &words::bad_sum(view.numbers.shown(tidy(total))), vec![button("", words::rescale(), rescaled)]) }</div> },
            ]
        }
        _ if let Some((name, sum)) = first_sum(view, |sum| sum > 1.0 + SLACK) => {
            vec![
                html! { <p class="hint" role="status">{ words::too_likely(name, sum, words::likelihoods()) }</p> },
            ]
        }
        Err(_) => {
            match (1..=rows.len()).find(|&seen| belief_path(&prior, &rows[..seen]).is_err()) {
                Some(seen) => {
                    vec![view.finding(&words::impossible(seen, &now.kinds[now.run[seen - 1]].name))]
                }
                None => refused(&Invalid::new(
                    "prior",
                    (ModelFault::NoPrior, "must be 0 or more"),
                )),
            }
        }
        Ok(path) => {
            more.push(view.fold(words::to_table(), || to_table(view, now, &path[rows.len()])));
            results(view, now, &path)
        }
    };
    let saw = now.kinds.iter().enumerate().map(|(index, kind)| {
        let evidence = evidence.clone();
        button(
            "repeats",
            &words::saw(&kind.name),
            (now.run.len() < LONGEST_RUN).then(|| {
                evidence
                    .setter()
                    .reform(move |_| evidence.value.changed(|now| now.run.push(index)))
            }),
        )
    });
    let shortened = |length: usize| {
        (!now.run.is_empty()).then(|| evidence.set_to(now.changed(|now| now.run.truncate(length))))
    };
    let undoing = [
        button(
            "link",
            words::take_back(),
            shortened(now.run.len().saturating_sub(1)),
        ),
        button("link", words::clear(), shortened(0)),
    ];
    Layout {
        question: words::own_question().to_owned(),
        situation: words::own_situation().to_owned(),
        suggestion: words::own_suggestion(),
        example: vec![
            group("div", "buttons", saw.chain(undoing).collect()),
            match now.tally().as_slice() {
                [] => Html::default(),
                tally => tag("p", "muted", &words::seen(tally)),
            },
        ],
        result,
        more_controls: vec![
            view.eager_fold(words::hypotheses(), hypotheses(view.numbers, &evidence)),
            view.fold(words::likelihoods(), || kinds(view.numbers, &evidence)),
            view.fold(words::type_run(), || vec![typed_run(&evidence)]),
        ],
        more,
        working: vec![prose("", words::own_working())],
        ..Layout::default()
    }
}

/// The first hypothesis under which the observations' chances have such a sum, and that sum.
fn first_sum(view: &PageView<Bayes>, is_it: fn(f64) -> bool) -> Option<(String, String)> {
    let evidence = &view.state.evidence;
    let index =
        (0..evidence.hypotheses.len()).find(|&index| is_it(evidence.listed_chance(index)))?;
    Some((
        evidence.hypotheses[index].name.clone(),
        view.numbers.shown(evidence.listed_chance(index)),
    ))
}

fn results(view: &PageView<Bayes>, evidence: &Evidence, path: &[Vec<f64>]) -> Vec<Html> {
    let posterior = &path[path.len() - 1];
    let shown = |chance: f64| {
        chances::posterior(
            view.numbers,
            chance,
            chance == 0.0 || posterior.iter().filter(|chance| **chance > 0.0).count() == 1,
        )
    };
    let leaders = shared::leaders(posterior, shown);
    let (names, chance) = (
        shared::all_of(
            leaders
                .iter()
                .map(|&index| &evidence.hypotheses[index].name),
        ),
        shown(posterior[leaders[0]]),
    );
    let seen = evidence.run.len();
    let finding = if leaders.len() > 1 {
        words::tie(seen, names, chance)
    } else {
        words::leader(seen, names, chance)
    };
    let mut plot = view.plot(
        words::path_title(),
        Axis::new(words::observations(), 0.0, evidence.run.len().max(4) as f64).whole(),
        Axis::new(words::chance(), 0.0, 1.0).shares(),
    );
    for (series, hypothesis) in evidence.hypotheses.iter().enumerate() {
        let points = path
            .iter()
            .enumerate()
            .map(|(seen, belief)| (seen as f64, belief[series]));
        plot.line(Pen::of_series(&hypothesis.name, series), points.clone())
            .dots(Pen::of_series("", series), points.clone().next_back());
    }
    let rows = evidence
        .hypotheses
        .iter()
        .zip(posterior)
        .map(|(hypothesis, &chance)| {
            row![
                hypothesis.name.as_str(),
                Datum::Share(hypothesis.prior, chances::decimals(hypothesis.prior)),
                Datum::Worded(chance, shown(chance))
            ]
        });
    let is_rounded_off = (posterior
        .iter()
        .map(|&chance| chances::rounded(chance))
        .sum::<f64>()
        - 1.0)
        .abs()
        > SLACK;
    let unlisted = first_sum(view, |sum| sum < 1.0 - SLACK)
        .filter(|_| evidence.kinds.len() > 1)
        .map(|(name, sum)| tag("p", "hint", &words::unlisted(name, sum)));
    vec![
        view.finding(&finding),
        unlisted.unwrap_or_default(),
        view.figure(words::path_title(), plot.finish()),
        view.table(words::beliefs(), &words::belief_columns(), rows.collect()),
        tag(
            "p",
            "muted",
            if is_rounded_off { words::rounded() } else { "" },
        ),
    ]
}

fn hypotheses(numbers: Numbers, evidence: &Binding<Evidence>) -> Vec<Html> {
    let (now, list) = (&evidence.value, part!(evidence, hypotheses));
    let entry = |(index, hypothesis): (usize, Binding<Hypothesis>)| {
        let without = now.changed(|now| {
            now.hypotheses.remove(index);
            for kind in &mut now.kinds {
                kind.likelihoods.remove(index);
            }
        });
        let remove = labelled_button(
            "quiet",
            "×",
            &words::remove(&hypothesis.value.name),
            (now.hypotheses.len() > 2).then(|| evidence.set_to(without)),
        );
        group(
            "div",
            "entry-row",
            vec![
                part!(hypothesis, name).text(&words::hypothesis(index + 1)),
                chances::field(
                    numbers,
                    part!(hypothesis, prior),
                    words::prior(),
                    &words::prior_of(&hypothesis.value.name),
                ),
                remove,
            ],
        )
    };
    let longer = now.changed(|now| {
        now.hypotheses.push(Hypothesis {
            name: words::hypothesis(now.hypotheses.len() + 1),
            prior: 0.0,
        });
        let even = 1.0 / now.kinds.len().max(2) as f64;
        now.kinds
            .iter_mut()
            .for_each(|kind| kind.likelihoods.push(even));
    });
    let add = button(
        "",
        words::add_hypothesis(),
        (now.hypotheses.len() < MOST_HYPOTHESES).then(|| evidence.set_to(longer)),
    );
    vec![
        panel("stack", list.entries().map(entry).collect()),
        group("div", "buttons", vec![add]),
    ]
}

fn kinds(numbers: Numbers, evidence: &Binding<Evidence>) -> Vec<Html> {
    let (now, list) = (&evidence.value, part!(evidence, kinds));
    let entry = |(index, kind): (usize, Binding<Observation>)| {
        let without = now.changed(|now| {
            now.kinds.remove(index);
            now.run = now
                .run
                .iter()
                .filter(|seen| **seen != index)
                .map(|&seen| seen - usize::from(seen > index))
                .collect();
        });
        let remove = labelled_button(
            "quiet",
            "×",
            &words::remove(&kind.value.name),
            (now.kinds.len() > 1).then(|| evidence.set_to(without)),
        );
        let likelihoods = part!(kind, likelihoods);
        let fields = likelihoods.entries().map(|(hypothesis, chance)| {
            chances::field(
                numbers,
                chance,
                &words::if_true(&now.hypotheses[hypothesis].name),
                &words::chance_of(&kind.value.name),
            )
        });
        group(
            "div",
            "stack",
            vec![
                group(
                    "div",
                    "entry-row",
                    vec![part!(kind, name).text(&words::kind(index + 1)), remove],
                ),
                panel("fields inset", fields.collect()),
            ],
        )
    };
    let longer = now.changed(|now| {
        let left = |hypothesis| tidy(1.0 - now.listed_chance(hypothesis)).max(0.0);
        let likelihoods = (0..now.hypotheses.len()).map(left).collect();
        now.kinds.push(Observation {
            name: words::kind(now.kinds.len() + 1),
            likelihoods,
        })
    });
    let add = button(
        "",
        words::add_kind(),
        (now.kinds.len() < MOST_KINDS).then(|| evidence.set_to(longer)),
    );
    vec![
        panel("panel", list.entries().map(entry).collect()),
        group("div", "buttons", vec![add]),
    ]
}

fn typed_run(evidence: &Binding<Evidence>) -> Html {
    let (run, kinds) = (part!(evidence, run), evidence.value.kinds.len());
    let read = move |numbers: Vec<f64>| match numbers.len() <= LONGEST_RUN
        && numbers
            .iter()
            .all(|number| number.fract() == 0.0 && (1.0..=kinds as f64).contains(number))
    {
        true => Ok(numbers.iter().map(|number| *number as usize - 1).collect()),
        false => Err(words::bad_run(kinds)),
    };
    run.numbers(
        words::run(),
        &run.value
            .iter()
            .map(|kind| (kind + 1) as f64)
            .collect::<Vec<_>>(),
        read,
    )
}

fn to_table(view: &PageView<Bayes>, evidence: &Evidence, posterior: &[f64]) -> Vec<Html> {
    let (picker, table) = view.table_picker();
    let mut sheet = Sheet::clone(&table.sheet);
    sheet.add_cue(SheetCue::from(Cue {
        labels: Some(
            evidence
                .hypotheses
                .iter()
                .map(|hypothesis| hypothesis.name.clone())
                .collect(),
        ),
        prior: Some(Prior::Levels {
            values: (0..posterior.len()).map(|level| level as f64).collect(),
            probabilities: posterior
                .iter()
                .map(|&chance| if chance < 1e-40 { 0.0 } else { chance })
                .collect(),
        }),
        ..Cue::named(&evidence.subject)
    }));
    let note = words::table_note(&evidence.subject);
    let action = match sheet.table() {
        _ if sheet.correlation.is_some() => tag("p", "hint", words::related_cues()),
        Ok(_) => group(
            "div",
            "buttons",
            vec![button(
                "primary",
                words::add_cue(),
                view.sheet_opener(&table.title, &note)
                    .reform(move |_| sheet.clone()),
            )],
        ),
        Err(error) => refused(&error).remove(0),
    };
    vec![
        tag("p", "", words::to_table_help()),
        group(
            "div",
            "fields",
            vec![
                picker,
                bind!(view, evidence.subject).text(words::cue_name()),
            ],
        ),
        action,
    ]
}
