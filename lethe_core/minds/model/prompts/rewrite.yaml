instruction: >-
  Reword each memory as it might come back to someone later. Keep who did it, and what, where and when. You may add
  one small detail. Use names, never I or you. Reply with one or two sentences and nothing else.
question: "Memory: {story}"
max_tokens: 60
temperature: 0.4
examples:
  - story: Wystan broke the ladder at the barn one cold morning. A kettle was boiling.
    reply: One cold morning Wystan snapped the ladder at the barn, while a kettle boiled over indoors.
  - story: Someone moved the boundary stone near the ditch at sunset.
    reply: At sunset, someone dragged the boundary stone away from the ditch.
  - story: The hail spoiled the beans at midday. Around then, a bell rang twice.
    reply: The hail flattened the beans at midday, just as a bell rang twice.
