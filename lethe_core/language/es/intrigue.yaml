# Mentiras, secretos, pesquisas y veredictos. Las claves y los huecos son los de en/intrigue.yaml.

lied:
  denial: "{Name} lo hizo, y decide negarlo:"
  alibi: "{Name} se inventa una coartada, {motive}:"
  blame: "{Name} se inventa una historia que culpa a {actor}, {motive}:"
  cover: "{Name} inventa una coartada para {actor}, {motive}:"
  slander: "{Name} se inventa una acusación contra {actor}, {motive}:"
  bidden: "{Name} se inventa una mentira, {motive}:"
motives:
  guilt: para librarse de la culpa
  fear: por miedo a las sospechas
  loyalty: por lealtad
  enmity: por rencor
  protect: por afán de proteger
  blame: por afán de que culpen a {actor}
  bidden: por mandato de {god}
  played: por sus propios motivos
told:
  lie: "{Teller} le miente a {hearer}:"
  good faith: "{Teller} le repite a {hearer}, de buena fe, la mentira de {author}:"
  secret: "{Teller}, que callaba {why}, se lo confía a {hearer}:"
speech:
  plain: "{Teller} declara ante los vecinos:"
  lie: "{Teller} miente ante los vecinos:"
  good faith: "{Teller} repite ante los vecinos, de buena fe, la mentira de {author}:"
  secret: "{Teller}, que callaba {why}, declara ante los vecinos:"
caught:
  rightly: "{Name} pilla a {liar} en una mentira sobre {title}: {slip}."
  wrongly: "{Name} cree que {liar} ha mentido sobre {title}, porque {slip}. {Liar} no mintió."
  second hand: "{Name} cree que {liar} ha mentido sobre {title}, porque {slip}. La mentira era de {author}."
slips:
  changed: la versión ha cambiado
  absent: "{name} sí estaba entonces en ese lugar"
  contradicted: un testigo dice otra cosa
  saw: "{name} vio lo que pasó"
  innocent: es a {name} a quien se acusa, y sabe que no es verdad

reticence:
  guilt: por saberse culpable
  loyalty: por lealtad a {actor}
  fear: por miedo a {actor}
  goal: a propósito
  confidence: por guardar un secreto
withheld: "{Name} le oculta esto a {asker}, {why}:"

inquiry began: "{Name} empieza a investigar {title}."
inquiry ended:
  verdict: "{Name} cierra la pesquisa sobre {title}, pues ya hay veredicto."
  cold: "{Name} abandona la pesquisa sobre {title}. No quedan pistas."
  dropped: "{Name} deja de investigar {title}."
questioned: "{Name} interroga a {witness} sobre {title}."
searched: "{Name} registra {place} en busca de rastros de {title}."
tokens:
  glove: un guante de {owner}
  button: un botón de {owner}
  cloth: un pañuelo de {owner}
  footprints: huellas de {owner}
found:
  telling: "{Name} encuentra {token} en el lugar de {title}. La pista es buena."
  misleading: "{Name} encuentra {token} en el lugar de {title}. La pista engaña: {actor} no tuvo parte en ello."
removed:
  own: "{Name} vuelve a escondidas a {place}, y hace desaparecer una pista de {title}: {token}."
  other: "{Name} va a escondidas a {place}, y hace desaparecer una pista de {title}: {token}."
testified:
  denial: "{Name} lo niega, con toda sinceridad:"
  own: "{Name} cuenta sin mentir dónde estuvo:"
  other: "{Name} da un testimonio sincero:"
confessed:
  "true": "{Name} confiesa:"
  "false": "{Name} cede a la presión, y hace una confesión falsa:"

accused: "{Name} convoca un juicio, y ante {audience} acusa a {actor} de {title}."
votes:
  all: Por unanimidad
  for: Por {ayes} contra {noes}
  against: Con solo {ayes} de {total} a favor de la condena
judged:
  exile: "{votes}, los vecinos declaran a {accused} culpable de {title}. La pena es de {days} de destierro."
  shunning: "{votes}, los vecinos declaran a {accused} culpable de {title}. Le harán el vacío durante {days}."
  pardon: "{votes}, los vecinos declaran a {accused} culpable de {title}, pero le conceden el perdón."
  absent: "{votes}, los vecinos declaran a {accused} culpable de {title}. {Accused} no está aquí para pagarlo."
  cleared: "{votes}, los vecinos absuelven a {accused} de {title}."
justice:
  just: El veredicto es justo.
  unjust: "El veredicto es injusto: fue {culprit}."
  groundless: "El veredicto es injusto: no tiene más base que las habladurías."
  escapes: Y sin embargo fue {accused}.
  innocent: "{Accused} es, en efecto, inocente."
released:
  served:
    exile: "{Name} vuelve del destierro, tras pagar por {title}."
    shunning: Vuelven a dirigirle la palabra a {name}, que ha pagado por {title}.
  cleared:
    exile: "{Name} vuelve del destierro, pues han condenado a otra persona por {title}."
    shunning: Dejan de hacerle el vacío a {name}, pues han condenado a otra persona por {title}.

roots:
  seen: Se remonta a lo que ocurrió de verdad el día {tick}.
  sequel: Se remonta a lo que de verdad se dijo o se encontró el día {tick}.
  guess: Es una conjetura de buena fe. Nadie se lo inventó.
  rewrite: "Es un error de buena fe: la historia cambió en manos de {name} el día {tick}."
  misremembered lie: Empezó como una mentira de {author}, y cambió sin mala fe en manos de {name} el día {tick}.
  god: "No es mentira ni error de ningún vecino: lo hizo correr {god} el día {tick}."
  lie: "Es una mentira: {name} se la inventó el día {tick}."
knew:
  alibi: En realidad {name} estaba {place:at}.
  cover: En realidad {name} estaba {place:at}, y {actor} no.
  together: En realidad {name} y {actor} estaban {place:at}.
  did: "{Name} sabía la verdad:"
  saw: "{Name} había visto lo que pasó:"
  no alibi: "{Name} había oído acusar a {actor}, y no había visto nada en su descargo."
  nothing: "{Name} no había visto tal cosa."
lies: Las mentiras que hay detrás
a lie: La mentira
