/** Runs the engine's turns as transactions, and sends their requests. */
package dev.assay.platform.engine.store;
