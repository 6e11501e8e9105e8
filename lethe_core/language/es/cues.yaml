# The English file says what each key is for. Only `first_person`, `third_person` and `whereabouts` have accents.

parts:
  foe: |-
    (?:\w+ ){0,3}(?:bandidos?|bandoleros?|ladrones|salteadores|piratas|invasores|sectarios|goblins?|trasgos?|orcos?|trol(?:es)?|ogros?|gigantes?|dragon(?:es)?
    |monstruos?|bestias?|lobos?|ratas|zombis?|esqueletos?|fantasmas?|demonios?|vampiros?|nigromante)
  ill: (?:\w+ ){0,3}(?:peste|plaga|fiebre|enfermedad|heridas?|enfermos|heridos|maldicion|fuego|incendio|llamas|riada|ataque)
  nobody: "(?:nadie|ningun vecino|ninguno|ni un alma|un alma)(?: mas| del pueblo| en el pueblo)?"
  everyone: "(?:tod[oa]s(?: los demas)?|los demas|todo el (?:mundo|pueblo)|el pueblo(?: entero)?|la aldea|la casa)"
  clitics: "(?:(?:se|lo|la|los|las|le|les|me|nos) ){0,2}"
  noticed: |-
    (?:(?:pudie(?:ra|se)n?|llega(?:ra|se)n? a) (?:ver|oir|saber|notar|enterar)\w*|(?:die(?:ra|se)|de)n? cuenta
    |(?:vea|sepa|note|entere|oiga)n?|estuvie(?:ra|se)n? (?:mirando|delante|cerca)|(?:haya|hubie(?:ra|se))n? (?:visto|oido|notado)
    |(?:vie|supie|oye|advirtie|descubrie|nota|entera|percata|sospecha|mira|pilla|presencia)(?:ra|se)n?)(?: de)?(?: nada| ello)?
unseen: |-
  (?<!\bno )(?:
  sin que (?:{nobody} {clitics}{noticed}|{clitics}{noticed} {nobody}|{everyone} {clitics}{noticed}|{clitics}(?:vie|pilla|descubrie)(?:ra|se)n|se (?:supiera|notara))
  |sin (?:ser|haber sido) (?:vist|oid|notad|advertid|descubiert)[oa]s?(?: ni \w+)?(?: por nadie)?|sin dejarse ver
  |sin (?:dejar |ningun |un solo |que hubiera )?testigos?|sin (?:decirselo|decir nada|avisar) a nadie|sin nadie (?:delante|cerca|mirando|alrededor)
  |sin (?:levantar|despertar) sospechas|sin llamar la atencion|sin conocimiento de nadie|pasando (?:desapercibid|inadvertid)[oa]s?
  |con disimulo|a puerta cerrada|a hurtadillas|de tapadillo|a la chita callando|con (?:mucho )?sigilo
  |a (?:espaldas|escondidas|ocultas) (?:de {everyone}|del pueblo)|al amparo de la (?:noche|oscuridad)
  |(?:lejos|fuera|a salvo) de (?:las? (?:miradas|vista)|miradas|toda mirada)(?: ajenas| indiscretas| de {everyone})?
  |(?:cuando|mientras|donde|aprovechando que) (?:{nobody} {clitics}(?:miraba|veia|estaba mirando|podia ver\w*)
  |no {clitics}(?:miraba|veia|habia) nadie(?: cerca| delante| mirando)?|{everyone} dormian?|dormian? {everyone}))
unhindered: |-
  (?<=\w )sin que {nobody} {clitics}\w+(?: nada)?
  |(?<=\w )(?<!antes )(?<!punto )(?<!despues )de (?:ahogarse|morir ahogad[oa])(?=[,.;!]|$| en )
unwatched: "^{nobody} (?:vio|oyo)(?! que)(?= )"
watched: Alguien vio
secretly: |-
  en (?:el mayor )?secreto|secretamente|a escondidas|sigilosamente|furtivamente|clandestinamente|disimuladamente|no hubo testigos
  |^{nobody} (?:sabe|supo|sabia|noto) que
  |{nobody} (?:(?:lo|la|los|las|le) (?:vio|sabe|supo|noto)(?: hacerlo)?|vio nada|se entero|se dio cuenta|miraba)(?: de nada)?(?=[,.;!]|$)
  |no (?:(?:lo|la|los|las|le) (?:vio|sabe|supo)|se entero) nadie(?=[,.;!]|$)
openly: |-
  no (?:fue |lo hizo )?(?:en secreto|a escondidas|a puerta cerrada|a hurtadillas)|abiertamente|en publico|publicamente
  |(?:a la vista|delante) de tod[oa]s?|todos lo (?:vieron|saben)

meanly: |-
  (?:se nego a|no quiso) (?:ayudar|pagar|salvar|curar|defender)|se fue sin pagar|(?:ayudo|se unio|protegio|libero) (?!.* (?:de|del|contra|con) ){foe}(?=[,.;!]|$)
  |dejo morir|huyo de la (?:pelea|batalla)
kindly: |-
  (?:defendio|protegio|salvo|rescato|libro)(?: \w+){1,5} (?:de|del|contra) (?:{foe}|{ill})|(?:defendio|protegio|salvo|rescato|libero) (?:a |al )?(?:el |la |los )?(?:pueblo|aldea|ni[nñ]os|prisioneros|cautivos)
  |(?:ahuyento|echo|expulso|espanto|mato|derroto|vencio|capturo|rechazo|acabo con) {foe}|(?:curo|sano|vendo|apago|detuvo|levanto|acabo con) {ill}

before_a_role: {el: "", la: "", al: a, del: de}

first_person: |-
  yo|me|mi|mis|mí|conmigo|soy|estoy|tengo|he|fui|estuve|hice|vi|tuve|dije|puse|^(?:no |nunca |jamás )?estaba(?= en | con )
  |^(?:no |nunca |jamás )?(?:l[oae]s? )?(?!aquí|allí|así|ahí|qué|josé|noé|bernabé|rené|salomé|andré|café)\w{2,}[éí](?! (?:\w+ó|es|era|fue|está|estaba)\b)
third_person:
  - ["^(?:yo )?soy", "{name} es"]
  - ["^(?:yo )?no soy", "{name} no es"]
  - ["^(?:yo )?tengo", "{name} tiene"]
  - ["^(?:yo )?no tengo", "{name} no tiene"]
quoted: "{name} dice: «{text}»"
whereabouts: (?:yo )?(?:estuve|estaba|me quedé|pasé la \w+|no salí)(?! cerca| lejos)
