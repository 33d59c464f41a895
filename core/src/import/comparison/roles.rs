//! Gives each line its role, by its name and by what its cells bear out.

use super::edges::{Label, is_numbering, labels};
use super::settings::are_directions;
use super::sort::{Sort, is_prose};
use super::totals::{Agreement, Proof, points, sums};
use super::weights::{Weight, looks_like_weights};
use super::{Layout, Matrix, Role, Way};
use crate::import::cell::{Decimal, Dialect, Scale, Token, key, same_word, unit};
use crate::import::column::scale_of;
use crate::import::heading::{Heading, sounds_like_a_cue};
use crate::import::margins::is_sum_or_mean;
use crate::vocabulary::lines::{
    DIRECTION, MOST_POINTS, MUST, NOTE, PER, TOTAL, TOTAL_SCORE, UNIT, USUAL, VERDICT, WEIGHT,
    WEIGHTED,
};
use crate::vocabulary::words_of;
use std::collections::HashSet;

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

fn mostly(texts: &[&str], is: impl Fn(&str) -> bool) -> bool {
    2 * texts.iter().filter(|text| is(text)).count() > texts.len()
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
            let (name, words) = (plain_name(label), words_of(label.own));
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
            let role = match () {
                () if is_weights => Role::Weight,
                () if (DIRECTION.has(&name) || is_unnamed) && are_directions(&texts) => {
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
        let is_sectioned = !rows.is_empty()
            && ((heads_rows(0) && count > 1 && rows.len() >= 5)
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

    /// The lines that hold an option's scores times the weights.
    fn find_products(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        let weights: Vec<(usize, f64)> = cues
            .iter()
            .take(SAMPLE)
            .filter_map(|&cue| Some((cue, self.weight(cue).amount()?)))
            .collect();
        let is_product = |scores: usize, line: usize| {
            let at = |line: usize, cue: usize| {
                points(
                    self.matrix.cell(self.layout.options_in, line, cue),
                    self.decimal,
                )
            };
            let pairs: Vec<(f64, f64, f64)> = weights
                .iter()
                .filter_map(|&(cue, weight)| Some((weight, at(scores, cue)?, at(line, cue)?)))
                .collect();
            let fits = |factor: f64| {
                pairs.iter().all(|(weight, score, product)| {
                    (factor * weight * score - product).abs() <= 0.006 + 0.002 * product.abs()
                })
            };
            pairs.len() > 1
                && pairs.iter().any(|pair| pair.1 != pair.2)
                && [1.0, 100.0, 0.01].into_iter().any(fits)
        };
        let is_named = |line: usize| WEIGHTED.is_in(&words_of(self.option_labels[line].own));
        let found: Vec<usize> = options
            .windows(2)
            .filter(|pair| is_named(pair[1]) && !is_named(pair[0]) || is_product(pair[0], pair[1]))
            .map(|pair| pair[1])
            .collect();
        // Arithmetic alone may be chance, unless every option has such a line.
        if found.iter().all(|&line| is_named(line))
            || 3 * found.len() >= options.len() && found.len() > 1
        {
            found
                .into_iter()
                .for_each(|line| self.set_option(line, Role::Total));
        }
    }

    fn find_asides_among_options(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        let sample = &cues[..cues.len().min(SAMPLE)];
        let first_name = self
            .layout
            .roles(self.layout.options_in)
            .iter()
            .position(|role| *role == Role::Names);
        let names: HashSet<String> = options
            .iter()
            .map(|&line| key(self.option_labels[line].own))
            .filter(|name| name.len() > 1)
            .collect();
        let is_wordy = |line: usize| {
            self.layout.options_in == Way::Columns
                && mostly(&filled(&self.of_option(line, sample)), |text| {
                    !Sort::of(text).is_value()
                })
        };
        let wordy: Vec<bool> = options.iter().map(|&line| is_wordy(line)).collect();
        let are_columns = self.layout.options_in == Way::Columns;
        // What stands before the names is no option, unless the names stand after the options.
        let names_lead = options
            .iter()
            .filter(|&&line| Some(line) > first_name)
            .count()
            > 1;
        for (place, &line) in options.iter().enumerate() {
            let (label, texts) = (&self.option_labels[line], self.of_option(line, sample));
            let (name, words) = (plain_name(label), words_of(label.own));
            let is_odd_one =
                wordy[place] && 3 * wordy.iter().filter(|wordy| **wordy).count() <= options.len();
            let sums_up = || {
                sample.iter().any(|&cue| {
                    is_sum_or_mean(
                        self.matrix.cell(self.layout.options_in, line, cue),
                        &self.of_cue(
                            cue,
                            &options[..place]
                                .iter()
                                .copied()
                                .filter(|&other| {
                                    self.layout.roles(self.layout.options_in)[other] == Role::Values
                                })
                                .collect::<Vec<_>>(),
                        ),
                    )
                })
            };
            let role = match () {
                () if NOTE.has(&name) || (are_columns && is_odd_one && NOTE.is_in(&words)) => {
                    Role::Note
                }
                () if are_columns
                    && (VERDICT.has(&name)
                        || mostly(&filled(&texts), |text| names.contains(&key(text)))
                            && is_odd_one) =>
                {
                    Role::LeftOut
                }
                () if place > 1
                    && label.group.is_empty()
                    && TOTAL.is_in(&words)
                    && (sums_up() || are_columns && TOTAL.has(&name)) =>
                {
                    Role::LeftOut
                }
                () if are_columns
                    && (first_name > Some(line) && names_lead
                        || label.own.is_empty()
                            && first_name.is_some()
                            && (is_odd_one || filled(&texts).len() * 2 < texts.len())) =>
                {
                    Role::LeftOut
                }
                () if are_columns && is_odd_one && mostly(&filled(&texts), is_prose) => Role::Note,
                () => continue,
            };
            self.set_option(line, role);
        }
    }

    fn find_totals(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        let options = &options[..options.len().min(SAMPLE)];
        let may_be_total = |cue: usize| {
            [&TOTAL, &TOTAL_SCORE]
                .iter()
                .any(|words| words.is_in(&words_of(self.cue_labels[cue].own)))
                && !self.has_direction(cue)
        };
        let points_of = |cue: usize| {
            self.of_cue(cue, options)
                .into_iter()
                .map(|text| points(text, self.decimal))
                .collect::<Vec<_>>()
        };
        let mut found = Vec::new();
        for (place, &cue) in cues
            .iter()
            .enumerate()
            .filter(|(_, cue)| may_be_total(**cue))
        {
            let (label, stated) = (
                &self.cue_labels[cue],
                super::stated_totals(self.matrix, self.layout, cue, options, self.decimal),
            );
            let others: Vec<usize> = cues
                .iter()
                .copied()
                .filter(|&other| {
                    other != cue
                        && !found.contains(&other)
                        && (other < cue || !may_be_total(other) && place == 0)
                })
                .collect();
            let scored: Vec<(usize, Vec<Option<f64>>)> = others
                .iter()
                .map(|&other| (other, points_of(other)))
                .filter(|cue| cue.1.iter().any(Option::is_some))
                .collect();
            let (lines, scores): (Vec<usize>, Vec<Vec<Option<f64>>>) = scored.into_iter().unzip();
            let weights: Vec<f64> = lines
                .iter()
                .map(|&line| self.weight(line).amount().unwrap_or(0.0))
                .collect();
            let agrees = |weights: &[f64]| {
                weights.iter().any(|weight| *weight > 0.0)
                    && Agreement::of(
                        &sums(&scores, weights, options.len()),
                        &stated,
                        weights.iter().sum(),
                    )
                    .holds()
            };
            let weight_sum: f64 = weights.iter().sum();
            let is_unweighted = self
                .weight(cue)
                .amount()
                .is_none_or(|own| lines.len() > 1 && own >= 0.99 * weight_sum);
            let is_marks = lines.len() > 1
                && scores
                    .iter()
                    .flatten()
                    .flatten()
                    .all(|points| points.abs() <= 10.0);
            let is_last = cues[place + 1..].iter().all(|&later| {
                may_be_total(later)
                    || !points_of(later).iter().any(Option::is_some)
                    || VERDICT.is_in(&words_of(self.cue_labels[later].own))
            });
            let is_plainly_named = words_of(label.own).iter().all(|word| {
                TOTAL.has(word)
                    || word.parse::<f64>().is_ok()
                    || ["max", "of", "out", "rating"].contains(&word.as_str())
            });
            let by_name = TOTAL_SCORE.is_in(&words_of(label.own))
                || (is_plainly_named && is_last && (weight_sum > 0.0 || is_marks));
            if is_unweighted
                && (by_name
                    || lines.len() > 1 && (agrees(&weights) || agrees(&vec![1.0; lines.len()])))
            {
                found.push(cue);
            }
        }
        if found.len() < cues.len() {
            found
                .into_iter()
                .for_each(|cue| self.set_cue(cue, Role::Total));
        }
    }

    fn find_asides_among_cues(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        let sample = &options[..options.len().min(SAMPLE)];
        let role_of = |cue: usize| {
            let (label, all) = (&self.cue_labels[cue], self.of_cue(cue, sample));
            let (name, texts) = (plain_name(label), filled(&all));
            let is_words = || {
                matches!(
                    scale_of(&all, None, self.decimal, Dialect::default()),
                    Scale::Unordered(_)
                )
            };
            let is_one_of_a_kind = texts.len() > 12
                && 10 * texts.iter().collect::<HashSet<_>>().len() >= 9 * texts.len();
            let is_unnamed =
                label.own.is_empty() && self.layout.roles(Way::Rows).contains(&Role::Names);
            let names_an_option = |text: &str| {
                sample
                    .iter()
                    .any(|&option| same_word(self.option_labels[option].own, text))
            };
            match () {
                () if self.has_direction(cue)
                    || self.weight(cue).amount().is_some_and(|weight| weight > 0.0) =>
                {
                    Role::Values
                }
                () if VERDICT.has(&name) && !matches!(name.as_str(), "change" | "improvement") => {
                    Role::LeftOut
                }
                () if !label.own.is_empty() && is_numbering(label.own, &all) => Role::Note,
                () if NOTE.has(&name)
                    && (texts.is_empty()
                        || !mostly(&texts, |text| matches!(Sort::of(text), Sort::Number(..)))
                            && !texts
                                .iter()
                                .all(|text| Sort::of(text).is_value() && !is_prose(text))) =>
                {
                    Role::Note
                }
                () if is_unnamed && 2 * texts.len() < all.len() => Role::Note,
                () if texts.is_empty() || !is_words() => Role::Values,
                () if mostly(&texts, is_prose)
                    || is_one_of_a_kind
                    || NOTE.is_in(&words_of(label.own)) && !sounds_like_a_cue(label.own) =>
                {
                    Role::Note
                }
                () if is_unnamed => Role::Note,
                () if texts.len() == 1 && names_an_option(texts[0]) => Role::LeftOut,
                () => Role::Values,
            }
        };
        let roles: Vec<Role> = cues.iter().map(|&cue| role_of(cue)).collect();
        // A table of nothing but sentences still has them as its cues, for the user to put in order.
        if roles.contains(&Role::Values) {
            cues.into_iter()
                .zip(roles)
                .for_each(|(cue, role)| self.set_cue(cue, role));
        }
    }
}
