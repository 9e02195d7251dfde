# One club on SQLite: put DISCORD_TOKEN in .env, then `docker compose up -d`.
services:
  rookery:
    build: .
    init: true
    restart: unless-stopped
    # A database or backup outside the volume is then an error, and is not lost with the container.
    read_only: true
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      LOG_LEVEL: ${LOG_LEVEL:-info}
      # An empty value would turn off what the health check asks.
      HEALTH_PORT: ${HEALTH_PORT:-8080}
    volumes:
      - rookery:/data

volumes:
  rookery:
