services:
  tailgate:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      TAILGATE_DATABASE: /data/tailgate.db
      # To read /metrics from the host, uncomment this and `ports`.
      # TAILGATE_HEALTH_HOST: 0.0.0.0
    # ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  data:
