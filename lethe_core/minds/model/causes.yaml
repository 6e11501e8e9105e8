# Words by which an explanation is read. A claim is identified by its motif, so near-synonyms share one.
unseen:
  the ghost: ghost ghostly phantom spectre specter spirit wraith apparition haunted haunting haunts
  the curse: curse cursed hex spell witchcraft sorcery magic jinx bewitched
  the gods: god goddess gods angel divine heaven heavens
  the demon: demon devil ghoul troll goblin fairy fairies
  the unseen force: supernatural unnatural otherworldly
ordinary:
  the rats: rat mice mouse rodent vermin
  the insects: insect beetle locust moth pest
  the wolves: wolf wolves fox predator
  the weather: weather storm rain cold heat snow winter
  the disease: disease sickness illness plague blight
  the rot: mould mold mildew decay
  the thieves: thief thieves robber bandit
  the carelessness: carelessness neglect negligence laziness
  the bad luck: luck chance accident coincidence

# Each of these is a list of regular expressions.
phrases:
  # Struck out before reading: they blame nothing and deny nothing.
  figures:
    - no doubt
    - not? (?:one|other|else) (?:but|than)
    - nothing (?:but|less|else|more)
    - (?<!looks )(?<!seems )(?<!sounds )(?<!feels )like (?:an?|some) \w+
    - as (?:if|though) by \w+
    - (?:in|of) \w+ spirits
    - spirit(?:ed|ing)
    - thank (?:gods?|heavens?)
    - (?:god|heaven|the devil) (?:only |alone )?knows
    - for (?:god|heaven)'s sake
    - smells? a rat
    - (?<=is )the curse of (?:every|all|our|my)
  denials:
    - (?:do|ca|could|would|wo)n't
    - cannot
    - nothing to do
    - (?:wrongly|falsely|unjustly) (?:accused|blamed)
    - ^\s*forget
  # A clause with one of these accuses, though it has a "not" in it: "I do not trust Bob".
  accusations:
    - trust(?:ed)?
  # One of these in the next clause makes an omission the cause: "Bob did not lock up, so it is his fault".
  faults:
    - (?:is|was) (?:all )?(?:his|her|their) (?:fault|doing)
  # In a text with one of these, the causes named are only candidates.
  indecision:
    - (?:cannot|can't|can not) (?:decide|say which|tell which)
