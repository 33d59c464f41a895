//! What a cue measures, and the guess of that from its unit and name.

use super::Cue;
use serde::{Deserialize, Serialize};

/// What a cue measures. For the first six, zero means none, so a guessed prior takes 900 and 901 as nearly the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Quantity {
    Money,
    /// A duration.
    Time,
    Length,
    Mass,
    /// An area, a volume or a capacity.
    Size,
    Count,
    /// A year of the calendar.
    Year,
    Temperature,
    Percentage,
    Other,
}

/// How one quantity is written in English, German, French and Spanish. Spaces part the entries.
struct Spellings {
    quantity: Quantity,
    /// These count wherever they stand in a unit or a name.
    signs: &'static str,
    /// These count in a unit, or between a name's brackets.
    units: &'static str,
    /// These count as a word of a name. One that starts with a hyphen also ends a German compound.
    names: &'static str,
}

const SPELLINGS: [Spellings; 10] = [
    Spellings {
        quantity: Quantity::Other,
        signs: "★",
        units: "pts points punkte puntos stars",
        names: "rating score rank stars index bewertung note punkte sterne puntuación valoración",
    },
    Spellings {
        quantity: Quantity::Percentage,
        signs: "%‰",
        units: "pct percent prozent",
        names: "percent percentage share prozent -anteil pourcentage taux porcentaje",
    },
    Spellings {
        quantity: Quantity::Temperature,
        signs: "°℃℉",
        units: "celsius fahrenheit kelvin",
        names: "temperature temp -temperatur température temperatura",
    },
    Spellings {
        quantity: Quantity::Money,
        signs: "€$£¥₹₩₽₺₪¢",
        units: "eur euro euros usd dollars gbp chf jpy cny inr cad aud sek nok dkk pln mxn brl kr zł pesos",
        names: "price prices cost costs rent fee fees salary wage budget fare deposit -preis -kosten -miete \
            -gebühr gehalt lohn prix coût loyer tarif frais salaire precio coste costo alquiler tarifa sueldo salario",
    },
    Spellings {
        quantity: Quantity::Time,
        signs: "",
        units: "ms s sec seconds min mins minutes h hr hrs hours d days wk weeks mo months yr yrs years minuten std \
            stunden tage wochen monate jahre heures jours semaines mois ans minutos horas días semanas meses años",
        names: "time duration delay commute wait age minutes hours days weeks months years -zeit -dauer alter \
            stunden tage wochen monate jahre temps durée délai trajet âge Âge heures jours tiempo duración plazo edad \
            horas días años",
    },
    Spellings {
        quantity: Quantity::Length,
        signs: "",
        units: "mm cm m km in inch inches ft feet mi miles zoll",
        names: "length distance height width depth mileage -länge entfernung höhe breite longueur hauteur largeur \
            longitud distancia altura ancho",
    },
    Spellings {
        quantity: Quantity::Mass,
        signs: "",
        units: "mg g kg t lb lbs oz tonnes",
        names: "weight mass -gewicht masse poids peso masa",
    },
    Spellings {
        quantity: Quantity::Size,
        signs: "²³",
        units: "m2 m3 qm sq sqm sqft ha acres l ml litres liters mb gb tb mah wh kwh",
        names: "size area volume capacity storage memory größe -fläche volumen speicher taille surface capacité \
            tamaño área Área superficie capacidad",
    },
    Spellings {
        quantity: Quantity::Count,
        signs: "",
        units: "pcs pieces units people stk stück pièces unidades",
        names: "count number quantity rooms bedrooms bathrooms seats staff employees defects -anzahl menge -zimmer \
            nombre quantité pièces chambres número cantidad habitaciones",
    },
    Spellings {
        quantity: Quantity::Year,
        signs: "",
        units: "",
        names: "year built vintage -jahr année año",
    },
];

impl Quantity {
    pub const ALL: [Self; 10] = [
        Self::Money,
        Self::Time,
        Self::Length,
        Self::Mass,
        Self::Size,
        Self::Count,
        Self::Year,
        Self::Temperature,
        Self::Percentage,
        Self::Other,
    ];

    /// Whether a value of 0 means none of it, so that the ratio of two values says how much they differ.
    pub fn has_true_zero(self) -> bool {
        !matches!(
            self,
            Self::Year | Self::Temperature | Self::Percentage | Self::Other
        )
    }

    /// The cue's own `kind`, or else the guess. Words measure nothing.
    pub fn of(cue: &Cue) -> Self {
        cue.kind.unwrap_or_else(|| match cue.labels {
            Some(_) => Self::Other,
            None => Self::guess(&cue.name, cue.unit.as_deref()),
        })
    }

    /// The unit decides if it is recognised, and otherwise the name does.
    pub fn guess(name: &str, unit: Option<&str>) -> Self {
        let name = name.to_ascii_lowercase();
        let bracketed = name.find(['(', '[']).map_or("", |start| &name[start..]);
        let unit = unit.unwrap_or(bracketed).to_ascii_lowercase();
        by_sign(&unit)
            .or_else(|| by_word(&unit, |spellings| spellings.units))
            .or_else(|| by_sign(&name))
            .or_else(|| by_word(&name, |spellings| spellings.names))
            .unwrap_or(Self::Other)
    }
}

fn by_sign(text: &str) -> Option<Quantity> {
    SPELLINGS
        .iter()
        .find(|spellings| spellings.signs.chars().any(|sign| text.contains(sign)))
        .map(|spellings| spellings.quantity)
}

/// The first of the [`SPELLINGS`] that has one of the text's words, so that a "price rating" is no money.
fn by_word(text: &str, list: fn(&Spellings) -> &'static str) -> Option<Quantity> {
    let words: Vec<&str> = text
        .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_used = |entry: &str| match entry.strip_prefix('-') {
        Some(ending) => words.iter().any(|word| word.ends_with(ending)),
        None => words.contains(&entry),
    };
    SPELLINGS
        .iter()
        .find(|spellings| !words.is_empty() && list(spellings).split(' ').any(is_used))
        .map(|spellings| spellings.quantity)
}

#[cfg(test)]
mod tests {
    use super::Quantity::{self, *};

    #[test]
    fn the_unit_decides_before_the_name() {
        for (name, unit, quantity) in [
            ("Rent", None, Money),
            ("Anything", Some("€/m²"), Money),
            ("Kaltmiete", None, Money),
            ("Délai de livraison", None, Time),
            ("Precio", None, Money),
            ("Price rating", None, Other),
            ("Price rise", Some("%"), Percentage),
            ("Battery (h)", None, Time),
            ("Flat", Some("m²"), Size),
            ("Baujahr", None, Year),
            ("Warranty", Some("years"), Time),
            ("Cost per year", None, Money),
            ("Water", Some("°C"), Temperature),
            ("Made in", None, Other),
            ("Current", None, Other),
        ] {
            assert_eq!(Quantity::guess(name, unit), quantity, "{name}");
        }
    }
}
