-- The tables that users query, as views over five that hold each row once:
--   stored.log, stored.readings   each stream's own events and measures
--   stored.followed               each branch's measures of its named rumours
--   stored.segments               how much of which stream makes up each branch
--   stored.branches
-- The comment above a view and the one after each column become their DuckDB comments.
-- formulas.py fills in the two names in braces in decay_steps.

-- A story as an event stores it, with its parts named.
CREATE MACRO story_parts(story) AS {
    deed: story ->> 0, actor_kind: story ->> 1, actor: story ->> 2, other: story ->> 3, thing: story ->> 4,
    place: story ->> 5, "when": story ->> 6, day: (story ->> 7)::INT, details: story ->> '$[8][*].text',
    matter: story ->> 9, polarity: story ->> 10, motif: story ->> 11, by_hand: (story ->> 12)::BOOL,
    verb: story ->> 13, about: story ->> 14,
    frame: if((story ->> 15) IS NULL, NULL, {stance: story ->> '$[15].stance', "by": story ->> '$[15].by'}),
    tool: story ->> 16, why: story ->> 17, words: story ->> 18, undated: coalesce((story ->> 19)::BOOL, false),
    whole: story ->> 20
};

-- The trouble that a story tells of, such as kill|Crane, or NULL.
CREATE MACRO story_incident(story) AS
    if((story ->> 14) IS NULL, NULL, concat_ws('|', story ->> 14, story ->> 3, story ->> 4));

-- The incident that a claim is about, in the same form, or NULL for a generalisation.
CREATE MACRO claim_incident(claim) AS nullif(
    concat_ws('|', claim ->> '$.incident.deed', claim ->> '$.incident.other', claim ->> '$.incident.thing'), ''
);

CREATE MACRO claim_key(claim) AS concat_ws(
    '|', claim ->> 'matter', claim ->> 'cause', claim ->> 'kind', claim ->> 'polarity', claim_incident(claim)
);

-- The words that a telling or a rewrite was made from, by way of its `undo`.
CREATE MACRO words_before(event) AS coalesce(
    left(event ->> 'text', (event ->> '$.undo[0]')::INT) || (event ->> '$.undo[2]')
        || substr(event ->> 'text', (event ->> '$.undo[1]')::INT + 1),
    event ->> 'text'
);

-- Whether the story with this origin was made up. An id's first letter is its kind.
CREATE MACRO began_as_lie(origin) AS starts_with(origin, 'l');

-- One row for each branch.
CREATE VIEW branches AS SELECT
    branch,     -- Its name.
    parent,     -- The branch that it was forked from.
    forked_at,  -- The last day that it shares with its parent.
    tick,       -- Its latest tick.
    digest      -- A hash of its history up to that tick.
FROM stored.branches;

-- The whole log of each branch, inherited history included.
CREATE VIEW events AS SELECT
    branch,              -- The branch.
    seq,                 -- The event's place in the branch's history, from 1.
    id,                  -- The event's id. The same cause gives the same id on every branch.
    tick,                -- The day.
    type,                -- What sort of event it is.
    data::JSON AS data   -- The whole event, with its words. Fields at their defaults are left out.
FROM stored.log JOIN stored.segments USING (stream)
WHERE seq <= last_seq;

-- One row for each cause that an event names: the graph that trace walks.
CREATE VIEW causes AS SELECT
    branch,                                        -- The branch.
    id AS event,                                   -- The effect.
    tick,                                          -- The effect's day.
    type,                                          -- The effect's type.
    unnest(data ->> '$.causes[*]') AS cause        -- The id of one of its causes.
FROM events
WHERE type NOT IN ('went', 'slept', 'talked', 'decayed', 'consolidated');

-- Everyone who has ever lived in the village.
CREATE VIEW villagers AS
WITH came AS (SELECT branch, tick, data -> 'person' AS p FROM events WHERE type = 'arrived'),
went AS (SELECT branch, tick, data ->> 'villager' AS name, data ->> 'how' AS how FROM events WHERE type = 'left'),
noted AS (SELECT branch, unnest((data -> '$.setting.notes')::JSON[]) AS n FROM events WHERE type = 'founded'),
ids AS (
    SELECT branch, n ->> 'name' AS name, n ->> 'text' AS id FROM noted WHERE (n ->> 'of') = 'person' AND (n ->> 'label') = 'id'
),
seats AS (
    SELECT came.branch, p ->> 'seat' AS seat, coalesce(ids.id, p ->> 'name') AS node
    FROM came LEFT JOIN ids ON ids.branch = came.branch AND ids.name = (p ->> 'name') WHERE (p ->> 'predecessor') IS NULL
)
SELECT
    came.branch,                                                     -- The branch.
    p ->> 'name' AS id,                                              -- Their id, which is their name.
    p ->> 'name' AS name,                                            -- Their name.
    p ->> 'role' AS role,                                            -- Their trade.
    p ->> 'neighbourhood' AS neighbourhood,                          -- Where they live.
    coalesce((p ->> 'generation')::INT, 0) AS generation,            -- 0 for founders and strangers.
    p ->> 'predecessor' AS predecessor,                              -- Whom they succeeded.
    came.tick AS arrived,                                            -- The day they came.
    went.tick AS departed,                                           -- The day they went, if they have.
    how,                                                             -- retires, dies or leaves.
    (p ->> '$.traits.openness')::DOUBLE AS openness,                    -- On arrival, from 0 to 1.
    (p ->> '$.traits.conscientiousness')::DOUBLE AS conscientiousness,  -- On arrival, from 0 to 1.
    (p ->> '$.traits.extraversion')::DOUBLE AS extraversion,            -- On arrival, from 0 to 1.
    (p ->> '$.traits.agreeableness')::DOUBLE AS agreeableness,          -- On arrival, from 0 to 1.
    (p ->> '$.traits.neuroticism')::DOUBLE AS neuroticism,              -- On arrival, from 0 to 1.
    coalesce((p ->> 'inquires')::BOOL, false) AS inquires,           -- Whether it is their office to look into misdeeds.
    coalesce(node, p ->> 'name') AS node                             -- The id of their node, which a successor keeps.
FROM came LEFT JOIN went ON went.branch = came.branch AND went.name = (p ->> 'name')
LEFT JOIN seats ON seats.branch = came.branch AND seats.seat = (p ->> 'seat');

-- Who differs in what: a row for each parameter that a villager has of their own, and each stretch of days.
CREATE VIEW villager_params AS
WITH tunings AS (
    SELECT *, data ->> 'villager' AS villager,
        lead(tick) OVER (PARTITION BY branch, data ->> 'villager' ORDER BY seq) AS next_tick
    FROM events WHERE type IN ('arrived', 'tuned', 'left')
)
SELECT
    branch,                                   -- The branch.
    villager,                                 -- Whose it is.
    own ->> 0 AS parameter,                   -- Such as memory.decay_rate.
    own ->> 1 AS value,                       -- Their value, as text.
    if(json_type(own -> 1) IN ('DOUBLE', 'BIGINT', 'UBIGINT'), try_cast(own ->> 1 AS DOUBLE), NULL) AS number,  -- The same, if it is a number.
    own ->> 2 AS source,                      -- Such as villagers.alice, members.guild, vary.sceptics, vary or arrival.
    tick AS since,                            -- The day from which they had it.
    next_tick AS ended,                       -- The day they left or their own parameters changed, if either has come.
    id AS event                               -- The arrived or tuned event.
FROM (SELECT *, unnest(data -> '$.personal[*]') AS own FROM tunings);

CREATE VIEW stored.tie_changes AS
WITH arrivals AS (SELECT *, data ->> 'villager' AS villager FROM events WHERE type = 'arrived'),
regards AS (
    SELECT branch, seq, tick, id, villager, entry.key AS toward, entry.value AS tie, NULL AS displaced
    FROM (SELECT *, unnest(map_entries((data -> 'ties')::MAP(VARCHAR, DOUBLE[]))) AS entry FROM arrivals)
    UNION ALL
    SELECT branch, seq, tick, id, side[1] ->> 0, side[2] ->> 0, (side[1] -> 2)::DOUBLE[], side[1] ->> 3
    FROM (
        SELECT *, unnest([[data -> 'first', data -> 'second'], [data -> 'second', data -> 'first']]) AS side
        FROM events WHERE type = 'talked'
    )
    UNION ALL
    SELECT branch, seq, tick, id, data ->> 'villager', data ->> 'toward', (data -> 'tie')::DOUBLE[], data ->> 'displaced'
    FROM events WHERE type = 'tie_shifted'
), links AS (
    SELECT branch, seq, tick, id, villager, unnest(data ->> '$.links[*]') AS other, true AS joined FROM arrivals
    UNION ALL
    SELECT branch, seq, tick, id, data ->> 'villager', data ->> 'other', (data ->> 'joined')::BOOL
    FROM events WHERE type = 'linked'
)
SELECT branch, seq, tick, id, villager, toward, tie[1:2] AS regard, NULL::BOOL AS linked FROM regards
UNION ALL
SELECT branch, seq, tick, id, villager, displaced, [], NULL FROM regards WHERE displaced IS NOT NULL
UNION ALL
SELECT branch, seq, tick, id, data ->> 'villager', data ->> 'target', [], NULL
FROM events WHERE type = 'erased' AND (data ->> 'what') = 'person'
UNION ALL
SELECT branch, seq, tick, id, unnest([villager, other]), unnest([other, villager]), NULL, joined FROM links;

CREATE VIEW stored.tie_terms AS
WITH founding AS (SELECT branch, data -> 'setting' AS setting FROM events WHERE type = 'founded'),
arrivals AS (
    SELECT branch, data ->> 'villager' AS villager, (data ->> '$.person.seat')::INT AS seat, data -> 'weights' AS weights
    FROM events WHERE type = 'arrived'
), between_seats AS (
    SELECT branch, seats[1] AS ours, seats[2] AS theirs, true AS barred
    FROM (SELECT branch, unnest((setting -> 'one_way')::INT[][]) AS seats FROM founding)
    UNION ALL BY NAME
    SELECT edges.branch, edges.seat AS ours, arrivals.seat AS theirs, entry.value AS weight
    FROM (SELECT *, unnest(map_entries(weights::MAP(VARCHAR, DOUBLE))) AS entry FROM arrivals) AS edges
    JOIN arrivals ON arrivals.branch = edges.branch AND arrivals.villager = entry.key
)
SELECT branch, villager, toward, string_agg(kind, '; ' ORDER BY kind) AS kind, max(weight) AS weight, bool_or(barred) AS barred
FROM (
    SELECT branch, note ->> 'name' AS villager, note ->> 'label' AS toward, note ->> 'text' AS kind
    FROM (SELECT branch, unnest(setting -> '$.notes[*]') AS note FROM founding) WHERE (note ->> 'of') = 'person'
    UNION ALL BY NAME
    SELECT terms.branch, a.villager, b.villager AS toward, barred, weight FROM between_seats AS terms
    JOIN arrivals AS a ON a.branch = terms.branch AND a.seat = ours
    JOIN arrivals AS b ON b.branch = terms.branch AND b.seat = theirs
) GROUP BY ALL;

-- One villager's tie to another, for each stretch of days in which it stayed the same. ties_at(day) gives one day's.
CREATE VIEW ties AS
WITH nightly AS (
    SELECT c.branch, villager, toward, greatest(tick, a.arrived, b.arrived) AS since, least(a.departed, b.departed) AS gone,
        arg_max(regard, seq) AS regard, arg_max(linked, seq) AS linked, arg_max(c.id, seq) AS event
    FROM stored.tie_changes AS c
    JOIN villagers AS a ON a.branch = c.branch AND a.name = villager
    JOIN villagers AS b ON b.branch = c.branch AND b.name = toward
    GROUP BY ALL
), standing AS (
    SELECT branch, villager, toward, since, gone, event, kind, weight,
        coalesce(last_value(regard IGNORE NULLS) OVER pair, []) AS feeling,
        coalesce(last_value(linked IGNORE NULLS) OVER pair, false) AND barred IS NULL AS joined
    FROM nightly LEFT JOIN stored.tie_terms USING (branch, villager, toward) WHERE gone IS NULL OR since < gone
    WINDOW pair AS (PARTITION BY branch, villager, toward ORDER BY since)
), changed AS (
    SELECT *, joined OR len(feeling) > 0 AS held, coalesce(lag(held) OVER pair, false) AS was_held FROM standing
    WINDOW pair AS (PARTITION BY branch, villager, toward ORDER BY since)
    QUALIFY (feeling, joined) IS DISTINCT FROM lag((feeling, joined)) OVER pair
), spans AS (
    SELECT *, coalesce(lead(since) OVER pair, gone) AS until, max(since) FILTER (held AND NOT was_held) OVER pair AS began,
        coalesce(min(since) FILTER (NOT held) OVER (pair ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING), gone) AS ended
    FROM changed WINDOW pair AS (PARTITION BY branch, villager, toward ORDER BY since)
)
SELECT
    branch,                          -- The branch.
    villager,                        -- Whose tie it is.
    toward,                          -- The other villager, whose own tie is another row.
    kind,                            -- The scenario's words for it, such as sister.
    joined AS linked,                -- Whether it is a link of the network, along which they can tell the other things.
    coalesce(weight, 1) AS weight,   -- As the edge list gave it, or else 1. Successors inherit it.
    feeling[1] AS trust,             -- From 0 to 1. NULL for a link between two who have had nothing to do with each other.
    feeling[2] AS affinity,          -- From -1 to 1.
    since,                           -- The first day that ended with it so.
    until,                           -- The day it changed or ended; NULL if it is still so.
    began,                           -- The day the tie began.
    ended,                           -- The day it was forgotten or cut, or one of them went.
    event                            -- The arrival, talk or other event that made it so.
FROM spans WHERE held;

-- The ties as they stood at the end of a day, on each branch that has reached it.
CREATE MACRO ties_at(day) AS TABLE
SELECT * FROM ties WHERE since <= day AND (until IS NULL OR day < until)
    AND branch IN (SELECT branch FROM branches WHERE day <= tick);

-- Each villager's day: where they went, what they thought, and the mood that they slept on.
CREATE VIEW days AS
WITH nights AS (SELECT branch, tick, data ->> 'villager' AS villager, data AS n FROM events WHERE type = 'slept'),
mornings AS (SELECT branch, tick, data ->> 'villager' AS villager, data AS m FROM events WHERE type = 'went')
SELECT
    branch,                                          -- The branch.
    tick,                                            -- The day.
    villager,                                        -- Whose day it is.
    m ->> 'place' AS place,                          -- Where they spent it.
    m ->> 'activity' AS activity,                    -- What took them there.
    (n ->> '$.mood[0]')::DOUBLE AS valence,          -- From -1, miserable, to 1.
    (n ->> '$.mood[1]')::DOUBLE AS arousal,          -- From 0, calm, to 1.
    n ->> '$.thought[0]' AS thought,                 -- What was on their mind.
    n ->> '$.thought[1]' AS why                      -- Why it was.
FROM nights JOIN mornings USING (branch, tick, villager);

-- What really happened.
CREATE VIEW happenings AS SELECT
    branch,                                         -- The branch.
    id,                                             -- The origin of every memory of it.
    tick,                                           -- The day.
    data ->> 'text' AS text,                        -- The truth.
    story_parts(data -> 'story').deed AS deed,      -- work, quarrel, loss and so on; tale for a god's.
    story_parts(data -> 'story').actor AS actor,    -- Who or what did it.
    story_parts(data -> 'story').matter AS matter,  -- The standing topic that it bears on.
    data ->> 'place' AS place,                      -- Where.
    data ->> '$.witnesses[*]' AS witnesses,         -- Who remembered it.
    story_parts(data -> 'story').verb AS verb,          -- The deed: steal, stab, missing and so on.
    story_incident(data -> 'story') AS incident,        -- For a trouble, its deed and victim, such as kill|Crane.
    story_parts(data -> 'story').frame.stance AS frame,  -- found, proves, denies and so on, if it is about another deed.
    story_parts(data -> 'story').tool AS tool,          -- What it was done with.
    story_parts(data -> 'story').why AS why             -- Why it was done.
FROM events WHERE type = 'happened';

-- What the gods did, or tried to.
CREATE VIEW interventions AS SELECT
    branch,                                                    -- The branch.
    id,                                                        -- The origin of the memories that it planted, if its story was new.
    tick,                                                      -- The day.
    data ->> '$.intervention.god' AS god,                      -- Who did it.
    data ->> '$.intervention.kind' AS kind,                    -- whisper, rumour, scarcity and so on.
    coalesce(data ->> '$.intervention.to', data ->> '$.intervention.name',
        data ->> '$.intervention.resource') AS target,         -- The villager or resource.
    coalesce(data ->> '$.intervention.tale.text',
        data ->> '$.intervention.about.text') AS text,         -- Its words, or what a tell is about.
    type = 'lapsed' AS lapsed,                                 -- Whether it could not be carried out.
    story.actor AS actor,                                      -- Who or what its words say did it.
    story.verb AS verb,                                        -- The deed that was read in them.
    story_incident(told) AS incident,                          -- The trouble that they tell of.
    story.frame.stance AS frame,                               -- says, found, proves, denies and so on.
    data ->> '$.intervention.teller' AS teller                 -- Who tells it, or whom a rumour seems to be from.
FROM (
    SELECT *, data -> '$.intervention.tale.story' AS told, story_parts(told) AS story
    FROM events WHERE type IN ('intervened', 'lapsed')
);

-- Every hop of every story.
CREATE VIEW gossip AS SELECT
    branch,                                                      -- The branch.
    id,                                                          -- The hop.
    tick,                                                        -- The day.
    data ->> 'teller' AS teller,                                 -- Who told it.
    data ->> 'hearer' AS hearer,                                 -- Who heard it.
    data ->> 'origin' AS origin,                                 -- The happening or intervention behind it.
    data ->> 'memory' AS memory,                                 -- The teller's memory.
    words_before(data) AS was,                                   -- The teller's version as logged, lapsed parts and all.
    data ->> 'text' AS text,                                     -- The version that the hearer got.
    story_parts(data -> 'story').actor AS actor,                 -- Who or what that version blames.
    (data ->> 'hops')::INT AS hops,                              -- Tellings from the origin, this one included.
    data ->> '$.changes[*]' AS changes,                          -- Any of levelled, sharpened and bent.
    coalesce((data ->> 'known')::BOOL, false) AS known,          -- Whether the hearer knew the story already.
    coalesce((data ->> 'inherited')::BOOL, false) AS inherited,  -- Whether it was handed to a successor.
    data ->> 'mind' AS mind,                                     -- Which mind worded it.
    coalesce(data ->> 'said', data ->> 'text') AS said,          -- The telling as the teller spoke it.
    story_parts(data -> 'story').verb AS verb,                   -- That version's deed.
    story_incident(data -> 'story') AS incident,                 -- The trouble that it tells of.
    story_parts(data -> 'story').frame.stance AS frame,           -- says, found, proves, denies and so on.
    story_parts(data -> 'story').tool AS tool,                   -- What it says it was done with.
    story_parts(data -> 'story').why AS why,                     -- Why it says it was done.
    coalesce((data ->> 'insincere')::BOOL, false) AS insincere,  -- Whether the teller made it up. To repeat a lie in good faith is sincere.
    data ->> 'confided' AS confided,                             -- Why it was the teller's secret: guilt, loyalty, fear, goal or confidence.
    began_as_lie(data ->> 'origin') AS from_lie                  -- Whether the story began as a lie.
FROM events WHERE type = 'told';

-- Every change to a memory's words, whether its holder made it or somebody else's version.
CREATE VIEW revisions AS SELECT
    branch,                                                        -- The branch.
    id,                                                            -- The rewrite.
    seq,                                                           -- Its place in the branch's history.
    tick,                                                          -- The day.
    data ->> 'villager' AS villager,                               -- Whose memory.
    data ->> 'memory' AS memory,                                   -- Which memory.
    data ->> 'origin' AS origin,                                   -- The happening or intervention behind it.
    coalesce(data ->> 'kind', 'suggestion') AS kind,               -- drift, misattribution, conflation or suggestion.
    words_before(data) AS was,                                     -- The words before.
    data ->> 'text' AS text,                                       -- The words after.
    CASE WHEN json_exists(data, '$.replaced.actor') THEN data ->> '$.replaced.actor'
        ELSE story_parts(data -> 'story').actor END AS was_actor,  -- Who or what did it before.
    story_parts(data -> 'story').actor AS actor,                   -- Who or what did it after.
    (data ->> 'fidelity')::DOUBLE AS fidelity,                     -- The memory's fidelity at the time.
    (data ->> 'accuracy')::DOUBLE AS accuracy,                     -- The share of its parts that are now true.
    data ->> 'absorbed' AS absorbed,                               -- The memory that a conflation swallowed.
    data ->> 'mind' AS mind,                                       -- Which mind worded it.
    coalesce(data ->> '$.replaced.verb', story_parts(data -> 'story').verb) AS was_verb,  -- The deed before.
    story_parts(data -> 'story').verb AS verb,                     -- The deed after.
    story_incident(data -> 'story') AS incident,                   -- The trouble that it tells of after.
    story_parts(data -> 'story').tool AS tool,                     -- What it was done with, after.
    data ->> 'occasion' AS occasion,                               -- telling, reminder, thought or reflection; NULL for a suggestion or a threshold.
    data ->> '$.causes[1]' AS prompted_by                          -- The telling or rumour that suggested it, or the version of a memory that lent a piece.
FROM events WHERE type IN ('distorted', 'overwritten');

-- The revisions that a memory's own holder made: drift, misattribution and conflation.
CREATE VIEW distortions AS SELECT * FROM revisions WHERE kind <> 'suggestion';

-- Every memory ever formed, with its first and latest logged words. What has lapsed since is not taken out.
CREATE VIEW memories AS
WITH formed AS (
    SELECT branch, id, tick, data ->> 'villager' AS villager, data -> 'memory' AS m FROM events WHERE type = 'remembered'
), latest AS (
    SELECT branch, data ->> 'memory' AS id, count(*) FILTER (type <> 'rehearsed') AS n,
        arg_max({text: v ->> 'text', story: v -> 'story', accuracy: (v ->> 'accuracy')::DOUBLE}, seq) AS r,
        arg_max(v ->> '$.root[0]', seq) AS root_kind
    FROM (
        SELECT *, if(type = 'rehearsed', data -> 'remains', data) AS v
        FROM events WHERE type IN ('distorted', 'overwritten', 'rehearsed')
    ) WHERE v IS NOT NULL GROUP BY ALL
), lost AS (
    SELECT branch, unnest(data ->> '$.memories[*]') AS id, tick AS lost FROM events WHERE type = 'forgot'
)
SELECT
    branch,                                                           -- The branch.
    id,                                                               -- The memory.
    tick,                                                             -- The day it formed.
    villager,                                                         -- Whose it is.
    m ->> 'origin' AS origin,                                         -- The happening or intervention behind it.
    m ->> 'text' AS first_text,                                       -- Its first words.
    coalesce(r.text, m ->> 'text') AS text,                           -- Its latest logged words.
    story_parts(coalesce(r.story, m -> 'story')).actor AS actor,      -- Who or what its latest version blames.
    story_parts(m -> 'story').matter AS matter,                       -- The standing topic that it bears on.
    coalesce(r.accuracy, (m ->> 'accuracy')::DOUBLE, 1) AS accuracy,  -- The share of that version's parts that are true.
    coalesce(n, 0) AS revisions,                                      -- How often its words changed.
    m ->> 'source' AS source,                                         -- How it really came: seen, heard or voice.
    m ->> 'teller' AS teller,                                         -- Who told it, though its holder may have forgotten.
    m ->> 'parent' AS parent,                                         -- The memory that it was told from.
    coalesce((m ->> 'hops')::INT, 0) AS hops,                         -- Tellings from the origin.
    (m ->> 'importance')::DOUBLE AS importance,                       -- From 0 to 1.
    (m ->> 'valence')::DOUBLE AS valence,                             -- As first felt, from -1 to 1.
    (m ->> 'arousal')::DOUBLE AS arousal,                             -- As first felt, from 0 to 1.
    coalesce((m ->> 'core')::BOOL, false) AS core,                    -- Whether it is a core memory.
    coalesce(lost, departed) AS ended,                                -- The day it was forgotten or its holder went.
    story_parts(coalesce(r.story, m -> 'story')).verb AS verb,          -- Its latest version's deed.
    story_incident(coalesce(r.story, m -> 'story')) AS incident,        -- The trouble that that version tells of.
    story_parts(coalesce(r.story, m -> 'story')).frame.stance AS frame,  -- says, found, proves, denies and so on.
    story_parts(coalesce(r.story, m -> 'story')).tool AS tool,          -- What it says it was done with.
    story_parts(coalesce(r.story, m -> 'story')).why AS why,            -- Why it says it was done.
    coalesce(latest.root_kind, m ->> '$.root[0]') AS root_kind,       -- Where its blame comes from: seen, god, lie or rewrite.
    began_as_lie(m ->> 'origin') AS from_lie,                         -- Whether the story began as a lie, however it has changed.
    (m ->> 'lie') IS NOT NULL AS own_lie                              -- Whether its holder made it up, and so does not believe it.
FROM formed
LEFT JOIN latest USING (branch, id)
LEFT JOIN lost USING (branch, id)
LEFT JOIN (SELECT branch, name AS villager, departed FROM villagers) USING (branch, villager);

-- Each time that something brought a grave matter back to someone.
CREATE VIEW reminders AS SELECT
    branch,                           -- The branch.
    id,                               -- The reminder.
    tick,                             -- The day.
    data ->> 'villager' AS villager,  -- Who was reminded.
    data ->> 'memory' AS memory,      -- Of which memory.
    data ->> 'cue' AS cue             -- place, person or anniversary.
FROM events WHERE type = 'rehearsed' AND (data ->> 'how') = 'reminded';

CREATE VIEW stored.curves AS
SELECT branch, seq, tick, id AS event, data ->> 'villager' AS villager, coalesce(data ->> 'how', 'formed') AS how,
    data ->> '$.causes[0]' AS cause, if(type = 'remembered', id, data ->> 'memory') AS memory,
    if(type = 'remembered', data -> '$.memory.curve', data -> 'curve') AS curve
FROM events WHERE type IN ('remembered', 'rehearsed');

-- Each time that a memory was formed, told, met again or brought back.
CREATE VIEW uses AS SELECT
    branch,                             -- The branch.
    event AS id,                        -- The event.
    tick,                               -- The day.
    villager,                           -- Whose memory.
    memory,                             -- Which memory.
    how,                                -- formed, told, heard, seen or reminded.
    cause,                              -- The happening, telling or intervention that brought it about.
    (added ->> 1)::DOUBLE AS weight,    -- What it added to a human memory's strength; NULL under other profiles.
    (added ->> 2)::DOUBLE AS decay,     -- The power of its age by which that wanes.
    added ->> '$[3][*]' AS skipped      -- The ids of the parts that it did nothing for.
FROM (
    SELECT *, curve -> '$[6]' AS history,
        if(history IS DISTINCT FROM lag(history) OVER life, history -> '$[#-1]', NULL) AS added
    FROM stored.curves WINDOW life AS (PARTITION BY branch, memory ORDER BY seq)
)
WHERE how <> 'reanchored';

-- Each memory's fidelity at the end of each day of its life, worked out from its logged curves.
CREATE VIEW decay_steps AS
WITH spans AS (
    SELECT branch, memory, c.villager, c.tick AS anchor, curve ->> 0 AS kind, (curve ->> 2)::DOUBLE AS level,
        (curve ->> 3)::DOUBLE AS rate, (curve ->> 4)::DOUBLE AS pace, json_extract(curve, '$[6][*]') AS logged,
        [{day: (u ->> 0)::INT, weight: (u ->> 1)::DOUBLE, decay: (u ->> 2)::DOUBLE} FOR u IN logged] AS uses,
        (curve -> '$[7][0]')::INT[] AS ages, (curve -> '$[7][1]')::DOUBLE[] AS levels,
        coalesce((curve ->> '$[7][3]')::DOUBLE, 1) AS scale, (curve ->> 1)::INT AS born,
        coalesce(lead(c.tick) OVER (PARTITION BY branch, memory ORDER BY seq), ended, branches.tick + 1) AS until
    FROM stored.curves AS c
    JOIN (SELECT branch, id AS memory, ended FROM memories) USING (branch, memory)
    JOIN branches USING (branch)
)
SELECT
    branch,            -- The branch.
    memory,            -- The memory.
    villager,          -- Whose it is.
    tick::INT AS tick, -- The day.
    {fidelity} AS fidelity,  -- From 1 down toward 0. For a human memory, the chance that its gist comes to mind.
    strength           -- What is left of a human memory's uses; NULL under other profiles.
FROM (
    SELECT *, list_sum([{use} FOR u IN uses]) AS strength,
        len([age FOR age IN ages IF age <= tick - born]) AS point
    FROM (SELECT *, unnest(range(anchor, until)) AS tick FROM spans)
);

CREATE VIEW stored.confidences AS
SELECT branch, seq, tick, id, (data ->> '$.belief.confidence')::DOUBLE AS confidence, data -> '$.belief.root' AS root
FROM events WHERE type = 'belief_formed'
UNION ALL
SELECT branch, seq, tick, data ->> 'belief', (data ->> 'confidence')::DOUBLE, data -> 'root'
FROM events WHERE type = 'belief_confirmed'
UNION ALL
SELECT branch, seq, tick, entry.key, entry.value, NULL
FROM (
    SELECT branch, seq, tick, unnest(map_entries((data -> 'confidences')::MAP(VARCHAR, DOUBLE))) AS entry
    FROM events WHERE type IN ('consolidated', 'beliefs_shaken')
);

-- Every belief ever formed. Across branches, match them by claim and not by id.
CREATE VIEW beliefs AS
WITH formed AS (
    SELECT branch, id, tick, data ->> 'villager' AS villager, data ->> 'why' AS why, data -> 'belief' AS b,
        data -> '$.belief.claim' AS c
    FROM events WHERE type = 'belief_formed'
), latest AS (
    SELECT branch, id, arg_max(confidence, seq) AS last, max(confidence) AS peak, arg_max(root, seq) AS root,
        max(tick) FILTER (confidence = 0) AS dropped
    FROM stored.confidences GROUP BY ALL
)
SELECT
    branch,                                                  -- The branch.
    id,                                                      -- The belief.
    tick,                                                    -- The day it formed.
    villager,                                                -- Whose it is.
    claim_key(c) AS claim,                                   -- Its matter, cause, kind, polarity and incident as one key.
    c ->> 'matter' AS matter,                                -- What it explains.
    c ->> 'cause' AS cause,                                  -- What it blames or clears.
    c ->> 'kind' AS kind,                                    -- person, ordinary or unseen.
    c ->> 'polarity' AS polarity,                            -- affirm or deny.
    b ->> 'text' AS text,                                    -- Its words.
    last AS confidence,                                      -- Its latest confidence; 0 if given up.
    peak,                                                    -- Its highest confidence.
    kind = 'unseen' AND polarity = 'affirm' AS supernatural, -- Whether it credits an unseen power.
    (root ->> 0) IN ('god', 'rewrite', 'lie') AS unexplained,  -- Whether its cause came from a god, a rewrite or a lie.
    root ->> 1 AS root,                                      -- The event that its cause came from.
    root ->> 2 AS god,                                       -- The god whom it descends from.
    b ->> 'teacher' AS teacher,                              -- Who talked them into it.
    why,                                                     -- What led to it.
    coalesce(dropped, departed) AS ended,                    -- The day it was given up or its holder went.
    claim_incident(c) AS incident,                              -- What it is about; NULL for a generalisation.
    coalesce((b ->> 'gravity')::DOUBLE, 0) AS gravity,       -- How much it matters to them, from 0 to 1.
    latest.root ->> 0 AS root_kind,                          -- seen, guess, god, rewrite or lie.
    (latest.root ->> 0) = 'lie' AS from_lie                  -- Whether its cause came from a lie, which is then its root.
FROM formed
JOIN latest USING (branch, id)
LEFT JOIN (SELECT branch, name AS villager, departed FROM villagers) USING (branch, villager);

-- Each belief's confidence at the end of each day of its life.
CREATE VIEW belief_confidence AS
WITH spans AS (
    SELECT branch, id, villager, claim, matter, cause, polarity, incident, c.confidence, c.tick AS since,
        coalesce(lead(c.tick) OVER (PARTITION BY branch, id ORDER BY seq), ended, branches.tick + 1) AS until
    FROM stored.confidences AS c JOIN beliefs USING (branch, id) JOIN branches USING (branch)
)
SELECT
    branch,                                    -- The branch.
    villager,                                  -- Whose belief it is.
    claim,                                     -- The claim's key, as in beliefs.
    unnest(range(since, until))::INT AS tick,  -- The day.
    confidence,                                -- From 0 to 1.
    id AS belief,                              -- The belief.
    matter,                                    -- What it explains.
    cause,                                     -- What it blames or clears.
    polarity,                                  -- affirm or deny.
    incident                                   -- What it is about; NULL for a generalisation.
FROM spans;

-- Every doctrine ever named.
CREATE VIEW doctrines AS
WITH named AS (
    SELECT branch, id, tick, data -> 'doctrine' AS d, data -> '$.doctrine.claim' AS c FROM events WHERE type = 'doctrine_named'
), shifts AS (
    SELECT branch, data ->> 'doctrine' AS id, max(tick) FILTER (type = 'doctrine_died') AS died,
        sum(len(data ->> '$.joined[*]') - len(data ->> '$.left[*]')) AS gained
    FROM events WHERE type IN ('doctrine_shifted', 'doctrine_died') GROUP BY ALL
)
SELECT
    branch,                                                   -- The branch.
    id,                                                       -- The doctrine.
    tick,                                                     -- The day it was named.
    d ->> 'name' AS name,                                     -- Its name.
    d ->> 'text' AS text,                                     -- Its creed.
    claim_key(c) AS claim,                                    -- The claim's key, as in beliefs.
    c ->> 'matter' AS matter,                                 -- What it explains.
    c ->> 'cause' AS cause,                                   -- What it blames or clears.
    c ->> 'kind' AS kind,                                     -- person, ordinary or unseen.
    c ->> 'polarity' AS polarity,                             -- affirm or deny.
    kind = 'unseen' AND polarity = 'affirm' AS supernatural,  -- Whether it credits an unseen power.
    d ->> '$.root[1]' AS root,                                -- The event that its cause came from.
    d ->> '$.root[2]' AS god,                                 -- The god whom it descends from.
    d ->> '$.founders[*].name' AS founders,                   -- Who held it when it was named.
    (len(founders) + coalesce(gained, 0))::INT AS adherents,  -- How many keep it now.
    died,                                                     -- The day its last adherent let it go.
    claim_incident(c) AS incident,                               -- What it is about; NULL for a generalisation.
    d ->> '$.tenets[*]' AS tenets                             -- What it teaches.
FROM named LEFT JOIN shifts USING (branch, id);

-- When two stories of trouble are of one incident. A victim or a thing may be left unsaid in either.
CREATE MACRO same_trouble(a, b) AS a.about = b.about AND coalesce(a.other = b.other, true)
    AND (coalesce(a.thing = b.thing, true) OR (a.matter = b.matter AND a.matter IN (a.thing, b.thing)));

CREATE VIEW stored.troubles AS
WITH scenes AS (SELECT branch, data ->> '$.scene.id' AS id, data -> '$.scene.whereabouts' AS whereabouts FROM events WHERE type = 'scene_left')
SELECT branch, id, tick, data ->> 'text' AS text, story, whereabouts
FROM (SELECT *, story_parts(data -> 'story') AS story FROM events WHERE type = 'happened') LEFT JOIN scenes USING (branch, id)
WHERE story.about IS NOT NULL AND story.polarity = 'affirm' AND coalesce(story.frame.stance IN ('saw', 'found'), true);

-- Every lie that was made up, beside the truth.
CREATE VIEW lies AS
WITH made AS (
    SELECT branch, id, tick, data AS l, story_parts(data -> 'story') AS story, data ->> '$.hearers[*]' AS said_to
    FROM events WHERE type = 'lied'
), truths AS (
    SELECT m.branch, m.id, arg_min(t, (t.story.actor IS NULL, abs(t.story.day - m.story.day), t.id)) AS t
    FROM made AS m JOIN stored.troubles AS t ON t.branch = m.branch AND t.tick <= m.tick AND same_trouble(t.story, m.story)
    WHERE m.story.undated OR m.story.about = 'kill' OR abs(t.story.day - m.story.day) <= 5 + (m.tick - m.story.day) / 2
    GROUP BY ALL
), hops AS (
    SELECT branch, data ->> 'origin' AS id, count(*) AS n, count(*) FILTER ((data ->> 'insincere')::BOOL) AS own,
        list(DISTINCT data ->> 'hearer') AS heard, max((data ->> 'hops')::INT) AS deepest
    FROM events WHERE type = 'told' AND began_as_lie(data ->> 'origin') GROUP BY ALL
), caught AS (
    SELECT branch, data ->> 'lie' AS id, list(data ->> 'villager' ORDER BY seq) AS catchers, min(tick) AS first
    FROM events WHERE type = 'caught' GROUP BY ALL
), fooled AS (
    SELECT branch, root AS id, count(DISTINCT villager) AS people FROM beliefs WHERE from_lie GROUP BY ALL
)
SELECT
    branch,                                       -- The branch.
    id,                                           -- The origin of every memory of it.
    tick,                                         -- The day it was made up.
    l ->> 'villager' AS liar,                     -- Who made it up.
    l ->> '$.lie[0]' AS sort,                     -- denial, alibi, blame, cover, slander or bidden.
    l ->> '$.lie[1]' AS motive,                   -- guilt, fear, loyalty, enmity, goal, bidden or played.
    l ->> 'text' AS text,                         -- The lie.
    story.actor AS actor,                         -- Whom it blames or clears.
    story_incident(l -> 'story') AS incident,     -- The trouble that it is about.
    story.place AS place,                         -- Where it puts them.
    l ->> 'god' AS god,                           -- The god who had it told.
    t.id AS happening,                            -- What really happened; NULL if nothing of the kind did.
    t.text AS truth,                              -- That, in words.
    t.story.actor AS culprit,                     -- Who or what really did it.
    (t.whereabouts::MAP(VARCHAR, VARCHAR))[story.actor] AS true_place,  -- Where the actor really was.
    (coalesce(n, 0) + len(said_to))::INT AS tellings,        -- Its hops, and each hearer of a player's own telling.
    (coalesce(own, 0) + len(said_to))::INT AS told_by_liar,  -- Those of them that the liar made.
    len(list_distinct(list_concat(said_to, coalesce(heard, []))))::INT AS hearers,  -- How many people heard it.
    coalesce(deepest, 0) AS depth,                -- The most hops that it went.
    coalesce(people, 0)::INT AS believers,        -- How many have had a belief whose latest root it is.
    coalesce(catchers, []) AS caught_by,          -- Who saw through it, in order.
    first AS caught                               -- The day that the first of them did.
FROM made
LEFT JOIN truths USING (branch, id)
LEFT JOIN hops USING (branch, id)
LEFT JOIN caught USING (branch, id)
LEFT JOIN fooled USING (branch, id);

-- What was said for oneself or of another about an incident, true or false: denials, alibis, sightings and confessions.
CREATE VIEW statements AS SELECT
    branch,                                       -- The branch.
    id,                                           -- The origin of every memory of it.
    tick,                                         -- The day it was first said.
    data ->> 'villager' AS villager,              -- Who said it.
    CASE WHEN type = 'confessed' THEN 'confession' WHEN story.verb = 'case:elsewhere' THEN 'alibi'
        WHEN story.verb = 'case:near' THEN 'sighting' WHEN story.polarity = 'deny' THEN 'denial'
        ELSE 'charge' END AS kind,                -- denial, alibi, sighting, charge or confession.
    data ->> 'text' AS text,                      -- Its words.
    story.actor AS actor,                         -- Whom it is of.
    story.place AS place,                         -- Where it puts them.
    story_incident(data -> 'story') AS incident,  -- The trouble that it is about.
    type = 'lied' AS lie,                         -- Whether its speaker made it up.
    coalesce((data ->> 'false')::BOOL, false) AS pressed  -- Whether it is a false confession, got by pressure.
FROM (SELECT *, story_parts(data -> 'story') AS story FROM events WHERE type IN ('lied', 'testified', 'confessed'));

-- Each time that someone was taken for a liar. A villager cannot tell a lie from an honest error.
CREATE VIEW catches AS SELECT
    branch,                                       -- The branch.
    id,                                           -- The origin of the news of it.
    tick,                                         -- The day.
    data ->> 'villager' AS villager,              -- Who caught them.
    data ->> 'liar' AS suspect,                   -- Who was taken for a liar.
    data ->> 'how' AS how,                        -- changed, absent, contradicted, saw or innocent.
    data ->> 'lie' AS lie,                        -- The lie; NULL if it was an honest error.
    story_incident(data -> 'story') AS incident,  -- The trouble that it is about.
    data ->> 'text' AS text                       -- The news of it.
FROM events WHERE type = 'caught';

-- Each step of each inquiry, from its opening to its close.
CREATE VIEW inquiry_steps AS
WITH steps AS (
    SELECT * FROM events
    WHERE type IN ('inquiry_began', 'questioned', 'withheld', 'searched', 'found', 'accused', 'judged', 'inquiry_ended')
), tied AS (
    SELECT s.*, CASE WHEN s.type = 'inquiry_began' THEN s.id
        WHEN s.type IN ('withheld', 'found', 'judged') THEN before.data ->> '$.causes[0]'
        ELSE s.data ->> '$.causes[0]' END AS inquiry
    FROM steps AS s LEFT JOIN steps AS before ON before.branch = s.branch AND before.id = (s.data ->> '$.causes[0]')
)
SELECT
    branch,                                                       -- The branch.
    id,                                                           -- The event. Hops that were answers have it among their causes.
    seq,                                                          -- Its place in the branch's history.
    tick,                                                         -- The day.
    inquiry,                                                      -- The inquiry.
    replace(type, 'inquiry_', '') AS step,                        -- began, questioned, withheld, searched, found, accused, judged or ended.
    coalesce(data ->> 'asker', data ->> 'villager') AS inquirer,  -- Who is looking into it.
    if(type = 'withheld', data ->> 'villager',
        coalesce(data ->> 'witness', data ->> 'accused', data ->> '$.leaving[1]')) AS person,  -- Who is asked, is silent, is pointed to or is accused.
    if(type = 'found', data ->> '$.story[5]', data ->> 'place') AS place,  -- Where they searched.
    coalesce(data ->> 'why', data ->> 'outcome') AS why,          -- The reason for a silence or a close, or a hearing's outcome.
    data ->> 'text' AS text                                       -- The words of a clue, a charge or a verdict.
FROM tied;

-- Everything that was found at a scene.
CREATE VIEW clues AS SELECT
    branch,                                                       -- The branch.
    id,                                                           -- The origin of every memory of it.
    e.tick,                                                       -- The day it was found.
    inquiry,                                                      -- The inquiry that found it.
    inquirer AS finder,                                           -- Who found it.
    place,                                                        -- Where.
    replace(data ->> '$.leaving[0]', 'case:', '') AS token,       -- glove, button, cloth or footprints.
    person AS points_to,                                          -- Whose it is.
    coalesce((data ->> 'misleading')::BOOL, false) AS misleading, -- Whether they had no part in the deed.
    data ->> 'scene' AS happening,                                -- What really happened there.
    story_incident(data -> 'story') AS incident,                  -- The trouble that it bears on.
    text                                                          -- The news of it.
FROM (FROM events WHERE type = 'found') AS e JOIN inquiry_steps USING (branch, id);

-- The outcome of every hearing, beside the truth.
CREATE VIEW verdicts AS
WITH ends AS (
    SELECT branch, data ->> '$.sentence.verdict' AS id, tick AS freed, data ->> 'why' AS freed_why
    FROM events WHERE type = 'sentence_ended'
)
SELECT
    branch,                                           -- The branch.
    id,                                               -- The origin of every memory of it.
    e.tick,                                           -- The day.
    inquiry,                                          -- The inquiry that led to it.
    inquirer AS accuser,                              -- Who brought the charge.
    person AS accused,                                -- Against whom.
    story_incident(data -> 'story') AS incident,      -- For what.
    why AS outcome,                                   -- exile, shunning, pardon or cleared.
    why <> 'cleared' AS guilty,                       -- Whether it was a conviction.
    data ->> 'culprit' AS culprit,                    -- Who really did it; NULL if nobody did.
    guilty AND person IS DISTINCT FROM culprit AS wrongful,  -- Whether it convicted someone who did not.
    coalesce(data ->> '$.ayes[*]', []) AS ayes,       -- Who voted guilty.
    coalesce(data ->> '$.noes[*]', []) AS noes,       -- Who did not.
    (data ->> '$.sentence.until')::INT AS until,      -- The day that the sentence was to end.
    freed,                                            -- The day it did.
    freed_why,                                        -- served, or cleared by another's conviction.
    text                                              -- The news of it.
FROM (FROM events WHERE type = 'judged') AS e JOIN inquiry_steps USING (branch, id) LEFT JOIN ends USING (branch, id);

-- Each time that somebody took up a misdeed. Two people may look into the same one.
CREATE VIEW inquiries AS
WITH done AS (
    SELECT branch, inquiry AS id, count(*) FILTER (step = 'questioned') AS asked, count(*) FILTER (step = 'searched') AS looked,
        count(*) FILTER (step = 'found') AS finds, count(*) FILTER (step = 'judged') AS heard
    FROM inquiry_steps GROUP BY ALL
), closes AS (
    SELECT branch, data ->> '$.causes[0]' AS id, tick AS closed, data AS c FROM events WHERE type = 'inquiry_ended'
)
SELECT
    branch,                                                 -- The branch.
    id,                                                     -- The inquiry.
    tick,                                                   -- The day it began.
    villager,                                               -- Who took it up.
    story_incident(data -> '$.inquiry.story') AS incident,  -- What it is about.
    (data ->> '$.inquiry.story[7]')::INT AS day,            -- When they take that to have happened.
    asked::INT AS questionings,                             -- How often they questioned someone.
    looked::INT AS searches,                                -- How often they searched.
    finds::INT AS clues,                                    -- How much they found.
    heard::INT AS hearings,                                 -- How many hearings they called.
    coalesce(closed, departed) AS ended,                    -- The day it ended or the inquirer went.
    c ->> 'why' AS why,                                     -- verdict, cold or dropped.
    c ->> '$.closed[2]' AS convicted                        -- Who was found guilty, at anyone's hearing.
FROM (SELECT *, data ->> 'villager' AS villager FROM events WHERE type = 'inquiry_began')
JOIN done USING (branch, id)
LEFT JOIN closes USING (branch, id)
LEFT JOIN (SELECT branch, name AS villager, departed FROM villagers) USING (branch, villager);

-- The factions that the scenario declares.
CREATE VIEW factions AS SELECT
    branch,                                                    -- The branch.
    f ->> 'name' AS name,                                      -- Its name.
    f ->> 'place' AS place,                                    -- Where it meets.
    coalesce(f -> 'standing', '{}')::MAP(VARCHAR, DOUBLE) AS standing,  -- How it regards each faction, from -1 to 1, where that is declared.
    coalesce(f ->> '$.offstage[*]', []) AS offstage            -- Its members who are not villagers.
FROM (SELECT branch, unnest(data -> '$.setting.factions[*]') AS f FROM events WHERE type = 'founded');

-- Every villager who has belonged to a declared faction, once for each.
CREATE VIEW faction_members AS SELECT
    branch,    -- The branch.
    faction,   -- The faction.
    villager,  -- The member.
    arrived,   -- The day they came.
    departed   -- The day they went, if they have.
FROM (
    SELECT branch, data ->> 'villager' AS villager, unnest(data ->> '$.person.factions[*]') AS faction
    FROM events WHERE type = 'arrived'
) JOIN (SELECT branch, name AS villager, arrived, departed FROM villagers) USING (branch, villager);

-- Every sect ever named: those who keep one rite. Its tenets are the latest that most of them held.
CREATE VIEW sects AS
WITH named AS (
    SELECT branch, data ->> 'rite' AS id, tick, data -> 'sect' AS s FROM events WHERE type = 'sect_named'
), since AS (
    SELECT branch, data ->> 'rite' AS id,
        sum(coalesce(len(data ->> '$.joined[*]'), 0) - coalesce(len(json_keys(data -> 'left')), 0)) AS gained,
        count(*) FILTER (type = 'sect_reformed') AS changed, arg_max(data -> 'custom', seq) AS latest,
        min(tick) FILTER (type = 'founders_outlived') AS outlived, max(tick) FILTER (type = 'sect_ended') AS ended,
        max(data ->> 'into') AS merged_into
    FROM events WHERE type IN ('sect_shifted', 'sect_reformed', 'founders_outlived', 'sect_ended') GROUP BY ALL
)
SELECT
    branch,                                     -- The branch.
    id,                                         -- The founding or breach that its rite descends from.
    tick,                                       -- The day it was named.
    s ->> 'parent' AS parent,                   -- The sect that it split from, if it is a schism.
    s ->> '$.founders[*]' AS founders,          -- Who began it.
    if(ended IS NULL, len(s ->> '$.keepers[*]') + coalesce(gained, 0), 0)::INT AS keepers,  -- How many keep it now.
    nullif(claim_key(c -> 'reason'), '') AS claim,  -- The reason for it, as in beliefs; NULL once that is forgotten.
    c ->> 'act' AS act,                         -- What is done: offer, keep watch, recite and so on.
    c ->> 'figure' AS figure,                   -- Whom or what it is done for or against.
    c ->> 'place' AS place,                     -- Where.
    (c ->> 'every')::INT AS every,              -- Days between two keepings.
    c ->> 'offering' AS offering,               -- What is brought.
    c ->> '$.taboo[1]' AS taboo,                -- The place or person that they avoid.
    coalesce(changed, 0)::INT AS reforms,       -- How often what most of them hold has changed.
    outlived,                                   -- The day it was first kept with all its founders gone.
    ended,                                      -- The day it died out or merged.
    merged_into                                 -- The sect that it merged into.
FROM (SELECT *, coalesce(latest, s -> 'custom') AS c FROM named LEFT JOIN since USING (branch, id));

-- Each time that a rite was kept. What onlookers saw of it is in happenings.
CREATE VIEW rites AS SELECT
    branch,                                 -- The branch.
    id,                                     -- The keeping.
    tick,                                   -- The day.
    data ->> 'rite' AS rite,                -- The rite, which is the id of its sect if it has one.
    data ->> 'villager' AS leader,          -- Who led it.
    data ->> 'place' AS place,              -- Where.
    json_keys(data -> 'zeals') AS keepers   -- Everyone who took part.
FROM events WHERE type = 'rite_kept';

-- Each change in one keeper's version of a rite.
CREATE VIEW tenet_changes AS SELECT
    branch,                             -- The branch.
    id,                                 -- The change.
    tick,                               -- The day.
    data ->> 'rite' AS rite,            -- The rite.
    data ->> 'villager' AS villager,    -- Whose version.
    data ->> '$.tenets[*]' AS tenets,   -- Any of reason, act, place, every, when, offering and taboo.
    data ->> 'why' AS why,              -- misremembered, forgotten, reasoned, revealed or corrected.
    data ->> 'teacher' AS teacher,      -- Who corrected them.
    data -> 'custom' AS custom          -- Their version afterwards.
FROM events WHERE type = 'tenets_changed';

-- Every prophecy, and what came of it.
CREATE VIEW prophecies AS
WITH reckoned AS (
    SELECT branch, data ->> '$.prophecy.id' AS id, data AS r FROM events WHERE type = 'prophecy_reckoned'
)
SELECT
    branch,                                                -- The branch.
    id,                                                    -- The prophecy.
    tick,                                                  -- The day it was spoken.
    p ->> 'rite' AS rite,                                  -- The rite of those who heard it.
    p ->> 'prophet' AS prophet,                            -- Who spoke it.
    p ->> 'foretold' AS foretold,                          -- harm, ruin, peace, sign or justice.
    p ->> 'subject' AS subject,                            -- The thing, place or person that it is of.
    (p ->> 'due')::INT AS due,                             -- The day by which it was to come true.
    believers,                                             -- Who waited for it.
    (r ->> 'fulfilled')::BOOL AS fulfilled,                -- Whether it really came true; NULL until its day.
    r ->> '$.convinced[*]' AS convinced,                   -- Who took it to have.
    r ->> '$.hardened[*]' AS hardened,                     -- Who did not, and believed all the more.
    r ->> '$.disillusioned[*]' AS disillusioned            -- Who gave up the rite.
FROM (
    SELECT branch, data ->> '$.prophecy.id' AS id, tick, data -> 'prophecy' AS p, data ->> '$.believers[*]' AS believers
    FROM events WHERE type = 'prophesied'
) LEFT JOIN reckoned USING (branch, id);

-- The measures of each rumour that was given a name, after each tick.
CREATE VIEW rumour_days AS SELECT
    branch,           -- The branch.
    rumour,           -- Its name.
    f.tick,           -- The day.
    reach,            -- The share of the living who hold a version of it.
    believers,        -- Villagers who believe what some version claims, because of it.
    versions,         -- How many different versions are held.
    drift,            -- The mean share of a version's parts that differ from how it began; NULL if none is held.
    holders,          -- Villagers who hold a version.
    recallers,        -- Those of them to whom it still comes to mind.
    heard,            -- People who have ever been told it or held it, living or not.
    claim_believers,  -- Villagers who believe what it first claimed, for whatever reason.
    tellings,         -- Times that it was told that day.
    depth,            -- The most tellings behind a version that is held.
    truth,            -- The mean share of a version's parts that agree with what happened; NULL if nothing did.
    keepers           -- Villagers who keep a rite that was founded on it.
FROM stored.followed AS f JOIN stored.branches AS b USING (branch)
WHERE f.tick <= b.tick;

-- The measures after each tick.
CREATE VIEW metrics AS SELECT
    branch,                      -- The branch.
    tick,                        -- The day.
    population,                  -- Villagers present.
    valence,                     -- Mean mood, from -1 to 1.
    arousal,                     -- Mean arousal, from 0 to 1.
    trust,                       -- Mean trust between the living.
    memories,                    -- Memories held.
    core_memories,               -- Core memories held.
    distortion_rate,             -- The share of memories that have changed.
    accuracy,                    -- The mean share of a memory's logged parts that are true.
    rumour_reach,                -- The share who hold the most widely held rumour.
    rumour_depth,                -- The most hops behind any memory.
    structural_virality,         -- Mean distance between holders of that rumour in its tree.
    beliefs,                     -- Beliefs held.
    doctrines,                   -- Living doctrines.
    unexplained_share,           -- The share of held beliefs that trace to a god, a rewrite or a lie.
    supernatural_share,          -- The share of held beliefs that credit an unseen power.
    shared_claims,               -- Claims that three or more hold.
    shared_supernatural_claims,  -- Those of them that are supernatural.
    factions,                    -- Groups with the same firmest belief.
    story_variants,              -- Mean living versions of a rumour.
    story_age,                   -- Mean age in days of living rumours.
    emergence,                   -- From 0 to 1.
    arc,                         -- isolation, information cascade, polarisation, consensus or fragmentation.
    lies_told,                   -- Lies made up so far.
    lies_caught,                 -- Times so far that someone was taken for a liar, rightly or not.
    lie_share,                   -- The share of held beliefs that stem from a lie.
    secrets_kept,                -- Things that somebody would not tell just anyone, once for each keeper.
    open_inquiries,              -- Villagers who are looking into something.
    convictions,                 -- Guilty verdicts so far.
    wrongful_convictions,        -- Those of them on someone who did not do it.
    confessions,                 -- Confessions so far, true and false.
    goal_acts,                   -- Things done so far because a goal called for them.
    under_sentence,              -- Villagers who are shunned or in exile.
    faction_gap,                 -- Mean trust within declared factions, less that between them.
    sects,                       -- Living sects.
    observance,                  -- The share of villagers who keep a rite.
    empty_rites,                 -- The share of those who do not believe the reason for it.
    taboos,                      -- Villagers who keep a taboo.
    tenet_drift,                 -- The share of sects' keepers who differ from their sect on some tenet.
    schisms,                     -- Sects so far that split from another.
    mergers,                     -- Sects so far that merged into another.
    prophets,                    -- Prophets so far.
    failed_prophecies            -- Prophecies so far whose day came and went.
FROM stored.readings JOIN stored.segments USING (stream)
WHERE tick <= last_tick;
