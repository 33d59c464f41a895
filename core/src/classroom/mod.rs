//! What a student does in a lesson, and how that reaches the lecturer with no server.

mod attempt;
mod code;
mod inbox;
mod question;
mod runs;
mod senders;
mod tries;

pub use attempt::{Act, Attempt, Event, LONGEST_GUESS, LONGEST_NAME, LONGEST_REPLY, Reply};
pub use code::DamagedCode;
pub use inbox::{Delivery, Parcel, deliveries};
pub use question::{Answer, Flaw, MOST_ANSWERS, Question, QuestionKind};
pub use tries::Tries;
