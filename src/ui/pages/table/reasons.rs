//! Which of its possible reasons the next step has. `words::step` has a sentence for each.

use super::analysis::Analysis;
use super::step::NextStep;
use crate::model::advice::{
    BayesianAdvice, BreakEven, DecidingCell, Next, Reason, Stop, is_first_of_its_cue,
};
use crate::model::table::PriorOrigin;
use crate::ui::format::whole_percent;

/// The cues of the next step's errand. Covered values are paid for one by one, and make none.
pub fn errand(analysis: &Analysis) -> &[usize] {
    match &analysis.bayesian {
        Some(bayesian) if !analysis.sheet.has_hidden_values() => &bayesian.errand,
        _ => &[],
    }
}

/// What the step and all remaining ones are worth. The latter is the expected loss from choosing now.
pub fn stakes(analysis: &Analysis, bayesian: &BayesianAdvice, step: NextStep) -> Option<[f64; 2]> {
    let gain = match step {
        NextStep::Cell(next) => analysis
            .gains(next.option, next.cue)
            .map_or(0.0, |gains| gains.worth_gain),
        NextStep::LookUp(index) => bayesian.looks[index].worth_gain,
        _ => return None,
    };
    Some([gain, bayesian.expected_loss])
}

/// How the leaders stand once the search is over.
pub enum Choice {
    /// More of them tie than are wanted.
    SomeOf(usize),
    All,
    AnyOne,
    BestOnCues,
    TieOnCues,
}

impl Choice {
    pub fn of(analysis: &Analysis, bayesian: &BayesianAdvice) -> Self {
        let on_cues = matches!(bayesian.stop, Some(Stop::Complete | Stop::Settled))
            && !analysis.has_unobtainable_cells();
        let wanted = analysis.table.choose();
        match bayesian.leaders.len() {
            count if wanted > 1 && count > wanted => Self::SomeOf(wanted),
            _ if wanted > 1 => Self::All,
            1 if on_cues => Self::BestOnCues,
            _ if on_cues => Self::TieOnCues,
            _ => Self::AnyOne,
        }
    }
}

/// How they stand before that.
pub enum ForNow {
    Tie,
    /// This other option is worth more on average.
    LikeliestDespite(usize),
    Leaders,
}

impl ForNow {
    pub fn of(analysis: &Analysis, bayesian: &BayesianAdvice) -> Self {
        let (count, wanted) = (bayesian.leaders.len(), analysis.table.choose());
        match bayesian.lead {
            _ if count > wanted && (wanted > 1 || count == analysis.option_count()) => Self::Tie,
            Some(lead) if lead.margin < 0.0 && count == 1 => Self::LikeliestDespite(lead.runner_up),
            _ => Self::Leaders,
        }
    }
}

/// How the choice compares with the runner-up, whose index is given.
pub enum Standing {
    /// Several are chosen.
    FollowedBy(usize),
    OnlyOneIn,
    Unbeaten,
    UnbeatenByThoseIn,
    LevelWith(usize),
    LikelierToQualifyThan(usize),
    LikelierThan(usize),
    /// With the margin.
    AheadOf(usize, f64),
}

impl Standing {
    /// `None` for a tie.
    pub fn of(analysis: &Analysis, bayesian: &BayesianAdvice) -> Option<Self> {
        if analysis.table.choose() > 1 {
            let next = bayesian.lead?.runner_up;
            return (!bayesian.leaders.contains(&next)).then_some(Self::FollowedBy(next));
        }
        if bayesian.leaders.len() != 1 {
            return None;
        }
        let Some(lead) = bayesian.lead else {
            return Some(Self::OnlyOneIn);
        };
        let other = lead.runner_up;
        let is_out = |option| analysis.out_by(option).is_some();
        Some(if lead.wins_on_every_cue {
            match (0..analysis.option_count()).any(is_out) {
                true => Self::UnbeatenByThoseIn,
                false => Self::Unbeaten,
            }
        } else if lead.about_the_same {
            Self::LevelWith(other)
        } else if lead.margin > 0.0 {
            Self::AheadOf(other, lead.margin)
        } else if (bayesian.qualifies.as_ref()).is_some_and(|chances| chances[other] < 0.5) {
            Self::LikelierToQualifyThan(other)
        } else {
            Self::LikelierThan(other)
        })
    }
}

pub enum WhyStop {
    SettledForGroup,
    /// As long as these cues are rightly guessed to be yes or no.
    SettledIfYesNo(Vec<usize>),
    Settled,
    Unlikely,
    /// The chance of a change rests on guessed usual values, so it has no figure.
    UnlikelyOnGuesses,
    SmallLoss,
    Cost,
    NothingObtainable,
    NothingLeft,
    NothingMatters,
}

impl WhyStop {
    pub fn of(analysis: &Analysis, bayesian: &BayesianAdvice) -> Self {
        let (cues, rows) = (analysis.table.cues(), analysis.table.rows());
        let is_open_guess = |&cue: &usize| {
            cues[cue].origin == PriorOrigin::Derived
                && cues[cue].weight > 0.0
                && rows.iter().any(|row| row[cue].can_be_acquired())
        };
        let guessed = Vec::from_iter((0..cues.len()).filter(is_open_guess));
        let yes_no = Vec::from_iter(
            guessed
                .iter()
                .copied()
                .filter(|&cue| !cues[cue].prior.is_normal()),
        );
        match bayesian.stop {
            Some(Stop::Settled) if analysis.sheet.is_for_group => Self::SettledForGroup,
            Some(Stop::Settled) if !yes_no.is_empty() => Self::SettledIfYesNo(yes_no),
            Some(Stop::Settled) => Self::Settled,
            Some(Stop::Unlikely) if guessed.is_empty() => Self::Unlikely,
            Some(Stop::Unlikely) => Self::UnlikelyOnGuesses,
            Some(Stop::SmallLoss) => Self::SmallLoss,
            Some(Stop::Cost) => Self::Cost,
            _ if analysis.has_unobtainable_cells() => Self::NothingObtainable,
            _ if bayesian.cells.is_empty() => Self::NothingLeft,
            _ => Self::NothingMatters,
        }
    }
}

pub enum WhyLook {
    FirstOfItsCue,
    CanTurn(BreakEven),
    OnlySeveralTogether,
    CheaperThanDecidingCell,
    RemovesDoubt,
    /// The chance of choosing the best, now and after.
    RaisesChance(f64, f64),
    SettlesMost,
    HelpsMostForCost,
}

impl WhyLook {
    pub fn of(analysis: &Analysis, bayesian: &BayesianAdvice, next: Next) -> Self {
        if is_first_of_its_cue(&analysis.table, next.cue) {
            return Self::FirstOfItsCue;
        }
        if let Some(found) = bayesian.break_even {
            return Self::CanTurn(found);
        }
        let now = (bayesian.leaders.first()).map_or(0.0, |&leader| bayesian.posterior[leader]);
        let gains = analysis.gains(next.option, next.cue);
        let after = now + gains.map_or(0.0, |gains| gains.probability_gain);
        match (bayesian.swing, next.reason) {
            (Some(DecidingCell::NoSingleCell), _) => Self::OnlySeveralTogether,
            (Some(DecidingCell::DearerCell), _) => Self::CheaperThanDecidingCell,
            (_, Reason::InformationGain) => Self::RemovesDoubt,
            _ if whole_percent(after) > whole_percent(now) && analysis.table.choose() == 1 => {
                Self::RaisesChance(now, after)
            }
            (_, Reason::WorthGain) => Self::SettlesMost,
            _ => Self::HelpsMostForCost,
        }
    }
}
