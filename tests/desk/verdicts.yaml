# What happens, and then each thing that is said, with its verdict and some words of the reason.

- villagers: [Ann, Ben, Cy, Di, Ed, Flo, Gus]
  offstage: [Zed, Kestra]
  places: [the inn, the quay, the chapel]
  matters: [{name: the catch, things: [the nets, the herring]}, the strongbox]
  interventions:
    - {kind: happening, text: Ann stabbed Zed on the quay at midnight., witnesses: [Ben], secrecy: 0.8}
    - {kind: happening, text: Cy found Zed dead on the quay at dawn.}
    - {kind: happening, text: Di was at the chapel all that night.}
    - {kind: happening, text: "Ben, Di and Kestra burned the nets."}
    - {kind: happening, text: Somebody broke the chapel bell.}
    - {kind: happening, text: The strongbox went missing.}
    - {kind: happening, text: The north bridge collapsed.}
    - {kind: happening, text: Ben owes Cy forty crowns.}
    - {kind: happening, text: Ben quarrelled with Cy at the inn.}
    - {kind: happening, text: Di said that Cy stole the herring.}
    - {kind: scarcity, resource: the catch, days: 9}
    - {kind: depart, to: Ed, how: dies}
    - {kind: depart, to: Flo}
  said:
    Ann killed Zed.: [true, day 1]
    Ann murdered Zed on the quay by night.: [true]
    Zed is dead.: [true]
    Ann stabbed Zed in the chapel.: [partly true, "on the quay, not in the chapel"]
    Ann stabbed Zed at noon.: [partly true, "at midnight, not at noon"]
    Ann poisoned Zed.: [partly true, not how it was done]
    Ann stabbed Zed over a debt.: [partly true, over a debt]
    Ann attacked Zed.: [partly true, worse]
    Ann and Cy killed Zed.: [partly true, Cy had any part]
    Cy killed Zed.: [false, "Ann, not Cy"]
    A ghost killed Zed.: [false, It was Ann]
    Ann killed Cy.: [false, Cy is alive]
    Ben saw Ann stab Zed.: [true]
    Di saw Ann stab Zed.: [partly true, Di did not see it]
    Cy found Zed dead at midnight.: [partly true, at dawn]
    Ann confessed to killing Zed.: [partly true, no confession]
    Ben says that Ann killed Zed.: [true]
    Ben says that Cy killed Zed.: [false]
    Cy did not kill Zed.: [true, Cy did not do it]
    Ann did not kill Zed.: [false]
    Nobody killed Zed.: [false]
    Zed is alive.: [false, Zed is dead]
    Ann is innocent.: [false]
    Cy is innocent.: [true]
    Ann is a murderer.: [true]
    Cy is a murderer.: [false]
    Ann was at the inn all that night.: [false, really on the quay]
    Di was at the chapel all that night.: [true]
    Ann was seen at the quay.: [true]
    Kestra burned the nets.: [true]
    Cy burned the nets.: [false, "Ben, Di and Kestra"]
    Di did not burn the nets.: [false]
    Cy broke the bell.: [partly true, Somebody did]
    The strongbox is missing.: [true]
    Cy stole the strongbox.: [false, Nothing shows]
    Cy stole the herring.: [false, Nothing of the kind]
    The herring were not stolen.: [true]
    The herring are running short.: [true]
    The bridge collapsed.: [true]
    The north bridge did not collapse.: [false, opposite]
    The north bridge was repaired.: [false]
    Ben owes Cy a hundred crowns.: [partly true]
    Cy owes Ben forty crowns.: [false]
    Cy quarrelled with Ben.: [true]
    Ben came to blows with Cy.: [partly true, grown]
    Ed is dead.: [true]
    Ed was murdered.: [partly true]
    Flo has left town.: [true]
    Ben has left town.: [false, still here]
    Di is a witch.: [false, Nothing of the kind]
    Di does not pay her debts.: [false, Nothing of the kind]

- language: Spanish
  villagers: [Chema, Nico, Paco, Gus]
  offstage: [Fermín]
  places: [la plaza, la bodega, la iglesia]
  matters: [las ovejas]
  interventions:
    - {kind: happening, text: Chema prendió fuego a la bodega de madrugada., witnesses: [Nico]}
    - {kind: happening, text: Paco encontró a Fermín muerto en la plaza.}
    - {kind: happening, text: Los lobos se llevaron dos ovejas.}
  said:
    Chema quemó la bodega de noche.: [true, Ocurrió el día 1]
    Paco quemó la bodega.: [false, "de Chema, no de Paco"]
    Paco no quemó la bodega.: [true]
    Nadie quemó la bodega.: [false]
    Paco vio a Chema prender fuego a la bodega.: [partly true, Paco no lo vio]
    Chema es un incendiario.: [true]
    Fermín está vivo.: [false]
    Nico mató a Fermín.: [false, Nada indica]
    Nico robó las ovejas.: [false, los lobos]
