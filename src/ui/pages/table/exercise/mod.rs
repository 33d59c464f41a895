//! The cue table as an exercise: students uncover values and choose, and the class's searches are shown together.

pub mod asking;
mod covering;
mod debrief;
mod files;
pub mod making;
pub mod report;
mod search;

use super::words::lesson::{LOCKS, SECTIONS};
use crate::classroom::{Act, Attempt};
use crate::document::Lesson;
use crate::json::to_json;
use crate::model::attempt::Look;
use crate::sheet::Sheet;
use crate::ui::state::{Exercise, Marker, PageProps, Sharing, State, Work, state_as};
use crate::web::piece::{Piece, piece};
use search::Task;
use std::rc::Rc;
use yew::Html;

// A student who begins needs none of these.
static SETTINGS: Piece<fn(&Work, &PageProps) -> Html> =
    piece!(share, fn(&Work, &PageProps) -> Html, making::settings);
static DEBRIEF: Piece<fn(&PageProps) -> Option<Html>> =
    piece!(debrief, fn(&PageProps) -> Option<Html>, debrief::view);

pub static SHARING: Sharing = Sharing {
    sections: &SECTIONS,
    locks: &LOCKS,
    settings: |work, page| {
        (page.pieces.want(&SETTINGS)).map_or_else(Html::default, |draw| draw(work, page))
    },
    for_class: |state| {
        Rc::new(
            state_as::<Sheet>(state)
                .with_usual_values_fixed()
                .for_class(),
        )
    },
    for_lecturer: |state| Rc::new(state_as::<Sheet>(state).for_lecturer()),
    anonymous: Rc::clone,
    exercise: &TableExercise,
};

struct TableExercise;

fn looks(attempt: &Attempt) -> Vec<Look> {
    attempt.looks().map(|(look, _)| look).collect()
}

impl Exercise for TableExercise {
    fn prepare(&self, draft: Work) -> Work {
        making::prepare(draft)
    }

    fn open_question(&self, draft: &Work, page: &PageProps) -> Option<Html> {
        making::open_question(draft, page)
    }

    fn asks(&self, work: &Work) -> bool {
        work.lesson.choose || work.lesson.guess || work.state.is_for_a_class()
    }

    fn acts(&self, state: &State) -> Vec<Act> {
        let cells = state_as::<Sheet>(state).uncovered().into_iter();
        cells
            .map(|(option, cue)| Act::Look {
                turn: 0,
                option,
                cue,
            })
            .collect()
    }

    fn replay(&self, state: &State, lesson: &Lesson, attempt: &Attempt) -> State {
        Rc::new(Sheet {
            // A lecturer's `1,875` would look a thousand times too large in a language with decimal points.
            has_readers_mark: lesson.asks_choice(),
            ..state_as::<Sheet>(state).after_looks(&looks(attempt))
        })
    }

    fn is_done(&self, shown: &Work, attempt: &Attempt) -> bool {
        match shown.lesson.asks_choice() {
            true => attempt.choice().is_some(),
            false => !shown.lesson.awaits_guess() && !state_as::<Sheet>(&shown.state).can_uncover(),
        }
    }

    fn marker(&self, lesson: &Work) -> Option<Marker> {
        let best =
            (lesson.lesson.asks_choice()).then(|| Task::new(&state_as(&lesson.state)).best())?;
        Some(Box::new(move |attempt| {
            f64::from(
                attempt
                    .choice()
                    .is_some_and(|choice| best.contains(&choice)),
            )
        }))
    }

    fn conditions(&self, state: &State) -> String {
        let sheet = state_as::<Sheet>(state);
        let covered: Vec<(usize, usize, f64)> = sheet
            .cells()
            .filter_map(|(option, cue, cell)| Some((option, cue, cell.hidden?)))
            .collect();
        let cues: Vec<&str> = sheet.cues.iter().map(|cue| cue.name.as_str()).collect();
        to_json(&(sheet.option_names().collect::<Vec<_>>(), cues, covered))
    }

    fn debrief(&self, page: &PageProps) -> Option<Html> {
        let attempt = page.attempt.as_ref()?;
        (attempt.choice().is_some() || (attempt.is_time_up() && page.lesson.choose))
            .then_some(())?;
        (page.pieces.want(&DEBRIEF)).map_or(Some(Html::default()), |draw| draw(page))
    }
}
