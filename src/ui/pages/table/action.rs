//! What the user can do on the page, and the callbacks by which the view offers it.

use super::analysis::{Analysis, Strategy};
use super::cursor::Spot;
use super::edit::shape::Axis;
use crate::api::Sheet;
use crate::import::ReadOptions;
use crate::ui::controls::{Click, Commit, FieldKind, text_field};
use crate::ui::words;
use crate::web::job::HeldFile;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone)]
pub enum Action {
    /// Any change to the sheet that needs nothing else of the page.
    Edit(Rc<dyn Fn(&mut Sheet)>),
    Undo,

    /// A mouse button goes down on a spot, or drags over it, extending the selection or not.
    Press(Spot, bool),
    Click(Spot),
    Select(Spot),
    /// Moves the cursor down and right as drawn, extending the selection or not.
    Move(isize, isize, bool),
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

    /// Text from the clipboard, and whether the grid had the focus.
    Paste(String, bool),
    /// With the sheet to read, if not the first.
    OpenFile(HeldFile, Option<String>),
    ReadAgain(ReadOptions),
    CloseReview,
    /// Enters the last input again, with the other decimal mark.
    ReadOtherWay,

    Toggle(Panel),
    /// Opens a section and takes the user there.
    Reveal(Panel),
    Why(Strategy),
    Worth(Option<Measure>),
    Show(Option<Overlay>),
    Dismiss(String),
    Guess(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    WhyThis,
    Measures,
    Assumptions,
    OwnStrategy,
    OwnCues,
    AllChances,
    WhatIf,
    Plan,
    Learn,
    Validities,
    OpenInPage,
}

impl Panel {
    pub const ALL: [Self; 11] = [
        Self::WhyThis,
        Self::Measures,
        Self::Assumptions,
        Self::OwnStrategy,
        Self::OwnCues,
        Self::AllChances,
        Self::WhatIf,
        Self::Plan,
        Self::Learn,
        Self::Validities,
        Self::OpenInPage,
    ];

    pub fn needs_full_download(self) -> bool {
        !matches!(
            self,
            Self::WhyThis | Self::Measures | Self::OwnCues | Self::AllChances
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Cue(usize),
    Paste,
}

/// What the overlay on the unknown cells shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Probability,
    Information,
    Worth,
}

/// Builds the callbacks of one drawing of the page.
#[derive(Clone)]
pub struct Actions {
    pub send: Callback<Action>,
    pub analysis: Analysis,
}

/// Sets something from a field's text, or says in words why not.
pub type SetText = Rc<dyn Fn(&mut Sheet, &str) -> Result<(), String>>;

type SetNumber = Box<dyn Fn(&mut Sheet, Option<f64>)>;

impl Actions {
    pub fn on(&self, action: Action) -> Click {
        self.send.reform(move |_| action.clone())
    }

    pub fn edit(&self, change: impl Fn(&mut Sheet) + 'static) -> Click {
        self.on(Action::Edit(Rc::new(change)))
    }

    /// For a field. A change that would leave the sheet invalid is refused, and the field says why.
    pub fn commit(&self, set: SetText) -> Commit {
        let (sheet, send) = (self.analysis.sheet.clone(), self.send.clone());
        Rc::new(move |text| {
            let mut changed = (*sheet).clone();
            set(&mut changed, text)?;
            changed
                .table()
                .map_err(|error| crate::ui::refusals::beside_field(&error.problem))?;
            send.emit(Action::Edit(Rc::new(move |sheet| {
                sheet.clone_from(&changed)
            })));
            Ok(())
        })
    }

    /// A field for a number. Left blank it is `None`, and `default` shows in its place.
    pub fn number(
        &self,
        field: NumberField,
        set: impl Fn(&mut Sheet, Option<f64>) + 'static,
    ) -> Html {
        self.any_number(field, Box::new(set))
    }

    fn any_number(&self, field: NumberField, set: SetNumber) -> Html {
        let NumberField {
            kind,
            label,
            context,
            value,
            default,
        } = field;
        let numbers = self.analysis.numbers();
        let commit = self.commit(Rc::new(move |sheet, text| {
            numbers.read(text).map(|value| set(sheet, value))
        }));
        let placeholder = default
            .map(|default| numbers.rounded(default))
            .unwrap_or_default();
        text_field(
            kind,
            label,
            context,
            value.map(|value| numbers.exact(value)).unwrap_or_default(),
            placeholder,
            commit,
        )
    }

    /// A field for a name, which cannot be blank.
    pub fn name(
        &self,
        label: &str,
        context: &str,
        value: &str,
        set: impl Fn(&mut Sheet, &str) + 'static,
    ) -> Html {
        let set = move |sheet: &mut Sheet, text: &str| {
            if text.trim().is_empty() {
                return Err(words::NEEDS_A_NAME.to_owned());
            }
            set(sheet, text.trim());
            Ok(())
        };
        text_field(
            FieldKind::Text,
            label,
            context,
            value.to_owned(),
            String::new(),
            self.commit(Rc::new(set)),
        )
    }
}

pub struct NumberField<'a> {
    kind: FieldKind,
    label: &'a str,
    context: &'a str,
    value: Option<f64>,
    default: Option<f64>,
}

impl<'a> NumberField<'a> {
    pub fn amount(
        label: &'a str,
        context: &'a str,
        value: Option<f64>,
        default: Option<f64>,
    ) -> Self {
        Self {
            kind: FieldKind::Amount,
            label,
            context,
            value,
            default,
        }
    }

    pub fn signed(
        label: &'a str,
        context: &'a str,
        value: Option<f64>,
        default: Option<f64>,
    ) -> Self {
        Self {
            kind: FieldKind::Signed,
            label,
            context,
            value,
            default,
        }
    }
}
