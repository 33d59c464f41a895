//! From a sheet to the scenario that the models take, and back.

use super::{CueKind, Entry, MAX_ROUNDS, MAX_WHAT_IFS, Sheet, SheetCell, SheetOption};
use crate::import::{Reading, Typo};
use crate::model::invalid::{Bound, Entries, Invalid};
use crate::model::table::{Mark, Scenario, Table};

impl Sheet {
    /// The table as it stands. A typo is unknown.
    pub fn scenario(&self) -> Scenario {
        self.scenario_without(&|_, _| false)
    }

    /// The table to advise on. A covered value that the budget cannot pay for is unobtainable.
    /// The order of words is never guessed, so an unordered cue is unobtainable too.
    pub fn scenario_for_advice(&self) -> Scenario {
        let can_pay = self.can_pay();
        let mut scenario = self.scenario_without(&|option, cue| {
            self.cues[cue].is_unordered()
                || (self.cell(option, cue).is_covered() && !can_pay(option, cue))
        });
        for cue in self.unordered() {
            (scenario.cues[cue].must, scenario.cues[cue].ideal) = (None, None);
        }
        scenario
    }

    fn scenario_without(&self, is_barred: &dyn Fn(usize, usize) -> bool) -> Scenario {
        let mut values = vec![Vec::new(); self.options.len()];
        let mut marks = Vec::new();
        for (option, cue, cell) in self.cells() {
            let entry = if is_barred(option, cue) {
                &Entry::Unobtainable
            } else {
                &cell.entry
            };
            values[option].push(entry.value());
            let plain = Mark {
                option,
                cue,
                ..Mark::default()
            };
            let mark = Mark {
                set_aside: entry.is_set_aside().then_some(true),
                estimate: entry.estimate(),
                unobtainable: entry.is_unobtainable().then_some(true),
                between: entry.range(),
                cost: cell.cost,
                note: cell.note.as_deref().map(str::to_owned),
                ..plain.clone()
            };
            marks.extend((mark != plain).then_some(mark));
        }
        Scenario {
            options: self.option_names().map(str::to_owned).collect(),
            cues: self.cues.iter().map(Into::into).collect(),
            values,
            noise: self.noise,
            stake: self.stake,
            correlation: self.correlation.clone(),
            marks,
            option_notes: match self.options.iter().all(|option| option.note.is_empty()) {
                true => Vec::new(),
                false => self
                    .options
                    .iter()
                    .map(|option| option.note.clone())
                    .collect(),
            },
            looks: self.looks.clone(),
            totals: self.totals_for_scenario(),
            choose: self.choose.map(|count| count.min(self.options.len())),
            preferences: self.has_open_weights.then(|| self.preferences_in_force()),
        }
    }

    /// The checked table to advise on.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn table(&self) -> Result<Table, Invalid> {
        let checked =
            |scenario: Scenario| Table::new(&scenario).map_err(|error| error.within("scenario"));
        Bound::ZeroOrMore
            .check_optional("planBudget", self.plan_budget.map(|budget| budget.amount))?;
        Invalid::unless_count(
            "whatIfs",
            self.what_ifs.len(),
            0..=MAX_WHAT_IFS,
            Entries::WhatIfs,
        )?;
        Invalid::unless_count("rounds", self.rounds.len(), 0..=MAX_ROUNDS, Entries::Rounds)?;
        // What the advice leaves out for now must be valid as well.
        let mut table = checked(self.scenario())?;
        if Bound::ZeroOrMore
            .check_optional("budget", self.budget)?
            .is_some()
            || self.unordered().next().is_some()
        {
            table = checked(self.scenario_for_advice())?;
        }
        if let Some(model) = &self.own_strategy {
            model
                .check(&table)
                .map_err(|error| error.within("ownStrategy"))?;
        }
        Ok(table)
    }

    /// The sheet of a scenario, with the input that a scenario has no place for.
    ///
    /// # Errors
    /// Names the field at fault.
    pub fn new(scenario: Scenario, typos: Vec<Typo>, unordered: &[usize]) -> Result<Self, Invalid> {
        Table::new(&scenario).map_err(|error| error.within("scenario"))?;
        let Scenario {
            options,
            cues,
            values,
            noise,
            stake,
            correlation,
            marks,
            option_notes,
            looks,
            preferences,
            mut totals,
            choose,
        } = scenario;
        for total in &mut totals {
            total.direction.get_or_insert_default();
        }
        let cell = |value: Option<f64>| SheetCell {
            entry: value.map_or(Entry::Unknown, Entry::Known),
            ..SheetCell::default()
        };
        let mut notes = option_notes.into_iter();
        let option = |(name, row): (String, Vec<Option<f64>>)| SheetOption {
            name,
            note: notes.next().unwrap_or_default(),
            cells: row.into_iter().map(cell).collect(),
        };
        let mut sheet = Self {
            options: options.into_iter().zip(values).map(option).collect(),
            cues: cues.into_iter().map(Into::into).collect(),
            noise,
            stake,
            correlation,
            looks,
            totals,
            choose,
            has_open_weights: preferences.is_some(),
            preferences: preferences.unwrap_or_default(),
            ..Self::default()
        };
        for (index, Typo { option, cue, text }) in typos.into_iter().enumerate() {
            let cell = sheet
                .find_cell(option, cue)
                .filter(|cell| cell.entry.value().is_none());
            let cell = cell
                .ok_or_else(|| Invalid::new("", "must be in an unknown cell").at("typos", index))?;
            cell.entry = Entry::Typo {
                text: text.into(),
                is_unobtainable: false,
            };
        }
        for mark in marks {
            sheet.cell_mut(mark.option, mark.cue).take_mark(mark);
        }
        for (index, &cue) in unordered.iter().enumerate() {
            let words = sheet
                .cues
                .get(cue)
                .and_then(|cue| cue.stored_labels())
                .map(<[String]>::to_vec);
            let words = words.ok_or_else(|| {
                Invalid::new("", "must be the index of a cue with labels").at("unordered", index)
            })?;
            sheet.cues[cue].kind = CueKind::Words {
                words,
                is_ordered: false,
            };
        }
        Ok(sheet)
    }

    /// For a place that came from outside, and may not exist.
    pub fn find_cell(&mut self, option: usize, cue: usize) -> Option<&mut SheetCell> {
        self.options.get_mut(option)?.cells.get_mut(cue)
    }
}

impl SheetCell {
    /// One cell may have several marks, in any order.
    fn take_mark(&mut self, mark: Mark) {
        if let Some(estimate) = mark.estimate {
            self.entry = Entry::Estimate(estimate);
        }
        if let Some(range) = mark.between {
            let is_unobtainable = self.entry.is_unobtainable();
            self.entry = Entry::Between {
                range,
                is_unobtainable,
            };
        }
        if mark.set_aside == Some(true) || mark.unobtainable == Some(true) {
            self.entry.toggle_mark();
        }
        self.cost = mark.cost.or(self.cost);
        self.note = mark.note.map(Into::into).or(self.note.take());
    }
}

impl TryFrom<Scenario> for Sheet {
    type Error = Invalid;

    fn try_from(scenario: Scenario) -> Result<Self, Invalid> {
        Self::new(scenario, Vec::new(), &[])
    }
}

impl From<Reading> for Sheet {
    fn from(reading: Reading) -> Self {
        let totals = reading.scenario.totals.clone();
        let sheet = Self::new(reading.scenario, reading.typos, &reading.unordered);
        Self {
            decimal: reading.decimal,
            totals,
            ..sheet.expect("the reader gives only valid tables")
        }
    }
}
