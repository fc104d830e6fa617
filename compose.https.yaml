# docker compose -f compose.yaml -f compose.https.yaml up -d
services:
  nanchang:
    ports: ["80:80", "443:443"]
    environment:
      NANCHANG_DOMAIN: ${NANCHANG_DOMAIN:?set it to the name that points at this server}
    # Caddy is not root either.
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
