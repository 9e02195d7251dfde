-- AlterTable
ALTER TABLE "Solver" ADD COLUMN     "askedRating" INTEGER,
ADD COLUMN     "askedTheme" TEXT;
