//! A newer version of a sheet brings its values, and leaves the settings alone.

use super::{sheet, summary};
use nextcue_core::model::table::Interval;
use nextcue_core::sheet::{Spot, Update};

#[test]
fn values_change_in_the_tables_own_units_and_findings_outlast_blanks() {
    let mut own = sheet("Firm,Price,Lead time (days)\nAsh,46,?\nBay,38,8\nElm,50,?");
    let before = own.clone();
    own.cues[0].must = Some(Interval::new(0.0, 45.0));
    own.enter(Spot::cell(0, 1), "12");
    own.settle(&before).unwrap();
    let cues = own.cues.clone();

    let newer = sheet("Firm,Lead time (weeks),price\nBay,2,38\nAsh,1-3,44\nFir,1,41");
    assert!(
        newer.is_a_version_of(&own) && !sheet("Firm,Price\nOak,1\nYew,2").is_a_version_of(&own)
    );
    let update = own.update_from(&newer);
    assert_eq!(
        summary(&own),
        "Ash, Bay, Elm, Fir | Price ↓: 44, 38, 50, 41 | Lead time days ↓: 12, 14, , 7"
    );
    assert_eq!(own.cues, cues);
    let changed = vec![(1, 1, "8".to_owned()), (0, 0, "46".to_owned())];
    assert_eq!(
        update,
        Update {
            changed,
            added: vec!["Fir".to_owned()],
            missing: vec!["Elm".to_owned()]
        }
    );
}
