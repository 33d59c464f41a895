//! The user's own cue tables, for another page to read from or add to.

use super::words;
use crate::document::{Document, PageId, saved_work};
use crate::sheet::Sheet;
use crate::ui::controls::select;
use crate::ui::kit::PageContext;
use crate::ui::messages::document;
use std::rc::Rc;
use yew::prelude::*;

const MOST_OFFERED: usize = 12;

#[derive(Clone, PartialEq)]
pub struct SavedTable {
    pub title: String,
    pub sheet: Rc<Sheet>,
}

impl SavedTable {
    pub fn read(json: &str) -> Option<Self> {
        let document = Document::read(json).ok()?;
        let mut sheet = Sheet::from_state(document.state.get()).ok()?;
        // Outside its lesson, a covered value is simply unknown.
        if !document.lesson.draft {
            sheet.cells_mut().for_each(|cell| cell.hidden = None);
        }
        Some(Self {
            title: document.title,
            sheet: Rc::new(sheet),
        })
    }

    pub fn example() -> Self {
        Self::read(document!("examples", "flats")).expect("a test opens every example")
    }
}

/// Read from storage once, since the table page is not open meanwhile.
#[derive(Default)]
struct Saved(std::cell::OnceCell<Vec<SavedTable>>);

#[derive(Clone, Default)]
struct Picked(usize);

impl PageContext {
    /// A list of the tables saved on this device, the newest first, and the one that is picked in it.
    pub fn table_picker(&self) -> (Html, SavedTable) {
        let saved = self.local::<Saved>();
        let tables = saved.0.get_or_init(|| {
            saved_work(self.page.host.storage(), PageId::Table)
                .iter()
                .filter_map(|saved| SavedTable::read(&saved.json))
                .take(MOST_OFFERED)
                .chain([SavedTable::example()])
                .collect()
        });
        let names: Vec<String> = tables
            .iter()
            .enumerate()
            .map(|(index, table)| {
                if index + 1 == tables.len() {
                    words::example_table(&table.title)
                } else {
                    table.title.clone()
                }
            })
            .collect();
        let picked = self.local::<Picked>().0.min(tables.len() - 1);
        (
            select(
                words::cue_table(),
                &names,
                picked,
                self.update(|picked: &mut Picked, index| picked.0 = index),
            ),
            tables[picked].clone(),
        )
    }
}
