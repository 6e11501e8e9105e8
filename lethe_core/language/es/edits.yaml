place:
  all: "{God} añade un lugar: {name}."
  some: "{God} añade un lugar en {homes}: {name}."
neighbourhood: "{God} añade un barrio: {name}, con {places}."
matter:
  alone: "{God} añade un asunto: {name}."
  things: "{God} añade un asunto: {name}, con {things}."
  words: También se reconoce por {words}.
player: "{God} añade un personaje jugador: {name}."
offstage: "{God} añade a alguien de quien solo se habla: {name}."
dead: "{God} añade a alguien que ya murió: {name}."
role: "{Name} es {role:bare}."
faction: "{God} añade una facción: {name}."
standing:
  one way: "{God} fija el trato de {faction} hacia {toward}: {standing}."
  mutual: "{God} fija el trato entre {faction} y {toward}: {standing}."
  own: "{God} fija el trato entre los miembros de {faction}: {standing}."
  usual: el de costumbre
haunt:
  at: "{God} pone el lugar de reunión de {faction} {place:at}."
  nowhere: "{God} deja a {faction} sin lugar de reunión."
join: "{God} mete a {to} en {faction}."
leave: "{God} saca a {to} de {faction}."
tie:
  one way: "{God} cambia cómo {n:ve|ven} {to} a {toward}: {parts}."
  mutual: "{God} cambia cómo se ven {to} y {toward}: {parts}."
  trust: confianza {value}
  affinity: afinidad {value}
  linked: "{God} enlaza a {to} con {toward} en la red."
  unlinked: "{God} separa a {to} de {toward} en la red."
change:
  whole: "{God} cambia a {name}, que {parts}."
  role: ahora es {role:bare}
  inquires: investiga las fechorías
  not inquires: no investiga las fechorías
  neighbourhood: vive en {home}
  workplace: trabaja {place:at}
  voice: tiene la voz «{voice}»
  pronouns: usa el pronombre «{pronouns}»
  age: tiene otra edad
  traits: tiene {traits}
  goals: ahora solo quiere {goals}
  no goals: no tiene ninguna meta en particular
  added: ahora quiere {goals}
  dropped: ya no quiere {goals}
  goal: «{text}»
traits:
  openness: apertura {value}
  conscientiousness: responsabilidad {value}
  extraversion: extraversión {value}
  agreeableness: amabilidad {value}
  neuroticism: neuroticismo {value}
pronouns: {he: él, she: ella, they: elle}
note:
  set: "{God} escribe una nota sobre {name}."
  removed: "{God} quita una nota sobre {name}."
  story: una historia
settles: "{God} añade a {name}, {role:bare}, a los vecinos."
stock:
  whole: "{God} cambia aquello de lo que está hecho el mundo: {parts}."
  name: su nombre
  description: su descripción
  happenings: las clases de suceso
  deeds: sus acciones
  times: "{n} {n:momento|momentos} más"
  details: "{n} {n:detalle|detalles} más"
  embellishments: "{n} {n:adorno|adornos} más"
  goals: "{n} {n:meta|metas} más para repartir"
script: "{God} aplica un archivo de escenario modificado."
forget:
  about: "{God} hace olvidar a {to}:"
  person: "{God} hace olvidar a {to} todo lo relativo a {person}."
  memory: "{God} hace olvidar {memory} a {to}."
pin:
  about: "{God} fija, para {to}:"
  person: "{God} fija, para {to}, todo lo que se sabe de {person}."
  memory: "{God} fija {memory}, para {to}."
unpin:
  about: "{God} deja de fijar, para {to}:"
  person: "{God} deja de fijar, para {to}, todo lo que se sabe de {person}."
  memory: "{God} deja de fijar {memory}, para {to}."
holder: quien lo recuerde
fixed: "Queda fijado: no se olvidará ni cambiará al contarse."

erased:
  memory: "{Name} olvida:"
  belief: "{Name} deja de creer:"
  dread: "{Name} deja de temer {target:obj}."
  goal: "{Name} abandona una meta:"
  inquiry: "{Name} deja de investigar {title}."
  person: "{Name} ya no conoce a {target}."
  traces: "{Name} pierde el último rastro de ello."
pinned: "{Name} recordará siempre:"
unpinned: "{Name} ya puede olvidar:"
more: Y {n} más.

kind: Un cambio
would lapse: "Quedaría en nada: {reason}."
lapses:
  lacking: en este mundo no existe «{name}»
  no match:
    about: "{who} ningún recuerdo que encaje con «{about}»"
    person: "{who} ningún recuerdo de {person}"
    memory: "{who} ningún recuerdo ni creencia {memory}"
  who: {one: "{name} no tiene", several: "no tienen", anyone: "nadie tiene"}
  pinned: todo lo que encaja está ya fijado
  unpinned: nada de lo que encaja está fijado
  member: los indicados ya pertenecen a ella
  no member: ninguno de los indicados pertenece a ella
  no goal: "{name} no tiene esa meta"
