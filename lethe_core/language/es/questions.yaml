# How a question in Spanish is understood. Accents are ignored. `en/questions.yaml` explains each key.

contractions: {
  él: ell, usted: tu, ud: tu, vos: tu, ti: tu, vd: tu, quienes: quien, cuales: cual, q: que, xq: por que, pq: por que,
  porqué: por que, adonde: donde, contigo: con tu, sabés: sabes, creés: crees, sos: eres, dime: di me, digame: di me,
  cuentame: di me, cuenteme: di me, hablame: di me, hableme: di me, explicame: di me, decime: di me, contame: di me,
  dinos: di me, cuentanos: di me, decirme: di me, contarme: di me, hablarme: di me, explicarme: di me, decirnos: di me,
  kien: quien, k: que, ke: que, matarlo: lo mato, matarle: lo mato, matarla: la mato, asesinarlo: lo mato, robarlo: lo robo,
  presentate: quien eres, presentese: quien eres, encontrarlo: encontrar a suj, encontrarla: encontrar a ella, hacerlo: lo hizo, hacerte: hacer te, hacerle: hacer te, describe: di me de}
often_misspelt: asesino asesinato sospechas culpable rumores

phrases:
  wh: quien | que | donde | cuando | por que | como | cual | cuanto | cuantos | cuantas | (a | de | con | en | para) (quien | que | donde)
  es: es | era | fue | son | eran | fueron | ha sido | sera | seria
  esta: esta | estan | anda | se encuentra
  estaba: estaba | estuvo | andaba | ha estado | se encontraba
  estabas: estabas | estuviste | andabas | has estado | te encontrabas
  crees: crees | cree | piensas | piensa | opinas | opina | dirias | diria | supones | te parece | le parece
  sabes: sabes | sabe | recuerdas | recuerda | te acuerdas | se acuerda | sabrias | sabias
  oido: (has | ha) (oido | escuchado) | oiste | oyo | escuchaste | te has enterado | te enteraste | se ha enterado
  viste: viste | has visto | vio tu | tu vio | ha visto tu | presenciaste | notaste | has notado
  dijo: dijo | conto | ha dicho | ha contado | dice | cuenta | conto
  quien: "[el | la] PERSON"
  aqui: aqui | por aqui | por ahi | en el pueblo | por el pueblo | de el pueblo | en la aldea | (en | de) aqui | (en | de) este pueblo
  caracter: >-
    buena | bueno | buen | mala | malo | mal | violento | violenta | peligroso | peligrosa | capaz | amable | cruel | raro | rara
    | celoso | celosa | borracho | borracha | querido | querida
  fe: >-
    confi~ | fia | fias | fies | fie | fiar~ | fiable | honrad~ | honest~ | leal | sincer~ | contar con | cuentas con
    | acudir~ | mano en el fuego
  recelo: >-
    desconfi~ | no * (confi~ | fia~ | fies) | mentiros~ | recel~ | turbio | turbia | mala (fama | gente) | peligros~
    | cuidado
  aprecio: >-
    amig~ | amistad~ | cae~ (bien | mejor) | lleva~ (bien | mejor) | apreci~ | cariño | juntas | junta | admira~
    | favorit~
  tirria: >-
    odia~ | soport~ | aguant~ | detest~ | cae~ (mal | peor | gordo) | caia~ mal | lleva~ (mal | peor) | mania | rencor
    | rival~ | enemist~ | enfadad~
  temor: >-
    miedo~ | teme | temes | temor~ | asust~ | preocup~ | pesadilla~ | inquiet~ | aterr~ | angusti~ | agobi~
  oficio: >-
    oficio | trabaj~ | dedica~ | gana~ (la vida | el pan) | profesion | ocupa~ | cargo | puesto | labor | de que vive~
  anhelo: >-
    dese~ | sueña~ | sueño~ | ambicion~ | ilusion~ | futuro | anhel~ | aspira~ | meta~ | objetivo~ | haria feliz
    | plan | planes
  habladurias: >-
    <nuevas> | habla la gente | se (habla | dice | cuenta | comenta | murmura | oye) | de nuevo
    | (deba | deberia | tenga que) saber | habladuria~ | comidilla | enterado de algo | a el dia | interesante
  familia: familia | hijos | hijas | hijo | hija | mujer | marido | esposa | esposo | padres | hermanos | novio | novia | edad
  encontro: encontro | hallo | descubrio | encontraste | hallaste | descubriste
  castigo: >-
    desterr~ | destierr~ | exili~ | expuls~ | castig~ | conden~ | echaron | echado | indult~ | declar~ culpable
    | (hacen | hicieron) el vacio
  fallo: veredicto | sentencia | condena | castigo | destierro | juicio | fallo
  justo: justo | justa | injusto | injusta | merecido | merecida | un error | correcto | acertado
  investiga: investig~ | indag~ | a cargo de el caso | lleva el caso
  interrogado: interrog~ | preguntado | preguntaste | entrevist~
  miente: miente | mintio | (ha | habia) mentido | esta mintiendo | (ha dicho | dijo) (una mentira | mentiras)
  mientes: mientes | tu mentido | mentiste | has mentido | (mintio | ha mentido | miente) tu | tu (mintio | ha mentido) | (has dicho | dijiste) ((una | alguna) mentira | la verdad)
  rito: rito | ritos | ritual | rituales | costumbre | costumbres | tradicion | tradiciones | ceremonia | ceremonias | religion | secta | culto
  bando: bando | bandos | faccion | facciones | clan | clanes | grupo | grupos | lado | partido
  eso: eso | esto | ello
  nuevas: noticias | noticia | novedades | novedad | rumores | rumor | chismes | chisme | cotilleos | cotilleo | nuevas

opening: quien | donde | por que | di me
asking: ^ (<wh> | di me)
telling: ^ (si | PERSON | el | la | los | las | alguien | hay)
stating: ^ (WORD WORD WORD | PERSON VERB | fue PERSON)
not_stating: >-
  ^ (quiero | quisiera | necesito | busco | estoy buscando | no (te creo | entiendo | lo se | se $) | te creo | eso | esto | tienes | sabes | conoces | viste
  | crees | estas | me llamo | me gusta | tengo (una | unas | algunas) (pregunta | preguntas) | dame | deme | ven | vamos | deja | debes | puedes)
scene: ^ (TIME $ | cuando (PERSON | VERB) | la noche | el dia | durante | esa noche | aquella noche)
calling: ^ (hola | buenos | buenas | gracias | adios | como estas)
naming: (eres | es) [tu] PERSON $
tail: (<aqui> | ahora | entonces | ya | todavia | aun | hoy | ultimamente | o no | mucho | mas | de todos | tu) $

breaks:
  - (, | y | pero) [y | pero] {<wh>}
  - ^ (hola | gracias | buenos dias | buenas tardes | buenas noches | buenas) [PERSON!] [,] [y] {(<wh> | di | sabes | has | conoces | adios)}
  - "(,) {(sabes | has | viste | conoces | crees | fue | fuiste | estas)}"

times:
  - ["(hoy | esta (mañana | tarde | noche))", 0, 0]
  - ["(anteayer | antes de ayer | anteanoche)", 2, 2]
  - ["(anoche | ayer por la noche | la noche pasada)", 1, 0]
  - ["ayer [por la (mañana | tarde)]", 1, 1]
  - ["hace NUMBER (dias | noches)", N, N]
  - ["hace una semana", 7, 7]
  - ["la semana pasada", 14, 1]
  - ["(esta semana | estos dias)", 7, 0]
  - ["(ultimamente | recientemente | este mes)", 30, 0]
numbered_day: "[el] dia NUMBER"
numbers: uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce

pronouns: {ell: he, ella: she, victima: victim, loc: he, lac: she, suj: they, sujud: either, tu: you, asker_: asker}
clitics: loc lac
# The endings of a verb that is said to "tú", and those of the third person.
addressed: {aste: o, iste: io}
back: eso esto ello doit lo entonces loc lac esa aquella
there: alli ahi alla
doing: doit culpa culpable detras happened
finding: encontro encontraste encontraron hallo hallaron descubrio descubrieron aparecio cuerpo cadaver
having: tenido
light: >-
  el la los las un una algun alguna eso esto ello lo le se es era fue son eran fueron ha han sido sera seria habra pudo
  podria puede ser haber hubo hay habia no o y pero entonces si quien que cual cuando donde como por de en a con cerca
  asi habido haria alguien algo mas aqui alli verdadero persona ellos tu
marks: {por: doer, a: other, con: other}
free_order: "yes"
genitive: ""
of: de
oblique: de sobre en para
locative: en cerca junto desde dentro por
skipped: el la los las un una
before_verbs: que quien donde cuando como no se lo le me te el la un una
before_nouns: el los las un una su sus mi algun alguna ese esa este
passive: fue era sido esta estaba fueron
participle: (ad|id|ert)[oa]s?$
someone: alguien nadie
relative: que cuando
anything: cosa cosas
subordinating: cuando mientras porque
greeting: >-
  hola saludos saludo salud salve paz dios bendiga bendiciones buenas buenos buen dias tardes placer gusto encantado
  encantada bienvenido bienvenida ave guarde alegro alegria dichosos
indefinite: un una algun alguna
instrument: con
endings: aron|ieron|aste|iste|aba|ado|ada|ido|ida|io|ia|ar|er|ir|an|en|os|as|es|o|a|e|s

here: aqui
own_workplace: [tu tienda, su tienda, tu posada, su posada, tu bar, su bar]
offices:
  manda aquí: &rulers alcalde alcaldesa capitán capitana jefe jefa rey reina gobernador
  manda en el pueblo: *rulers
  el que manda: *rulers
  sacerdote: cura párroco
  padre: cura sacerdote párroco
  médico: doctor doctora médica
mourning: muerto muerta muerte asesinado asesinada justicia vengar
trades: ero era dor dora ista
bereaved: {marido: viuda esposa, esposo: viuda esposa, esposa: viudo marido}

events:
  kill: asesinato asesinatos muerte muertes cadaver cuerpo homicidio
  steal: robo robos hurto
  burn: incendio fuego
  trouble: crimen delito problema problemas incidente caso suceso desgracia crimenes delitos
  uncanny: raro rara extraño extraña extraños extrañas inusual sobrenatural fantasma fantasmas espiritu espiritus presagio presagios
  quarrel: pelea discusion riña disputa enemigos enemigo peleas discusiones disputas riñas bronca broncas
culprits:
  spy on: espia
  trouble: culpable culpables responsable autor autora criminal
verbs:
  die: murio morir fallecio fallecido fallecida
  dead: muerto muerta
  vanished: desaparecio desaparecido desaparecida desaparecieron
  missing: falta faltan

hints:
  why: porque venganza celos para por queria necesitaba
  how: usando con
  when: proximo proxima pasado pasada hace ayer hoy mañana primavera verano otoño invierno cada domingos
  not: no nunca jamas nadie nada
  talk: dicen cuentan rumorea rumor

filler: >-
  sabes sabe saber di dijo dice dicen decir contado conto crees cree piensas oido viste visto ver recuerdas happened
  doit whyso cosa cosas persona gente hombre mujer otro otra otros otras mismo misma vez noche dia tarde mañana hora
  momento ser estar estado estas estoy eres fui fuiste estabas hizo hecho hacer hace tiene tienes tenia tuvo tener habia
  hubo mucho mucha muchos poco tan ya aun todavia ahora entonces luego bien verdad cierto pueblo aldea asunto tema
  historia acerca respecto puedes puede pudo podria algun alguna alguno ningun ninguna aquel aquella ahi alla cuanto
  cuantos cuantas ell loc lac suj sujud ello nuevo nueva interesante señor señora verdadero ultimo ultima vas va fue sera
  habra uso asi habido haria inicio empezo detras culpa iba encontro encontraste encontraron aparecio medianoche
  amanecer usted sitio lugar sepa sepas puedo fuera tal
