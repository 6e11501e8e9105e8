instruction: >-
  Retell each story as a piece of gossip. Keep who did it, and what, where and when. Use names, never I or you.
  Reply with one or two sentences and nothing else.
question: "Story, for a {voice} {role} to tell: {story}"
max_tokens: 60
temperature: 0.4
examples:
  - voice: chatty
    role: tinker
    story: Wystan broke the ladder at the barn one cold morning. A kettle was boiling.
    reply: Wystan went and broke the ladder at the barn one cold morning, with the kettle boiling and all!
  - voice: wary
    role: thatcher
    story: Someone moved the boundary stone near the ditch at sunset.
    reply: Someone shifted the boundary stone by the ditch at sunset, quietly, when nobody was looking.
  - voice: blunt
    role: drover
    story: The hail spoiled the beans at midday. It happens every year.
    reply: The hail smashed the beans at midday, same as every year.
