-- Columns are added in place, since a new "Study" table would give the numbers of deleted studies out again.
ALTER TABLE "Study" ADD COLUMN "chapters" TEXT NOT NULL DEFAULT '[{"id":1}]';
ALTER TABLE "Study" ADD COLUMN "chapter" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Study" ADD COLUMN "nextChapter" INTEGER NOT NULL DEFAULT 2;
ALTER TABLE "StudyUndo" ADD COLUMN "chapter" INTEGER NOT NULL DEFAULT 1;

-- RedefineTables
CREATE TABLE "new_StudyTree" (
    "studyId" INTEGER NOT NULL,
    "chapter" INTEGER NOT NULL DEFAULT 1,
    "version" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("studyId", "chapter")
);
INSERT INTO "new_StudyTree" ("content", "studyId", "version") SELECT "content", "studyId", "version" FROM "StudyTree";
DROP TABLE "StudyTree";
ALTER TABLE "new_StudyTree" RENAME TO "StudyTree";
