-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "hintMove" TEXT,
ADD COLUMN     "hintVersion" INTEGER,
ADD COLUMN     "wasHelped" BOOLEAN;

-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN     "deviation" DOUBLE PRECISION,
ADD COLUMN     "isCorrected" BOOLEAN;

-- CreateTable
CREATE TABLE "StarterPuzzles" (
    "id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "StarterPuzzles_pkey" PRIMARY KEY ("id")
);

-- A server's own puzzles were rated by estimate.
UPDATE "Puzzle" SET "deviation" = 300 WHERE "id" IN (SELECT "puzzleId" FROM "ClubPuzzle");
