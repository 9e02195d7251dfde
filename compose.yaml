# One club on SQLite: put DISCORD_TOKEN in .env, then `docker compose up -d`.
services:
  rookery:
    build: .
    init: true
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      LOG_LEVEL: ${LOG_LEVEL:-info}
    volumes:
      - rookery:/data

volumes:
  rookery:
