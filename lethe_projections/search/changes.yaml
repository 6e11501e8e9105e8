# How English says that a fact has changed. A list is split at commas, and a word in one stands for its regular forms.

# Patterns, matched in lower case. These say that something has ended or been replaced.
endings: >-
  no longer|any ?more|instead|from now on|going forward|these days|nowadays|as of|switch(?:ed|ing)|swapped|replac(?:ed|es)
  |chang(?:ed|ing)(?! (?:the|a|an) (?!.*\b(?:to|from)\b))|quit|resigned|retired|stopped|g[ai]ven? up|gave \w+ up|dropped|ditched|cancell?ed|closed|sold|traded|scrapped
  |moved|moving|relocated|migrated|ported|transferred|renamed|rescheduled|postponed|delayed|pushed|slipped|brought forward
  |raised|increased|decreased|reduced|lowered|doubled|halved|upped|bumped|cut (?:back|down|out|to)|(?:gone|went|goes|going|is|are) (?:up|down)
  |(?:up|down) (?:to|from)|rose|risen|upgraded|downgraded|promoted|promotion|broken? up|split up|divorced?|separated|ended|called off
  |fell through|pulled out|t(?:ook|aken|akes|aking) over|(?:c[ao]me|t(?:ook|aken) \w+|gone|went) off|laid off|redundant|fired|handed in
  |died|passed away|got rid|is (?:gone|over)|shut|lapsed?|last (?:day|session|lesson|shift)|leav(?:es|ing)|put \w+ (?:on|up)|grown (?:into|out)|abandoned|outgr[eo]wn?|graduated|correction|actually|turns out|after all|updated?|revised
  |left(?! (?:my|his|her|our|their|a|an|it|them|some)\b)|left (?:my|his|her|their) (?:job|post|role|husband|wife|band)
# These say only that something is new.
beginnings: >-
  now|new|currently|again|started|starts|starting|beg[au]n|joined|bec[ao]me|t(?:ook|aken) up|signed|registered|enrolled|hired|accepted
  |first day|joining|move (?:to|in|into)|this (?:term|season)|bought|got(?! back)|picked up|leased|adopted|settled|decided|chosen?|went with|gone|turned|renewed|extended|engaged|married|passed|lost|stolen
  |reset|since|latest|back (?:to|on|in|at)|went \w+an
# What is only wished, is long past, or is said to be true as well, replaces nothing.
asides: >-
  thinking (?:of|about)|considering|might|maybe|one day|would (?:like|love)|wish(?:es)?|hop(?:es?|ing) to|dreams? of|wants? to (?:move|quit|switch|buy)
  |^(?:\S+ ){1,3}(?:used to|still|also|once|previously|formerly)|years ago|grew up|as a (?:child|kid|student|teenager)|when i was|as well|another(?! \S?\d)|a second
# A question about how things were before.
former: >-
  used? to (?!\w+ (?:my|the|our)\b)\w+|before|previous(?:ly)?|former(?:ly)?|original(?:ly)?|earlier|at first|back then|in the past|prior
  |(?:my|our|the|his|her|their|\w+'s) (?:old|ex)|(?:my|our|his|her|their|\w+'s) (?:last|first)(?! name)
past: did|was|were|had
other_pasts: had was were did left quit put rang hurt won shut rose hit
present: now|current(?:ly)?|these days|nowadays|still|today|latest|new

# One can have many of these at once.
many: >-
  allergic, allergy, intolerant, like, love, enjoy, hate, dislike, fan, afraid, scared, speak, know, own, play, collect, friend, colleague,
  coworker, cousin, hobby, want, need, visit, trip, flight, watch, recommend, owe, interested, called, includes, depends, todo
kin: >-
  mother mum mom mam, father dad, sister, brother, son, daughter, wife, husband, partner, girlfriend, boyfriend, grandmother grandma gran granny nan,
  grandfather grandad grandpa, aunt, uncle, cousin, niece, nephew, friend, neighbour neighbor, colleague coworker, parents, flatmate roommate, he, she, they
# Each of these may be one of the others too.
loose_kin: partner, parents, friend, neighbour, colleague, flatmate
# Words that say nothing of what a fact is about.
filler: >-
  user, today, yesterday, last, next, week, month, year, ago, recently, finally, every, day, go, get, take, make, really, usually, always, one, per, longer
labels: update, note, correction, reminder, fyi, news, fact, preference, decision, change
days: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august, september, october, november,
  december, noon, midnight, morning, afternoon, evening, weekend
numbers: two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twice

# What one has one of at a time. `words` touch on it, and `says` is a pattern that gives its value.
attributes:
  home:
    words: live, move, relocate, flat, apartment, house, address, based, lease, home, settle, emigrate, reside, rent, neighbourhood, neighborhood
    says: >-
      (?:li(?:ves?|ving)|resides?|based|settled) (?:\w+ )?(?:in|at|on|near)|(?:mov(?:ed|ing)|relocated|emigrated) (?:back |out |from \w+ )?(?:to|into|in|house|flats?)
      |(?:flat|apartment|house|home|place) (?:is )?(?:in|on|at)|move (?:in|into)|(?<!email )(?<!ip )address is
  job:
    words: work, job, employer, employ, company, career, role, position, hire, promote, promotion, resign, quit, join, retire, redundant, freelance, firm,
      engineer, developer, analyst, designer, nurse, teacher, teach, consultant, accountant, scientist, director, lead, head, intern, startup,
      offer, hospital, agency, manager
    says: >-
      work(?:s|ing)? (?:\w+ )?(?:at|for|as)|(?:new|a|my|her|his) (?:job|role|position)|employe[rd]|promoted|(?:is|am|'m)(?: now)? an? (?:\w+ ){1,3}at
      |(?:started|starts?|now|first day|last day) (?:at|as)|an offer|joined \w+ as|freelanc\w+|retired|resigned
  manager: {words: "manager, boss, report, supervisor, lead", says: "(?:manager|boss|supervisor|lead) is|report(?:s|ing)? to|(?:my|new) (?:line )?(?:manager|boss)"}
  pay: {words: "salary, earn, raise, wage, income, rate, charge", says: "salary|earns?|rate is"}
  rent: {words: "rent, landlord, letting, mortgage, remortgage", says: "rent (?:is|of|to|up|went|has)|in rent"}
  car:
    words: car, drive, vehicle, van, truck, suv, hatchback, ev, toyota, honda, ford, volkswagen, vw, kia, hyundai, skoda, volvo, tesla, bmw, audi, nissan,
      mazda, subaru, renault, peugeot, fiat, mercedes
    says: >-
      driv(?:es?|ing) (?:an?|the|my)|car is (?:now )?an?|new car
  bike: {words: "bike, bicycle, ride, ebike", says: "rides? an?|bike is (?:now )?an?|new bike"}
  commute: {words: "commute, cycle, bus, train, tram, metro, subway, walk, bike, drive, tube", says: "commut\\w+|to (?:work|the office)"}
  phone: {words: "phone, iphone, pixel, android, galaxy, samsung, mobile, smartphone", says: "phone is (?:now )?an?|new phone|(?:uses?|ha(?:ve|s)|got|bought|to) an? (?:iphone|pixel|samsung|galaxy)"}
  computer: {words: "laptop, computer, macbook, thinkpad, dell, mac, pc, desktop, linux, windows, ubuntu, macos", says: "(?:laptop|computer) is (?:now )?an?|new (?:laptop|computer)"}
  editor: {words: "editor, ide, vim, neovim, emacs, vscode, code, intellij, pycharm", says: "(?:editor|ide) is|code in|as (?:my|her|his) (?:editor|ide)"}
  database: {words: "database, db, postgres, postgresql, mysql, sqlite, mongodb, dynamodb, mariadb", says: "database is"}
  hosting: {words: "host, deploy, aws, azure, gcp, heroku, cloud, server, vercel", says: "hosted (?:on|at|by)|deploys? (?:to|on|with)"}
  name: {words: "name, call, surname, rename, nickname", says: "^(?:my|the user's) name is|call me|go(?:es)? by"}
  partner:
    words: date, girlfriend, boyfriend, partner, single, marry, married, engage, fiance, fiancee, divorce, relationship, wife, husband, split, broke
    says: >-
      dating|going out with|is seeing|single|married|engaged|broke up|split up|divorced|(?:girlfriend|boyfriend|partner) is|(?:a|new) (?:girlfriend|boyfriend|partner)
  diet:
    words: vegetarian, vegan, pescatarian, meat, fish, diet, eat, keto, dairy, gluten, food, kibble, feed, chicken
    says: >-
      vegetarian|vegan|pescatarian|keto|eat(?:s|ing)? (?:meat|fish)
  drink: {words: "coffee, tea, caffeine, espresso, latte, decaf, drink, cappuccino, matcha, americano"}
  alcohol: {words: "alcohol, drink, beer, wine, sober, teetotal"}
  smoking: {words: "smoke, cigarette, vape, nicotine, smoker"}
  medicine: {words: "mg, dose, dosage, medication, medicine, tablet, pill, prescribe, prescription, microgram, mcg, inhaler"}
  doctor: {words: "doctor, gp, physician, surgery, clinic", says: "(?:doctor|gp|physician) is|new (?:doctor|gp)"}
  dentist: {words: "dentist, dental, teeth", says: "dentist is|new dentist"}
  therapist: {words: "therapist, therapy, counsellor, counselor, psychologist", says: "therapist is|new therapist"}
  hairdresser: {words: "hair, haircut, barber, hairdresser, salon, stylist"}
  exercise: {words: "gym, workout, exercise, fitness, membership, yoga, pilates, crossfit, swim, climb, boulder, run, jog", says: "gym is|new gym"}
  school:
    words: school, nursery, kindergarten, daycare, preschool, college, university, pupil, student, study, primary, attend, major
    says: >-
      (?:go(?:es)? to|attends?|pupil at|student at|start(?:s|ed)(?: at)?) (?:\S+ ){0,4}(?:school|nursery|kindergarten|daycare|preschool|college|university|primary)
  accountant: {words: "accountant, tax, bookkeeper"}
  cleaner: {words: "cleaner, clean, housekeeper"}
  childcare: {words: "nanny, babysitter, childminder, babysit"}
  lessons: {words: "lesson, teacher, tutor, class, coach, instructor, trainer, practice, rehearse, rehearsal"}
  meeting: {words: "meeting, meet, standup, sync, retro, session"}
  budget: {words: "budget, spend, cost, price, fee"}
  instrument: {words: "instrument, piano, guitar, violin, cello, drum, flute, clarinet, saxophone, trumpet, ukulele"}
  language: {words: "language, duolingo, spanish, french, german, italian, japanese, portuguese, mandarin, korean"}
  bank: {words: "bank, account, savings", says: "banks? (?:with|at|is)"}
  utilities: {words: "electricity, energy, gas, supplier, tariff"}
  internet: {words: "broadband, internet, fibre, fiber, isp, provider"}
  carrier: {words: "mobile, carrier, sim, network, number", says: "number is"}
  insurance: {words: "insurance, insurer, insure, policy"}
  subscription: {words: "subscribe, subscription, stream, netflix, spotify"}
  weight: {words: "weigh, weight, kg, kilo, lb", says: "weighs?|weight is"}
  waking: {words: "wake, alarm, bedtime, bed, sleep", says: "(?:wakes?|gets?) up at"}
  deadline: {words: "launch, deadline, due, release, ship, live, postpone, slip", says: "launch\\w*|go(?:es)? live|deadline|due|release date|ships? on"}
