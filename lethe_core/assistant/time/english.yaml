# The words of dates. Spellings of one thing are joined by "|".

months: >
  january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sept|sep october|oct
  november|nov december|dec
weekdays: monday|mon tuesday|tues|tue wednesday|weds|wed thursday|thurs|thur|thu friday|fri saturday|sat sunday|sun
# The first spelling of each is its name.
units: minute|min hour|hr|h day|night|d week|wk|w fortnight month|mo|mth year|yr|y
seasons: {spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12}  # the month that each begins with, in the north
# The month, the day and how many days. An apostrophe may be left out. Thanksgiving is worked out.
feasts:
  christmas eve: 12 24 1
  christmas day: 12 25 1
  christmas: 12 24 3
  xmas: 12 24 3
  boxing day: 12 26 1
  new year's eve: 12 31 1
  new year's day: 1 1 1
  new year's: 12 31 2
  new year: 12 31 2
  valentine's day: 2 14 1
  halloween: 10 31 1
# The first day, counted from Easter Sunday, and how many days.
easter: {easter: -2 4, easter weekend: -2 4, good friday: -2 1, easter saturday: -1 1, easter sunday: 0 1,
  easter day: 0 1, easter monday: 1 1}
numbers: >
  zero one|a|an two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
ordinals: >
  first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third twenty-fourth
  twenty-fifth twenty-sixth twenty-seventh twenty-eighth twenty-ninth thirtieth thirty-first
# The least and the most that each may mean.
vague_numbers: {a couple of: 2 3, a couple: 2 3, couple of: 2 3, a few: 2 5, few: 2 5, several: 3 7}
days: {today: 0, tonight: 0, this morning: 0, this afternoon: 0, this evening: 0, yesterday: -1, last night: -1,
  yday: -1, the day before yesterday: -2, the night before last: -2, tomorrow: 1, tmrw: 1, tmr: 1,
  the day after tomorrow: 2}

# Besides words that end in -ed.
past: >
  did didn't was wasn't were had went got saw met ran took bought sold made came left began broke ate drank flew drove
  gave found lost won paid said told spent wrote spoke sent built fell felt held kept knew rode sang sat slept stood
  swam taught threw woke wore became brought caught chose heard hurt quit born gone seen done last ago
ahead: will won't shall going upcoming coming planned planning scheduled booked due next
present: is are am do does have has what's who's when's where's

# A question with only these beside its period asks for all that is in it.
idle: >
  what what's whats which anything everything something things thing stuff all any else did do does done doing was were
  is are am be been have has had i i've i'm we we've me my our us you happen happens happened happening go going went
  gone get got on up to the a an of in at for from about that there with and so far then back please can could would
  will show list give summarise summarize summary recap review remind tell recall know memories memory notes facts
  events event news new life activities activity plans planned scheduled coming upcoming due like how eventful occurred
  take took place interesting important notable user user's plan ask may schedule agenda calendar diary
  morning afternoon evening night done accomplish accomplished
# And with one of these, for what was stored in it.
telling: >
  told say said mention mentioned talk talked talking discuss discussed remembered store stored save saved note noted
  learn learned learnt add added record recorded share shared
