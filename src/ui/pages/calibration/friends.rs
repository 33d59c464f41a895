//! Following the surer of two friends.

use super::{CalibrationPage, words};
use crate::model::bayes::{Friends, follow_confident};
use crate::model::numeric::highest;
use crate::ui::charts::{Axis, Colour, Pen, Style, steps};
use crate::ui::format::whole_percent;
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, sentences};

const BOLDEST: f64 = 8.0;

pub fn draw(view: &PageView<CalibrationPage>) -> Layout {
    let (friends, numbers) = (view.state.friends, view.numbers);
    let result = follow_confident(&friends).map(|found| {
        let together = |boldness: f64| {
            Some((
                boldness,
                follow_confident(&Friends {
                    boldness: [friends.boldness[0], boldness],
                    ..friends
                })
                .ok()?
                .together,
            ))
        };
        let y = Axis::around(
            words::accuracy(),
            found.alone.into_iter().chain([found.best + 0.005]),
        )
        .shares();
        let mut plot = view.plot(
            words::friends_title(),
            Axis::new(words::boldness(), 0.0, BOLDEST),
            y,
        );
        plot.line(
            Pen::new(words::together(), Colour::Purple).with(Style::Heavy),
            steps(0.01, BOLDEST, 100).filter_map(together),
        );
        for (friend, name) in [words::a_alone(), words::b_alone()].into_iter().enumerate() {
            plot.line(
                Pen::of_series(name, friend),
                [0.0, BOLDEST].map(|boldness| (boldness, found.alone[friend])),
            );
        }
        plot.vertical("", friends.boldness[1]).dots(
            Pen::new("", Colour::Purple),
            [(friends.boldness[1], found.together)],
        );
        let gain = whole_percent(found.together).cmp(&whole_percent(highest(&found.alone)));
        let [first, second, both] = [found.alone[0], found.alone[1], found.together]
            .map(|accuracy| numbers.share(accuracy, 0));
        vec![
            view.finding(&sentences![
                words::friends_alone(first, second),
                words::friends_together(both, gain)
            ]),
            view.figure(words::together(), plot.finish()),
        ]
    });
    Layout {
        question: words::friends_question().to_owned(),
        situation: words::friends_situation().to_owned(),
        suggestion: words::friends_suggestion(),
        result: result.unwrap_or_else(|error| refused(&error)),
        controls: vec![
            bind!(view, friends.boldness[1]).slider(words::boldness(), Span(0.1, BOLDEST, 0.1)),
        ],
        more_controls: vec![view.more_settings(vec![
            bind!(view, friends.d_primes[0]).slider(words::first_skill(), Span(0.2, 4.0, 0.1)),
            bind!(view, friends.d_primes[1]).slider(words::second_skill(), Span(0.2, 4.0, 0.1)),
        ])],
        working: vec![prose("", words::friends_working())],
        source: words::friends_source(),
        ..Layout::default()
    }
}
