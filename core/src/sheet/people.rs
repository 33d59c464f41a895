//! Several people at one table. They share its facts, directions and musts, and each has weights of their own.

use super::Sheet;
use crate::model::table::Preferences;
use serde::{Deserialize, Serialize};

pub const MAX_PEOPLE: usize = 8;

/// Someone whose weights are not in use just now. The fields mean what a [`Sheet`]'s do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Person {
    pub name: String,
    /// One for each cue.
    pub weights: Vec<Option<f64>>,
    /// The amount that each weight is the worth of. They are stored only where they differ from the cues' own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pers: Vec<Option<f64>>,
    /// The weight of each total, and the amount that it is the worth of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub totals: Vec<[Option<f64>; 2]>,
    pub has_open_weights: bool,
    pub preferences: Preferences,
}

impl Person {
    /// Whether their answers begin with all of the other's.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        (self.preferences.answers).starts_with(&earlier.preferences.answers)
    }
}

impl Sheet {
    /// Adds someone who has said nothing yet of what matters, and puts their weights in use.
    pub fn add_person(&mut self, name: &str) {
        self.others.push(Person {
            name: name.to_owned(),
            weights: self
                .cues
                .iter()
                // A cue that is there only for its must is so for everyone.
                .map(|cue| cue.weight.filter(|_| !cue.counts() && cue.must.is_some()))
                .collect(),
            pers: self.cues.iter().map(|cue| cue.per).collect(),
            totals: self.totals.iter().map(|total| [None, total.per]).collect(),
            has_open_weights: true,
            preferences: Preferences::default(),
        });
        self.switch_to(self.others.len() - 1);
    }

    /// Puts the weights of one of the others in use. The present person takes that place among them.
    pub fn switch_to(&mut self, place: usize) {
        let other = &mut self.others[place];
        std::mem::swap(&mut self.person, &mut other.name);
        std::mem::swap(&mut self.has_open_weights, &mut other.has_open_weights);
        std::mem::swap(&mut self.preferences, &mut other.preferences);
        for (index, cue) in self.cues.iter_mut().enumerate() {
            std::mem::swap(&mut cue.weight, &mut other.weights[index]);
            std::mem::swap(&mut cue.per, &mut other.pers[index]);
        }
        other.totals.resize(self.totals.len(), [None; 2]);
        for (total, [weight, per]) in self.totals.iter_mut().zip(&mut other.totals) {
            std::mem::swap(&mut total.weight, weight);
            std::mem::swap(&mut total.per, per);
        }
        if std::mem::take(&mut self.is_for_group) {
            self.others.remove(place);
        }
    }

    /// Removes the person whose weights are in use. Another must be left.
    pub fn remove_person(&mut self) {
        self.switch_to(0);
        self.others.remove(0);
    }

    /// The weights and answers that are in use.
    pub fn present_person(&self) -> Person {
        Person {
            name: self.person.clone(),
            weights: self.weights().collect(),
            pers: self.cues.iter().map(|cue| cue.per).collect(),
            totals: (self.totals.iter().map(|total| [total.weight, total.per])).collect(),
            has_open_weights: self.has_open_weights,
            preferences: self.preferences.clone(),
        }
    }

    /// The table with each person's weights in use, in the order of their names.
    pub fn each_person(&self) -> Vec<Self> {
        let theirs = |(_, other): (&str, Option<usize>)| {
            let mut sheet = self.alone();
            other.into_iter().for_each(|other| sheet.switch_to(other));
            sheet
        };
        self.people().into_iter().map(theirs).collect()
    }

    /// This name, with a number if someone has it already.
    pub(super) fn free_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let free = names.find(|name| self.people().iter().all(|person| person.0 != name));
        free.expect("the numbers do not run out")
    }

    /// Whether the present person has said enough of what matters for a choice to be theirs.
    pub fn has_spoken(&self) -> bool {
        self.open_direction().is_none()
            && (!self.has_open_weights
                || self.has_preferences()
                || self.cues.iter().filter(|cue| cue.counts()).count() == 1)
    }

    /// Everyone in the order of their names, each with their place among the others if they have one.
    pub fn people(&self) -> Vec<(&str, Option<usize>)> {
        let mut people =
            Vec::from_iter((!self.is_for_group).then_some((self.person.as_str(), None)));
        for (index, person) in self.others.iter().enumerate() {
            let place = people.partition_point(|(name, _)| *name <= person.name.as_str());
            people.insert(place, (&person.name, Some(index)));
        }
        people
    }
}
