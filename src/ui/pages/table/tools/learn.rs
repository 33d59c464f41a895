//! Learning the assumptions from a file of past cases. The file is never saved or shared; only what is learned is.

use super::{ToolContext, adopt, pick, race};
use crate::api::call;
use crate::api::{ColumnSummary, Datum, FileSummary};
use crate::model::learning::{Learned, SampleSettings};
use crate::model::table::{Cue, Direction};
use crate::ui::controls::{button, checkbox, choice, group, line, select, tag};
use crate::ui::kit::{CaseSource, Data, row};
use crate::ui::pages::table::words::{learning as words, settings};
use std::rc::Rc;
use yew::prelude::*;

const EXAMPLE: &str = include_str!("../../../../../www/examples/past-flats.csv");

#[derive(Clone, Default)]
struct Choices {
    source: Option<CaseSource>,
    criterion: Option<String>,
    direction: Direction,
    left_out: Vec<String>,
}

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (context, choices) = (tool.context, tool.context.local::<Choices>());
    let open = context.update(|choices: &mut Choices, source| {
        *choices = Choices {
            source: Some(source),
            ..Choices::default()
        }
    });
    let example = button(
        "",
        words::TRY_EXAMPLE,
        open.reform(|_| CaseSource::new(words::EXAMPLE_NAME, Data::Text(EXAMPLE.into()))),
    );
    let read_again = context.update(|choices: &mut Choices, options| {
        choices
            .source
            .iter_mut()
            .for_each(|source| source.options.clone_from(&options))
    });
    let reading = choices.source.as_ref().map(|source| {
        context.summarised(source, read_again, |summary| {
            columns(tool, source, summary, &choices)
        })
    });
    vec![
        context.case_opener(words::PROMPT, vec![example], open),
        reading.unwrap_or_default(),
    ]
}

fn columns(
    tool: &ToolContext,
    source: &CaseSource,
    summary: &FileSummary,
    choices: &Choices,
) -> Vec<Html> {
    let (context, sheet) = (tool.context, &tool.analysis.sheet);
    let (usable, unusable): (Vec<&ColumnSummary>, Vec<&ColumnSummary>) = summary
        .columns
        .iter()
        .filter(|column| !column.is_names)
        .partition(|column| adopt::labels_for(sheet, column).is_some());
    let names: Vec<String> = usable.iter().map(|column| column.name.clone()).collect();
    let chosen = names
        .iter()
        .position(|name| Some(name) == choices.criterion.as_ref());
    let entries: Vec<&str> = [words::CHOOSE]
        .into_iter()
        .chain(names.iter().map(String::as_str))
        .collect();
    let listed = names.clone();
    let pick_outcome = context.update(move |choices: &mut Choices, index: usize| {
        choices.criterion = index.checked_sub(1).map(|index| listed[index].clone())
    });
    let mut outcome = vec![select(
        words::OUTCOME,
        &entries,
        chosen.map_or(0, |index| index + 1),
        pick_outcome,
    )];
    let Some(criterion) = chosen.map(|index| usable[index]) else {
        return vec![
            group("div", "fields", outcome),
            tag("p", "muted", words::OUTCOME_HELP),
        ];
    };
    let labels = |column: &ColumnSummary| adopt::labels_for(sheet, column).unwrap_or_default();
    let ends = labels(criterion);
    let ends = ends
        .last()
        .zip(ends.first())
        .map_or(settings::DIRECTIONS, |(most, least)| {
            [most.as_str(), least.as_str()]
        });
    outcome.push(choice(
        settings::BETTER,
        words::OUTCOME,
        &ends,
        choices.direction as usize,
        &|index| {
            context.update(move |choices: &mut Choices, _| {
                choices.direction = [Direction::Higher, Direction::Lower][index]
            })
        },
    ));

    let candidates = usable.iter().filter(|column| column.name != criterion.name);
    let tick = |column: &&ColumnSummary| {
        let (name, is_in) = (
            column.name.clone(),
            !choices.left_out.contains(&column.name),
        );
        checkbox(
            &column.name,
            is_in,
            context.update(move |choices: &mut Choices, _| match is_in {
                true => choices.left_out.push(name.clone()),
                false => choices.left_out.retain(|other| *other != name),
            }),
        )
    };
    let ticks = vec![
        tag("legend", "label", words::CUES),
        group("div", "ticks", candidates.clone().map(tick).collect()),
        tag("p", "muted", &words::unusable(&unusable)),
    ];
    let sample = SampleSettings {
        criterion: criterion.name.clone(),
        direction: Some(choices.direction),
        cues: Some(
            candidates
                .map(|column| column.name.clone())
                .filter(|name| !choices.left_out.contains(name))
                .collect(),
        ),
        labels: Some(
            usable
                .iter()
                .filter(|column| column.is_text)
                .map(|column| (column.name.clone(), labels(column)))
                .collect(),
        ),
    };
    let learned = context.computed(
        "learn",
        source.job(call::LearnModel, &sample),
        |learned: &Rc<Learned>| results(tool, source, &sample, learned),
    );
    vec![
        group("div", "fields", outcome),
        group("fieldset", "", ticks),
        learned,
    ]
}

fn results(
    tool: &ToolContext,
    source: &CaseSource,
    sample: &SampleSettings,
    learned: &Rc<Learned>,
) -> Vec<Html> {
    let (context, analysis) = (tool.context, tool.analysis);
    let cue = |(cue, quality): (&Cue, &crate::model::learning::CueQuality)| {
        let direction = cue.direction.unwrap_or_default();
        let validity = quality
            .validity
            .map_or(words::UNDEFINED.into(), |validity| {
                Datum::Share(validity, 0)
            });
        row![
            cue.name.as_str(),
            words::better(cue, direction, quality),
            Datum::Fixed(cue.weight.unwrap_or(0.0), 2),
            validity,
            Datum::Share(quality.discrimination, 0),
            words::usual(context.numbers, cue),
            quality.known
        ]
    };
    let shared = learned
        .model
        .cues
        .iter()
        .filter(|cue| adopt::cue_called(&analysis.sheet, &cue.name).is_some())
        .count();
    let model = learned.clone();
    let is_adopted = adopt::is_in_use(&analysis.sheet, learned);
    let adoption = button(
        "primary",
        words::ADOPT,
        (!is_adopted).then(|| tool.actions.edit(move |sheet| adopt::adopt(sheet, &model))),
    );
    let mut parts = vec![
        context.finding(&words::finding(context.numbers, learned)),
        context.table(
            words::LEARNED,
            &words::CUE_COLUMNS,
            learned
                .model
                .cues
                .iter()
                .zip(&learned.quality)
                .map(cue)
                .collect(),
        ),
        tag("p", "muted", words::CUE_HELP),
    ];
    if !tool.is_fixed {
        parts.push(line(
            "hint",
            &words::adoption(
                shared,
                analysis.cue_count(),
                learned.model.cues.len(),
                is_adopted,
            ),
            Vec::from_iter((shared > 0).then_some(adoption)),
        ));
        parts.push(context.fold(words::PICK, || pick::view(tool, source, sample, learned)));
    }
    parts.push(context.fold(words::RACE, || race::view(tool, source, sample)));
    parts
}
