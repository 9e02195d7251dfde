-- AlterTable
ALTER TABLE "Ruling" ADD COLUMN     "placeId" TEXT;

-- AlterTable
ALTER TABLE "Homework" ADD COLUMN     "placeId" TEXT,
ADD COLUMN     "setAt" BIGINT;

-- An earlier ruling is where its game or event is. If the game is gone, it is in no place that a member can see.
UPDATE "Ruling" SET "placeId" = COALESCE((
    SELECT CASE WHEN "ownsThread" THEN COALESCE("parentChannelId", "channelId") ELSE "channelId" END
    FROM "Game" WHERE "Game"."id" = ("decision"::json ->> 'game')::integer
), '') WHERE ("decision"::json ->> 'game')::integer IS NOT NULL;

UPDATE "Ruling" SET "placeId" = (SELECT "channelId" FROM "Event" WHERE "Event"."id" = ("decision"::json ->> 'event')::integer)
WHERE ("decision"::json ->> 'event')::integer IS NOT NULL;
