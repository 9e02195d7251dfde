-- AlterTable
ALTER TABLE "MemberSettings" ADD COLUMN     "notation" TEXT NOT NULL DEFAULT 'auto';
