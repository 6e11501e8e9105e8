# Mentiras, pesquisas y juicios en la crónica. Las claves y los huecos son los de en/affairs.yaml.

chapters:
  inquiry: La pesquisa
  hearing: "{n:El juicio|Los juicios}"
  aftermath: Lo que se cree hoy

inquiry:
  plain: "{Names} se {n:hace|hacen} cargo del caso."
  asking: "{Names} se {n:hace|hacen} cargo del caso, y con el tiempo {n:interroga|interrogan} a {people}."
  long: "{Names} se {n:hace|hacen} cargo del caso, y {n:interroga|interrogan} a {people} en total, contando a quienes van llegando."
cold: "{Name} abandona el caso. No ha habido condena."
lapses: La pesquisa queda en nada.
open: El caso sigue abierto.
lied:
  played: "Lo que {name} contó a {names} era mentira."
  denial: "{Name} lo niega, y miente."
  alibi: "{Name} miente, {motive}, y asegura que estaba {place:at}."
  blame: "{Name} hace correr que fue {actor}, {motive}."
  cover: "{Name} miente, {motive}, y jura que {actor} estaba {place:at}."
  slander: "{Name} miente, {motive}, y jura que vio a {actor} hacerlo."
  spite: "{Name} jura en falso que vio a {actor} hacerlo."
  spite over a mishap: "{Name} lo convierte en delito, y jura en falso que vio a {actor} cometerlo."
  stray alibi: "{Name} asegura en falso que estaba {place:at}."
  stray blame: "{Name} hace correr, en falso, que fue {actor}."
grudge:
  tried: "Hay rencor de por medio: {actor} llevó a juicio a {name} el día {tick}."
  caught: "Hay rencor de por medio: {actor} acusó a {name} de mentir el día {tick}."
  slandered: "Hay rencor de por medio: {actor} mintió sobre {name} el día {tick}."
  convict: "{Actor} tiene mala fama desde su condena por {title}, el día {tick}."
  liar: "{Name} cree desde el día {tick} que {actor} miente."
  quarrel: "Hay rencor de por medio: el día {tick} {deed}."
  distrust: "{Name} desconfía de {actor} más que de nadie en el pueblo."
  distrust again: Se llevan mal.
lucky lie: Por pura casualidad, la mentira señala a quien de verdad lo hizo.
echoed: "{Names} {n:cuenta|cuentan} la misma mentira."
reach: {lie: "La mentira llega a {people}.", charge: "La acusación llega a {people}."}
handed down:
  lie: La mentira recorre todo el pueblo, y pasa a las generaciones siguientes.
  charge: La acusación recorre todo el pueblo, y pasa a las generaciones siguientes.
found:
  telling: "{Name} registra {place}, y encuentra {token}."
  misleading: "{Name} registra {place}, y encuentra {token}. Pero {actor} no tuvo parte en ello."
removed: "{Name} va a escondidas a {place}, y hace desaparecer una pista: {token}."
caught:
  changed: "{Liar} cuenta otra cosa la vez siguiente, y {name} se da cuenta."
  absent: "{Name} sí estaba entonces {place:at}, y por eso sabe que {actor} no."
  contradicted: "{Name} oye otra cosa de un testigo, y sabe que {liar} ha mentido."
  saw: "{Name} vio lo que pasó, y sabe que {liar} miente."
  thinks so: "{Name} tiene el falso recuerdo de haberlo visto, y por eso dice que {liar} miente."
  innocent: "{Name} se entera de la falsa acusación, y dice que {liar} miente."
  wrongly: "{Liar} ha dicho la verdad, pero {name} la toma por mentira."
withheld:
  own: "{Asker} interroga a {names}, que lo hizo, y no saca nada."
  truth: "{Names} {n:podría|podrían} decirle a {asker} que fue {actor}, pero {n:calla|callan} {why}."
  talk: "{Names} le {n:oculta|ocultan} a {asker} lo que se dice de {actor}, {why}."
confessed:
  "true": "{Name} se derrumba, y confiesa."
  "false": "{Name}, que es inocente, cede a las preguntas y confiesa."
near:
  own: "{Name} reconoce que estaba entonces cerca de {place}."
  other: "{Name} recuerda haber visto entonces a {actor} cerca de {place}."

charge:
  plain: "{Name} acusa a {accused} ante los vecinos."
  again: "{Name} vuelve a llevar a {accused} ante los vecinos, con la misma acusación."
  grounded: "{Name} acusa a {accused} ante los vecinos, y se apoya en {grounds}."
defence: A favor de {accused} los vecinos oyen {grounds}.
against:
  rumour: un rumor que sembró {god}
  bent rumour: un rumor de {god} que de boca en boca se ha vuelto contra {accused}
  turned: una historia sobre {was} que de boca en boca se ha vuelto contra {accused}
  garbled: una historia que no culpaba a nadie y que de boca en boca se ha vuelto contra {accused}
  false memory: el recuerdo falso que {name} tiene de haberlo visto
  proof: una prueba
  eyewitness: "la palabra de {names} como {n:testigo presencial|testigos presenciales}"
  own eyes: "lo que {accuser} vio con sus propios ojos"
  own eyes and others: "lo que {accuser} vio con sus propios ojos (y que {n:confirma|confirman} {names})"
  second hand: lo que a {name} le han contado del hecho
  clue: "{token}"
  lie: la mentira de {name}
  caught: una mentira descubierta
  taken for a liar: una verdad tomada por mentira
  confession: una confesión
  false confession: una confesión falsa
  admission: lo que admite {name} de haber estado cerca de {place}
  sighting: la palabra de {name} de que vio a {accused} cerca de {place}
  talk: habladurías
for:
  denial: una negativa sincera
  false denial: una negativa falsa
  own: {"true": una coartada cierta, "false": una coartada falsa}
  given: {"true": "una coartada cierta que da {name}", "false": "una coartada falsa que da {name}"}
  truth: la verdad, dicha por {name}, de que fue {actor}
  other: la palabra de {name} contra {actor}
outcome:
  exile: "{votes}, declaran culpable a {accused}, y le imponen {days} de destierro."
  shunning: "{votes}, declaran culpable a {accused}, y le hacen el vacío durante {days}."
  pardon: "{votes}, declaran culpable a {accused}, pero le conceden el perdón."
  absent: "{votes}, declaran culpable a {accused}, que no está aquí para pagarlo."
  cleared: "{votes}, absuelven a {accused}."
verdict:
  exile: El veredicto es de culpa, y la pena, {days} de destierro.
  shunning: Hay condena, y le hacen el vacío durante {days}.
  pardon: Hay condena, pero le conceden el perdón.
  absent: Hay condena, pero ya no está aquí para cumplirla.
  cleared: La acusación no prospera.
divided: La votación es de {ayes} por la condena y {noes} en contra.
culprit votes: "{Name}, que lo hizo, está entre quienes votan la condena."

released:
  served: {exile: "{Name} vuelve del destierro."}
  cleared:
    exile: Llaman a {name} del destierro.
    shunning: Dejan de hacerle el vacío a {name}.
serving:
  exile: "{Name} sigue en el destierro, hasta el día {tick}."
  shunning: Siguen haciéndole el vacío a {name}, hasta el día {tick}.
never returns: "{Name} nunca vuelve."
unpunished:
  here: "{Name}, que lo hizo, sigue viviendo aquí, y nunca ha pagado por ello."
  gone: "{Name}, que lo hizo, ya no estaba, y nunca pagó por ello."
  retires: "{Name}, que lo hizo, se retira en paz el día {tick}."
  dies: "{Name}, que lo hizo, muere impune el día {tick}."
  leaves: "{Name}, que lo hizo, se marcha impune el día {tick}."
twin:
  first: "En esta historia hay dos delitos. En el primero, {deed}."
  paid: Por ese condenan a {name} el día {tick}.
  second: Luego viene el segundo.
  told: "{Name} era culpable del primer delito, pero tuvo que responder también del segundo."
  untold: "{Name} era inocente de este delito, pero no de otro parecido: el día {tick} {deed}."

titles:
  righted: la reparación de la injusticia con {who}
  framed: la trampa contra {who}
  wronged: la injusticia con {who}
  muddled: el confuso juicio de {who}
  confessed: la confesión de {who}
  unmasked: la caída de {who}
  escaped: la absolución inmerecida de {who}
  cleared: el juicio de {who}
  unsolved: lo que se dijo de {title}
  unpunished: el delito impune de {who}
  broken: la falsa confesión de {who}
  scapegoated: la falsa culpa de {who}
  slandered: la calumnia contra {who}
untried: Todo queda en habladurías, y nunca hay juicio.
still believed: "Hoy {people} aún {n:cree|creen} que fue {name}."
deed:
  known: La verdad es que {deed}.
  doerless: "La verdad es que {deed}, y ningún vecino tuvo que ver."
  named: "{Title} es en realidad cosa de {name}."
  revived: "{Name} resucita el viejo rumor de un delito que nunca ocurrió: {title}."
  invented: "{Name} se inventa un delito que nunca ocurrió: {title}."
  talk: Se habla de {title}, sin que se sepa de ningún culpable.

purposes: {goals: Lo que persiguen, factions: Los bandos, both: "Los bandos, y lo que cada cual persigue"}
goal: "{Who} tiene un propósito, «{goal}», y por él {deeds}."
deeds:
  questioned: "interroga a la gente {times}"
  searched: registra el lugar
  accused: convoca un juicio
  lied: "miente {times}"
  withheld: calla cuando le preguntan
  traces_removed: hace desaparecer una pista
  rehearsed: "retoma la historia {times}"
times: {one: una vez, two: dos veces, many: "{n} veces"}
faction: "{name} ({names})"
factions: "{Sides}."
standing:
  cold: Entre {one} y {other} la confianza es del {across}, frente al {within} entre los suyos.
  easy: Entre {one} y {other} la confianza es del {across}, más o menos como entre los suyos.
across: Se han cruzado {blows}.
ranks: "En {side}, {names} {n:ha|han} mentido o callado por uno de los suyos."

gods: La mano de los dioses
