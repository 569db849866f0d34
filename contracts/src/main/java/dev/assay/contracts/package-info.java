/** What crosses a topic or the API, and the JSON, ids and limits that all of it shares. */
package dev.assay.contracts;
