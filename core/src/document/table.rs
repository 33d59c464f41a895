//! The cue table's state as it is stored. The sheet that is edited can change its shape without touching this.

use super::{Document, PageId, Unopenable, is_default};
use crate::import::{Decimal, Typo};
use crate::json::{from_json, from_stored_json, to_json};
use crate::model::invalid::{Bound, Entries, Invalid};
use crate::model::strategy::LinearModel;
use crate::model::table::{Cue, Preferences, Scenario};
use crate::sheet::{Formula, MAX_PEOPLE, Payment, Person, PlanBudget, Rate, Round, Sheet, WhatIf};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct StoredTable {
    /// As the API takes it.
    scenario: Scenario,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_strategy: Option<LinearModel>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typos: Vec<Typo>,
    /// The cues whose words have no order yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unordered: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    decimal: Decimal,
    #[serde(default, skip_serializing_if = "is_default")]
    options_in_columns: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<Hidden>,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<f64>,
    /// The first of the what-ifs, if that is a version with no name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pinned: Option<Rc<Sheet>>,
    /// The option, the cue and the number of each value that was found out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    found: Vec<[usize; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan_budget: Option<PlanBudget>,
    /// With the index of its cue, as are the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    payment: Option<(usize, Payment)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shelved: Vec<(usize, Cue)>,
    /// The cues whose direction the user has not set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guessed_directions: Vec<usize>,
    /// Every answer, where the scenario has only those that are in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    all_preferences: Option<Preferences>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    person: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Person>,
    /// The option, the cue and the text of each cell that shows something other than what was typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    written: Vec<(usize, usize, Rc<str>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rates: Vec<Rate>,
    #[serde(default, skip_serializing_if = "is_default")]
    guessed_totals: bool,
    /// The totals that take the direction of their first part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undirected_totals: Vec<usize>,
    /// In months.
    #[serde(skip_serializing_if = "Option::is_none")]
    horizon: Option<f64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    what_ifs: Vec<WhatIf>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rounds: Vec<Round>,
    /// The option, the cue and the text of each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    formulas: Vec<(usize, usize, Rc<str>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    for_group: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    remarks: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hidden {
    option: usize,
    cue: usize,
    value: f64,
}

impl StoredTable {
    fn of(sheet: &Sheet) -> Self {
        let hidden = sheet.cells().filter_map(|(option, cue, cell)| {
            Some(Hidden {
                option,
                cue,
                value: cell.hidden?,
            })
        });
        let shelved = sheet.cues.iter().enumerate().flat_map(|(index, cue)| {
            cue.shelved
                .iter()
                .map(move |earlier| (index, earlier.clone()))
        });
        let stored = |person: &Person| {
            let mut person = person.clone();
            if person.pers.iter().eq(sheet.cues.iter().map(|cue| &cue.per)) {
                person.pers.clear();
            }
            person
        };
        let first = sheet.what_ifs.first().filter(|first| first.name.is_empty());
        let pinned = first.and_then(|first| first.version.clone());
        let scenario = sheet.scenario();
        let in_force = scenario.preferences.clone().unwrap_or_default();
        Self {
            scenario,
            guessed_directions: (0..sheet.cues.len())
                .filter(|&cue| sheet.cues[cue].is_direction_guessed)
                .collect(),
            all_preferences: (in_force != sheet.preferences).then(|| sheet.preferences.clone()),
            person: sheet.person.clone(),
            others: sheet.others.iter().map(stored).collect(),
            written: (sheet.cells())
                .filter_map(|(option, cue, cell)| Some((option, cue, cell.written.clone()?)))
                .collect(),
            rates: sheet.rates.clone(),
            guessed_totals: sheet.are_totals_guessed,
            horizon: sheet.horizon,
            undirected_totals: (0..sheet.totals.len())
                .filter(|&total| sheet.totals[total].direction.is_none())
                .collect(),
            own_strategy: sheet.own_strategy.clone(),
            typos: sheet
                .typos()
                .map(|(option, cue, text)| Typo {
                    option,
                    cue,
                    text: text.to_owned(),
                })
                .collect(),
            unordered: sheet.unordered().collect(),
            decimal: sheet.decimal,
            options_in_columns: sheet.has_options_in_columns,
            hidden: hidden.collect(),
            budget: sheet.budget,
            what_ifs: sheet.what_ifs[usize::from(pinned.is_some())..].to_vec(),
            pinned,
            rounds: sheet.rounds.clone(),
            formulas: (sheet.cells())
                .filter_map(|(option, cue, cell)| Some((option, cue, cell.formula()?.clone())))
                .collect(),
            for_group: sheet.is_for_group,
            remarks: sheet.remarks.clone(),
            found: sheet
                .cells()
                .filter_map(|(option, cue, cell)| Some([option, cue, cell.found?]))
                .collect(),
            plan_budget: sheet.plan_budget,
            payment: sheet.payment(),
            shelved: shelved.collect(),
        }
    }

    fn into_sheet(self) -> Result<Sheet, Invalid> {
        let Self {
            scenario,
            own_strategy,
            typos,
            unordered,
            decimal,
            options_in_columns,
            hidden,
            budget,
            pinned,
            found,
            plan_budget,
            payment,
            shelved,
            guessed_directions,
            all_preferences,
            person,
            mut others,
            written,
            rates,
            guessed_totals,
            undirected_totals,
            horizon,
            what_ifs,
            rounds,
            formulas,
            for_group,
            remarks,
        } = self;
        for person in others.iter_mut().filter(|person| person.pers.is_empty()) {
            person.pers = scenario.cues.iter().map(|cue| cue.per).collect();
        }
        for (index, rate) in rates.iter().enumerate() {
            (Bound::AboveZero.check("factor", rate.factor))
                .map_err(|error| error.at("rates", index))?;
        }
        let pinned = pinned.map(|version| WhatIf {
            version: Some(version),
            ..WhatIf::default()
        });
        let mut sheet = Sheet {
            own_strategy,
            decimal,
            has_options_in_columns: options_in_columns,
            budget,
            what_ifs: pinned.into_iter().chain(what_ifs).collect(),
            rounds,
            remarks,
            is_for_group: for_group,
            plan_budget,
            person,
            others,
            rates,
            are_totals_guessed: guessed_totals,
            horizon: Bound::AboveZero.check_optional("horizon", horizon)?,
            ..Sheet::new(scenario, typos, &unordered)?
        };
        let outside = |field: &str| Invalid::new(field, "must be in the table");
        for (index, Hidden { option, cue, value }) in hidden.into_iter().enumerate() {
            let cell = sheet.find_cell(option, cue);
            cell.ok_or_else(|| outside("").at("hidden", index))?.hidden = Some(value);
        }
        for [option, cue, number] in found {
            sheet
                .find_cell(option, cue)
                .ok_or_else(|| outside("found"))?
                .found = Some(number);
        }
        for (option, cue, text) in written {
            let cell = sheet.find_cell(option, cue);
            cell.ok_or_else(|| outside("written"))?.written = Some(text);
        }
        for (option, cue, text) in formulas {
            let cell = sheet
                .find_cell(option, cue)
                .ok_or_else(|| outside("formulas"))?;
            cell.formula = (cell.entry.value()).map(|value| Rc::new(Formula { text, value }));
        }
        for (index, what_if) in sheet.what_ifs.iter().enumerate() {
            (what_if
                .changes
                .iter()
                .try_for_each(|change| change.check(&sheet)))
            .map_err(|error| error.at("whatIfs", index))?;
        }
        if let Some((cue, payment)) = payment {
            sheet
                .cues
                .get_mut(cue)
                .ok_or_else(|| outside("payment"))?
                .payment = Some(payment);
        }
        for (cue, earlier) in shelved {
            sheet
                .cues
                .get_mut(cue)
                .ok_or_else(|| outside("shelved"))?
                .shelved
                .push(earlier);
        }
        for cue in guessed_directions {
            sheet
                .cues
                .get_mut(cue)
                .ok_or_else(|| outside("guessedDirections"))?
                .is_direction_guessed = true;
        }
        for total in undirected_totals {
            sheet
                .totals
                .get_mut(total)
                .ok_or_else(|| outside("undirectedTotals"))?
                .direction = None;
        }
        if let Some(preferences) = all_preferences {
            sheet.preferences = preferences;
        }
        check_people(&sheet)?;
        // The scenario has just been checked, and on a large table that is slow.
        if sheet.own_strategy.is_some()
            || sheet.budget.is_some()
            || plan_budget.is_some()
            || sheet.what_ifs.len() + sheet.rounds.len() > 0
            || !sheet.preferences.answers.is_empty()
            || !unordered.is_empty()
        {
            sheet.table()?;
        }
        Ok(sheet)
    }
}

/// The weights and answers that are not in the scenario must be about its cues too.
fn check_people(sheet: &Sheet) -> Result<(), Invalid> {
    let count = sheet.cues.len();
    let fits = |preferences: &Preferences| {
        preferences
            .answers
            .iter()
            .all(|answer| answer.prefer.cue.max(answer.over.cue) < count)
    };
    Invalid::unless(
        fits(&sheet.preferences),
        "allPreferences",
        "must be about the table's cues",
    )?;
    let group = usize::from(sheet.is_for_group);
    Invalid::unless_count(
        "others",
        sheet.others.len(),
        group..=MAX_PEOPLE - 1 + group,
        Entries::People,
    )?;
    let all_fit = sheet.others.iter().all(|person| {
        [person.weights.len(), person.pers.len()] == [count; 2] && fits(&person.preferences)
    });
    Invalid::unless(all_fit, "others", "must be about the table's cues")
}

impl Sheet {
    /// From a document's `state`.
    ///
    /// # Errors
    /// If that is no valid table.
    pub fn from_state(json: &str) -> Result<Self, Invalid> {
        from_stored_json::<StoredTable>(json)?.into_sheet()
    }

    pub fn to_state(&self) -> String {
        to_json(&StoredTable::of(self))
    }
}

impl Serialize for Sheet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredTable::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sheet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (StoredTable::deserialize(deserializer)?.into_sheet()).map_err(serde::de::Error::custom)
    }
}

impl Document {
    pub fn of_sheet(title: &str, sheet: &Sheet) -> Self {
        Self::new(PageId::Table, title, sheet.to_state())
    }

    /// # Errors
    /// If it is of another page. For a damaged table it names the field at fault.
    pub fn sheet(&self) -> Result<Sheet, Unopenable> {
        if self.page != PageId::Table {
            return Err(Invalid::new(
                "page",
                format!("is “{}”, not the cue table", self.page.into_str()),
            )
            .into());
        }
        Ok(from_json::<StoredTable>(self.state.get())?.into_sheet()?)
    }
}
