//! What keys mean in the grid.

use super::action::Action;
use crate::sheet::{Axis, Spot};

/// A step longer than any table.
const FAR: isize = 10_000;

#[derive(Clone, Copy, Default)]
pub struct Held {
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

fn arrow(key: &str) -> Option<(isize, isize)> {
    match key {
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}

/// Page Up and Page Down mean nothing here: they belong to a lecturer's clicker.
pub fn in_grid(key: &str, held: Held, cursor: Spot, transposed: bool) -> Option<Action> {
    if let Some((down, right)) = arrow(key) {
        let axis = if (down != 0) != transposed {
            Axis::Options
        } else {
            Axis::Cues
        };
        let reach = if held.command { FAR } else { 1 };
        return Some(if held.alt {
            Action::Reorder(axis, down + right > 0)
        } else {
            Action::Move(down * reach, right * reach, held.shift)
        });
    }
    let rows = if held.command { FAR } else { 0 };
    match key {
        "Home" => Some(Action::Move(-rows, -FAR, held.shift)),
        "End" => Some(Action::Move(rows, FAR, held.shift)),
        "Enter" | "F2" => Some(Action::Open(cursor, None)),
        "Delete" | "Backspace" => Some(Action::Clear),
        "a" | "A" if held.command && !held.alt => Some(Action::SelectAll),
        // AltGr arrives as Ctrl with Alt.
        _ if key.chars().count() == 1 && key != " " && (!held.command || held.alt) => {
            Some(Action::Open(cursor, Some(key.to_owned())))
        }
        _ => None,
    }
}

/// `overtyping` is for an editor opened by typing, which the side arrows also leave, as in a spreadsheet.
/// On a narrow screen the editor has buttons of its own, so Tab goes to those.
pub fn in_editor(key: &str, held: Held, overtyping: bool, narrow: bool) -> Option<Action> {
    match (key, arrow(key)) {
        ("Escape", _) => Some(Action::Cancel),
        ("Enter", _) if narrow => Some(Action::Done),
        ("Enter", _) if !held.shift => Some(Action::Advance { down: true }),
        ("Tab", _) if !held.shift && !narrow => Some(Action::Advance { down: false }),
        ("Enter", _) => Some(Action::Move(-1, 0, false)),
        ("Tab", _) if !narrow => Some(Action::Move(0, -1, false)),
        (_, Some((down, right))) if (down != 0 || overtyping) && !held.shift => {
            Some(Action::Move(down, right, false))
        }
        _ => None,
    }
}
