//! How a series is named and drawn.

use super::Colour;

/// A departure from the plain line, dot, area or label.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A thick line, for the series that matters most.
    Heavy,
    Thin,
    /// The thinnest line.
    Hair,
    /// A thin line that shows through, for one of many paths.
    Faint,
    /// A line that a key may not give dashes.
    Unbroken,
    Dashed,
    Dotted,
    /// A larger, hollow dot.
    Ring,
    /// Specks that show through.
    Pale,
    /// A shaded area with no outline.
    Strip,
    /// Bold text.
    Strong,
    /// An area that is shaded almost solid.
    StrongWash,
}

impl Style {
    fn class(self) -> &'static str {
        match self {
            Self::Heavy => "heavy",
            Self::Thin => "thin",
            Self::Hair => "hair",
            Self::Faint => "faint",
            Self::Unbroken => "unbroken",
            Self::Dashed => "dashed",
            Self::Dotted => "dotted",
            Self::Ring => "ring",
            Self::Pale => "pale",
            Self::Strip => "strip",
            Self::Strong => "strong",
            Self::StrongWash => "strong-wash",
        }
    }
}

/// A series' name and look. A series with no name is decoration, and is in neither the key nor the numbers.
#[derive(Clone)]
pub struct Pen {
    pub(super) name: String,
    colour: Colour,
    styles: Vec<Style>,
    /// Its place in a list, which tells it from another of the same name and colour.
    place: Option<usize>,
}

impl Pen {
    pub fn new(name: &str, colour: Colour) -> Self {
        Self {
            name: name.to_owned(),
            colour,
            styles: Vec::new(),
            place: None,
        }
    }

    /// For one of a list of series, coloured by its place.
    pub fn of_series(name: &str, index: usize) -> Self {
        Self {
            place: Some(index),
            ..Self::new(name, Colour::of_series(index))
        }
    }

    /// For a faint guide, such as a diagonal.
    pub fn decoration() -> Self {
        Self::new("", Colour::Grey).with(Style::Hair)
    }

    pub fn with(mut self, style: Style) -> Self {
        self.styles.push(style);
        self
    }

    pub fn heavy_if(self, stands_out: bool) -> Self {
        if stands_out {
            self.with(Style::Heavy)
        } else {
            self
        }
    }

    pub(super) fn has(&self, style: Style) -> bool {
        self.styles.contains(&style)
    }

    pub(super) fn is_same_series(&self, other: &Self) -> bool {
        (&self.name, self.colour, self.place) == (&other.name, other.colour, other.place)
    }

    pub(super) fn class(&self) -> String {
        let mut classes = vec![self.colour.class()];
        classes.extend(self.styles.iter().map(|style| style.class()));
        classes.join(" ")
    }
}
