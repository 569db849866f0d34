package dev.assay.reports;

/** A piece of a report. It cleans the text that it is given. */
interface Block {
    String text(int width);

    String markdown();

    /** Makes text inert in Markdown. An underscore within a word is no emphasis, so it stays as it is. */
    static String escape(String text) {
        return Text.line(text).replaceAll("[\\\\`*\\[\\]<>|&~$]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|^#", "\\\\$0");
    }
}
