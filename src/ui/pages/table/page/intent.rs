//! Carrying what is on screen across the swap from the first download to the full one.

use super::{Focus, TablePage};
use crate::ui::pages::table::action::{Action, Overlay, Panel};
use crate::ui::pages::table::paste::Review;

impl TablePage {
    /// If only the full download can do this: the screen as it should then be, as words such as `p2 c0`.
    pub(super) fn intent_of(&self, action: &Action) -> Option<String> {
        let wanted = match action {
            Action::Show(Some(Overlay::Cue(cue))) => format!("c{cue}"),
            Action::Toggle(panel) | Action::Reveal(panel) if panel.needs_full_download() => {
                format!("p{}", *panel as usize)
            }
            _ => return None,
        };
        let panels = self
            .panels
            .iter()
            .map(|panel| format!("p{} ", *panel as usize));
        Some(
            panels
                .chain(self.review.as_ref().map(|_| "r0 ".to_owned()))
                .collect::<String>()
                + &wanted,
        )
    }

    pub(super) fn follow_intent(&mut self, intent: &str) {
        for (kind, index) in intent
            .split(' ')
            .filter_map(|word| Some((word.get(..1)?, word.get(1..)?.parse::<usize>().ok()?)))
        {
            match kind {
                "c" if index < self.analysis.cue_count() => {
                    (self.overlay, self.focus) = (Some(Overlay::Cue(index)), None)
                }
                "p" => {
                    self.panels.extend(Panel::ALL.get(index));
                    self.focus = Some(Focus::LastOpenFold);
                }
                "r" => self.review = Some(Review::default()),
                _ => {}
            }
        }
    }
}
