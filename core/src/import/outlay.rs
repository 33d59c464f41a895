//! Tells the cues that are plainly the user's own money, and how often each is due. In any doubt a cue is none.

use super::cell::unit;
use super::heading::Heading;
use crate::model::table::{Cue, Direction};
use crate::vocabulary::lines::TOTAL;
use crate::vocabulary::money::{
    CHARGE, INCOME, MONTHLY, NO_PART, ONCE, OUTLAY, PERIOD_NOUNS, PERIODS, PRICE, RECURRING,
    RUNNING, WAGE, WITHIN_A_TOTAL,
};
use crate::vocabulary::words_of;

const MINUTES_A_MONTH: f64 = 43_830.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Due {
    Once,
    /// Every so many months.
    Every(f64),
    /// Again and again, but the table does not say how often.
    Regularly,
    /// It does not even say whether more than once.
    Unstated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outlay {
    pub cue: usize,
    /// Empty where the table names none.
    pub currency: String,
    pub due: Due,
    pub is_income: bool,
    is_price: bool,
    /// The words of its name, but for any period.
    subject: Vec<String>,
}

/// None is `Unstated`. A table that has a total of its own has none, since that may hold any of them already.
pub fn outlays(cues: &[Cue]) -> Vec<Outlay> {
    let names_a_total =
        |word: &String| word == "tco" || WITHIN_A_TOTAL.iter().any(|part| word.contains(part));
    let is_a_total = |cue: &Cue| {
        let words = words_of(&cue.name);
        let is_money = cue.unit.as_deref().is_some_and(unit::is_money)
            || PRICE.is_in(&words)
            || OUTLAY.is_in(&words);
        is_money
            && cue.weight != Some(0.0)
            && (TOTAL.is_in(&words) || words.iter().any(names_a_total))
    };
    if cues.iter().any(is_a_total) {
        return Vec::new();
    }
    let all: Vec<Outlay> = cues.iter().enumerate().filter_map(Outlay::read).collect();
    let has_rival = |own: &Outlay| {
        all.iter().any(|other| {
            let recurs = |outlay: &Outlay| matches!(outlay.due, Due::Every(_));
            other.cue != own.cue
                && recurs(own) == recurs(other)
                && (own.is_price && other.is_price || own.subject == other.subject)
        })
    };
    let mut outlays = all.clone();
    let has_purchase = (all.iter()).any(|outlay| outlay.is_price && outlay.due == Due::Once);
    let has_costs = all.iter().any(|outlay| !outlay.is_income);
    let is_in_doubt = |own: &Outlay| {
        has_rival(own)
            || has_purchase && own.due == Due::Unstated && RUNNING.is_in(&own.subject)
            || has_costs && own.is_income && WAGE.is_in(&own.subject)
    };
    outlays.retain(|outlay| !is_in_doubt(outlay));
    let any_recurs = all
        .iter()
        .any(|outlay| matches!(outlay.due, Due::Every(_) | Due::Regularly));
    let named = outlays.iter().map(|outlay| outlay.currency.clone());
    let named: Vec<String> = named.filter(|currency| !currency.is_empty()).collect();
    outlays.retain_mut(|outlay| {
        if outlay.due == Due::Unstated && !any_recurs {
            outlay.due = Due::Once;
        }
        if outlay.currency.is_empty()
            && named
                .iter()
                .all(|other| unit::factor(other, &named[0]) == Some(1.0))
        {
            outlay.currency = named.first().cloned().unwrap_or_default();
        }
        outlay.due != Due::Unstated && (named.is_empty() || !outlay.currency.is_empty())
    });
    outlays
}

impl Outlay {
    fn read((index, cue): (usize, &Cue)) -> Option<Self> {
        let heading = Heading::read(&cue.name);
        let own_unit = cue.unit.clone().or(heading.unit).unwrap_or_default();
        let is_an_amount = cue.labels.is_none() && cue.ideal.is_none() && heading.span.is_none();
        let is_money = match own_unit.as_str() {
            "" => cue.prior.as_ref().is_none_or(|prior| prior.is_normal()),
            own => unit::is_money(own),
        };
        (is_an_amount && is_money && cue.weight != Some(0.0)).then_some(())?;

        let (mut subject, mut months) = (words_of(&heading.name), None);
        if let Some((period, length)) = PERIODS
            .iter()
            .find_map(|(words, length)| Some((words.last_in(&subject)?, length)))
        {
            let follows_per = period.start > 0
                && ["per", "a", "pro", "par", "por", "al"]
                    .contains(&subject[period.start - 1].as_str());
            let slashes = heading.name.matches('/').count();
            let is_loose = PERIOD_NOUNS.has(&subject[period.start]) && !follows_per && slashes == 0;
            (!is_loose && slashes <= 1).then_some(())?;
            subject.drain(period.start - usize::from(follows_per)..period.end);
            months = Some(*length);
        } else if heading.name.contains('/') {
            return None;
        }
        if let Some((_, period)) = own_unit.split_once('/') {
            // An m after money is a month or a metre, and no minute.
            months = Some(
                unit::in_minutes(period).filter(|&minutes| minutes >= 1440.0)? / MINUTES_A_MONTH,
            );
        }
        let has_number = subject
            .iter()
            .any(|word| word.starts_with(|letter: char| letter.is_ascii_digit()));
        (!has_number && !NO_PART.is_in(&subject)).then_some(())?;

        let is_paid_out = WAGE.is_in(&subject) && cue.direction == Some(Direction::Lower);
        let is_income = INCOME.is_in(&subject) && !is_paid_out;
        let is_price = PRICE.is_in(&subject) || subject == ["cost"];
        let due = match months {
            Some(months) => Due::Every(months),
            None if MONTHLY.is_in(&subject) => Due::Every(1.0),
            None if RECURRING.is_in(&subject) => Due::Regularly,
            None if ONCE.is_in(&subject) => Due::Once,
            None => Due::Unstated,
        };
        let is_own = match own_unit.as_str() {
            // With no currency, “Delivery”, “Fee” or “Allowance” may as well be a time, a share or a mark.
            "" => subject.last().is_some_and(|noun| {
                PRICE.has(noun) || MONTHLY.has(noun) || CHARGE.has(noun) && due != Due::Unstated
            }),
            _ => is_income || due != Due::Unstated || OUTLAY.is_in(&subject),
        };
        let direction = if is_income {
            Direction::Higher
        } else {
            Direction::Lower
        };
        (is_own && cue.direction == Some(direction)).then(|| Self {
            cue: index,
            currency: unit::head(&own_unit).to_owned(),
            due,
            is_income,
            is_price: is_price && !is_income,
            subject,
        })
    }
}
