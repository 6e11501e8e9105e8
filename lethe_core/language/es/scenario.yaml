# The words of a scenario file, and what `lethe scenario check` says of them. en/scenario.yaml explains each table.

keys:
  any:
    name: nombre
    text: texto
    to: a para
    from: de
    tick: día
    place: lugar dónde ubicación
    places: lugares
    witnesses: testigos testigo visto_por
    role: oficio profesión ocupación rol trabajo
    pronouns: pronombres pronombre
    goals: objetivo objetivos meta metas
    faction: facción facciones
    neighbourhood: barrio
    traits: rasgos
    voice: voz
    notes: notas nota
    importance: importancia
  scenario:
    name: título pueblo aldea ciudad campaña
    description: descripción ambientación premisa resumen
    language: idioma lengua
    villagers: aldeanos personajes vecinos habitantes pnj pnjs gente
    population: población
    players: jugadores jugador pj pjs grupo héroes aventureros
    dead: muertos difuntos víctima víctimas
    places: localizaciones ubicaciones sitios
    neighbourhoods: barrios
    factions: facciones bandos gremios grupos
    relationships: relaciones vínculos
    rumours: rumores chismes habladurías
    secrets: secretos secreto
    events: eventos sucesos acontecimientos cronología
    matters: asuntos temas
    interventions: intervenciones
    params: parámetros
  person:
    role: título clase cargo
    trust: confianza
    age: edad
    gender: género sexo
    faction: bando gremio afiliación
    secrets: secreto secretos oculta
    knows: sabe conoce recuerdos conocimientos
    relationships: relaciones vínculos
  villager:
    personality: personalidad carácter
    wishes: quiere motivación deseo deseos
    workplace: trabaja_en lugar ubicación
    dead: muerto muerta fallecido fallecida difunto difunta
    alive: vivo viva
    status: estado
    died: murió muerte causa_de_muerte
    killed_by: asesino asesina asesinado_por asesinada_por
    heard: ha_oído cree creencias rumores
  faction:
    members: miembros integrantes
    leader: líder líderes jefe jefa
    wishes: quiere motivación propósito
    place: sede
    standing: relaciones
    secrets: secreto secretos
  relationship:
    from: origen quién
    to: con hacia nombre destino
    between: entre
    type: tipo relación
    trust: confianza
    affinity: afinidad
    mutual: mutua mutuo
  story:
    text: qué descripción suceso evento hecho
  fact:
    tick: cuándo fecha
    witnesses: lo_saben lo_sabe conocido_por sabido_por quién_lo_sabe saben participantes
    holder: de quién
    about: sobre
    keep_from: oculto_a
    actor: autor autora culpable
    secret: secreto oculto
    public: público
  rumour:
    to: lo_saben conocido_por oído_por
    from: fuente origen
    "true": verdad verdadero cierto

notes:
  any: descripción detalles comentario comentarios resumen historia trasfondo etiquetas imagen gancho ganchos tipo
  scenario: título pueblo aldea ciudad campaña ambientación premisa género sistema tono época año autor sesión trama
    pistas misiones objetos solución días
  person: título clase cargo aspecto apariencia biografía raza especie origen alineamiento nivel habilidades inventario
    equipo manía manías defecto defectos frase acento apodo hogar casa vive_en religión actitud reputación coartada
    pistas
  player: jugador jugadora rasgos personalidad voz objetivo objetivos motivación estado
  faction: lema símbolo recursos territorio influencia ideología
  place: dueño dueña ambiente olor pistas objetos secreto secretos
  relationship: motivo razón desde
  story: sobre nombre título consecuencia consecuencias pistas pruebas

generators:
  ring: anillo
  lattice: retícula, rejilla
  small-world: mundo pequeño
  scale-free: libre de escala
  random: aleatoria
  complete: completa
  star: estrella
  blocks: bloques

node columns:
  label: etiqueta
name columns:
  first: nombre de pila
  last: apellido, apellidos
edge columns:
  source: origen, de
  target: destino, a
  weight: peso
  type: tipo
  trust: confianza
  affinity: afinidad

answers:
  "yes": sí, verdadero, verdadera, cierto, cierta
  "no": falso, falsa

genders:
  he: hombre, varón, masculino, h, él
  she: mujer, femenino, ella
  they: no binario, no binaria, no binarie, neutro, otro, elle

statuses:
  alive: vivo, viva
  dead: muerto, muerta, fallecido, fallecida, difunto, difunta, ahogado, ahogada
  killed: asesinado, asesinada
  missing: desaparecido, desaparecida, secuestrado, secuestrada
  offstage: ausente, fuera

ages: {8: "niño, niña", 16: adolescente, 20: veinte, 25: joven, 30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta,
  70: "setenta, viejo, vieja", 75: "anciano, anciana", 80: ochenta, 90: noventa}
days: {day: día, past: "hace, pasado, pasada, antes, ayer, anoche"}

standings:
  allied: aliados, aliadas, aliado
  friendly: amigos
  rival: rivales
  hostile: enemigos, enemigas, enemigo

relations:
  kin: hermano, hermana, gemelo, gemela, madre, padre, hijo, hija, primo, prima, tío, tía, sobrino, sobrina, abuelo,
    abuela, nieto, nieta, familia, pariente
  couple: esposo, esposa, marido, cónyuge, casado, casada, casado con, casada con, amante, pareja, novio, novia,
    prometido, prometida, matrimonio
  friends: amigo, amiga, amistad, aliado, aliada, confidente, aprendiz
  loves: ama, amor, adora, enamorado, enamorada, enamorado de, enamorada de, protege
  trusts: confía, confía en, leal, respeta, admira
  likes: aprecia, cariño, le cae bien
  knows: conocido, conocida, vecino, vecina, colega, jefe, jefa, empleado, empleada
  distrusts: desconfía, desconfía de, desconfianza, sospecha, sospecha de, no confía, recela
  dislikes: envidia, rencor, celos, le cae mal
  fears: teme, miedo, tiene miedo
  rivals: rivales, rivalidad
  hates: odia, odian, odio, desprecia, detesta
  enemies: enemigo, enemiga, enemistad
fillers: a al el la los las un una es son está se su sus mi de del con en muy bastante secretamente secreto viejo vieja
  viejos viejas mayor menor mejor mejores buen buena buenos
joins: {and: "y, e", but: "pero, aunque"}

traits:
  openness:
    high: curioso imaginativo creativo soñador excéntrico supersticioso místico aventurero entrometido idealista
    low: tradicional conservador práctico escéptico terco testarudo
  conscientiousness:
    high: trabajador diligente cuidadoso meticuloso disciplinado honesto honrado leal severo estricto ambicioso
      responsable prudente devoto
    low: perezoso vago descuidado imprudente impulsivo olvidadizo borracho corrupto
  extraversion:
    high: hablador charlatán chismoso cotilla sociable alegre encantador carismático extrovertido simpático fanfarrón
    low: tímido callado reservado solitario huraño introvertido taciturno
  agreeableness:
    high: amable bondadoso generoso dulce compasivo confiado ingenuo humilde paciente simpático
    low: avaro codicioso despiadado frío grosero gruñón arrogante orgulloso egoísta desconfiado cínico vengativo
      manipulador astuto celoso rencoroso violento
  neuroticism:
    high: ansioso nervioso paranoico miedoso cobarde inseguro melancólico asustadizo
    low: tranquilo valiente sereno estoico seguro
levels: {0.85: "alto, alta", 0.5: "medio, media", 0.15: "bajo, baja"}

secret:
  subjects: {él: "", ella: "", elle: ""}
  that: que
  predicates: un una
  knows: "{name} sabe {text}"
  is: "{name} es {text}"
  bare: "El secreto de {name} es este: {text}"

readings:
  common knowledge: Lo sabe todo el mundo.
  known: "Lo saben: {names}, y quien participe."
  traits: "{Words}: {traits}."
  retires: Con {age} años, se retira hacia el día {day}.
  ageless: La edad no tiene efecto, pues nadie se retira.
  player: "Personaje jugador: se le puede nombrar y culpar, pero la simulación nunca lo mueve."
  dead: Murió antes de empezar la historia, y todo el pueblo lo sabe.
  missing: Ha desaparecido, como oye todo el pueblo, y nunca actúa.
  offstage: Está fuera de escena y nunca actúa.
  params: "Parámetros propios: {settings}."
  bond: "Hacia {name}: confianza {trust}, afinidad {affinity}."
  leader: Al frente está {names}, en quien confían sus miembros.
  killed later: "{Name} ya ha muerto al empezar, pero muere el día {day}. Pon ese suceso en el día 0, o usa `depart` con
    alguien que siga con vida."
  open faction: "Nada oculta quién pertenece a {name}: los vecinos lo dirán. Para ocultarlo, escríbelo como un secreto de
    sus miembros."
