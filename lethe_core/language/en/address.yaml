# Regular expressions for words that are said to a villager, in lower case with no accents. A line break in one is nothing.
# The `courtesies`, `idle` and `prompt` must fit a whole clause, less the hearer's name at its end. {x} is one of the `parts`.

parts:
  you: "(?:you(?:'re| are| must be| seem| look)|youre|you've been|you have been)"
  so: "(?:(?:a|an|the|such|so|very|most|really|truly|just|nothing but|quite|too|one|bloody|damn|damned|complete|total|real|old|little|absolute) )*"
  friend: "(?: (?:there|to you|again|all|everyone|friend|my friend|sir|madam|good (?:sir|man|woman|people)))*"
  will: "(?:i|we)(?:'ll| will| shall|'m going to| am going to|'re going to| are going to|'m gonna| could| can| swear i'll)(?: just)?"
  harm: |-
    (?:kill|hurt|hit|beat|gut|stab|break|burn|cut|slit|crush|ruin|destroy|end|hang|drown|strangle|wring|smash|skin|punch
    |torch|flay|murder|arrest|bury|thrash|wreck|tear|rip|shoot|expose|slap|kick)
  money: |-
    (?:(?:a|some|few|couple|of|more|another|this|these|my|bag|purse|pouch|handful|little|extra|pieces?|\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty|hundred|thousand) ){0,4}
    (?:gold|silver|coppers?|coins?|crowns?|shillings?|pennies|pence|gp|sp|dollars?|bucks|credits|money|purse|florins?|ducats?|cash)(?: pieces?| coins?)?
  fine: |-
    (?:kind|good|wise|clever|smart|brave|lovely|beautiful|handsome|pretty|wonderful|generous|honest|best|finest|great|fine
    |amazing|brilliant|charming|nice|sweet|dear|hero|saint|treasure|marvel|delicious|excellent|radiant|stunning|splendid|true friend)
  vile: |-
    (?:idiot|fool|useless|stupid|coward|ugly|moron|imbecile|pig|swine|dog|rat|worm|snake|hag|scum|bastard|wretch|oaf|cur|dolt
    |pathetic|worthless|disgusting|filthy|fat|vile|disgrace|drunkard|drunk|fraud|toad|crone|halfwit|dimwit|dumb|jerk|ass|bitch
    |asshole|arsehole|loser|awful|terrible|horrible|worst|miserable|rotten|incompetent|cowardly|foolish|swill|slop|foul|hideous)s?

courtesies:
  greeting: |-
    (?:(?:oh|well|why) )?(?:hello|hi|hey|hiya|heya|howdy|greetings|hail|well met|hail and well met|ahoy|salutations|how do you do
    |(?:good )?(?:morning|afternoon|evening)|good (?:day|morrow)|peace be (?:with|upon) you|blessings(?: (?:on|upon) you)?
    |(?:it(?:'s| is) )?(?:a )?(?:nice|good|pleased|glad|lovely|pleasure) to (?:meet|see) you){friend}
  thanks: |-
    (?:(?:many )?thanks|thank you|cheers|much obliged|i appreciate (?:it|that|your \w+)|i(?:'m| am) (?:most |very |so )?grateful
    |{you} {so}(?:big |great )?help(?:ful)?)(?: (?:so much|very much|a lot|kindly|anyway))?(?: for(?: [\w']+){1,6})?{friend}
  farewell: "(?:good ?bye|bye|farewell|good ?night|so long|see you(?: \\w+){0,2}|take care|until next time){friend}"
  compliment: |-
    {you} {so}{fine}(?:e?r|e?st)?(?: [\w']+){0,6}|what a {fine}(?: [\w']+){1,5}|well done|good (?:work|job)|bless you
    |(?:i|we) (?:really |do |truly )?(?:like|love|admire|respect|adore) (?:you|your(?: [\w']+){1,4})
    |your(?: \w+){1,2} (?:is|are|looks?|smells?|tastes?) {so}{fine}(?: \w+){0,4}|you look {so}well(?: today)?
    |you (?:have|keep|make|run|brew|bake|cook|serve) {so}{fine}(?: \w+){1,5}
    |(?:this|that|the)(?: \w+)? (?:is|was|smells|tastes|looks) {so}(?:delicious|excellent|lovely|wonderful|splendid)
    |(?:this|that)(?:'s| is| was) the (?:best|finest)(?: [\w']+){1,7}
  sympathy: |-
    (?:i(?:'m| am) (?:so |very |truly |terribly )?)?sorry (?:for your (?:loss|troubles?)|to hear(?: \w+){1,4})|my (?:deepest )?(?:condolences|sympathies)
    |that must (?:be|have been) (?:very |so )?(?:hard|awful|terrible|horrible|difficult|frightening)(?: for you)?
  reassurance: |-
    you can (?:trust|tell|confide in|talk to|count on) (?:me|us)(?: anything)?|(?:don't|do not|you (?:don't|do not) (?:have|need) to|you needn't) (?:worry|be (?:afraid|scared|frightened))|(?:there(?:'s| is) )?no need to (?:worry|be afraid)
    |you(?:'re| are|'ll be| will be) (?:quite )?safe(?: \w+){0,2}|you have nothing to fear(?: from me)?|your secret(?:'s| is) safe(?: with me)?
    |(?:i|we)(?:'ll| will| can) (?:protect you|keep you safe|help you|keep (?:it|this|that|your \w+) (?:a secret|secret|to myself|out of it))
    |(?:i promise )?(?:i|we) (?:won't|will not|shan't) (?:tell (?:anyone|anybody|a soul|on you)|hurt you|say a word|let (?:anyone|him|her|them) hurt you)
    |(?:nobody|no one) (?:will|need) (?:ever )?(?:know|hurt you)|(?:i(?:'m| am)|we(?:'re| are)) (?:here to help(?: you)?|on your side)|i mean (?:you )?no harm|this stays between us
  apology: |-
    (?:i(?:'m| am) (?:so |very |truly |really |terribly )?sorry|sorry(?= (?:i|for|about))|i apologi[sz]e|my apologies|(?:please )?forgive me|i take (?:it|that) back
    |i (?:didn't|did not) mean (?:it|that|to (?:frighten|scare|offend|upset) you))
    (?: (?:that )?i (?:was|said|called|spoke|lost|lied|\w+ed)(?: [\w']+){0,5}| (?:for|about) (?:what i|that|earlier|before|yesterday|my|being|\w+ing (?!you$))(?: ?[\w']+){0,5})?
  insult: |-
    (?:{you}|you|what) {so}(?:\w+ )?(?<!not )(?<!no ){vile}(?: [\w']+){0,5}|{so}{vile}(?: {vile})?|you (?:\w+ )?liar|{you} {so}(?:{vile} )liar
    |shut (?:up|your \w+)|go to hell|(?:damn|curse|screw|fuck) you|(?:piss|sod|bugger|fuck) off|get lost|drop dead
    |i (?:hate|despise|loathe) you|you (?:stink|smell|disgust me|make me sick)(?: [\w']+){0,5}|nobody likes you
    |your(?: \w+){1,2} (?:(?:is|are|was|looks?|smells?|tastes?)(?: like| of)? {so}(?:{vile}|piss|dung|dump)|stinks?)(?: \w+){0,4}
  threat: |-
    .*\b(?:{will} (?:have to )?{harm}(?: \w+){0,2} (?:you|your|this (?:place|inn|town|village|house))|or {will} {harm}|or else$
    |{will} (?:have|see) you (?:\w+ed|dead|hang|thrown)|{will} make you (?:pay|suffer|sorry|regret|talk|wish)|{will} have your (?:head|hide|guts)
    |you(?:'ll| will|'re going to| are going to) (?:regret|pay for|be sorry|die|suffer|be next|hang)|or you(?:'re| are)? (?:die|dead)
    |you(?:'re| are) (?:a )?dead(?: man| woman| meat)?$|watch your back|if you (?:value|want to keep) your|if you know what(?:'s| is) good for you
    |i know where you (?:live|sleep)|be a shame if (?:something|anything|your))\b.*
  bribe: |-
    (?:(?:here(?:'s| is| are)|take|have|there(?:'s| is)(?= .* for you)|{will} (?:give|pay|offer) you|(?:i|we) offer you|(?:would|will|maybe|perhaps) (?=.* (?:help|jog|refresh|loosen|change))
    |(?:how|what) about(?= \w+ \w)|what would you say to) ?{money}|{money}(?= (?:for your|says|if you)))
    (?: (?:in it )?for (?:you|your \w+|the \w+|what you know|a name)| (?:will |would |might )?(?:help|jog|refresh|loosen|change)(?: you| your \w+)?)?(?: if you (?:talk|help(?: me| us)?))?
    |{will} (?:pay(?: you)?(?: well| handsomely)?(?: for(?: [\w']+){1,4})?|make it worth your while|reward you(?: well)?)(?: if you (?:talk|help(?: me| us)?))?
    |name your price|what(?:'s| is) your price|(?:maybe |perhaps )?this (?:will|might|should) (?:jog|refresh|loosen) your \w+|(?:here(?:'s| is) )?(?:a little )?something for your trouble

# What joins an offer to the thing that is asked in return.
bargain: " (?:if|when) you(?:'ll| will| can)? (?=tell |show |say )"
# A clause at either end of a sentence that adds nothing.
idle: "sorry|if you (?:tell|talk to) (?:anyone|anybody|a soul)|listen|look|well|so|now|oh|please|friend|my friend|sir|madam|you know|by the way|between (?:us|you and me)|mind you|i swear(?: it)?|honestly|trust me|believe me|sister|brother|father|keep (?:this|it) to yourself|don't tell anyone"
# What asks only for the hearer's view of a statement.
prompt: |-
  (?:did|do|didn't|don't) you (?:know|hear|believe|agree)(?: about)?(?: that| it| this| me)?|(?:have|had|haven't) you heard(?: that| about it| the news)?
  |can you believe (?:it|that)|what do you (?:think|make|say)(?: (?:of|about|to) (?:that|it|this))?|is (?:that|it|this) (?:true|so|right|news to you)
  |were you aware(?: of (?:it|that))?|(?:any )?thoughts|guess what|it(?:'s| is) true|keep (?:this|it|that) (?:to yourself|quiet|between us)|don't tell anyone|i swear(?: it)?|admit it|confess|don't deny it
  |(?:did|do|were|are|have|was|is)n't (?:you|he|she|it|they)|i saw (?:it|him|her)(?: myself| with my own eyes)?
# An opening after which the rest is asserted.
lead-in: |-
  (?:(?:did|do|didn't) you (?:know|realise|realize)|(?:did you hear|have you heard)(?= that )|(?:are|were) you aware|you (?:should|ought to|must) know
  |i (?:must|have to|came to|want to) tell you|let me tell you|guess what|i(?:'m| am) telling you|i swear)
  (?: that\b|[,:]|(?= \w+ (?:is|was|has|had|did|stole|took|hid|broke|saw|\w+ed)\b)(?! (?:who|what|which|where|when|why|how|anyone|anything|if)\b))
# Ways to put "you" in the third person, tried in turn.
second_person:
  - ["you(?:'re| are)", "{name} is"]
  - ["you aren't", "{name} isn't"]
  - ["you were", "{name} was"]
  - ["you weren't", "{name} wasn't"]
  - ["you(?:'ve| have)", "{name} has"]
  - ["you haven't", "{name} hasn't"]
  - ["you don't", "{name} doesn't"]
  - ["you'll", "{name} will"]
  - ["^you (owe|know|want|hate|love|need|like|keep|steal|cheat|lie)", "{name} \\1s"]
  - ["yours?", "{name}'s"]
  - ["you", "{name}"]
# Pronouns for the one who did it, the one it was done to, and the thing, which the talk so far may explain.
pronouns: {doer: "^(?:he|she)\\b", other: "\\b(?:him|her(?! \\w))\\b", thing: "(?<=\\w )(?<!did )(?<!done )(?<!do )(?<!think )(?<!know )(?:it|them)\\b(?! (?:is|was))"}
