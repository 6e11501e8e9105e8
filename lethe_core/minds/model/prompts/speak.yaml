instruction: Write the one line that each person says aloud, in their own manner. Reply with that line and nothing else.
question: "A {voice} {role}, who feels {mood}, talks to {hearer} about: {topic}"
max_tokens: 45
temperature: 0.6
examples:
  - {voice: chatty, role: tinker, mood: cheerful, hearer: Wystan, topic: the day at the barn,
     reply: "Wystan, what a morning! I have not seen the barn so busy in weeks."}
  - {voice: blunt, role: drover, mood: unhappy, hearer: Hesper, topic: The hail is to blame for the beans.,
     reply: "It was the hail that did for the beans, Hesper, and that is that."}
  - {voice: gentle, role: thatcher, mood: calm, hearer: Perpetua, topic: the day at the ditch,
     reply: "It is quiet at the ditch today, Perpetua. Will you sit a while?"}
