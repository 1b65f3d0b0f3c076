# pasa behind Caddy, which gets a certificate by itself: PASA_DOMAIN=games.example.org docker compose up -d
services:
  pasa:
    build:
      context: .
      dockerfile: Containerfile
    environment:
      PASA_PUBLIC_URL: https://${PASA_DOMAIN:?set it to a name that leads to this machine}
      PASA_PROXIES: "1"
    volumes: [games:/data]
    read_only: true
    cap_drop: [ALL]
    ulimits:
      nofile: 32768
    restart: unless-stopped

  caddy:
    image: docker.io/library/caddy:2
    command: caddy reverse-proxy --from ${PASA_DOMAIN} --to pasa:8150
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [certificates:/data]
    restart: unless-stopped

volumes:
  games:
  certificates:
