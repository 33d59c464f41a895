//! Twenty pairs of German cities, each answered with a confidence.

use super::{CalibrationPage, words};
use crate::model::bayes::{Calibration, score_calibration};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Axis, Colour, Pen, Style};
use crate::ui::controls::{button, group, question_panel, tag, toggle};
use crate::ui::format::whole_percent;
use crate::ui::glossary::prose;
use crate::ui::kit::{Focus, Layout, PageContext, PageView, bind, refused, row, sentences};
use crate::ui::language::Text;
use yew::prelude::*;

/// The larger first. Each pair is a tenth or more apart. A stored answer names its pair by its place here.
pub const PAIRS: [[Text; 2]; 20] = [
    [words::city_hamburg, words::city_munich],
    [words::city_dortmund, words::city_bonn],
    [words::city_bielefeld, words::city_heidelberg],
    [words::city_cologne, words::city_frankfurt],
    [words::city_wuppertal, words::city_mainz],
    [words::city_stuttgart, words::city_karlsruhe],
    [words::city_gelsenkirchen, words::city_potsdam],
    [words::city_essen, words::city_kiel],
    [words::city_hamm, words::city_wolfsburg],
    [words::city_nuremberg, words::city_augsburg],
    [words::city_duisburg, words::city_mannheim],
    [words::city_herne, words::city_weimar],
    [words::city_bremen, words::city_munster],
    [words::city_monchengladbach, words::city_lubeck],
    [words::city_chemnitz, words::city_ulm],
    [words::city_berlin, words::city_hamburg],
    [words::city_krefeld, words::city_regensburg],
    [words::city_bochum, words::city_freiburg],
    [words::city_leipzig, words::city_aachen],
    [words::city_salzgitter, words::city_bayreuth],
];

/// A bit for each pair, set where the larger city is shown second.
const SIDES: u32 = 0b1001_0110_0011_0100_1101;

/// The gap in whole percent, between confidence and accuracy, that still counts as none.
const CALIBRATED_WITHIN: usize = 5;

/// The question and the city that was picked in it, while its confidence is awaited.
#[derive(Clone, Default)]
struct Pick(Option<(usize, usize)>);

pub fn draw(view: &PageView<CalibrationPage>) -> Layout {
    let answers = &view.state.answers;
    let question = words::question().to_owned();
    if answers.len() < PAIRS.len() {
        return Layout {
            question,
            situation: words::quiz_situation().to_owned(),
            example: vec![ask(view, answers.len())],
            ..Layout::default()
        };
    }
    let review = PAIRS
        .iter()
        .zip(answers)
        .map(|([larger, smaller], &(sure, is_right))| {
            row![
                larger(),
                smaller(),
                words::IS_RIGHT.of(is_right),
                Datum::Share(sure, 0)
            ]
        });
    Layout {
        question,
        result: scored(view, answers, false),
        more: vec![
            group(
                "div",
                "buttons",
                Vec::from_iter(view.page.attempt.is_none().then(|| {
                    button(
                        "",
                        words::again(),
                        view.then_focus(
                            &[Focus::Task],
                            view.replace(words::another_quiz(), unanswered(view)),
                        ),
                    )
                })),
            ),
            view.fold(words::answers(), || {
                vec![view.table(words::answers(), &words::answer_columns(), review.collect())]
            }),
        ],
        working: vec![prose("", words::quiz_working())],
        source: words::quiz_source(),
        ..Layout::default()
    }
}

fn ask(view: &PageView<CalibrationPage>, number: usize) -> Html {
    let picked = view
        .local::<Pick>()
        .0
        .filter(|pick| pick.0 == number)
        .map(|pick| pick.1);
    let cities = [0, 1].map(|side| {
        let city = side ^ (SIDES >> number & 1) as usize;
        toggle(
            PAIRS[number][city](),
            picked == Some(city),
            view.update(move |pick: &mut Pick, _| pick.0 = Some((number, city))),
        )
    });
    let answers = bind!(view, answers);
    let sure = (5..=10).map(|tenths| {
        let answer = |city: usize| {
            view.then_focus(
                &[Focus::Task, Focus::Answer],
                answers.set_to(
                    [&answers.value[..], &[(f64::from(tenths) / 10.0, city == 0)]].concat(),
                ),
            )
        };
        let label = view.numbers.share(f64::from(tenths) / 10.0, 0);
        button("", &label, picked.map(answer))
    });
    let progress = words::progress(number + 1, PAIRS.len());
    question_panel(
        &progress,
        None,
        vec![
            tag("p", "caption", words::which()),
            group("div", "choices", cities.to_vec()),
            tag("p", "caption", words::how_sure()),
            group("div", "choices tight", sure.collect()),
        ],
    )
}

/// Each answer is a confidence, and whether it was right.
pub fn scored(view: &PageContext, answers: &[(f64, bool)], is_class: bool) -> Vec<Html> {
    let (confidence, correct): (Vec<f64>, Vec<f64>) = answers
        .iter()
        .map(|&(sure, is_right)| (sure, f64::from(is_right)))
        .unzip();
    score_calibration(&confidence, &correct).map_or_else(
        |error| refused(&error),
        |found| results(view, answers, &found, is_class),
    )
}

fn results(
    view: &PageContext,
    answers: &[(f64, bool)],
    found: &Calibration,
    is_class: bool,
) -> Vec<Html> {
    let numbers = view.numbers;
    let accuracy = answers.iter().filter(|answer| answer.1).count() as f64 / answers.len() as f64;
    let (sure, right) = (
        whole_percent(accuracy + found.overconfidence),
        whole_percent(accuracy),
    );
    let verdict = match sure.abs_diff(right) {
        0..=CALIBRATED_WITHIN => words::calibrated(),
        _ if sure > right => words::overconfident(),
        _ => words::underconfident(),
    };
    let mut plot = view.plot(
        words::plot_title(),
        Axis::new(words::confidence(), 0.45, 1.05).shares(),
        Axis::new(words::correct(), 0.0, 1.0).shares(),
    );
    plot.tall().line(
        Pen::new("", Colour::Grey).with(Style::Thin),
        [(0.45, 0.45), (1.0, 1.0)],
    );
    for bin in &found.bins {
        plot.line(
            Pen::new("", Colour::Blue).with(Style::Thin),
            bin.interval.map(|end| (bin.confidence, end)),
        )
        .bubble(
            Pen::new("", Colour::Blue),
            (bin.confidence, bin.correct),
            3.5 * (bin.count as f64).sqrt().min(5.0),
        );
    }
    let bins = found.bins.iter().map(|bin| {
        row![
            Datum::Share(bin.confidence, 0),
            bin.count,
            Datum::Share(bin.correct, 0),
            Datum::Share(bin.interval[0], 0),
            Datum::Share(bin.interval[1], 0)
        ]
    });
    let scores = [
        (words::brier(), Some(found.brier)),
        (words::reliability(), Some(found.reliability)),
        (words::resolution(), Some(found.resolution)),
        (words::uncertainty(), Some(found.uncertainty)),
        (words::surer_when_right(), found.auc),
    ];
    let scores = scores.into_iter().map(|(name, value)| {
        row![
            name,
            value.map_or("–".into(), |value| Datum::Fixed(value, 3))
        ]
    });
    let (sure, right) = (
        numbers.share(accuracy + found.overconfidence, 0),
        numbers.share(accuracy, 0),
    );
    let finding = match is_class {
        true => words::class_finding(sure, right),
        false => sentences![words::quiz_finding(sure, right), verdict],
    };
    vec![
        view.finding(&finding),
        view.figure(
            words::calibration(),
            plot.finish_with(&words::bin_columns(), bins.collect()),
        ),
        view.more_results(vec![view.table(
            words::score_table(),
            &words::score_columns(),
            scores.collect(),
        )]),
    ]
}

/// Taking the quiz again is new work, so that the earlier answers stay saved under their own title.
fn unanswered(view: &PageView<CalibrationPage>) -> CalibrationPage {
    CalibrationPage {
        answers: Vec::new(),
        ..(*view.state).clone()
    }
}
