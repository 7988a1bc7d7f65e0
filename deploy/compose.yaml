x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  volumes: [/tmp]  # on disk, so that slow uploads count against no memory limit
  cap_drop: [ALL]
  mem_limit: 1g
  stop_grace_period: 35s

services:
  referee-1: *replica
  referee-2: *replica
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      referee-1: {condition: service_healthy}
      referee-2: {condition: service_healthy}
