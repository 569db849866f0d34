/** Commands that compare, gate, approve and rank runs. */
package dev.assay.cli.gates;
