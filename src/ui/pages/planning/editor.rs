//! Changing the readings, the cues, the stored situations and the actions.

use super::{
    CourseOfAction, MOST_ACTIONS, MOST_CUES, MOST_READINGS, MOST_SITUATIONS, Planning,
    StoredSituation, TrackedCue, World, words,
};
use crate::ui::controls::{button, group, labelled_button, panel};
use crate::ui::kit::{Binding, PageView, Span, bind, part};
use yew::Html;

const ANY: Span = Span(-1e15, 1e15, 1.0);
const SHARE: Span = Span(0.0, 1.0, 0.01);

pub fn readings(view: &PageView<Planning>) -> Vec<Html> {
    let field = |(cue, own): (usize, &TrackedCue)| {
        let readings = view.bind(own.readings.clone(), move |state, readings| {
            (state.world.cues[cue].readings, state.step) = (readings, None)
        });
        readings.with_gaps(&words::readings_of(&own.name), MOST_READINGS)
    };
    vec![panel(
        "stack",
        view.state
            .world
            .cues
            .iter()
            .enumerate()
            .map(field)
            .collect(),
    )]
}

/// A name with a button that removes its entry from a list, and then the entry's other fields.
fn entry(
    name: &Binding<String>,
    label: &str,
    remove: Option<crate::ui::controls::Click>,
    fields: Vec<Html>,
) -> Html {
    let remove = labelled_button("quiet", "×", &words::remove(&name.value), remove);
    group(
        "div",
        "stack",
        vec![
            group("div", "entry-row", vec![name.text(label), remove]),
            panel("fields inset", fields),
        ],
    )
}

fn outcomes(outcomes: &Binding<[f64; 2]>, name: &str) -> [Html; 2] {
    [
        part!(outcomes, [0]).field(words::local_outcome(), name, SHARE),
        part!(outcomes, [1]).field(words::global_outcome(), name, SHARE),
    ]
}

pub fn situations(view: &PageView<Planning>) -> Vec<Html> {
    let (list, cues) = (bind!(view, world.situations), &view.state.world.cues);
    let one = |(index, stored): (usize, Binding<StoredSituation>)| {
        let (means, spreads, context) = (
            part!(stored, means),
            part!(stored, spreads),
            &stored.value.name,
        );
        let values = means
            .entries()
            .zip(spreads.entries())
            .map(|((cue, mean), (_, spread))| {
                let pair = vec![
                    mean.field(&cues[cue].name, context, ANY),
                    spread.field(
                        words::spread(),
                        &crate::ui::words::cell(&cues[cue].name, context),
                        Span(1e-9, 1e15, 1.0),
                    ),
                ];
                group("div", "field-pair", pair)
            });
        let fields = [part!(stored, action).text(&words::action_in(index + 1))]
            .into_iter()
            .chain(values)
            .chain(outcomes(&part!(stored, outcomes), &stored.value.name));
        entry(
            &part!(stored, name),
            &words::situation(index + 1),
            list.without(index),
            fields.collect(),
        )
    };
    let new = StoredSituation {
        name: words::situation(list.value.len() + 1),
        action: words::new_action().to_owned(),
        ..list.value[0].clone()
    };
    vec![
        panel("panel", list.entries().map(one).collect()),
        group(
            "div",
            "buttons",
            vec![button(
                "",
                words::add_situation(),
                list.with(new, MOST_SITUATIONS),
            )],
        ),
    ]
}

pub fn cues(view: &PageView<Planning>) -> Vec<Html> {
    let (world, list) = (bind!(view, world), bind!(view, world.cues));
    let changed = |change: &dyn Fn(&mut World)| {
        let mut changed = world.value.clone();
        change(&mut changed);
        world.set_to(changed)
    };
    let one = |(index, cue): (usize, Binding<TrackedCue>)| {
        let remove = (list.value.len() > 1).then(|| {
            changed(&|world| {
                world.cues.remove(index);
                for stored in &mut world.situations {
                    stored.means.remove(index);
                    stored.spreads.remove(index);
                }
            })
        });
        entry(
            &part!(cue, name),
            &words::cue(index + 1),
            remove,
            Vec::new(),
        )
    };
    let add = changed(&|world| {
        world.cues.push(TrackedCue {
            name: words::cue(world.cues.len() + 1),
            readings: Vec::new(),
        });
        for stored in &mut world.situations {
            stored.means.push(0.5);
            stored.spreads.push(0.15);
        }
    });
    vec![
        panel("stack", list.entries().map(one).collect()),
        group(
            "div",
            "buttons",
            vec![button(
                "",
                words::add_cue(),
                (list.value.len() < MOST_CUES).then_some(add),
            )],
        ),
    ]
}

pub fn courses(view: &PageView<Planning>) -> Vec<Html> {
    let list = bind!(view, courses);
    let one = |(index, course): (usize, Binding<CourseOfAction>)| {
        let fields = outcomes(&part!(course, outcomes), &course.value.name)
            .into_iter()
            .chain([part!(course, is_risky).checkbox(&words::is_risky(&course.value.name))]);
        entry(
            &part!(course, name),
            &words::action(index + 1),
            list.without(index),
            fields.collect(),
        )
    };
    let new = CourseOfAction {
        name: words::action(list.value.len() + 1),
        outcomes: [0.5; 2],
        is_risky: false,
    };
    vec![
        panel("panel", list.entries().map(one).collect()),
        group(
            "div",
            "buttons",
            vec![button(
                "",
                words::add_action(),
                list.with(new, MOST_ACTIONS),
            )],
        ),
    ]
}
