# The English file says what each key is for.
relations:
  spouse: {he: marido esposo, she: mujer esposa, they: cónyuge casado casada matrimonio}
  parent: {he: padre papá, she: madre mamá, they: pariente}
  child: {he: hijo, she: hija, they: pariente}
  sibling: {he: hermano, she: hermana, they: pariente}
  grandparent: {he: abuelo, she: abuela, they: pariente}
  grandchild: {he: nieto, she: nieta, they: pariente}
  uncle: {he: tío, she: tía, they: pariente}
  nephew: {he: sobrino, she: sobrina, they: pariente}
  cousin: {he: primo, she: prima, they: pariente}
  kin: {he: "", she: "", they: pariente familia}
fillers: el la los las es son está están su sus mi de del con mayor menor
yours: ["tu {kin}", "su {kin}"]
theirs: "{kin} de {name}"
