//! An animation that plays once, can be paused, and waits for a press where the user prefers less motion.

use super::words;
use crate::ui::controls::{button, group, ticker};
use crate::ui::desk::Desk;
use crate::web::dom;
use yew::Html;

const TICK_MS: u32 = 40;

#[derive(Clone)]
struct Playback {
    /// From 0 to 1.
    position: f64,
    is_playing: bool,
}

impl Default for Playback {
    fn default() -> Self {
        let is_playing = !dom::prefers_less_motion();
        Self {
            position: f64::from(!is_playing),
            is_playing,
        }
    }
}

impl Desk {
    /// How far the page's one animation has got, from 0 to 1, and its button.
    pub fn playback(&self, seconds: f64) -> (f64, Html) {
        let Playback {
            position,
            is_playing,
        } = *self.local();
        let tick = self.update(move |playback: &mut Playback, ()| {
            playback.position =
                (playback.position + f64::from(TICK_MS) / 1000.0 / seconds).min(1.0);
            playback.is_playing = playback.position < 1.0;
        });
        let flip = self.update(move |playback: &mut Playback, _| {
            *playback = Playback {
                position: playback.position % 1.0,
                is_playing: !is_playing,
            }
        });
        let text = words::PLAYBACK[usize::from(is_playing)];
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
