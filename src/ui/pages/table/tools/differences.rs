//! What differs between two versions of a table. Options and cues are matched by name, so a reordering is no change.

use crate::sheet::{Axis, CueSetting, Sheet, Spot, adopt};
use crate::spreadsheet::Datum;
use crate::ui::kit::row;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{self as page_words, cue_settings, tools as words};

fn option_called(analysis: &Analysis, name: &str) -> Option<usize> {
    analysis
        .sheet
        .option_names()
        .position(|other| other == name)
}

fn cue_called(analysis: &Analysis, name: &str) -> Option<usize> {
    analysis.sheet.cues.iter().position(|cue| cue.name == name)
}

/// A row for each change: what it is of, and then both versions.
pub fn differences(then: &Analysis, now: &Analysis) -> Vec<Vec<Datum>> {
    let mut rows: Vec<Vec<Datum>> = only_in(then, now)
        .map(|name| row![name, words::present(), words::absent()])
        .collect();
    rows.extend(only_in(now, then).map(|name| row![name, words::absent(), words::present()]));
    let options = now.sheet.option_names().enumerate();
    let options: Vec<(usize, usize)> = options
        .filter_map(|(option, name)| Some((option_called(then, name)?, option)))
        .collect();
    for (old_cue, cue) in
        (0..now.cue_count()).filter_map(|cue| Some((cue_called(then, now.cue_name(cue))?, cue)))
    {
        let is_same_kind = then.sheet.cues[old_cue].kind == now.sheet.cues[cue].kind;
        for &(old_option, option) in &options {
            let (old, new) = (
                then.sheet.cell(old_option, old_cue),
                now.sheet.cell(option, cue),
            );
            if old.cost != new.cost {
                let name = words::cost_of(page_words::cell(now, option, cue));
                rows.push(row![
                    name,
                    then.sheet.cost(old_option, old_cue),
                    now.sheet.cost(option, cue)
                ]);
            }
            if is_same_kind && then.sheet.entry(old_option, old_cue) == now.sheet.entry(option, cue)
            {
                continue;
            }
            let (before, after) = (
                cell_text(&then.sheet, old_option, old_cue),
                cell_text(&now.sheet, option, cue),
            );
            rows.extend(
                (before != after).then(|| row![page_words::cell(now, option, cue), before, after]),
            );
        }
        for &setting in CueSetting::ALL {
            let value = |analysis, cue| {
                cue_settings::value(analysis, cue, setting).unwrap_or(words::default().into())
            };
            if setting.differs(&then.sheet.cues[old_cue], &now.sheet.cues[cue]) {
                let name = words::setting_of(cue_settings::name(setting), now.cue_name(cue));
                let (before, after) = (value(then, old_cue), value(now, cue));
                // A default that has only been written down is no change. Usual values are shown rounded.
                let is_hidden = setting == CueSetting::Prior
                    && then.table.cues()[old_cue].prior != now.table.cues()[cue].prior;
                match before == after {
                    false => rows.push(row![name, before, after]),
                    true => rows.extend(is_hidden.then(|| row![name, before, words::changed()])),
                }
            }
        }
    }
    rows.extend(of_whole_table(&then.sheet, &now.sheet));
    rows
}

fn only_in<'a>(one: &'a Analysis, other: &'a Analysis) -> impl Iterator<Item = &'a str> {
    let cues = one
        .sheet
        .cues
        .iter()
        .map(|cue| cue.name.as_str())
        .filter(|name| cue_called(other, name).is_none());
    one.sheet
        .option_names()
        .filter(|name| option_called(other, name).is_none())
        .chain(cues)
}

fn cell_text(sheet: &Sheet, option: usize, cue: usize) -> String {
    words::cell_text(
        sheet.text_at(Spot::cell(option, cue)),
        sheet.entry(option, cue),
    )
}

fn of_whole_table(then: &Sheet, now: &Sheet) -> impl Iterator<Item = Vec<Datum>> {
    // With no `..`, a new field of the sheet does not compile until it is compared here or passed over.
    let Sheet {
        options: _,
        cues: _,
        noise,
        stake,
        correlation,
        own_strategy,
        decimal: _,
        has_readers_mark: _,
        has_options_in_columns: _,
        budget: _,
        plan_budget: _,
        person: _,
        others: _,
        looks,
        has_open_weights,
        preferences,
        what_ifs: _,
        rounds: _,
        remarks: _,
        is_for_group: _,
        rates: _,
        totals,
        choose,
        are_totals_guessed: _,
        horizon: _,
    } = now;
    let number = |name: &str, before: Option<f64>, after: Option<f64>| {
        let [before_datum, after_datum] =
            [before, after].map(|value| value.map_or(words::default().into(), Datum::Number));
        (before != after).then(|| row![name, before_datum, after_datum])
    };
    let part =
        |name: &str, was_there: bool, is_there: bool, differs: bool| match (was_there, is_there) {
            (true, true) => differs.then(|| row![name, words::present(), words::changed()]),
            (true, false) => Some(row![name, words::present(), words::absent()]),
            (false, true) => Some(row![name, words::absent(), words::present()]),
            (false, false) => None,
        };
    // Both hold an entry for each cue, and so are compared with the cues in the same order.
    let mut aligned = then.clone();
    for (place, cue) in now.cues.iter().enumerate().take(then.cues.len()) {
        if let Some(found) = adopt::cue_called(&aligned, &cue.name) {
            aligned.swap(Axis::Cues, place, found);
        }
    }
    [
        number(
            page_words::advice::how_many(),
            then.choose.map(|count| count as f64),
            choose.map(|count| count as f64),
        ),
        part(
            page_words::totals::totals(),
            !then.totals.is_empty(),
            !totals.is_empty(),
            aligned.totals != *totals,
        ),
        number(words::noise(), then.noise, *noise),
        number(words::stake(), then.stake, *stake),
        part(
            words::open_weights(),
            then.has_open_weights,
            *has_open_weights,
            aligned.preferences != *preferences,
        ),
        part(
            words::look_ups(),
            !then.looks.is_empty(),
            !looks.is_empty(),
            aligned.looks != *looks,
        ),
        part(
            words::relations(),
            then.correlation.is_some(),
            correlation.is_some(),
            aligned.correlation != *correlation,
        ),
        part(
            words::own_strategy(),
            then.own_strategy.is_some(),
            own_strategy.is_some(),
            aligned.own_strategy != *own_strategy,
        ),
    ]
    .into_iter()
    .flatten()
}
