# Word classes, each a space-separated list.
determiners: the a an our his her their my your some this that these those
prepositions: >-
  about above across after against along among around at before behind below beneath beside between beyond by
  down during for from in inside into near of off on onto out outside over past round since through till to
  toward towards under until up upon with within without
auxiliaries: >-
  am is are was were has have had do does did will would can could may might must shall should isn't aren't
  wasn't weren't hasn't haven't hadn't doesn't don't didn't won't can't cannot couldn't wouldn't
pronouns: >-
  i me you he him she it we us they them someone somebody something nobody nothing everyone everybody
  everything anyone anything there here himself herself itself themselves
adverbs: never always often really also still only just not once again secretly even already ever away too
joiners: and but or so because when while if as than then who whom which what where why how whether yet
others: all any each every no none both half much many more most very such one two three own be been being
irregular_pasts: >-
  ate began bent bit blew bought broke brought built burnt came caught chose crept cut dealt drank drew drove
  dug fed fell felt fled flew forgave forgot fought found froze gave got grew heard held hid hit hung hurt kept knew laid
  lay led left lent let lit lost made meant met paid put ran rang rode rose said sang sank sat saw sent set shook
  shone shot shut slept slid sold spent spilt split spoilt spoke spread stole stood struck swam swept swore taught
  thought threw told took tore went wept woke won wore wrote
participles: beaten bitten broken done driven eaten fallen given gone hidden known seen stolen taken thrown torn
irregular_plurals: children geese lice men mice people women
negations: never not innocent blameless no nothing isn't wasn't didn't hasn't hadn't doesn't weren't aren't haven't
# A passive with one of these still makes its subject the actor: "Bob was seen taking sacks".
sightings: seen caught found heard spotted said known noticed
# "Alice says Bob did it" is about Bob.
reports: says said saw claims claimed swears swore heard thinks thought caught believes told accuses accused
# A text with one of these, and none of `harms`, accuses nobody.
kindnesses: >-
  baked brave celebrated cured danced engaged fed fixed friend gave generous gift good healed helped honest kind
  love loved loves married mended nursed plenty rebuilt repaired rescued safe sang saved shared thanked wedding
  welcome won
harms: >-
  bad betrayed blame broke broken burned burnt cheated curse cursed cut damaged dead died dry failed fouled
  harmed hid hoarding hurt killed liar lied lost missing poison poisoned robbed rotten ruined spoiled steal
  stealing steals stole stolen taking thief took wrecked
# Words that make a cause an unseen power.
uncanny: >-
  angel curse demon devil fairy ghost ghoul god goddess hex omen phantom shade spectre spell spirit troll
  witchcraft wraith
times: >-
  by night, at night, last night, in the night, in the dark, after dark, at dawn, before dawn, at dusk,
  at midnight, at noon, yesterday, this morning, last week, last winter
