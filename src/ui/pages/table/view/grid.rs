//! The grid: one tab stop, with the events of all its cells handled here.

use super::cell::{self, Picture, Total};
use super::{CUES_BESIDE_RESULTS, TableView, editor};
use crate::document::Section;
use crate::model::table::forecasts;
use crate::sheet::{Selection, Spot};
use crate::ui::controls::{button, group, line};
use crate::ui::kit::Focus;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::input::{self, Held};
use crate::ui::pages::table::parts::Panel;
use crate::ui::pages::table::words::grid as words;
use crate::web::dom;
use std::ops::Range;
use yew::prelude::*;

/// About this many cells are drawn at once. Further options go on further pages.
const CELLS_DRAWN: usize = 1500;

/// With more options than this, each one's chance stands in the grid too.
pub const FEW_OPTIONS: usize = 8;

pub fn view(view: &TableView) -> Html {
    let (screen, analysis, narrow) = (view.screen, view.analysis, view.narrow);
    let cursor = screen.selection.cursor;
    let per_page = (CELLS_DRAWN / analysis.cue_count() / 10 * 10).clamp(10, 50);
    let first = cursor.row.saturating_sub(1) / per_page * per_page;
    let options = first..(first + per_page).min(analysis.option_count());
    // Until every direction is given, no mark may point to an option.
    let is_decided = analysis.open_direction.is_none();
    let picture = Picture {
        analysis: analysis.clone(),
        options: options.clone(),
        forecasts: std::rc::Rc::new(
            options
                .clone()
                .filter(|_| analysis.table.correlation().is_some())
                .map(|option| forecasts(&analysis.table, option))
                .collect(),
        ),
        transposed: narrow,
        totals: (0..view.analysis.sheet.totals.len())
            .map(Total::Sum)
            .chain(
                [
                    view.shows_scores().then_some(Total::Score),
                    (view.shows(Section::Chances)
                        && (narrow
                            || analysis.option_count() > FEW_OPTIONS
                            || analysis.cue_count() > CUES_BESIDE_RESULTS))
                        .then_some(Total::Chance),
                ]
                .into_iter()
                .flatten(),
            )
            .collect(),
        with_parts: view.shows_scores() && screen.is_open(Panel::Parts) && is_decided,
        with_advice: view.shows(Section::Advice) && is_decided,
        asks_for_gap: super::gap::open(view).is_some(),
        is_draft: view.props.lesson.draft,
        with_rules: screen.is_open(Panel::WhyThis) && screen.is_open(Panel::Gains),
        why: screen
            .why
            .filter(|_| view.shows(Section::Strategies) && is_decided),
        worth: screen
            .worth
            .map(|measure| (measure, cell::highest_worth(analysis, measure))),
    };

    let drawn = screen.selection.turned(narrow);
    let mut lines: Vec<Html> = picture
        .places(narrow)
        .into_iter()
        .map(|index| {
            let selection = drawn.rows().contains(&index).then_some(drawn);
            let input = (index == drawn.cursor.row && !narrow)
                .then(|| editor::input(view))
                .flatten();
            html! { <Line picture={picture.clone()} {index} {selection} {input} /> }
        })
        .collect();
    let head = lines.remove(0);

    let send = &view.actions.send;
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        // The editor handles its own keys.
        spot_of(&dom::source(&event))?;
        if event.key() == "Dead" || event.key() == "Process" {
            return Some(Action::Open(cursor, Some(String::new())));
        }
        input::in_grid(&event.key(), held(&event), cursor, narrow)
            .inspect(|_| event.prevent_default())
    });
    let host = view.host.clone();
    let onpointerdown = send.filter_reform(move |event: PointerEvent| {
        let spot = mouse_spot(&event)?;
        // A half-typed setting is kept when its field is left, which must be before the field goes.
        if dom::focus_is_in(&host, ".cue-panel") {
            Focus::Cursor.take(&host);
        }
        Some(Action::Press(spot, event.shift_key()))
    });
    let onpointerover = send.filter_reform(move |event: PointerEvent| {
        Some(Action::Press(
            mouse_spot(&event).filter(|&spot| spot != cursor)?,
            true,
        ))
    });
    let onclick = send.filter_reform(|event: MouseEvent| Some(Action::Click(spot_under(&event)?)));
    let table = html! {
        <table
            class={if picture.is_wide() { "grid wide" } else { "grid" }}
            role="grid"
            aria-label={words::TABLE}
            aria-describedby="grid-keys"
            aria-multiselectable="true"
            onkeydown={ignoring_result(onkeydown)}
            onpointerdown={ignoring_result(onpointerdown)}
            onpointerover={ignoring_result(onpointerover)}
            onclick={ignoring_result(onclick)}
        >
            { group("thead", "", vec![head]) }
            { group("tbody", "", lines) }
        </table>
    };
    let keys = html! { <p id="grid-keys" hidden=true>{ words::KEYS }</p> };
    group(
        "div",
        "stack",
        vec![
            group("div", "grid-frame", vec![table]),
            keys,
            pager(view, &options, per_page),
        ],
    )
}

pub fn ignoring_result<E: 'static>(callback: Callback<E, Option<()>>) -> Callback<E> {
    Callback::from(move |event| callback.emit(event).unwrap_or_default())
}

pub fn held(event: &KeyboardEvent) -> Held {
    Held {
        shift: event.shift_key(),
        alt: event.alt_key(),
        command: event.ctrl_key() || event.meta_key(),
    }
}

fn spot_of(element: &web_sys::Element) -> Option<Spot> {
    let text = element.get_attribute("data-spot")?;
    let (row, column) = text.split_once(' ')?;
    Some(Spot {
        row: row.parse().ok()?,
        column: column.parse().ok()?,
    })
}

fn spot_under(event: &Event) -> Option<Spot> {
    spot_of(&dom::closest(&dom::source(event), "input, [data-spot]")?)
}

/// A finger that goes down may be about to scroll, so only a mouse's main button selects.
fn mouse_spot(event: &PointerEvent) -> Option<Spot> {
    spot_under(event).filter(|_| event.pointer_type() == "mouse" && event.buttons() == 1)
}

fn pager(view: &TableView, options: &Range<usize>, per_page: usize) -> Html {
    let (all, column) = (
        view.analysis.option_count(),
        view.screen.selection.cursor.column,
    );
    if options.len() == all {
        return Html::default();
    }
    let turn = |text: &str, option: Option<usize>| {
        button(
            "repeats",
            text,
            option.map(|option| {
                view.actions.on(Action::Select(Spot {
                    row: option + 1,
                    column,
                }))
            }),
        )
    };
    let buttons = vec![
        turn(words::EARLIER_OPTIONS, options.start.checked_sub(per_page)),
        turn(
            words::LATER_OPTIONS,
            Some(options.end).filter(|&end| end < all),
        ),
    ];
    line(
        "line",
        &words::page(options.start + 1, options.end, all),
        buttons,
    )
}

/// One row as drawn. It is a component so that typing redraws only the row that is typed in.
#[derive(PartialEq, Properties)]
struct LineProps {
    picture: Picture,
    index: usize,
    /// As drawn, if it reaches this row.
    selection: Option<Selection>,
    input: Option<Html>,
}

struct Line;

impl Component for Line {
    type Message = ();
    type Properties = LineProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let LineProps {
            picture,
            index,
            selection,
            input,
        } = context.props();
        let cells = picture
            .places(!picture.transposed)
            .into_iter()
            .map(|column| {
                let drawn = Spot {
                    row: *index,
                    column,
                };
                let is_cursor = selection.is_some_and(|selection| selection.cursor == drawn);
                let is_selected = selection.is_some_and(|selection| selection.contains(drawn));
                let input = input.clone().filter(|_| is_cursor);
                cell::view(picture, drawn, is_cursor, is_selected, input)
            });
        group("tr", "", cells.collect())
    }
}
