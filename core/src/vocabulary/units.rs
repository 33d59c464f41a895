//! Units, each with its size in one unit of its dimension. Commas part the spellings.

pub type Dimension = &'static [(&'static str, f64)];

/// In minutes. A month is a twelfth of a year.
pub const TIME: Dimension = &[
    ("ns", 1e-9 / 60.0),
    ("µs,μs,us", 1e-6 / 60.0),
    ("ms", 1e-3 / 60.0),
    (
        "s,sec,secs,second,seconds,sek,sekunden,secondes,segundos,秒",
        1.0 / 60.0,
    ),
    ("min,m,mins,minute,minutes,minuten,minutos,分,分钟", 1.0),
    (
        "h,hr,hrs,hour,hours,std,stunde,stunden,heure,heures,hora,horas,小时,个小时,時間",
        60.0,
    ),
    (
        "d,day,days,tag,tage,j,jour,jours,día,días,dia,dias,天,日",
        1440.0,
    ),
    (
        "wk,w,wks,week,weeks,woche,wochen,semaine,semaines,semana,semanas,周,星期",
        10_080.0,
    ),
    (
        "mo,m,mos,mth,month,months,monthly,monat,monate,mois,mes,meses,mês,个月,ヶ月,月",
        43_830.0,
    ),
    (
        "yr,y,yrs,year,years,yearly,annum,jahr,jahre,an,ans,año,años,ano,anos,年",
        525_960.0,
    ),
];

pub const MASS: Dimension = &[
    ("mg,毫克", 0.001),
    ("g,gram,grams,gramm,克", 1.0),
    ("kg,kgs,kilo,kilos,公斤,千克", 1000.0),
    ("斤", 500.0),
    ("t,tonne,tonnes,吨", 1e6),
    ("oz", 28.349_523_125),
    ("lb,lbs", 453.592_37),
];

const LENGTH: Dimension = &[
    ("mm,毫米", 0.001),
    ("cm,厘米", 0.01),
    ("m,metre,metres,meter,meters,米", 1.0),
    ("km,公里,千米", 1000.0),
    ("in,inch,inches,\",″,”,zoll", 0.0254),
    ("ft,feet", 0.3048),
    ("mi,mile,miles", 1609.344),
];

/// Makers count a terabyte as 1,000 gigabytes.
pub const DATA: Dimension = &[
    ("b,byte,bytes", 1.0),
    ("kb,ko", 1e3),
    ("mb,mo", 1e6),
    ("gb,go", 1e9),
    ("tb,to", 1e12),
    ("kib", 1024.0),
    ("mib", 1_048_576.0),
    ("gib", 1_073_741_824.0),
    ("tib", 1_099_511_627_776.0),
];

pub const YUAN: &str = "元";

pub const CURRENCIES: [Dimension; 6] = [
    &[("€,eur,euro,euros", 1.0)],
    &[("$,us$,usd,dollar,dollars", 1.0), ("¢", 0.01)],
    &[("£,gbp", 1.0)],
    &[("₹,inr,rs", 1.0)],
    &[("円,jpy", 1.0), ("万円", 1e4)],
    &[("元,cny,rmb", 1.0), ("万元", 1e4), ("亿元", 1e8)],
];

pub const ALL: [Dimension; 21] = [
    TIME,
    MASS,
    LENGTH,
    DATA,
    CURRENCIES[0],
    CURRENCIES[1],
    CURRENCIES[2],
    CURRENCIES[3],
    CURRENCIES[4],
    CURRENCIES[5],
    &[
        ("m²,m2,㎡,qm,sqm,sq m,平米,平方米", 1.0),
        ("ft²,sqft,sq ft", 0.092_903_04),
        ("ha", 1e4),
    ],
    &[
        ("ml,毫升", 0.001),
        ("cl", 0.01),
        ("l,litre,litres,liter,liters,升", 1.0),
    ],
    &[("hz", 1.0), ("khz", 1e3), ("mhz", 1e6), ("ghz", 1e9)],
    &[("w,watt,watts", 1.0), ("kw", 1e3)],
    &[("wh", 1.0), ("kwh", 1e3)],
    &[("mah", 1.0), ("ah", 1e3)],
    &[("kbps", 1.0), ("mbps", 1e3), ("gbps", 1e6)],
    &[("%,percent,pct,prozent", 1.0)],
    &[("x,×", 1.0)],
    &[("ppm", 1.0)],
    &[("db", 1.0)],
];

/// Unlike the units, these go by letter case. After a currency, a lone `m`, `b` or `B` counts too, as does a `B` that is
/// joined to its number.
pub const MULTIPLES: [(&str, f64); 5] = [
    ("k,K,Tsd,thousand", 1e3),
    (
        "M,Mio,mio,mln,million,millions,Million,Millionen,millones",
        1e6,
    ),
    ("bn,Bn,Mrd,billion,Billion", 1e9),
    ("万", 1e4),
    ("亿,億", 1e8),
];

/// A Chinese unit may begin with one of these, as 万元 and 万公里 do. They are tried in this order.
pub const MULTIPLES_IN_UNITS: [(&str, f64); 6] = [
    ("万亿", 1e12),
    ("千万", 1e7),
    ("百万", 1e6),
    ("万", 1e4),
    ("亿", 1e8),
    ("億", 1e8),
];
