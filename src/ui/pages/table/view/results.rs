//! Each option's worth, drawn with its doubt, and its chance of being best.

use super::TableView;
use crate::model::advice::Likely;
use crate::model::numeric::falling_order;
use crate::ui::controls::{Colour, bar, group, option_dot, percent_of_width, tag};
use crate::ui::format::whole_percent;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Panel;
use crate::ui::pages::table::words::{advice as words, grid, was};
use yew::prelude::*;

/// A longer list is ranked, and cut short until all are asked for.
const FEW_OPTIONS: usize = 8;
/// A letter of a figure takes about this share of a short axis.
const ROOM_FOR_A_LETTER: f64 = 0.05;

/// What the results are drawn from, in the grid, beside it or in the record.
pub struct Results {
    analysis: Analysis,
    worths: Vec<Option<Likely>>,
    /// The chances as they were shown before the last change.
    earlier: Vec<String>,
    /// Each worth is written as its score, which the parts in the cells add up to.
    with_scores: bool,
}

impl Results {
    pub fn new(analysis: &Analysis) -> Self {
        Self {
            analysis: analysis.clone(),
            worths: analysis.worths(),
            earlier: Vec::new(),
            with_scores: false,
        }
    }

    pub fn on_screen(view: &TableView) -> Self {
        let before = (view.screen.before.as_ref()).filter(|_| view.analysis.bayesian.is_some());
        Self {
            earlier: before
                .map(|before| before.chances.clone())
                .unwrap_or_default(),
            with_scores: view.screen.is_open(Panel::Parts),
            ..Self::new(view.analysis.latest_whole())
        }
    }

    pub fn leads(&self, option: usize) -> bool {
        let bayesian =
            (self.analysis.bayesian.as_ref()).filter(|_| self.analysis.open_direction.is_none());
        bayesian.is_some_and(|bayesian| {
            bayesian.leaders.contains(&option) && bayesian.leaders.len() < self.worths.len()
        })
    }

    /// The heading of the worths, over their axis.
    pub fn axis(&self) -> Vec<Html> {
        let analysis = &self.analysis;
        let figures = analysis.axis.map(|axis| {
            let zero = axis.place(0.0);
            let [low, high] = [axis.low, axis.high].map(|end| analysis.worth_text(end));
            let has_zero = (axis.low..=axis.high).contains(&0.0);
            let fits = |figure: &str, room: f64| !has_zero || room > ROOM_FOR_A_LETTER * (figure.chars().count() + 1) as f64;
            html! {
                <svg class="worth-axis" aria-hidden="true">
                    if fits(&low, zero) { <text y="75%">{ &low }</text> }
                    if has_zero { <text x={percent_of_width(zero)} y="75%" text-anchor="middle">{ "0" }</text> }
                    if fits(&high, 1.0 - zero) { <text x="100%" y="75%" text-anchor="end">{ &high }</text> }
                </svg>
            }
        });
        vec![
            tag("span", "", words::worth_heading(analysis)),
            figures.unwrap_or_default(),
        ]
    }

    /// A dot on its 80% interval, or else why the option is out.
    pub fn worth(&self, option: usize) -> Html {
        let analysis = &self.analysis;
        let Some((likely, axis)) = self.worths[option].zip(analysis.axis) else {
            return tag(
                "span",
                "facts",
                &grid::out(analysis, option).unwrap_or_default(),
            );
        };
        let [low, mean, high] =
            [likely.low, likely.mean, likely.high].map(|worth| axis.place(worth));
        let (zero, label) = (
            percent_of_width(axis.place(0.0)),
            words::likely_worth(analysis, likely),
        );
        let score = (self.with_scores || analysis.is_scorecard())
            .then(|| analysis.points(analysis.score(option)));
        html! {
            <span class="worth-line" title={label.clone()}>
                <svg class={Colour::of_series(option).class()} role="img" aria-label={label}>
                    if axis.low < 0.0 { <line class="zero" x1={zero.clone()} x2={zero} y2="100%" /> }
                    <line class="interval" x1={percent_of_width(low)} x2={percent_of_width(high)} y1="50%" y2="50%" />
                    <circle cx={percent_of_width(mean)} cy="50%" r="5" />
                </svg>
                { score.map(|score| tag("span", "score", &score)) }
            </span>
        }
    }

    pub fn chance(&self, option: usize) -> Html {
        let analysis = &self.analysis;
        let figure = analysis.chance(option);
        let share = (figure.as_ref().and(analysis.bayesian.as_ref()))
            .map_or(0.0, |found| found.posterior[option]);
        let figure = figure.unwrap_or_else(|| "…".to_owned());
        let before = self.earlier.get(option).filter(|&before| *before != figure);
        let before = tag("span", "was", &before.map(was).unwrap_or_default());
        group(
            "span",
            "chance",
            vec![bar(option, share), tag("strong", "", &figure), before],
        )
    }

    /// A line for each of these options.
    pub fn list(&self, options: &[usize], with_worths: bool) -> Html {
        let row = |&option: &usize| {
            let name = tag("bdi", "", self.analysis.option_name(option));
            let name = group(
                "span",
                if self.leads(option) {
                    "name leader"
                } else {
                    "name"
                },
                vec![option_dot(option), name],
            );
            let worth = with_worths.then(|| self.worth(option));
            group(
                "li",
                "",
                vec![name, worth.unwrap_or_default(), self.chance(option)],
            )
        };
        let axis = if with_worths { self.axis() } else { Vec::new() };
        let head = vec![
            group("span", "axis", axis),
            tag("span", "", &words::chances_in_short(&self.analysis)),
        ];
        let rows = [group("li", "head", head)]
            .into_iter()
            .chain(options.iter().map(row));
        group(
            "ul",
            if with_worths {
                "standings"
            } else {
                "standings plain"
            },
            rows.collect(),
        )
    }
}

/// The results by themselves, where the grid has no room for them.
pub fn card(view: &TableView) -> Html {
    let (results, count) = (Results::on_screen(view), view.analysis.option_count());
    // A few options keep the table's order, so that no line jumps.
    let mut order = match &results.analysis.bayesian {
        Some(found) if count > FEW_OPTIONS && view.analysis.open_direction.is_none() => {
            falling_order(&found.posterior)
        }
        _ => (0..count).collect(),
    };
    if !view.screen.is_open(Panel::AllChances) {
        order.truncate(FEW_OPTIONS);
    }
    let all = (count > FEW_OPTIONS)
        .then(|| view.disclosure("quiet", &words::show_all(count), Panel::AllChances));
    let controls = vec![all.unwrap_or_default(), super::toolbar::ranking(view)];
    let parts = vec![
        results.list(&order, view.shows_scores()),
        group("div", "card-foot", controls),
    ];
    group("div", "card results", parts)
}

/// Why the chances do not add up, if they do not.
pub fn remark(analysis: &Analysis) -> Option<Html> {
    let none_qualifies = analysis.bayesian.as_ref()?.none_qualifies?;
    ((1..100).contains(&whole_percent(none_qualifies)) && analysis.open_direction.is_none())
        .then(|| tag("p", "muted", &words::none_qualifies(none_qualifies)))
}
