# La mesa de quien dirige la partida. Las claves y los huecos son los de en/desk.yaml.

verdicts: {"true": cierto, partly true: cierto a medias, "false": falso, lie: mentira}
why:
  happened: Ocurrió el día {tick}.
  over: Empezó el día {tick}, y ya ha pasado.
  nothing: No ha ocurrido nada parecido.
  not quite: Nada lo confirma, aunque ocurrió algo parecido.
  contrary: Ocurrió lo contrario, el día {tick}.
  another: Fue cosa de {culprit}, no de {name}.
  somebody: Alguien lo hizo, pero nada indica que fuera {name}.
  no hand: Nada indica que fuera cosa de {name}.
  it was: El hecho fue cosa de {culprit}.
  past: Es así desde antes de que empezara la historia.
  did not: "{Name} no lo hizo."
  long dead: "{Name} murió antes de que empezara la historia."
  mixed up: Se ha mezclado con otra historia.
  no culprit: No consta quién lo hizo, si es que lo hizo alguien.
  no deed: No hubo tal hecho.
  did it: Sí fue cosa de {name}.
  still here: "{Name} vive, y sigue aquí."
  alive: A {name} no le ha pasado nada.
  dead: "{Name} ha muerto."
  exiled: "{Name} cumple destierro."
  grown: Ha crecido de boca en boca.
  played down: Fue peor que eso.
  otherwise: No fue así como se hizo.
  no foul play: Nada indica que fuera obra de nadie.
  thing: Se trataba de {real}, no de {told}.
  place: Fue {real:at}, no {told:at}.
  when: Fue {real}, no {told}.
  added: "Nada confirma lo de «{it}»."
  frames:
    saw: Ocurrió, pero {name} no lo vio.
    found: Ocurrió, pero {name} no encontró tal cosa.
    proves: Ocurrió, pero nadie ha dado tal prueba.
    confesses: Ocurrió, pero no ha habido confesión.
  said:
    says: Es cierto que {name} lo dijo.
    suspects: Es cierto que {name} lo sospecha.
    denies: Es cierto que {name} lo negó.
    asks: Es cierto que se preguntó.
    proves: Es cierto que {name} dio una prueba.
    confesses: "{Name} confesó, pero en falso."
  there: "{Name} estaba entonces {place:at}."
  elsewhere: En realidad, {name} estaba {place:at}.
  unplaced: No consta dónde estaba {name}.
  no deed to answer: No hubo tal hecho, así que {name} no tuvo parte en él.
  there on: "{Name} estuvo {place:at} el día {tick}."
  not there: "{Name} no había estado {place:at} en aquellos días."
  misleads: Ocurrió el día {tick}, pero despista.
  lied: "{Name} sí mintió, el día {tick}."
  only repeated: "{Name} solo repitió una mentira ajena."
  told no lie: "{Name} no mintió."
lies:
  made up: "{Name} se lo inventó el día {tick}."
  changed: "{Name} se lo inventó el día {tick}, y desde entonces ha cambiado."
  drifted: Empezó como una mentira de {name}, y desde entonces ha cambiado.
  came true: Empezó como una mentira de {name}, y ha acabado dando en la verdad.
  lucky: "{Name} creía mentir, pero es así."
  also: "{Name} también lo ha hecho correr, mintiendo."

columns: {low: Desde, high: Hasta, rumour: Rumor, said by: Lo cuentan, verdict: Veredicto, why: Por qué,
          villager: Habitante, knows: Sabe, hides: Oculta, thinks: Qué piensa de los jugadores,
          hidden by: Lo callan, happened: Lo que pasó}
list:
  title: Lo que se cuenta el día {tick}
  none: No se cuenta nada.
  no match: No se cuenta nada de eso.
  secret: secreto
  said by: "Lo {n:cuenta|cuentan} {names}."
  hidden by: "Lo {n:calla|callan} {names}."
  happened: "Lo que pasó: {it}"
  more: "{n} más, que --all muestra junto con la charla menuda."
  unfounded: Un rumor es falso si ningún suceso lo confirma. Para que sea cierto, hay que darlo como suceso.
table:
  title: "Rumores de {name}, día {tick}"
  none: Nadie tiene nada que contar.
  left out: "{n:Queda|Quedan} fuera {n} {n:rumor|rumores} de menos interés."
brief:
  title: "{name}: resumen del día {tick}"
  changes: Desde el día {since}
  quiet: No ha pasado nada digno de mención.
  more changes: "{n:Queda|Quedan} fuera {n} {n:suceso menor|sucesos menores}."
  stories: Lo que se cuenta y lo que se calla
  more stories: "{n:Queda|Quedan} fuera {n} {n:historia|historias} de menos interés."
  new: novedad
  spread: "lo {n:sabe|saben} {n} más"
  faded: "Ya no se cuenta: {it}"
  reach: "lo {n:cuenta|cuentan} {n}"
  villagers: Quién sabe qué
  legend: Los números son los de las historias de arriba.
  more villagers: "{n:Queda|Quedan} fuera {n} {n:habitante|habitantes}. Da un nombre para ver su propio resumen."
  strangers: De los jugadores que no se nombran no tienen opinión.
  unlisted: "{n} sin listar"
  leaked: ya no es secreto
  exile: en el destierro
  shunning: le hacen el vacío
  inquiring: investiga
  reticence: {guilt: culpa, loyalty: lealtad, fear: miedo, goal: a propósito, confidence: confidencia,
              lie: mentira propia}
  regard: {blames: le echa la culpa, fears: miedo, suspects: sospecha, clears: cree en su inocencia,
           distrusts: desconfianza, wary: recelo, dislikes: antipatía, trusts: confianza, likes: aprecio,
           admires: buena opinión, has met: han hablado, has heard: de oídas}

words:
  night: noche medianoche anochecer madrugada anoche
  morning: mañana alba amanecer madrugada
  evening: atardecer anochecer ocaso
  seen: visto vista vieron vio visito ayer hoy mañana tarde
  and: y e
  with: con
  numbers: dos tres cuatro cinco seis siete ocho nueve diez doce docena veinte treinta cuarenta cincuenta cien mil
  alive: vivo viva vive sigue
  gone: ido marchado marcho huido huyo largado largo
  home: pueblo aldea ciudad siempre
  hearsay: dicen dice cuentan cuenta rumorea rumor parece gente
  negations: {"no": "", nunca: "", jamas: "", nadie: alguien, nada: algo}
