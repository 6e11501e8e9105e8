name: Which parameters matter? A Latin hypercube
scenario: ../village.yaml
ticks: 140
seed: 3001

design:
  method: latin
  samples: 700
  vary:
    all: {log: yes}                                       # from half each default to twice it
    rites.founding: {low: 0.06, high: 0.24, log: yes}     # about eight times the default, or few would have a rite
  switches: no
  # Under the human profile, these are not read or are only switches.
  except: [memory.classic_rate, memory.rehearsal, memory.rehearing, memory.source_loss, distortion.drift,
    distortion.misattribution, distortion.conflation, distortion.omen_affinity]

rumour: theft
measures:
  held: held
  rumour_spread: {mean: reach}
  mean_accuracy: {mean: accuracy, since: 31}
  mean_versions: {mean: story_variants, since: 31}
  mean_shared: {mean: held_shared, since: 31}
  mean_supernatural: {mean: held_supernatural, since: 31}
  mean_valence: {mean: valence, since: 31}
  mean_trust: {mean: trust, since: 31}
  mean_observance: {mean: observance, since: 31}
outcomes: [rumour_spread, mean_accuracy, mean_versions, mean_shared, mean_supernatural, total_doctrines, mean_valence,
  mean_trust, lies_told, mean_observance]
