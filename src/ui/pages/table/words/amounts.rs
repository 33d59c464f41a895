//! A table's values, scores and chances as they are written.

use crate::model::advice::Stop;
use crate::model::numeric::{round_step, round_to_step};
use crate::ui::format;
pub use crate::ui::messages::table_amounts::*;
use crate::ui::pages::table::analysis::Analysis;

const ROUNDING_ERROR: f64 = 1e-14;

/// Units as a table may have them. These take an s in the plural, whichever way the table wrote them.
const PERIODS: [&str; 6] = ["minute", "hour", "day", "week", "month", "year"];

/// Nobody types a fraction with more digits than this.
const MOST_DECIMALS: usize = 8;

impl Analysis {
    /// A value as its word, or with every digit unless they run on, as those of weeks in months do.
    pub fn value(&self, cue: usize, value: f64) -> String {
        self.sheet.cues[cue]
            .spell(value)
            .unwrap_or_else(|| self.digits(value))
    }

    pub fn value_with_unit(&self, cue: usize, value: f64) -> String {
        self.sheet.cues[cue]
            .spell(value)
            .unwrap_or_else(|| self.amount_with_unit(cue, value))
    }

    /// A difference between two values, which for dates is a number of days.
    pub fn amount_with_unit(&self, cue: usize, amount: f64) -> String {
        self.with_unit(cue, self.digits(amount))
    }

    pub(super) fn holds_dates(&self, cue: usize) -> bool {
        let own = &self.sheet.cues[cue];
        own.holds_numbers() && own.spell(0.0).is_some()
    }

    /// The unit of such a difference.
    pub fn amount_unit(&self, cue: usize) -> Option<&str> {
        match self.holds_dates(cue) {
            true => Some(crate::ui::messages::table_sheet::days_unit()),
            false => self.unit(cue),
        }
    }

    pub fn with_unit(&self, cue: usize, text: String) -> String {
        if self.holds_dates(cue) {
            return crate::ui::messages::table_sheet::days(&text, if text == "1" { 1 } else { 2 });
        }
        Self::in_unit(self.unit(cue), text)
    }

    pub fn total_with_unit(&self, total: usize, text: String) -> String {
        Self::in_unit(self.sheet.totals[total].unit.as_deref(), text)
    }

    /// The first of two amounts, which leaves what follows a number to the second.
    pub fn amount_start(&self, cue: usize, amount: f64) -> String {
        let sign = self
            .unit(cue)
            .and_then(|unit| Some(&unit[..unit.len() - after_leading_sign(unit)?.len()]));
        Self::in_unit(sign, self.digits(amount))
    }

    fn in_unit(unit: Option<&str>, text: String) -> String {
        let Some(unit) = unit else {
            return text;
        };
        let unit = unit.split(" from ").next().unwrap_or(unit);
        let singular = unit.trim_end_matches('s');
        match after_leading_sign(unit) {
            Some(period) => {
                let digits = text.trim_start_matches(['-', '−']);
                let (minus, sign) = (
                    &text[..text.len() - digits.len()],
                    &unit[..unit.len() - period.len()],
                );
                format!("{minus}{sign}{digits}{period}")
            }
            None if unit == "%" => crate::ui::words::percent(text),
            None if PERIODS.contains(&singular) => format!(
                "{text}\u{a0}{singular}{}",
                if text == "1" { "" } else { "s" }
            ),
            None => format!("{text}\u{a0}{unit}"),
        }
    }

    /// The first value of a range, which leaves a unit that follows it to the second.
    pub fn range_start(&self, cue: usize, value: f64) -> String {
        match self.unit(cue).and_then(after_leading_sign) {
            Some(_) => self.value_with_unit(cue, value),
            None => self.value(cue, value),
        }
    }

    /// A score, or a part of one.
    pub fn points(&self, points: f64) -> String {
        match self.is_scorecard() {
            true => self.numbers().rounded(points),
            false => self.numbers().signed(
                points,
                if self.table.total_weight() < 30.0 {
                    2
                } else {
                    0
                },
            ),
        }
    }

    /// An amount on the axis of the worths.
    pub fn worth_text(&self, worth: f64) -> String {
        let span = self.axis.map_or(worth.abs(), |axis| axis.high - axis.low);
        let worth = round_to_step(
            worth,
            round_step(worth.abs().max(span / 100.0).max(1e-100)).min(round_step(span.max(1e-100)))
                / 100.0,
        );
        let sign = if worth > 0.0 && !self.is_scorecard() {
            "+"
        } else {
            ""
        };
        let text = self.numbers().shown(worth);
        format!(
            "{sign}{}",
            Self::in_unit(self.money_cue().and_then(|cue| self.unit(cue)), text)
        )
    }

    /// An option's chance of being best, in words. `None` while it is being worked out, or waits for a direction.
    pub fn chance(&self, option: usize) -> Option<String> {
        let (chance, is_certain) = self.chance_and_certainty(option)?;
        Some(match self.out_by(option) {
            Some(_) => super::grid::out_label().to_owned(),
            None => format::percent(chance, is_certain),
        })
    }

    /// As [`Self::chance`], but with no capital letter, and 0% for an option that is out.
    pub fn chance_in_sentence(&self, option: usize) -> Option<String> {
        let (chance, is_certain) = self.chance_and_certainty(option)?;
        Some(format::percent_in_sentence(chance, is_certain))
    }

    fn chance_and_certainty(&self, option: usize) -> Option<(f64, bool)> {
        let bayesian = self
            .bayesian
            .as_ref()
            .filter(|_| self.open_direction.is_none())?;
        if self.out_by(option).is_some() {
            return Some((0.0, true));
        }
        // A group's weights are a mean, which is seldom known exactly.
        let is_exact = !self.sheet.is_for_group
            && self.table.noise() == 0.0
            && self.table.cues().iter().all(|cue| cue.error == 0.0);
        let is_settled = matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled))
            && !self.has_unobtainable_cells()
            && (!self.sheet.has_open_weights
                || bayesian.lead.is_none_or(|lead| lead.wins_on_every_cue));
        let chance = bayesian.posterior[option];
        let is_certain = is_exact
            && chance.min(1.0 - chance) < ROUNDING_ERROR
            && (is_settled || self.is_beaten(option));
        Some((chance, is_certain))
    }

    fn digits(&self, value: f64) -> String {
        let decimals = value
            .to_string()
            .split_once('.')
            .map_or(0, |parts| parts.1.trim_start_matches('0').len());
        match decimals > MOST_DECIMALS {
            true => self.numbers().precise(value),
            false => self.numbers().shown(value),
        }
    }
}

/// A whole amount, which can choose a plural.
pub fn as_count(amount: f64) -> Option<usize> {
    let count = amount as usize;
    (count as f64 == amount).then_some(count)
}

/// For a unit whose sign is written before the number, what is left to follow it: the `/month` of `£/month`.
fn after_leading_sign(unit: &str) -> Option<&str> {
    unit.strip_prefix(['£', '$', '¥', '₹'])
        .filter(|rest| rest.is_empty() || rest.starts_with('/'))
}
