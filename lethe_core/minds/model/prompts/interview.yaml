instruction: >-
  Answer each question in character, from that person's notes alone. If the notes do not say, they do not know.
  Reply with two or three sentences of speech and nothing else.
question: "Notes of {name}, a {voice} {role} who feels {mood}:\n{notes}\nQuestion: {question}"
max_tokens: 110
temperature: 0.6
examples:
  - {name: Perpetua, voice: chatty, role: tinker, mood: calm, question: "Who broke the ladder?",
     notes: "- Hesper told me: Wystan broke the ladder at the barn.",
     reply: "Oh, that was Wystan, down at the barn! I did not see it myself, mind, but Hesper told me so."}
  - {name: Wystan, voice: blunt, role: drover, mood: unhappy, question: "Where is the bishop?",
     notes: "- Nothing about this.", reply: "No idea. I have heard nothing about it."}
