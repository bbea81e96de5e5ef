# One container on SQLite, for a proxy or tunnel of your own to reach at 127.0.0.1:3000. See docs/installing.md.
name: cuda-medic

services:
  app:
    build: {context: .., dockerfile: deploy/Dockerfile}
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    env_file: [{path: .env, required: false}]
    volumes: ["data:/data"]
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s

volumes:
  data:
