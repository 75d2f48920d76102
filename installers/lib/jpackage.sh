# shellcheck shell=bash
# The .msi and the .dmg, from app/ and runtime/ in the current folder. Needs start.sh.

# run_jpackage OPTION...
run_jpackage() {
  local option options=()
  for option in "${JAVA_OPTIONS[@]}"; do
    options+=(--java-options "$option")
  done
  "$JAVA_HOME/bin/jpackage" --name Jurybox --vendor Jurybox \
    --description "Runs a programming contest from one laptop" \
    --input app --main-jar jurybox.jar --runtime-image runtime --dest made "${options[@]}" "$@"
}

package_windows() {
  say "Making the .msi"
  cp "$ROOT/installers/icon/jurybox.ico" .
  put_command_on_path
  run_jpackage --type msi --app-version "$VERSION" --icon jurybox.ico --resource-dir resources \
    --win-menu --win-menu-group Jurybox --win-dir-chooser \
    --win-upgrade-uuid 7f4c1a9e-52d8-4e63-b0a7-c95e3d18f204
  mv made/*.msi "../jurybox-$VERSION-windows-$(uname -m).msi"
}

# jpackage has no option for this, so the JDK's own WiX project gets one more component.
put_command_on_path() {
  "$JAVA_HOME/bin/jimage" extract --dir jdk --include 'regex:.*main[.]wxs' "$JAVA_HOME/lib/modules"
  mkdir resources
  sed '/<ComponentGroupRef Id="Files"/r /dev/stdin' jdk/jdk.jpackage/jdk/jpackage/internal/resources/main.wxs \
    <"$ROOT/installers/windows/path.wxi" >resources/main.wxs
  grep -q JuryboxOnPath resources/main.wxs || {
    say "This JDK's main.wxs has changed; see put_command_on_path in installers/lib/jpackage.sh."
    return 1
  }
}

package_macos() {
  say "Making the .dmg"
  local command="Install the jurybox command.command"
  cp "$ROOT/installers/macos/install-command" "$command"
  # jpackage refuses a bundle version that starts with 0, so the bundle's is one major ahead.
  # It also splits the content's path at spaces, unless the path holds quotes of its own.
  run_jpackage --type dmg --app-version "$((${VERSION%%.*} + 1)).${VERSION#*.}" \
    --icon "$ROOT/installers/icon/jurybox.icns" --mac-package-identifier dev.jurybox \
    --mac-app-category education --mac-dmg-content "'$command'"
  mv made/*.dmg "../jurybox-$VERSION-macos-$(uname -m).dmg"
}
