-- AlterTable
ALTER TABLE "Game" ADD COLUMN "isClockHeld" BOOLEAN NOT NULL DEFAULT false;
