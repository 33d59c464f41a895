//! An operator's study: directions, questions, musts, look-ups, people and the record.

use super::{Action, Input, Lesson, Lock, Page, Panel, Sheet, Spot, Tab, Tool};
use crate::document::Document;
use crate::import::ReadOptions;
use crate::model::advice::Reply;
use crate::model::table::{Direction, Interval};
use crate::sheet::Entry;
use crate::ui::pages::table::step::NextStep;

impl Page {
    fn pasted(text: &str) -> Self {
        let mut page = Self::of(super::FLATS);
        page.act([
            Action::Read(Input::Paste(text.to_owned(), false)),
            Action::CloseReview,
        ]);
        page
    }

    fn suppliers() -> Self {
        let document = Document::read(include_str!("../../../../../www/examples/suppliers.json"));
        Self::new(document.unwrap().sheet().unwrap(), Lesson::default())
    }

    fn step(&self) -> NextStep {
        NextStep::of(&self.state.analysis).unwrap()
    }

    /// What is on screen, without its markup.
    pub(super) fn text(&self) -> String {
        let html = self.html();
        let texts = html
            .split('<')
            .map(|part| part.split_once('>').unwrap_or_default().1);
        texts.collect::<String>().replace('\u{a0}', " ")
    }

    #[track_caller]
    pub(super) fn assert_says(&self, sentences: &[&str]) {
        let text = self.text();
        for sentence in sentences {
            assert!(text.contains(sentence), "“{sentence}” is not in: {text}");
        }
    }

    /// Answers as someone to whom one unit of each cue has this worth, for as long as the advice asks.
    fn answer_as(&mut self, worths: &[f64]) -> &mut Self {
        while let Some(question) = self.state.analysis.question().cloned() {
            let (first, ruler) = (question.first, question.second.cue);
            let amount = first.by * worths[first.cue] / worths[ruler];
            let reply = Reply::Bracket(question.amounts.partition_point(|&by| by < amount));
            assert!(
                self.edit(move |sheet| sheet.reply(&question, reply))
                    .refusal()
                    .is_none()
            );
        }
        self
    }
}

const HOMES: &str = "Home,Rent,Commute\nNear,900 €,10 min\nFar,700 €,50 min\nDear,950 €,55 min";

#[test]
fn a_heading_that_is_a_question_gets_no_second_question_mark() {
    let page = Page::pasted("Copier,Price,Stapler?\nA,700 €,yes\nB,900 €,no");
    page.assert_says(&["Which is better for Stapler?"]);
    assert!(!page.text().contains("Stapler??"));
}

#[test]
fn no_option_is_named_until_every_direction_is_given() {
    let mut page = Page::pasted("Home,Rent,Floor\nNear,700 €,12\nFar,900 €,1");
    page.act([
        Action::Reveal(Tab::FindOut),
        Action::Toggle(Panel::Tool(Tool::Plan)),
    ]);
    page.assert_says(&["Which is better for Floor?", "The results wait"]);
    let exports = page.state.props.exports.list();
    assert!(
        !page.text().contains('%') && exports.len() == 4,
        "only the question, the table in two forms, and the assumptions"
    );
    page.edit(|sheet| sheet.cues[1].set_direction(Direction::Higher));
    page.assert_says(&["No option beats it on any cue."]);
    assert_eq!(page.state.analysis.chance(1).unwrap(), "0%");
}

#[test]
fn questions_lead_each_person_to_their_own_best_and_show_where_they_disagree() {
    let mut page = Page::pasted(HOMES);
    page.assert_says(&["What would you pay for 20 min less Commute?", "Under 30 €"]);
    // Near costs 200 € more and saves 40 minutes, so it is best if a minute is worth over 5 €.
    page.answer_as(&[1.0, 20.0])
        .assert_says(&["Near", "ahead of Far."]);
    assert_eq!(page.state.analysis.bayesian.as_ref().unwrap().leaders, [0]);
    assert_eq!(page.state.analysis.chance(2).unwrap(), "0%");
    page.edit(|sheet| {
        sheet.person = "Commuter".to_owned();
        sheet.add_person("Saver");
    });
    page.answer_as(&[1.0, 1.0])
        .assert_says(&["See everyone’s choice"]);
    page.edit(|sheet| sheet.add_person("Silent"))
        .edit(Sheet::switch_to_group);
    let objections = [
        "Commuter would choose Near, and cares more about Commute.",
        "Saver would choose Far, and cares more about Rent.",
    ];
    let leader = page.state.analysis.bayesian.as_ref().unwrap().leaders[0];
    page.assert_says(&[
        objections[1 - leader],
        "Silent has not yet said what matters.",
    ]);
    assert!(!page.text().contains(objections[leader]));
}

#[test]
fn a_withdrawn_answer_leaves_no_trace() {
    let mut page = Page::pasted(HOMES);
    let before = page.state.analysis.bayesian.clone();
    let question = page.state.analysis.question().unwrap().clone();
    page.edit(move |sheet| sheet.reply(&question, Reply::About(100.0)));
    page.act([Action::Reveal(Tab::WhatMatters)])
        .assert_says(&["is worth about as much as"]);
    assert_eq!(page.state.analysis.sheet.answers().len(), 1);
    page.edit(|sheet| sheet.withdraw(&sheet.answers()[0]));
    assert_eq!(page.state.analysis.bayesian, before);
}

#[test]
fn a_student_may_answer_questions_where_the_assumptions_are_locked() {
    let sheet = Sheet::clone(&Page::pasted(HOMES).state.analysis.sheet);
    let lesson = Lesson {
        lock: vec![Lock::Assumptions],
        ..Lesson::default()
    };
    let mut page = Page::new(sheet, lesson);
    assert!(matches!(
        page.answer_as(&[1.0, 20.0]).step(),
        NextStep::Choose
    ));
    assert!(
        page.edit(|sheet| sheet.has_open_weights = false)
            .refusal()
            .is_some()
    );
}

#[test]
fn a_weight_reads_as_a_trade_and_a_score_as_the_sum_of_its_parts() {
    let mut page = Page::suppliers();
    // 7 days have weight 2, and 3 € have weight 3.
    page.act([Action::Tab(Tab::WhatMatters)]);
    page.assert_says(&["7 days ≈ 2 €", "Out: Unit price must be at most 50 €"]);
    // Supplier A against the middle of each range: (47 − 46) ÷ 3 × 3, (21 − 21) ÷ 7 × 2 and (94 − 90.5) ÷ 5 × 2.
    page.act([Action::Toggle(Panel::Parts)])
        .assert_says(&["46 +1.00", "21 0.00", "94 +1.40", "+2.40"]);
}

#[test]
fn a_scorecard_shows_its_own_totals() {
    let mut page = Page::of("Bid,Fit,Support\nA,4,2\nB,3,5");
    page.edit(|sheet| {
        for (cue, weight) in sheet.cues.iter_mut().zip([5.0, 2.0]) {
            (cue.weight, cue.per) = (Some(weight), Some(1.0));
        }
    });
    let analysis = &page.state.analysis;
    assert_eq!(
        [0, 1].map(|option| analysis.points(analysis.score(option))),
        ["24", "25"]
    );
    page.assert_says(&["It scores 1 more than A."]);
}

#[test]
fn the_record_of_a_study_tells_what_was_found_in_order_and_why_the_choice_won() {
    let mut page = Page::suppliers();
    assert!(matches!(page.step(), NextStep::LookUp(_)));
    let call = |cells: &'static [(usize, usize, &str)]| {
        move |sheet: &mut Sheet| {
            cells
                .iter()
                .for_each(|&(option, cue, text)| drop(sheet.enter(Spot::cell(option, cue), text)))
        }
    };
    page.edit(|sheet| sheet.set_plan_budget(3.0))
        .edit(call(&[(3, 1, "14"), (3, 2, "92")]))
        .edit(call(&[(1, 0, "45"), (1, 3, "no")]));
    assert_eq!(page.state.analysis.sheet.plan_has_spent(), 2.0);
    // Supplier D scores 3 + 2 + 0.6, against Supplier A's 2.4. A point is worth 1 €.
    page.act([Action::Reveal(Tab::Record)]).assert_says(&[
        "The choice is Supplier D.",
        "With every cue put into money, it is 3.2 € ahead of Supplier A.",
"Lead time 14 days against 21 days+2 €",
        "Supplier B: Certified is No, but must be Yes.",
        "Supplier C: Unit price is 53 €, but must be at most 50 €.",
        "Call Supplier D: Lead time for Supplier D is 14 days. On time for Supplier D is 92%.Call Supplier B:",
        "Unit price for Supplier A: Written quote",
    ]);
}

#[test]
fn with_every_option_out_each_part_of_the_page_says_so() {
    let mut page = Page::suppliers();
    page.edit(|sheet| {
        (sheet.cues[0].must, sheet.cues[1].validity) = (Some(Interval::new(1.0, 2.0)), Some(0.8))
    });
    page.act(
        [Tool::Plan, Tool::Validities, Tool::OpenInPage]
            .map(|tool| Action::Toggle(Panel::Tool(tool))),
    );
    for &tab in super::super::words::TABS.values {
        page.act([Action::Tab(tab)])
            .assert_says(&["No option meets every must."]);
    }
    for strategy in &super::Strategy::ALL[..7] {
        page.act([Action::Why(*strategy)])
            .assert_says(&["No option meets every must.", "Every option fails a must."]);
    }
    assert!(page.state.props.exports.list().len() > 3);
    page.act([Action::Reveal(Tab::Record)])
        .assert_says(&["No option meets every must."]);
}

const PRINTERS: &str = "Printers for the office\n\nModel\tPrice\tWarranty\tSpeed\nA\t£390\t1 year\t30\nB\t£300\t3 years\t\nC\t£700\t2 years\t";

#[test]
fn a_title_above_a_pasted_table_names_the_work() {
    let title = |text: &str| {
        let mut page = Page::of(super::FLATS);
        page.act([Action::Read(Input::Paste(text.to_owned(), false))]);
        page.state.review.unwrap().title()
    };
    assert_eq!(title(PRINTERS), "Printers for the office");
    assert_eq!(
        title("Model\tPrice\nA\t1\nB\t2\n\nPrices are from May"),
        "A or B"
    );
}

#[test]
fn a_table_that_is_left_to_a_worker_is_read_and_corrected_as_a_small_one_is() {
    let row = |option: usize| format!("Model {option}\t{} €\t{}\n", 500 + option, option % 7);
    let rows: String = (0..900).map(row).collect();
    let (mut page, text) = (
        Page::of(super::FLATS),
        format!("Laptop\tPrice\tPorts\n{rows}"),
    );
    page.act([Action::Read(Input::Paste(text, false))]);
    let sheet = page.state.analysis.sheet.clone();
    assert_eq!(sheet.options.len(), 900);
    assert_eq!(*sheet.entry(899, 0), Entry::Known(1399.0));
    assert_eq!(sheet.cues[0].direction, Some(Direction::Lower));

    let transposed = Some(true);
    page.act([Action::Read(Input::Again(ReadOptions {
        transposed,
        ..ReadOptions::default()
    }))])
    .assert_says(&["This has more than 200 cues, which is the limit. Your table is unchanged."]);
    assert_eq!(page.state.analysis.sheet, sheet);
}

#[test]
fn the_record_compares_the_leader_with_the_runner_up_in_the_units_as_people_write_them() {
    let mut page = Page::pasted(PRINTERS);
    page.edit(|sheet| {
        sheet.cues[0].must = Some(Interval::new(100.0, 500.0));
        sheet.cues[1].direction = Some(Direction::Higher);
    })
    .act([Action::Reveal(Tab::WhatMatters)])
    .assert_says(&["Out: Price must be £100 to £500"]);
    assert!(
        !page
            .act([Action::Show(None)])
            .text()
            .contains("on a scale of 1 to 5")
    );
    page.act([Action::Reveal(Tab::Record)]).assert_says(&[
        "Where B wins and loses against A",
        "Price £300 against £390+£90",
        "Warranty 3 years against 1 year",
        "C: Price is £700, but must be £100 to £500.",
        "1 year (",
        "3 years (",
    ]);
}

#[test]
fn a_value_that_was_first_mistyped_counts_as_found_out() {
    let mut page = Page::pasted(&format!("{PRINTERS}2o"));
    let found = |page: &Page| {
        page.state
            .analysis
            .sheet
            .findings()
            .into_iter()
            .flat_map(|finding| finding.cells)
            .collect::<Vec<_>>()
    };
    let mut enter = |option: usize, text: &str| {
        found(page.act([
            Action::Select(Spot::cell(option, 2)),
            Action::Enter(text.to_owned()),
        ]))
    };
    assert_eq!(enter(2, "20"), []);
    assert_eq!(enter(1, "4o"), []);
    assert_eq!(enter(1, "40"), [(1, 2)]);
}

#[test]
fn new_options_under_the_same_headings_start_a_round_that_asks_nothing_again() {
    let mut page = Page::pasted(HOMES);
    page.answer_as(&[1.0, 20.0]);
    let next = "Home,Rent,Commute\nLoft,880 €,12 min\nBarn,720 €,58 min";
    page.act([Action::Read(Input::Paste(next.to_owned(), false))])
        .assert_says(&["Is it the same decision again?"]);
    page.act([Action::Read(Input::NewRound), Action::Tab(Tab::PastCases)])
        .assert_says(&["Choose Loft.", "This is round 2", "Near, Far and Dear"]);
}

#[test]
fn a_link_to_another_version_is_offered_for_merging_unless_a_lesson_fixes_the_table() {
    let mut theirs = Page::suppliers();
    let link =
        Document::of_sheet("Theirs", &theirs.type_at(3, 1, "14").state.analysis.sheet).to_link();
    let paste = || Action::Read(Input::Paste(format!("https://example.org/#{link}"), false));
    Page::suppliers()
        .act([paste()])
        .assert_says(&["They add 1 value: Lead time for Supplier D."]);
    let lesson = Lesson {
        lock: vec![Lock::Values],
        ..Lesson::default()
    };
    let mut locked = Page::new(
        Sheet::clone(&Page::suppliers().state.analysis.sheet),
        lesson,
    );
    assert_eq!(locked.act([paste()]).state.screen.overlay, None);
}

#[test]
fn a_lesson_hides_the_tabs_of_its_sections_and_the_shading_with_the_chances() {
    use crate::document::Section::{Assumptions, Chances, Tools};
    let sheet = Sheet::clone(&Page::suppliers().state.analysis.sheet);
    let marks = [
        "What matters",
        "What if",
        "Past cases",
        ">Record<",
        "worth-line",
        "known good",
    ];
    let shown = |hide| {
        let html = Page::new(
            sheet.clone(),
            Lesson {
                hide,
                ..Lesson::default()
            },
        )
        .act([Action::Tab(Tab::WhatIf)])
        .html();
        marks.map(|mark| html.contains(mark))
    };
    assert_eq!(
        [shown(Vec::new()), shown(vec![Assumptions, Chances, Tools])],
        [[true; 6], [false; 6]]
    );
}

#[test]
fn a_bad_formula_says_what_is_wrong_and_a_good_one_opens_as_it_was_typed() {
    let mut page = Page::suppliers();
    page.type_at(0, 0, "=(40+6")
        .assert_says(&["reads “=(40+6”. A bracket lacks its partner."]);
    page.type_at(0, 0, "=40*1.2")
        .act([Action::Open(Spot::cell(0, 0), None)]);
    assert!(page.html().contains("value=\"=40*1.2\""));
    assert_eq!(page.state.analysis.sheet.entry(0, 0).value(), Some(48.0));
}

#[test]
fn where_a_lesson_locks_the_assumptions_a_what_if_cannot_be_made_the_table() {
    let can_adopt = |lock| {
        let mut page = Page::new(
            super::sheet(super::FLATS),
            Lesson {
                lock,
                ..Lesson::default()
            },
        );
        page.edit(|sheet| sheet.keep_change(None, crate::sheet::WhatIfChange::Drop { option: 0 }));
        page.act([Action::Tab(Tab::WhatIf)])
            .text()
            .contains("Make it the table")
    };
    assert!(can_adopt(Vec::new()) && !can_adopt(vec![Lock::Assumptions]));
}
