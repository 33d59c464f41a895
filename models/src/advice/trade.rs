//! A question about what matters, and the answers that a reply to it stands for.

use crate::table::{Improvement, TradeAnswer};
use serde::{Deserialize, Serialize};

/// Two improvements are about the same if a quarter more of either would be worth at least the other.
const ABOUT_THE_SAME: f64 = 1.25;

/// To be worth nothing is to be worth less than this share of the lowest amount.
const NOTHING: f64 = 0.1;

/// How much of the second cue is an improvement in the first worth?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TradeQuestion {
    pub first: Improvement,
    /// Its `by` is one of the `amounts`, for asking only which of the two is better.
    pub second: Improvement,
    /// One to four rising amounts of the second cue. They are the borders of the brackets to pick from.
    pub amounts: Vec<f64>,
    /// The rise in the expected worth of the choice that the answer brings.
    pub worth_gain: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// It is worth more than so many of the amounts, and less than the rest.
    Bracket(usize),
    /// It is worth about this amount.
    About(f64),
}

impl TradeQuestion {
    /// What to add to the scenario's answers: two, or one for a bracket at either end.
    pub fn answers(&self, reply: Reply) -> Vec<TradeAnswer> {
        let (first, ruler) = (self.first, |by: f64| Improvement { by, ..self.second });
        let answer = |prefer, over| TradeAnswer { prefer, over };
        match reply {
            Reply::Bracket(passed) => {
                let (below, above) = self.amounts.split_at(passed);
                let low = below.last().map(|&by| answer(first, ruler(by)));
                let high = above.first().map(|&by| answer(ruler(by), first));
                low.into_iter().chain(high).collect()
            }
            Reply::About(0.0) => vec![answer(ruler(NOTHING * self.amounts[0]), first)],
            Reply::About(amount) => about_the_same(first, ruler(amount)).into(),
        }
    }
}

/// The two answers which say that neither of two improvements is much the better.
pub fn about_the_same(one: Improvement, other: Improvement) -> [TradeAnswer; 2] {
    [(one, other), (other, one)].map(|(prefer, over)| TradeAnswer {
        prefer: Improvement {
            by: prefer.by * ABOUT_THE_SAME,
            ..prefer
        },
        over,
    })
}
