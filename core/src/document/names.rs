//! The fixed names that documents, addresses and the element's attributes use.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An enum whose values are stored as these names. A name is never changed, since users' work holds it.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($(#[$note:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $kind {
            $($(#[$note])* $value,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$value,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name() == name)
            }
        }

        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let name = String::deserialize(from)?;
                Self::named(&name).ok_or_else(|| D::Error::unknown_variant(&name, &[$($name,)*]))
            }
        }
    };
}

named!(PageId {
    Table = "table",
    Trees = "trees",
    Planning = "planning",
    Studies = "studies",
    Practice = "practice",
    SearchStop = "search-stop",
    Bayes = "bayes",
    Detection = "detection",
    Diffusion = "diffusion",
    Sequential = "sequential",
    Prediction = "prediction",
    Anchoring = "anchoring",
    Calibration = "calibration",
    Feedback = "feedback",
    Class = "class",
Course = "course",
});

named!(
    /// What a lesson can keep a student from changing.
    Lock {
        All = "all",
        Values = "values",
        Marks = "marks",
        /// The title and the example, and the cue table's options and cues.
        Structure = "structure",
        Assumptions = "assumptions",
        /// The settings of a page beside the cue table.
        Controls = "controls",
    }
);

named!(
    /// What a lesson can hide. The last four are on the pages beside the cue table.
    Section {
        Advice = "advice",
        Chances = "chances",
        Strategies = "strategies",
        Measures = "measures",
        Assumptions = "assumptions",
        OwnStrategy = "own",
        Tools = "tools",
        OtherParts = "parts",
        Controls = "controls",
        Working = "working",
        /// With the thing to try. Only the course hides it, since a step tells its own.
        Situation = "situation",
    }
);

named!(
    #[derive(Default)]
    Theme {
        /// As the device is set.
        #[default]
        Auto = "",
        Light = "light",
        Dark = "dark",
        Projector = "projector",
    }
);
