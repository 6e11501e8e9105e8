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
