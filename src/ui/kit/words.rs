//! The words of the kit.

use super::{Labels, labels};
use std::fmt::Display;

pub const OTHER_PARTS: &str = "The page’s other parts";
pub const SETTINGS: &str = "Settings";
pub const MORE_SETTINGS: &str = "More settings";
pub const MORE_RESULTS: &str = "More results";
pub const TRY_THIS: &str = "Try this";
pub const WORKING: &str = "How it works, and its source";
pub const STRUCTURE: &str = "The title and the example";
pub const YOUR_GUESS: &str = "What do you expect?";
pub const REVEAL: &str = "Show the answer";
pub const PARTS: &str = "Parts of this page";
pub const SEED: &str = "Seed";
pub const NEW_SEED: &str = "New seed";
pub const TOO_MANY_NUMBERS: &str = "Enter at most 100,000 numbers.";
pub const NO_GAPS: &str = "This list can have no blanks.";
pub const ONE_COLUMN: &str = "Paste just one column or one row.";
pub const PENGUINS: &str = "Palmer penguins";
pub const PENGUINS_CREDIT: &str = "Data: Gorman, Williams and Fraser 2014, Palmer Station LTER, as packaged by Horst, Hill and Gorman (CC0).";
pub const CHOOSE: &str = "Choose a column";
pub const OUTCOME: &str = "Outcome";
pub const CHOOSE_OUTCOME: &str = "Choose the outcome column.";
pub const NO_OUTCOME: &str = "No column here can be the outcome.";
pub const CUES: &str = "Cues";
pub const DATA_SET: &str = "Data set";
pub const OWN_CASES: &str = "Or use your own: a CSV or XLSX file with a row for each case.";
pub const KEEP: &str = "Keep these cases with my work, and in its links";
pub const TOO_LARGE_TO_KEEP: &str =
    "This file is too large to keep, so open it again after a reload.";
pub const READ_AS_USUAL: &str = "Read the file the usual way";
pub const TAKES_NO_FILE: &str =
    "This part takes no file. Drop tables and saved work on the cue table, under Pages.";
pub const SETTING_COLUMNS: [&str; 2] = ["Setting", "Value"];
pub const IS_TICKED: Labels<bool> = labels![true => "Yes", false => "No"];
pub const ASK_AGAIN: &str = "Ask me again";
pub const GUESS_FIRST: &str = "You can guess before you see the result.";
pub const CUE_TABLE: &str = "Cue table";
pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const NEEDS_A_NUMBER: &str = "Enter a number.";
pub const NEEDS_A_NAME: &str = "Enter a name.";
pub const SKIP_GUESS: &str = "Just show it";
pub const WHICH_OPTION: &str = "Which would you choose?";

pub const STUDENTS: &str = "Students";
pub const GUESSES: &str = "What the class guessed";
pub const NO_ANSWERS: &str = "Nobody has answered yet.";
pub const MODEL: &str = "Answer";
pub const MEDIAN: &str = "Median";

pub fn middle_answer(about: Option<&str>, answers: usize, median: &str) -> String {
    let answers = crate::ui::words::count(answers, "answer");
    match about {
        Some(about) => format!("{about}: the median of {answers} is {median}."),
        None => format!("The median of {answers} is {median}."),
    }
}

pub fn model_answer(answer: &str) -> String {
    format!("The answer is {answer}.")
}

pub fn commonest_guess(guesses: &[String], most: usize, all: usize) -> String {
    match guesses {
        [only] => format!("The commonest guess is {only}, from {most} of {all}."),
        _ => format!(
            "The commonest guesses are {}, each from {most} of {all}.",
            crate::ui::words::list(guesses, "and")
        ),
    }
}

pub fn guessed(guess: impl Display) -> String {
    format!("You guessed {guess}.")
}

pub fn open_again(file: impl Display) -> String {
    format!("Open {file} again: it was not kept with this work.")
}

pub fn example_table(title: impl Display) -> String {
    format!("{title} (the example)")
}

pub fn too_many(most: impl Display) -> String {
    format!("Enter at most {most}.")
}

pub fn one_or_two(text: &str) -> String {
    format!(
        "“{text}” could be one number or two. Enter {} or {}.",
        text.replace(',', "."),
        text.replace(',', " ")
    )
}
