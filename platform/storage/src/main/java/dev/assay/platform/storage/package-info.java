/** PostgreSQL: transactions with their outbox, migrations and deletion in the background. */
package dev.assay.platform.storage;
