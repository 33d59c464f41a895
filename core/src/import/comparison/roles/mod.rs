//! Gives each line its role, by its name and by what its cells bear out.

mod asides;
mod worked_out;

use super::edges::{Label, labels};
use super::settings::are_directions;
use super::sort::Sort;
use super::totals::{Proof, points};
use super::weights::{Weight, looks_like_weights};
use super::{Layout, Matrix, Role, Way};
use crate::import::cell::{Decimal, Token, unit};
use crate::import::heading::Heading;
use crate::vocabulary::lines::{DIRECTION, GROUP, MOST_POINTS, MUST, PER, UNIT, USUAL, WEIGHT};
use crate::vocabulary::words_of;

/// A line is judged by this many of its cells.
const SAMPLE: usize = 24;

struct Roles<'a> {
    matrix: &'a Matrix,
    layout: &'a mut Layout,
    decimal: Decimal,
    /// For every line that runs as the options do, and for every one that runs as the cues do.
    option_labels: Vec<Label<'a>>,
    cue_labels: Vec<Label<'a>>,
}

pub fn assign(matrix: &Matrix, layout: &mut Layout, decimal: Decimal) {
    let [option_labels, cue_labels] =
        [layout.options_in, layout.cues_in()].map(|way| labels(matrix, layout, way));
    let mut roles = Roles {
        matrix,
        layout,
        decimal,
        option_labels,
        cue_labels,
    };
    roles.leave_out_repeated_headers();
    roles.find_settings();
    roles.find_proven_weights();
    roles.find_sections();
    roles.find_products();
    roles.find_asides_among_options();
    roles.find_totals();
    roles.find_asides_among_cues();
}

/// The name without a unit or the like, in the form that the vocabulary lists.
fn plain_name(label: &Label) -> String {
    words_of(label.own.split(['(', '[']).next().unwrap_or_default()).join(" ")
}

fn filled<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    texts
        .iter()
        .copied()
        .filter(|text| Token::read(text) != Token::Unknown)
        .collect()
}

impl<'a> Roles<'a> {
    fn options(&self) -> Vec<usize> {
        self.layout.lines(self.layout.options_in, Role::Values)
    }

    fn cues(&self) -> Vec<usize> {
        self.layout.lines(self.layout.cues_in(), Role::Values)
    }

    fn of_option(&self, line: usize, cues: &[usize]) -> Vec<&'a str> {
        self.matrix.cells(self.layout.options_in, line, cues)
    }

    fn of_cue(&self, line: usize, options: &[usize]) -> Vec<&'a str> {
        self.matrix.cells(self.layout.cues_in(), line, options)
    }

    fn set_option(&mut self, line: usize, role: Role) {
        self.layout.set(self.layout.options_in, line, role);
    }

    fn set_cue(&mut self, line: usize, role: Role) {
        self.layout.set(self.layout.cues_in(), line, role);
    }

    /// The weight that a cue's line or its heading gives it.
    fn weight(&self, cue: usize) -> Weight {
        let in_line = self
            .layout
            .roles(self.layout.options_in)
            .iter()
            .position(|role| *role == Role::Weight);
        let in_heading = Heading::read_with_weight(self.cue_labels[cue].own)
            .weight
            .unwrap_or_default();
        Weight::read(
            in_line.map_or(&in_heading, |line| {
                self.matrix.cell(self.layout.cues_in(), cue, line)
            }),
            self.decimal,
        )
    }

    /// A line that is given a direction is a cue, whatever it is called.
    fn has_direction(&self, cue: usize) -> bool {
        !filled(&self.of_cue(
            cue,
            &self.layout.lines(self.layout.options_in, Role::Direction),
        ))
        .is_empty()
    }

    fn leave_out_repeated_headers(&mut self) {
        let Some(&header) = self.layout.lines(Way::Rows, Role::Names).first() else {
            return;
        };
        let rows = self.matrix.rows();
        for row in self.layout.lines(Way::Rows, Role::Values) {
            if rows[row].filled() > 2
                && rows[row]
                    .cells()
                    .filter(|cell| cell.0 > 0)
                    .eq(rows[header].cells().filter(|cell| cell.0 > 0))
            {
                self.layout.set(Way::Rows, row, Role::LeftOut);
            }
        }
    }

    fn find_settings(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        for (place, &line) in options.iter().enumerate() {
            let (label, texts) = (&self.option_labels[line], self.of_option(line, &cues));
            let (name, words) = (plain_name(label), words_of(&plain_name(label)));
            let is_unnamed = label.own.is_empty() && (place == 0 || place + 1 == options.len());
            let is_weights = match () {
                () if (WEIGHT.is_in(&words) && words.len() <= 4) || MOST_POINTS.has(&name) => {
                    looks_like_weights("", &texts) > 0.0
                }
                () => {
                    is_unnamed
                        && texts.iter().any(|text| text.contains('%'))
                        && looks_like_weights("", &texts) == 1.0
                        && filled(&texts).iter().all(|text| text.contains('%'))
                }
            };
            let are_units = || {
                let given = filled(&texts);
                !given.is_empty()
                    && given
                        .iter()
                        .all(|text| Sort::of(text) == Sort::Word || Sort::of(text) == Sort::Graded)
                    && given
                        .iter()
                        .any(|text| unit::is_known(text.trim_matches(['(', ')', '[', ']'])))
            };
            // Nothing but signs, where the options have amounts, gives directions under any name.
            let are_only_signs = || {
                // A dash beside a 1 is a blank beside a number.
                let are_all = |signs: &&[&str]| {
                    (texts.iter()).all(|text| signs.contains(&text.to_lowercase().as_str()))
                };
                let kinds: [&[&str]; 3] = [&["+", "-", "−"], &["1", "+1", "-1"], &["max", "min"]];
                let is_an_amount = |text: &str| {
                    matches!(Sort::of(text), Sort::Number(..))
                        && points(text, self.decimal).is_some_and(|points| points > 5.0)
                };
                (place < 3 || place + 3 >= options.len())
                    && texts.len() > 1
                    && kinds.iter().any(are_all)
                    && !texts.iter().all(|text| *text == "1")
                    && !texts.iter().all(|text| Token::read(text) == Token::Unknown)
                    && (options.iter().take(SAMPLE))
                        .any(|&other| self.of_option(other, &cues).into_iter().any(is_an_amount))
            };
            let role = match () {
                () if is_weights => Role::Weight,
                () if (DIRECTION.has(&name) || is_unnamed || are_only_signs())
                    && are_directions(&texts) =>
                {
                    Role::Direction
                }
                () if UNIT.has(&name) || (is_unnamed && are_units()) => Role::Unit,
                () if MUST.has(&name) => Role::Must,
                () if PER.has(&name)
                    && self
                        .layout
                        .roles(self.layout.options_in)
                        .contains(&Role::Direction) =>
                {
                    Role::Per
                }
                () if USUAL.has(&name) => Role::Usual,
                () if GROUP.has(&name)
                    && filled(&texts)
                        .iter()
                        .all(|text| matches!(Sort::of(text), Sort::Word | Sort::Graded)) =>
                {
                    Role::Group
                }
                () => continue,
            };
            // A second line of weights is the first as shares of their sum.
            let is_taken = self.layout.roles(self.layout.options_in).contains(&role);
            self.set_option(line, if is_taken { Role::LeftOut } else { role });
        }
    }

    fn find_proven_weights(&mut self) {
        let way = self.layout.options_in;
        if !self.layout.roles(way).contains(&Role::Weight)
            && let Some(proof) = Proof::find(self.matrix, self.layout, way, self.decimal)
        {
            self.set_option(proof.weights, Role::Weight);
            self.set_cue(proof.totals, Role::Total);
        }
    }

    /// A row that holds only a name is a heading, or else an option or a cue of which nothing is known.
    fn find_sections(&mut self) {
        let (rows, columns) = (
            self.layout.lines(Way::Rows, Role::Values),
            self.layout.lines(Way::Columns, Role::Values),
        );
        let are_cues = self.layout.cues_in() == Way::Rows;
        let is_bare = |row: usize| {
            self.matrix
                .cells(Way::Rows, row, &columns)
                .iter()
                .all(|text| text.is_empty())
        };
        let bare: Vec<bool> = rows.iter().map(|&row| is_bare(row)).collect();
        let heads_rows = |place: usize| bare[place] && bare.get(place + 1) == Some(&false);
        let count = (0..rows.len()).filter(|&place| heads_rows(place)).count();
        let has_weights = are_cues && self.layout.roles(Way::Columns).contains(&Role::Weight);
        // Where much else is unknown too, a bare name is only an option of which nothing is known yet.
        let are_mostly_filled = || {
            let cells = (rows.iter().zip(&bare).filter(|row| !row.1))
                .flat_map(|(&row, _)| self.matrix.cells(Way::Rows, row, &columns));
            let (blank, all) = cells.fold((0, 0), |(blank, all), text| {
                (blank + usize::from(text.is_empty()), all + 1)
            });
            4 * blank < all
        };
        let is_sectioned = !rows.is_empty()
            && ((heads_rows(0)
                && count > 1
                && rows.len() >= 5
                && (are_cues || rows.len() >= 3 * count - 1 && are_mostly_filled()))
                || (are_cues && (count > 1 || heads_rows(0)) && rows.len() > 2 * count));
        let labels = if are_cues {
            &self.cue_labels
        } else {
            &self.option_labels
        };
        let is_section = |place: &usize| {
            let row = rows[*place];
            let weights_after = || {
                (place + 1..rows.len())
                    .take_while(|&next| !bare[next])
                    .filter_map(|next| self.weight(rows[next]).amount())
                    .sum::<f64>()
            };
            match has_weights.then(|| self.weight(row)) {
                _ if bare[*place]
                    && (labels[row].own.is_empty() || labels[row].own.ends_with(':')) =>
                {
                    true
                }
                Some(Weight::Blank) => bare[*place],
                Some(weight) => {
                    heads_rows(*place)
                        && weight
                            .amount()
                            .is_some_and(|own| (own - weights_after()).abs() < 1e-9)
                        && count > 1
                }
                None => {
                    heads_rows(*place) && is_sectioned && !(are_cues && self.has_direction(row))
                }
            }
        };
        for place in (0..rows.len()).filter(is_section).collect::<Vec<_>>() {
            self.layout.set(Way::Rows, rows[place], Role::LeftOut);
        }
    }
}
