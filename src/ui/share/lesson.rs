//! The lecturer's settings.

use super::{ShareView, ways, words};
use crate::document::Lesson;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::lessons::{drafted, revise};
use crate::ui::classroom::settings;
use crate::ui::classroom::steps::draft_with_steps;
use crate::ui::controls::{button, checkbox, group, line, tag};
use crate::ui::state::{Change, DialogProps, Work};
use crate::web::host::Download;
use yew::prelude::*;

/// Whether the work is a lesson as a class gets it, whose settings are not the reader's to change.
pub fn is_in_force(work: &Work) -> bool {
    let plain = Lesson {
        theme: work.lesson.theme,
        ..Lesson::default()
    };
    !work.lesson.draft && (work.lesson != plain || work.is_exercise())
}

/// It stands in the place of every way to give the lesson out.
pub fn open_question(DialogProps { work, page, .. }: &DialogProps) -> Option<Html> {
    let exercise = work.lesson.draft.then(|| work.sharing().exercise)?;
    exercise.open_question(work, page)
}

pub fn view(share: &ShareView) -> Vec<Html> {
    let DialogProps { work, page, .. } = &share.props;
    let (exercise, draft) = (work.sharing().exercise, drafted(work));
    let prepare = (page.on_change).reform(move |_| Change::Revise(exercise.prepare(draft.clone())));
    let start = match share.shared.is_exercise() {
        true => open_question(&share.props).unwrap_or_else(|| for_the_class(share)),
        false => line(
            "line",
            words::prepare_help(),
            vec![button("primary", words::prepare(), prepare)],
        ),
    };
    let flip = revise(work, page, &|work| {
        work.lesson.hand_in = !work.lesson.hand_in
    });
    let hand_in = checkbox(words::hand_in(), work.lesson.hand_in, flip);
    if work.has_steps() {
        let draft = work.clone();
        let save = share.download(".nextcue.json", move |_| {
            Download::Text(draft.to_json() + "\n")
        });
        return vec![
            start,
            hand_in,
            line(
                "line",
                words::draft_help(),
                vec![button("", words::save_draft(), save)],
            ),
        ];
    }
    let first_step = work.clone();
    let add_steps =
        (page.on_change).reform(move |_| Change::Open(draft_with_steps(&first_step).to_json()));
    vec![
        start,
        line(
            "line",
            words::steps_help(),
            vec![button("closes", words::add_steps(), add_steps)],
        ),
        tag(
            "p",
            "muted",
            &crate::ui::kit::sentences![words::lesson_help(), words::theme_help()],
        ),
        settings::shown_and_locked(work, page),
        hand_in,
        settings::of_page(work, page),
    ]
}

/// The ways out to a class, and back.
fn for_the_class(share: &ShareView) -> Html {
    let (lesson, host) = (share.shared.clone(), share.host.clone());
    let collect = share
        .props
        .page
        .on_change
        .reform(move |_| Change::Open(Collector::document_for(&lesson, host.storage())));
    let parts = vec![
        ways::short(share),
        line(
            "line",
            words::collect_help(),
            vec![button("", words::collect(), collect)],
        ),
        ways::scorm(share),
    ];
    group("div", "stack", parts)
}
