# A public pasa server: the static program and the site, and nothing else. docs/hosting.md says how to run it.

# To use what has been built already instead, give the folder that holds `out`: --build-context build=DIR
FROM docker.io/library/rust:1-trixie AS build
RUN apt-get update && apt-get install -y --no-install-recommends nodejs npm xz-utils
RUN rustup target add "$(uname -m)-unknown-linux-musl" wasm32-unknown-unknown
COPY . /source
WORKDIR /source
RUN bash scripts/site /site && bash scripts/image "$(bash scripts/release /dist)" /site /out

FROM scratch
COPY --from=build /out/program/ /
COPY --from=build --chown=10001:10001 /out/data/ /data/
USER 10001:10001
ENV PASA_HOME=/data PASA_SITE=/site PASA_BIND=0.0.0.0 PORT=8150
VOLUME /data
EXPOSE 8150
HEALTHCHECK --interval=30s --timeout=10s CMD ["/pasa", "serve", "--check"]
ENTRYPOINT ["/pasa"]
CMD ["serve"]
