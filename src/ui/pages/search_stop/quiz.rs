//! The student answers the questions, with the cues in view and the sides shuffled.

use super::{Class, SearchStopPage, words};
use crate::model::numeric::random::{below, stream};
use crate::ui::controls::{PairRow, button, group, pair_table, question_panel, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, bind};

pub fn draw(view: &PageView<SearchStopPage>, class: &Class) -> Layout {
    let (answers, cues) = (bind!(view, answers), &class.questions.cues);
    let number = answers.value.len();
    // A data set may put the same rule's choice first every time.
    let is_swapped = below(&mut stream(1, number), 2);
    let names = if view.state.uploaded.is_some() {
        words::options()
    } else {
        words::towns()
    };
    let row = |cue: usize| {
        let facts = words::cue_facts(
            view.numbers.share(cues.validities[cue], 0),
            view.numbers.share(cues.discrimination_rates[cue], 0),
        );
        let cell = |side: usize| match class.experiment.pairs[number][side ^ is_swapped][cue] {
            1 => tag("td", "caption", words::yes()),
            _ => tag("td", "muted", words::no()),
        };
        PairRow {
            cue: class.cue_name(cue),
            facts,
            cells: [cell(0), cell(1)],
        }
    };
    let table = pair_table(
        "pair compact",
        [words::cue(), names[0], names[1]],
        (0..cues.validities.len()).map(row),
    );
    let choices = [0, 1].map(|side| {
        button(
            "primary",
            names[side],
            view.then_focus(
                &[Focus::Task, Focus::Question],
                answers.set_to([&answers.value[..], &[u8::from(side == is_swapped)]].concat()),
            ),
        )
    });
    let progress = words::progress(number + 1, class.experiment.pairs.len());
    let task = question_panel(
        &progress,
        None,
        vec![
            table,
            group("div", "choices", choices.to_vec()),
            prose("muted", words::quiz_help()),
        ],
    );
    Layout {
        question: words::quiz_question().to_owned(),
        situation: words::quiz_situation().to_owned(),
        example: vec![task],
        ..Layout::default()
    }
}
