changes: "Cambios:"
cannot: "No se puede aplicar:"
status:
  applied: "{n} {n:cambio aplicado|cambios aplicados}, el día {tick}."
  previewed: "{n} {n:cambio|cambios} por aplicar. Todavía no ha cambiado nada."
  nothing: No hay nada que se pueda aplicar, así que nada ha cambiado.
  same: El archivo dice lo mismo que antes, así que nada ha cambiado.
queued: "Nuevo para el día {tick}: {act}"
altered: "Con otros detalles para el día {tick}: {act}"
renamed: "Con otro nombre para el día {tick}: {act}"
struck: "Anulado para el día {tick}: {act}"
refused:
  place: En el archivo ya no figura {name}, pero un lugar no se puede quitar. Se queda.
  moved place: El archivo saca {name} de un barrio, pero un lugar no se puede quitar de donde está. Se queda.
  neighbourhood: En el archivo ya no figura {name}, pero un barrio no se puede quitar. Se queda.
  gathering: El archivo pone ahora {name} en primer lugar, pero la gente sigue reuniéndose donde siempre.
  matter: En el archivo ya no figura {name}, pero un asunto no se puede quitar. Se queda.
  part of matter: En el archivo ya no figura «{part}» dentro de {name}, pero de un asunto no se puede quitar nada.
  language: El archivo está ahora en {new}, pero el idioma de un mundo no cambia. Para leerlo así, usa `--language`.
  names: Las listas `names` y `family_names` no pueden cambiar. Los nuevos vecinos toman su nombre de las de antes.
  stock: El archivo ha perdido o cambiado parte de `{part}`. Se queda, porque las historias están hechas de ello.
  deed: El archivo ha perdido o cambiado la acción «{name}». Se queda como estaba, porque con ella se cuenta el pasado.
  params: El archivo pone {part} en {value}, pero los parámetros solo cambian en una rama. Usa `lethe fork NOMBRE --set {part}={value}`.
  flow: El archivo cambia si {name} puede contarle cosas a {other}, pero el sentido de un enlace se fija en la fundación, y uno posterior va en ambos. Funda un mundo nuevo.
  population: El archivo baja `population` a {n}, pero no se echa a nadie. Usa `lethe god depart NOMBRE`.
  villager: En el archivo ya no figura {name} entre los vecinos, pero no se quita a nadie sin pedirlo. Usa `lethe god depart`.
  offstage: En el archivo ya no figura {name}, que se queda porque puede salir en alguna historia.
  onstage: El archivo pone a {name} entre los vecinos, pero quien está fuera de escena no puede entrar. Dale otro nombre.
  player: En el archivo ya no figura {name} entre los jugadores, pero quien lo es lo sigue siendo.
  revived: En el archivo ya no figura {name} entre los muertos, pero los muertos no vuelven.
  gone: El archivo cambia algo de {name}, que ya no está aquí.
  unsaid: El archivo ya no da `{part}` para {name}, así que no hay cambio. Para que lo haya, pon el nuevo valor.
  faction: En el archivo ya no figura {name}. Sus miembros salen, pero una facción no se puede quitar.
  opening: Esto ya no está en el archivo, pero ya se hizo. Para borrarlo, usa `lethe edit forget`.
  past: Esto ya no está en el archivo, pero se hizo el día {tick}. Para deshacerlo, usa `lethe fork NOMBRE --without ID`.
  done: Esto ha cambiado en el archivo, pero se hizo el día {tick}, y el pasado no cambia. Para deshacerlo, crea una rama.
  too late: Esto es para el día {tick}, y el mundo va por el día {today}. Ponle un día posterior, o el 0 para que se haga ya.
  inherited: Esto ya no está en el archivo, pero la rama repite el día {tick} de su origen. Crea otra con `--without`.
  lapse: "Esto quedaría en nada: {reason}."
