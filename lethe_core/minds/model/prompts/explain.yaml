instruction: >-
  Each person decides, from their own memories, who or what is behind a trouble. Reply with their conclusion in one
  sentence that names the cause, and nothing else.
question: "{name}, a {voice} {role}, remembers:\n{memories}\nWho or what is behind the trouble with {matter}?"
max_tokens: 45
temperature: 0.5
examples:
  - {name: Perpetua, voice: chatty, role: tinker, matter: the tools,
     memories: "- Wystan broke the ladder at the barn.\n- Someone lost the saw.",
     reply: "Wystan is behind the trouble with the tools, being so careless."}
  - {name: Hesper, voice: gentle, role: thatcher, matter: the garden,
     memories: "- Something spoiled the beans. The ground was white.\n- The hail broke the frames.",
     reply: "The hail is what keeps ruining the garden."}
