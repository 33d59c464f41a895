//! Why a file was refused, in a form that the page can put into its own words.

use crate::document::Unopenable;
use crate::import::Unreadable;
use crate::json::{from_stored_json, to_json};
use crate::model::invalid::Problem;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum FileFault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    #[error("This is saved work, not a table of cases.")]
    SavedWork,
}

impl FileFault {
    /// The fault that a problem carries, if it is a file's.
    pub fn of(problem: &Problem) -> Option<Self> {
        match problem {
            Problem::File { fault, .. } => from_stored_json(fault).ok(),
            _ => None,
        }
    }
}

impl From<FileFault> for Problem {
    fn from(fault: FileFault) -> Self {
        Self::File {
            fault: to_json(&fault),
            reason: fault.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::invalid::Invalid;

    #[test]
    fn a_files_fault_crosses_from_a_worker_with_the_apis_words() {
        let fault = FileFault::from(Unreadable::OpenQuote { row: 3 });
        let sent = to_json(&Invalid::new("flats.csv", fault.clone()));
        let received: Invalid = from_stored_json(&sent).unwrap();
        assert_eq!(FileFault::of(&received.problem), Some(fault));
        assert_eq!(
            received.to_string(),
            "flats.csv: Row 3 opens a quotation mark that is never closed."
        );
    }
}
