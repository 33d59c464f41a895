//! A class's results as CSV files, for statistics and marks.

use super::words;
use crate::spreadsheet::{Datum, csv_text};
use crate::ui::controls::{button, group};
use crate::ui::format::tidy;
use crate::ui::kit::{ClassFile, PageContext, Report, blank_or, flag, row};
use crate::ui::share::file_stem;
use crate::ui::state::{Change, Class, Student};
use crate::web::host::Download;
use yew::prelude::*;

/// A button for each.
pub fn view(context: &PageContext, class: &Class, report: &Report) -> Html {
    if class.is_anonymous {
        return Html::default();
    }
    report.waiting.clone().unwrap_or_else(|| {
        let students = students(class, &report.columns);
        let files = [&students].into_iter().chain(&report.files);
        group(
            "div",
            "buttons",
            files.map(|file| saver(context, class, file)).collect(),
        )
    })
}

fn students(class: &Class, further: &[(String, Vec<Datum>)]) -> ClassFile {
    let common = ["sender", "counted", "finished", "seconds", "mark", "guess"];
    let columns = common
        .into_iter()
        .chain(further.iter().map(|(name, _)| name.as_str()))
        .chain(["remark"]);
    let rows = |(place, student): (usize, &Student)| {
        let Student {
            attempt,
            sender,
            mark,
            remarks,
            ..
        } = student;
        let mut row = row![
            sender.as_str(),
            flag(student.counts()),
            flag(attempt.is_finished()),
            tidy(attempt.seconds()),
            blank_or(mark.map(|mark| (10_000.0 * mark).round() / 100.0)),
            blank_or(attempt.guess())
        ];
        row.extend(further.iter().map(|(_, values)| values[place].clone()));
        row.push(remarks.join("; ").into());
        vec![row]
    };
    ClassFile {
        names: words::student_file(),
        columns: columns.map(str::to_owned).collect(),
        rows: class.students.iter().enumerate().map(rows).collect(),
    }
}

fn saver(context: &PageContext, class: &Class, file: &ClassFile) -> Html {
    let [text, name] = file.names;
    let header = ["student", "id", "attempt"]
        .into_iter()
        .chain(file.columns.iter().map(String::as_str));
    let body =
        class
            .students
            .iter()
            .zip(&file.rows)
            .flat_map(|(Student { name, attempt, .. }, rows)| {
                let identity = row![
                    name.as_str(),
                    format!("S{:08X}", attempt.student),
                    attempt.number as usize
                ];
                rows.iter().map(move |row| [&identity[..], row].concat())
            });
    let rows: Vec<Vec<Datum>> = [header.map(Datum::from).collect()]
        .into_iter()
        .chain(body)
        .collect();
    context.offer_rows(name, rows.clone(), false);
    let (page, decimal) = (context.page.clone(), context.numbers.0);
    let save = Callback::from(move |_| {
        let on_change = page.on_change.clone();
        let failed = Box::new(move |reason| on_change.emit(Change::Refused(reason)));
        let content = Download::Text(csv_text(&rows, decimal));
        page.host
            .download(&format!("{}.csv", file_stem(name)), content, failed);
    });
    button("", text, save)
}
