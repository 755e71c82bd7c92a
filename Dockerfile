ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY deploy/setup deploy/setup
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends make && deploy/setup build
# For a network that inspects TLS: the path of a CA bundle mounted into the build.
ARG NODE_EXTRA_CA_CERTS
COPY package.json package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY . .
RUN make && strip build/hexhold

FROM ${BASE}
RUN apt-get update -qq \
 && apt-get install -y -qq --no-install-recommends libfmt9 libsodium23 libspdlog1.10 libsqlite3-0 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --system --uid 10001 hexhold \
 && install -d -o hexhold /data
COPY --from=build /src/build/hexhold /usr/local/bin/hexhold
USER hexhold
ENV HEXHOLD_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["hexhold"]
CMD ["serve"]
