//! The page inside a step. What the student does on it goes into the attempt, and any other change into the lesson's state.

use super::progress::Progress;
use super::{LessonView, Record, words};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::model::strategy::Strategy;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::HeldState;
use crate::ui::controls::{button, group};
use crate::ui::kit::{Focus, set_entry};
use crate::ui::pages::{CATALOG, problem, table};
use crate::ui::state::{AttemptStep, Change, Exports, PageProps, State, Work};
use crate::ui::words::not_opened;
use crate::web::piece::{Piece, piece};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

type StrategyPlayer = fn(PageProps, Strategy) -> Html;

// Few lessons have such a step.
static PLAYER: Piece<StrategyPlayer> = piece!(strategy_player, StrategyPlayer, table::player);

/// The state that a step's page last sent or got. While nothing differs it gets that very one, since it takes any other for news.
#[derive(Default)]
struct LastState(RefCell<Option<(usize, State)>>);

/// What has been done in the step, for callbacks that outlive their drawing.
#[derive(Default)]
struct Latest(RefCell<Option<(Rc<Attempt>, Record)>>);

pub fn view(view: &LessonView, index: usize, progress: &Progress, record: Record) -> Html {
    let step = &view.steps.all()[index];
    let own = step.page.as_ref().expect("the step has a page");
    view.page.pieces.want(&(CATALOG.page)(own.page));
    let work = match step.work(&CATALOG) {
        None => return group("div", "activity", Vec::new()),
        Some(Ok(work)) => work,
        Some(Err(refusal)) => {
            return Html::from_iter(problem(&not_opened(&refusal.at("steps", index).into())));
        }
    };
    let tried = view
        .steps
        .tried
        .get(index)
        .and_then(Option::as_ref)
        .map(|tried| tried.on(work.page));
    let damage = (tried.clone().and_then(Result::err))
        .map(|refusal| problem(&not_opened(&refusal.at("tried", index).into())));
    let edited = tried.clone().and_then(Result::ok);
    let attempt = Rc::new(progress.attempt.clone());
    view.local::<Latest>()
        .0
        .replace(Some((attempt.clone(), record)));
    let shown = match &progress.task {
        Some(task) => {
            let mut shown = lessons::played(task, &attempt, edited);
            let last = view.local::<LastState>();
            let same = last
                .0
                .take()
                .filter(|(own, last)| *own == index && last.to_json() == shown.state.to_json());
            shown.state = same.map_or(shown.state, |(_, state)| state);
            last.0.replace(Some((index, shown.state.clone())));
            shown
        }
        None => Work {
            state: edited.unwrap_or(work.state.clone()),
            ..work
        },
    };
    let props = PageProps {
        state: shown.state.clone(),
        title: shown.title.clone().into(),
        on_change: on_change(view, index, progress.task.clone()),
        attempt: progress.task.is_some().then_some(attempt.clone()),
        // What one step offers would stay on offer in the next.
        exports: if view.steps.all().len() == 1 {
            view.page.exports.clone()
        } else {
            Exports::default()
        },
        lesson: Rc::new(Lesson {
            theme: view.page.lesson.theme,
            lock: [&shown.lesson.lock[..], &view.page.lesson.lock].concat(),
            ..shown.lesson.clone()
        }),
        ..view.page.clone()
    };
    let debrief = progress
        .task
        .as_ref()
        .and_then(|task| task.sharing().exercise.debrief(&props));
    // Each step and each attempt has a fresh screen, also where two steps have the same page.
    let key = format!("{index} {} {}", attempt.number, debrief.is_some());
    let page = debrief.unwrap_or_else(|| match own.play {
        _ if progress.is_late && progress.task.is_some() => Html::default(),
        Some(strategy) => (view.page.pieces.want(&PLAYER))
            .map_or_else(Html::default, |play| play(props, strategy)),
        None => (shown.page.view)(props),
    });
    let put_back = view.bind((), move |steps, ()| {
        set_entry(&mut steps.tried, index, None)
    });
    let put_back = (progress.task.is_none()).then(|| {
        button(
            "link",
            words::put_back(),
            tried.map(|_| put_back.set_to(())),
        )
    });
    let parts = vec![
        Html::from_iter(damage.unwrap_or_default()),
        Html::from_iter([html! { <div {key}>{ page }</div> }]),
        group("div", "buttons", Vec::from_iter(put_back)),
    ];
    group("div", "activity", parts)
}

fn on_change(view: &LessonView, index: usize, task: Option<Work>) -> Callback<Change> {
    let (latest, last, outer) = (
        view.local::<Latest>(),
        view.local::<LastState>(),
        view.page.on_change.clone(),
    );
    let tried = view.bind(None, move |steps, state: Option<State>| {
        steps.step = Some(index);
        set_entry(&mut steps.tried, index, state.map(HeldState::new));
    });
    let to_the_top = view.then_focus(&[Focus::AttemptPlace], Callback::noop());
    Callback::from(move |change| {
        let (attempt, record) = latest.0.borrow().clone().expect("the step has been drawn");
        let (key, state) = match change {
            Change::Edit(state) | Change::Replace(_, state) => (None, state),
            Change::Adjust(key, state) => (Some(key), state),
            Change::Attempt(AttemptStep::Guess(text)) => {
                return record.emit(vec![lessons::guess(&text)]);
            }
            Change::Attempt(AttemptStep::Choose(option)) => {
                record.emit(vec![Act::Choose { turn: 0, option }]);
                return to_the_top.emit(());
            }
            other => return outer.emit(other),
        };
        let (mut trial, mut acts) = (Attempt::clone(&attempt), Vec::new());
        if let Some(task) = &task {
            acts = task.sharing().exercise.acts(&state);
            acts.retain(|act| trial.record(act.clone(), 0));
            last.0.replace(Some((index, state.clone())));
        }
        match key {
            _ if !acts.is_empty() => record.emit(acts),
            Some(key) => tried.adjuster(&key).emit(Some(state)),
            None => tried.setter().emit(Some(state)),
        }
    })
}
