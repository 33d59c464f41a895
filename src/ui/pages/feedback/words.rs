//! The words of this page.

use crate::model::bayes::PatrolPolicy;
use crate::ui::kit::{Labels, labels};
use crate::ui::words::count;
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Feedback";
pub const PAGE_QUESTION: &str = "How can records mislead those who keep them?";
pub const HELP: &[&str] = &[
    "Software sends patrols where it has recorded most incidents, and they record more.",
    "Change where they go, and compare the records with the truth.",
];
pub const SUGGESTION: &str =
    "Send the patrols out evenly. Do the records come closer to the truth?";
pub const ROUNDS: &str = "Rounds";
pub const POLICY: &str = "Patrols go";
pub const POLICIES: Labels<PatrolPolicy> = labels![PatrolPolicy {
    Even => "Evenly",
    Proportional => "In proportion to the records",
    Greedy => "Only where most is recorded",
}];
pub const DISCOVERY: &str = "Unreported incidents that patrols can find, %";
pub const DISTRICTS: [&str; 2] = ["Northside", "Southside"];
pub const INVENTED: &str = "These two districts are invented.";
pub const SOFTWARE: &str = "Software sends out patrols and records what they find.";
pub const QUESTION: &str = "What does software learn from records that it helped to make?";
pub const WORKING: &str = "The records start with one round’s reports. Each round adds new reports and whatever the patrols find. A bias in reporting survives all three policies, but runs away only when all patrols chase the larger record.";
pub const SOURCE: &str = "This toy model is our illustration of an argument by Reese 2022. It describes no real place or group.";
pub const TRUE_INCIDENTS: &str = "True incidents";
pub const RECORDS: &str = "Records";
pub const PATROLS: &str = "Patrols";
pub const SHARE: &str = "Share";
pub const LINES_TITLE: &str = "Northside’s share of the records, round by round";
pub const SHORT_POLICIES: Labels<PatrolPolicy> = labels![PatrolPolicy {
    Even => "Even",
    Proportional => "Proportional",
    Greedy => "All to the larger",
}];
pub const TRUTH: &str = "The truth";
pub const SHARES: &str = "Shares";

pub fn reported(district: impl Display) -> String {
    format!("Reported in {district}, %")
}

pub fn incidents(district: impl Display) -> String {
    format!("Incidents a round in {district}")
}

pub fn district(name: impl Display, incidents: impl Display, reported: impl Display) -> String {
    format!("{name} has {incidents} incidents a round, of which {reported} are reported.")
}

pub fn policy(policy: PatrolPolicy) -> &'static str {
    match policy {
        PatrolPolicy::Even => "Patrols are shared evenly.",
        PatrolPolicy::Proportional => "Patrols are shared in proportion to the records.",
        PatrolPolicy::Greedy => "All patrols go to the district with more records.",
    }
}

pub fn ask(rounds: usize) -> String {
    let rounds = count(rounds, "round");
    format!("Northside’s share of the records after {rounds}, in %")
}

pub fn bars_title(rounds: usize) -> String {
    let rounds = count(rounds, "round");
    format!("What is true, and what the software sees after {rounds}")
}

pub fn said(guess: impl Display) -> String {
    format!("Your first answer was {guess}%.")
}

pub fn finding(truth: impl Display, records: impl Display) -> String {
    format!("Northside has {truth} of the incidents, and {records} of the records.")
}
