package dev.assay.suites.wording;

import com.fasterxml.jackson.annotation.JsonProperty;

public enum Language {
    @JsonProperty("en")
    EN,
    @JsonProperty("zh")
    ZH
}
