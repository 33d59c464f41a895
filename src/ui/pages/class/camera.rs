//! The camera, which reads one QR code after another for as long as it is drawn.

use super::words;
use crate::web::host::Host;
use yew::prelude::*;

pub fn view(host: &Host, on_code: Callback<String>) -> Html {
    html! { <Camera host={host.clone()} {on_code} /> }
}

#[derive(Properties)]
struct Props {
    host: Host,
    on_code: Callback<String>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.on_code == other.on_code
    }
}

#[component]
fn Camera(props: &Props) -> Html {
    let (problem, latest) = (use_state(|| None::<String>), use_mut_ref(Callback::noop));
    latest.replace(props.on_code.clone());
    let (host, failed) = (props.host.clone(), problem.setter());
    use_effect_with((), move |()| {
        let hear = move |seen: Result<String, String>| match seen {
            Ok(code) => {
                // Taking a code draws this anew, which replaces the callback.
                let on_code = latest.borrow().clone();
                on_code.emit(code);
            }
            Err(reason) => failed.set(Some(reason)),
        };
        let scanning = host.scan(".camera", Box::new(hear));
        move || drop(scanning)
    });
    match &*problem {
        Some(reason) => {
            html! { <p class="hint problem" role="alert">{ words::no_camera(reason) }</p> }
        }
        None => html! { <video class="camera" aria-label={words::camera_picture()} /> },
    }
}
