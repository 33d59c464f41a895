//! Marks on two axes. They are collected first, since the room for them depends on their names.

mod draw;
mod key;
mod labels;

use super::canvas::Canvas;
use super::handle::Grip;
use super::{Axis, Colour, Figure, Pen};
use crate::spreadsheet::Datum;
use crate::ui::format::Numbers;
use crate::ui::words;
use yew::Callback;

const LOW: f64 = 220.0;

type Point = (f64, f64);

enum Shape {
    Line,
    /// With the half-length of each one's error bar, if they have any.
    Dots(Vec<f64>),
    /// A line, with the area under it shaded.
    Area,
    /// Dots of this radius.
    Specks(f64),
    Vertical,
    Label(String),
    /// With its text, and its name when heard.
    Button(String, String, Callback<()>),
    Handle(Grip, Callback<Point>),
    /// A closed shape, shaded.
    Patch,
    /// Squares of this side, on two axes of one span.
    Tiles(f64),
}

struct Series {
    pen: Pen,
    shape: Shape,
    points: Vec<Point>,
}

pub struct Plot {
    canvas: Canvas,
    numbers: Numbers,
    x: Axis,
    y: Axis,
    height: f64,
    most_height: f64,
    series: Vec<Series>,
}

impl Plot {
    /// The title states the chart's finding.
    pub fn new(title: &str, width: f64, numbers: Numbers, x: Axis, y: Axis) -> Self {
        Self {
            canvas: Canvas::new(title, width),
            numbers,
            x,
            y,
            height: (0.4 * width).max(200.0),
            most_height: f64::INFINITY,
            series: Vec::new(),
        }
    }

    fn add(
        &mut self,
        pen: Pen,
        shape: Shape,
        points: impl IntoIterator<Item = Point>,
    ) -> &mut Self {
        self.series.push(Series {
            pen,
            shape,
            points: points.into_iter().collect(),
        });
        self
    }

    pub fn line(&mut self, pen: Pen, points: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(pen, Shape::Line, points)
    }

    pub fn area(&mut self, pen: Pen, points: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(pen, Shape::Area, points)
    }

    pub fn dots(&mut self, pen: Pen, points: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(pen, Shape::Dots(Vec::new()), points)
    }

    pub fn specks(&mut self, pen: Pen, points: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(pen, Shape::Specks(2.2), points)
    }

    pub fn bubble(&mut self, pen: Pen, point: Point, radius: f64) -> &mut Self {
        self.add(pen, Shape::Specks(radius), [point])
    }

    pub fn label(&mut self, pen: Pen, point: Point, text: &str) -> &mut Self {
        self.add(pen, Shape::Label(text.to_owned()), [point])
    }

    /// Makes a point something to pick, with a short text beside it.
    pub fn button(&mut self, point: Point, text: &str, name: &str, on_pick: Callback<()>) {
        self.add(
            Pen::new("", Colour::Blue),
            Shape::Button(text.to_owned(), name.to_owned(), on_pick),
            [point],
        );
    }

    /// Something to drag sideways: a knob at `y`, or else the chart's whole height at `x`.
    pub fn handle(&mut self, colour: Colour, x: f64, y: Option<f64>, on_drag: Callback<f64>) {
        self.add(
            Pen::new("", colour),
            Shape::Handle(
                if y.is_some() { Grip::Knob } else { Grip::Strip },
                on_drag.reform(|point: Point| point.0),
            ),
            [(x, y.unwrap_or(self.y.high))],
        );
    }

    /// Something to drag any way.
    pub fn knob(&mut self, colour: Colour, point: Point, on_drag: Callback<Point>) {
        self.add(
            Pen::new("", colour),
            Shape::Handle(Grip::Free, on_drag),
            [point],
        );
    }

    pub fn patch(&mut self, pen: Pen, outline: impl IntoIterator<Item = Point>) -> &mut Self {
        self.add(pen, Shape::Patch, outline)
    }

    pub fn tiles(
        &mut self,
        pen: Pen,
        side: f64,
        centres: impl IntoIterator<Item = Point>,
    ) -> &mut Self {
        self.add(pen, Shape::Tiles(side), centres)
    }

    /// With a table of its own, where the points as drawn would say little.
    pub fn finish_with(self, columns: &[&str], rows: Vec<Vec<Datum>>) -> Figure {
        Figure {
            rows: [columns.iter().map(|&column| column.into()).collect()]
                .into_iter()
                .chain(rows)
                .collect(),
            ..self.finish()
        }
    }

    /// Of the area between the axes.
    pub fn height(&mut self, height: f64) -> &mut Self {
        self.height = height.min(self.most_height);
        self
    }

    /// For a screen on which a taller chart would be shrunk, and its words with it.
    pub fn low(self) -> Self {
        Self {
            height: self.height.min(LOW),
            most_height: LOW,
            ..self
        }
    }

    /// For two axes of one kind.
    pub fn tall(&mut self) -> &mut Self {
        self.height((0.76 * self.canvas.width).min(360.0))
    }

    /// A line through dots, each with an error bar of this half-length.
    pub fn line_with_errors(
        &mut self,
        pen: Pen,
        points: impl IntoIterator<Item = (f64, f64, f64)>,
    ) -> &mut Self {
        let points: Vec<_> = points.into_iter().collect();
        self.line(pen.clone(), points.iter().map(|point| (point.0, point.1)))
            .dots_with_errors(pen, points)
    }

    /// Dots, each with an error bar of this half-length.
    pub fn dots_with_errors(
        &mut self,
        pen: Pen,
        points: impl IntoIterator<Item = (f64, f64, f64)>,
    ) -> &mut Self {
        let (points, errors): (Vec<Point>, Vec<f64>) = points
            .into_iter()
            .map(|(x, y, error)| ((x, y), error))
            .unzip();
        self.add(pen, Shape::Dots(errors), points)
    }

    /// A rule across the chart, with a word at its top.
    pub fn vertical(&mut self, name: &str, x: f64) -> &mut Self {
        self.add(Pen::new(name, Colour::Grey), Shape::Vertical, [(x, 0.0)])
    }

    /// The named series, each once, by the first shape that it was given.
    fn keyed(&self) -> Vec<&Series> {
        let mut keyed: Vec<&Series> = Vec::new();
        for series in self.series.iter().filter(|series| {
            !series.pen.name.is_empty() && !series.points.is_empty() && !series.is_a_rule()
        }) {
            if keyed
                .iter()
                .all(|other| !other.pen.is_same_series(&series.pen))
            {
                keyed.push(series);
            }
        }
        keyed
    }

    fn rows(&self) -> Vec<Vec<Datum>> {
        let errors_of = |name: &str| {
            self.series.iter().find_map(|series| match &series.shape {
                Shape::Dots(errors)
                    if series.pen.name == name && errors.iter().any(|error| *error > 0.0) =>
                {
                    Some(errors)
                }
                _ => None,
            })
        };
        let keyed = self.keyed();
        let with_errors = keyed
            .iter()
            .any(|series| errors_of(&series.pen.name).is_some());
        let mut header: Vec<Datum> = [words::series(), &self.x.label, &self.y.label]
            .map(Datum::from)
            .to_vec();
        header.extend(with_errors.then(|| words::standard_error().into()));
        let mut rows = vec![header];
        for series in keyed {
            for (index, &(x, y)) in series.points.iter().enumerate() {
                let error = errors_of(&series.pen.name)
                    .and_then(|errors| errors.get(index))
                    .map(|&error| self.y.datum(error));
                rows.push(
                    [
                        series.pen.name.as_str().into(),
                        self.x.datum(x),
                        self.y.datum(y),
                    ]
                    .into_iter()
                    .chain(error)
                    .collect(),
                );
            }
        }
        rows
    }
}
