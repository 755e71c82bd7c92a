# `docker compose up -d` builds hexhold and runs it. Settings go in .env: see docs/hosting.md.
name: hexhold

services:
  hexhold:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      # The host's address and port apply to `ports` below, not inside the container.
      HEXHOLD_BIND: ""
      HEXHOLD_PORT: 8080
      HEXHOLD_DATA: /data
      HEXHOLD_PUBLIC_URL: ${HEXHOLD_PUBLIC_URL:-${HTTPS_DOMAIN:+https://${HTTPS_DOMAIN}}}
      HEXHOLD_TRUSTED_PROXY: ${HEXHOLD_TRUSTED_PROXY:-10.213.47.2}
    ports:
      # A published port is open whatever ufw says.
      # With a domain, other machines get in only through Caddy.
      - ${HEXHOLD_BIND:-${HTTPS_DOMAIN:+127.0.0.1}}:${HEXHOLD_PORT:-8080}:8080
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Docker's default log grows without end.
    logging: &rotated
      driver: local

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${HTTPS_DOMAIN:-localhost} --to hexhold:8080
    ports:
      - 80:80
      - 443:443
      # Caddy offers HTTP/3 to every browser.
      - 443:443/udp
    volumes:
      - certificates:/data
    networks:
      default:
        ipv4_address: 10.213.47.2
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

networks:
  default:
    ipam:
      # Fixed, so that hexhold can trust Caddy's address and no other container is given it.
      config:
        - subnet: 10.213.47.0/24
          gateway: 10.213.47.1
          ip_range: 10.213.47.128/25

volumes:
  data:
  certificates:
