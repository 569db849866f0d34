package dev.assay.cli.io;

import java.util.List;

/** A command that only leads to others, such as {@code corpus}. */
public interface CommandGroup {
    List<Object> subcommands();
}
