//! What a cue's heading may say or imply.

use super::Words;

pub static SAYS_LOWER: Words = Words::new(
    "↓,⬇,▼,lower is better,less is better,fewer is better,smaller is better,shorter is better,low is good,\
    lower better,lower = better,lower the better,the lower the better,minimize,minimise,weniger ist besser,\
    niedriger ist besser,moins est mieux,menos es mejor",
);

pub static SAYS_HIGHER: Words = Words::new(
    "↑,⬆,▲,higher is better,more is better,bigger is better,larger is better,longer is better,high is good,\
    higher better,higher = better,higher the better,the higher the better,maximize,maximise,mehr ist besser,\
    höher ist besser,plus est mieux,más es mejor",
);

/// Where a heading has several of these and the next, the last decides, as in “Cost savings”.
pub static MEANS_LOWER: Words = Words::new(
    "price,prices,pricing,cost,costs,tco,capex,opex,rent,fee,fees,fare,deposit,freight,shipping,quote,premium,\
    tuition,expense,expenses,spend,delay,delays,latency,lag,commute,distance,wait,time,duration,delivery,\
    downtime,defect,defects,error,errors,bugs,failures,loss,complaints,risk,risks,noise,emissions,consumption,\
    mileage,effort,complexity,difficulty,overhead,burden,footprint,memory usage,memory use,cpu usage,ram usage,\
    resource usage,disk usage,power usage,bundle size,binary size,file size,image size,install size,package size,\
    dependencies,weight,mass,learning curve,lock in,coupling,boilerplate,debt,disruption,breaking changes,\
    cold start,startup,traffic,crime,stops,-preis,-kosten,-miete,-gebühr,-aufwand,-gewicht,-dauer,lieferzeit,\
    fahrzeit,wartezeit,entfernung,-verbrauch,-risiko,lärm,komplexität,prix,coût,coûts,loyer,frais,délai,durée,\
    retard,risque,bruit,poids,complexité,precio,coste,costo,alquiler,plazo,duración,retraso,distancia,riesgo,\
    ruido,peso,esfuerzo,complejidad",
);

pub static MEANS_HIGHER: Words = Words::new(
    "quality,reliability,accuracy,precision,recall,f1,performance,comfort,safety,security,privacy,warranty,salary,\
    pay,bonus,holidays,vacation,profit,revenue,roi,value,benefit,benefits,discount,savings,efficiency,\
    effectiveness,speed,throughput,capacity,storage,ram,vram,cores,vcpus,battery,battery time,battery life,flight time,\
    life,lifespan,durability,uptime,availability,on time,on time delivery,real time,scalability,flexibility,\
    maintainability,usability,readability,testability,extensibility,portability,compatibility,stability,maturity,\
    feasibility,simplicity,ease,support,community,ecosystem,documentation,docs,popularity,adoption,downloads,\
    contributors,coverage,control,fit,experience,satisfaction,resolution,-qualität,-sicherheit,-leistung,\
    garantie,gehalt,rabatt,akku,akkulaufzeit,zuverlässigkeit,qualité,fiabilité,sécurité,salaire,remise,autonomie,\
    calidad,fiabilidad,seguridad,rendimiento,garantía,sueldo,descuento",
);

/// Money of which more is better. Under any other name it is a price, or has to be asked about.
pub static EARNINGS: Words = Words::new(
    "salary,pay,bonus,profit,revenue,value,benefit,benefits,discount,savings,credit,credits,gehalt,rabatt,salaire,remise,sueldo,descuento",
);

/// More of these is better, but a “risk score” may run either way.
pub static RATING: Words = Words::new(
    "rating,ratings,score,stars,points,reviews,bewertung,sterne,punkte,valoración,puntuación",
);

/// These turn the word beside them round, or make it no amount at all.
pub static DOUBTS: Words = Words::new(
    "no,not,low,free,zero,without,included,cut,reduction,rank,ohne,kein,inkl,sans,inclus,sin,incluido",
);

/// What follows one of these only qualifies a heading, as in “Cost of support”.
pub static QUALIFIES: Words = Words::new("of,per,for,to,at,with,pro,für,de,du,par,por");

/// A yes under one of these may well be bad.
pub static DRAWBACK: Words = Words::new(
    "requires,require,required,needs,need,needed,must,extra,additional,only,ads,tracking,telemetry,proprietary,\
    paid,manual,deprecated,vulnerable,breaking,breaks,erfordert,benötigt,nécessite,requiere",
);

/// As in “1 = best”.
pub static BEST: Words =
    Words::new("best,good,excellent,better,beste,bester,sehr gut,meilleur,mejor");

pub static WORST: Words = Words::new("worst,bad,poor,worse,schlecht,pire,peor");

/// Often the name of a cue and seldom of an option, with no direction of its own.
pub static OTHER_CUES: Words = Words::new(
    "license,licence,language,size,memory,cpu,gpu,display,screen,range,age,year,location,area,rooms,seats,colour,\
    color,type,platform,platforms,format,setup,installation,configuration,deployment,hosting,integration,\
    integrations,api,maintenance,features,open source,offline,customization,authentication,architecture,tooling,\
    testing,debugging,migration,implementation,impact,design,service,strength,skills,größe,lage,lizenz,taille,\
    surface,tamaño,ubicación",
);
