//! The words of this page.

use super::Marking;
use crate::model::practice::{Buyer, TaskKind};
use crate::model::strategy::Estimates;
use crate::model::study::Measure;
use crate::ui::kit::{Labels, labels};
use crate::ui::pages::words as shared;
use crate::ui::words::count;
use std::fmt::Display;

pub const PAGE_TITLE: &str = "Practice";
pub const PAGE_QUESTION: &str = "Which strategy do you use?";
pub const HELP: &[&str] = &[
    "Choose between pairs of options with some values unknown.",
    "At the end you see which strategy fits your choices best. You can pause at any time.",
];
pub const SOURCE: &str = "The experiment is from Canellas 2017, with 30 people. Its exact tasks are not published, so these follow its design. The flats, the buying and the fitting are ours.";
pub const HOW_CUES_COUNT: &str =
    "Cues with higher weights count more. Each has four evenly spaced, equally likely values.";
pub const START: &str = "Start";
pub const BUYING_QUESTION: &str = "Do you know what is worth finding out?";
pub const QUESTION: &str = "Which strategy do you use?";
pub const CUES: &str = "The cues";
pub const CUE: &str = "Cue";
pub const WEIGHT: &str = "Weight";
pub const DESIGN: &str = "The tasks cover all 13 combinations of option imbalance and cue balance with 2, 4, 6 or 8 known cells. Unless you buy cells, treating unknowns as average always gives the right answer. Treating them as best or worst misleads in about a third of tasks. Your answers stay on this device, so you can continue later.";
pub const START_AGAIN: &str = "Start again";
pub const ANOTHER_RUN: &str = "Another run";
pub const MARKING: &str = "Cells that a rule names";
pub const ASK_ESTIMATES: &str = "Ask for an estimate of each unknown";
pub const CLASS_HELP: &str = "Press Share, then Lesson, then “Make this an exercise”. Everyone gets these settings and the same tasks, and hands in a code at the end.";
pub const SHARE_TO_HAND_IN: &str = "To hand this run in, press Share and send the link.";
pub const OPEN_EARLIER: &str = "Show their results";
pub const TRIAL_FILE: [&str; 2] = ["CSV: a row for each task", "Tasks"];
pub const KIND: &str = "In each task";
pub const KINDS: Labels<TaskKind> = labels![TaskKind {
    Choose => "Choose",
    Buy => "Buy cells, then choose",
}];
pub const PRICE: &str = "Price of a cell, in points";
pub const LENGTH: &str = "Tasks";
/// By the number of blocks.
pub const LENGTHS: [(usize, &str); 3] = [(1, "26"), (2, "52"), (6, "All 156")];
pub const STORY: &str = "Story";
pub const STORIES: [&str; 3] = ["Flats", "Naval defence", "Your own"];
pub const OWN_QUESTION: &str = "Question";
pub const OWN_OPTIONS: [&str; 2] = ["First option", "Second option"];
pub const OWN_ENDS: [&str; 2] = ["Word for the end that loses", "Word for the end that wins"];
pub const TIME_LIMIT: &str = "Time limit";
/// By the number of seconds.
pub const TIME_LIMITS: [(usize, &str); 4] = [(0, "None"), (10, "10 s"), (20, "20 s"), (60, "60 s")];
pub const FEEDBACK: &str = "Show the right answer after each task";
pub const FOR_A_CLASS: &str = "For a class";
pub const PAUSE: &str = "Pause";
pub const ESTIMATE_FIRST: &str = "Estimate each unknown, and then choose.";
pub const ACQUIRE_NOTE: &str = "A rule of thumb would find out a cell with a ★.";
pub const RESTRICT_NOTE: &str = "A rule of thumb would ignore a cell with a ★.";
pub const BUY: &str = "Buy";
pub const OUT_OF_TIME: &str = "Time ran out.";
pub const RIGHT: &str = "Right.";
pub const WRONG: &str = "Wrong.";
pub const NEXT: &str = "Next task";
pub const SEE_RESULTS: &str = "See your results";
pub const FIT_WORKING: [&str; 2] = [
    "Each of the 12 candidates pairs a strategy with a way to fill in unknowns. We assume you follow one, and slip less than half the time. Below about 50 tasks several often fit, so compare their chances.",
    "The weights and the estimate come from a logistic regression of the choices on the known values and on which were unknown. Running out of time counts as wrong. Our times are medians.",
];
pub const OWN_STRATEGIES: &str = "The chance that you used each strategy";
pub const CLASS_STRATEGIES: &str = "The estimated share of the class that used each strategy";
pub const CANDIDATE_COLUMNS: [&str; 3] = ["Strategy", "Chance", "Choices that match it"];
pub const STRATEGIES: &str = "Strategies";
pub const WEIGHTS_TITLE: &str = "How much each cue swayed the choices, ± one standard error";
pub const LOG_ODDS: &str = "Log odds for one sd";
pub const TRUE_WEIGHTS: &str = "True weights, to scale";
pub const FITTED: &str = "Fitted";
pub const WEIGHTS: &str = "Weights";
pub const PERCENT_RIGHT: &str = "Percent right";
pub const SECONDS: &str = "Seconds";
pub const PUBLISHED: &str = "Published";
pub const THE_CLASS: &str = "The class";
pub const BUYERS: Labels<Buyer> = labels![Buyer {
    Person => "You",
    Advice => "The advice",
    OiAcquire => "OI-A",
    CbAcquire => "CB-A",
    Nothing => "Buying nothing",
    Everything => "Buying everything",
}];
pub const BUYING: &str = "Buying";
pub const BUYING_COLUMNS: [&str; 5] = ["Who", "Points", "Cells", "Right", "Lead over it"];
pub const BUYING_HELP: &str = "OI-A buys until both options are equally known, and CB-A until no cue is half known, starting with the heaviest cue. All rivals then choose by weighted additive. Leads are ± one standard error.";
pub const UNLUCKY_ADVICE: &str =
    "Buying nothing beat the advice here by luck. The advice pays on average, not every time.";

pub const CLASS_QUESTION: &str = "Which strategies does the class use?";

pub fn brief(count: usize) -> String {
    format!("You will see {count} pairs, each with some values unknown.")
}

pub fn buying_brief(price: impl Display) -> String {
    format!(
        "You earn your choice’s score, from 20 to 80 points. Finding out a value costs {price}."
    )
}

pub fn timed_brief(seconds: impl Display) -> String {
    format!("You have {seconds} seconds for each pair.")
}

pub fn resume(task: impl Display) -> String {
    format!("Continue with task {task}")
}

pub fn progress(task: impl Display, count: impl Display) -> String {
    format!("Task {task} of {count}")
}

pub fn cue_facts(weight: impl Display, worst: impl Display, best: impl Display) -> String {
    format!("weight {weight} · {worst} to {best}")
}

pub fn seconds_left(seconds: impl Display) -> String {
    format!("{seconds} s")
}

pub fn scores(option: &str, best: impl Display, other: impl Display) -> String {
    format!("{option} scores {best} against {other}.")
}

pub fn candidate(strategy: &str, estimates: Estimates) -> String {
    match estimates {
        Estimates::Average => format!("{strategy}, unknown as average"),
        Estimates::Positive => format!("{strategy}, unknown as best"),
        Estimates::Negative => format!("{strategy}, unknown as worst"),
        Estimates::None => format!("{strategy}, unknown as not good"),
    }
}

pub fn own_finding(
    accuracy: impl Display,
    tasks: impl Display,
    leaders: &[String],
    chance: impl Display,
) -> String {
    let (right, names) = (
        format!("You were right in {accuracy} of {tasks} tasks."),
        shared::all_quoted(leaders),
    );
    match leaders {
        [leader] => format!("{right} Your likeliest strategy is {leader} ({chance} chance)."),
        _ => format!("{right} Your choices fit {names} alike ({chance} chance each)."),
    }
}

pub fn class_finding(
    count: impl Display,
    accuracy: impl Display,
    error: impl Display,
    leaders: &[String],
    share: impl Display,
) -> String {
    let right =
        format!("These {count} people were right in {accuracy} of tasks (standard error {error}).");
    let names = shared::all_quoted(leaders);
    match leaders {
        [leader] => {
            format!("{right} The commonest strategy is {leader}, at an estimated {share} of them.")
        }
        _ => format!("{right} The commonest strategies are {names}, at an estimated {share} each."),
    }
}

pub const OPTION_IMBALANCE: &str =
    "Option imbalance is how many more values were known for one option than the other.";
pub const CUE_BALANCE: &str = "Cue balance is how many cues were known for both.";

pub fn fitted_estimate(mean: impl Display, error: impl Display) -> String {
    format!(
        "An unknown counted as {mean} (standard error {error}), where −1.3 is the worst value, 0 the average and +1.3 the best."
    )
}

pub fn stated_estimate(mean: impl Display) -> String {
    format!("The stated estimates averaged {mean} on a scale from 20 to 80. The true mean is 50.")
}

pub fn by_measure(figure: &str, measure: Measure) -> String {
    format!("{figure}, by {}", shared::measure_in_sentence(measure))
}

pub fn map_caption(fewest: impl Display) -> String {
    format!("Published figures are in brackets. The smallest cell here has {fewest} tasks.")
}

pub fn buying_finding(
    points: impl Display,
    cells: impl Display,
    advice: impl Display,
    advice_cells: impl Display,
) -> String {
    format!(
        "A task earned {points} points on average, with {cells} cells bought. The Bayesian advice earned {advice} on the same tasks, with {advice_cells}."
    )
}

pub fn earlier_class(runs: usize) -> String {
    format!("This holds {} from a class.", count(runs, "hand-in"))
}

pub fn condition(kind: TaskKind, tasks: usize, seed: u32, limit: usize) -> String {
    format!("{}: {tasks} tasks, seed {seed}, {limit} s.", KINDS.of(kind))
}

/// The words of one cover story.
pub struct StoryWords {
    pub question: &'static str,
    pub options: [&'static str; 2],
    /// The heaviest first.
    pub cues: [&'static str; 4],
    /// For a cue's two ends.
    pub ends: [&'static str; 2],
}

pub const FLATS: StoryWords = StoryWords {
    question: "Which flat is better?",
    options: ["Flat A", "Flat B"],
    cues: ["Rent, €", "Commute, min", "Size, m²", "Noise, dB"],
    ends: ["Worst", "Best"],
};
pub const NAVAL: StoryWords = StoryWords {
    question: "Which target is more dangerous?",
    options: ["Target A", "Target B"],
    cues: ["Speed, kt", "Distance, nmi", "Altitude, ft", "Size, m²"],
    ends: ["Safest", "Most dangerous"],
};

pub fn cue_with_weight(index: usize, weight: usize) -> String {
    format!("Cue {}, with weight {weight}", index + 1)
}

pub fn values_shown(values: &[String]) -> String {
    format!("Students see {}.", crate::ui::words::list(values, "or"))
}

pub fn of_cue(index: usize) -> String {
    format!("for cue {}", index + 1)
}

/// By the places of the naval cues.
pub fn unknown_of_contact(cues: &[usize]) -> String {
    let names = cues
        .iter()
        .map(|&cue| ["speed?", "distance?", "altitude?", "size?"][cue]);
    Vec::from_iter(names).join(" ")
}

pub fn marking(marking: Marking) -> String {
    match marking {
        Marking::None => "Leave them alone".to_owned(),
        Marking::Highlight(rule) => format!("Highlight those of {}", shared::RULES.of(rule)),
        Marking::Hide(rule) => format!("Hide those of {}", shared::RULES.of(rule)),
    }
}
