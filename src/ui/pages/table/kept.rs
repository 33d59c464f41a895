//! Work that is done once for each version of the sheet, however often a panel is drawn.

use crate::sheet::Sheet;
use crate::ui::kit::PageContext;
use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
struct Kept {
    sheet: Rc<Sheet>,
    /// By name, each with the detail that it was made for.
    values: BTreeMap<String, (String, Rc<dyn Any>)>,
}

/// The context keeps one value of each `name`, for as long as the sheet and the `detail` stay the same.
pub fn kept<T: 'static>(
    context: &PageContext,
    sheet: &Rc<Sheet>,
    [name, detail]: [&str; 2],
    work: impl FnOnce() -> T,
) -> Rc<T> {
    let store = context.local::<RefCell<Kept>>();
    let mut store = store.borrow_mut();
    if !Rc::ptr_eq(&store.sheet, sheet) {
        (store.sheet, store.values) = (sheet.clone(), BTreeMap::new());
    }
    let known = store.values.get(name).filter(|known| known.0 == detail);
    let value = (known.and_then(|known| known.1.clone().downcast().ok()))
        .unwrap_or_else(|| Rc::new(work()));
    (store.values).insert(name.to_owned(), (detail.to_owned(), value.clone()));
    value
}
