//! An animation that plays once, can be paused, and waits for a press where the user prefers less motion.

use super::words;
use crate::ui::controls::{button, group, ticker};
use crate::ui::kit::PageContext;
use yew::Html;

const TICK_MS: u32 = 40;

#[derive(Clone, Copy)]
struct Playback {
    /// From 0 to 1.
    position: f64,
    is_playing: bool,
}

impl Playback {
    fn first(is_playing: bool) -> Self {
        Self {
            position: f64::from(!is_playing),
            is_playing,
        }
    }
}

impl PageContext {
    /// How far the page's one animation has got, from 0 to 1, and its button.
    pub fn playback(&self, seconds: f64) -> (f64, Html) {
        let first = Playback::first(!self.page.host.prefers_less_motion());
        let Playback {
            position,
            is_playing,
        } = self.local::<Option<Playback>>().unwrap_or(first);
        let tick = self.update(move |playback: &mut Option<Playback>, ()| {
            let playback = playback.get_or_insert(first);
            playback.position =
                (playback.position + f64::from(TICK_MS) / 1000.0 / seconds).min(1.0);
            playback.is_playing = playback.position < 1.0;
        });
        let flip = self.update(move |playback: &mut Option<Playback>, _| {
            *playback = Some(Playback {
                position: position % 1.0,
                is_playing: !is_playing,
            })
        });
        let text = if is_playing {
            words::pause()
        } else {
            words::play()
        };
        (
            position,
            group(
                "div",
                "buttons",
                vec![
                    button("", text, flip),
                    if is_playing {
                        ticker(TICK_MS, tick)
                    } else {
                        Html::default()
                    },
                ],
            ),
        )
    }
}
