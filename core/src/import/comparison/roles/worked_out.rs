//! The lines that a sheet works out from its others: weighted scores, totals, counts and ranks.
//!
//! Arithmetic decides wherever it can. A name only lowers the proof that is needed.

use super::{Roles, SAMPLE};
use crate::import::cell::{Token, key};
use crate::import::comparison::totals::{Agreement, points, sums};
use crate::import::comparison::{Role, stated_totals};
use crate::import::direction::names_a_rank;
use crate::model::numeric::{highest, lowest};
use crate::vocabulary::lines::{TOTAL, TOTAL_SCORE, VERDICT, WEIGHTED};
use crate::vocabulary::words_of;

/// A line with no telling name is tried as a total only if it is among this many at the end.
const LAST_LINES: usize = 8;

/// No scale of scores goes beyond this.
const HIGHEST_SCORE: f64 = 100.0;

/// The points of one line for each option.
type Points = Vec<Option<f64>>;

/// What a sheet may add up: the scores, or in a Pugh matrix the pluses, the minuses or the zeros.
const SUMMANDS: [fn(f64) -> f64; 7] = [
    |score| score,
    |score| score.max(0.0),
    |score| score.min(0.0),
    |score| (-score).max(0.0),
    |score| f64::from(score > 0.0),
    |score| f64::from(score < 0.0),
    |score| f64::from(score == 0.0),
];

fn known(points: &[Points]) -> Vec<f64> {
    points.iter().flatten().flatten().copied().collect()
}

/// How well the stated totals agree with each way to add the scores up.
fn agreements(scores: &[Points], weights: &[f64], stated: &Points) -> Vec<Agreement> {
    let has_minuses = lowest(&known(scores)) < 0.0;
    let mut agreements = Vec::new();
    for summand in &SUMMANDS[..if has_minuses { SUMMANDS.len() } else { 1 }] {
        let line = |line: &Points| line.iter().map(|score| score.map(summand)).collect();
        let scores: Vec<Points> = scores.iter().map(line).collect();
        for weights in [weights, &vec![1.0; scores.len()]] {
            let weight: f64 = weights.iter().sum();
            agreements.extend(
                (weight > 0.0)
                    .then(|| Agreement::of(&sums(&scores, weights, stated.len()), stated, weight)),
            );
        }
    }
    agreements
}

/// Lines that are nearly the same, as an accuracy and an F1 may be, are also nearly their own mean.
fn are_alike(one: &Points, other: &Points) -> bool {
    let mut pairs = one.iter().zip(other).filter_map(|(a, b)| a.zip(*b));
    pairs.all(|(a, b)| (a - b).abs() <= 0.05 * a.abs())
}

fn is_a_totals_word(word: &str) -> bool {
    TOTAL.has(word)
        || word.parse::<f64>().is_ok()
        || ["max", "of", "out", "rating", "final"].contains(&word)
}

/// Whether the ranks start from 1, and a higher total always has an earlier one.
fn ranks_by(ranks: &Points, totals: &Points) -> bool {
    let pairs: Vec<(f64, f64)> = (ranks.iter().zip(totals))
        .filter_map(|(rank, total)| rank.zip(*total))
        .collect();
    let is_in_place = |&(rank, total): &(f64, f64)| {
        (1.0..=ranks.len() as f64).contains(&rank)
            && pairs.iter().all(|other| other.1 <= total || other.0 < rank)
    };
    pairs.len() > 1 && pairs.iter().any(|pair| pair.0 == 1.0) && pairs.iter().all(is_in_place)
}

impl Roles<'_> {
    /// The lines that hold an option's scores times the weights.
    pub(super) fn find_products(&mut self) {
        let (options, cues) = (self.options(), self.cues());
        let weights: Vec<(usize, f64)> = cues
            .iter()
            .take(SAMPLE)
            .filter_map(|&cue| Some((cue, self.weight(cue).amount()?)))
            .collect();
        let at = |line: usize, cue: usize| {
            points(
                self.matrix.cell(self.layout.options_in, line, cue),
                self.decimal,
            )
        };
        let is_product = |scores: usize, line: usize| {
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
        let is_named = |line: usize| {
            !weights.is_empty() && WEIGHTED.is_in(&words_of(self.option_labels[line].own))
        };
        // Each follows its option, or they all follow the last option.
        let half = options.len() / 2;
        let is_found = |&place: &usize| {
            let line = options[place];
            is_named(line) && !is_named(options[0])
                || is_product(options[place - 1], line)
                || place >= half && is_product(options[place - half], line)
        };
        let found: Vec<usize> = (1..options.len())
            .filter(is_found)
            .map(|place| options[place])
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

    fn points_of(&self, cue: usize, options: &[usize]) -> Points {
        let texts = self.of_cue(cue, options).into_iter();
        texts.map(|text| points(text, self.decimal)).collect()
    }

    fn sounds_like_a_total(&self, cue: usize) -> bool {
        let words = words_of(self.cue_labels[cue].own);
        TOTAL.is_in(&words) || TOTAL_SCORE.is_in(&words)
    }

    /// Each line that is an amount and no score, with those before it that add up to it, as rent and bills do to a cost.
    fn sums_of_amounts(&self, cues: &[usize], options: &[usize]) -> Vec<(usize, Vec<usize>)> {
        let is_an_amount = |cue: usize| {
            let known = known(&[self.points_of(cue, options)]);
            known.len() == options.len() && highest(&known) > 0.0
        };
        if cues.iter().any(|&cue| self.weight(cue).amount().is_some()) {
            return Vec::new();
        }
        let mut found: Vec<(usize, Vec<usize>)> = Vec::new();
        for (place, &cue) in cues.iter().enumerate() {
            if !self.sounds_like_a_total(cue) || !is_an_amount(cue) {
                continue;
            }
            let (mut left, mut largest) = (known(&[self.points_of(cue, options)]), 0.0);
            let (before, last_sum) = (cues[..place].iter().rev(), found.last().map(|sum| sum.0));
            for (count, &part) in
                (1..).zip(before.take_while(|&&part| is_an_amount(part) && Some(part) > last_sum))
            {
                let amounts = known(&[self.points_of(part, options)]);
                largest = highest(&amounts).max(largest);
                (left.iter_mut().zip(amounts)).for_each(|(left, amount)| *left -= amount);
                if count > 1
                    && largest > HIGHEST_SCORE
                    && left.iter().all(|left| left.abs() < 0.011)
                {
                    found.push((cue, cues[place - count..place].to_vec()));
                    break;
                }
            }
        }
        found
    }

    pub(super) fn find_totals(&mut self) {
        let (options, mut cues) = (self.options(), self.cues());
        let options = &options[..options.len().min(SAMPLE)];
        for (sum, parts) in self.sums_of_amounts(&cues, options) {
            self.set_cue(sum, Role::LeftOut);
            cues.retain(|cue| *cue != sum && !parts.contains(cue));
            self.layout.sums.push((sum, parts));
        }
        let mut totals = Vec::new();
        for (place, &cue) in cues.iter().enumerate() {
            let is_named = self.sounds_like_a_total(cue);
            if self.has_direction(cue)
                || !(is_named || place > 1 && place + LAST_LINES >= cues.len())
            {
                continue;
            }
            let is_a_part = |other: &usize| {
                *other != cue
                    && !totals.contains(other)
                    && (*other < cue || place == 0 && !self.sounds_like_a_total(*other))
            };
            let parts: Vec<usize> = cues.iter().copied().filter(is_a_part).collect();
            let is_another = is_named
                && !totals.is_empty()
                && self.weight(cue).amount().is_none()
                && parts.last() < totals.last();
            if is_another || self.is_total(cue, &parts, &cues[place + 1..], options) {
                totals.push(cue);
            }
        }
        let stated =
            |line: usize| stated_totals(self.matrix, self.layout, line, options, self.decimal);
        let has_weights = cues.iter().any(|&cue| self.weight(cue).amount().is_some());
        let is_rank = |&cue: &usize| {
            let (ranks, is_named) = (stated(cue), names_a_rank(self.cue_labels[cue].own));
            let follows =
                |&total: &usize| (is_named || total < cue) && ranks_by(&ranks, &stated(total));
            let counts_up = (1..)
                .zip(&ranks)
                .all(|(place, rank)| *rank == Some(f64::from(place)));
            // “World ranking” is someone else's, and “Final rank” the sheet's own.
            let words = words_of(self.cue_labels[cue].own);
            let is_own = (words.iter()).all(|word| names_a_rank(word) || is_a_totals_word(word));
            !self.has_direction(cue)
                && self.weight(cue).amount().is_none()
                && (totals.iter().any(follows)
                    || is_named && is_own && (counts_up || has_weights)
                    || is_named && ranks.iter().all(Option::is_none))
        };
        let may_be_rank = |cue: &usize| {
            !totals.contains(cue)
                && (totals.first().is_some_and(|first| first < cue)
                    || names_a_rank(self.cue_labels[*cue].own))
        };
        let ranks: Vec<usize> = cues
            .iter()
            .copied()
            .filter(may_be_rank)
            .filter(is_rank)
            .collect();
        if totals.len() + ranks.len() < cues.len() {
            totals
                .into_iter()
                .for_each(|cue| self.set_cue(cue, Role::Total));
            ranks
                .into_iter()
                .for_each(|cue| self.set_cue(cue, Role::LeftOut));
        }
    }

    /// `parts` are the lines that it could add up, and `later` those that follow it.
    fn is_total(&self, cue: usize, parts: &[usize], later: &[usize], options: &[usize]) -> bool {
        let stated = stated_totals(self.matrix, self.layout, cue, options, self.decimal);
        let (weights, scores): (Vec<f64>, Vec<Points>) = (parts.iter())
            .map(|&part| {
                (
                    self.weight(part).amount().unwrap_or(0.0),
                    self.points_of(part, options),
                )
            })
            .filter(|part| part.1.iter().any(Option::is_some))
            .unzip();
        let weight: f64 = weights.iter().sum();
        if (self.weight(cue).amount()).is_some_and(|own| scores.len() < 2 || own < 0.99 * weight) {
            return false;
        }
        let (all, own) = (known(&scores), known(std::slice::from_ref(&stated)));
        let is_written_in_digits = |line: usize| {
            let mut texts = self.of_cue(line, options).into_iter();
            texts.all(|text| {
                matches!(Token::read(text), Token::Number(_) | Token::Unknown) && key(text) != "-"
            })
        };
        // It is no score like the others: it lacks their weight, or lies off their scale.
        let stands_apart = weight > 0.0
            && self
                .weight(cue)
                .amount()
                .is_none_or(|own| own > 0.99 * weight)
            || highest(&own) > highest(&all)
            || lowest(&own) < lowest(&all)
            || all.iter().all(|score| score.fract() == 0.0)
                && own.iter().any(|total| total.fract() != 0.0)
            || is_written_in_digits(cue) && !parts.iter().all(|&part| is_written_in_digits(part));
        let agreements = if scores.len() > 1 {
            agreements(&scores, &weights, &stated)
        } else {
            Vec::new()
        };
        if !self.sounds_like_a_total(cue) {
            // Two plain sums agree by chance in about one table of 300.
            let fewest = if weight > 0.0 { 2 } else { 3 };
            let is_proof =
                |found: &Agreement| found.wrong.is_empty() && found.right.len() >= fewest;
            return stands_apart
                && highest(&own) > lowest(&own)
                && (weight > 0.0 || !scores.iter().any(|line| are_alike(line, &stated)))
                && agreements.iter().any(is_proof);
        }

        let words = words_of(self.cue_labels[cue].own);
        let is_plainly_named = words.iter().all(|word| is_a_totals_word(word));
        let is_last = later.iter().all(|&line| {
            let name = self.cue_labels[line].own;
            self.sounds_like_a_total(line)
                || self.points_of(line, options).iter().all(Option::is_none)
                || VERDICT.is_in(&words_of(name))
                || names_a_rank(name)
        });
        let are_marks = scores.len() > 1 && all.iter().all(|score| score.abs() <= 10.0);
        // A sheet's sums may be wrong, and are no cue for that.
        let is_meant = is_plainly_named
            && is_last
            && (weight > 0.0 || are_marks && (stands_apart || own.is_empty()));
        let agrees = |found: &Agreement| found.holds() && (found.right.len() > 1 || weight > 0.0);
        TOTAL_SCORE.is_in(&words) || is_meant || agreements.iter().any(agrees)
    }
}
