//! Reading takes memory for what a file holds, not for the rectangle that it spans. This is a binary of its own
//! because it counts every allocation.

#[path = "fixtures/xlsx.rs"]
mod xlsx;

use nextcue_core::calls::{CaseFile, FileOptions, read_cases, read_table, summarise_cases};
use nextcue_core::import::{Reading, Unreadable, split, split_range};
use peak_alloc::PeakAlloc;
use serde_json::json;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The count is of the whole process, so the tests take turns.
struct Turn {
    _held: MutexGuard<'static, ()>,
}

impl Turn {
    fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self {
            _held: TURN.lock().unwrap_or_else(PoisonError::into_inner),
        }
    }

    #[track_caller]
    fn within<T>(&self, megabytes: usize, work: impl FnOnce() -> T) -> T {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let result = work();
        let peak = HEAP.peak_usage().saturating_sub(before) / 1_000_000;
        assert!(peak < megabytes, "{peak} MB is not under {megabytes}");
        result
    }
}

fn plain() -> FileOptions {
    FileOptions::default()
}

fn transposed() -> FileOptions {
    FileOptions {
        transposed: Some(true),
        ..plain()
    }
}

fn case_refusal(options: &FileOptions, bytes: impl AsRef<[u8]>) -> String {
    let refusal = CaseFile::read(options, bytes.as_ref()).err();
    refusal.expect("a refusal").problem.to_string()
}

fn table_refusal(options: &FileOptions, bytes: impl AsRef<[u8]>) -> String {
    let refusal = read_table(options, bytes.as_ref()).err();
    refusal.expect("a refusal").problem.to_string()
}

fn header(columns: usize) -> String {
    let names: Vec<String> = (0..columns).map(|column| format!("c{column}")).collect();
    names.join(",") + "\n"
}

#[test]
fn commas_that_trail_a_header_cost_nothing_in_the_rows_below() {
    let turn = Turn::take();
    let text = format!("x,y{}\n{}", ",".repeat(16_000), "1,2\n".repeat(30_000));
    let read = turn.within(12, || read_cases(&plain(), text.as_bytes()).unwrap());
    assert_eq!(read.columns, ["x", "y"]);
    assert_eq!(json!(read.rows), json!(vec![[1.0, 2.0]; 30_000]));
}

#[test]
fn empty_columns_inside_a_table_cost_nothing() {
    let turn = Turn::take();
    let gap = ",".repeat(2000);
    let text = format!("flat{gap}rent\n{}", format!("A{gap}5\n").repeat(1000));
    let read = turn.within(3, || read_table(&plain(), text.as_bytes()).unwrap());
    assert_eq!(read.scenario.values, vec![[Some(5.0)]; 1000]);
}

#[test]
fn a_string_that_a_workbook_repeats_counts_each_time() {
    let turn = Turn::take();
    let rows = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(20)).repeat(1000);
    let strings = format!("<sst><si><t>{}</t></si></sst>", "x".repeat(32_000));
    let bytes = xlsx::pack(&[("Long", rows)], &[("sharedStrings.xml", &strings)]);
    for refusal in [case_refusal, table_refusal] {
        let refusal = turn.within(30, || refusal(&plain(), &bytes));
        assert!(refusal.contains("over 20 MB of text"), "{refusal}");
    }
}

#[test]
fn a_cell_in_the_far_corner_does_not_span_a_sheet() {
    let turn = Turn::take();
    let stray = r#"<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>"#;
    let rows = xlsx::rows(&[&["car", "seats"], &["X", "2"], &["Y", "5"]]) + stray;
    let bytes = xlsx::pack(&[("Cars", rows)], &[]);
    let read = turn.within(1, || read_table(&plain(), &bytes).unwrap());
    assert_eq!(read.scenario.options, ["X", "Y"]);
}

#[test]
fn a_nearly_blank_file_over_the_limit_of_cells_is_refused_before_it_is_laid_out() {
    let turn = Turn::take();
    let text = header(200) + &format!("1{}\n", ",".repeat(199)).repeat(97_000);
    assert_eq!(
        turn.within(30, || case_refusal(&plain(), &text)),
        "This has 97000 cases in 200 columns. The limit is 10 million cells, blank ones included: leave out the columns that you do not need."
    );
}

#[test]
fn a_file_at_the_limit_of_cells_is_held_once() {
    let turn = Turn::take();
    let text = header(200) + &"1,2\n".repeat(50_000);
    // A value takes 16 bytes in a column, and 24 in a row.
    let read = turn.within(280, || read_cases(&plain(), text.as_bytes()).unwrap());
    assert_eq!((read.rows.len(), read.columns.len()), (50_000, 200));
    assert_eq!(json!(read.rows[49_999][..3]), json!([1.0, 2.0, null]));
    assert!(case_refusal(&plain(), text + "1,2\n").contains("10 million cells"));
}

#[test]
fn two_rows_of_millions_of_cells_are_refused_without_being_kept() {
    let turn = Turn::take();
    let text = ("1,".repeat(4_000_000) + "\n").repeat(2);
    // What remains is the CSV parser's own buffer for one line.
    let refusal = turn.within(80, || case_refusal(&plain(), &text));
    assert!(refusal.contains("more than 200 cues"), "{refusal}");
}

#[test]
fn a_block_of_blanks_too_wide_for_any_table_is_refused() {
    let turn = Turn::take();
    let text = format!("1{}\n", "\t".repeat(2000)).repeat(1000);
    let block = turn.within(3, || split_range(&text, Reading::MAX_ROWS, split));
    assert_eq!(block.err(), Some(Unreadable::TooManyCues));
}

#[test]
fn a_long_header_over_many_short_rows_is_refused_either_way_round() {
    let turn = Turn::take();
    let text = header(5000) + &"1,2\n".repeat(5000);
    for options in [plain(), transposed()] {
        let refusal = turn.within(5, || case_refusal(&options, &text));
        assert!(refusal.contains("more than 200 cues"), "{refusal}");
    }
}

#[test]
fn cells_on_a_diagonal_do_not_fill_their_square() {
    let turn = Turn::take();
    let cell = |row: usize| format!("A,{}1\n", ",".repeat(row));
    let text = format!("x,y{}\n", ",".repeat(999)) + &(0..1000).map(cell).collect::<String>();
    for options in [plain(), transposed()] {
        let refusal = turn.within(3, || table_refusal(&options, &text));
        assert!(refusal.contains("more than 200 cues"), "{refusal}");
    }
}

#[test]
fn cells_that_cannot_be_read_are_counted_and_only_the_first_are_kept() {
    let turn = Turn::take();
    let rows = |cell: &str, count: usize| ([cell; 50].join(",") + "\n").repeat(count);
    let text = header(50) + &rows("1", 2000) + &rows("9o0", 2000);
    let file = turn.within(10, || CaseFile::read(&plain(), text.as_bytes()).unwrap());
    let summary = summarise_cases(&file, &()).unwrap();
    assert_eq!(
        summary.typos,
        [0, 1, 2].map(|column| (2002, column, "9o0".to_owned()))
    );
    assert_eq!(summary.typo_count, 100_000);
}

#[test]
fn ten_times_the_cells_of_any_kind_take_about_ten_times_the_memory() {
    let turn = Turn::take();
    let kinds = [
        "1,250.5",
        "3-4 weeks",
        "✅ (beta)",
        "Very high",
        "8/10",
        "2027-03-01",
        "a word",
    ];
    let peak = |options: usize| {
        let line = |cell: &dyn Fn(usize) -> String| {
            (0..=200).map(cell).collect::<Vec<_>>().join("\t") + "\n"
        };
        let row = |option: usize| {
            line(&|cue| {
                if cue == 0 {
                    format!("Bid {option}")
                } else {
                    kinds[cue % kinds.len()].to_owned()
                }
            })
        };
        let text = line(&|cue| format!("c{cue}")) + &(0..options).map(row).collect::<String>();
        let before = HEAP.current_usage();
        let read = turn.within(120, || read_table(&plain(), text.as_bytes()).unwrap());
        assert_eq!(
            (read.scenario.options.len(), read.scenario.cues.len()),
            (options, 200)
        );
        HEAP.peak_usage() - before
    };
    assert!(peak(1000) < 13 * peak(100));
}
