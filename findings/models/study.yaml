name: Three sizes of language model
description: >-
  The Grain Thief past its change of generation, with SmolLM2 at three sizes and with the rules. A model gets at most two
  calls a day, for explanations, names, and the weightiest rewrites and retellings.
scenario: grain-thief
ticks: 120
at: [60]
worlds: 30
set: {mind.budget: 0.4, mind.routine: rules, mind.weighty: 0.65}
baseline: 135M

conditions:
  135M: {mind: ollama_chat/smollm2-135m}
  360M: {mind: ollama_chat/smollm2-360m}
  1.7B: {mind: ollama_chat/smollm2-1.7b}
  rules:

measures:
  # New beliefs that the condition's own mind came to, leaving out those that were taught or left to the rules.
  explanations: >-
    select count(*) from beliefs join events using (id)
    where teacher is null and (data ->> 'mind') = (select data ->> '$.setup.mind' from events where type = 'founded')
  supernatural_explanations: >-
    select count(*) from beliefs join events using (id)
    where teacher is null and supernatural
    and (data ->> 'mind') = (select data ->> '$.setup.mind' from events where type = 'founded')
  turned_supernatural: select count(distinct villager) from beliefs where supernatural and peak >= 0.3
  doctrines_from_rewrites: select count(*) from doctrines where root like 'x%' or root like 'g%'
  creeds: select string_agg(name || ' (day ' || tick || ', ' || cause || ')', '; ' order by tick, id) from doctrines
outcomes: [supernatural_explanations, turned_supernatural, total_doctrines]
