//! Waiting for the full download, and carrying the screen across to it.

use super::TableState;
use crate::model::advice::BayesianAdvice;
use crate::ui::pages::table::action::{Action, Input};
use crate::ui::pages::table::screen::{Awaited, Screen};
use crate::ui::state::{Change, Downloaded};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Default, Serialize, Deserialize)]
pub struct Handover {
    pub screen: Screen,
    /// On a large table it took a worker some time.
    pub advice: Option<Rc<BayesianAdvice>>,
}

impl TableState {
    pub fn hand_over(&self) -> Handover {
        Handover {
            screen: self.screen.clone(),
            advice: self.analysis.bayesian.clone(),
        }
    }

    /// Whether something that was typed waits for the reader.
    pub fn awaits_entries(&self) -> bool {
        self.screen
            .awaited
            .iter()
            .any(|awaited| matches!(awaited, Awaited::Input(_, Input::Entry(..))))
    }

    /// Keeps the text of each such entry as it is, since the reader is not coming.
    pub(super) fn keep_awaited_entries(&mut self) {
        for awaited in std::mem::take(&mut self.screen.awaited) {
            if let Awaited::Input(_, Input::Entry(spot, text)) = awaited
                && spot.moved(0, 0, self.last_spot()) == spot
            {
                self.edit(&mut |sheet| sheet.keep_unread(spot, &text));
            }
        }
    }

    /// Keeps an action for later, and asks for the full download, if only that can do it.
    pub(super) fn awaits_download(&mut self, action: &Action) -> bool {
        let awaited = match *action {
            _ if self.props.downloaded == Downloaded::Everything => return false,
            // The entries that wait are for spots, which must stay where they are.
            Action::Reorder(..) | Action::Remove(_) => return self.awaits_entries(),
            Action::Show(Some(overlay)) => Awaited::Overlay(overlay),
            Action::Why(strategy) => Awaited::Why(strategy),
            Action::Read(ref input) => Awaited::Input(self.screen.selection, input.clone()),
            Action::Toggle(panel) if panel.needs_full_download() => Awaited::Panel(panel),
            Action::Reveal(panel) if panel.needs_full_download() => Awaited::Revealed(panel),
            _ => return false,
        };
        if !self.screen.awaited.contains(&awaited)
            || matches!(action, Action::Read(Input::Entry(..)))
        {
            self.screen.awaited.push(awaited);
        }
        self.props.on_change.emit(Change::LoadEverything);
        true
    }

    /// Does what has waited once the full download is here, and forgets it if that has failed.
    pub(super) fn follow_download(&mut self) {
        match self.props.downloaded {
            Downloaded::Fetching => return,
            Downloaded::First => return self.keep_awaited_entries(),
            Downloaded::Everything => {}
        }
        for awaited in std::mem::take(&mut self.screen.awaited) {
            match awaited {
                Awaited::Panel(panel) => self.screen.panels.push(panel),
                Awaited::Revealed(panel) => self.reduce(Action::Reveal(panel)),
                Awaited::Overlay(overlay) => self.reduce(Action::Show(
                    Some(overlay).filter(|overlay| overlay.fits(&self.analysis.sheet)),
                )),
                Awaited::Why(strategy) => self.reduce(Action::Why(strategy)),
                // The user may be typing in the next cell by now.
                Awaited::Input(_, input @ Input::Entry(..)) => self
                    .reader
                    .into_iter()
                    .for_each(|reader| (reader.read)(self, input.clone())),
                Awaited::Input(selection, input) => {
                    self.close_editor();
                    self.screen.selection = selection;
                    self.keep_selection_inside();
                    self.reduce(Action::Read(input));
                }
            }
        }
    }
}
