//! The page's reducer, driven as a user would drive it.

mod asking;
mod languages;
mod operator;
mod teaching;

use super::action::{Action, Input};
use super::parts::{Overlay, Panel, Tab, Tool};
use super::pieces::PIECES;
use super::screen::Notice;
use super::state::TableState;
use super::view::view;
use crate::document::{Lesson, Lock, Section};
use crate::import::{Decimal, ReadOptions, Reading, read_table, split};
use crate::model::strategy::Strategy;
use crate::model::table::{Direction, Interval, Prior, Quantity};
use crate::sheet::{Axis, CueKind, CueSetting, Entry, Payment, Sheet, Spot};
use crate::spreadsheet::csv_text;
use crate::ui::state::{Change, Export, Exports, PageProps, Pieces};
use crate::ui::testing::{FakeHost, draw, inbox};
use crate::web::host::Host;
use crate::web::job::HeldFile;
use crate::web::piece::ABSENT;
use std::cell::RefCell;
use std::rc::Rc;
use strum::VariantArray;
use yew::Callback;

const FLATS: &str = "flat,rent,size\nA,800,50\nB,900,?\nC,?,70";

struct Page {
    state: TableState,
    host: Rc<FakeHost>,
    changes: Rc<RefCell<Vec<Change>>>,
}

fn sheet(text: &str) -> Sheet {
    let grid = split(text, Reading::MAX_ROWS).unwrap();
    read_table(&grid, &ReadOptions::default()).unwrap().into()
}

impl Page {
    fn new(sheet: Sheet, lesson: Lesson) -> Self {
        let (on_change, changes) = inbox();
        let host = Rc::new(FakeHost {
            files: vec![b"x;speed\nP;1,5\nQ;2".to_vec(), b"\0\0".to_vec()],
            ..FakeHost::default()
        });
        let props = PageProps {
            note: Default::default(),
            parts: Default::default(),
            state: Rc::new(sheet),
            title: "A test".into(),
            lesson: Rc::new(lesson),
            on_change,
            host: Host(host.clone()),
            narrow: false,
            is_preview: false,
            attempt: None,
            exports: Exports::default(),
            pieces: Pieces::new(Host(host.clone()), Callback::noop()),
        };
        Self {
            state: TableState::new(props, Callback::noop(), PIECES.reader, PIECES.panels),
            host,
            changes,
        }
    }

    fn of(text: &str) -> Self {
        Self::new(sheet(text), Lesson::default())
    }

    fn locked(lock: Lock) -> Self {
        Self::new(
            sheet(FLATS),
            Lesson {
                lock: vec![lock],
                ..Lesson::default()
            },
        )
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        actions
            .into_iter()
            .for_each(|action| self.state.act(action));
        self
    }

    fn edit(&mut self, change: impl Fn(&mut Sheet) + 'static) -> &mut Self {
        self.act([Action::Edit(Rc::new(change))])
    }

    fn type_at(&mut self, option: usize, cue: usize, text: &str) -> &mut Self {
        self.act([
            Action::Open(Spot::cell(option, cue), Some(text.to_owned())),
            Action::Done,
        ])
    }

    /// The grid as it would be copied.
    fn grid(&mut self) -> String {
        self.act([Action::SelectAll])
            .state
            .copied_text()
            .replace('\t', "|")
    }

    fn html(&self) -> String {
        draw(view(&self.state, Callback::noop(), &PIECES))
    }

    fn refusal(&self) -> Option<&str> {
        match &self.state.screen.notice {
            Some(Notice::Refused(reason)) => Some(reason),
            _ => None,
        }
    }
}

#[test]
fn typing_is_kept_on_moving_on_and_dropped_on_escape() {
    let mut page = Page::of(FLATS);
    let start = |text: &str| Action::Open(Spot::cell(1, 1), Some(text.to_owned()));
    page.act([
        start("6"),
        Action::Type("65".to_owned()),
        Action::Move(1, 0, false),
    ]);
    assert_eq!(page.state.screen.selection.cursor, Spot::cell(2, 1));
    page.act([start("9"), Action::Cancel]);
    assert_eq!(page.grid(), "|rent|size\nA|800|50\nB|900|65\nC||70");
    assert_eq!(page.changes.borrow().len(), 1);
}

#[test]
fn a_cue_takes_its_marks_along_and_the_last_cue_cannot_be_removed() {
    let mut page = Page::of(FLATS);
    page.type_at(1, 1, "~60")
        .act([Action::Reorder(Axis::Cues, false)]);
    assert_eq!(page.grid(), "|size|rent\nA|50|800\nB|~60|900\nC|70|");
    page.act([
        Action::Select(Spot::cell(0, 1)),
        Action::Remove(Axis::Cues),
        Action::Remove(Axis::Cues),
    ]);
    assert_eq!(page.refusal(), Some("A table holds 1 to 200 cues."));
    assert_eq!(page.grid(), "|size\nA|50\nB|~60\nC|70");
}

#[test]
fn a_block_is_pasted_at_the_cursor_and_a_table_with_names_starts_new_work() {
    let mut page = Page::of(FLATS);
    page.act([
        Action::Select(Spot::cell(2, 0)),
        Action::Read(Input::Paste("1\t2\n3\t4".to_owned(), true)),
    ]);
    assert_eq!(
        page.grid(),
        "|rent|size\nA|800|50\nB|900|\nC|1|2\nOption 4|3|4"
    );
    page.act([Action::Read(Input::Paste(
        "car\tprice\nX\t5\nY\t6".to_owned(),
        false,
    ))]);
    assert!(matches!(
        page.changes.borrow()[..],
        [Change::Edit(_), Change::Replace(..)]
    ));
    assert_eq!(page.grid(), "|price\nX|5\nY|6");
}

#[test]
fn a_table_pasted_into_a_cell_is_asked_about_unless_the_grid_is_blank() {
    for (cell, expected) in [
        ("?", "|price\nX|5\nY|6"),
        ("1", "|Cue 1\nOption 1|1\nOption 2|"),
    ] {
        let mut page = Page::of(&format!("option,Cue 1\nOption 1,{cell}\nOption 2,?"));
        page.act([
            Action::Select(Spot::cell(0, 0)),
            Action::Read(Input::Paste("car\tprice\nX\t5\nY\t6".to_owned(), true)),
        ]);
        assert_eq!(page.grid(), expected);
    }
}

#[test]
fn a_file_is_read_by_a_worker_and_a_refused_one_changes_nothing() {
    let file = |id| {
        Action::Read(Input::OpenFile(
            HeldFile {
                id,
                name: "cars.csv".to_owned(),
                size: 20.0,
            },
            None,
        ))
    };
    let mut page = Page::of(FLATS);
    assert!(
        page.act([file(1)])
            .refusal()
            .is_some_and(|reason| reason.starts_with("cars.csv: "))
    );
    assert!(page.changes.borrow().is_empty());
    assert_eq!(page.act([file(0)]).grid(), "|speed\nP|1,5\nQ|2");
}

#[test]
fn a_large_table_gets_its_advice_from_a_worker() {
    let rows: String = (1..=60)
        .map(|option| format!("\nO{option},{option}"))
        .collect();
    assert!(
        Page::of(&format!("name,size{rows}"))
            .html()
            .contains("<strong>O60</strong> is best on your cues.")
    );
}

#[test]
fn each_lock_forbids_its_own_kind_of_change_and_no_other() {
    type Attempt = fn(&mut Sheet);
    let attempts: [(Lock, Attempt); 8] = [
        (Lock::Values, |sheet| {
            sheet.cell_mut(1, 1).entry = Entry::Known(60.0)
        }),
        (Lock::Values, |sheet| {
            drop(sheet.enter(Spot::cell(1, 1), "6o"))
        }),
        (Lock::Marks, |sheet| {
            sheet.cell_mut(0, 0).entry.toggle_mark()
        }),
        (Lock::Marks, |sheet| {
            sheet.cell_mut(1, 1).entry = Entry::Estimate(60.0)
        }),
        (Lock::Structure, |sheet| sheet.grow(Axis::Options, 4)),
        (Lock::Structure, |sheet| {
            sheet.cues[0].name = "price".to_owned()
        }),
        (Lock::Assumptions, |sheet| sheet.cues[0].weight = Some(2.0)),
        (Lock::Assumptions, |sheet| sheet.noise = Some(0.0)),
    ];
    for &lock in Lock::VARIANTS {
        for (index, (kind, attempt)) in attempts.into_iter().enumerate() {
            let mut page = Page::locked(lock);
            let is_refused = page.edit(attempt).refusal().is_some();
            assert_eq!(
                is_refused,
                lock == kind || lock == Lock::All,
                "{lock:?}, attempt {index}"
            );
            assert_eq!(page.changes.borrow().is_empty(), is_refused);
        }
    }
}

#[test]
fn locked_values_are_not_lost_by_removing_their_option_or_by_a_paste() {
    let mut page = Page::locked(Lock::Values);
    page.act([
        Action::Remove(Axis::Options),
        Action::Read(Input::Paste("car,price\nX,5\nY,6".to_owned(), false)),
        Action::Clear,
    ]);
    assert!(page.type_at(0, 0, "1").changes.borrow().is_empty());
}

#[test]
fn a_covered_value_is_paid_for_and_can_then_be_neither_changed_nor_made_cheaper() {
    let mut draft = sheet("flat,rent\nA,800\nB,900");
    draft.budget = Some(1.0);
    draft
        .cells_mut()
        .for_each(|cell| cell.hidden = cell.entry.value());
    let mut page = Page::new(draft.for_class(), Lesson::default());
    page.act([
        Action::Open(Spot::cell(1, 0), None),
        Action::Open(Spot::cell(0, 0), None),
    ]);
    assert!(
        page.act([Action::Select(Spot::cell(1, 0)), Action::Clear])
            .refusal()
            .is_some()
    );
    assert!(
        page.edit(|sheet| sheet.cues[0].cost = Some(0.5))
            .refusal()
            .is_some()
    );
    assert_eq!(page.grid(), "|rent\nA|\nB|900");
    assert!(page.html().contains("Budget: 0 of 1 left.") && !page.html().contains("800"));
}

#[test]
fn a_lesson_withholds_the_answer_until_the_guess_and_what_it_hides_for_good() {
    let html = |guessed: Option<&str>| {
        let lesson = Lesson {
            guess: true,
            guessed: guessed.map(str::to_owned),
            hide: vec![Section::Strategies],
            ..Lesson::default()
        };
        let html = Page::new(sheet(FLATS), lesson).html();
        ["Which would you choose?", "Chance of best", "Take-the-best"]
            .map(|text| html.contains(text))
    };
    assert_eq!(
        [html(None), html(Some("A"))],
        [[true, false, false], [false, true, false]]
    );
}

#[test]
fn every_tool_and_dialog_is_drawn() {
    let mut page = Page::of(FLATS);
    page.edit(|sheet| sheet.own_strategy = Some(Default::default()));
    for (action, text) in [
        (Action::Tab(Tab::WhatMatters), "How much it counts"),
        (Action::Toggle(Panel::Totals), "What the table leaves out"),
        (Action::Tab(Tab::FindOut), "What to ask about each option"),
        (Action::Toggle(Panel::Tool(Tool::Plan)), "this plan raises"),
        (Action::Tab(Tab::WhatIf), "As it is"),
        (Action::Tab(Tab::PastCases), "Try made-up cases"),
        (Action::Tab(Tab::Record), "Appendix"),
        (Action::Tab(Tab::Strategies), "How evenly?"),
        (Action::Toggle(Panel::Tool(Tool::Validities)), "Naive Bayes"),
        (
            Action::Toggle(Panel::Tool(Tool::OpenInPage)),
            "A race of options",
        ),
        (Action::Toggle(Panel::OwnStrategy), "An unknown counts as"),
        (Action::Toggle(Panel::OwnCues), "in your strategy"),
        (Action::Show(Some(Overlay::Cue(0))), "Reading error"),
        (Action::Show(Some(Overlay::Paste)), "Read this table"),
    ] {
        let is_shown = |page: &Page| page.html().contains(text);
        assert!(!is_shown(&page), "{text}");
        assert!(is_shown(page.act([action])), "{text}");
    }
}

#[test]
fn typing_goes_on_while_a_panel_arrives() {
    ABSENT.set(vec!["reader", "panels", "tools", "classroom", "share"]);
    let mut page = Page::of(FLATS);
    page.type_at(2, 0, "1,2k €").html();
    assert!(page.host.fetches.borrow().is_empty());
    page.act([
        Action::Tab(Tab::WhatMatters),
        Action::Open(Spot::cell(0, 0), Some("12".to_owned())),
    ]);
    assert!(!page.html().contains("How much it counts"));
    page.host.end_fetch("panels", None);
    let html = page.html();
    assert!(html.contains("How much it counts") && html.contains("value=\"12\""));
    assert_eq!(page.state.analysis.sheet.entry(2, 0).value(), Some(1200.0));
}

#[test]
fn the_results_show_before_typing_is_possible_unless_they_rest_on_a_cell_to_be_read() {
    let drawn = |text: &str| draw(super::draw(Page::of(text).state.props));
    let in_two_currencies = "Shop,Price\nA,40 €\nB,£30\nC,45 €";
    assert!(drawn(in_two_currencies).contains("What is 1 £") && !drawn(FLATS).contains("inert"));
    ABSENT.set(vec!["typing"]);
    assert!(drawn(FLATS).contains(" inert") && drawn(FLATS).contains("headline"));
    assert_eq!(drawn(in_two_currencies), "");
}

#[test]
fn what_still_waits_for_a_piece_never_meets_another_cell_or_table() {
    ABSENT.set(vec!["reader", "panels"]);
    let paste = || Action::Read(Input::Paste("7777".to_owned(), true));
    let (mut moved, mut replaced) = (Page::of(FLATS), Page::of(FLATS));
    assert!(moved.act([paste()]).html().contains(" inert"));
    moved.host.end_fetch("reader", Some("no network"));
    assert!(!moved.html().contains(" inert"));
    moved.act([
        Action::Show(Some(Overlay::OptionNote(0))),
        Action::Move(1, 0, false),
    ]);
    replaced.act([paste()]);

    ABSENT.take();
    moved.state.receive(moved.state.props.clone());
    replaced
        .state
        .receive(Page::of("car,price\nX,5\nY,6").state.props);
    assert_eq!(moved.state.screen.overlay, None);
    assert!(!moved.grid().contains("7777") && !replaced.grid().contains("7777"));
}

#[test]
fn a_paste_outlasts_a_reader_that_fails_to_arrive() {
    ABSENT.set(vec!["reader"]);
    let mut page = Page::of(FLATS);
    let props = page.state.props.clone();
    let paste = Input::Paste("car,price\nX,5\nY,6".to_owned(), false);
    page.act([Action::Read(paste)]);
    page.host.end_fetch("reader", Some("no network"));
    page.state.receive(props.clone());
    assert_eq!(page.state.analysis.option_count(), 3);

    props.pieces.try_again();
    page.state.receive(props.clone());
    page.host.end_fetch("reader", None);
    page.state.receive(props);
    assert_eq!(page.grid(), "|price\nX|5\nY|6");
}

#[test]
fn every_setting_of_a_cue_shows_in_the_export_and_in_the_pinned_comparison() {
    let export = |page: &Page| {
        page.html();
        let tables = page.state.props.exports.list().into_iter();
        let mut found = tables.filter_map(|export| match export {
            Export::Table {
                name,
                rows,
                decimal,
                ..
            } if name == "Assumptions" => Some(csv_text(&rows, decimal)),
            _ => None,
        });
        found.next().unwrap()
    };
    let text = "flat,lift\nA,0\nB,1";
    for &setting in CueSetting::ALL {
        let (before, mut page) = (Page::of(text), Page::of(text));
        page.edit(move |sheet| {
            let cue = &mut sheet.cues[0];
            match setting {
                CueSetting::Unit => cue.unit = Some("lifts".to_owned()),
                CueSetting::Kind => cue.kind = CueKind::YesNo,
                CueSetting::Direction => cue.direction = Some(Direction::Lower),
                CueSetting::Weight => cue.weight = Some(3.0),
                CueSetting::Per => cue.per = Some(2.0),
                CueSetting::Must => cue.must = Some(Interval::new(1.0, 2.0)),
                CueSetting::Ideal => cue.ideal = Some(Interval::new(1.0, 2.0)),
                CueSetting::Quantity => cue.quantity = Some(Quantity::Count),
                CueSetting::Group => cue.group = Some("House".to_owned()),
                CueSetting::Note => cue.note = Some("Seen".to_owned()),
                CueSetting::Cost => cue.cost = Some(3.0),
                CueSetting::Prior => cue.prior = Some(Prior::even_levels(0, 2)),
                CueSetting::Cutoff => cue.cutoff = Some(0.2),
                CueSetting::Error => cue.error = Some(0.1),
                CueSetting::Validity => cue.validity = Some(0.8),
            }
        });
        assert_ne!(export(&page), export(&before), "{setting:?}");
        let name = format!("{} for lift", super::words::cue_settings::name(setting));
        let changes = super::tools::differences(&before.state.analysis, &page.state.analysis);
        assert!(
            changes.iter().any(|row| row[0] == name.as_str().into()),
            "{setting:?}"
        );
    }
}

#[test]
fn a_paste_into_the_grid_replaces_the_table_only_if_the_user_says_so() {
    for text in [
        "D\t700\t40\nE\t750\t45\nF\t760\t46",
        "lift\tfloor\n1\t2\n0\t3",
        "1\t2\nabout\t4",
        "Smith, Anna\nJones, Bo\nLee, Cy",
    ] {
        for spot in [
            Spot { row: 3, column: 0 },
            Spot { row: 0, column: 2 },
            Spot::cell(0, 0),
        ] {
            let mut page = Page::of(FLATS);
            page.act([
                Action::Select(spot),
                Action::Read(Input::Paste(text.to_owned(), true)),
            ]);
            assert!(
                page.changes
                    .borrow()
                    .iter()
                    .all(|change| matches!(change, Change::Edit(_))),
                "{text}"
            );
            assert!(
                page.html().contains("Paste into these cells") || !page.changes.borrow().is_empty(),
                "{text}"
            );
        }
    }
    let mut page = Page::of(FLATS);
    page.act([
        Action::Select(Spot { row: 2, column: 0 }),
        Action::Read(Input::PasteCells("Smith, Anna\nJones, Bo".to_owned())),
    ]);
    assert_eq!(
        page.grid(),
        "|rent|size\nA|800|50\nSmith, Anna|900|\nJones, Bo||70"
    );
}

#[test]
fn values_typed_one_after_another_fill_the_table_and_overwrite_none() {
    for (down, filled) in [
        (false, "|rent|size\nA|1|2\nB|3|4\nC|5|6"),
        (true, "|rent|size\nA|1|4\nB|2|5\nC|3|6"),
    ] {
        let mut page = Page::of(FLATS);
        for value in 1..=7 {
            let cursor = page.state.screen.selection.cursor;
            page.act([Action::Open(cursor, Some(value.to_string()))]);
            if page.state.screen.editor.is_some() {
                page.act([Action::Advance { down }]);
            }
        }
        assert!(page.html().contains("That was the last cell."));
        assert_eq!(page.grid(), filled);
    }
}

#[test]
fn reading_again_keeps_the_directions_and_a_newer_version_keeps_the_pin() {
    let mut page = Page::of(FLATS);
    page.edit(|sheet| sheet.pin(""));
    page.act([Action::Read(Input::Paste(
        "flat;rent\nA;1,250\nB;2,500".to_owned(),
        false,
    ))]);
    page.edit(|sheet| sheet.cues[0].direction = Some(Direction::Lower));
    page.act([Action::Read(Input::Again(ReadOptions {
        decimal: Some(Decimal::Point),
        ..ReadOptions::default()
    }))]);
    let sheet = page.state.analysis.sheet.clone();
    assert_eq!(
        (sheet.entry(0, 0), sheet.cues[0].direction),
        (&Entry::Known(1250.0), Some(Direction::Lower))
    );
    assert_eq!(
        sheet.what_ifs[0]
            .version
            .as_ref()
            .map(|pinned| pinned.options.len()),
        Some(3)
    );
    assert!(
        page.act([Action::Read(Input::Paste(
            "car,price\nX,5\nY,6".to_owned(),
            false
        ))])
        .state
        .analysis
        .sheet
        .what_ifs
        .is_empty()
    );
}

#[test]
fn the_printed_arithmetic_works_by_hand() {
    let mut page = Page::of("car,year,state\nA,2022,Used\nB,2023,New");
    page.edit(|sheet| sheet.cues[1].confirm_order());
    // The mean is 2022.5, and the guessed sd is √((0.25 + 0.25 + 2²) ÷ 2) = 1.5.
    let html = page.act([Action::Why(Strategy::WeightedAdditive)]).html();
    assert!(html.contains("(value − 2022.5) ÷ 1.5") && html.contains("−0.33"));
    assert!(html.contains("(value − 0.5) ÷ 0.5, counting from Used as 0 to New as 1"));
}

#[test]
fn the_plan_spends_its_budget_as_values_are_entered_and_keeps_it_over_a_reload() {
    let mut page = Page::of("flat,rent,size\nA,800,?\nB,900,?\nC,?,70");
    page.edit(|sheet| sheet.cues[1].cost = Some(2.0))
        .type_at(2, 0, "850")
        .act([
            Action::Reveal(Tab::FindOut),
            Action::Toggle(Panel::Tool(Tool::Plan)),
        ])
        .edit(|sheet| sheet.set_plan_budget(5.0))
        .type_at(0, 1, "50")
        .type_at(0, 1, "55");
    let stored = Sheet::from_state(&page.state.analysis.sheet.to_state()).unwrap();
    let html = Page::new(stored, Lesson::default())
        .act([
            Action::Reveal(Tab::FindOut),
            Action::Toggle(Panel::Tool(Tool::Plan)),
        ])
        .html();
    assert!(html.contains("You have spent 2 of 5, leaving 3.") && html.contains("With 3 to spend"));
}

#[test]
fn what_the_user_would_pay_stays_as_they_gave_it_when_a_weight_changes() {
    let mut page = Page::of(FLATS);
    page.edit(|sheet| {
        sheet.cues[1].prior = Some(Prior::Normal {
            mean: 60.0,
            sd: 20.0,
        });
        sheet.set_payment(
            1,
            Some(Payment {
                step: 10.0,
                amount: 30.0,
            }),
        );
    });
    // Ten are half an sd, and so worth half the weight.
    assert_eq!(page.state.analysis.table.stake(), Some(60.0));
    page.edit(|sheet| (sheet.cues[0].weight, sheet.cues[1].weight) = (Some(9.0), Some(4.0)));
    assert_eq!(page.state.analysis.table.stake(), Some(15.0));
    let html = page
        .act([Action::Tab(Tab::FindOut), Action::Toggle(Panel::Costs)])
        .html();
    assert!(
        html.contains("What would you pay for 10 more in size?") && html.contains("value=\"30\"")
    );
}

#[test]
fn a_value_far_from_its_usual_values_gets_a_question() {
    let mut page = Page::of("supplier,on time\nA,93\nB,?");
    page.edit(|sheet| {
        sheet.cues[0].prior = Some(Prior::Normal {
            mean: 0.9,
            sd: 0.05,
        })
    });
    assert!(
        page.html()
            .contains("on time for A is 93, but its usual values are around 0.9.")
    );
}
