# The site behind HTTPS, with a nightly backup. Settings go in .env: see docs/deploying.md.
name: lampsite

x-lampsite: &lampsite
  build: .
  env_file: .env
  environment:
    PORT: "8000"
    LAMPSITE_ALLOWED_HOSTS: ${DOMAIN:?Set DOMAIN in .env, such as puzzles.example.org}
    LAMPSITE_URL: https://${DOMAIN}/
    LAMPSITE_HTTPS: "true"
    LAMPSITE_PROXIES: "1"
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  site:
    <<: *lampsite
    mem_limit: 512m
    volumes: ["data:/data"]
    depends_on:
      postgres: {condition: service_healthy, required: false}
      redis: {condition: service_started, required: false}

  backup:
    <<: *lampsite
    # The first try after midnight makes the day's file. If it fails, the next hour's does.
    command: [sh, -c, "while :; do lampsite backup --keep 14 /backups; sleep 3600; done"]
    healthcheck:
      test: [CMD, sh, -c, "find /backups -name 'lampsite-*' -mtime -2 | grep -q ."]
    volumes: ["data:/data", "backups:/backups"]
    depends_on:
      site: {condition: service_healthy}

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

  postgres:
    profiles: [services]
    image: postgres:15
    environment:
      POSTGRES_USER: lampsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-} # With none, it refuses to start.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, lampsite]
      interval: 5s
      start_period: 60s
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped

  redis:
    profiles: [services]
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  data:
  backups:
  certificates:
  postgres:
