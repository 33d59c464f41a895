//! Turns a grid into a scenario, whichever way round it is written, and with whatever stands among its values.
//!
//! `edges` finds the names, `orientation` which of them are the options, and `roles` what every other line is for. The
//! user's corrections then go on top. `cues` reads each cue with its settings, `scorecard` weighs them,
//! and `gathering` finds their groups and totals.

mod cues;
mod edges;
mod gathering;
mod matrix;
mod orientation;
mod roles;
mod scorecard;
mod settings;
mod sort;
mod ticks;
mod totals;
mod weights;

use super::cell::{Content, Decimal, Dialect, Scale, Token, key};
use super::names::distinct_names;
use super::{Grid, Ground, Habits, Heading, Note, Unreadable, frame};
use crate::model::table::{MAX_CUES, MAX_OPTIONS, Mark, Scenario, Table};
use crate::spelling;
use crate::vocabulary::cells::{SET_ASIDE, UNOBTAINABLE};
use crate::vocabulary::lines::{CUES, DATUM, MOST_POINTS, PLAIN_NOTE, SCORE};
use crate::vocabulary::words_of;
use cues::ReadCue;
pub use matrix::{Layout, Line, Matrix, Role, Way};
use serde::{Deserialize, Serialize};

/// Room for titles, settings, notes and totals, where lines are counted before those are known.
const MARGIN: usize = 50;

/// The user's answers to what a table itself may leave open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadOptions {
    /// The options are in columns and the cues in rows.
    pub transposed: Option<bool>,
    /// Whether the first row holds names.
    pub header: Option<bool>,
    /// The decimal mark of numbers that could be read either way.
    pub decimal: Option<Decimal>,
    /// The mark of the user's language, which counts where the table itself says nothing.
    pub custom: Decimal,
    /// For dates such as 03/04/2027.
    pub day_first: Option<bool>,
    /// In a table that has ticks and no crosses.
    pub blank_is_no: Option<bool>,
    /// In the order given, so that the latest counts.
    pub roles: Vec<(Line, Role)>,
    /// Its numbers are measurements, even if they look like the scores of a scorecard.
    pub is_measured: bool,
    /// Among past cases, a column with a cell that cannot be read is a column of words.
    #[serde(skip)]
    pub keeps_unreadable: bool,
}

/// A cell whose text could not be read. It counts as unknown until it is mended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Typo {
    pub option: usize,
    pub cue: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// With the settings that the table gives, and no others.
    pub scenario: Scenario,
    pub has_weights: bool,
    pub typos: Vec<Typo>,
    /// The cues whose words are in order of appearance, not yet of rank.
    pub unordered: Vec<usize>,
    pub decimal: Decimal,
    pub notes: Vec<Note>,
    pub matrix: Matrix,
    pub layout: Layout,
}

impl Reading {
    /// Enough rows to see that a table is over the limit, whatever stands above it.
    pub const MAX_ROWS: usize = MAX_OPTIONS + MARGIN;

    /// Where an option stands in the source.
    pub fn line_of(&self, option: usize) -> Line {
        let way = self.layout.options_in;
        self.matrix
            .line(way, self.layout.lines(way, Role::Values)[option])
    }
}

/// A matrix whose layout is settled.
struct Source<'a> {
    matrix: &'a Matrix,
    layout: &'a Layout,
    options: Vec<usize>,
    /// The place among the options of the one that a Pugh matrix compares the others with.
    datum: Option<usize>,
}

impl<'a> Source<'a> {
    fn values(&self, cue: usize) -> Vec<&'a str> {
        let mut texts = self.matrix.cells(self.layout.cues_in(), cue, &self.options);
        self.datum.into_iter().for_each(|datum| texts[datum] = "0");
        texts
    }

    /// A datum scores 0 by definition, so its cells are left empty or struck out.
    fn find_datum(&self, labels: &[edges::Label]) -> Option<usize> {
        let cues = self.layout.lines(self.layout.cues_in(), Role::Values);
        let texts = |place: usize| {
            self.matrix
                .cells(self.layout.options_in, self.options[place], &cues)
        };
        let is_signed =
            |text: &&str| text.starts_with(['+', '-', '−']) && Token::read(text) != Token::Unknown;
        let is_named = |place: usize| {
            DATUM.is_in(&words_of(labels[self.options[place]].own))
                || texts(place).iter().any(|text| DATUM.has(&key(text)))
        };
        let is_datum = |&place: &usize| {
            let is_named = is_named(place);
            texts(place).iter().all(|text| {
                DATUM.has(&key(text))
                    || Token::read(text) == Token::Unknown && (is_named || *text == "—")
            })
        };
        let datum = (0..self.options.len()).find(is_datum)?;
        let others = || {
            (0..self.options.len())
                .filter(|&place| place != datum)
                .flat_map(texts)
        };
        // Dashes alone may as well stand for values that nobody knows, beside others that fell.
        let is_pugh = is_named(datum)
            || others().any(|text| text.starts_with('+'))
                && !others().any(|text| text.contains(['.', ',', '%']));
        (is_pugh
            && others().any(|text| is_signed(&text))
            && others().all(|text| {
                Token::read(text) == Token::Unknown
                    || totals::points(text, Decimal::Point)
                        .is_some_and(|points| points.abs() <= 5.0)
            }))
        .then_some(datum)
    }

    fn setting_line(&self, role: Role) -> Option<usize> {
        self.layout
            .roles(self.layout.options_in)
            .iter()
            .position(|own| *own == role)
    }

    fn setting(&self, role: Role, cue: usize) -> &'a str {
        self.setting_line(role).map_or("", |line| {
            self.matrix.cell(self.layout.cues_in(), cue, line)
        })
    }

    /// What the lines of notes that run one way say of a line across them.
    fn notes_on(&self, way: Way, across: usize, labels: &[edges::Label]) -> String {
        let note = |line: usize| {
            let (label, text) = (labels[line].own, self.matrix.cell(way, line, across));
            let is_plain = label.is_empty() || PLAIN_NOTE.has(&key(label));
            (Token::read(text) != Token::Unknown).then(|| {
                if is_plain {
                    text.to_owned()
                } else {
                    format!("{label}: {text}")
                }
            })
        };
        self.layout
            .lines(way, Role::Note)
            .into_iter()
            .filter_map(note)
            .collect::<Vec<_>>()
            .join("; ")
            .replace('\n', " ")
    }
}

/// An option's total stands in its own line, or in that of its weighted scores.
fn stated_totals(
    matrix: &Matrix,
    layout: &Layout,
    line: usize,
    options: &[usize],
    decimal: Decimal,
) -> Vec<Option<f64>> {
    let at = |option: usize| totals::points(matrix.cell(layout.cues_in(), line, option), decimal);
    let products = layout.lines(layout.options_in, Role::Total);
    let all = layout.lines(layout.options_in, Role::Values);
    // The weighted lines each follow their option, or else stand together in the options' order.
    let product_of = |option: usize| match products.len() == all.len() {
        true => Some(products[all.binary_search(&option).ok()?]),
        false => Some(option + 1).filter(|next| products.contains(next)),
    };
    let total = |&option: &usize| product_of(option).and_then(at).or_else(|| at(option));
    options.iter().map(total).collect()
}

fn layout(matrix: &Matrix, options: &ReadOptions, decimal: Decimal) -> Result<Layout, Unreadable> {
    let sizes = [matrix.frame.len(), matrix.count(Way::Columns)];
    if sizes.iter().all(|size| *size > 2 * MAX_CUES + MARGIN) {
        return Err(Unreadable::TooManyCues);
    }
    let mut layout = edges::layout(matrix, options.header);
    orientation::settle(matrix, &mut layout, options.transposed, decimal);
    roles::assign(matrix, &mut layout, decimal);
    for &(line, role) in &options.roles {
        let Some(index) =
            (0..matrix.count(line.way)).find(|&index| matrix.line(line.way, index) == line)
        else {
            continue;
        };
        // There is one line of names each way, and one of each setting.
        if !matches!(
            role,
            Role::Values | Role::Note | Role::Total | Role::LeftOut
        ) {
            let former = if role == Role::Names && line.way == Way::Columns {
                Role::Note
            } else {
                Role::LeftOut
            };
            layout
                .lines(line.way, role)
                .into_iter()
                .for_each(|other| layout.set(line.way, other, former));
        }
        layout.set(line.way, index, role);
    }
    match [layout.options_in, layout.cues_in()].map(|way| layout.lines(way, Role::Values).len()) {
        [_, 0] => Err(Unreadable::NoCues),
        [_, cues] if cues > MAX_CUES => Err(Unreadable::TooManyCues),
        [0 | 1, _] => Err(Unreadable::TooFewOptions),
        [options, _] if options > MAX_OPTIONS => Err(Unreadable::TooManyOptions),
        _ => Ok(layout),
    }
}

fn layout_notes(matrix: &Matrix, layout: &Layout) -> Vec<Note> {
    let mut notes = frame::notes_around(matrix.rows(), &matrix.frame);
    notes.extend(
        (layout.options_in == Way::Columns).then_some(Note::OptionsInColumns {
            is_open: layout.is_way_open,
        }),
    );
    notes.extend((!layout.roles(Way::Rows).contains(&Role::Names)).then_some(Note::NoHeader));
    for way in [Way::Rows, Way::Columns] {
        let labels = edges::labels(matrix, layout, way);
        let is_in_frame = |index: usize| match way {
            Way::Rows => matrix.frame.contains(&index),
            Way::Columns => matrix
                .frame
                .clone()
                .any(|row| !matrix.cell(way, index, row).is_empty()),
        };
        let asides = layout
            .roles(way)
            .iter()
            .enumerate()
            .filter(|(index, role)| {
                !matches!(role, Role::Names | Role::Values) && is_in_frame(*index)
            });
        notes.extend(asides.map(|(index, &role)| Note::Role {
            line: matrix.line(way, index),
            name: labels[index].own.chars().take(60).collect(),
            role,
        }));
    }
    notes
}

/// “North score” and “South score” are North and South.
fn without_shared_suffix(names: Vec<String>) -> Vec<String> {
    let cut = |name: &String| {
        name.rsplit_once(' ')
            .filter(|parts| SCORE.has(&words_of(parts.1).join(" ")))
            .map(|parts| parts.0.to_owned())
    };
    names
        .iter()
        .map(cut)
        .collect::<Option<_>>()
        .unwrap_or(names)
}

/// # Errors
/// If the grid holds no table, or one over the limits. A bad cell is no error: see [`Reading::typos`].
pub fn read_table(grid: &Grid, options: &ReadOptions) -> Result<Reading, Unreadable> {
    if grid.rows.len() >= Reading::MAX_ROWS {
        return Err(Unreadable::TooManyOptions);
    }
    let matrix = Matrix::new(grid)?;
    let body = matrix.rows()[matrix.frame.clone()]
        .iter()
        .skip(1)
        .flat_map(|row| row.cells().filter(|cell| cell.0 > 0));
    let habits = Habits::of(
        body.map(|cell| cell.1),
        grid.usual_decimal,
        options.custom,
        options.decimal,
    );
    let decimal = habits.mark();
    let layout = layout(&matrix, options, decimal)?;
    let mut notes = [grid.notes.clone(), layout_notes(&matrix, &layout)].concat();
    let mut source = Source {
        matrix: &matrix,
        layout: &layout,
        options: layout.lines(layout.options_in, Role::Values),
        datum: None,
    };
    let lines = layout.lines(layout.cues_in(), Role::Values);
    let [option_labels, cue_labels] =
        [layout.options_in, layout.cues_in()].map(|way| edges::labels(&matrix, &layout, way));

    source.datum = source.find_datum(&option_labels);

    let written = edges::names(&cue_labels, &lines);
    let mut headings: Vec<Heading> = written
        .iter()
        .map(|text| Heading::read_with_weight(text))
        .collect();
    // Bare numbers are weights only in a table that has totals.
    let has_totals = layout.roles(layout.cues_in()).contains(&Role::Total);
    let is_weighted = |(heading, text): &(&Heading, &String)| {
        heading.weight.is_some() && (has_totals || !Heading::has_bare_weight(text))
    };
    if 2 * headings.iter().zip(&written).filter(is_weighted).count() <= headings.len() {
        headings = written.iter().map(|text| Heading::read(text)).collect();
    }
    // “Time (s)” and “Time (%)” keep what tells them apart.
    let is_repeated = |heading: &Heading| {
        headings
            .iter()
            .filter(|other| other.name == heading.name)
            .nth(1)
            .is_some()
    };
    let cue_names = distinct_names(
        headings.iter().zip(&written).map(|(heading, text)| {
            if is_repeated(heading) {
                text.as_str()
            } else {
                &heading.name
            }
        }),
        spelling::current().cue,
        &mut notes,
    );
    let option_names = without_shared_suffix(edges::names(&option_labels, &source.options));
    let option_names = distinct_names(
        option_names.iter().map(String::as_str),
        spelling::current().option,
        &mut notes,
    );

    let dialect = Dialect::of(lines.iter().flat_map(|&line| source.values(line)));
    let habits = Habits {
        dialect: Dialect {
            is_day_first: options.day_first.or(dialect.is_day_first),
            is_blank_no: options.blank_is_no == Some(true),
            ..dialect
        },
        ..habits
    };
    let mut cues: Vec<ReadCue> = (lines.iter().zip(cue_names).zip(headings))
        .map(|((&line, name), heading)| {
            ReadCue::new(&source, line, name, heading, habits, &mut notes)
        })
        .collect();
    let corner = layout
        .lines(layout.cues_in(), Role::Names)
        .first()
        .map_or("", |&line| cue_labels[line].own);
    let names_criteria = CUES.is_in(&words_of(corner));
    let is_feature_list =
        names_criteria || cues.iter().filter(|cue| cue.scale().holds_states()).count() > 2;
    for (cue, &line) in cues.iter_mut().zip(&lines) {
        if source.setting(Role::Direction, line) != "?" {
            cue.take_direction_from_cells(is_feature_list);
        }
        cue.take_must(source.setting(Role::Must, line), &mut notes);
        cue.cue.note = Some(source.notes_on(layout.options_in, line, &option_labels))
            .filter(|note| !note.is_empty());
    }
    if source.setting_line(Role::Direction).is_none() {
        for index in ticks::doubtful(&cues) {
            cues[index].cue.direction = Heading::read(&written[index]).says;
        }
    }
    let has_blanks = |cue: &ReadCue| cue.scale().holds_states() && cue.texts.contains(&"");
    notes.extend(
        (dialect.marks_only_yes && cues.iter().any(has_blanks)).then_some(Note::BlanksAmongTicks {
            are_no: habits.dialect.is_blank_no,
        }),
    );
    let signs = scorecard::Signs {
        options: &option_names,
        totals: layout
            .lines(layout.cues_in(), Role::Total)
            .into_iter()
            .map(|line| stated_totals(&matrix, &layout, line, &source.options, decimal))
            .collect(),
        has_settings: source.setting_line(Role::Direction).is_some() || options.is_measured,
        names_criteria,
        has_most_points: source
            .setting_line(Role::Weight)
            .is_some_and(|line| MOST_POINTS.is_in(&words_of(option_labels[line].own))),
        has_plus_and_minus: habits.dialect.has_signs,
        decimal,
    };
    let has_weights = scorecard::weigh(&mut cues, &signs, &mut notes);
    for cue in &mut cues {
        cue.column
            .span
            .into_iter()
            .for_each(|span| cue.take_span(span));
    }

    let decimal = if habits.ground == Ground::Proof
        || cues.iter().any(|cue| cue.column.mark.doubt.is_some())
    {
        decimal
    } else {
        Decimal::Point
    };
    notes.extend((decimal == Decimal::Comma).then_some(Note::DecimalComma));
    let mut option_notes: Vec<String> = source
        .options
        .iter()
        .map(|&option| source.notes_on(layout.cues_in(), option, &cue_labels))
        .collect();
    option_notes.truncate(if option_notes.iter().all(String::is_empty) {
        0
    } else {
        usize::MAX
    });
    let unordered = (0..cues.len())
        .filter(|&cue| matches!(cues[cue].scale(), Scale::Unordered(_)))
        .collect();
    for (cue, group) in cues
        .iter_mut()
        .zip(gathering::groups(&source, &cue_labels, &lines))
    {
        cue.cue.group = group;
    }
    let (scenario, typos) = scenario(
        Scenario {
            totals: gathering::totals(&source, &cue_labels, &lines, &cues),
            options: option_names,
            option_notes,
            ..Scenario::default()
        },
        cues,
    );
    Table::new(&scenario).map_err(Unreadable::BadSetting)?;
    Ok(Reading {
        scenario,
        has_weights,
        typos,
        unordered,
        decimal,
        notes,
        matrix,
        layout,
    })
}

fn scenario(mut scenario: Scenario, cues: Vec<ReadCue>) -> (Scenario, Vec<Typo>) {
    let mut typos = Vec::new();
    for option in 0..scenario.options.len() {
        let mut values = Vec::with_capacity(cues.len());
        for (cue, read) in cues.iter().enumerate() {
            let plain = Mark {
                option,
                cue,
                ..Mark::default()
            };
            let (content, remark) = (read.column.contents[option], read.column.remarks[option]);
            let is_known = matches!(content, Content::Known(_));
            let flag = if is_known { &SET_ASIDE } else { &UNOBTAINABLE };
            let rest = (flag.entries().find_map(|flag| remark.strip_prefix(flag))).filter(|rest| {
                (rest.is_empty() || rest.starts_with("; "))
                    && !matches!(content, Content::Estimate(_))
            });
            let mut mark = Mark {
                note: Some(rest.map_or(remark, |rest| rest.trim_start_matches("; ")))
                    .filter(|remark| !remark.is_empty())
                    .map(|remark| remark.replace('\n', " ")),
                set_aside: (is_known && rest.is_some()).then_some(true),
                unobtainable: (!is_known && rest.is_some()).then_some(true),
                ..plain.clone()
            };
            values.push(None);
            match content {
                Content::Unknown => {}
                Content::Known(value) => values[cue] = Some(value),
                Content::Estimate(value) => mark.estimate = Some(value),
                Content::Between(range) => mark.between = Some(range),
                Content::Unreadable => typos.push(Typo {
                    option,
                    cue,
                    text: read.texts[option].to_owned(),
                }),
            }
            scenario.marks.extend((mark != plain).then_some(mark));
        }
        scenario.values.push(values);
    }
    scenario.cues = cues.into_iter().map(|read| read.cue).collect();
    (scenario, typos)
}
