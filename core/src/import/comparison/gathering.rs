//! The cues that belong together: under one heading, or in one sum.

use super::cues::ReadCue;
use super::edges::Label;
use super::{Role, Source, Way};
use crate::import::{Heading, guess_direction};
use crate::model::table::{Cue, Total, TotalPart};

/// For the cue of each of these lines: its entry in a line of groups, the heading above its own, or its section's.
pub fn groups(source: &Source, labels: &[Label], lines: &[usize]) -> Vec<Option<String>> {
    let (way, mut last_listed) = (source.layout.cues_in(), "");
    let is_section = |&line: &usize| {
        source.layout.roles(way)[line] == Role::LeftOut
            && source.matrix.frame.contains(&line)
            && (source.matrix.cells(way, line, &source.options).iter()).all(|text| text.is_empty())
    };
    let sections = Vec::from_iter(
        (0..labels.len())
            .filter(|_| way == Way::Rows)
            .filter(is_section),
    );
    let group = |&line: &usize| {
        // A merged cell has its text in its first line alone.
        let listed = source.setting(Role::Group, line);
        last_listed = if listed.is_empty() {
            last_listed
        } else {
            listed
        };
        let section = sections
            .iter()
            .rfind(|&&section| section < line)
            .map(|&section| {
                let first_text = source.matrix.rows()[section].cells().next();
                Some(labels[section].own)
                    .filter(|own| !own.is_empty())
                    .or(first_text.map(|cell| cell.1))
            });
        let texts = [
            last_listed,
            labels[line].group,
            section.flatten().unwrap_or_default(),
        ];
        let text = texts
            .into_iter()
            .find(|text| !text.is_empty())
            .filter(|&text| text != "?")?;
        Some(Heading::read_with_weight(text.trim_end_matches(':')).name)
    };
    lines.iter().map(group).collect()
}

/// The sums that the table itself shows, where the user has changed the role of none of their lines.
pub fn totals(source: &Source, labels: &[Label], lines: &[usize], cues: &[ReadCue]) -> Vec<Total> {
    let total = |(sum, parts): &(usize, Vec<usize>)| {
        (source.layout.roles(source.layout.cues_in())[*sum] == Role::LeftOut).then_some(())?;
        let part = |line: &usize| {
            Some(TotalPart {
                cue: lines.binary_search(line).ok()?,
                times: 1.0,
            })
        };
        let parts: Vec<TotalPart> = parts.iter().map(part).collect::<Option<_>>()?;
        let (heading, first) = (Heading::read(labels[*sum].own), &cues[parts[0].cue]);
        let as_a_cue = Cue {
            unit: heading.unit.or(first.cue.unit.clone()),
            ..Cue::named(labels[*sum].own)
        };
        Some(Total {
            direction: guess_direction(&as_a_cue, &first.column.numbers()),
            name: heading.name,
            unit: as_a_cue.unit,
            parts,
            ..Total::default()
        })
    };
    source.layout.sums.iter().filter_map(total).collect()
}
