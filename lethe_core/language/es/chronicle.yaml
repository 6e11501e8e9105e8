# Las palabras del cronista. Las claves y los huecos son los de en/chronicle.yaml.

byline: "{days} de la rama {branch}, semilla {seed}. Palabras de {authors}."
days: Días {since} a {tick}
authors:
  rules: la mente de reglas, sin modelo de lenguaje
  stub: la mente de prueba, que tiene una sola respuesta
  auto: cualquier modelo de lenguaje que respondiera, y de las reglas donde no se consultó a ninguno
  model: el modelo de lenguaje {model}, y de las reglas donde no se le consultó
  own: la mente {model}, y de las reglas donde no tenía nada que decir
  then: ", y después de {author}"
begins: Empieza con {names}.
goes on: Continúa con {names}.
afterword: >-
  Desde la fundación: {totals}. Lo que hoy se recuerda es fiel en un {accuracy} a como empezó.
  La emergencia está en {emergence}, y el arco es de {arc}.
model use: De {calls}, sirvió el {used}; se recurrió a las reglas en {fallbacks}.
closing: >-
  Desde la fundación: {totals}. Comparados con el hecho o el relato del que nació cada uno, los recuerdos de hoy son
  fieles, de media, en un {accuracy}. La emergencia está en {emergence}, y el arco es de {arc}.

title again: "{title}, el día {tick}"
same story: "{God} hace llegar la misma historia a {to}."
unforgettable: "{Names} nunca lo {n:olvidará|olvidarán}."
"true": Es la verdad.
"false": No es cierto.
comes out: "Sale a la luz. {Teller} rompe el silencio ante {hearer}:"
secret kept: Nadie que lo viera lo ha contado jamás.
untold: Nadie lo ha contado.
reach:
  once: Se ha contado una vez, el día {tick}, y ha llegado a {people}.
  often: Se ha contado {times}, la última el día {tick}, y ha llegado a {people}.
reminders: No se deja olvidar. Ha vuelto a la memoria {times} por {cues}; la última, a la de {name}, el día {tick}.
cues: {place: el lugar, person: sus protagonistas, anniversary: su aniversario, goal: el afán de difundirlo}

retold:
  happened: {alone: "Esto ocurre de verdad, sin que nadie más lo vea:"}
  told: {left out: "Lo que se calla: «{it}»"}
  distorted:
    omen: "Un presagio se cuela en el recuerdo de {name}:"
    turned: "En la memoria de {name}, {new} {new~ocupa} el lugar de {old}:"
    sure: "{Name} lo recuerda ahora como cosa de {new}, y no de {old}:"
    disowned: "En la memoria de {name}, su propio papel pasa a {new}:"
  believes: {omen: "{Name} lo relaciona con un presagio, y decide:"}

forgotten: Hoy nadie lo recuerda.
today:
  all: Hoy todos tienen su versión.
  some: Hoy {n} de las {population} personas que viven aquí {n:tiene|tienen} su versión.
camps:
  says: "{Names} {n:dice|dicen} que fue cosa de {actor}."
  right: "{Names} {n:dice|dicen} que fue cosa de {actor}, y {n:acierta|aciertan}."
  half right: "{Names} {n:dice|dicen} que fue cosa de {actor}, y en eso {n:acierta|aciertan}."
  wrong: "{Names} {n:dice|dicen} que fue cosa de {actor}, y se {n:equivoca|equivocan}."
  own fault: "{Names} ha acabado por echarse la culpa."
  denies: "{Names} ha oído la acusación, y la niega."
  unsolved: "{Names} no {n:sabe|saben} quién o qué estuvo detrás."
  denial: "{Names} solo {n:sabe|saben} de un desmentido."
  own denial: "{Names} solo {n:sabe|saben} de la acusación, y la {n:niega|niegan}."
quoting:
  plain: "{Name} lo cuenta así:"
  false witness: "{Name}, que solo lo oyó contar, recuerda haber visto esto:"
  false presence: "{Name}, que solo lo oyó contar, recuerda haber estado allí:"
other versions: Hay quien lo atribuye a {actors}.
truth:
  culprit: "{Actor}, que lo hizo, bien lo sabe."
  only culprit: La verdad solo la tiene {actor}, que lo hizo.
  lost: Ya nadie recuerda que fue cosa de {actor}.
  unbelieved: "Fue cosa de {actor}, como aún {n:recuerda|recuerdan} {names}, que ya no lo {n:cree|creen}."
  unknown: Nadie vio quién lo hizo, si es que lo hizo alguien.
  invented: "Nunca ocurrió. Lo {n:hizo correr un dios|hicieron correr unos dioses}: {names}."
  played: "Nunca ocurrió. Lo {n:hizo|hicieron} correr {names}."
  no crime: "Pero no hubo tal delito. La historia la {n:sembró un dios|sembraron unos dioses}, {names}."

meanwhile: Mientras tanto
more acts: Los dioses han intervenido {times}.
from to: "{giver} a {taker}"
retirements: Los mayores empiezan a retirarse. Para el día {tick} el trabajo ha pasado de {handovers}.

grows out of: Nace de {title}.
goes back to:
  plain: Se remonta a un recuerdo falso de {title}, del día {tick}.
  truly: Se remonta a un recuerdo falso de {title}, del día {tick}, que en realidad fue cosa de {actor}.
doctrine:
  title: "Una doctrina: {name}"
  named: "{Names} {n:ha|han} sostenido una creencia con tanta firmeza y tanto tiempo que ya tiene nombre:"
  named again: "{Names} {n:lleva|llevan} tanto tiempo sosteniendo que {creed}, que la creencia ya tiene nombre."
  tenets: {only: "Enseña esto:", first: "Su primer precepto:", second: "El segundo:", third: "El tercero:"}
  alone: "{Names} {n:llegó|llegaron} a ella por sus recuerdos"
  converted: "{Names} se {n:dejó|dejaron} convencer"
  dies: Su último creyente la abandona, o ya no está, y muere.
  kept: Hoy la {n:profesa|profesan} {names}.
  outlives: "{founders:Quien la fundó la ha|Quienes la fundaron la han} dejado, pero sigue viva en {names}."

beliefs: Quién cree qué el día {tick}
sure: "{Names} lo {n:tiene|tienen} por seguro:"
suspect: "{Names} {n:sospecha|sospechan}:"
believe: "{Names} {n:cree|creen}:"
protests: "{Name} insiste:"
origins:
  incident: {seen: Alguien lo vio ocurrir., guess: Es una conjetura., god: Lo hizo correr un dios., rewrite: Nació de un recuerdo falso.,
             lie: Empezó como una mentira.}
  wider:
    seen: Se basa en cosas que ocurrieron de verdad.
    guess: Es una conjetura.
    god: Nació de una historia que hizo correr un dios.
    rewrite: Nació de un recuerdo falso.
    lie: Nació de una mentira.
  sequel:
    found: Se basa en una pista que se encontró.
    caught: Se basa en que se creyó que alguien mentía.
    confessed: Se basa en una confesión.
    accused: Se basa en una acusación hecha en un juicio.
    judged: Se basa en un veredicto.
    testified: Se basa en lo que dijo un testigo.
pedigrees:
  seen: Alguien lo vio.
  guess: Es una conjetura.
  god: Lo hizo correr un dios.
  rewrite: Nació de un recuerdo falso.
lesser: Y {beliefs} más.
no beliefs: Nadie se ha decidido por ninguna explicación.

format 1:
  whisper: el susurro
  rumour: el rumor
  story: la historia
  news: la noticia
  denial: el desmentido
  about: "{title} sobre {topic}"
  reach: En {tellings} llega a {people}.
  route: En {tellings} llega a {people}, y pasa primero de {route}.
  today: Hoy {line}
