//! An operator's study: directions, questions, musts, look-ups, people and the record.

use super::{Action, Input, Lesson, Lock, Overlay, Page, Panel, Sheet, Spot};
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
    page.act([Action::Toggle(Panel::Tool(super::Tool::Plan))]);
    page.assert_says(&["Which is better for Floor?", "The results wait"]);
    let exports = page.state.props.exports.list();
    assert!(
        !page.text().contains('%') && exports.len() == 3,
        "only the question, the table and the assumptions"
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
        .assert_says(&["Near", "more than Far. That lead is as good as"]);
    assert_eq!(page.state.analysis.bayesian.as_ref().unwrap().leaders, [0]);
    assert_eq!(page.state.analysis.chance(2).unwrap(), "0%");
    page.edit(|sheet| {
        sheet.person = "Commuter".to_owned();
        sheet.add_person("Saver");
    });
    page.answer_as(&[1.0, 1.0])
        .act([Action::Toggle(Panel::Preferences)]);
    page.assert_says(&["They disagree: it is Near for Commuter, but Far for Saver."]);
}

#[test]
fn a_withdrawn_answer_leaves_no_trace() {
    let mut page = Page::pasted(HOMES);
    let before = page.state.analysis.bayesian.clone();
    let question = page.state.analysis.question().unwrap().clone();
    page.edit(move |sheet| sheet.reply(&question, Reply::About(100.0)));
    page.act([Action::Toggle(Panel::Preferences)])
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
    page.act([Action::Select(Spot { row: 0, column: 2 })]);
    page.assert_says(&[
        "7 days less Lead time is worth 2 € in Unit price.",
        "Out: Unit price must be at most 50 €",
    ]);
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
    page.act([Action::Show(Some(Overlay::Record))]).assert_says(&[
        "The choice is Supplier D.",
        "It scores 3.20 more than Supplier A. That lead is as good as 3.2 € less Unit price.",
        "Supplier B: Certified is No, but must be Yes.",
        "Supplier C: Unit price is 53 €, but must be at most 50 €.",
        "Call Supplier D: Lead time for Supplier D is 14 days; On time for Supplier D is 92%.Call Supplier B:",
        "Lead time for Supplier B. It does not matter, since the option is out.",
        "Unit price for Supplier A: Written quote",
    ]);
}

#[test]
fn with_every_option_out_each_part_of_the_page_says_so() {
    let mut page = Page::suppliers();
    page.edit(|sheet| {
        (sheet.cues[0].must, sheet.cues[1].validity) = (Some(Interval::new(1.0, 2.0)), Some(0.8))
    });
    for tool in super::super::words::TOOLS.values {
        page.act([Action::Toggle(Panel::Tool(*tool))]);
    }
    for strategy in &super::Strategy::ALL[..7] {
        page.act([Action::Why(*strategy)])
            .assert_says(&["No option meets every must.", "Every option fails a must."]);
    }
    assert!(page.state.props.exports.list().len() > 3);
    page.act([Action::Show(Some(Overlay::Record))])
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
    .act([Action::Show(Some(Overlay::Limits))])
    .assert_says(&["C is out."]);
    assert!(
        !page
            .act([Action::Show(None)])
            .text()
            .contains("on a scale of 1 to 5")
    );
    page.act([Action::Show(Some(Overlay::Record))]).assert_says(&[
        "B is better than A on Price and Warranty. The two cannot yet be compared exactly on Speed.",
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
