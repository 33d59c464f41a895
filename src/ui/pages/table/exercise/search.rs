//! A table to search, one person's search of it, and the pictures of both.

use super::looks;
use crate::api::{JudgedTable, SearchedTable};
use crate::classroom::Attempt;
use crate::model::attempt::{Judge, Look};
use crate::sheet::Sheet;
use crate::spreadsheet::Datum;
use crate::ui::controls::{data_table, group, tag};
use crate::ui::format::Numbers;
use crate::ui::kit::{PageContext, row};
use crate::ui::pages::table::words::{self as page_words, exercise as words};
use yew::prelude::*;

pub struct Task {
    /// With nothing uncovered.
    pub sheet: Sheet,
}

/// The looks and the choice that a table allows, out of what an attempt says.
pub struct Search {
    pub looks: Vec<Look>,
    pub choice: Option<usize>,
}

impl Task {
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            sheet: sheet.after_looks(&[]),
        }
    }

    pub fn search(&self, attempt: &Attempt) -> Search {
        Search {
            looks: self.sheet.after_looks(&looks(attempt)).uncovered(),
            choice: attempt
                .choice()
                .filter(|&option| option < self.sheet.options.len()),
        }
    }

    /// A cue whose words have no order counts for nothing.
    pub fn request<'a>(&self, searches: impl Iterator<Item = &'a Search>) -> SearchedTable {
        let unlimited = Sheet {
            budget: None,
            ..self.sheet.clone()
        };
        let (scenario, mut truth) = (unlimited.scenario_for_advice(), self.sheet.truth());
        let is_unordered = |cue: usize| self.sheet.cues[cue].is_unordered();
        for (option, cue, cell) in self.sheet.cells().filter(|&(_, cue, _)| is_unordered(cue)) {
            truth[option][cue] = cell.hidden.map(|_| 0.0);
        }
        let searches = searches
            .map(|search| (search.looks.clone(), search.choice))
            .collect();
        SearchedTable {
            scenario,
            truth,
            budget: self.sheet.budget,
            searches,
        }
    }

    /// The best options of the full table.
    pub fn best(&self) -> Vec<usize> {
        let SearchedTable {
            scenario, truth, ..
        } = self.request([].into_iter());
        crate::model::table::Table::new(&scenario).map_or_else(
            |_| Vec::new(),
            |table| Judge::new(&table, &truth, None).best,
        )
    }

    pub fn names(&self, options: &[usize]) -> Vec<String> {
        options
            .iter()
            .map(|&option| self.sheet.options[option].name.clone())
            .collect()
    }

    pub fn cell_name(&self, (option, cue): Look) -> String {
        crate::ui::words::cell(&self.sheet.cues[cue].name, &self.sheet.options[option].name)
    }

    pub fn value(&self, (option, cue): Look) -> String {
        let cell = self.sheet.cell(option, cue);
        let text = |value| {
            self.sheet.cues[cue]
                .spell(value)
                .unwrap_or_else(|| Numbers(self.sheet.mark()).shown(value))
        };
        cell.entry
            .value()
            .or(cell.hidden)
            .map_or_else(|| "?".to_owned(), text)
    }

    /// The table's shape with anything in its cells. As in the grid, a phone has the cues down the side.
    pub fn grid(&self, label: &str, is_narrow: bool, cell: &dyn Fn(Look) -> Html) -> Html {
        let options: Vec<String> = self.sheet.option_names().map(str::to_owned).collect();
        let cues: Vec<String> = self
            .sheet
            .cues
            .iter()
            .map(|cue| {
                let unit = cue.unit.as_deref().map(crate::import::date::shown_unit);
                words::with_unit(&cue.name, unit.as_deref())
            })
            .collect();
        let (corner, down, across) = if is_narrow {
            (page_words::cue(), &cues, &options)
        } else {
            (page_words::option(), &options, &cues)
        };
        let row = |(line, name): (usize, &String)| {
            let cells = (0..across.len()).map(|place| {
                cell(if is_narrow {
                    (place, line)
                } else {
                    (line, place)
                })
            });
            [Html::from(name.clone())]
                .into_iter()
                .chain(cells)
                .collect()
        };
        let columns: Vec<&str> = [corner]
            .into_iter()
            .chain(across.iter().map(String::as_str))
            .collect();
        group(
            "div",
            "search",
            vec![data_table(
                label,
                &columns,
                down.iter().enumerate().map(row).collect(),
            )],
        )
    }

    /// The table with each look numbered. Unless it `shows_all`, the other covered values stay covered.
    pub fn searched(&self, label: &str, is_narrow: bool, looks: &[Look], shows_all: bool) -> Html {
        self.grid(
            label,
            is_narrow,
            &|look| match looks.iter().position(|other| *other == look) {
                Some(made) => group(
                    "span",
                    "seen",
                    vec![
                        tag("b", "", &(made + 1).to_string()),
                        tag("span", "spoken", ": "),
                        self.value(look).into(),
                    ],
                ),
                None if !self.sheet.cell(look.0, look.1).is_covered() => {
                    tag("span", "", &self.value(look))
                }
                None => tag(
                    "span",
                    "unseen",
                    &if shows_all {
                        self.value(look)
                    } else {
                        "?".to_owned()
                    },
                ),
            },
        )
    }

    /// `own` is the first row, for the student or the class.
    pub fn rivals(&self, context: &PageContext, judged: &JudgedTable, own: Vec<Datum>) -> Html {
        let rivals = judged.rivals.iter().map(|rival| {
            let right = rival
                .chosen
                .iter()
                .filter(|option| judged.best.contains(option))
                .count();
            let looks: Vec<String> = rival
                .looks
                .iter()
                .map(|&look| self.cell_name(look))
                .collect();
            row![
                words::RIVALS.of(rival.rival),
                words::looks(&looks),
                words::chosen(&self.names(&rival.chosen), right)
            ]
        });
        let rows = [own].into_iter().chain(rivals).collect();
        group(
            "div",
            "stack rivals",
            vec![
                context.table(words::rivals_title(), &words::rival_columns(), rows),
                tag("p", "muted", words::rivals_help()),
            ],
        )
    }
}
