# Las palabras del observador. Las claves y los huecos son los de en/narration.yaml.

day: Día {tick}
thousands: "."
zero: "0"
counted:
  adherent: "{number} {n:fiel|fieles}"
  belief: "{number} {n:creencia|creencias}"
  branch: "{number} {n:rama|ramas}"
  call: "{number} {n:llamada|llamadas}"
  day: "{number} {n:día|días}"
  doctrine: "{number} {n:doctrina|doctrinas}"
  dread: "{number} {n:temor|temores}"
  event: "{number} {n:evento|eventos}"
  happening: "{number} {n:suceso|sucesos}"
  lesser belief: "{number} {n:creencia menor|creencias menores}"
  memory: "{number} {n:recuerdo|recuerdos}"
  model call: "{number} {n:llamada|llamadas} al modelo"
  more time: "{number} {n:vez|veces} más"
  neighbour: "{number} {n:vecino|vecinos}"
  lie: "{number} {n:mentira|mentiras}"
  verdict: "{number} {n:veredicto|veredictos}"
  hearing: "{number} {n:juicio|juicios}"
  clue: "{number} {n:pista|pistas}"
  person: "{number} {n:persona|personas}"
  rewrite: "{number} {n:alteración|alteraciones}"
  rewritten memory: "{number} {n:recuerdo alterado|alteraciones de recuerdos}"
  strengthened memory: "{number} {n:recuerdo reforzado|recuerdos reforzados}"
  swayed memory: "{number} {n:recuerdo cambiado|recuerdos cambiados}"
  telling: "{number} {n:relato|relatos}"
  time: "{number} {n:vez|veces}"
  token: "{number} {n:token|tokens}"
who: "{name} ({role})"
doing: "{activity} {place:at}"
feelings:
  {content: a gusto, elated: exultante, at ease: en paz, lively: con ánimo, calm: en calma, restless: con inquietud,
   subdued: sin ánimo, uneasy: con desasosiego, despondent: sin consuelo, distraught: con angustia}
arcs:
  {isolation: aislamiento, information cascade: cascada de información, polarisation: polarización,
   consensus: consenso, fragmentation: fragmentación}

happened:
  seen: "Esto ocurre de verdad, en presencia de {names}:"
  unseen: "Esto ocurre de verdad, sin que nadie lo vea:"
step taken: Se da el paso {step}.
configured: Desde aquí el mundo sigue con otra semilla, otra mente, otro parámetro u otra versión de las reglas.
tuned:
  own: "{name} tiene ahora parámetros propios: {settings}."
  none: "{name} tiene ahora los parámetros del pueblo."
upgraded: Desde aquí el pueblo sigue con reglas más nuevas, con toda su gente y todo lo que recuerda.
left:
  retires: "{Name} se retira"
  dies: "{Name} muere"
  leaves: "{Name} se marcha"
  alone: "{Gone}."
  succeeded: "{Gone}, y {heir} ocupa su puesto."
named: "Lo que {n:cree|creen} {names} recibe un nombre, {doctrine}:"
died: "Ya no queda quien crea en {doctrine}."

acts:
  whisper: "{God} le susurra a {to}:"
  rumour: "{God} hace llegar un rumor a {to}:"
  rumour from: "{God} hace llegar un rumor a {to}, como si viniera de {teller}:"
  scarcity: "{God} hace escasear {resource} durante {days}."
  scarcity in: "{God} hace escasear {resource} en {home} durante {days}."
  nudge: "{God} influye en {to}: {effects}."
  stranger: "{God} envía a {name}, {who}."
  stranger with tale: "{God} envía a {name}, {who}, con una historia:"
  happening: "Por voluntad de {god}, esto ocurre de verdad:"
  secret: "Por voluntad de {god}, esto ocurre de verdad, en secreto:"
  dies: Por voluntad de {god}, {to} muere.
  leaves: Por voluntad de {god}, {to} se marcha.
  tell: "{God} hace que {teller} le cuente una historia a {to}."
  tell about: "{God} hace que {teller} le cuente a {to} una historia sobre esto:"
strangers: {plain: alguien de fuera, role: "{role} de fuera"}
nudges:
  higher: más ánimo
  lower: menos ánimo
  quicker: el pulso más vivo
  calmer: el pulso más lento
  goal: el deseo de {goal}
  place: ganas de ir a {place}
kinds:
  {whisper: Un susurro, rumour: Un rumor, scarcity: Una escasez, nudge: Un empujón, stranger: Una llegada,
   happening: Un suceso, depart: Una partida, tell: Un relato, lie: Una mentira,
   meet: Un encuentro, move: Un traslado, say: Un comentario, ask: Una pregunta}
lapsed: "{act} por obra de {god} queda en nada: {reason}."
clash: Dos dioses están en desacuerdo. {First} dice que {one}, y {second} dice que {other}.

meaning:
  affirm:
    person: Acusa a {cause} de {incident}.
    ordinary: Atribuye {incident} a {cause} (una causa corriente).
    unseen: Atribuye {incident} a {cause} (un poder oculto).
  deny:
    person: Exculpa a {cause} de {incident}.
    ordinary: Niega que {incident} sea cosa de {cause} (una causa corriente).
    unseen: Niega que {incident} sea cosa de {cause} (un poder oculto).
  alibi: Da a {cause} una coartada, frente a lo que le achaque quien lo oiga.
  character:
    affirm: Habla mal de {cause}, sin nombrar ningún suceso.
    deny: Exculpa a {cause} de lo que le achaque quien lo oiga.
  general:
    person: Afirma que {claim}.
    ordinary: Afirma que {claim} (una causa corriente).
    unseen: Afirma que {claim} (un poder oculto).
  unsolved:
    affirm: Habla de {incident}, y no señala ninguna causa.
    deny: Niega {incident}, y no culpa a nadie.
  trouble: Habla de problemas con {matter}, y no señala ninguna causa.
  omen: "No culpa a nadie, pero deja un presagio: {motif}."
  news: No culpa a nadie, y correrá como una noticia.
  doubts:
    question: Es solo una pregunta.
    unknown verb: No se ha reconocido ningún hecho, así que sus palabras no cambiarán.
    not stated: No afirma que haya ocurrido nada.
    withdrawn: Puede que se desdiga, o que no vaya en serio. Indica su `claim` o sus papeles, si debe acusar a alguien.
    unclear sense: Sus palabras pueden tener un sentido inocente. Indica su `claim` o sus papeles, si debe acusar a alguien.
    unclear who: No queda claro quién hizo qué. Indica su `claim` o sus papeles, si debe acusar a alguien.
  frames:
    own word: Lo dice {by} en su propio nombre.
    says: Lo dice {by}.
    saw: Lo vio {by}.
    suspects: Es una sospecha de {by}.
    found: El hallazgo es de {by}, a quien no se acusa.
    proves: La prueba es de {by}.
    confesses: Lo confiesa {by}.
    denies: Quien lo niega es {by}.

tells:
  tells: se lo cuenta a {hearer}
  passes on: se lo dice a {hearer}
  repeats: se lo repite a {hearer}
  confronts: se lo echa en cara a {hearer}
  confesses: se lo confiesa a {hearer}
slants: {blames: "que culpa a {actor}", in mind: "pensando en {actor}", sure: "sin dudar de que fue cosa de {actor}"}
told:
  inherited: "{Teller} se lo deja en herencia a {hearer}."
  unchanged: "{Teller} {tells}."
  quoted: "{Teller} {tells}:"
  bent: "{Teller}, {slant}, {tells}:"
  grown: "{Teller} {tells}, y lo pinta peor de lo que era:"
  softened: "{Teller} {tells}, y le quita hierro:"
  sharpened: "{Teller} {tells}, y lo adorna:"
  levelled: "{Teller} {tells}, dejándose algo:"
  omitting: "{Teller} {tells}, omitiendo {parts}:"
  trimmed: "{Teller} {tells}, con menos palabras y más fuertes:"

parts:
  actor: quién lo hizo
  cause: qué lo causó
  thing: el objeto
  place: el lugar
  when: el momento
  tool: el medio
  why: el motivo
  words: las palabras exactas
  detail: «{it}»
  phrasing: cómo se dijo «{it}»
  teller: quién lo contó
  hearsay: que solo lo oyó contar
misremembered:
  plain: "{occasion}, {name} {how}:"
  borrowing: "{occasion}, {name} {how}, y le añade algo de otro recuerdo:"
  occasions:
    telling: Al contarlo
    reminder: Cuando algo se lo recuerda
    thought: Al pensarlo de pasada
    reflection: Al darle vueltas al problema
  changes:
    conflated: lo mezcla con otro recuerdo
    lost who: ya no sabe quién lo hizo
    lost what: ya no sabe qué lo causó
    shifted: se lo carga, muy oportunamente, a {new}
    disowned: olvida haberlo hecho, y se lo atribuye a {new}
    filled: llena el hueco con {new}
    turned: lo recuerda como cosa de {new}, y no de {old}
    omen: cree recordar también un presagio
    grown: lo recuerda más grave que antes
    softened: lo recuerda más leve que antes
    place: lo traslada de {old} a {new}
    thing: recuerda {new} en lugar de {old}
    tool: recuerda que fue con {new}, y no con {old}
    when: lo sitúa en otro momento
    detail: recuerda un detalle de otro modo
    lost some: ya no lo recuerda entero
    reworded: conserva el sentido, pero no las palabras
distorted:
  conflated: "En la cabeza de {name} se mezcla con otro recuerdo:"
  lost who: "{Name} ya no recuerda quién lo hizo:"
  lost what: "{Name} ya no recuerda qué lo causó:"
  shifted: "La memoria de {name}, muy oportuna, se lo carga a {new}:"
  disowned: "{Name} olvida haberlo hecho, y ahora recuerda que fue cosa de {new}:"
  filled: "La memoria de {name} llena el hueco con {new}:"
  turned: "En la memoria de {name}, {new} {new~ocupa} el lugar de {old}:"
  sure: "{Name} ya no duda de que fue cosa de {new}, y no de {old}:"
  omen: "Algo extraño se cuela en el recuerdo de {name}:"
  grown: "En la memoria de {name} la cosa se agrava:"
  softened: "En la memoria de {name} la cosa se suaviza:"
  place: "La memoria de {name} lo traslada de {old} a {new}:"
  thing: "En la memoria de {name} ya no se trata de {old}:"
  tool: "En la memoria de {name} fue con {new}, y no con {old}:"
  when: "{Name} ya no sabe bien cuándo fue:"
  details: "Los detalles cambian en la cabeza de {name}:"
overwritten:
  converted: "{Name} se lo oye a {teller}, y hace suya esa versión:"
  piece: "{Name} se lo oye a {teller}, y se queda con algo de esa versión:"
rumoured:
  known: "{Name} ya conocía la historia, y se afirma en ella."
  converted: "{Name} ya conocía la historia, y hace suya la versión del rumor:"
  piece: "{Name} ya conocía la historia, y se queda con algo del rumor:"
core: "{Names} nunca {n:olvidará|olvidarán} esto:"
reminded:
  place: "{Name} pasa por el lugar, y vuelve a pensar en {matter}."
  person: Una cara le recuerda a {name} {matter}.
  anniversary: Vuelve la fecha, y {name} piensa en {matter}.
  goal: "{Name} se empeña en que se hable de {matter}."
dread: "{Name} empieza a huir de {target}, y no sabría decir por qué."
believes:
  taught: "{Teacher} convence a {name}:"
  named: "{Name} le da vueltas, y concluye:"
  denied: "{Name} rechaza la acusación:"
  persuaded: "{Name} se deja convencer:"
  common sense: "{Name} lo achaca a lo de siempre:"
  own idea: "{Name} llega a una conclusión:"
  actor lost: "{Name} no sabe a quién culpar, y decide:"
  accounts clash: "{Name} no logra casar las versiones, y decide:"
  voice: "{Name} cavila sobre una voz que no era de nadie, y decide:"
  culprit gone: "{Name} ve que quien lo hizo ya no está, y decide:"
  omen: "{Name} lo relaciona con algo extraño, y decide:"
  pattern: "{Name} junta una desgracia con otra, y ata cabos:"

trace:
  titles:
    forward: A qué dio lugar
    memory: Un recuerdo de {name}
    belief: Una creencia de {name}
    version: Una versión de una historia
    verdict: Cómo se llegó al veredicto
    other: Qué hay detrás
  event: Un evento '{type}'.
  remembers: "{Name} lo recuerda:"
  takes in: "{Name} se queda con ello."
  keeps ready: "{Name} tiene la historia preparada."
  knows better: "{name} sabe que es falso."
  deed: "`lethe trace {id}` sigue todo lo que salió del hecho mismo."
  no deed: Detrás no hay ningún hecho que ocurriera de verdad.
  cut: Pasados {most} eventos, no se siguen las historias que solo prestaron un detalle a esta.
  held: El día {tick}, {name} lo conserva con un {fidelity} de fidelidad, y es exacto en un {accuracy}.
  recalled: El día {tick}, {name} aún lo recuerda (la probabilidad es del {fidelity}), y lo que queda es exacto en un {accuracy}.
  out of reach: El día {tick} ya no le viene a la memoria a {name}.
  faded: Se desvaneció el día {tick}.
  erased: Un cambio lo borró el día {tick}.
  crowded: Otros recuerdos lo desplazaron el día {tick}.
  conflated: Otro recuerdo lo absorbió el día {tick}.
  went: Se fue con {name}.
  died: Murió el día {tick}.
  kept: El día {tick} la {n:profesa|profesan} {names}.
  believed: El día {tick}, {name} lo cree con un {confidence} de certeza.
  given up: El día {tick} ya no existe.
  versions: "`lethe trace {origin}` sigue todas sus versiones."
  barren: No dio lugar a ningún recuerdo ni creencia. `lethe whatif` muestra los efectos que pasan por el ánimo o el azar.
  harvest: Dio lugar a {totals}, entre {people}.

diff:
  identical: "{a} y {b} son idénticas hasta el día {tick}."
  title: "{a} frente a {b}, el día {tick}"
  parted: "Se separan en {branch}: {line}"
  reached: El cambio ha alcanzado a {names}.
  nobody: ninguna persona
  belief: "Que {claim}: lo creen {a} frente a {b}."
  doctrine: "Doctrina: {a}, frente a {b}."
  verdict: "Solo en {branch}: {line}"
  verdicts: Veredictos que solo tiene una
  mood: El ánimo es {a} frente a {b}.
  trust: La confianza es {a} frente a {b}.
  unnamed: nunca tuvo nombre
  dead: "{doctrine} (con nombre desde el día {named}, muerta desde el día {died})"
  kept: "{doctrine} (con nombre desde el día {named}, con {n} {n:fiel|fieles})"
  behind: Se comparan el día {tick}, donde está '{branch}'. La otra ha llegado al día {head}.
  rules: Estas ramas corrieron con distintas versiones de las reglas, lo que basta para que difieran.
  someone's day: El día de {names} transcurre de otro modo ({type}).
  an event: Un evento '{type}' es distinto.

format 1:
  affirm: "{cause} {cause~está} detrás de los problemas con {matter}"
  deny: "{cause} no {cause~está} detrás de los problemas con {matter}"
  doing: "{activity} en {place}"
  confronts: se lo echa en cara a {hearer}
  stranger: "{role} de otras tierras"
