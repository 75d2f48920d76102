package dev.jurybox.server.judge;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** Tells the addresses of the internet at large from those that are local, reserved or special. */
final class PublicAddresses {
  private record Range(InetAddress first, int bits) {
    static Range of(String text) {
      int slash = text.indexOf('/');
      return new Range(
          InetAddress.ofLiteral(text.substring(0, slash)),
          Integer.parseInt(text.substring(slash + 1)));
    }

    boolean holds(byte[] address) {
      byte[] start = first.getAddress();
      int free = start.length * Byte.SIZE - bits;
      return address.length == start.length
          && new BigInteger(1, address)
              .shiftRight(free)
              .equals(new BigInteger(1, start).shiftRight(free));
    }
  }

  /**
   * Of IPv6 only global unicast, which leaves out IPv4 addresses in disguise: mapped, compatible
   * and NAT64.
   */
  private static final List<Range> ALL = ranges("0.0.0.0/0 2000::/3");

  private static final List<Range> SPECIAL =
      ranges(
          "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24"
              + " 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24"
              + " 224.0.0.0/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20");

  private PublicAddresses() {}

  static boolean include(InetAddress address) {
    byte[] bytes = address.getAddress();
    return ALL.stream().anyMatch(range -> range.holds(bytes))
        && SPECIAL.stream().noneMatch(range -> range.holds(bytes));
  }

  private static List<Range> ranges(String list) {
    return Stream.of(list.split(" ")).map(Range::of).toList();
  }
}
