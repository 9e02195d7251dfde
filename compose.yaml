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
      # An empty value would mean the container's loopback, which no proxy can reach.
      WEB_HOST: ${WEB_HOST:-0.0.0.0}
    # For the live board, put PUBLIC_URL in .env and publish its port to a reverse proxy on this machine.
    # ports:
    #   - 127.0.0.1:8380:8380
    volumes:
      - rookery:/data

volumes:
  rookery:
