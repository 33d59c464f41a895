//! Why the four tables of an experiment do not fit together.

use super::of_settings;
use crate::import::{ExperimentTable, Misfit};
use crate::ui::language::sentences;
use crate::ui::messages::reading as words;
use crate::ui::words::labelled;

pub fn misfit(misfit: &Misfit) -> String {
    match misfit {
        Misfit::Missing(ExperimentTable::Cues) => words::needs_cues().to_owned(),
        Misfit::Missing(ExperimentTable::Objects) => words::needs_objects().to_owned(),
        Misfit::Missing(ExperimentTable::Questions) => words::needs_questions().to_owned(),
        Misfit::Missing(ExperimentTable::Choices) => words::needs_choices().to_owned(),
        Misfit::NoCueNames { file } => words::no_cue_names(file),
        Misfit::TooManyCues { file } => labelled(file, words::too_many_cues()),
        Misfit::NotAllNumbers { file, column } => words::not_all_numbers(file, column),
        Misfit::NoCueColumn { file, cue } => words::no_cue_column(file, cue),
        Misfit::UnknownObject {
            file,
            question,
            is_first,
            objects,
        } => match is_first {
            true => words::unknown_first_object(file, *question, objects),
            false => words::unknown_second_object(file, *question, objects),
        },
        Misfit::NotChoices { file, column } => words::not_choices(file, column),
        Misfit::WrongSize {
            file,
            people,
            columns,
            questions,
            most_people,
        } => match people > most_people {
            true => words::too_many_people(file, *people, *most_people),
            false => words::wrong_columns(file, *columns, *questions),
        },
        Misfit::NoQuestionColumn {
            file,
            question,
            questions,
        } => words::no_question_column(file, question, questions),
        Misfit::Unusable(refusal) => {
            sentences([words::unusable_tables(), of_settings(refusal).as_str()])
        }
    }
}
