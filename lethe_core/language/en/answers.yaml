# How a villager answers an interviewer. Each move has one wording, or several to choose from.
#
#   {name} {teller}  the first and second person named; {names} all of them      {speaker}  the villager
#   {it}  the story or the claim, as a clause      {where} "on the quay"      {place} "the quay"      {ago} "three days ago"
#   {phrase}  an activity, a time or a motive      {role}  a trade      {goal}  what they want to do
#   {title}  an incident: "the theft of the grain"      {custom}  a rite, or one tenet of it      {prophecy}  as it was spoken
#   {kin}  what the first who is named is to the second: "father"
#   {asker}  the asker's name, where {name} would be "you"
# The three wordings under a move are for how certain they are.

ago:
  today: today
  yesterday: yesterday
  days: "{n} days ago"
  months: "about {n} months ago"
  years: "about {n} years ago"

# A stock time, once the day has been named.
hours: {one night: at night, one afternoon: in the afternoon, early one morning: early in the morning, late one evening: late in the evening}

activities:
  arriving: settling in
  working: working
  passing the time: passing the time
  looking for company: looking for company
  following a goal: seeing to some business of my own
  keeping a rite: to keep our rite
  following an impulse: for no reason that I could give
  looking for answers: looking for answers
  keeping apart: keeping to myself
  spoiling for a quarrel: and in no good temper
  working it off: keeping busy
  searching: looking for clues
  asking questions: asking questions
  calling a hearing: calling a hearing
  covering tracks: seeing to some business of my own
  with their own people: among my own people

moves:
  # The answer itself.
  who:
    sure: ["It was {name:obj}.", "{Name}.", "{Name}, I am sure of it."]
    fairly: ["I think it was {name:obj}.", "{Name}, I believe."]
    unsure: ["It may have been {name:obj}, but I wouldn't swear to it.", "{Name}, perhaps. I'm not sure."]
    me: ["It was me.", "It was me, and I won't deny it."]
  whom: {sure: "{Name:obj}.", fairly: "{Name:obj}, I believe.", unsure: "{Name:obj}, perhaps. I'm not sure."}
  where: {sure: "{Where}.", fairly: "{Where}, I believe.", unsure: "{Where}, perhaps. I'm not sure."}
  whence: {sure: "From {place}.", fairly: "From {place}, I believe.", unsure: "From {place}, perhaps. I'm not sure."}
  when: {sure: "{Ago}, {phrase}.", fairly: "{Ago}, I believe, {phrase}.", unsure: "Perhaps {ago}, {phrase}. I'm not sure."}
  day: {sure: "{Ago}.", fairly: "{Ago}, I believe.", unsure: "Perhaps {ago}. I'm not sure."}
  time:
    sure: "{Phrase}, though I can't tell you the date."
    fairly: "{Phrase}, I believe, though I can't tell you the date."
    unsure: "{Phrase}, perhaps. I can't tell you the date."
  why: {sure: "{Phrase}.", fairly: "{Phrase}, I believe.", unsure: "{Phrase}, perhaps. I'm not sure."}
  how: {sure: "With {name}.", fairly: "With {name}, I believe.", unsure: "With {name}, perhaps. I'm not sure."}
  "yes":
    sure: "Yes."
    fairly: ["Yes, I think so.", "Yes, I believe so."]
    unsure: "Perhaps so, but I wouldn't swear to it."
    me: ["Yes. I won't deny it.", "Yes, it was me."]
  "no":
    sure: "No."
    fairly: ["No, I don't think so.", "No, I believe not."]
    unsure: "I doubt it, though I'm not sure."
    me: ["No. I had nothing to do with it.", "No. It wasn't me."]
  guilty:
    sure: "No, {name} {name~is} guilty."
    fairly: "No, I think {name} {name~is} guilty."
    unsure: "I doubt it, though I'm not sure."
  innocent:
    sure: "Yes, {name} {name~is} innocent."
    fairly: "Yes, I think {name} {name~is} innocent."
    unsure: "I think so, but I wouldn't swear to it."
    me: "I am innocent. I had nothing to do with it."
    for all I know: "For all I know, yes."
  instead:
    sure: "It was {name:obj}."
    fairly: "I think it was {name:obj}."
    unsure: "It may have been {name:obj}."
  cleared:
    sure: "It wasn't {name:obj}."
    fairly: "I don't think it was {name:obj}."
    unsure: "I doubt that it was {name:obj}."
  not me: "I did no such thing."
  not that: "No. I was not behind {title}."
  once me: "I did it once myself, but that was not the only time."
  not that one: "No, not that. What I did was this."
  no motive: "I had no reason that I know of."
  not that I know: ["Not that I know of.", "Not that I have heard."]
  not that I recall: "Not that I remember."
  premise:
    denied: "I don't believe it was {name:obj}."
    unknown: "I don't know that it was {name:obj}."
  tell:
    sure: "{It}"
    fairly: ["As far as I know, {it}", "From what I know, {it}"]
    unsure: ["I wouldn't swear to it, but {it}", "It has gone a little dim, but {it}"]
  all I know: "All I know is that {it}"
  believe:
    sure: ["I am sure that {it}", "I have no doubt that {it}"]
    fairly: ["I believe that {it}", "I think that {it}"]
    unsure: ["I half believe that {it}", "I suspect that {it}"]
    nothing: "I have not made up my mind about anything much."
    no power: "I have had no reason to believe in such things."
  sure:
    sure: ["I am certain of it.", "I am quite sure."]
    fairly: "Fairly sure, though I could be wrong."
    unsure: "I wouldn't swear to it."
    said: "I have told you what I know."
  unknown:
    that: ["I know nothing about that.", "I have heard nothing about that."]
    person: "I have never heard of {name}."
    plain: "I don't know."
    for certain: "I don't know for certain."
    who: ["I don't know who.", "I don't know who it was."]
    whom: "I don't know who."
    what: "I don't know what."
    where: "I don't know where."
    when: "I don't know when."
    why: ["I don't know why.", "I don't know the reason."]
    how: "I don't know how it was done, or with what."
    whether: ["I don't know.", "I couldn't say."]
    happened: "Nothing that I know of."
    suspect: "Nobody. I know of nothing to suspect anyone of."
    teller: "I can't say who told me."
    witness: "I don't know of anyone who saw it."
    where was: "I don't know where {name} {name~was}."
    who was: "I don't know who was there."
    which day: "I don't know just when that was, so I can't say where I was."
    recall: "I don't remember where I was."
    seen: "I don't remember seeing {name}."
    company: "Nobody that I could name."
    charge: "I have heard no such accusation."
    confession: "I know of no confession."
    weapon: "I don't know what was used."
    reputation: "I have heard nothing said about me."
    knows: "I don't know what {name} {name~knows}."
    knowers: "I couldn't say who else knows."
    cleared: "There is nobody I could clear for certain."
    alibis: "I have heard nobody account for where they were."

  # How they know, with the story and without it.
  basis:
    seen: ["I saw it myself: {it}", "I saw it with my own eyes: {it}"]
    recalled: ["I seem to remember seeing it: {it}", "As I remember it, {it}"]
    lived: "I remember it myself: {it}"
    heard: ["{Name} told me that {it}", "I heard from {name} that {it}"]
    rumoured: ["They say that {it}", "The talk is that {it}"]
    heard too: "{Name} also told me that {it}"
    rumoured too: "They also say that {it}"
    talk: "{It}"
    passed on: ["{Name} {name~says} that {it}, or so {teller} told me.", "{Teller} told me that {name} {name~says} that {it}"]
    own word: "By {their} own account, {it}"
    word: "{Name} {name~says} that {it}, or so I have heard."
    in person: "{It}, as I heard from {them} in person."
    voice: "It came to me, as if a voice had spoken: {it}"
    taught: "{Name} persuaded me that {it}"
    reasoned: ["It is my own conclusion that {it}", "I worked it out for myself that {it}"]
  source:
    seen: ["I saw it myself.", "I saw it with my own eyes."]
    recalled: ["I seem to remember seeing it.", "That is how I remember it."]
    lived: "I remember it myself."
    heard: ["{Name} told me.", "I had it from {name}."]
    passed on: "{Teller} told me, and said that it comes from {name}."
    word: "They say that it comes from {name}."
    rumoured: ["That is what they say.", "That is the talk, anyway."]
    talk: "It is only what I have heard."
    voice: "It came to me, as if a voice had spoken."
    taught: "{Name} persuaded me of it."
    reasoned: "That is my own conclusion."
  slander:
    heard: "{Name} told me the story that {it}, and it is a lie."
    rumoured: "They say that {it}, and it is a lie."
    talk: "{It}, and it is a lie."
    voice: "Something whispered to me that {it}, and it is a lie."
    taught: "{Name} would have it that {it}, and it is a lie."
    reasoned: "They say that {it}, and it is a lie."
  also: ["And {it}", "What is more, {it}"]
  feeling: {bad: "It troubles me.", good: "It gladdens me.", little: "It doesn't move me much either way."}
  unsolved: "Nothing has come of it that I know of."
  kept:
    close: "I have kept it close. It isn't a thing to tell just anyone."
    open: "It is no secret, but I couldn't say who I have told."
    no secret: "It is no secret."
    told: "I have told {names}."
  informants: "I have heard most from {names}."
  knowers: "{Names}, at least. I have had the story from nobody else."
  nobody I recall: "Nobody that I remember."
  nothing I recall: "Nothing comes to mind."
  unknowable: ["I don't know.", "I couldn't tell you."]
  remorse: {some: "There is one thing that I have to live with.", none: "I have done nothing to be sorry for."}
  nobody told me: "Nobody told me."
  no reason: "I couldn't point to any one thing."
  came to light: "I don't know just when, but it came to light {ago}."
  reason: "I go by this: {it}"
  learnt: "I heard of it {ago}."
  doubted:
    heard: "{Name} told me that {it}, but I doubt it."
    rumoured: ["I have heard that {it}, but I doubt it.", "There is a story that {it}, but I don't believe it."]
    talk: "{It}, but I doubt it."
    seen: "I seem to remember that {it}, but I may have that muddled."
  rival:
    heard: ["{Teller} {teller~says} it was {name:obj}, but I doubt it.", "{Teller} told me it was {name:obj}, but I don't believe that."]
    rumoured: ["Some say it was {name:obj}, but I doubt it.", "There is talk that it was {name:obj}, but I don't believe that."]
    open: "I have heard {names} named as well."
    named: "I have heard {names} named."
    wondered: "I have wondered about {names} too, but I think that less likely."
    recalled: "I also seem to remember that it was {name:obj}, but I may have that muddled."
    me: ["Some say it was me, and that is a lie.", "I know that I am blamed for it, and it isn't true."]
    also: "I have heard {name} named as well."
    none: "I have heard nobody else named."
    blameless: "I have heard {names} blamed for it, and wrongly."
  saw:
    "yes": "Yes, I saw it myself."
    dimly: "Yes, I believe I did, though it has gone a little dim."
    after: "I saw only what came of it."
    muddled: "I thought that I saw something, but I no longer trust that memory."
    not who: "I didn't see who did it."
    "no": "No, I didn't see it myself."
    nothing: "No, I saw nothing."
  sight:
    "yes": "I will tell you what I saw."
    dimly: "This is what I remember seeing."
    after: "I saw only what came of it."
    muddled: "I thought that I saw something, but I no longer trust that memory."
    not who: "I didn't see who did it."
    "no": "I saw nothing myself."
    nothing: "I saw nothing."
  witness: {me: "I saw it myself, and I know of nobody else who did."}
  proof:
    eyes: "I have my own eyes to go by."
    none: "I have no proof."
    signs: "There is this much to go on."
    my word: "You have my own word for it."
    nothing against: "I know of nothing against {name:obj}."
  told nothing: "I don't remember hearing anything of the kind from {name}."
  alibi: "Though I have also heard that {it}"

  # Clues, alibis, charges and verdicts.
  sequel:
    plain: "{It}"
    heard: ["{Name} told me that {it}", "I heard from {name} that {it}"]
    implicated: ["They say that {it}, but I have done nothing wrong.", "The talk is that {it}, but that proves nothing."]
    charged: "{It}, and it isn't true."
    condemned: "{It}, and I didn't do it."
    wrongly: "{It}, but I think they were wrong."
    in my place: "{It}, and that should have been me."
  trial:
    none: "There has been no hearing that I know of."
    no charge: "Nobody has brought a charge before the village, that I know of."
    present: "I was there, {ago}."
    absent: "I have it only at second hand."
    not me: "I have not been punished for anything."
    not them: "No such sentence has been passed, that I know of."
    since: "The sentence was passed {ago}."
    until: "It has {phrase} days yet to run."
  just: {"yes": "To my mind the verdict was right.", "no": "To my mind the verdict was wrong."}
  serving:
    exile: "{Name} {name~has} been banished."
    shunning: "{Name} {name~is} being shunned."
    mine: {exile: "I was banished for {title}.", shunning: "I am shunned for {title}."}
  exile:
    here: "I am in exile."
    then: "I was in exile."
    other: "{Name} {name~has} been banished, and I don't know where to."
    job: "I was the {role:bare}, until I was banished."
    home: "I lived in {name}, until I was banished."
    want: "I want to go home."
  inquiry:
    open: "I am looking into {title}. I took it up {ago}."
    not yet: "Not yet. I am still looking into {title}."
    judged: "I looked into {title}, and it has been judged."
    cold: "I looked into {title}, but I gave it up {ago}."
    idle: "I have no inquiry in hand."
    not mine: "No, it isn't my place to."
    theirs: "{Name} {name~has} been looking into it."
    office: "That would be for {name}."
    asked: "I have questioned {names}."
    asked among: "It is over now, but I remember hearing from {names}."
    nobody: "I have questioned nobody."
    not yet asked: "Not yet."
    nothing: "I have found nothing that I could show you."
  nobody I know of: "Nobody that I know of."

  # Lies: their own, and other people's. To evade is to keep a secret without telling one.
  evade:
    plain: ["I would rather not speak of that.", "I have nothing to say about that."]
    deed: ["I won't answer that.", "I have nothing to say to that."]
    secret: "That is my own affair."
    you: ["I have nothing to say to you.", "You will get nothing from me."]
  lie:
    "yes": "I have not always told the truth."
    denied: "I have told no lies."
    denial: "I lied when I said that I had no part in {title}."
    alibi: "I lied when I said that I was {where} at the time of {title}."
    blame: "I put it about that {it}, and that was a lie."
    cover: "I lied when I said that {name} {name~was} {where} at the time of {title}."
    slander: "I never saw {name:obj} do it. I made up the story that {it}"
    bidden: "I have said that {it}, and that was a lie."
    out of:
      guilt: "I wanted to save myself."
      fear: "I was afraid of being blamed."
      loyalty: "I did it for a friend."
      enmity: "I did it out of spite."
      goal: "It served my purpose."
      bidden: "I hardly know what made me."
  liar:
    sure: "{Name} {name~has} not told the truth."
    fairly: "I think that {name} {name~is} lying."
    false witness: "The story is that {it}, and I know that to be false."
    known: "{It}, and I know that to be false."
    doubted: "{It}, and I don't believe it."
    none: "I know of nobody who has been caught in a lie."

  # Rites and prophecies.
  rite:
    none: "I keep no rite."
    kept: "{Custom}"
    tenet: "We hold that {custom}"
    I lead: "I lead it myself."
    habit: "It is done because it has always been done."
    believed: "We keep it because {custom}"
    doubted: "It is said to be because {custom}, but I keep it more from habit than from belief."
    taught: "{Name} taught me. I took it up {ago}."
    untaught: "Nobody taught me. I took it up {ago}."
    no taboo: "Nothing is forbidden to me."
    parted: "There was a parting of the ways."
    parted from: "There was a parting of the ways, and {names} took the other side."
    we hold: "We hold that {custom}"
    they hold: "They would have it that {custom}"
    no prophecy: "I am waiting on no prophecy."
    prophecy: "{Name} told us this {ago}: “{prophecy}”"
    my prophecy: "I gave this out myself, {ago}: “{prophecy}”"

  # Factions. {name} {name~is} the faction, and {teller} the person.
  faction:
    none here: "We have no factions here."
    all: "Here you will find {names}."
    members: "{Names}, that I know of."
    among: "You will find {names} among them."
    leader: {me: "I lead {teller}.", other: "{Name} {name~leads} {teller}.", none: "No one person, that I know of."}
    mine: {in: "I am with {name}.", also: "I am with {name} as well.", none: "I belong to no faction."}
    theirs: {in: "{Teller} {teller~is} with {name}.", also: "{Teller} {teller~is} with {name} as well.", none: "{Name} belongs to no faction."}
    regard:
      own: "I am with {name}, and I stand by my own people."
      own, coolly: "I am with {name}, though there is little love between us."
      warm: "We are on good terms with {name}."
      even: "I have no quarrel with {name}."
      cold: "We have little liking for {name}."
      feud: "There is bad blood between us and {name}."

  # Other people.
  person:
    is: "{Name} {name~is} the {role:bare}."
    was: "{Name} {name~was} the {role:bare}."
    dead: "{Name} {name~is} dead."
    kin: "{Name} {name~was} my {role:bare}."
    heard of: "I know {name} only by name."
    only this: "I know little of {name}."
    works: "{They} usually {they~works} {where}."
  family:
    mine: {is: "{Name} {name~is} my {kin}.", was: "{Name} {name~was} my {kin}."}
    theirs: {is: "{Name} {name~is} {teller:poss} {kin}.", was: "{Name} {name~was} {teller:poss} {kin}."}
  age: {mine: "I am {phrase}.", theirs: "About {phrase}, I should say."}
  finder: {me: "I did."}
  known: {always: "I have known {name} as long as I have been here.", since: "We met {ago}."}
  neighbours: "I know {names}."
  enemies: {one: "{Name:obj}, for one.", none: "Nobody that I know of."}
  between: {ill: "There was bad blood there, I think.", well: "I know of no ill will between them."}
  did nothing: "Nothing that I know of."
  regard:
    "yes":
      "yes": "I like {name}, and I trust {them}."
      middling: "I like {name}, though I only half trust {them}."
      "no": "I like {name}, but I don't trust {them}."
    middling:
      "yes": "I trust {name}, though we are not close."
      middling: "I have no strong feelings about {name} either way."
      "no": "I don't trust {name}."
    "no":
      "yes": "I don't much like {name}, though I trust {them}."
      middling: "I don't much like {name}."
      "no": "I don't like {name}, and I don't trust {them}."
    unknown:
      unknown: "I have had too little to do with {name} to have an opinion."
      "no": "I think badly of {name}."
  regarded:
    "yes": "I was fond of {name}."
    middling: "I was never close to {name}."
    "no": "I never much liked {name}."
    unknown: "I had little to do with {name}."
  trust:
    "yes": "Yes, I trust {name}."
    middling: "It is hard to say. I neither trust nor distrust {name}."
    "no": "No, I don't trust {name}."
    unknown: "I have had too little to do with {name} to say."
  like:
    "yes": "Yes, I like {name}."
    middling: "I neither like nor dislike {name}."
    "no": "No, I don't much like {name}."
    unknown: "I have had too little to do with {name} to say."
  word:
    "yes": "I would take {name:poss} word, as a rule."
    middling: "I only half trust {name}."
    "no": "I wouldn't take {name:poss} word for much."
  and yet: "But I also believe that {it}"
  and also: "I also suspect that {it}"
  not my view: "So the story goes, but I doubt it."
  living: {me: "I am alive, as you can see.", other: "{Name} {name~is} alive, as far as I know."}
  faring: "Well enough, as far as I know."
  alive: "Yes, as far as I know."
  spoke: "I spoke with {names} {ago}."
  trusted: {most: "I trust {name} most.", too: "After that, {names}.", nobody: "There is nobody I have come to trust."}
  distrusted: {most: "I trust {name} least.", too: "I am wary of {names} too.", nobody: "There is nobody I distrust."}
  liked: {most: "I like {name} best.", too: "After that, {names}.", nobody: "I'm not close to anyone."}
  disliked: {most: "I like {name} least.", too: "I don't care for {names} either.", nobody: "There is nobody I dislike."}

  # Whereabouts.
  here: "{Name} {name~is} here with me today, {where}."
  gone: "{Name} {name~is} gone."
  nearby: "{Name} {name~is} not far from here."
  am: "I am {where}, {phrase}."
  was:
    then: "I was {where}, {phrase}."
    dated: "I was {where} that day, {phrase}. That was {ago}."
    at the time: "I was {where} at the time."
    nearby: "I was near {place} at the time, but I had no part in it."
    there: "I was there."
    near enough: "Near enough to see it."
    with me: "{Name} {name~was} {where} at the time. I was there myself."
    lately: "Yes, I was {where} {ago}."
    not with me: "I was {where} at the time, and {name} {name~was} not there."
    later: "Later I was {where}."
    not lately: "Not in the last few days."
  workers:
    me: "I work {where} myself."
    some: "You will find {names} working {where}."
    none: "It isn't far from here, but I know of nobody who works there."
  colleagues: {some: "I work with {names}, {where}.", none: "Nobody else works {where}."}
  unvouched: "I have heard nobody else vouch for {names}."
  were there: "{Names}, as far as I know."
  saw last: "I last saw {name} {ago}."

  # Themselves.
  my:
    name: "My name is {speaker}."
    job: "I am the {role:bare}."
    workplace: ["I work {where}.", "You will mostly find me {where}."]
    home: "I live here, in {name}."
    roots: "I have been here as long as anyone."
    arrival: "I came {ago}."
    goal: ["I want to {goal}.", "What I want is to {goal}."]
    other goal: "I also mean to {goal}."
    no goal: "Nothing that I care to talk about."
  date: "It is day {phrase}."
  fear:
    of: ["I am afraid of {name}.", "{Name} {name~frightens} me."]
    not of: "No, I'm not afraid of {name}."
    wary of: "I keep clear of {name}."
    again: "I am afraid of what may happen next."
    blame: "I am afraid of being blamed for what I didn't do."
    nothing: "Nothing that I could put a name to."
  mood:
    wretched: ["I am in a bad way.", "I am very low."]
    low: ["I'm not at my best.", "I have been a little low."]
    uneasy: ["I am on edge.", "I can't settle."]
    even: ["I am well enough.", "I can't complain."]
    high: ["I am in good spirits.", "Very well, thank you."]
  safe: {"yes": "Safe enough, as far as I know.", "no": "I don't feel safe."}
  personal: ["I have nothing to tell you about that.", "There is nothing I can tell you about that."]
  dwelling: "One thing has been on my mind."
  no news: "I have heard nothing worth the telling."
  no more: "That is all I know."
  no more on that: "That is all I know of that, but there is other news."
  secret: {none: "I have nothing to tell.", told: "There is something, and it must go no further."}
  honest: "I have told it as I know it."
  hello: "Good day to you."
  greeting: "Hello."
  said: "I have told you what I know."
  news to me: ["That is news to me.", "That is the first I have heard of it."]
  asker: "I hardly know you."
  small talk: "If you say so. Was there something you wanted to ask?"
  forgot: "I don't remember."
  request: "I can't help you with that, but I can tell you what I know."
  sympathy: "That is kind of you."
  abuse: "There is no call for that. Ask what you came to ask."
  thanks: "You are welcome."
  goodbye: "Goodbye."
  okay: "Is there anything else?"

  # Players, and what has passed between them and the villager. {teller} may be the player's faction.
  visitor:
    unmet:
      unheard: "I have never met {name}, nor heard anything of {them}."
      heard: "I have not met {name}."
      seen: "I have seen {name}, but we have not met."
    met: "{Name} and I have met."
    spoke: "I spoke with {name} {ago}."
    just met: "We met only today."
    well: "I think well of {them}, all the same."
    ill: "I think badly of {them}, all the same."
    undecided: "I have not made up my mind about {name}."
    reasons: "I have my reasons."
    threat: "{Name} threatened me {ago}."
    insult: "{Name} insulted me {ago}."
    compliment: "{Name} {name~has} had kind words for me."
    bribe: "{Name} offered me money {ago}."
    accuser: "{Name} blamed me for {title}."
    ours: "{Name} {name~is} with {teller}, as I am."
    friends: "{Name} {name~is} with {teller}, and we are on good terms with them."
    foes: "{Name} {name~is} with {teller}, and we have little liking for them."
    with: "{Name} {name~is} with {teller}."
    name: "You are {asker}."
    no talk: "I have heard nothing said about you."
  told:
    first: "I told {name:obj} that {it}"
    secret: "I told {name:obj}, in confidence, that {it}"
    also: ["I also said that {it}", "And I said that {it}"]
    slander: "I told {name:obj} of the story that {it}, and that it is a lie."
    in confidence: "There was something that I told {name:obj} in confidence, and it goes no further."
    nothing: "I told {name:obj} nothing of any weight."
    not that: "I told {name:obj} nothing about that."
    never: "I have never spoken with {name}."
    forgot: "I couldn't say what I have told {name:obj}."
  heard:
    nothing: "{Name} told me nothing that I remember."
  asking:
    nobody: "Nobody has been asking, that I know of."
    too: "About {name}, too."
    only you: "Only you."
    nothing: "{Name} asked me nothing that I remember."
    not that: "{Name} did not ask me about that."
  greet:
    again: ["Hello again, {asker}.", "Ah, {asker}. Good day to you."]
    warm: ["{Asker}! It is good to see you.", "Hello, {asker}. You are always welcome."]
    cold: ["Oh. It's you.", "You again. What do you want?"]
  compliment: {warm: ["That is kind of you to say.", "Well, thank you."], cold: "Fine words will get you nowhere."}
  reassurance: {warm: ["I would like to believe that.", "That is good to hear."], cold: "That is easily said."}
  apology:
    needless: "There is nothing to forgive."
    taken: "Very well. We will say no more about it."
    refused: "It will take more than words."
  bribe:
    taken: ["Well, I won't say no to that.", "Now you are talking."]
    refused: ["Keep your money.", "Put that away. I am not for sale."]
  treat: "That is kind of you."
  discretion: "I make no promises."
  threat:
    afraid: ["Please, I want no trouble.", "There is no need for threats."]
    defiant: ["Don't you threaten me.", "I won't be threatened, and I won't forget it."]

  # On being told something.
  react:
    knew: ["I knew that.", "I know."]
    heard: ["So I have heard.", "I had heard that already."]
    thought so: "I thought as much."
    no doubt: "I can believe that."
    again: ["So you have said.", "Yes, you told me."]
    untrue: ["That isn't so.", "I don't believe you."]
    otherwise: ["That is not what I have heard.", "That is not how I heard it."]
    unlikely: "I doubt that."
    accused: ["How dare you! I did no such thing.", "That is a lie. I had nothing to do with it."]
    slandered: "Whoever says so is lying. I did no such thing."
    maligned: "That isn't true, and I will thank you not to repeat it."
    vindicated: "I am glad that somebody thinks so."
    noted: ["I see.", "If you say so."]
    news:
      plain: ["That is news to me.", "That is the first I have heard of it."]
      good: "I had not heard. That is good news."
      grave: ["That is dreadful. I had no idea.", "No! That is the first I have heard of it."]
      doubted: ["So you say. It is news to me.", "That is news to me, and I have only your word for it."]
      of: ["{Name}? That is news to me.", "{Name}? I had no idea."]
      of a friend: "That is news to me, and I find it hard to believe of {name}."
      of a foe: "That is news to me, but I wouldn't put it past {name}."
      confession: ["You? I had no idea.", "You did? I wonder that you tell me."]

# What is said in place of the usual when the first who is named is the asker.
to you:
  who: {sure: "It was you, as you well know.", fairly: "I think it was you.", unsure: "It may have been you, for all I know."}
  person: {heard of: "I know you only by name.", only this: "I know little of you."}
  here: "You are right here."
  visitor:
    unmet:
      unheard: "We have not met before, and I have heard nothing of you."
      heard: "We have not met before, but I have heard of you."
      seen: "We have not met before, but I have seen you."
    met: "We have met."
    spoke: "We spoke {ago}."
    well: "I think well of you."
    ill: "I don't think much of you."
  told: {never: "We have not spoken before."}
  trust: {unknown: "I hardly know you."}
  like: {unknown: "I hardly know you."}
  basis:
    heard: "You told me that {it}"
    own word: "You told me that {it}"
    passed on: "{Teller} told me that you have been saying that {it}"
    word: "I hear that you have been saying that {it}"
  source: {heard: "You told me yourself."}
# The asker in a list of names; and a pattern for where the verb says "you" by itself.
you among: you
unsaid you: ""

# What a voice says in place of the usual.
voices:
  chatty:
    hello: ["Hello there! I do love a visitor.", "Well, hello! What would you like to know?"]
    thanks: "Oh, any time! You know where to find me."
    goodbye: "Goodbye! Do come back and tell me what you find."
    unknown: {that: ["I have heard nothing about that, and I hear most things.", "Sorry, I have heard nothing about that."]}
    no news: "Not a thing, would you believe it!"
    basis: {heard: ["{Name} told me all about it: {it}", "I had it from {name} that {it}"]}
  wary:
    hello: ["Oh. Hello. What do you want?", "Hello. I don't want any trouble."]
    thanks: "You are welcome. Just keep my name out of it."
    goodbye: "Goodbye. We never spoke."
    unknown: {that: "I know nothing about that, and I would rather not."}
    who: {sure: "{Name}. But you didn't hear it from me.", fairly: "{Name}, I think. Keep your voice down."}
  blunt:
    hello: ["Hello. What do you want?", "Hello. Make it quick."]
    thanks: "Don't mention it."
    goodbye: "Goodbye, then."
    okay: "Is that all?"
    unknown: {that: "No idea. Ask someone else.", why: "No idea why.", who: "No idea who."}
    who: {sure: "{Name}. No doubt about it."}
  solemn:
    hello: ["Good day. I trust you are well.", "Well met. How may I help you?"]
    thanks: "You are welcome. It was no more than my duty."
    goodbye: "Farewell. Go carefully."
    unknown: {that: "I have no knowledge of that, and I won't guess."}
    who: {sure: "It was {name:obj}. I don't say so lightly."}
  dreamy:
    hello: ["Oh, hello. I was miles away.", "Hello. I had a feeling someone would come."]
    thanks: "You are welcome. It all seems so far away."
    goodbye: "Goodbye. Mind how you go."
    unknown: {that: "I know nothing of that. I reach for it, and there is nothing there."}
  gentle:
    hello: ["Hello. Come and sit down.", "Hello, it is good to see you."]
    thanks: "You are very welcome. I hope it helps."
    goodbye: "Goodbye, and take care of yourself."
    unknown: {that: "I am sorry, I know nothing about that."}
    who: {sure: "It was {name:obj}, I am sorry to say.", fairly: "I don't like to say it, but I think it was {name:obj}."}

# A person who has just been named, as a subject, an object and an owner.
they: {he: he, she: she}
them: {he: him, she: her, they: them}
their: {he: his, she: her, they: their}
