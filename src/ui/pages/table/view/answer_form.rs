//! The field in which the next step is answered, with its button.

use crate::ui::format::Numbers;
use crate::ui::pages::table::words::step as words;
use crate::web::dom;
use yew::prelude::*;

/// Any rate, horizon or price lies within this.
const AMOUNTS: std::ops::RangeInclusive<f64> = 1e-12..=1e15;

/// Takes the text, or says in words why not.
pub type Submit = Callback<String, Result<(), String>>;

/// `None` for a blank.
///
/// # Errors
/// In words.
pub fn read_amount(numbers: Numbers, text: &str, allows_zero: bool) -> Result<Option<f64>, String> {
    match numbers.read(text)? {
        Some(0.0) if allows_zero => Ok(Some(0.0)),
        Some(amount) if !AMOUNTS.contains(&amount) => Err(words::needs_more_than_0().to_owned()),
        amount => Ok(amount),
    }
}

pub fn submit_amount(numbers: Numbers, allows_zero: bool, on_amount: Callback<f64>) -> Submit {
    Callback::from(move |text: String| {
        let amount = read_amount(numbers, &text, allows_zero)?.ok_or(words::needs_more_than_0())?;
        on_amount.emit(amount);
        Ok(())
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It is only spoken, since the headline says the same. Another one empties the field.
    pub label: AttrValue,
    #[prop_or_default]
    pub placeholder: AttrValue,
    /// It stands beside buttons that answer too.
    #[prop_or_default]
    pub is_alternative: bool,
    /// A phone's number pad will not do.
    #[prop_or_default]
    pub takes_text: bool,
    /// The step that it asks for is about to be replaced.
    #[prop_or_default]
    pub is_outdated: bool,
    pub submit: Submit,
}

/// Unlike a setting's field it waits to be sent, since an answer puts the next question in its place.
#[component]
pub fn AnswerForm(props: &Props) -> Html {
    // The label that it was typed under, the text, and why that was refused.
    let typed = use_state(<(AttrValue, String, String)>::default);
    let (_, text, error) = Some((*typed).clone())
        .filter(|own| own.0 == props.label)
        .unwrap_or_default();
    let onsubmit = {
        let (typed, label, text) = (typed.clone(), props.label.clone(), text.clone());
        let submit = (!props.is_outdated).then(|| props.submit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match submit
                .as_ref()
                .map(|submit| submit.emit(text.trim().to_owned()))
            {
                Some(Ok(())) => typed.set(Default::default()),
                Some(Err(reason)) => typed.set((label.clone(), text.clone(), reason)),
                None => {}
            }
        }
    };
    let label = props.label.clone();
    html! {
        <form class="answer-form" {onsubmit}>
            <div class="entry">
                <input type="text" inputmode={if props.takes_text { "text" } else { "decimal" }} autocomplete="off"
                    aria-label={&props.label} placeholder={&props.placeholder} readonly={props.is_outdated}
                    aria-invalid={(!error.is_empty()).then_some("true")} aria-describedby="answer-error" value={text}
                    oninput={move |event: InputEvent| typed.set((label.clone(), dom::text_of(&event), String::new()))} />
                <button class={(!props.is_alternative).then_some("primary")}>{ words::enter() }</button>
            </div>
            <p id="answer-error" class="error" aria-live="polite">{ error }</p>
        </form>
    }
}
