//! Bringing something into sight without giving it the focus.

use super::dom::find;
use super::host::Host;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Scrolls the page no further than it must.
pub fn into_sight(host: &Host, selector: &str) {
    if let Some(element) = find(host, selector) {
        element_into_sight(&element);
    }
}

pub fn element_into_sight(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls a box, and never the page, until an element is clear of the box's edges, of its sticky `corner`, and of any
/// results that are pinned at its right.
pub fn within(host: &Host, frame: &str, corner: &str, selector: &str) -> Option<()> {
    let frame = find(host, frame)?;
    let outer = frame.get_bounding_client_rect();
    let corner = find(host, corner)?.get_bounding_client_rect();
    let inner = find(host, selector)?.get_bounding_client_rect();
    let pinned = frame.query_selector(".result").ok().flatten();
    let right = pinned.map_or(outer.right(), |pinned| {
        pinned.get_bounding_client_rect().left()
    });
    // The first of the two is how far it lies past the end, and the second how far it may move back.
    let shift = |past_end: f64, room: f64| past_end.max(0.0).min(room).round() as i32;
    frame.set_scroll_left(
        frame.scroll_left() + shift(inner.right() - right + 1.0, inner.left() - corner.right()),
    );
    frame.set_scroll_top(
        frame.scroll_top()
            + shift(
                inner.bottom() - outer.bottom() + 1.0,
                inner.top() - corner.bottom(),
            ),
    );
    Some(())
}
