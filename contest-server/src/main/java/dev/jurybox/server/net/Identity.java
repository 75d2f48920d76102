package dev.jurybox.server.net;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.language.SourceText;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/**
 * What the server shows a browser for HTTPS.
 *
 * @param fingerprint the certificate's SHA-256, as browsers show it
 */
public record Identity(SSLContext context, X509Certificate certificate, String fingerprint) {
  private static final Duration LIFE = Duration.ofDays(365);
  private static final Duration LEAST_LEFT = Duration.ofDays(30);

  /** From PEM files that hold, between them, the certificate, any chain and the private key. */
  public static Identity read(List<Path> files) {
    String names = files.stream().map(Path::toString).collect(Collectors.joining(", "));
    try {
      List<X509Certificate> chain = new ArrayList<>();
      List<PrivateKeyInfo> keys = new ArrayList<>();
      for (Path file : files) {
        try (var pem =
            new PEMParser(new StringReader(SourceText.decode(Files.readAllBytes(file))))) {
          for (Object item; (item = pem.readObject()) != null; ) {
            switch (item) {
              case X509CertificateHolder each ->
                  chain.add(new JcaX509CertificateConverter().getCertificate(each));
              case PrivateKeyInfo key -> keys.add(key);
              case PEMKeyPair pair -> keys.add(pair.getPrivateKeyInfo());
              default -> {}
            }
          }
        }
      }
      if (chain.isEmpty() || keys.isEmpty()) {
        throw new BadInputException(
            names
                + ": HTTPS needs a certificate and its private key; give both as PEM files, the key with no passphrase");
      }
      PrivateKey key = new JcaPEMKeyConverter().getPrivateKey(keys.getFirst());
      if (!belong(key, chain.getFirst())) {
        throw new BadInputException(
            names
                + ": the key is not that of the first certificate; choose the pair that was made together");
      }
      return of(key, chain);
    } catch (IOException | GeneralSecurityException e) {
      throw new BadInputException(
          names + " cannot be read as PEM; check the paths, and that the key is RSA or EC", e);
    }
  }

  /**
   * A self-signed one, kept in the user's settings so that a browser that has accepted it goes on
   * doing so. It is made anew shortly before it expires.
   */
  public static Identity generated(Path settings, Clock clock) {
    Path file = settings.resolve("portal.pem");
    if (!Files.exists(file)
        || read(List.of(file))
            .certificate()
            .getNotAfter()
            .toInstant()
            .isBefore(clock.instant().plus(LEAST_LEFT))) {
      try {
        generate(file, clock.instant());
      } catch (IOException | GeneralSecurityException | OperatorCreationException e) {
        throw new BadInputException(
            "cannot make a certificate in " + settings + "; check its permissions", e);
      }
    }
    return read(List.of(file));
  }

  private static void generate(Path file, Instant now)
      throws IOException, GeneralSecurityException, OperatorCreationException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(256);
    KeyPair pair = generator.generateKeyPair();
    var name = new X500Name("CN=Jurybox");
    GeneralName[] hosts =
        Stream.concat(
                Stream.of(
                    new GeneralName(GeneralName.dNSName, "localhost"),
                    new GeneralName(GeneralName.iPAddress, "127.0.0.1")),
                NetworkCard.ofThisMachine().stream()
                    .filter(card -> !card.isVirtual())
                    .map(card -> new GeneralName(GeneralName.iPAddress, card.address())))
            .toArray(GeneralName[]::new);
    X509CertificateHolder certificate =
        new JcaX509v3CertificateBuilder(
                name,
                BigInteger.valueOf(now.toEpochMilli()),
                Date.from(now.minus(Duration.ofDays(2))),
                Date.from(now.plus(LIFE)),
                name,
                pair.getPublic())
            .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(hosts))
            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()));
    // A temporary file is made for its owner alone, and stays so when it is moved.
    Path fresh =
        Files.createTempFile(
            Files.createDirectories(file.toAbsolutePath().getParent()), "portal", null);
    try (var pem = new JcaPEMWriter(Files.newBufferedWriter(fresh))) {
      pem.writeObject(certificate);
      pem.writeObject(new JcaPKCS8Generator(pair.getPrivate(), null));
    }
    Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static boolean belong(PrivateKey key, X509Certificate certificate)
      throws GeneralSecurityException {
    if (!key.getAlgorithm().equals(certificate.getPublicKey().getAlgorithm())) {
      return false;
    }
    Signature signature =
        Signature.getInstance(
            key.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
    signature.initSign(key);
    byte[] signed = signature.sign();
    signature.initVerify(certificate.getPublicKey());
    return signature.verify(signed);
  }

  private static Identity of(PrivateKey key, List<X509Certificate> chain)
      throws GeneralSecurityException, IOException {
    char[] inMemoryOnly = "jurybox".toCharArray();
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("portal", key, inMemoryOnly, chain.toArray(X509Certificate[]::new));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(store, inMemoryOnly);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(chain.getFirst().getEncoded());
    return new Identity(context, chain.getFirst(), HexFormat.of().formatHex(digest));
  }
}
