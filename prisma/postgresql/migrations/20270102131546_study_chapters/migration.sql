-- AlterTable
ALTER TABLE "Study" ADD COLUMN     "chapter" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "chapters" TEXT NOT NULL DEFAULT '[{"id":1}]',
ADD COLUMN     "nextChapter" INTEGER NOT NULL DEFAULT 2;

-- AlterTable
ALTER TABLE "StudyTree" DROP CONSTRAINT "StudyTree_pkey",
ADD COLUMN     "chapter" INTEGER NOT NULL DEFAULT 1,
ADD CONSTRAINT "StudyTree_pkey" PRIMARY KEY ("studyId", "chapter");

-- AlterTable
ALTER TABLE "StudyUndo" ADD COLUMN     "chapter" INTEGER NOT NULL DEFAULT 1;
