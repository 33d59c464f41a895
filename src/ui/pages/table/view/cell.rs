//! One cell of the grid: a name, a value or a chance, with what the results say of it.

use crate::model::advice::CellGains;
use crate::model::strategy::Verdict;
use crate::model::table::{Direction, Forecast, PriorOrigin};
use crate::sheet::{Entry, Place, Spot};
use crate::ui::controls::{group, option_dot, tag};
use crate::ui::pages::table::action::Measure;
use crate::ui::pages::table::analysis::{Analysis, Strategy};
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
    pub with_chances: bool,
    pub with_advice: bool,
    pub is_draft: bool,
    pub with_restrictions: bool,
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
                [
                    picture.transposed,
                    picture.with_restrictions,
                    picture.with_chances,
                    picture.with_advice,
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

    /// The places along the cues or along the options, the header's first. The chances come after the last cue.
    pub fn places(&self, along_cues: bool) -> Vec<usize> {
        if along_cues {
            (0..=self.analysis.cue_count() + usize::from(self.with_chances)).collect()
        } else {
            [0].into_iter()
                .chain(self.options.start + 1..=self.options.end)
                .collect()
        }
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

pub fn view(
    picture: &Picture,
    drawn: Spot,
    is_cursor: bool,
    is_selected: bool,
    input: Option<Html>,
) -> Html {
    let (analysis, spot) = (&picture.analysis, drawn.turned(picture.transposed));
    let (name, role) = match (drawn.row, drawn.column) {
        (0, _) => ("th", "columnheader"),
        (_, 0) => ("th", "rowheader"),
        _ => ("td", "gridcell"),
    };
    let mut face = match spot.place() {
        Place::Cue(cue) if cue == analysis.cue_count() => return tag("th", "chance", words::BEST),
        Place::Cell(option, cue) if cue == analysis.cue_count() => {
            return tag(
                "td",
                "chance",
                &analysis.chance(option).unwrap_or_else(|| "…".to_owned()),
            );
        }
        Place::Corner => Face {
            content: vec![tag(
                "span",
                "spoken",
                if picture.transposed {
                    page_words::CUE
                } else {
                    page_words::OPTION
                },
            )],
            ..Face::default()
        },
        Place::Option(option) => Face {
            classes: vec!["option"],
            content: vec![
                option_dot(option),
                name_in_grid(analysis.option_name(option), None),
            ],
            ..Face::default()
        },
        Place::Cue(cue) => Face {
            classes: vec!["cue"],
            content: vec![
                name_in_grid(analysis.cue_name(cue), analysis.unit(cue)),
                cue_summary(analysis, cue),
            ],
            ..Face::default()
        },
        Place::Cell(option, cue) => value(picture, option, cue),
    };
    face.content.extend(input);
    // On paper the rows of a wide grid wrap, and each value then needs its column's name.
    let column = match spot.place() {
        Place::Cell(option, _) if picture.is_wide() && picture.transposed => {
            Some(analysis.option_name(option).to_owned())
        }
        Place::Cell(_, cue) if picture.is_wide() => Some(analysis.cue_name(cue).to_owned()),
        _ => None,
    };
    html! {
        <@{name}
            {role}
            class={face.classes.join(" ")}
            data-spot={format!("{} {}", spot.row, spot.column)}
            data-column={column}
            tabindex={if is_cursor { "0" } else { "-1" }}
            aria-selected={is_selected.then_some("true")}
            aria-label={(!face.spoken.is_empty()).then(|| face.spoken.join(", "))}
            aria-invalid={face.error_id.is_some().then_some("true")}
            aria-describedby={face.error_id}
        >
            { Html::from_iter(face.content) }
        </@>
    }
}

/// A name that may wrap after each underscore, as column names from data files need to.
fn name_in_grid(name: &str, unit: Option<&str>) -> Html {
    let mut parts: Vec<Html> = name
        .split_inclusive('_')
        .flat_map(|part| [part.into(), group("wbr", "", Vec::new())])
        .collect();
    parts.extend(unit.map(|unit| tag("span", "unit", &format!(" {unit}"))));
    group("bdi", "", parts)
}

/// Which way is better, then whatever else the user should know of the cue.
pub fn cue_facts(analysis: &Analysis, index: usize) -> Vec<String> {
    let (cue, checked) = (&analysis.sheet.cues[index], &analysis.table.cues()[index]);
    let better = match cue.labels() {
        _ if cue.is_unordered() => words::NEEDS_ORDER.to_owned(),
        Some(labels) => words::best_word(
            &labels[if checked.direction == Direction::Higher {
                labels.len() - 1
            } else {
                0
            }],
        ),

        None => words::direction(checked.direction).to_owned(),
    };
    let mut facts = vec![better];
    if analysis.sheet.cues.iter().any(|cue| cue.weight.is_some()) {
        facts.push(words::weight(&analysis.numbers().rounded(checked.weight)));
    }
    if checked.origin == PriorOrigin::Derived && !checked.prior.is_normal() {
        facts.push(words::READ_AS_YES_NO.to_owned());
    }
    facts
}

fn cue_summary(analysis: &Analysis, cue: usize) -> Html {
    group(
        "span",
        "facts",
        cue_facts(analysis, cue)
            .iter()
            .map(|fact| tag("span", "", &format!(" {fact}")))
            .collect(),
    )
}

fn value(picture: &Picture, option: usize, cue: usize) -> Face {
    let analysis = &picture.analysis;
    let mut face = Face {
        spoken: vec![page_words::cell(analysis, option, cue)],
        ..Face::default()
    };
    let cell = analysis.sheet.cell(option, cue);
    let is_hidden = cell.hidden.is_some();
    let unknown = |status| ("unknown", "?".to_owned(), status);
    let (class, text, status) = match cell.entry {
        Entry::Typo { ref text, .. } => ("typo", text.to_string(), words::UNREADABLE),
        Entry::SetAside(value) => ("aside", analysis.value(cue, value), words::SET_ASIDE),
        Entry::Known(value) if picture.is_draft && is_hidden => {
            ("known", analysis.value(cue, value), lesson::TO_BE_COVERED)
        }
        Entry::Known(value) => ("known", analysis.value(cue, value), ""),
        Entry::Estimate(value) => (
            "unknown estimate",
            format!("~{}", analysis.value(cue, value)),
            words::ESTIMATE,
        ),
        Entry::Unknown | Entry::Unobtainable if is_hidden => unknown(lesson::COVERED),
        Entry::Unobtainable => unknown(words::UNOBTAINABLE),
        Entry::Unknown => unknown(""),
    };
    face.classes.push(class);
    face.error_id = cell.entry.typo().map(|_| format!("typo-{option}-{cue}"));
    face.spoken.push(if text == "?" {
        words::UNKNOWN.to_owned()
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
    if analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.next)
        .filter(|_| picture.with_advice)
        .is_some_and(|next| (next.option, next.cue) == (option, cue))
    {
        face.classes.push("next");
        face.spoken.push(words::SUGGESTED.to_owned());
        tags.extend(picture.why.is_none().then(|| tag("b", "", words::NEXT)));
    }

    if let Some(verdict) = picture.why.and_then(|strategy| analysis.verdict(strategy)) {
        tags.extend(reading(analysis, verdict, option, cue, &mut face));
    } else if let Some((measure, highest)) = picture.worth.filter(|_| picture.with_advice) {
        if let Some(gains) = analysis
            .gains(option, cue)
            .filter(|_| analysis.table.rows()[option][cue].can_be_acquired())
        {
            let (worth, decimals) = worth(gains, measure);
            let text = format!("+{}", analysis.numbers().decimals(worth, decimals));
            face.classes
                .push(HEAT[((worth / highest * 4.0) as usize).min(3)]);
            tags.push(tag("span", "worth", &text));
            face.spoken.push(text);
        }
    } else if picture.with_advice && !(forecast.is_some() && face.classes.contains(&"next")) {
        let rules = &analysis.heuristics.rules;
        let sets = [
            &rules.oi_acquire,
            &rules.cb_acquire,
            &rules.oi_restrict,
            &rules.cb_restrict,
        ];
        for (cells, name) in sets
            .iter()
            .zip(words::RULE_TAGS)
            .take(if picture.with_restrictions { 4 } else { 2 })
        {
            if cells.binary_search(&(option, cue)).is_ok() {
                tags.push(tag("span", "rule", name));
                face.spoken.push(name.to_owned());
            }
        }
    }
    // There is room for few tags, and on the next cell that is the one that counts.
    if !status.is_empty() && !face.classes.contains(&"next") {
        tags.insert(0, tag("span", "status", status));
    }
    face.content = vec![tag("bdi", "value", &text)];
    if !tags.is_empty() {
        // The spaces keep the tags apart as words, as they are in the cell's spoken name.
        face.content.push(group(
            "span",
            "tags",
            tags.into_iter().flat_map(|tag| [" ".into(), tag]).collect(),
        ));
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
        face.spoken.push(words::NOT_READ.to_owned());
        return Vec::new();
    }
    let utility = verdict.utilities[option][cue];
    let figure = analysis.numbers().decimals(utility, 2);
    let (sign, score) = match utility {
        _ if verdict.cutoffs.is_empty() => (figure.as_str(), figure.as_str()),
        1.0 => working::GOOD,
        0.0 => working::NOT_GOOD,
        _ => working::MIDDLING,
    };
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
