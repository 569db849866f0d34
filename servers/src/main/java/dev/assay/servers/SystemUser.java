package dev.assay.servers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Who runs PostgreSQL, which refuses root: the user, or {@code nobody} in root's place. */
record SystemUser(List<String> prefix) {
    private static final String NOBODY = "nobody";
    private static final List<String> SETPRIV =
            List.of("setpriv", "--reuid=" + NOBODY, "--regid=65534", "--clear-groups");

    /**
     * Least power first. Under a folder such as /root, {@code nobody} needs a capability to reach its own files, and
     * containers usually offer only the wider one. The last is for macOS.
     */
    private static final List<List<String>> WAYS = List.of(
            SETPRIV,
            keeping("dac_read_search"),
            keeping("dac_override"),
            List.of("chroot", "-u", NOBODY, "-g", NOBODY, "/"));

    /** An account that can work in this folder, which it is given. */
    static SystemUser forFolder(Path folder) throws IOException {
        // The owner of a new file is known even for a user that the password database lacks.
        Path probe = Files.createTempFile(folder, "owner", null);
        boolean root = Files.getAttribute(probe, "unix:uid").equals(0);
        Files.delete(probe);
        if (!root) {
            return new SystemUser(List.of());
        }
        for (List<String> way : WAYS) {
            SystemUser account = new SystemUser(way);
            account.give(folder);
            // The shell starts the test, since setpriv itself keeps root's powers until it has started its program.
            if (Programs.succeeds(account.command("/bin/sh", "-c", "env test -w \"$0\"", folder.toString()))) {
                return account;
            }
        }
        throw new IOException("PostgreSQL cannot run as root, and the user nobody cannot reach " + folder
                + "; install setpriv (util-linux), or set ASSAY_HOME to a folder that other users can enter");
    }

    List<String> command(String... command) {
        return Programs.join(prefix, command);
    }

    void give(Path path) throws IOException {
        if (!prefix.isEmpty()) {
            Files.setOwner(
                    path, path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(NOBODY));
        }
    }

    /** Without no_setuid_fixup, access(2) would ignore the capability. */
    private static List<String> keeping(String capability) {
        return Programs.join(
                SETPRIV, "--securebits=+no_setuid_fixup", "--inh-caps=+" + capability, "--ambient-caps=+" + capability);
    }
}
