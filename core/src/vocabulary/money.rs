//! The words by which a heading shows that it is the user's own money, and how often that is due.

use super::Words;

/// What a thing costs as a whole. Two of these for one period are as often alternatives as they are parts.
pub static PRICE: Words = Words::new(
    "price,quote,fare,rent,tuition,premium,-preis,-miete,prix,loyer,tarif,precio,alquiler,tarifa,preço,aluguel,\
    -价格,-価格,-家賃,-房租",
);

/// Anywhere in a word, these make money a total, as in “Gesamtkosten” and “每月总成本”.
pub const WITHIN_A_TOTAL: [&str; 8] = [
    "gesamt",
    "überschuss",
    "líquid",
    "neto",
    "总",
    "净",
    "総",
    "合计",
];

/// Due once.
pub static ONCE: Words = Words::new(
    "price,quote,fare,purchase,upfront,up front,one off,one time,setup,set up,installation,delivery,shipping,postage,\
    freight,customs,duty,migration,onboarding,implementation,training,activation,booking,agency,closing,moving,baggage,\
    -preis,-einrichtung,versand,versandkosten,lieferung,einmalig,prix,livraison,precio,envío,instalación,preço,frete,\
    -价格,-価格,-送料,-运费",
);

/// Due every month, unless the heading says otherwise.
pub static MONTHLY: Words = Words::new(
    "rent,bills,utilities,-miete,nebenkosten,heizkosten,loyer,alquiler,aluguel,-家賃,-房租,-管理費",
);

/// Due again and again, at intervals that only the heading can tell.
pub static RECURRING: Words = Words::new(
    "tuition,board,housing,premium,insurance,subscription,licence,license,licences,licenses,maintenance,support,hosting,\
    servicing,running,lease,membership,parking,salary,wage,wages,bonus,stipend,allowance,scholarship,-versicherung,\
    -wartung,-gehalt,assurance,abonnement,entretien,salaire,seguro,mantenimiento,salario,sueldo",
);

/// Paid, with no word on how often.
pub static OUTLAY: Words = Words::new(
    "cost,costs,fee,fees,charge,charges,surcharge,tax,taxes,vat,toll,tolls,fuel,energy,electricity,labour,labor,hire,\
    -kosten,-gebühr,-gebühren,-steuer,coût,coûts,frais,coste,costo,gastos,custo,taxa,-费,-費,-費用",
);

/// Beside a purchase these come again and again, but for one trip they are due once.
pub static RUNNING: Words =
    Words::new("fuel,energy,electricity,tax,taxes,charge,charges,toll,tolls,-steuer");

/// The nouns that make “Delivery” or “Setup” money.
pub static CHARGE: Words = Words::new("cost,costs,fee,fees,charge,-kosten,-gebühr");

/// The user may earn it, or pay it.
pub static WAGE: Words = Words::new("salary,wage,wages,-gehalt,salaire,salario,sueldo");

pub static INCOME: Words = Words::new(
    "salary,wage,wages,bonus,stipend,allowance,scholarship,rebate,discount,cashback,refund,grant,subsidy,resale,\
    trade in,-gehalt,rabatt,-zuschuss,förderung,salaire,remise,salario,sueldo,descuento,desconto",
);

/// A variant of another amount, someone else's, one that comes back, a rate, or one on another scale or schedule.
pub static NO_PART: Words = Words::new(
    "min,max,minimum,maximum,low,high,lowest,highest,best,worst,average,avg,mean,median,typical,net,gross,incl,excl,\
    including,excluding,with,without,before,after,old,new,current,previous,last,list,original,market,target,budget,\
    deposit,excess,deductible,limit,cap,increase,change,difference,saving,savings,per,each,unit,pro,par,por,je,netto,\
    brutto,kaution,-warmmiete,ht,ttc,standard,express,optional,next,same,rate,hour,hourly,night,nightly,seat,user,index,\
    k,m,thousand,thousands,million,millions,tsd,mio,first,semi,bi,biweekly,fortnightly,signing,sign on,joining",
);

/// These are a period only after “per” or a slash. “Day rate” and “Year fee” may mean anything.
pub static PERIOD_NOUNS: Words = Words::new("day,week,quarter,year");

/// Each with its length in months.
pub static PERIODS: [(Words, f64); 5] = [
    (Words::new("daily,day,täglich"), 12.0 / 365.25),
    (Words::new("weekly,week,pw,wöchentlich"), 84.0 / 365.25),
    (
        Words::new(
            "monthly,month,mo,pcm,monatlich,monatliche,monat,mensuel,mois,mensual,mes,mensal",
        ),
        1.0,
    ),
    (Words::new("quarterly,quarter"), 3.0),
    (
        Words::new(
            "annual,annually,yearly,year,yr,annum,pa,jährlich,jährliche,jahr,annuel,anual,año",
        ),
        12.0,
    ),
];
