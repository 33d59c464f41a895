//! Adding, moving and removing options and cues. Whatever refers to one by its index follows it.

use crate::api::Sheet;
use crate::model::table::{Cue, MAX_CUES, MAX_OPTIONS};
use crate::ui::pages::table::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Options,
    Cues,
}

impl Axis {
    pub fn count(self, sheet: &Sheet) -> usize {
        match self {
            Self::Options => sheet.scenario.options.len(),
            Self::Cues => sheet.scenario.cues.len(),
        }
    }

    pub fn can_grow(self, sheet: &Sheet) -> bool {
        self.count(sheet)
            < if self == Self::Options {
                MAX_OPTIONS
            } else {
                MAX_CUES
            }
    }

    pub fn can_shrink(self, sheet: &Sheet) -> bool {
        self.count(sheet) > if self == Self::Options { 2 } else { 1 }
    }
}

/// Adds blank ones at the end until there are `count`.
pub fn grow(sheet: &mut Sheet, axis: Axis, count: usize) {
    let present = axis.count(sheet);
    if count > present {
        rearrange(
            sheet,
            axis,
            &(0..count)
                .map(|index| (index < present).then_some(index))
                .collect::<Vec<_>>(),
        );
    }
}

pub fn swap(sheet: &mut Sheet, axis: Axis, a: usize, b: usize) {
    let mut sources: Vec<Option<usize>> = (0..axis.count(sheet)).map(Some).collect();
    sources.swap(a, b);
    rearrange(sheet, axis, &sources);
}

pub fn remove(sheet: &mut Sheet, axis: Axis, index: usize) {
    rearrange(
        sheet,
        axis,
        &(0..axis.count(sheet))
            .filter(|&other| other != index)
            .map(Some)
            .collect::<Vec<_>>(),
    );
}

/// `sources` gives the old index of each new place, or `None` for a blank.
fn rearrange(sheet: &mut Sheet, axis: Axis, sources: &[Option<usize>]) {
    let mut targets = vec![None; axis.count(sheet)];
    for (target, source) in sources.iter().enumerate() {
        if let Some(source) = source {
            targets[*source] = Some(target);
        }
    }
    let follow = |option: &mut usize, cue: &mut usize| {
        let index = if axis == Axis::Options { option } else { cue };
        targets[*index].map(|target| *index = target).is_some()
    };
    let scenario = &mut sheet.scenario;
    scenario
        .marks
        .retain_mut(|mark| follow(&mut mark.option, &mut mark.cue));
    sheet
        .typos
        .retain_mut(|typo| follow(&mut typo.option, &mut typo.cue));
    sheet
        .hidden
        .retain_mut(|hidden| follow(&mut hidden.option, &mut hidden.cue));

    if axis == Axis::Options {
        let names = new_names(sources, &scenario.options, words::OPTION);
        scenario.options = picked(&scenario.options, sources, &|place| names[place].clone());
        scenario.values = picked(&scenario.values, sources, &|_| {
            vec![None; scenario.cues.len()]
        });
        return;
    }
    sheet.unordered.retain_mut(|cue| follow(&mut 0, cue));
    let names = new_names(
        sources,
        &scenario
            .cues
            .iter()
            .map(|cue| cue.name.clone())
            .collect::<Vec<_>>(),
        words::CUE,
    );
    scenario.cues = picked(&scenario.cues, sources, &|place| Cue::named(&names[place]));
    for row in &mut scenario.values {
        *row = picked(row, sources, &|_| None);
    }
    if let Some(old) = &mut scenario.correlation {
        let entry = |j: usize, k: usize| {
            sources[j]
                .zip(sources[k])
                .map_or(f64::from(j == k), |(j, k)| old[j][k])
        };
        *old = (0..sources.len())
            .map(|j| (0..sources.len()).map(|k| entry(j, k)).collect())
            .collect();
    }
    if let Some(model) = sheet
        .own_strategy
        .as_mut()
        .filter(|model| !model.cues.is_empty())
    {
        model.cues = sources
            .iter()
            .map(|source| source.map(|cue| model.cues[cue]).unwrap_or_default())
            .collect();
    }
}

fn picked<T: Clone>(old: &[T], sources: &[Option<usize>], blank: &dyn Fn(usize) -> T) -> Vec<T> {
    sources
        .iter()
        .enumerate()
        .map(|(place, source)| source.map_or_else(|| blank(place), |index| old[index].clone()))
        .collect()
}

/// For each blank place, a numbered name that is not yet taken.
fn new_names(sources: &[Option<usize>], taken: &[String], noun: &str) -> Vec<String> {
    let mut free = (taken.len() + 1..)
        .map(|number| format!("{noun} {number}"))
        .filter(|name| !taken.contains(name));
    sources
        .iter()
        .map(|source| {
            if source.is_some() {
                String::new()
            } else {
                free.next().unwrap_or_default()
            }
        })
        .collect()
}
