services:
  nanchang:
    build:
      context: .
      args: [PIP_INDEX_URL, NPM_CONFIG_REGISTRY]
    ports: ["8791:8791"]
    environment: [NANCHANG_PASSWORD]
    volumes: ["data:/data"]
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
