//! Up to format version 6 a cue table could be followed by further tables. Each is now a step, of the same lesson.

use super::PAGE;
use crate::document::{Document, Lesson, PageId, Unread};
use crate::model::invalid::Invalid;
use crate::ui::classroom::lessons;
use crate::ui::classroom::steps::{LessonStep, StepPage, Steps};
use crate::ui::pages::table;
use crate::ui::state::Work;
use std::rc::Rc;

/// # Errors
/// Names a table that cannot be read.
pub fn of_tables(document: Document) -> Result<Work, Invalid> {
    Invalid::unless(
        document.page == PageId::Table,
        "lesson.tables",
        "must follow a cue table",
    )?;
    let (page, sharing) = (
        &table::PAGE,
        table::PAGE
            .sharing
            .get()
            .expect("a lesson waits for the classroom"),
    );
    let Document {
        title,
        note,
        lesson,
        state,
        ..
    } = document;
    let mut earlier = Work {
        page,
        title,
        note,
        lesson,
        state: (page.load)(state.get())?,
    };
    let mut tables = vec![(String::new(), earlier.state.clone())];
    for (index, further) in earlier.lesson.tables.iter_mut().enumerate() {
        let state =
            (page.load)(further.state.json()).map_err(|error| error.at("lesson.tables", index))?;
        // A draft's fingerprint was that of all its tables as the class got them.
        if earlier.lesson.draft {
            further.state = Unread::new((sharing.for_class)(&state).to_json());
        }
        tables.push((further.title.clone(), state));
    }
    let mut of_table = earlier.clone();
    (of_table.lesson.choose, of_table.lesson.hand_in) = (true, true);
    let step = |(title, state)| LessonStep {
        title,
        page: Some(StepPage::of(&Work {
            state,
            ..of_table.clone()
        })),
        ..LessonStep::default()
    };
    let steps = Steps::of(tables.into_iter().map(step).collect());
    steps.check()?;
    earlier.lesson.guessed = None;
    let Lesson {
        draft,
        theme,
        hand_in,
        ..
    } = earlier.lesson;
    let id = Some(lessons::id(&lessons::for_class(&earlier)));
    let lesson = Lesson {
        draft,
        theme,
        hand_in,
        id,
        ..Lesson::default()
    };
    let work = Work {
        page: &PAGE,
        lesson,
        state: Rc::new(steps),
        ..earlier
    };
    Ok(if draft {
        lessons::keeping_id(work, id)
    } else {
        work
    })
}
