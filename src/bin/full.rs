//! The same app with every page and panel.

nextcue::export_app!(nextcue::ui::pages::EVERYTHING);

fn main() {}
