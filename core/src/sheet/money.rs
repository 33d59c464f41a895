//! Totals that follow the headings: the user's own money adds up, once its periods and currencies can be compared.

use super::{Entry, Sheet};
use crate::import::{Due, Outlay, outlays, unit};
use crate::model::numeric::{round_step, round_to_step};
use crate::model::table::{Cue, Direction, Interval, Total, TotalPart};
use crate::spelling::{self, Period, Sum};

/// What the user has to say before all their money can be added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoneyNeeds {
    /// Some is due once, and some again and again.
    pub horizon: bool,
    /// The currency of the total, and the others, whose worth in that is not known.
    pub currency: String,
    pub rates: Vec<String>,
    /// All that would be added up.
    pub cues: Vec<usize>,
}

impl Sheet {
    fn outlays(&self) -> Vec<Outlay> {
        // Weights that came with a table give each of its cues a worth of its own.
        if !self.are_totals_guessed || !self.has_open_weights && self.totals.is_empty() {
            return Vec::new();
        }
        let mut outlays = outlays(&self.cues.iter().map(Cue::from).collect::<Vec<_>>());
        // A discount of −500 has its sign already.
        let is_negative = |entry: &Entry| entry.landmark().is_some_and(|value| value < 0.0);
        outlays.retain(|outlay| !self.column(outlay.cue).any(is_negative));
        outlays
    }

    /// What one of a currency is worth in another.
    pub fn rate(&self, from: &str, to: &str) -> Option<f64> {
        let by_rate = || {
            let into = |(other, factor): (String, f64)| Some(factor * unit::factor(from, &other)?);
            self.rates_into(to).into_iter().find_map(into)
        };
        unit::factor(from, to).or_else(by_rate)
    }

    /// `None` if nothing is lacking.
    pub fn money_needs(&self) -> Option<MoneyNeeds> {
        let mut needs = self.money_settings()?;
        needs.horizon &= self.horizon.is_none();
        needs
            .rates
            .retain(|other| self.rate(other, &needs.currency).is_none());
        (needs.horizon || !needs.rates.is_empty()).then_some(needs)
    }

    /// The same, with what the user has said already. `None` if there is nothing to add up.
    pub fn money_settings(&self) -> Option<MoneyNeeds> {
        let mut outlays = self.outlays();
        let recurs_somehow = |outlay: &Outlay| outlay.due == Due::Regularly;
        if !outlays.iter().all(recurs_somehow) {
            outlays.retain(|outlay| !recurs_somehow(outlay));
        }
        let [first, _, ..] = &outlays[..] else {
            return None;
        };
        let mut rates: Vec<String> = Vec::new();
        for Outlay { currency, .. } in &outlays {
            let is_like = |other: &String| unit::factor(currency, other).is_some();
            if !is_like(&first.currency) && !rates.iter().any(is_like) {
                rates.push(currency.clone());
            }
        }
        let is_once = |outlay: &Outlay| outlay.due == Due::Once;
        Some(MoneyNeeds {
            horizon: outlays.iter().any(is_once) && !outlays.iter().all(is_once),
            currency: first.currency.clone(),
            rates,
            cues: outlays.iter().map(|outlay| outlay.cue).collect(),
        })
    }

    /// Adds up all that can be. A total keeps the settings of the one that it grew from.
    pub fn guess_totals(&mut self) {
        if !self.are_totals_guessed {
            return;
        }
        let (mut left, mut totals) = (self.outlays(), Vec::new());
        while let Some(first) = left.first().cloned() {
            let joins = |other: &mut Outlay| {
                let are_timed_alike = match (first.due, other.due) {
                    (Due::Every(_), Due::Every(_)) => true,
                    (Due::Once, Due::Every(_)) | (Due::Every(_), Due::Once) => {
                        self.horizon.is_some()
                    }
                    (one, other) => one == other,
                };
                are_timed_alike && self.rate(&other.currency, &first.currency).is_some()
            };
            let parts: Vec<Outlay> = left.extract_if(.., joins).collect();
            totals.extend((parts.len() > 1).then(|| self.total_of(&parts)));
        }
        let (mut earlier, mut sources) = (std::mem::take(&mut self.totals), Vec::new());
        for total in &mut totals {
            let source = |(place, old): (usize, &Total)| Some((place, growth(old, total)?));
            sources.push(earlier.iter().enumerate().find_map(source));
            if let Some(&Some((place, factor))) = sources.last() {
                let (old, grown) = (std::mem::take(&mut earlier[place]), |end: f64| end * factor);
                (total.weight, total.per) = (old.weight, old.per.map(grown));
                total.must = old.must.map(|must| Interval {
                    min: must.min.map(grown),
                    max: must.max.map(grown),
                });
            }
        }
        for person in self
            .others
            .iter_mut()
            .filter(|person| !person.totals.is_empty())
        {
            let kept = |source: &Option<(usize, f64)>| {
                let (place, factor) = (*source)?;
                let [weight, per] = *person.totals.get(place)?;
                Some([weight, per.map(|per| per * factor)])
            };
            person.totals = (sources
                .iter()
                .map(|source| kept(source).unwrap_or_default()))
            .collect();
        }
        self.totals = totals;
    }

    fn total_of(&self, outlays: &[Outlay]) -> Total {
        let first = &outlays[0];
        let has = |due: fn(&Due) -> bool| outlays.iter().any(|outlay| due(&outlay.due));
        let horizon = self
            .horizon
            .filter(|_| has(|due| *due == Due::Once) && has(|due| *due != Due::Once));
        let months = |outlay: &Outlay| match outlay.due {
            Due::Every(months) => Some(months),
            _ => None,
        };
        let part = |outlay: &Outlay| {
            let rate = self.rate(&outlay.currency, &first.currency).unwrap_or(1.0);
            let times_due = (horizon.or(months(first)).zip(months(outlay)))
                .map_or(1.0, |(all, each)| all / each);
            let size = rate * times_due;
            TotalPart {
                cue: outlay.cue,
                times: round_to_step(size, round_step(size) / 1e9)
                    * if outlay.is_income == first.is_income {
                        1.0
                    } else {
                        -1.0
                    },
            }
        };
        let are_mixed = outlays
            .iter()
            .any(|outlay| outlay.is_income != first.is_income);
        let sum = match (first.is_income, are_mixed) {
            (false, _) => Sum::Cost,
            (true, false) => Sum::Income,
            (true, true) => Sum::NetIncome,
        };
        // Answers are kept in the first of the plainest parts, and must not grow with the horizon.
        let mut parts = Vec::from_iter(outlays);
        parts.sort_by_key(|outlay| outlay.due != Due::Once);
        let own_unit = self.cues[first.cue]
            .unit
            .clone()
            .filter(|_| horizon.is_none());
        let period = match horizon.or(months(first)) {
            None => Period::Unstated,
            Some(1.0) => Period::Month,
            Some(12.0) => Period::Year,
            Some(months) if horizon.is_none() && (0.2..0.3).contains(&months) => Period::Week,
            Some(_) if horizon.is_none() => Period::Unstated,
            Some(months) if months % 12.0 == 0.0 => Period::Years((months / 12.0) as usize),
            Some(months) => Period::Months(self.mark().write(months)),
        };
        Total {
            name: (spelling::current().total)(sum, period),
            unit: own_unit.or(Some(first.currency.clone()).filter(|currency| !currency.is_empty())),
            parts: parts.into_iter().map(part).collect(),
            direction: Some(if first.is_income {
                Direction::Higher
            } else {
                Direction::Lower
            }),
            ..Total::default()
        }
    }
}

/// By how much a total's amounts grow as it becomes another: 36 times if a new part turns a month into three years.
/// `None` if the two share no part.
fn growth(old: &Total, new: &Total) -> Option<f64> {
    let ratio = |old: &TotalPart| {
        let new = new.parts.iter().find(|new| new.cue == old.cue)?;
        Some((new.times / old.times).abs())
    };
    let ratio = old.parts.iter().find_map(ratio)?;
    Some(if old.parts.len() == new.parts.len() {
        1.0
    } else {
        ratio
    })
}
