//! What the six models make of everyone's choices.

use super::grid::{self, Row};
use super::{Class, SearchStopPage, words};
use crate::api::{SearchFits, call};
use crate::model::numeric::{falling_order, mean};
use crate::model::search_stop::{SearchFit, SearchModel};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{group, select, tag};
use crate::ui::glossary::prose;
use crate::ui::kit::{JobRequest, Layout, PageView, Span, bind, row, sentences};
use crate::ui::language;
use crate::ui::pages::words as shared;
use crate::ui::words::labelled;
use std::rc::Rc;
use yew::prelude::*;

const ORDERS_LISTED: usize = 3;

#[derive(Clone, Default)]
struct Picked(Option<usize>);

pub fn draw(view: &PageView<SearchStopPage>, class: &Class) -> Layout {
    let (state, questions) = (&view.state, &class.questions);
    let order = questions.cues.order(state.rule_weight);
    let (rule, by_validity) = (
        if state.rule_stops {
            questions.take_the_best(&order)
        } else {
            questions.tally()
        },
        questions.take_the_best(&questions.cues.order(1.0)),
    );
    let flips = rule
        .iter()
        .zip(&by_validity)
        .filter(|(own, usual)| own != usual)
        .count();
    let warning = if by_validity == questions.tally() {
        words::no_split()
    } else {
        ""
    };
    Layout {
        question: words::question().to_owned(),
        situation: words::situation().to_owned(),
        suggestion: words::suggestion(),
        example: Vec::from_iter((!warning.is_empty()).then(|| tag("p", "hint", warning))),
        result: vec![view.computed(
            JobRequest::new(call::CompareSearchStop, &class.request()),
            |found: &Rc<SearchFits>| results(view, class, &found.fits, &rule),
        )],
        controls: vec![
            bind!(view, rule_weight).slider(words::weight(), Span(0.0, 1.0, 0.01)),
            tag("p", "muted", &words::rule(listed(class, &order), flips)),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, rule_stops).choice(words::at_difference(), &words::RULE_STOPS),
        ])],
        working: words::working().map(|text| prose("", text)).to_vec(),
        source: words::source(),
        ..Layout::default()
    }
}

fn listed(class: &Class, order: &[usize]) -> String {
    let names = order.iter().map(|&cue| class.cue_name(cue));
    language::commas(&Vec::from_iter(names))
}

fn model(fit: &SearchFit) -> &'static str {
    words::MODELS.of(fit.model)
}

fn results(
    view: &PageView<SearchStopPage>,
    class: &Class,
    fits: &[SearchFit],
    rule: &[i8],
) -> Vec<Html> {
    let (numbers, count) = (view.numbers, class.choices.len());
    let [full, two_groups] = [SearchModel::SearchStop, SearchModel::Stop].map(|model| {
        fits.iter()
            .find(|fit| fit.model == model)
            .expect("every model is fitted")
    });
    let name = |person: usize| {
        if person + 1 == count && !view.state.answers.is_empty() {
            words::you().to_owned()
        } else if view.state.uploaded.is_some() {
            let own = class
                .experiment
                .people
                .get(person)
                .filter(|name| !name.is_empty());
            own.cloned().unwrap_or_else(|| words::in_row(person + 1))
        } else {
            (person + 1).to_string()
        }
    };
    let (picked, pick) = (
        view.local::<Picked>().0.unwrap_or(count).min(count - 1),
        view.update(|picked: &mut Picked, person| picked.0 = Some(person)),
    );
    let row = |person: usize| Row {
        name: name(person),
        answers: class.choices[person]
            .iter()
            .map(|choice| choice.map_or(0, |choice| if choice == 1 { 1 } else { -1 }))
            .collect(),
        is_picked: person == picked,
        on_pick: pick.reform(move |()| person),
    };
    let tried = Row {
        name: words::rule_row().to_owned(),
        answers: rule.to_vec(),
        is_picked: false,
        on_pick: Callback::noop(),
    };
    let rows: Vec<Row> = [tried]
        .into_iter()
        .chain(
            falling_order(two_groups.stop_early.as_deref().unwrap_or_default())
                .into_iter()
                .map(row),
        )
        .collect();

    let evidence: Vec<f64> = fits.iter().map(|fit| fit.log_evidence).collect();
    let (ranked, leaders) = (
        falling_order(&evidence),
        shared::leaders(&evidence, |log| numbers.decimals(log, 2)),
    );
    let names: Vec<&str> = leaders.iter().map(|&index| model(&fits[index])).collect();
    let (best, finding) = (
        &fits[ranked[0]],
        words::finding(view.state.uploaded.is_none(), &names),
    );
    let agreement = (leaders.len() == 1).then(|| {
        words::agreement(
            numbers.share(best.agreement, 1),
            numbers.share(best.held_out_accuracy, 1),
        )
    });
    let stops = full.stop_early.as_deref().unwrap_or_default();
    let own = stops
        .last()
        .filter(|_| !view.state.answers.is_empty())
        .map(|&stops| words::own_finding(numbers.share(stops, 0)));
    let models = ranked.iter().map(|&index| &fits[index]).map(|fit| {
        row![
            model(fit),
            Datum::Fixed(fit.log_evidence, 2),
            Datum::Share(fit.agreement, 1),
            Datum::Share(fit.held_out_accuracy, 1)
        ]
    });
    let people: Vec<String> = (0..count).map(name).collect();
    let mut parts = vec![
        view.finding(&sentences![finding, agreement, own]),
        grid::view(view, class, &rows),
        group(
            "div",
            "fields",
            vec![select(words::person(), &people, picked, pick.clone())],
        ),
    ];
    parts.extend(person(view, class, full, picked));
    let mut models = vec![
        view.table(words::six(), &words::model_columns(), models.collect()),
        tag(
            "p",
            "hint",
            if fits.iter().all(|fit| fit.converged) {
                ""
            } else {
                words::rough()
            },
        ),
    ];
    models.extend(view.state.uploaded.is_none().then(|| recovery(view, full)));
    parts.push(view.eager_fold(words::six(), models));
    parts
}

fn person(
    view: &PageView<SearchStopPage>,
    class: &Class,
    fit: &SearchFit,
    person: usize,
) -> Vec<Html> {
    let (Some(chances), Some(stops), Some(weights)) =
        (&fit.order_chances, &fit.stop_early, &fit.validity_weight)
    else {
        return Vec::new();
    };
    let (orders, chances, numbers) = (
        class.questions.cues.orders(),
        &chances[person],
        view.numbers,
    );
    let outline: Vec<(f64, f64)> = orders
        .edges
        .windows(2)
        .zip(chances)
        .flat_map(|(edges, chance)| {
            [edges[0], edges[1]].map(|edge| (edge, chance / (edges[1] - edges[0])))
        })
        .collect();
    let title = words::person_title(
        numbers.decimals(weights[person], 2),
        numbers.share(stops[person], 0),
    );
    let top = outline.iter().map(|point| point.1).fold(1.0, f64::max);
    let mut plot = view.plot(
        &title,
        Axis::new(words::weight(), 0.0, 1.0),
        Axis::new(words::how_likely(), 0.0, 1.2 * top).bare(),
    );
    plot.height(140.0)
        .area(Pen::new(words::how_likely(), Colour::Blue), outline);
    let mut rows = Vec::new();
    for (letter, span) in ('A'..).zip(falling_order(chances)).take(ORDERS_LISTED) {
        let (low, high) = (orders.edges[span], orders.edges[span + 1]);
        plot.label(
            Pen::new("", Colour::Blue).with(Style::Strong),
            (
                0.5 * (low + high),
                chances[span] / (high - low) + 0.09 * top,
            ),
            &letter.to_string(),
        );
        rows.push(row![
            labelled(letter.to_string(), listed(class, &orders.orders[span])),
            Datum::Share(chances[span], 0)
        ]);
    }
    vec![
        view.figure(words::search_order(), plot.finish()),
        view.table(words::orders(), &[words::orders(), words::chance()], rows),
    ]
}

fn recovery(view: &PageView<SearchStopPage>, fit: &SearchFit) -> Html {
    let (simulation, people) = (&view.state.simulation, view.state.simulation.people());
    let found = |values: &Option<Vec<f64>>, stops: bool| {
        let own: Vec<f64> = values
            .iter()
            .flatten()
            .zip(&people)
            .filter(|(_, person)| (person.stop_early > 0.5) == stops)
            .map(|(value, _)| *value)
            .collect();
        if own.is_empty() {
            "–".into()
        } else {
            Datum::Fixed(mean(&own), 2)
        }
    };
    let true_weights: Vec<f64> = people.iter().map(|person| person.validity_weight).collect();
    let rows = vec![
        row![
            words::following_rule(),
            Datum::Fixed(simulation.gamma, 2),
            Datum::Fixed(fit.gamma, 2)
        ],
        row![
            words::stoppers_stopping(),
            Datum::Fixed(0.9, 2),
            found(&fit.stop_early, true)
        ],
        row![
            words::others_stopping(),
            Datum::Fixed(0.1, 2),
            found(&fit.stop_early, false)
        ],
        row![
            words::stoppers_weight(),
            found(&Some(true_weights), true),
            found(&fit.validity_weight, true)
        ],
    ];
    view.table(
        words::recovery(),
        &[words::recovery(), words::true_value(), words::fitted()],
        rows,
    )
}
