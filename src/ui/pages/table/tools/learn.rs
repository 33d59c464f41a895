//! Learning the assumptions from a file of past cases. The file is never saved or shared; only what is learned is.

use super::{ToolContext, pick, race};
use crate::api::{ColumnSummary, FileSummary, call};
use crate::import::same_word;
use crate::model::learning::{Learned, SampleSettings};
use crate::model::table::{Cue, Direction};
use crate::sheet::{CueKind, Sheet, adopt};
use crate::spreadsheet::Datum;
use crate::ui::controls::{button, group, line, tag};
use crate::ui::kit::{CaseSource, Data, Naming, row};
use crate::ui::messages::document;
use crate::ui::pages::table::settings::direction_choice;
use crate::ui::pages::table::words::{learning as words, settings};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
struct Choices {
    source: Option<CaseSource>,
    criterion: String,
    direction: Direction,
    left_out: Vec<String>,
}

pub fn view(tool: &ToolContext) -> Vec<Html> {
    let (context, choices) = (tool.context, tool.context.lasting::<Choices>());
    let open = context.update(|choices: &mut Choices, source| {
        *choices = Choices {
            source: Some(source),
            ..Choices::default()
        }
    });
    let example = button(
        "",
        words::try_example(),
        open.reform(|_| {
            CaseSource::new(
                words::example_name(),
                Data::Text(document!("examples", "past-flats").into()),
            )
        }),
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
        context.case_opener(words::prompt(), vec![example], open),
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
        .partition(|column| labels_for(sheet, column).is_some());
    let names: Vec<String> = usable.iter().map(|column| column.name.clone()).collect();
    let criterion = context.bind_local(choices.criterion.clone(), |choices: &mut Choices, name| {
        choices.criterion = name
    });
    let mut outcome = vec![criterion.outcome_select(&names, Naming::AsWritten)];
    let Some(&criterion) = usable
        .iter()
        .find(|column| column.name == choices.criterion)
    else {
        return vec![
            group("div", "fields", outcome),
            tag("p", "muted", words::outcome_help()),
        ];
    };
    let labels = |column: &ColumnSummary| labels_for(sheet, column).unwrap_or_default();
    let direction = context.bind_local(
        Some(choices.direction),
        |choices: &mut Choices, direction| choices.direction = direction.unwrap_or_default(),
    );
    outcome.push(direction_choice(
        &direction,
        Some(&labels(criterion)),
        settings::better(),
        words::outcome(),
    ));

    let candidates = usable.iter().filter(|column| column.name != criterion.name);
    let candidate_names: Vec<String> = candidates.map(|column| column.name.clone()).collect();
    let left_out = context.bind_local(choices.left_out.clone(), |choices: &mut Choices, names| {
        choices.left_out = names
    });
    let (ticks, cues) = left_out.cue_ticks(
        words::cues(),
        candidate_names,
        Naming::AsWritten,
        &words::unusable(&unusable),
    );

    let sample = SampleSettings {
        criterion: criterion.name.clone(),
        direction: Some(choices.direction),
        cues: Some(cues),
        labels: Some(
            usable
                .iter()
                .filter(|column| column.is_text)
                .map(|column| (column.name.clone(), labels(column)))
                .collect(),
        ),
    };
    let learned = context.computed(
        source.job(call::LearnModel, &sample),
        |learned: &Rc<Learned>| results(tool, source, &sample, learned),
    );
    vec![group("div", "fields", outcome), ticks, learned]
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
            .map_or(words::undefined().into(), |validity| {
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
        .filter(|cue| adopt::match_for(&analysis.sheet, cue).is_some())
        .count();
    let model = learned.clone();
    let is_adopted = adopt::is_in_use(&analysis.sheet, learned);
    let adoption = button(
        "primary",
        words::adopt(),
        (!is_adopted && !analysis.sheet.is_for_group)
            .then(|| tool.actions.edit(move |sheet| adopt::adopt(sheet, &model))),
    );
    let mut parts = vec![
        context.finding(&words::finding(context.numbers, learned)),
        context.table(
            words::learned(),
            &words::cue_columns(),
            learned
                .model
                .cues
                .iter()
                .zip(&learned.quality)
                .map(cue)
                .collect(),
        ),
        tag("p", "muted", words::cue_help()),
    ];
    if !tool.is_fixed {
        parts.push(line(
            "hint",
            &words::adoption(
                shared,
                &adopt::cues_left_out(&analysis.sheet, learned),
                learned.model.cues.len(),
                is_adopted,
            ),
            Vec::from_iter((shared > 0).then_some(adoption)),
        ));
        parts.push(context.fold(words::pick(), || pick::view(tool, source, sample, learned)));
    }
    parts.push(context.fold(words::race(), || race::view(tool, source, sample)));
    parts
}

/// A column's words in rising order, as the table has them if it has the cue; none for numbers.
/// `None` if its words have no order, or if it holds another kind of value than the cue of its name.
fn labels_for(sheet: &Sheet, column: &ColumnSummary) -> Option<Vec<String>> {
    let own = adopt::cue_called(sheet, &column.name).map(|index| &sheet.cues[index]);
    match (own, column.is_text) {
        (None, false) => Some(Vec::new()),
        (None, true) => column.is_binary.then(|| column.words.clone()),
        (Some(cue), false) => {
            (cue.holds_numbers() || (cue.kind == CueKind::YesNo && column.is_binary)).then(Vec::new)
        }
        (Some(cue), true) => {
            let Some(labels) = cue.stored_labels() else {
                return (column.words == Cue::yes_no_labels()).then(|| column.words.clone());
            };
            let is_label = |word: &String| labels.iter().any(|label| same_word(label, word));
            let has_all = !column.words.is_empty() && column.words.iter().all(is_label);
            (has_all && (!cue.is_unordered() || labels.len() <= 2)).then(|| labels.to_vec())
        }
    }
}
