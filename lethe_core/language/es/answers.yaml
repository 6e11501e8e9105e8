# How a villager answers an interviewer in Spanish. `en/answers.yaml` explains the slots.
# A speaker's gender may be unknown, so nothing here agrees with it.

ago:
  today: hoy
  yesterday: ayer
  days: "hace {n} días"
  months: "hace unos {n} meses"
  years: "hace unos {n} años"

hours: {one night: por la noche, one afternoon: por la tarde, early one morning: por la mañana temprano}

activities:
  arriving: instalándome
  working: trabajando
  passing the time: pasando el rato
  looking for company: buscando compañía
  following a goal: ocupándome de mis asuntos
  keeping a rite: para guardar nuestro rito
  following an impulse: sin saber bien por qué
  looking for answers: buscando respuestas
  keeping apart: sin ganas de ver a nadie
  spoiling for a quarrel: y de mal humor
  working it off: trabajando para no pensar
  searching: buscando pistas
  asking questions: haciendo preguntas
  calling a hearing: convocando un juicio
  covering tracks: ocupándome de mis asuntos
  with their own people: con los míos

moves:
  who:
    sure: ["{Name~fue} {name}.", "{Name}.", "{Name}, sin duda."]
    fairly: ["Creo que {name~fue} {name}.", "{Name}, me parece."]
    unsure: ["Quizá {name~fue} {name}, pero no lo juraría.", "{Name}, tal vez. No lo sé con certeza."]
    me: ["Fui yo.", "Fui yo, y no voy a negarlo."]
  whom: {sure: "{Name}.", fairly: "{Name}, me parece.", unsure: "{Name}, tal vez. No lo sé con certeza."}
  where: {sure: "{Where}.", fairly: "{Where}, me parece.", unsure: "{Where}, tal vez. No lo sé con certeza."}
  whence: {sure: "De {place}.", fairly: "De {place}, me parece.", unsure: "De {place}, tal vez. No lo sé con certeza."}
  when: {sure: "{Ago}, {phrase}.", fairly: "{Ago}, creo, {phrase}.", unsure: "Quizá {ago}, {phrase}. No lo juraría."}
  day: {sure: "{Ago}.", fairly: "{Ago}, me parece.", unsure: "Quizá {ago}. No lo juraría."}
  time:
    sure: "{Phrase}, aunque no sé la fecha."
    fairly: "{Phrase}, creo, aunque no sé la fecha."
    unsure: "{Phrase}, tal vez. No sé la fecha."
  why: {sure: "{Phrase}.", fairly: "{Phrase}, me parece.", unsure: "{Phrase}, tal vez. No lo sé con certeza."}
  how: {sure: "Con {name}.", fairly: "Con {name}, me parece.", unsure: "Con {name}, tal vez. No lo sé con certeza."}
  "yes":
    sure: "Sí."
    fairly: ["Sí, eso creo.", "Creo que sí."]
    unsure: "Puede que sí, pero no lo juraría."
    me: ["Sí. No voy a negarlo.", "Sí, fui yo."]
  "no":
    sure: "No."
    fairly: ["No, no lo creo.", "Creo que no."]
    unsure: "Lo dudo, aunque no lo sé con certeza."
    me: ["No. No tuve nada que ver.", "No. No fui yo."]
  guilty:
    sure: "No, {name} {name~es} culpable."
    fairly: "No, creo que {name} {name~es} culpable."
    unsure: "Lo dudo, aunque no lo sé con certeza."
  innocent:
    sure: "Sí, {name} {name~es} inocente."
    fairly: "Sí, creo que {name} {name~es} inocente."
    unsure: "Creo que sí, pero no lo juraría."
    me: "Soy inocente. No tuve nada que ver."
    for all I know: "Que yo sepa, sí."
  instead:
    sure: "{Name~fue} {name}."
    fairly: "Creo que {name~fue} {name}."
    unsure: "Quizá {name~fue} {name}."
  cleared:
    sure: "No {name~fue} {name}."
    fairly: "No creo que fuera cosa de {name}."
    unsure: "Dudo que fuera cosa de {name}."
  not me: "Yo no hice tal cosa."
  not that: "No. No estuve detrás de {title}."
  once me: "Una vez lo hice yo, pero no fue la única."
  not that one: "No, eso no. Lo que hice fue esto."
  no motive: "No tenía ningún motivo, que yo sepa."
  not that I know: ["Que yo sepa, no.", "No, que yo haya oído."]
  not that I recall: "Que yo recuerde, no."
  premise:
    denied: "No creo que fuera cosa de {name}."
    unknown: "No me consta que fuera cosa de {name}."
  tell:
    sure: "{It}"
    fairly: ["Que yo sepa, {it}", "Según tengo entendido, {it}"]
    unsure: ["No lo juraría, pero {it}", "Lo tengo algo borroso, pero {it}"]
  all I know: "Solo sé que {it}"
  believe:
    sure: ["Tengo la certeza de que {it}", "No me cabe duda de que {it}"]
    fairly: ["Creo que {it}", "Me parece que {it}"]
    unsure: ["Sospecho que {it}", "A veces pienso que {it}"]
    nothing: "No tengo una opinión formada sobre casi nada."
    no power: "No he tenido motivos para creer en esas cosas."
  sure:
    sure: ["No me cabe ninguna duda.", "No tengo la menor duda."]
    fairly: "Bastante, aunque podría equivocarme."
    unsure: "No lo juraría."
    said: "Ya he dicho lo que sé."
  unknown:
    alibis: "No he oído a nadie explicar dónde estaba."
    that: ["No sé nada de eso.", "No he oído nada de eso."]
    person: "Nunca he oído hablar de {name}."
    for certain: "No lo sé de cierto."
    plain: "No lo sé."
    who: ["No sé quién.", "No sé quién fue."]
    whom: "No sé a quién."
    what: "No sé qué."
    where: "No sé dónde."
    when: "No sé cuándo."
    why: ["No sé por qué.", "No sé el motivo."]
    how: ["No sé cómo fue.", "No sé cómo."]
    whether: ["No lo sé.", "No sabría decirlo."]
    happened: "Nada, que yo sepa."
    suspect: "De nadie. No sé de nada por lo que sospechar."
    teller: "No sabría decir quién me lo contó."
    witness: "No sé de nadie que lo viera."
    where was: "No sé dónde {name~estaba} {name}."
    who was: "No sé quién estaba allí."
    which day: "No sé bien cuándo fue, así que no puedo decir dónde estaba."
    recall: "No recuerdo dónde estaba."
    seen: "No recuerdo haber visto a {name}."
    company: "Nadie que yo pueda nombrar."
    charge: "No he oído tal acusación."
    confession: "No sé de ninguna confesión."
    weapon: "No sé con qué fue."
    reputation: "No he oído que se diga nada de mí."
    knows: "No sé qué {name~sabe} {name}."
    knowers: "No sabría decir quién más lo sabe."
    cleared: "No pondría la mano en el fuego por nadie."

  basis:
    seen: ["Yo lo vi: {it}", "Lo vi con mis propios ojos: {it}"]
    recalled: ["Creo recordar haberlo visto: {it}", "Lo que yo recuerdo es que {it}"]
    lived: "Lo recuerdo bien: {it}"
    heard: ["{Name} me {name~contó} que {it}", "Supe por {name} que {it}"]
    rumoured: ["Dicen que {it}", "Se comenta que {it}"]
    heard too: "También me {name~contó} que {it}"
    rumoured too: "También dicen que {it}"
    talk: "{It}"
    passed on: ["{Name} {name~dice} que {it}, según me {teller~contó} {teller}.", "{Teller} me {teller~contó} que {name} {name~dice} que {it}"]
    own word: "Según sus propias palabras, {it}"
    word: "{Name} {name~dice} que {it}, según he oído."
    in person: "{It}, según me dijo en persona."
    voice: "Me vino como si hablara una voz: {it}"
    taught: "{Name} me {name~convenció} de que {it}"
    reasoned: ["He llegado a la conclusión de que {it}", "Deduje por mi cuenta que {it}"]
  source:
    seen: ["Yo lo vi.", "Lo vi con mis propios ojos."]
    recalled: ["Creo recordar haberlo visto.", "Así lo recuerdo yo."]
    lived: "Lo recuerdo de primera mano."
    heard: ["Me lo {name~contó} {name}.", "Lo supe por {name}."]
    passed on: "Me lo {teller~contó} {teller}, y la cosa viene de {name}."
    word: "Dicen que la cosa viene de {name}."
    rumoured: ["Eso dicen.", "Es lo que se comenta."]
    talk: "Solo lo sé de oídas."
    voice: "Me vino como si hablara una voz."
    taught: "Me {name~convenció} {name}."
    reasoned: "Es una conclusión mía."
  slander:
    heard: "{Name} me {name~vino} con que {it}, y es mentira."
    rumoured: "Dicen que {it}, y es mentira."
    talk: "{It}, y es mentira."
    voice: "Algo me susurró que {it}, y es mentira."
    taught: "{Name} sostiene que {it}, y es mentira."
    reasoned: "Dicen que {it}, y es mentira."
  also: ["Además, {it}", "Y otra cosa: {it}"]
  feeling: {bad: "Me pesa.", good: "Me alegra.", little: "No me da ni frío ni calor."}
  unsolved: "Que yo sepa, no se ha llegado a nada."
  kept:
    close: "Me lo he guardado. No es cosa de contársela a cualquiera."
    open: "No es ningún secreto, pero no sabría decir a quién se lo he contado."
    no secret: "No es ningún secreto."
    told: "Se lo he contado a {names}."
  informants: "Lo que sé me ha llegado sobre todo por {names}."
  knowers: "{Names}, por lo menos. A nadie más se lo he oído contar."
  nobody I recall: "Nadie, que yo recuerde."
  nothing I recall: "No se me ocurre nada."
  unknowable: ["No lo sé.", "No sabría decirlo."]
  remorse: {some: "Hay algo con lo que tengo que vivir.", none: "No he hecho nada de lo que arrepentirme."}
  nobody told me: "No me lo contó nadie."
  no reason: "No sabría señalar un motivo."
  came to light: "No sé bien cuándo, pero se descubrió {ago}."
  reason: "Me baso en esto: {it}"
  learnt: "Me enteré {ago}."
  doubted:
    heard: "{Name} me {name~contó} que {it}, pero lo dudo."
    rumoured: ["He oído que {it}, pero lo dudo.", "Se cuenta que {it}, pero no me lo creo."]
    talk: "{It}, pero lo dudo."
    seen: "Creo recordar que {it}, pero puede que lo confunda."
  rival:
    named: "He oído nombrar a {names}."
    blameless: "He oído culpar a {names}, y sin razón."
    heard: ["{Teller} {teller~dice} que {name~fue} {name}, pero lo dudo.", "{Teller} me {teller~contó} que {name~fue} {name}, pero no me lo creo."]
    rumoured: ["Hay quien dice que {name~fue} {name}, pero lo dudo.", "Se rumorea que {name~fue} {name}, pero no me lo creo."]
    open: "También he oído nombrar a {names}."
    wondered: "También he pensado en {names}, pero me parece menos probable."
    recalled: "También creo recordar que {name~fue} {name}, pero puede que lo confunda."
    me: ["Hay quien dice que fui yo, y es mentira.", "Sé que me culpan a mí, y no es verdad."]
    also: "También he oído nombrar {name:obj}."
    none: "No he oído nombrar a nadie más."
  saw:
    "yes": "Sí, yo lo vi."
    dimly: "Sí, creo que sí, aunque lo tengo algo borroso."
    after: "Solo vi lo que quedó después."
    muddled: "Creí ver algo, pero ya no me fío de ese recuerdo."
    not who: "No vi quién fue."
    "no": "No, yo no lo vi."
    nothing: "No, no vi nada."
  sight:
    not who: "No vi quién fue."
    "yes": "Esto lo vi yo."
    dimly: "Esto es lo que recuerdo haber visto."
    after: "Solo vi lo que quedó después."
    muddled: "Creí ver algo, pero ya no me fío de ese recuerdo."
    "no": "Yo no vi nada."
    nothing: "No vi nada."
  witness: {me: "Yo lo vi, y no sé de nadie más que lo viera."}
  proof: {signs: "Esto es lo que hay.", my word: "Basta con mi palabra.", nothing against: "No sé de nada contra {name}.",
          eyes: "Me fío de mis propios ojos.", none: "No tengo pruebas."}
  told nothing: "No recuerdo que {name} me contara nada de eso."
  alibi: "Aunque también he oído que {it}"

  person:
    is: "{Name} {name~es} {role:bare}."
    was: "{Name} {name~era} {role:bare}."
    dead: "{Name} {name~ha} muerto."
    kin: "{Name} {name~era} mi {role:bare}."
    heard of: "A {name} solo le conozco de oídas."
    only this: "De {name} sé poco."
    works: "Suele estar {where}."
  family:
    mine: {is: "{Name} {name~es} mi {kin}.", was: "{Name} {name~era} mi {kin}."}
    theirs: {is: "{Name} {name~es} {kin} de {teller}.", was: "{Name} {name~era} {kin} de {teller}."}
  age: {mine: "Tengo {phrase} años.", theirs: "Unos {phrase} años, diría yo."}
  finder: {me: "Fui yo."}
  known: {always: "Conozco a {name} desde que estoy aquí.", since: "Nos conocimos {ago}."}
  neighbours: "Conozco a {names}."
  enemies: {one: "{Name}, por ejemplo.", none: "Nadie, que yo sepa."}
  between: {ill: "Creo que había mala sangre.", well: "No sé de ninguna rencilla."}
  did nothing: "Nada, que yo sepa."
  regard:
    "yes":
      "yes": "{Name} me {name~cae} bien, y {name~tiene} mi confianza."
      middling: "{Name} me {name~cae} bien, aunque me fío solo a medias."
      "no": "{Name} me {name~cae} bien, pero no me fío de {them}."
    middling:
      "yes": "Confío en {name}, aunque no tenemos mucha amistad."
      middling: "{Name} no me {name~cae} ni bien ni mal."
      "no": "No me fío de {name}."
    "no":
      "yes": "{Name} no me {name~cae} muy bien, aunque {name~tiene} mi confianza."
      middling: "{Name} no me {name~cae} muy bien."
      "no": "{Name} no me {name~cae} bien, y no me fío de {them}."
    unknown:
      unknown: "He tratado demasiado poco a {name} para opinar."
      "no": "Tengo mala opinión de {name}."
  regarded:
    "yes": "Le tenía cariño a {name}."
    middling: "Nunca tuve mucha amistad con {name}."
    "no": "{Name} nunca me cayó muy bien."
    unknown: "Traté poco a {name}."
  trust:
    "yes": "Sí, confío en {name}."
    middling: "No sabría decirlo. Ni confío ni desconfío de {name}."
    "no": "No, no me fío de {name}."
    unknown: "He tratado demasiado poco a {name} para decirlo."
  like:
    "yes": "Sí, {name} me {name~cae} bien."
    middling: "{Name} no me {name~cae} ni bien ni mal."
    "no": "No, {name} no me {name~cae} muy bien."
    unknown: "He tratado demasiado poco a {name} para decirlo."
  word:
    "yes": "Por lo general, me fío de la palabra de {name}."
    middling: "Me fío de {name} solo a medias."
    "no": "No daría mucho por la palabra de {name}."
  and yet: "Pero también creo que {it}"
  and also: "También sospecho que {it}"
  not my view: "Eso se cuenta, pero lo dudo."
  living: {me: "Sigo con vida, como se puede ver.", other: "Que yo sepa, {name} {name~sigue} con vida."}
  faring: "Bien, que yo sepa."
  alive: "Que yo sepa, sí."
  spoke: "Hablé con {names} {ago}."
  trusted: {most: "En quien más confío es en {name}.", too: "Después, en {names}.", nobody: "Aún no confío en nadie."}
  distrusted: {most: "De quien menos me fío es de {name}.", too: "Tampoco me fío de {names}.", nobody: "No desconfío de nadie."}
  liked: {most: "Quien mejor me cae {name~es} {name}.", too: "Después, {names}.", nobody: "No tengo amistad con nadie."}
  disliked: {most: "Quien peor me cae {name~es} {name}.", too: "Tampoco aprecio a {names}.", nobody: "Nadie me cae mal."}

  here: "{Name} {name~está} hoy aquí conmigo, {where}."
  gone: "{Name} ya no está."
  nearby: "{Name} no {name~queda} lejos de aquí."
  am: "Estoy {where}, {phrase}."
  was:
    then: "Estaba {where}, {phrase}."
    dated: "Ese día estaba {where}, {phrase}. Eso fue {ago}."
    at the time: "Yo estaba {where} en ese momento."
    nearby: "Yo estaba cerca de {place} en ese momento, pero no tuve nada que ver."
    there: "Yo estaba allí."
    near enough: "Lo bastante cerca para verlo."
    with me: "{Name} {name~estaba} {where} en ese momento. Yo también estaba allí."
    lately: "Sí, estuve {where} {ago}."
    not with me: "Yo estaba {where} en ese momento, y {name} no {name~estaba} allí."
    later: "Después estuve {where}."
    not lately: "En los últimos días, no."
  workers:
    me: "Yo trabajo {where}."
    some: "{Where} encontrarás trabajando a {names}."
    none: "No queda lejos, pero no sé de nadie que trabaje allí."
  colleagues: {some: "Trabajo con {names}, {where}.", none: "Nadie más trabaja {where}."}
  unvouched: "No he oído a nadie responder por {names}."
  were there: "{Names}, que yo sepa."
  saw last: "Vi a {name} por última vez {ago}."

  my:
    name: "Me llamo {speaker}."
    job: "Soy {role:bare}."
    workplace: "Casi siempre estoy {where}."
    home: "Vivo aquí, en {name}."
    roots: "Llevo aquí tanto como el que más."
    arrival: "Llegué {ago}."
    goal: ["Quiero {goal}.", "Lo que quiero es {goal}."]
    no goal: "Nada de lo que quiera hablar."
    other goal: "También me propongo {goal}."
  date: "Es el día {phrase}."
  fear:
    of: ["Tengo miedo de {name}.", "Me {name~da} miedo {name}."]
    wary of: "Procuro no acercarme a {name}."
    not of: "No, no le tengo miedo a {name}."
    again: "Temo lo que pueda pasar ahora."
    blame: "Temo que me culpen de lo que no hice."
    nothing: "Nada que sepa nombrar."
  mood:
    wretched: ["Estoy muy mal.", "Tengo el ánimo por los suelos."]
    low: ["He estado mejor.", "Ando con el ánimo algo bajo."]
    uneasy: ["Tengo los nervios de punta.", "No consigo calmarme."]
    even: ["Voy tirando.", "No me puedo quejar."]
    high: ["Estoy de buen humor.", "Muy bien, gracias."]
  safe: {"yes": "Que yo sepa, aquí no hay peligro.", "no": "Yo no me siento a salvo."}
  personal: ["De eso no tengo nada que contar.", "Sobre eso no puedo decir nada."]
  dwelling: "Hay algo que no se me va de la cabeza."
  no news: "No he oído nada que valga la pena contar."
  no more: "Eso es todo lo que sé."
  no more on that: "De eso no sé más, pero hay otras noticias."
  secret: {none: "No tengo nada que contar.", told: "Hay algo, y no debe salir de aquí."}
  sequel:
    plain: "{It}"
    heard: ["{Name} me {name~contó} que {it}", "Sé por {name} que {it}"]
    implicated: ["Dicen que {it}, pero no he hecho nada malo.", "Se comenta que {it}, pero eso no prueba nada."]
    charged: "{It}, y no es verdad."
    condemned: "{It}, y no fui yo."
    wrongly: "{It}, pero creo que se equivocaron."
    in my place: "{It}, y debería haber sido yo."
  trial:
    none: "Que yo sepa, no ha habido ningún juicio."
    no charge: "Que yo sepa, nadie ha presentado una acusación ante el pueblo."
    present: "Yo estuve allí, {ago}."
    absent: "Solo lo sé de oídas."
    not me: "No me han castigado por nada."
    not them: "Que yo sepa, no se ha dictado tal condena."
    since: "La sentencia se dictó {ago}."
    until: "Quedan {phrase} días por cumplir."
  just: {"yes": "Para mí, el veredicto fue justo.", "no": "Para mí, el veredicto fue injusto."}
  serving:
    exile: "Han desterrado a {name}."
    shunning: "A {name} le hacen el vacío."
    mine: {exile: "Me desterraron por {title}.", shunning: "Me hacen el vacío por {title}."}
  exile:
    here: "Estoy en el destierro."
    then: "Estaba en el destierro."
    other: "Han desterrado a {name}, y no sé adónde ha ido."
    job: "Era {role:bare}, hasta que me desterraron."
    home: "Vivía en {name}, hasta que me desterraron."
    want: "Quiero volver a casa."
  inquiry:
    open: "Estoy investigando {title}. Empecé {ago}."
    not yet: "Todavía no. Sigo investigando {title}."
    judged: "Investigué {title}, y ya se ha juzgado."
    cold: "Investigué {title}, pero lo dejé {ago}."
    idle: "No tengo ninguna investigación entre manos."
    not mine: "No, no me corresponde."
    theirs: "{Name} lo {name~ha} estado investigando."
    office: "Eso es cosa de {name}."
    asked: "He interrogado a {names}."
    asked among: "Ya se acabó, pero recuerdo haber hablado con {names}."
    nobody: "No he interrogado a nadie."
    not yet asked: "Todavía no."
    nothing: "No he encontrado nada que pueda enseñar."
  nobody I know of: "Nadie, que yo sepa."
  evade:
    plain: ["Prefiero no hablar de eso.", "De eso no tengo nada que decir."]
    deed: ["No pienso contestar a eso.", "A eso no tengo nada que decir."]
    secret: "Eso es asunto mío."
    you: ["Contigo no tengo nada que hablar.", "De mí no vas a sacar nada."]
  lie:
    "yes": "No siempre he dicho la verdad."
    denied: "No he dicho ninguna mentira."
    denial: "Mentí cuando dije que no tuve nada que ver con {title}."
    alibi: "Mentí cuando dije que estaba {where} cuando ocurrió {title}."
    blame: "Hice correr la voz de que {it}, y era mentira."
    cover: "Mentí cuando dije que {name} {name~estaba} {where} cuando ocurrió {title}."
    slander: "Nunca vi a {name} hacerlo. Me inventé que {it}"
    bidden: "He dicho que {it}, y era mentira."
    out of:
      guilt: "Quería salvarme."
      fear: "Tenía miedo de que me culparan."
      loyalty: "Lo hice por amistad."
      enmity: "Lo hice por rencor."
      goal: "Me convenía."
      bidden: "No sé bien qué me llevó a ello."
  liar:
    sure: "{Name} no {name~ha} dicho la verdad."
    fairly: "Creo que {name} {name~miente}."
    false witness: "Cuentan que {it}, y me consta que es falso."
    known: "{It}, y me consta que es falso."
    doubted: "{It}, y no me lo creo."
    none: "No sé de nadie a quien hayan pillado en una mentira."
  rite:
    none: "No guardo ningún rito."
    kept: "{Custom}"
    tenet: "Sostenemos que {custom}"
    I lead: "Lo dirijo yo."
    habit: "Se hace porque siempre se ha hecho."
    believed: "Lo guardamos porque {custom}"
    doubted: "Dicen que es porque {custom}, pero yo lo guardo más por costumbre que por fe."
    taught: "Me lo {name~enseñó} {name}. Empecé {ago}."
    untaught: "No me lo enseñó nadie. Empecé {ago}."
    no taboo: "No tengo nada prohibido."
    parted: "Hubo una ruptura."
    parted from: "Hubo una ruptura, y al otro lado quedó gente como {names}."
    we hold: "Nosotros sostenemos que {custom}"
    they hold: "Ellos sostienen que {custom}"
    no prophecy: "No espero que se cumpla ninguna profecía."
    prophecy: "{Name} nos {name~dijo} esto {ago}: «{prophecy}»"
    my prophecy: "Lo anuncié yo, {ago}: «{prophecy}»"
  faction:
    none here: "Aquí no hay bandos."
    all: "Aquí están {names}."
    members: "{Names}, que yo sepa."
    among: "Con ellos encontrarás a {names}."
    leader: {me: "En {teller} mando yo.", other: "En {teller} {name~manda} {name}.", none: "Nadie en particular, que yo sepa."}
    mine: {in: "Yo estoy con {name}.", also: "También estoy con {name}.", none: "No soy de ningún bando."}
    theirs: {in: "{Teller} {teller~está} con {name}.", also: "{Teller} también {teller~está} con {name}.", none: "{Name} no {name~es} de ningún bando."}
    regard:
      own: "Yo estoy con {name}, y a los míos no los dejo."
      own, coolly: "Yo estoy con {name}, aunque no nos queremos mucho."
      warm: "Nos llevamos bien con {name}."
      even: "No tengo nada contra {name}."
      cold: "No tenemos mucho aprecio por {name}."
      feud: "Estamos a malas con {name}."
  honest: "Lo he contado tal como lo sé."
  hello: "Buenos días."
  greeting: "Hola."
  said: "Ya he dicho lo que sé."
  news to me: ["Primera noticia.", "Es la primera vez que lo oigo."]
  asker: "Apenas nos conocemos."
  small talk: "Si tú lo dices. ¿Querías preguntar algo?"
  forgot: "No lo recuerdo."
  request: "Con eso no puedo ayudar, pero puedo contar lo que sé."
  sympathy: "Gracias, muy amable."
  abuse: "No hace falta ponerse así. Pregunta lo que sea."
  thanks: "De nada."
  goodbye: "Adiós."
  okay: "¿Algo más?"
  visitor:
    unmet:
      unheard: "No conozco a {name}, ni he oído nada de {them}."
      heard: "No conozco a {name} en persona."
      seen: "He visto a {name}, pero no nos conocemos."
    met: "{Name} y yo nos conocemos."
    spoke: "Hablé con {name} {ago}."
    just met: "Nos hemos conocido hoy mismo."
    well: "Aun así, tengo buena opinión de {them}."
    ill: "Aun así, tengo mala opinión de {them}."
    undecided: "Todavía no sé qué pensar de {name}."
    reasons: "Tengo mis motivos."
    threat: "{Name} me {name~amenazó} {ago}."
    insult: "{Name} me {name~insultó} {ago}."
    compliment: "{Name} {name~ha} tenido palabras amables conmigo."
    bribe: "{Name} me {name~ofreció} dinero {ago}."
    accuser: "{Name} me {name~culpó} de {title}."
    ours: "{Name} {name~está} con {teller}, como yo."
    friends: "{Name} {name~está} con {teller}, y nos llevamos bien con esa gente."
    foes: "{Name} {name~está} con {teller}, y a esa gente no le tenemos mucho aprecio."
    with: "{Name} {name~está} con {teller}."
    name: "Eres {asker}."
    no talk: "No he oído que se diga nada de ti."
  told:
    first: "A {name} le conté que {it}"
    secret: "A {name} le conté, en confianza, que {it}"
    also: ["También dije que {it}", "Y dije que {it}"]
    slander: "Hablé con {name} del cuento de que {it}, y dije que es mentira."
    in confidence: "Hubo algo que le conté a {name} en confianza, y no va a salir de ahí."
    nothing: "A {name} no le conté nada de importancia."
    not that: "A {name} no le conté nada de eso."
    never: "Nunca he hablado con {name}."
    forgot: "No sabría decir qué le he contado a {name}."
  heard:
    nothing: "{Name} no me {name~contó} nada, que yo recuerde."
  asking:
    nobody: "Que yo sepa, nadie ha estado preguntando."
    too: "Y también por {name}."
    only you: "Solo tú."
    nothing: "{Name} no me {name~preguntó} nada, que yo recuerde."
    not that: "{Name} no me {name~preguntó} por eso."
  greet:
    again: ["Hola de nuevo, {asker}.", "Ah, {asker}. Buenos días."]
    warm: ["¡{Asker}! Me alegro de verte.", "Hola, {asker}. Siempre es un gusto."]
    cold: ["Ah. Eres tú.", "Otra vez tú. ¿Qué quieres?"]
  compliment: {warm: ["Qué amable.", "Vaya, gracias."], cold: "Con halagos no vas a conseguir nada."}
  reassurance: {warm: ["Me gustaría creerlo.", "Es bueno saberlo."], cold: "Eso es fácil de decir."}
  apology:
    needless: "No hay nada que perdonar."
    taken: "Está bien. No se hable más."
    refused: "Hará falta algo más que palabras."
  bribe:
    taken: ["A eso no digo que no.", "Así ya nos entendemos."]
    refused: ["Guárdate el dinero.", "Quita eso de ahí. Yo no me vendo."]
  treat: "Muy amable."
  discretion: "No prometo nada."
  threat:
    afraid: ["Por favor, no quiero problemas.", "No hace falta amenazar."]
    defiant: ["A mí no me amenaces.", "No me dejo amenazar, y no lo voy a olvidar."]
  react:
    knew: ["Ya lo sabía.", "Lo sé."]
    heard: ["Eso he oído.", "Ya lo había oído."]
    thought so: "Ya me lo imaginaba."
    no doubt: "Me lo creo."
    again: ["Ya me lo has dicho.", "Sí, ya me lo contaste."]
    untrue: ["Eso no es así.", "No te creo."]
    otherwise: ["No es eso lo que he oído.", "A mí no me lo contaron así."]
    unlikely: "Lo dudo."
    accused: ["¡Cómo te atreves! Yo no hice tal cosa.", "Eso es mentira. No tuve nada que ver."]
    slandered: "Quien lo diga miente. Yo no hice tal cosa."
    maligned: "Eso no es verdad, y te agradeceré que no lo repitas."
    vindicated: "Me alegra que alguien lo crea."
    noted: ["Ya veo.", "Si tú lo dices."]
    news:
      plain: ["Primera noticia.", "Es la primera vez que lo oigo."]
      good: "No lo sabía. Es una buena noticia."
      grave: ["Qué horror. No tenía ni idea.", "¡No! Es la primera vez que lo oigo."]
      doubted: ["Eso dices tú. Para mí es nuevo.", "Primera noticia, y solo tengo tu palabra."]
      of: ["¿{Name}? Primera noticia.", "¿{Name}? No tenía ni idea."]
      of a friend: "Primera noticia, y me cuesta creerlo de {name}."
      of a foe: "Primera noticia, pero de {name} no me extraña."
      confession: ["¿Tú? No tenía ni idea.", "¿Fuiste tú? Me extraña que me lo cuentes."]

to you:
  who: {sure: "Fuiste tú, y bien lo sabes.", fairly: "Creo que fuiste tú.", unsure: "Puede que fueras tú, por lo que yo sé."}
  cleared: {fairly: "No creo que fueras tú.", unsure: "Dudo que fueras tú."}
  premise: {denied: "No creo que fueras tú.", unknown: "No me consta que fueras tú."}
  unknown: {seen: "No recuerdo haberte visto."}
  rival: {open: &nombrado "También he oído tu nombre.", also: *nombrado, named: "He oído tu nombre.", blameless: "He oído que te culpan, y sin razón."}
  told nothing: "No recuerdo que me contaras nada de eso."
  person: {heard of: "Solo te conozco de oídas.", works: "Sueles estar {where}."}
  known: {always: "Te conozco desde que estoy aquí."}
  here: "Estás aquí mismo."
  saw last: "Te vi por última vez {ago}."
  fear: {not of: "No, no te tengo miedo."}
  regard: {unknown: {unknown: "Te he tratado demasiado poco para opinar."}}
  trust: {unknown: "Apenas te conozco."}
  like: {unknown: "Apenas te conozco."}
  word: {"yes": "Por lo general, me fío de tu palabra.", "no": "No daría mucho por tu palabra."}
  kept: {told: "Te lo he contado a ti."}
  visitor:
    unmet:
      unheard: "No nos conocemos, y no he oído nada de ti."
      heard: "No nos conocemos, pero he oído hablar de ti."
      seen: "No nos conocemos, pero te he visto."
    met: "Ya nos conocemos."
    spoke: "Hablamos {ago}."
    well: "Tengo buena opinión de ti."
    ill: "No tengo muy buena opinión de ti."
  told:
    first: "Te conté que {it}"
    secret: "Te conté, en confianza, que {it}"
    in confidence: "Hubo algo que te conté en confianza."
    nothing: "No te conté nada de importancia."
    not that: "No te conté nada de eso."
    never: "No habíamos hablado antes."
    forgot: "No sabría decir qué te he contado."
  basis:
    heard: "Tú me contaste que {it}"
    own word: "Me contaste que {it}"
    passed on: "{Teller} me contó que vas diciendo que {it}"
    word: "He oído que vas diciendo que {it}"
  source: {heard: "Me lo contaste tú."}
you among: ""
unsaid you: "(?i)(?:^|(?<=que )|(?<=: ))tú (?=\\w)"

voices:
  chatty:
    hello: ["¡Hola! Me encantan las visitas.", "¡Hola, hola! ¿Qué quieres saber?"]
    thanks: "¡Cuando quieras! Ya sabes dónde encontrarme."
    goodbye: "¡Adiós! Vuelve y cuéntame lo que averigües."
    unknown: {that: "Pues de eso no he oído nada, y mira que yo lo oigo casi todo."}
    no news: "¡Nada de nada, aunque parezca mentira!"
  wary:
    hello: ["Ah. Hola. ¿Qué quieres?", "Hola. No quiero problemas."]
    thanks: "De nada. Pero no menciones mi nombre."
    goodbye: "Adiós. No hemos hablado."
    unknown: {that: "No sé nada de eso, ni quiero saberlo."}
    who: {sure: "{Name}. Pero yo no te he dicho nada.", fairly: "{Name}, creo. Baja la voz."}
  blunt:
    hello: ["Hola. ¿Qué quieres?", "Hola. Ve al grano."]
    thanks: "No hay de qué."
    goodbye: "Pues adiós."
    okay: "¿Eso es todo?"
    unknown: {that: "Ni idea. Pregunta a otro.", why: "Ni idea de por qué.", who: "Ni idea de quién."}
    who: {sure: "{Name}. No hay más que hablar."}
  solemn:
    hello: ["Buenos días. Espero que todo vaya bien.", "Saludos. ¿En qué puedo ayudar?"]
    thanks: "De nada. Era mi deber."
    goodbye: "Adiós. Ve con cuidado."
    unknown: {that: "No tengo noticia de eso, y no haré conjeturas."}
    who: {sure: "{Name~fue} {name}. No lo digo a la ligera."}
  dreamy:
    hello: ["Ah, hola. Estaba en las nubes.", "Hola. Presentía que vendría alguien."]
    thanks: "De nada. Todo parece tan lejano."
    goodbye: "Adiós. Mira por dónde pisas."
    unknown: {that: "No sé nada de eso. Lo busco, y no hay nada."}
  gentle:
    hello: ["Hola. Ven, siéntate.", "Hola, me alegro de verte."]
    thanks: "De nada. Ojalá sirva de algo."
    goodbye: "Adiós, y cuídate mucho."
    unknown: {that: "Lo siento, no sé nada de eso."}
    who: {sure: "{Name~fue} {name}, siento decirlo.", fairly: "No me gusta decirlo, pero creo que {name~fue} {name}."}

they: {}
them: {he: él, she: ella, they: esa persona}
their: {he: su, she: su, they: su}
