package dev.assay.contracts.access;

/** Who makes a request, as {@code GET /api/v1/me} gives it. */
public record Identity(String name, Role role) {
    /** Whoever reaches services that ask for no token. */
    public static final Identity LOCAL = new Identity("local", Role.ADMIN);

    /** Services only read from each other, so a leaked service token can change nothing. */
    public static final Identity SERVICE = new Identity("assay", Role.VIEWER);
}
