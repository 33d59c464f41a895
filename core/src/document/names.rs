//! The fixed names that documents, addresses and the element's attributes use. None is ever changed, since users' work holds them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum PageId {
    Table,
    Trees,
    Planning,
    Studies,
    Practice,
    SearchStop,
    Bayes,
    Detection,
    Diffusion,
    Sequential,
    Prediction,
    Anchoring,
    Calibration,
    Feedback,
    Class,
    Course,
    Lesson,
}

/// What a lesson can keep a student from changing.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Lock {
    All,
    Values,
    Marks,
    /// The title and the example, and the cue table's options and cues.
    Structure,
    Assumptions,
    /// The settings of a page beside the cue table.
    Controls,
}

/// What a lesson can hide. The last four are on the pages beside the cue table.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Section {
    Advice,
    Chances,
    Strategies,
    Measures,
    Assumptions,
    #[serde(rename = "own")]
    #[strum(serialize = "own")]
    OwnStrategy,
    Tools,
    #[serde(rename = "parts")]
    #[strum(serialize = "parts")]
    OtherParts,
    Controls,
    Working,
    /// With the thing to try. A step of a lesson may tell its own.
    Situation,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    /// As the device is set.
    #[default]
    #[serde(rename = "")]
    #[strum(serialize = "")]
    Auto,
    Light,
    Dark,
    Projector,
}
