-- DropIndex
DROP INDEX "Rating_guildId_rating_idx";

-- DropIndex
DROP INDEX "RatingEntry_userId_guildId_playedAt_idx";

-- DropIndex
DROP INDEX "RatingEntry_userId_guildId_counts_score_opponentRating_idx";

-- AlterTable
ALTER TABLE "Rating" DROP CONSTRAINT "Rating_pkey",
ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'correspondence',
ADD CONSTRAINT "Rating_pkey" PRIMARY KEY ("guildId", "userId", "kind");

-- AlterTable
ALTER TABLE "RatingEntry" ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'correspondence';

-- AlterTable
ALTER TABLE "StruckGame" ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'correspondence';

-- CreateIndex
CREATE INDEX "Rating_guildId_kind_rating_idx" ON "Rating"("guildId", "kind", "rating");

-- CreateIndex
CREATE INDEX "RatingEntry_userId_guildId_kind_playedAt_idx" ON "RatingEntry"("userId", "guildId", "kind", "playedAt");

-- CreateIndex
CREATE INDEX "RatingEntry_userId_guildId_kind_counts_score_opponentRating_idx" ON "RatingEntry"("userId", "guildId", "kind", "counts", "score", "opponentRating");
