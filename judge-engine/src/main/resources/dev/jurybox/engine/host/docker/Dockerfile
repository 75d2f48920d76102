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
# Go ships its standard library as source, which every compile would otherwise build anew.
RUN if command -v go; then CGO_ENABLED=0 GODEBUG=installgoroot=all go install std && go clean -cache; fi
# What Debian lacks, in a folder for each language.
COPY jars/ /opt/jurybox/
