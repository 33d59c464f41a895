//! Totals, the best few, doubted guesses and rough answers, on tables as they are pasted.

mod best_few;
mod buyer;
mod decisions;
mod pasted_properties;
mod rough_answers;
mod totals;

use nextcue_core::import::{ReadOptions, Reading, read_table, split};
use nextcue_core::sheet::Sheet;

fn pasted(text: &str) -> Sheet {
    let grid = split(text, Reading::MAX_ROWS).unwrap();
    Sheet::new_table(read_table(&grid, &ReadOptions::default()).unwrap())
}
