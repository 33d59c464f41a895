//! The one next step: a sentence, its reason, and the buttons that take it.

use super::TableView;
use super::amount_form::AmountForm;
use crate::document::{Lock, Section};
use crate::model::advice::{Next, Reply, Stop, TradeQuestion};
use crate::model::table::Direction;
use crate::sheet::Spot;
use crate::ui::controls::{button, checkbox, group, tag};
use crate::ui::kit::failure_in_words;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::parts::{Overlay, Panel};
use crate::ui::pages::table::step::NextStep;
use crate::ui::pages::table::words::{
    advice as words, hints, question as question_words, settings, step as step_words,
};
use crate::ui::words as common;
use std::rc::Rc;
use yew::prelude::*;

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
            let spoken = format!("{} {reason}", step_words::in_full(view.analysis, step));
            let class = match step {
                NextStep::Choose | NextStep::NoneQualifies => "advice",
                NextStep::Direction(_) | NextStep::Question => "advice look asks",
                NextStep::Cell(_) | NextStep::LookUp(_) => "advice look",
            };
            (class, advice(&view, step, headline), spoken)
        }
        (None, None) => ("advice", waiting(&view), String::new()),
    };
    let why = (!is_asking).then(|| view.if_open(Panel::WhyThis, |panels| panels.why_this));
    let is_busy = is_outdated
        || (NextStep::of(view.analysis).is_none() && view.state.jobs.advice_status.is_ok());
    html! {
        <div {class} role="group" aria-label={words::ADVICE}>
            <p class="spoken" role="status">{ spoken }</p>
            <div class="advice-main" aria-busy={is_busy.then_some("true")}>{ Html::from_iter(crate::ui::controls::keyed(content)) }</div>
            { why }
        </div>
    }
}

fn advice(view: &TableView, step: NextStep, [before, middle, after]: [String; 3]) -> Vec<Html> {
    let headline = group(
        "p",
        "headline",
        vec![before.into(), tag("strong", "", &middle), after.into()],
    );
    let reason = vec![
        format!("{} ", step_words::main_reason(view.analysis, step)).into(),
        tag("span", "facts", &step_words::stakes(view.analysis, step)),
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
    let mut buttons = buttons(view, step);
    if !matches!(step, NextStep::Direction(_) | NextStep::NoneQualifies) {
        buttons.push(view.disclosure("link", words::WHY_THIS, Panel::WhyThis));
    }
    vec![
        group(
            "div",
            "advice-text",
            vec![headline, group("p", "reason", reason), aside],
        ),
        group("div", "buttons", buttons),
    ]
}

fn buttons(view: &TableView, step: NextStep) -> Vec<Html> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    match step {
        NextStep::Direction(cue) => direction_buttons(view, cue),
        NextStep::Question => analysis
            .question()
            .map(|question| replies(view, question))
            .unwrap_or_default(),
        NextStep::Cell(next) => {
            let cues = step_words::errand(analysis);
            let overlay = Overlay::Errand {
                option: next.option,
                cues: std::array::from_fn(|place| cues.get(place).copied()),
                finding: sheet.next_finding(),
            };
            let all = (cues.len() > 1 && !view.locks(Lock::Values)).then(|| {
                view.button(
                    "",
                    &step_words::enter_all(cues.len()),
                    Action::Show(Some(overlay)),
                )
            });
            [enter(view, "primary", words::ENTER_VALUE, next)]
                .into_iter()
                .chain(all)
                .collect()
        }
        NextStep::LookUp(_) if view.locks(Lock::Values) => Vec::new(),
        NextStep::LookUp(index) => {
            let overlay = Overlay::LookUp {
                index,
                finding: sheet.next_finding(),
            };
            vec![view.button(
                "primary",
                step_words::ENTER_VALUES,
                Action::Show(Some(overlay)),
            )]
        }
        NextStep::Choose => {
            let look_on = analysis
                .bayesian
                .as_ref()
                .and_then(|bayesian| bayesian.look_on);
            let record = view.shows(Section::Chances).then(|| {
                view.button(
                    "primary",
                    step_words::SEE_RECORD,
                    Action::Show(Some(Overlay::Record)),
                )
            });
            record
                .into_iter()
                .chain(look_on.map(|next| enter(view, "", words::LOOK_ON, next)))
                .collect()
        }
        NextStep::NoneQualifies => Vec::new(),
    }
}

fn replies(view: &TableView, question: &TradeQuestion) -> Vec<Html> {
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
                question_words::ABOUT_THE_SAME,
                Reply::About(question.second.by),
            ),
        ];
    }
    let brackets = question_words::brackets(analysis, question)
        .into_iter()
        .enumerate();
    let mut replies =
        Vec::from_iter(brackets.map(|(place, text)| reply("reply", &text, Reply::Bracket(place))));
    let (label, numbers) = (
        question_words::own_amount(analysis, question),
        analysis.numbers(),
    );
    let key = analysis.sheet.preferences.answers.len();
    replies.push(html! { <AmountForm {key} {label} {numbers} is_alternative=true on_answer={send.reform(Reply::About)} /> });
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
            hints::ORDER_WORDS,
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
        buttons.push(button("", step_words::DOES_NOT_COUNT, leave_out));
    }
    buttons
}

fn enter(
    view: &TableView,
    class: &'static str,
    text: &str,
    Next { option, cue, .. }: Next,
) -> Html {
    match view.analysis.sheet.cell(option, cue).is_covered() {
        true => super::uncover::uncover_button(view, class, option, cue),
        false if view.locks(Lock::Values) => Html::default(),
        false => view.button(class, text, Action::Open(Spot::cell(option, cue), None)),
    }
}

pub fn noise_switch(view: &TableView) -> Html {
    let is_off = view.analysis.table.noise() == 0.0;
    checkbox(
        words::ONLY_THESE_CUES,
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
            (vec![tag("p", "headline", common::WORKING), bar], cancel)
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
