//! One cell of the grid: a name, a value or a chance, with what the results say of it.

use super::columns::{Band, Column};
use super::heading;
use super::results::Results;
use super::shading::Shading;
use crate::import::Lack;
use crate::model::advice::CellGains;
use crate::model::strategy::{Strategy, Verdict};
use crate::model::table::Forecast;
use crate::sheet::{Entry, Spot, range_text};
use crate::ui::controls::{group, tag};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Measure;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::words::{self as page_words, grid as words, lesson, working};
use std::ops::Range;
use std::rc::Rc;
use yew::prelude::*;

const COLUMNS_ON_PAPER: usize = 5;

const HEAT: [&str; 4] = ["heat-0", "heat-1", "heat-2", "heat-3"];

/// All that the grid shows, the cursor apart.
#[derive(Clone)]
pub struct Picture {
    pub analysis: Analysis,
    /// Those on the present page.
    pub options: Range<usize>,
    /// For each of those, if the cues are related.
    pub forecasts: Rc<Vec<Vec<Option<Forecast>>>>,
    pub transposed: bool,
    pub bands: Rc<[Band]>,
    /// `None` where a lesson hides the chances, as is the next.
    pub results: Option<Rc<Results>>,
    pub shading: Option<Rc<Shading>>,
    pub with_worths: bool,
    pub with_parts: bool,
    pub with_advice: bool,
    /// The next step is the question of the first gap.
    pub asks_for_gap: bool,
    pub is_draft: bool,
    pub with_rules: bool,
    pub why: Option<Strategy>,
    /// With its highest value in the table.
    pub worth: Option<(Measure, f64)>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let settings = |picture: &Self| {
            let has_bayesian = picture.analysis.bayesian.is_some();
            (
                picture.options.clone(),
                picture.bands.clone(),
                [
                    picture.transposed,
                    picture.with_worths,
                    picture.results.is_some(),
                    picture.with_rules,
                    picture.with_parts,
                    picture.with_advice,
                    picture.asks_for_gap,
                    picture.is_draft,
                ],
                picture.why,
                picture.worth,
                has_bayesian,
            )
        };
        Rc::ptr_eq(&self.analysis.sheet, &other.analysis.sheet) && settings(self) == settings(other)
    }
}

impl Picture {
    /// Whether it has more columns than fit across a sheet of paper.
    pub fn is_wide(&self) -> bool {
        let columns = if self.transposed {
            self.options.len()
        } else {
            self.analysis.cue_count()
        };
        columns > COLUMNS_ON_PAPER
    }
}

/// What a cell shows, and what it says when read aloud.
#[derive(Default)]
struct Face {
    classes: Vec<&'static str>,
    content: Vec<Html>,
    spoken: Vec<String>,
    error_id: Option<String>,
}

/// How a cell stands to the cursor.
#[derive(Default)]
pub struct Cursor {
    pub is_here: bool,
    pub is_selected: bool,
    pub input: Option<Html>,
}

/// The spot of an option's cell or of a heading, if the cursor can go there.
pub fn spot(option: Option<usize>, column: &Column) -> Option<Spot> {
    let row = option.map_or(0, |option| option + 1);
    match *column {
        Column::Names => Some(Spot { row, column: 0 }),
        Column::Cue(cue) => Some(Spot {
            row,
            column: cue + 1,
        }),
        _ => None,
    }
}

/// With no `option` it is the column's heading.
pub fn view(picture: &Picture, option: Option<usize>, column: &Column, cursor: Cursor) -> Html {
    let analysis = &picture.analysis;
    let plain = |class, content| Face {
        classes: vec![class],
        content,
        ..Face::default()
    };
    let mut face = match (option, column) {
        (None, Column::Names) => {
            let name = if picture.transposed {
                page_words::cue()
            } else {
                page_words::option()
            };
            plain("corner", vec![tag("span", "spoken", name)])
        }
        (Some(option), Column::Names) => {
            let leads = picture
                .results
                .as_ref()
                .is_some_and(|results| results.leads(option));
            plain(
                if leads { "option leader" } else { "option" },
                heading::option(analysis, option, !picture.with_worths),
            )
        }
        (None, &Column::Cue(cue)) => plain("cue", heading::cue(analysis, cue)),
        (Some(option), &Column::Cue(cue)) => value(picture, option, cue),
        _ => return derived(picture, option, column),
    };
    face.content.extend(cursor.input);
    face.classes.extend(
        option
            .and_then(|option| analysis.out_by(option))
            .map(|_| "out"),
    );
    let (name, role) = match (option.is_none(), *column == Column::Names) {
        (false, false) => ("td", "gridcell"),
        (true, false) if picture.transposed => ("th", "rowheader"),
        (false, true) if !picture.transposed => ("th", "rowheader"),
        _ => ("th", "columnheader"),
    };
    // On paper the rows of a wide grid wrap, and each value then needs its column's name.
    let on_paper = match (option, column) {
        (Some(option), Column::Cue(_)) if picture.is_wide() && picture.transposed => {
            Some(analysis.option_name(option))
        }
        (Some(_), &Column::Cue(cue)) if picture.is_wide() => Some(analysis.cue_name(cue)),
        _ => None,
    };
    html! {
        <@{name} {role} class={face.classes.join(" ")} data-column={on_paper.map(str::to_owned)}
            data-spot={spot(option, column).map(|spot| format!("{} {}", spot.row, spot.column))}
            tabindex={if cursor.is_here { "0" } else { "-1" }}
            aria-selected={cursor.is_selected.then_some("true")}
            aria-label={(!face.spoken.is_empty()).then(|| face.spoken.join(words::between_remarks()))}
            aria-invalid={face.error_id.is_some().then_some("true")}
            aria-describedby={face.error_id}
        >
            { Html::from_iter(face.content) }
        </@>
    }
}

/// A sum or a result, which cannot be edited.
fn derived(picture: &Picture, option: Option<usize>, column: &Column) -> Html {
    let analysis = &picture.analysis;
    match (option, column, &picture.results) {
        (None, &Column::Sum(total), _) => group("th", "sum", heading::total(analysis, total)),
        (Some(option), &Column::Sum(total), _) => {
            let class = match analysis.out_by(option) {
                Some(_) if analysis.out_by_total(option) == Some(total) => "sum out fails",
                Some(_) => "sum out",
                None => "sum",
            };
            group(
                "td",
                class,
                vec![tag(
                    "bdi",
                    "",
                    &page_words::totals::sum(analysis, total, option, false),
                )],
            )
        }
        (None, Column::Subtotal(_), _) => tag("th", "sum", words::subtotal()),
        (Some(option), Column::Subtotal(cues), _) => {
            let is_shown = picture.with_worths
                && analysis.open_direction.is_none()
                && analysis.out_by(option).is_none();
            let points = is_shown.then(|| analysis.points(analysis.subtotal(cues, option)));
            tag("td", "sum", &points.unwrap_or_default())
        }
        (None, Column::Worth, Some(results)) => group("th", "result worth", results.axis()),
        (Some(option), Column::Worth, Some(results)) => {
            group("td", "result worth", vec![results.worth(option)])
        }
        (Some(option), Column::Chance, Some(results)) => {
            group("td", "result odds", vec![results.chance(option)])
        }
        _ => group(
            "th",
            "result odds",
            vec![tag(
                "span",
                "",
                &page_words::advice::chances_in_short(analysis),
            )],
        ),
    }
}

fn value(picture: &Picture, option: usize, cue: usize) -> Face {
    let analysis = &picture.analysis;
    let mut face = Face {
        spoken: vec![page_words::cell(analysis, option, cue)],
        ..Face::default()
    };
    let cell = analysis.sheet.cell(option, cue);
    let (is_hidden, gap) = (cell.hidden.is_some(), analysis.gap_at(option, cue));
    let unknown = |status| ("unknown", "?".to_owned(), status);
    let (class, text, status) = match cell.entry {
        Entry::Typo { ref text, .. } => match gap.map(|gap| &gap.lack) {
            Some(Lack::Rate(_)) => ("unknown", text.to_string(), words::needs_a_rate()),
            Some(Lack::Enough) => ("unknown", text.to_string(), words::needs_an_amount()),
            None => ("typo", text.to_string(), words::unreadable()),
        },
        Entry::SetAside(value) => ("aside", analysis.value(cue, value), words::set_aside()),
        Entry::Known(value) if picture.is_draft && is_hidden => (
            "known to-cover",
            analysis.value(cue, value),
            lesson::to_be_covered(),
        ),
        Entry::Known(value) => ("known", analysis.value(cue, value), ""),
        Entry::Estimate(value) => (
            "unknown estimate",
            format!("~{}", analysis.value(cue, value)),
            words::estimate(),
        ),
        Entry::Between {
            range,
            is_unobtainable,
        } => (
            "unknown range",
            range_text(range, &|value| analysis.value(cue, value)),
            if is_unobtainable {
                words::unobtainable()
            } else {
                words::in_a_range()
            },
        ),
        Entry::Unknown | Entry::Unobtainable if is_hidden => unknown(lesson::covered()),
        Entry::Unobtainable => unknown(words::unobtainable()),
        Entry::Unknown => unknown(""),
    };
    face.classes.push(class);
    match (&cell.entry, &picture.shading) {
        _ if analysis.out_by(option) == Some(cue) && analysis.out_by_total(option).is_none() => {
            face.classes.push("fails")
        }
        (&Entry::Known(value), Some(shading)) if analysis.out_by(option).is_none() => {
            face.classes.push(shading.class(analysis, cue, value))
        }
        _ => {}
    }
    face.error_id = cell
        .entry
        .typo()
        .filter(|_| gap.is_none())
        .map(|_| format!("typo-{option}-{cue}"));
    face.spoken.push(if text == "?" {
        words::unknown().to_owned()
    } else {
        text.clone()
    });
    face.spoken
        .extend((!status.is_empty()).then(|| status.to_owned()));
    let forecast = picture
        .forecasts
        .get(option.wrapping_sub(picture.options.start))
        .and_then(|row| row[cue])
        .filter(|_| text == "?");
    let mut tags = Vec::new();
    let is_next = match picture.asks_for_gap {
        true => analysis.gaps[0].holds(option, cue),
        false => NextStep::of(analysis).is_some_and(|step| step.reveals(analysis, option, cue)),
    };
    if picture.with_advice && is_next {
        face.classes.push("next");
        // What is seen must stand whole in what is spoken.
        match text.as_str() {
            "?" => face.spoken.push(words::suggested().to_owned()),
            _ => face.spoken.insert(2, words::next_step().to_owned()),
        }
        tags.extend(picture.why.is_none().then(|| tag("b", "", words::next())));
    }

    if let Some((strategy, verdict)) = picture
        .why
        .and_then(|strategy| Some((strategy, analysis.verdict(strategy)?)))
    {
        tags.extend(reading(analysis, strategy, verdict, option, cue, &mut face));
    } else if let Some((measure, highest)) = picture.worth.filter(|_| picture.with_advice) {
        if let Some(gains) = analysis
            .gains(option, cue)
            .filter(|_| analysis.table.rows()[option][cue].can_be_acquired())
        {
            let (worth, decimals) = worth(gains, measure);
            let text = format!("+{}", analysis.numbers().decimals(worth, decimals));
            face.classes
                .push(HEAT[((worth / highest * 4.0) as usize).min(3)]);
            tags.push(tag("span", "gain", &text));
            face.spoken.push(text);
        }
    } else if picture.with_parts {
        if analysis.out_by(option).is_none() && analysis.table.cues()[cue].counts() {
            let text = analysis.points(analysis.parts(option)[cue]);
            tags.push(tag("span", "part", &text));
            face.spoken.push(text);
        }
    } else if picture.with_advice
        && picture.with_rules
        && !(forecast.is_some() && face.classes.contains(&"next"))
    {
        let rules = &analysis.heuristics.rules;
        let sets = [
            &rules.oi_acquire,
            &rules.cb_acquire,
            &rules.oi_restrict,
            &rules.cb_restrict,
        ];
        for (cells, name) in sets.iter().zip(words::rule_tags()) {
            if cells.binary_search(&(option, cue)).is_ok() {
                tags.push(tag("span", "rule", name));
                face.spoken.push(name.to_owned());
            }
        }
    }
    // There is room for few tags, and on the next cell that is the one that counts.
    let is_evident = matches!(
        cell.entry,
        Entry::Between {
            is_unobtainable: false,
            ..
        }
    );
    if !status.is_empty() && !is_evident && !face.classes.contains(&"next") {
        tags.insert(0, tag("span", "status", status));
    }
    if let Some(note) = &cell.note {
        face.classes.push("noted");
        face.spoken.push(note.to_string());
    }
    face.content = vec![tag("bdi", "value", &text)];
    if !tags.is_empty() {
        // The spaces keep the tags apart as words, as they are in the cell's spoken name.
        let tags = group(
            "span",
            "tags",
            tags.into_iter().flat_map(|tag| [" ".into(), tag]).collect(),
        );
        face.content = vec![group("span", "tagged", vec![face.content.remove(0), tags])];
    }
    if let Some(forecast) = forecast {
        let text = words::forecast(analysis, cue, forecast);
        face.content
            .extend([" ".into(), tag("span", "forecast", &text)]);
        face.spoken.push(text.replace('\u{a0}', " "));
    }
    face
}

/// How a strategy read the cell, or nothing if it never did.
fn reading(
    analysis: &Analysis,
    strategy: Strategy,
    verdict: &Verdict,
    option: usize,
    cue: usize,
    face: &mut Face,
) -> Vec<Html> {
    let step = verdict
        .steps
        .iter()
        .position(|step| step.cue == cue && step.read.binary_search(&option).is_ok());
    if step.is_none() && (verdict.scores.is_empty() || verdict.weights[cue] == 0.0) {
        face.classes.push("unread");
        face.spoken.push(words::not_read().to_owned());
        return Vec::new();
    }
    let figure = analysis
        .numbers()
        .decimals(verdict.utilities[option][cue], 2);
    let (sign, score) = working::sign(strategy, verdict, option, cue).unwrap_or((&figure, &figure));
    face.spoken
        .extend(step.map(|step| words::read_at(step + 1)));
    let tags = vec![
        step.map(|step| html! { <span class="step" data-step={(step + 1).to_string()} /> })
            .unwrap_or_default(),
        tag("span", "score", sign),
    ];
    face.spoken.push(score.to_owned());
    tags
}

/// A cell's figure on the overlay, and its decimals.
fn worth(gains: &CellGains, measure: Measure) -> (f64, usize) {
    match measure {
        Measure::Probability => (gains.probability_gain * 100.0, 1),
        Measure::Information => (gains.information_gain, 3),
        Measure::Worth => (gains.worth_gain, 3),
    }
}

pub fn highest_worth(analysis: &Analysis, measure: Measure) -> f64 {
    analysis
        .bayesian
        .iter()
        .flat_map(|bayesian| &bayesian.cells)
        .map(|gains| worth(gains, measure).0)
        .fold(1e-4, f64::max)
}
