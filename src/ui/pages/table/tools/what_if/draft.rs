//! The change that is being tried. It is only on screen until it is kept.

use super::ToolContext;
use crate::api::{CellRequest, call};
use crate::model::advice::{Curve, Varied};
use crate::model::table::{Direction, Interval};
use crate::sheet::{Axis, WhatIfChange};
use crate::ui::controls::{button, group, select};
use crate::ui::format::tidy;
use crate::ui::kit::{Binding, JobRequest, NumberField};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::settings::intervals;
use crate::ui::pages::table::words::{self as page_words, settings, what_if as words};
use crate::web::dom;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use yew::prelude::*;

/// A table of more cells than this gets no curve to drag along, since each of its 41 points takes seconds.
const CELLS_TO_DRAG: usize = 20_000;

/// In the order of [`words::kinds()`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Value,
    Factor,
    Shift,
    Weight,
    Limit,
    Drop,
}

const KINDS: [Kind; 6] = [
    Kind::Value,
    Kind::Factor,
    Kind::Shift,
    Kind::Weight,
    Kind::Limit,
    Kind::Drop,
];

/// What a limit or a weight belongs to.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    cue: usize,
    /// The cue stands for its total.
    is_total: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Draft {
    /// `None` until the user has picked something.
    kind: Option<Kind>,
    option: usize,
    cue: usize,
    is_total: bool,
    /// The value, factor, shift or limit.
    amount: Option<f64>,
    /// The [`fingerprint`] of the table that its indices are for.
    names: u64,
}

fn fingerprint(analysis: &Analysis) -> u64 {
    let mut hasher = DefaultHasher::new();
    (analysis
        .sheet
        .option_names()
        .chain(analysis.sheet.cue_names()))
    .for_each(|name| name.hash(&mut hasher));
    hasher.finish()
}

impl Draft {
    pub fn of(analysis: &Analysis, change: WhatIfChange) -> Self {
        let (kind, amount) = match change {
            WhatIfChange::Value { value, .. } => (Kind::Value, Some(value)),
            WhatIfChange::Factor { factor, .. } => (Kind::Factor, Some(factor)),
            WhatIfChange::Shift { amount, .. } => (Kind::Shift, Some(amount)),
            WhatIfChange::Weight { factor, .. } => (Kind::Weight, Some(factor)),
            WhatIfChange::Limit { .. } | WhatIfChange::Budget { .. } => (Kind::Limit, None),
            WhatIfChange::Drop { .. } => (Kind::Drop, None),
        };
        let [option, cue] = [Axis::Options, Axis::Cues].map(|axis| change.index(axis).unwrap_or(0));
        Self {
            kind: Some(kind),
            option,
            cue,
            is_total: false,
            amount,
            names: fingerprint(analysis),
        }
    }

    /// As the user left it, as far as that still fits the table. At first it is about the next cell.
    pub fn present(tool: &ToolContext) -> Self {
        let (analysis, mut draft) = (tool.analysis, *tool.context.local::<Self>());
        let names = fingerprint(analysis);
        if draft.names != names {
            draft = Self {
                names,
                ..Self::default()
            };
        }
        let next = (analysis.latest_whole().bayesian.as_ref()).and_then(|found| found.next);
        if let (None, Some(next)) = (draft.kind, next) {
            (draft.option, draft.cue) = (next.option, next.cue);
        }
        let subjects = draft.subjects(analysis);
        let is_its = |subject: &&Subject| {
            subject.cue == draft.cue
                && (subject.is_total == draft.is_total || draft.kind() == Kind::Weight)
        };
        match subjects.iter().find(is_its) {
            Some(subject) => draft.is_total = subject.is_total,
            None => {
                let first = subjects.first().copied().unwrap_or(Subject {
                    cue: 0,
                    is_total: false,
                });
                (draft.cue, draft.is_total, draft.amount) = (first.cue, first.is_total, None);
            }
        }
        draft
    }

    fn kind(self) -> Kind {
        self.kind.unwrap_or(Kind::Value)
    }

    /// What a change of its kind can be about.
    fn subjects(self, analysis: &Analysis) -> Vec<Subject> {
        let (sheet, kind) = (&analysis.sheet, self.kind());
        let totals = sheet
            .totals
            .iter()
            .filter(|_| matches!(kind, Kind::Weight | Kind::Limit));
        let fits = |&cue: &usize| match kind {
            Kind::Factor | Kind::Shift => sheet.cues[cue].holds_numbers(),
            Kind::Weight => sheet.part_of(cue).is_none() && sheet.counts(cue),
            Kind::Value | Kind::Limit | Kind::Drop => !sheet.cues[cue].is_unordered(),
        };
        (totals.map(|total| Subject {
            cue: total.parts[0].cue,
            is_total: true,
        }))
        .chain((0..sheet.cues.len()).filter(fits).map(|cue| Subject {
            cue,
            is_total: false,
        }))
        .collect()
    }

    /// The must that is there now, and which way is better.
    fn limit(self, analysis: &Analysis) -> (Interval, Direction) {
        let (must, direction) = match analysis.sheet.part_of(self.cue).filter(|_| self.is_total) {
            Some((total, _)) => (
                analysis.sheet.totals[total].must,
                analysis.table.totals()[total].direction,
            ),
            None => (
                analysis.sheet.cues[self.cue].must,
                analysis.table.cues()[self.cue].direction,
            ),
        };
        (must.unwrap_or_default(), direction)
    }

    pub fn change(self, analysis: &Analysis) -> Option<WhatIfChange> {
        let (Self { option, cue, .. }, amount) = (self, self.amount);
        Some(match self.kind() {
            Kind::Value => WhatIfChange::Value {
                option,
                cue,
                value: amount?,
            },
            Kind::Factor => WhatIfChange::Factor {
                cue,
                factor: amount?,
            },
            Kind::Shift => WhatIfChange::Shift {
                cue,
                amount: amount?,
            },
            Kind::Weight => WhatIfChange::Weight {
                cue,
                factor: amount?,
            },
            Kind::Drop => (analysis.option_count() > 2).then_some(WhatIfChange::Drop { option })?,
            Kind::Limit => {
                let (mut must, direction) = self.limit(analysis);
                *intervals::worse_end(&mut must, direction) = Some(amount?);
                match self.is_total {
                    true => WhatIfChange::Budget { cue, must },
                    false => WhatIfChange::Limit { cue, must },
                }
            }
        })
    }

    /// What the slider moves, if there is one.
    pub fn varied(self) -> Option<Varied> {
        match self.kind() {
            Kind::Value => Some((self.option, self.cue).into()),
            Kind::Factor => Some(Varied::Cue(self.cue)),
            _ => None,
        }
    }

    /// The chances at every place of the slider, so that a drag waits for nothing.
    pub fn curve(self, tool: &ToolContext) -> (Html, Option<Rc<Curve>>) {
        let analysis = tool.analysis;
        if self.varied().is_none() || self.subjects(analysis).is_empty() {
            return (Html::default(), None);
        }
        if analysis.option_count() * analysis.cue_count() > CELLS_TO_DRAG {
            return (
                crate::ui::controls::tag(
                    "p",
                    "muted",
                    &page_words::tools::too_large(CELLS_TO_DRAG),
                ),
                None,
            );
        }
        let (option, cue) = (
            (self.kind() == Kind::Value).then_some(self.option),
            self.cue,
        );
        tool.context
            .awaited(tool.job(["curve", &format!("{option:?} {cue}")], || {
                let scenario = tool.request().scenario;
                JobRequest::new(
                    call::WhatIf,
                    &CellRequest {
                        scenario,
                        option,
                        cue,
                    },
                )
            }))
    }

    /// Its place on the curve, if it is on it.
    pub fn place_on(self, curve: &Curve) -> Option<usize> {
        curve
            .values
            .iter()
            .position(|&value| Some(value) == self.amount)
    }

    fn set<T: 'static>(
        self,
        tool: &ToolContext,
        change: impl Fn(&mut Self, T) + 'static,
    ) -> Callback<T> {
        tool.context.update(move |draft: &mut Self, value| {
            *draft = Self {
                kind: Some(self.kind()),
                ..self
            };
            change(draft, value);
        })
    }

    pub fn controls(self, tool: &ToolContext, curve: Option<&Curve>) -> Html {
        let (analysis, kind) = (tool.analysis, self.kind());
        let kinds = self.set(tool, |draft, place: usize| {
            (draft.kind, draft.amount) = (Some(KINDS[place]), None)
        });
        let options = matches!(kind, Kind::Value | Kind::Drop).then(|| {
            let pick = self.set(tool, |draft, option| {
                (draft.option, draft.amount) = (option, None)
            });
            select(
                page_words::option(),
                &Vec::from_iter(analysis.sheet.option_names()),
                self.option,
                pick,
            )
        });
        let subjects = self.subjects(analysis);
        let cues = (kind != Kind::Drop && !subjects.is_empty()).then(|| {
            let name = |own: &Subject| {
                if own.is_total {
                    analysis.weight_name(own.cue)
                } else {
                    analysis.cue_name(own.cue)
                }
            };
            let names = Vec::from_iter(subjects.iter().map(name));
            let place = subjects
                .iter()
                .position(|own| (own.cue, own.is_total) == (self.cue, self.is_total));
            let pick = self.set(tool, move |draft, place: usize| {
                (draft.cue, draft.is_total, draft.amount) =
                    (subjects[place].cue, subjects[place].is_total, None)
            });
            Html::from_iter([
                select(page_words::cue(), &names, place.unwrap_or(0), pick),
                self.field(tool),
            ])
        });
        let fields = vec![
            select(words::kind(), &words::kinds(), kind as usize, kinds),
            options.unwrap_or_default(),
            cues.unwrap_or_default(),
        ];
        let slider = self.varied().map(|_| self.slider(tool, curve));
        let actions = [slider.unwrap_or_default()]
            .into_iter()
            .chain(self.keeping(tool));
        group(
            "div",
            "stack draft",
            vec![
                group("div", "fields", fields),
                group("div", "buttons", actions.collect()),
            ],
        )
    }

    fn field(self, tool: &ToolContext) -> Html {
        let (analysis, set) = (
            tool.analysis,
            self.set(tool, |draft, amount| draft.amount = amount),
        );
        let amount = Binding::new(
            self.amount,
            analysis.numbers(),
            Callback::noop(),
            move |_, amount| {
                set.emit(amount);
                Ok(())
            },
        );
        let (mut must, direction) = self.limit(analysis);
        let end = settings::must_ends()[usize::from(direction == Direction::Lower)];
        let (label, now) = match self.kind() {
            Kind::Value => (
                words::new_value(),
                analysis.sheet.entry(self.option, self.cue).value(),
            ),
            Kind::Limit => (end, *intervals::worse_end(&mut must, direction)),
            Kind::Shift | Kind::Drop => {
                return amount.number(NumberField::signed(words::amount()).or("0"));
            }
            Kind::Factor | Kind::Weight => {
                let may_be_none = self.kind() == Kind::Weight;
                let shown = self
                    .amount
                    .map(|factor| tidy(100.0 * factor) - 100.0)
                    .map(tidy);
                let per_cent = amount.checked_part(shown, move |factor, per_cent: Option<f64>| {
                    *factor = per_cent.map(|per_cent| tidy(1.0 + per_cent / 100.0));
                    let is_possible =
                        factor.is_none_or(|factor| factor > 0.0 || may_be_none && factor == 0.0);
                    is_possible
                        .then_some(())
                        .ok_or_else(|| words::too_low().to_owned())
                });
                return per_cent.number(
                    NumberField::signed(words::change_in_percent())
                        .in_percent()
                        .or("0"),
                );
            }
        };
        match self.is_total {
            true => amount.number(
                NumberField::signed(label).or(now
                    .map(|now| analysis.numbers().exact(now))
                    .unwrap_or_default()),
            ),
            false => {
                let now = now.map(|now| analysis.sheet.value_text(self.cue, now));
                intervals::any_value(
                    analysis,
                    self.cue,
                    &amount,
                    [label, "", &now.unwrap_or_default()],
                )
            }
        }
    }

    fn slider(self, tool: &ToolContext, curve: Option<&Curve>) -> Html {
        let (analysis, values) = (
            tool.analysis,
            curve.map(|curve| curve.values.clone()).unwrap_or_default(),
        );
        let at = self.amount.unwrap_or_else(|| match self.kind() {
            Kind::Value => (analysis.sheet.entry(self.option, self.cue).landmark())
                .unwrap_or(analysis.table.cues()[self.cue].mean),
            _ => 1.0,
        });
        let place = (0..values.len())
            .min_by(|&a, &b| (values[a] - at).abs().total_cmp(&(values[b] - at).abs()));
        let spoken = self
            .change(analysis)
            .map(|change| words::changes(analysis, &[change]));
        let last = values.len().saturating_sub(1);
        let drag = self.set(tool, move |draft, event: InputEvent| {
            draft.amount = (dom::text_of(&event).parse().ok())
                .and_then(|place: usize| values.get(place).copied())
        });
        html! {
            <input type="range" min="0" max={last.to_string()} value={place.unwrap_or(0).to_string()} disabled={last == 0}
                aria-label={words::drag()} aria-valuetext={spoken} oninput={drag} />
        }
    }

    /// Keeps it as a what-if of its own, or adds it to one.
    fn keeping(self, tool: &ToolContext) -> [Html; 2] {
        let (analysis, change) = (tool.analysis.clone(), self.change(tool.analysis));
        let (latest, actions) = (tool.context.reader::<Self>(), tool.actions.clone());
        let clear = tool.context.update(|draft: &mut Self, ()| {
            draft.amount = None;
            draft.kind = draft.kind.filter(|&kind| kind != Kind::Drop);
        });
        // An amount that is still being typed arrives as its field is left, which is after this drawing.
        let keep = Callback::from(move |place: Option<usize>| {
            let Some(change) = (Self {
                amount: latest().amount,
                ..self
            })
            .change(&actions.analysis) else {
                return;
            };
            actions.send.emit(Action::Edit(Rc::new(move |sheet| {
                sheet.keep_change(place, change)
            })));
            clear.emit(());
        });
        let lists =
            (analysis.sheet.what_ifs.iter().enumerate()).filter(|own| own.1.version.is_none());
        let (places, mut names): (Vec<usize>, Vec<String>) = lists
            .map(|(place, own)| (place, words::name(&analysis, own)))
            .unzip();
        names.insert(0, words::add_to().to_owned());
        let add = (!places.is_empty()).then(|| {
            let add = keep.clone();
            let pick = move |entry: usize| {
                entry
                    .checked_sub(1)
                    .into_iter()
                    .for_each(|entry| add.emit(Some(places[entry])))
            };
            let class = if change.is_some() { "" } else { "reserved" };
            group(
                "div",
                class,
                vec![select(words::add_to(), &names, 0, pick.into())],
            )
        });
        [
            button("", words::keep(), keep.reform(|_| None)),
            add.unwrap_or_default(),
        ]
    }
}
