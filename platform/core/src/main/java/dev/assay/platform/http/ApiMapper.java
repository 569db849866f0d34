package dev.assay.platform.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.assay.contracts.Json;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Makes the API write JSON as the topics do. */
class ApiMapper {
    @Produces
    @Singleton
    ObjectMapper mapper() {
        return Json.MAPPER.copy();
    }
}
