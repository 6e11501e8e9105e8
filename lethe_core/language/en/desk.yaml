# The game master's desk: verdicts and their reasons, the table to roll on, and the brief.

verdicts: {"true": "true", partly true: partly true, "false": "false", lie: a lie}
why:
  happened: It happened on day {tick}.
  over: It began on day {tick}, and is over now.
  nothing: Nothing of the kind has happened.
  not quite: Nothing bears it out, though something like it happened.
  contrary: The opposite happened, on day {tick}.
  another: It was {culprit}, not {name}.
  somebody: Somebody did, but nothing shows that it was {name}.
  no hand: Nothing shows that {name} had any part in it.
  it was: The deed was done by {culprit}.
  past: It is so, from before the story began.
  did not: "{Name} did not do it."
  long dead: "{Name} died before the story began."
  mixed up: It has been mixed up with another story.
  no culprit: Nothing shows who did it, if anyone did.
  no deed: There was no such deed.
  did it: "{Name} did do it."
  still here: "{Name} is alive, and still here."
  alive: Nothing has befallen {name}.
  dead: "{Name} is dead."
  exiled: "{Name} is in exile."
  grown: It has grown in the telling.
  played down: It was worse than that.
  otherwise: That is not how it was done.
  no foul play: Nothing shows that it was anyone's doing.
  thing: It was {real}, not {told}.
  place: It was {real:at}, not {told:at}.
  when: It was {real}, not {told}.
  added: "Nothing bears out “{it}”."
  frames:
    saw: It happened, but {name} did not see it.
    found: It happened, but {name} found no such thing.
    proves: It happened, but no such proof has been given.
    confesses: It happened, but there has been no confession.
  said:
    says: "{Name} did say so."
    suspects: "{Name} does suspect it."
    denies: "{Name} did deny it."
    asks: The question was asked.
    proves: "{Name} did offer a proof."
    confesses: "{Name} did confess, but falsely."
  there: "{Name} was {place:at} at the time."
  elsewhere: "{Name} was really {place:at}."
  unplaced: Nothing shows where {name} was.
  no deed to answer: There was no such deed, so {name} had no part in it.
  there on: "{Name} was {place:at} on day {tick}."
  not there: "{Name} had not been {place:at} in those days."
  misleads: It happened on day {tick}, but it misleads.
  lied: "{Name} did lie, on day {tick}."
  only repeated: "{Name} only repeated another's lie."
  told no lie: "{Name} told no lie."
lies:
  made up: "{Name} made it up on day {tick}."
  changed: "{Name} made it up on day {tick}, and it has changed since."
  drifted: It began as {name:poss} lie, and has changed since.
  came true: It began as {name:poss} lie, and has drifted into the truth.
  lucky: "{Name} meant it as a lie, but it is so."
  also: "{Name} has also put it about as a lie."

columns: {low: From, high: To, rumour: Rumour, said by: Said by, verdict: Verdict, why: Why, villager: Villager,
          knows: Knows, hides: Hides, thinks: Thinks of the players, hidden by: Kept secret by,
          happened: What happened}
list:
  title: What is being said on day {tick}
  none: Nothing is being said.
  no match: Nothing of that kind is being said.
  secret: secret
  said by: Said by {names}.
  hidden by: Kept secret by {names}.
  happened: "What happened: {it}"
  more: "{n} more, which --all lists with the small talk."
  unfounded: A rumour is false where no happening bears it out. To make one true, report it as a happening.
table:
  title: "Rumours in {name}, day {tick}"
  none: Nobody has anything to tell.
  left out: "{n} less notable {n:rumour is|rumours are} left out."
brief:
  title: "{name}: the brief for day {tick}"
  changes: Since day {since}
  quiet: Nothing of note has happened.
  more changes: "{n} lesser {n:event is|events are} left out."
  stories: What is said, and what is hidden
  more stories: "{n} less notable {n:story is|stories are} left out."
  new: new
  spread: "{n} more {n:has|have} it"
  faded: "No longer told: {it}"
  reach: said by {n}
  villagers: Who knows what
  legend: The numbers are those of the stories above.
  more villagers: "{n} more {n:villager is|villagers are} left out. Name anyone for a brief of their own."
  strangers: Of a player who is not named, they have no opinion.
  unlisted: "{n} not listed"
  leaked: no longer a secret
  exile: in exile
  shunning: shunned
  inquiring: inquiring
  reticence: {guilt: guilt, loyalty: loyalty, fear: fear, goal: on purpose, confidence: a confidence, lie: own lie}
  regard: {blames: blamed, fears: feared, suspects: suspected, clears: defended, distrusts: distrusted,
           wary: eyed warily, dislikes: disliked, trusts: trusted, likes: liked, admires: well thought of,
           has met: talked with, has heard: heard of}

# For statements that were read as no deed. They are written without accents.
words:
  night: night midnight nightfall dark overnight tonight
  morning: morning dawn sunrise daybreak
  evening: evening dusk sunset nightfall twilight
  seen: seen saw spotted sighted noticed visited went gone yesterday today last lately morning evening
  and: and
  with: with
  numbers: two three four five six seven eight nine ten eleven twelve dozen twenty thirty forty fifty sixty hundred
    thousand
  alive: alive lives living
  gone: left gone fled departed run ran moved
  home: town village city good
  hearsay: say says said heard hear rumour rumor word people apparently
  negations: {not: "", never: "", nobody: somebody, nothing: something, "didn't": did, "doesn't": does, "don't": do,
              "isn't": is, "aren't": are, "wasn't": was, "weren't": were, "hasn't": has, "haven't": have,
              "hadn't": had, "no": ""}
