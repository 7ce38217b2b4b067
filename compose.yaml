# Hot Corner behind Caddy, which gets and renews its certificate. See docs/hosting.md.
services:
  hotcorner:
    build: .
    init: true
    restart: unless-stopped
    environment:
      HOTCORNER_PUBLIC_URL: https://${HOTCORNER_DOMAIN:?Set HOTCORNER_DOMAIN to the name of this server}
      HOTCORNER_TRUST_PROXY: "1"
    volumes:
      - data:/data
    logging: &rotated
      driver: local
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      HOTCORNER_DOMAIN: ${HOTCORNER_DOMAIN}
      HOTCORNER_UPSTREAM: hotcorner:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

volumes:
  data:
  certificates:
