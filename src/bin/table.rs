//! The first download: the shell and the cue table.

nextcue::export_app!(nextcue::ui::pages::FIRST_DOWNLOAD);

fn main() {}
