//! A cue, and the one list of its settings.

use super::Payment;
use crate::model::table::{Cue, Direction, Interval, Prior, Quantity};
use crate::spelling;
use std::sync::LazyLock;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum CueKind {
    #[default]
    Numbers,
    YesNo,
    /// From least to most once they are ordered, and until then as they first appeared.
    Words {
        words: Vec<String>,
        is_ordered: bool,
    },
}

/// Makes both the cue's fields and the enum that names them, so that a `match` on the enum meets every field.
macro_rules! settings {
    ($($setting:ident $field:ident: $type:ty,)*) => {
        /// Its settings mean what those of a [`Cue`] do.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct SheetCue {
            pub name: String,
            /// The cue as it was under each other kind that it has had, to go back to.
            pub shelved: Vec<Cue>,
            pub payment: Option<Payment>,
            /// The user has not said which way is better. The direction follows the heading, or else is asked for.
            pub is_direction_guessed: bool,
            $(pub $field: $type,)*
        }

        /// The dialog, the comparison of versions, the export and a lesson's locks each go through all of these.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum CueSetting {
            $($setting,)*
        }

        impl CueSetting {
            pub const ALL: &[Self] = &[$(Self::$setting,)*];

            pub fn differs(self, a: &SheetCue, b: &SheetCue) -> bool {
                match self {
                    $(Self::$setting => a.$field != b.$field,)*
                }
            }

            pub fn copy(self, from: &SheetCue, to: &mut SheetCue) {
                match self {
                    $(Self::$setting => to.$field.clone_from(&from.$field),)*
                }
            }
        }
    };
}

settings! {
    Unit unit: Option<String>,
    Kind kind: CueKind,
    Direction direction: Option<Direction>,
    Weight weight: Option<f64>,
    Per per: Option<f64>,
    Must must: Option<Interval>,
    Cost cost: Option<f64>,
    Ideal ideal: Option<Interval>,
    Quantity quantity: Option<Quantity>,
    Prior prior: Option<Prior>,
    Cutoff cutoff: Option<f64>,
    Error error: Option<f64>,
    Validity validity: Option<f64>,
    Group group: Option<String>,
    Note note: Option<String>,
}

impl SheetCue {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    /// The words that its values stand for, if they stand for any. Yes and no are in the program's language.
    pub fn labels(&self) -> Option<&[String]> {
        Some(spelling::current().labels(self.stored_labels()?))
    }

    /// As [`Self::labels`], but the same in every language.
    pub fn stored_labels(&self) -> Option<&[String]> {
        static YES_NO: LazyLock<Vec<String>> = LazyLock::new(Cue::yes_no_labels);
        match &self.kind {
            CueKind::Numbers => None,
            CueKind::YesNo => Some(&YES_NO),
            CueKind::Words { words, .. } => Some(words),
        }
    }

    pub fn label(&self, value: f64) -> Option<&str> {
        let labels = self
            .labels()
            .filter(|_| value.fract() == 0.0 && value >= 0.0)?;
        labels.get(value as usize).map(String::as_str)
    }

    pub fn holds_numbers(&self) -> bool {
        self.kind == CueKind::Numbers
    }

    pub fn is_unordered(&self) -> bool {
        matches!(
            self.kind,
            CueKind::Words {
                is_ordered: false,
                ..
            }
        )
    }

    /// Takes the present order of its words as the right one.
    pub fn confirm_order(&mut self) {
        if let CueKind::Words { is_ordered, .. } = &mut self.kind {
            *is_ordered = true;
        }
    }

    /// Whether it adds worth. A cue of weight 0 may still have a must.
    pub fn counts(&self) -> bool {
        self.weight != Some(0.0)
    }

    pub fn set_direction(&mut self, direction: Direction) {
        (self.direction, self.is_direction_guessed) = (Some(direction), false);
    }

    pub fn look_cost(&self) -> f64 {
        self.cost.unwrap_or(1.0)
    }
}

// Neither of these may use `..`, so that a field which one side gains does not compile until the other has it too.

impl From<Cue> for SheetCue {
    fn from(cue: Cue) -> Self {
        let Cue {
            name,
            unit,
            direction,
            weight,
            cost,
            prior,
            cutoff,
            error,
            validity,
            labels,
            kind: quantity,
            per,
            must,
            ideal,
            note,
            group,
        } = cue;
        let kind = match labels {
            None => CueKind::Numbers,
            Some(words) if words == Cue::yes_no_labels() => CueKind::YesNo,
            Some(words) => CueKind::Words {
                words,
                is_ordered: true,
            },
        };
        Self {
            name,
            shelved: Vec::new(),
            payment: None,
            is_direction_guessed: false,
            quantity,
            per,
            must,
            ideal,
            note,
            group,
            unit,
            kind,
            direction,
            weight,
            cost,
            prior,
            cutoff,
            error,
            validity,
        }
    }
}

impl From<&SheetCue> for Cue {
    fn from(cue: &SheetCue) -> Self {
        let labels = cue.stored_labels().map(<[String]>::to_vec);
        let SheetCue {
            name,
            unit,
            kind: _,
            shelved: _,
            payment: _,
            is_direction_guessed: _,
            quantity,
            per,
            must,
            ideal,
            note,
            group,
            direction,
            weight,
            cost,
            prior,
            cutoff,
            error,
            validity,
        } = cue.clone();
        Self {
            name,
            unit,
            direction,
            weight,
            cost,
            prior,
            cutoff,
            error,
            validity,
            labels,
            kind: quantity,
            per,
            must,
            ideal,
            note,
            group,
        }
    }
}
