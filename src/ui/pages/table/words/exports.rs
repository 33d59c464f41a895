//! The names and headings of what is exported.

pub const TABLE: &str = "The table";
pub const MARKS: &str = "Marks";
pub const MARK_COLUMNS: [&str; 4] = ["Cell", "Mark", "Cost", "Note"];
pub const SCORES: &str = "Scores, and what each cue adds";
pub const ANSWERS: &str = "Answers about what matters";
pub const ANSWER: &str = "Answer";
pub const LOOK_UPS: &str = "Look-ups";
pub const LOOK_UP_COLUMNS: [&str; 3] = ["Look-up", "Cost", "Cells"];
pub const ASSUMPTIONS: &str = "Assumptions";

pub const GAINS: &str = "What each unknown is worth";
pub const GAIN_COLUMNS: [&str; 6] = [
    "Option",
    "Cue",
    "Probability gain",
    "Information gain, bits",
    "Worth gain",
    "Cost",
];
pub const STRATEGY_COLUMNS: [&str; 2] = ["Strategy", "Pick"];
pub const STAKE: &str = "Stake: the cost of one unit of worth";

pub fn chances_title(leaders: &str, count: usize, wanted: usize) -> String {
    if count > 0 && wanted > 1 {
        return format!("The likeliest to be in the best {wanted}: {leaders}");
    }
    if count == 0 {
        return "No option meets every must".to_owned();
    }
    format!(
        "{leaders} {} the highest chance of being best",
        if count == 1 { "has" } else { "share" }
    )
}

pub fn gains_title(cell: &str) -> String {
    format!("{cell} adds most to the chance of choosing the best")
}

pub fn points(points: &str) -> String {
    format!("+{points} points")
}

pub const CHANCES_CHART: &str = "Chart of the chances";
pub const GAINS_CHART: &str = "Chart of the unknowns";

pub fn tie(names: &[String]) -> String {
    format!("Tie: {}", names.join(", "))
}

pub fn heading(cue: &str, unit: Option<&str>) -> String {
    unit.map_or_else(|| cue.to_owned(), |unit| format!("{cue} ({unit})"))
}
