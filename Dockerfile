FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends stockfish && rm -rf /var/lib/apt/lists
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/CREDITS.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/prisma prisma
COPY --from=build /app/assets assets
RUN chmod 755 /app/dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/rookery
# With the link, the default database and a checkout's ./data paths are on the volume too.
RUN mkdir /data && chmod 700 /data && chown node /data && ln -s /data /app/data
USER node
# SQLite needs somewhere for its temporary files when the rest of the container is read-only.
ENV DATABASE_URL=file:/data/rookery.db HEALTH_PORT=8080 SQLITE_TMPDIR=/data
# A published port does not reach the container's loopback. Nothing listens unless PUBLIC_URL is set.
ENV WEB_HOST=0.0.0.0
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["rookery", "health"]
ENTRYPOINT ["rookery"]
CMD ["start"]
