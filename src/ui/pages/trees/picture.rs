//! The tree as a picture: questions down the left, and their exits on the right.

use super::building::ShownTree;
use super::{phrases, words};
use crate::model::tree::{Exit, ExitCounts, Side};
use crate::spreadsheet::Datum;
use crate::ui::charts::{Canvas, Colour, Figure, LINE, MARGIN, wrap};
use crate::ui::kit::{PageContext, row};
use yew::Html;

const PADDING: f64 = 8.0;
const STEM: f64 = 30.0;

/// Where one case ended: its last node, and the side on which it left.
pub type End = (usize, Option<Side>);

pub fn side_colour(side: Side) -> Colour {
    match side {
        Side::Noise => Colour::Blue,
        Side::Signal => Colour::Pink,
    }
}

struct Card {
    class: String,
    heading: Vec<String>,
    detail: Vec<String>,
}

impl Card {
    fn new(class: String, heading: &str, detail: &str, width: f64) -> Self {
        let room = width - 2.0 * PADDING;
        Self {
            class,
            heading: wrap(heading, room / 1.12),
            detail: wrap(detail, room),
        }
    }

    fn height(&self) -> f64 {
        LINE * (self.heading.len() + self.detail.len()) as f64 + 2.0 * PADDING
    }

    fn draw(&self, canvas: &mut Canvas, x: f64, y: f64, width: f64) {
        canvas.rect(&format!("card {}", self.class), x, y, width, self.height());
        canvas.lines("strong", x + PADDING, y + PADDING + 13.0, &self.heading);
        canvas.lines(
            "",
            x + PADDING,
            y + PADDING + 13.0 + LINE * self.heading.len() as f64,
            &self.detail,
        );
    }
}

pub fn view(
    context: &PageContext,
    title: &str,
    shown: &ShownTree,
    counts: Option<&[ExitCounts]>,
    end: Option<End>,
) -> Html {
    let mut canvas = Canvas::new(title, context.chart_width());
    let gap = if context.page.narrow { 34.0 } else { 80.0 };
    let width = 0.5 * (canvas.width - 2.0 * MARGIN - gap);
    let (mut y, mut rows) = (
        canvas.top,
        vec![words::picture_columns().map(Datum::from).to_vec()],
    );
    for (index, node) in shown.tree.iter().enumerate() {
        let mut exit = |side: Side| {
            let tally = counts.and_then(|counts| counts.get(index)).map(|exit| {
                if side == Side::Signal {
                    (exit.signal[1], exit.signal[0])
                } else {
                    (exit.noise[0], exit.noise[1])
                }
            });
            let (name, answer) = (shown.name(side), phrases::answer(node, side));
            rows.push(
                [
                    row![phrases::question(node, shown.naming), answer, name],
                    tally
                        .map(|(right, wrong)| row![right, wrong])
                        .unwrap_or_default(),
                ]
                .concat(),
            );
            let detail = tally
                .map(|(right, wrong)| words::tally(right.round() as usize, wrong.round() as usize));
            let class = format!(
                "exit {}{}",
                side_colour(side).class(),
                if end == Some((index, Some(side))) {
                    " reached"
                } else {
                    ""
                }
            );
            (
                Card::new(class, name, &detail.unwrap_or_default(), width),
                answer,
            )
        };
        let side = Side::of(node.exit != Exit::Noise);
        let ((leaving, answer), last) = (
            exit(side),
            (node.exit == Exit::Both).then(|| exit(Side::Noise).0),
        );
        let question = Card::new(
            if end == Some((index, None)) {
                "reached"
            } else {
                ""
            }
            .to_owned(),
            &phrases::question(node, shown.naming),
            "",
            width,
        );
        let bottom = y + question.height().max(leaving.height()) + STEM;
        let path = |is_taken: bool| if is_taken { "stroke heavy" } else { "axis" };
        canvas.segment(
            path(end == Some((index, Some(side)))),
            (MARGIN + width, y + 24.0),
            (MARGIN + width + gap, y + 24.0),
        );
        canvas.text("middle", MARGIN + width + 0.5 * gap, y + 18.0, answer);
        let goes_on =
            end.is_some_and(|end| end.0 > index || (last.is_some() && end.1 == Some(Side::Noise)));
        canvas.segment(
            path(goes_on),
            (MARGIN + 0.5 * width, y + question.height()),
            (MARGIN + 0.5 * width, bottom),
        );
        canvas.text(
            "",
            MARGIN + 0.5 * width + 8.0,
            bottom - 10.0,
            phrases::answer(node, Side::of(side == Side::Noise)),
        );
        question.draw(&mut canvas, MARGIN, y, width);
        leaving.draw(&mut canvas, MARGIN + width + gap, y, width);
        y = bottom;
        if let Some(last) = last {
            last.draw(&mut canvas, MARGIN, y, width);
            y += last.height();
        }
    }
    if counts.is_some() {
        rows[0].extend(words::tally_columns().map(Datum::from));
    }
    context.figure(
        words::tree(),
        Figure {
            picture: canvas.finish(y + MARGIN),
            rows,
        },
    )
}
