-- A new primary key needs a new table. No foreign key refers to this one.
CREATE TABLE "new_Rating" (
    "guildId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'correspondence',
    "name" TEXT NOT NULL,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    "games" INTEGER NOT NULL,
    "ratedAt" BIGINT NOT NULL,

    PRIMARY KEY ("guildId", "userId", "kind")
);
INSERT INTO "new_Rating" ("deviation", "games", "guildId", "name", "ratedAt", "rating", "userId", "volatility") SELECT "deviation", "games", "guildId", "name", "ratedAt", "rating", "userId", "volatility" FROM "Rating";
DROP TABLE "Rating";
ALTER TABLE "new_Rating" RENAME TO "Rating";
CREATE INDEX "Rating_guildId_kind_rating_idx" ON "Rating"("guildId", "kind", "rating");
CREATE INDEX "Rating_userId_idx" ON "Rating"("userId");

-- A rebuild would set the counter of ids back, and give away those that a struck game is to return to.
ALTER TABLE "RatingEntry" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'correspondence';
DROP INDEX "RatingEntry_userId_guildId_playedAt_idx";
DROP INDEX "RatingEntry_userId_guildId_counts_score_opponentRating_idx";
CREATE INDEX "RatingEntry_userId_guildId_kind_playedAt_idx" ON "RatingEntry"("userId", "guildId", "kind", "playedAt");
CREATE INDEX "RatingEntry_userId_guildId_kind_counts_score_opponentRating_idx" ON "RatingEntry"("userId", "guildId", "kind", "counts", "score", "opponentRating");

ALTER TABLE "StruckGame" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'correspondence';
