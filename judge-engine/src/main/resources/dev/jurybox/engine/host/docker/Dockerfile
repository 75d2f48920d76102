# The compilers and interpreters that submissions are judged with.
ARG BASE=debian:trixie-slim
FROM ${BASE}

# The Debian packages of the contest's languages. The runner needs a C compiler in any case.
ARG PACKAGES="g++ default-jdk-headless python3"

RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends gcc libc6-dev ${PACKAGES} \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb
