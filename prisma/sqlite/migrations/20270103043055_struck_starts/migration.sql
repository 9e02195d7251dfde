-- AlterTable
ALTER TABLE "StruckGame" ADD COLUMN "starts" TEXT;
