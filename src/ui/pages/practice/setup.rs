//! Before a run, or in a break: the instructions and the lecturer's settings.

use super::{Marking, Practice, story, task, words};
use crate::model::practice::CUES;
use crate::model::study::Rule;
use crate::model::study::published::WEIGHTS;
use crate::ui::controls::{button, group, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageView, Span, bind, row, sentences};
use yew::Html;

/// In blocks.
const LENGTHS: [usize; 3] = [1, 2, 6];

/// In seconds.
const TIME_LIMITS: [usize; 4] = [0, 10, 20, 60];

pub fn draw(view: &PageView<Practice>) -> Layout {
    let (setup, done) = (&view.state.run.setup, view.state.run.answers.len());
    let story = setup.story.story();
    let [worst, best] = &story.ends;
    let cues = (0..CUES).map(|cue| {
        row![
            story.cues[cue].name.as_str(),
            WEIGHTS[cue],
            story.value(cue, 20),
            story.value(cue, 80)
        ]
    });
    let price = setup
        .is_buying()
        .then(|| words::buying_brief(view.numbers.shown(setup.price)));
    let limit = (setup.time_limit > 0).then(|| words::timed_brief(setup.time_limit));
    let brief = sentences![
        words::brief(setup.task_count()),
        story.question,
        words::how_cues_count(),
        price,
        limit
    ];
    let start = if done == 0 {
        words::start().to_owned()
    } else {
        words::resume(done + 1)
    };
    let mut buttons = vec![button("primary start", &start, task::show_next(view))];
    buttons.extend((done > 0 && view.page.attempt.is_none()).then(|| start_again(view)));
    Layout {
        question: if setup.is_buying() {
            words::buying_question()
        } else {
            words::question()
        }
        .to_owned(),
        situation: brief,
        example: vec![view.table(
            words::cues(),
            &[words::cue(), words::weight(), worst, best],
            cues.collect(),
        )],
        result: vec![group("div", "buttons", buttons)],
        more_controls: if done == 0 {
            controls(view)
        } else {
            Vec::new()
        },
        working: vec![prose("", words::design())],
        ..Layout::default()
    }
}

/// The run so far stays among the saved work.
pub fn start_again(view: &PageView<Practice>) -> Html {
    use crate::ui::kit::Model;
    button(
        "",
        words::start_again(),
        view.then_focus(
            &[Focus::Start],
            view.replace(words::another_run(), (*view.state).clone().for_class()),
        ),
    )
}

fn controls(view: &PageView<Practice>) -> Vec<Html> {
    let setup = &view.state.run.setup;
    let markings: Vec<Marking> = [Marking::None]
        .into_iter()
        .chain(Rule::ALL.map(Marking::Highlight))
        .chain([Rule::OiRestrict, Rule::CbRestrict].map(Marking::Hide))
        .collect();
    let lengths = LENGTHS.map(|blocks| words::run_length(blocks, Some(&blocks) == LENGTHS.last()));
    let limits = TIME_LIMITS.map(words::limit);
    let conditions = || {
        vec![
            bind!(view, run.setup.marking).select_listed(
                words::marked_cells(),
                markings
                    .iter()
                    .map(|&marking| (marking, words::marking(marking))),
            ),
            bind!(view, run.setup.asks_estimates).checkbox(words::ask_estimates()),
            bind!(view, run.setup.tasks.seed).seed(),
            tag("p", "muted", words::class_help()),
        ]
    };
    vec![
        story::picker(view, &bind!(view, run.setup.story)),
        story::editor(&bind!(view, run.setup.story)).unwrap_or_default(),
        view.more_settings(vec![
            bind!(view, run.setup.tasks.kind).choice(words::kind(), &words::KINDS),
            if setup.is_buying() {
                bind!(view, run.setup.price).slider(words::price(), Span(0.1, 5.0, 0.1))
            } else {
                Html::default()
            },
            bind!(view, run.setup.tasks.blocks).choice_among(
                words::length(),
                &LENGTHS,
                &lengths.each_ref().map(String::as_str),
            ),
            bind!(view, run.setup.time_limit).choice_among(
                words::time_limit(),
                &TIME_LIMITS,
                &limits.each_ref().map(String::as_str),
            ),
            bind!(view, run.setup.feedback).checkbox(words::feedback()),
        ]),
        view.fold(words::for_a_class(), conditions),
    ]
}
