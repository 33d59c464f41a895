//! The table as a strategy has seen it so far. A value shows once it has been looked at.

use super::frames::Frame;
use crate::model::strategy::{Strategy, Verdict, Weights};
use crate::sheet::{Entry, Spot};
use crate::ui::controls::{group, option_dot, tag};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::words::{self as page_words, grid, play as words, working};
use yew::prelude::*;

pub struct Board<'a> {
    pub analysis: &'a Analysis,
    pub strategy: Strategy,
    pub verdict: &'a Verdict,
    /// Up to the present one, which is the last.
    pub frames: &'a [Frame],
    pub is_over: bool,
}

impl Board<'_> {
    /// On a narrow screen the cues are the rows, as in the grid.
    pub fn view(&self, narrow: bool) -> Html {
        let (options, cues) = (
            0..self.analysis.option_count(),
            0..self.analysis.cue_count(),
        );
        let line = |head: Html, cells: Vec<Html>| {
            group("tr", "", [head].into_iter().chain(cells).collect())
        };
        let corner = group(
            "th",
            "",
            vec![tag(
                "span",
                "spoken",
                if narrow {
                    page_words::cue()
                } else {
                    page_words::option()
                },
            )],
        );
        let (head, body): (Vec<Html>, Vec<Html>) = match narrow {
            true => (
                options.clone().map(|option| self.option(option)).collect(),
                cues.map(|cue| {
                    line(
                        self.cue(cue),
                        options
                            .clone()
                            .map(|option| self.cell(option, cue))
                            .collect(),
                    )
                })
                .collect(),
            ),
            false => (
                cues.clone().map(|cue| self.cue(cue)).collect(),
                options
                    .map(|option| {
                        line(
                            self.option(option),
                            cues.clone().map(|cue| self.cell(option, cue)).collect(),
                        )
                    })
                    .collect(),
            ),
        };
        let table = group(
            "table",
            "board",
            vec![
                group("thead", "", vec![line(corner, head)]),
                group("tbody", "", body),
            ],
        );
        html! { <div class="scroller board-frame" role="group" aria-label={words::board()} tabindex="0">{ table }</div> }
    }

    fn now(&self) -> &Frame {
        self.frames
            .last()
            .expect("there is a frame before the first look")
    }

    fn option(&self, option: usize) -> Html {
        let is_seen = self
            .frames
            .iter()
            .flat_map(|frame| &frame.looks)
            .any(|look| look.0 == option);
        let score = self
            .verdict
            .scores
            .get(option)
            .filter(|_| is_seen)
            .map(|&score| words::score(self.analysis, score));
        let (class, status) = match self.now().out.contains(&option) {
            true if !is_seen && self.analysis.out_by(option).is_none() => {
                ("dropped", words::not_seen().to_owned())
            }
            true => (
                "dropped",
                score.map_or(words::out().to_owned(), words::status_total),
            ),
            false if self.is_over => ("chosen", words::chosen(self.verdict.chosen.len(), score)),
            false => ("", score.map(words::status_total).unwrap_or_default()),
        };
        group(
            "th",
            class,
            vec![
                option_dot(option),
                tag("bdi", "", self.analysis.option_name(option)),
                tag("small", "", &status),
            ],
        )
    }

    fn cue(&self, cue: usize) -> Html {
        let own = self.analysis.model(self.strategy).settings(cue).weight;
        let weight = self
            .analysis
            .numbers()
            .rounded(own.unwrap_or(self.analysis.table.cues()[cue].weight));
        group(
            "th",
            "",
            vec![
                tag("bdi", "", self.analysis.cue_name(cue)),
                tag("small", "", &grid::weight(&weight)),
            ],
        )
    }

    fn cell(&self, option: usize, cue: usize) -> Html {
        let analysis = self.analysis;
        let value = match analysis.sheet.entry(option, cue) {
            Entry::Known(value) => analysis.value_with_unit(cue, *value),
            Entry::Estimate(_) | Entry::Between { .. } => {
                analysis.sheet.text_at(Spot::cell(option, cue))
            }
            _ => "?".to_owned(),
        };
        if self
            .frames
            .iter()
            .all(|frame| !frame.looks.contains(&(option, cue)))
        {
            // At the end, the reader sees what the strategy never did.
            let value = if self.is_over {
                tag("bdi", "", &value)
            } else {
                Html::default()
            };
            return group(
                "td",
                "unseen",
                vec![
                    value,
                    tag("span", "spoken", &format!(" {}", words::not_seen())),
                ],
            );
        }
        let factor = match analysis.model(self.strategy).weights {
            Weights::Cue => self.verdict.weights[cue],
            Weights::Equal | Weights::Ranked => 1.0,
        };
        let score = match working::sign(self.strategy, self.verdict, option, cue) {
            Some((sign, name)) => {
                html! { <small><span aria-hidden="true">{ sign }</span>{ tag("span", "spoken", name) }</small> }
            }
            None => tag(
                "small",
                "",
                &analysis
                    .numbers()
                    .signed(self.verdict.utilities[option][cue] * factor, 2),
            ),
        };
        let class = match (
            self.now().looks.contains(&(option, cue)),
            self.now().out.contains(&option),
        ) {
            (true, _) => "eye",
            (false, true) => "dropped",
            (false, false) => "",
        };
        group("td", class, vec![tag("bdi", "", &value), score])
    }
}
