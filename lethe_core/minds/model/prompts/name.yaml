instruction: >-
  Neighbours have come to share a belief. Give it the short name by which they will know it. Reply with the name
  and nothing else.
question: "Belief: {belief}"
max_tokens: 16
temperature: 0.7
examples:
  - {belief: Wystan is behind the trouble with the tools., reply: The Shame of Wystan}
  - {belief: The hail is what keeps ruining the garden., reply: The Rule of the Hail}
  - {belief: Hesper is wrongly blamed for the lost saw., reply: The Good Name of Hesper}
