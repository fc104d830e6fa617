FROM debian:12-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates python3-venv
# Mirrors, for a network that cannot reach PyPI or npm well.
ARG PIP_INDEX_URL
ARG NPM_CONFIG_REGISTRY
COPY . /source
RUN python3 -m venv /opt/nanchang && /opt/nanchang/bin/pip install --no-cache-dir "/source[postgresql]"

FROM debian:12-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates caddy curl python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /data nanchang \
    && install --directory --owner nanchang --mode 700 /data
COPY --from=build /opt/nanchang /opt/nanchang
ENV PATH=/opt/nanchang/bin:$PATH
ENV NANCHANG_DATABASE=/data/nanchang.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 80 443 8791
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8791/healthz"]
ENTRYPOINT ["nanchang"]
CMD ["serve", "--no-browser"]
