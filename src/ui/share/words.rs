//! The words of the Share dialog.

use super::Tab;
use crate::ui::kit::{Labels, labels};
use crate::ui::state::WidgetPart;

pub const TABS_LEGEND: &str = "What to share";
pub(super) const TABS: Labels<Tab> = labels![Tab { HandIn => "Hand in", Link => "Link", Embed => "Embed", Lesson => "Lesson", Export => "Export" }];
pub const PREVIEW: &str = "Preview";
pub const PREVIEW_HELP: &str = "See it as others will.";
pub const COPY: &str = "Copy";
pub const NOT_COPIED: &str = "Copying was blocked. Copy the text by hand.";
pub const INCLUDE_NAMES: &str = "Include names, for a copy of your own";
pub const WITHOUT_NAMES: &str = "This holds the results, but not who did what.";
pub const WITH_NAMES: &str = "Whoever gets or scans this sees each person’s name and results.";
pub const TABLES_WITH_NAMES: &str = "The tables of students hold each person’s name and results.";

pub const LINK: &str = "Link";
pub const LINK_HELP: &str =
    "The link holds the work itself. Nothing is stored on a server. Later edits need a new link.";
pub const LOCAL_LINK: &str =
    "This address works only on this computer. Put the site on a web host, or send a file.";
pub const LONG_LINK: &str = "Mail and course systems may cut a link this long. A file is safer.";
pub const HUGE_LINK: &str = "This is too large for a link. Use a file.";
pub const HUGE_FRAME: &str = "This is too large for an iframe. Use the element or the HTML file.";
pub const QR_CODE: &str = "QR code of the link";
pub const NO_QR_CODE: &str = "This link is too long for a QR code.";
pub const ENLARGE: &str = "Enlarge";
pub const QR_FILE: &str = "Download the code";
pub const SAVED_FILE: &str = "Saved file";
pub const SAVED_FILE_HELP: &str = "Open it here later, or use it as an element’s src.";
pub const SAVE_FILE: &str = "Save a file";

pub const WHAT_SHOWS: &str = "What shows in your page";
pub const PARTS: Labels<WidgetPart> = labels![WidgetPart {
    Advice => "Advice",
    Table => "Table",
    Chances => "Chances",
    Strategies => "Strategies",
    Tools => "Tools",
    Text => "Text",
    Controls => "Controls",
    Picture => "Picture",
    Header => "Header and Share",
}];
pub const IFRAME: &str = "Iframe, for Canvas, Moodle and Quarto";
pub const ELEMENT: &str = "Element, for your own page or slides";
pub const SINGLE_FILE: &str = "One HTML file";
pub const SINGLE_FILE_HELP: &str =
    "It holds the app and this work, runs offline and never changes.";
pub const DOWNLOAD_HTML: &str = "Download the HTML file";

pub const LESSON_HELP: &str = "These change what others see, not your own view.";
pub const SAVE_DRAFT: &str = "Save the draft";
pub const DRAFT_HELP: &str = "You or a colleague can edit it later.";
pub const ADD_STEPS: &str = "Add text and questions";
pub const STEPS_HELP: &str = "Make this the first step of a lesson.";
pub const THEME_HELP: &str = "A light or dark theme is shared too, but Projector is not.";
pub const PREPARE: &str = "Make this an exercise";
pub const PREPARE_HELP: &str = "Students do it on their own devices and hand in a code.";
pub const HAND_IN: &str = "Ask students to hand in at the end";
pub const CLASS_LINK: &str = "Link for the class";
pub const COLLECT: &str = "Collect hand-ins";
pub const COLLECT_HELP: &str = "Project the QR code, then the class’s results.";
pub const DOWNLOAD_SCORM: &str = crate::ui::classroom::words::DOWNLOAD_SCORM;
pub const SCORM_HELP: &str = crate::ui::classroom::words::SCORM_HELP;

pub const PRINT: &str = "Print";
pub const THE_TABLE: &str = "The table";
pub const SHEET_HELP: &str =
    "It includes marks, weights, limits and scores, and can be imported again.";
pub const AS_RANGE: &str = "Copy as a range";
pub const AS_MARKDOWN: &str = "Copy as Markdown";
pub const AS_CSV: &str = "Save as CSV";
pub const PRINT_HELP: &str = "Inputs, assumptions and advice on one sheet.";
pub const PRINT_ELSEWHERE: &str = "To print, open the link in a new tab.";

pub fn copied(what: &str) -> String {
    format!("Copied: {what}.")
}

pub fn downloading(name: &str) -> String {
    format!("Downloading {name}. If nothing arrives, use Copy or open this page in a new tab.")
}

pub fn not_downloaded(reason: &str) -> String {
    format!("The file could not be made: {reason}")
}

pub fn action_on(action: &str, thing: &str) -> String {
    format!("{action}: {thing}")
}

pub fn made_with() -> String {
    format!("Made with nextcue {}", env!("CARGO_PKG_VERSION"))
}

pub fn more_rows(count: usize) -> String {
    format!("…and {count} more rows in the CSV file")
}

pub fn left_behind(file: &str) -> String {
    format!(
        "The cases of {file} are not part of what you share, so others need that file to see results. To include them, tick “Keep these cases” beside the data."
    )
}
