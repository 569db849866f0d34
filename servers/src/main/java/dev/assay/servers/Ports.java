package dev.assay.servers;

import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** TCP ports on loopback. */
public final class Ports {
    public static final String HOST = "127.0.0.1";

    private static final Set<Integer> HANDED_OUT = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /** Below the range that outgoing connections draw from, so that none takes it before it is used. */
    public static int free() {
        while (true) {
            int port = ThreadLocalRandom.current().nextInt(20_000, 32_000);
            if (HANDED_OUT.add(port) && isFree(port)) {
                return port;
            }
        }
    }

    public static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Refuses a port that the user chose through this variable, if something else has it. */
    public static void requireFree(int port, String variable) {
        if (!isFree(port)) {
            throw new BadInput("port " + port + " is taken; free it, or set " + variable + " to another");
        }
    }

    /** The first bytes of the answer to a request; none if the server does not answer. */
    static byte[] ask(int port, byte[] request, int length) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(2_000);
            socket.getOutputStream().write(request);
            return socket.getInputStream().readNBytes(length);
        } catch (IOException e) {
            return new byte[0];
        }
    }
}
