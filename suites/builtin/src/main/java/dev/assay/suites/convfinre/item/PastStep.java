package dev.assay.suites.convfinre.item;

import dev.assay.suites.convfinre.market.Window;

/** The block that holds one earlier step: the market then, the experts' advice, and the client's reply and choice. */
public record PastStep(Window window, String advice, String reply, String choice) {
    public static final String BLOCK = "past-step";
}
