package dev.assay.e2e.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** An OIDC issuer on loopback: its discovery document, its keys, and tokens with whatever claims a test wants. */
final class FakeIssuer {
    private final HttpServer server;
    private volatile KeyPair key = newKey();

    FakeIssuer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        serve("/.well-known/openid-configuration", () -> Map.of("issuer", url(), "jwks_uri", url() + "/keys"));
        serve("/keys", () -> Map.of("keys", List.of(jwk())));
        // The server's thread takes after the one that starts it, and must not keep the JVM alive.
        Thread starter = new Thread(server::start);
        starter.setDaemon(true);
        starter.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    void changeKey() {
        key = newKey();
    }

    /** Valid for an hour, unless the claims say otherwise. */
    String token(Map<String, Object> claims) {
        return token(claims, key);
    }

    /** Names this issuer's key, but is signed with another. */
    String tokenWithWrongSignature(Map<String, Object> claims) {
        return token(claims, newKey());
    }

    private String token(Map<String, Object> claims, KeyPair signer) {
        long now = Instant.now().getEpochSecond();
        Map<String, Object> all = new HashMap<>(
                Map.of("iss", url(), "aud", "assay", "sub", "user-1", "iat", now - 7200, "exp", now + 3600));
        all.putAll(claims);
        String text = encode(Json.write(Map.of("alg", "RS256", "kid", keyId())).getBytes(UTF_8)) + "."
                + encode(Json.write(all).getBytes(UTF_8));
        try {
            Signature signature = Signature.getInstance("SHA256withRSA");
            signature.initSign(signer.getPrivate());
            signature.update(text.getBytes(UTF_8));
            return text + "." + encode(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Map<String, String> jwk() {
        RSAPublicKey rsa = (RSAPublicKey) key.getPublic();
        return Map.of(
                "kty", "RSA", "kid", keyId(), "n", unsigned(rsa.getModulus()), "e", unsigned(rsa.getPublicExponent()));
    }

    private String keyId() {
        return Ids.of(((RSAPublicKey) key.getPublic()).getModulus());
    }

    private void serve(String path, Supplier<Object> document) {
        server.createContext(path, exchange -> {
            byte[] body = Json.write(document.get()).getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
    }

    private static String unsigned(BigInteger number) {
        byte[] bytes = number.toByteArray();
        return encode(Arrays.copyOfRange(bytes, bytes[0] == 0 ? 1 : 0, bytes.length));
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    private static KeyPair newKey() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
            generator.initialize(2048);
            return generator.generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
