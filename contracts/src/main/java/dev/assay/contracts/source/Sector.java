package dev.assay.contracts.source;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an event can touch and an investor can hold. */
public enum Sector {
    @JsonProperty("technology")
    TECHNOLOGY,
    @JsonProperty("healthcare")
    HEALTHCARE,
    @JsonProperty("consumer")
    CONSUMER,
    @JsonProperty("finance")
    FINANCE,
    @JsonProperty("property")
    PROPERTY,
    @JsonProperty("energy")
    ENERGY,
    @JsonProperty("automotive")
    AUTOMOTIVE,
    @JsonProperty("materials")
    MATERIALS
}
