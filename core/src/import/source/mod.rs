//! Turns text or a workbook into a [`Grid`] of texts, with no thought yet for what they mean.

mod aligned;
mod delimited;
mod file;
mod grid;
mod markdown;
mod row;
mod workbook;

pub use delimited::split_range;
pub use file::{Contents, Wanted, file_text, read_file};
pub use grid::{Grid, MAX_BYTES, Unreadable};
pub use markdown::is_markdown;
pub use row::Row;

/// [`split`] or [`split_plain`].
pub type Split = fn(&str, usize) -> Result<Grid, Unreadable>;

/// Splits the text of a whole table. Reading stops after `max_rows` rows, so that a huge text is refused at once.
///
/// # Errors
/// If the text is too large, a row fills more than `max_rows` cells, or a quotation mark is left open.
pub fn split(text: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    let drawn =
        (text.len() <= MAX_BYTES && is_markdown(text)).then(|| markdown::rows(text, max_rows));
    grid_of(text, max_rows, drawn.transpose()?)
}

/// The same for text that is no Markdown, whose parser the page then need not download.
///
/// # Errors
/// As [`split`].
pub fn split_plain(text: &str, max_rows: usize) -> Result<Grid, Unreadable> {
    grid_of(text, max_rows, None)
}

fn grid_of(text: &str, max_rows: usize, drawn: Option<Vec<Row>>) -> Result<Grid, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let mut grid = match drawn.or_else(|| aligned::rows(text, max_rows)) {
        Some(rows) => Grid {
            rows,
            ..Grid::default()
        },
        None => delimited::grid(text, max_rows)?,
    };
    grid.repeat_dittos()?;
    Ok(grid)
}
