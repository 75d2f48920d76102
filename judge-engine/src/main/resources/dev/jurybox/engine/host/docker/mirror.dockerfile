# Follows the Dockerfile's FROM line in a build that is given a mirror. The archive of security
# updates is expected beside it, under the same name with -security added.
ARG MIRROR
RUN find /etc/apt/sources.list* -type f \
    -exec sed -Ei "s#https?://[^ ]+/(debian|ubuntu)#${MIRROR}#" {} +
