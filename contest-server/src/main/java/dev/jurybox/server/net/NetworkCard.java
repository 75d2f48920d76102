package dev.jurybox.server.net;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One of this machine's IPv4 addresses, with what tells whether the hall can reach it.
 *
 * @param name the system's, followed by what it calls the device
 */
public record NetworkCard(String name, String address, boolean pointToPoint) {
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|bridge\\d|awdl|llw)"
              + "|vpn|tailscale|wireguard|zerotier|wintun|tap-windows|anyconnect|pangp|fortinet|hyper-v|vethernet|virtualbox|vmware|wi-fi direct");

  private static final Pattern WIRELESS = Pattern.compile("(?i)^wl|wi-?fi|wireless");

  /** The ranges that overlay networks and proxies take. */
  private static final Pattern OVERLAY =
      Pattern.compile("100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7])\\.|198\\.1[89]\\.");

  /** Those that are up, the likeliest first. */
  public static List<NetworkCard> ofThisMachine() {
    List<NetworkCard> cards = new ArrayList<>();
    try {
      for (NetworkInterface device : NetworkInterface.networkInterfaces().toList()) {
        if (device.isUp() && !device.isLoopback()) {
          String name =
              device.getName().equals(device.getDisplayName())
                  ? device.getName()
                  : device.getName() + " " + device.getDisplayName();
          for (InetAddress address :
              device.inetAddresses().filter(Inet4Address.class::isInstance).toList()) {
            cards.add(new NetworkCard(name, address.getHostAddress(), device.isPointToPoint()));
          }
        }
      }
    } catch (SocketException deviceWentAway) {
      // The next look finds what is left.
    }
    return likeliestFirst(cards);
  }

  /** A cable before Wi-Fi, and those of VPNs, containers and virtual machines last. */
  static List<NetworkCard> likeliestFirst(List<NetworkCard> cards) {
    return cards.stream()
        .sorted(
            Comparator.comparing(NetworkCard::isVirtual)
                .thenComparing(card -> card.address().startsWith("169.254."))
                .thenComparing(card -> WIRELESS.matcher(card.name()).find()))
        .toList();
  }

  public boolean isVirtual() {
    return pointToPoint || VIRTUAL.matcher(name).find() || OVERLAY.matcher(address).lookingAt();
  }
}
