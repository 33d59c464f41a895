//! What the cue table spells by itself, in the language that the app speaks.

use crate::sheet::SheetWords;
use crate::spelling::{Period, Spelling, Sum};
use crate::ui::messages::table_sheet as words;

pub(super) fn spelling() -> Spelling {
    Spelling {
        decimal: super::decimal(),
        no_yes: [words::no(), words::yes()].map(str::to_owned),
        no_partly_yes: [words::no(), words::partly(), words::yes()].map(str::to_owned),
        low_medium_high: || [words::low(), words::medium(), words::high()],
        option: |number| words::new_option(number.to_string()),
        cue: |number| words::new_cue(number.to_string()),
        range: |low, high| words::range(low, high),
        days_from: |date| words::days_from(date),
        earlier_note: |value, note| words::earlier_note(value, note),
        total,
    }
}

fn total(sum: Sum, period: Period) -> String {
    match (sum, period) {
        (Sum::Cost, Period::Unstated) => words::total_cost().to_owned(),
        (Sum::Cost, Period::Week) => words::total_cost_a_week().to_owned(),
        (Sum::Cost, Period::Month) => words::total_cost_a_month().to_owned(),
        (Sum::Cost, Period::Year) => words::total_cost_a_year().to_owned(),
        (Sum::Cost, Period::Years(years)) => words::total_cost_over_years(years),
        (Sum::Cost, Period::Months(months)) => words::total_cost_over_months(months),
        (Sum::Income, Period::Unstated) => words::total_income().to_owned(),
        (Sum::Income, Period::Week) => words::total_income_a_week().to_owned(),
        (Sum::Income, Period::Month) => words::total_income_a_month().to_owned(),
        (Sum::Income, Period::Year) => words::total_income_a_year().to_owned(),
        (Sum::Income, Period::Years(years)) => words::total_income_over_years(years),
        (Sum::Income, Period::Months(months)) => words::total_income_over_months(months),
        (Sum::NetIncome, Period::Unstated) => words::net_income().to_owned(),
        (Sum::NetIncome, Period::Week) => words::net_income_a_week().to_owned(),
        (Sum::NetIncome, Period::Month) => words::net_income_a_month().to_owned(),
        (Sum::NetIncome, Period::Year) => words::net_income_a_year().to_owned(),
        (Sum::NetIncome, Period::Years(years)) => words::net_income_over_years(years),
        (Sum::NetIncome, Period::Months(months)) => words::net_income_over_months(months),
    }
}

/// For a table that is exported or copied.
pub fn sheet_words() -> SheetWords {
    SheetWords {
        option: words::option(),
        criterion: words::criterion(),
        unit: words::unit(),
        better: words::better(),
        weight: words::weight(),
        per: words::per(),
        must: words::must(),
        usual_values: words::usual_values(),
        group: words::group(),
        note: words::note(),
        total_score: words::total_score(),
        notes: words::notes(),
        more: words::more(),
        less: words::less(),
        ideal: words::ideal(),
        set_aside: words::set_aside(),
        unobtainable: words::unobtainable(),
    }
}
