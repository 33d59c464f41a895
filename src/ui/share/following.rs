//! Keeps a part of Share in step with the page's exports, which change when a worker's result arrives.

use super::ShareView;
use std::rc::Rc;
use yew::prelude::*;

/// `draw` must itself offer no exports, or it would be drawn without end.
pub fn following_exports(share: &ShareView, draw: fn(&ShareView) -> Html) -> Html {
    html! { <Following share={share.clone()} {draw} /> }
}

#[derive(Properties)]
struct Props {
    share: ShareView,
    draw: fn(&ShareView) -> Html,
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
        let Props { share, draw } = context.props();
        share.props.page.exports.tell_of_next_offer(&self.redraw);
        draw(share)
    }
}
