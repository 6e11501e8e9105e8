# Pieces from which the other prompts' fields are made.
moods: {low: unhappy, even: calm, high: cheerful}
roles:
  person: {affirm: "Who did it: {}.", deny: "Who did not do it: {}."}
  cause: {affirm: "What did it: {}.", deny: "What did not do it: {}."}
  other: "To whom: {}."
  thing: "What: {}."
  place: "Where: {}."
  reporter: "Who tells of it: {}."
  found: "Who found it: {}."
  # A clue, an alibi or a verdict does not say who did the deed.
  sequels:
    glove: &left "Whose it was: {}."
    button: *left
    cloth: *left
    footprints: *left
    near: "Who was nearby: {}."
    elsewhere: "Who was somewhere else: {}."
    lied: "Who lied: {}."
    accused: "Who was accused: {}."
    exile: "Who was banished: {}."
    shunning: "Who was shunned: {}."
    pardon: "Who was pardoned: {}."
    cleared: "Who was cleared: {}."
unknown: not known
speaker: me
foreign: "\n(Answer in {language}, and keep names as they are.)"
several: Do that for each number, on a line that begins with the number.
