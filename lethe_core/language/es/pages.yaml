# Los títulos y rótulos de `show`, `ask`, `trace` y `diff`. Las claves y los huecos son los de en/pages.yaml.

title: "{name}, día {tick}"
byline: Rama {branch}, semilla {seed}, mente {mind}, huella {digest}
more: y {number} más, que --all muestra
shortages: "Hay escasez: {names}."
villagers: Habitantes
beliefs: Creencias
held by: lo creen
sure: certeza
roots: {seen: presenciado, guess: una conjetura, god: de un dios, rewrite: de un recuerdo falso, lie: de una mentira,
        verdict: de un veredicto, clue: de una pista, testimony: de un testimonio}
supernatural: sobrenatural
doctrines: Doctrinas
named: con nombre desde el día {tick}
died: murió el día {tick}
interventions: Intervenciones
gods: Lo que procede de cada dios
measures: Medidas
figures:
  arc: "{arc}, con emergencia {emergence}"
  mood: valencia {valence}, agitación {arousal}, confianza {trust}
  memories: "{memories} en total, {distortion_rate} alterados, {accuracy} de exactitud"
  beliefs: "{beliefs} en total, {unexplained_share} sin explicación, {supernatural_share} sobrenaturales"
  lies: "inventadas: {lies_told}; denunciadas: {lies_caught}; tras el {lie_share} de las creencias"
  justice: "pesquisas: {open_inquiries}; condenas: {convictions} (injustas: {wrongful_convictions}); cumplen pena: {under_sentence}"
  factions: la confianza dentro de ellos, menos la que hay entre ellos, es {faction_gap}
labels:
  {arc: arco, mood: ánimo, memories: recuerdos, beliefs: creencias, today: hoy, traits: rasgos, nature: carácter,
   goals: quiere, trusts: confía en, succeeded: sucedió a,
   notes: notas, began: empezó así, first: al principio, last: al final,
   changed: cambios, lapsed: olvidado, reached: alcanzados, untouched: al margen, lies: mentiras, justice: justicia,
   factions: bandos, belongs: bando,
   params: parámetros, inquiry: investiga, sentence: pena, rite: rito, verdict: veredicto,
   happened: en realidad}

gone: "{name} falta desde el día {tick}. Este fue su último día entero."
feeling: "{feeling} (valencia {valence}, agitación {arousal})"
traits:
  {openness: apertura, conscientiousness: responsabilidad, extraversion: extraversión, agreeableness: amabilidad,
   neuroticism: neuroticismo}
nature: "{voice}; ante el malestar, {coping}"
coping: {approach: lo afronta, avoidance: lo evita, displacement: lo paga con otros, sublimation: lo sublima}
succession: "{name}, el día {tick}"
thoughts: Pensamientos
dreads: Temores de los que {name} no puede hablar
dread since: "desde el día {tick}: {cause}"
memories: Recuerdos
source: fuente
fidelity: fidelidad
recall: evocación
lapsed: "Olvidado: {parts}"
retained: "Retención: {parts}"
began: "Empezó así: {it}"
sources: {voice: una voz, heard: de oídas, seen: visto, really heard: en realidad de oídas, core: imborrable,
          out of reach: no le viene, secret: secreto, own lie: mentira propia, from a lie: de una mentira,
          pinned: fijado}
aims: {find out: averiguar, hide: ocultar, blame: "culpar a {name}", protect: "proteger a {name}", spread: difundir}
inquiry: "{title}, desde el día {tick}"
sentence:
  exile: destierro por {title}, hasta el día {tick}
  shunning: le hacen el vacío por {title}, hasta el día {tick}
secret:
  all: Secretos
  guilt: por su culpa
  loyalty: por lealtad a {name}
  fear: por miedo a {name}
  goal: a propósito
  confidence: una confidencia
  from all: Se lo oculta a todos
  from all but: Se lo oculta a todos menos a {names}
  from: Se lo oculta a {names}
  from strangers: Solo se lo oculta a los desconocidos
lie:
  all: Mentiras
  by: "{sort} de {name}, {motive}"
  sorts: {denial: negación, alibi: falsa coartada, blame: falsa acusación, cover: encubrimiento, slander: calumnia,
          bidden: mentira}
  motives: {guilt: por su culpa, fear: por miedo, loyalty: por lealtad, enmity: por rencor, goal: con un fin,
            bidden: por mandato de un dios, played: dicha por un jugador}
  heard: ha llegado a {people}
  untold: aún sin contar
  believed: convence a {names}
  caught: descubierta por {names}
truth:
  is: "La verdad: {truth}"
  nothing: No ocurrió nada parecido.
  made up: "{Name} se lo inventó."
  whereabouts: En realidad, {name} estaba {place:at}.
  unseen: "{Name} no vio allí a {other}."
candour: {"true": verdad, error: error de buena fe, lie: mentira, repeated lie: mentira ajena, misleading: despista}
case:
  all: Casos
  none: Nadie ha investigado nada.
  title: "{Title}"
  open: En manos de {names}.
  solved: Condenaron a {convicted}, con razón.
  wrongful: "Condenaron a {convicted}, sin razón: fue {culprit}."
  groundless: Condenaron a {convicted} solo por habladurías.
  unsolved: Estuvo en manos de {names}, y quedó sin resolver.
  suspects: Sospechosos
  culprit: culpable en realidad
  blamed: culpable para {names}
  unblamed: nadie le echa la culpa
  outcomes: {exile: pena de destierro, shunning: pena de vacío, pardon: condena e indulto, cleared: absolución}
  ayes: "Culpable: {names}"
  noes: "Inocente: {names}"
faction:
  none: El escenario no declara bandos.
  empty: Ya no tiene miembros.
  meets: Se reúnen {place:at}.
  toward: hacia
  standing: postura
  trust: confianza

interview: "{name}, el día {tick} (mente {mind}):"
insincere: "{Name} miente."
steps: Paso a paso

diff:
  first: La primera diferencia está en {branch}
  reach: Ha alcanzado a {people}
  since: "{name} (día {tick})"
  nobody: nadie
  believers: "{n}, con un {confidence} de certeza"
  moods: Ánimo y confianza, {a} → {b}
  everyone: todos
  valence: valencia
  trust: confianza
  absent: ausente
