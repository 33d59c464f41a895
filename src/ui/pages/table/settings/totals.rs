//! The totals: what each adds up, what it weighs, and its limits.

use super::intervals;
use crate::model::table::{Direction, Total};
use crate::ui::controls::{button, group, labelled_button, select, tag};
use crate::ui::kit::{Binding, NumberField, part};
use crate::ui::pages::table::typing::{TYPING, typing};
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{first_card, settings, step, totals as words};
use yew::prelude::*;

pub fn view(view: &TableView) -> Html {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let is_free = |&cue: &usize| sheet.cues[cue].holds_numbers() && sheet.part_of(cue).is_none();
    let mut free: Vec<usize> = (0..analysis.cue_count()).filter(is_free).collect();
    free.sort_by_key(|&cue| !analysis.is_money(cue));
    if sheet.totals.is_empty() && free.len() < 2 {
        return Html::default();
    }
    let add = (free.len() > 1).then(|| {
        let cue = free[0];
        let add = view
            .actions
            .edit(move |sheet| sheet.add_total(words::new_name(), cue));
        group("div", "buttons", vec![button("", words::add(), add)])
    });
    html! {
        <div class="stack totals">
            <h3>{ words::totals() }</h3>
            <p class="muted">{ words::help() }</p>
            { for (0..sheet.totals.len()).map(|total| one(view, total, &free)) }
            { add }
        </div>
    }
}

/// While the totals follow the headings, these set what their parts are multiplied by.
pub fn horizon_and_rates(view: &TableView) -> Option<Html> {
    let sheet = &view.analysis.sheet;
    let (typed, mut fields) = (TYPING.get()?, Vec::new());
    let needs = (typed.money_settings)(sheet)?;
    if needs.horizon {
        let years = view
            .actions
            .bind(sheet.horizon.map(|months| months / 12.0), |sheet, years| {
                sheet.horizon = years.map(|years: f64| 12.0 * years);
                (typing().guess_totals)(sheet);
            });
        fields.push(years.number(NumberField::within(first_card::years(), 0.001..=1000.0)));
    }
    for from in needs.rates {
        let (label, to) = (step::rate(&from, &needs.currency), needs.currency.clone());
        let rate = view
            .actions
            .bind((typed.rate)(sheet, &from, &to), move |sheet, rate| {
                rate.into_iter()
                    .for_each(|rate| (typing().set_rate)(sheet, &from, &to, rate));
            });
        fields.push(rate.number(NumberField::within(&label, 1e-12..=1e15)));
    }
    Some(group("div", "fields", fields))
}

fn bind(view: &TableView, index: usize) -> Binding<Total> {
    view.actions.bind(
        view.analysis.sheet.totals[index].clone(),
        move |sheet, total: Total| {
            let old = &sheet.totals[index];
            sheet.are_totals_guessed &=
                (&total.name, total.direction) == (&old.name, old.direction);
            sheet.totals[index] = total;
        },
    )
}

fn one(view: &TableView, index: usize, free: &[usize]) -> Html {
    let (analysis, total) = (view.analysis, bind(view, index));
    let context = settings::of(&total.value.name);
    let mut parts = Vec::from_iter(total.value.parts.iter().map(|part| {
        let cue = part.cue;
        let times = view.actions.bind(Some(part.times), move |sheet, times| {
            sheet.set_times(cue, times)
        });
        times.number(NumberField::signed(&words::times(analysis.cue_name(cue))))
    }));
    if !free.is_empty() {
        let (free, names) = (
            free.to_vec(),
            [
                vec![words::pick_a_cue().to_owned()],
                analysis.cue_names(free),
            ]
            .concat(),
        );
        let join = view.actions.bind(0, move |sheet, place: usize| {
            place
                .checked_sub(1)
                .into_iter()
                .for_each(|place| sheet.add_part(index, free[place]));
        });
        parts.push(select(words::add_part(), &names, 0, join.setter()));
    }

    let remove = view.actions.edit(move |sheet| sheet.remove_total(index));
    let remove = labelled_button(
        "",
        words::remove(),
        &settings::about(words::remove(), &total.value.name),
        Some(remove),
    );
    let name = part!(total, name).text_about(settings::name(), &context);
    let rows = vec![
        group("div", "fields at-foot", vec![name, remove]),
        group("div", "fields", parts),
        tag("p", "muted", words::parts_help()),
        group(
            "div",
            "fields",
            both_ends(view, index, &words::in_total(&total.value.name)),
        ),
    ];
    group("div", "stack total", rows)
}

/// Its direction, its weight, and the amount that this is the worth of.
pub fn weighing(view: &TableView, index: usize) -> [Html; 3] {
    let (analysis, total) = (view.analysis, bind(view, index));
    let (checked, context) = (
        &analysis.table.totals()[index],
        settings::of(&total.value.name),
    );
    let (at_means, is_open) = (analysis.table.clone(), analysis.sheet.has_open_weights);
    let weight = view.actions.bind(
        total
            .value
            .weight
            .filter(|&weight| !is_open || weight == 0.0),
        move |sheet, weight| {
            sheet.close_weights_for(weight, &at_means);
            sheet.totals[index].weight = weight;
        },
    );
    let direction = total.part(
        Some(checked.direction),
        |total, direction: Option<Direction>| total.direction = direction,
    );
    let [weight_in_use, per_in_use] =
        [checked.weight, checked.per].map(|amount| analysis.numbers().rounded(amount));
    let per_label = settings::per(total.value.unit.as_deref());
    let [direction, weight, per] = [
        super::direction_choice(&direction, None, settings::better(), &context),
        weight.number(
            NumberField::amount(settings::weight())
                .about(&context)
                .or(weight_in_use),
        ),
        part!(total, per).number(
            NumberField::amount(&per_label)
                .about(&context)
                .or(per_in_use),
        ),
    ];
    match analysis.sheet.is_for_group {
        true => [direction, Html::default(), Html::default()],
        false => [direction, weight, per],
    }
}

pub fn must(view: &TableView, index: usize) -> Vec<Html> {
    let (total, direction) = (
        &view.analysis.sheet.totals[index],
        view.analysis.table.totals()[index].direction,
    );
    intervals::ends_in_use(
        both_ends(view, index, &settings::of(&total.name)),
        total.must,
        direction,
    )
}

/// They take what a cell of its plainest part would, such as “60k”, if that is in the total's own unit.
fn both_ends(view: &TableView, index: usize, context: &str) -> Vec<Html> {
    let (total, cue) = (
        bind(view, index),
        view.analysis.table.totals()[index].plainest_part(),
    );
    let ends = intervals::whole(&part!(total, must));
    let field = |(end, name): (Binding<Option<f64>>, &str)| match view.analysis.sheet.part_of(cue) {
        Some((_, 1.0)) => {
            intervals::value_field(view.analysis, cue, &end, [name, context, settings::any()])
        }
        _ => end.number(NumberField::signed(name).about(context).or(settings::any())),
    };
    ([part!(ends, min), part!(ends, max)]
        .into_iter()
        .zip(settings::must_ends()))
    .map(field)
    .collect()
}
