queued: En cola para el día {tick}.
previewed: No se ha puesto en cola, y nada ha cambiado.
done: Hecho, el día {tick}.
repeated: Esto ya se hizo, el día {tick}.
lapsed: "Ha quedado en nada: {reason}."
withdrawn: Retirado. Iba a ser el día {tick}.
reading: "Se ha entendido así: «{story}»"
survivor: "{Name} sigue entre los vecinos y hará su vida como los demás. Para que deje de estar, usa `depart`."

untold:
  no teller: "{teller} no está aquí"
  no story: "{teller} no tiene nada que contar"
  unknown: "{teller} no conoce ninguna historia que encaje con «{about}»"
  forgotten: "{teller} no consigue recordar la historia"
  no hearers: no está ninguno de aquellos a quienes iba dirigido
  no meeting: no están ni dos de ellos
  believed: "{teller} lo tiene por cierto, así que no sería mentira"

everyone: todo el mundo
neighbourhood: la gente de {name}
play:
  meet: "{names} se encuentran."
  meet at: "{names} se encuentran {place:at}."
  move: "Ahora se puede encontrar a {to} {place:at}."
  say: "{teller} dice a {to}:"
  lie: "{teller} miente a {to}:"
  ask: "{teller} pregunta a {to}:"
lies:
  alone: "{God} hace que {teller} invente una mentira:"
  told: "{God} hace que {teller} le mienta a {to}:"
  alibi: Le da una coartada a {name}, para lo más grave de lo que {teller} tenga noticia ese día.

known:
  secret: "Es un secreto. Queda en conocimiento de {names}, y de nadie más."
  unknown: Es un secreto que no conocerá ningún vecino.
  present: Solo quienes estén allí sabrán quién lo hizo.
  named: Sucede a la vista de {names}, y de nadie más.
  news: "Los demás solo saben esto: «{news}»"
  kept from: Se le oculta a {names}.
  reasons: {guilt: Se calla por culpa., loyalty: Se calla por lealtad., fear: Se calla por miedo.}

goal: "Meta «{text}»: {reading}."
aims:
  none: sin propósito, así que no lleva a ningún acto
  place: sin más propósito que estar {place:at}
  find out: investigar {trouble}
  hide: ocultar {trouble} y borrar sus huellas
  blame: culpar a {person} de {trouble}
  protect: proteger a {person}
  spread: difundir «{story}»
troubles:
  any: cualquier fechoría
  matter: cualquier problema con {matter}
  incident: "{title}"
office: El oficio de {name} es investigar las fechorías.
member: "{Name} pertenece a {factions}."
faction:
  members: "Miembros: {names}."
  nobody: Aún no tiene miembros.
  place: Se reúne {place:at}.
  standing: "Trato: {standings}."
