//! Why an input was refused, in the page's words.

use super::format::Numbers;
use crate::model::invalid::{Invalid, Problem};

/// For under the field that was typed in, which needs no naming.
pub fn beside_field(problem: &Problem) -> String {
    let shown = |value: &f64| Numbers::default().shown(*value);
    match problem {
        Problem::Negative => "Enter a number of 0 or more.".to_owned(),
        Problem::NotPositive => "Enter a number above 0.".to_owned(),
        Problem::ExtremeSize => {
            "This is too large or too small to compute with. Use other units.".to_owned()
        }
        Problem::OutOfRange { min, max } => {
            format!("Enter a number from {} to {}.", shown(min), shown(max))
        }
        Problem::NotStrictlyAChance => "Enter a chance above 0% and below 100%.".to_owned(),
        Problem::OptionCount(_) => "A table holds 2 to 1,000 options.".to_owned(),
        Problem::CueCount(_) => "A table holds 1 to 200 cues.".to_owned(),
        Problem::NoWeight => "One cue at least needs a weight above 0.".to_owned(),
        Problem::EmptyRange => "The highest value must be above the lowest.".to_owned(),
        Problem::NoisyWithoutBellCurve | Problem::RelatedWithoutBellCurve => {
            "Related cues and noisy readings need a bell curve for the cue’s usual values."
                .to_owned()
        }
        Problem::Contradiction { .. } => {
            "No weights would then fit all your answers. Withdraw one under “What matters to you”."
                .to_owned()
        }
        Problem::Unreadable(reason) => reason.clone(),
        Problem::Count { .. } | Problem::Length { .. } | Problem::Rule(_) => {
            format!("This {problem}.")
        }
    }
}

/// For in place of a result, where the reader must be told which setting is at fault.
pub fn naming_field(refusal: &Invalid) -> String {
    match (&refusal.problem, refusal.path.field()) {
        (Problem::Unreadable(_), _) => refusal.to_string(),
        (problem @ (Problem::OptionCount(_) | Problem::CueCount(_) | Problem::NoWeight), _)
        | (problem, None) => beside_field(problem),
        (problem, Some(field)) => format!("The {} {problem}.", spaced(field)),
    }
}

/// `timeStep` as "time step".
fn spaced(field: &str) -> String {
    let letters = field.chars().flat_map(|letter| {
        letter
            .is_ascii_uppercase()
            .then_some(' ')
            .into_iter()
            .chain([letter.to_ascii_lowercase()])
    });
    letters.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_refusal_is_worded_for_its_field_and_for_a_result() {
        let refusal = Invalid::unless_within("timeStep", 3.0, 0.0..=0.5)
            .unwrap_err()
            .at("networks", 2);
        assert_eq!(
            refusal.to_string(),
            "networks[2].timeStep: must be from 0 to 0.5"
        );
        assert_eq!(
            beside_field(&refusal.problem),
            "Enter a number from 0 to 0.5."
        );
        assert_eq!(
            naming_field(&refusal),
            "The time step must be from 0 to 0.5."
        );
    }
}
