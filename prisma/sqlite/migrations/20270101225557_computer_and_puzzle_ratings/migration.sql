-- AlterTable
ALTER TABLE "Game" ADD COLUMN "hintMove" TEXT;
ALTER TABLE "Game" ADD COLUMN "hintVersion" INTEGER;
ALTER TABLE "Game" ADD COLUMN "wasHelped" BOOLEAN;

-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN "deviation" REAL;
ALTER TABLE "Puzzle" ADD COLUMN "isCorrected" BOOLEAN;

-- CreateTable
CREATE TABLE "StarterPuzzles" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "digest" TEXT NOT NULL
);

-- A server's own puzzles were rated by estimate.
UPDATE "Puzzle" SET "deviation" = 300 WHERE "id" IN (SELECT "puzzleId" FROM "ClubPuzzle");
