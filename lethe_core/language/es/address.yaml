# The English file says what each key is for. Only `second_person` has accents.

parts:
  you: "(?:(?:tu )?(?:eres|estas|pareces|has sido)|usted es|es usted|sois)"
  so: "(?:(?:un|una|el|la|muy|tan|mas|de lo mas|maldit[oa]|viej[oa]|pedazo de|menud[oa]|gran|so) )*"
  friend: "(?: (?:a todos|de nuevo|otra vez|amig[oa]|se[nñ]ora?|buen hombre|buena mujer))*"
  harm: "(?:mat|romp|quem|raj|destroz|colg|ahog|arruin|part|cort|degoll|peg|arranc|destrip|hund)"
  money: "(?:(?:una?s?|unos|algo|algunas|est[aeo]s?|de|mas|poco|bolsa|\\d+|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|quince|veinte|\\w+[ei]nta|cien|mil) ){0,3}(?:monedas?|oro|plata|dinero|reales|duros|ducados|doblones|escudos|pesos|euros|bolsa)(?: de (?:oro|plata|cobre))?"
  fine: |-
    (?:amable|buen[oa]?|sabi[oa]|list[oa]|valiente|guap[oa]|hermos[oa]|maravillos[oa]|generos[oa]|honrad[oa]|mejor|encantadora?
    |estupend[oa]|delicios[oa]|excelente|bonit[oa]|precios[oa]|sol|tesoro|heroe|heroina|simpatic[oa])
  vile: |-
    (?:idiota|imbecil|inutil|cobarde|estupid[oa]|tont[oa]|fe[oa]|cerd[oa]|rata|gusano|bruja|escoria|asqueros[oa]|miserable|necio|necia
    |patetic[oa]|borrach[oa]|canalla|cabron|cabrona|gilipollas|burr[oa]|desgraciad[oa]|asco|basura|sinverguenza)

courtesies:
  greeting: "(?:hola|buenas|muy buenas|buenos dias|buen dia|buenas (?:tardes|noches)|saludos|encantad[oa](?: de conocer\\w+)?|mucho gusto|me alegro de ver\\w+){friend}"
  thanks: "(?:(?:muchas |mil |muchisimas )?gracias|(?:te|se) lo agradezco(?: mucho)?)(?: por(?: \\w+){1,6})?{friend}"
  farewell: "(?:adios|hasta (?:luego|pronto|ma[nñ]ana|la vista|otra)|nos vemos|chao|cuidate|cuidese){friend}"
  compliment: |-
    (?:{you}|que) {so}(?:persona )?{so}{fine}(?: \w+){0,6}|\w+ de maravilla|(?:esto|est[ae] \w+) esta {so}(?:delicios|riquisim|buenisim)[oa]|bien hecho|buen trabajo|me caes (?:muy )?bien|te (?:admiro|aprecio|respeto)
    |me (?:encantan?|gustan?) (?:mucho )?(?:tus?|sus?)(?: \w+){1,3}|(?:tus?|sus?)(?: \w+){1,2} (?:es|son|esta) {so}{fine}s?(?: \w+){0,4}
  sympathy: "lo siento mucho|(?:te|le) acompa[nñ]o en el sentimiento|mi (?:mas sentido )?pesame|mis condolencias|siento (?:mucho )?(?:tu|su) perdida"
  reassurance: |-
    puedes? (?:confiar en mi|contarmelo|fiarte de mi)|confia en mi|no (?:tengas? miedo|temas?|te preocupes|se preocupe)|tranquil[oa]|estas? a salvo(?: \w+){0,2}
    |(?:yo )?te (?:protegere|voy a proteger|ayudare)|no (?:se lo )?(?:dire|contare|voy a (?:decir|contar)) (?:nada )?a nadie|no te (?:hare|voy a hacer) da[nñ]o|estoy de tu (?:lado|parte)
  apology: |-
    (?:lo siento|perdoname|perdoneme|(?:te |le )?pido (?:perdon|disculpas)|lo retiro|no (?:lo decia en serio|queria (?:asustarte|ofenderte))|(?:perdon|perdona|disculpa)(?= por)|siento (?:lo que (?:te )?dije|haber\w*(?: \w+){1,3}))
    (?: por(?: \w+){1,6})?
  insult: |-
    (?:{you} )?{so}{vile}(?: \w+){0,4}|callate|callese|vete (?:al|a la) \w+|te (?:odio|desprecio)|maldit[oa] seas|(?:me )?das asco|apestas
    |(?:tus?|sus?)(?: \w+){1,2} (?:(?:es|son|da) {so}{vile}|apesta)(?: \w+){0,4}
  threat: |-
    .*\b(?:te (?:voy a|vamos a|pienso) (?:{harm}[aei]r|hacer da[nñ]o)|te {harm}(?:[aei]re|[aei]remos)|o te {harm}o|^te mato|voy a {harm}[aei]r(?:te| tus?)
    |{harm}[aei]re tus?|te (?:vas a )?arrepentir(?:as)?|(?:lo|me las?) (?:pagaras|vas a pagar)|lo (?:lamentaras|vas a lamentar)|se donde vives
    |eres (?:hombre|mujer) muert[oa]|si (?:aprecias|valoras) tu|te hare (?:da[nñ]o|pagar|hablar))\b.*
  bribe: |-
    (?:toma|tome|ten|tenga|aqui tienes?|(?:te|le) (?:doy|dare|damos|daremos|pago|pagare|ofrezco|ofrecemos)) {money}(?: por (?:las|tus?|sus?) \w+| si (?:hablas|me ayudas))?
    |(?:te|le) (?:pagare|pagaremos|recompensare)(?: bien)?(?: si (?:hablas|me ayudas))?|puedo pagar(?:te|le)?(?: bien)?|(?:pon|di|cual es) tu precio

bargain: " si (?:me|nos) (?:dices?|cuentas?) "
idle: "oye|oiga|mira|mire|escucha|bueno|pues|por favor|amig[oa]|se[nñ]ora?|sabes|por cierto|entre nosotros|(?:te )?lo juro|creeme"
prompt: |-
  (?:no )?(?:lo )?sabias?(?: usted| eso)?|(?:te has|te habias|se ha) enterado|no se lo digas a nadie|lo has oido|que (?:te|le) parece|que (?:opinas|dices)(?: (?:de|a) eso)?
  |(?:no )?es (?:verdad|cierto)|te lo puedes creer|me crees|(?:te )?lo juro|confiesa|admitelo|no lo niegues
lead-in: "(?:(?:no )?(?:sabias|sabia usted|sabes)|te has enterado de|(?:debes|tienes que) saber|te (?:digo|juro|aseguro)|vengo a decirte) que\\b"
second_person:
  - ["(?:yo )?te (vi|oí|pillé)", "\\1 a {name}"]
  - ["(?:tú )?fuiste(?: tú)?", "fue {name}"]
  - ["(?:tú )?(no )?eres(?: tú)?", "{name} \\1es"]
  - ["(?:tú )?(no )?(l[oa] )?hiciste(?: tú)?", "{name} \\1\\2hizo"]
  - ["(?:tú )?(no )?(?:estabas|estuviste)(?: tú)?", "{name} \\1estaba"]
  - ["(?:tú )?(no )?te llevaste(?: tú)?", "{name} \\1se llevó"]
  - ["(?:tú )?(no )?(me |l[oae] )?has(?= \\w+(?:ado|ido|to|cho))", "{name} \\1\\2ha"]
  - ["(?:tú )?(no )?(me |l[oae] )?(?!desgaste|contraste|traste)(\\w{2,})aste(?: tú)?", "{name} \\1\\2\\3ó"]
  - ["(?:tú )?(no )?(me |l[oae] )?(?!existe|insiste|consiste|asiste|resiste)(\\w{3,})iste(?: tú)?", "{name} \\1\\2\\3ió"]
  - ["tú|usted", "{name}"]
pronouns: {doer: "^(?:él|ella)\\b"}
