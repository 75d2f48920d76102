package dev.jurybox.server.judge;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import javax.net.SocketFactory;

/**
 * Sockets that connect to public addresses only. The check is of the very address that is used, so
 * neither a spelling nor a name that changes its answer gets round it.
 */
final class GuardedSockets extends SocketFactory {
  static final class NotPublic extends IOException {
    private static final long serialVersionUID = 1;
  }

  @Override
  public Socket createSocket() {
    return new Socket(Proxy.NO_PROXY) {
      @Override
      public void connect(SocketAddress target, int timeout) throws IOException {
        if (!(target instanceof InetSocketAddress place)
            || place.isUnresolved()
            || !PublicAddresses.include(place.getAddress())) {
          throw new NotPublic();
        }
        super.connect(target, timeout);
      }
    };
  }

  @Override
  public Socket createSocket(String host, int port) {
    throw unused();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress from, int fromPort) {
    throw unused();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) {
    throw unused();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort) {
    throw unused();
  }

  private static UnsupportedOperationException unused() {
    return new UnsupportedOperationException("OkHttp connects its sockets itself");
  }
}
