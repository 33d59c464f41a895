//! The one thing to do next.

use super::analysis::Analysis;
use crate::model::advice::Next;

#[derive(Clone, Copy)]
pub enum NextStep {
    /// Say which way this cue is better, or put its words in order.
    Direction(usize),
    /// Answer the advice's question.
    Question,
    Cell(Next),
    LookUp(usize),
    Choose,
    /// Every option fails a must.
    NoneQualifies,
}

impl NextStep {
    /// `None` while a worker has the advice.
    pub fn of(analysis: &Analysis) -> Option<Self> {
        if let Some(cue) = analysis.open_direction {
            return Some(Self::Direction(cue));
        }
        let bayesian = analysis.bayesian.as_ref()?;
        Some(match (&bayesian.question, bayesian.next) {
            (Some(_), _) => Self::Question,
            (None, Some(next)) => next.look.map_or(Self::Cell(next), Self::LookUp),
            (None, None) if bayesian.leaders.is_empty() => Self::NoneQualifies,
            (None, None) => Self::Choose,
        })
    }

    /// Whether the step is to find this cell out.
    pub fn reveals(self, analysis: &Analysis, option: usize, cue: usize) -> bool {
        match self {
            Self::Cell(next) => (next.option, next.cue) == (option, cue),
            Self::LookUp(index) => {
                analysis.table.rows()[option][cue].can_be_acquired()
                    && analysis.sheet.looks[index].cells.contains(&(option, cue))
            }
            _ => false,
        }
    }
}
