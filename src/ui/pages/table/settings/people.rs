//! Several people's weights, the choice that they make together, and who would choose otherwise.

use crate::document::{Lock, Section};
use crate::sheet::{MAX_PEOPLE, Sheet};
use crate::ui::controls::{button, choice, group, tag};
use crate::ui::kit::{PageContext, with_context};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::everyone::everyone;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::preferences as words;
use std::rc::Rc;
use yew::prelude::*;

/// Under the grid: whose weights are in use, and for the group its dissent.
pub fn line(view: &TableView) -> Html {
    let sheet = &view.analysis.sheet;
    let people = sheet.people();
    let names = Vec::from_iter(
        [words::everyone()]
            .into_iter()
            .chain(people.iter().map(|person| person.0)),
    );
    let present = people
        .iter()
        .position(|person| person.1.is_none())
        .map_or(0, |place| place + 1);
    let choose = |index: usize| match index.checked_sub(1).map(|place| people[place].1) {
        None => view.actions.edit(Sheet::switch_to_group),
        Some(other) => (view.actions)
            .edit(move |sheet| other.into_iter().for_each(|other| sheet.switch_to(other))),
    };
    let switch = view.lockable(
        Lock::Assumptions,
        vec![choice(words::in_use(), "", &names, present, &choose)],
    );
    let dissent = sheet.is_for_group.then(|| {
        compared(view, "dissent", |context, together, people| {
            context.finding(&words::dissent(together, people))
        })
    });
    group("div", "people", vec![switch, dissent.unwrap_or_default()])
}

/// Adding, naming and removing people, and each one's chances.
pub fn view(view: &TableView) -> Html {
    let sheet = &view.analysis.sheet;
    let add = view.actions.edit(|sheet| {
        if sheet.person.is_empty() && !sheet.is_for_group {
            sheet.person = unused_name(sheet);
        }
        sheet.add_person(&unused_name(sheet));
    });
    let add = button(
        "",
        words::add_person(),
        (sheet.people().len() < MAX_PEOPLE).then_some(add),
    );
    if sheet.others.is_empty() {
        return group(
            "div",
            "stack",
            vec![
                group("div", "buttons", vec![add]),
                tag("p", "muted", words::people_help()),
            ],
        );
    }
    let taken = Vec::from_iter(sheet.others.iter().map(|person| person.name.clone()));
    let name = view
        .actions
        .bind(sheet.person.clone(), |sheet, name| sheet.person = name);
    let name = name.checked_part(sheet.person.clone(), move |name, typed| {
        *name = typed;
        (!taken.contains(name))
            .then_some(())
            .ok_or_else(|| words::name_is_taken().to_owned())
    });
    let remove = view.actions.edit(Sheet::remove_person);
    let fields = match sheet.is_for_group {
        true => vec![add],
        false => vec![
            name.text(words::person_name()),
            add,
            button("", words::remove_person(), remove),
        ],
    };
    let chances = compared(view, "people", |context, _, people| {
        let (columns, rows) = words::chances_by_person(people);
        context.table(
            words::by_person(),
            &Vec::from_iter(columns.iter().map(String::as_str)),
            rows,
        )
    });
    group(
        "div",
        "stack",
        vec![group("div", "fields at-foot", fields), chances],
    )
}

/// Draws from the page's own advice and from each person's, once those are here.
fn compared(
    view: &TableView,
    name: &'static str,
    draw: fn(&PageContext, &Analysis, &[Analysis]) -> Html,
) -> Html {
    let analysis = view.analysis.clone();
    if !view.shows(Section::Chances) || analysis.open_direction.is_some() {
        return Html::default();
    }
    let draw = move |context: &PageContext| match everyone(context, &analysis.sheet) {
        Ok(people) => draw(context, analysis.latest_whole(), &people),
        Err(waiting) => waiting,
    };
    with_context(name, view.props, view.analysis.numbers(), Rc::new(draw))
}

fn unused_name(sheet: &Sheet) -> String {
    words::numbered_person(&Vec::from_iter(
        sheet.people().iter().map(|person| person.0),
    ))
}
