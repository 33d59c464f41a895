//! The one next step: a sentence, its reason, and the buttons that take it.

use super::TableView;
use super::answer_form::{AnswerForm, submit_amount};
use crate::document::{Lock, Section};
use crate::model::advice::{Next, Reply, Stop, TradeQuestion};
use crate::model::table::Direction;
use crate::sheet::{Sheet, Spot};
use crate::ui::controls::{button, checkbox, group, tag};
use crate::ui::kit::{failure_in_words, sentences};
use crate::ui::language::Emphasised;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::{Overlay, Panel, Tab};
use crate::ui::pages::table::reasons;
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::words::{
    advice as words, grid, hints, question as question_words, settings, step as step_words,
};
use crate::ui::state::WidgetPart;
use crate::ui::words as common;
use std::rc::Rc;
use yew::prelude::*;

/// A cue with more words than this has them typed.
const WORD_BUTTONS: usize = 6;
const PROGRESS_MARKS: usize = 6;

pub fn view(present: &TableView) -> Html {
    let (mut view, is_outdated) = present.latest_whole();
    if is_outdated {
        view.actions.send = Callback::noop();
    }
    let gap = super::first_card::view(present).or_else(|| super::gap::question(present));
    let is_asking = gap.is_some() || view.analysis.open_direction.is_some();
    let (class, content, spoken) = match (gap, NextStep::of(view.analysis)) {
        (Some((question, spoken)), _) => ("advice look", question, spoken),
        (None, Some(step)) => {
            let (headline, reason) = (
                step_words::headline(view.analysis, step),
                step_words::reason(view.analysis, step),
            );
            let spoken = sentences![step_words::in_full(view.analysis, step), reason];
            let class = match step {
                NextStep::Choose | NextStep::NoneQualifies => "advice",
                NextStep::Direction(_) | NextStep::Question => "advice look asks",
                NextStep::Cell(_) | NextStep::LookUp(_) => "advice look",
            };
            (class, advice(&view, step, headline, is_outdated), spoken)
        }
        (None, None) => ("advice", waiting(&view), String::new()),
    };
    let why = (!is_asking && view.screen.is_open(Panel::WhyThis))
        .then(|| view.lazy(|panels| group("div", "panel", (panels.why_this)(&view))));
    let is_busy = is_outdated
        || (NextStep::of(view.analysis).is_none() && view.state.jobs.advice_status.is_ok());
    html! {
        <div {class} role="group" aria-label={words::advice()} tabindex="-1">
            <p class="spoken" role="status">{ spoken }</p>
            <div class="advice-main" aria-busy={is_busy.then_some("true")}>{ Html::from_iter(crate::ui::controls::keyed(content)) }</div>
            { why }
        </div>
    }
}

fn advice(
    view: &TableView,
    step: NextStep,
    Emphasised {
        before,
        middle,
        after,
    }: Emphasised,
    is_outdated: bool,
) -> Vec<Html> {
    let headline = group(
        "p",
        "headline",
        vec![before.into(), tag("strong", "", &middle), after.into()],
    );
    let why = (!matches!(step, NextStep::Direction(_) | NextStep::NoneQualifies))
        .then(|| view.disclosure("link", words::why_this(), Panel::WhyThis));
    let reason = vec![
        tag(
            "span",
            "reason",
            &step_words::main_reason(view.analysis, step),
        ),
        " ".into(),
        why.unwrap_or_default(),
    ];
    let stop = view
        .analysis
        .bayesian
        .as_ref()
        .and_then(|bayesian| bayesian.stop);
    // Only where the noise is all that keeps the chance from 100%.
    let is_final = matches!(
        (step, stop),
        (NextStep::Choose, Some(Stop::Complete | Stop::Settled))
    );
    let offers_switch =
        is_final && !view.locks(Lock::Assumptions) && view.analysis.sheet.noise != Some(0.0);
    let aside = if offers_switch {
        noise_switch(view)
    } else {
        Html::default()
    };
    let is_under_way = matches!(
        step,
        NextStep::Question | NextStep::Cell(_) | NextStep::LookUp(_)
    );
    let progress =
        (view.analysis.way_to_go()).filter(|_| is_under_way && view.shows(Section::Chances));
    vec![
        group(
            "div",
            "advice-text",
            vec![headline, group("p", "because", reason), aside],
        ),
        group("div", "buttons", buttons(view, step, is_outdated)),
        progress.map(way_to_go).unwrap_or_default(),
    ]
}

fn way_to_go(share: f64) -> Html {
    let done = ((1.0 - share) * (PROGRESS_MARKS - 1) as f64).round() as usize;
    let marks =
        (0..PROGRESS_MARKS).map(|mark| tag("i", if mark < done.max(1) { "done" } else { "" }, ""));
    group(
        "p",
        "way-to-go",
        vec![
            tag("span", "", step_words::way_to_go(share)),
            group("span", "marks", marks.collect()),
        ],
    )
}

fn buttons(view: &TableView, step: NextStep, is_outdated: bool) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    match step {
        NextStep::Direction(cue) => direction_buttons(view, cue),
        NextStep::Question => (analysis.question())
            .map(|question| {
                [
                    Vec::from_iter(adding_up(view, question)),
                    replies(view, question, is_outdated),
                ]
                .concat()
            })
            .unwrap_or_default(),
        NextStep::Cell(Next { option, cue, .. }) if sheet.cell(option, cue).is_covered() => {
            vec![super::uncover::uncover_button(view, "primary", option, cue)]
        }
        NextStep::Cell(_) | NextStep::LookUp(_) if view.locks(Lock::Values) => Vec::new(),
        NextStep::Cell(next) => value_controls(view, next, is_outdated),
        NextStep::LookUp(index) => {
            let look = &sheet.looks[index];
            let overlay = Overlay::values(sheet, &look.name, look.cells.clone());
            vec![view.button(
                "primary",
                step_words::enter_values(),
                Action::Show(Some(overlay)),
            )]
        }
        NextStep::Choose => {
            let onwards = match sheet.others.is_empty()
                || sheet.is_for_group
                || view.locks(Lock::Assumptions)
            {
                true => {
                    (view.shows(Section::Chances) && view.draws(WidgetPart::Tools)).then(|| {
                        view.button(
                            "primary",
                            step_words::see_record(),
                            Action::Reveal(Tab::Record),
                        )
                    })
                }
                false => Some(button(
                    "primary",
                    step_words::see_group(),
                    view.actions.edit(Sheet::switch_to_group),
                )),
            };
            let look_on = (analysis.bayesian.as_ref()).and_then(|bayesian| bayesian.look_on);
            onwards
                .into_iter()
                .chain(look_on.map(|next| look_on_button(view, next)))
                .collect()
        }
        NextStep::NoneQualifies => Vec::new(),
    }
}

fn value_controls(
    view: &TableView,
    Next { option, cue, .. }: Next,
    is_outdated: bool,
) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let enter = view.actions.send.reform(move |text: String| {
        Action::Edit(Rc::new(move |sheet| {
            drop((typing().enter)(sheet, Spot::cell(option, cue), &text))
        }))
    });
    let entry = match sheet.cues[cue].labels() {
        Some(labels) if labels.len() <= WORD_BUTTONS => {
            let word = |word: &String| {
                let text = word.clone();
                button("reply", word, enter.reform(move |_| text.clone()))
            };
            labels.iter().map(word).collect()
        }
        _ => {
            let checked = analysis.clone();
            let submit = Callback::from(move |text: String| match text.is_empty() {
                true => Err(step_words::needs_a_value().to_owned()),
                false => check_entry(&checked, (option, cue), &text).map(|()| enter.emit(text)),
            });
            let is_date = sheet.cues[cue].spell(0.0).is_some();
            let takes_text = is_date
                || !sheet.has_numbers(cue)
                || analysis.table.cues()[cue].possible.within.low() < 0.0;
            let placeholder = analysis
                .unit(cue)
                .filter(|_| !is_date)
                .unwrap_or_default()
                .to_owned();
            html! { <AnswerForm label={step_words::value_of(analysis, option, cue)} {placeholder} {takes_text} {is_outdated} {submit} /> }
        }
    };
    let cells = Vec::from_iter(reasons::errand(analysis).iter().map(|&cue| (option, cue)));
    let all = (cells.len() > 1).then(|| {
        let text = step_words::enter_all(cells.len());
        let overlay = Overlay::values(
            sheet,
            &grid::about_option(analysis.option_name(option)),
            cells,
        );
        view.button("quiet", &text, Action::Show(Some(overlay)))
    });
    let give_up = (!view.locks(Lock::Marks)).then(|| {
        let mark = view
            .actions
            .edit(move |sheet| sheet.cell_mut(option, cue).entry.toggle_mark());
        button("quiet", step_words::cannot_find_out(), mark)
    });
    vec![entry, all.unwrap_or_default(), give_up.unwrap_or_default()]
}

/// For a field outside the grid, which keeps a text that cannot be read.
///
/// # Errors
/// In words.
pub fn check_entry(
    analysis: &Analysis,
    (option, cue): (usize, usize),
    text: &str,
) -> Result<(), String> {
    let mut trial = Sheet::clone(&analysis.sheet);
    if let Some(number) = (typing().enter)(&mut trial, Spot::cell(option, cue), text).pop() {
        let [taken, other] =
            [number.taken, number.other].map(|value| analysis.numbers().exact(value));
        return Err(common::ambiguous_number(text, &taken, &other));
    }
    match trial.entry(option, cue).typo().is_some()
        && (typing().lack_at)(&trial, option, cue).is_none()
    {
        true => Err(hints::typo(analysis, option, cue, text)),
        false => Ok(()),
    }
}

/// Two amounts of money that the headings left apart, as a quote and its fuel, most often just add up.
fn adding_up(view: &TableView, question: &TradeQuestion) -> Option<Html> {
    let (analysis, cues) = (view.analysis, [question.second.cue, question.first.cue]);
    let is_offered = analysis.is_money(cues[1])
        && analysis.sheet.can_add_up(cues)
        && !view.locks(Lock::Assumptions);
    let name = question_words::total_name(analysis.table.cues()[cues[0]].direction);
    is_offered.then(|| {
        button(
            "primary",
            question_words::add_up(),
            view.actions.edit(move |sheet| sheet.add_up(cues, name)),
        )
    })
}

fn replies(view: &TableView, question: &TradeQuestion, is_outdated: bool) -> Vec<Html> {
    let (analysis, asked) = (view.analysis, question.clone());
    let send = view.actions.send.reform(move |reply: Reply| {
        let asked = asked.clone();
        Action::Edit(Rc::new(move |sheet| sheet.reply(&asked, reply)))
    });
    let reply = |class, text: &str, reply: Reply| button(class, text, send.reform(move |_| reply));
    if !question_words::has_brackets(question) {
        return vec![
            reply(
                "reply",
                &step_words::improvement(analysis, question.first),
                Reply::Bracket(1),
            ),
            reply(
                "reply",
                &step_words::improvement(analysis, question.second),
                Reply::Bracket(0),
            ),
            reply(
                "",
                question_words::about_the_same(),
                Reply::About(question.second.by),
            ),
        ];
    }
    let brackets = question_words::brackets(analysis, question)
        .into_iter()
        .enumerate();
    let mut replies =
        Vec::from_iter(brackets.map(|(place, text)| reply("reply", &text, Reply::Bracket(place))));
    let label = question_words::own_amount(analysis, question);
    let submit = submit_amount(analysis.numbers(), true, send.reform(Reply::About));
    let placeholder = question_words::own_amount_in_short(analysis, question);
    let key = analysis.sheet.preferences.answers.len();
    replies.push(html! { <AnswerForm {key} {label} {placeholder} is_alternative=true {is_outdated} {submit} /> });
    replies
}

fn direction_buttons(view: &TableView, index: usize) -> Vec<Html> {
    let cue = &view.analysis.sheet.cues[index];
    let choose = |direction: Direction| {
        let set = view
            .actions
            .edit(move |sheet| sheet.answer_direction(index, direction));
        button("reply", settings::better_end(cue.labels(), direction), set)
    };
    let mut buttons = match cue.is_unordered() {
        true => vec![view.button(
            "primary",
            hints::order_words(),
            Action::Show(Some(Overlay::Cue(index))),
        )],
        false => vec![choose(Direction::Higher), choose(Direction::Lower)],
    };
    let is_the_last = view
        .analysis
        .sheet
        .cues
        .iter()
        .filter(|cue| cue.counts())
        .count()
        == 1;
    if !view.locks(Lock::Assumptions) && !is_the_last {
        let leave_out = view
            .actions
            .edit(move |sheet| sheet.cues[index].weight = Some(0.0));
        buttons.push(button("", step_words::does_not_count(), leave_out));
    }
    buttons
}

fn look_on_button(view: &TableView, Next { option, cue, .. }: Next) -> Html {
    match view.analysis.sheet.cell(option, cue).is_covered() {
        true => super::uncover::uncover_button(view, "", option, cue),
        false if view.locks(Lock::Values) => Html::default(),
        false => view.button(
            "quiet",
            words::look_on(),
            Action::Open(Spot::cell(option, cue), None),
        ),
    }
}

pub fn noise_switch(view: &TableView) -> Html {
    let is_off = view.analysis.table.noise() == 0.0;
    checkbox(
        words::only_these_cues(),
        is_off,
        view.actions
            .edit(move |sheet| sheet.noise = (!is_off).then_some(0.0)),
    )
}

fn waiting(view: &TableView) -> Vec<Html> {
    let jobs = &view.state.jobs;
    let (text, button) = match &jobs.advice_status {
        Ok(share) => {
            let (bar, cancel) = jobs.advice.progress(*share);
            (vec![tag("p", "headline", common::working()), bar], cancel)
        }
        Err(failure) => (
            vec![tag("p", "headline", &failure_in_words(failure))],
            jobs.advice.retry(),
        ),
    };
    vec![
        group("div", "advice-text", text),
        group("div", "buttons", vec![button]),
    ]
}
