//! What every page is drawn with. A page, or one of the cue table's tools, is one function from its state to its picture.
//!
//! | Part | Job |
//! |---|---|
//! | [`Binding`] | A value of the state for a control to show and change. Every change runs the page's check. |
//! | [`PageContext`] | Results from workers, state that is only on screen, and charts that offer themselves for export |
//! | [`PageView`], [`Layout`] | A whole page beside the cue table, in one order and under the lecturer's settings |
//! | [`Asks`] | What such a page asks of a student, and shows of a class |
//! | [`Labels`] | A word for each value of an enum |

mod binding;
mod case_choice;
mod case_files;
mod choices;
mod class;
mod computed;
mod context;
mod exercise;
mod fields;
mod first_answers;
mod focus;
mod guess;
mod jobs;
mod labels;
mod layout;
mod lists;
mod naming;
mod page;
mod playback;
mod report;
mod results;
mod saved_tables;
mod words;

pub use binding::Binding;
pub(crate) use binding::part;
pub use case_choice::{BuiltIn, CaseChoice, Chosen, PENGUINS};
pub use case_files::CaseSource;
pub use class::{in_order, quantile, spread};
pub use context::{PageContext, with_context};
pub use exercise::{Asks, FirstQuestion, report};
pub use fields::{NumberField, Span};
pub use first_answers::replay as replay_first_answer;
pub use focus::Focus;
pub use guess::{FirstAnswer, Guess, ask_guess, guess_made};
pub use jobs::{JobRequest, JobSlot, JobState, failure_in_words};
pub use labels::Labels;
pub(crate) use labels::labels;
pub use layout::{Layout, refused, try_this};
pub use lists::set_entry;
pub use naming::Naming;
pub(crate) use page::bind;
pub use page::{Model, PageView, page};
pub use report::{ClassFile, Report, Reporter, Screen, blank_or, flag};
pub use results::Sentence;
pub(crate) use results::{row, sentences};
pub use saved_tables::SavedTable;

pub use crate::web::job::Data;
