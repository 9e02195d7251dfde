-- AlterTable
ALTER TABLE "Solver" ADD COLUMN "askedRating" INTEGER;
ALTER TABLE "Solver" ADD COLUMN "askedTheme" TEXT;
