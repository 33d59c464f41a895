//! What a page says of a class: findings for the projector, and data for statistics and marks.

use super::PageContext;
use crate::spreadsheet::Datum;
use crate::ui::state::{Class, Student};
use yew::Html;

pub type Reporter = fn(&PageContext, &Class) -> Report;

#[derive(Default)]
pub struct Report {
    /// In the order in which a lecturer would tell them, so that none gives the answer away too soon.
    pub screens: Vec<Screen>,
    /// For the file of students: each column's name, and its value for each hand-in.
    pub columns: Vec<(String, Vec<Datum>)>,
    pub files: Vec<ClassFile>,
    /// What stands in the place of the files, while they wait for a worker.
    pub waiting: Option<Html>,
}

/// One finding, with its picture.
pub struct Screen {
    /// The step of the lesson that it is about, if there are several.
    pub heading: String,
    pub parts: Vec<Html>,
    /// What names a student stands under the screen, where a full screen leaves it out.
    pub below: Html,
}

/// A CSV file with any number of rows for each hand-in.
pub struct ClassFile {
    /// The button's and the file's.
    pub names: [&'static str; 2],
    pub columns: Vec<String>,
    /// By hand-in.
    pub rows: Vec<Vec<Vec<Datum>>>,
}

impl Screen {
    pub fn of(parts: Vec<Html>) -> Self {
        Self {
            heading: String::new(),
            parts,
            below: Html::default(),
        }
    }
}

/// It is given each hand-in with its place.
type OfStudent<'a, T> = &'a dyn Fn(usize, &Student) -> T;

fn of_each<T>(class: &Class, of_student: OfStudent<T>) -> Vec<T> {
    let students = class.students.iter().enumerate();
    students
        .map(|(place, student)| of_student(place, student))
        .collect()
}

impl Report {
    pub fn of(screens: impl IntoIterator<Item = Vec<Html>>) -> Self {
        Self {
            screens: screens.into_iter().map(Screen::of).collect(),
            ..Self::default()
        }
    }

    pub fn add_column(&mut self, name: &str, class: &Class, value: OfStudent<Datum>) {
        self.columns.push((name.to_owned(), of_each(class, value)));
    }

    pub fn add_file(
        &mut self,
        names: [&'static str; 2],
        columns: &[&str],
        class: &Class,
        rows: OfStudent<Vec<Vec<Datum>>>,
    ) {
        let columns = columns.iter().map(|&name| name.to_owned()).collect();
        self.files.push(ClassFile {
            names,
            columns,
            rows: of_each(class, rows),
        });
    }
}

/// Statistics programs take an empty cell for a missing value.
pub fn blank_or(value: Option<impl Into<Datum>>) -> Datum {
    value.map_or_else(|| "".into(), Into::into)
}

pub fn flag(is_so: bool) -> Datum {
    usize::from(is_so).into()
}
