//! Lays a plot out, and draws its axes, marks and names.

use super::key::{dashes_of, draw_key};
use super::labels::{HEIGHT, LabelRoom};
use super::{Plot, Point, Series, Shape};
use crate::model::numeric::falling_order;
use crate::ui::charts::canvas::{
    BOLD, Canvas, LINE, MARGIN, greatest_width, live, mark, text_width, wrap,
};
use crate::ui::charts::handle::handle;
use crate::ui::charts::{Figure, Style};
use yew::Html;

/// The room on the right for the names of lines, on a wide chart.
const NAMES_WIDTH: f64 = 160.0;
/// What one of them may take by its estimate, which a short name can outgrow as much as bold text does.
const NAME_WIDTH: f64 = (NAMES_WIDTH - 20.0) / BOLD;

/// The edges of the area between the axes.
#[derive(Clone, Copy)]
struct Frame {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Plot {
    pub fn finish(mut self) -> Figure {
        let rows = self.rows();
        let mut canvas = std::mem::replace(&mut self.canvas, Canvas::new("", 0.0));
        let keyed = self.keyed();
        let ends_on_the_right = |series: &&Series| {
            matches!(series.shape, Shape::Line)
                && series
                    .points
                    .last()
                    .is_some_and(|end| self.x.place(end.0) > 0.7)
        };
        let name_lines: usize = keyed
            .iter()
            .map(|series| wrap(&series.pen.name, NAME_WIDTH).len())
            .sum();
        // Where things can be dragged about, the names would come and go, and move the chart under the pointer.
        let names_at_ends = canvas.width > 500.0
            && !self
                .series
                .iter()
                .any(|series| matches!(series.shape, Shape::Handle(..)))
            && keyed.len() > 1
            && keyed.iter().all(ends_on_the_right)
            && name_lines as f64 * LINE <= self.height;
        let needs_key = keyed.len() > 1 && !names_at_ends;
        if needs_key {
            draw_key(&mut canvas, &keyed);
        }
        let frame = self.draw_axes(
            &mut canvas,
            if names_at_ends {
                NAMES_WIDTH
                    .min(28.0 + BOLD * greatest_width(keyed.iter().map(|series| &series.pen.name)))
            } else {
                MARGIN + 8.0
            },
        );
        let mut room = LabelRoom::between(frame.top + 12.0, frame.bottom);
        // Words go on last, so that no line runs over them.
        let (labels, marks): (Vec<&Series>, Vec<&Series>) = self
            .series
            .iter()
            .partition(|series| matches!(series.shape, Shape::Label(_)));
        for series in marks.into_iter().chain(labels) {
            self.draw(
                &mut canvas,
                frame,
                series,
                if needs_key {
                    dashes_of(series, &keyed)
                } else {
                    ""
                },
                &mut room,
            );
        }
        if names_at_ends {
            self.draw_names(&mut canvas, frame, &keyed);
        }
        let label = wrap(&self.x.label, canvas.width - 2.0 * MARGIN);
        let leftmost = MARGIN + 0.5 * greatest_width(&label);
        canvas.lines(
            "middle soft",
            (0.5 * (frame.left + frame.right))
                .max(leftmost)
                .min(canvas.width - leftmost),
            frame.bottom + 38.0,
            &label,
        );
        Figure {
            picture: canvas.finish(
                frame.bottom
                    + if label.is_empty() { MARGIN } else { 30.0 }
                    + LINE * label.len() as f64,
            ),
            rows,
        }
    }

    fn at(&self, frame: Frame, (x, y): Point) -> Point {
        (
            frame.left + self.x.place(x) * (frame.right - frame.left),
            frame.bottom - self.y.place(y) * (frame.bottom - frame.top),
        )
    }

    fn draw_axes(&self, canvas: &mut Canvas, right_margin: f64) -> Frame {
        let widest = |ticks: &[(f64, String)]| greatest_width(ticks.iter().map(|tick| &tick.1));
        let label = wrap(&self.y.label, canvas.width - 2.0 * MARGIN);
        canvas.lines("soft", MARGIN, canvas.top + 10.0, &label);
        let (top, y_ticks) = (
            canvas.top + LINE * label.len() as f64 + 10.0,
            self.y.ticks(
                (self.height / if self.y.has_names() { 18.0 } else { 32.0 }).floor(),
                self.numbers,
            ),
        );
        let frame = Frame {
            left: MARGIN + 8.0 + widest(&y_ticks),
            right: canvas.width - right_margin,
            top,
            bottom: top + self.height,
        };
        for (value, text) in &y_ticks {
            let y = self.at(frame, (self.x.low, *value)).1;
            canvas.segment("grid-line", (frame.left, y), (frame.right, y));
            canvas.text("end soft", frame.left - 6.0, y + 4.0, text);
        }
        let room = widest(&self.x.ticks(8.0, self.numbers)) + 14.0;
        for (value, text) in self.x.ticks(
            ((frame.right - frame.left) / room).clamp(1.0, 9.0).floor(),
            self.numbers,
        ) {
            let (x, half) = (
                self.at(frame, (value, self.y.low)).0,
                0.5 * text_width(&text),
            );
            canvas.segment("axis", (x, frame.bottom), (x, frame.bottom + 4.0));
            canvas.text(
                "middle soft",
                x.min(canvas.width - half - 2.0),
                frame.bottom + 18.0,
                &text,
            );
        }
        if !self.x.label.is_empty() {
            canvas.segment(
                "axis",
                (frame.left, frame.bottom),
                (frame.right, frame.bottom),
            );
        }
        frame
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: Frame,
        series: &Series,
        dashes: &'static str,
        room: &mut LabelRoom,
    ) {
        let Series { pen, shape, points } = series;
        let shown = || {
            points
                .iter()
                .filter(|point| self.x.holds(point.0))
                .map(|&point| self.at(frame, point))
        };
        match shape {
            Shape::Line => canvas.polyline(&series.line_class(dashes), shown()),
            Shape::Area => {
                let feet = [shown().next_back(), shown().next()]
                    .into_iter()
                    .flatten()
                    .map(|(x, _)| (x, self.at(frame, (0.0, 0.0)).1));
                canvas.polyline(&format!("wash {}", pen.class()), shown().chain(feet));
                canvas.polyline(&series.line_class(dashes), shown());
            }
            Shape::Specks(radius) => canvas.icons(&pen.class(), 2.0 * radius, true, shown()),
            Shape::Label(text) => {
                let lines = wrap(text, 0.5 * (frame.right - frame.left));
                let half = 0.5 * BOLD * greatest_width(&lines);
                let class = format!("middle halo tinted {}", pen.class());
                for (x, y) in shown() {
                    let x = x.min(frame.right - half).max(frame.left + half);
                    let mut baseline = y + 4.0 - HEIGHT * (lines.len() as f64 + 1.0) / 2.0;
                    for line in &lines {
                        baseline = room.take(line, x, baseline + HEIGHT);
                        canvas.text(&class, x, baseline, line);
                    }
                }
            }
            Shape::Button(text, name, on_pick) => {
                for (x, y) in shown() {
                    let middle = x + 7.0 + 0.5 * text_width(text);
                    let baseline = room.take(text, middle, y + 14.0);
                    let mut label = mark("text", "halo", &[("x", x + 7.0), ("y", baseline)]);
                    label.add_child(text.as_str().into());
                    canvas.is_live = true;
                    canvas.add(live(
                        name,
                        on_pick.clone(),
                        Html::from_iter(
                            [
                                mark("circle", "target", &[("cx", x), ("cy", y), ("r", 14.0)]),
                                label,
                            ]
                            .map(Html::from),
                        ),
                    ));
                }
            }
            Shape::Handle(grip, on_drag) => {
                let (across, up) = (self.x.clone(), self.y.clone());
                let on_drag = on_drag.reform(move |(x, y): Point| {
                    (
                        across.value_at((x - frame.left) / (frame.right - frame.left)),
                        up.value_at((frame.bottom - y) / (frame.bottom - frame.top)),
                    )
                });
                canvas.handles.push(handle(
                    &pen.class(),
                    *grip,
                    self.at(frame, points[0]),
                    frame.bottom,
                    on_drag,
                ));
            }
            Shape::Patch => canvas.polyline(
                &format!("wash {}", pen.class()),
                points.iter().map(|&point| self.at(frame, point)),
            ),
            Shape::Tiles(side) => {
                let corner = |(x, y): Point, way: f64| {
                    self.at(frame, (x + way * 0.5 * side, y + way * 0.5 * side))
                };
                canvas.tiles(
                    &pen.class(),
                    points
                        .iter()
                        .map(|&centre| [corner(centre, -1.0), corner(centre, 1.0)]),
                );
            }
            Shape::Dots(errors) => {
                for (index, &(x, y)) in points
                    .iter()
                    .enumerate()
                    .filter(|(_, point)| self.x.holds(point.0))
                {
                    if let Some(error) = errors.get(index) {
                        canvas.segment(
                            &format!("stroke thin {}", pen.class()),
                            self.at(frame, (x, y - error)),
                            self.at(frame, (x, y + error)),
                        );
                    }
                    let (x, y) = self.at(frame, (x, y));
                    canvas.add(mark(
                        "circle",
                        &format!("solid {}", pen.class()),
                        &[
                            ("cx", x),
                            ("cy", y),
                            (
                                "r",
                                if !errors.is_empty() {
                                    3.0
                                } else if pen.has(Style::Ring) {
                                    7.0
                                } else {
                                    4.5
                                },
                            ),
                        ],
                    ));
                }
            }
            Shape::Vertical => {
                for (x, _) in shown() {
                    canvas.segment("rule-line", (x, frame.top), (x, frame.bottom));
                    let (width, rules) = (
                        5.0 + text_width(&pen.name),
                        self.series.iter().filter(|other| other.is_a_rule()),
                    );
                    let room_ends = rules
                        .map(|rule| self.at(frame, rule.points[0]).0)
                        .filter(|other| *other > x)
                        .fold(frame.right, f64::min);
                    let (left, right) = (x - frame.left, frame.right - x);
                    let fits = x + width <= room_ends || width > left && right > left;
                    let (class, side) = if fits {
                        ("halo", 1.0)
                    } else {
                        ("halo end", -1.0)
                    };
                    let mut baseline = frame.top + 12.0 - HEIGHT;
                    for line in wrap(&pen.name, if fits { right } else { left } - 5.0) {
                        let middle = x + side * (5.0 + 0.5 * text_width(&line));
                        baseline = room.take(&line, middle, baseline + HEIGHT);
                        canvas.text(class, x + side * 5.0, baseline, &line);
                    }
                }
            }
        }
    }

    /// Each line's name beside its end, pushed apart where they would overlap.
    fn draw_names(&self, canvas: &mut Canvas, frame: Frame, keyed: &[&Series]) {
        let ends: Vec<Point> = keyed
            .iter()
            .filter_map(|series| series.points.last())
            .map(|&end| self.at(frame, end))
            .collect();
        let names: Vec<Vec<String>> = keyed
            .iter()
            .map(|series| wrap(&series.pen.name, NAME_WIDTH))
            .collect();
        let lowest_first = falling_order(&ends.iter().map(|end| end.1).collect::<Vec<_>>());
        let (mut places, mut limit) = (vec![0.0; keyed.len()], frame.top);
        for &index in lowest_first.iter().rev() {
            places[index] = ends[index].1.max(limit);
            limit = places[index] + LINE * names[index].len() as f64;
        }
        limit = frame.bottom + LINE - 4.0;
        for &index in &lowest_first {
            limit = places[index].min(limit - LINE * names[index].len() as f64);
            let class = keyed[index].pen.class();
            canvas.segment(
                &format!("stroke hair {class}"),
                ends[index],
                (frame.right + 14.0, limit),
            );
            canvas.lines(
                &format!("tinted {class}"),
                frame.right + 17.0,
                limit + 4.0,
                &names[index],
            );
        }
    }
}

impl Series {
    pub(super) fn is_a_rule(&self) -> bool {
        matches!(self.shape, Shape::Vertical)
    }

    pub(super) fn line_class(&self, dashes: &str) -> String {
        format!("stroke {}{dashes}", self.pen.class())
    }
}
