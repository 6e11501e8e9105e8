# Words that say nothing of a topic.
stop_words: >-
  a about above after again against all also am an and any anything are as at be because been before being below
  between both but by can could did do does doing done down during each few for from further
  had has have having he her here hers herself him himself his how i if in into is it its itself
  just many me might more most much must my myself no nor not now of off on once only or other our ours ourselves out
  over own same shall she should so some something such than that the their theirs them themselves then there
  these they this those through to too under until up us very was we were what when where which while who
  whom whose why will with would you your yours yourself
# A word, then the forms of it that stemming cannot reach.
irregular: >-
  become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  choose chose chosen, come came, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
  fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown, forget forgot forgotten,
  get got gotten, give gave given, go went gone goes, grow grew grown, hear heard, hide hid hidden, hold held,
  keep kept, know knew known, lead led, lend lent, lose lost, make made, mean meant, meet met, pay paid,
  ride rode ridden, run ran, say said, see saw seen, sell sold, send sent, shoot shot, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, swim swam, take took taken,
  teach taught, tell told, think thought, throw threw thrown, understand understood, wake woke, wear wore worn,
  write wrote written, child children, foot feet, man men, mouse mice, person people, tooth teeth, woman women
# Often typed without the apostrophe, and then no other word.
contractions: >-
  i'm i've don't doesn't didn't isn't aren't wasn't weren't hasn't haven't can't won't couldn't wouldn't shouldn't
  what's where's when's who's how's that's there's he's she's they're they've we've you're
# Ordinary words that the dictionary lacks.
informal: >-
  lol lmao haha omg ugh btw tbh imo idk fyi asap pls plz thx ok bc cos coz cuz ur rn tho thru til ish nvm smh
  bf gf bff hubby bday appt fav fave mins hrs yrs wk tmrw tmr abt ppl probs prob def defo wfh pw todo wifi
titles: dr mr mrs ms
# Besides a title or a relative, what a name may follow.
before_names: called named with friend boss manager neighbour neighbor colleague cousin cat dog
# Common words of other languages in the Latin script, none of them English.
foreign: >-
  el la los las un una que qué es mi mis del por para con se su dónde cuál cuándo quién cómo tengo está de en y
  le les une des est je mon ma mes où quel quelle qui quand dans pour avec et du il elle ai
  der das ein eine ist ich mein meine meinen und nicht wo wer wie wann welche welches mit für habe zu auf
  o os um uma é eu meu minha onde qual quem não em com da di che sono mio mia dove chi ho
  het een ik mijn waar wat van och är jag min på og er jeg jest nie się mój moja czy ve bir benim yang saya
