//! Choosing a data set, built in or the user's own, and its outcome and cues.
//!
//! A user's file stays in memory. It enters the stored state, and so links, only if they ask for that.

use super::{Binding, part, words};
use crate::api::{ColumnSummary, FileOptions, FileSummary, call};
use crate::ui::controls::{button, checkbox, group, tag};
use crate::ui::kit::{CaseSource, Data, Naming, PageContext};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use yew::prelude::*;

pub struct BuiltIn {
    pub id: &'static str,
    pub name: crate::ui::language::Text,
    pub credit: crate::ui::language::Text,
    pub text: fn() -> Rc<str>,
    pub criterion: &'static str,
}

pub const PENGUINS: BuiltIn = BuiltIn {
    id: "penguins",
    name: words::penguins,
    credit: words::penguins_credit,
    text: || include_str!("../../../www/examples/penguins.csv").into(),
    criterion: "body_mass_g",
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct CaseChoice {
    /// A built-in data set's id. Empty for a file.
    pub built_in: String,
    /// The name of the user's file.
    pub file: String,
    /// Its cases, if the user chose to keep them.
    pub kept: Option<Rc<str>>,
    /// The sheet and the switches with which the file is read. Kept cases have been read already.
    #[serde(skip_serializing_if = "is_usual")]
    pub reading: FileOptions,
    pub criterion: String,
    pub left_out: Vec<String>,
}

fn is_usual(reading: &FileOptions) -> bool {
    *reading == FileOptions::default()
}

/// The files that the user has opened since the app was loaded.
#[derive(Clone, Default)]
struct Opened(Vec<OpenFile>);

#[derive(Clone)]
struct OpenFile {
    name: String,
    data: Data,
    /// These are cases that were kept until now, and not the file itself.
    was_kept: bool,
    /// A preview has only the files that were opened in it, as those who get the link do.
    in_preview: bool,
}

fn open_file(context: &PageContext, name: &str) -> Option<OpenFile> {
    let is_it = |file: &&OpenFile| file.name == name && file.in_preview == context.page.is_preview;
    context.lasting::<Opened>().0.iter().rfind(is_it).cloned()
}

fn remember(context: &PageContext, was_kept: bool) -> Callback<CaseSource> {
    let in_preview = context.page.is_preview;
    context.update(move |opened: &mut Opened, source: CaseSource| {
        let name = source.name().to_owned();
        opened
            .0
            .retain(|file| file.name != name || file.in_preview != in_preview);
        opened.0.push(OpenFile {
            name,
            data: source.data,
            was_kept,
            in_preview,
        });
    })
}

/// A data set that has been read, with the columns that were chosen.
pub struct Chosen<'a> {
    pub source: &'a CaseSource,
    pub summary: &'a FileSummary,
    pub criterion: &'a ColumnSummary,
    pub cues: Vec<String>,
    pub naming: Naming,
}

impl CaseChoice {
    pub fn built_in(data: &BuiltIn) -> Self {
        Self {
            built_in: data.id.to_owned(),
            criterion: data.criterion.to_owned(),
            ..Self::default()
        }
    }

    pub fn naming(&self) -> Naming {
        match self.built_in.is_empty() {
            true => Naming::AsWritten,
            false => Naming::BuiltIn,
        }
    }

    /// Which data and which outcome these are, whether the cases are kept or not.
    pub fn subject(&self) -> String {
        crate::json::to_json(&(&self.built_in, &self.file, &self.reading, &self.criterion))
    }

    /// The file that a link or a reload goes without.
    pub fn unkept_file(&self) -> Option<&str> {
        (self.built_in.is_empty() && self.kept.is_none()).then_some(&self.file)
    }

    /// Whether the file has to be opened again.
    pub fn is_missing(&self, context: &PageContext) -> bool {
        self.unkept_file()
            .is_some_and(|name| open_file(context, name).is_none())
    }

    /// Whether nothing can be shown until the user opens the file or chooses its outcome.
    pub fn needs_the_user(&self, context: &PageContext) -> bool {
        self.is_missing(context) || self.criterion.is_empty()
    }

    fn source(&self, context: &PageContext, offered: &[BuiltIn]) -> Option<CaseSource> {
        match (
            offered.iter().find(|data| data.id == self.built_in),
            &self.kept,
        ) {
            (Some(data), _) => Some(CaseSource::new((data.name)(), Data::Text((data.text)()))),
            (None, Some(text)) => Some(CaseSource::new(&self.file, Data::Text(text.clone()))),
            (None, None) => open_file(context, &self.file).map(|file| match file.was_kept {
                true => CaseSource::new(&file.name, file.data),
                false => CaseSource {
                    data: file.data,
                    options: FileOptions {
                        name: Some(file.name),
                        ..self.reading.clone()
                    },
                },
            }),
        }
    }
}

impl Binding<CaseChoice> {
    /// The controls, and what `draw` makes of the chosen cases. `roles` say which columns can be the outcome, and which a cue.
    pub fn cases(
        &self,
        context: &PageContext,
        offered: &[BuiltIn],
        roles: [fn(&ColumnSummary) -> bool; 2],
        draw: impl FnOnce(&Chosen) -> Html,
    ) -> (Vec<Html>, Html) {
        let credit = offered
            .iter()
            .find(|data| data.id == self.value.built_in)
            .map_or("", |data| (data.credit)());
        let mut controls = vec![
            self.data_sets(offered),
            tag("p", "muted", credit),
            self.opener(context),
        ];
        let Some(source) = self.value.source(context, offered) else {
            return (
                controls,
                tag("p", "hint", &words::open_again(&self.value.file)),
            );
        };
        let (status, summary) = context.awaited(source.job(call::SummariseCases, &()));
        let Some(summary) = summary else {
            // A stored switch may be what spoils the reading, and the switches show only for a file that was read.
            let undo_switches = (!is_usual(&self.value.reading)).then(|| {
                let usual = part!(self, reading).set_to(FileOptions::default());
                group(
                    "div",
                    "buttons",
                    vec![button("", words::read_as_usual(), usual)],
                )
            });
            return (
                controls,
                [status].into_iter().chain(undo_switches).collect(),
            );
        };
        controls.push(if credit.is_empty() {
            self.reading(context, &source, &summary)
        } else {
            Html::default()
        });
        let columns = |role: fn(&ColumnSummary) -> bool| {
            summary
                .columns
                .iter()
                .filter(move |column| !column.is_names && role(column))
        };
        let names: Vec<String> = columns(roles[0])
            .map(|column| column.name.clone())
            .collect();
        let criterion = columns(roles[0]).find(|column| column.name == self.value.criterion);
        let naming = self.value.naming();
        controls.push(part!(self, criterion).outcome_select(&names, naming));
        let Some(criterion) = criterion else {
            let prompt = if !names.is_empty() {
                words::choose_outcome()
            } else {
                words::no_outcome()
            };
            return (controls, tag("p", "hint", prompt));
        };
        let candidates = columns(roles[1])
            .filter(|column| column.name != criterion.name)
            .map(|column| column.name.clone());
        let (ticks, cues) =
            part!(self, left_out).cue_ticks(words::cues(), candidates.collect(), naming, "");
        controls.push(ticks);
        let result = draw(&Chosen {
            source: &source,
            summary: &summary,
            criterion,
            cues,
            naming,
        });
        (controls, result)
    }

    fn data_sets(&self, offered: &[BuiltIn]) -> Html {
        let own = self
            .value
            .built_in
            .is_empty()
            .then(|| (self.value.clone(), self.value.file.as_str()));
        let (choices, names): (Vec<CaseChoice>, Vec<&str>) = offered
            .iter()
            .map(|data| {
                (
                    if data.id == self.value.built_in {
                        self.value.clone()
                    } else {
                        CaseChoice::built_in(data)
                    },
                    (data.name)(),
                )
            })
            .chain(own)
            .unzip();
        self.select_among(words::data_set(), &choices, &names)
    }

    fn opener(&self, context: &PageContext) -> Html {
        let (remember, set, present) =
            (remember(context, false), self.setter(), self.value.clone());
        let open = Callback::from(move |source: CaseSource| {
            let file = source.name().to_owned();
            remember.emit(source);
            set.emit(if file == present.file {
                CaseChoice {
                    kept: None,
                    ..present.clone()
                }
            } else {
                CaseChoice {
                    file,
                    ..CaseChoice::default()
                }
            });
        });
        context.case_opener(words::own_cases(), Vec::new(), open)
    }

    fn reading(&self, context: &PageContext, source: &CaseSource, summary: &FileSummary) -> Html {
        let (kept, file) = (part!(self, kept), open_file(context, &self.value.file));
        if kept.value.is_some() {
            let (remember, forget, source) =
                (remember(context, true), kept.setter(), source.clone());
            let drop_cases = Callback::from(move |_| {
                if file.as_ref().is_none_or(|file| file.was_kept) {
                    remember.emit(source.clone());
                }
                forget.emit(None);
            });
            return group(
                "div",
                "stack",
                vec![Html::default(), checkbox(words::keep(), true, drop_cases)],
            );
        }
        let switches = file.filter(|file| !file.was_kept).map(|_| {
            let switch = part!(self, reading).setter().reform(|options| FileOptions {
                name: None,
                ..options
            });
            context.how_read(source, summary, switch)
        });
        let keeping = match &summary.text {
            Some(text) => checkbox(
                words::keep(),
                false,
                kept.set_to(Some(text.as_str().into())),
            ),
            None => tag("p", "muted", words::too_large_to_keep()),
        };
        group("div", "stack", vec![switches.unwrap_or_default(), keeping])
    }
}

impl Binding<String> {
    /// The name of the outcome's column. Any other text stands for none.
    pub fn outcome_select(&self, columns: &[String], naming: Naming) -> Html {
        let names: Vec<String> = [String::new()]
            .into_iter()
            .chain(columns.iter().cloned())
            .collect();
        let texts: Vec<&str> = [words::choose()]
            .into_iter()
            .chain(columns.iter().map(|name| naming.of(name)))
            .collect();
        let chosen = if columns.contains(&self.value) {
            self.value.clone()
        } else {
            String::new()
        };
        self.part(chosen, |name, chosen| *name = chosen)
            .select_among(words::outcome(), &names, &texts)
    }
}

impl Binding<Vec<String>> {
    /// A tick for each column, where the value lists those that are left out. It also gives those that are in.
    pub fn cue_ticks(
        &self,
        legend: &str,
        columns: Vec<String>,
        naming: Naming,
        remark: &str,
    ) -> (Html, Vec<String>) {
        let tick = |name: &String| {
            let own = name.clone();
            let is_in = self.part(
                !self.value.contains(name),
                move |left_out, is_in| match is_in {
                    true => left_out.retain(|other| *other != own),
                    false => left_out.push(own.clone()),
                },
            );
            is_in.checkbox(naming.of(name))
        };
        let parts = vec![
            tag("legend", "label", legend),
            group("div", "ticks", columns.iter().map(tick).collect()),
            tag("p", "muted", remark),
        ];
        (
            group("fieldset", "", parts),
            columns
                .into_iter()
                .filter(|name| !self.value.contains(name))
                .collect(),
        )
    }
}
