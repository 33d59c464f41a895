//! How the columns and words of a data set are shown. Stored work names them as its file does, in every language.

use crate::ui::messages::data_sets as words;

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// The user's own names are never translated.
    AsWritten,
    BuiltIn,
}

impl Naming {
    pub fn of(self, stored: &str) -> &str {
        match stored {
            _ if self == Self::AsWritten => stored,
            "species" => words::species(),
            "island" => words::island(),
            "bill_length_mm" => words::bill_length(),
            "bill_depth_mm" => words::bill_depth(),
            "flipper_length_mm" => words::flipper_length(),
            "body_mass_g" => words::body_mass(),
            "sex" => words::sex(),
            "year" => words::year(),
            "male" => words::male(),
            "female" => words::female(),
            "population" => words::population(),
            "airport" => words::airport(),
            "university" => words::university(),
            "football_club" => words::football_club(),
            "main_line" => words::main_line(),
            "cathedral" => words::cathedral(),
            "river_port" => words::river_port(),
            "Two or more children" => words::children(),
            "Education of level 3 or 4" => words::education(),
            "Not working" => words::not_working(),
            "Uses contraception" => words::uses_contraception(),
            _ => stored,
        }
    }
}
