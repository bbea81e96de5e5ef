# Replicas on PostgreSQL, behind Caddy, which gets the certificate. See docs/installing.md.
name: cuda-medic

services:
  app:
    extends: {file: compose.yml, service: app}
    ports: !reset []
    deploy: {replicas: 2}
    environment:
      CUDA_MEDIC_DATABASE_URL: postgresql://medic@database/medic
      # Apart from the address, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one in deploy/.env}
    networks: [front, back]
    depends_on:
      database: {condition: service_healthy}

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: medic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one in deploy/.env}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP: while it is first filled, PostgreSQL answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=medic]
      interval: 5s
      retries: 20

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it in deploy/.env to the DNS name of this machine}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]
    depends_on: [app]

networks:
  front:
  back: {internal: true}

volumes:
  data: # The replicas share the App's credentials here.
  database:
  certificates:
