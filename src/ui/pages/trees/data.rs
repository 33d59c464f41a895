//! The built-in data sets.

use super::words;
use crate::ui::kit::{BuiltIn, PENGUINS};

/// Women by whether they have two or more children, have education of level 3 or 4, do not work, and use
/// contraception, counting in binary from no, no, no, no.
const CONTRACEPTION: [usize; 16] = [
    27, 5, 57, 19, 58, 25, 96, 86, 42, 36, 153, 147, 43, 133, 153, 393,
];

pub const DATA_SETS: [BuiltIn; 2] = [
    BuiltIn {
        criterion: "sex",
        ..PENGUINS
    },
    BuiltIn {
        id: "contraception",
        name: words::contraception,
        credit: words::contraception_credit,
        text: || {
            let row = |code: usize| {
                [3, 2, 1, 0]
                    .map(|bit| ["no", "yes"][code >> bit & 1])
                    .join(",")
                    + "\n"
            };
            let rows = CONTRACEPTION
                .iter()
                .enumerate()
                .map(|(code, &count)| row(code).repeat(count));
            rows.fold(
                "Two or more children,Education of level 3 or 4,Not working,Uses contraception\n"
                    .to_owned(),
                |text, rows| text + &rows,
            )
            .into()
        },
        criterion: "Uses contraception",
    },
];
