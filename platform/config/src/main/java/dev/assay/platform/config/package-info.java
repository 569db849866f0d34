/** The operator's files of models, feeds, webhooks and tokens. */
package dev.assay.platform.config;
