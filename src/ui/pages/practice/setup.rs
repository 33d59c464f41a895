//! Before a run, or in a break: the instructions and the lecturer's settings.

use super::{Marking, Practice, Story, task, words};
use crate::model::practice::{CUES, TaskKind};
use crate::model::study::Rule;
use crate::model::study::published::WEIGHTS;
use crate::ui::controls::{button, group, tag};
use crate::ui::desk::row;
use crate::ui::scene::{Layout, Scene, Span, bind};
use yew::Html;

pub fn draw(scene: &Scene<Practice>) -> Layout {
    let (setup, done) = (&scene.state.run.setup, scene.state.run.answers.len());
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
        brief += &words::buying_brief(scene.numbers.shown(setup.price));
    }
    if setup.time_limit > 0 {
        brief += &words::timed_brief(setup.time_limit);
    }
    let start = if done == 0 {
        words::START.to_owned()
    } else {
        words::resume(done + 1)
    };
    let mut buttons = vec![button("primary start", &start, task::show_next(scene))];
    buttons.extend((done > 0).then(|| start_again(scene)));
    Layout {
        question: if setup.is_buying() {
            words::BUYING_QUESTION
        } else {
            words::QUESTION
        }
        .to_owned(),
        example: vec![
            tag("p", "", &brief),
            scene.table(
                words::CUES,
                &[words::CUE, words::WEIGHT, worst, best],
                cues.collect(),
            ),
        ],
        result: vec![group("div", "buttons", buttons)],
        controls: if done == 0 {
            controls(scene)
        } else {
            Vec::new()
        },
        working: vec![tag("p", "", words::DESIGN)],
        ..Layout::default()
    }
}

/// The run so far stays among the saved work.
pub fn start_again(scene: &Scene<Practice>) -> Html {
    use crate::ui::scene::Model;
    button(
        "",
        words::START_AGAIN,
        scene.then_focus(
            ".start",
            scene.replace(words::ANOTHER_RUN, (*scene.state).clone().for_class()),
        ),
    )
}

fn controls(scene: &Scene<Practice>) -> Vec<Html> {
    let setup = &scene.state.run.setup;
    let markings: Vec<Marking> = [Marking::None]
        .into_iter()
        .chain(Rule::ALL.map(Marking::Highlight))
        .chain([Rule::OiRestrict, Rule::CbRestrict].map(Marking::Hide))
        .collect();
    let conditions = || {
        vec![
            bind!(scene, run.setup.marking).select(words::MARKING, &markings, &words::MARKINGS),
            bind!(scene, run.setup.asks_estimates).checkbox(words::ASK_ESTIMATES),
            bind!(scene, run.setup.tasks.seed).seed(),
            tag("p", "muted", words::CLASS_HELP),
            group(
                "div",
                "buttons",
                vec![button(
                    "",
                    words::COLLECT,
                    scene.replace(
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
        bind!(scene, run.setup.tasks.kind).choice(
            words::KIND,
            &[TaskKind::Choose, TaskKind::Buy],
            &words::KINDS,
        ),
        if setup.is_buying() {
            bind!(scene, run.setup.price).slider(words::PRICE, Span(0.1, 5.0, 0.1))
        } else {
            Html::default()
        },
        bind!(scene, run.setup.tasks.blocks).choice(words::LENGTH, &[1, 2, 6], &words::LENGTHS),
        bind!(scene, run.setup.story).choice(
            words::STORY,
            &[Story::Flats, Story::Naval],
            &words::STORIES,
        ),
        bind!(scene, run.setup.time_limit).choice(
            words::TIME_LIMIT,
            &[0, 10, 20, 60],
            &words::TIME_LIMITS,
        ),
        bind!(scene, run.setup.feedback).checkbox(words::FEEDBACK),
        scene.fold(words::FOR_A_CLASS, conditions),
    ]
}
