-- A game that was ruled on before both sides had moved leaves the ratings, and later ones are worked out again.
INSERT INTO "Recalculation" ("guildId", "shardKey", "version", "dueAt")
SELECT DISTINCT "guildId", "shardKey", 1, 1 FROM "Game"
WHERE "reason" = 'adjudication' AND "moves" NOT LIKE '% %' AND "id" IN (SELECT "gameId" FROM "RatingEntry")
ON CONFLICT ("guildId") DO NOTHING;

DELETE FROM "RatingEntry"
WHERE "gameId" IN (SELECT "id" FROM "Game" WHERE "reason" = 'adjudication' AND "moves" NOT LIKE '% %');

-- A recalculation does not meet those who have no game left.
DELETE FROM "Rating" WHERE "guildId" IN (SELECT "guildId" FROM "Recalculation") AND NOT EXISTS (
    SELECT 1 FROM "RatingEntry" AS "entry"
    WHERE "entry"."userId" = "Rating"."userId" AND "entry"."guildId" = "Rating"."guildId" AND "entry"."kind" = "Rating"."kind"
);
