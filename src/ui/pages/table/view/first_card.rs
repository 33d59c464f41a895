//! One card for all that is open before the advice can begin: directions, a horizon, rates, and how much is enough.
//!
//! Nothing is applied until it is sent, so that no row moves under the user's finger.

use super::TableView;
use super::answer_form::read_amount;
use crate::document::Lock;
use crate::import::Lack;
use crate::model::table::Direction;
use crate::sheet::{Gap, Sheet};
use crate::ui::controls::{button, choice};
use crate::ui::format::Numbers;
use crate::ui::kit::sentences;
use crate::ui::pages::table::action::Action;
use crate::ui::pages::table::analysis::Analysis;
use crate::ui::pages::table::parts::Overlay;
use crate::ui::pages::table::typing::typing;
use crate::ui::pages::table::words::{first_card as words, hints, step};
use crate::web::dom;
use std::collections::BTreeMap;
use std::rc::Rc;
use yew::prelude::*;

/// A card holds no more directions than this. The rest come on the next.
const MOST_DIRECTIONS: usize = 24;

#[derive(Clone, PartialEq)]
enum Amount {
    Years,
    /// Of the first currency, in the second.
    Rate(String, String),
    Gap(Gap),
}

#[derive(PartialEq)]
struct Field {
    /// The same for any two that ask the same, and after a change to the table.
    key: String,
    label: String,
    amount: Amount,
}

impl Field {
    fn new(analysis: &Analysis, amount: Amount) -> Self {
        let rate_key = |from: &str, to: &str| format!("rate/{from}/{to}");
        let (key, label) = match &amount {
            Amount::Years => ("years".to_owned(), words::years().to_owned()),
            Amount::Rate(from, to) => (rate_key(from, to), step::rate(from, to)),
            Amount::Gap(gap) => {
                let key = match &gap.lack {
                    Lack::Rate(from) => rate_key(from, step::currency(analysis, gap.cue)),
                    Lack::Enough => format!("enough/{}", analysis.cue_name(gap.cue)),
                };
                (key, words::gap(analysis, gap))
            }
        };
        Self { key, label, amount }
    }
}

#[derive(Clone, PartialEq)]
struct Way {
    cue: usize,
    name: String,
    /// What it comes to if more is better, and if less is.
    effects: [String; 2],
    guess: Option<Direction>,
    can_leave_out: bool,
}

#[derive(PartialEq, Properties)]
struct Props {
    amounts: Vec<Field>,
    ways: Vec<Way>,
    /// The cues whose words need an order.
    unordered: Vec<(usize, String)>,
    has_money: bool,
    numbers: Numbers,
    send: Callback<Action>,
}

/// With what is spoken of it. `None` unless more is open than one step could ask.
pub fn view(view: &TableView) -> Option<(Vec<Html>, String)> {
    let (analysis, sheet) = (view.analysis, &view.analysis.sheet);
    let may_set = !view.locks(Lock::Assumptions);
    let money = analysis.money_needs.as_deref().filter(|_| may_set);
    let mut amounts = Vec::new();
    let field = |amount| Field::new(analysis, amount);
    if let Some(needs) = money {
        let rate = |from: &String| field(Amount::Rate(from.clone(), needs.currency.clone()));
        amounts.extend(needs.horizon.then(|| field(Amount::Years)));
        amounts.extend(needs.rates.iter().map(rate));
    }
    for gap in super::gap::all_open(view) {
        let own = field(Amount::Gap(gap.clone()));
        if amounts.iter().all(|other: &Field| other.key != own.key) {
            amounts.push(own);
        }
    }
    let open = Vec::from_iter((0..sheet.cues.len()).filter(|&cue| sheet.lacks_direction(cue)));
    // In a table of ranks one answer holds for every cue.
    let is_one_question =
        open.len() + amounts.len() <= 1 || amounts.is_empty() && sheet.holds_ranks();
    if money.is_none() && is_one_question {
        return None;
    }

    let (unordered, open): (Vec<usize>, Vec<usize>) = open
        .iter()
        .partition(|&&cue| sheet.cues[cue].is_unordered());
    let is_guessed = |&cue: &usize| {
        let own = &sheet.cues[cue];
        own.is_direction_guessed
            && own.direction.is_some()
            && own.ideal.is_none()
            && own.counts()
            && sheet.part_of(cue).is_none()
            && money.is_none_or(|needs| !needs.cues.contains(&cue))
    };
    let guessed = (0..sheet.cues.len()).filter(is_guessed).filter(|_| may_set);
    let way = |cue: usize| Way {
        cue,
        name: analysis.cue_name(cue).to_owned(),
        effects: words::effects(analysis, cue),
        guess: sheet.cues[cue].direction,
        can_leave_out: may_set,
    };
    let ways: Vec<Way> = open
        .into_iter()
        .chain(guessed)
        .take(MOST_DIRECTIONS)
        .map(way)
        .collect();
    let unordered: Vec<(usize, String)> = (unordered.into_iter().take(MOST_DIRECTIONS))
        .map(|cue| (cue, analysis.cue_name(cue).to_owned()))
        .collect();
    let reason = money
        .map(|needs| words::adding_up(&analysis.cue_names(&needs.cues)))
        .unwrap_or_default();
    let text = html! {
        <div class="advice-text"><p class="headline">{ words::headline() }</p><p class="reason">{ &reason }</p></div>
    };
    let (numbers, send) = (analysis.numbers(), view.actions.send.clone());
    let form = html! { <Card {amounts} {ways} {unordered} has_money={money.is_some()} {numbers} {send} /> };
    Some((vec![text, form], sentences![words::headline(), reason]))
}

/// By key and by name, which outlast a change to the table. A direction of `None` leaves its cue out.
#[derive(Clone, Default)]
struct Filled {
    texts: BTreeMap<String, String>,
    directions: BTreeMap<String, Option<Direction>>,
    /// With the key of its field, if it has one.
    error: Option<(String, String)>,
}

/// Takes in what was entered.
type Fill = Box<dyn Fn(&mut Filled, String)>;

impl Filled {
    /// # Errors
    /// The key of a field that cannot be read, and why.
    fn change(&self, props: &Props) -> Result<Action, (String, String)> {
        let mut amounts = Vec::new();
        for Field {
            key, amount: kind, ..
        } in &props.amounts
        {
            let text = self.texts.get(key).map_or("", String::as_str);
            let amount =
                read_amount(props.numbers, text, false).map_err(|reason| (key.clone(), reason))?;
            amounts.extend(amount.map(|amount| (kind.clone(), amount)));
        }
        let chosen = |way: &Way| Some((way.cue, *self.directions.get(&way.name)?));
        let directions: Vec<(usize, Option<Direction>)> =
            props.ways.iter().filter_map(chosen).collect();
        if amounts.is_empty() && directions.is_empty() {
            return Err((String::new(), words::nothing_answered().to_owned()));
        }
        Ok(Action::Edit(Rc::new(move |sheet: &mut Sheet| {
            for &(cue, direction) in &directions {
                match direction {
                    Some(direction) => sheet.cues[cue].set_direction(direction),
                    None => sheet.cues[cue].weight = Some(0.0),
                }
            }
            for (kind, amount) in &amounts {
                match kind {
                    Amount::Years => sheet.horizon = Some(12.0 * amount),
                    Amount::Rate(from, to) => (typing().set_rate)(sheet, from, to, *amount),
                    Amount::Gap(gap) => (typing().fill)(sheet, gap, *amount),
                }
            }
            (typing().guess_totals)(sheet);
        })))
    }
}

#[component]
fn Card(props: &Props) -> Html {
    let filled = use_state(Filled::default);
    let set = |change: Fill| {
        let filled = filled.clone();
        Callback::from(move |text: String| {
            let mut next = Filled {
                error: None,
                ..(*filled).clone()
            };
            change(&mut next, text);
            filled.set(next);
        })
    };
    let field = |(place, Field { key, label, .. }): (usize, &Field)| {
        let (id, own_key) = (format!("open-amount-{place}"), key.clone());
        let is_wrong = filled.error.as_ref().is_some_and(|error| error.0 == *key);
        let keep = set(Box::new(move |filled, text| {
            _ = filled.texts.insert(own_key.clone(), text)
        }));
        html! {
            <div class="field number">
                <label for={id.clone()}>{ label }</label>
                <input
                    {id}
                    type="text"
                    inputmode="decimal"
                    autocomplete="off"
                    aria-invalid={is_wrong.then_some("true")}
                    aria-describedby="open-error"
                    value={filled.texts.get(key).cloned().unwrap_or_default()}
                    oninput={keep.reform(|event: InputEvent| dom::text_of(&event))}
                />
            </div>
        }
    };
    let choices = |way: &Way| {
        const ALL: [Option<Direction>; 3] = [Some(Direction::Higher), Some(Direction::Lower), None];
        let offered = if way.can_leave_out && way.guess.is_none() {
            3
        } else {
            2
        };
        let texts = [&way.effects[0], &way.effects[1], words::does_not_count()];
        let present = filled
            .directions
            .get(&way.name)
            .copied()
            .or(way.guess.map(Some));
        let chosen = ALL
            .iter()
            .position(|&own| Some(own) == present)
            .unwrap_or(ALL.len());
        let choose = |place: usize| {
            let name = way.name.clone();
            set(Box::new(move |filled, _| {
                _ = filled.directions.insert(name.clone(), ALL[place])
            }))
            .reform(|_| String::new())
        };
        choice(
            &way.name,
            words::which_is_better(),
            &texts[..offered],
            chosen,
            &choose,
        )
    };
    let order = |(cue, name): &(usize, String)| {
        let open = Action::Show(Some(Overlay::Cue(*cue)));
        html! {
            <div class="field"><span class="label">{ name }</span>
                { crate::ui::controls::labelled_button("", hints::order_words(), &words::order_of(name), Some(props.send.reform(move |_| open.clone()))) }
            </div>
        }
    };
    let onsubmit = {
        let (change, filled, send) = (filled.change(props), filled.clone(), props.send.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match change.clone() {
                Ok(change) => send.emit(change),
                Err(error) => filled.set(Filled {
                    error: Some(error),
                    ..(*filled).clone()
                }),
            }
        }
    };
    let keep_apart = props
        .send
        .reform(|_| Action::Edit(Rc::new(|sheet| sheet.are_totals_guessed = false)));
    let (guessed, open): (Vec<&Way>, Vec<&Way>) =
        props.ways.iter().partition(|way| way.guess.is_some());
    html! {
        <form class="first-card" {onsubmit}>
            if !props.amounts.is_empty() {
                <div class="fields">{ for props.amounts.iter().enumerate().map(field) }</div>
            }
            if open.len() + props.unordered.len() > 0 {
                <h2>{ words::open_ways() }</h2>
                <div class="fields">{ for open.into_iter().map(choices) }{ for props.unordered.iter().map(order) }</div>
            }
            if !guessed.is_empty() {
                <details>
                    <summary>{ words::guessed(guessed.iter().map(|way| (&way.name, &way.effects[usize::from(way.guess == Some(Direction::Lower))]))) }</summary>
                    <div class="fields">{ for guessed.iter().copied().map(choices) }</div>
                </details>
            }
            <div class="buttons">
                <button class="primary">{ words::continue_label() }</button>
                if props.has_money {
                    { button("link", words::keep_apart(), keep_apart) }
                }
                <p id="open-error" class="error" aria-live="polite">{ filled.error.as_ref().map(|error| error.1.clone()) }</p>
            </div>
        </form>
    }
}
