-- CreateTable
CREATE TABLE "SiteGame" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "playedAt" BIGINT NOT NULL,
    "color" TEXT NOT NULL,
    "outline" TEXT NOT NULL,

    PRIMARY KEY ("userId", "site", "url")
);

-- CreateTable
CREATE TABLE "SiteFetch" (
    "userId" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "since" BIGINT NOT NULL,
    "fetchedAt" BIGINT NOT NULL,

    PRIMARY KEY ("userId", "site")
);
