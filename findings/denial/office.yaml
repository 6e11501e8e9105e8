# Four teams of ten. Each sits in a ring and knows two colleagues either way, and eight ties cross between teams.
name: The Office
description: Forty colleagues, and a false word about who took the petty cash.
meetings: network
villagers: [
  Ada, Ben, Cleo, Dan, Elin, Finn, Gita, Hugo, Ida, Jon,
  Kira, Leo, Mina, Nils, Orla, Piet, Rosa, Sam, Tove, Uri,
  Vera, Wim, Xena, Yuri, Zoe, Arlo, Bea, Cal, Dora, Emil,
  Faye, Gus, Hana, Ivo, Jade, Kurt, Lena, Milo, Nora, Otto]
places: [the kitchen, the front desk, the meeting room]
matters: [the petty cash, the printer, the fridge]

rumours:
  - to: Ada
    text: Nils stole the petty cash.
    claim: {matter: the petty cash, cause: Nils}

relationships:
  - {from: Ada, to: Ben, mutual: true}
  - {from: Ada, to: Cleo, mutual: true}
  - {from: Ada, to: Kira, mutual: true}
  - {from: Ada, to: Vera, mutual: true}
  - {from: Ada, to: Faye, mutual: true}
  - {from: Ben, to: Cleo, mutual: true}
  - {from: Ben, to: Dan, mutual: true}
  - {from: Cleo, to: Dan, mutual: true}
  - {from: Cleo, to: Elin, mutual: true}
  - {from: Dan, to: Elin, mutual: true}
  - {from: Dan, to: Finn, mutual: true}
  - {from: Elin, to: Finn, mutual: true}
  - {from: Elin, to: Gita, mutual: true}
  - {from: Finn, to: Gita, mutual: true}
  - {from: Finn, to: Hugo, mutual: true}
  - {from: Finn, to: Orla, mutual: true}
  - {from: Gita, to: Hugo, mutual: true}
  - {from: Gita, to: Ida, mutual: true}
  - {from: Hugo, to: Ida, mutual: true}
  - {from: Hugo, to: Jon, mutual: true}
  - {from: Ida, to: Ada, mutual: true}
  - {from: Ida, to: Jon, mutual: true}
  - {from: Jon, to: Ada, mutual: true}
  - {from: Jon, to: Ben, mutual: true}
  - {from: Kira, to: Leo, mutual: true}
  - {from: Kira, to: Mina, mutual: true}
  - {from: Leo, to: Mina, mutual: true}
  - {from: Leo, to: Nils, mutual: true}
  - {from: Mina, to: Nils, mutual: true}
  - {from: Mina, to: Orla, mutual: true}
  - {from: Mina, to: Hana, mutual: true}
  - {from: Nils, to: Orla, mutual: true}
  - {from: Nils, to: Piet, mutual: true}
  - {from: Orla, to: Piet, mutual: true}
  - {from: Orla, to: Rosa, mutual: true}
  - {from: Piet, to: Rosa, mutual: true}
  - {from: Piet, to: Sam, mutual: true}
  - {from: Piet, to: Zoe, mutual: true}
  - {from: Rosa, to: Sam, mutual: true}
  - {from: Rosa, to: Tove, mutual: true}
  - {from: Sam, to: Tove, mutual: true}
  - {from: Sam, to: Uri, mutual: true}
  - {from: Tove, to: Kira, mutual: true}
  - {from: Tove, to: Uri, mutual: true}
  - {from: Uri, to: Kira, mutual: true}
  - {from: Uri, to: Leo, mutual: true}
  - {from: Vera, to: Wim, mutual: true}
  - {from: Vera, to: Xena, mutual: true}
  - {from: Wim, to: Xena, mutual: true}
  - {from: Wim, to: Yuri, mutual: true}
  - {from: Xena, to: Yuri, mutual: true}
  - {from: Xena, to: Zoe, mutual: true}
  - {from: Yuri, to: Zoe, mutual: true}
  - {from: Yuri, to: Arlo, mutual: true}
  - {from: Zoe, to: Arlo, mutual: true}
  - {from: Zoe, to: Bea, mutual: true}
  - {from: Arlo, to: Bea, mutual: true}
  - {from: Arlo, to: Cal, mutual: true}
  - {from: Arlo, to: Jade, mutual: true}
  - {from: Bea, to: Cal, mutual: true}
  - {from: Bea, to: Dora, mutual: true}
  - {from: Cal, to: Dora, mutual: true}
  - {from: Cal, to: Emil, mutual: true}
  - {from: Dora, to: Vera, mutual: true}
  - {from: Dora, to: Emil, mutual: true}
  - {from: Emil, to: Vera, mutual: true}
  - {from: Emil, to: Wim, mutual: true}
  - {from: Faye, to: Gus, mutual: true}
  - {from: Faye, to: Hana, mutual: true}
  - {from: Gus, to: Hana, mutual: true}
  - {from: Gus, to: Ivo, mutual: true}
  - {from: Hana, to: Ivo, mutual: true}
  - {from: Hana, to: Jade, mutual: true}
  - {from: Ivo, to: Jade, mutual: true}
  - {from: Ivo, to: Kurt, mutual: true}
  - {from: Jade, to: Kurt, mutual: true}
  - {from: Jade, to: Lena, mutual: true}
  - {from: Kurt, to: Elin, mutual: true}
  - {from: Kurt, to: Lena, mutual: true}
  - {from: Kurt, to: Milo, mutual: true}
  - {from: Lena, to: Milo, mutual: true}
  - {from: Lena, to: Nora, mutual: true}
  - {from: Milo, to: Nora, mutual: true}
  - {from: Milo, to: Otto, mutual: true}
  - {from: Nora, to: Faye, mutual: true}
  - {from: Nora, to: Otto, mutual: true}
  - {from: Otto, to: Faye, mutual: true}
  - {from: Otto, to: Gus, mutual: true}
