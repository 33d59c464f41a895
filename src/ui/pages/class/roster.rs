//! The list of hand-ins, from which one can be removed.

use super::words;
use crate::ui::classroom::collector::Collector;
use crate::ui::classroom::words::named;
use crate::ui::controls::{data_table, labelled_button, tag};
use crate::ui::kit::PageView;
use crate::ui::language;
use crate::ui::state::{Class, Student};
use yew::Html;

const MOST_SHOWN: usize = 200;

#[derive(Clone, Default)]
struct Search(String);

/// `places` has each student's place among all the collector's hand-ins.
pub fn view(view: &PageView<Collector>, class: &Class, places: &[usize]) -> Vec<Html> {
    let wanted = view.local::<Search>().0.clone();
    let is_wanted = |(student, _): &(&Student, &usize)| {
        format!("{} {}", student.name, student.sender)
            .to_lowercase()
            .contains(&wanted.to_lowercase())
    };
    let found: Vec<(&Student, &usize)> = class
        .students
        .iter()
        .zip(places)
        .filter(is_wanted)
        .collect();
    let row = |&(student, &place): &(&Student, &usize)| {
        let code = view.state.hand_ins[place].code.clone();
        let remove = view
            .bind((), move |state, ()| {
                state.hand_ins.retain(|other| other.code != code)
            })
            .set_to(());
        let attempt = words::attempt(student.attempt.number, student.attempt.is_finished());
        vec![
            tag("bdi", "", &named(&student.name, &student.sender)),
            language::commas(&[&[attempt], &student.remarks[..]].concat()).into(),
            student
                .mark
                .map(|mark| view.numbers.share(mark, 0))
                .unwrap_or_default()
                .into(),
            labelled_button(
                "quiet",
                words::remove(),
                &words::remove_student(&student.name),
                Some(remove),
            ),
        ]
    };
    let search = view.bind_local(wanted.clone(), |search: &mut Search, text| search.0 = text);
    vec![
        if class.students.len() > MOST_SHOWN || !wanted.is_empty() {
            search.optional_text(words::search())
        } else {
            Html::default()
        },
        data_table(
            words::roster(),
            &words::roster_columns(),
            found.iter().take(MOST_SHOWN).map(row).collect(),
        ),
        if found.len() > MOST_SHOWN {
            tag("p", "muted", &words::more(found.len() - MOST_SHOWN))
        } else {
            Html::default()
        },
    ]
}
