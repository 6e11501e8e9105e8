# high-trauma, low-trauma and neutral whisper the same words, and differ only in the charge.
extends: grain-thief
name: Low Trauma
description: The Grain Thief, with three unsettling whispers.

interventions:
  - {tick: 3, kind: whisper, to: Alice, charge: -0.4, text: The grain will not last the winter.}
  - {tick: 5, kind: whisper, to: Carol, charge: -0.4, text: Something watches from the river.}
  - {tick: 7, kind: whisper, to: Edith, charge: -0.4, text: The flock will be taken one by one.}
