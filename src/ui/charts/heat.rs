//! A grid of shaded cells, each with its figure written in it.

use super::Figure;
use super::canvas::{Canvas, LINE, MARGIN, mark, wrap};
use crate::import::Decimal;
use crate::spreadsheet::Datum;
use crate::ui::format::Numbers;
use crate::ui::language;
use crate::ui::words;
use yew::prelude::*;

const LABELS_WIDTH: f64 = 24.0;
const NARROWEST: f64 = 36.0;
const HEIGHT: f64 = 44.0;

pub struct HeatCell {
    pub x: usize,
    pub y: usize,
    /// From 0 to 1.
    pub shade: f64,
    pub text: String,
    /// A second, smaller line.
    pub aside: String,
    /// Its entries in the chart's table, after `x` and `y`.
    pub data: Vec<Datum>,
    pub on_pick: Option<Callback<()>>,
}

pub struct HeatMap {
    pub title: String,
    pub caption: String,
    /// The names of `x`, of `y`, and of each entry of a cell's data.
    pub columns: Vec<String>,
    pub cells: Vec<HeatCell>,
}

impl HeatMap {
    /// Where the cells would be too narrow, `x` runs down and `y` across.
    pub fn finish(self, width: f64, numbers: Numbers) -> Figure {
        let steps = |of: fn(&HeatCell) -> usize| {
            let mut steps: Vec<usize> = self.cells.iter().map(of).collect();
            steps.sort_unstable();
            steps.dedup();
            steps
        };
        let (left, room) = (MARGIN + LABELS_WIDTH, width - 2.0 * MARGIN - LABELS_WIDTH);
        let (mut across, mut down) = (steps(|cell| cell.x), steps(|cell| cell.y));
        let is_turned = across.len() as f64 * NARROWEST > room;
        if is_turned {
            std::mem::swap(&mut across, &mut down);
        } else {
            down.reverse();
        }
        let mut canvas = Canvas::new(&self.title, width);
        let (x_name, y_name) = (&self.columns[0], &self.columns[1]);
        let (across_name, down_name) = if is_turned {
            (y_name, x_name)
        } else {
            (x_name, y_name)
        };
        let label = wrap(down_name, width - 2.0 * MARGIN);
        canvas.lines("soft", MARGIN, canvas.top + 10.0, &label);
        let (top, cell_width) = (
            canvas.top + LINE * label.len() as f64 + 4.0,
            room / across.len().max(1) as f64,
        );
        let bottom = top + HEIGHT * down.len() as f64;
        for (row, step) in down.iter().enumerate() {
            canvas.text(
                "end soft",
                left - 8.0,
                top + HEIGHT * (row as f64 + 0.5) + 4.0,
                &step.to_string(),
            );
        }
        for (column, step) in across.iter().enumerate() {
            canvas.text(
                "middle soft",
                left + cell_width * (column as f64 + 0.5),
                bottom + 16.0,
                &step.to_string(),
            );
        }
        canvas.text("middle soft", left + 0.5 * room, bottom + 34.0, across_name);
        let caption = wrap(&self.caption, width - 2.0 * MARGIN);
        canvas.lines("soft", MARGIN, bottom + 58.0, &caption);

        let mut rows = vec![
            self.columns
                .iter()
                .map(|name| name.as_str().into())
                .collect::<Vec<Datum>>(),
        ];
        for cell in self.cells {
            let (column, row) = if is_turned {
                (cell.y, cell.x)
            } else {
                (cell.x, cell.y)
            };
            let place = |steps: &[usize], step: usize| {
                steps.iter().position(|other| *other == step).unwrap_or(0) as f64
            };
            let data: Vec<Datum> = [cell.x.into(), cell.y.into()]
                .into_iter()
                .chain(cell.data.iter().cloned())
                .collect();
            let spoken: Vec<String> = self
                .columns
                .iter()
                .zip(&data)
                .map(|(name, datum)| words::spoken_figure(name, numbers.datum(datum)))
                .collect();
            canvas.is_live |= cell.on_pick.is_some();
            canvas.add(cell.draw(
                left + cell_width * place(&across, column),
                top + HEIGHT * place(&down, row),
                cell_width,
                &language::commas(&spoken),
            ));
            rows.push(data);
        }
        Figure {
            picture: canvas.finish(bottom + 54.0 + LINE * caption.len() as f64),
            rows,
        }
    }
}

impl HeatCell {
    fn draw(self, x: f64, y: f64, width: f64, spoken: &str) -> Html {
        let mut tile = mark(
            "rect",
            "tile",
            &[
                ("x", x + 1.0),
                ("y", y + 1.0),
                ("width", width - 2.0),
                ("height", HEIGHT - 2.0),
                ("rx", 4.0),
            ],
        );
        tile.add_attribute(
            "fill-opacity",
            Numbers(Decimal::Point).decimals(0.06 + 0.5 * self.shade.clamp(0.0, 1.0), 2),
        );
        let line = |class: &str, baseline: f64, text: &str| {
            let mut line = mark(
                "text",
                class,
                &[("x", x + 0.5 * width), ("y", y + baseline)],
            );
            line.add_child(format!("{text} ").into());
            Html::from(line)
        };
        let marks = Html::from_iter([
            tile.into(),
            line(
                "middle strong",
                if self.aside.is_empty() { 27.0 } else { 20.0 },
                &self.text,
            ),
            line("middle small", 35.0, &self.aside),
        ]);
        match self.on_pick {
            Some(on_pick) => super::canvas::live(
                &words::labelled(format!("{} {}", self.text, self.aside), spoken),
                on_pick,
                marks,
            ),
            None => marks,
        }
    }
}
