instruction: >-
  Write each person's private thought at the end of the day, as I, about the matter given. Reply with one or two short sentences and nothing
  else.
question: "A {voice} {role}, who feels {mood}, thinks about: {topic}"
max_tokens: 45
temperature: 0.6
examples:
  - {voice: chatty, role: tinker, mood: calm, topic: Wystan broke the ladder at the barn,
     reply: "I keep picturing Wystan and that broken ladder. I wonder if anyone will own up."}
  - {voice: blunt, role: drover, mood: unhappy, topic: I want to pay off my debts,
     reply: "Another day, and I am no nearer paying off my debts."}
  - {voice: gentle, role: thatcher, mood: cheerful, topic: Perpetua lent me a coat,
     reply: "It was good of Perpetua to lend me that coat. I must return the favour."}
