//! Keeps a part of Share in step with the page's exports, which change when a worker's result arrives.

use super::ShareView;
use crate::ui::state::Exports;
use std::rc::Rc;
use yew::prelude::*;

/// `draw` must itself offer no exports, or it would be drawn without end.
pub fn following_exports(share: &ShareView, draw: fn(&ShareView) -> Html) -> Html {
    let (exports, share) = (share.props.page.exports.clone(), share.clone());
    let draw: Rc<dyn Fn() -> Html> = Rc::new(move || draw(&share));
    html! { <Following {exports} {draw} /> }
}

#[derive(Properties)]
struct Props {
    exports: Exports,
    draw: Rc<dyn Fn() -> Html>,
}

impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Following {
    redraw: Rc<Callback<()>>,
}

impl Component for Following {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            redraw: Rc::new(context.link().callback(|()| ())),
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { exports, draw } = context.props();
        exports.tell_of_next_offer(&self.redraw);
        draw()
    }
}
