# How a question in English is understood. Everything is matched in lower case, word by word.
# This file has the words. `question_rewrites.yaml` and then `question_kinds.yaml` have the patterns that use them.
#
# In a pattern:
#   (a | b c)  one of these       [a]  may be left out      *  any words      word~  any word that begins so
#   ^ $        the start, the end   {a}  must be there, but is not used up    <name>  one of the `phrases`
#   PERSON (or a pronoun for one), PLACE, THING, CAUSE, FACTION, TIME, VERB, EVENT (the murder), CULPRIT (the killer), WORD (any)
# A tag is not used up, unless it is written PERSON!. What a pattern does not use up says what the question is about.

contractions: {
  whats: what is, whos: who is, wheres: where is, hows: how is, thats: that is, youre: you are, im: i am, ive: i have,
  havent: have not, arent: are not, werent: were not, cant: can not, wont: will not, whod: who would, "who'd": who would,
  "what'd": what did, "where'd": where did, "why'd": why did, "how'd": how did, "when'd": when did, "i'd": i would,
  "d'you": do you, didja: did you, whatcha: what do you, u: you, ya: you, ye: you, thee: you, thou: you, ur: your,
  yer: your, r: are, wat: what, wut: what, abt: about, bout: about, whom: who, whodunit: who did it, whodunnit: who did it,
  pls: please, plz: please, thx: thanks, anybody: anyone, somebody: someone, everybody: everyone, us: me, we: i,
  gonna: going to, wanna: want to, "y'know": "", em: them, cannot: can not,
  didnt: did not, dont: do not, doesnt: does not, isnt: is not, wasnt: was not, hes: he is, shes: she is, theres: there is,
  wher: where, fownd: found, wot: what, shud: should, cud: could, wud: would, sumone: someone, hav: have,
  couldnt: could not, wouldnt: would not, shouldnt: should not, hasnt: has not, whys: why is, whens: when is,
  wen: when, wy: why, teh: the, tho: though, anythin: anything, somethin: something, yall: you, lemme: let me}
often_misspelt: >-
  killed killer murder murdered murderer happened heard think afraid believe suspect rumours rumors stolen where about
  yesterday anything someone remember witness evidence trust trustworthy suspicious scared worried gossip night friend
  opinion living stabbed poisoned guilty innocent alibi motive weapon really people anyone something yourself certain
  morning believe thief because which there their what when know tell told name doing found body captain constable
# After these, 's is "is".
is: is
before_is: who what where when why how it that there he she here anyone someone

phrases:
  wh: who | what | where | when | why | how | which | whose
  be: is | are | was | were
  do: do | does | did
  have: have | has | had
  can: can | could | would | will | should | might | may
  aux: <be> | <do> | <have> | <can>
  think: think | reckon | suppose | believe | figure | guess | feel | imagine | say | suspect
  anyone: anyone | someone | people | folk | folks | they | everyone | others | the others
  here: >-
    [around | round | about | in | on | of] (here | town | (this | the) (town | village | place | ship | crew))
    | in these parts | on board | aboard
  it: it | that | this
  story: EVENT | THING | PLACE | CAUSE
  news: news | gossip | rumour | rumours | rumor | rumors | talk | word | stories | tales | scuttlebutt | tidings | whispers
  afraid: afraid | scared | frightened | fearful | worried | anxious | terrified | nervous
  guilty: guilty | responsible | to blame | at fault | involved | behind | mixed up | the one
  who: "[the] PERSON"
  them: you | PERSON | the PERSON
  then: TIME | when | while | during
  character: >-
    good | bad | nice | decent | kind | dangerous | violent | friendly | suspicious | crook | crooked | shady | shifty |
    cruel | evil | mean | corrupt | popular | liked | respected | capable | temper | drunk | drunkard | mad | crazy |
    dishonest | any good | troublemaker | greedy | jealous | fair | competent | type | sort | reputation | character |
    suspiciously | strangely | oddly | odd | strange | weird | differently | alright | helpful | rude | lazy | clever |
    smart | stupid | generous | selfish | brave | coward | harmless | sane | personality | nature | gentle | aggressive
    | hothead | bully | well liked
  regard: >-
    hate | dislike | like | love | despise | resent | fond | friend | friends | friendly | get (on | along) | against |
    close | opinion | relationship | respect | feel | describe | think of | problem | miss | rate | reckon (to | on) |
    highly | angry | cross with | upset with | in your book | strike you | strikes you | seem to you | admire | care
    (for | about) | terms | attitude | impression | judge | stand
  kin: >-
    wife | husband | family | children | kids | child | son | daughter | parents | mother | father | brother | sister
    | brothers | sisters | siblings | sweetheart | lover | childhood | past | age | hobby | hobbies | favourite | favorite | pets
  relative: >-
    wife | husband | family | relatives | children | kids | child | son | sons | daughter | daughters | parents | mother
    | father | brother | sister | brothers | sisters | siblings | cousin | uncle | aunt
  faith: >-
    trust~ | rely | relied | reliable | depend~ | count on | bank on | lean on | turn to | confid~ | faith | honest~
    | loyal~ | truthful | your back | whose word | go to for | straight with | believe | credible | upright | sincere
  shifty: >-
    liar~ | dishonest | shady | shifty | dangerous | dodgy | sketchy | fishy | sneaky | creep~ | crook~ | an eye on
    | wary | beware | doubts about | bad reputation | bad (sort | egg | apple | lot) | troublemaker~ | unsavoury
    | unsavory | untrustworthy | unreliable | distrust~ | mistrust~ | up to no good | two faced
  fondness: >-
    friend~ | mate~ | pal | pals | buddy | buddies | companion~ | ally | allies | closest | close to | fond~ | admire
    | care (about | for) | spend * time with | hang (out | around) | drink with | get (on | along) | company | dear to
    | look up to | respect | adore
  loathing: >-
    hate~ | dislike~ | despise | detest | loathe | abide | stand | resent | grudge~ | annoy~ | irritat~ | rival~
    | nemesis | foe | foes | wrong way | bad terms | fall~ out | fell out | (problem | issue | beef) with
    | not get (on | along) | angry | mad at | wronged
  dread: >-
    <afraid> | fear~ | nightmare~ | dread~ | worr~ | scar~ | frighten~ | terrif~ | phobia~ | uneasy | unsettl~
    | concern~ | haunts | anxiet~ | spooks | lose sleep
  trade: >-
    job | work | trade | craft | duties | a living | livelihood | earn your | occupation
    | profession | calling | employ~ | career | line of business | keeps you busy | all day | your place in
    | spend your (day~ | time) | day to day
  longing: >-
    goal~ | ambition~ | wish~ | hope~ | hoping | dream (of | about | is) | in life | the future | long for | live for
    | yearn~ | aspir~ | desire~ | striv~ | make you happy | purpose | crave
  chatter: >-
    <news> | buzz | scoop | juicy | chatter | hearsay | goss | dirt | the tea | grapevine | goings on
    | (talking | chatting | whispering | gossiping | going on) about | picked up | going (round | around)
    | (ought to | should | need to) (know | be aware) | latest | up to (speed | date) | been telling you | of interest
    | interest me | noteworthy | of note
  punished: >-
    banished | exiled | punished | shunned | convicted | sentenced | condemned | pardoned | expelled | found guilty
    | (cast | driven | thrown | kicked | sent | run) (out | away) [of (town | here)] | in exile | brought to justice
  punish: banish | exile | punish | shun | convict | sentence | condemn | pardon | expel
  hearing: (the | a | any | that | his | her | your | 's) [public] (hearing | hearings | trial | trials | tribunal)
  verdict: verdict | sentence | punishment | judgement | judgment | banishment | exile | conviction | ruling
  fair: fair | unfair | unjust | just | right | wrong | deserved | justified | correct | justice | a mistake | fairly | unfairly | justly | unjustly | rightly | wrongly
  probing: investigating | looking into | inquiring into | enquiring into | on the case | working on (the case | it) | leading the (inquiry | investigation)
  question: question | questioned | questioning | interviewed | interview | interrogated | interrogate
  lied: lie | lied | lies | lying | fib~ | (make | made | making) (it | that | this | anything | things) up | (tell | told | telling) [me | anyone] (a lie | lies | any lies)
  rite: rite | rites | ritual | rituals | custom | customs | tradition | traditions | ceremony | ceremonies | observance | observances | religion | sect | cult | tenets
  faction: faction | factions | side | sides | camp | camps | clan | clans | party | parties | group | groups | gang | gangs | allegiance
  found: found | find | discovered | discover | came across | stumbled (on | upon | across)
  confirm: confirm | vouch | corroborate | verify | back [you | that | it] up

# Where one question ends and another begins, at the first word in braces.
breaks:
  - (, | and | but | or | also) [and | but | also | if so | then] {<wh>}
  - (, | and) [but] {<aux> (you | he | she | it | they | there | PERSON) WORD}
  - ^ (hello | hi | hey | oi | yo | howdy | ahoy | hiya | well met | morning | evening | greetings | thanks | thank you | good (morning | day | evening | afternoon)) [there] [PERSON!] [,] [and] {(<wh> | <aux> | tell | remember | any | got | seen | heard | know | goodbye | bye)}

# The form of a question, of a claim, of a phrase that only sets the scene, and of words that may end in the villager's name.
# Where a question begins, after words that fit no pattern.
opening: <wh> | <aux> (you | PERSON | it | there | anyone | the) | tell me
asking: ^ (<wh> | <aux> | tell | any)
telling: ^ (whether | PERSON | the | a | there | someone | you | i (saw | found | have))
# A sentence, before it is rewritten, that has the form of a statement; and one that only seems to.
stating: >-
  ^ [TIME | last night | yesterday] [,] ((PERSON | THING | PLACE | CAUSE | FACTION | EVENT | i | my | the | a | an | there | someone
  | nobody | no one | everyone | people | they | you | your | it | word | rumour | apparently) WORD WORD | PERSON (VERB | lied)
  | WORD [WORD] (<be> | <have> | will | VERB) WORD)
not_stating: >-
  ^ (i ([really] (want | need | would | wonder | wish | like | love | see | understand | mean | meant | hope | guess | agree | suppose so)
  | (do | can) not (believe you | know | understand | care | follow) | believe you | (am | are) (looking | searching | here | asking | sorry | afraid not | not sure | listening)
  | have [got] (a | some | one | another | no) [more | few] (question | questions | idea))
  | (that | this) (is | was | sounds | makes | seems | can | does) | it (is | does) [not] WORD $ | my name | i (do not think | think) i have [not] [been] (met | introduced) | i (am | are) PERSON $ | i know (<wh> | everything | all)
  | you (must | should | can | could | may | might | know | said | told | saw | have to | need) | (let | give | show | help | stop | keep | go | come | take) WORD)
scene: ^ (TIME $ | when (PERSON | the | it | EVENT) | on | at | during | between | that (night | day))
calling: ^ (hello | hi | hey | good | morning | evening | thanks | thank | goodbye | bye | how are you)
# Where the villager's name is what is asked.
naming: ((, | there | morning | afternoon | evening | hello | hi) are you | you are | you must be | your name | you called) PERSON $
# A sentence that asks nothing, names no story and has one of these words is a greeting.
greeting: >-
  hello hi hey greetings greeting greet hail welcome peace bless blessed blessings salaam salam shalom namaste aloha
  bonjour hola ciao g'day morning afternoon evening morrow day meet meeting pleasure honour honor acquaintance health
  god gods fortune salutations respects knock
# Last words that do not change the kind of question.
tail: >-
  (<here> | so much | then | now | again | though | yet | still | too | already | first | today | lately | recently | these days
  | nowadays | so far | right now | at the moment | for (sure | certain) | for me | yourself | around | or not | or what
  | in (general | particular) | [the] most | of all | much | well | before | anymore | any more | often | do you <think>) $

# How many days ago it began and ended. N is a number.
times:
  - ["(today | this (morning | afternoon | evening) | tonight | earlier today)", 0, 0]
  - ["[the] day before yesterday", 2, 2]
  - ["last (night | evening)", 1, 0]
  - ["yesterday [morning | afternoon | evening]", 1, 1]
  - ["NUMBER (days | nights | day) (ago | back)", N, N]
  - ["(a week ago)", 7, 7]
  - ["(last week)", 14, 1]
  - ["(this week | [in | over] the (last | past) (few days | week))", 7, 0]
  - ["(lately | recently | of late | these days | this month)", 30, 0]
numbered_day: "[on] (day | night | tick) NUMBER"
numbers: one two three four five six seven eight nine ten eleven twelve thirteen fourteen

pronouns: {whoever: they, he: he, him: he, his: he, she: she, her: she, you: you, yourself: you, your: you, victim: victim, asker_: asker}
# Words that point back to what was being talked of.
back: it that this doit then
there: there
after_empty_there: a an any anything anyone something someone been is was were are no other more some much
# Words that ask about the deed itself, and about how it came to light.
doing: doit caused guilty responsible behind blame involved fault happened suspect
finding: found find discovered discover body corpse
having: had have has do does did
# Words that add nothing to the names and deeds that they join.
light: >-
  the a an any some it that this there they them is are was were be been being am do does did have has had could can would
  might may must will should not no or and but so then if whether who what which whose when where why how one ones of at in
  on near by to from for with about think know say anyone someone anything something real actual most else here 's you
  person man woman first all these those recent other either too also
# What the word before a person makes of them, and the words that make the subject the one it was done to.
marks: {by: doer}
genitive: "'s"
possessives: his her your
of: of
oblique: about of from to with for
locative: at in on near by from inside outside behind beside around into under
skipped: the a an
before_verbs: who what where when how why i you he she it they that to the a not there
before_nouns: the a an any his her your my their 's
passive: is are was were been be get got being
participle: (?<!ing)$
someone: someone anyone nobody
# Nouns too vague to stand for "the thing that knocks".
anything: thing things one
# Titles that are no name by themselves.
epithets: old young little big
homonyms: well will may can mine
relative: who that when while
subordinating: when while after before because since
indefinite: a an any
instrument: with using
endings: ""

# What the place itself is called, and what else the holder of the first of these roles is.
here: here
own_workplace: [your inn, your tavern, your pub, your shop, your bar, your stall, your workplace]
offices:
  in charge: mayor reeve captain chief king queen lord lady governor elder magistrate sheriff constable
  boss: mayor reeve captain chief governor
  leader: mayor reeve captain chief king queen governor elder
  law: constable sheriff marshal magistrate watchman guard reeve
  police: constable sheriff marshal
  doctor: doctor medic physician healer
  barkeep: innkeeper
  bartender: innkeeper
  landlady: innkeeper
  landlord: innkeeper
  runs the inn: innkeeper
  runs the tavern: innkeeper
  runs this town: mayor reeve governor chief
  teacher: schoolmistress schoolmaster
  peddler: pedlar
# A description or a goal with one of these words names a victim, who may have left someone behind.
mourning: dead death killed murdered murder slain justice avenge mourn
# A noun that nouns.yaml lacks is a person's if it ends so.
trades: master mistress keeper monger maker man woman wright smith
bereaved: {husband: widow wife, wife: widower husband}

# Nouns for a deed, and for whoever did it, beside those of nouns.yaml and classes.yaml.
events:
  kill: murder murders killing killings death deaths body corpse homicide slaying stabbing poisoning shooting assassination
  steal: theft thefts robbery burglary heist
  burn: fire arson blaze
  fall: accident accidents mishap mishaps injuries
  damage: sabotage vandalism damage tampering destruction
  trouble: crime crimes trouble troubles incident case wrongdoing mischief problems problem scandal scandals
  uncanny: >-
    strange odd unusual weird uncanny eerie supernatural unnatural ghost ghosts spirit spirits haunted omen omens
    peculiar strangest oddest weirdest spooky haunting vision visions apparition apparitions portent portents phantom
    funny unexplained inexplicable bizarre
  quarrel: >-
    argument arguments quarrel quarrels row feud grudge dispute enemies enemy fights fighting rows disputes feuds
    disagreements conflict conflicts tension tensions brawl fight scuffle
culprits:
  damage: vandal
  spy on: spy
  shoot: shooter gunman
  trouble: culprit culprits criminal perpetrator villain
# Verbs and states that only questions use, or use in another sense.
verbs:
  die: die died dies dying perish perished
  dead: dead deceased
  missing: missing
  vanished: vanish vanished disappear disappeared

# Words of a story that show that it gives a reason, a means, a time or a denial, or that it is only talk.
hints:
  why: because since therefore revenge jealous jealousy over needed wanted
  how: using with
  when: next last ago yesterday today tomorrow tonight spring summer autumn winter every
  not: not never no nobody nothing
  talk: say rumour rumours rumor rumoured

# These say nothing of what a question is about.
filler: >-
  know knew known tell told say said says think thought believe hear heard see saw seen remember recall happened doit
  whether whyso thing things stuff person people one ones man woman guy anyone someone else other others really very so
  too also again still yet now then ago time night day evening morning be been being get got gets go goes went gone
  going come came make made any all much many more most lot bit kind sort way true sure right well yes no not never such
  own around round town village here there please whole story business affair matter situation deal idea like want need
  supposed meant able been done doing having if as or and but because just only first last 's what who where when why
  how which whose exactly real actual mysterious terrible awful recent late big bad whatever details detail everything
  regarding concerning information info anything something nothing ask asking might alone myself yourself mean used use
  interesting new good ok okay sir madam friend currently usually start started lit cause caused behind guilty
  responsible involved suspect suspects blame blamed accused found find discovered discover fault saying already ever
  lately today wanted would could should might must try trying seem seems seemed look looks looked happen midnight noon
  dawn dusk hour few little enough same those than somewhere anywhere going exactly maybe quite even truth fact
  particular special everyone folk folks best sighting sightings sight sights event events occurrence occurrences
  happenings fuss status supply noise sound account version side latest update mess
