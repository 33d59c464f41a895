//! Reading and showing a chance that may be very small.

use super::words;
use crate::model::numeric::{power_of_ten, round_to_step};
use crate::ui::controls::FieldKind;
use crate::ui::format::{Numbers, tidy};
use crate::ui::kit::Binding;
use crate::ui::words::percent;
use yew::Html;

const MOST_DECIMALS: usize = 12;

/// The fewest with which a percentage misstates neither the chance nor its opposite by over a fiftieth.
pub fn decimals(chance: f64) -> usize {
    let is_enough = |&decimals: &usize| {
        let steps = power_of_ten(2.0 + decimals as f64);
        ((chance * steps).round() / steps - chance).abs() <= chance.min(1.0 - chance) / 50.0
    };
    (0..MOST_DECIMALS).find(is_enough).unwrap_or(MOST_DECIMALS)
}

/// The decimals that give two significant digits of the chance, or of its opposite if that is smaller.
fn posterior_decimals(chance: f64) -> usize {
    let is_enough =
        |&decimals: &usize| chance.min(1.0 - chance) * power_of_ten(2.0 + decimals as f64) >= 9.95;
    (0..MOST_DECIMALS).find(is_enough).unwrap_or(MOST_DECIMALS)
}

/// A posterior as [`posterior`] shows it.
pub fn rounded(chance: f64) -> f64 {
    round_to_step(
        chance,
        power_of_ten(-2.0 - posterior_decimals(chance) as f64),
    )
}

/// A posterior as a percentage, however small. It is 0% or 100% only if it `is_certain`.
pub fn posterior(numbers: Numbers, chance: f64, is_certain: bool) -> String {
    let step = power_of_ten(-2.0 - MOST_DECIMALS as f64);
    match rounded(chance) {
        0.0 if !is_certain => words::under(written(numbers, step)),
        1.0 if !is_certain => words::over(written(numbers, 1.0 - step)),
        chance => written(numbers, chance),
    }
}

/// With neither an exponent nor zeros at the end.
fn written(numbers: Numbers, chance: f64) -> String {
    let text = format!("{:.MOST_DECIMALS$}", chance * 100.0);
    let text = text.trim_end_matches('0').trim_end_matches('.');
    percent(text.replace('.', &numbers.0.mark().to_string()))
}

fn read(numbers: Numbers, text: &str) -> Result<f64, String> {
    let chance = match text.trim().strip_suffix(['%', '％']) {
        Some(percent) => numbers.read(percent)?.map(|percent| tidy(percent / 100.0)),
        None => numbers.read(text)?,
    };
    chance
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or_else(|| words::needs_a_chance().to_owned())
}

/// It takes a number from 0 to 1, or a percentage with its sign.
pub fn field(numbers: Numbers, chance: Binding<f64>, label: &str, context: &str) -> Html {
    let shown = numbers.exact(tidy(chance.value));
    chance.typed(FieldKind::Amount, label, context, shown, "", move |text| {
        read(numbers, text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_posterior_keeps_two_digits_however_near_it_is_to_an_end() {
        for (chance, is_certain, text) in [
            (12.0 / 29.0, false, "41%"),
            (0.0776, false, "7.8%"),
            (0.002, false, "0.2%"),
            (0.00001, false, "0.001%"),
            (1.234e-10, false, "0.000000012%"),
            (0.99876, false, "99.88%"),
            (1e-30, false, "under 0.000000000001%"),
            (1.0, false, "over 99.999999999999%"),
            (0.0, true, "0%"),
            (1.0, true, "100%"),
        ] {
            assert_eq!(posterior(Numbers::default(), chance, is_certain), text);
        }
    }

    #[test]
    fn a_chance_is_a_share_or_a_percentage() {
        let read = |text| read(Numbers::default(), text).ok();
        assert_eq!(["0.1%", "0,1 %", "0.001"].map(read), [Some(0.001); 3]);
        assert_eq!(["15", "101%", "%", ""].map(read), [None; 4]);
    }
}
