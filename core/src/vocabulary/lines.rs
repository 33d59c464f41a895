//! The names by which a row or column tells what it is for.

use super::Words;

/// In the corner, these say that the lines below are cues.
pub static CUES: Words = Words::new(
    "criterion,criteria,feature,features,aspect,aspects,attribute,attributes,factor,factors,dimension,dimensions,\
    metric,metrics,property,characteristic,capability,capabilities,requirement,requirements,consideration,\
    concern,driver,drivers,spec,specs,specification,parameter,measure,cue,question,functionality,-kriterium,\
    -kriterien,merkmal,eigenschaft,funktion,critère,critères,caractéristique,fonctionnalité,criterio,criterios,\
    característica,aspecto,critério,critérios,-标准,-维度,-特性,-指标,-功能,对比项,-項目,-基準,-観点,機能",
);

/// And these that they are options.
pub static OPTIONS: Words = Words::new(
    "option,options,alternative,alternatives,candidate,choice,name,supplier,vendor,provider,bidder,bid,offer,firm,\
    company,product,model,brand,tool,library,framework,package,crate,solution,approach,method,algorithm,strategy,\
    plan,project,concept,variant,site,flat,apartment,house,hotel,car,laptop,phone,job,school,city,route,database,\
    engine,anbieter,lieferant,produkt,modell,variante,wohnung,angebot,fournisseur,produit,modèle,nom,offre,\
    opción,proveedor,producto,modelo,nombre,alternativa,opção,fornecedor,produto,nome,-方案,选项,供应商,产品,名称,型号,模型,候補,製品,選択肢",
);

pub static NUMBERING: Words = Words::new(
    "#,no,nr,num,n°,nº,id,ref,sku,index,pos,sl no,s no,sr no,item no,order no,order number,order id,serial number,\
    part number,invoice,invoice no,customer id,case id,bestellnummer,artikelnummer,lfd nr,numéro,número,序号,编号,番号",
);

pub static WEIGHT: Words = Words::new(
    "weight,weights,wt,weightage,weighting,weighting factor,weight factor,importance,priority,multiplier,gewicht,\
    gewichtung,wichtigkeit,priorität,poids,pondération,coefficient,priorité,peso,ponderación,importancia,\
    prioridad,ponderação,importância,权重,重み,重要度,ウェイト",
);

/// The most that a cue can add, where the cells hold the points already weighted.
pub static MOST_POINTS: Words = Words::new(
    "max points,max score,maximum points,maximum score,points available,possible points,out of,max punkte,\
    maximalpunkte,barème,puntos máximos",
);

pub static WEIGHTED: Words = Words::new(
    "weighted,wtd,gewichtet,gewichtete,gewichteter,teilnutzen,teilnutzwert,pondéré,pondérée,ponderado,ponderada",
);

/// Under an option's name, or after it.
pub static SCORE: Words = Words::new(
    "score,scores,raw,raw score,rating,points,pts,mark,punkte,bewertung,note,puntuación,puntos,nota",
);

/// A line with one of these in its name is a total if its numbers bear that out.
pub static TOTAL: Words = Words::new(
    "total,totals,sum,score,overall,average,avg,mean,result,points,summe,gesamt,ergebnis,mittelwert,durchschnitt,\
    punkte,somme,moyenne,résultat,suma,promedio,media,resultado,net,soma,média,-总分,-合计,总计,-得分,-合計,総合,平均",
);

/// And with one of these, whatever its numbers.
pub static TOTAL_SCORE: Words = Words::new(
    "total score,total points,weighted,grand total,nutzwert,gesamtpunkte,\
    gesamtpunktzahl,gesamtnutzen,gewichtete summe,score total,total pondéré,note finale,puntuación total,\
    total ponderado,pontuação total,-加权总分,-加权得分,総合点",
);

/// What the sheet concludes or works out for itself.
pub static VERDICT: Words = Words::new(
    "winner,best,verdict,decision,recommendation,recommended,preferred,chosen,selected,conclusion,advantage,edge,\
    subtotal,sub total,difference,diff,delta,δ,change,improvement,sieger,gewinner,fazit,\
    empfehlung,zwischensumme,gagnant,ganador,vencedor,结论,推荐,推荐度,結論",
);

/// The option that a Pugh matrix compares the others with.
pub static DATUM: Words = Words::new(
    "datum,baseline,reference,ref,current,existing,status quo,referenz,référence,referencia,基准,基準",
);

/// A row of these sums up the options above it, if its numbers bear that out.
pub static EXTREME: Words = Words::new("max,maximum,min,minimum,highest,lowest,best,worst,median");

/// These say where or which an option is, though they hold numbers.
pub static ADDRESS: Words = Words::new(
    "latitude,longitude,lat,lon,lng,zip,zip code,postcode,postal code,phone,phone number,telephone,isbn,ean,breitengrad,\
    längengrad,plz,telefon,code postal,téléphone,latitud,longitud,código postal,teléfono,纬度,经度,緯度,経度",
);

pub static NOTE: Words = Words::new(
    "note,notes,comment,comments,remark,remarks,description,details,rationale,reason,reasoning,justification,\
    explanation,evidence,why,summary,pros,cons,strengths,weaknesses,best for,best use,best with,ideal for,good for,suitable for,use case,use cases,when to use,\
    category,link,links,url,website,homepage,repo,repository,source,sources,reference,contact,address,email,\
    -bemerkung,-bemerkungen,besonderheit,besonderheiten,anmerkung,anmerkungen,notiz,notizen,kommentar,beschreibung,begründung,kategorie,\
    quelle,remarque,remarques,commentaire,commentaires,lien,catégorie,notas,comentario,comentarios,descripción,\
    observaciones,enlace,categoría,observação,observações,descrição,备注,说明,-场景,備考,説明,用途",
);

/// Such a line's name says nothing that its notes need to keep.
pub static PLAIN_NOTE: Words = Words::new(
    "note,notes,notiz,notizen,comentario,comentarios,remarque,remarques,observação,observações,备注",
);

/// Before a sweet spot, in a line of directions.
pub static IDEAL: Words = Words::new("ideal,idéal,理想");

/// With a number, these name an option or a cue that has no name of its own.
pub static DEFAULT_NOUNS: Words = Words::new(
    "option,opción,opção,选项,cue,kriterium,merkmal,criterio,factor,critère,critério,atributo,indice,pista,标准,指标,线索",
);

pub static DIRECTION: Words = Words::new(
    "better,direction,objective,goal,aim,optimize,optimise,preference,sense,type,max min,min max,ziel,richtung,\
    besser,sens,objectif,sentido,objetivo,方向",
);

/// In a line of directions.
pub static HIGHER: Words = Words::new(
    "max,maximum,maximize,maximise,higher,high,more,benefit,beneficial,up,+,1,+1,↑,⬆,▲,mehr,hoch,plus,más,mayor,mais,越高越好",
);

pub static LOWER: Words = Words::new(
    "min,minimum,minimize,minimise,lower,low,less,cost,non-beneficial,down,-,−,-1,↓,⬇,▼,weniger,niedrig,moins,menos,\
    menor,越低越好",
);

pub static MUST: Words = Words::new(
    "must,must be,must have,must-have,required,requirement,mandatory,essential,knockout,knock-out,limit,threshold,\
    muss,pflicht,k.o,ko,obligatoire,requis,obligatorio,requisito,必须",
);

pub static UNIT: Words = Words::new("unit,units,uom,einheit,einheiten,unité,unidad,unidade,单位");

pub static PER: Words = Words::new("per,for every,je,por,par,每");

pub static GROUP: Words = Words::new(
    "group,category,section,gruppe,kategorie,groupe,catégorie,grupo,categoría,categoria,分组",
);

pub static USUAL: Words = Words::new(
    "usual values,scale,skala,échelle,escala,übliche werte,valores habituales,valeurs habituelles,valores habituais,常见值",
);

/// These start a line above or below a table.
pub static MARGIN: Words = Words::new(
    "budget,date,project,author,source,sources,note,notes,legend,key,scale,prepared by,version,datum,projekt,\
    quelle,legende,stand,projet,légende,fecha,proyecto,fuente",
);

/// Weights in words, from 1 upwards.
pub const IMPORTANCE: [&str; 4] = [
    "low,l,minor,could,could have,nice,nice to have,nice-to-have,optional,niedrig,gering,kann,faible,baja,bajo",
    "medium,med,m,moderate,should,should have,mittel,soll,moyen,moyenne,media,medio",
    "high,h,major,important,hoch,wichtig,élevé,élevée,haute,alta,alto",
    "very high,critical,crucial,highest,sehr hoch,kritisch,critique,crítica,crítico",
];
