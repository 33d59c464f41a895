//! What an operator does beyond one choice: what-ifs, formulas, rounds and colleagues. All tables are made up.

mod colleagues;
mod formulas;
mod intervals;
mod rounds;
mod what_ifs;

use crate::new_tables::{edit, sheet, type_at};
use nextcue_core::model::advice::{Effort, advice};
use nextcue_core::sheet::Sheet;

fn leaders(sheet: &Sheet) -> Vec<usize> {
    advice(&sheet.table().unwrap(), Effort::Step, &mut crate::quiet).leaders
}

/// At 1 € for a minute, the three cost 830, 920 and 1,010.
fn flats() -> Sheet {
    let mut flats = sheet("Flat,Rent,Commute\nA,800 €,30 min\nB,900 €,20 min\nC,1000 €,10 min");
    weigh(&mut flats, [1.0, 1.0]);
    flats
}

/// Gives the worth of one unit of each cue.
fn weigh(sheet: &mut Sheet, worths: [f64; 2]) {
    edit(sheet, |sheet| {
        sheet.has_open_weights = false;
        for (cue, worth) in sheet.cues.iter_mut().zip(worths) {
            (cue.weight, cue.per) = (Some(worth), Some(1.0));
        }
    });
}
