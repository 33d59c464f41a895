//! One task, and the feedback on it.

use super::session::{Look, Session, Stage};
use super::{Marking, Practice, Setup, StoryChoice, contacts, words};
use crate::model::practice::{Answer, CUES, Task};
use crate::model::study::Mask;
use crate::ui::charts::Colour;
use crate::ui::controls::{
    Click, PairRow, button, coloured_bar, group, labelled_button, pair_table, question_panel,
    select, tag, ticker,
};
use crate::ui::kit::{Focus, Layout, PageView, sentences};
use crate::web::dom;
use yew::prelude::*;

const ESTIMATES: [u8; 7] = [20, 30, 40, 50, 60, 70, 80];

pub fn stage(view: &PageView<Practice>) -> Option<Stage> {
    let (session, run) = (view.local::<Session>(), &view.state.run);
    let is_present = session
        .of
        .as_ref()
        .is_some_and(|(setup, done)| (setup, *done) == (&run.setup, run.answers.len()));
    session.stage.filter(|stage| {
        is_present
            && match stage {
                Stage::Asking { .. } => run.answers.len() < run.setup.task_count(),
                Stage::Feedback => !run.answers.is_empty(),
            }
    })
}

/// Shows the next task, or the results after the last.
pub fn show_next(view: &PageView<Practice>) -> Click {
    let (setup, done) = (view.state.run.setup.clone(), view.state.run.answers.len());
    let host = view.page.host.clone();
    let show = view.update(move |session: &mut Session, _| {
        session.show(&setup, done, dom::now(), Look::recall(&host))
    });
    view.then_focus(&[Focus::Task, Focus::Question], show)
}

pub fn draw(view: &PageView<Practice>, stage: Stage) -> Layout {
    let run = &view.state.run;
    let (number, parts) = match stage {
        Stage::Asking { since } => (run.answers.len() + 1, asking(view, since)),
        Stage::Feedback => (
            run.answers.len(),
            run.answers
                .last()
                .map(|answer| feedback(view, answer))
                .unwrap_or_default(),
        ),
    };
    let progress = words::progress(number, run.setup.task_count());
    let pause = button(
        "link",
        words::pause(),
        view.then_focus(
            &[Focus::Start],
            view.update(|session: &mut Session, _| session.pause(dom::now())),
        ),
    );
    let task = question_panel(&progress, Some(pause), parts);
    Layout {
        question: run.setup.story.story().question.clone(),
        example: vec![task],
        ..Layout::default()
    }
}

fn picture(setup: &Setup, task: &Task, seen: &dyn Fn(usize, usize) -> bool, spent: f64) -> Html {
    match setup.story {
        StoryChoice::Naval => contacts::view(task, seen, spent),
        _ => Html::default(),
    }
}

fn table(setup: &Setup, cell: &dyn Fn(usize, usize) -> Html) -> Html {
    let story = setup.story.story();
    let row = |cue: usize| PairRow {
        cue: story.cues[cue].name.clone(),
        facts: words::cue_facts(CUES - cue, story.value(cue, 20), story.value(cue, 80)),
        cells: [cell(0, cue), cell(1, cue)],
    };
    pair_table(
        "pair",
        [
            words::cue(),
            story.options[0].as_str(),
            story.options[1].as_str(),
        ],
        (0..CUES).map(row),
    )
}

fn asking(view: &PageView<Practice>, since: f64) -> Vec<Html> {
    let (session, Practice { run, bought, .. }) = (view.local::<Session>(), &*view.state);
    let (setup, task) = (&run.setup, session.tasks[run.answers.len()]);
    let (hidden, story) = (setup.hidden(&task), setup.story.story());
    let draft = Answer {
        task,
        chosen: None,
        seconds: 0.0,
        bought: *bought & !task.known,
        hidden,
        estimates: Vec::new(),
    };
    let seen = draft.seen();
    let unknown = (0..2 * CUES).filter(|place| !seen.has(place / CUES, place % CUES));
    let estimates: Option<Vec<u8>> = unknown
        .filter(|_| setup.asks_estimates)
        .map(|place| session.estimates[place])
        .collect();
    let is_ready = estimates.is_some();
    let answer = answerer(
        view,
        Answer {
            estimates: estimates.unwrap_or_default(),
            ..draft
        },
        since,
    );
    let choices = [0, 1].map(|option| {
        button(
            "primary",
            story.options[option].as_str(),
            is_ready.then(|| answer.reform(move |_| Some(option))),
        )
    });

    let (limit, redraw) = (
        setup.time_limit as f64,
        view.update(|_: &mut Session, ()| {}),
    );
    let (host, present) = (view.page.host.clone(), session.clone());
    let pause = view.update(|session: &mut Session, ()| session.pause(dom::now()));
    let on_tick = Callback::from(move |()| {
        Look::note(present.look(dom::now()), &host);
        match limit > 0.0 {
            _ if dom::is_behind_dialog(&host) => pause.emit(()),
            true if dom::now() - since >= limit => answer.emit(None),
            true => redraw.emit(()),
            false => {}
        }
    });
    let left = (limit - (dom::now() - since)).max(0.0);
    let clock = (limit > 0.0).then(|| {
        group(
            "div",
            "clock",
            vec![
                coloured_bar(Colour::Grey, left / limit),
                tag("span", "", &words::in_seconds(left.ceil() as usize)),
            ],
        )
    });
    let note = match setup.marking {
        _ if !is_ready => words::estimate_first(),
        Marking::Highlight(rule) if rule.acquires() => words::acquire_note(),
        Marking::Highlight(_) => words::restrict_note(),
        _ => "",
    };
    let is_moving = limit > 0.0 && !view.page.host.prefers_less_motion();
    let spent = if is_moving { 1.0 - left / limit } else { 0.0 };
    vec![
        clock.unwrap_or_default(),
        picture(setup, &task, &|option, cue| seen.has(option, cue), spent),
        table(setup, &|option, cue| cell(view, &task, seen, option, cue)),
        group("div", "choices", choices.to_vec()),
        tag("p", "muted", note),
        ticker(200, on_tick),
    ]
}

/// Records a choice, or that time ran out, and moves on.
fn answerer(view: &PageView<Practice>, draft: Answer, since: f64) -> Callback<Option<usize>> {
    let (setup, done) = (view.state.run.setup.clone(), view.state.run.answers.len());
    let record = view.bind(None, move |state: &mut Practice, chosen| {
        state.run.answers.truncate(done);
        state.run.answers.push(Answer {
            chosen,
            seconds: ((dom::now() - since) * 100.0).round() / 100.0,
            ..draft.clone()
        });
        state.bought = 0;
    });
    let (record, with_feedback) = (record.setter(), setup.feedback);
    let move_on = view.update(move |session: &mut Session, has_chosen: bool| {
        // Whoever let the time run out may have walked away, so the next task waits for them.
        let stage = if has_chosen && !with_feedback {
            Stage::Asking { since: dom::now() }
        } else {
            Stage::Feedback
        };
        *session = Session {
            of: Some((setup.clone(), done + 1)),
            stage: Some(stage),
            spent: 0.0,
            estimates: Default::default(),
            ..session.clone()
        };
    });
    let host = view.page.host.clone();
    let answer = Callback::from(move |chosen: Option<usize>| {
        Look::note(None, &host);
        move_on.emit(chosen.is_some());
        record.emit(chosen);
    });
    view.then_focus(&[Focus::NextTask, Focus::Task, Focus::Question], answer)
}

fn cell(view: &PageView<Practice>, task: &Task, seen: Mask, option: usize, cue: usize) -> Html {
    let (setup, place) = (&view.state.run.setup, option * CUES + cue);
    let story = setup.story.story();
    let name = crate::ui::words::cell(
        story.cues[cue].name.as_str(),
        story.options[option].as_str(),
    );
    let is_marked = matches!(setup.marking, Marking::Highlight(rule) if seen.moves(rule).any(|cell| cell == (option, cue)));
    let mut content = vec![tag("span", "star", if is_marked { "★" } else { "" })];
    if seen.has(option, cue) {
        content.push(story.value(cue, task.values[option][cue]).into());
        return group("td", "", content);
    }
    if setup.is_buying() && !task.mask().has(option, cue) {
        let buy = view
            .bind((), move |state, ()| state.bought |= 1 << place)
            .setter()
            .reform(drop);
        content.push(labelled_button(
            "",
            words::buy(),
            &words::buy_cell(&name),
            Some(view.then_focus(&[Focus::Task], buy)),
        ));
    } else if !setup.asks_estimates {
        content.push("?".into());
    }
    if setup.asks_estimates {
        let texts: Vec<String> = ["?".to_owned()]
            .into_iter()
            .chain(ESTIMATES.map(|level| story.value(cue, level)))
            .collect();
        let chosen = ESTIMATES
            .iter()
            .position(|&level| Some(level) == view.local::<Session>().estimates[place])
            .map_or(0, |index| index + 1);
        let estimate = view.update(move |session: &mut Session, index: usize| {
            session.estimates[place] = index.checked_sub(1).map(|index| ESTIMATES[index])
        });
        content.push(select(&name, &texts, chosen, estimate));
    }
    group("td", "blank", content)
}

fn feedback(view: &PageView<Practice>, answer: &Answer) -> Vec<Html> {
    let (run, task) = (&view.state.run, &answer.task);
    let (story, best) = (run.setup.story.story(), task.best());
    let verdict = answer.chosen.map_or(words::out_of_time(), |_| {
        if answer.is_right() {
            words::right()
        } else {
            words::wrong()
        }
    });
    let next = button(
        "primary next-task",
        if run.answers.len() < run.setup.task_count() {
            words::next()
        } else {
            words::see_results()
        },
        show_next(view),
    );
    if !run.setup.feedback {
        return vec![view.finding(verdict), group("div", "choices", vec![next])];
    }
    let cell = |option, cue| {
        tag(
            "td",
            if answer.seen().has(option, cue) {
                ""
            } else {
                "blank"
            },
            &story.value(cue, task.values[option][cue]),
        )
    };
    let scores = words::scores(
        story.options[best].as_str(),
        view.numbers.shown(task.score(best)),
        view.numbers.shown(task.score(1 - best)),
    );
    vec![
        html! { <p class="answer verdict" role="status">{ sentences![verdict, scores] }</p> },
        picture(&run.setup, task, &|_, _| true, 0.0),
        table(&run.setup, &cell),
        group("div", "choices", vec![next]),
    ]
}
