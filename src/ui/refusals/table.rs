//! Refusals of an edit to the cue table. The first page needs these, and no others.

use super::{enter_within, unusable};
use crate::model::invalid::{Entries, Fault, Invalid, Problem, TableFault};
use crate::ui::messages::refusals as words;

/// For under the field that was typed in, which needs no naming.
pub fn beside_field(refusal: &Invalid) -> String {
    let sentence = match &refusal.problem {
        Problem::Negative => words::enter_zero_or_more(),
        Problem::NotPositive => words::enter_above_zero(),
        Problem::ExtremeSize => words::extreme_size(),
        Problem::OutOfRange { min, max } => return enter_within(*min, *max),
        Problem::NotStrictlyAChance => words::enter_chance(),
        Problem::Count { min, max, entries } => return count(*min, *max, entries),
        Problem::Length {
            expected, found, ..
        } => return words::entries_exactly(*expected, *found),
        Problem::OptionCount(_) => words::option_count(),
        Problem::CueCount(_) => words::cue_count(),
        Problem::NoWeight => words::no_weight(),
        Problem::EmptyRange => words::empty_range(),
        Problem::NoisyWithoutBellCurve | Problem::RelatedWithoutBellCurve => {
            words::needs_bell_curve()
        }
        Problem::Contradiction { .. } => words::contradiction(),
        Problem::Fault(Fault::Table(fault), _) => in_words(*fault),
        Problem::Fault(..) | Problem::Rule(_) | Problem::Unreadable(_) | Problem::File { .. } => {
            return unusable(&refusal.to_string());
        }
    };
    sentence.to_owned()
}

fn count(min: usize, max: Option<usize>, entries: &Entries) -> String {
    let Some(max) = max else {
        return words::entries_at_least(min);
    };
    match entries {
        Entries::Answers => words::answers_at_most(max),
        Entries::Cells if min == 0 => words::cells_at_most(max),
        Entries::Cells => words::cells_within(min, max),
        Entries::Changes => words::changes_at_most(max),
        Entries::Levels | Entries::StudyLevels => words::levels_within(min, max),
        Entries::LookUps => words::look_ups_at_most(max),
        // The limit is on the others, so it is not always the number of people.
        Entries::People => words::people_limit().to_owned(),
        Entries::Rounds => words::rounds_at_most(max),
        Entries::WhatIfs => words::what_ifs_at_most(max),
        Entries::Words => words::words_within(min, max),
        Entries::Other(_) if min == 0 => words::entries_at_most(max),
        Entries::Other(_) => words::entries_within(min, max),
    }
}

fn in_words(fault: TableFault) -> &'static str {
    match fault {
        TableFault::RepeatedWord => words::repeated_word(),
        TableFault::NoLimit => words::no_limit(),
        TableFault::CrossedLimits => words::crossed_limits(),
        TableFault::NoWordWithinLimits => words::no_word_within_limits(),
        TableFault::NoLikelyLevel => words::no_likely_level(),
        TableFault::ImpossibleCorrelation => words::impossible_correlation(),
        TableFault::CorrelationOutOfRange => words::correlation_out_of_range(),
        TableFault::TooLargeToRelate => words::too_large_to_relate(),
        TableFault::CueAgainstItself => words::cue_against_itself(),
        TableFault::CueAddsNoWorth => words::cue_adds_no_worth(),
        TableFault::AlreadyInTotal => words::already_in_total(),
        TableFault::ZeroTimes => words::zero_times(),
        TableFault::NeedsNumbers => words::needs_numbers(),
        TableFault::NotInTotal => words::not_in_total(),
        TableFault::ValiditiesPickOne => words::validities_pick_one(),
        TableFault::ValiditiesIgnoreTotals => words::validities_ignore_totals(),
        TableFault::NoValidity => words::no_validity(),
        TableFault::OpenWeights => words::open_weights(),
        TableFault::SameStrategies => words::same_strategies(),
    }
}
