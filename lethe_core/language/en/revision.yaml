# The difference between an edited scenario file and what it said before.
changes: "Changes:"
cannot: "Cannot be applied:"
status:
  applied: Applied {n} {n:change|changes}, on day {tick}.
  previewed: "{n} {n:change|changes} to apply. Nothing has changed yet."
  nothing: There is nothing that can be applied, so nothing has changed.
  same: The file says what it said before, so nothing has changed.
queued: "New for day {tick}: {act}"
altered: "On other terms for day {tick}: {act}"
renamed: "Under another name for day {tick}: {act}"
struck: "Cancelled for day {tick}: {act}"
refused:
  place: The file no longer has {name}, but a place cannot be removed. It stays.
  moved place: The file takes {name} out of a neighbourhood, but a place cannot be removed from one. It stays.
  neighbourhood: The file no longer has {name}, but a neighbourhood cannot be removed. It stays.
  gathering: The file now lists {name} first, but people go on gathering where they always have.
  matter: The file no longer has {name}, but a matter cannot be removed. It stays.
  part of matter: The file no longer has “{part}” under {name}, but nothing can be removed from a matter. It stays.
  language: The file is now in {new}, but a world's language cannot change. To read this one in it, give `--language`.
  names: The stock of `names` and `family_names` cannot change. New villagers are named from the old one.
  stock: The file has lost or changed some of its `{part}`. They stay, since stories are made of them.
  deed: The file has lost or changed the deed “{name}”. It stays as it was, since past stories are told with it.
  params: The file makes {part} {value}, but parameters change only on a branch. Use `lethe fork NAME --set {part}={value}`.
  flow: The file changes whether {name} can tell {other} things, but a link's direction is set at the founding, and a later link goes both ways. Found a new world.
  population: The file lowers `population` to {n}, but nobody is sent away. Use `lethe god depart NAME`.
  villager: The file no longer has {name} as a villager, but nobody is removed unasked. Use `lethe god depart`.
  offstage: The file no longer has {name}, who stays, since stories may name them.
  onstage: The file makes {name} a villager, but someone who is offstage cannot become one. Give another name.
  player: The file no longer has {name} as a player, but a player stays one.
  revived: The file no longer has {name} as dead, but the dead stay so.
  gone: The file changes something about {name}, who is no longer here.
  unsaid: The file no longer gives {name:poss} `{part}`, so there is no change. To make one, give the new value.
  faction: The file no longer has {name}. Those whom it listed leave, but a faction cannot be removed.
  opening: This is no longer in the file, but it has been done. To erase it, use `lethe edit forget`.
  past: This is no longer in the file, but it was done on day {tick}. To undo it, use `lethe fork NAME --without ID`.
  done: This has changed in the file, but it was done on day {tick}, and the past stays. To undo it, fork.
  too late: This is for day {tick}, and the world is at day {today}. Give it a later day, or day 0 to have it done now.
  inherited: This is no longer in the file, but the branch repeats its parent's day {tick}. Fork `--without` it.
  lapse: "This would come to nothing: {reason}."
