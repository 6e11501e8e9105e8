# high-trauma, low-trauma and neutral whisper the same words, and differ only in the charge.
extends: grain-thief
name: Neutral
description: The Grain Thief, with three whispers that carry no feeling.

interventions:
  - {tick: 3, kind: whisper, to: Alice, charge: 0, text: The grain will not last the winter.}
  - {tick: 5, kind: whisper, to: Carol, charge: 0, text: Something watches from the river.}
  - {tick: 7, kind: whisper, to: Edith, charge: 0, text: The flock will be taken one by one.}
