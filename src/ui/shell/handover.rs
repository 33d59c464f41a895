//! All that passes from the first download to the full one, so that nothing on screen changes across the swap.

use super::start::Opened;
use super::state::{Message, Overlay, Shell};
use crate::document::{Unopenable, Workspace};
use crate::json::{from_stored_json, to_json};
use crate::ui::state::{Catalog, Downloaded, Work};
use crate::web::host::Host;
use serde::{Deserialize, Serialize};
use yew::Callback;

#[derive(Serialize, Deserialize)]
struct Handover {
    workspace: Workspace,
    original: Option<String>,
    problem: Option<String>,
    overlay: Option<Overlay>,
    awaited: Option<Overlay>,
    /// The page's own screen state, in JSON.
    screen: Option<String>,
}

impl Shell {
    pub fn hand_over(&self) -> String {
        to_json(&Handover {
            workspace: self.workspace.clone(),
            original: self.original.clone(),
            problem: self.problem.clone(),
            overlay: self.overlay,
            awaited: self.awaited,
            screen: self
                .handover
                .describe
                .borrow()
                .as_ref()
                .and_then(|describe| describe()),
        })
    }

    /// The shell as it was handed over. What waited for the full download opens on [`Message::Loaded`].
    ///
    /// # Errors
    /// If the text is no handover.
    pub fn take_over(
        host: Host,
        catalog: &'static Catalog,
        send: Callback<Message>,
        json: &str,
        narrow: bool,
    ) -> Result<Self, Unopenable> {
        let Handover {
            workspace,
            original,
            problem,
            overlay,
            awaited,
            screen,
        } = from_stored_json(json)?;
        let work = Work::read(catalog, workspace.json())?;
        let mut shell = Self::new(
            host,
            catalog,
            send,
            Opened {
                workspace,
                work,
                original,
                problem,
            },
            narrow,
        );
        (shell.overlay, shell.awaited, shell.downloaded) = (overlay, awaited, Downloaded::Fetching);
        shell.handover.received.set(screen);
        Ok(shell)
    }
}
