# What lethe_projections/search/aspects.py is fitted to. Model-written. After an edit, run `python -m benchmarks.aspects`.
# A list is split at semicolons, and * stands for each of the aspect's values in turn, or for a name if it has none.

names: Priya; Tom; Ingrid; Kwame; Sofia; Jamal; Mei; Owen; Rosa; Felix; Aisha; Greg; Noor; Hugo; Bea; Lars
aspects:
  employer:
    questions: >-
      Where do I work?; Who is my employer?; Which company am I with?; Where am I working these days?; Which firm do I
      work for?
    states: >-
      I work at *; I'm employed by *; I've been with * for years; My day job is at *; I'm on the payroll at *; I'm an
      engineer at *; I do shifts at *; I'm in the accounts department at *; I teach at *; I'm a technician with *; Ten
      years at * this spring
    changes: >-
      Started at * on Monday; First day at *; Accepted the offer from *; Signed my contract with *; I've joined *;
      Handed in my notice, off to *; Two weeks into the * job and my colleagues are great; Got my pass and desk at *;
      Passed probation at *; I was laid off by *; Left for a job at *; * hired me; Orientation at * this morning; I
      start with * next month; Met my new team at *; Last day at *, leaving drinks after; * poached me; New gig at *; I
      quit to work for myself
    values: >-
      Deloitte; Acme Ltd; Siemens; the council; Lumen Labs; Hartwell & Co; Boeing; Oakfield Hospital; Zentrix; Bluepeak;
      Morrow Group; Tandem; Novatek; Riverside School; Crane & Sons; Amazon; Polaris Energy; St Luke's; Fernway; Kestrel
      Systems; Atlas Freight
  occupation:
    questions: >-
      What do I do for a living?; What is my job title?; What's my role?; What is my profession?; What's my job?; What
      line of work am I in?; What does she do?
    states: >-
      I'm a *; I work as a *; My title is *; I earn my living as a *; I'm a * with the city; He's a * by trade; I've
      been a * for ten years
    changes: >-
      I was promoted to *; I've retrained as a *; Stepped up to *; I qualified as a *; They made me *; I've gone
      freelance as a *; I retired after thirty years as a *; I'm officially a *; Got the * position; Changed careers,
      now a *; He has retired and draws his pension
    values: >-
      nurse; senior engineer; teacher; team lead; electrician; product manager; chef; solicitor; head of sales; driver;
      translator; director; paramedic; architect; data scientist; plumber; social worker; barista; professor; carpenter;
      accountant; foreman; midwife; journalist
  manager:
    questions: >-
      Who is my manager?; Who's my boss?; Who do I report to?; Who supervises me?; Who is my line manager?; Who is my
      team lead?
    states: >-
      My manager is *; I report to *; * is my boss; * supervises my work; I work under *; I answer to *; * signs off my
      timesheets
    changes: >-
      * has taken over our team; After the reorg I'm under *; First one-to-one with *; * will do my appraisals from here
      on; * is heading the department now; Got a new supervisor, *; I'm on *'s team now; * replaced my old boss;
      Reporting to * from next week
  pay:
    questions: >-
      What is my salary?; How much do I earn?; What's my rate?; What do I get paid?; What's my income?; What is my
      take-home?
    states: >-
      I earn *; My salary is *; I'm on * before tax; I charge clients *; My take-home pay is *; I make *; My pay is *
    changes: >-
      Got a raise to *; Pay review put me on *; Negotiated *; My wages went up to *; The new contract pays *; First
      payslip shows *; They bumped me to *; My day rate is * now
    values: >-
      £34k; $85000 a year; €3100 a month; $22 an hour; £450 a day; 62k; 4200 a month after tax; $110k; £15 per hour
  working hours:
    questions: What hours do I work?; Which shift am I on?; How many days do I work?; When do I start work?
    states: I work *; My shifts are *; My hours are *; I clock in for *
    changes: The rota has me on *; I've gone down to *; Switched my schedule to *; HR approved *
    values: nights; 9 to 5; four days a week; earlies; part time; weekends; 7am to 3pm; full time
  workplace:
    questions: Where is the office?; Do I work from home?; Which days am I in the office?; Where is my desk?
    states: I work from *; Our office is at *; My desk is in *; I'm based at *
    changes: >-
      The company relocated to *; We've been told to work from *; I've gone fully remote; Back on site three days a
      week; Took a desk at *
    values: home; the third floor; a coworking space; headquarters; the city centre branch; Building C
  commute:
    questions: How do I get to work?; How do I commute?; How long is my commute?
    states: I get to work by *; I commute by *; I take the * every morning; The * to the office takes forty minutes
    changes: >-
      I go in by * these days; Gave up driving in, it's the * for me; I've started walking to the office; Bought a
      season ticket for the *; I pedal in each day
    values: bus; train; tram; bike; subway; ferry; scooter; car; metro
  home:
    questions: >-
      Where do I live?; What's my address?; Which city am I based in?; Where is home?; Which town do I live in?; Which
      neighbourhood am I in?; Where do I stay?; Where does she live?
    states: >-
      I live in *; Our flat is in *; Home is *; I rent a room in *; We own a house in *; My address is 12 Mill Lane, *;
      I'm based in *; We've lived in * for years; I stay with my parents in *; I have a studio in *; She has a cottage
      outside *
    changes: >-
      We moved to *; Got the keys to the place in *; Still unpacking boxes in *; Completed on the house in *; Signed a
      lease in *; Settling into life in *; The removal van took everything to *; Housewarming at ours in *; Emigrated to
      *; I'm a * local now; Relocated to *; Slept in the new house in * for the first time; We bought a place in *;
      Moving day, hello *; Gave notice on the flat and found one in *; He went into a care home in *; Getting to know
      the neighbours in *
    values: >-
      Leeds; Denver; Porto; Brooklyn; Melbourne; Utrecht; Glasgow; Austin; Nairobi; Osaka; Lyon; Camden; Pune; Halifax;
      Seattle; Brighton; Hamburg; Toronto; Cape Town; Oak Street; Galway; Phoenix; Valencia; Auckland; Maple Avenue
  housemates:
    questions: Who do I live with?; Who is my flatmate?; Do I live alone?
    states: I share the flat with *; My roommate is *; I live with *; * is our lodger
    changes: >-
      * moved in; * has taken the spare room; * moved out and I have the place to myself; I'm living on my own now
  rent:
    questions: How much is my rent?; What do I pay for housing?
    states: Rent is *; I pay * for the flat; The room costs *
    changes: The landlord put it up to *; Renewed the lease at *; The new apartment is *
    values: £900 a month; $1650; €720 monthly; 1100 pcm; $400 a week
  mortgage:
    questions: How much is the mortgage?; What's our mortgage rate?; Who is the mortgage with?
    states: The mortgage is *; Our home loan is *; We repay * on the house
    changes: Remortgaged at *; Refinanced to *; The fix ended and we're on *; Paid off the house
    values: 4.2%; £980 a month; $2100 monthly; a five-year fix; 3.9% with Halifax
  landlord:
    questions: Who is my landlord?; Who manages the building?
    states: My landlord is *; I rent from *; * is the letting agent
    changes: The building was sold to *; Rent goes to * from now on; * manages the property now
  car:
    questions: What car do I drive?; What's my car?; Which vehicle do I own?; What do I drive?; What make is my car?
    states: >-
      I drive a *; My car is a *; I own an old *; We have a * in the garage; I get around in a *; My ride is a 2016 *;
      We share a *
    changes: >-
      Bought a *; Traded it in for a *; Collected the * from the dealer; Leased a *; The * is on the driveway; Loving
      the new *; The * was written off; Sold the * and went car-free; Picked up a used *; Drove the * home today;
      Part-exchanged the old banger for a *; Got a * on finance; We've gone electric with a *
    values: >-
      Golf; Corolla; Ford Focus; Tesla Model 3; Kia Niro; Mazda CX-5; Prius; Volvo estate; Clio; F-150; Mini; Qashqai;
      Jeep; Astra; Camry; Octavia; BMW; Honda Jazz; Hilux; Fiesta; Accord; Subaru Forester; Hyundai Tucson; Peugeot 208;
      Audi A3; Chevy Bolt; Dacia; Passat; Sienna minivan; pickup; Renault Zoe; Lexus; Suzuki Swift
  bike:
    questions: What bike do I ride?; Which bicycle do I have?
    states: I ride a *; My bike is a *
    changes: Bought a *; My bike was stolen so I got a *; First ride on the *; Built up a *
    values: Brompton; Trek hybrid; Specialized road bike; gravel bike; Cannondale; cargo e-bike; Vespa; Yamaha motorbike
  parking:
    questions: Where do I park?; Which is my parking space?
    states: I park in *; My parking spot is *
    changes: They gave me a permit for *; I leave the car in * now
    values: bay 14; the multi-storey; level 2; the side street; the north lot
  phone:
    questions: What phone do I have?; Which mobile do I use?; What smartphone do I own?
    states: My phone is a *; I use a *; I carry a *; I've got an old *
    changes: >-
      Upgraded to a *; The * arrived; Smashed my screen and got a *; Setting up the new *; Was given a * for my
      birthday; Moved my apps over to the *; Went from Android to a *; Traded in my handset for a *
    values: >-
      iPhone 13; Pixel 7; Samsung Galaxy; OnePlus; Fairphone; Nokia; Xiaomi; iPhone SE; Moto G; iPhone 16 Pro; Galaxy
      A54; Pixel 9; Huawei; Redmi
  carrier:
    questions: Who is my mobile provider?; Which phone network am I on?; What's my phone plan?
    states: My SIM is with *; My cell plan is with *; I'm on * for my mobile
    changes: Ported my number to *; Switched carriers to *; The * SIM is active; Took a cheaper data plan from *
    values: Vodafone; T-Mobile; O2; AT&T; Three; EE; Telstra; Verizon; Orange; Lebara
  phone number:
    questions: What's my phone number?; What number can I be reached on?
    states: My number is *; Call me on *; My mobile is *
    changes: 'New number: *; Text me on * from now on'
    values: 07700 900123; 555-0142; +49 151 234567; 0412 345 678
  email:
    questions: What's my email address?; Where should mail be sent?
    states: My email is *; Write to me at *
    changes: 'New address: *; Send everything to * instead; I closed the old inbox and use *'
    values: sam@gmail.com; j.lee@outlook.com; me@example.org; ak@icloud.com
  computer:
    questions: What laptop do I use?; Which computer do I have?
    states: My laptop is a *; I work on a *; My machine is a *
    changes: Replaced it with a *; IT issued me a *; Unboxed the *; The old one died, so I'm on a *
    values: MacBook Pro; ThinkPad; Dell Latitude; Surface; Chromebook; Framework; HP Envy; Mac mini; Asus Zenbook
  operating system:
    questions: Which operating system do I run?; What OS am I on?; Which distro do I use?
    states: I run *; My OS is *; The desktop boots *
    changes: Wiped the disk and installed *; Hopped to *; I'm daily driving * now
    values: Ubuntu; Windows 11; macOS; Arch; Fedora; Debian; NixOS
  tablet:
    questions: Which tablet do I have?; What e-reader do I use?
    states: I have a *; I read on a *; I sketch on a *
    changes: Got a *; The * has replaced my old one
    values: iPad; Kindle; Kobo; Galaxy Tab; reMarkable; Wacom
  headphones:
    questions: What headphones do I use?; Which earbuds do I have?
    states: I listen on *; My headphones are *
    changes: Lost my earbuds and bought *; Upgraded to *
    values: AirPods; Bose QC45; Sennheisers; Sony WH-1000; Jabra buds; Beats
  camera:
    questions: What camera do I use?; What do I shoot with?
    states: I shoot with a *; My camera is a *
    changes: Sold my lenses and went to a *; First photos from the *
    values: Nikon D750; Canon R6; Sony A7; Fujifilm X100; Leica; Olympus
  watch:
    questions: What watch do I wear?; Which fitness tracker do I use?
    states: I wear a *; I track my runs with a *
    changes: There's a * on my wrist now; Swapped to a *
    values: Garmin; Fitbit; Apple Watch; Casio; Coros; Seiko
  television:
    questions: What TV do we have?; Which console do I own?
    states: We have a * in the living room; I play on a *
    changes: Mounted the new *; Treated myself to a *
    values: 55-inch LG; Samsung OLED; PS5; Xbox; Nintendo Switch; projector
  keyboard:
    questions: What keyboard do I use?; Which monitor or mouse do I have?
    states: I type on a *; My desk has a *
    changes: Switched to a *; The * came today
    values: Keychron; split mechanical keyboard; Logitech MX; 27-inch Dell monitor; Ergodox
  internet:
    questions: Who is our internet provider?; Who does our broadband?
    states: Our broadband is with *; We get internet from *; * is our ISP
    changes: '* fibre was installed; Switched the broadband to *; The * engineer connected us'
    values: BT; Comcast; Sky; Starlink; Xfinity; Virgin Media; Spectrum; Plusnet
  wifi:
    questions: What's the wifi password?; What is our network called?
    states: 'The wifi password is *; Wifi: *; The wireless key is *'
    changes: Changed the router password to *; The new router's key is *; To get online use *
    values: sunflower22; Xk9-pq77; purple-otter-5; hunter2024
  energy:
    questions: Who supplies our electricity?; Who is our energy provider?
    states: Our electricity is with *; Gas and power come from *; We're on a * tariff
    changes: Switched supplier to *; * took over our meter; First bill from *
    values: Octopus; EDF; British Gas; Con Edison; PG&E; Ovo; Scottish Power; AGL
  heating:
    questions: How is the house heated?; What is the thermostat set to?
    states: We heat the house with *; The heating is *
    changes: Ripped out the boiler for *; Had * installed
    values: a gas boiler; a heat pump; a wood stove; storage heaters; the thermostat at 19 degrees
  bank:
    questions: Who do I bank with?; Which bank is my account at?; Where does my salary get paid?; Which bank do I use?
    states: >-
      I bank with *; My current account is at *; My checking is with *; I've been a * customer for years; My debit card
      is from *
    changes: >-
      Moved my money to *; My pay lands in * now; Opened an account at * and closed the old one; Direct debits have all
      gone over to *; Switched banks to *; My new * card arrived; We opened a joint account with *
    values: >-
      HSBC; Chase; Monzo; Wells Fargo; Santander; Revolut; a credit union; ING; Lloyds; Ally; NatWest; Barclays; Bank of
      America; Capitec; N26; TD; Citi; Commonwealth Bank; First Direct
  credit card:
    questions: Which credit card do I use?; What card do I pay with?
    states: I pay with my *; My credit card is a *
    changes: Cut up the old card and got a *; Approved for the *
    values: Visa; Amex; Mastercard; Capital One card; Barclaycard; Discover card
  savings:
    questions: How much have I saved?; What's in my savings?; What am I saving for?
    states: I have * saved; My emergency fund is *; I put away * a month
    changes: Savings reached *; The pot is up to *
    values: £3000; $12000; 5k; €800
  investments:
    questions: Where are my investments?; Who is my pension with?; How much do I put toward retirement?
    states: My pension is with *; I hold index funds at *; I pay 5% into my 401k at *
    changes: >-
      Rolled my retirement account over to *; Transferred the portfolio to *; Raised my pension contribution to 10%
    values: Vanguard; Schwab; Aviva; Fidelity; Nest; Robinhood
  debt:
    questions: How much do I owe?; What's left on my loan?
    states: I owe * on the loan; My student debt is *
    changes: The balance is down to *; Made the last loan payment
    values: $14000; £2500; 9k
  budget:
    questions: What's my budget?; How much do we spend a month?
    states: The budget is *; We spend * on groceries; I cap spending at *
    changes: Raised the budget to *; We can only afford * now; Finance cut it to *
    values: $400; £250 a month; €20000; 15k
  insurance:
    questions: Who insures me?; Who is my insurance with?; Which health plan am I on?
    states: My insurance is with *; * insures the car; The house is covered by *; My health plan is *
    changes: Took out a policy with *; Cover with * begins today; * gave a better quote at renewal so I switched
    values: Aviva; Geico; State Farm; Allianz; Aetna; Direct Line; Blue Cross; Bupa; AXA; Kaiser
  accountant:
    questions: Who does my taxes?; Who is my accountant?
    states: My accountant is *; * does my tax return; * keeps my books
    changes: Hired * as my CPA; * is filing for me this year; Handed the receipts to a new bookkeeper, *
  lawyer:
    questions: Who is my lawyer?; Which solicitor do we use?
    states: My lawyer is *; * is our solicitor
    changes: Instructed * to act for us; * has taken over my case
  doctor:
    questions: >-
      Who is my doctor?; Who's my GP?; Which surgery am I registered at?; Who is my family doctor?; Who's the
      paediatrician?; Which clinic do I go to?
    states: >-
      My doctor is Dr *; Dr * is my GP; I see Dr * for primary care; My physician is Dr *; I'm a patient at * Medical
      Centre; Dr * has been my doctor for years
    changes: >-
      Registered with Dr *; My GP retired and I'm with Dr *; First appointment with Dr *; The practice moved me to Dr *;
      Transferred my records to Dr *; I'm on Dr *'s list now; Joined * Health Centre
    values: >-
      Nguyen; Harris; Kowalski; Singh; Abara; Lindqvist; Romero; Chen; Walsh; Haddad; Nguyen; Harris; Kowalski; Singh;
      Abara; Lindqvist; Romero; Chen; Walsh; Haddad
  dentist:
    questions: Who is my dentist?; Where do I get my teeth done?
    states: My dentist is Dr *; Dr * looks after my teeth; I go to * Dental
    changes: Switched to * Dental; Had a scale and polish with Dr *, who I'll stay with; Dr * does my fillings now
    values: Nguyen; Harris; Kowalski; Singh; Abara; Lindqvist; Romero; Chen; Walsh; Haddad
  therapist:
    questions: Who is my therapist?; Who do I see for counselling?
    states: My therapist is *; I have counselling with *; I talk to *, a psychologist, weekly
    changes: Began sessions with *; My counsellor left and referred me to *; Finished therapy
  physio:
    questions: Who is my physio?; Who is my personal trainer or coach?
    states: My physio is *; * is my personal trainer; * coaches me
    changes: '* is treating my back now; Started training with *'
  vet:
    questions: Who is our vet?; Where do we take the pets when they are ill?
    states: Our vet is Dr *; The dog goes to * Veterinary Clinic
    changes: Registered the cat at * Vets; * Animal Hospital has her records now
    values: Nguyen; Harris; Kowalski; Singh; Abara; Lindqvist; Romero; Chen; Walsh; Haddad
  medicine:
    questions: >-
      What medication do I take?; What's my dose?; Which tablets am I on?; What am I prescribed?; What meds am I on?;
      What do I take for it?
    states: I take *; I'm on * daily; My prescription is *; I take * for my heart; I use * at night
    changes: >-
      The doctor switched me to *; Dose raised to *; Came off the pills; Started * because of side effects; The pharmacy
      gave me * in its place; The consultant put me on *; Tapered off and began *; Halved my *; New script for *
    values: >-
      metformin 500 mg; lisinopril; citalopram 20mg; atorvastatin; a Ventolin inhaler; levothyroxine; amlodipine;
      Ritalin; omeprazole; insulin; escitalopram; propranolol; warfarin; sertraline; ibuprofen; bisoprolol; Ozempic;
      sumatriptan; melatonin; prednisone; a steroid inhaler; the pill; gabapentin; Concerta
  supplements:
    questions: What supplements do I take?; Which vitamins am I on?
    states: I take * every morning
    changes: Added *; Stopped the *
    values: vitamin D; magnesium; iron; creatine; fish oil; B12
  condition:
    questions: >-
      What health conditions do I have?; Do I have any injuries?; What was I diagnosed with?; Do I have any medical
      problems?; What's wrong with my health?
    states: I have *; I suffer from *; I was diagnosed with *; I live with *; I'm being treated for *
    changes: My * has cleared up; It turns out to be *; Recovered from *; The specialist says it's *
    values: >-
      asthma; type 2 diabetes; migraines; a bad back; eczema; arthritis; a torn ligament; ADHD; sleep apnea; high blood
      pressure; epilepsy; coeliac disease; anxiety; tinnitus; colour blindness
  test results:
    questions: What is my blood pressure?; What's my cholesterol?; What were my lab results?
    states: My reading is *; My bloods showed *
    changes: The latest test came back at *; Down to * at the check-up
    values: 130/85; LDL 3.4; an HbA1c of 48; ferritin 20; 118 over 76
  allergy:
    questions: >-
      What am I allergic to?; Do I have food allergies?; What can't I eat?; Do I have any allergies?; What am I
      sensitive to?; What should I avoid?
    states: >-
      I'm allergic to *; * brings me out in hives; I react badly to *; I'm intolerant of *; I carry an EpiPen for *; *
      gives me a rash; * makes my throat swell; I sneeze around *
    changes: Tests show I've outgrown the * allergy; Found out I can't have *
    values: >-
      peanuts; penicillin; shellfish; pollen; latex; gluten; lactose; bee stings; cats; sesame; dust; nuts; nickel;
      eggs; aspirin; strawberries
  blood type:
    questions: What's my blood type?; Which blood group am I?
    states: My blood type is *; I'm *, says my donor card; I gave blood and they said I'm *
    values: O positive; A negative; AB+; B neg; O negative; B positive
  eyesight:
    questions: What's my glasses prescription?; Do I wear glasses?
    states: I wear *; My specs are *
    changes: The optician gave me *; Had laser eye surgery; Switched to *
    values: reading glasses; contact lenses; -2.5 in both eyes; bifocals
  weight:
    questions: How much do I weigh?; What's my weight?
    states: I weigh *; My weight is *
    changes: The scales say *; Down to *; Weighed in at *
    values: 78 kg; 165 lb; eleven stone; 92 kilos
  height:
    questions: How tall am I?; What's my height?
    states: I'm * tall; I stand *
    values: 180 cm; 5'6"; six foot two; 1.65 m
  clothes size:
    questions: What size do I wear?; What's my dress size?
    states: I wear a * in clothes; My shirts are *
    changes: I've dropped to a *; I need a * now
    values: medium; size 14; 32 waist; XL
  shoe size:
    questions: What's my shoe size?; What size are my feet?
    states: My shoes are *; I take * in boots
    changes: Feet measured at *
    values: size 9; EU 42; UK 6
  shoes:
    questions: Which running shoes do I wear?; What trainers do I use?
    states: I run in *; I wear *
    changes: Retired my old pair for *; Breaking in the *
    values: Asics; Hokas; Nike Pegasus; Brooks; Sauconys
  hair:
    questions: What colour is my hair?; How do I wear my hair?
    states: My hair is *; I have * hair
    changes: Dyed it *; Had it all chopped off; I've gone *; Shaved my head
    values: blonde; long and dark; auburn; grey; pink; curly brown
  hairdresser:
    questions: Who cuts my hair?; Who is my barber?; Which salon do I go to?
    states: '* cuts my hair; My barber is *; My stylist is *'
    changes: Got a great trim from * and will go back; * does my colour now; Changed salons to see *
  scent:
    questions: What perfume do I wear?; Which skincare or shampoo do I use?
    states: I wear *; I use * every day
    changes: My new scent is *; Switched to *
    values: Chanel No 5; Dior Sauvage; CeraVe moisturiser; a sandalwood cologne; Jo Malone
  diet:
    questions: >-
      What diet do I follow?; Do I eat meat?; Am I vegetarian?; What are my dietary restrictions?; Is there anything I
      don't eat?
    states: >-
      I'm *; I eat a * diet; I don't eat meat; I eat everything; I've been veggie for years; I keep kosher; I do
      intermittent fasting
    changes: >-
      I've gone *; Started eating meat again; Cut out all animal products; I have fish now and then these days; Gave up
      on * and eat normally; Had my first steak in years and I'm not going back; Dropped dairy and eggs too; Carbs are
      back on the menu
    values: vegan; vegetarian; keto; pescatarian; paleo; low-carb; halal; plant-based; gluten-free; Mediterranean
  breakfast:
    questions: What do I have for breakfast?; What do I eat in the morning?
    states: I have * for breakfast; Every morning I eat *
    changes: Breakfast is * now; Swapped my cereal for *; I skip breakfast these days
    values: oats; eggs; granola; a smoothie; toast; yoghurt
  coffee:
    questions: >-
      What's my coffee order?; What do I drink in the morning?; How do I take my tea?; Do I drink coffee?; How do I take
      my coffee?; What hot drink do I like?
    states: >-
      I drink *; My usual is *; I start the day with *; I always order *; * with no sugar, please; I get through three
      cups of *
    changes: >-
      Switched to *; Quit caffeine, it's * for me; I order * these days; Coffee gave me jitters so I have *; I've gone
      over to *; No more caffeine
    values: >-
      a flat white; black coffee; green tea; an oat latte; espresso; decaf; chamomile; builder's tea with milk; cold
      brew; matcha; a cappuccino; a long black; an americano; Earl Grey; a cortado; peppermint tea; chai; a mocha;
      herbal tea
  milk:
    questions: What milk do I use?; Which milk do I buy?
    states: I have * milk; We buy * milk
    changes: Changed to * milk; It's * in my tea now
    values: oat; soy; semi-skimmed; almond; whole
  alcohol:
    questions: >-
      Do I drink alcohol?; What do I drink in the evening?; What's my drink at the pub?; What beer or wine do I like?;
      Am I teetotal?
    states: I like *; I have * most evenings; My tipple is *; I'm teetotal; I never touch alcohol; Mine's *
    changes: >-
      I've stopped drinking; Six months sober; Off the booze; Only alcohol-free beer now; I've moved on to *; I haven't
      had a drink since spring; Back to the odd glass of *
    values: >-
      red wine; an IPA; whisky; a pint of stout; gin; cider; a negroni; lager; Rioja; Guinness; prosecco; rum and coke
  smoking:
    questions: Do I smoke?; Do I vape?
    states: I smoke a pack a day; I'm a smoker; I vape; I roll my own cigarettes
    changes: Quit smoking; Haven't had a cig in weeks; On nicotine patches; Smoke-free for a year
  favourite food:
    questions: >-
      What's my favourite food?; What takeaway do I order?; Which cuisine do I like?; What's my favourite dessert or
      snack?; What do I like to cook?
    states: >-
      I love *; My favourite meal is *; My go-to order is *; I could live on *; Nothing beats *; * is my weakness; My
      speciality is *
    changes: I'm obsessed with * now; Gone off it, I prefer *
    values: >-
      ramen; pizza; Thai curry; tacos; sushi; lasagne; biryani; dumplings; cheesecake; roast chicken; dark chocolate;
      pho; apple pie
  disliked food:
    questions: What food do I hate?; What won't I eat?
    states: I can't stand *; I hate *; * makes me gag
    changes: I've come round to *
    values: olives; coriander; mushrooms; liver; blue cheese
  restaurant:
    questions: What's my favourite restaurant?; Which cafe or pub do I go to?; Where do I get lunch?
    states: My favourite place to eat is *; I'm a regular at *; Our local is *
    changes: It closed, so we eat at *; * is our new haunt
    values: Luigi's; the Red Lion; Cafe Nero; Golden Dragon; the corner deli
  groceries:
    questions: Where do I buy groceries?; Which supermarket do I use?
    states: I shop at *; We get our food from *
    changes: We do the big shop at * now; Started getting deliveries from *
    values: Tesco; Aldi; Costco; Trader Joe's; Lidl; Kroger; the farmers' market; Sainsbury's
  gym:
    questions: Which gym do I go to?; Where do I work out?; Where do I train?; What gym am I a member of?
    states: I'm a member at *; My gym is *; I train at *; I lift at *; I work out at * on Mondays
    changes: >-
      Joined *; Cancelled my membership and signed up at *; Had my induction on the machines at *; Moved my workouts to
      *; Got a pass for *, it's nearer
    values: >-
      Planet Fitness; the YMCA; PureGym; the sports centre; Equinox; Anytime Fitness; Gold's; Virgin Active; the
      community pool; Nuffield; LA Fitness
  exercise:
    questions: >-
      What exercise do I do?; How do I keep fit?; Which sport do I play?; What workout do I do?; What do I do to stay
      active?
    states: I do * twice a week; I keep fit with *; My sport is *; I play * on Wednesday nights; I go * most mornings
    changes: >-
      Took up *; I've swapped running for *; My knees made me change to *; Hooked on * lately; Quit the classes and do *
      instead; I've got really into *
    values: >-
      yoga; swimming; weightlifting; tennis; climbing; Pilates; boxing; CrossFit; rowing; padel; spinning; jogging;
      squash; netball; running; judo; surfing; cycling; basketball; bouldering; golf; ballet; hockey
  practice time:
    questions: >-
      When is training?; What day is my class?; When does the club meet?; When is rehearsal?; What night is football?;
      When is book club?; When do we play?; What day is my lesson?
    states: >-
      Practice is on *; My class is on *; The club meets on *; We play on *; Lessons are on *; Choir is on *; Yoga is *;
      Football is *; Game night is *; Piano is on *
    changes: >-
      Training has moved to *; The group voted for *; Rehearsals are on * from now on; The teacher changed our slot to
      *; We get together on * now; The pitch is only free on *; Swapped to the class on *
    values: >-
      Tuesdays; Thursday evenings; Saturday mornings; Mondays at 7; Wednesday nights; Sundays; Fridays at 6; Sunday
      afternoons; Tuesday nights; the first Monday of the month
  personal best:
    questions: What's my personal best?; What's my fastest time?; How much can I lift?; What's my rating?
    states: My PB is *; My best is *; My record stands at *
    changes: 'New record: *; Smashed it with *; Hit * today, best ever'
    values: 24:10 for 5k; 3:45 in the marathon; a 100 kg squat; a 225 lb deadlift; 1600 Elo; a handicap of 14
  race:
    questions: What am I training for?; Which race have I entered?
    states: I'm training for *; I've entered *
    changes: Signed up for * next; Pulled out and am aiming at *
    values: a marathon; a triathlon; the 10K; an ultra; a century ride
  waking:
    questions: What time do I get up?; When is my alarm?
    states: I wake at *; My alarm goes at *; I'm up by *
    changes: I get up at * now; Reset the alarm to *; Sleeping in until * these days
    values: 6am; 7:30; five; half seven; 8
  bedtime:
    questions: When do I go to bed?; What's my bedtime?
    states: I go to bed at *; I'm asleep by *
    changes: Lights out at * now; I turn in at * these days
    values: 10pm; midnight; 11:30; nine
  partner:
    questions: >-
      Who is my partner?; Am I single?; Who am I dating?; What's my relationship status?; Am I married?; Am I seeing
      anyone?; Who is my girlfriend or boyfriend?
    states: >-
      I'm dating *; My girlfriend is *; * is my boyfriend; I'm married to *; I'm single; I'm seeing *; * and I have been
      together two years; My partner is *; gf is *
    changes: >-
      * and I broke up; It's over with *; * and I got engaged; Married * on Saturday; The divorce is final; Things are
      official with *; * dumped me; * asked me to marry them; * and I split up; * proposed; We called it quits; I'm on
      my own again; Been on five dates with * and we're a couple; * and I have separated
  name:
    questions: >-
      What's my name?; What should you call me?; What is my surname?; What do I like to be called?; What's my last
      name?; What is my nickname?
    states: My name is *; I go by *; Call me *; Everyone calls me *; My full name is * Jones
    changes: >-
      I changed my name to *; Please address me as * from now on; I've taken my husband's surname; I'm legally * now; I
      prefer to be called * now; The deed poll came through
  pronouns:
    questions: What are my pronouns?
    states: My pronouns are *; I use *
    changes: I go by * now
    values: she/her; they/them; he/him
  birthday:
    questions: When is my birthday?; How old am I?; When was I born?
    states: My birthday is *; I was born on *; Bday *; I turn 40 on *
    values: 3 May; 12 October 1988; June 21; 30 Jan
  anniversary:
    questions: When is our anniversary?; When did we get married?
    states: Our anniversary is *; We married on *
    values: 4 July; 18 September 2015
  origin:
    questions: >-
      Where am I from?; Where was I born?; Where did I grow up?; Where am I from originally?; What's my hometown?; Where
      did I spend my childhood?
    states: >-
      I grew up in *; I was born in *; I'm originally from *; I was raised on a farm near *; I spent my childhood in *;
      I'm a * native
    values: Cork; Ohio; Lagos; Kerala; a village in Wales; Krakow; Perth; Texas; Naples; Manila
  citizenship:
    questions: What's my nationality?; Which visa am I on?
    states: I'm on a *; I hold a *
    changes: My * was granted; Became a citizen
    values: student visa; work permit; green card; Canadian passport; permanent residence card
  children:
    questions: How many children do I have?; Do I have grandchildren?
    states: I have *; We're parents of *
    changes: The baby was born last night; We're a family of five now; Our newborn is home
    values: two kids; one daughter; three grandchildren; twin boys
  school:
    questions: >-
      Which school does my child go to?; Where does she study?; Which university is he at?; What school is she at?;
      Which college does he attend?; Which nursery does she go to?
    states: >-
      My son goes to *; She is a pupil at *; He studies at *; My daughter is in year 4 at *; He's in third grade at *;
      She attends *; He's a sophomore at *
    changes: >-
      She started at *; He transferred to *; First term at *; Got a place at * and began in September; Dropped him off
      at his dorm at *; She moved up to *; He's a freshman at *; We enrolled her at *; First day of big school at *
    values: >-
      Oakwood Primary; Little Acorns nursery; Lincoln High; St Mary's; Bristol University; UCLA; the community college;
      kindergarten; Hillcrest Academy; Penn State; Roosevelt Middle School; Sunflower daycare; Edinburgh uni; the
      grammar school
  childcare:
    questions: Who looks after the kids?; Who is our babysitter?; Who does school pickup?
    states: Our nanny is *; * babysits; * is the childminder
    changes: '* collects the kids now; * has the children after school; Found a new sitter, *'
  education:
    questions: What did I study?; Where did I go to university?; What degree do I have?
    states: I have a degree in *; I graduated in * from Leeds; I majored in * at Michigan
    values: history; biology; law; computer science; nursing
  course:
    questions: What course am I taking?; What am I studying for?; Which exam is next?
    states: I'm studying for *; I'm enrolled on *; I'm taking *
    changes: Passed, and moved on to *; Dropped the course for *; Enrolled in *
    values: the CPA exam; an MBA; a statistics module; a diploma; a cloud certification; night classes in welding
  teacher:
    questions: Who is my teacher?; Who is my tutor?; Who is my thesis advisor?
    states: My teacher is *; I have lessons with *; * tutors me; My advisor is *
    changes: '* has taken over the class; First lesson with *; Changed instructor to *'
  language learning:
    questions: Which language am I learning?; What am I doing on Duolingo?
    states: I'm learning *; I take * lessons
    changes: Switched to *; Gave it up and started *
    values: Spanish; Japanese; German; Welsh; Italian; Mandarin
  languages:
    questions: What languages do I speak?; What's my mother tongue?
    states: I speak *; I'm fluent in *; My first language is *
    values: French; Polish; Hindi and English; Arabic
  instrument:
    questions: What instrument do I play?; Do I play music?
    states: I play the *; I'm learning the *
    changes: Took up the *; Sold it and bought a *
    values: piano; guitar; violin; drums; saxophone; cello; bass
  hobby:
    questions: What are my hobbies?; What do I do in my spare time?; How do I unwind?; What do I do for fun?
    states: My hobby is *; I spend weekends on *; I enjoy *; * is how I relax; I love * in my free time
    changes: I've got into *; Lost interest and took up *
    values: >-
      knitting; woodworking; gardening; birdwatching; photography; pottery; chess; baking; sewing; fishing; painting;
      model trains; hiking; crochet
  project:
    questions: What am I working on?; What's my side project?; What am I making?
    states: I'm building *; I'm working on *; My project is *
    changes: Finished that and began *; Shelved it to make *; I've been reassigned to *
    values: a budgeting app; a novel; a quilt; a garden shed; the billing migration; a board game; a cardigan
  reading:
    questions: What am I reading?; Which book am I on?; What book have I got on the go?
    states: I'm reading *; I'm halfway through *; * is on my nightstand; Three chapters into *
    changes: >-
      Finished it and started *; On to * next; Gave up on the novel and picked up *; Just cracked open *; Done with that
      book, now *
    values: >-
      Middlemarch; Project Hail Mary; Wolf Hall; The Hobbit; Sapiens; a Le Carré; Circe; Moby-Dick; Educated; The
      Overstory
  favourite book:
    questions: What's my favourite book?; Who is my favourite author?; What do I like to read?
    states: My favourite author is *; I've read all of *; I love novels by *
    changes: '* is my new favourite writer'
    values: Austen; Terry Pratchett; Toni Morrison; Agatha Christie; Murakami
  watching:
    questions: What show am I watching?; What's my favourite programme?
    states: We're watching *; I'm bingeing *; I never miss an episode of *
    changes: Finished the series and started *; We're on to *
    values: The Wire; Breaking Bad; Taskmaster; The Crown; Ted Lasso; Strictly
  film:
    questions: What's my favourite film?; Which movie do I love?
    states: My favourite film is *; I rewatch * every year
    values: Alien; Casablanca; Spirited Away; The Godfather
  music:
    questions: What music do I like?; Who is my favourite band or singer?
    states: I listen to *; I'm a huge fan of *; My favourite artist is *
    changes: It's all * on my playlist now
    values: jazz; Radiohead; Taylor Swift; techno; Beyoncé; country; Bach
  game:
    questions: What game am I playing?; Which video games do I like?
    states: I'm playing *; I game on * most nights
    changes: Beat it and moved on to *; Hooked on * now
    values: Zelda; Elden Ring; Minecraft; Baldur's Gate; Catan; FIFA
  team:
    questions: Which team do I support?; Who do I root for?; Which football club do I follow?; What's my sports team?
    states: >-
      I support *; I'm a * fan; I have a season ticket at *; I've followed * since I was a kid; Die-hard * supporter; I
      cheer for *
    changes: I've started following *
    values: >-
      Arsenal; Celtic; the Yankees; the Lakers; Leeds United; the Packers; Barcelona; Liverpool; the Red Sox; Rangers;
      the All Blacks; Everton; the Maple Leafs; Chiefs
  favourite colour:
    questions: What's my favourite colour?
    states: My favourite colour is *; I love anything *
    changes: I prefer * now
    values: green; navy; yellow; purple
  streaming:
    questions: Which streaming service do I have?; What do I subscribe to?; Which music app do I use?
    states: I subscribe to *; We pay for *; I stream on *
    changes: Cancelled it and got *; Moved my playlists to *; We only have * now
    values: Netflix; Spotify; Disney+; Apple Music; HBO; Prime Video; Deezer; YouTube Premium
  news:
    questions: Which newspaper do I read?; Where do I get my news?; What podcast do I listen to?; Which paper do I get?
    states: I read *; I get my news from *; I get * delivered
    changes: Changed my subscription to *; I take * now; I've swapped papers for *
    values: >-
      The Times; the Economist; the BBC; the New York Times; NPR; the Telegraph; the Herald; the Washington Post; the
      Daily Mail; the Tribune
  pet:
    questions: >-
      What pet do I have?; What's my dog called?; What breed is the cat?; Do I have a dog?; Do I have any pets?; What's
      my cat's name?
    states: I have a * called Max; Our pet is a *; Luna is our *; My * is called Bella; I keep a *
    changes: >-
      Adopted a *; Our old * died; We had to have the * put down; Brought home a *; Rehomed the *; The * passed away; We
      rescued a *
    values: >-
      labrador; tabby cat; rabbit; spaniel; parrot; greyhound; kitten; puppy; whippet; hamster; collie; tortoise;
      budgie; dachshund
  pet food:
    questions: What does the dog eat?; What do we feed the cat?
    states: The dog eats *; We feed the cat *; Max gets * twice a day
    changes: The vet switched her to *; He's on * now
    values: Royal Canin; raw food; Purina kibble; Felix pouches; a prescription diet; Iams
  pet care:
    questions: Who walks the dog?; Who feeds the cat when we're away?
    states: '* walks the dog; * is our pet sitter; * feeds the cat when we travel'
    changes: '* takes him out at lunchtime now; She boards at *''s kennels now'
  cleaner:
    questions: Who is our cleaner?; Who does the garden or the windows?
    states: Our cleaner is *; * cleans on Fridays; * mows the lawn
    changes: '* does the house now; Hired * to clean'
  tradesperson:
    questions: Who is our plumber?; Who fixes the boiler?; Who services the car?; Who do I call about a leak?
    states: >-
      Our plumber is *; * is my mechanic; For repairs I call *; * is the electrician we use; * is a reliable handyman
    changes: '* does our repairs now; Found a better garage, run by *'
  neighbour:
    questions: Who is my neighbour?; Who lives next door?
    states: '* lives next door; My neighbour is *'
    changes: '* moved in next door'
  friend:
    questions: Who is my best friend?; Who am I closest to?
    states: My best friend is *; * is my oldest mate
  emergency contact:
    questions: Who is my emergency contact?; Who is my next of kin?
    states: My emergency contact is *; If anything happens, call *
    changes: Put * down as next of kin instead
  keys:
    questions: Where is the spare key?; Who has our spare key?
    states: The spare key is *; I keep a key *
    changes: Moved the spare key, it's *; The key lives * now
    values: under the mat; with the neighbour; in the lockbox; in the shed
  storage:
    questions: >-
      Where is my passport?; Where do I keep my documents?; Where are the valuables kept?; Where did I put it?; Where do
      I keep the jewellery?; Where is it stored?
    states: >-
      My passport is in *; I keep the papers in *; The certificates are stored in *; It's in *; I hide the cash in *;
      The tools are kept in *
    changes: >-
      Moved the documents to *; Put them in * for safety; They live in * now; It's in * now; Shifted the boxes to *
    values: >-
      the desk drawer; the safe; a folder in the study; the filing cabinet; the loft; the wardrobe; the basement; a tin
      under the bed; the storage unit; the hall cupboard
  code:
    questions: >-
      What's the door code?; What is my PIN?; What's the combination?; How do I open the gate?; What's the alarm code?
    states: >-
      The door code is *; The lock combination is *; The alarm PIN is *; My locker code is *; The garage keypad is *;
      The padlock is *
    changes: 'The keypad was reset to *; New code: *; Changed the combo to *; They changed the entry code to *'
    values: 4821; 0937; 1966#; 558; 7731; 2049
  identifier:
    questions: What's my passport number?; What is my membership or account number?; What's my licence plate?
    states: My ID number is *; My policy number is *; The registration is *; Member no. *
    changes: The replacement has the number *
    values: AB123456C; 99204417; KX19 PLM; X-20391
  expiry:
    questions: When does my passport expire?; When is the renewal due?; When is the inspection?
    states: It expires in *; My licence runs out in *; The MOT is due in *
    changes: Renewed, valid until *
    values: March 2030; October; May 2028
  appointment:
    questions: When is my appointment?; When is the operation?; When do I see the doctor?
    states: My appointment is on *; I'm booked in for *; The scan is on *
    changes: The clinic rescheduled to *; They rang to push it to *; Got a cancellation on *
    values: 14 March; Friday at 3; 2 November at 10am
  celebration:
    questions: When is the wedding?; Where is the party?; Where are we spending Christmas?
    states: The wedding is *; The party is *; We're having Christmas *
    changes: The wedding has been put back, it's *; Change of plan, the celebration is *
    values: on 9 August; at my parents'; in June; at the town hall
  holiday:
    questions: Where are we going on holiday?; Where is my next trip?
    states: We're going to * this summer; Booked a vacation in *; The trip is to *
    changes: Cancelled that and booked *; We're going to * instead
    values: Greece; Mexico; Japan; Cornwall; Iceland; Bali
  flight:
    questions: When is my flight?; When do I leave for the trip?
    states: I fly on *; The flight leaves on *
    changes: Rebooked the flight for *; The airline moved us to *
    values: 3 April; the 19th; Sunday at 6am
  airline:
    questions: Which airline do I prefer?; Which seat do I like on a plane?; Whose miles do I collect?
    states: I always fly *; I collect miles with *; I book a window seat on *
    changes: Moved my loyalty to *
    values: Delta; British Airways; Lufthansa; United; Qantas
  bins:
    questions: When are the bins collected?; What day is recycling?
    states: Bins go out on *; Trash pickup is *
    changes: The council changed collection to *
    values: Monday; Thursday; Friday mornings
  religion:
    questions: What's my religion?; Where do I worship?; Which church do I attend?
    states: I attend *; I worship at *; I'm a practising member of *
    changes: Joined the congregation at *; I go to * for services now
    values: St Peter's; the central mosque; the Methodist chapel; the synagogue; a Buddhist temple
  volunteering:
    questions: Where do I volunteer?; Which charity do I support?
    states: I volunteer at *; I donate monthly to *
    changes: I help out at * now; Moved my donation to *
    values: the food bank; the Red Cross; an animal shelter; the hospice; the library
  fear:
    questions: What am I afraid of?; Do I have a phobia?; What am I scared of?; What frightens me?
    states: >-
      I'm terrified of *; * make me panic; I have a phobia of *; I can't cope with *; * freak me out; I get anxious
      about *
    changes: I got over my fear of *
    values: spiders; heights; needles; planes; snakes; wasps; deep water; lifts; the dark; flying
  garden:
    questions: What am I growing?; What's my favourite flower?
    states: I grow *; The garden is full of *
    changes: Dug them up and planted *
    values: tomatoes; roses; dahlias; herbs; tulips
  decor:
    questions: What colour is the room?; What colour are the walls?
    states: The bedroom is painted *; The front door is *
    changes: Repainted it *; The kitchen is * now
    values: sage green; white; dark blue; yellow
  time zone:
    questions: What time zone am I in?
    states: I'm on *; My time zone is *
    changes: I'm on * since the move
    values: Pacific Time; CET; UTC+8; GMT
  reply style:
    questions: How do I like answers?; What tone do I want?; How should replies be formatted?
    states: I prefer * answers; Keep responses *; I like explanations that are *
    changes: From now on be *; I asked for * replies instead
    values: short; detailed; blunt; formal; bullet-pointed; casual
  units:
    questions: Which units do I prefer?; Do I use metric?
    states: I use *; Give measurements in *
    changes: Use * from now on
    values: metric; Celsius; miles and pounds; imperial
  notes app:
    questions: Which notes app do I use?; Where do I keep my to-do list?; What calendar do I use?
    states: I keep notes in *; My tasks are in *
    changes: Exported everything to *; I organise my life in * now
    values: Notion; Obsidian; Todoist; Apple Notes; OneNote; a paper notebook; Google Calendar
  browser:
    questions: Which browser do I use?
    states: I browse with *; My browser is *
    changes: Made * my default; Moved my bookmarks to *
    values: Firefox; Chrome; Safari; Brave; Edge; Arc
  password manager:
    questions: Which password manager do I use?; Where are secrets kept?
    states: My passwords are in *; Credentials are stored in *; API keys live in *
    changes: Migrated the vault to *; Secrets come from * now
    values: 1Password; Bitwarden; KeePass; HashiCorp Vault; AWS Secrets Manager
  backups:
    questions: Where are my backups?; Where are my photos stored?
    states: I back up to *; Files sync to *; Nightly snapshots go to *
    changes: Moved all my files to *; Backups land in * now
    values: Dropbox; iCloud; a NAS; Backblaze; Google Drive; S3
  editor:
    questions: Which editor do I use?; What IDE do I code in?
    states: I code in *; My editor is *
    changes: Switched to *; I've been using * and won't go back; Ported my keybindings to *
    values: Vim; VS Code; Emacs; IntelliJ; Neovim; Cursor; Sublime; Helix; PyCharm
  shell:
    questions: Which shell do I use?; What terminal do I use?
    states: My shell is *; I use * in the terminal
    changes: Moved my dotfiles to *
    values: zsh; bash; fish; iTerm; tmux
  programming language:
    questions: What language is it written in?; Which programming language do I use?
    states: The backend is written in *; I mostly write *; Give code examples in *
    changes: Rewrote the service in *; All new code is *; The port to * is finished
    values: Python; Go; Rust; TypeScript; Java; Kotlin; Ruby; C#
  framework:
    questions: Which framework do we use?; What is the frontend or app built with?
    states: The app is built with *; The frontend is *; We use * for the web app
    changes: Migrated the UI to *; The * rewrite shipped
    values: React; Vue; Django; Rails; Svelte; Next.js; FastAPI; Angular; SwiftUI; Flutter
  styling:
    questions: How do we write CSS?; Which UI library do we use?
    states: Styling is done with *; Components use *
    changes: Converted the stylesheets to *
    values: Tailwind; Sass; CSS modules; Bootstrap; Material UI
  database:
    questions: Which database do we use?; Where is the data stored?; What's our data store?; Which DB are we on?
    states: The database is *; We store records in *; Our data lives in *; Everything is persisted in *
    changes: Migrated to *; The cutover to * is done; All tables are in * now; We dropped the old DB for *
    values: >-
      Postgres; MySQL; MongoDB; SQLite; DynamoDB; Snowflake; BigQuery; CockroachDB; MariaDB; Oracle; Cassandra;
      Supabase; Aurora
  cache:
    questions: What do we use for caching?; Which CDN do we use?
    states: We cache with *; Assets are served through *
    changes: Put * in front instead
    values: Redis; Memcached; Cloudflare; Fastly; Varnish
  queue:
    questions: Which message queue do we use?; What runs background jobs?
    states: Jobs go through *; Events are published to *; Pipelines are scheduled by *
    changes: Workers consume from * now; Replaced the broker with *
    values: Kafka; RabbitMQ; Celery; Sidekiq; NATS; Airflow; SQS
  search engine:
    questions: What powers search?; Which search engine do we use?
    states: Search runs on *; We index documents in *
    changes: Reindexed everything into *
    values: Elasticsearch; Algolia; Solr; Meilisearch; OpenSearch
  hosting:
    questions: >-
      Where is it hosted?; Which cloud do we use?; Where do we deploy?; Where does the app run?; Who is our hosting
      provider?
    states: We host on *; Production runs on *; The site is deployed to *; The API is on *
    changes: >-
      Moved the servers to *; Everything is served from * now; Shut down the old cluster, we're on *; Traffic goes to *
      now; Redeployed on *
    values: >-
      AWS; Heroku; Google Cloud; Azure; Vercel; Hetzner; Kubernetes; DigitalOcean; Render; eu-west-1; Netlify; Fly.io;
      EC2; Cloud Run; Railway; our own rack
  continuous integration:
    questions: Which CI do we use?; What runs our builds?
    states: CI runs on *; Builds go through *
    changes: Moved the pipelines to *; * runs the checks now
    values: Jenkins; GitHub Actions; GitLab CI; Travis; Buildkite; CircleCI
  package manager:
    questions: Which package manager do we use?; What build tool do we use?
    states: We install packages with *; Dependencies are managed by *; We bundle with *
    changes: Switched the repo to *; The lockfile is * now
    values: npm; pnpm; Poetry; uv; pip; yarn; webpack; Vite; Gradle
  testing:
    questions: Which test framework do we use?; How do we run tests?
    states: Tests are written with *; The suite runs on *
    changes: Converted the specs to *
    values: pytest; Jest; Playwright; Cypress; JUnit; Mocha
  linting:
    questions: Which linter do we use?; How is code formatted?; Tabs or spaces?
    states: We lint with *; Code is formatted with *
    changes: '* has replaced the old formatter; Style checks use * now'
    values: Ruff; ESLint; Black; Prettier; flake8; four-space indents
  version:
    questions: Which version are we on?; What runtime version do we use?
    states: We run *; The project is pinned to *
    changes: Upgraded to *; Bumped to *
    values: Python 3.11; Node 20; Java 17; version 2.4; Postgres 15
  repository:
    questions: Where is the code?; What's the default branch?; How do we merge?
    states: The repo is on *; We work off *
    changes: Moved the repository to *; Branch from * now
    values: GitHub; GitLab; Bitbucket; the main branch; develop; trunk
  code review:
    questions: How many reviews does a PR need?; Who approves pull requests?
    states: Pull requests need *; A merge requires *
    changes: We now ask for * before merging
    values: two approvals; one reviewer; a code owner's sign-off
  tracker:
    questions: Where do we track issues?; Which project tool do we use?
    states: Tickets are in *; We plan work in *
    changes: Moved the backlog to *; File bugs in * from now on
    values: Jira; Linear; Trello; Asana; GitHub Issues; Monday.com
  documentation:
    questions: Where are the docs?; Where is the wiki?
    states: Documentation is in *; The wiki is on *
    changes: The handbook moved to *; Write pages in * now
    values: Confluence; Notion; SharePoint; Google Docs; the repo's docs folder
  chat:
    questions: Which chat tool do we use?; What do we use for calls?
    states: The team chats on *; We message on *; Calls are on *
    changes: We've all moved to *
    values: Slack; Microsoft Teams; Discord; Zoom; WhatsApp; Signal
  monitoring:
    questions: What do we use for monitoring?; Where do errors and logs go?
    states: We monitor with *; Exceptions are reported to *; Alerts come from *
    changes: Metrics go to * now; Hooked up * and turned off the old one
    values: Datadog; Sentry; Grafana; New Relic; PagerDuty; Splunk
  authentication:
    questions: What do we use for auth?; How do users log in?
    states: Sign-in uses *; Authentication is by *
    changes: Logins go through * now
    values: Okta; Auth0; OAuth; Cognito; passkeys; Firebase Auth
  payments:
    questions: Who processes payments?; Which payment provider do we use?
    states: We take payments with *; Billing runs on *
    changes: Cards are charged through * now
    values: Stripe; PayPal; Adyen; Square; Paddle
  mail service:
    questions: What sends our email?; Which newsletter tool do we use?
    states: Emails are sent with *; The newsletter goes out through *
    changes: Outgoing mail uses * now
    values: Mailchimp; SendGrid; Amazon SES; Mailgun; Substack
  business software:
    questions: Which BI or design tool do I use?; What CRM or accounting software do we use?
    states: I build reports in *; We keep customers in *; I do my work in *
    changes: Rebuilt everything in *; The company bought * licences instead
    values: Tableau; Power BI; Salesforce; HubSpot; Excel; Figma; Xero; QuickBooks; Photoshop
  model:
    questions: Which model do we use?; Which LLM provider are we on?
    states: We use * for inference; The classifier is *
    changes: Swapped the model for *
    values: GPT-4; Claude; Llama; BERT; XGBoost
  endpoint:
    questions: What's the URL?; Which port does it listen on?; What is the server's address?
    states: The server is at *; Staging is on *; It listens on *
    changes: It's reachable at * now; Changed the host to *
    values: localhost:8080; port 5000; app.example.com; 10.0.0.12; https://test.example.io
  limit:
    questions: What's the rate limit?; What is the timeout?; How long is data retained?; What's the maximum size?
    states: The limit is *; We cap it at *; Retention is *
    changes: Raised the cap to *; Lowered it to *
    values: 60 requests a minute; 30 seconds; 14 days; 10 MB; 500 rps
  deadline:
    questions: When is the launch?; When is the deadline?; When is it due?
    states: We launch on *; The deadline is *; The report is due *
    changes: The release slipped to *; Got an extension to *; Go-live was brought forward to *
    values: 1 March; 30 June; the end of Q3; next Friday
  release cadence:
    questions: How often do we release?; How long are sprints?; When do we deploy?
    states: We ship *; Sprints run *; Deploys happen *
    changes: We release * now; Changed the cycle to *
    values: weekly; every two weeks; on Tuesdays; on every merge; monthly
  meeting:
    questions: When is standup?; When is the team meeting?; When is my one-to-one?
    states: Standup is at *; The weekly sync is at *; We meet at *
    changes: The daily moved to *; The call is at * from now on
    values: 9:15; 10am; 2pm on Mondays; 11:30
  lead:
    questions: >-
      Who leads the project?; Who owns this area?; Who is in charge?; Who is the tech lead?; Who is the CEO?; Who chairs
      the committee?
    states: >-
      * leads the project; * is the product owner; * runs the company; Our designer is *; * is the lead; * chairs the
      board; * founded the firm
    changes: >-
      * took over as lead; Ownership passed to *; * is in charge now; * stepped down and handed over; * was elected
      chair
  headcount:
    questions: How big is the team?; How many staff do we have?
    states: The team has * people; We employ * staff
    changes: With the new hires we're *; Down to * after the layoffs
    values: six; 12; four; forty
  client:
    questions: Who is our biggest client?; Who is our supplier?
    states: Our main customer is *; We buy stock from *; Our supplier is *
    changes: Won the * account; We order from * now; Lost the contract with *
    values: Northwind; Baxter Foods; Contoso; Meridian; Apex Trading
  price:
    questions: What do we charge?; How much does it cost?; What's the fee?
    states: It costs *; The price is *; The fee is *
    changes: Put prices up to *; It's * now
    values: $19 a month; £45; €8 each; $120 a year
  credit score:
    questions: What's my credit score?
    states: My credit score is *
    changes: My credit rating rose to *
    values: 720; 650; 810
  postcode:
    questions: What's my postcode?; What is my zip code?
    states: My postcode is *; Our zip is *
    changes: The new postcode is *
    values: LS6 2AB; 94110; EH3 9QG
  relatives:
    questions: What is my mother's name?; Do I have brothers or sisters?; Who is my brother?; What's my wife called?
    states: My sister is *; * is my brother; My dad is called *; * is our daughter; * is my cousin
  first meeting:
    questions: Where did we meet?; How did I meet my wife?
    states: We met at *; I first met her at *
    values: university; a wedding; work; a bar in Rome
  leave:
    questions: How many vacation days do I get?; How much leave do I have left?
    states: I get * of annual leave; I have * of PTO
    changes: My holiday allowance went up to *
    values: 25 days; three weeks; 12 days
  lease:
    questions: When does my lease end?; When is my contract up?
    states: The lease runs until *; My contract ends in *
    changes: Extended the tenancy to *
    values: August; next March; 2028
  union:
    questions: Which union am I in?; Which club or society do I belong to?
    states: I'm a member of *; I pay dues to *
    changes: Joined *; Let my membership of * lapse
    values: Unison; the Teamsters; the Rotary Club; the teachers' union
  politics:
    questions: Who do I vote for?; Where is my polling station?
    states: I vote *; I'm a registered *
    changes: I've switched to voting *
    values: Labour; Democrat; Green; Conservative
  surgery:
    questions: What operations have I had?; Have I had surgery?
    states: I had my * out; I had surgery on my *
    values: appendix; tonsils; knee; wisdom teeth
  tattoo:
    questions: Do I have any tattoos?; Do I have piercings?
    states: I have a tattoo of *
    changes: Got * inked on my arm
    values: an anchor; a rose; a compass
  star sign:
    questions: What's my star sign?
    states: I'm a *
    values: Leo; Capricorn; Gemini
  handedness:
    questions: Which hand do I write with?
    states: I'm *
    values: left-handed; right-handed
  appliance:
    questions: Which washing machine do we have?; What coffee machine or vacuum do I own?; What printer do I have?
    states: We have a *; The kitchen has a *
    changes: Replaced the broken one with a *
    values: Bosch dishwasher; Dyson; Miele washer; Brother laser printer; Nespresso machine; Ninja air fryer
  username:
    questions: What's my username?; What is my handle?; What's my website?
    states: My login is *; I post as *
    changes: Changed my handle to *
    values: jsmith; @nightowl; kdev42
  pharmacy:
    questions: Which pharmacy do I use?; Where do I collect prescriptions?
    states: I fill prescriptions at *
    changes: My prescriptions go to * now
    values: Boots; CVS; Walgreens
  goal:
    questions: What's my goal?; What is my daily target?; How many steps do I aim for?
    states: I aim for *; My target is *
    changes: Raised my goal to *
    values: 10000 steps; 2000 calories a day; 500 words a day; 30 books this year
  frequency:
    questions: How often do I go?; How many times a week do I do it?
    states: I go *; I do it *
    changes: I've cut back to *; Stepped it up to *
    values: twice a week; every day; once a month; fortnightly
  band:
    questions: Which band am I in?; Which choir or team am I part of?; What position do I play?
    states: I sing with *; I play for *
    changes: Left them and joined *; Auditioned and got into *
    values: the Northern Lights; the city choir; the Rovers second team; a covers band
  grade:
    questions: What level am I at?; What belt or grade do I have?; What's my GPA?
    states: I'm at *; I hold *
    changes: Passed the test for *; Moved up to *
    values: B1 level; grade 5; a blue belt; a 3.6 GPA
# These give no aspect a value, though many touch on one.
episodes: >-
  Bought a new toaster; Got caught in the rain; Had lunch with an old colleague; The train was late again; Left my
  wallet at the cafe; Changed a light bulb; Started a crossword; Sold some old clothes online; Cancelled Friday's
  dinner; Moved the sofa to the other wall; Replaced the bath mat; Went to a concert last night; Made soup from
  leftovers; Had a terrible night's sleep; Caught a cold; Need to buy batteries; The dishwasher is leaking; Took the car
  through the wash; Got a speeding ticket; The car needs new tyres; My phone battery died at lunch; Dropped my phone but
  it's fine; Spilled coffee on my laptop bag; Work was hectic today; The office party was fun; Gave a presentation at
  work; Had a long meeting about nothing; My boss brought in doughnuts; A colleague is leaving; The dog chewed a
  slipper; The cat was sick on the carpet; Took the dog to the beach; The kids made pancakes; School is closed for snow;
  She lost a tooth; He won a medal at sports day; Spent the weekend in Paris; Visited my aunt; Flew to Berlin for a
  conference; Had a lovely walk by the river; Got my flu shot; Had a headache all day; Twisted my ankle; Skipped the gym
  today; Went for a swim on holiday; Lost the match 3-1; Watched a documentary about whales; Saw a film at the cinema;
  Returned a library book; Paid the water bill; The bank was closed; Lent my brother twenty pounds; Got a refund for the
  jacket; Won ten dollars on a scratch card; Prices have gone up everywhere; The wifi was down for an hour; There was a
  power cut; The neighbours had a loud party; Cleaned the oven; Cleared out the garage; Fixed the dripping tap; Hung
  some pictures; Ordered new cushions; The parcel finally arrived; Picked up the dry cleaning; Baked a birthday cake;
  Burnt the rice; Tried a new recipe; Had a great burger downtown; Drank too much at the wedding; Bought flowers for a
  friend; Called my mother; Dad sent a postcard; My cousin came to stay; Went to a funeral; Saw a fox in the garden; The
  first frost came; Voted this morning; Did jury service; Renewed my library card; Lost my gloves; Found my old diary;
  Finished a jigsaw; Asked for a packing list; Asked how to get a stain out; Asked for help with a cover letter; Wanted
  ideas for a present; Thinking about moving abroad; Might get a dog one day; Considering a career change; Would love a
  sports car; Maybe I'll learn to sail; Test drove a car but didn't buy it; Viewed a flat but it was too small; Had an
  interview, no news yet; Turned down a job offer; Borrowed a friend's bike for the day; Stayed in a hotel by the
  station; Rented a van for the day; Fixed a flaky test; The build was broken all morning; Refactored the parser;
  Deleted some dead code; There was an outage on Sunday; Wrote the incident report; Reviewed three pull requests; Added
  an index to the orders table; Renamed a few variables; Shipped the export feature; A customer reported a bug; Updated
  the README; Rotated the certificates; Paired with the intern; The demo went well; Closed some old tickets; We might
  try a monorepo; The query is slow on big accounts; Interviewed a candidate; Team lunch was pizza; Sent the invoice;
  Restarted the server; Feeling tired this week; Had a good day; Stuck in traffic for an hour; Missed the bus; Queued
  for ages at the post office; Forgot my lunch; Ran out of milk; Got a haircut; Had a filling; The rehearsal went badly;
  Class was cancelled this week; Marked essays all evening; Submitted the assignment; Bought new socks; The mattress was
  delivered; Started decluttering; Stopped for petrol; Signed a birthday card; Joined the queue for tickets; Went to the
  match on Saturday; My friend got a new kitten; Had a row with my sister; Walked ten miles and got blisters; The
  doctor's waiting room was packed; Picked up my prescription; The landlord came to look at the damp; Got a parking
  fine; Scraped the bumper; The bike has a puncture; Ordered a phone case; The laptop needed an update; Got a scam call
  from the bank; Coffee with a friend in town; Had a few beers with the lads; Made a vegan curry for guests; The gym was
  crowded; Ran in the rain this morning; Overslept; Stayed up late talking; Booked a table for Friday; Parents' evening
  went well; The baby is teething; The vet bill was huge; Gave the dog a bath; Worked late again; Got good feedback on
  my report; A recruiter messaged me; The deploy failed twice; The database was slow this morning; Wrote docs for the
  new endpoint; The tests are green again; Asked for a recipe; Asked about tax rules; Asked me to proofread an email;
  Mentioned feeling stressed; Went camping by the lake; Took the kids to the zoo; Went to a museum; Planted some bulbs;
  Painted the fence; Built a flat-pack wardrobe; Sang karaoke; Did a pub quiz; Took some great photos; The flight was
  delayed; Lost my luggage; Helped a friend move house; Donated old toys; Bought a winter coat; Applied for a job at
  Siemens; Went to a careers fair; Visited a client's office; My company announced its results; Covered a shift for a
  colleague; Did some overtime on Saturday; The firm has a new logo; Got a small bonus; Saw a role advertised at 70k; My
  manager is on holiday; Had lunch with my boss; My boss got a puppy; Worked from a cafe this afternoon; Got a lift in
  today because of the strike; The bus broke down; Cycled to the lake on Sunday; Spent a week in Madrid; Stayed at an
  Airbnb in Dublin; House-sitting in Oxford for a few days; Went back to my home town for a visit; Looked at houses
  online; She is in Rome for a conference; He's away in Leeds until Friday; Repainted the flat's hallway; My flatmate
  cooked dinner; Paid the rent late; Paid £300 for a repair; The mortgage statement came; The landlord fixed the boiler;
  Rented a Jeep on holiday; Had a courtesy car for two days; The Golf passed its inspection; Put new wipers on the
  Toyota; Drove my sister to the airport; Borrowed Dad's Ford for the move; Had the bike serviced; Bought a bike light;
  Hired bikes in Amsterdam; Bought my nephew an iPad; Gave my old phone to Grandma; Had the screen on my iPhone
  repaired; Tried a Pixel in the shop; Vodafone had an outage; Ran out of data; Got a lot of spam email; Updated my
  laptop; Cleaned the keyboard; Used a library computer; Left my headphones on the plane; Replaced the camera battery;
  Changed the strap on my watch; The broadband was slow all evening; The cafe's wifi password is latte123; The hotel
  room code was 4412; Sent in a meter reading; The gas bill was high; Got a leaflet from another supplier; My bank froze
  my card abroad; Queued at the bank; The bank changed its app; Took out cash at an HSBC machine; Made an insurance
  claim; Got a quote from Allianz; Sent my accountant the receipts; Saw the duty doctor about a rash; Went to urgent
  care; My doctor was running late; The dentist said to floss more; Had a good therapy session; Told a friend to try
  counselling; Took antibiotics for five days; Took a paracetamol for my head; Forgot my tablets this morning; Refilled
  my prescription; Had a blood test; Broke my glasses case; The parcel weighed 12 kg; The baby weighed 7 lb; Bought
  laces for my trainers; Had my hair cut on Saturday; My barber was fully booked; Roasted a chicken for the guests;
  Tried a vegan burger once; Had a fry-up at the hotel; Tried bubble tea and didn't like it; Spilled my latte; Had a
  glass of champagne at the party; Bought a bottle of whisky as a gift; Ate at a Korean place last night; Nipped into
  Lidl for bread; The supermarket was out of eggs; Did a trial class at another gym; Forgot my gym towel; Had a go at
  kayaking on holiday; Played tennis with a friend once; Training was rained off; Missed practice this week; Ran a slow
  5k in 33 minutes; Had an easy session, only 60 kg; Got up at 5 to catch a flight; Had a lie-in until ten; Went to bed
  at 3 after the party; Took my girlfriend out for dinner; Argued with my husband about money; Two friends of mine got
  engaged; My wife has a cold; The school sent a newsletter; She went on a school trip; The nanny was off sick; Revised
  all weekend; Failed a mock exam; My teacher gave us homework; Said thank you in Japanese; Had the piano tuned; Broke a
  guitar string; Bought a novel for my mother; Read an article about sleep; Watched one episode at a friend's; Lost a
  game of chess; My team won on Saturday; The club signed a new goalkeeper; Netflix put its price up; Minded the
  neighbour's cat; Met a lovely labrador in the park; Bought the dog a new collar; Gave the cat a bit of tuna; The
  cleaner broke a mug; Had a key cut; Used my passport as ID; Packed for the trip; Sang in church on Sunday; Gave a
  tenner to a fundraiser; Read a blog post about MongoDB; Went to a talk on Rust; Azure had an outage; Evaluated Kafka
  and decided against it; Tried Emacs for an afternoon; Installed an editor plugin; Vacuumed the database; Restored a
  backup to test it; A build timed out; Fixed a lint warning; Filed a ticket about the login page; Slack was down for an
  hour; Got paged at night; A payment failed; Skipped standup today; Had a one-off call at 4; The meeting overran; Hit
  the rate limit in testing; A competitor charges $50; The lead is out sick; A client sent chocolates; Asked what the
  best budget phone is; Asked about the cost of living in Lisbon; Asked how Postgres compares with MySQL; Wondered
  whether to go vegan; Keep meaning to change banks; A friend recommended her dentist; Everyone says I should try yoga
