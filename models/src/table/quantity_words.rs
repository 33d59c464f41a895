//! The signs, units and names that tell what a cue measures. Spaces part the entries.

pub struct Spellings {
    /// These count wherever they stand in a unit or a name.
    pub signs: &'static str,
    /// These count in a unit, or between a name's brackets.
    pub units: &'static str,
    /// These count as a word of a name. One that starts with a hyphen also ends a German compound.
    pub names: &'static str,
}

pub const RATING: Spellings = Spellings {
    signs: "★",
    units: "pts points punkte puntos stars",
    names: "rating score rank stars index bewertung note punkte sterne puntuación valoración",
};

pub const PERCENTAGE: Spellings = Spellings {
    signs: "%‰",
    units: "pct percent prozent",
    names: "percent percentage share prozent -anteil pourcentage taux porcentaje",
};

pub const TEMPERATURE: Spellings = Spellings {
    signs: "°℃℉",
    units: "celsius fahrenheit kelvin",
    names: "temperature temp -temperatur température temperatura",
};

pub const MONEY: Spellings = Spellings {
    signs: "€$£¥₹₩₽₺₪¢",
    units: "eur euro euros usd dollars gbp chf jpy cny inr cad aud sek nok dkk pln mxn brl kr zł pesos",
    names: "price prices cost costs rent fee fees salary wage budget fare deposit -preis -kosten -miete \
            -gebühr gehalt lohn prix coût loyer tarif frais salaire precio coste costo alquiler tarifa sueldo salario",
};

pub const TIME: Spellings = Spellings {
    signs: "",
    units: "ms s sec seconds min mins minutes h hr hrs hours d days wk weeks mo months yr yrs years minuten std \
            stunden tage wochen monate jahre heures jours semaines mois ans minutos horas días semanas meses años",
    names: "time duration delay commute wait age minutes hours days weeks months years -zeit -dauer alter \
            stunden tage wochen monate jahre temps durée délai trajet âge Âge heures jours tiempo duración plazo edad \
            horas días años",
};

pub const LENGTH: Spellings = Spellings {
    signs: "",
    units: "mm cm m km in inch inches ft feet mi miles zoll",
    names: "length distance height width depth mileage -länge entfernung höhe breite longueur hauteur largeur \
            longitud distancia altura ancho",
};

pub const MASS: Spellings = Spellings {
    signs: "",
    units: "mg g kg t lb lbs oz tonnes",
    names: "weight mass -gewicht masse poids peso masa",
};

pub const SIZE: Spellings = Spellings {
    signs: "²³",
    units: "m2 m3 qm sq sqm sqft ha acres l ml litres liters mb gb tb mah wh kwh",
    names: "size area volume capacity storage memory größe -fläche volumen speicher taille surface capacité \
            tamaño área Área superficie capacidad",
};

pub const COUNT: Spellings = Spellings {
    signs: "",
    units: "pcs pieces units people stk stück pièces unidades",
    names: "count number quantity rooms bedrooms bathrooms seats staff employees defects -anzahl menge -zimmer \
            nombre quantité pièces chambres número cantidad habitaciones",
};

pub const YEAR: Spellings = Spellings {
    signs: "",
    units: "",
    names: "year built vintage -jahr année año",
};

/// Ratings that are most often out of five.
pub const STARS: &str =
    "rating stars review reviews -bewertung sterne étoiles estrellas valoración";

/// Ratings that are most often out of ten or a hundred.
pub const POINTS: &str = "score pts points punkte puntos puntuación";

/// Amounts that may lie on either side of 0.
pub const SIGNED: &str = "profit margin change growth gain balance net npv roi delta difference offset \
    -gewinn -wachstum saldo -änderung bénéfice croissance solde beneficio crecimiento";
