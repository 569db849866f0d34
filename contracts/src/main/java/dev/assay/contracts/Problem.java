package dev.assay.contracts;

/** An error of the HTTP API, sent as {@code application/problem+json} (RFC 9457). */
public record Problem(String title, int status, String detail) {
    public static final String MEDIA_TYPE = "application/problem+json";
}
