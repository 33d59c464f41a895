//! The frame of a chart, and the marks that are drawn in it.

use yew::prelude::*;
use yew::virtual_dom::VTag;

/// The width of a typical letter, by which text is wrapped without measuring it.
pub const LETTER: f64 = 7.2;
/// The size of a chart's text, which is also the width of a Chinese character.
const EM: f64 = 13.0;
/// How much wider bold text is.
pub const BOLD: f64 = 1.15;
pub const LINE: f64 = 17.0;
pub const MARGIN: f64 = 12.0;

/// A chart that is taller than this could not be read if it were shrunk to fit a screen.
const LONG: f64 = 640.0;
/// One that is taller than this needs the screen to itself.
const TALL: f64 = 440.0;

/// To a tenth. A chart has thousands, and whole numbers are far quicker to write than floats.
pub fn coordinate(value: f64) -> String {
    let tenths = (value.abs() * 10.0).round() as u32;
    let mut text = if value < 0.0 { "-" } else { "" }.to_owned() + &(tenths / 10).to_string();
    if !tenths.is_multiple_of(10) {
        text.extend(['.', char::from(b'0' + (tenths % 10) as u8)]);
    }
    text
}

pub fn mark(name: &'static str, class: &str, attributes: &[(&'static str, f64)]) -> VTag {
    let mut mark = VTag::new(name);
    mark.add_attribute("class", class.to_owned());
    for &(attribute, value) in attributes {
        mark.add_attribute(attribute, coordinate(value));
    }
    mark
}

/// Marks that work as a button.
pub fn live(label: &str, on_pick: Callback<()>, marks: Html) -> Html {
    let press = on_pick.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if ["Enter", " "].contains(&event.key().as_str()) {
            event.prevent_default();
            press.emit(());
        }
    };
    html! { <g class="live" role="button" tabindex="0" aria-label={label.to_owned()} onclick={on_pick.reform(drop)} {onkeydown}>{ marks }</g> }
}

/// Chinese characters and their punctuation.
fn is_wide(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}')
}

/// A text's length in typical letters, in a font as wide as DejaVu Sans. The marks that isolate a name's direction take no room.
fn length(text: &str) -> f64 {
    let of_letter = |letter| match letter {
        '\u{2068}' | '\u{2069}' => 0.0,
        _ if is_wide(letter) => EM / LETTER,
        'i' | 'í' | 'j' | 'l' | 'I' | ' ' | '\u{a0}' | '.' | ',' | ':' | '’' => 0.56,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.72,
        'm' | 'w' | 'M' | 'W' | '%' => 1.7,
        'A'..='Z' => 1.27,
        // What lays out figures leaves room of its own.
        '0'..='9' => 1.0,
        _ => 1.12,
    };
    text.chars().map(of_letter).sum()
}

/// An estimate, since nothing is measured.
pub fn text_width(text: &str) -> f64 {
    LETTER * length(text)
}

/// That of the widest text, or 0 if there is none.
pub fn greatest_width(texts: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
    let widths = texts.into_iter().map(|text| text_width(text.as_ref()));
    widths.fold(0.0, f64::max)
}

/// Chinese has no spaces, so a line may end at any character that is not held by punctuation.
fn may_break(before: &str, next: char) -> bool {
    (is_wide(next) || before.ends_with(is_wide))
        && !before.ends_with(['（', '《', '“', '(', '\u{2068}'])
        && !"，。、：；？！）》”),.:%\u{2069}".contains(next)
}

/// The parts of a word between which a line may end. None is longer than `most` letters.
fn pieces(word: &str, most: f64) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (place, letter) in word.char_indices().skip(1) {
        let piece = &word[start..place];
        if may_break(piece, letter) || length(&word[start..place + letter.len_utf8()]) > most {
            pieces.push(piece);
            start = place;
        }
    }
    pieces.push(&word[start..]);
    pieces
}

/// Breaks text into lines of about this width. A word that is too long is broken too, and nothing is dropped.
pub fn wrap(text: &str, width: f64) -> Vec<String> {
    let most = (width / LETTER).max(4.0);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        for (index, piece) in pieces(word, most).into_iter().enumerate() {
            let gap = if index == 0 { " " } else { "" };
            match lines.last_mut() {
                Some(line) if length(line) + length(gap) + length(piece) <= most => {
                    line.extend([gap, piece])
                }
                _ => lines.push(piece.to_owned()),
            }
        }
    }
    lines
}

pub struct Canvas {
    pub width: f64,
    /// Where the title ends.
    pub top: f64,
    /// Whether some of its marks are controls.
    pub is_live: bool,
    /// These stay apart from the marks, so that a drag keeps its element when the number of marks changes.
    pub handles: Vec<Html>,
    title: String,
    marks: Vec<Html>,
}

impl Canvas {
    /// The title states the chart's finding.
    pub fn new(title: &str, width: f64) -> Self {
        let mut canvas = Self {
            width,
            top: MARGIN,
            is_live: false,
            handles: Vec::new(),
            title: title.to_owned(),
            marks: Vec::new(),
        };
        let lines = wrap(title, (width - 2.0 * MARGIN) / BOLD);
        canvas.lines("chart-title", MARGIN, MARGIN + 13.0, &lines);
        canvas.top += LINE * lines.len() as f64 + 10.0;
        canvas
    }

    pub fn add(&mut self, mark: impl Into<Html>) {
        self.marks.push(mark.into());
    }

    pub fn rect(&mut self, class: &str, x: f64, y: f64, width: f64, height: f64) {
        self.add(mark(
            "rect",
            class,
            &[
                ("x", x),
                ("y", y),
                ("width", width.max(0.0)),
                ("height", height.max(0.0)),
            ],
        ));
    }

    pub fn segment(&mut self, class: &str, from: (f64, f64), to: (f64, f64)) {
        self.add(mark(
            "line",
            class,
            &[("x1", from.0), ("y1", from.1), ("x2", to.0), ("y2", to.1)],
        ));
    }

    pub fn polyline(&mut self, class: &str, points: impl Iterator<Item = (f64, f64)>) {
        let mut line = mark("polyline", class, &[]);
        line.add_attribute(
            "points",
            points
                .map(|(x, y)| format!("{},{} ", coordinate(x), coordinate(y)))
                .collect::<String>(),
        );
        self.add(line);
    }

    /// Many squares, or discs, as one element: each is a stroke of no length with a cap.
    pub fn icons(
        &mut self,
        class: &str,
        size: f64,
        are_round: bool,
        places: impl Iterator<Item = (f64, f64)>,
    ) {
        let mut path = mark("path", &format!("icons {class}"), &[("stroke-width", size)]);
        path.add_attribute("stroke-linecap", if are_round { "round" } else { "square" });
        path.add_attribute(
            "d",
            places
                .map(|(x, y)| format!("M{} {}h.01", coordinate(x), coordinate(y)))
                .collect::<String>(),
        );
        self.add(path);
    }

    /// Many rectangles as one element, each by two opposite corners.
    pub fn tiles(&mut self, class: &str, corners: impl Iterator<Item = [(f64, f64); 2]>) {
        let tile = |[from, to]: [(f64, f64); 2]| {
            let [left, bottom, right, top] = [from.0, from.1, to.0, to.1].map(coordinate);
            format!("M{left} {bottom}H{right}V{top}H{left}")
        };
        let mut path = mark("path", &format!("tiles {class}"), &[]);
        path.add_attribute("d", corners.map(tile).collect::<String>());
        self.add(path);
    }

    /// A row to tap. Its page must offer the same choice to the keyboard.
    pub fn strip(&mut self, class: &str, y: f64, height: f64, on_pick: Callback<()>) {
        let [x, y, width, height] = [0.5 * MARGIN, y, self.width - MARGIN, height].map(coordinate);
        self.add(html! { <rect class={class.to_owned()} {x} {y} {width} {height} onclick={on_pick.reform(drop)} /> });
    }

    pub fn text(&mut self, class: &str, x: f64, y: f64, text: &str) {
        let mut label = mark("text", class, &[("x", x), ("y", y)]);
        label.add_child(text.into());
        self.add(label);
    }

    pub fn lines(&mut self, class: &str, x: f64, first_baseline: f64, lines: &[String]) {
        for (index, line) in lines.iter().enumerate() {
            self.text(class, x, first_baseline + LINE * index as f64, line);
        }
    }

    pub fn finish(self, height: f64) -> Html {
        let class = match height {
            ..=TALL => "chart",
            ..=LONG => "chart tall",
            _ => "chart long",
        };
        html! {
            <svg {class} role={if self.is_live { "group" } else { "img" }} aria-label={self.title} viewBox={format!("0 0 {} {}", coordinate(self.width), coordinate(height))}>
                <rect class="paper" width="100%" height="100%" />
                <g>{ Html::from_iter(self.marks) }</g>
                <g>{ Html::from_iter(self.handles) }</g>
            </svg>
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn wrapping_keeps_every_letter() {
        assert_eq!(
            super::wrap("a bb unbenchedness c", super::text_width("bbbbb") + 0.1),
            ["a bb", "unben", "chedn", "ess c"]
        );
    }

    #[test]
    fn chinese_wraps_between_characters_but_not_before_punctuation() {
        assert_eq!(
            super::wrap("先看房租，再看通勤", 4.5 * super::EM),
            ["先看房", "租，再看", "通勤"]
        );
    }

    #[test]
    fn direction_marks_take_no_room() {
        assert_eq!(
            super::text_width("\u{2068}Rent\u{2069}"),
            super::text_width("Rent")
        );
    }
}
