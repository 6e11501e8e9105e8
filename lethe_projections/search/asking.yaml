# How questions are worded. All are patterns, in which case does not matter.

# A question, as against a topic such as "travel plans".
question: >-
  [?\uff1f]|^\W*(?:wh(?:at|en|ere|ich|o|om|ose|y)|how|do|does|did|is|am|are|was|were|has|have|can|should)\b
# Ways to ask for everything on a topic.
about: >-
  (?x) ^\W* (?: what\ (?:else\ )?(?:do|did|have)\ \w+\ (?:know|remember|say|said|tell|told) | tell\ me
  | anything | everything | notes | facts | memories ) (?:\ \w+){0,2}? \ about\b
# The thing of which a question wants to know which one, or what kind.
which: >-
  ^\W*wh(?:at|ich) (?:(?:kind|sort|type) of )?(\w+(?: \w+)??) (?:do|does|did|is|are|was|were|has|have|am)\b
# A value asked for by its label, as in "What is my credit score?"
label: ^\W*what(?:'s| is) (?:my|our|the|\w+'s)\b
# What a question asks for, and what a fact must have in it to give that. The first that is asked for counts.
# With `or_name`, a name that the question lacks will do too.
sorts:
  hour:
    asked: \bwhat time\b(?! zone| of| did| was| were)
    given: >-
      (?x) \d[:.h]\d\d | \d\ ?[ap]\.?m\b | \b(?:at|by|for|from|to|until|till|before|after|around|past|half)\ (?:\d|one|two
      |three|four|five|six|seven|eight|nine|ten|eleven|twelve) | noon | mid(?:day|night) | o'clock | dawn | dusk
      | sun(?:rise|set) | morning | evening | lunch
  identifier:
    # A sum of money, a measure or a time of day is none.
    asked: ^\W*what(?:'s| is| was)\b.*\w (?:number|id|pin)\W*$
    given: >-
      (?x) (?<![\p{Sc}\w:.,]) \d+ (?![\w%]|[:.,]\d) | \d{6} | \d{3}[.-]\d{3} | \b\p{L}{2,}-?\d | \d\p{L}+\d
      | \b(?:number|id|pin)(?:\ is\b|:)
  number:
    asked: >-
      (?x) \bhow\ (?:much|many|tall|old|long|far|big|heavy|deep|wide|high|large)\b | \b(?:what|which)\ (?:port|floor)\b
      | ^\W*wh(?:at|ich)\b.*\b(?:number|size|salary|wage|budget|price|cost|charge|fee|rate|version|age|postcode)\b
    given: >-
      (?x) \d | \b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty
      |sixty|seventy|eighty|ninety|hundred|thousand|million|half|dozen|once|twice|few|several|free|small|medium|large
      |(?:first|second|third|ground|top)\ floor|an?\ (?:minute|hour|day|week|month|year))\b
  time:
    # Not of the past, since a memory's own date may tell that.
    asked: (?:^\W*when|\b(?:what|which) (?:day|date|time|month|year))\b(?! zone| did| was| were| has| have)
    given: >-
      (?x) \d | (?:day|week|month|year|morning|evening|night|noon|o'clock|weekend)(?:s|ly)?\b
      | \b(?:daily|ago|last|next|tomorrow|recently|after|before|when|since|spring|summer|autumn|fall|winter|christmas
      |easter|january|february|march|april|may|june|july|august|september|october|november|december)\b
  surname:
    asked: \b(?:surname|(?:last|family|full|middle|maiden) name)\b
    given: (?-i:\p{Lu}\p{Ll}+ (?:\p{Ll}{2,3} ){0,2}\p{Lu})|name|\b(?:née|called|born)\b|^(?-i:\P{Lu}*)$
  email:
    asked: \be-?mail address\b|\bwhat(?:'s| is) \S+ (?:\w+ )?e-?mail\W*$
    given: '@|\be-?mail|\bdot\b'
  secret:
    asked: ^\W*what\b.*\bpass(?:word|phrase|code)\b
    given: pass(?:word|phrase|code)|\b(?:pin|code|key|pw|pwd)\b|\d
  colour:
    asked: \b(?:what|which|favou?rite) colou?r\b(?! scheme| theme)
    given: >-
      (?x) colou?r | paint | \b(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|silver|gold
      |golden|teal|navy|beige|cream|ginger|blonde?|maroon|turquoise|lilac|olive|tan|hazel|auburn|crimson|dark|pale)\b
  liking:
    asked: \bfavou?rite\b
    given: >-
      (?x) favou?rite | \b(?:lov|lik|ador|prefer|enjoy|obsess|support|swear) | \b(?:best|greatest|fan|fave?|always|usual
      |into|go-to|beats?|nothing|nobody|better|enough|top|mad|crazy|fond)\b
  place:
    asked: ^\W*where\b
    given: >-
      (?x) \b(?:in|inside|into|at|on|to|from|under|behind|beside|near|by|above|below|over|outside|opposite|next|between
      |home|remote\w*|online|abroad|here|\w+stairs)\b | / | ^(?-i:\P{Lu}*)$
    or_name: true
  person:
    # "Who is Sam?" asks for no name.
    asked: ^\W*who(?:'s| is| was| are) (?-i:\p{Lu}\w+(?:\s\p{Lu}\w+)?)\W*$
    given: .
  name:
    asked: ^\W*who\b|\b(?:name|called)\b|\b(?:what|which) (?:\w+ )?(?:brand|make|provider|company|airline)\b
    given: \b(?:called|named|name)\b|^(?-i:\P{Lu}*)$
    or_name: true
