//! What happened when the same examiners were given five conclusions in place of three.

use super::{Detection, curves, statistics, words};
use crate::model::detection::{DetectionComparison, Observer, RatingTable, compare, sign_test};
use crate::model::numeric::normal::density;
use crate::ui::charts::{Colour, Pen, Style};
use crate::ui::controls::tag;
use crate::ui::glossary::prose;
use crate::ui::kit::{Layout, PageView, bind, refused, row, sentences};
use yew::Html;

/// The examiners who became more cautious, and all of them.
const MORE_CAUTIOUS: (usize, usize) = (21, 27);

fn tables() -> [RatingTable; 2] {
    [
        RatingTable {
            noise: vec![176.0, 226.0, 0.0],
            signal: vec![22.0, 232.0, 154.0],
        },
        RatingTable {
            noise: vec![127.0, 127.0, 136.0, 17.0, 1.0],
            signal: vec![13.0, 44.0, 141.0, 97.0, 107.0],
        },
    ]
}

pub fn draw(view: &PageView<Detection>) -> Layout {
    let (tables, signs) = (tables(), sign_test(MORE_CAUTIOUS.0, MORE_CAUTIOUS.1));
    let rows = (0..5).map(|response| {
        let of_three = |row: &[f64]| {
            if response % 2 == 0 {
                view.numbers.shown(row[response / 2])
            } else {
                "–".to_owned()
            }
        };
        let cell = |truth: usize| {
            format!(
                "{}\u{a0}→\u{a0}{}",
                of_three(tables[0].rows()[truth]),
                tables[1].rows()[truth][response]
            )
        };
        row![words::conclusions()[response], cell(0), cell(1)]
    });
    let mut result = compare(&tables, view.state.variance, Some([1, 3]))
        .map_or_else(|error| refused(&error), |found| results(view, &found));
    let [noise, signal] = words::scale_truths();
    result.push(view.table(
        words::scales(),
        &[words::both_scales(), noise, signal],
        rows.collect(),
    ));
    Layout {
        question: words::scales_question().to_owned(),
        situation: words::scales_situation().to_owned(),
        result,
        controls: vec![bind!(view, variance).choice(words::spreads(), &words::VARIANCES)],
        working: vec![
            tag(
                "p",
                "",
                &words::signs(
                    MORE_CAUTIOUS.1,
                    MORE_CAUTIOUS.0,
                    view.numbers.decimals(signs.one_sided, 4),
                    view.numbers.decimals(signs.two_sided, 4),
                ),
            ),
            prose("", words::scales_working()),
        ],
        ..Layout::default()
    }
}

fn results(view: &PageView<Detection>, found: &DetectionComparison) -> Vec<Html> {
    let (from, to, p) = (
        found.criteria[0][1],
        found.criteria[1][3],
        |p: Option<f64>| statistics::p_value(view, p.unwrap_or(1.0)),
    );
    let shift = words::criterion_shift(
        view.numbers.decimals(from, 2),
        view.numbers.decimals(to, 2),
        p(found.criterion_test.and_then(|test| test.test.p_value)),
    );
    let sensitivity = found.sensitivity_test.p_value;
    let finding = sentences![
        shift,
        words::sensitivity_shift(sensitivity < Some(0.05), p(sensitivity))
    ];
    let observer = Observer {
        d_prime: found.d_prime,
        signal_sd: found.signal_sd,
        criteria: Vec::new(),
    };
    let mut plot = curves::plot(
        view,
        words::strip_title(),
        &observer,
        &words::scale_truths().map(str::to_owned),
        None,
    );
    let top = 1.3 * density(0.0);
    plot.area(
        Pen::new("", Colour::Pink).with(Style::Strip),
        [(from, top), (to, top)],
    );
    for (criteria, (low, high), name) in [
        (&found.criteria[0], (0.55, 1.0), words::three()),
        (&found.criteria[1], (0.0, 0.45), words::five()),
    ] {
        for &x in criteria {
            plot.line(
                Pen::new("", Colour::Grey),
                [(x, low * top), (x, high * top)],
            );
        }
        plot.label(Pen::new("", Colour::Grey), (4.6, (high - 0.1) * top), name);
    }
    vec![
        view.finding(&finding),
        view.figure(words::scales(), plot.finish()),
    ]
}
