//! Three hypotheses, with the posterior as a dot in a triangle.

use super::{Sequential, words};
use crate::model::accumulation::{SequentialTest, TestRule, run_sequential_test};
use crate::model::invalid::Invalid;
use crate::model::numeric::random::{normal, stream, uniform};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, group};
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, Span, bind, refused, row, sentences};
use crate::web::random;
use yew::Html;

pub const MOST_SAMPLES: usize = 500;
const MEANS: [f64; 3] = [-1.0, 0.0, 2.0];

/// Where three weights put a point, in a triangle whose corners are left, right and top.
pub fn place(weights: [f64; 3]) -> (f64, f64) {
    let total: f64 = weights.iter().sum();
    (
        (weights[1] + 0.5 * weights[2]) / total,
        0.75f64.sqrt() * weights[2] / total,
    )
}

pub fn draw(view: &PageView<Sequential>) -> Layout {
    let fresh = view
        .bind(0, |state, seed| (state.seed, state.drawn) = (seed, 0))
        .setter()
        .reform(|_| random::fresh_seed());
    let (result, is_open) = results(view).unwrap_or_else(|error| (refused(&error), false));
    let drawn = bind!(view, drawn);
    Layout {
        question: words::triangle_question().to_owned(),
        situation: words::triangle_situation().to_owned(),
        suggestion: words::triangle_suggestion(),
        example: vec![group(
            "div",
            "buttons",
            vec![
                button(
                    "primary",
                    words::draw(),
                    (is_open && drawn.value < MOST_SAMPLES).then(|| drawn.set_to(drawn.value + 1)),
                ),
                button("", words::new_bell(), fresh),
            ],
        )],
        result,
        controls: vec![confidence(view)],
        more_controls: vec![view.more_settings(vec![
            bind!(view, is_biased).choice(words::priors(), &words::IS_BIASED),
            bind!(view, seed).seed(),
        ])],
        working: vec![prose("", words::triangle_working())],
        ..Layout::default()
    }
}

pub fn confidence(view: &PageView<Sequential>) -> Html {
    bind!(view, confidence).percent(words::confidence(), Span(55.0, 99.0, 1.0))
}

/// With whether a test is still undecided.
fn results(view: &PageView<Sequential>) -> Result<(Vec<Html>, bool), Invalid> {
    let (state, generator) = (&view.state, &mut stream(view.state.seed, 0));
    let (priors, luck) = (
        if state.is_biased {
            [0.8, 0.15, 0.05]
        } else {
            [1.0 / 3.0; 3]
        },
        uniform(generator),
    );
    let truth = usize::from(luck > priors[0]) + usize::from(luck > priors[0] + priors[1]);
    let samples: Vec<f64> = (0..state.drawn)
        .map(|_| MEANS[truth] + normal(generator))
        .collect();
    let log_likelihoods: Vec<_> = samples
        .iter()
        .map(|sample| Some(MEANS.map(|mean| -0.5 * (sample - mean).powi(2)).to_vec()))
        .collect();
    let run = |rule| {
        run_sequential_test(&SequentialTest {
            rule: Some(rule),
            priors: priors.to_vec(),
            threshold: Some(state.threshold()),
            log_likelihoods: log_likelihoods.clone(),
        })
    };
    let (a, b) = (run(TestRule::Posterior)?, run(TestRule::MaxVsNext)?);
    let means = MEANS.map(|mean| view.numbers.shown(mean));
    let names = means.each_ref().map(words::bell);

    let mut plot = view.small_plot(
        words::triangle_title(),
        Axis::new("", -0.04, 1.04).bare(),
        Axis::new("", -0.1, 0.95).bare(),
    );
    let corner = |leader: usize, weights: [f64; 3]| {
        place(std::array::from_fn(|index| {
            weights[(index + 3 - leader) % 3]
        }))
    };
    plot.height(290.0).line(
        Pen::new("", Colour::Grey),
        [0, 1, 2, 0].map(|leader| corner(leader, [1.0, 0.0, 0.0])),
    );
    let odds = state.threshold().exp();
    for (leader, name) in names.iter().enumerate() {
        let [first, second] = if leader == 0 { words::tests() } else { [""; 2] };
        plot.line(
            Pen::new(first, Colour::Purple).with(Style::Unbroken),
            [[odds, 1.0, 0.0], [odds, 0.0, 1.0]].map(|weights| corner(leader, weights)),
        );
        plot.line(
            Pen::new(second, Colour::Green).with(Style::Dashed),
            [[odds, 1.0, 0.0], [odds, 1.0, 1.0], [odds, 0.0, 1.0]]
                .map(|weights| corner(leader, weights)),
        );
        let (x, y) = corner(leader, [1.0, 0.0, 0.0]);
        plot.label(
            Pen::new("", Colour::Grey),
            (x, if leader == 2 { y + 0.05 } else { y - 0.06 }),
            name,
        );
    }
    let path = a
        .posteriors
        .iter()
        .map(|chances| place([chances[0], chances[1], chances[2]]));
    plot.line(Pen::new("", Colour::Blue).with(Style::Thin), path.clone())
        .specks(Pen::new("", Colour::Blue), path.clone())
        .dots(
            Pen::new(words::belief(), Colour::Blue),
            path.clone().next_back(),
        );
    let step = |(count, chances): (usize, &Vec<f64>)| {
        [
            row![
                count,
                count
                    .checked_sub(1)
                    .map_or("".into(), |index| Datum::Fixed(samples[index], 2))
            ],
            chances
                .iter()
                .map(|&chance| Datum::Share(chance, 1))
                .collect(),
        ]
        .concat()
    };
    let figure = plot.finish_with(
        &[
            words::number(),
            words::sample(),
            &names[0],
            &names[1],
            &names[2],
        ],
        a.posteriors.iter().enumerate().map(step).collect(),
    );

    let leader = |found: &crate::model::accumulation::SequentialResult| &means[found.leader];
    let finding = match samples.last().filter(|_| !a.decided) {
        _ if a.decided => words::a_stops(a.steps_used, leader(&a), &means[truth]),
        Some(&sample) => words::still_open(
            samples.len(),
            view.numbers.decimals(sample, 2),
            leader(&a),
            view.numbers.share(a.posterior[a.leader], 0),
        ),
        None => words::no_sample().to_owned(),
    };
    let test_b = b.decided.then(|| words::b_stops(b.steps_used, leader(&b)));
    Ok((
        vec![
            view.finding(&sentences![finding, test_b]),
            group(
                "div",
                "small-figure",
                vec![view.figure(words::triangle(), figure)],
            ),
        ],
        !a.decided,
    ))
}
