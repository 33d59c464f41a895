//! The grid: one tab stop, with the events of all its cells handled here.

use super::cell::{self, Cursor, Picture};
use super::columns::{Band, Column, bands};
use super::results::Results;
use super::shading::Shading;
use super::{EDITING, TableView};
use crate::document::Section;
use crate::model::table::forecasts;
use crate::sheet::{Selection, Spot};
use crate::ui::controls::{button, group, line};
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::input::{self, Held};
use crate::ui::pages::table::parts::Panel;
use crate::ui::pages::table::words::grid as words;
use crate::ui::state::WidgetPart;
use crate::web::dom;
use std::ops::Range;
use std::rc::Rc;
use yew::prelude::*;

/// About this many cells are drawn at once. Further options go on further pages.
const CELLS_DRAWN: usize = 1500;

pub fn view(view: &TableView) -> Html {
    let (screen, analysis, is_turned) = (view.screen, view.analysis, view.state.is_turned());
    let cursor = screen.selection.cursor;
    let per_page = (CELLS_DRAWN / analysis.cue_count() / 10 * 10).clamp(10, 50);
    let first = cursor.row.saturating_sub(1) / per_page * per_page;
    let options = first..(first + per_page).min(analysis.option_count());
    // Until every direction is given, no mark may point to an option.
    let is_decided = analysis.open_direction.is_none();
    let with_chances = view.shows_chances();
    let mut bands = bands(
        &analysis.sheet,
        &screen.folded,
        cursor.column.checked_sub(1),
    );
    let results = [
        view.shows_scores().then_some(Column::Worth),
        with_chances.then_some(Column::Chance),
    ];
    let unnamed = |columns| Band {
        name: None,
        is_folded: false,
        columns,
    };
    bands.insert(0, unnamed(vec![Column::Names]));
    bands.extend(
        results
            .into_iter()
            .flatten()
            .filter(|_| !is_turned)
            .map(|result| unnamed(vec![result])),
    );
    let picture = Picture {
        analysis: analysis.clone(),
        options: options.clone(),
        forecasts: Rc::new(
            options
                .clone()
                .filter(|_| analysis.table.correlation().is_some())
                .map(|option| forecasts(&analysis.table, option))
                .collect(),
        ),
        transposed: is_turned,
        bands: bands.into(),
        results: with_chances.then(|| Rc::new(Results::on_screen(view))),
        shading: (with_chances && is_decided).then(|| Rc::new(Shading::new(analysis))),
        with_worths: view.shows_scores(),
        with_parts: view.shows_scores() && screen.is_open(Panel::Parts) && is_decided,
        with_advice: view.shows(Section::Advice) && view.draws(WidgetPart::Advice) && is_decided,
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

    let (head, lines) = lines(view, &picture);
    let send = &view.actions.send;
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        // The editor handles its own keys.
        spot_of(&dom::source(&event))?;
        if event.key() == "Dead" || event.key() == "Process" {
            return Some(Action::Open(cursor, Some(String::new())));
        }
        input::in_grid(&event.key(), held(&event), cursor, is_turned)
            .inspect(|_| event.prevent_default())
    });
    let onpointerdown = send.filter_reform(|event: PointerEvent| {
        Some(Action::Press(mouse_spot(&event)?, event.shift_key()))
    });
    let onfocusin = (!screen.has_cursor).then(|| send.reform(|_| Action::ShowCursor));
    let onpointerover = send.filter_reform(move |event: PointerEvent| {
        Some(Action::Press(
            mouse_spot(&event).filter(|&spot| spot != cursor)?,
            true,
        ))
    });
    let onclick = send.filter_reform(|event: MouseEvent| Some(Action::Click(spot_under(&event)?)));
    let table = html! {
        <table
            class={classes!("grid", picture.is_wide().then_some("wide"), is_turned.then_some("turned"), screen.has_cursor.then_some("in-use"))} {onfocusin}
            role="grid"
            aria-label={words::table()}
            aria-describedby="grid-keys"
            aria-multiselectable="true"
            onkeydown={ignoring_result(onkeydown)}
            onpointerdown={ignoring_result(onpointerdown)}
            onpointerover={ignoring_result(onpointerover)}
            onclick={ignoring_result(onclick)}
        >
            { group("thead", "", head) }
            { group("tbody", "", lines) }
        </table>
    };
    let keys = html! { <p id="grid-keys" hidden=true>{ words::keys() }</p> };
    group(
        "div",
        "",
        vec![
            group("div", "grid-frame", vec![table]),
            keys,
            pager(view, &options, per_page),
        ],
    )
}

/// Those of the head, and those of the body.
fn lines(view: &TableView, picture: &Picture) -> (Vec<Html>, Vec<Html>) {
    let selection = view.screen.selection;
    let drawn = selection.turned(picture.transposed);
    let line = |row: Row, index: Option<usize>| {
        let selection = index
            .filter(|index| drawn.rows().contains(index))
            .map(|_| selection);
        let input = (index == Some(drawn.cursor.row) && !view.narrow)
            .then(|| (EDITING.get()?.input)(view))
            .flatten();
        html! { <Line picture={picture.clone()} {row} {selection} {input} /> }
    };
    let heading = |band: &Band, colspan: usize| match &band.name {
        Some(name) => html! {
            <th class="band" colspan={colspan.to_string()}>
                <button type="button" tabindex="-1" aria-expanded={(!band.is_folded).to_string()}
                    onclick={view.actions.on(Action::Fold(name.clone()))}>{ name.clone() }</button>
            </th>
        },
        None => {
            let class = match band.columns[0] {
                Column::Worth => "band result worth",
                Column::Chance => "band result odds",
                _ => "band",
            };
            html! { <td {class} colspan={colspan.to_string()} /> }
        }
    };
    if !picture.transposed {
        let has_bands = picture.bands.iter().any(|band| band.name.is_some());
        let bands = has_bands.then(|| {
            group(
                "tr",
                "",
                picture
                    .bands
                    .iter()
                    .map(|band| heading(band, band.columns.len()))
                    .collect(),
            )
        });
        let options = (picture.options.clone())
            .map(|option| line(Row::Option(Some(option)), Some(option + 1)));
        return (
            vec![bands.unwrap_or_default(), line(Row::Option(None), Some(0))],
            options.collect(),
        );
    }
    let (mut body, mut is_under_band) = (Vec::new(), false);
    for band in picture.bands.iter() {
        // An empty heading ends the band above it.
        if std::mem::replace(&mut is_under_band, band.name.is_some()) || is_under_band {
            body.push(group(
                "tr",
                "",
                vec![heading(band, picture.options.len() + 1)],
            ));
        }
        let index = |column| cell::spot(None, column).map(|spot| spot.column);
        body.extend(
            band.columns
                .iter()
                .map(|column| line(Row::Column(column.clone()), index(column))),
        );
    }
    (vec![body.remove(0)], body)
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
        turn(
            words::earlier_options(),
            options.start.checked_sub(per_page),
        ),
        turn(
            words::later_options(),
            Some(options.end).filter(|&end| end < all),
        ),
    ];
    line(
        "line card-foot",
        &words::page(options.start + 1, options.end, all),
        buttons,
    )
}

#[derive(Clone, PartialEq)]
enum Row {
    /// With none, it is the row of headings.
    Option(Option<usize>),
    /// In a grid that is turned.
    Column(Column),
}

/// One row as drawn. It is a component so that typing redraws only the row that is typed in.
#[derive(PartialEq, Properties)]
struct LineProps {
    picture: Picture,
    row: Row,
    /// If it reaches this row.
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
            row,
            selection,
            input,
        } = context.props();
        let cell = |option: Option<usize>, column: &Column| {
            let cursor = selection
                .zip(cell::spot(option, column))
                .map(|(selection, spot)| Cursor {
                    is_here: selection.cursor == spot,
                    is_selected: selection.contains(spot),
                    input: input.clone().filter(|_| selection.cursor == spot),
                });
            cell::view(picture, option, column, cursor.unwrap_or_default())
        };
        let cells = match row {
            Row::Option(option) => (picture.bands.iter().flat_map(|band| &band.columns))
                .map(|column| cell(*option, column))
                .collect(),
            Row::Column(column) => ([None].into_iter().chain(picture.options.clone().map(Some)))
                .map(|option| cell(option, column))
                .collect(),
        };
        group("tr", "", cells)
    }
}
