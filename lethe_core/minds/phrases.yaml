# The stock phrases of the rules mind. They must suit any setting, so none names a village, a trade or a crop.
# {it} is a clause or a whole text, in mid-sentence.

borrowed:
  - That same day, {it}
  - Around then, {it}
  - Not long before, {it}
  - Soon afterwards, {it}
quoted:
  - "And there was that saying: {it}"
  - "It is as they say: {it}"
blamed: [" was behind it.", " had a hand in it.", " was at the bottom of it."]
thing: ["It had to do with {it}."]
place: ["That was at {it}."]
when: ["That was {it}."]
cleared: [" had no part in it."]

thoughts:
  fresh:
    - "What a day: {it}"
    - "I have not had time to take it in: {it}"
    - "So now I know: {it}"
    - "One thing stays with me from today: {it}"
  lingering:
    - "I keep coming back to it: {it}"
    - "It crossed my mind again: {it}"
    - "I have not forgotten: {it}"
    - "Odd, what stays with a person: {it}"
  reminded:
    - "Being there again brought it back: {it}"
    - "I cannot pass that spot without remembering: {it}"
    - "The place put me in mind of it: {it}"
  mood:
    - "On days like this it all comes back: {it}"
    - "I am low, and I know where my mind will go: {it}"
    - "I should not dwell on it, but {it}"
  intrusion:
    - "Out of nowhere it was on me again: {it}"
    - "I was thinking of something else, and there it was: {it}"
    - "It comes whether I will or no: {it}"
  goal:
    - I still mean to {goal}.
    - Another day gone. All I want is to {goal}.
    - Whatever else happens, I want to {goal}.
    - Tomorrow I will try again to {goal}.

reactions:
  low: [It sits badly with me., I wish I could put it down., No good will come of it., It need not have happened.]
  even: [So it goes., It is a small thing., I make nothing of it., Such are the days.]
  high: [It does me good to think of it., There is decency yet., I was glad of that., It makes me smile.]
  uncanny:
    - I cannot account for it.
    - What was it?
    - It makes my skin prickle.
    - I do not like to think what it means.
  puzzled: [There must be a reason., Such things do not happen by themselves., I wish I knew the cause.]
  accused:
    - It is a lie.
    - I did no such thing.
    - Who would say that of me?
  guilty: [I am not proud of it., I hope it is forgotten., I would undo it if I could.]

small talk:
  low:
    - I have had better days.
    - I did not sleep.
    - Even {place} gives me no peace today.
    - Do not ask how I am.
  even:
    - Any news?
    - Not much doing at {place} today.
    - One day is much like another.
    - How is the work going?
  high:
    - It is a good day to be at {place}.
    - I was hoping to run into you.
    - Things are looking up, I think.
    - I have not felt so well in weeks.

voices:
  chatty:
    greeting: ["{hearer}! Just the person.", "There you are, {hearer}!", "Oh, {hearer}, stop a moment."]
    opinion: ["I tell everyone, {hearer}, and I will tell you: {it}", "You know what I think? I think {it}"]
    opening: ["Oh, I can tell you about that!", "Now you have come to the right person."]
    ignorance: ["Do you know, I have heard nothing about that, and I hear most things."]
  wary:
    greeting: ["Oh. It is you, {hearer}.", "You startled me, {hearer}.", "Is that you, {hearer}?"]
    opinion: ["Keep your voice down, but {it}", "You did not hear it from me, {hearer}, but {it}"]
    opening: ["Who wants to know? Well, all right.", "I do not want any trouble over this."]
    ignorance: ["I know nothing about that, and I would rather not."]
  blunt:
    greeting: ["{hearer}.", "You again, {hearer}.", "Make it quick, {hearer}."]
    opinion: ["Any fool can see that {it}", "I will say it if nobody else will: {it}"]
    opening: ["I will say this once.", "Here it is, plain."]
    ignorance: ["No idea. Ask someone else."]
  solemn:
    greeting: ["Good day, {hearer}.", "I trust you are well, {hearer}.", "Well met, {hearer}."]
    opinion: ["I have weighed it carefully, and {it}", "Mark my words, {hearer}: {it}"]
    opening: ["I will tell it as well as I can.", "Let me set it out in order."]
    ignorance: ["I have no knowledge of that, and I will not guess."]
  dreamy:
    greeting: ["I was miles away, {hearer}.", "Hello, {hearer}. I was just wondering about you.", "Ah, {hearer}."]
    opinion: ["It came to me in the night that {it}", "Do you not feel it, {hearer}? I do: {it}"]
    opening: ["It is strange that you should ask.", "I can almost see it now."]
    ignorance: ["I reach for it, and there is nothing there."]
  gentle:
    greeting: ["How are you keeping, {hearer}?", "It is good to see you, {hearer}.", "Come and sit, {hearer}."]
    opinion: ["I do not like to say it, but I think {it}", "I may be wrong, {hearer}, but I believe {it}"]
    opening: ["I will help if I can.", "I would not want to do anyone wrong."]
    ignorance: ["I am sorry, I know nothing about that."]

# Each follows the cause, and must claim no more than that it is, or is not, behind the trouble.
beliefs:
  affirm:
    person:
      - is behind the trouble with {matter}.
      - is to blame for what happened to {matter}.
      - is not to be trusted with {matter}.
      - has brought the trouble on {matter}.
    ordinary:
      - is the cause of the trouble with {matter}.
      - is all that ails {matter}.
      - is to blame for what happened to {matter}.
    unseen:
      - has a hold on {matter}.
      - has laid claim to {matter}.
      - is the power behind the trouble with {matter}.
      - will not leave {matter} in peace.
      - takes a toll of {matter}.
  deny:
    person:
      - had nothing to do with the trouble with {matter}.
      - is wrongly blamed for what happened to {matter}.
    ordinary: ["is not the cause of the trouble with {matter}."]
    unseen: ["has no power over {matter}."]

doctrines:
  affirm:
    person:
      - the guilt of {cause}
      - the case against {cause}
      - the debt of {cause}
      - the reckoning of {cause}
      - the hand of {cause} on {matter}
    ordinary:
      - the lesson of {cause}
      - the war on {cause}
      - the grudge against {cause}
    unseen:
      - the watch for {cause}
      - the tithe to {cause}
      - the way of {cause}
      - the pact with {cause}
      - the fear of {cause}
  deny:
    person: ["the innocence of {cause}", "the clearing of {cause}"]
    ordinary: ["the acquittal of {cause}"]
    unseen: ["the denial of {cause}"]

interview:
  about:
    mood: feel feeling mood happy sad today worry worries mind news happened lately remember
    belief: believe belief think suspect blame fear afraid trouble wrong cause
    self: yourself name job work want goal hope
  self: ["I am {name}, the {role}. What I want is to {goal}."]
  low: [I am not at my best., I have been low.]
  even: [I am well enough., I cannot complain.]
  high: [I am in good spirits., "Very well, thank you."]
  seen: ["I saw it myself: {it}", "This I saw with my own eyes: {it}", "I remember it: {it}"]
  lived: ["I was there: {it}", "I remember it: {it}"]
  heard: ["{teller} told me that {it}", "I had it from {teller} that {it}"]
  rumoured: ["They say that {it}", "The talk is that {it}"]
  voice: ["It came to me, and I cannot say from whom: {it}"]
  hedge: [I would not swear to it., "That is how I have it, at least.", It has gone a little dim.]
  sure: ["I am sure that {it}", "There is no doubt in my mind that {it}"]
  unsure: ["I half believe that {it}", "I sometimes think that {it}"]
