# shellcheck shell=bash
# The portable archive and the .deb, from app/ and runtime/ in the current folder. They need no
# jpackage: its .deb has no command, and registers its menu entry by a script that fails on a
# machine with no desktop.

package_linux() {
  local name=jurybox-$VERSION
  mkdir "$name"
  mv app runtime "$name"
  ln -s app/bin/jurybox "$name/jurybox"
  chmod -R u+w,go-w,a+rX "$name"
  say "Making the portable archive"
  tar --create --gzip --sort=name --owner=0 --group=0 --file "../$name-linux-$(uname -m).tar.gz" "$name"
  if have dpkg-deb; then
    make_deb "$name"
  else
    say "This system has no dpkg-deb, so there is no .deb."
  fi
}

# make_deb FOLDER
make_deb() {
  say "Making the .deb"
  local architecture
  architecture=$(dpkg --print-architecture)
  mkdir -p deb/{DEBIAN,opt,usr/bin,usr/share/doc}
  mv "$1" deb/opt/jurybox
  ln -s /opt/jurybox/app/bin/jurybox deb/usr/bin/jurybox
  ln -s /opt/jurybox/app/manual deb/usr/share/doc/jurybox
  install -D -m 644 -t deb/usr/share/applications "$ROOT/installers/linux/jurybox.desktop"
  install -D -m 644 -t deb/usr/share/icons/hicolor/scalable/apps "$ROOT/installers/icon/jurybox.svg"
  sed -e "s/@VERSION@/$VERSION/" -e "s/@ARCHITECTURE@/$architecture/" \
    -e "s/@SIZE@/$(du -sk deb | cut -f1)/" "$ROOT/installers/linux/control" >deb/DEBIAN/control
  dpkg-deb --root-owner-group -Zzstd -z9 --build deb "../jurybox_${VERSION}_$architecture.deb" >/dev/null
}
