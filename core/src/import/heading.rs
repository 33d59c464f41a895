//! What a cue's heading says of its direction and its scale.

use crate::model::table::Direction;

// Each list is of English, German, French and Spanish, with commas between its entries. An entry stands for whole
// words, and one that starts with a hyphen may also end a German compound.

const SAYS_LOWER: &str = "↓,lower is better,less is better,low is good,lower better,weniger ist besser,\
    niedriger ist besser,moins est mieux,menos es mejor";
const SAYS_HIGHER: &str = "↑,higher is better,more is better,high is good,higher better,mehr ist besser,\
    höher ist besser,plus est mieux,más es mejor";
const MEANS_LOWER: &str = "price,prices,cost,costs,rent,fee,fees,fare,deposit,freight,delay,delays,latency,commute,\
    distance,wait,lead time,delivery time,travel time,response time,waiting time,downtime,defect,defects,errors,\
    complaints,risk,noise,emissions,consumption,mileage,-preis,-kosten,-miete,-gebühr,lieferzeit,fahrzeit,wartezeit,\
    entfernung,-verbrauch,risiko,lärm,prix,coût,loyer,frais,délai,retard,risque,bruit,precio,coste,costo,alquiler,\
    plazo,retraso,distancia,riesgo,ruido";
const MEANS_HIGHER: &str = "rating,score,stars,quality,reliability,accuracy,performance,comfort,safety,warranty,\
    salary,profit,discount,savings,efficiency,speed,capacity,storage,memory,ram,battery,uptime,on time,bewertung,\
    sterne,-qualität,garantie,gehalt,rabatt,akku,qualité,fiabilité,salaire,remise,autonomie,calidad,valoración,\
    puntuación,garantía,sueldo,descuento";
/// These turn the word beside them round, or make it no amount at all.
const DOUBTS: &str = "no,not,low,free,without,included,cut,reduction,level,rank,time,weight,ohne,kein,inkl,sans,inclus,sin,incluido";

/// The words before a scale's top: "out of 10".
const OUT_OF: [&str; 5] = ["/", "out of ", "von ", "sur ", "sobre "];
/// The scales that ratings commonly have.
const SCALES: [Scale; 7] = [
    Scale(0, 100),
    Scale(1, 10),
    Scale(0, 10),
    Scale(1, 7),
    Scale(1, 5),
    Scale(0, 5),
    Scale(1, 3),
];

/// A rating's lowest and highest value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(pub usize, pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// In so many words, or by an arrow.
    pub says: Option<Direction>,
    /// For amounts of what it names. A rating of the same thing, or a yes or no, may run the other way.
    pub means: Option<Direction>,
    pub scale: Option<Scale>,
}

impl Heading {
    pub fn read(name: &str) -> Self {
        let lower = name.to_lowercase();
        let words = format!(
            " {} ",
            lower.replace(|letter: char| letter.is_ascii_punctuation(), " ")
        );
        let found = |entries: &'static str| {
            entries
                .split(',')
                .find(|entry| match entry.strip_prefix('-') {
                    Some(ending) => words.contains(&format!("{ending} ")),
                    None if entry.starts_with(char::is_alphabetic) => {
                        words.contains(&format!(" {entry} "))
                    }
                    None => words.contains(entry),
                })
        };
        let one_of = |lower, higher| match (found(lower), found(higher)) {
            (Some(entry), None) => Some((entry, Direction::Lower)),
            (None, Some(entry)) => Some((entry, Direction::Higher)),
            _ => None,
        };
        let is_plain = |(entry, _): &(&str, Direction)| {
            found(DOUBTS).is_none_or(|doubt| entry.ends_with(doubt))
        };
        Self {
            says: one_of(SAYS_LOWER, SAYS_HIGHER).map(|(_, direction)| direction),
            means: one_of(MEANS_LOWER, MEANS_HIGHER)
                .filter(is_plain)
                .map(|(_, direction)| direction),
            scale: scale_in(&lower),
        }
    }
}

fn scale_in(name: &str) -> Option<Scale> {
    let name = name
        .replace('–', "-")
        .replace(" to ", "-")
        .replace(" - ", "-");
    // "1-10" is not in "1-100", nor "/10" in "l/100 km".
    let ends_with = |text: String| {
        let before = name.trim_end_matches([')', ']', ' ']).strip_suffix(&text);
        before.is_some_and(|before| !before.ends_with(|letter: char| letter.is_ascii_digit()))
    };
    let Scale(_, top) = *SCALES.iter().find(|Scale(low, high)| {
        ends_with(format!("{low}-{high}"))
            || OUT_OF
                .iter()
                .any(|words| *high != 100 && ends_with(format!("{words}{high}")))
    })?;
    Some(Scale(usize::from(ends_with(format!("1-{top}"))), top))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Higher, Lower};

    #[test]
    fn a_heading_gives_a_direction_only_where_it_is_plain() {
        for (name, says, means) in [
            ("Unit price (€)", None, Some(Lower)),
            ("Kaltmiete", None, Some(Lower)),
            ("Lead time", None, Some(Lower)),
            ("On-time rate", None, Some(Higher)),
            ("Délai de livraison", None, Some(Lower)),
            ("Size (lower is better)", Some(Lower), None),
            ("Price ↑", Some(Higher), Some(Lower)),
            ("Price rating", None, None),
            ("Cost savings", None, None),
            ("Rent included", None, None),
            ("Battery charging time", None, None),
            ("Parent", None, None),
            ("Size", None, None),
        ] {
            let heading = Heading::read(name);
            assert_eq!((heading.says, heading.means), (says, means), "{name}");
        }
    }

    #[test]
    fn a_scale_is_read_from_the_end_of_a_heading() {
        for (name, scale) in [
            ("Comfort (1-5)", Some(Scale(1, 5))),
            ("Taste 0 to 10", Some(Scale(0, 10))),
            ("Reviews /5", Some(Scale(0, 5))),
            ("Fit (out of 10)", Some(Scale(0, 10))),
            ("Fuel l/100", None),
            ("Sales 2021-5", None),
        ] {
            assert_eq!(Heading::read(name).scale, scale, "{name}");
        }
    }
}
