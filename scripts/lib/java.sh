# shellcheck shell=bash
# Finds or installs the JDK and Maven. Needs packages.sh.

JDK_RELEASE=25

is_recent_jdk() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  [[ $(<"$1/release") =~ JAVA_VERSION=\"([0-9]+) ]] && ((BASH_REMATCH[1] >= JDK_RELEASE))
}

# Exports JAVA_HOME, or fails.
find_jdk() {
  local home javac
  javac=$(readlink -f "$(command -v javac)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${javac%/bin/javac}" /usr/lib/jvm/* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if is_recent_jdk "$home"; then
      export JAVA_HOME=$home
      return 0
    fi
  done
  return 1
}

install_jdk() {
  local openjdk=openjdk-$JDK_RELEASE-jdk temurin=temurin-$JDK_RELEASE-jdk
  have apt-get || return 1
  may_run_as_root "apt-get update && apt-get install $openjdk" || return 1
  apt_update
  if apt-cache show "$openjdk" >/dev/null 2>&1; then
    say "Installing $openjdk"
    apt_install "$openjdk"
    return
  fi
  # Debian 12 has no such package, but its extrepo knows Eclipse Temurin's repository and key.
  say "This system has no $openjdk, so the JDK comes from Eclipse Temurin."
  may_run_as_root "apt-get install extrepo && extrepo enable temurin && apt-get update && apt-get install $temurin" &&
    apt_install extrepo && as_root extrepo enable temurin >&2 && apt_update && apt_install "$temurin"
}

explain_java() {
  say "Jurybox needs JDK $JDK_RELEASE or newer, and Maven for its first build."
  if [ "$(uname)" = Darwin ]; then
    say "Install them, and Docker Desktop to judge on this Mac:"
    say "  brew install --cask temurin@$JDK_RELEASE docker-desktop && brew install maven"
  else
    say "Install them, and set JAVA_HOME if the JDK is not under /usr/lib/jvm."
  fi
  return 1
}

require_jdk() {
  find_jdk || { install_jdk && find_jdk; } || explain_java
}

require_maven() {
  have mvn || { have apt-get && install_packages maven; } || explain_java
}

# maven ARGUMENT...: runs Maven in the project's folder, $ROOT.
maven() {
  local quiet_jvm="--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
  (cd "$ROOT" && MAVEN_OPTS="$quiet_jvm ${MAVEN_OPTS:-}" mvn --batch-mode --no-transfer-progress "$@")
}
