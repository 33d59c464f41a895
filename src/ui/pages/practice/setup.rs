//! Before a run, or in a break: the instructions and the lecturer's settings.

use super::{Marking, Practice, Story, task, words};
use crate::model::practice::{CUES, TaskKind};
use crate::model::study::Rule;
use crate::model::study::published::WEIGHTS;
use crate::ui::controls::{button, group, tag};
use crate::ui::kit::{Focus, Layout, PageView, Span, bind, row};
use yew::Html;

pub fn draw(view: &PageView<Practice>) -> Layout {
    let (setup, done) = (&view.state.run.setup, view.state.run.answers.len());
    let (story, [worst, best]) = (setup.story, setup.story.ends());
    let cues = (0..CUES).map(|cue| {
        row![
            story.cue(cue),
            WEIGHTS[cue],
            story.value(cue, 20),
            story.value(cue, 80)
        ]
    });
    let mut brief = words::brief(setup.task_count(), story.question());
    if setup.is_buying() {
        brief += &words::buying_brief(view.numbers.shown(setup.price));
    }
    if setup.time_limit > 0 {
        brief += &words::timed_brief(setup.time_limit);
    }
    let start = if done == 0 {
        words::START.to_owned()
    } else {
        words::resume(done + 1)
    };
    let mut buttons = vec![button("primary start", &start, task::show_next(view))];
    buttons.extend((done > 0).then(|| start_again(view)));
    Layout {
        question: if setup.is_buying() {
            words::BUYING_QUESTION
        } else {
            words::QUESTION
        }
        .to_owned(),
        example: vec![
            tag("p", "", &brief),
            view.table(
                words::CUES,
                &[words::CUE, words::WEIGHT, worst, best],
                cues.collect(),
            ),
        ],
        result: vec![group("div", "buttons", buttons)],
        controls: if done == 0 {
            controls(view)
        } else {
            Vec::new()
        },
        working: vec![tag("p", "", words::DESIGN)],
        ..Layout::default()
    }
}

/// The run so far stays among the saved work.
pub fn start_again(view: &PageView<Practice>) -> Html {
    use crate::ui::kit::Model;
    button(
        "",
        words::START_AGAIN,
        view.then_focus(
            &[Focus::Start],
            view.replace(words::ANOTHER_RUN, (*view.state).clone().for_class()),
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
    let conditions = || {
        vec![
            bind!(view, run.setup.marking).select_among(
                words::MARKING,
                &markings,
                &words::MARKINGS,
            ),
            bind!(view, run.setup.asks_estimates).checkbox(words::ASK_ESTIMATES),
            bind!(view, run.setup.tasks.seed).seed(),
            tag("p", "muted", words::CLASS_HELP),
            group(
                "div",
                "buttons",
                vec![button(
                    "",
                    words::COLLECT,
                    view.replace(
                        words::CLASS_TITLE,
                        Practice {
                            class: Some(Vec::new()),
                            ..Practice::default()
                        },
                    ),
                )],
            ),
        ]
    };
    vec![
        bind!(view, run.setup.tasks.kind).choice_among(
            words::KIND,
            &[TaskKind::Choose, TaskKind::Buy],
            &words::KINDS,
        ),
        if setup.is_buying() {
            bind!(view, run.setup.price).slider(words::PRICE, Span(0.1, 5.0, 0.1))
        } else {
            Html::default()
        },
        bind!(view, run.setup.tasks.blocks).choice_among(
            words::LENGTH,
            &[1, 2, 6],
            &words::LENGTHS,
        ),
        bind!(view, run.setup.story).choice_among(
            words::STORY,
            &[Story::Flats, Story::Naval],
            &words::STORIES,
        ),
        bind!(view, run.setup.time_limit).choice_among(
            words::TIME_LIMIT,
            &[0, 10, 20, 60],
            &words::TIME_LIMITS,
        ),
        bind!(view, run.setup.feedback).checkbox(words::FEEDBACK),
        view.fold(words::FOR_A_CLASS, conditions),
    ]
}
