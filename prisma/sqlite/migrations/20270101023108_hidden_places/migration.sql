-- AlterTable
ALTER TABLE "Ruling" ADD COLUMN "placeId" TEXT;

-- AlterTable
ALTER TABLE "Homework" ADD COLUMN "placeId" TEXT;
ALTER TABLE "Homework" ADD COLUMN "setAt" BIGINT;

-- An earlier ruling is where its game or event is. If the game is gone, it is in no place that a member can see.
UPDATE "Ruling" SET "placeId" = COALESCE((
    SELECT CASE WHEN "ownsThread" THEN COALESCE("parentChannelId", "channelId") ELSE "channelId" END
    FROM "Game" WHERE "Game"."id" = json_extract("decision", '$.game')
), '') WHERE json_extract("decision", '$.game') IS NOT NULL;

UPDATE "Ruling" SET "placeId" = (SELECT "channelId" FROM "Event" WHERE "Event"."id" = json_extract("decision", '$.event'))
WHERE json_extract("decision", '$.event') IS NOT NULL;
