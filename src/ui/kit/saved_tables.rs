//! The user's own cue tables, for another page to read from or add to.

use super::words;
use crate::api::{Document, Sheet, TABLE_PAGE, from_stored_json, to_json};
use crate::ui::controls::{Click, select};
use crate::ui::kit::PageContext;
use std::rc::Rc;
use yew::prelude::*;

const EXAMPLE: &str = include_str!("../../../www/examples/flats.json");
const MOST_OFFERED: usize = 12;

#[derive(Clone, PartialEq)]
pub struct SavedTable {
    pub title: String,
    pub sheet: Rc<Sheet>,
}

impl SavedTable {
    fn read(json: &str) -> Option<Self> {
        let document = Document::read(json).ok()?;
        let sheet: Sheet = from_stored_json(document.state.get()).ok()?;
        sheet.table().ok()?;
        Some(Self {
            title: document.title,
            sheet: Rc::new(sheet),
        })
    }

    pub fn example() -> Self {
        Self::read(EXAMPLE).expect("a test opens every example")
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
        let (saved, store) = (self.local::<Saved>(), self.page.host.store());
        let tables = saved.0.get_or_init(|| {
            let listed = store.list(TABLE_PAGE);
            let ids = listed.lines().filter_map(|line| line.split('\t').next());
            ids.filter_map(|id| SavedTable::read(&store.read(id)?))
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
                words::CUE_TABLE,
                &names,
                picked,
                self.update(|picked: &mut Picked, index| picked.0 = index),
            ),
            tables[picked].clone(),
        )
    }

    /// Opens a changed copy of a table. The original stays saved.
    pub fn sheet_opener(&self, title: &str, note: &str, sheet: Sheet) -> Click {
        self.opener_of(TABLE_PAGE, title, note)
            .reform(move |_| to_json(&sheet))
    }
}
