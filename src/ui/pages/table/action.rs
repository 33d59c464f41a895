//! What the user can do on the page, and the callbacks by which the view offers it.

use super::analysis::Analysis;
use super::parts::{Measure, Overlay, Panel, Tab};
use super::screen::Dismissed;
use super::words;
use crate::document::Lesson;
use crate::import::ReadOptions;
use crate::model::strategy::Strategy;
use crate::model::table::Table;
use crate::sheet::{Axis, Sheet, SheetCue, Spot, Take};
use crate::ui::controls::Click;
use crate::ui::kit::Binding;
use crate::ui::refusals;
use crate::web::job::HeldFile;
use crate::web::piece::{Piece, piece};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
pub enum Action {
    /// Any change to the sheet that needs nothing else of the page.
    Edit(Rc<dyn Fn(&mut Sheet)>),
    /// Says why a change was not kept.
    Refuse(String),
    Undo,

    /// A mouse button goes down on a spot, or drags over it, extending the selection or not.
    Press(Spot, bool),
    Click(Spot),
    Select(Spot),
    /// Moves the cursor down and right as drawn, extending the selection or not.
    Move(isize, isize, bool),
    /// Moves on from an entry, down or else right as drawn. At the edge it goes on in the next line.
    Advance {
        down: bool,
    },
    SelectAll,
    Clear,

    /// Opens the editor on a spot, with this text in place of its own.
    Open(Spot, Option<String>),
    Type(String),
    /// Enters this text and closes the editor.
    Enter(String),
    /// Closes the editor, keeping its text.
    Done,
    /// The focus has left the editor on this spot.
    Leave(Spot),
    Cancel,

    Add(Axis),
    /// Moves the cursor's option or cue one place later, or earlier.
    Reorder(Axis, bool),
    Remove(Axis),
    /// With its name and its cells.
    AddLookUp(String, Vec<(usize, usize)>),

    /// Reads the last input again, with the other decimal mark.
    OtherWay,
    Read(Input),
    CloseReview,
    /// Shows the source of the table from this row and this column on.
    SourceFrom(usize, usize),

    Toggle(Panel),
    /// Opens a tab, or closes it if it is open.
    Tab(Tab),
    /// Opens a tab and takes the user there.
    Reveal(Tab),
    /// Folds the band of cues of this name, or unfolds it.
    Fold(String),
    /// The keyboard has come into the grid.
    ShowCursor,
    Why(Strategy),
    Worth(Option<Measure>),
    Show(Option<Overlay>),
    Dismiss(Dismissed),
    CloseNotice,
    Guess(String),
}

/// A table or a block of cells to read.
#[derive(Clone, PartialEq)]
pub enum Input {
    /// Text from the clipboard, and whether the grid had the focus.
    Paste(String, bool),
    /// The same, with the HTML that the clipboard also held.
    PasteHtml {
        text: String,
        html: String,
        in_grid: bool,
    },
    /// What is taken from a table that may be a newer version of this one. With `None` it opens as a new table.
    Version(Option<Take>),
    /// The table that has just been read is the next round of this one.
    NewRound,
    /// Text for the cells at the cursor, whatever it looks like.
    PasteCells(String),
    /// With the sheet to read, if not the first.
    OpenFile(HeldFile, Option<String>),
    Again(ReadOptions),
}

/// The page's check, which every change passes. It gives the table to advise on.
///
/// # Errors
/// In words, if the lesson forbids the change or the sheet would be invalid.
pub fn check_change(lesson: &Lesson, before: &Sheet, after: &mut Sheet) -> Result<Table, String> {
    if lesson.draft {
        after.forget_cleared_covers();
    }
    lesson
        .allows(before, after)
        .map_err(words::lesson::locked)?;
    if let Some(typing) = super::typing::TYPING
        .get()
        .filter(|_| after.cues != before.cues)
    {
        (typing.guess_totals)(after);
    }
    after
        .settle(before)
        .map_err(|refusal| refusals::beside_field(&refusal))
}

type Check = fn(&Lesson, &Sheet, &mut Sheet) -> Result<Table, String>;

static CHECK: Piece<Check> = piece!(typing, Check, check_change);

/// Builds the callbacks of one drawing of the page.
#[derive(Clone)]
pub struct Actions {
    pub send: Callback<Action>,
    pub analysis: Analysis,
    pub lesson: Rc<Lesson>,
}

impl Actions {
    pub fn on(&self, action: Action) -> Click {
        self.send.reform(move |_| action.clone())
    }

    pub fn edit(&self, change: impl Fn(&mut Sheet) + 'static) -> Click {
        self.on(Action::Edit(Rc::new(change)))
    }

    /// A part of the sheet, for a control to show and change.
    pub fn bind<T: Clone + 'static>(
        &self,
        value: T,
        set: impl Fn(&mut Sheet, T) + 'static,
    ) -> Binding<T> {
        let (actions, set) = (self.clone(), Rc::new(set));
        Binding::new(
            value,
            self.analysis.numbers(),
            self.send.reform(Action::Refuse),
            move |_, value: T| {
                let set = set.clone();
                actions.try_edit(Rc::new(move |sheet| set(sheet, value.clone())))
            },
        )
    }

    pub fn bind_cue(&self, index: usize) -> Binding<SheetCue> {
        self.bind(
            self.analysis.sheet.cues[index].clone(),
            move |sheet, cue| sheet.cues[index] = cue,
        )
    }

    /// Checks a change first, so that its field can say why it was refused.
    fn try_edit(&self, change: Rc<dyn Fn(&mut Sheet)>) -> Result<(), String> {
        let mut changed = Sheet::clone(&self.analysis.sheet);
        change(&mut changed);
        let check = CHECK.get().expect("the page is inert until it is here");
        check(&self.lesson, &self.analysis.sheet, &mut changed)?;
        self.send.emit(Action::Edit(change));
        Ok(())
    }
}
