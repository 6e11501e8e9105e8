# Pairs of facts, model-labelled: the older | the newer | a question. The rules were tuned on the 1st, 3rd, 5th and so
# on of each list, and the others are the ones reported.
changes: |
  My name is Ana | My name is Berta | What is my name?
  My favourite colour is green. | My favourite colour is orange. | Which colour do I like best?
  I live in Oslo | We moved to Rome last month | Where do I live?
  Our flat is on Calder Street in Leeds. | Got the keys to the house in Otley, and we have finally moved in. | Where is my home?
  I drive a Golf | Sold the Golf and bought a Kia | What car do I drive?
  My car is a blue 2014 Honda Jazz. | Traded the Jazz in for an electric Renault. | What do I drive?
  I work as an analyst at Deloitte. | Started my new job at Monzo today. | Where do I work?
  I teach maths at Hillside School. | Quit teaching; I'm now a data engineer at Ocado. | What is my job?
  My dentist is Dr Patel on Mill Road. | Dr Patel retired, so I see Dr Kim now. | Who is my dentist?
  My GP is Dr Okafor. | Registered with a new doctor, Dr Lindqvist, at the Park surgery. | Who is my GP?
  The team standup is at 9:30 every morning. | Standup has moved to 10:15. | When is standup?
  Book club meets on the first Tuesday of the month. | From now on book club is on Thursdays. | When does book club meet?
  I take 50 mg of sertraline each morning. | The doctor raised my sertraline to 100 mg. | How much sertraline do I take?
  I'm on lisinopril for my blood pressure. | Came off lisinopril because of the cough and take losartan instead. | What do I take for blood pressure?
  Rent is 950 a month. | The landlord put the rent up to 1,050 from June. | How much is my rent?
  I earn 52,000 a year. | Got a raise: my salary is now 58,000. | How much do I earn?
  I'm vegetarian. | I've started eating fish again. | What is my diet?
  I drink two coffees every morning. | Gave up coffee, only green tea these days. | What do I drink in the morning?
  My manager is Priya. | Priya left the company and I report to Tom now. | Who is my manager?
  My boss is Henrik Dahl. | After the reorg my line manager is Joy Mensah. | Who is my boss?
  I use an iPhone 12. | Switched to a Pixel 9 after dropping my phone in the lake. | What phone do I have?
  My laptop is a ThinkPad X1. | Work replaced my ThinkPad with a MacBook Air. | What laptop do I use?
  Sam lives in Bristol. | Sam has relocated to Glasgow for work. | Where does Sam live?
  My sister Ines works at a bakery. | Ines got a new job as a paramedic. | What does Ines do for work?
  I go to PureGym on Mondays and Fridays. | Cancelled my gym membership and took up swimming at the lido. | Which gym do I go to?
  I do yoga on Wednesday evenings. | My yoga class is on Saturday mornings now. | When is yoga?
  I'm dating Marco. | Marco and I broke up. | Who am I dating?
  Lena is engaged to Paul. | Lena and Paul got married on Saturday. | Is Lena married?
  The project uses PostgreSQL 14. | We migrated the database to CockroachDB. | Which database does the project use?
  We deploy with Jenkins. | Jenkins is gone; deploys go through GitHub Actions now. | How do we deploy?
  I prefer tabs for indentation. | I prefer spaces for indentation. | How do I like code indented?
  My editor is Vim. | I have switched to Zed for all my coding. | What editor do I use?
  The wifi network is called Heron. | Renamed the wifi to Kestrel. | What is the wifi called?
  The door code for the office is 4471. | The office door code is 9020. | What is the door code?
  I bank with Barclays. | Closed my Barclays account and moved everything to Starling. | Who do I bank with?
  Our electricity supplier is EDF. | We changed to Octopus for gas and electricity. | Who supplies our electricity?
  I smoke about ten cigarettes a day. | I quit smoking three weeks ago. | Do I smoke?
  I play bass in a band called Low Tide. | Low Tide split up, so I'm no longer in a band. | Am I in a band?
  Mia goes to Oakfield nursery. | Mia started at St Anne's primary school this week. | Where does Mia go to school?
  My son takes piano lessons. | My son dropped piano and is learning drums. | What instrument does my son play?
  I cycle to work. | I take the train to the office now, since the bike was stolen. | How do I get to work?
  I work from home on Fridays. | My home-working day changed to Monday. | Which day do I work from home?
  The launch is planned for 12 May. | The launch has been pushed back to 3 July. | When is the launch?
  The wedding venue is Holt Hall. | Holt Hall fell through, so we booked the Old Granary instead. | Where is the wedding?
  I weigh 84 kg. | Down to 78 kg this morning. | How much do I weigh?
  My 5k best is 26:10. | New 5k personal best: 24:48. | What is my best 5k time?
  My phone number is 07700 900123. | My new number is 07700 900456. | What is my phone number?
  My email address is ana@old.example. | Please use ana@new.example for email from now on. | What is my email?
  I like olives. | I don't like olives any more. | Do I like olives?
  Tom is a junior developer. | Tom was promoted to team lead. | What is Tom's role?
  I'm learning Italian on Duolingo. | Gave up on Italian and began Japanese classes. | What language am I learning?
  We subscribe to Netflix. | Cancelled Netflix, we only have Mubi now. | Which streaming service do we have?
  Mum lives alone in her cottage in Devon. | Mum has moved into a care home in Exeter. | Where does Mum live?
  Our cleaner Rosa comes on Tuesdays. | Rosa stopped cleaning for us; Dana does it now, on Fridays. | Who is our cleaner?
  Biscuit eats Royal Canin kibble. | The vet put Biscuit on a raw diet instead of kibble. | What does Biscuit eat?
  I get my hair cut at Snips by Leo. | Found a new barber, Ahmed, on Bridge Street. | Who cuts my hair?
  My desk is on the third floor. | Our team was moved to the fifth floor. | Which floor is my desk on?
  I park in bay 14. | My parking space is now bay 31. | Where do I park?
  I wake up at 7. | These days I get up at 5:30 to run. | When do I wake up?
  The spare key is under the blue pot. | The spare key is with Mrs Abbott next door. | Where is the spare key?
  Signed up with Vodafone for my mobile plan. | Ported my number over to giffgaff. | Who is my mobile provider?
  Bought a Trek road bike for commuting. | The Trek got stolen, and I ride a Brompton now. | What bike do I ride?
  My therapist is Carla, on Mondays at five. | Had my last session with Carla; I'll be seeing Noor from next week. | Who is my therapist?
  I'm training for the Berlin marathon. | Pulled out of Berlin with a knee injury. | What race am I training for?
  Vivo en Madrid. | Vivo en Sevilla. | ¿Dónde vivo?
  Dad's car is a Volvo. | Dad's car is a Skoda. | What does Dad drive?
look-alikes: |
  Sam is allergic to walnuts. | Sam is allergic to penicillin.
  I'm allergic to cats. | I am allergic to shellfish.
  Sam's birthday is 3 May. | Kim's birthday is 9 October.
  My mother's birthday is 12 June. | My father's birthday is 30 January.
  Went to Lisbon in March. | Went to Vienna in September.
  We flew to Crete for a week in May. | We flew to Malta for a week in August.
  Caroline: I live for weekends like that! How about you? | Melanie: I live for them too, now that the kids are older.
  John: My favourite game is chess. What's yours? | Maria: My favourite game is Go!
  I live in Oslo. | My sister moved to Rome.
  Sam lives in Bristol. | Kim lives in Glasgow.
  I like jazz. | I like hiking.
  I love Thai food. | I love Mexican food.
  I speak French. | I speak German.
  I play tennis. | I play chess.
  I drive a Golf. | Had the Golf serviced and bought new wipers.
  I work at Deloitte. | Left my umbrella at work.
  My dentist is Dr Patel. | My doctor is Dr Kim.
  My daughter's name is Mia. | My son's name is Leo.
  I have a dog called Biscuit. | I have a cat called Olive.
  I own a Fender guitar. | Bought a new ukulele.
  Ran 5k on Monday in 27 minutes. | Ran 10k on Sunday in 58 minutes.
  Had dinner with Priya at Dishoom. | Had dinner with Tom at Padella.
  I live in Oslo. | I'm thinking of moving to Rome one day.
  I work at Monzo. | I used to work at Deloitte.
  I live in Oslo. | Moved the sofa to the study.
  My rent is 950 a month. | My gym costs 35 a month.
  Standup is at 9:30. | Retro is at 15:00 on Fridays.
  The staging server is in Frankfurt. | The production server is in Dublin.
  I take vitamin D in winter. | I take sertraline each morning.
  Mia has swimming on Tuesdays. | Mia has ballet on Thursdays.
  Tom works at Ocado. | Priya started a new job at Monzo.
  My brother drives a Kia. | I sold my Golf.
  Finished reading Middlemarch. | Finished reading Dune.
  Paid the water bill, 42 pounds. | Paid the gas bill, 88 pounds.
  I live in Oslo. | I live in a flat with a balcony.
  My name is Ana. | My name is spelled with one n.
  Priya is my colleague. | Tom is my colleague.
  Sam is a nurse. | Sam is left-handed.
  My passport expires in 2031. | My driving licence expires in 2029.
  My favourite film is Alien. | My favourite book is Emma.
  I use Python at work. | I use Lightroom for photos.
  Biscuit is afraid of thunder. | Biscuit has started puppy classes.
  The boiler was serviced in January. | Changed the batteries in the smoke alarm.
  I go to PureGym on Mondays. | Bought new trainers for the gym.
  My work email is ana@firm.example. | My personal email is ana@home.example.
  Flight to Rome is on 4 June. | Flight to Oslo is on 19 June.
  Note number 1 | Note number 2
  Invoice 1041 is paid. | Invoice 1042 is paid.
  My sister lives in Porto. | My sister started pottery classes.
  I work at Monzo. | I still work at Monzo, and like it more now.
