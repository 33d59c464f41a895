//! A sheet's totals, as its user edits them.

use super::Sheet;
use crate::model::table::{Table, Total, TotalPart};

impl Sheet {
    /// The index of the total that a cue is a part of, and what it is multiplied by there.
    pub fn part_of(&self, cue: usize) -> Option<(usize, f64)> {
        let times = |total: &Total| Some(total.parts.iter().find(|part| part.cue == cue)?.times);
        (self.totals.iter().enumerate()).find_map(|(index, total)| Some((index, times(total)?)))
    }

    /// Whether a cue adds worth, by itself or through its total.
    pub fn counts(&self, cue: usize) -> bool {
        match self.part_of(cue) {
            Some((total, _)) => self.totals[total].weight != Some(0.0),
            None => self.cues[cue].counts(),
        }
    }

    /// Whether a cue's own direction has a say. In a total only the first part's has, and only if the total has none.
    pub fn has_own_direction(&self, cue: usize) -> bool {
        self.part_of(cue).is_none_or(|(total, _)| {
            self.totals[total].direction.is_none() && self.totals[total].parts[0].cue == cue
        })
    }

    /// With their directions filled in.
    pub(super) fn totals_for_scenario(&self) -> Vec<Total> {
        let directed = |total: &Total| Total {
            direction: (total.direction)
                .or_else(|| self.cues.get(total.parts.first()?.cue)?.direction),
            ..total.clone()
        };
        self.totals.iter().map(directed).collect()
    }

    /// Starts a total of one cue, for others to join.
    pub fn add_total(&mut self, name: &str, cue: usize) {
        self.are_totals_guessed = false;
        let own = &self.cues[cue];
        self.totals.push(Total {
            name: name.to_owned(),
            unit: own.unit.clone(),
            parts: vec![TotalPart { cue, times: 1.0 }],
            weight: own.weight.filter(|_| own.counts()),
            per: own.per,
            direction: own.direction,
            must: None,
        });
    }

    /// Puts a cue in a total, with a minus if it is better the other way.
    pub fn add_part(&mut self, total: usize, cue: usize) {
        let directions = self.totals[total].direction.zip(self.cues[cue].direction);
        let times = directions.map_or(1.0, |(total, own)| total.sign() * own.sign());
        self.are_totals_guessed = false;
        self.totals[total].parts.push(TotalPart { cue, times });
    }

    /// Whether two cues are in one unit, and no more than one of them is in a total.
    pub fn can_add_up(&self, cues: [usize; 2]) -> bool {
        let [one, other] = cues.map(|cue| &self.cues[cue]);
        one.unit.is_some()
            && one.unit == other.unit
            && cues.iter().any(|&cue| self.part_of(cue).is_none())
    }

    /// Counts a unit of one such cue as a unit of the other: in the total that one is in, or else in a new one of this name.
    pub fn add_up(&mut self, [one, other]: [usize; 2], name: &str) {
        let (member, new) = if self.part_of(other).is_some() {
            (other, one)
        } else {
            (one, other)
        };
        if self.part_of(member).is_none() {
            self.add_total(name, member);
        }
        if let Some((total, times)) = self.part_of(member) {
            self.add_part(total, new);
            let sign = self.part_of(new).map_or(1.0, |part| part.1);
            self.set_times(new, Some(sign * times.abs()));
        }
    }

    /// With `None` the cue leaves its total.
    pub fn set_times(&mut self, cue: usize, times: Option<f64>) {
        self.are_totals_guessed = false;
        self.retain_parts(&mut |part| {
            if part.cue == cue {
                part.times = times?;
            }
            Some(())
        });
    }

    /// Its parts count by their own settings again.
    pub fn remove_total(&mut self, total: usize) {
        self.are_totals_guessed = false;
        let parts = self.totals[total].parts.clone();
        self.retain_parts(&mut |part| (!parts.contains(part)).then_some(()));
    }

    /// Changes each part, or drops it by giving `None`. A total goes with its last part.
    pub(super) fn retain_parts(&mut self, keep: &mut dyn FnMut(&mut TotalPart) -> Option<()>) {
        for index in (0..self.totals.len()).rev() {
            self.totals[index]
                .parts
                .retain_mut(|part| keep(part).is_some());
            if self.totals[index].parts.is_empty() {
                self.totals.remove(index);
                let others = self
                    .others
                    .iter_mut()
                    .filter(|person| index < person.totals.len());
                others.for_each(|person| _ = person.totals.remove(index));
            }
        }
    }

    /// For a reader that knows no totals: each part gets the settings that follow from its total's in `table`.
    pub fn dissolve_totals(&mut self, table: &Table) {
        for total in std::mem::take(&mut self.totals) {
            for TotalPart { cue, .. } in total.parts {
                let (own, checked) = (&mut self.cues[cue], &table.cues()[cue]);
                own.set_direction(checked.direction);
                own.per = table.round_per(cue);
                let weight = checked.worth_of(own.per.unwrap_or(checked.per));
                (own.weight, own.ideal) =
                    (Some(super::adopt::to_fourth_digit(weight, weight)), None);
            }
        }
    }
}
