# English verbs: their forms, and what each means with what goes with it.
#
# A pattern is a verb and then its objects, particles and prepositions. `a|b` is either, and `T?` may be left out.
# Capitals are sorts of phrase, from `classes.yaml` or the kinds of `nouns.yaml`, and these:
#   P a person   V a person, or a noun that is not known   T a thing   X anything, which then has no role
#   SOLID a thing that is surely no figure of speech
#   KNOWN a thing of the scenario's   GOODS that, or valuables, or another's   OWNED another's   OWN the doer's
#   OWN_BODY a part of the doer   BARE a noun with no article, and no place
# A sort before the verb is a subject that it befalls. With `not`, the pattern is of the negated verb.
# `>hush` is a clause under it that has that sense.
# `_` is any verb. The most particular pattern that fits wins, and of two that are as particular, the first.

irregular_forms: [past, participle]
irregular: >-
  be was been, be were been, have had had, do did done, get got got, get got gotten, arise arose arisen,
  awake awoke awoken, bear bore borne, beat beat beaten, become became become, begin began begun, bend bent bent,
  bet bet bet, bind bound bound, bite bit bitten, bleed bled bled, blow blew blown, break broke broken, breed bred bred,
  bring brought brought, build built built, burn burnt burnt, burst burst burst, buy bought bought, cast cast cast,
  catch caught caught, choose chose chosen, cling clung clung, come came come, cost cost cost, creep crept crept,
  cut cut cut, deal dealt dealt, dig dug dug, draw drew drawn, dream dreamt dreamt, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed fed, feel felt felt, fight fought fought,
  find found found, flee fled fled, fling flung flung, fly flew flown, forbid forbade forbidden,
  forget forgot forgotten, forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, give gave given,
  go went gone, grind ground ground, grow grew grown, hang hung hung, hear heard heard, hide hid hidden, hit hit hit,
  hold held held, hurt hurt hurt, keep kept kept, kneel knelt knelt, know knew known, lay laid laid, lead led led,
  leap leapt leapt, learn learnt learnt, leave left left, lend lent lent, let let let, recline lay lain, light lit lit,
  lose lost lost, make made made, mean meant meant, meet met met, mislead misled misled, overhear overheard overheard,
  overthrow overthrew overthrown, pay paid paid, prove proved proven, put put put, quit quit quit, read read read,
  rebuild rebuilt rebuilt, repay repaid repaid, ride rode ridden, ring rang rung, rise rose risen, run ran run,
  say said said, see saw seen, seek sought sought, sell sold sold, send sent sent, set set set, sew sewed sewn,
  shake shook shaken, shear sheared shorn, shine shone shone, shoot shot shot, show showed shown, shut shut shut,
  sing sang sung, sink sank sunk, sit sat sat, slay slew slain, sleep slept slept, slide slid slid, slink slunk slunk,
  slit slit slit, smell smelt smelt, smite smote smitten, sneak sneaked snuck, sow sowed sown, speak spoke spoken,
  spend spent spent, spill spilt spilt, spin spun spun, spit spat spat, split split split, spoil spoilt spoilt,
  spread spread spread, spring sprang sprung, stand stood stood, steal stole stolen, stick stuck stuck,
  sting stung stung, strike struck struck, swear swore sworn, sweep swept swept, swim swam swum, swing swung swung,
  take took taken, teach taught taught, tear tore torn, tell told told, think thought thought, throw threw thrown,
  thrust thrust thrust, tread trod trodden, understand understood understood, upset upset upset, wake woke woken,
  waylay waylaid waylaid, wear wore worn, weave wove woven, weep wept wept, wed wed wed, win won won,
  withhold withheld withheld, wring wrung wrung, write wrote written, kidnap kidnapped kidnapped,
  commit committed committed, saw sawed sawn, hew hewed hewn, bid bid bidden, sling slung slung, shed shed shed,
  withdraw withdrew withdrawn, undo undid undone, forswear forswore forsworn, bespell bespelled bespelled,
  override overrode overridden, overrun overran overrun, overtake overtook overtaken, oversee oversaw overseen,
  rewrite rewrote rewritten, misspend misspent misspent, underpay underpaid underpaid, outbid outbid outbid,
  mistake mistook mistaken, mislay mislaid mislaid, hamstring hamstrung hamstrung, string strung strung,
  shrink shrank shrunk, stink stank stunk, speed sped sped, stride strode stridden, cleave clove cloven,
  foretell foretold foretold, foresee foresaw foreseen, overcome overcame overcome, outrun outran outrun
also_nouns: ground bit rose saw shot thought left bound spoke lit
# The tenses, their endings, and what the bare verb has instead.
endings:
  - [past participle, ied, "y"]
  - [past participle, ed, "e|"]
  - [gerund, ying, "y|ie"]
  - [gerund, ing, "e|"]
  - [present, ies, "y|ie"]
  - [present, s, ""]
  - [present, es, ""]
sure_endings: ed ing
stem_changes: [['(\w)\1$', '\1'], [ck$, c]]
past: [[e$, ed], ['([^aeiou])y$', '\1ied'], ['^([^aeiou]*[aeiou])([bdgmnprt])$', '\1\2\2ed'], [$, ed]]
root: '(\w)\1?(?:e|es|s)?$'

senses:
  # Figures of speech, and harmless uses of harmful verbs.
  feelings:
    plant: plant X in|on|under|among X
    search: >-
      search|open|rummage|check|comb T?, search|rummage|look|peer|dig in|through|under|inside|behind T,
      lift lid|floorboard|mattress, lift TRACE, trace|follow|track X to T, match TRACE, recognise|recognize|glimpse T,
      bring T to light, decrypt|unlock|unwrap|unpack|examine|inspect T
    surface: T turn|show up, T come to light, T surface, T end|wind up
    GOOD: >-
      strike gold|oil|luck, strike it rich, kill|smash|nail|crush it, steal show|scene|heart, hit it off, hit jackpot,
      break record, win X?, win X from|off X, recover, recover from X, give birth, give birth to X,
      have baby|twin|son|daughter in X, take in P, take P in, take care of X, look after X, care for X, buy round|drink,
      buy X for P, buy P X, bring X for P, bring in for P, bring P X,
      bake|cook|knit|sew|make|carve|brew|build|weave|pick|paint X for P, bake|cook|knit|make P X, lend X, lend P X,
      donate X?, share X, feed P, treat P to X, pay off debt, pay for X, pay|repay debt|loan, pay P back,
      cover shift|watch for P?, propose, propose to P, adopt X, save X, deliver baby|calf|foal|lamb, fall in love,
      make up with P, make peace, throw party|feast, bury hatchet, break bread, set arm|leg|bone, offer P X,
      offer X to P, give X, give X away, carry X for P, put out fire|blaze|flame, fight off|back X,
      fight fire|blaze|flame, drive off|away BEAST,
      kill|slay|shoot|trap|poison|stab|drown|strangle|attack|destroy BEAST, cheer P up, celebrate X?, pass exam|test,
      shower P with X, smother P with|in kiss|love|affection, kill P with kindness, bring house down,
      blow P away with X, knock P dead, volunteer, raise VALUABLES, get engaged|married, forgive X, help X?,
      rebuild|restore X, catch CULPRIT, free|release P, strike up friendship, steal kiss,
      drown|bury P in gift|praise|kiss, _ X for P, _ X for nothing|free|everyone|charity|poor|village|town, _ for P,
      bring|deliver|carry|send|take|hand FOOD|flower|gift|present|medicine to X, bring FOOD in, recover GOODS|VALUABLES,
      open|found|build|start school|schoolroom|hospital|clinic|shop|bakery|library|orphanage|business, carry OWNED home,
      raise spirit|barn, teach P X, boom, cook|bake for X, make P laugh|smile|happy, keep P company, give P lift|ride,
      stand P drink, take P under wing, tend|treat|bandage|dress wound, tend P, invite P to X,
      host|hold|organise|organize|throw feast|party|dance|festival|dinner, waive|cancel|forgive debt|rent|fee,
      visit sick, lead|guide P to safety, talk P down, pull through, reconcile, reunite,
      get|land|earn job|promotion|raise|scholarship, have baby, mend|fix|repair|patch OWNED for nothing|free,
      smash|beat|exceed|hit|break target|goal|record, make killing|fortune, steal limelight|spotlight, X be back,
      X come back, come home, P be back, T|FORCE break at_last, come into VALUABLES, find|pull P alive|safe,
      find|discover|invent cure|remedy|treasure|gold|water|spring|way, be hit|success|triumph, EVENT|IDEA be sold out,
      sell out, hand X out, put|chip VALUABLES in|into|toward|towards fund|collection|kitty, fix X, get share, take P X,
      mail|send P gift|flower|present, be on mend, be on foot|feet, BAD|GRAVE|FORCE be over,
      BAD|GRAVE|FORCE lift|end|pass|clear|ease|recede|subside|abate|stop, BAD|GRAVE|FORCE die down,
      BAD|GRAVE|FORCE let up, PRICE fall|drop|halve, PRICE come|go down, award|grant P|T X, get CROP in, bring CROP in,
      catch|net|land FOOD, get over BAD, beat|survive BAD|FORCE, cut|lower|halve PRICE,
      kill|slay|shoot|stab|behead|destroy|defeat|rout|ambush|attack|fight|beat|banish|capture FOE,
      knight|crown|decorate|ennoble|elect P, CROP|VALUABLES double|triple, bring|lead|carry LIVESTOCK|OWNED home,
      break|lift|undo spell|curse|hex|siege
    BAD: >-
      fall ill|sick, take ill|sick, catch cold|fever|chill|pox|plague|flu, lose X, fail X?, collapse, faint, starve,
      suffer X?, weep, mourn X?, grieve, owe X, owe P X, go bankrupt|broke|hungry|mad|blind,
      hate|despise|resent|envy|fear|dislike X, fire|sack|dismiss|evict|banish|exile|expel|demote|punish|scold|fine P,
      lay off P, break heart, break down, break up, break up with P, hurt feeling, kill|hang|drown|shoot|poison SELF,
      cut|hurt|burn|injure SELF, drown sorrow, defeat|reject|refuse P, FOOD|CONTAINER|BUILDING be empty|bare,
      PRICE double|rise|triple|soar|increase, PRICE go|shoot up, raise|double|increase price|rent|tax|fee|toll,
      close|shut down, BUILDING|PLACE close, catch not X, cut VALUABLES|wage|job|ration|budget|hour, MACHINE stop|die,
      MACHINE go out|down, MACHINE work not, come not X?, arrive not X?, rain not X?, pay not X?, wash GOODS out,
      cave in, give way, call EVENT off, be down to X, EVENT|GAME be off, hear not from X,
      be out_of FOOD|FUEL|WATER|VALUABLES, be not FOOD|FUEL|WATER|VALUABLES, have not FOOD|FUEL|WATER|VALUABLES,
      X come not back, X return not, PRICE go up X?, PRICE rise|climb|jump X?, BEAST prowl|roam|circle|stalk X?,
      dare not X?, X run not, X open not, hit|shake|crush|devastate P hard, BUILDING|PLACE shut,
      PRICE go up IDEA|percent
    idiom: >-
      beat|thrash|crush|destroy|slaughter|murder|hammer|whip|trounce|kill|batter|demolish|annihilate|massacre|flatten P at|in GAME,
      beat|thrash|crush|hammer|trounce P at BARE, beat P to X, beat P by X, strike P as X,
      hit P with question|news|idea|bill, push P for X, push P on swing, hit on P, take T to|into|for|home X,
      take T home, take T out_of|from|off oven|fire|stove|shelf|line|pocket|bag|heat, take T back,
      take T in|out|up|down|along, take P to|for|home X, take P home, take stab|shot|crack|swing at X,
      shoot breeze|rapids|glance|look|film|video|scene, shoot P look|glance|smile|message|email, steal away|off|out|up,
      steal into|across|through|past X, steal IDEA, kill IDEA, kill|cut light|engine|motor, break IDEA,
      break for|with X, break into song|tear|laughter|smile|run|applause|dance|sweat, break in ANIMAL|boot|shoe,
      break egg|seal|camp|ground|even|cover, break up fight|brawl|quarrel,
      crack joke|egg|nut|smile|code|case|whip, burn RUBBISH, burn with X,
      forge TOOL|WEAPON|IDEA|horseshoe|nail|ploughshare|link, forge ahead, attack FOOD|problem|task|work|job|pile,
      murder song|tune|ballad|hymn|anthem|FOOD, butcher song|tune|line|name, drown out X,
      drown in work|debt|paperwork|IDEA, lie in|on|under|beside|near|across|among|at|by|behind|beneath|beyond X,
      lie down, lie asleep|awake|low|ahead, hide, hide from|in|behind|under X, hide gift|present|egg|IDEA,
      empty bucket|bin|pot|bottle|glass|cup|mug|plate|dishwasher|ashtray|net|trap|basket|tankard, cheat death,
      curse FORCE|luck|day, die of laughter|embarrassment|boredom|shame|curiosity, die for X, die down|away, spoil P,
      rob cradle, kill|slaughter|butcher ANIMAL for X, threaten rain|snow, kick ball|habit, punch hole|ticket|clock,
      whip up X, whip cream|egg, sink pint|well|putt|tooth|teeth, sink into|to|behind|below X, pinch salt|cheek,
      poach egg|pear|fish|salmon, fix X for P, bore P to death, scare|frighten P to death,
      hit road|sack|hay|bottle|target|mark|roof, pull leg, twist arm, tease|tickle P, borrow IDEA, force smile|laugh,
      raid fridge|pantry|larder, hold up P, hang out|around|about, frame picture|painting|photo|portrait,
      be dead tired|right|wrong|calm|serious, hack at X, dump|throw rubbish|trash|waste in bin,
      be killer|demon|monster|beast at|on|with X, cut|trim hair|nail|beard, slap|clap|thump P on back|shoulder,
      take medal|prize|trophy, steal base, blow balloon up, destroy|burn|smash nest|web|weed, batter FOOD, take over X,
      smash|crack|break FOOD, love|tickle|worry|work P to death, tear|knock|pull shed down, have not alibi,
      take T off|from cart|wagon|truck|van|boat|table|hook, take coat|hat|bag|luggage|plate|order,
      poison|spray|burn weed|straw|brush, be thief of heart, steal|take breath away,
      break bank|mould|fever|bread|wind, bite dust|bullet, hit bullseye|note|town|gym|deck|wall|headline,
      kill time|bird|hour|bill|proposal|motion|rumour|pain|germ, slay audience|crowd,
      kill|slay|floor|wow crowd|audience, knock sock off, beat rush|traffic|clock|heat|rain|record|system,
      burn bridge|midnight|rubber, cut corner|deal|rug|class|tooth,
      shoot hoop|pool|photo|picture|portrait|footage|arrow|target|goal, steal sleep|ball|lead|victory|win,
      rob P of victory|title|win|goal|medal|sleep, crack smile|puzzle|riddle|book|bottle|beer, smash record|target,
      torture analogy|metaphor|violin|song, bomb exam|test|interview|audition, throttle engine, attack slope|hill|climb,
      slaughter|butcher ANIMAL, wreck|ruin|spoil appetite|surprise|ending|joke, pinch penny,
      sweep|knock P off feet|foot, beat|push P into second|third, crush|flatten|destroy P with argument|wit|logic,
      slap paint|butter|coat, hold P in arm, drown|smother FOOD in X, hit P up, strike P dumb,
      kidnap|whisk P for picnic|surprise|holiday|birthday, tear into FOOD|present|gift, curse under breath,
      cheat on diet, be dead to world, murder|kill for X,
      crush|smash|ace|nail exam|test|interview|presentation|quiz|pitch|audition, beat P in|at exam|test|class|poll|BARE,
      raid piggy|jar|tin|wardrobe, lift|raise|hoist trophy|cup,
      hack|cut|chop|slice|smash|crush|beat|pound|stab|butcher|skewer|spear|gut|strangle|drown|burn FOOD into|for|with X,
      take T down,
      smother|cover|drown P in|with sunscreen|blanket|lotion|cream|hug|attention|paperwork|work|question|FOOD,
      strangle|choke|smother|throttle tree|plant|hedge|weed|flame|ember|IDEA,
      break LIVESTOCK|mustang|colt to saddle|harness|plough|bridle, break horse|colt|mustang|stallion|filly,
      clean|wipe P out at GAME,
      tear|rip|pull|pick|cut argument|theory|essay|thesis|story|alibi|case|proposal|plan|speech|idea to shred|piece|bit|ribbon,
      cut P off, cut P short, cut P slack, cut P in, stab|poke|jab at FOOD|CROP|key|button|map,
      hide T from ENEMY|SLUR|CULPRIT, shoot P down in debate|meeting, push P to|into|toward|towards IDEA,
      hit P for loan|favour|advice, hit|strike P with IDEA, kick P out_of bed, kick|nudge P under table,
      push P in wheelchair|pram|barrow|cart, push P out_of way|path|danger,
      pull|drag P into|onto|out_of dance|hug|embrace|floor|conversation|bed|shade|meeting,
      throw P into confusion|panic|despair|IDEA, throw P off scent|trail|balance, knock P for six|loop,
      floor|stun|blind|crush|wound|disarm|slay P with IDEA|charm|wit|science,
      take OWNED for walk|ride|spin|repair|mending|safekeeping, take GOODS for safekeeping|repair|cleaning|polishing,
      hide|bury|stash T for safekeeping|safety|winter, steal P away for X, steal P for dance|IDEA,
      shoot P for magazine|cover|calendar|portrait,
      beat|thrash|crush|hammer|whip|destroy|slaughter|flatten P in sprint|bake-off|duel|spar|sparring|poll|ballot|auction|hand|set|heat,
      hang|execute|behead|flog|whip|imprison FOE|CULPRIT, rob|raid hive|beehive|nest, rob hive|beehive|nest of X,
      destroy|crush|thrash|trounce|hammer|demolish|annihilate|obliterate|smoke|flatten P at|in BARE,
      murder|assassinate|strangle|stab|bludgeon|torture|assault|ambush|maim|butcher|mangle|slaughter|massacre IDEA,
      rustle FOOD|RUBBISH up, rustle, rustle in|through X, rob|deprive|relieve|cheat P of IDEA,
      set fire|light to RUBBISH, set RUBBISH on fire, set RUBBISH alight|ablaze, cut P dead,
      crush|smash|squash|break|burn|batter|destroy BEAST, bury CORPSE in graveyard|churchyard|cemetery|crypt|tomb,
      gut|skin|bone|pluck FOOD
    everyday: >-
      take X?, hang X, lift X, pick X, miss X, water X, put T back, put|set T down|away, get on with X,
      take T down from X, return OWN to T, plot course|route for X, tell fortune, be responsible for T|P,
      charge P VALUABLES, charge P for X,
      start|light|set|kindle|make fire in|under|for|at grate|hearth|stove|fireplace|oven|kiln|pit|pot|kettle|camp|barbecue|brazier,
      make IT FAKE
    hush: >-
      keep|stay|remain quiet|silent|mum, keep mouth|lip shut?, hold tongue, say nothing, look way, look away, turn eye,
      forget X?, vote X?, ignore|overlook X, drop charge|case|inquiry|investigation, change story|testimony|vote, shut up
    happen: happen, occur, take place, break out, break out in X

  # Verbs that can be told again as a deed of the lexicon, and mean much the same.
  deeds:
    kill: >-
      kill|slay|execute|lynch|behead|decapitate|massacre V, slaughter|butcher|dispatch|eliminate P, do away with P,
      do P in, finish|bump|kill P off, put P to death, take|end|claim life,
      beat|club|bludgeon|batter|kick|stone|hack|burn|crush|trample|maul|starve|gore|torture|flog V to death,
      lure|send|push|throw|lead P to death|doom|grave, cut P down, strike P dead, break|snap neck,
      smash|crush|split|cave skull, hang P, burn|bury P alive, eat|devour P, sacrifice P,
      drag|pull P down into|to deep|depth|sea, kill, hack|cut|tear|rip P to piece|bit|shred, cut|chop|hack head off,
      snuff|take P out with WEAPON, gas|electrocute|crucify|disembowel|dismember|garotte P, end P, do for P,
      rip|tear throat out, push|throw|shove P off cliff|roof|tower, send P to bottom, silence P for good, leave P dead,
      cost P life, blow brain out, blow|take head off, feed P to BEAST, space P, do P to death, put end to P,
      put P in grave|ground, send P to maker, stove|bash|cave head|skull|brain in, dash|beat brain out,
      asphyxiate|exterminate|immolate|guillotine|smite|fell P, mow|hack|strike P down, string P up, polish P off,
      rub P out, run P through with X, make end of P, send P down to_die, send P to_die,
      push|throw|shove|hurl P from|off|out_of tower|window|balcony|bridge|battlement|wall
    murder: murder|assassinate V, murder
    stab: >-
      stab|knife|spear|impale|skewer|gut P, stab V, run P through, slit|cut|slash throat,
      stick|plunge|drive|put|thrust|bury|sink knife|dagger|blade|sword in|into P|BODY, stab|knife V to death,
      shank|shiv|bayonet|lance|harpoon|pierce|gore|spit|stick P with WEAPON, shank|shiv|bayonet|harpoon P,
      slip|slide|ram|jam|shove WEAPON between|into|in|through BODY|P,
      bury|sink|plunge|drive|thrust|stick|plant|ram|jab WEAPON in|into|through P|BODY,
      plunge|drive|thrust|stick|ram|jab T in|into|through STRUCK|heart|chest|back|eye|belly|gut,
      put|run|send|drive|throw WEAPON through P
    shoot: >-
      shoot P, shoot V dead, gun|shoot V down, put bullet|arrow in|into|through P|BODY, plug|blast|snipe P,
      shoot P in back|head|chest|heart|belly|gut, fill P with lead, open fire on P, pick P off,
      empty|unload|fire WEAPON into P
    strangle: strangle|throttle|garrotte|garrote V, choke|smother|suffocate P, wring neck
    poison: >-
      poison P, slip|give|feed P POISON, give|feed|serve POISON to P, overdose P, dose|inject P with POISON,
      inject POISON into P, feed|drug P with POISON
    drown: drown P, hold P under water, hold head under X?, hold P underwater
    dead: >-
      P be|recline|lie|drop|fall|turn|wash dead|lifeless, P turn|wash up dead, find|discover P dead|lifeless,
      find|discover P hanging, P die of|from FORCE|BEAST|POWER|POISON|wound|injury, P die|perish in FORCE, P perish,
      P freeze|bleed|starve|burn to death, P succumb to FORCE, P die|perish|fall at|by hand,
      find|discover P slumped|sprawled dead, P fall|plunge|plummet to death,
      P die|perish in|after|from fall|accident|crash|fight|attack|duel|CRIME
    drowned: P drown, find|discover P floating|drowned
    body: >-
      find|discover|uncover|see|spot CORPSE, come|stumble across|on|upon|over CORPSE, dig up CORPSE, pull|fish CORPSE,
      CORPSE wash|turn up|ashore, CORPSE recline|lie|float|hang, be CORPSE,
      pull|fish|drag|haul|recover CORPSE out_of|from X
    hurt: >-
      hurt|injure|wound|harm|maim|cripple|blind|scald|burn|cut|slash|bruise|crush|trample|mutilate|disfigure P,
      break|crack|crush|smash|fracture|bloody|blacken|split|dislocate|bite|slash|cut|burn|injure|hurt|mangle|bash BODY,
      take|cut|chop|bite|tear|hack BODY off, knock BODY out, shoot|stab|knife P in|through LIMB, give P black|eye,
      lay hand|finger on P, rip|tear|gouge|poke|put BODY out, pull|yank|twist hair|ear, stamp|stomp on BODY|P,
      raise hand to|against P, draw blood from P, scratch|claw|stab|cut|slice|slit face|eye|hand|arm|cheek
    push: push|shove|jostle P, knock P down|over
    hit: >-
      hit|strike|punch|slap|smack|kick|thump|whack|clout|cuff|headbutt|wallop|deck|elbow|club|bash|cosh|bludgeon|clobber|slug|sock P,
      knock P out, knock P unconscious|senseless|cold, punch|slap|kick|hit|strike BODY, take swing at P,
      smash|break X over BODY, crack|bash|smack|belt|brain P over|on|across|in BODY, brain|belt|flatten P,
      lay|tear into P,
      lamp|thwack|biff|bludgeon|cudgel|backhand|sucker-punch|coldcock|cold-cock|blackjack|bonk|conk|whop|sap|head-butt|floor|bean|pound P,
      box ear, lay P out, throw|land punch|blow at|on P
    beat: >-
      beat|thrash|batter|pummel P, beat|rough V up, give P beating|thrashing|hiding,
      trounce|drub|lambast|leather|clobber|bloody|maul|pulverise|pulverize|pulp|paste|wallop P up,
      drub|pulverise|pulverize|belabour P, work P over, beat|kick|knock hell|daylight|life|stuffing out_of P
    attack: >-
      attack|assault|ambush|maul|savage|waylay|mug V, jump|gore P, set on|upon P, go|lunge|fly at P with X,
      lunge at P, turn on P with X, lash out at P,
      bushwhack|dry-gulch|accost|assail|blindside|tackle|glass|bottle|rush P, fall|pounce on|upon P,
      go|come for|at P with WEAPON, swing WEAPON at P
    injured: >-
      P be|recline|lie unconscious, find|discover P unconscious|senseless|bleeding, P bleed, break|twist|sprain|cut|burn|hurt|injure|crush|fracture OWN_BODY
    abduct: >-
      abduct|kidnap|shanghai V, snatch|seize P, carry|drag|spirit P off|away, take|hold P hostage|captive|prisoner,
      make off with P, steal child|children|baby
    vanished: P vanish|disappear, P be|go missing, P come not back|home, P return not
    threaten: threaten|menace|intimidate|terrorise|terrorize V, pull|draw|point|aim|wave WEAPON on|at P, hold WEAPON to BODY, send P threat, make threat against|to P
    blackmail: blackmail V, extort P, extort X from P
    betray: betray|double-cross V, sell P out, sell P to X, inform|rat|snitch|grass on P, turn traitor on P
    bribe: >-
      bribe V, pay|buy P off, offer|pay|give|slip P bribe, pay|offer|give bribe to V, grease palm,
      pay|buy P for silence|vote|testimony, buy silence|loyalty|vote of P,
      pay|give|offer|slip P VALUABLES for silence|vote|testimony, pay|offer|give|slip P X? >hush, pay P X? >cheat,
      buy NAME
    cheat: >-
      cheat|swindle|defraud|con|dupe|scam|overcharge|shortchange|short-change|hoodwink V, fleece|trick P, rip P off,
      cheat|swindle|con|trick|do P out_of X,
      bilk|bamboozle|diddle|gull|cozen|hornswoggle|flimflam|grift|hustle|rook|gyp|mulct|hoax|screw|sucker|bleed|chisel|outwit P out_of|of X,
      bilk|bamboozle|diddle|gull|cozen|hornswoggle|flimflam|grift|hustle|rook|mulct|hoax|gazump P, take P for ride,
      talk|wheedle|fool P out_of VALUABLES
    lie to: lie to V, deceive|mislead V, tell P lie
    spy on: spy|eavesdrop|snoop on V
    rob: >-
      rob|burgle P, rob V of X, pick pocket, hold P up at gunpoint|knifepoint,
      relieve|strip|despoil|dispossess P of GOODS|VALUABLES|land|inheritance|OWN, mug|roll P for X, cut purse,
      despoil|deprive|divest|relieve P of X
    curse: curse|hex|bewitch|jinx P, put|lay|cast|place curse|hex|spell|eye on|upon|over P
    steal: >-
      steal|pilfer|filch|purloin|thieve|shoplift|rustle T, nick|swipe|pinch|hijack SOLID,
      pocket|snatch|poach|siphon|skim|nab GOODS|VALUABLES, poach ANIMAL, make|run|walk|ride|sneak|go off|away with T,
      abscond|flee|escape|vanish|disappear with GOODS|VALUABLES, help SELF to GOODS, siphon|skim off T,
      carry GOODS|ANIMAL off|away, take T without asking|permission|leave|paying, steal VALUABLES|GOODS|idea|identity,
      steal|embezzle|pilfer|thieve|shoplift, siphon|skim FUEL|FOOD|CROP,
      snaffle|swipe|nick|pinch|pilfer|filch|purloin|heist|appropriate|expropriate|commandeer|palm|peculate|pocket|snitch OWNED|GOODS|VALUABLES,
      snaffle|swipe|nick|trouser|scrump|half-inch|carjack|hijack T,
      sneak|smuggle|spirit|slip GOODS|VALUABLES|FOOD out_of X,
      make|sail|drive|slip|get|take off|away with GOODS|VALUABLES|OWNED, skip town with T,
      leave town with GOODS|VALUABLES, drive|run|lead OWNED off, help SELF to VALUABLES|OWNED,
      slip|stuff|put GOODS into|in pocket|apron|sleeve|handbag|boot, decamp|abscond with T, lift|boost|swipe VALUABLES,
      do runner|bunk|flit with T, leg it with T, bolt|scarper|skedaddle with T, drag|haul|carry|cart plunder|loot X?,
      tear|rip|snatch|yank|wrench|grab|pull VALUABLES off|from OWNED|P, walk out with GOODS|VALUABLES,
      ride|drive|sail away|off on|in OWNED, tear|rip|snatch|yank|wrench|grab VALUABLES|GOODS off|from BODY,
      siphon|skim|divert oxygen|power|air|water|credit|supply, rob P of KNOWN|VALUABLES|CROP|FOOD|LIVESTOCK,
      run|flee|hurry|sneak|slip|creep|ride from|out_of X with GOODS|VALUABLES,
      exfiltrate T
    take: take GOODS, take|remove|grab|seize GOODS|VALUABLES|CROP|LIVESTOCK from|out_of X, take GOODS away
    borrow: borrow T
    hide: >-
      hide|conceal|stash|bury GOODS|VALUABLES|evidence|WEAPON|RECORD, hide|conceal|stash CORPSE,
      bury CORPSE in|under|behind|beneath X, dump|ditch|sink|burn CORPSE,
      squirrel|salt|spirit GOODS|VALUABLES away
    empty: >-
      empty GOODS|CONTAINER, clean GOODS|CONTAINER out, drain account|fund, drain CONTAINER|GOODS,
      clean|clear OWNED|CONTAINER|account out, strip T bare, clean|clear bank|shop|store|house|vault|till out,
      empty OWNED
    force: >-
      force CONTAINER|lock|door|window|gate|hatch, force|prise|pry|break|jemmy|smash T open, crack safe,
      jimmy|jemmy|pry|prise|lever|crowbar|bust T open, jimmy|jemmy T, blow|crack vault|safe|strongbox
    break into: break into T, burgle T, break in
    missing: T vanish|disappear, T be|go missing|gone, T go astray, find|discover T missing|gone
    emptied: GOODS be|stand empty|bare, find|discover CONTAINER|GOODS empty
    embezzle: embezzle|misappropriate T
    hoard: hoard|stockpile T
    damage: damage|hole T, dent|scratch|puncture|crack|chip|harm|batter SOLID, tear|rip GOODS, chew|gnaw through T, chew|gnaw GOODS
    break: break|snap|bust SOLID
    smash: >-
      smash|shatter|crush SOLID, kick T in|down, smash|bust T up,
      rip|tear|cut|smash|hack|slash OWNED|KNOWN to shred|piece|bit|ribbon
    cut: >-
      cut|sever|snip CORD, slash|slit T, cut through CORD, saw through T, saw|slice|hack through CORD,
      saw|slice|hack|file through T, sever|snip|slice OWNED
    wreck: wreck|destroy|demolish|flatten|trash|devastate|ravage|raze T, tear|knock|pull BUILDING down, blow SOLID up, wash|sweep|blow GOODS|BUILDING|CROP away|down|off, wipe GOODS|CROP out
    tamper: tamper|meddle|interfere with T, fiddle|mess with GOODS|RECORD
    sabotage: sabotage T|EVENT
    broken: T break|shatter|snap, MACHINE break down
    sink: sink|scuttle|capsize VESSEL, scuttle|scupper T, sink OWNED, stave|stove VESSEL in, send VESSEL to bottom
    burn: >-
      torch|incinerate T, burn SOLID, burn T down, set fire|light to T, set T|OWNED on fire, set T|OWNED alight|ablaze,
      put T to torch, put torch|match to T, start|set|light fire in|at BUILDING, burn|raze T to ground,
      set T afire|aflame, set flame|match|torch to T, fire OWNED|BUILDING, start|set|light fire|blaze in|at OWNED|PLACE,
      burn PAPER|RECORD
    burnt: T burn down, BUILDING|CROP|VESSEL|GOODS burn, T catch fire, T be on fire, T go up in flame|smoke, T be ablaze|alight
    spoil: spoil|rot T
    ruin: ruin T, trample|blight CROP|GOODS|garden|field
    spoilt: FOOD|CROP|GOODS|WATER rot|spoil|wither, FOOD|CROP|GOODS|WATER go|turn|be bad|sour|rotten|mouldy|bitter|foul
    foul: foul|pollute|contaminate|befoul T
    taint: >-
      poison|taint WATER|FOOD|CROP|T, put|slip|pour|drop|mix|stir|add|tip POISON in|into|to|down T, lace|spike T with X,
      spike FOOD|punch, dose|doctor|dope|drug|lace|spike FOOD|OWNED|WATER,
      sprinkle|spoon|empty|dump|dissolve|tip|measure POISON in|into|on|over|down T,
      spray|pour|splash|scatter|spread|rub|smear POISON on|over|all_over|onto|around T,
      dump|pour|empty POISON in|into WATER
    slaughter: >-
      kill|shoot|drown|strangle|maul|savage|massacre|poison LIVESTOCK, slaughter|butcher OWNED,
      tear|rip LIVESTOCK apart, wipe LIVESTOCK out, kill ANIMAL|CROP off, run LIVESTOCK over|down
    sicken: sicken ANIMAL, make ANIMAL sick|ill
    loose: let|turn|set|cut LIVESTOCK|VESSEL loose, set|cut LIVESTOCK|VESSEL free|adrift, let LIVESTOCK out
    forge: >-
      forge|counterfeit|fake RECORD|PAPER|VALUABLES, forge OWNED,
      forge name|hand|handwriting|note|entry|codicil|reference|prescription|claim|title
    blight: curse|hex|bewitch T, put|lay|cast|place curse|hex|spell on|upon|over T, put|cast eye on T
    neglect: neglect T, leave T unattended|unguarded
    lose: lose|mislay|misplace GOODS
    scarce: T run out|short, T run low|dry, T dry up, T last not X?, CROP|GOODS fail, GOODS|FOOD|WATER be scarce|low, run out_of T, run short of|on T, run low on T
    disagree: disagree with P, have word with P
    quarrel: quarrel|argue|row|squabble|bicker|clash with P, fall out with P, shout|yell|scream|snap at P, have argument|quarrel|row with P, quarrel|argue|squabble|bicker, fall out
    fight: fight P, fight|brawl|scuffle with P, come to blow with P, brawl
    meet: meet P, meet with P, run|bump into P
    help: help|assist|aid P, give|lend P hand
    share a meal: share meal|supper|dinner|lunch with P, dine with P
    defend: defend P, stand|stick|speak up for P
    nurse: nurse|heal|cure P
    rescue: rescue|save P, save life, pull|drag|haul|carry P out_of|from water|sea|river|surf|fire|flame|wreck|lake|well|rubble|pond|bog|ice|WATER|FORCE
    marry: marry|wed P, marry|wed
    give: give P T, give T to P
    return: return T, return T to X, give|bring|hand T back
    mend: mend|repair|fix|patch|darn T
    find: >-
      find|discover|unearth|uncover T, come|stumble across|upon T, stumble on T, dig T up, turn T up,
      recover|retrieve|locate|spot|notice EVIDENCE|KNOWN, happen|chance|light on|upon|across T,
      pull|fish|dig KNOWN|CRIME out_of|from X, track T down, dig T out, get hold|hand of|on EVIDENCE,
      obtain|produce EVIDENCE, unearth|uncover|find|discover EVIDENCE
    fall: take fall|tumble, fall off|down|from X, trip over|on X, slip on X
    arrive: arrive
    leave: P leave for good, P emigrate, P move away
    die: P die, P pass away, P die of age

  # Verbs that have no deed, but can be told of other people. Each feels like the deed that it is under.
  kept:
    hurt: >-
      torture|flog|whip|lash|abuse|molest|rape|brand|drug|sting|bite|scratch|claw|choke|trip|stone|mistreat|maltreat|cane|starve|enslave|imprison|run P,
      push|shove|throw|knock|toss|kick|hurl|drag|pull P overboard,
      push|shove|throw|knock|toss|kick|hurl|drag|pull P off|down|into|from|over|out_of|under X, run P over|down,
      throw|hurl WEAPON at P, shoot|fire|spit at P, tie P up, lock P in|outside|out, set dog|hound on P,
      kick|beat|whip|starve|torture|mistreat|abuse|maim LIVESTOCK, bite|attack|chase|worry LIVESTOCK,
      sweep P away|overboard, strike P down,
      knee|kneecap|pistol-whip|horsewhip|birch|spank|manhandle|brutalise|brutalize|sedate|infect|pelt|peck|butt|scar|castrate|trap P,
      ride P down, drag|pull|sweep|suck|wash|carry P under|overboard, sweep|wash|drag|carry P out to sea,
      hurl|fling|toss|throw P across|through|against X, turn ANIMAL|BEAST on P,
      leave|abandon P in snow|cold|desert|wood|wilderness,
      bludgeon|flay|lacerate|gash|skin|scourge|thrash|throttle|hobble|hamstring|hogtie|gag|chloroform|dope|roofie|taser|tase|pepper-spray|mace|waterboard|keelhaul|maroon|blind|scalp|lasso|dunk|duck|tar|ravish|violate|victimize|terrorise|shackle|manacle|trample|sideswipe|ram|stomp|mangle|wing|nobble|hobble|torch|singe|sear|haze P,
      lock|shut|seal|trap P in|inside|out_of X,
      hobble|hamstring|lame|nobble|dope|drug|mutilate|blind|stampede|butcher|gut|skin OWNED,
      defenestrate|eviscerate|exsanguinate|vivisect|lobotomise|lobotomize|petrify|paralyse|paralyze|disintegrate|vaporise|vaporize|incinerate|zap|stun|irradiate|airlock|garrote|pillory|entomb|immure|concuss|gouge|disable|incapacitate|overpower|crush|squash|bombard|strafe|torpedo|fireball|hypnotise|hypnotize P
    threaten: >-
      bully|harass|stalk|torment|persecute|humiliate|hound|pester|grope|taunt|haunt|possess|plague|oppress|exploit|coerce|victimise|belittle|underpay P,
      pick|prey on P, haunt T,
      bug|wiretap|dox|troll|gaslight|catfish|proposition|browbeat|strong-arm|neglect|overwork|blacklist|ostracise|scapegoat|stiff|entrap|enthrall|brainwash P,
      discriminate against P, shake P down, squeeze P for VALUABLES, call P name,
      drive|force|throw|turn|kick|run P out_of X, lean on P, hold P to|for ransom, demand VALUABLES from P, make P cry,
      spit on P, snoop|peep|leer at P,
      cow|hector|badger|harangue|harry|heckle|terrify|hassle|extort|bulldoze|railroad|dragoon|pressure|pressurise|cyberbully|doxx|slut-shame|demean|degrade|oppress|tyrannise|tyrannize|subjugate|ensorcell|enchant|bedevil|mesmerise|groom|gouge|shortchange|undercut|ostracize|blackball P,
      send P CRIME|threat|hate, swear|vow revenge on X, hold X over P,
      press-gang|bullyrag|menace|stonewall|cold-shoulder|guilt-trip|body-shame|fat-shame|sexualise|catcall|waylay|persecute|ill-treat|ill-use|misuse|maltreat P
    betray: >-
      jilt|abandon|desert|forsake|frame|slander|libel|defame|smear|seduce|disown|maroon|ruin|sabotage|undermine|impersonate|manipulate|wrong|badmouth|discredit|ditch|backstab P,
      cheat on P, set|stitch P up, plot|conspire|scheme against P, spread lie|rumour|rumor|gossip|slander|story about P,
      tell lie about P, lie about P, lead|lure P into trap|ambush, have affair with P, walk out on P,
      abandon|desert post|ship|watch, leak|betray|divulge T|secret|plan, sell secret|plan,
      commit adultery|treason|perjury|fraud|bigamy, overthrow|usurp|depose P,
      two-time|cuckold|disinherit|swindle|plagiarise|malign|vilify|shame|dishonour|strand P, tip SLUR|enemy off,
      give|sell|pass|hand secret|plan|code|password|information to enemy|competitor|rival|press|SLUR,
      hand|turn P over to X, snitch|inform to X, work|spy for enemy|competitor|rival,
      harbour|harbor|shelter|hide SLUR|fugitive, run off|away with wife|husband|fiance|fiancee,
      steal wife|husband|lover, throw P under bus, leave P at altar, stand P up, break faith with P,
      let prisoner|enemy|BEAST|goblin|raider|thief in|out, free|release SLUR|CULPRIT, side with enemy, defect to X,
      start|pick|provoke brawl|fight|riot|feud|war, stir trouble up,
      calumniate|traduce|besmirch|denigrate|disparage|slur|sully|defraud|double-deal|doublecross|shop|out|sandbag|hoodwink|inveigle|ensnare|entrap|supplant|oust|dispossess|disgrace|debauch|corrupt|suborn P,
      blacken|smear|sully|besmirch|ruin|destroy|tarnish|trash name|reputation, sell P down river, rat P out,
      dob|turn P in to ENEMY
    rob: >-
      steal|pilfer|embezzle|skim|thieve from T|P, rob|loot|plunder|raid|ransack|pillage|rifle T,
      hold up stage|stagecoach|bank|train|coach|shop|store|carriage, dip into GOODS|VALUABLES|CONTAINER, smuggle T,
      hack MACHINE|KNOWN|OWNED|account|system|network, hack into T, extort T, withhold VALUABLES|FOOD|evidence|GOODS, squander|gamble GOODS, gamble GOODS away,
      launder VALUABLES, fence|pawn GOODS, pick lock, trespass on|in T, poach on|in T,
      burglarize|burglarise|despoil|sack|rustle BUILDING|PLACE, defraud|swindle|cheat|bilk|fleece T,
      divert|funnel|redirect|channel VALUABLES, misspend|misuse VALUABLES, jump claim, poach|steal client|customer,
      break out_of jail|prison, dodge|skip fare|bill, ransack|burgle|loot|plunder|pillage|rifle|burglarize OWNED|X,
      knock|turn BUILDING over, pay|move|transfer|wire|put|divert|funnel|siphon|channel GOODS into|to OWN,
      spend|drink|lose OWNED on|at X, bleed|milk GOODS|BUILDING dry, rebrand LIVESTOCK, alter|change|blot brand,
      move boundary|marker, claim-jump T, poach from X, pirate|bootleg T
    cheat: >-
      falsify|rig|fabricate|plagiarise|plagiarize|adulterate|misuse T|EVENT|RECORD,
      fiddle|doctor|cook|alter|fudge|pad|inflate|manipulate RECORD, fix GAME|fight, cheat at|in|on X,
      take|accept|pocket|demand|pay bribe|kickback|backhander, water FOOD|GOODS down,
      dilute|water rum|ale|beer|wine|milk|whisky, load dice, mark card, plant evidence|WEAPON|drug, lie about X,
      evade|dodge tax|toll|duty, cover up CRIME, hush up CRIME, fake death|illness|injury, copy OWNED, spy for X,
      tell|spread lie, break oath|vow|promise|law|curfew|rule, stuff ballot|box, buy vote, throw GAME|fight, clip coin,
      stack deck, inflate|hike|gouge price, overcharge for X, sell answer|fake|drug, sell|serve|pass FOOD as X,
      deal|push|peddle drug|opium, backdate|tweak|massage RECORD,
      suppress|destroy|withhold|bury evidence|report|finding, violate|breach|flout|disobey|defy X,
      invent|fabricate story|alibi|evidence, make alibi|evidence up, bend rule, abuse power|position|trust,
      skip check|inspection, ignore warning|alarm|order, swap|switch|replace VALUABLES for|with X,
      give|use short measure|weight|change, charge double, water FOOD, put thumb on scale, count card,
      palm card|coin|ace|dice, hide card|ace, skim off top, cut|mix|bulk flour|FOOD with chalk|sawdust|sand|water,
      sell|use|pass|file|submit|buy|make|write|give|plant|issue|print|mint|peddle|keep|import|serve|present|spread|run|deal FAKE,
      misreport|misrepresent|underreport|understate|overstate|embellish X,
      break contract|treaty|truce|agreement|quarantine, renege on X, welch|default on X, rob|raid grave|tomb,
      fiddle|doctor|fudge|gerrymander|rig|misappropriate|counterfeit|fabricate|falsify|forge|fake|plagiarise|plagiarize|embezzle X,
      rewrite|alter|change|swap|switch|edit|tear will|ledger|log|record|ballot|label|deed|book|result,
      hang|light|show|set|raise|send|lodge|swear|sign|hand|circulate|post|publish|plant|pay|claim|offer|wear FAKE,
      pay|buy with FAKE, weight|shave|load|tilt scale|dice|coin, salt mine|claim, deal from bottom,
      pad|inflate|overstate bill|invoice|claim|hour, bill|charge P twice, plant GOODS|KNOWN in|on|under X,
      make RECORD up, invent|cook RECORD up?,
      swap|switch|replace|substitute GOODS for|with chalk|sawdust|sand|water|FAKE|copy|paste|glass|sugar, take dive,
      sell GOODS on market, deal off bottom, sell|serve|pass|peddle T as medicine|cure|gold|silver|relic|genuine,
      deal from|off bottom
    damage: >-
      vandalise|vandalize|deface|desecrate|defile|disable|jam|infest|flood|derail|swamp|corrupt|infect|overturn|topple|uproot|scorch|soak|drench|crash|ram|bomb T,
      key car, delete|wipe|erase|shred GOODS|RECORD|PAPER, tear up PAPER, strike|hit BUILDING|VESSEL,
      loosen|untie|unplug|disconnect GOODS|CORD, block WATER, dam|divert WATER, dig up grave,
      throw|dump|toss|drop GOODS overboard, summon|raise|worship demon|devil|dead,
      practise|practice witchcraft|necromancy|sorcery, run VESSEL aground, spit|piss|urinate|pee in FOOD|WATER|GOODS,
      graffiti|egg|gut|shell|besiege|invade|firebomb|dynamite|defile|profane|pollute|overload|vent|deactivate|override|short-circuit T,
      slash|puncture|deflate tyre|tire, spray|scrawl|daub|paint graffiti|slogan|insult on X, trample|uproot T,
      salt field|earth|land, tear|rip page out_of|from T, switch|turn|shut alarm|camera|oxygen|air off, put out beacon,
      unlock|open cage|cell,
      delete|wipe|erase|shred|corrupt|encrypt footage|recording|tape|video|drive|evidence|server|MACHINE,
      loosen|remove|pull bolt|screw|nail|plug|pin|fuse, scratch|carve|gouge name|initial in|into|on SOLID,
      trigger|pull alarm, set alarm off, plant bomb|bug|virus, install virus|malware|spyware, salt WATER,
      sabotage|rig|booby-trap MACHINE, squash|flatten|stomp|kick|trample OWNED, pull|rip|dig OWNED up|out,
      vandalise|vandalize|deface|desecrate|defile|despoil|sabotage|trash|ransack|wreck|torch|mangle|maim|mutilate|gut|bulldoze|scupper|cripple|total|brick|spray-paint|tag|slash|hole|blight|befoul|besmirch|kick|topple|upend|unmoor|untie|loosen|foul|flood|salt|soil|stain|shred|scratch|gouge|dismantle|unhinge|hack|crash|wipe|delete|drain|douse|splinter OWNED,
      disable|bypass|jam|rewire|short|unplug|disconnect|reprogram|scramble|deactivate|overload|clog|puncture|breach|rupture|depressurise|depressurize|vent|gum|crash|brick MACHINE|KNOWN,
      take WEAPON to SOLID, drive|put|throw|hurl|lob WEAPON through T,
      lure|steer|run|send|drive|guide VESSEL on|onto|into rock|reef, lure VESSEL,
      douse|soak|splash|drench BUILDING|PLACE|OWNED with|in FUEL, pour|splash FUEL on|over BUILDING|PLACE|OWNED,
      pour|put|tip sugar|sand|salt|dirt|water in|into|down MACHINE|tank|FUEL,
      cover|daub|spray|smear T in|with graffiti|dung|filth|slogan|obscenity, stampede LIVESTOCK,
      set blast|explosion|charge|bomb|dynamite off, detonate X, leave T unbarred|unbolted|unlatched,
      unbar|unbolt|unlock|open T for|to ENEMY, signal|guide|admit|arm|supply|help|warn ENEMY,
      let|lead|guide|show ENEMY in|into|through X?, lead|guide ENEMY to X, stick pin in|into doll|effigy|poppet,
      shoot|smash|tear|bust BUILDING|PLACE up
    insult: insult|mock|ridicule|snub|offend|shun|berate|criticise|criticize|heckle P, laugh|sneer|swear|jeer at P, make fun of P
    help: >-
      comfort|console|thank|praise|congratulate|welcome|hug|embrace|kiss|befriend|bless|protect|shelter|encourage|reward|promote|forgive|pardon|compliment|honour|honor|support|serenade|court|love|admire P,
      apologise|apologize to P, dance with P, sing to|for P, sit up with P

  # Wrongs that cannot be told without the rest of the user's words.
  wrongs:
    hurt: >-
      leave|abandon P to_die|to_starve|for_dead, force P to|into X?, slam|pin|throw P against X,
      grab|seize P by throat|neck|hair|collar, hold P down|under, pour|throw|splash X on|over|at P,
      slam|smash|bang BODY against|into|on X, drive P mad|insane, drive P to suicide|despair|death, lure P,
      steal|drain|drink soul|blood, put|slip|mix|stir glass|drug|powder in|into OWNED|FOOD, _ P to death,
      murder|assassinate|strangle|stab|bludgeon|torture|kidnap|abduct|assault|ambush|poison|blackmail|maim|molest|lynch|garrotte|mug V|ANIMAL|BODY?,
      leave P for BEAST|buzzard|vulture, let P die|drown|starve|freeze, cut|shut|turn oxygen|air off,
      hold|press pillow over|on|to X, lay|set trap for P, lie in wait for P,
      put hit|contract|price|bounty out? on P|BODY, order|arrange hit on P, spit in face|eye,
      leave P >drowned,
      feed|give|serve P|LIVESTOCK FAKE|POISON, feed|give|serve FAKE|POISON to P|LIVESTOCK,
      slip|put|drop|hide snake|scorpion|spider|razor|needle|glass in|into|under OWNED,
      loose|fire|shoot|send arrow|bolt|shot|bullet at|into P, deny|refuse P water|medicine|treatment|shelter,
      work P to bone, drop|roll|topple WEAPON|boulder on|onto P, hold|put|press WEAPON against|to|at BODY,
      throw|fling|splash POISON in|into|at BODY|P, sell P into slavery|bondage|servitude, keep P in chain|cage,
      experiment on P, force SELF on P, use P as shield|bait,
      give|send|feed|serve|deal|write|leave|slip P|LIVESTOCK HARMFUL, give|send|feed|serve|write HARMFUL to P|LIVESTOCK,
      leave P to_freeze|to_rot, let >die, let >drowned
    cheat: >-
      lie, cheat, cheat X, pass OWNED off, take credit for X, keep GOODS|VALUABLES for SELF,
      pay|repay not P|VALUABLES|debt|rent, return not OWNED, sell GOODS behind BODY, use false|weight, pocket X,
      line pocket, spy, snoop in|through|around X, go|rifle|rummage through OWNED, sleep with wife|husband,
      perjure SELF, be on take, swindle|defraud|bribe|blackmail|betray|rob X?, conspire|collude with X,
      be in league|cahoots with X, give testimony|evidence against P, bear false|witness, desert, mutiny,
      smuggle|poach|trespass, sell fake|counterfeit|forgery, sell T to enemy|competitor|rival|press,
      _ X behind BODY, _ X without permission|consent,
      _ P out_of VALUABLES, pose|masquerade as X, send P hate|threat, pay not tax|toll|tithe|wage|due|share,
      lie under oath, lie on form|application|cv|resume, go awol, shirk X?, moonlight, drink on duty|job|watch,
      be drunk on duty|watch|job, _ SECRET|PAPER|plan|code to ENEMY,
      read|open|copy|access|photograph|share|reveal|expose SECRET, read diary,
      eat|drink|finish ration|share|supply|reserve, let prisoner escape, take|accept VALUABLES from ENEMY|SLUR,
      have finger|hand in till, feather nest, keep OWNED for SELF, refuse|withhold P pay|wage|food,
      take|accept|demand VALUABLES|gift from X? >hush,
      embezzle|pilfer|purloin|filch|misappropriate|extort|smuggle|poach|rustle|loot|plunder|con|scam|hoodwink|fleece|dupe|shoplift X?,
      sell|pawn|spend|gamble|drink|keep|give OWNED away, pawn|spend|squander OWNED, keep|pocket VALUABLES for SELF,
      hold VALUABLES back, lie through tooth|teeth, lie to X, skim from X, swear false|falsely, live|carry double,
      have affair, profiteer, be on payroll of ENEMY|SLUR, _ for|with SLUR|ENEMY in_secret,
      sell|pass|leak|feed|slip X to ENEMY, feed|slip|sell ENEMY X, _ X under pretence|pretense,
      _ X at gunpoint|knifepoint, sell GOODS|IT behind BODY, inform on X, collaborate with ENEMY, betray X,
      _ X? in_return_for|in_exchange_for bribe|cut|kickback|backhander|silence,
      look way in_return_for|in_exchange_for|for X, turn eye in_return_for|in_exchange_for|for X, put name on OWNED,
      gamble|squander|fritter GOODS on X, blow VALUABLES on X, give|bring|hand|pay not IT|OWNED back,
      spend VALUABLES|GOODS on drink|gambling|dice|card|horse|mistress|SELF, run|operate racket|scam|con|swindle|fraud,
      swap|switch|replace|substitute medicine|pill|drug|sample|ballot|jewel|gem|painting for|with X,
      record|tape|tap|monitor|intercept|bug OWNED, steam OWNED open, trick|fool|con|dupe|pressure|bully P into X,
      take advantage of P, play P false, lead P on, pull wool over eye, short P on X, take cut of GOODS|VALUABLES,
      cook|fiddle|massage|juggle book|figure|number, claim OWNED as X, sign|forge name on RECORD|PAPER without X,
      go back on word|promise|oath|deal, sell vote|office|pardon|verdict, tip ENEMY|CULPRIT off,
      hide|conceal CRIME|truth from P, pass SELF off as X, run|walk out on debt|bill, skip out on X,
      keep|hold GOODS|VALUABLES|CROP back, sell|pawn|melt OWNED without X, be on payroll of NAME,
      fund|finance|bankroll|arm|join|lead|serve|harbour|harbor cult|coven|gang|mob|mafia|cartel|conspiracy|FOE,
      charge P double|triple, trade|barter|give|hand|supply|smuggle GOODS|WEAPON to ENEMY, keep|hold T back for SELF
    damage: >-
      dump|throw|pour|tip|drop|empty carcass|waste|filth|sewage|dung|chemical|oil|rubbish|CORPSE in|into|down WATER,
      throw|dump|toss|hurl|drop GOODS in|into|down|off WATER|fire|cliff|sea, leave gate|door|hatch|pen|safe|valve open,
      leave T unlocked, leave GOODS out in rain, sleep on watch|duty|guard, fall asleep on|at watch|duty|guard|post,
      throw WEAPON through|at T, open gate to|for enemy|bandit|raider|invader, cut|chop|hack OWNED down,
      gobble|guzzle|scoff OWNED, drill|bore|knock|punch|cut hole in VESSEL|GOODS|hull,
      bring|spread plague|sickness|disease|fever|curse|pox, sabotage|vandalise|vandalize X?, destroy|ruin EVENT|life|career|marriage,
      send|call|summon|conjure|unleash|raise DISASTER|plague|blight|curse|drought, fly-tip|litter X?,
      dump T on|in|over OWNED, drown|flood field|land|meadow|village|mine|valley|farm, tip|flip|turn VESSEL over,
      shove|throw|toss|hurl|drop|put|thrust torch|brand|match|firebomb into|onto|in|on BUILDING|hay|hayloft|straw|thatch|haystack,
      open floodgate|sluice on P, pull plug on MACHINE, leave candle|lamp|stove|fire unattended,
      ride|drive X? through|over|across CROP, reverse|drive|crash|ram|back MACHINE|VESSEL into KNOWN|OWNED|BUILDING

  # What only a beast, the weather or a power does wrong by doing.
  ravages:
    spoil: >-
      get into|at|in T,
      eat|devour|nibble|strip|attack|kill|overrun|hit|strike|bury|freeze|sour|curdle|wither|dry|drain|swallow|claim|consume|gut|engulf T,
      dry T up, be at|in GOODS,
      fry|scorch|parch|shrivel|flatten|shred|choke|clog|corrode|erode|warp|wilt|chew|gnaw|peck|infest|raid|dig|nip|blacken|decimate|cripple|maul|bite|sting|claw T,
      eat|gnaw|chew through|at|into T, chew|eat|dig T up, finish T off, knock|short T out, do for T
    take: take|carry|snatch|drag T, carry|drag T off|away, get|grab LIVESTOCK
    damage: >-
      tear|rip|blow|knock|bring|wash|sweep T off|down|away|over|apart|out, tear|sweep|rip through T, tear|rip T,
      drive|throw VESSEL on|onto|against X,
      crush|smother|bury|swamp|batter|split|crack|scatter|snap|fell|level SOLID, bring|cave T in
    abduct: >-
      take|claim|swallow|drag P, drag|pull|carry|take|lead P under|down|off|away|astray,
      swap|snatch|steal|lure|entice P, take youngest|eldest
    hurt: >-
      chase|frighten|terrify|sicken|strike|freeze P, make P sick|ill, afflict|seize|grip|torment|blind|madden P,
      turn P into|to X, drain P, feed on P, charge P

  # The subject is, or is not, to blame.
  guilt:
    crime: >-
      be guilty|responsible for|of CRIME, be guilty, be guilty of X, be behind CRIME, be at fault,
      be involved|mixed in|with CRIME, involve P in CRIME, be in on CRIME, have hand|part|role in CRIME, do IT|CRIME,
      commit|cause|plan|arrange|order|organise|organize|mastermind|orchestrate|stage|engineer|instigate|incite|lead|start|provoke|hatch CRIME,
      set|light fire|blaze to X, set fire, carry CRIME out, take part in CRIME, CULPRIT|SOMEONE|mole|spy|leaker be NAME,
      plead guilty, get away with CRIME, have blood on hand, be responsible, bring CRIME on|upon X, be to_blame,
      be to_blame for X, have IT|CRIME to_do_with X, be mixed up in CRIME, get rid of CORPSE|evidence,
      be mastermind|ringleader, play part|role in CRIME, be involved|complicit|implicated, be accomplice|culprit,
      pull trigger, have blood on X, pull CRIME off, cover CRIME up, SLUR be NAME, be behind IT,
      be one|person behind CRIME, be cause|source|author of CRIME, be brain behind CRIME,
      spark|trigger|fake|rig|plot|devise|direct|run|fund CRIME, have hand in IT, strike blow, fire shot,
      mastermind|orchestrate|perpetrate X, be in on IT, do deed|job|killing,
      bear|carry|share guilt|blame|responsibility, bear|carry|share guilt|blame|responsibility for X,
      ONUS lie|rest|fall with|on NAME, be SLUR|culprit behind X, cast|lay|put curse|hex|spell, look|seem guilty,
      turn informer|traitor, gloat|boast|brag about|over|of CRIME, light|ignite|kindle|set blaze,
      be reason for|behind CRIME, be reason >dead, be reason >die, be reason >burnt, be reason >missing,
      TRACE belong to NAME, TRACE match NAME
    fault: >-
      CRIME|IT be fault|doing|handiwork, CRIME|IT|KNOWN be work|doing|handiwork|idea|fault, TRACE come from OWNED,
      TRACE match OWNED
    character: be|become|turn|prove|remain SLUR, turn out SLUR, be up to good, be not honest|trustworthy|reliable
  innocence:
    fault: ALIBI check|hold|stand out|up, ALIBI hold, ALIBI be solid|sound|airtight|watertight|good|true, LIMB be clean
    charge: >-
      TALE be false|untrue|nonsense|baseless|groundless|unfounded|rubbish|absurd|slander|lie against|about NAME,
      TALE collapse against NAME
    crime: >-
      be innocent|blameless, be innocent|blameless of|in X, have alibi, touch not T|P, go|be|come not near X,
      be nowhere near X, do not wrong|nothing, do nothing wrong, hurt|harm not fly, plead innocent, be in clear,
      be above suspicion, be incapable of X?, be not capable of X?, take not X from GOODS,
      know not nothing|anything about CRIME, know nothing about CRIME, be scapegoat, take not IT, be elsewhere,
      be not near X, sleep through CRIME|thing, have not hand|part|role in X, play not part|role in X,
      lay not finger|hand on X, set not foot in|on|inside X, be not to_blame for X?, be not anywhere near X, be framed,
      be victim of frame-up|slander, have hand clean, take|touch|steal not penny|cent|coin|thing,
      have not reason|motive, be off hook, walk free, be clean, be wronged, come out clean, be not suspect,
      be not under suspicion, arrive|come|return|land|join|get|board not X? until_after|till_after CRIME

  # The object is, or is not, to blame, and the subject says so.
  charges:
    crime: >-
      accuse|suspect|blame|implicate|incriminate|convict|indict P|BEAST|FORCE|POWER, accuse|suspect|convict P of X,
      blame P|BEAST|FORCE|POWER for X, blame|pin X on P|BEAST|FORCE|POWER, charge P with CRIME?,
      arrest|jail|hang|try|sentence|want|punish|fine|sack|fire|report|sue|banish|imprison P for CRIME, find P guilty,
      point finger at P, point to NAME, name|identify|expose|unmask|denounce|reveal P as SLUR, hold P responsible,
      catch P red-handed, catch P in act|lie, catch|find P with CRIME|GOODS, catch P with hand in X, finger P for X,
      link|tie P to CRIME, testify against P, arrest NAME, catch P out, catch P with KNOWN,
      name|identify|unmask|expose|out P as CULPRIT|culprit, lay CRIME|blame on|at P, put blame on P, pin CRIME|IT on P,
      trace CRIME|GOODS to P, EVIDENCE point to P,
      arrest|nab|collar|book|prosecute|flog|expel|suspend|dismiss|detain|apprehend P for|over CRIME,
      denounce|condemn|expose|indict|prosecute|report|slam|rebuke|reproach|excommunicate NAME for|of X?, denounce NAME,
      have|put|mark P down as X, name|identify|pick P as SOMEONE, take P for SLUR,
      trace|track|link|tie CRIME|GOODS back to NAME, charge P, pronounce|declare|judge|prove P guilty,
      identify|name|expose|unmask|reveal|finger|out NAME as X,
      prove|establish|confirm|show|proclaim|demonstrate guilt|treachery|treason, be convinced|sure|certain of guilt,
      have|find proof|evidence against NAME, match|trace|link|tie TRACE|WEAPON|POISON|blood|hair|sample to NAME,
      outlaw|exile|execute|behead|whip|pillory|brand|court-martial|excommunicate|demote|disbar|extradite|hunt|seek|shun|lynch|burn P for CRIME
    character: call|brand|declare|consider P SLUR
    distrust: trust not NAME, beware of NAME, beware NAME
  acquittals:
    crime: >-
      clear|acquit|exonerate|absolve|vindicate P, clear|acquit P of X, clear name, vouch for P,
      find|prove|declare|believe|think P innocent, rule P out, give P alibi,
      clear|absolve|exonerate|acquit P of|from CRIME, rule P out as X, put P in clear, let P off hook,
      drop charge against P, provide|give alibi for P, alibi P, find not thing|evidence|proof|nothing on|against P,
      pronounce|judge|rule|call|consider P innocent|blameless, account for OWNED, release|free P without charge,
      eliminate P from inquiry|enquiry|investigation, eliminate P as X, cross|strike P off list,
      apologise|apologize to P for accusation,
      protest|maintain|prove|establish|confirm|show|proclaim|assert|defend|declare|demonstrate innocence,
      be convinced|sure|certain of innocence, believe|insist in|on innocence, swear|testify|attest to innocence,
      confirm|support|corroborate|verify ALIBI, back ALIBI up, acquit P on X, withdraw|retract|dismiss TALE against P,
      take TALE back against P, throw TALE out against P, drop TALE against P

  # Verbs that put another clause forward.
  reports:
    regrets: >-
      regret, be sorry|ashamed|proud|surprised|glad|secret, resist, be not doubt|question|secret|denying, help not
    says: >-
      say|claim|swear|insist|tell|report|state|declare|allege|whisper|mention|announce|testify|maintain|assert|write|shout|mutter|hint|suggest|imply|warn|inform|explain|complain|reply|add|argue|confide|repeat|cry|yell|scream|note|attest|protest|assure|remark|murmur|gossip|rumour|rumor|vouch,
      let slip, put it about, spread word|rumour|rumor|story, be adamant, point out,
      post|tweet|text|email|message|radio|broadcast|publish|proclaim|preach|contend|affirm|aver|avow|charge|blurt|babble|hiss|sob|grumble|mumble|bellow|gasp|wail|snarl|sneer|disclose|divulge|recount|relate|intimate|insinuate|profess|certify|depose|blab|tattle|emphasise|stress|reiterate,
      have it, put word about|around, go round|around, put about, give evidence|word, take oath, back TALE up, back up,
      answer|respond|retort|corroborate, let on, snap|growl|scoff|drawl|stammer|pronounce|notify|clarify, tip P off,
      spread it around|about, spread around|about
    knows: know|hear|learn|remember|recall|realise|realize|understand|gather|read
    saw: >-
      see|watch|witness|notice|spot|observe|catch|overhear|glimpse|film|record, walk in on P, recognise|recognize P as X
    suspects: >-
      think|believe|suspect|reckon|suppose|guess|bet|figure|feel|assume|conclude|deduce,
      be sure|certain|convinced|positive, have feeling|hunch, satisfy|convince|persuade P, have not doubt,
      be satisfied|confident
    found: find|discover, find|work|figure out, twig|uncover|detect|ascertain|unearth|discern, cotton|catch on
    proves: prove|show|confirm|reveal|establish|demonstrate|verify|expose|determine|rule, have|find proof|evidence
    confesses: confess|admit|boast|brag|acknowledge|concede, own up, gloat|crow, come clean, fess up
    denies: >-
      deny|dispute|disprove|refute|doubt|debunk, reject|dismiss|rubbish|contest|challenge TALE|idea|notion|suggestion,
      scoff|laugh at TALE|idea|notion|suggestion
    "true": be true|case|possible|likely|fact|clear|obvious, be way|chance, do
    "false": >-
      be lie|false|untrue|nonsense|impossible|rubbish|myth|slander|wrong|unlikely|absurd|mistaken,
      be not truth|grain|word|shred in|to X, be not evidence|proof
  # Verbs under which another is as true as they are.
  aspects:
    now: >-
      keep|begin|start|continue|manage|use|help|seem|appear|happen|proceed|dare|end|resume|finish|come|go|turn,
      go|carry on, end up, turn out, take to, have P, have X
    future: be about, be going, be bound|due|set
  # Verbs under which another was meant, but perhaps not done.
  plots:
    tried: >-
      try|attempt|plot|plan|conspire|scheme|threaten|intend|vow|hire|prepare|seek, pay|order|bribe|force P, set out,
      pay|arrange
  # Verbs under which another is only thought of.
  wishes:
    wished: >-
      want|wish|hope|dream|imagine|pretend|wonder|ask|fear|worry|promise|refuse|decline|offer|like|need|expect|predict|pray|joke|beg|urge|forbid|stop|prevent|avoid|fail|forget|decide|agree|consider|investigate|question|teach|dare|let|allow,
      be afraid|scared|dying|unable|able|reluctant|tempted, keep|save|dissuade P from, talk|think about|of,
      retract|withdraw|dismiss|reject|invent|fabricate, save|rescue|protect P from
  # Being somewhere, which is an alibi if it is at the right time.
  whereabouts:
    placed: put|place|locate|show NAME in|at|on|aboard X, have NAME in|at PLACE|BUILDING
    at: be, be X, stay|remain|sit|wait|stand|work|drink|play|pray|dine X?, spend X?
    away: >-
      be away|home|out, be abroad|elsewhere|asleep, be in bed|jail|prison|hospital|irons, be out_of town,
      be at home|sea, be X away, sleep, leave not X?, stay home, be ill|sick in bed, recline in bed,
      be not in town|village|country|building|office|city, be not there, be on holiday|leave|vacation, visit X,
      leave town|village|country|city, be|spend in cell|custody|stock|lockup|infirmary|sickbay, be bedridden,
      be out_of country|office|village|city, travel|sail X?, be under sedation|guard|anaesthetic|arrest|lock,
      be on|at shift|duty|call|stage|train|plane|road|trip, be laid up, be behind bar,
      be in surgery|quarantine|labour|custody|chain, leave not side|sight|room|bed|house|post, be not aboard|ashore,
      be upstate|overseas|upriver|offshore|inland|upstairs|indoors, be mile|league|day|hour away|off?,
      be mile|league from X, recline sick|ill
    held: >-
      lock|chain|jail|confine|detain P up?, lock P up? in jail|prison|cell|brig|stock|gaol|dungeon,
      sedate|hospitalise|hospitalize|imprison|quarantine|shackle P in X, lay P up

# Other verbs, which need only be known for verbs.
plain: >-
  accept ache act admire advise aim answer appoint approach arrange attend bake bang bark bathe belong blink block bloom
  blush board boil book bounce bow brew brush bury call camp carry carve change chase chat check cheer chew chop circle
  clap clean climb close collect comb compose contain cook copy cough count cover crawl cross crow decorate deliver
  depart describe design dip dive divide drag dress drift drip drop dry dust earn echo elect employ enjoy enter escape
  examine explore face fade fasten fetch fill fish flash flicker float flow fold follow form fry gaze glow grab graze
  greet grin groan guard guide hammer hand harvest haul head heat herd hop host howl hum hunt hurry inherit inspect
  invent invite iron join jump knock label land last laugh launch lean lick list listen live load lock look lurk march
  mark matter measure melt milk mix moor mop move mow nod obey open own pack paint park pass pause peel perform phone
  place plant plough plow point polish post pour preach prefer present press print produce prowl prune publish pull race
  rain raise rake reach receive recite refill relax remove rent replace rest retire roam roar roast roll row rub rush
  sail salt scatter scrub search serve settle shape sharpen shave shiver shop sigh sign sketch skip slip smile smoke
  sneeze snore snow sort sound splice stack stare step stir store stroll study supply swallow swap talk tap taste tend
  test thatch tidy tie tip touch tour tow trade train travel tremble trust tune type unload unlock update visit vote
  wade walk wander warm wash wave weed weigh whistle wink wipe wrap yawn exist shear juggle whittle embroider schedule
  email text resign graduate appear glitter shimmer sparkle rumble creak charm bill forward saw retract boom frighten
  scare startle shade soak near leave haunt identify recognise recognize poke stuff knit gnaw decrypt award chant coach
  compare complete consult craft cure demand display drill dye edit empty engrave establish exchange feature file finish
  fit fix fund gather grant grill handle hatch hire hoist hook import improve include increase install introduce issue
  lift link locate log lower manage map mend mount name nail note oil order organise oversee pile pin pitch plan play
  pluck practise prepare process prop provide pump reap record reduce register rehearse release rescue reserve resist
  review rinse saddle sample scan scrape seal season secure sew shelve shift shovel sift simmer sip slice snip spray
  sprinkle squeeze stamp steer stitch stock stretch strum submit surround sweep tackle tally tape tether tighten toast
  toss trace track transfer translate transport trim tuck tug unpack unveil view wax wheel whisk wind confront restart
  bank argue dispute rerun question
