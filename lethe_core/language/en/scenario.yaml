# The words of a scenario file, and what `lethe scenario check` says of them.

# Other spellings of each key. Case, accents, spaces, - and _ make no difference. Those under `any` serve every form
# that has the key.
keys:
  any:
    to: villager
    from: liar
    tick: day
    rumours: rumors
    neighbourhood: neighborhood
    neighbourhoods: neighborhoods districts
    faction: factions
    standing: standings
    witnesses: witness seen_by witnessed_by
    place: location where
    role: job occupation profession
    pronouns: pronoun
    goals: goal
    notes: note gm_notes dm_notes
  scenario:
    name: title town village city campaign world
    description: setting premise summary overview intro
    villagers: npcs characters people cast residents townsfolk townspeople inhabitants citizens crew suspects
      non_player_characters
    players: player party pcs pc player_characters heroes adventurers investigators protagonists
    dead: deceased the_dead victim victims
    places: rooms sites landmarks buildings areas
    factions: faction groups organizations organisations guilds gangs
    relationships: relations relationship ties connections bonds network graph edges
    rumours: rumour rumor gossip hearsay
    secrets: secret
    events: timeline event incidents
    matters: topics
  person:
    name: full_name character character_name
    role: trade title class position rank
    gender: sex
    faction: affiliation affiliations allegiance member_of guild group organization organisation
    secrets: secret dark_secret hides hiding
    knows: knowledge knows_about knows_that facts memories remembers
    relationships: relations relationship ties connections bonds
  villager:
    personality: trait temperament personality_traits demeanour demeanor
    goals: objective objectives
    wishes: wants want motivation motivations motive desire desires ambition agenda
    workplace: works_at work location place found_at haunt hangout where
    neighbourhood: district quarter
    dead: deceased is_dead
    status: state condition
    alive: living is_alive
    died: death cause_of_death murdered
    killed_by: murdered_by killer murderer
    heard: has_heard believes beliefs rumours rumors rumour rumor gossip
  faction:
    members: member people npcs
    leader: leaders led_by head boss chief
    goals: objective objectives
    wishes: wants motivation agenda purpose aim aims
    place: base headquarters hq meets_at hideout
    standing: relations relationships attitude attitudes stance
    secrets: secret
  relationship:
    from: source who
    to: target with name toward towards person npc character
    between: people characters pair
    type: relation relationship kind bond feeling feels attitude is
  network:
    generator: generate
    size: n population
    degree: k mean_degree neighbours neighbors
    rewiring: rewire beta
    p: probability
    columns: cols
    wrap: periodic torus
    groups: blocks communities
    edges: file graph
  study:
    worlds: replicates replications repetitions runs
    ticks: days steps
    rumour: rumor rumours rumors
  condition:
    set: params parameters
  story:
    text: what description event fact content summary
  fact:
    tick: when date
    witnesses: known_by known_to who_knows knows knowers involved participants present
    holder: held_by owner keeper whose who npc character
    about: subject concerns
    keep_from: hidden_from kept_from
    actor: perpetrator culprit doer done_by
    secret: hidden
  rumour:
    text: rumour rumor
    to: known_by known_to who_knows heard_by believed_by
    from: source started_by spread_by told_by teller
    "true": truth is_true

# The keys that are only kept as notes. One that is also listed above is a note if its key is taken.
notes:
  any: description desc details remarks comment comments summary history background backstory lore tags id image hook hooks
    plot_hook plot_hooks type todo flavour flavor
  scenario: title town village city campaign world setting premise overview intro genre system tone theme themes era
    year date season author version gm dm session sessions plot story clues quests items treasure encounters monsters
    handouts solution days
  person: title class position rank appearance looks bio biography race species ancestry heritage culture origin
    alignment level stats skills abilities hp ac cr inventory items equipment possessions wealth quirk quirks mannerism
    mannerisms habits hobbies ideal ideals flaw flaws bond weakness weaknesses strengths vice quote quotes catchphrase
    dialogue greeting accent speech nickname alias aliases home lives_at lives_in residence address religion deity
    height build hair eyes clothing portrait attitude disposition mood reputation schedule alibi clue clues quest
    quests owes debts
  player: player played_by traits personality voice goal goals motivation wants location status
  faction: motto symbol colours colors size resources territory influence power reputation methods values beliefs
    ideology alignment attitude stance
  place: owner keeper proprietor atmosphere mood features smell smells sounds size exits connections connects_to clues
    items npcs residents secret secrets
  relationship: reason why since strength intensity level
  story: about subject name title summary consequence consequences outcome clue clues evidence reveal

generators:
  ring: ring, ring lattice, cycle
  lattice: lattice, grid, grid 2d
  small-world: small world, watts strogatz
  scale-free: scale free, barabasi albert, preferential attachment
  random: random, erdos renyi, gnp, gnp random
  complete: complete
  star: star
  blocks: blocks, stochastic block model, sbm, communities

# The headings of a cast's table that are not a villager's keys, and those of an edge list. Gephi's `unused` are passed over.
node columns:
  id: id, node, node id
  label: label
name columns:
  first: first name, given name, forename
  last: last name, family name, surname
edge columns:
  source: source, from, src, source id, from node id, node1, ego, sender, node a, person a, person1, actor1
  target: target, to, dst, target id, to node id, node2, alter, receiver, recipient, node b, person b, person2, actor2
  weight: weight, weights, strength, value
  type: type
  words: kind, relation, relationship
  trust: trust
  affinity: affinity
  mutual: mutual
  directed: directed
  unused: id, label, timeset, interval

answers:
  "yes": yes, y, true, t, on, 1
  "no": no, n, false, f, off, 0

genders:
  he: male, m, man, boy, masculine, he, he/him
  she: female, f, woman, girl, feminine, she, she/her
  they: nonbinary, nb, enby, x, agender, genderless, neutral, none, other, they, they/them

statuses:
  alive: alive, living, active
  dead: dead, deceased, died, late, drowned, buried
  killed: murdered, killed, slain, assassinated
  missing: missing, vanished, disappeared, presumed dead, kidnapped, abducted
  offstage: offstage, absent, away, gone

# Ages in words, and the words that put an event before the story begins.
ages: {8: child, 16: "teen, teenager", 20: twenty, 25: "young, twenties", 30: thirty, 35: thirties, 40: forty,
  45: "forties, middle aged", 50: fifty, 55: fifties, 60: sixty, 65: sixties, 70: "seventy, old", 75: "elderly, seventies",
  80: "eighty, ancient", 90: ninety}
days: {day: day, past: "ago, last, before, yesterday, past, earlier, backstory"}

# The faction keys that give a standing.
standings:
  allied: allies, ally, allied_with
  friendly: friends
  rival: rivals, rival
  hostile: enemies, enemy, opposes, hates, at_war_with

# What one person is to another. `bonds` in scenarios/stock.yaml has the trust and affinity of each sort.
relations:
  kin: sister, brother, sibling, twin, mother, father, parent, son, daughter, child, children, cousin, uncle, aunt, niece,
    nephew, grandmother, grandfather, grandson, granddaughter, family, kin, relative, ward, guardian
  couple: wife, husband, spouse, married, married to, lover, partner, fiance, fiancee, engaged, engaged to, betrothed,
    girlfriend, boyfriend, dates, dating, affair
  friends: friend, friendship, best friend, ally, allies, allied, confidant, confidante, comrade, mentor, apprentice
  loves: loves, in love, in love with, adores, crush, crush on, devoted, devoted to, protective, protects
  trusts: trusts, loyal, loyal to, respects, admires
  likes: likes, fond, fond of, friendly
  knows: knows, acquaintance, neighbour, neighbor, colleague, coworker, employer, employee, boss, works for, neutral
  distrusts: distrusts, mistrusts, suspects, suspicious, suspicious of, wary, wary of, does not trust, doesn't trust
  dislikes: dislikes, resents, envies, jealous, jealous of, grudge, does not like, doesn't like
  fears: fears, afraid, afraid of, scared, terrified
  rivals: rival, rivalry, estranged, estranged brother, estranged sister, competitor
  hates: hates, hatred, despises, loathes, detests, hostile
  enemies: enemy, enemies, nemesis, feud, feuding
# Words that change nothing in a relationship or a trait, and those that part one from the next.
fillers: a an the is are was his her their my of to with on in against each other secretly secret deeply very really
  extremely quite fiercely old older elder younger little big best close good dear childhood bitter sworn half
joins: {and: "and, &", but: "but, though, although, yet"}

# Adjectives, by the trait that each raises or lowers.
traits:
  openness:
    high: curious imaginative creative dreamy artistic eccentric inquisitive nosy superstitious mystical adventurous
      open-minded scholarly bookish philosophical inventive idealistic romantic
    low: traditional conservative conventional practical pragmatic sceptical skeptical stubborn narrow-minded dogmatic
      down-to-earth unimaginative
  conscientiousness:
    high: diligent dutiful careful meticulous disciplined organised organized hardworking reliable honest loyal stern
      strict methodical ambitious responsible cautious devout pious principled honourable honorable calculating
    low: lazy careless reckless impulsive forgetful messy unreliable drunk drunken absent-minded sloppy irresponsible
      corrupt dishonest
  extraversion:
    high: talkative chatty gossipy gossip outgoing sociable loud boisterous charming charismatic cheerful friendly
      jovial gregarious boastful flirtatious nosy bold lively extroverted
    low: shy quiet reserved secretive withdrawn taciturn reclusive aloof introverted timid silent solitary brooding
      private
  agreeableness:
    high: kind gentle warm generous friendly helpful compassionate caring trusting naive gullible forgiving polite
      sweet humble patient motherly
    low: cruel greedy ruthless cold rude gruff grumpy arrogant proud selfish suspicious cynical bitter mean vengeful
      manipulative cunning scheming hostile jealous spiteful blunt violent distrustful hot-tempered haughty
  neuroticism:
    high: anxious nervous paranoid fearful cowardly jumpy moody worried insecure timid haunted melancholy irritable
      hot-tempered volatile neurotic skittish
    low: calm brave stoic confident fearless steady serene unflappable courageous level-headed easygoing
levels: {0.85: high, 0.5: "medium, average", 0.15: low}

# How a secret is made to say whose it is.
secret:
  subjects: {he: "", she: "", "he's": " is", "she's": " is", his: "'s", her: "'s"}
  that: that
  predicates: a an in not addicted pregnant afraid illiterate bankrupt
  knows: "{name} knows {text}"
  is: "{name} is {text}"
  bare: "{name}'s secret is this: {text}"

readings:
  common knowledge: Everyone knows it.
  known: "Known to: {names}, and whoever takes part."
  traits: "{Words}: {traits}."
  retires: At {age}, retires about day {day}.
  ageless: Age has no effect, as nobody retires.
  player: A player, who can be named and blamed but is never moved.
  dead: Dead before the story begins, as the whole town knows.
  missing: Missing, as the whole town hears, and never acts.
  offstage: Offstage, and never acts.
  params: "Own parameters: {settings}."
  bond: "Toward {name}: trust {trust}, affinity {affinity}."
  leader: Led by {names}, whom its members trust.
  killed later: "{Name} is dead from the start, but is killed on day {day}. Give that day 0, or make a living villager
    `depart` then."
  open faction: "Nothing hides who belongs to {name}: villagers will say. To hide it, write it as its members' secret."
