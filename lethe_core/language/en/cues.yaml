# Regular expressions, in lower case, for how a god's text is meant. A line break in one is nothing.

# Parts of the others, which name them in braces.
parts:
  nobody: "(?:nobody|no[ -]one|not a (?:living |single )?soul|none)(?: else| in the \\w+| at all)?"
  anyone: "(?:any(?:one|body)|a (?:living |single )?soul)(?: else| in the \\w+| at all)?"
  everyone: |-
    (?:every(?:one|body)(?: else)?|all(?: the others)?|the others|the rest(?: of (?:us|them|the \w+))?
    |the (?:whole |entire )?(?:town|village|house|household|crew|camp|world))
  it: |-
    (?: (?:about it|of it|who did it|a thing|anything|it|this|her|him|them|out))?(?: happen| do it| go)?
  foe: |-
    (?:[\w'-]+ ){0,3}(?:bandits?|brigands?|raiders?|robbers?|outlaws?|pirates?|thugs?|cultists?|invaders?|marauders?|slavers?|goblins?|orcs?|trolls?|ogres?|gnolls?
    |kobolds?|giants?|dragons?|monsters?|beasts?|wolf|wolves|rats|spiders?|undead|zombies?|skeletons?|ghouls?|ghosts?|demons?|vampires?|werewol(?:f|ves)|necromancer)(?!')
  ill: |-
    (?:[\w'-]+ ){0,3}(?:plague|fever|sickness|illness|pox|wounds?|leg|arm|sick|wounded|injured|curse|blight|fire|flames|blaze|flood|feud|haunting|attack|raid|riot)
# Phrases that say no more of a deed than that nobody saw it. The deed is read as if they were not there.
unseen: |-
  (?<!\bnot )(?<!\bnever )(?:
  (?:while|when|with|as|where) (?:there (?:was|were) )?{nobody} (?:was |is |were |would |could )?
  (?:looking|watching|looks|watches|paying attention|(?:around|about|there|near|nearby|awake|present)(?: to (?:see|notice|hear|witness))?|in sight|(?:any )?the wiser
  |(?:to )?(?:see|notice|hear|witness)|seeing|noticing|knowing|saw|noticed){it}
  |(?:while|when|as) there was {nobody}(?=[,.;!]|$)
  |(?:while|when|as|with) {everyone} (?:slept|(?:was |were |lay )?(?:fast |sound )?(?:asleep|sleeping|away|looking the other way))
  |(?:while|when) (?:every(?:one|body)'s back was|all backs were) turned
  |(?:while|when) {everyone} (?:was|were)(?:n't| not) (?:looking|watching|around)
  |so (?:that )?{nobody} (?:would|could|should) (?:see|know|notice|find){it}|before {anyone} (?:noticed|could see){it}
  |(?:taking care|careful|so as) not to be (?:seen|noticed)|without letting {anyone} (?:see|know){it}
  |without (?:{anyone}|{everyone})(?:'s)? (?:ever )?(?:seeing|knowing|noticing|looking|watching|hearing|suspecting|realising|realizing|finding|knowledge
  |being (?:any )?the wiser|(?:any )?the wiser|being aware|around|present){it}
  |without (?:ever )?(?:being|getting) (?:seen|noticed|observed|spotted|caught|heard|detected|discovered|found out)(?: or \w+)?(?: by {anyone})?
  |without (?:attracting|drawing|arousing|raising) (?:any )?(?:attention|notice|suspicion)
  |(?:without (?:any |a single |a |leaving (?:any |a )?)?|with no |leaving no |before no )witness(?:es)?(?: present| around)?
  |without (?:telling|a word to) {anyone}
  |(?:unknown|unbeknown(?:st)?) to (?:{anyone}|{everyone})
  |(?:unseen|unnoticed|unobserved|undetected|unwitnessed|unsuspected)(?: and un\w+)? by (?:{anyone}|{everyone})
  |(?:^|(?<=, ))(?:seen|noticed|witnessed|observed) by {nobody}
  |behind (?:closed|locked) doors|behind {everyone}'s backs?|under (?:the )?cover of (?:the )?(?:darkness|night|dark)
  |out of (?:{everyone}'s (?:sight|view)|(?:sight|view) of (?:{everyone}|{anyone}))
  |(?:(?:far |well )?away|far|hidden|safe) from (?:all|prying|curious|{everyone}'s) eyes|on the (?:sly|quiet)|by stealth)
# Another such phrase, which is no more a denial, but does not make the deed a secret.
unhindered: |-
  (?<=\w )without {anyone} (?:stopping|helping|objecting){it}
  |(?<=\w )(?<!died )(?<!dead )from (?:drowning|dying|burning)(?=[,.;!]|$| (?:in|at) )
# An opening that tells of a deed as one that nobody saw, and what to read in its place.
unwatched: "^{nobody} (?:saw|noticed|heard|witnessed)(?: when| as)?(?! that)(?= )"
watched: Someone saw
# Other words that say that a thing was done in secret, and those that say otherwise.
secretly: |-
  secretly|covertly|stealthily|furtively|surreptitiously|clandestinely|sneakily|in secrecy
  |(?:in private|out of sight)(?=[,.;!]|$)|^{nobody} (?:knows|knew|noticed|realised|realized) that
  |in (?:total |utter |complete |great |the utmost )?secre(?:t|cy)(?! (?:rooms?|places?|passages?|tunnels?|meetings?|letters?))
  |(?:unseen|unnoticed|unobserved|undetected|unwitnessed)(?=[,.;!]|$| (?:by|and|in|at|on|from|into|with|while)\b)
  |(?:but|and) {nobody} (?:was |is )?(?:looking|watching|around|about|there|near|nearby|awake|could see|saw|noticed)
  |{nobody} (?:ever )?(?:saw|noticed|witnessed|knows|knew|found|suspected|(?:was|is) (?:looking|watching|(?:any )?the wiser|(?:there|around) to see)){it}(?=[,.;!]|$)
  |(?:was|were) (?:not|never) (?:seen|noticed)(?: by {anyone})?(?=[,.;!]|$)|no witness(?:es)?
openly: |-
  (?:not|never|hardly|longer) (?:so |even |at all )?(?:secretly|in secret|unseen|unnoticed|behind closed doors|on the sly)|openly|in public|publicly
  |in (?:full|plain) (?:view|sight)|in front of (?:every|the whole|all)\w*|every(?:one|body) (?:saw|watched|knows|knew)

# What follows a player's name in a deed that is ill thought of, though it is no crime; and in one that does them credit.
meanly: |-
  (?:refused|declined) to (?:help|pay|save|aid|heal|share|defend|protect)|(?:would not|wouldn't) (?:help|pay)|(?:left|ran off|slipped away) without paying
  |(?:helped|aided|joined|sided with|defended|protected|sheltered|freed|healed|saved|warned) (?!.* (?:from|against|fight|drive|kill|catch|hunt|with) ){foe}(?=[,.;!]|$| (?:in|at|to|escape)\b)
  |(?:abandoned|deserted) (?:the (?:town|village|camp|wounded|children))|left(?: [\w']+){1,3} to (?:die|drown|burn|starve)|(?:ran|fled) from the (?:fight|battle)
kindly: |-
  (?:defended|protected|guarded|shielded|saved|rescued|freed|rid)(?: [\w']+){1,5} (?:from|against|of) (?:{foe}|{ill})
  |(?:defended|protected|saved|rescued|freed) the (?:town|village|camp|city|people|children|prisoners|captives|hostages|miners|harvest|caravan)
  |(?:drove|chased|fought|beat|held|saw|scared|ran) (?:(?:off|away|out|back) {foe}|{foe} (?:off|away|out|back))
  |(?:slew|killed|defeated|routed|repelled|vanquished|captured|caught|banished|destroyed|stopped|cleared(?: out)?|hunted down|fought) {foe}
  |(?:healed|cured|treated|tended(?: to)?|bandaged|ended|lifted|broke(?= the curse)|stopped|put out|quenched|averted) {ill}
  |(?:found|recovered|brought (?:back|home)) (?:[\w']+ ){1,2}(?:lost|missing|stolen|kidnapped)|fed the (?:poor|hungry)|gave (?:[\w']+ ){0,3}to the (?:poor|orphans|orphanage)

# What comes before a role that means its holder, and what is left of it before their name.
before_a_role: {the: ""}

# Words by which a speaker speaks of themselves.
first_person: i|me|my|myself|(?<=is |as |re |of |ot |'s )mine|i'm|i've|i'd|i'll
# Ways to put those in the third person, tried in turn. If any are then left, the text is quoted.
third_person:
  - ["i(?:'m| am)", "{name} is"]
  - ["i(?:'ve| have)", "{name} has"]
  - ["i haven't", "{name} hasn't"]
  - ["i don't", "{name} doesn't"]
  - ["i do", "{name} does"]
  - ["i (know|need|want|own|live|work|come|hate|love|owe|serve|hunt|sell|seek|like|speak)", "{name} \\1s"]
  - ["i'll", "{name} will"]
  - ["i(?= (?:never |only |once |really )?(?:was|had|did|could|would|can|will|must|saw|heard|found|took|went|left|gave|knew|met|made|came|spent|slept|stole|hid|paid|won|lost|bought|sold|\\w+[^e\\W]ed)(?:n't|'t|not)?\\b)", "{name}"]
  - ["my", "{name}'s"]
  - ["me", "{name}"]
quoted: "{name} says, “{text}”"
# An opening that says where the speaker was, if a place follows.
whereabouts: i (?:was|stayed|remained|never left|spent the \w+)(?! not| nowhere| never| near)
