//! Reading and showing a chance that may be very small.

use super::words;
use crate::model::numeric::power_of_ten;
use crate::ui::controls::FieldKind;
use crate::ui::format::{Numbers, tidy};
use crate::ui::kit::Binding;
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

fn read(numbers: Numbers, text: &str) -> Result<f64, String> {
    let chance = match text.trim().strip_suffix('%') {
        Some(percent) => numbers.read(percent)?.map(|percent| tidy(percent / 100.0)),
        None => numbers.read(text)?,
    };
    chance
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or_else(|| words::NEEDS_A_CHANCE.to_owned())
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
    fn a_chance_is_a_share_or_a_percentage() {
        let read = |text| read(Numbers::default(), text).ok();
        assert_eq!(["0.1%", "0,1 %", "0.001"].map(read), [Some(0.001); 3]);
        assert_eq!(["15", "101%", "%", ""].map(read), [None; 4]);
    }
}
