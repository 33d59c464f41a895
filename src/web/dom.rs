//! The few things that the page asks of the DOM directly.

use super::host::Host;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, File, HtmlElement, HtmlInputElement};

/// Listens across the document, for as long as the result is kept. A guest hears only what happens while it has the focus.
pub fn listen(host: &Host, event_name: &'static str, handle: Box<dyn Fn(&Event)>) -> EventListener {
    let host = host.clone();
    let document = web_sys::window()
        .and_then(|window| window.document())
        .expect("the page runs in a window");
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&document, event_name, options, move |event| {
        if host.owns_page() || focused(&host).is_some() {
            handle(event);
        }
    })
}

/// Hears the page being closed or reloaded.
pub fn on_leaving(handle: Box<dyn Fn(&Event)>) -> EventListener {
    EventListener::new(
        &web_sys::window().expect("the page runs in a window"),
        "pagehide",
        move |event| handle(event),
    )
}

/// Hears `true` before the browser lays the page out for paper, and `false` once it has done so.
pub fn on_printing(hear: yew::Callback<bool>) -> [EventListener; 2] {
    let window = web_sys::window().expect("the page runs in a window");
    [("beforeprint", true), ("afterprint", false)].map(|(name, is_printing)| {
        let hear = hear.clone();
        EventListener::new(&window, name, move |_| hear.emit(is_printing))
    })
}

pub fn print() {
    // A sandboxed frame ignores this, and the manual says so.
    let _ = web_sys::window()
        .expect("the page runs in a window")
        .print();
}

/// Not on an iPhone, nor in a frame that has not been allowed to.
pub fn can_fill_screen(host: &Host) -> bool {
    (host.root().and_then(|root| root.owner_document()))
        .is_some_and(|document| document.fullscreen_enabled())
}

/// Fills the screen with the element that matches the selector, or ends that.
pub fn toggle_full_screen(host: &Host, selector: &str) {
    let Some(element) = find(host, selector) else {
        return;
    };
    match element
        .owner_document()
        .filter(|document| document.fullscreen_element().is_some())
    {
        Some(document) => document.exit_fullscreen(),
        // If it is refused, the page stays as it is.
        None => drop(element.request_fullscreen()),
    }
}

pub fn focused(host: &Host) -> Option<Element> {
    host.root()?.active_element()
}

/// Whether the focus is in an element that matches the selector.
pub fn focus_is_in(host: &Host, selector: &str) -> bool {
    focused(host)
        .and_then(|element| closest(&element, selector))
        .is_some()
}

pub fn is_typing(host: &Host) -> bool {
    focus_is_in(host, "input[type=text], textarea")
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

/// The element that an event came from.
pub fn source(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

/// The text of the input or text area that an event came from.
/// Its accents are composed, as those of a file are. The browser has the tables for that already.
pub fn text_of(event: &Event) -> String {
    let text = source(event).unchecked_into::<HtmlInputElement>().value();
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// The text of the input or text area that matches the selector.
pub fn text_in(host: &Host, selector: &str) -> String {
    find(host, selector)
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

/// The text that shows in the element that matches the selector.
pub fn visible_text(host: &Host, selector: &str) -> String {
    find(host, selector)
        .map(|element| element.inner_text())
        .unwrap_or_default()
}

/// The element that matches the selector, as HTML. The browser escapes its text.
pub fn html_of(host: &Host, selector: &str) -> String {
    find(host, selector)
        .map(|element| element.outer_html())
        .unwrap_or_default()
}

pub fn find(host: &Host, selector: &str) -> Option<HtmlElement> {
    host.root()?
        .query_selector(selector)
        .ok()
        .flatten()
        .map(JsCast::unchecked_into)
}

pub fn focus(host: &Host, selector: &str) {
    if let Some(element) = find(host, selector) {
        // An element that cannot take the focus just leaves it where it is.
        let _ = element.focus();
    }
}

/// Focuses a text input, with its text selected or the caret at its end.
pub fn focus_input(host: &Host, selector: &str, select: bool) {
    focus(host, selector);
    if let Some(input) = find(host, selector).map(JsCast::unchecked_into::<HtmlInputElement>) {
        let end = input.value().len() as u32;
        let _ = input.set_selection_range(if select { 0 } else { end }, end);
    }
}

/// Moves on from an input to that of the field beside it, as Enter does in a spreadsheet.
pub fn focus_next_field(input: &Element) -> Option<()> {
    let next = closest(input, "div.field")?.next_element_sibling()?;
    let input = next.query_selector("input, select").ok()??;
    input.unchecked_into::<HtmlElement>().focus().ok()
}

/// The file that was picked in a file input, which is then cleared so that the same file can be picked again.
pub fn picked_file(event: &Event) -> Option<File> {
    let input: HtmlInputElement = source(event).unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn dropped_file(event: &Event) -> Option<File> {
    event
        .unchecked_ref::<DragEvent>()
        .data_transfer()?
        .files()?
        .get(0)
}

/// Every file of a drop, or of a file input, which is then cleared.
pub fn files_of(event: &Event) -> Vec<File> {
    let input = source(event)
        .dyn_into::<HtmlInputElement>()
        .ok()
        .filter(|_| event.type_() == "change");
    let list = match &input {
        Some(input) => input.files(),
        None => event
            .unchecked_ref::<DragEvent>()
            .data_transfer()
            .and_then(|data| data.files()),
    };
    let files = list.map_or(Vec::new(), |list| {
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect()
    });
    input.iter().for_each(|input| input.set_value(""));
    files
}

pub fn start_drag(event: &web_sys::PointerEvent) {
    // A pointer that has already lifted cannot be held, and then there is no drag.
    let _ = source(event).set_pointer_capture(event.pointer_id());
}

/// Browsers do not all heed `touch-action` on the parts of an SVG, but they all heed a cancelled touch.
pub fn keep_touches_from_scrolling(part: &web_sys::EventTarget) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(part, "touchstart", options, Event::prevent_default)
}

/// Where a drag has got to, in its chart's own units. `None` for a pointer that only hovers.
pub fn dragged_to(event: &web_sys::PointerEvent) -> Option<(f64, f64)> {
    let grip = Some(source(event)).filter(|grip| grip.has_pointer_capture(event.pointer_id()))?;
    let chart = closest(&grip, "svg")?;
    let (room, view_box) = (
        chart.get_bounding_client_rect(),
        chart.get_attribute("viewBox")?,
    );
    let mut sides = view_box.split(' ').skip(2).map(str::parse::<f64>);
    let (width, height) = (sides.next()?.ok()?, sides.next()?.ok()?);
    // A chart whose height is limited stands in the middle of its room.
    let scale = (room.width() / width).min(room.height() / height);
    Some((
        0.5 * width + (f64::from(event.client_x()) - room.left() - 0.5 * room.width()) / scale,
        0.5 * height + (f64::from(event.client_y()) - room.top() - 0.5 * room.height()) / scale,
    ))
}

/// In seconds, from some fixed moment.
pub fn now() -> f64 {
    web_sys::window()
        .and_then(|window| window.performance())
        .map_or(0.0, |clock| clock.now() / 1000.0)
}

pub fn pasted_text(event: &Event) -> Option<String> {
    event
        .unchecked_ref::<ClipboardEvent>()
        .clipboard_data()?
        .get_data("text/plain")
        .ok()
}

/// The clipboard's HTML, if it has a table and is short enough to be parsed at once.
pub fn pasted_table(event: &Event) -> Option<String> {
    const LONGEST: usize = 2_000_000;
    let html = event
        .unchecked_ref::<ClipboardEvent>()
        .clipboard_data()?
        .get_data("text/html")
        .ok()?;
    (html.len() <= LONGEST && (html.contains("<table") || html.contains("<tr"))).then_some(html)
}

pub fn set_copied_text(event: &Event, text: &str) {
    if event
        .unchecked_ref::<ClipboardEvent>()
        .clipboard_data()
        .is_some_and(|data| data.set_data("text/plain", text).is_ok())
    {
        event.prevent_default();
    }
}

/// Shows this entry of a `select` element.
pub fn set_value(element: &Element, value: &str) {
    element.unchecked_ref::<HtmlInputElement>().set_value(value);
}

/// The text of an input before and after its selection.
pub fn text_around_selection(event: &Event) -> (String, String) {
    let input: HtmlInputElement = source(event).unchecked_into();
    let (text, start, end) = (
        js_sys::JsString::from(input.value()),
        input.selection_start(),
        input.selection_end(),
    );
    let [start, end] = [start, end].map(|place| place.ok().flatten().unwrap_or(text.length()));
    (
        text.slice(0, start).into(),
        text.slice(end, text.length()).into(),
    )
}

/// Safari ends an input method's word with an Enter that is told only by its key code.
pub fn is_composing(event: &web_sys::KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// A task that is timed must not run on where it cannot be answered.
pub fn is_behind_dialog(host: &Host) -> bool {
    find(host, "dialog[open]").is_some()
}
