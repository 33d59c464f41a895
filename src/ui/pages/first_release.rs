//! The first release saved work on an example under a fingerprint of the example's whole text.
//!
//! These examples have been reworded since, so their old fingerprints can no longer be worked out. Before you change
//! another that the first release had, add it here with what [`crate::document::Source::in_first_release`] gives for it.

/// By id. These are all that the first download needs.
pub const ON_THE_TABLE: [(&str, u64); 2] = [
    ("blank", 2977248430697526700),
    ("flats", 6325002282770678799),
];

pub const ON_ANY_PAGE: &[(&str, u64)] = &[
    ON_THE_TABLE[0],
    ON_THE_TABLE[1],
    ("a-deadline", 18004667140715460334),
    ("accumulator-race", 842857726887497839),
    ("compromise", 15701496448731746595),
    ("drift-diffusion", 1985343102049255023),
    ("dunning-kruger", 4064895188757019494),
    ("film-takings", 6978370505389909032),
    ("hicks-law", 18189441901165684220),
    ("hysteresis", 14876243069226545373),
    ("left-or-right", 18318419980656159242),
    ("life-spans", 16539100710408716007),
    ("one-cue", 4414403793103173264),
    ("phantom-buzz", 3820888510580295933),
    ("search-simulated", 1480426405984731316),
    ("short-test", 17110587561170358059),
    ("study-1", 9129451991731046864),
    ("study-1-three-options", 3355159643093507252),
    ("taxi-cab", 6480067007264149751),
    ("three-hypotheses", 4617009819185322572),
    ("two-districts", 14178526646867489462),
    ("wald-test", 17941510951419709988),
    ("washington", 9706972507823368287),
];
