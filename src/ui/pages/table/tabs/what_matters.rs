//! "What matters": a line for each cue or total, with its direction, weight and limit. Under them are the answers, the
//! people and the totals.

use super::folded;
use crate::document::Lock;
use crate::model::advice::Likely;
use crate::model::numeric::highest;
use crate::sheet::{Answer, CueSetting};
use crate::ui::controls::{
    button, checkbox, group, labelled_button, line, panel, percent_of_width, tag,
};
use crate::ui::kit::NumberField;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::{Overlay, Panel};
use crate::ui::pages::table::settings::{cue, intervals, people, totals};
use crate::ui::pages::table::view::{TableView, banner};
use crate::ui::pages::table::words::{self as page_words, preferences as words, settings};
use yew::prelude::*;

pub fn view(view: &TableView) -> Vec<Html> {
    let analysis = view.analysis;
    let shares = (analysis.latest_whole().intervals.as_ref()).map(|found| &found.weights);
    let longest = highest(&Vec::from_iter(
        shares.into_iter().flatten().map(|share| share.high),
    ));
    let holders = (0..analysis.cue_count()).filter(|&cue| analysis.table.holder(cue) == cue);
    let rows = holders.map(|cue| row(view, cue, shares.map(|shares| (shares[cue], longest))));
    let head = settings::columns().map(|column| tag("span", "", column));
    let editor = html! {
        <ul class="matters">
            <li class="head" aria-hidden="true">{ Html::from_iter(head) }</li>
            { for rows }
        </ul>
    };
    let may_set = !view.locks(Lock::Assumptions);
    let sections = vec![
        panel("stack", weighing(view)),
        if may_set {
            people::view(view)
        } else {
            Html::default()
        },
    ];
    vec![
        view.lockable(
            Lock::Assumptions,
            vec![totals::horizon_and_rates(view).unwrap_or_default(), editor],
        ),
        group("div", "halves", sections),
        folded(view, settings::totals_and_noise(), Panel::Totals, || {
            vec![view.lockable(Lock::Assumptions, vec![totals::view(view), noise(view)])]
        }),
    ]
}

/// `share` is that of the summed weights, with the highest that any cue may have.
fn row(view: &TableView, index: usize, share: Option<(Likely, f64)>) -> Html {
    let analysis = view.analysis;
    let (name, total) = (analysis.weight_name(index), analysis.sheet.part_of(index));
    let (context, open) = (
        settings::of(name),
        view.actions.on(Action::Show(Some(Overlay::Cue(index)))),
    );
    let (title, [direction, weight, per], limit, enough, usual) = match total {
        Some((total, _)) => (
            tag("strong", "", name),
            totals::weighing(view, total),
            totals::must(view, total),
            Html::default(),
            page_words::totals::formula(analysis, total),
        ),
        None => (
            labelled_button("link", name, &settings::cue_settings(name), Some(open)),
            [CueSetting::Direction, CueSetting::Weight, CueSetting::Per]
                .map(|setting| cue::control(view, index, setting, &context)),
            intervals::limit(view, index, &context),
            intervals::enough(view, index, &context).unwrap_or_default(),
            settings::prior(analysis, index),
        ),
    };
    let bar = share.map(|(share, longest)| {
        let [low, mean, high] =
            [share.low, share.mean, share.high].map(|share| percent_of_width(share / longest));
        html! {
            <svg class="weight-bar" role="img" aria-label={words::share(analysis, share)}>
                <rect width={mean} height="100%" rx="3" />
                if share.high - share.low > 1e-9 { <line x1={low} x2={high} y1="50%" y2="50%" /> }
            </svg>
        }
    });
    let trade = total.map_or(index, |(total, _)| {
        analysis.table.totals()[total].plainest_part()
    });
    let trade = words::trade_in_short(analysis, trade).unwrap_or_default();
    let cells = [
        ("name", vec![title]),
        ("", vec![direction]),
        (
            "counts",
            vec![bar.unwrap_or_default(), tag("span", "facts", &trade)],
        ),
        ("", vec![weight]),
        ("wide-only", vec![per]),
        ("limit", limit),
        ("wide-only", vec![enough]),
        ("wide-only facts", vec![usual.into()]),
    ];
    group(
        "li",
        "",
        cells
            .map(|(class, content)| group("div", class, content))
            .into(),
    )
}

/// Where the weights come from, and the answers so far.
fn weighing(view: &TableView) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    if sheet.is_for_group {
        return vec![tag("p", "", words::group_help())];
    }
    let (at_means, has_typed) = (
        analysis.table.clone(),
        sheet.weights().flatten().any(|weight| weight > 0.0),
    );
    let is_open = view
        .actions
        .bind(sheet.has_open_weights, move |sheet, is_open| {
            if !is_open && !has_typed {
                sheet.close_weights(&at_means);
            }
            sheet.has_open_weights = is_open;
        });
    let is_ranked = sheet.preferences.ranked == Some(true);
    let rank = (sheet.has_open_weights && (is_ranked || has_typed)).then(|| {
        let flip = view
            .actions
            .edit(move |sheet| sheet.preferences.ranked = (!is_ranked).then_some(true));
        checkbox(words::keep_ranking(), is_ranked, flip)
    });
    let answer = |answer: Answer| {
        let text = words::answer(analysis, &answer);
        let withdraw = view.actions.edit(move |sheet| sheet.withdraw(&answer));
        let label = settings::about(words::withdraw(), &text);
        line(
            "line answer-given",
            &text,
            vec![labelled_button(
                "quiet",
                words::withdraw(),
                &label,
                Some(withdraw),
            )],
        )
    };
    let source = vec![
        is_open.choice(words::source(), &words::SOURCES),
        rank.unwrap_or_default(),
    ];
    [view.lockable(Lock::Assumptions, source)]
        .into_iter()
        .chain(sheet.answers().into_iter().map(answer))
        .collect()
}

fn noise(view: &TableView) -> Html {
    let analysis = view.analysis;
    let weights = analysis.table.held_weights();
    let by_default = analysis
        .numbers()
        .rounded(crate::model::numeric::dot(&weights, &weights).sqrt());
    let noise = view
        .actions
        .bind(analysis.sheet.noise, |sheet, noise| sheet.noise = noise);
    let fields = vec![
        noise.number(NumberField::amount(settings::noise()).or(by_default)),
        banner::noise_switch(view),
    ];
    let related = analysis.table.correlation().map(|_| {
        let forget = view.actions.edit(|sheet| sheet.correlation = None);
        line(
            "hint",
            settings::related(),
            vec![button("", settings::forget_relations(), forget)],
        )
    });
    group(
        "div",
        "stack",
        vec![
            group("div", "fields", fields),
            tag("p", "muted", settings::noise_help()),
            related.unwrap_or_default(),
        ],
    )
}
