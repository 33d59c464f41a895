//! The dialog that merges a colleague's version of the table.

use crate::sheet::{Conflict, Merge, Sheet};
use crate::ui::controls::{button, choice, group, panel, tag};
use crate::ui::kit::{PageContext, with_context};
use crate::ui::pages::table::action::{Action, Actions};
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::kept::kept;
use crate::ui::pages::table::view::TableView;
use crate::ui::pages::table::words::{merge as words, preferences};
use crate::ui::state::Change;
use std::rc::Rc;
use yew::prelude::*;

/// Any further conflicts go by the answer for all.
const CONFLICTS_ASKED: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Mine,
    Theirs,
}

const SIDES: [Side; 2] = [Side::Mine, Side::Theirs];

#[derive(Clone, Default)]
struct Answers {
    /// Nothing shows which version is the newer, so no side is chosen beforehand.
    for_all: Option<Side>,
    for_one: Vec<(Conflict, Side)>,
    /// The user's own, and the colleague's.
    names: [String; 2],
}

impl Answers {
    fn side(&self, conflict: Conflict) -> Option<Side> {
        let latest = self.for_one.iter().rfind(|own| own.0 == conflict);
        latest.map(|own| own.1).or(self.for_all)
    }
}

pub fn dialog(view: &TableView, theirs: &Rc<Sheet>, document: &Rc<str>) -> Html {
    let (actions, theirs, document) = (view.actions.clone(), theirs.clone(), document.clone());
    let draw = move |context: &PageContext| {
        let close = actions.send.reform(|()| Action::Show(None));
        let (document, closing) = (document.clone(), close.clone());
        let open = context.page.on_change.reform(move |_| {
            closing.emit(());
            Change::Open(document.to_string())
        });
        let (mut parts, merge) = offer(context, &actions, &theirs);
        parts.push(group(
            "div",
            "buttons",
            vec![
                button("primary", words::merge(), merge),
                button("", words::open_instead(), open),
            ],
        ));
        crate::ui::controls::dialog(words::title(), close, parts)
    };
    with_context("merge", view.props, view.analysis.numbers(), Rc::new(draw))
}

/// What the merge would do, its questions, and the press that makes it.
fn offer(
    context: &PageContext,
    actions: &Actions,
    theirs: &Sheet,
) -> (Vec<Html>, Option<Callback<MouseEvent>>) {
    let (sheet, answers) = (&actions.analysis.sheet, context.local::<Answers>());
    let compared = kept(context, sheet, ["merge", ""], || {
        let merge = Merge::new(sheet, theirs);
        let sides = [&merge.own, &merge.theirs].map(|side| Analysis::of_sheet(side.clone()));
        (merge, sides)
    });
    let (merge, [Ok(own), Ok(other)]) = &*compared else {
        return (vec![tag("p", "", words::too_large())], None);
    };
    if !merge.fits() {
        return (vec![tag("p", "", &words::too_many_people())], None);
    }
    let place = |side: Option<Side>| side.map_or(SIDES.len(), |side| side as usize);
    let question = |&conflict: &Conflict| {
        let sides = [own, other].map(|side| words::side(side, conflict));
        let choose = |side: usize| {
            context.update(move |answers: &mut Answers, _| {
                answers.for_one.push((conflict, SIDES[side]))
            })
        };
        let texts = [&*words::mine(&sides[0]), &*words::theirs(&sides[1])];
        choice(
            &words::conflict(own, conflict),
            "",
            &texts,
            place(answers.side(conflict)),
            &choose,
        )
    };
    let mut questions = Vec::from_iter(merge.conflicts.iter().take(CONFLICTS_ASKED).map(question));
    if questions.len() > 1 {
        let choose = |side: usize| {
            context.update(move |answers: &mut Answers, _| {
                (answers.for_all, answers.for_one) = (Some(SIDES[side]), Vec::new())
            })
        };
        let chosen = place(answers.for_all);
        questions.insert(
            0,
            choice(words::all(), "", &words::sides(), chosen, &choose),
        );
    }
    if !questions.is_empty() {
        questions.insert(
            0,
            tag(
                "h3",
                "",
                &words::conflicts(merge.conflicts.len(), CONFLICTS_ASKED),
            ),
        );
        questions.push(tag("p", "muted", words::conflict_help()));
    }
    let is_unnamed = [
        !merge.people.is_empty() && sheet.others.is_empty(),
        merge.people.iter().any(|person| person.name.is_empty()),
    ];
    let name = |side: usize| {
        let name = context.bind_local(
            answers.names[side].clone(),
            move |answers: &mut Answers, name| answers.names[side] = name,
        );
        name.optional_text(words::name_fields()[side])
    };
    let names = panel(
        "fields",
        (0..2).filter(|&side| is_unnamed[side]).map(name).collect(),
    );
    let summary = words::summary(own, merge)
        .into_iter()
        .map(|sentence| tag("p", "", &sentence));
    let parts = vec![
        panel("stack", summary.collect()),
        panel("stack", questions),
        names,
    ];
    let is_answered = (merge.conflicts.iter()).all(|&conflict| answers.side(conflict).is_some());
    // A name that is still being typed is kept as its field is left, which is after this drawing.
    let (latest, compared) = (context.reader::<Answers>(), compared.clone());
    let merge = actions.edit(move |sheet| {
        let (answers, merge) = (latest(), &compared.0);
        let mut taken = Vec::from_iter(
            merge
                .people
                .iter()
                .chain(&merge.own.others)
                .map(|person| person.name.clone()),
        );
        let [own, theirs] = answers.names.clone().map(|typed| {
            let numbered =
                || preferences::numbered_person(&Vec::from_iter(taken.iter().map(String::as_str)));
            let name = Some(typed)
                .filter(|typed| !typed.is_empty())
                .unwrap_or_else(numbered);
            taken.push(name.clone());
            name
        });
        let mut theirs_win = merge.conflicts.clone();
        theirs_win.retain(|&conflict| answers.side(conflict) == Some(Side::Theirs));
        *sheet = merge.finish(
            &theirs_win,
            &|value| words::not_taken(value),
            [&own, &theirs],
        );
    });
    (parts, is_answered.then_some(merge))
}
