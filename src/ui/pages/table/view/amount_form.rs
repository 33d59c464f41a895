//! A field for an amount that answers a question, with its button.

use crate::ui::format::Numbers;
use crate::ui::pages::table::words::step as words;
use crate::web::dom;
use yew::prelude::*;

/// Any rate, horizon or price lies within this.
const AMOUNTS: std::ops::RangeInclusive<f64> = 1e-12..=1e15;

/// `None` for a blank.
///
/// # Errors
/// In words.
pub fn read_amount(numbers: Numbers, text: &str, allows_zero: bool) -> Result<Option<f64>, String> {
    match numbers.read(text)? {
        Some(0.0) if allows_zero => Ok(Some(0.0)),
        Some(amount) if !AMOUNTS.contains(&amount) => Err(words::NEEDS_MORE_THAN_0.to_owned()),
        amount => Ok(amount),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub numbers: Numbers,
    /// It stands beside buttons that answer too, and may be 0.
    #[prop_or_default]
    pub is_alternative: bool,
    pub on_answer: Callback<f64>,
}

/// Unlike a setting's field it waits to be sent, since an answer puts the next question in its place.
#[component]
pub fn AmountForm(props: &Props) -> Html {
    let (text, error) = (use_state(String::new), use_state(|| None::<String>));
    let onsubmit = {
        let (text, error, on_answer) = (text.clone(), error.clone(), props.on_answer.clone());
        let (numbers, allows_zero) = (props.numbers, props.is_alternative);
        move |event: SubmitEvent| {
            event.prevent_default();
            match read_amount(numbers, &text, allows_zero) {
                Ok(Some(amount)) => on_answer.emit(amount),
                Ok(None) => error.set(Some(words::NEEDS_MORE_THAN_0.to_owned())),
                Err(reason) => error.set(Some(reason)),
            }
        }
    };
    let value = (*text).clone();
    html! {
        <form class={classes!("field", "amount-form", props.is_alternative.then_some("alternative"))} {onsubmit}>
            <label for="amount">{ &props.label }</label>
            <div class="entry">
                <input
                    id="amount"
                    type="text"
                    inputmode="decimal"
                    autocomplete="off"
                    aria-invalid={error.is_some().then_some("true")}
                    aria-describedby="amount-error"
                    {value}
                    oninput={move |event: InputEvent| text.set(dom::text_of(&event))}
                />
                <button class={(!props.is_alternative).then_some("primary")}>{ words::USE_IT }</button>
            </div>
            <p id="amount-error" class="error" aria-live="polite">{ (*error).clone() }</p>
        </form>
    }
}
